// What a sheet tells and asks of a character, and where its models come from.
#include "core/base/files.h"
#include "core/generators/copybook/models/radicals.h"
#include "core/page/marks.h"
#include "tests/generators/copybook/sections.h"
#include "tests/support/extent.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QTemporaryDir>

using namespace ws;
using namespace ws::test::sections;

namespace {

QJsonObject withAllFacts()
{
    return {{u"facts"_s, QJsonArray{u"radical"_s, u"structure"_s, u"index"_s, u"stroke_names"_s}},
            {u"example_words"_s, true},
            {u"stroke_count"_s, false}};
}

QJsonValue inForm(const Section &section, int index, QStringView key)
{
    return book().formOf(section.values, section.dealt.questions[index]).values.value(key);
}

QImage pictureOf(const Section &section)
{
    return test::render((*sheetOf(section))->page(0), Side::Sheet, 3);
}

/// Of the strokes, in parts of the character's square.
QRectF placeOfRadical(char32_t symbol)
{
    QRectF box;
    const auto radical = copybook::findRadical(symbol, true);
    for (const hanzi::BrushStroke &stroke :
         radical.value().strokes(**hanzi::StrokeData::instance()))
        box |= stroke.outline.boundingRect();
    return {box.topLeft() / hanzi::boxSize, box.size() / hanzi::boxSize};
}

} // namespace

class FactsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tellsTheFactsOfACharacter()
    {
        QCOMPARE(printed(sectionOf(u"stroke_order"_s, u"江（长江 江水）"_s, withAllFacts())),
                 u"点|点|提|横|竖|横|Radical:|氵|Structure:|左右|Initial:|J|Words:|长江|江水"_s);
        const QJsonValue first = (*sheetOf(sectionOf(u"words"_s, u"花朵"_s)))
                                     ->content()[u"characters"]
                                     .toArray()
                                     .first();
        QCOMPARE(first[u"radical"].toString() + first[u"structure"].toString(), u"艹上下"_s);
    }

    void aFullStopIsNoRadicalAndNoPartOfAWord()
    {
        const Section section = sectionOf(u"preview"_s, u"笔"_s);
        const auto isTaken = [&](const QString &key, const QString &value) {
            const Question &question = section.dealt.questions.first();
            QJsonObject form = book().formOf(section.values, question).values;
            form.insert(key, value);
            return static_cast<bool>(book().edited(section.values, question, form, {}));
        };
        QVERIFY(isTaken(u"radical"_s, u"⺮"_s) && isTaken(u"words"_s, u"毛笔"_s));
        QVERIFY(!isTaken(u"radical"_s, u"。"_s));
        QVERIFY(!isTaken(u"words"_s, u"笔。"_s));
    }

    void takesTypedWordsAndTheirReading()
    {
        const Section section =
            sectionOf(u"preview"_s, u"长：长大、成长\n长(chang2) 长江 天\n朋友 我们"_s);
        QStringList all;
        for (const Question &question : section.dealt.questions)
            all.append(question.text + question.answers.first().section(u' ', 0, 0));
        QCOMPARE(all.join(u' '), u"长zhǎng 长cháng 天tiān 朋péng 友yǒu 我wǒ 们men"_s);
        QCOMPARE(inForm(section, 0, u"words"), u"长大 成长"_s);
        QCOMPARE(inForm(section, 1, u"words"), u"长江"_s);
        QVERIFY(inForm(section, 4, u"words").toString().startsWith(u"朋友"));
        // Without example words, all of a text is practised.
        QCOMPARE(listed(sectionOf(u"stroke_order"_s, u"春 春天"_s)), u"春|春|天"_s);
    }

    void aCharacterAloneHasItsOwnToneOrHers()
    {
        const auto toneOfSecond = [](const QString &word) {
            const Section section = sectionOf(u"preview"_s, word);
            return section.dealt.questions[1].answers.first().section(u' ', 0, 0);
        };
        QCOMPARE(toneOfSecond(u"差不多"_s), u"bù"_s);
        QCOMPARE(toneOfSecond(u"对不起"_s), u"bù"_s);
        QCOMPARE(toneOfSecond(u"看一看"_s), u"yī"_s);
        QCOMPARE(toneOfSecond(u"哪儿"_s), u"ér"_s);
        QCOMPARE(toneOfSecond(u"对不(bu5)起"_s), u"bu"_s);
    }

    void keepsThePreviewsAnswersOnItsKey()
    {
        const Section section = sectionOf(u"preview"_s, u"绿（绿色）"_s, {{u"fill_page"_s, false}});
        const QString heads = u"Read and write|Initial|Syllable|Radical|Structure|Strokes|Words|"_s;
        QCOMPARE(printed(section), heads + u"Stroke order"_s);
        QVERIFY(
            printed(section, Side::Key).startsWith(heads + u"L|lü|纟|左右|11|绿色|Stroke order"_s));

        const auto steps = [](const QJsonArray &given, Side side) {
            int count = 0;
            const auto sheet = sheetOf(sectionOf(u"preview"_s, u"绿"_s, {{u"given"_s, given}}));
            forEachMark((*sheet)->page(0), side, {[&](const PathItem &item, const Placing &) {
                            count += item.paint.ink == Ink::Accent ? 1 : 0;
                        }});
            return count;
        };
        QCOMPARE(steps({}, Side::Sheet), 0);
        QCOMPARE(steps({}, Side::Key), 11);
        QCOMPARE(steps({u"stroke_order"_s}, Side::Sheet), 11);
    }

    void fillsOnePageWithEightToFifteen()
    {
        for (int count = 8; count <= 15; ++count) {
            const QString text = u"潮据堤阔盼滚顿逐渐堵犹崩震霎余"_s.first(count);
            const auto sheet = sheetOf(sectionOf(u"preview"_s, text, {{u"fill_page"_s, false}}));
            QCOMPARE((*sheet)->pageCount(), 1);
            QVERIFY(test::inkExtent((*sheet)->page(0)).bottom() > 0.98 * test::a4Area().height());
        }
    }

    void printsWhatWasSavedAndABlankForWhatIsUnsure()
    {
        Section section = sectionOf(u"preview"_s, u"江"_s);
        const QJsonObject notes{{u"strokes"_s, 6}, {u"words"_s, QJsonArray{u"江南"_s}}};
        section.dealt.questions[0].data =
            QJsonArray{u"cells"_s, u"江(jiang1)"_s, 0, QString(), QJsonObject{{u"notes"_s, notes}}};
        QVERIFY(printed(section, Side::Key).contains(u"|J|jiang|6|江南|"));
        QVERIFY(warned(section).contains(u"radical is not certain"));
        QVERIFY(warned(section).contains(u"structure is not certain"));

        QCOMPARE(edit(section, 0, u"氵"_s, u"radical"_s)
                     + edit(section, 0, u"左右"_s, u"structure"_s),
                 QString());
        QVERIFY(printed(section, Side::Key).contains(u"|J|jiang|氵|左右|6|江南|"));
        QCOMPARE(warned(section), QString());
    }

    void letsTheTeacherChangeTheWords()
    {
        Section section = sectionOf(u"stroke_order"_s, u"江"_s, withAllFacts());
        QCOMPARE(edit(section, 0, u"江南，江河"_s, u"words"_s), QString());
        QVERIFY(printed(section).endsWith(u"Words:|江南|江河"));
        QVERIFY(
            edit(section, 0, u"江南 小河"_s, u"words"_s).contains(u"“小河” is not a word with 江"));
        QVERIFY(edit(section, 0, u"点 点"_s, u"stroke_names"_s).contains(u"6 strokes"));
        QVERIFY(edit(section, 0, u"ab"_s, u"radical"_s).contains(u"one radical"));
        // Another character brings its own facts and words.
        QCOMPARE(edit(section, 0, u"花"_s), QString());
        QCOMPARE(inForm(section, 0, u"radical"), u"艹"_s);
        QVERIFY(inForm(section, 0, u"words").toString().contains(u'花'));
    }

    void leavesRoomForAChildToWriteWords()
    {
        QJsonObject values = withAllFacts();
        values[u"word_blanks"] = true;
        for (const QJsonObject &own : {values, QJsonObject{{u"word_blanks"_s, true}}}) {
            const Section section = sectionOf(u"stroke_order"_s, u"江"_s, own);
            // The blanks are the long black lines. Each has free paper above it.
            const Drawing page = (*sheetOf(section))->page(0);
            QList<QRectF> blanks;
            QList<QRectF> others;
            forEachMark(page, Side::Sheet, {[&](const PathItem &item, const Placing &placing) {
                            const QRectF box = placing.transform.mapRect(item.path.boundingRect());
                            const bool isBlank = item.paint.ink == Ink::Text && box.height() == 0
                                                 && box.width() > 20;
                            (isBlank ? blanks : others).append(box.adjusted(0, -0.01, 0, 0));
                        }});
            QCOMPARE(blanks.size(), 2);
            for (const QRectF &blank : std::as_const(blanks)) {
                const QRectF room(blank.left(), blank.top() - 10.9, blank.width(), 10.8);
                QVERIFY(room.width() > 32.9 && room.top() > 0);
                for (const QRectF &other : others + blanks)
                    QVERIFY(!room.intersects(other));
            }
        }
    }

    void namesRadicalsAndPutsThemInTheirPlace()
    {
        const QJsonObject once{{u"rows"_s, 1}};
        const Section bound = sectionOf(u"characters"_s, u"氵 ⻊ 木"_s, once);
        QCOMPARE(printed(bound), u"三点水|足字旁"_s);
        QCOMPARE(warned(bound), QString());
        QCOMPARE(printed(sectionOf(u"characters"_s, u"木"_s,
                                   {{u"rows"_s, 1}, {u"as_radicals"_s, true}})),
                 u"木字旁"_s);

        for (const char32_t left : std::u32string_view(U"亻彳氵冫扌忄讠纟钅饣犭礻衤⻊阝口木女土"))
            QVERIFY(placeOfRadical(left).center().x() < 0.4);
        for (const char32_t right : std::u32string_view(U"刂卩彡攵⻏页欠"))
            QVERIFY(placeOfRadical(right).center().x() > 0.6);
        for (const char32_t top : std::u32string_view(U"艹宀冖亠⺮⻗爫罒"))
            QVERIFY(placeOfRadical(top).center().y() < 0.4);
        for (const char32_t foot : std::u32string_view(U"灬心皿"))
            QVERIFY(placeOfRadical(foot).center().y() > 0.6);
    }

    void cutsEachRadicalWithItsOwnNumberOfStrokes()
    {
        const hanzi::StrokeData &data = **hanzi::StrokeData::instance();
        int compared = 0;
        for (char32_t symbol = U'⺀'; symbol <= U'龥'; ++symbol) {
            const auto radical = copybook::findRadical(symbol, true);
            if (!radical)
                continue;
            QVERIFY(!radical->name().isEmpty());
            QCOMPARE(radical->strokes(data).size(), radical->count);
            if (data.strokeCount(symbol) > 0) {
                QCOMPARE(radical->count, data.strokeCount(symbol));
                ++compared;
            }
        }
        QVERIFY(compared > 80);
    }

    void repeatsTheWholeNameAlongARow()
    {
        const QJsonObject values{{u"whole_name"_s, true}, {u"rows"_s, 1}, {u"traced"_s, 0}};
        Section section = sectionOf(u"characters"_s, u"{name}"_s, values, u"曾(zeng1)小乐(yue4)"_s);
        QCOMPARE(listed(section), u"曾|小|乐|曾小乐"_s);
        QCOMPARE(section.dealt.questions.last().topic(), u"曾小乐 zēng xiǎo yuè"_s);
        QCOMPARE((*sheetOf(section))->content()[u"characters"].toArray().size(), 3);
        int traced = 0;
        forEachMark((*sheetOf(section))->page(0), Side::Sheet,
                    {[&](const PathItem &item, const Placing &) {
                        traced += item.paint.ink == Ink::Trace && !item.stroke ? 1 : 0;
                    }});
        QCOMPARE(traced, 9);
        QCOMPARE(edit(section, 3, u"曾小明"_s), QString());
        WS_VERIFY_OK(sheetOf(section));
        QCOMPARE(listed(sectionOf(u"characters"_s, u"{name}"_s, values, u"Tom"_s)), u"Tom"_s);
    }

    void takesModelsFromAFont()
    {
        const auto inFont = [](const QString &font, const QString &text = u"春天"_s) {
            return sectionOf(u"characters"_s, text, {{u"font"_s, font}});
        };
        const QImage standard = pictureOf(inFont({}));
        const Section installed = inFont(u"LXGW WenKai"_s);
        QVERIFY(pictureOf(installed) != standard);
        QVERIFY(warned(installed).contains(u"no stroke order"));

        const QTemporaryDir folder;
        const QString junk = folder.filePath(u"junk.ttf"_s);
        QVERIFY(test::putFile(junk, "not a font"));
        // The program's copy, or else Debian's.
        const auto beside = findDataFile(u"fonts/LXGWWenKai-Regular.ttf"_s);
        const QString file =
            beside ? *beside : u"/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Regular.ttf"_s;
        QCOMPARE(pictureOf(inFont(file)), pictureOf(installed));
        const QList<std::pair<QString, QString>> faults{
            {u"No Such Font"_s, u"No Such Font is not installed"_s},
            {u"Andika"_s, u"standard ones are printed: 春, 天"_s},
            {junk, u"not a TrueType or OpenType font"_s},
            {folder.filePath(u"gone.ttf"_s), u"gone.ttf"_s}};
        for (const auto &[font, message] : faults) {
            QVERIFY2(warned(inFont(font)).contains(message), qUtf8Printable(warned(inFont(font))));
            QCOMPARE(pictureOf(inFont(font)), standard);
        }
    }
};

WS_TEST(FactsTest)
#include "facts_test.moc"
