ws_test(wordsearch scanner.cpp wordsearch_test.cpp)
