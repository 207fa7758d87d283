ws_test(output test_export.cpp test_names.cpp test_word.cpp)
