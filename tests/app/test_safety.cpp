// The program loses nothing of the user's, leaves nothing behind, and names the true cause.
#include "core/base/files.h"
#include "core/files/folders.h"
#include "core/lists/saved.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QDir>
#include <QProcess>

namespace ws::test {

class SafetyTest : public QObject
{
    Q_OBJECT

    /// `@` stands for the scratch folder.
    QStringList words(QString line) const
    {
        return line.replace(u'@', m_folder->path()).split(u' ');
    }
    Outcome run(const QString &line) const { return runProgram(words(line)); }
    QString path(const QString &name) const { return m_folder->filePath(name); }
    QStringList contents() const
    {
        return QDir(m_folder->path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    /// Starts a long export, and waits until it has begun to write.
    bool startExport(QProcess &program) const
    {
        program.start(programPath(), words(u"make staff --set pages=50 -o @/a.png"_s));
        return QTest::qWaitFor(
            [&] {
                return !contents().isEmpty()
                       && QFile::exists(path(contents().first() + u"/a-01.png"_s));
            },
            120'000);
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void noOutputOverwritesAnInput()
    {
        QCOMPARE(run(u"make maze --save-preset @/p.json"_s).status, 0);
        QCOMPARE(run(u"make maze -o @/s.wssheet"_s).status, 0);
        QVERIFY(putFile(path(u"class.json"_s), "Ann\nBo\n"));
        const QByteArray before = fileBytes(path(u"p.json"_s)) + fileBytes(path(u"s.wssheet"_s));
        for (const char *line : {"@/p.json -o @/./p.json", "maze -o @/p.json",
                                 "maze --save-preset @/q.json -o @/q.json",
                                 "maze --roster @/class.json -o @/class.json",
                                 "@/s.wssheet --save-preset @/s.wssheet"}) {
            const Outcome refused = run(u"make "_s + QLatin1StringView(line));
            QVERIFY2(refused.status == 2 && refused.errors.contains(u"overwrite"), line);
        }
        QCOMPARE(fileBytes(path(u"p.json"_s)) + fileBytes(path(u"s.wssheet"_s)), before);
        QCOMPARE(run(u"make @/p.json --set size=9 --save-preset @/p.json"_s).status, 0);
        QCOMPARE(run(u"make @/s.wssheet --replace 1 -o @/s.wssheet"_s).status, 0);
    }

    void olderPupilsFilesAreNamed()
    {
        const auto exportFor = [&](const QByteArray &names) {
            putFile(path(u"class.txt"_s), names);
            return run(u"make staff --roster @/class.txt --each-pupil @/out"_s).errors;
        };
        QCOMPARE(exportFor("Ann\nBo\n"), QString());
        QCOMPARE(exportFor("Ann\nBo\n"), QString());
        QVERIFY(exportFor("Ann\nCy\n").contains(u"do not belong to these sheets: 02-Bo.pdf"));
    }

    void anInterruptedExportLeavesNothing()
    {
        WS_NEED_POSIX("signal that asks a console program to end");
        QProcess program;
        QVERIFY(startExport(program));
        program.terminate();
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
        QCOMPARE(contents(), QStringList());
    }

    void whatAKilledExportLeftGoesWithTheNext()
    {
        QProcess program;
        QVERIFY(startExport(program));
        const ScratchFolder inUse(path(u".worksheet-"_s));
        program.kill();
        QVERIFY(program.waitForFinished());
        QCOMPARE(contents().size(), 2);
        QCOMPARE(run(u"make staff -o @/b.svg"_s).status, 0);
        QCOMPARE(contents(), (QStringList{QFileInfo(inUse.path()).fileName(), u"b.svg"_s}));
    }

    void aPdfAsksToBePrintedAtActualSize()
    {
        QCOMPARE(run(u"make copybook -o @/a.pdf"_s).status, 0);
        const QByteArray pdf = fileBytes(path(u"a.pdf"_s));
        QVERIFY(pdf.mid(pdf.indexOf("/PrintScaling /None"), 80).contains("/Type /Catalog"));
        // Ghostscript complains of an object that is not where the file's table says.
        const Outcome checked = runTool(
            u"gs"_s, words(u"-q -dNOPAUSE -dBATCH -dPDFSTOPONERROR -sDEVICE=nullpage @/a.pdf"_s));
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked.errors + QString::fromUtf8(checked.out), QString());
    }

    void aTemporaryFolderThatFailsIsNamed()
    {
        WS_NEED_POSIX("TMPDIR");
        QVERIFY(putFile(path(u"tmp"_s), "in the way"));
        const Outcome failed =
            runTool(u"env"_s, QStringList{u"TMPDIR="_s + path(u"tmp"_s), programPath()}
                                  + words(u"--lang en make maze -o @/a.pdf"_s));
        QCOMPARE(failed.status, 1);
        QVERIFY2(failed.errors.contains(u"temporary folder "_s + path(u"tmp"_s)),
                 qUtf8Printable(failed.errors));
    }

    void theUsersFolderIsHersAloneAndItsFaultsAreNamed()
    {
        WS_NEED_POSIX("permissions for others");
        QVERIFY(QDir(userFolder()).removeRecursively());
        WS_VERIFY_OK(lists::saveClass(u"4B"_s, {{u"Ann"_s}}));
        for (const QString &own : {userFolder(), userFolder() + u"/classes"_s,
                                   lists::classShelf().contents().entries[0].path})
            QVERIFY2(!QFile::permissions(own).testAnyFlags(QFile::ReadGroup | QFile::ReadOther),
                     qPrintable(own));

        // Permissions do not stop root, so a file stands in the folder's way.
        QVERIFY(putFile(userFolder() + u"/lists"_s, "in the way"));
        const QString message = lists::saveWordList(u"a"_s, {{u"hen"_s}}).error().message;
        QVERIFY2(message.startsWith(u"Cannot make the folder")
                     && message.endsWith(u"Not a directory"),
                 qUtf8Printable(message));
        QVERIFY(QDir(userFolder()).removeRecursively());
    }
};

WS_TEST(SafetyTest)

} // namespace ws::test

#include "test_safety.moc"
