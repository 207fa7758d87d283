add_library(ws_app OBJECT
    catalogue_commands.cpp console.cpp destination.cpp interruption.cpp main.cpp make_command.cpp
    mistake_commands.cpp question_options.cpp setting_options.cpp solve_command.cpp)
ws_system_source(ws_app system)
target_compile_definitions(ws_app PRIVATE WORKSHEET_VERSION="${PROJECT_VERSION}")
target_link_libraries(ws_app PRIVATE ws_layer_app INTERFACE ws_ui)

add_executable(worksheet-studio WIN32)
target_link_libraries(worksheet-studio PRIVATE ws_app)

if(WIN32)
    # A program has a console always or never, so there are two. Given the bare name, cmd and
    # PowerShell take the .com; Explorer and the Start menu are given the .exe.
    add_executable(worksheet-studio-console)
    target_link_libraries(worksheet-studio-console PRIVATE ws_app)
    set_target_properties(worksheet-studio-console PROPERTIES
        OUTPUT_NAME worksheet-studio SUFFIX .com PDB_NAME worksheet-studio-console)
    add_dependencies(worksheet-studio worksheet-studio-console)
    ws_windows_resources(worksheet-studio)
    ws_windows_resources(worksheet-studio-console)
endif()
