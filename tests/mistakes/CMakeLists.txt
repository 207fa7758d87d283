ws_test(mistakes test_commands.cpp test_records.cpp)
add_dependencies(test_mistakes worksheet-studio)
