ws_module(sudoku
    editing.cpp question.cpp settings.cpp sudoku.cpp
    deal/batch.cpp deal/maker.cpp
    logic/candidates.cpp logic/grader.cpp logic/grid.cpp logic/level.cpp logic/notation.cpp
    logic/puzzle.cpp logic/solver.cpp logic/techniques.cpp
    play/explanation.cpp play/game.cpp play/hint.cpp play/saved_game.cpp
    read/cells.cpp read/finder.cpp read/own_puzzles.cpp read/table_rows.cpp read/text_line.cpp
    read/written_rows.cpp
    set/blocks.cpp set/figure.cpp set/symbols.cpp)
