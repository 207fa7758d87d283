ws_module(settings values.cpp)
