ws_ui_module(preview page_view.cpp preview.cpp worker.cpp)
