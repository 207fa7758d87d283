ws_ui_module(widgets controls.cpp dialogs.cpp grouped_combo.cpp icons.cpp message_bar.cpp)
