#include "core/base/files.h"
#include "core/lists/saved.h"
#include "core/store/history.h"
#include "core/store/session.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QDirIterator>
#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace ws::test {

namespace {

Preset mazePreset(const QString &name, int size)
{
    return {&generatorNamed(u"maze"_s), name, name, {}, {{u"size"_s, size}}};
}

QStringList savedMazeNames()
{
    QStringList names;
    for (const Preset &preset : savedPresets(generatorNamed(u"maze"_s)).presets)
        names.append(preset.name);
    return names;
}

#ifdef Q_OS_UNIX
/// Runs `save` in a child that the kernel kills as soon as a file passes 200 bytes.
bool dieDuring(const std::function<Status()> &save)
{
    const pid_t child = fork();
    if (child == 0) {
        const rlimit limit{200, 200};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
        _exit(save() ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}
#endif

} // namespace

class StoreTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QVERIFY(QDir(userFolder()).removeRecursively()); }

    void presetsAreSavedRenamedAndDeleted()
    {
        const Shelf shelf = presetShelf(generatorNamed(u"maze"_s));
        for (const QString &name : {u"a/b"_s, u"a:b"_s, u"../A/B"_s, u"a/b"_s})
            WS_VERIFY_OK(savePreset(mazePreset(name, 7)));
        QCOMPARE(savedMazeNames().size(), 3);
        QVERIFY(!shelf.rename(u"a/b"_s, u"a:b"_s));
        WS_VERIFY_OK(shelf.rename(u"a/b"_s, u"周五"_s));
        WS_VERIFY_OK(savePreset(mazePreset(u"a/b"_s, 9)));
        WS_VERIFY_OK(shelf.remove(u"a:b"_s));
        QCOMPARE(savedMazeNames().size(), 3);
        QCOMPARE(findPreset(generatorNamed(u"maze"_s), u"周五"_s)->values[u"size"], 7);
        QVERIFY(!savePreset(mazePreset(u" "_s, 7)));
    }

    void aDamagedOrNewerPresetIsReportedAndLeftAlone()
    {
        WS_VERIFY_OK(savePreset(mazePreset(u"good"_s, 7)));
        const QString folder = userFolder() + u"/presets/maze/"_s;
        const QByteArray envelope =
            R"({"format": "worksheet-studio/preset", "generator": "maze", )";
        QVERIFY(putFile(folder + u"cut.wspreset"_s, envelope));
        QVERIFY(putFile(folder + u"future.wspreset"_s, envelope + R"("version": 2})"));
        QVERIFY(putFile(folder + u"odd.wspreset"_s,
                        envelope + R"("version": 1, "settings": {"size": -1}})"));

        QCOMPARE(savedMazeNames(), QStringList(u"good"_s));
        const QStringList problems = savedPresets(generatorNamed(u"maze"_s)).problems;
        QCOMPARE(problems.size(), 3);
        QVERIFY(problems[0].contains(u"cut.wspreset is damaged"));
        QVERIFY(problems[1].contains(u"future.wspreset comes from a newer"));
        QVERIFY(problems[2].contains(u"odd.wspreset") && problems[2].contains(u"size"));
        QCOMPARE(QDir(folder).entryList(QDir::Files).size(), 4);
    }

    void ourOwnFilesAreNeverTakenForAnotherEncoding()
    {
        // The detector takes long runs of some characters for Thai, Big5 or Cyrillic.
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.wssheet"_s);
        for (const QString &character : {u"赢"_s, u"檶"_s, u"ǎ"_s}) {
            const QJsonObject body{{u"a"_s, QString(400, u'a')},
                                   {u"text"_s, character.repeated(200)}};
            WS_VERIFY_OK(writeDocument(path, DocumentKind::Sheet, body));
            QCOMPARE(readDocument(path, DocumentKind::Sheet)->value(u"text"), body[u"text"]);
        }
    }

