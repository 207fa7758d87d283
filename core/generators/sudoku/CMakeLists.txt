ws_module(sudoku
    settings.cpp sudoku.cpp
    deal/batch.cpp deal/maker.cpp
    logic/candidates.cpp logic/grader.cpp logic/grid.cpp logic/level.cpp logic/notation.cpp
    logic/puzzle.cpp logic/solver.cpp logic/techniques.cpp
    play/explanation.cpp play/game.cpp play/hint.cpp play/saved_game.cpp
    set/figure.cpp set/sheet.cpp set/symbols.cpp)
