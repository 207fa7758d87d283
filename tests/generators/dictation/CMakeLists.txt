ws_test(dictation quiz_test.cpp dictation_test.cpp)
