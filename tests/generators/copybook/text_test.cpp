// From a pasted text to items, and to rows of squared paper.
#include "core/base/random.h"
#include "core/generators/copybook/set/prose.h"
#include "tests/support/test.h"

using namespace ws;
using namespace ws::copybook;

namespace {

QList<ReadSymbol> symbolsOf(const QString &text)
{
    return hanzi::readText(text)->symbols;
}

ProseLines rowsOf(const QList<ProseLines> &paragraphs)
{
    ProseLines lines;
    for (const ProseLines &paragraph : paragraphs)
        lines += paragraph;
    return lines;
}

/// Rows are parted by /. An empty cell is _, and a cell that holds several things has brackets.
QString sketchOf(const QList<ProseLines> &paragraphs)
{
    QStringList rows;
    for (const ProseLine &line : rowsOf(paragraphs)) {
        QString &row = rows.emplaceBack();
        for (const ProseCell &cell : line) {
            const QString all = cell.symbol.text + cell.marks.join(QString());
            row += all.size() > 1 ? u'[' + all + u']' : all.leftJustified(1, u'_');
        }
    }
    return rows.join(u'/');
}

QString passageOf(const QString &text, int columns = 6)
{
    return sketchOf(passageLines(symbolsOf(text), columns));
}

} // namespace

class TextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void setsPassages()
    {
        QCOMPARE(passageOf(u"春天\n　　花开了。\n\n草绿了"_s), u"__春天/__花开了。/__草绿了"_s);
        QCOMPARE(passageOf(u"春天来了，花开了。"_s), u"__春天来[了，]/花开了。"_s);
        QCOMPARE(passageOf(u"我们读《论语》"_s), u"__我们读/《论语》"_s);
        QCOMPARE(passageOf(u"有花草……好——"_s), u"__有花草/……好——"_s);
        QCOMPARE(passageOf(u"说：“好。”"_s), u"__说[：“]好[。”]"_s);
        QCOMPARE(passageOf(u"妈妈说：“好。”"_s), u"__妈妈说：/“好[。”]"_s);
        QCOMPARE(passageOf(u"“你好啊！”"_s), u"__“你好[啊！”]"_s);
        QCOMPARE(passageOf(u"说:\"好,2024年...\""_s, 20), u"__说[：“]好，[20][24]年……”"_s);
    }

    void keepsTheRulesInAnyPassage()
    {
        const QStringList pieces =
            u"天 天地 天， 天。 天？” 天：“天 《天》 天…… 天——天 （天）"_s.split(u' ');
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            QString text;
            for (int i = 0; i < 20; ++i)
                text += random.pick(pieces);
            const int columns = random.between(minProseColumns, 14);
            const QList<ProseLines> paragraphs = passageLines(symbolsOf(text), columns);
            for (const ProseLine &line : rowsOf(paragraphs))
                QVERIFY(!line.isEmpty() && line.size() <= columns);
            QString sketch = sketchOf(paragraphs).remove(u'[').remove(u']').remove(u'_');
            for (const QString &broken :
                 u"/， /。 /？ /” /》 /） /： “/ 《/ （/ …/… —/—"_s.split(u' '))
                QVERIFY2(!sketch.contains(broken), qUtf8Printable(sketch));
            QCOMPARE(sketch.remove(u'/'), text);
        }
    }

    void centresPoems()
    {
        const auto poem = symbolsOf(u"静夜思\n床前明月光，疑是地上霜。"_s);
        QCOMPARE(sketchOf(poemLines(poem, 9)), u"___静夜思/__床前明月光，/__疑是地上霜。"_s);
        QCOMPARE(sketchOf(poemLines(poem, 13)), u"_____静夜思/_床前明月光，疑是地上霜。"_s);
    }

    void findsWordsAmongAnythingElse()
    {
        const auto symbols = symbolsOf(u"1. 春天、(2)花朵😀\t③ spring 种子；\r\n朋友"_s);
        QStringList words;
        for (const Word &word : wordsOf(symbols))
            words.append(spelling(word));
        QCOMPARE(words.join(u' '), u"春天 花朵 种子 朋友"_s);
        QCOMPARE(foreignSymbols(symbols).join(u' '), u"😀 spring"_s);
    }

    void cutsLongRunsBetweenWords()
    {
        const QList<Word> parts = partsOf(symbolsOf(u"我们喜欢美丽的学校"_s), 5);
        QCOMPARE(parts.size(), 2);
        QCOMPARE(spelling(parts.first()), u"我们喜欢"_s);
    }

    void findsEnglishItems()
    {
        const auto items = [](const QString &text) {
            return englishItems(symbolsOf(text)).join(u'|');
        };
        QCOMPARE(items(u"cat dog 3"_s), u"cat|dog|3"_s);
        QCOMPARE(items(u"cat, ice cream，o'clock"_s), u"cat|ice cream|o'clock"_s);
        QCOMPARE(items(u"1. apple - 苹果\n2) ice cream\nAa Bb\nHello, Tom!"_s),
                 u"apple|ice cream|Aa|Bb|Hello, Tom!"_s);
        QCOMPARE(items(u"cat\nnext to\nput on the mask"_s), u"cat|next to|put on the mask"_s);
        QCOMPARE(items(u"cat dog pig hen\nred"_s), u"cat|dog|pig|hen|red"_s);
        QCOMPARE(items(u"1. cat 2. dog"_s), u"cat|dog"_s);
        QCOMPARE(items(u"3.14\nＡ"_s), u"3.14|A"_s);
    }

    void findsPinyinItems()
    {
        QCOMPARE(pinyinItems(symbolsOf(u"b、zh lv4 lu:4，ma1 银行 哪儿"_s)).join(u'|'),
                 u"b|zh|lǜ|lǜ|mā|yín háng|nǎr"_s);
    }
};

WS_TEST(TextTest)
#include "text_test.moc"
