ws_core_module(lists
    columns.cpp decode.cpp delimited.cpp encoding.cpp entry.cpp header_row.cpp office.cpp patterns.cpp
    pupil_line.cpp roster.cpp row_reader.cpp rude_words.cpp saved.cpp table.cpp topics.cpp
    vocabulary.cpp word_field.cpp word_line.cpp word_rows.cpp)

# Debian's CMake package for libzip insists on its command-line tools, so look for the library alone.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
target_include_directories(ws_lists SYSTEM PRIVATE "${LIBZIP_INCLUDE_DIR}")
target_link_libraries(ws_core PRIVATE "${LIBZIP_LIBRARY}")

target_link_libraries(ws_lists PRIVATE compact_enc_det Qt6::Core5Compat)
target_link_libraries(ws_core PRIVATE compact_enc_det Qt6::Core5Compat)
# That library's header puts names such as Encoding and Language in the global namespace.
set_source_files_properties(encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
