// Puzzles as questions: replaced, edited, damaged, mixed and tightened.
#include "core/generators/composition.h"
#include "core/generators/sudoku/sudoku.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "tests/generators/sudoku/oracle.h"
#include "tests/support/extent.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace ws::sudoku {
namespace {

Section sectionWith(const QJsonObject &values)
{
    const QJsonObject checked = *checkedValues(generator().fields(), values);
    return {&generator(), checked, *generator().deal(checked, {1, test::a4Area()})};
}

Result<Question> anotherFor(const Section &section, const Question &old, Seed seed = 2)
{
    return generator().another(section.values, old, topicsOf(section.dealt.questions),
                               {seed, test::a4Area()});
}

Result<Question> typedInto(const Section &section, const QString &cells)
{
    return generator().edited(section.values, section.dealt.questions.first(),
                              {{u"cells"_s, cells}}, {});
}

/// The width of the first grid's ink.
double firstSideMm(const Drawing &page)
{
    for (const Item &item : page.items()) {
        if (const auto &group = std::get<GroupItem>(item.shape); group.tag)
            return test::inkExtent(*group.drawing).width();
    }
    return 0;
}

} // namespace

class PuzzleQuestions : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anotherKeepsItsLevel()
    {
        const Section section = sectionWith({{u"last_level"_s, u"expert"_s}, {u"count"_s, 5}});
        for (const Question &old : section.dealt.questions) {
            QCOMPARE(oracle::solutions(old.text), old.answers);
            const auto fresh = anotherFor(section, old);
            WS_VERIFY_OK(fresh);
            QCOMPARE(oracle::solutions(fresh->text), fresh->answers);
            QCOMPARE(oracle::level(fresh->text), oracle::level(old.text));
        }
    }

    void anotherHasASolutionOfItsOwn()
    {
        const Section section = sectionWith({{u"size"_s, 4}, {u"count"_s, 150}});
        for (Seed seed = 0; seed < 10; ++seed) {
            const auto fresh = anotherFor(section, section.dealt.questions.first(), seed);
            WS_VERIFY_OK(fresh);
            QCOMPARE(
                std::ranges::count(section.dealt.questions, fresh->answers, &Question::answers), 0);
        }
    }

    void anotherForOneBeyondExpertHasTheSheetsLevel()
    {
        const Section section = sectionWith({{u"level"_s, u"easy"_s}});
        const auto beyond = typedInto(
            section,
            u"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."_s);
        WS_VERIFY_OK(beyond);
        const auto fresh = anotherFor(section, *beyond);
        WS_VERIFY_OK(fresh);
        QCOMPARE(oracle::level(fresh->text), u"easy"_s);
    }

    void anotherOfHerOwnComesFromHerList()
    {
        Section section =
            sectionWith({{u"own_puzzles"_s, u".234341221434321\n1.34341221434321"_s}});
        Questions &questions = section.dealt.questions;
        const auto none = anotherFor(section, questions[0]);
        QVERIFY(!none && none.error().message.contains(u"your own puzzles"));
        const Question removed = questions.takeLast();
        QVERIFY(*anotherFor(section, questions[0]) == removed);
    }

    void anEditIsSolvedAgain()
    {
        Section section = sectionWith({{u"size"_s, 4}});
        const auto question = typedInto(section, u"0234\n34_2\n2143\n432."_s);
        WS_VERIFY_OK(question);
        QCOMPARE(question->text, u".23434.22143432."_s);
        QCOMPARE(question->answers, oracle::solutions(question->text));
        QCOMPARE(generator().formOf(section.values, *question).values.value(u"cells"),
                 u".234\n34.2\n2143\n432."_s);

        section.dealt.questions = {*question};
        const auto sheet = Composition::make({section}, {test::a4Area()});
        WS_VERIFY_OK(sheet);
        QCOMPARE((*sheet)->content().value(u"puzzles")[0][u"solution"], u"1234341221434321"_s);
    }

    void aBadEditIsRefused()
    {
        const Section section = sectionWith({{u"size"_s, 4}});
        const QList<std::pair<QString, QString>> cases{
            {u"1..............."_s, u"several solutions"_s},
            {u"1..1............"_s, u"clashes"_s},
            {u"1234341221434321"_s, u"Nothing is left"_s},
            {u"1234\n341\n"_s, u"Line 2"_s},
            {QString(36, u'.'), u"4 rows"_s},
            {{}, u"4 rows"_s}};
        for (const auto &[cells, message] : cases) {
            const auto question = typedInto(section, cells);
            QVERIFY2(!question && question.error().message.contains(message), qPrintable(cells));
        }
    }

    void damagedCellsAreRefused()
    {
        Section section = sectionWith({});
        for (const QString &cells : {QString(81, u'.'), QString(81, u'1'), QString(80, u'.'),
                                     u"abc"_s, u".234341221434321"_s}) {
            section.dealt.questions.last().data = cells;
            const auto sheet = Composition::make({section}, {test::a4Area()});
            QVERIFY(!sheet);
            QCOMPARE(sheet.error().message, damagedQuestion().message);
        }
    }

    void aMixedPageGetsOneSmallRow()
    {
        for (const int size : {4, 6, 9}) {
            const Section section =
                sectionWith(generator().forMixedPage({{u"size"_s, QString::number(size)}}));
            const auto sheet = Composition::make({section}, {test::a4Area(), true});
            WS_VERIFY_OK(sheet);
            const Drawing page = (*sheet)->page(0);
            const QList<QuestionTag> tags = questionTags(page);
            QVERIFY(tags.size() > 1 && tags.first().box.top() == tags.last().box.top());
            QVERIFY(test::inkExtent(page).bottom() < test::a4Area().height() * 0.4);
            QVERIFY(firstSideMm(page) >= 8 * size - 0.1);
            QVERIFY(
                test::texts(page, Side::Sheet).join(u' ').contains(u"each row, column and box"));
        }
    }

    void tighteningStopsAtTheFloor()
    {
        for (const bool mixed : {false, true}) {
            const auto fitted = [&](int count) {
                return *Composition::make(
                    {sectionWith({{u"count"_s, count}})},
                    {.area = test::a4Area(), .mixed = mixed, .onePage = true});
            };
            QCOMPARE(fitted(9)->pageCount(), 1);
            QVERIFY(firstSideMm(fitted(9)->page(0)) >= 53.9);
            QVERIFY(fitted(13)->pageCount() > 1);
            QCOMPARE(fitted(13)->ownWarnings().size(), 1);
        }
    }
};

WS_TEST(PuzzleQuestions)

} // namespace ws::sudoku

#include "test_questions.moc"
