ws_ui_module(workbook workbook_document.cpp workbook_files.cpp workbook_panel.cpp workbook_tab.cpp)
