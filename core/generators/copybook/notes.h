// What a character's question holds beside its reading, so that a saved sheet stays as it was.
#pragma once

#include "core/writing/hanzi/facts.h"
#include "core/writing/hanzi/reading.h"

#include <QJsonObject>

#include <array>

namespace ws::copybook {

/// Whatever is unsure is empty, and is printed as a blank.
struct Notes
{
    QString radical;
    std::optional<hanzi::Structure> structure;
    int strokeCount = 0;
    QStringList strokeNames;
    QStringList words; ///< 组词

    QString structureText() const;
};

constexpr std::array structures{hanzi::Structure::Single,          hanzi::Structure::LeftRight,
                                hanzi::Structure::LeftMiddleRight, hanzi::Structure::TopBottom,
                                hanzi::Structure::TopMiddleBottom, hanzi::Structure::HalfEnclosed,
                                hanzi::Structure::Enclosed,        hanzi::Structure::Triple};

/// Without words.
Result<Notes> notesOf(char32_t character);

/// All that a key tells of a character, on one line.
QString summaryOf(const hanzi::ReadSymbol &symbol, const Notes &notes);

QJsonObject notesToJson(const Notes &notes);
Notes notesFromJson(const QJsonObject &json);

} // namespace ws::copybook
