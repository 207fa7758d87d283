ws_module(copybook
    copybook.cpp import.cpp lessons.cpp samples.cpp settings.cpp
    deal/items.cpp deal/material.cpp
    set/blank_rows.cpp set/canvas.cpp set/cell_rows.cpp set/glyphs.cpp set/letter_rows.cpp
    set/pagination.cpp set/prose.cpp set/quiz_rows.cpp set/stroke_order_rows.cpp)
