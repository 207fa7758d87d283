ws_test(window WINDOW fixture.h test_accessibility.cpp test_delivery.cpp test_presets.cpp
    test_traps.cpp test_window.cpp)
