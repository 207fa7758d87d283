# Each library has a .ts file of its own; the program loads them as one.
# Any version of the tool will do, so a cross build takes this computer's.
find_program(LRELEASE_PROGRAM lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}"
    /usr/lib/qt6/bin REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *_zh_CN.ts)
set(output "${WORKSHEET_DATA_DIR}/translations/zh_CN.qm")
add_custom_command(OUTPUT "${output}" DEPENDS ${sources} VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${WORKSHEET_DATA_DIR}/translations"
    COMMAND "${LRELEASE_PROGRAM}" -silent -nounfinished ${sources} -qm "${output}")
add_custom_target(data_translations DEPENDS "${output}")
add_dependencies(ws_data data_translations)
