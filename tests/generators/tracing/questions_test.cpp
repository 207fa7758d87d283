// Rows and paths as questions: saved, replaced, edited and set in other rooms.
#include "core/generators/composition.h"
#include "core/generators/tracing/tracing.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "tests/support/extent.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace ws::tracing {
namespace {

QJsonObject settings(const QJsonObject &values = {})
{
    return *checkedValues(generator().fields(), values);
}

QJsonObject ticked(const QString &ids)
{
    return settings({{u"patterns"_s, QJsonArray::fromStringList(ids.split(u' '))}});
}

Request request(Seed seed = 1, bool mixed = false)
{
    return {.seed = seed, .area = test::a4Area(), .mixed = mixed};
}

Questions dealt(const QJsonObject &values, bool mixed = false)
{
    return generator().deal(values, request(1, mixed))->questions;
}

Result<CompositionPtr> composed(const QJsonObject &values, const Questions &questions,
                                QSizeF area = test::a4Area())
{
    return Composition::make({{&generator(), values, {questions}}}, {area});
}

QString patternOf(const Question &question)
{
    return question.data.toString().section(u' ', 0, 0);
}

/// Between the first two guide lines.
double rowHeightMm(const Block &block)
{
    Drawing drawing;
    block.draw(drawing, 180);
    QList<double> rules;
    forEachMark(drawing, Side::Sheet, {[&](const PathItem &item, const Placing &placing) {
                    if (item.paint.ink == Ink::Guide)
                        rules.append(placing.transform.map(item.path.currentPosition()).y());
                }});
    return rules[1] - rules[0];
}

} // namespace

class QuestionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void hasTheRowsAskedFor()
    {
        QCOMPARE(dealt(settings({{u"rows"_s, 4}, {u"pages"_s, 5}})).size(), 4);
        QCOMPARE(dealt(settings({{u"rows"_s, 25}})).size(), 25);
        QCOMPARE(dealt(settings(), true).size(), 3);
        QCOMPARE(dealt(ticked(u"wave star heart cups trail"_s), true).size(), 5);
        QCOMPARE(dealt(settings({{u"kind"_s, u"path"_s}, {u"rows"_s, 4}, {u"pages"_s, 2}})).size(),
                 2);
    }

    void contentNamesThePageThatEachIsOn()
    {
        const QJsonObject values = ticked(u"wave star trail"_s);
        Questions questions = dealt(values);
        questions += questions + questions.first(4);
        questions.move(9, 2);
        const auto sheet = composed(values, questions);
        WS_VERIFY_OK(sheet);
        const QJsonArray rows = (*sheet)->content()[u"rows"].toArray();
        QCOMPARE(rows.size(), questions.size());
        for (int page = 0; page < (*sheet)->pageCount(); ++page) {
            for (const QuestionTag &tag : questionTags((*sheet)->page(page)))
                QCOMPARE(rows[tag.question][u"page"].toInt(), page + 1);
        }
    }

    void aRowLooksTheSameWhereverItStands()
    {
        const Questions questions = dealt(settings());
        const auto firstRow = [](const Questions &some, size_t place) {
            Drawing drawing;
            generator()
                .set(settings(), some, {test::a4Area()})
                ->runs[0]
                .blocks[place]
                .draw(drawing, 180);
            return test::render(drawing, Side::Sheet, 3, {180, 30});
        };
        QCOMPARE(firstRow(questions, 5), firstRow({questions[5]}, 0));
    }

    void anotherIsANewPatternOfTheLevelAndKind()
    {
        const Questions questions = dealt(settings());
        const QStringList roads =
            u"wave_road zigzag_road battlement_road meander_road"_s.split(u' ');
        for (Seed seed = 0; seed < 20; ++seed) {
            const auto other = generator().another(settings(), questions.last(),
                                                   topicsOf(questions), request(seed));
            WS_VERIFY_OK(other);
            QVERIFY(roads.contains(patternOf(*other)));
            for (const Question &question : questions)
                QVERIFY(question.text != other->text);
        }
    }

    void anotherVariesATickedPatternIfItCan()
    {
        const QJsonObject values = ticked(u"wave winding_path"_s);
        Questions questions = dealt(values);
        for (const qsizetype place : QList<qsizetype>{0, 0, questions.size() - 1}) {
            const QSet<QString> taken = topicsOf(questions);
            const auto other = generator().another(values, questions[place], taken, request());
            WS_VERIFY_OK(other);
            QCOMPARE(patternOf(*other), patternOf(questions[place]));
            QVERIFY(!taken.contains(other->topic()) && other->data != questions[place].data);
            questions[place] = *other;
        }
        const QJsonObject strokes = ticked(u"heng shu"_s);
        questions = dealt(strokes);
        QVERIFY(!generator().another(strokes, questions[0], topicsOf(questions), request()));
    }

    void editChoosesThePattern()
    {
        const Question row = dealt(settings()).first();
        const QuestionForm form = generator().formOf(settings(), row);
        QCOMPARE(form.values[u"pattern"].toString(), patternOf(row));
        QVERIFY(*generator().edited(settings(), row, form.values, request()) == row);
        QVERIFY(!checkedValues(form.fields, {{u"pattern"_s, u"trail"_s}}));
        const auto stars =
            generator().edited(settings(), row, {{u"pattern"_s, u"star"_s}}, request());
        WS_VERIFY_OK(stars);
        QCOMPARE(stars->text, u"Stars"_s);

        const QJsonObject values = ticked(u"spiral_path"_s);
        for (const QString &id : {u"trail"_s, u"angular_path"_s}) {
            const auto path =
                generator().edited(values, dealt(values).first(), {{u"pattern"_s, id}}, request());
            WS_VERIFY_OK(path);
            QCOMPARE(patternOf(*path), id);
            WS_VERIFY_OK(composed(values, {*path}));
        }
    }

    void readsSavedDataAndRefusesDamage()
    {
        const auto isTaken = [](const char *data) {
            return static_cast<bool>(composed(settings(), {{.data = QLatin1StringView(data)}}));
        };
        for (const char *data : {"wave 0 bee", "digits ffffffffffffffff caterpillar",
                                 "angular_path 1 cat RRDLLDRR", "trail 1 car wave 3f cups 9a"})
            QVERIFY2(isTaken(data), data);
        for (const char *data :
             {"", "wave 1", "waves 1 bee", "wave xyz bee", "wave -1 bee", "wave 1 apple",
              "wave 1 bee R", "trail 1 car", "trail 1 car wave", "trail 1 car star 1",
              "trail 1 car trail 1", "winding_path 1 cat", "winding_path 1 cat RRR",
              "winding_path 1 cat RRDL", "winding_path 1 cat RDLU", "winding_path 1 cat LDR",
              "winding_path 1 cat RDX"})
            QVERIFY2(!isTaken(data), data);
    }

    void aPathSurvivesOtherPaper()
    {
        const QJsonObject values = ticked(u"winding_path trail angular_path spiral_path"_s);
        const Questions questions = dealt(values);
        for (const QSizeF area : {QSizeF(267, 153), QSizeF(267, 363), QSizeF(75, 100)}) {
            const auto sheet = composed(values, questions, area);
            WS_VERIFY_OK(sheet);
            QCOMPARE((*sheet)->pageCount(), 4);
            QCOMPARE((*sheet)->warnings().size(), area.width() < 100 ? 1 : 0);
            const QRectF limit = QRectF({}, area).adjusted(-0.01, -0.01, 0.01, 0.01);
            for (int page = 0; page < 4; ++page)
                QVERIFY(limit.contains(test::inkExtent((*sheet)->page(page))));
        }
        QVERIFY(!composed(values, questions, {60, 30}));
    }

    void onAMixedPageEachKeepsWithinABand()
    {
        const Fields fields = generator().fields();
        QStringList all;
        for (const Choice &choice :
             std::get<ChoicesKind>(findField(fields, u"patterns"_s)->kind).choices)
            all.append(choice.id);
        const QJsonObject values = ticked(all.join(u' '));
        for (const double tightness : {0, 1}) {
            const auto setting =
                generator().set(values, dealt(values, true), {test::a4Area(), true, tightness});
            WS_VERIFY_OK(setting);
            QVERIFY(setting->warnings.isEmpty());
            for (const Block &block : setting->runs[0].blocks) {
                Drawing drawing;
                block.draw(drawing, 180);
                const QRectF limit = QRectF({}, block.size).adjusted(-0.01, -0.01, 0.01, 0.01);
                QVERIFY2(block.size.height() < 95 && limit.contains(test::inkExtent(drawing)),
                         qPrintable(all[block.question]));
            }
        }
    }

    void tightensNoFurtherThanTheLevelsFloor()
    {
        const auto tightest = [](int level, const QString &row) {
            const QJsonObject values = settings({{u"level"_s, level}, {u"row_mm"_s, row}});
            const auto setting =
                generator().set(values, {{.data = u"wave 1 bee"_s}}, {test::a4Area(), true, 1});
            return rowHeightMm(setting->runs[0].blocks[0]);
        };
        QCOMPARE(tightest(1, u"auto"_s), 22.0);
        QCOMPARE(tightest(4, u"auto"_s), 10.0);
        QCOMPARE(tightest(2, u"40"_s), 34.0);
        QCOMPARE(tightest(1, u"12"_s), 12.0);
    }
};

WS_TEST(QuestionsTest)

} // namespace ws::tracing

#include "questions_test.moc"
