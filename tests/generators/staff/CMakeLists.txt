ws_test(staff staff_test.cpp)
