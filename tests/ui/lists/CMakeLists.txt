ws_test(ui_lists WINDOW list_editor_test.cpp)
