#pragma once

#include "core/settings/schema.h"

namespace ws::own {

enum class Kind { Blanks, Choice, TrueFalse, Problem };
enum class Space { Lines, Empty };
enum class Verdicts { Ticks, Letters };

/// One question, as the teacher typed it.
struct Card
{
    Kind kind = Kind::Blanks;
    QString text;
    QString choices;
    QString answer;
    Space space = Space::Lines;
    int lines = 3;
    QString picture; ///< As base64.
    double pictureMm = 60;
    int marks = 0;

    bool isEmpty() const;
};

struct Settings
{
    QList<Card> cards;
    bool headings = true;
    bool shuffle = false;
    bool shuffleChoices = false;
    int count = 0; ///< 0 for all.
    Verdicts verdicts = Verdicts::Ticks;
    double fontPt = 13;
    double lineMm = 10;
};

Schema<Card> cardSchema();
Schema<Settings> settingsSchema();

} // namespace ws::own
