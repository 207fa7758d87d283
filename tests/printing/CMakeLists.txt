ws_test(printing WINDOW print_server.cpp test_printing.cpp)
add_dependencies(test_printing worksheet-studio)
