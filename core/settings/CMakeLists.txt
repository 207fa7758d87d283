ws_core_module(settings values.cpp)
