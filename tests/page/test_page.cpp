#include "core/base/random.h"
#include "core/page/fonts.h"
#include "core/page/layout.h"
#include "core/page/text.h"
#include "tests/support/test.h"

namespace ws::test {

class PageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void randomnessIsSplitMix64()
    {
        // The published first outputs for the seed 1234567.
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
    }

    void eachFaceIsTheFontThatWasChosen()
    {
        for (const Face face : {Face::Latin, Face::LatinBold, Face::Chinese, Face::ChineseBold,
                                Face::Model, Face::Music})
            QCOMPARE(rawFont(face).familyName(), familyName(face));
        const GlyphLine line = setText(u"a骨“"_s, FontRole::Text);
        QCOMPARE(line.glyphs.at(0).glyph->face, Face::Latin);
        QCOMPARE(line.glyphs.at(1).glyph->face, Face::Chinese);
        QCOMPARE(line.glyphs.at(2).glyph->face, Face::Chinese);
        QCOMPARE(textWidth(u"汉字"_s, {5}), 10.0);
    }

    void aMissingCharacterIsNamedAndLeftBlank()
    {
        QCOMPARE(missingCharacters(u"a🙂\tlǜ🙂"_s), QStringList(u"🙂"_s));
        QVERIFY(textOutline(u"🙂"_s, {}).isEmpty());
    }

    void linesBreakBetweenWordsAndNeverBeforeAStop()
    {
        QCOMPARE(wrapText(u"一二三。四"_s, {5}, 15), QStringList({u"一二"_s, u"三。四"_s}));
        const double width = textWidth(u"one two"_s, {});
        QCOMPARE(wrapText(u"one two ten\nsix"_s, {}, width),
                 QStringList({u"one two"_s, u"ten"_s, u"six"_s}));
        QCOMPARE(wrapText(QString(40, u'm'), {}, width).join(QString()), QString(40, u'm'));
    }

    void aHeadingNeverEndsAPage()
    {
        const auto pages = flowRows({{40}, {40}, {10, true}, {40}}, 100, 2, 5);
        QCOMPARE(pages.size(), 2);
        QCOMPARE(pages[0].last().topMm, 47.0);
        QCOMPARE(pages[1].first().row, 2);
    }

    void tilesSuitThePagesShape()
    {
        QCOMPARE(tiles({180, 240}, 6, 0).last(), QRectF(90, 160, 90, 80));
        QCOMPARE(tiles({240, 180}, 2, 0).last(), QRectF(120, 0, 120, 180));
    }
};

WS_TEST(PageTest)

} // namespace ws::test

#include "test_page.moc"
