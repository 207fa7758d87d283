ws_core_module(maze
    artwork.cpp board.cpp carver.cpp cutting.cpp doors.cpp grading.cpp grid.cpp lettering.cpp
    maze.cpp settings.cpp shapes.cpp strokes.cpp tilings.cpp)
