ws_module(wordsearch
    arrangement.cpp board.cpp clues.cpp figures.cpp filler.cpp packer.cpp puzzle.cpp saved_puzzle.cpp
    settings.cpp words.cpp wordsearch.cpp)
