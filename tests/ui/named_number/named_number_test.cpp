// A number with named values, as the staff height has.
#include "core/generators/staff/staff.h"
#include "core/settings/values.h"
#include "tests/support/test.h"
#include "ui/editors/field_editor.h"

#include <QComboBox>
#include <QSignalSpy>

namespace ws::test {

class NamedNumberTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nameAndNumberFollowEachOther()
    {
        QWidget panel;
        const Fields fields = staff::generator().fields();
        ui::FieldEditor *editor = ui::createEditor(*findField(fields, u"staff_mm"_s), &panel);
        auto *names = editor->findChild<QComboBox *>();
        const QSignalSpy edits(editor, &ui::FieldEditor::edited);

        editor->setValue(10);
        QCOMPARE(names->currentIndex(), -1);
        editor->setValue(9.2);
        QCOMPARE(names->currentText(), u"Teaching"_s);
        QCOMPARE(edits.size(), 0);

        QTest::keyClick(names, Qt::Key_Down);
        QCOMPARE(names->currentText(), u"Child"_s);
        QCOMPARE(edits.size(), 1);
        QCOMPARE(edits.first().first().toJsonValue(), QJsonValue(12));
    }
};

WS_TEST(NamedNumberTest)

} // namespace ws::test

#include "named_number_test.moc"
