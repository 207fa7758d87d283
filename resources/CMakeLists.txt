# Everything that the program reads at run time is put under WORKSHEET_DATA_DIR by `ws_data`.
add_custom_target(ws_data ALL)

# Copies `source` to `destination`, a path below the data folder.
function(ws_data_file source destination)
    set(output "${WORKSHEET_DATA_DIR}/${destination}")
    add_custom_command(OUTPUT "${output}" DEPENDS "${source}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${output}"
        COMMENT "Copying ${destination}")
    string(MAKE_C_IDENTIFIER "data_${destination}" target)
    add_custom_target(${target} DEPENDS "${output}")
    add_dependencies(ws_data ${target})
endfunction()

# Copies each file of one of the folders beside this file.
function(ws_data_folder folder)
    set(root "${PROJECT_SOURCE_DIR}/resources")
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/${folder}/*")
    foreach(file IN LISTS files)
        ws_data_file("${root}/${file}" "${file}")
    endforeach()
endfunction()

# Copies the licence of a Debian package to licences/`name`.txt. Other systems, and slim images of
# Debian, do not have the file; CREDITS.txt still names the licence.
function(ws_debian_licence package name)
    set(source "/usr/share/doc/${package}/copyright")
    if(EXISTS "${source}")
        ws_data_file("${source}" "licences/${name}.txt")
    else()
        message(STATUS "${source} is missing, so About will not show that licence's text")
    endif()
endfunction()

ws_data_file("${PROJECT_SOURCE_DIR}/LICENSE" licences/worksheet-studio.txt)
ws_data_file("${CMAKE_CURRENT_SOURCE_DIR}/CREDITS.txt" licences/CREDITS.txt)

foreach(language en zh_CN)
    ws_data_file("${PROJECT_SOURCE_DIR}/docs/guide/${language}.md" guide/${language}.md)
endforeach()

ws_data_folder(icons)
ws_data_folder(presets)
ws_data_folder(workbooks)

add_subdirectory(data)
add_subdirectory(translations)
