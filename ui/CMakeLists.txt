add_library(ws_ui STATIC)
target_link_libraries(ws_ui PUBLIC ws_core Qt6::Widgets Qt6::SvgWidgets)

add_subdirectory(sudoku)

add_subdirectory(readings)
ws_ui_module(root application.cpp tab_extension.cpp)
add_subdirectory(editors)
add_subdirectory(preview)
add_subdirectory(widgets)
add_subdirectory(window)
add_subdirectory(workbook)
add_subdirectory(lists)
