ws_test(named_number WINDOW named_number_test.cpp)
