# The Windows program with all that it loads, as an installer and as a portable zip.

set(windows "${CMAKE_CURRENT_LIST_DIR}")
set(bin "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(qt "${QT6_INSTALL_PREFIX}")

# Puts a file below the program's folder, both in the build tree and when installed.
function(ws_deploy source folder)
    file(REAL_PATH "${source}" source)
    file(COPY "${source}" DESTINATION "${bin}/${folder}")
    install(FILES "${source}" DESTINATION "${folder}")
endfunction()

install(TARGETS worksheet-studio worksheet-studio-console RUNTIME DESTINATION .)
install(DIRECTORY "${WORKSHEET_DATA_DIR}/" DESTINATION "${WORKSHEET_DATA_PATH}")
ws_deploy("${windows}/qt.conf" .)
ws_data_file("${windows}/libraries.txt" licences/libraries.txt)

# The rest is what libraries.sh has built. With another Qt, windeployqt does this.
if(CMAKE_CROSSCOMPILING)
    foreach(module Core Core5Compat Gui PrintSupport Svg SvgWidgets Widgets)
        ws_deploy("${qt}/bin/Qt6${module}.dll" .)
    endforeach()
    foreach(library librevenge-stream-0.0 libxml2 libzip)
        ws_deploy("${qt}/bin/${library}.dll" .)
    endforeach()
    foreach(plugin imageformats/qgif imageformats/qjpeg platforms/qoffscreen platforms/qwindows)
        cmake_path(GET plugin PARENT_PATH kind)
        ws_deploy("${qt}/plugins/${plugin}.dll" plugins/${kind})
    endforeach()
    ws_deploy("${qt}/translations/qtbase_zh_CN.qm" translations)

    # Debian ships these with their debugging symbols, which are ten times their size.
    foreach(name libgcc_s_seh-1.dll libssp-0.dll libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}
            OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND "${CMAKE_STRIP}" -o "${bin}/${name}" "${library}"
            COMMAND_ERROR_IS_FATAL ANY)
        install(FILES "${bin}/${name}" DESTINATION .)
    endforeach()
    ws_debian_licence(gcc-mingw-w64-base gcc-runtime)
    ws_debian_licence(mingw-w64-common mingw-w64)

    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${qt}" "${qt}/fonts/*" "${qt}/licences/*")
    foreach(file IN LISTS files)
        ws_data_file("${qt}/${file}" "${file}")
    endforeach()
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME "worksheet-studio-${PROJECT_VERSION}-windows")
# CPack finds NSIS.template.in here. Its own asks for an administrator, and speaks only English.
set(CPACK_MODULE_PATH "${windows}")
set(CPACK_PROJECT_CONFIG_FILE "${windows}/each_package.cmake")
set(CPACK_NSIS_MUI_ICON "${windows}/worksheet-studio.ico")
