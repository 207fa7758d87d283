ws_ui_module(readings
    lesson_dialog.cpp lesson_dialog.h readings_editor.cpp readings_editor.h readings_view.cpp
    readings_view.h)
