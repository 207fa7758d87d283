#include "ui/sudoku/number_pad.h"

#include "core/base/literals.h"
#include "ui/tr.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace ws::ui::sudoku {
namespace {

constexpr int minKeySide = 52; // A fingertip.
constexpr int maxKeySide = 88;

QIcon symbolIcon(const SymbolPainter &symbols, int digit, int side, const QWidget &key)
{
    QPixmap pixmap(QSize(side, side) * key.devicePixelRatioF());
    pixmap.setDevicePixelRatio(key.devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    symbols.paint(painter, digit, QRectF(0, 0, side, side),
                  key.palette().color(QPalette::ButtonText));
    painter.end();
    return pixmap;
}

/// Where something of `length` starts: after the cell if it fits, or else before it.
int startBeside(double cellStart, double cellEnd, int length, int room)
{
    const double start = cellEnd + length <= room ? cellEnd : cellStart - length;
    return std::max(0, qRound(start));
}

} // namespace

NumberPad::NumberPad(QWidget *board)
    : QWidget(board), m_digitLayout(new QGridLayout), m_notes(addKey(u"padNotes"_s)),
      m_erase(addKey(u"padErase"_s))
{
    setAccessibleName(Tr::tr("Number pad"));
    // In the accent colour, so that its digits are not taken for the board's.
    setBackgroundRole(QPalette::Highlight);
    setAutoFillBackground(true);
    // A tap between the keys must not reach the cell underneath.
    setAttribute(Qt::WA_NoMousePropagation);

    for (int digit = 1; digit <= maxSize; ++digit) {
        m_digits[digit] = addKey(u"pad%1"_s.arg(digit));
        connect(m_digits[digit], &QToolButton::clicked, this,
                [this, digit] { Q_EMIT digitChosen(digit); });
    }
    m_notes->setText(Tr::tr("Notes"));
    m_notes->setCheckable(true);
    connect(m_notes, &QToolButton::clicked, this, &NumberPad::notingChosen);
    m_erase->setText(Tr::tr("Erase"));
    connect(m_erase, &QToolButton::clicked, this, &NumberPad::eraseChosen);

    auto *keys = new QGridLayout(this);
    keys->setContentsMargins(5, 5, 5, 5);
    keys->setSpacing(3);
    keys->setSizeConstraint(QLayout::SetFixedSize);
    keys->addLayout(m_digitLayout, 0, 0, 1, 2);
    keys->addWidget(m_notes, 1, 0);
    keys->addWidget(m_erase, 1, 1);
    hide();
}

QToolButton *NumberPad::addKey(const QString &name)
{
    auto *key = new QToolButton(this);
    key->setObjectName(name);
    key->setFocusPolicy(Qt::NoFocus);
    key->setMinimumHeight(44);
    key->setBackgroundRole(QPalette::Button);
    key->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return key;
}

void NumberPad::openBeside(const QRectF &cell, const Geometry &grid, Symbols symbols)
{
    const SymbolPainter painter(symbols);
    const int side = std::clamp(qRound(cell.width() * 0.8), minKeySide, maxKeySide);
    for (int digit = 1; digit <= maxSize; ++digit) {
        QToolButton *key = m_digits[digit];
        m_digitLayout->removeWidget(key);
        key->setVisible(digit <= grid.size);
        if (digit > grid.size)
            continue;
        key->setFixedSize(side, side);
        key->setIconSize(QSize(side - 8, side - 8));
        key->setIcon(symbolIcon(painter, digit, side - 8, *key));
        key->setAccessibleName(symbolName(symbols, digit));
        m_digitLayout->addWidget(key, (digit - 1) / grid.boxWidth, (digit - 1) % grid.boxWidth);
    }
    layout()->activate();
    move(startBeside(cell.left(), cell.right(), width(), parentWidget()->width()),
         startBeside(cell.top(), cell.bottom(), height(), parentWidget()->height()));
    show();
}

void NumberPad::setNoting(bool noting)
{
    m_notes->setChecked(noting);
}

} // namespace ws::ui::sudoku
