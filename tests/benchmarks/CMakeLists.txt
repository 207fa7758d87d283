add_library(ws_bench_support STATIC main.cpp)
target_link_libraries(ws_bench_support PUBLIC ws_core Qt6::Widgets)

foreach(name arithmetic copybook words sudoku maze jobs reviews window)
    ws_benchmark(${name} ${name}.cpp)
endforeach()
target_link_libraries(bench_window PRIVATE ws_ui)

get_property(programs GLOBAL PROPERTY WS_BENCHMARKS)
list(TRANSFORM programs PREPEND "COMMAND;" OUTPUT_VARIABLE commands)
add_custom_target(benchmark ${commands} DEPENDS ${programs} USES_TERMINAL)
