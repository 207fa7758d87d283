// A block as text that a word processor can edit. Lengths are from the block's top left corner.
#pragma once

#include "core/page/page.h"

namespace ws::transcript {

struct Words
{
    QString text;
    Font font;
    Paint paint = Ink::Text;
};

struct Fraction
{
    QString top;
    QString bottom;
    Font font;
    Paint paint = Ink::Text;
};

/// Room to write in. On the key the answer stands in it.
struct Gap
{
    enum class Edge { None, Line, Box };

    Words answer;
    double widthMm = 0;
    Edge edge = Edge::Line;
};

/// What follows is aligned at a place on the line.
struct Tab
{
    double toMm = 0;
    Align align = Align::Left;
    bool isRuled = false;
};

/// The part `box` of a drawing, as a picture in the line.
struct Inset
{
    std::shared_ptr<const Drawing> drawing;
    QRectF box;
};

using Piece = std::variant<Words, Fraction, Gap, Tab, Inset>;

struct Paragraph
{
    std::vector<Piece> pieces;
    double lineMm = 0; ///< The height of each of its lines; 0 for that of its inset.
    double leftMm = 0;
    double aboveMm = 0;
    Align align = Align::Left;
};

using Paragraphs = std::vector<Paragraph>;

/// It reaches to the next cell, or to the block's right edge.
struct Cell
{
    Paragraphs paragraphs;
    double leftMm = 0;
    bool isFramed = false; ///< With a line around it, and one between its paragraphs.
};

} // namespace ws::transcript

namespace ws {

/// From left to right. It is empty for a block whose text the one before it has given.
using Transcript = std::vector<transcript::Cell>;

} // namespace ws
