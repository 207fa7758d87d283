ws_ui_module(mistakes mark_layer.cpp marking_window.cpp mistakes_window.cpp text_table.cpp)
