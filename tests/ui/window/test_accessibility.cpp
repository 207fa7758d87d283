// The real window, for a keyboard and a screen reader.
#include "core/generators/catalogue.h"
#include "tests/ui/window/fixture.h"

#include <QAccessible>
#include <QScrollArea>
#include <QTabWidget>

namespace ws::test {

namespace {

/// A control in a list that scrolls by itself has the place of the whole list.
QRect placeIn(const QWidget *form, const QWidget *control)
{
    for (const QWidget *above = control; above != form; above = above->parentWidget()) {
        if (qobject_cast<const QScrollArea *>(above))
            control = above;
    }
    return {control->mapTo(form, QPoint()), control->size()};
}

} // namespace

class AccessibilityTest : public WindowFixture
{
    Q_OBJECT

private Q_SLOTS:
    void everyControlHasAnAccessibleName()
    {
        start();
        auto *tabs = m_window->findChild<QTabWidget *>();
        for (int index = 0; index < tabs->count(); ++index)
            tabs->setCurrentIndex(index);
        QStringList nameless;
        for (QWidget *widget : m_window->centralWidget()->findChildren<QWidget *>()) {
            const bool isPart =
                widget->parentWidget()->focusProxy() == nullptr && widget->focusProxy();
            if (!(widget->focusPolicy() & Qt::TabFocus) || isPart || widget->focusProxy()
                || widget->window() != &*m_window)
                continue;
            if (widget->accessibleName().isEmpty()
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless.append(QString::fromLatin1(widget->metaObject()->className()) + u' '
                                + widget->objectName());
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(u'\n')));
    }

    void tabGoesIntoTheGroupThatWasClickedOpen()
    {
        start(u"maze"_s);
        for (QToolButton *fold : m_tab->findChildren<QToolButton *>()) {
            if (fold->text() == u"Class and answers")
                QTest::mouseClick(fold, Qt::LeftButton);
        }
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), control<QComboBox>(*m_window, u"answers"_s));
    }

    void tabGoesDownTheSettings()
    {
        start();
        for (const Generator *generator : catalogue()) {
            const auto *form = m_window->showTab(*generator)->findChild<ui::SettingsForm *>();
            for (QToolButton *fold : form->findChildren<QToolButton *>()) {
                if (fold->isCheckable() && !fold->isChecked())
                    fold->click();
            }
            QVERIFY(settled(*m_window));
            QCoreApplication::processEvents();
            int top = 0;
            int stops = 0;
            for (const QWidget *stop = m_window->nextInFocusChain(); stop != &*m_window;
                 stop = stop->nextInFocusChain()) {
                if (!form->isAncestorOf(stop) || !stop->isVisible() || stop->focusProxy()
                    || !(stop->focusPolicy() & Qt::TabFocus))
                    continue;
                const QRect place = placeIn(form, stop);
                QVERIFY2(place.bottom() > top,
                         qPrintable(generator->id() + u' ' + stop->accessibleName()));
                top = place.top();
                ++stops;
            }
            QVERIFY(stops > 20);
        }
    }
};

WS_TEST(AccessibilityTest)

} // namespace ws::test

#include "test_accessibility.moc"
