// Typed pinyin, and readings written into a text.
#include "core/base/random.h"
#include "core/writing/hanzi/common.h"
#include "core/writing/hanzi/reading.h"
#include "tests/support/test.h"

using namespace ws;
using namespace ws::hanzi;

class SyllableTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsTypedPinyin()
    {
        const QList<std::pair<QString, QString>> cases{
            {u"lv4"_s, u"lǜ"_s},
            {u"lu:4"_s, u"lǜ"_s},
            {u"lǜ"_s, u"lǜ"_s},
            {u"LV4"_s, u"lǜ"_s},
            {u"lu4"_s, u"lù"_s},
            {u"lue4"_s, u"lüè"_s},
            {u"xve2"_s, u"xué"_s},
            {u"liu2"_s, u"liú"_s},
            {u"gui3"_s, u"guǐ"_s},
            {u"zhuang4"_s, u"zhuàng"_s},
            {u"dou1"_s, u"dōu"_s},
            {u"de"_s, u"de"_s},
            {u"de0"_s, u"de"_s},
            {u"de5"_s, u"de"_s},
            {u"zhɑ̌nɡ"_s, u"zhǎng"_s},
            {u"ｚｈａｎｇ３"_s, u"zhǎng"_s},
            {u"yin2 hang2"_s, u"yín háng"_s},
            {u"yínháng"_s, u"yín háng"_s},
            {u"kěnéng"_s, u"kě néng"_s},
            {u"xī'ān"_s, u"xī ān"_s},
            {u"nǎr"_s, u"nǎ r"_s},
            {u"nar3"_s, u"nǎ r"_s},
            {u"nǚ'ér"_s, u"nǚ ér"_s},
            {u"zhagn3"_s, {}},
            {u"zhang7"_s, {}},
            {u"cat"_s, {}},
            {u"3"_s, {}},
            {{}, {}},
        };
        for (const auto &[typed, expected] : cases) {
            QStringList marked;
            for (const Syllable &syllable : parseSyllables(typed))
                marked.append(syllable.marked());
            QCOMPARE(typed + u'=' + marked.join(u' '), typed + u'=' + expected);
        }
    }

    void readsBackEveryReadingItOffers()
    {
        const auto common = commonCharacters();
        WS_VERIFY_OK(common);
        for (const QChar character : *common) {
            const QList<Syllable> choices = readingChoices(character.unicode());
            QVERIFY2(!choices.isEmpty(), qUtf8Printable(character));
            for (const Syllable &syllable : choices) {
                QVERIFY2(parseSyllables(syllable.numbered()) == QList{syllable}
                             && parseSyllables(syllable.marked()) == QList{syllable},
                         qUtf8Printable(syllable.numbered()));
            }
        }
    }

    void marksTonesAndLeavesTheRest()
    {
        QCOMPARE(withToneMarks(u"zh v ve ma1 Bei3jing1 nv3 hello 12"_s),
                 u"zh ü üe mā Běijīng nǚ hello 12"_s);
    }

    void takesReadingsInBrackets()
    {
        const auto rewritten = [](const QString &text) {
            return writeAnnotated(parseAnnotated(text).symbols);
        };
        QCOMPARE(rewritten(u"长（zhǎng）大"_s), u"长(zhang3)大"_s);
        QCOMPARE(rewritten(u"去银行(yínháng)"_s), u"去银(yin2)行(hang2)"_s);
        QCOMPARE(rewritten(u"哪(nǎr)儿"_s), u"哪(na3)儿(r5)"_s);
        for (const QString &plain :
             {u"猫(cat)"_s, u"练习(2)"_s, u"大香蕉(banana)"_s, u"a(ba1)"_s}) {
            QCOMPARE(parseAnnotated(plain).symbols.size(), plain.size());
            QVERIFY(parseAnnotated(plain).unreadable.isEmpty());
        }
        QCOMPARE(parseAnnotated(u"长(zhagn3)"_s).unreadable, QStringList(u"长(zhagn3)"_s));
    }

    void changesOneOccurrence()
    {
        const QString chosen = withReading(u"😀长长 绿"_s, 2, Syllable{u"zhang"_s, 3});
        QCOMPARE(chosen, u"😀长长(zhang3) 绿"_s);
        QCOMPARE(withReading(chosen, 4, Syllable{u"lü"_s, 4}), u"😀长长(zhang3) 绿(lv4)"_s);
        QCOMPARE(withReading(chosen, 2, std::nullopt), u"😀长长 绿"_s);
    }

    void losesNoCharacterOfAnyText()
    {
        const QString parts = u"长儿一不()（）rnva13: \n\u0301\u200d😀𠮷"_s;
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int length = random.below(14); length > 0; --length)
                text += random.pick(parts);
            const auto read = readText(text, Tones::Spoken);
            WS_VERIFY_OK(read);
            QCOMPARE(std::ranges::count(read->symbols, U'长', &ReadSymbol::han), text.count(u'长'));
        }
    }
};

WS_TEST(SyllableTest)
#include "syllable_test.moc"
