ws_test(lesson WINDOW ../window/fixture.h test_board.cpp test_marking.cpp)
ws_system_source(test_lesson ../../printing/dialog)
