add_executable(worksheet-studio catalogue_commands.cpp console.cpp main.cpp make_command.cpp solve_command.cpp)
target_compile_definitions(worksheet-studio PRIVATE WORKSHEET_VERSION="${PROJECT_VERSION}")
target_link_libraries(worksheet-studio PRIVATE ws_ui)