    void aPresetReadsHoweverAnEditorSavedIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.wspreset"_s);
        WS_VERIFY_OK(writePresetFile(path, mazePreset(u"星期五的迷宫"_s, 7)));
        const QString text = QString::fromUtf8(fileBytes(path)).replace(u'\n', u"\r\n"_s);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            QVERIFY(putFile(path, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)));
            const auto preset = readPresetFile(path);
            WS_VERIFY_OK(preset);
            QCOMPARE(preset->name, u"星期五的迷宫");
        }
    }

    void aDamagedSessionIsPutAside()
    {
        WS_VERIFY_OK(updateSession({}, {}));
        QVERIFY(putFile(userFolder() + u"/session.json"_s, "{"));
        QVERIFY(!readSession());
        WS_VERIFY_OK(readSession());
        QCOMPARE(QDir(userFolder()).entryList({u"session.json.*"_s}).size(), 1);
    }

    void aCodeFindsItsKeyThoughNoneWasPrinted()
    {
        const Preset preset{
            .generator = &generatorNamed(u"arithmetic"_s),
            .values = merged(classOf({u"Ann"_s, u"Bo"_s, u"Cy"_s}), {{u"class_set"_s, u"each"_s}})};
        const auto job = makeJob(preset);
        WS_VERIFY_OK(keepInHistory(*job, preset));
        const QString code = job->sheets()[1].code;
        QVERIFY(wordsOn(job->page(1)).contains(code));

        const QList<CodeMatch> found = findCode(readHistory(), code.toLower().remove(u'-'));
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].key.label, u"Bo");
        const QString key = pdfText(found[0].entry.keysFile()).value(found[0].key.page - 1);
        QVERIFY(key.contains(code) && key.contains(u"Answers") && key.contains(u"Bo"));
        QCOMPARE(pdfText(found[0].entry.sheetsFile()).size(), 3);
        QCOMPARE(std::get<Preset>(*found[0].entry.recipe()).values[u"class_set"], u"each"_s);
    }

    void aFullHistoryDropsTheOldestAndCanBeCleared()
    {
        const auto keep = [](const QString &title, qint64 cap) {
            const Preset preset{.generator = &generatorNamed(u"maze"_s),
                                .values = {{u"title"_s, title}}};
            return keepInHistory(*makeJob(preset), preset, {}, cap);
        };
        WS_VERIFY_OK(keep(u"one"_s, 1));
        const qint64 roomForTwo = readHistory().bytes * 5 / 2;
        WS_VERIFY_OK(keep(u"two"_s, roomForTwo));
        WS_VERIFY_OK(keep(u"ten"_s, roomForTwo));
        QCOMPARE(readHistory().entries.size(), 2);
        QCOMPARE(readHistory().entries.last().title, u"two");
        WS_VERIFY_OK(clearHistory());
        QVERIFY(
            !QDirIterator(userFolder(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories)
                 .hasNext());
    }

    void beingKilledDuringASaveLeavesTheOldFileWhole()
    {
#ifndef Q_OS_UNIX
        QSKIP("It needs fork() and a limit on the size of files.");
#else
        const QString longName(90, u'n');
        const Preset old = mazePreset(u"kept"_s, 7);
        const QString book = userFolder() + u"/a.wsbook"_s;
        const auto job = makeJob(old);
        WS_VERIFY_OK(savePreset(old));
        WS_VERIFY_OK(lists::saveWordList(u"kept"_s, {{u"cat"_s}}));
        WS_VERIFY_OK(writeWorkbook(book, {{}, {{old}}}));
        WS_VERIFY_OK(keepInHistory(*job, old));

        Preset changed = old;
        changed.values = {{u"size"_s, 9}, {u"title"_s, longName}};
        QVERIFY(dieDuring([&] { return savePreset(changed); }));
        QVERIFY(dieDuring(
            [&] { return lists::saveWordList(u"kept"_s, lists::Entries(9, {longName})); }));
        QVERIFY(dieDuring([&] { return writeWorkbook(book, {{}, {{changed}, {changed}}}); }));
        QVERIFY(dieDuring([&] { return keepInHistory(*job, changed); }));

        QCOMPARE(findPreset(*old.generator, u"kept"_s)->values[u"size"], 7);
        QCOMPARE(savedPresets(*old.generator).problems, QStringList());
        QCOMPARE(lists::loadWordList(u"kept"_s)->size(), 1);
        QCOMPARE(readWorkbook(book)->sheets.size(), 1);
        QCOMPARE(readHistory().entries.size(), 1);
        QCOMPARE(readHistory().problems, QStringList());
#endif
    }

    void anEntryThatIsStillBeingMadeIsNotListed()
    {
        QVERIFY(QDir().mkpath(userFolder() + u"/history/.new-abcdef"_s));
        QCOMPARE(readHistory().problems, QStringList());
    }
};

WS_TEST(StoreTest)

} // namespace ws::test

#include "test_store.moc"
