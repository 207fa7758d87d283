// The strokes of Chinese characters, in writing order.
#pragma once

#include "core/writing/hanzi/mapped_file.h"

#include <QList>
#include <QPainterPath>
#include <QPolygonF>

namespace ws::hanzi {

/// The side of the square that holds a character, with y running down. It is three times the
/// source's, so that its quadratic curves become cubic ones with whole, short coordinates in a PDF.
constexpr int boxSize = 3 * 1024;

struct BrushStroke
{
    QPainterPath outline; ///< All run the same way round, so that a winding fill unites them.
    QPolygonF centreLine; ///< From where the pen lands to where it lifts.
};

class StrokeData
{
public:
    /// Opens the packed file at the first call. Safe on any thread.
    static Result<const StrokeData *> instance();

    /// 0 for a character that the data lacks. A basic stroke counts as a character.
    int strokeCount(char32_t character) const;
    QList<BrushStroke> strokes(char32_t character) const;

private:
    explicit StrokeData(MappedFile file) : m_file(std::move(file)) {}

    static Result<StrokeData> open();
    std::string_view record(char32_t character) const;

    MappedFile m_file;
};

} // namespace ws::hanzi
