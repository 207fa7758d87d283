// Pointing at questions in the real window.
#pragma once

#include "core/settings/values.h"
#include "tests/ui/window/fixture.h"
#include "ui/questions/question_layer.h"

namespace ws::test {

inline ui::QuestionLayer *layerOf(const ui::MainWindow &window)
{
    return window.currentTab()->findChild<ui::QuestionLayer *>();
}

inline void clickQuestion(const ui::MainWindow &window, const QuestionPlace &place)
{
    QVERIFY(settled(window));
    QTest::mouseClick(layerOf(window), Qt::LeftButton, {}, layerOf(window)->boxOf(place).center());
}

/// One of the actions that float beside the chosen question.
inline void act(const ui::MainWindow &window, const QString &name)
{
    window.currentTab()->findChild<QAction *>(name)->trigger();
    QVERIFY(settled(window));
}

inline QStringList textsOnScreen(const ui::MainWindow &window, int sheet = 0, int section = 0)
{
    QStringList texts;
    if (settled(window) && window.currentTab()->preview()->job()) {
        for (const Question &question :
             questionsOf(*window.currentTab()->preview()->job(), sheet, section))
            texts.append(question.text);
    }
    return texts;
}

inline QJsonObject sums(int count)
{
    const Fields fields = generatorNamed(u"arithmetic"_s).fields();
    return *checkedValues(fields, {{u"sections"_s, QJsonArray{QJsonObject{{u"count"_s, count}}}}});
}

} // namespace ws::test
