ws_test(own pictures_test.cpp questions_test.cpp)
target_link_libraries(test_own PRIVATE Qt6::Svg)
