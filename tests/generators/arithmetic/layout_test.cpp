// What reaches the page.
#include "core/generators/arithmetic/arithmetic.h"
#include "core/generators/arithmetic/deal/skills.h"
#include "core/page/text.h"
#include "core/store/presets.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/extent.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <algorithm>

namespace ws::test::sums {
namespace {

QList<TextItem> runsOf(const Drawing &drawing, Show show)
{
    QList<TextItem> runs;
    for (const Item &item : drawing.items()) {
        if (const auto *run = std::get_if<TextItem>(&item.shape); run && item.show == show)
            runs.append(*run);
        if (const auto *group = std::get_if<GroupItem>(&item.shape)) {
            for (TextItem run : runsOf(*group->drawing, show)) {
                run.origin = group->transform.map(run.origin);
                runs.append(run);
            }
        }
    }
    return runs;
}

/// Names two runs whose ink overlaps, or ink outside the area.
QString clashIn(const Drawing &page, QSizeF area)
{
    if (!QRectF({}, area).contains(inkExtent(page)))
        return u"ink outside the area"_s;
    const QList<TextItem> runs = runsOf(page, Show::Both) + runsOf(page, Show::Key);
    QList<QRectF> boxes;
    for (const TextItem &run : runs) {
        const QRectF box = textInk(run.text, run.font).translated(run.origin);
        for (qsizetype i = 0; i < boxes.size(); ++i) {
            if (boxes[i].intersects(box))
                return u"%1 touches %2"_s.arg(runs[i].text, run.text);
        }
        boxes.append(box);
    }
    return {};
}

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theDefaultIsOnePageWithEqualsSignsInLine()
    {
        const auto sheet = section({});
        WS_VERIFY_OK(sheet);
        QCOMPARE((*sheet)->pageCount(), 1);
        QSet<int> ends;
        QSet<int> baselines;
        for (const TextItem &run : runsOf((*sheet)->page(0), Show::Both)) {
            QVERIFY(run.text.endsWith(u'='));
            ends.insert(qRound(100 * (run.origin.x() + textWidth(run.text, run.font))));
            baselines.insert(qRound(run.origin.y()));
        }
        QCOMPARE(ends.size(), 4);
        QCOMPARE(baselines.size(), 25);
    }

    void manyProblemsFlowOnAndTheKeyFollows()
    {
        const auto sheet = section({{u"count"_s, 350}});
        WS_VERIFY_OK(sheet);
        QCOMPARE((*sheet)->pageCount(), 4);
        QStringList printed;
        QStringList answers;
        for (int page = 0; page < 4; ++page) {
            printed += texts((*sheet)->page(page), Side::Sheet);
            answers += texts((*sheet)->keyPage(page), Side::Key);
        }
        QCOMPARE(printed.size(), 350);
        for (int i = 0; const Printed &question : questionsOf(**sheet)) {
            QCOMPARE(printed[i] + u" ?"_s, question.text);
            QCOMPARE(answers[2 * i] + u' ' + answers[2 * i + 1], question.filled());
            ++i;
        }
    }

    void aSheetShowsNoWorking_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("printed");
        QTest::newRow("columns") << u"columns"_s << u"47+28"_s << u"4728+"_s;
        QTest::newRow("division") << u"columns"_s << u"7.2÷0.8"_s << u"08.72."_s;
        QTest::newRow("blank") << u"columns_blank"_s << u"145x12"_s << u"145 × 12 ="_s;
        QTest::newRow("steps") << u"steps"_s << u"96÷(2x(1+3))"_s << u"96 ÷ [2 × (1 + 3)]"_s;
        QTest::newRow("ten") << u"split_ten"_s << u"9+6"_s << u"9+6="_s;
        QTest::newRow("bond") << u"bond"_s << u"3+_=7"_s << u"73"_s;
        QTest::newRow("remainder") << u"line"_s << u"17÷5"_s << u"17 ÷ 5 =() R ()"_s;
    }

    void aSheetShowsNoWorking()
    {
        QFETCH(QString, form);
        QFETCH(QString, typed);
        QFETCH(QString, printed);
        const auto sheet = section({{u"skill"_s, u"typed"_s},
                                    {u"problems"_s, typed},
                                    {u"form"_s, form},
                                    {u"heading"_s, u"Try:"_s}});
        WS_VERIFY_OK(sheet);
        QCOMPARE(texts((*sheet)->page(0), Side::Sheet).join(QString()), u"Try:"_s + printed);
    }

    void presetsFillThePageInTypeLargeEnough()
    {
        const auto presets = builtInPresets(arithmetic::generator());
        WS_VERIFY_OK(presets);
        QStringList sparse;
        for (const Preset &preset : *presets) {
            const int grade = preset.group.mid(6, 1).toInt();
            const int leastPt = grade <= 2 ? 16 : grade <= 4 ? 14 : 12;
            QVERIFY2(preset.values[u"type_size"].toInt(16) >= leastPt, qPrintable(preset.id));
            const auto sheet = presetSheet(preset.values);
            WS_VERIFY_OK(sheet);
            QPointF reach;
            for (const TextItem &run : runsOf((*sheet)->page(0), Show::Key))
                reach = {std::max(reach.x(), run.origin.x() + textWidth(run.text, run.font)),
                         std::max(reach.y(), run.origin.y())};
            // A picture's key may have no text, and a story's starts at the left.
            const auto *skill = arithmetic::findSkill(preset.id);
            if (skill && skill->tasks)
                reach = inkExtent((*sheet)->page(0)).bottomRight();
            if (reach.x() < 0.7 * a4Area().width() || reach.y() < 0.8 * a4Area().height())
                sparse.append(u"%1 (%2, %3)"_s.arg(preset.id).arg(reach.x()).arg(reach.y()));
        }
        QCOMPARE(sparse.join(u' '), QString());
    }

