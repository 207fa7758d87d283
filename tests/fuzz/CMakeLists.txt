ws_test(fuzz_cases targets.cpp test_cases.cpp)

# Compiled in every build, so that the compiler and the linter see it.
add_library(ws_fuzzer OBJECT fuzzer.cpp)
target_link_libraries(ws_fuzzer PUBLIC ws_core)

if(WORKSHEET_LIBFUZZER)
    add_executable(fuzz targets.cpp)
    target_link_libraries(fuzz PRIVATE ws_fuzzer)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
