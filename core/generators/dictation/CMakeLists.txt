ws_module(dictation
    blank.cpp caption.cpp checks.cpp clues.cpp dictation.cpp fitting.cpp matching.cpp pairing.cpp
    question_layout.cpp quiz.cpp quiz_item.cpp script.cpp settings.cpp)
