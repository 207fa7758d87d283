#include "core/job/editing.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "tests/generators/own/cards.h"
#include "tests/support/jobs.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

namespace ws::test {

namespace {

Result<Job> ownJob(const QJsonArray &cards, const QString &settings = {}, Seed seed = 1)
{
    return makeJob(u"own"_s, settings, withCards(cards), seed);
}

const Questions &questionsOn(const Job &job, int sheet = 0)
{
    return job.sheets()[sheet].body->sections().first().dealt.questions;
}

/// What the key shows and the sheet does not.
QStringList keyOnly(const Job &job, int sheet = 0)
{
    const Drawing page = job.sheets()[sheet].body->page(0);
    QStringList answers;
    const QStringList asked = texts(page, Side::Sheet);
    auto next = asked.begin();
    for (const QString &text : texts(page, Side::Key)) {
        if (next != asked.end() && *next == text)
            ++next;
        else
            answers.append(text);
    }
    return answers;
}

QList<QRectF> pathsOn(const Job &job, int page = 0)
{
    QList<QRectF> boxes;
    forEachMark(job.sheets()[0].body->page(page), Side::Sheet,
                {[&](const PathItem &item, const Placing &at) {
                     boxes.append(at.transform.mapRect(item.path.boundingRect()));
                 },
                 [](const TextItem &, const Placing &) {}});
    return boxes;
}

/// The texts of the first page, by their baselines.
QMap<int, QStringList> linesOn(const Job &job)
{
    QMap<int, QStringList> lines;
    forEachMark(job.sheets()[0].body->page(0), Side::Sheet,
                {[](const PathItem &, const Placing &) {},
                 [&](const TextItem &item, const Placing &at) {
                     lines[qRound(at.transform.map(item.origin).y())].append(item.text);
                 }});
    return lines;
}

} // namespace

class OwnQuestionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theKey_data()
    {
        QTest::addColumn<QJsonObject>("typed");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("warns");
        int rows = 0;
        const auto row = [&](const char *kind, const char *text, const char *choices,
                             const char *answer, const char *key, bool warns = false) {
            QTest::addRow("%d %s", ++rows, answer)
                << card(kind, QString::fromUtf8(text), QString::fromUtf8(answer),
                        {{u"choices"_s, QString::fromUtf8(choices)}})
                << QString::fromUtf8(key) << warns;
        };
        row("blanks", "a ___ b ＿＿ c （ ） d () e (　)", "", "1;2；3\n4; 5;", "1|2|3|4|5");
        row("blanks", "__ __ __", "", "春，夏、秋", "春|夏|秋");
        row("blanks", "__ __", "", "red blue", "red|blue");
        row("blanks", "__ __", "", "New York, Paris", "New York|Paris");
        row("blanks", "__ __", "", "1,000 2,500", "1,000|2,500");
        row("blanks", "__ __", "", "100,200", "100|200");
        row("blanks", "__ __", "", "1/2; 0.5", "1/2|0.5");
        row("blanks", "__", "", "Yes, I do.", "Yes, I do.");
        row("blanks", "c_t (an animal)", "", "a", "a");
        row("blanks", "3○5  □+1=4", "", "< 3", "<|3");
        row("blanks", "○+○=8, ○=( )", "", "4", "4");
        row("blanks", "__ __", "", "1,000", "1,000", true);
        row("blanks", "__ __ __", "", "New York; Paris", "New York; Paris", true);
        row("blanks", "__", "", "3；4", "3；4", true);
        row("blanks", "__ __ __", "", "x;;z", "x|z", true);
        row("blanks", "__", "", "", "", true);
        row("blanks", "No blank", "", "7", "7", true);
        row("choice", "Which?", "cat\ndog\nhen", "b", "B");
        row("choice", "Which?", "cat\ndog\nhen", "Ｃ", "C");
        row("choice", "Which?", "cat\ndog\nhen", "Dog", "B");
        row("choice", "Which?", "cat\ndog\nhen", "B. dog", "B");
        row("choice", "Which?", "cat\ndog\nhen", "A、C", "AC");
        row("choice", "Which?", "cat\ndog\nhen", "cat; hen", "AC");
        row("choice", "Which?", "A. cat B. dog C. hen", "hen", "C");
        row("choice", "选（ ）。", "A、猫 B、狗 C、鸡", "狗", "B");
        row("choice", "选（ ）。", "（A）3\n（B）2\n（C）1", "1", "C");
        row("choice", "选（ ）和（ ）。", "猫；狗；鸡", "C A", "C|A");
        row("choice", "___ egg", "an\na\nthe", "a", "B");
        row("choice", "___ egg", "an\na\nthe", "A", "A");
        row("choice", "Which?", "B\nA\nC", "A", "A", true);
        row("choice", "Which?", "cat\ndog\nhen\nox", "bad", "bad", true);
        row("choice", "Which?", "cat\ndog\nhen", "B. hen", "B. hen", true);
        row("choice", "Which?", "cat\ndog", "D", "D", true);
        for (const char *yes : {"√", "✓", "✔️", "对", "正确", "T", "true", "Yes.", "（√）", "ｖ"})
            row("true_false", "So it is. ( )", "", yes, "√");
        for (const char *no : {"×", "✗", "x", "X", "错", "不对", "F", "False", "no"})
            row("true_false", "（ ）So it is.", "", no, "×");
        row("true_false", "So it is.", "", "maybe", "maybe", true);
        row("problem", "Why?", "", "One; two.\nThree.", "One; two.|Three.");
    }

