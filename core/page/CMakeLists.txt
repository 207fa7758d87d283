ws_core_module(page drawing.cpp fonts.cpp layout.cpp marks.cpp palette.cpp paper.cpp text.cpp)
