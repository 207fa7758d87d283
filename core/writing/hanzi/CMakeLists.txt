ws_module(hanzi
    annotated_text.cpp basic_strokes.cpp common.cpp context_rules.cpp dictionary.cpp
    facts.cpp mapped_file.cpp own_readings.cpp reading_check.cpp radical_names.cpp sorted_table.cpp
    reading.cpp reading_alone.cpp spoken_tones.cpp strokes.cpp syllable.cpp word_splitter.cpp)
