// Music questions that the teacher types, replaces or reviews.
#include "tests/generators/staff/exercises.h"
#include "tests/support/test.h"

#include <algorithm>

namespace ws::test {

class MusicEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTypedMelodyIsEngraved_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("time");
        QTest::addColumn<QString>("tune");
        QTest::newRow("plain") << "1231 345-" << "f" << "4_4"
                               << "F4/4 G4/4 A4/4 F4/4 | A4/4 Bb4/4 C5/2";
        QTest::newRow("Chinese keys") << "5，　7，——1——｜3。1’——" << "g" << "2_4"
                                      << "D4/4 F#4/8 G4/8 | B4/4. G5/8";
        QTest::newRow("rests") << "0_ 1_. 0__ 2__ 3_ 4__ 0_ | 0. 5_ 0" << "c" << "3_4"
                               << "r/8 C4/8. r/16 D4/16 E4/8 F4/16 r/8 | r/4. G4/8 r/4";
        QTest::newRow("far") << "4,_ 5,_ 3''_ 4,_ | 3'' -" << "c" << "2_4"
                             << "F3/8 G3/8 E6/8 F3/8 | E6/2";
    }

    void aTypedMelodyIsEngraved()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, key);
        QFETCH(const QString, time);
        QFETCH(const QString, tune);
        const auto question = typedMelody(typed, key, time);
        WS_VERIFY_OK(question);
        const Seen seen = look(musicValues({}), {*question}, Side::Key).first();
        QCOMPARE(seen.staff.faults + seen.figures.faults, QStringList());
        QCOMPARE(spelled(seen.staff.notes), tune);
        QCOMPARE(spelled(seen.figures.notes), tune);
    }

    void aBadMelodyIsRefusedWithItsCause()
    {
        const auto refusal = [](const QString &typed) {
            const auto question = typedMelody(typed, u"c"_s, u"2_4"_s);
            return question ? QString() : question.error().message;
        };
        QCOMPARE(refusal(u"0 0"_s), u"The melody has no notes.");
        QCOMPARE(refusal(u"1 2 | 3 | 4 5 6"_s), u"The notes of bar 2 do not add up to 2/4.");
        QCOMPARE(refusal(u"1 2 - 3"_s), u"The notes of bar 1 do not add up to 2/4.");
        QCOMPARE(refusal(u"1 8"_s), u"“8” cannot be read as a note.");
        QCOMPARE(refusal(u"1___ 2"_s), u"“1___” cannot be read as a note.");
        QCOMPARE(refusal(u"1 2 1''' -"_s), u"Bar 2 has a note too high or too low for this clef.");
        QCOMPARE(refusal(u"1. -"_s), u"Bar 1 has a length that cannot be written as one note.");
        QCOMPARE(refusal(u"1 - "_s.repeated(17)), u"A melody can have at most 16 bars.");
    }

    void aNoteCanBeReplacedWhenAllAreThere()
    {
        const QJsonObject values = musicValues(u"exercises=name range=five count=10"_s);
        const Questions questions = dealMusic(values);
        const auto other =
            staff::generator().another(values, questions[0], topicsOf(questions), {3, a4Area()});
        WS_VERIFY_OK(other);
        QVERIFY(other->answers != questions[0].answers);
        QVERIFY(u"CDEFG"_s.contains(other->answers.first()));
    }

    void aReviewAsksTheNeighbours()
    {
        const QJsonObject values = musicValues(u"exercises=name clefs=treble,bass count=16"_s);
        const Questions questions = dealMusic(values);
        const auto model =
            std::ranges::find(questions, u"Bass clef, C major: line 4"_s, &Question::text);
        QVERIFY(model != questions.end());
        QStringList found;
        for (const auto all = staff::generator().similar(values, {*model}, 2, {}, {1, a4Area()});
             const Question &question : all.first())
            found.append(question.text);
        found.sort();
        QCOMPARE(found.join(u'/'), u"Bass clef, C major: space 3/Bass clef, C major: space 4");
    }

    void noNewMelodyIsAnsweredByAnotherExercise()
    {
        const QJsonObject values = musicValues(u"exercises=to_numbered,to_staff range=five "
                                               "rhythm=quarters melody_bars=2 times=2_4 count=2"_s);
        const auto tuneOf = [](const Question &question) {
            return question.topic().section(u' ', 1);
        };
        const Generator &music = staff::generator();
        int dealt = 0;
        for (Seed seed = 1; seed < 20; ++seed) {
            const Questions sheet = dealMusic(values, seed);
            const Request request{seed + 100, a4Area()};
            Questions fresh =
                music.similar(values, {sheet[0]}, 2, topicsOf(sheet), request).first();
            if (const auto other = music.another(values, sheet[0], topicsOf(sheet), request))
                fresh.append(*other);
            for (const Question &question : std::as_const(fresh)) {
                QCOMPARE(std::ranges::count(sheet, tuneOf(question), tuneOf), 0);
                ++dealt;
            }
        }
        QVERIFY(dealt > 0);
    }
};

WS_TEST(MusicEditingTest)

} // namespace ws::test

#include "editing_test.moc"
