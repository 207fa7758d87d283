// The Chinese characters of a text under their pinyin. A click or Enter offers the other readings.
#pragma once

#include "core/writing/hanzi/reading.h"

#include <QListView>

namespace ws::ui::readings {

class ReadingsModel;

class ReadingsView : public QListView
{
    Q_OBJECT

public:
    explicit ReadingsView(QWidget *parent);

    void setSymbols(const QList<hanzi::ReadSymbol> &symbols);

    int characterCount() const;
    int guessCount() const;

    /// Moves to the next guessed reading, starting again after the last, and offers its readings.
    void checkNextGuess();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// `symbol` counts all the symbols of the text. No reading leaves it to the program again.
    void readingChosen(qsizetype symbol, const std::optional<ws::hanzi::Syllable> &reading);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void offerReadings(const QModelIndex &index);

    ReadingsModel *m_model;
};

} // namespace ws::ui::readings
