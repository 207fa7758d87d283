ws_test(output test_export.cpp)
