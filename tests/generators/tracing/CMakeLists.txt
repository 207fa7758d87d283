ws_test(tracing geometry_test.cpp questions_test.cpp tracing_test.cpp)
