// `mark`, `review` and `mistakes`, as a script uses them, and a kill while marking.
#include "core/base/files.h"
#include "core/store/mistakes/marking_round.h"
#include "core/store/mistakes/sources.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QThread>

#include <array>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace ws::test {

class CommandsTest : public QObject
{
    Q_OBJECT

private:
    /// `@` stands for the scratch folder.
    Outcome run(QString line) const
    {
        return runProgram(line.replace(u'@', m_folder.path()).split(u' '));
    }

    QStringList asked(const QString &line) const
    {
        QStringList texts;
        const QJsonArray sheets = QJsonDocument::fromJson(run(line).out)[u"sheets"].toArray();
        for (const QJsonValue sheet : sheets) {
            for (const QJsonArray all = sheet[u"questions"].toArray(); const QJsonValue one : all)
                texts.append(one[u"text"].toString());
        }
        return texts;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void cleanup() { QDir(userFolder()).removeRecursively(); }

    void aScriptMarksAndReviews()
    {
        QVERIFY(run(u"review -o -"_s).errors.contains(u"No sheet has been marked"));
        QCOMPARE(run(u"make arithmetic --set count=10 -o @/a.wssheet"_s).status, 0);
        const QStringList sums = asked(u"make @/a.wssheet -o -"_s);
        QCOMPARE(run(u"mark @/a.wssheet --pupil 张三 --wrong 2,5"_s).errors, QString());
        QCOMPARE(run(u"mark @/a.wssheet --pupil Bo --wrong 5"_s).status, 0);
        QCOMPARE(run(u"mark @/a.wssheet --pupil Bo --wrong 11"_s).status, 2);
        QCOMPARE(run(u"mark @/a.wssheet --wrong 1"_s).status, 2);

        QCOMPARE(asked(u"review --pupil 张三 -o -"_s), (QStringList{sums[1], sums[4]}));
        QCOMPARE(asked(u"review -o -"_s), (QStringList{sums[4], sums[1]}));
        QCOMPARE(asked(u"review --pupil Bo --similar 3 -o -"_s).size(), 4);
        QCOMPARE(run(u"review --each --answers after -o @/r.pdf"_s).errors, QString());
        QCOMPARE(pdfText(m_folder.filePath(u"r.pdf"_s)).size(), 4);
        QVERIFY(run(u"mistakes"_s).out.contains("张三; Bo"));
    }

    void aLockThatNamesNoOwnerIsTakenOver()
    {
        const auto job = makeJob(u"arithmetic"_s, u"count=5"_s, classOf({u"Ann"_s, u"Bo"_s}));
        MarkingRound round(*job, 0);
        WS_VERIFY_OK(round.toggle(1));
        QVERIFY(putFile(mistakesFolder() + u"/lock"_s, {}));
        WS_VERIFY_OK(round.toggle(2));
    }

    void aKillLosesNoMoreThanTheLastTap()
    {
        WS_NEED_POSIX("fork");
#ifdef Q_OS_UNIX
        const auto job = makeJob(u"arithmetic"_s, u"count=200"_s, classOf({u"Ann"_s, u"Bo"_s}));
        for (int wait = 0; wait < 12; ++wait) {
            cleanup();
            MarkingRound round(*job, 0);
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                int number = 1;
                while (round.toggle(number) && write(ends[1], "x", 1) == 1)
                    ++number;
                _exit(1);
            }
            close(ends[1]);
            char tap = 0;
            size_t taps = read(ends[0], &tap, 1);
            QThread::usleep(700 * wait);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            while (read(ends[0], &tap, 1) == 1)
                ++taps;
            close(ends[0]);

            MarkingRound after(*job, 0);
            QCOMPARE(after.problems(), QStringList());
            after.chooseRow(1);
            QVERIFY(taps > 0 && after.wrong().size() >= taps && after.wrong().size() <= taps + 1);
            WS_VERIFY_OK(after.toggle(200));
        }
#endif
    }
};

WS_TEST(CommandsTest)

} // namespace ws::test

#include "test_commands.moc"
