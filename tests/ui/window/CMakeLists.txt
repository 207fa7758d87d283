ws_test(window WINDOW test_window.cpp test_workbook_panel.cpp)
