ws_core_module(copybook
    blank_rows.cpp canvas.cpp cell_rows.cpp copybook.cpp glyphs.cpp import.cpp items.cpp
    lessons.cpp letter_rows.cpp material.cpp pagination.cpp prose.cpp quiz_rows.cpp samples.cpp
    settings.cpp stroke_order_rows.cpp)
