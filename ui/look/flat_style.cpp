#include "ui/look/flat_style.h"

#include "core/base/literals.h"
#include "ui/look/colours.h"

#include <QPainter>
#include <QStyleOption>

namespace ws::ui {

namespace {

constexpr int controlHeight = 28;

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool isPointedAt(const QStyleOption &option)
{
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

/// A tool button whose whole face opens a menu.
bool opensMenu(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    return button && button->features.testFlag(QStyleOptionToolButton::HasMenu)
           && !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup);
}

void paintStroke(QPainter &painter, QPointF origin, const QPolygonF &points, const QColor &colour,
                 double width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(origin));
    painter.restore();
}

/// `towards` is a step of length 1 along an axis.
void paintChevron(QPainter &painter, const QRectF &box, QPointF towards, const QColor &colour)
{
    const QPointF tip = towards * 1.75;
    const QPointF side = towards.transposed() * 3.5;
    paintStroke(painter, box.center(), QList{side - tip, tip, -side - tip}, colour, 1.4);
}

void paintField(QPainter &painter, const QStyleOption &option, const QColor &fill)
{
    const QPalette &colours = option.palette;
    const QColor idle =
        isPointedAt(option) ? colours.placeholderText().color() : colours.mid().color();
    paintBox(painter, option.rect, fill,
             has(option, QStyle::State_HasFocus) ? colours.highlight().color() : idle);
}

void paintButton(QPainter &painter, const QStyleOption &option, bool isFlat)
{
    const QPalette &colours = option.palette;
    const QColor accent = colours.highlight().color();
    const bool isOn = has(option, QStyle::State_On) && !isFlat;
    const bool isDown = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On);
    if (isFlat && !isDown && !isPointedAt(option))
        return;
    const auto *push = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isDefault = push && push->features.testFlag(QStyleOptionButton::DefaultButton);
    const float tint = (isDown ? 0.14F : 0) + (isPointedAt(option) ? 0.08F : 0);
    const QColor line = isOn || isDefault || showsFocus(option) ? accent : colours.mid().color();
    paintBox(painter, option.rect,
             blend((isFlat ? colours.window() : colours.button()).color(), accent, tint),
             isFlat ? QColor() : line);
}

void paintTickBox(QPainter &painter, const QStyleOption &option)
{
    const QPalette &colours = option.palette;
    const QColor accent = colours.highlight().color();
    if (has(option, QStyle::State_Off)) {
        const QColor idle = blend(colours.mid().color(), colours.text().color(), 0.25F);
        paintBox(painter, option.rect, colours.base().color(), isPointedAt(option) ? accent : idle,
                 3);
        return;
    }
    // The line shows the box in a selected row, which has the accent too.
    paintBox(painter, option.rect, accent, blend(accent, colours.base().color(), 0.3F), 3);
    paintStroke(painter, QRectF(option.rect).center(),
                has(option, QStyle::State_On) ? QList<QPointF>{{-3.5, 0}, {-1, 2.5}, {3.5, -2.5}}
                                              : QList{QPointF(-3.5, 0), QPointF(3.5, 0)},
                colours.highlightedText().color(), 1.8);
}

} // namespace

void paintBox(QPainter &painter, const QRectF &box, const QColor &fill, const QColor &line,
              double radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line.isValid() ? QPen(line) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

bool showsFocus(const QStyleOption &option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

FlatStyle::FlatStyle() : QProxyStyle(u"Fusion"_s) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                              QPainter *painter, const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
    case PE_IndicatorButtonDropDown:
        return paintButton(*painter, *option, has(*option, State_AutoRaise));
    case PE_PanelLineEdit:
        // Inside a spin box or a combo box it has no frame, and that control is its ground.
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->lineWidth > 0)
            return paintField(*painter, *option, option->palette.base().color());
        break;
    case PE_Frame:
        return paintBox(*painter, option->rect, {}, option->palette.mid().color(), 2);
    case PE_FrameMenu:
        return paintBox(*painter, option->rect, {}, option->palette.mid().color(), 0);
    case PE_IndicatorCheckBox:
        return paintTickBox(*painter, *option);
    case PE_IndicatorArrowDown:
        return paintChevron(*painter, option->rect, {0, 1}, option->palette.buttonText().color());
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QRect box = option->rect;
    if (element == CE_Splitter) {
        painter->fillRect(QRect(box.right(), box.top(), 1, box.height()), option->palette.mid());
    } else if (element == CE_TabBarTabShape) {
        const int weight = has(*option, State_Selected) ? 3 : 1;
        painter->fillRect(box.adjusted(0, box.height() - weight, 0, 0),
                          weight > 1 ? option->palette.highlight() : option->palette.mid());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const QPalette &colours = option->palette;
    const auto part = [&](SubControl which) {
        return subControlRect(control, option, which, widget);
    };
    const auto chevron = [&](SubControl which, QPointF towards) {
        if (!part(which).isEmpty())
            paintChevron(*painter, part(which), towards, colours.placeholderText().color());
    };
    if (control == CC_ComboBox) {
        paintField(*painter, *option, colours.base().color());
        chevron(SC_ComboBoxArrow, {0, 1});
    } else if (control == CC_SpinBox) {
        paintField(*painter, *option, colours.base().color());
        chevron(SC_SpinBoxUp, {0, -1});
        chevron(SC_SpinBoxDown, {0, 1});
    } else if (opensMenu(option)) {
        QStyleOptionToolButton plain = *qstyleoption_cast<const QStyleOptionToolButton *>(option);
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        paintChevron(*painter, plain.rect.adjusted(plain.rect.width() - 18, 0, 0, 0), {0, 1},
                     colours.placeholderText().color());
    } else if (control == CC_ScrollBar) {
        const QPointF onwards = has(*option, State_Horizontal) ? QPointF(1, 0) : QPointF(0, 1);
        painter->fillRect(option->rect, colours.window());
        paintBox(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                 (isPointedAt(*option) ? colours.placeholderText() : colours.mid()).color(), {}, 4);
        chevron(SC_ScrollBarSubLine, -onwards);
        chevron(SC_ScrollBarAddLine, onwards);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option,
                                  const QSize &contents, const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (opensMenu(option)) {
        // An icon alone stays in the middle, so it needs the chevron's room on both sides.
        const bool isIconOnly = static_cast<const QStyleOptionToolButton *>(option)->toolButtonStyle
                                == Qt::ToolButtonIconOnly;
        return size + QSize(isIconOnly ? 24 : 6, 0);
    }
    if (type == CT_ItemViewItem)
        return size.expandedTo({0, controlHeight - 6});
    const bool isInRows =
        type == CT_PushButton || type == CT_ComboBox || type == CT_SpinBox || type == CT_LineEdit;
    return isInRows ? size.expandedTo({0, controlHeight}) : size;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *result) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, result);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                           const QWidget *widget) const
{
    if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight)
        return 16;
    // Without it there is no room for the edge that parts a dark menu from the dark window.
    if (metric == PM_MenuPanelWidth)
        return 1;
    return QProxyStyle::pixelMetric(metric, option, widget);
}

} // namespace ws::ui
