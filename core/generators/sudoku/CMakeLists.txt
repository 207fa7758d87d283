ws_core_module(sudoku
    # Solving and grading
    candidates.cpp grader.cpp grid.cpp level.cpp notation.cpp puzzle.cpp solver.cpp techniques.cpp
    # Making and printing
    batch.cpp figure.cpp maker.cpp settings.cpp sheet.cpp sudoku.cpp symbols.cpp
    # Playing
    explanation.cpp game.cpp hint.cpp saved_game.cpp)
