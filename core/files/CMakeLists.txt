ws_module(files decode.cpp document.cpp encoding.cpp file_writer.cpp folders.cpp localised.cpp
    shelf.cpp)
ws_system_source(ws_files held_open)

target_link_libraries(ws_files PRIVATE compact_enc_det Qt6::Core5Compat)
target_link_libraries(ws_core PRIVATE compact_enc_det Qt6::Core5Compat)
