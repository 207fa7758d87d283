ws_test(dictation quiz_test.cpp sheet_test.cpp)
