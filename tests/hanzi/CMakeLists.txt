ws_test(hanzi reading_test.cpp strokes_test.cpp syllable_test.cpp)
target_compile_definitions(test_hanzi PRIVATE UNIHAN_DIR="${WORKSHEET_UNIHAN_DIR}")
