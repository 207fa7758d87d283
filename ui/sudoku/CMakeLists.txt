ws_ui_module(sudoku
    board.cpp game_screen.cpp number_pad.cpp play_controls.cpp play_mode.cpp symbol_painter.cpp)
