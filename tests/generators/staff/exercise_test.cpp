// The exercises, judged by what a reader makes of their ink.
#include "core/base/language.h"
#include "core/generators/composition.h"
#include "core/generators/staff/staff.h"
#include "core/job/slides.h"
#include "core/store/presets.h"
#include "tests/generators/staff/exercises.h"
#include "tests/support/jobs.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <QJsonArray>

#include <algorithm>

namespace ws::test {
namespace {

constexpr QStringView everyKey = u"keys=c,g,f,d,b_flat,a,e_flat,e,a_flat ";
constexpr QStringView everyClef = u"clefs=treble,bass,alto,tenor ";

QString withMark(const QString &name, int sharps, bool natural = false)
{
    return name + (sharps > 0 ? u"♯"_s : sharps < 0 ? u"♭"_s : natural ? u"♮"_s : QString());
}

/// The letter name, and the sol-fa name, of the only note.
QStringList namesRead(const SightReading &read, bool fixedDo)
{
    const ReadNote note = read.notes.first();
    const int letter = note.letter % 7;
    const int fromKey = note.sharps - read.signature[letter];
    const QStringList syllables = u"do re mi fa sol la ti"_s.split(u' ');
    return {withMark(u"CDEFGAB"_s[letter], note.sharps, fromKey != 0),
            fixedDo ? withMark(syllables[letter], note.sharps, fromKey != 0)
                    : withMark(syllables[(letter + 7 - read.keynote) % 7], fromKey)};
}

/// Bar lines stand where the bars are full, and short notes are joined within a beat and only so.
QString rhythmFault(const SightReading &read)
{
    const int bar = 16 * read.beats / read.unit;
    const int beat = read.unit == 8 ? 6 : 4;
    for (int time = 0, index = 0; index < read.notes.size(); ++index) {
        const ReadNote note = read.notes[index];
        const ReadNote next = read.notes.value(index + 1);
        const int end = time + note.sixteenths;
        if (note.endsBar != (end % bar == 0) || time / bar != (end - 1) / bar)
            return u"a bar is not full"_s;
        const bool joins = note.sixteenths < 4 && next.sixteenths < 4 && end % beat != 0;
        if (next.letter >= 0 && note.joinsNext != joins)
            return u"the beams do not show the beats"_s;
        if (bar == 16 && time < 8 && end > 8 && time != 0)
            return u"the middle of the bar is hidden"_s;
        time = end;
    }
    return {};
}

QString singingFault(const SightReading &read)
{
    QList<ReadNote> sung = read.notes;
    sung.removeIf([](const ReadNote &note) { return note.letter < 0; });
    const auto degreeOf = [&](const ReadNote &note) { return (note.letter - read.keynote) % 7; };
    if (!QList{0, 2, 4}.contains(degreeOf(sung.first())) || degreeOf(sung.last()) != 0
        || sung.last().sixteenths < 6)
        return u"it does not start and end at home"_s;
    const auto [low, high] = std::ranges::minmax(sung, {}, &ReadNote::letter);
    if (high.letter - low.letter > 8 || high.letter == low.letter)
        return u"its compass is no tune's"_s;
    for (qsizetype index = 1; index < sung.size(); ++index) {
        const ReadNote from = sung[index - 1];
        const int leap = std::abs(semitonesOf(sung[index].letter, sung[index].sharps)
                                  - semitonesOf(from.letter, from.sharps));
        if (leap > 7 || leap == 6 || (from.sixteenths == 1 && leap > 2))
            return u"a hard leap"_s;
    }
    return {};
}

QString melodyFault(const SightReading &read)
{
    return read.faults.join(u", "_s) + rhythmFault(read) + singingFault(read);
}

} // namespace

class MusicExerciseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setLanguage(Language::English); }

    void theKeyNamesTheNoteThatIsDrawn()
    {
        for (Seed seed = 0; seed < 8; ++seed) {
            const bool fixedDo = seed % 2 == 1;
            const QJsonObject values = musicValues(
                u"%1 %2 exercises=name names=both range=ledger_3 accidentals=true count=100 "
                "fixed_do=%3"_s.arg(everyKey, everyClef, fixedDo ? u"true"_s : u"false"_s));
            const Questions questions = dealMusic(values, seed);
            const QList<Seen> sheet = look(values, questions, Side::Sheet);
            const QList<Seen> key = look(values, questions, Side::Key);
            QCOMPARE(sheet.size(), 100);
            for (qsizetype index = 0; index < sheet.size(); ++index) {
                QCOMPARE(sheet[index].staff.faults, QStringList());
                QCOMPARE(sheet[index].staff.notes.size(), 1);
                QCOMPARE(sheet[index].words, QStringList());
                QCOMPARE(key[index].words, namesRead(sheet[index].staff, fixedDo));
                QCOMPARE(questions[index].answers, key[index].words);
            }
        }
    }

    void aNoteToWriteHasOnePlace()
    {
        const auto zoneOf = [](int rung) {
            if (rung < 0 || rung > 8)
                return rung < 0 ? u"below the staff"_s : u"above the staff"_s;
            return rung % 2 == 0 ? u"on a line"_s : u"in a space"_s;
        };
        for (Seed seed = 0; seed < 4; ++seed) {
            const QJsonObject values =
                musicValues(u"%1 %2 exercises=write names=both range=ledger_3 accidentals=true "
                            "count=100"_s.arg(everyKey, everyClef));
            const Questions questions = dealMusic(values, seed);
            for (const Seen &seen : look(values, questions, Side::Sheet))
                QVERIFY(seen.staff.notes.isEmpty());
            for (const Seen &seen : look(values, questions, Side::Key)) {
                QCOMPARE(seen.staff.faults, QStringList());
                QCOMPARE(seen.staff.notes.size(), 1);
                const int rung = seen.staff.notes.first().letter - seen.staff.bottomLine;
                QCOMPARE(seen.words,
                         QStringList({namesRead(seen.staff, false).join(u"  "_s), zoneOf(rung)}));
                for (const int other : {rung - 14, rung - 7, rung + 7, rung + 14})
                    QVERIFY(zoneOf(other) != zoneOf(rung) || std::abs(other - 4) > 10);
            }
        }
    }

    void aRangeIsGoneThroughBeforeItRepeats_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("notes");
        QTest::newRow("five") << "range=five" << "C4 D4 E4 F4 G4";
        QTest::newRow("five in D") << "range=five keys=d" << "D4 E4 F#4 G4 A4";
        QTest::newRow("B flat") << "keys=b_flat" << "Bb3 C4 D4 Eb4 F4 G4 A4 Bb4";
        QTest::newRow("bass") << "clefs=bass" << "C3 D3 E3 F3 G3 A3 B3 C4";
        QTest::newRow("staff") << "range=staff clefs=alto" << "F3 G3 A3 B3 C4 D4 E4 F4 G4";
        QTest::newRow("ledger") << "range=ledger_1" << "C4 D4 E4 F4 G4 A4 B4 C5 D5 E5 F5 G5 A5";
    }

    void aRangeIsGoneThroughBeforeItRepeats()
    {
        QFETCH(const QString, settings);
        QFETCH(const QString, notes);
        const QStringList wanted = notes.split(u' ');
        const QJsonObject values = musicValues(u"exercises=name count=40 "_s + settings);
        QStringList found;
        for (const Seen &seen : look(values, dealMusic(values), Side::Sheet))
            found.append(spelled(seen.staff.notes).section(u'/', 0, 0));
        QVERIFY(std::ranges::is_permutation(found.first(wanted.size()), wanted));
        QVERIFY(std::ranges::adjacent_find(found) == found.end());
    }

    void melodiesReadAlikeInBothNotations_data()
    {
        QTest::addColumn<QString>("settings");
        for (const char *rhythm : {"quarters", "eighths", "dotted", "sixteenths"}) {
            for (const char *more : {"range=five melody_bars=2", "range=octave melody_bars=8",
                                     "range=staff", "range=ledger_3"}) {
                QTest::addRow("%s %s", rhythm, more)
                    << u"rhythm=%1 %2 %3 %4 times=2_4,3_4,4_4,3_8,6_8 count=15"_s.arg(
                           QLatin1String(rhythm), QLatin1String(more), everyKey, everyClef);
            }
        }
    }

    void melodiesReadAlikeInBothNotations()
    {
        QFETCH(const QString, settings);
        const QJsonObject values = musicValues(settings + u" exercises=to_numbered,to_staff"_s);
        const Questions questions = dealMusic(values, settings.size());
        const QList<Seen> sheet = look(values, questions, Side::Sheet);
        const QList<Seen> key = look(values, questions, Side::Key);
        QCOMPARE(key.size(), 30);
        for (qsizetype index = 0; index < key.size(); ++index) {
            const QString tune = spelled(key[index].staff.notes);
            const QString fault = melodyFault(key[index].staff) + melodyFault(key[index].figures);
            QVERIFY2(fault.isEmpty(), qPrintable(fault + u": "_s + tune));
            QCOMPARE(spelled(key[index].figures.notes), tune);
            QCOMPARE(key[index].figures.signature, key[index].staff.signature);

            // The sheet has all of one notation, and of the other only enough to fix the octave.
            const bool toStaff = index >= 15;
            const Seen &asked = sheet[index];
            QCOMPARE(spelled((toStaff ? asked.figures : asked.staff).notes), tune);
            const QList<ReadNote> start = (toStaff ? asked.staff : asked.figures).notes;
            QVERIFY(!start.isEmpty() && start.size() <= 4);
            QCOMPARE(start.first().letter, key[index].staff.notes.first().letter);
            QVERIFY(toStaff ? questions[index].answers == QStringList(tune)
                            : questions[index].text.endsWith(tune));
        }
    }

    void barLinesAreOnlyOnTheKey()
    {
        const QJsonObject values = musicValues(
            u"%1 %2 exercises=bar_lines,numbered_bar_lines rhythm=sixteenths "
            "times=2_4,3_4,4_4,3_8,6_8 range=ledger_2 count=50"_s.arg(everyKey, everyClef));
        const Questions questions = dealMusic(values);
        const QList<Seen> sheet = look(values, questions, Side::Sheet);
        const QList<Seen> key = look(values, questions, Side::Key);
        for (qsizetype index = 0; index < key.size(); ++index) {
            const auto notation = index < 50 ? &Seen::staff : &Seen::figures;
            const QString tune = spelled((key[index].*notation).notes);
            QVERIFY2(melodyFault(key[index].*notation).isEmpty(), qPrintable(tune));
            QCOMPARE(tune.count(u'|'), 3);
            QCOMPARE(spelled((sheet[index].*notation).notes), QString(tune).remove(u"| "_s));
        }
    }

    void signsToTraceAreWhatTheyAreCalled()
    {
        const QJsonObject values = musicValues(u"exercises=trace signs=notes,rests staff_mm=20"_s);
        QStringList found;
        for (const Seen &seen : look(values, dealMusic(values), Side::Sheet)) {
            QCOMPARE(seen.staff.faults, QStringList());
            QVERIFY(seen.staff.notes.size() >= 4);
            const ReadNote last = seen.staff.notes.last();
            found.append(u"%1=%2"_s.arg(seen.words.first()).arg(last.sixteenths));
            QCOMPARE(last.letter < 0, seen.words.first().endsWith(u"rest"));
        }
        QCOMPARE(found.join(u','),
                 u"Whole note=16,Half note=8,Quarter note=4,Eighth note=2,Two eighth notes=2,"
                 "Whole rest=16,Half rest=8,Quarter rest=4,Eighth rest=2"_s);
    }

    void chineseNamesPutTheSignFirst()
    {
        setLanguage(Language::Chinese);
        QStringList found;
        for (const Question &question :
             dealMusic(musicValues(u"exercises=name keys=g names=both count=8"_s)))
            found.append(question.answers.join(u' '));
        QVERIFY(found.contains(u"♯F si"));
        QVERIFY(found.contains(u"G do"));
        QCOMPARE(typedMelody(u"1 7,"_s, u"b_flat"_s, u"2_4"_s)->text, u"1=降B 2/4 1 7,");
    }

    void theBoardRevealsAMelodyBarByBar()
    {
        const QJsonObject values = musicValues(u"exercises=to_staff times=2_4 count=2"_s);
        const Slides slides(
            *Composition::make({{&staff::generator(), values, {dealMusic(values)}}}, {a4Area()}));
        QCOMPARE(slides.aloneCount(), 2);
        QCOMPARE(std::ssize(revealsOf(slides.alone(0).drawing)), 4);
    }

    void eachPresetFillsOnePageForEveryPupil()
    {
        const QList<Preset> presets = *builtInPresets(staff::generator());
        QVERIFY(presets.first().values.isEmpty());
        for (const Preset &preset : presets) {
            if (!preset.values.contains(u"exercises"))
                continue;
            const qsizetype count = questionsOf(*makeJob(preset)).size();
            for (Seed seed = 2; seed < 6; ++seed) {
                const auto job = makeJob(preset, seed);
                QVERIFY2(job->sheets()[0].exercise->pageCount() == 1, qPrintable(preset.id));
                QCOMPARE(questionsOf(*job).size(), count);
                QCOMPARE(job->warnings(), QStringList());
            }
        }
    }
};

WS_TEST(MusicExerciseTest)

} // namespace ws::test

#include "exercise_test.moc"
