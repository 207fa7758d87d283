ws_test(settings test_settings.cpp)
