ws_test(tracing geometry_test.cpp sheet_test.cpp)