    void presetsStayOnOnePageOfSmallerPaper()
    {
        QStringList overfull;
        const auto presets = builtInPresets(arithmetic::generator());
        WS_VERIFY_OK(presets);
        for (const Preset &preset : *presets) {
            const auto onA4 = presetSheet(preset.values);
            WS_VERIFY_OK(onA4);
            // Letter, 16K and B5.
            for (const QSizeF area : {QSizeF(185, 222), QSizeF(154, 203), QSizeF(146, 193)}) {
                const auto sheet = presetSheet(preset.values, 1, area);
                WS_VERIFY_OK(sheet);
                if ((*sheet)->pageCount() != 1)
                    overfull.append(preset.id);
                QCOMPARE((*sheet)->warnings().filter(u"To fit the page"_s).size(),
                         questionsOf(**sheet).size() < questionsOf(**onA4).size() ? 1 : 0);
            }
        }
        QCOMPARE(overfull.join(u' '), QString());
    }

    void onlyACountLeftOpenIsLowered()
    {
        const auto onSmallPaper = [](const QJsonArray &sections) {
            return generate(arithmetic::generator(), {{u"sections"_s, sections}}, 1, {146, 193});
        };
        const QJsonObject hundred{{u"count"_s, 100}};
        const auto asked = onSmallPaper({QJsonValue(hundred)});
        WS_VERIFY_OK(asked);
        QCOMPARE(questionsOf(**asked).size(), 100);
        QCOMPARE((*asked)->pageCount(), 2);
        QCOMPARE((*asked)->warnings(), QStringList());

        const auto both = onSmallPaper({hundred, QJsonObject()});
        WS_VERIFY_OK(both);
        QCOMPARE((*both)->pageCount(), 2);
        const QJsonArray problems = (*both)->content().value(u"problems").toArray();
        QCOMPARE(problems.at(99)[u"section"].toInt(), 0);
        QCOMPARE(problems.at(100)[u"section"].toInt(), 1);
        QVERIFY(problems.size() < 200);
    }

    void aReviewNamesItsTerm()
    {
        const auto presets = builtInPresets(arithmetic::generator());
        WS_VERIFY_OK(presets);
        for (const Preset &preset : *presets) {
            if (preset.id.startsWith(u"review_"))
                QVERIFY(preset.values[u"title"].toString().endsWith(preset.group.toLower()));
        }
    }

    void everySkillInEveryFormStaysClear()
    {
        const QStringList styles{u"plain"_s, u"brackets"_s, u"line"_s, u"box"_s};
        Random random(1);
        QStringList clashes;
        for (const arithmetic::Term &term : arithmetic::terms()) {
            for (const arithmetic::Skill &skill : term.skills) {
                QStringList forms{u"usual"_s, u"line"_s};
                if (skill.makers
                    && arithmetic::suitsForm(
                        arithmetic::deal(skill.makers(), 1, 0).problems.front(),
                        arithmetic::Form::Columns))
                    forms += {u"columns"_s, u"columns_blank"_s};
                for (const QString &form : std::as_const(forms)) {
                    for (const int size : {10, 16, 36}) {
                        const QJsonObject part{{u"skill"_s, skill.id},
                                               {u"form"_s, form},
                                               {u"count"_s, 8},
                                               {u"blank"_s, u"mixed"_s},
                                               {u"check"_s, random.coin()},
                                               {u"columns"_s, 10}};
                        const QSizeF area(random.between(330, 400), 300);
                        const auto sheet = generate(arithmetic::generator(),
                                                    {{u"sections"_s, QJsonArray{part}},
                                                     {u"type_size"_s, size},
                                                     {u"numbered"_s, random.coin()},
                                                     {u"blank_style"_s, random.pick(styles)}},
                                                    size, area);
                        WS_VERIFY_OK(sheet);
                        if (const QString clash = clashIn((*sheet)->page(0), area);
                            !clash.isEmpty())
                            clashes.append(u"%1 %2 %3: %4"_s.arg(skill.id, form,
                                                                 QString::number(size), clash));
                    }
                }
            }
        }
        QVERIFY2(clashes.isEmpty(), qUtf8Printable(clashes.join(u'\n')));
    }

    void numberingCountsEachSection()
    {
        const QJsonObject three{{u"count"_s, 3}};
        const auto sheet =
            generate(arithmetic::generator(),
                     {{u"numbered"_s, true}, {u"sections"_s, QJsonArray{three, three}}});
        WS_VERIFY_OK(sheet);
        const QStringList printed = texts((*sheet)->page(0), Side::Sheet);
        QCOMPARE(printed.filter(u"("_s).join(QString()), u"(1)(2)(3)(1)(2)(3)"_s);
        QVERIFY(printed.contains(u"B. Adding and subtracting within 100"));
    }

    void liningUpGivesWayToASecondColumn()
    {
        const auto sheet = section({{u"skill"_s, u"money"_s}, {u"count"_s, 40}});
        WS_VERIFY_OK(sheet);
        QCOMPARE((*sheet)->pageCount(), 1);
    }

    void whatDoesNotFitIsSaid()
    {
        const auto crowded = section({{u"columns"_s, 9}});
        WS_VERIFY_OK(crowded);
        QVERIFY((*crowded)->warnings().value(0).startsWith(u"Only 4 problems fit a row"));
        const auto tiny = generate(arithmetic::generator(), {{u"type_size"_s, 36}}, 1, {60, 50});
        QVERIFY(!tiny && tiny.error().message.contains(u"smaller type size"));
    }
};

WS_TEST(LayoutTest)

} // namespace ws::test::sums

#include "layout_test.moc"
