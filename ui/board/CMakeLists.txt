ws_ui_module(board board_window.cpp roll_call.cpp slide_view.cpp walk.cpp)
