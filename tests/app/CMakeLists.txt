ws_test(app test_command_line.cpp test_safety.cpp)
add_dependencies(test_app worksheet-studio)
