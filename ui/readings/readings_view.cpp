#include "ui/readings/readings_view.h"

#include "core/base/literals.h"
#include "ui/tr.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ws::ui::readings {

using hanzi::Certainty;

class ReadingsModel : public QAbstractListModel
{
public:
    struct Character
    {
        hanzi::ReadSymbol symbol;
        qsizetype place = 0; ///< Among all the symbols of the text.
    };

    using QAbstractListModel::QAbstractListModel;

    const QList<Character> &characters() const { return m_characters; }

    void setSymbols(const QList<hanzi::ReadSymbol> &symbols)
    {
        beginResetModel();
        m_characters.clear();
        for (qsizetype place = 0; place < symbols.size(); ++place) {
            if (symbols[place].han != 0)
                m_characters.append({symbols[place], place});
        }
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_characters.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const hanzi::ReadSymbol &symbol = m_characters[index.row()].symbol;
        const QString text = symbol.text + u' ' + symbol.pinyin;
        if (symbol.reading.certainty == Certainty::Guessed)
            return Tr::tr("%1 (please check)").arg(text);
        if (symbol.reading.certainty == Certainty::Chosen)
            return Tr::tr("%1 (your choice)").arg(text);
        return text;
    }

private:
    QList<Character> m_characters;
};

namespace {

constexpr int mostRowsShown = 3;
constexpr double characterScale = 1.35;

bool isGuess(const ReadingsModel::Character &character)
{
    return character.symbol.reading.certainty == Certainty::Guessed;
}

QSize tileSize(const QFontMetrics &metrics)
{
    return {metrics.horizontalAdvance(u"shāng"_s) + 2,
            qRound((1 + characterScale) * metrics.height()) + 2};
}

/// A guess has a frame as well as a colour, and a choice is underlined, so neither needs the other.
class TileDelegate : public QStyledItemDelegate
{
public:
    TileDelegate(const ReadingsModel *model, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return tileSize(option.fontMetrics);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const hanzi::ReadSymbol &symbol = m_model->characters()[index.row()].symbol;
        const QRectF tile = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (symbol.reading.certainty == Certainty::Guessed) {
            painter->setPen(QColor(0xd9, 0x8a, 0x00));
            painter->setBrush(QColor(0xff, 0xb3, 0x00, 0x50));
            painter->drawRoundedRect(tile, 4, 4);
        }
        if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
            painter->setPen(QPen(option.palette.highlight(), 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(tile, 4, 4);
        }

        painter->setPen(option.palette.text().color());
        QFont font = option.font;
        font.setUnderline(symbol.reading.certainty == Certainty::Chosen);
        if (const int width = option.fontMetrics.horizontalAdvance(symbol.pinyin);
            width > tile.width())
            font.setStretch(qRound(100 * tile.width() / width));
        painter->setFont(font);
        painter->drawText(tile, Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, symbol.pinyin);
        font = option.font;
        font.setPixelSize(qRound(characterScale * QFontInfo(font).pixelSize()));
        painter->setFont(font);
        painter->drawText(tile, Qt::AlignHCenter | Qt::AlignBottom, symbol.text);
        painter->restore();
    }

private:
    const ReadingsModel *m_model;
};

} // namespace

ReadingsView::ReadingsView(QWidget *parent) : QListView(parent), m_model(new ReadingsModel(this))
{
    setAccessibleName(Tr::tr("Pinyin of the text"));
    setModel(m_model);
    setItemDelegate(new TileDelegate(m_model, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListView::clicked, this, &ReadingsView::offerReadings);
}

void ReadingsView::setSymbols(const QList<hanzi::ReadSymbol> &symbols)
{
    const int row = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    m_model->setSymbols(symbols);
    doItemsLayout();
    setCurrentIndex(m_model->index(row));
    verticalScrollBar()->setValue(scrolled);
    updateGeometry();
}

int ReadingsView::characterCount() const
{
    return m_model->rowCount({});
}

int ReadingsView::guessCount() const
{
    return static_cast<int>(std::ranges::count_if(m_model->characters(), isGuess));
}

void ReadingsView::checkNextGuess()
{
    for (int step = 1; step <= characterCount(); ++step) {
        const int row = (currentIndex().row() + step) % characterCount();
        if (isGuess(m_model->characters()[row])) {
            setFocus();
            setCurrentIndex(m_model->index(row));
            scrollTo(currentIndex());
            offerReadings(currentIndex());
            return;
        }
    }
}

QSize ReadingsView::sizeHint() const
{
    const QSize tile = tileSize(fontMetrics());
    const int room = width() - 2 * frameWidth() - verticalScrollBar()->sizeHint().width() - 1;
    const int perRow = std::max(1, room / tile.width());
    const int rows = std::clamp((characterCount() + perRow - 1) / perRow, 1, mostRowsShown);
    return {4 * tile.width(), rows * tile.height() + 2 * frameWidth() + 2};
}

QSize ReadingsView::minimumSizeHint() const
{
    return sizeHint();
}

void ReadingsView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        offerReadings(currentIndex());
    else
        QListView::keyPressEvent(event);
}

void ReadingsView::resizeEvent(QResizeEvent *event)
{
    QListView::resizeEvent(event);
    updateGeometry();
}

void ReadingsView::offerReadings(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const ReadingsModel::Character character = m_model->characters()[index.row()];
    const hanzi::Reading &reading = character.symbol.reading;
    QList<hanzi::Syllable> choices = hanzi::readingChoices(character.symbol.han);
    if (!reading.syllable.letters.isEmpty()) {
        for (const hanzi::Syllable &more : {reading.syllable, {reading.syllable.letters}}) {
            if (!choices.contains(more))
                choices.append(more);
        }
    }

    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString &label, const std::optional<hanzi::Syllable> &choice) {
        return menu->addAction(label, this, [this, place = character.place, choice] {
            Q_EMIT readingChosen(place, choice);
        });
    };
    for (const hanzi::Syllable &choice : std::as_const(choices)) {
        QString label = choice.marked();
        if (choice.isErhua())
            label = Tr::tr("-r (joins the syllable before)");
        else if (choice.tone == hanzi::neutralTone)
            label = Tr::tr("%1 (neutral tone)").arg(label);
        QAction *action = offer(label, choice);
        action->setCheckable(true);
        action->setChecked(choice == reading.syllable);
    }
    if (choices.isEmpty())
        menu->addAction(Tr::tr("Type its reading like 长(zhang3)"))->setEnabled(false);
    if (reading.certainty == Certainty::Chosen) {
        menu->addSeparator();
        offer(Tr::tr("Automatic", "readings"), std::nullopt);
    }
    menu->popup(viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

} // namespace ws::ui::readings
