// A dictation's questions replaced, edited, moved, damaged, and set in less room.
#include "core/generators/composition.h"
#include "core/generators/dictation/dictation.h"
#include "core/lists/words/word_field.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "tests/support/extent.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <map>

namespace ws::dictation {
namespace {

Request requestWith(Seed seed)
{
    return {seed, test::a4Area()};
}

Section sectionOf(const QJsonObject &given, Seed seed = 1)
{
    const QJsonObject values = *checkedValues(generator().fields(), given);
    return {&generator(), values, *generator().deal(values, requestWith(seed))};
}

Result<CompositionPtr> composed(const Section &section, const PageRules &rules = {test::a4Area()})
{
    return Composition::make({section}, rules);
}

Result<Question> anotherFor(const Section &section, qsizetype index, Seed seed)
{
    const Questions &all = section.dealt.questions;
    return generator().another(section.values, all[index], topicsOf(all), requestWith(seed));
}

Result<Question> firstEdited(const Section &section, const QString &term, const QString &meaning)
{
    return generator().edited(section.values, section.dealt.questions.first(),
                              {{u"term"_s, term}, {u"meaning"_s, meaning}}, requestWith(1));
}

std::map<QString, QPointF> placesOfTexts(const Drawing &page)
{
    std::map<QString, QPointF> places;
    forEachMark(page, Side::Sheet, {.text = [&](const TextItem &item, const Placing &placing) {
                    places[item.text] = placing.transform.map(item.origin);
                }});
    return places;
}

QList<QLineF> linesIn(const Drawing &page, Ink ink)
{
    QList<QLineF> lines;
    forEachMark(page, Side::Key, {[&](const PathItem &item, const Placing &placing) {
                    const QPainterPath path = placing.transform.map(item.path);
                    if (item.paint.ink == ink)
                        lines.append({path.elementAt(0), path.currentPosition()});
                }});
    return lines;
}

/// From the marks alone: each word has its number, and a slanting line to its meaning.
void verifyMatching(const Section &section)
{
    const auto sheet = composed(section);
    WS_VERIFY_OK(sheet);
    QCOMPARE((*sheet)->pageCount(), 1);
    const auto places = placesOfTexts((*sheet)->page(0));
    const QList<QLineF> joins = linesIn((*sheet)->keyPage(0), Ink::Working);
    QCOMPARE(joins.size(), section.dealt.questions.size());
    const auto isJustLeft = [](QPointF one, QPointF other, double reachMm) {
        return qAbs(one.y() - other.y()) < 2 && one.x() < other.x()
               && other.x() < one.x() + reachMm;
    };
    for (int number = 1; const Question &question : section.dealt.questions) {
        const QPointF word = places.at(question.text);
        const QPointF meaning = places.at(question.answers.first());
        QVERIFY(isJustLeft(places.at(u"%1."_s.arg(number++)), word, 10));
        QVERIFY(qAbs(word.y() - meaning.y()) > 5);
        QVERIFY(std::ranges::any_of(joins, [&](const QLineF &join) {
            return isJustLeft(word, join.p1(), 30) && isJustLeft(join.p2(), meaning, 5);
        }));
    }
}

} // namespace

class DictationEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anotherIsATickedWordThatIsNotOnTheSheet()
    {
        const QJsonArray words = lists::entriesToJson({{u"cat"_s, u"猫"_s},
                                                       {u"dog"_s, u"狗"_s},
                                                       {u"pig"_s, u"猪"_s},
                                                       {u"hen"_s, u"母鸡"_s, {}, {}, false}});
        for (Seed seed = 0; seed < 20; ++seed) {
            const Section section =
                sectionOf({{u"words"_s, words}, {u"count"_s, 2}, {u"mode"_s, u"mixed"_s}}, seed);
            const auto other = anotherFor(section, 0, seed);
            WS_VERIFY_OK(other);
            QCOMPARE(topicsOf(section.dealt.questions + Questions{*other}),
                     QSet<QString>({u"cat"_s, u"dog"_s, u"pig"_s}));
            const Question &old = section.dealt.questions.first();
            QCOMPARE(other->text == other->fact, old.text == old.fact);
        }
        QVERIFY(anotherFor(sectionOf({}), 0, 1).error().message.contains(u"no other word"));
    }

    void anEditWorksTheClueOutAgain()
    {
        Section section = sectionOf({{u"mode"_s, u"scrambled"_s}});
        section.dealt.questions.first() = *firstEdited(section, u" plum "_s, u"李子"_s);
        const QJsonValue item = (*composed(section))->content().value(u"items")[0];
        QCOMPARE(item[u"answer"], u"plum"_s);
        QStringList letters = item[u"scramble"].toString().split(u' ');
        QVERIFY(letters.join(QString()) != u"plum");
        letters.sort();
        QCOMPARE(letters.join(QString()), u"lmpu"_s);
        QCOMPARE(firstEdited(section, u"plum"_s, u"梅子"_s)->text,
                 item[u"scramble"].toString() + u"  梅子"_s);

        const Section gaps = sectionOf({{u"mode"_s, u"missing_letters"_s}});
        QCOMPARE(firstEdited(gaps, u"ox"_s, u"牛"_s)->text, u"牛  o_"_s);
        QVERIFY(!firstEdited(gaps, u" "_s, u"牛"_s));
        for (const QString &mode : {u"meaning"_s, u"matching"_s})
            QVERIFY(!firstEdited(sectionOf({{u"mode"_s, mode}}), u"ox"_s, {}));
    }

