// A word search replaced, edited, damaged, and set in less room.
#include "core/generators/composition.h"
#include "core/generators/wordsearch/wordsearch.h"
#include "core/lists/words/word_field.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "tests/generators/wordsearch/scanner.h"
#include "tests/support/extent.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

namespace ws::wordsearch {
namespace {

Section sectionOf(const QJsonObject &given)
{
    const QJsonObject values = *checkedValues(generator().fields(), given);
    return {&generator(), values, *generator().deal(values, {1, test::a4Area()})};
}

Result<CompositionPtr> composed(const Section &section, const PageRules &rules = {test::a4Area()})
{
    return Composition::make({section}, rules);
}

Result<Question> withWords(const Section &section, const QStringList &terms)
{
    lists::Entries words;
    for (const QString &term : terms)
        words.append(lists::Entry{term});
    return generator().edited(section.values, section.dealt.questions.first(),
                              {{u"words"_s, lists::entriesToJson(words)}}, {2, test::a4Area()});
}

/// From the size of the grid's letters, which are three fifths of a cell.
double cellMmOf(const Drawing &page)
{
    double cellMm = 0;
    forEachMark(page, Side::Sheet, {.text = [&](const TextItem &item, const Placing &) {
                    if (item.text.size() == 1)
                        cellMm = item.font.sizeMm / 0.6;
                }});
    return cellMm;
}

} // namespace

class WordSearchEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anotherIsAFairGridOfTheSameWords()
    {
        Section section = sectionOf({});
        const Question old = section.dealt.questions.first();
        const auto other =
            generator().another(section.values, old, {old.topic()}, {1, test::a4Area()});
        WS_VERIFY_OK(other);
        QVERIFY(other->text != old.text);
        QCOMPARE(other->answers, old.answers);
        section.dealt.questions = {*other};
        const QJsonObject content = (*composed(section))->content();
        QCOMPARE(content[u"grid"].toVariant().toStringList().join(u'\n'), other->text);
        QCOMPARE(test::wordSearchFault(content), QString());
    }

    void anEditHidesEveryWordOrSaysWhyNot()
    {
        Section section = sectionOf({{u"size"_s, 6}});
        QVERIFY((*composed(section))->warnings().value(0).contains(u"elephant"));
        const QStringList terms{u"ear"_s, u"bear"_s, u"ice tea"_s};
        const auto edited = withWords(section, terms);
        WS_VERIFY_OK(edited);
        QCOMPARE(edited->answers, terms);
        section.dealt.questions = {*edited};
        QCOMPARE(test::wordSearchFault((*composed(section))->content()), QString());
        QCOMPARE((*composed(section))->warnings(), QStringList());

        QVERIFY(*withWords(section, terms) == *edited);
        QVERIFY(withWords(section, {u"cat"_s, u"elephant"_s}).error().message.contains(u"Size 8"));
        QVERIFY(withWords(section, {u"cat"_s, u"a"_s}).error().message.endsWith(u": a"));
        QVERIFY(!withWords(section, {}));
    }

    void refusesDamagedPuzzles()
    {
        Section section = sectionOf({{u"directions"_s, 2}});
        const auto takes = [&](const QString &grid, int row, int column, int across) {
            const QJsonArray word{u"cat"_s, u""_s, u""_s, row, column, 0, across};
            const QJsonObject data{{u"grid"_s, grid}, {u"words"_s, QJsonArray{QJsonValue(word)}}};
            section.dealt.questions = {{{}, {u"cat"_s}, data}};
            return static_cast<bool>(composed(section));
        };
        QVERIFY(takes(u"CATQQQQQQ"_s, 0, 0, 1));
        QVERIFY(!takes(u"CATQQQQQ"_s, 0, 0, 1));
        QVERIFY(!takes(u"CATQQ QQQ"_s, 0, 0, 1));
        QVERIFY(!takes(u"CATQQQQQQ"_s, 1, 0, 1));
        QVERIFY(!takes(u"QQCATQQQQ"_s, 0, 2, 1));
        QVERIFY(!takes(u"CATQQQQQQ"_s, std::numeric_limits<int>::max(), 0, 1));
        QVERIFY(!takes(u"CATAQQTQQ"_s, 0, 0, 1));
        QVERIFY(!takes(u"TACQQQQQQ"_s, 0, 2, -1));
    }

    void aGridThatOutgrowsItsPaperIsNamed()
    {
        Section section = sectionOf({{u"size"_s, 30}});
        QVERIFY(composed(section, {{100, 150}}).error().message.contains(u"30 × 30"));
        section.values[u"large_print"] = true;
        QVERIFY((*composed(section))->warnings().value(0).contains(u"smaller than large print"));
    }

    void isCompactOnAMixedPage()
    {
        const Section section = sectionOf(generator().forMixedPage(sectionOf({}).values));
        QCOMPARE(section.dealt.questions.first().answers.size(), 8);
        const Drawing wide = (*composed(section, {test::a4Area(), true}))->page(0);
        QCOMPARE(cellMmOf(wide), 8.0);
        QVERIFY(test::inkExtent(wide).bottom() < 95);

        // With no room beside the grid, the clues go below it.
        const QRectF narrow(0, 0, 90, 200);
        const Drawing page = (*composed(section, {narrow.size(), true}))->page(0);
        QVERIFY(narrow.contains(test::inkExtent(page)));
        for (const QString &word : section.dealt.questions.first().answers)
            QVERIFY(test::texts(page, Side::Sheet).contains(word));
    }

    void tightensToAFloor()
    {
        const Section section = sectionOf({{u"count"_s, 8}});
        const auto setting =
            generator().set(section.values, section.dealt.questions, {test::a4Area(), true, 1});
        Drawing tight;
        setting->runs.front().blocks.front().draw(tight, 180);
        QCOMPARE(cellMmOf(tight), 6.0);

        // Somewhere among these heights, the clues need a second page unless the grid gives way.
        const Section written = sectionOf({{u"words"_s, u"idioms"_s}, {u"clues"_s, u"meanings"_s}});
        int saved = 0;
        for (int height = 150; height < 260; height += 5) {
            const QSizeF area(140, height);
            const auto fitted = composed(written, {.area = area, .onePage = true});
            if ((*fitted)->pageCount() < (*composed(written, {area}))->pageCount()) {
                ++saved;
                QVERIFY(cellMmOf((*fitted)->page(0)) >= 6 - 1e-6);
            }
        }
        QVERIFY(saved > 0);
    }
};

WS_TEST(WordSearchEditingTest)

} // namespace ws::wordsearch

#include "editing_test.moc"
