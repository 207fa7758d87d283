#pragma once

#include "core/generators/staff/notation.h"
#include "core/settings/schema.h"

#include <optional>

namespace ws::staff {

enum class Kind {
    Single,
    Grand,
    VoiceAndPiano,
    Choir,
    GuitarTab,
    UkuleleTab,
    StaffAndGuitarTab,
    StaffAndUkuleleTab,
    Rhythm,
    Numbered,
};

enum class FinalBarline { None, Last, Each };
enum class BarNumbers { None, EachSystem, EachBar };

struct Settings
{
    Kind kind = Kind::Single;
    double staffMm = 9.2;
    int systems = 0;          ///< On each page; 0 is as many as fit.
    int bars = 4;             ///< In each system; 0 is no bar lines.
    Clef clef = Clef::Treble; ///< Of a single staff. The other kinds have their usual clefs.
    bool showClefs = true;
    std::optional<int> fifths; ///< The key: sharps, or flats if negative.
    std::optional<Metre> metre;
    FinalBarline finalBarline = FinalBarline::Last;
    BarNumbers barNumbers = BarNumbers::None;
    int lyricLines = 0;
    bool titleBlock = false;
    int pages = 1;
};

Schema<Settings> schema();

} // namespace ws::staff
