// Replays the fuzzers' cases. One whose name starts with "good" is accepted; one that starts with
// "bad" is refused.
#include "tests/fuzz/targets.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QDir>

namespace ws::test {

class FuzzCasesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachCaseIsAcceptedOrRefused()
    {
        for (const fuzz::Target &target : fuzz::targets()) {
            const QDir folder(sourceFile(u"tests/fuzz/cases/"_s + QLatin1StringView(target.name)));
            QVERIFY2(!folder.isEmpty(), target.name);
            for (const QFileInfo &file : folder.entryInfoList(QDir::Files)) {
                QVERIFY2(target.parse(fileBytes(file.filePath()))
                             == file.fileName().startsWith(u"good"),
                         qPrintable(file.filePath()));
            }
        }
    }
};

WS_TEST(FuzzCasesTest)

} // namespace ws::test

#include "test_cases.moc"
