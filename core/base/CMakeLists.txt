ws_module(base characters.cpp files.cpp language.cpp parallel.cpp random.cpp thread.cpp)
target_compile_definitions(ws_base PRIVATE WORKSHEET_DATA_PATH="${WORKSHEET_DATA_PATH}")
