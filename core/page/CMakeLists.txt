ws_module(page bitmap.cpp drawing.cpp flow.cpp fonts.cpp installed_fonts.cpp layout.cpp marks.cpp
    palette.cpp paper.cpp rows.cpp text.cpp)