    void warningsFollowAnEdit()
    {
        Section section = sectionOf({{u"shuffle"_s, false}});
        section.dealt.questions.first() = *firstEdited(section, u"hound"_s, u"狗"_s);
        QVERIFY((*composed(section))->warnings().value(0).contains(u"dog / hound"));
        section.dealt.questions.first() = *firstEdited(section, u"hound"_s, {});
        QVERIFY((*composed(section))->warnings().value(0).endsWith(u"read them out: hound"));
        section.dealt.questions.removeFirst();
        QCOMPARE((*composed(section))->warnings(), QStringList());
    }

    void noMeaningFacesItsWordAfterAnyChange()
    {
        for (Seed seed = 0; seed < 6; ++seed) {
            // So many start side by side.
            Section section = sectionOf(
                {{u"mode"_s, u"matching"_s}, {u"words"_s, u"animals,fruit"_s}, {u"count"_s, 27}},
                seed);
            Questions &all = section.dealt.questions;
            for (Random random(seed); all.size() > 1; all.removeAt(random.below(all.size()))) {
                const qsizetype index = random.below(all.size());
                all[index] = *anotherFor(section, index, random.next());
                all.move(index, random.below(all.size()));
                verifyMatching(section);
                QVERIFY(!QTest::currentTestFailed());
            }
            QVERIFY((*composed(section))->warnings().value(0).contains(u"two words"));
        }
    }

    void refusesDamagedQuestions()
    {
        const auto takes = [](const QString &mode, const QString &saved, const QJsonValue &clue,
                              const QString &answer = u"cat"_s) {
            Section section = sectionOf({{u"mode"_s, mode}});
            QJsonArray data{saved, u"cat"_s, u"猫"_s, u""_s, u""_s};
            if (!clue.isNull())
                data.append(clue);
            section.dealt.questions = {{{}, {answer}, data}};
            return static_cast<bool>(composed(section));
        };
        QVERIFY(takes(u"word"_s, u"word"_s, {}));
        QVERIFY(!takes(u"word"_s, u"word"_s, {}, u"dog"_s));
        QVERIFY(!takes(u"word"_s, u"first_letter"_s, {}));
        QVERIFY(!takes(u"word"_s, u"riddle"_s, {}));
        QVERIFY(takes(u"scrambled"_s, u"scrambled"_s, u"t c a"_s));
        QVERIFY(!takes(u"scrambled"_s, u"scrambled"_s, u"t c o"_s));
        QVERIFY(takes(u"matching"_s, u"matching"_s, 99, u"猫"_s));
        QVERIFY(!takes(u"matching"_s, u"matching"_s, -1, u"猫"_s));
        const QString gaps = u"missing_letters"_s;
        QVERIFY(takes(gaps, gaps, QJsonArray{1, 2}));
        for (const QJsonArray &places :
             {QJsonArray(), QJsonArray{1, 3}, QJsonArray{2, 1}, QJsonArray{-1, 1}})
            QVERIFY(!takes(gaps, gaps, places));
    }

    void theLookCanChangeUnderTheQuestions()
    {
        Section section = sectionOf({});
        const Section other =
            sectionOf({{u"phonetics"_s, true}, {u"band_mm"_s, 5}, {u"columns"_s, 1}});
        QCOMPARE(effectOfChange(generator().fields(), section.values, other.values), Effect::Look);
        QVERIFY(section.dealt == other.dealt);
    }

    void takesAThirdOfAMixedPageAtMost()
    {
        for (const QString &mode : {u"word"_s, u"listening"_s, u"matching"_s, u"trace"_s}) {
            const Section section =
                sectionOf(generator().forMixedPage(sectionOf({{u"mode"_s, mode}}).values));
            const auto sheet = composed(section, {test::a4Area(), true});
            WS_VERIFY_OK(sheet);
            QVERIFY2(test::inkExtent((*sheet)->page(0)).bottom() < 80, qPrintable(mode));
        }
    }

    void pinyinStandsAboveItsWordOnAMixedPage()
    {
        const QJsonArray words =
            lists::entriesToJson({{u"春天"_s, {}, u"chūn tiān"_s}, {u"朋友"_s, {}, u"péng you"_s}});
        const Drawing page = (*composed(sectionOf({{u"words"_s, words}, {u"shuffle"_s, false}}),
                                        {test::a4Area(), true}))
                                 ->page(0);
        const auto places = placesOfTexts(page);
        QVERIFY(places.contains(u"Read the pinyin and write the words"_s));
        const QPointF offset = linesIn(page, Ink::Rule).first().p1() - places.at(u"chūn tiān"_s);
        QVERIFY(qAbs(offset.x()) < 1 && offset.y() > 10);
    }

    void tightensToAFloor()
    {
        const auto bandOf = [](double chosenMm, double tightness) {
            const Section section = sectionOf({{u"band_mm"_s, chosenMm}, {u"mode"_s, u"trace"_s}});
            const auto setting = generator().set(section.values, section.dealt.questions,
                                                 {test::a4Area(), false, tightness});
            Drawing first;
            setting->runs.front().blocks.front().draw(first, 180);
            QList<double> depths;
            for (const QLineF &line : linesIn(first, Ink::Rule) + linesIn(first, Ink::Guide))
                depths.append(line.y1());
            return (std::ranges::max(depths) - std::ranges::min(depths)) / 3;
        };
        QCOMPARE(bandOf(5, 0), 5.0);
        QCOMPARE(bandOf(5, 1), 3.0);
        QCOMPARE(bandOf(2.5, 1), 2.5);

        const Section section = sectionOf({{u"mode"_s, u"trace"_s}, {u"count"_s, 18}});
        QCOMPARE((*composed(section))->pageCount(), 2);
        QCOMPARE((*composed(section, {.area = test::a4Area(), .onePage = true}))->pageCount(), 1);
    }
};

WS_TEST(DictationEditingTest)

} // namespace ws::dictation

#include "editing_test.moc"
