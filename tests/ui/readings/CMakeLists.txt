ws_test(readings WINDOW readings_editor_test.cpp)
