ws_module(own choices.cpp dealing.cpp own.cpp paragraph.cpp settings.cpp strips.cpp typed.cpp typesetter.cpp)
