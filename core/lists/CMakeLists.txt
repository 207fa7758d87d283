ws_module(lists
    saved.cpp
    pupils/pupil_line.cpp pupils/roster.cpp
    tables/delimited.cpp tables/file_text.cpp tables/header_row.cpp tables/office.cpp tables/patterns.cpp
    tables/table.cpp
    words/columns.cpp words/entry.cpp words/row_reader.cpp words/rude_words.cpp words/topics.cpp
    words/vocabulary.cpp words/word_field.cpp words/word_line.cpp words/word_rows.cpp)

# Debian's CMake package for libzip insists on its command-line tools, so look for the library alone.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
target_include_directories(ws_lists SYSTEM PRIVATE "${LIBZIP_INCLUDE_DIR}")
target_link_libraries(ws_core PRIVATE "${LIBZIP_LIBRARY}")
