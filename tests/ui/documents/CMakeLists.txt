ws_test(documents WINDOW ../window/fixture.h test_books.cpp test_keeping.cpp test_questions.cpp)
