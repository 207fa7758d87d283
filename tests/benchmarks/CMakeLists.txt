add_library(ws_bench_support STATIC main.cpp)
target_link_libraries(ws_bench_support PUBLIC ws_core Qt6::Widgets)

ws_benchmark(maze maze.cpp)
if(UNIX)
    ws_benchmark(sudoku sudoku.cpp)
endif()
ws_benchmark(copybook copybook.cpp)
ws_benchmark(words words.cpp)
