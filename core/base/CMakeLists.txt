ws_core_module(base files.cpp language.cpp parallel.cpp random.cpp)
