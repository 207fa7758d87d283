ws_test(staff editing_test.cpp exercise_test.cpp figure_reader.cpp sight_reader.cpp staff_test.cpp)