    void theKey()
    {
        QFETCH(const QJsonObject, typed);
        const auto job = ownJob({typed});
        WS_VERIFY_OK(job);
        QTEST(keyOnly(*job).join(u'|'), "expected");
        QTEST(!job->warnings().isEmpty(), "warns");
    }

    void herOwnNumberGivesWay()
    {
        const auto textOf = [](const QString &text) {
            return questionsOn(*ownJob({card("blanks", text, u"4"_s)})).first().text;
        };
        QCOMPARE(textOf(u"3、一年有（ ）季。"_s), u"一年有( )季。"_s);
        for (const QString &text : {u"1、2、3、___"_s, u"1.5 + 2.5 = ___"_s, u"1. one 2. ___"_s})
            QCOMPARE(textOf(text), text);
    }

    void anEmptyCardIsSkipped()
    {
        const auto job = ownJob({card("blanks", u"1 + 1 = __"_s, u"2"_s), QJsonObject()});
        WS_VERIFY_OK(job);
        QCOMPARE(questionsOn(*job).size(), 1);
        QCOMPARE(job->warnings(), QStringList{u"Question 2 is empty, so it is left out."_s});
        const auto empty = ownJob({QJsonObject()});
        WS_VERIFY_OK(empty);
        QCOMPARE(empty->leaves().size(), 1);
    }

    void aBlankIsRoomyAndTellsNothing()
    {
        const auto widths = [](const QString &answer) {
            QList<int> all;
            for (const QRectF &box : pathsOn(*ownJob({card("blanks", u"_ ______"_s, answer)})))
                all.append(qRound(box.width()));
            return all;
        };
        QCOMPARE(widths(u"1; 2"_s), widths(u"100; 春天"_s));
        const QList<int> wide = widths(u"a; 疑是地上霜"_s);
        QCOMPARE(wide[0], wide[1]);
        QVERIFY(wide[1] >= 5 * 7);
    }

    void noLineStartsWithAClosingMark()
    {
        for (int lead = 0; lead < 24; ++lead) {
            const QString text =
                QString(lead, u'字') + u"他说：“春眠（ ），不觉晓。”"_s.repeated(6);
            const auto job = ownJob({card("blanks", text, {})}, u"headings=false"_s);
            for (const QStringList &line : linesOn(*job)) {
                const QString words = line.join(QString());
                QVERIFY2(!u"，。”："_s.contains(words.front()) && !words.endsWith(u'“'),
                         qUtf8Printable(words));
            }
        }
    }

    void choicesTakeTheColumnsThatFit()
    {
        for (const auto &[length, rows] : {std::pair{2, 1}, {12, 2}, {25, 4}}) {
            const QString choices = (QString(length, u'字') + u'\n').repeated(4);
            const auto job = ownJob({card("choice", u"?"_s, u"A"_s, {{u"choices"_s, choices}})},
                                    u"headings=false"_s);
            QCOMPARE(linesOn(*job).size(), 1 + rows);
        }
    }

    void theKeyFollowsAShuffle()
    {
        QJsonArray cards;
        for (int n = 10; n < 16; ++n) {
            const QString choices = u"%1\n%2\n%3"_s.arg(n).arg(2 * n).arg(3 * n);
            cards.append(card("choice", u"Twice %1?"_s.arg(n), u"B"_s, {{u"choices"_s, choices}}));
        }
        QSet<QString> keys;
        for (Seed seed = 0; seed < 10; ++seed) {
            const auto job = ownJob(cards, u"shuffle=true shuffle_choices=true"_s, seed);
            const QStringList key = keyOnly(*job);
            const QString sheet = texts(job->sheets()[0].body->page(0), Side::Sheet).join(u' ');
            const QStringList asked = sheet.split(u"Twice "_s).sliced(1);
            QCOMPARE(asked.size(), 6);
            for (qsizetype index = 0; index < asked.size(); ++index) {
                const int twice = 2 * asked[index].first(2).toInt();
                QVERIFY(asked[index].contains(u"%1. %2"_s.arg(key[index]).arg(twice)));
            }
            keys.insert(key.join(QString()));

            for (const QString &last : {u"以上都对"_s, u"A and B"_s}) {
                const QJsonObject choices{{u"choices"_s, u"x\ny\n"_s.append(last)}};
                QCOMPARE(keyOnly(*ownJob({card("choice", u"?"_s, u"C"_s, choices)},
                                         u"shuffle_choices=true"_s, seed)),
                         QStringList{u"C"_s});
            }
        }
        QVERIFY(keys.size() > 5);
    }

