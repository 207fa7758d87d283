ws_ui_module(workbook book_tab.cpp course_editor.cpp entry_list.cpp entry_menu.cpp)
