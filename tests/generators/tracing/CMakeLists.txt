ws_test(tracing geometry_test.cpp tracing_test.cpp)
