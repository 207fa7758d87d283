ws_test(arithmetic
    answers_test.cpp custom_test.cpp layout_test.cpp oracle.cpp pasted_test.cpp
    questions_test.cpp typed_test.cpp working_test.cpp)
