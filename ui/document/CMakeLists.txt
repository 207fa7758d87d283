ws_ui_module(document document.cpp documents.cpp)
