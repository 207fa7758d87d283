ws_ui_module(questions question_bar.cpp question_dialog.cpp question_layer.cpp question_tools.cpp)
