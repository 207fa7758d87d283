ws_module(dictation
    blank.cpp blocks.cpp caption.cpp checks.cpp clues.cpp dictation.cpp matching.cpp
    question_layout.cpp questions.cpp script.cpp settings.cpp)
