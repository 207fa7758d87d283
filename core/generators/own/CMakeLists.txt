ws_module(own choices.cpp dealing.cpp own.cpp paragraph.cpp settings.cpp typed.cpp typesetter.cpp)
