ws_test(maze ink_test.cpp level_test.cpp mark_test.cpp maze_test.cpp question_test.cpp shape_test.cpp)
