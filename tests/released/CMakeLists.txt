ws_test(released test_released.cpp)
