ws_core_module(lists decode.cpp entry.cpp saved.cpp topics.cpp word_field.cpp)