    void eachPupilIsNamed()
    {
        QJsonObject values = classOf({u"Ann Lee"_s, u"Bo_()"_s});
        values.insert(u"questions",
                      QJsonArray{card("blanks", u"{name} is __, aged __."_s, u"{name} 8"_s)});
        const auto job = makeJob(u"own"_s, {}, values);
        WS_VERIFY_OK(job);
        QCOMPARE(keyOnly(*job, 0), (QStringList{u"Ann Lee"_s, u"8"_s}));
        QCOMPARE(keyOnly(*job, 1), (QStringList{u"Bo_()"_s, u"8"_s}));
    }

    void kindsGatherAndMarksAddUp()
    {
        const auto worth = [](int marks) { return QJsonObject{{u"marks"_s, marks}}; };
        const auto job = ownJob({card("blanks", u"a __"_s, u"1"_s, worth(2)),
                                 card("true_false", u"b"_s, u"T"_s, worth(1)),
                                 card("blanks", u"c __"_s, u"3"_s, worth(3))});
        QCOMPARE(keyOnly(*job).join(u' '), u"1 3 √"_s);
        QVERIFY(wordsOn(job->page(0)).contains(u"A. Fill in the blanks (5 marks)"));
    }

    void aLongQuestionBreaksOverPages()
    {
        const auto job = ownJob({card("problem", u"Write."_s, u"Any."_s, {{u"lines"_s, 40}})});
        WS_VERIFY_OK(job);
        QCOMPARE(job->sheets()[0].body->pageCount(), 2);
        QCOMPARE(pathsOn(*job, 0).size() + pathsOn(*job, 1).size(), 40);
    }

    void tighteningStopsAtAChildsHand()
    {
        const auto tight = [](int lines) {
            return *ownJob({card("problem", u"Write."_s, u"Any."_s, {{u"lines"_s, lines}})},
                           u"one_page=true"_s);
        };
        const QList<QRectF> rules = pathsOn(tight(26));
        QCOMPARE(rules.size(), 26);
        QVERIFY(rules[1].top() - rules[0].top() > 7.99);
        QCOMPARE(tight(40).sheets()[0].body->pageCount(), 2);
    }

    void editingUsesTheCard()
    {
        const auto job = ownJob({card("blanks", u"1 + 1 = __"_s, u"2"_s)});
        QJsonObject form = formOf(*job, {}).values;
        QCOMPARE(form[u"text"].toString(), u"1 + 1 = __"_s);
        const auto edited = withEdit(*job, {}, card("true_false", u"1 = 2"_s, u"错"_s));
        WS_VERIFY_OK(edited);
        QCOMPARE(edited->first().held.first().dealt.questions[0].answers, QStringList{u"×"_s});
        form.insert(u"text", u" "_s);
        QVERIFY(!withEdit(*job, {}, form));
    }

    void anotherIsOneThatIsNotPrinted()
    {
        const QJsonArray cards{card("blanks", u"a __"_s, u"1"_s),
                               card("blanks", u"b __"_s, u"2"_s)};
        QVERIFY(!withAnother(*ownJob(cards), {}, 1));
        const auto other = withAnother(*ownJob(cards, u"count=1"_s), {}, 1);
        WS_VERIFY_OK(other);
        QCOMPARE(other->first().held.first().dealt.questions[0].text, u"b ___"_s);
    }

    void damagedDataIsRefused()
    {
        const Generator &own = generatorNamed(u"own"_s);
        const QJsonObject values = defaultValues(own.fields());
        for (const QJsonObject &data : {card("essay", u"a"_s, {}), card("blanks", {}, {}),
                                        card("problem", u"a"_s, {}, {{u"lines"_s, 1e9}}),
                                        card("blanks", u"a"_s, {}, {{u"picture_id"_s, u"00"_s}}),
                                        card("blanks", u"a"_s, {}, {{u"picture"_s, u"junk"_s}})})
            QVERIFY(!own.set(values, {{.data = data}}, {a4Area()}));
    }
};

WS_TEST(OwnQuestionsTest)

} // namespace ws::test

#include "questions_test.moc"
