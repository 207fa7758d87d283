ws_module(lists
    saved.cpp
    office/document.cpp office/docx.cpp office/docx_styles.cpp office/format_code.cpp office/grid.cpp
    office/number_format.cpp office/office.cpp office/package.cpp office/web_page.cpp office/xls.cpp
    office/xls_record.cpp office/xlsx.cpp office/xml_workbook.cpp
    tables/delimited.cpp tables/file_text.cpp tables/forks.cpp tables/layout.cpp
    tables/patterns.cpp tables/remarks.cpp tables/row_scanner.cpp tables/separator.cpp
    tables/source.cpp tables/table.cpp)
ws_module(list_readers
    pupils/loose_rows.cpp pupils/pupil_doubts.cpp pupils/pupil_line.cpp pupils/roster.cpp
    pupils/roster_header.cpp pupils/sheet_reader.cpp
    words/columns.cpp words/entry.cpp words/header_row.cpp words/headings.cpp words/neighbours.cpp
    words/pinyin.cpp words/row_reader.cpp words/rude_words.cpp words/titles.cpp words/topics.cpp
    words/vocabulary.cpp words/word_cells.cpp words/word_doubts.cpp words/word_field.cpp
    words/word_line.cpp words/word_rows.cpp words/word_tables.cpp)
ws_module(lexicon words/clue.cpp words/lexicon.cpp words/lexicon_table.cpp words/word_pictures.cpp)
ws_module(lessons
    lessons/book_entries.cpp lessons/book_line.cpp lessons/book_neighbours.cpp
    lessons/book_outline.cpp lessons/book_pinyin.cpp lessons/book_tables.cpp lessons/book_tokens.cpp
    lessons/import.cpp lessons/lesson_text.cpp lessons/saved_lessons.cpp
    lessons/term.cpp lessons/word_finder.cpp)

# The English list is compiled in, because default settings come from it and cannot fail.
set(lexicon "${PROJECT_SOURCE_DIR}/resources/data/english/words.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${lexicon}")
file(READ "${lexicon}" lexicon_text)
file(CONFIGURE OUTPUT english_words.inc CONTENT "uR\"words(@lexicon_text@)words\"" @ONLY)
target_include_directories(ws_lexicon PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# Debian's CMake package for libzip insists on its command-line tools, so look for the library alone.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
find_path(REVENGE_INCLUDE_DIR librevenge-stream/librevenge-stream.h PATH_SUFFIXES librevenge-0.0 REQUIRED)
find_library(REVENGE_LIBRARY revenge-stream-0.0 REQUIRED)
find_package(LibXml2 REQUIRED)
target_include_directories(ws_lists SYSTEM PRIVATE "${LIBZIP_INCLUDE_DIR}" "${REVENGE_INCLUDE_DIR}")
target_link_libraries(ws_lists PRIVATE LibXml2::LibXml2)
target_link_libraries(ws_core PRIVATE "${LIBZIP_LIBRARY}" "${REVENGE_LIBRARY}" LibXml2::LibXml2)
