ws_test(page test_page.cpp)
