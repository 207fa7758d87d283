ws_test(wordsearch editing_test.cpp scanner.cpp wordsearch_test.cpp)
