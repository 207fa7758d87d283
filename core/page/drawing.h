// The display list that generators make and renderers walk. Lengths are millimetres, y runs down.
#pragma once

#include <QPainterPath>
#include <QString>
#include <QTransform>

#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace ws {

constexpr double mmPerPoint = 25.4 / 72;

/// What a mark is for. The palette decides how it looks.
enum class Ink {
    Text,    ///< Problems, models, walls: black.
    Rule,    ///< Frames and writing lines: always solid.
    Guide,   ///< Paler lines inside a frame: dotted on a duplicator.
    Trace,   ///< To be written over: pale, or hollow or dashed on a duplicator.
    Answer,  ///< Red. On a duplicator a line is dashed, and text is heavy and underlined.
    Working, ///< Red like an answer, but left plain where a dash or underline would misread.
    Accent,  ///< Start dots, arrows, the newest stroke: coloured, or else black.
    Shade,   ///< A pale ground under other ink, which a duplicator leaves out.
    Paper,   ///< White: hides what lies under it.
};

/// The teacher's choice of colour for a ruling, or a picture's. Only the colour palette obeys it.
enum class Hue { Default, Green, Red, Blue, Grey, Black };

struct Paint
{
    Paint(Ink role = Ink::Text, Hue colour = Hue::Default) : ink(role), hue(colour) {}

    Ink ink;
    Hue hue;
    double depth = 0.25; ///< How dark a Trace is, from 0 (paper) to 1 (black).
};

enum class Dash { Solid, Dashed, Dotted };
enum class Cap { Flat, Square, Round };

struct Stroke
{
    double widthMm = 0.25; ///< On paper, whatever the scale of the group around it.
    Dash dash = Dash::Solid;
    Cap cap = Cap::Flat; ///< Round also rounds the corners.
};

/// Where an item appears. One layout thus gives both the sheet and its key.
enum class Show { Both, Sheet, Key };

enum class FontRole {
    Text,    ///< Andika, then LXGW WenKai for Chinese.
    Bold,    ///< The bold weights of the same two.
    Chinese, ///< LXGW WenKai first: full-width marks and symbols.
    Model,   ///< AR PL UKai: a character to copy that has no stroke data.
    Music,   ///< Leland (SMuFL): the size is four staff spaces.
    Maths,   ///< As Text, with larger signs and a slanted x.
};

struct Font
{
    double sizeMm = 12 * mmPerPoint; ///< The em.
    FontRole role = FontRole::Text;
    double stretch = 1; ///< Below 1 condenses.
};

/// The point of a text that is placed: on its baseline, at the left, middle or right.
enum class Align { Left, Centre, Right };

class Bitmap;
class Drawing;

struct PathItem
{
    QPainterPath path;
    Paint paint;
    std::optional<Stroke> stroke; ///< Without one the path is filled, by its own fill rule.
    /// If set, the path is a rectangle, and this fills it in place of the paint.
    std::shared_ptr<const Bitmap> bitmap;
};

struct TextItem
{
    QString text;
    QPointF origin; ///< The left end of the baseline.
    Font font;
    Paint paint;
};

/// The question that a group shows, and the room that it takes in the group's coordinates.
struct QuestionTag
{
    int sheet = 0; ///< Among a job's sheets.
    int section = 0;
    int question = 0;
    QRectF box;
};

/// Places a drawing. One drawing placed many times is written to a file once.
struct GroupItem
{
    std::shared_ptr<const Drawing> drawing;
    QTransform transform;
    double strokeScale = 1; ///< For a page that is reduced as a whole.
    std::optional<QuestionTag> tag;
};

struct Item
{
    std::variant<PathItem, TextItem, GroupItem> shape;
    Show show = Show::Both;
    int step = 0; ///< The board reveals a question's key in this order, and 0 last.
};

/// Items in painting order.
class Drawing
{
public:
    void add(Item item);
    /// Of the items that are added from now on.
    void setStep(int step) { m_step = step; }

    void fill(QPainterPath path, Paint paint, Show show = Show::Both);
    void stroke(QPainterPath path, Paint paint, Stroke stroke, Show show = Show::Both);
    void line(QPointF from, QPointF to, Paint paint, Stroke stroke, Show show = Show::Both);
    void rect(const QRectF &box, Paint paint, Stroke stroke, Show show = Show::Both);
    void circle(QPointF centre, double radius, Paint paint, Stroke stroke, Show show = Show::Both);
    void dot(QPointF centre, double radius, Paint paint, Show show = Show::Both);
    void picture(const QRectF &box, std::shared_ptr<const Bitmap> bitmap, Show show = Show::Both);

    /// One line of text. Returns its width.
    double text(const QString &text, QPointF anchor, const Font &font, Paint paint = Ink::Text,
                Align align = Align::Left, Show show = Show::Both);

    void place(Drawing drawing, QPointF offset = {}, Show show = Show::Both);
    void place(std::shared_ptr<const Drawing> drawing, const QTransform &transform,
               Show show = Show::Both);

    const std::vector<Item> &items() const { return m_items; }

private:
    std::vector<Item> m_items;
    int m_step = 0;
};

inline std::shared_ptr<const Drawing> share(Drawing drawing)
{
    return std::make_shared<const Drawing>(std::move(drawing));
}

/// Scales about the origin, then moves the origin to `offset`.
inline QTransform placement(QPointF offset, double scale = 1)
{
    return {scale, 0, 0, scale, offset.x(), offset.y()};
}

} // namespace ws
