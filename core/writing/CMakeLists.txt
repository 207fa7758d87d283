ws_core_module(writing
    ruling.cpp)
