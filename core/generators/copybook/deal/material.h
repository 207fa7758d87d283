// What a sheet is about: the teacher's text, read and cut up as the kind of copybook needs.
#pragma once

#include "core/generators/copybook/deal/items.h"
#include "core/generators/copybook/settings.h"
#include "core/generators/generator.h"
#include "core/writing/hanzi/strokes.h"

namespace ws::copybook {

struct Material
{
    Mode mode = Mode::Characters; ///< The one asked for, unless the text does not suit it.
    QList<ReadSymbol> symbols;    ///< The whole text.
    QList<Word> words;            ///< For cells, in the order of the sheet.
    QStringList letters;          ///< For four lines.
    QStringList warnings;
};

Result<Material> materialOf(const Settings &settings, const Request &request,
                            const hanzi::StrokeData &strokes);

} // namespace ws::copybook
