ws_module(maze
    maze.cpp question.cpp settings.cpp
    deal/carver.cpp deal/grading.cpp deal/solver.cpp deal/survey.cpp
    ground/board.cpp ground/cutting.cpp ground/doors.cpp ground/grid.cpp ground/lettering.cpp
    ground/shapes.cpp ground/tilings.cpp
    set/artwork.cpp set/blocks.cpp set/strokes.cpp)
