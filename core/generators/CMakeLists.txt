ws_module(generators catalogue.cpp composition.cpp generator.cpp line_notes.cpp naming.cpp
    question.cpp score_table.cpp section.cpp titles.cpp usage.cpp whole_pages.cpp word_bank.cpp)

add_subdirectory(arithmetic)
add_subdirectory(copybook)
add_subdirectory(chinese)
add_subdirectory(tracing)
add_subdirectory(sudoku)
add_subdirectory(maze)
add_subdirectory(dictation)
add_subdirectory(wordsearch)
add_subdirectory(crossword)
add_subdirectory(cards)
add_subdirectory(staff)
add_subdirectory(own)

# The header of each folder above, so that the catalogue needs one line for a generator.
get_directory_property(folders SUBDIRECTORIES)
list(TRANSFORM folders REPLACE "^.*/([^/]+)$" "#include \"core/generators/\\1/\\1.h\"\n")
string(JOIN "" includes ${folders})
file(CONFIGURE OUTPUT include/generator_headers.h CONTENT "${includes}")
target_include_directories(ws_generators PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
