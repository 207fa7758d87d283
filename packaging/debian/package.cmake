# An installed prefix, and a .deb that, built on Debian 12, serves Debian 13 too.

# The program looks for its data at ../share/worksheet-studio, so these two places are fixed.
install(TARGETS worksheet-studio RUNTIME DESTINATION bin)
install(DIRECTORY "${WORKSHEET_DATA_DIR}/" DESTINATION share/worksheet-studio)

# Debian 12 and 13 have no version of libzip in common, so the program brings the one it was built on.
file(REAL_PATH "${LIBZIP_LIBRARY}" libzip)
string(REGEX MATCH "libzip\\.so\\.[0-9]+" libzip_name "${libzip}")
install(FILES "${libzip}" DESTINATION lib/worksheet-studio RENAME "${libzip_name}")
set_target_properties(worksheet-studio PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/worksheet-studio")

ws_debian_licence(libzip-dev libzip)
ws_debian_licence(fonts-sil-andika andika)
ws_debian_licence(fonts-lxgw-wenkai lxgw-wenkai)
ws_debian_licence(fonts-arphic-ukai arphic-ukai)

install(FILES worksheet-studio.desktop DESTINATION share/applications)
install(FILES org.worksheet_studio.WorksheetStudio.metainfo.xml DESTINATION share/metainfo)
install(FILES mime-types.xml DESTINATION share/mime/packages RENAME worksheet-studio.xml)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/worksheet-studio.svg"
    DESTINATION share/icons/hicolor/scalable/apps)
install(FILES debian/copyright DESTINATION share/doc/worksheet-studio)

# Debian wants these compressed, and with no time stamp.
function(ws_install_gzipped source destination)
    cmake_path(GET source FILENAME name)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    execute_process(COMMAND "${GZIP_PROGRAM}" -9 -n COMMAND_ERROR_IS_FATAL ANY
        INPUT_FILE "${CMAKE_CURRENT_SOURCE_DIR}/${source}" OUTPUT_FILE "${output}")
    install(FILES "${output}" DESTINATION "${destination}")
endfunction()

find_program(GZIP_PROGRAM gzip)
if(GZIP_PROGRAM)
    ws_install_gzipped(worksheet-studio.1 share/man/man1)
    ws_install_gzipped(debian/changelog share/doc/worksheet-studio)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT
    "The Worksheet Studio authors <maintainers@users.noreply.worksheetstudio.example>")
set(CPACK_PACKAGE_DESCRIPTION [[
Worksheet Studio makes fresh sheets of arithmetic, Chinese and English
handwriting, pen control, sudoku, mazes, dictation, word searches and staff
paper, with answer keys. It prints named sheets for a whole class and
workbooks of many days. It works offline, in English and Simplified Chinese.]])
# Otherwise folders would follow the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Fonts, plugins and translations are loaded at run time, so dpkg-shlibdeps cannot see them.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    fonts-arphic-ukai fonts-lxgw-wenkai fonts-sil-andika qt6-qpa-plugins qt6-translations-l10n)
# The window's Chinese font; fonts for Uyghur, Tibetan and Mongolian names; typing Chinese through
# Fcitx (Qt itself speaks to IBus); and opening the history's PDFs.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, fonts-noto-core, fcitx5-frontend-qt6, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cups, pdf-viewer")
