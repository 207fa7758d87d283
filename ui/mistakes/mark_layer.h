#pragma once

#include "core/store/mistakes/marking.h"
#include "ui/questions/question_layer.h"

namespace ws::ui {

/// Lies over a paper that is being marked. It numbers the questions, crosses the wrong ones, and
/// takes taps and typed numbers.
class MarkLayer : public QuestionLayer
{
    Q_OBJECT

public:
    explicit MarkLayer(QWidget *page);

    /// `places` are all the sheet's questions in order, also those on other pages.
    void setMarks(const QList<QuestionPlace> &places, const QuestionNumbers &wrong);
    /// Toggles the question whose number has just been typed, if there is one.
    void finishNumber();

Q_SIGNALS:
    void toggled(int number);
    /// Its page is to be shown.
    void typed(const ws::QuestionPlace &place);
    void noSuchNumber(const QString &number);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void toggleChosen();
    void setTyped(const QString &digits);

    QList<QuestionPlace> m_places;
    QuestionNumbers m_wrong;
    QString m_typed;
};

} // namespace ws::ui
