ws_ui_module(lists list_dialog.cpp list_editor.cpp list_kind.cpp record_model.cpp source_pane.cpp)
