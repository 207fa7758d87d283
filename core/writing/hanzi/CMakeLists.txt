ws_core_module(hanzi common.cpp mapped_file.cpp strokes.cpp)
