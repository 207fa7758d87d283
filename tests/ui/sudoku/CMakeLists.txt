ws_test(sudoku_play WINDOW test_play.cpp)
