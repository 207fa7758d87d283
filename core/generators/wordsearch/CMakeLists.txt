ws_module(wordsearch
    board.cpp clues.cpp filler.cpp packer.cpp puzzle.cpp settings.cpp sheet.cpp words.cpp
    wordsearch.cpp)
