ws_test(arithmetic
    answers_test.cpp custom_test.cpp kinds_test.cpp layout_test.cpp oracle.cpp pasted_test.cpp
    pictures_test.cpp questions_test.cpp stories_test.cpp task_oracle.cpp typed_test.cpp
    working_oracle.cpp working_test.cpp)
