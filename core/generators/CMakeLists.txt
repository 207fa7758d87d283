ws_core_module(generators catalogue.cpp generator.cpp)

add_subdirectory(arithmetic)
add_subdirectory(maze)
add_subdirectory(staff)
add_subdirectory(sudoku)
add_subdirectory(copybook)
add_subdirectory(tracing)
add_subdirectory(dictation)
