// The pinyin of words and sentences.
#include "core/base/files.h"
#include "core/writing/hanzi/own_readings.h"
#include "core/writing/hanzi/reading.h"
#include "core/writing/school/poems.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QFile>
#include <QRegularExpression>

using namespace ws;
using namespace ws::hanzi;

namespace {

QList<ReadSymbol> charactersIn(const QString &text, Tones tones = Tones::Dictionary)
{
    QList<ReadSymbol> symbols = readText(text, tones)->symbols;
    symbols.removeIf([](const ReadSymbol &symbol) { return symbol.han == 0; });
    return symbols;
}

QString printed(const QString &text, Tones tones = Tones::Dictionary)
{
    QStringList syllables;
    for (const ReadSymbol &symbol : charactersIn(text, tones))
        syllables.append(symbol.pinyin.isEmpty() ? u"_"_s : symbol.pinyin);
    return syllables.join(u' ');
}

QString guessesIn(const QString &text)
{
    QString guessed;
    for (const ReadSymbol &symbol : charactersIn(text)) {
        if (symbol.reading.certainty == Certainty::Guessed)
            guessed += symbol.text;
    }
    return guessed;
}

QStringList linesOf(const QString &path)
{
    return QString::fromUtf8(test::fileBytes(path)).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

class ReadingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsOutsidePolyphones()
    {
        WS_NEED_OUTSIDE_DATA();
        const QStringList lines = linesOf(test::outsideData(u"hanzi/polyphones.tsv"_s));
        QCOMPARE(lines.size(), 40);
        for (const QString &line : lines)
            QCOMPARE(printed(line.section(u'\t', 0, 0)), line.section(u'\t', 1));
    }

    void readsSentencesOfPrimarySchool()
    {
        const QRegularExpression label(uR"(\[(.*?)\])"_s);
        QStringList wrong;
        int checked = 0;
        for (const QString &line : linesOf(test::sourceFile(u"tests/hanzi/sentences.txt"_s))) {
            const QList<ReadSymbol> read = readText(QString(line).remove(label))->symbols;
            for (const QRegularExpressionMatch &match : label.globalMatch(line)) {
                const ReadSymbol &symbol =
                    read[line.first(match.capturedStart()).remove(label).size() - 1];
                if (symbol.pinyin != match.captured(1))
                    wrong.append(symbol.text + symbol.pinyin + u" in "_s + line);
                ++checked;
            }
        }
        QVERIFY(checked > 200);
        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong.join(u'\n')));
    }

    void correctsTheSources()
    {
        QCOMPARE(printed(u"队伍 灯笼 太阳 那里 还是"_s),
                 u"duì wu dēng long tài yáng nà lǐ hái shi"_s);
        QCOMPARE(printed(u"朝霞 长高 一只 数一数"_s), u"zhāo xiá zhǎng gāo yī zhī shǔ yī shǔ"_s);
        QCOMPARE(printed(u"绩 罗 地 子 北京 銀行 ⼈"_s), u"jì luó dì zǐ běi jīng yín háng rén"_s);
    }

    void readsAsTheSchoolbooksDo()
    {
        QCOMPARE(printed(u"谁的 熟了 小朋友 早晨"_s), u"shuí de shú le xiǎo péng you zǎo chen"_s);
        QCOMPARE(printed(u"试试 摇摇 贝贝 天天"_s), u"shì shi yáo yao bèi bei tiān tiān"_s);
        QCOMPARE(printed(u"结结实实 摇摇晃晃"_s), u"jiē jiē shí shí yáo yáo huàng huàng"_s);
        QCOMPARE(printed(u"寒号鸟 天都峰 轰隆隆"_s), u"hán háo niǎo tiān dū fēng hōng lōng lōng"_s);
        QCOMPARE(printed(u"一发千钧 虚与委蛇"_s), u"yī fà qiān jūn xū yǔ wēi yí"_s);
        QCOMPARE(printed(u"未肯降 问渠那得"_s), u"wèi kěn xiáng wèn qú nǎ dé"_s);
    }

    void readsAPastedVerseAsItsPoem()
    {
        const auto poems = school::poems();
        WS_VERIFY_OK(poems);
        for (const school::Poem &poem : *poems) {
            for (qsizetype i = 0; i < poem.lines.size(); ++i)
                QCOMPARE(printed(poem.lines[i]), printed(poem.annotated.lines[i]));
            QCOMPARE(guessesIn(poem.lines.join(QString())), QString());
        }
        QVERIFY(printed(u"他念道风吹草低见牛羊真好听"_s).contains(u"dī xiàn niú"));
    }

    void remembersACorrectionForItsWord()
    {
        WS_VERIFY_OK(OwnReadings::remember(Remembered::Word, u"一(yi1)天"_s));
        WS_VERIFY_OK(OwnReadings::remember(Remembered::Word, u"谁(shei2)"_s));
        WS_VERIFY_OK(OwnReadings::remember(Remembered::Word, u"家(jia5)长"_s));
        QCOMPARE(printed(u"谁有一天，一年"_s, Tones::Spoken), u"shéi yǒu yī tiān yì nián"_s);
        QCOMPARE(printed(u"谁(shui2) 大家长大"_s), u"shuí dà jiā zhǎng dà"_s);
        WS_VERIFY_OK(OwnReadings::forget(Remembered::Word, u"谁"_s));
        QCOMPARE(printed(u"谁"_s), u"shuí"_s);

        // A damaged file is named, and is not written over.
        const QString path = userFolder() + u"/readings.json"_s;
        QVERIFY(test::putFile(path, "{"));
        QVERIFY(readText(u"山"_s)->warnings.value(0).contains(u"readings.json"));
        QVERIFY(!OwnReadings::remember(Remembered::Word, u"谁(shei2)"_s));
        QCOMPARE(test::fileBytes(path), "{");
        QVERIFY(QFile::remove(path));
    }

    void joinsErhua()
    {
        QCOMPARE(printed(u"哪儿 一点儿 女儿 儿子"_s), u"nǎr _ yī diǎnr _ nǚ ér ér zi"_s);
        QCOMPARE(printed(u"花儿(r) 哪儿(er2)"_s), u"huār _ nǎ ér"_s);
    }

    void changesTonesOnRequest()
    {
        const auto spoken = [](const QString &text) { return printed(text, Tones::Spoken); };
        QCOMPARE(printed(u"一个 一天 不用"_s), u"yī gè yī tiān bù yòng"_s);
        QCOMPARE(spoken(u"一个 一天 不用 不好 一 不"_s), u"yí gè yì tiān bú yòng bù hǎo yī bù"_s);
        QCOMPARE(spoken(u"一年级 十一个 第一次"_s), u"yī nián jí shí yī gè dì yī cì"_s);
        QCOMPARE(spoken(u"一二三 统一思想 一百"_s), u"yī èr sān tǒng yī sī xiǎng yì bǎi"_s);
        QCOMPARE(spoken(u"看一看 一闪一闪 对不起"_s), u"kàn yi kàn yì shǎn yì shǎn duì bu qǐ"_s);
        QCOMPARE(spoken(u"一动不动 五月一日"_s), u"yí dòng bú dòng wǔ yuè yī rì"_s);
        QCOMPARE(spoken(u"一加一得二 一五一十"_s), u"yī jiā yī dé èr yì wǔ yì shí"_s);
        QCOMPARE(spoken(u"万一下雨 唯一一次"_s), u"wàn yī xià yǔ wéi yī yí cì"_s);
        QCOMPARE(spoken(u"一(yi1)个 不为(wei4)"_s), u"yī gè bú wèi"_s);
    }

    void marksGuesses()
    {
        QCOMPARE(guessesIn(u"长 行 东西"_s), u"长行西"_s);
        QCOMPARE(guessesIn(u"我们的学校很美，银行在长江边。长(zhang3)"_s), QString());
    }

    void warnsOfStrangeReadings()
    {
        QVERIFY(readText(u"长(zhang3)头(tou)一(yi2)"_s)->warnings.isEmpty());
        QCOMPARE(printed(u"长(zhang1)"_s), u"zhāng"_s);
        QVERIFY(readText(u"长(zhang1)"_s)->warnings.value(0).contains(u"长(zhāng)"));
        QVERIFY(readText(u"长(zhagn3)"_s)->warnings.value(0).contains(u"长(zhagn3)"));
    }

    void readsNamesAsNames()
    {
        QStringList read;
        for (const QString &name :
             u"曾一 单丹 解放 仇英 朴树 查良 区华 李子涵 尉迟恭 王曾"_s.split(u' '))
            read.append(printed(readName(name)->annotated + u"在"_s, Tones::Spoken).chopped(4));
        QCOMPARE(read.join(u", "_s), u"zēng yī, shàn dān, xiè fàng, qiú yīng, piáo shù, zhā liáng, "
                                     "ōu huá, lǐ zǐ hán, yù chí gōng, wáng céng"_s);
        QCOMPARE(readName(u"王长乐"_s)->guessed, QStringList({u"长"_s, u"乐"_s}));
    }
};

WS_TEST(ReadingTest)
#include "reading_test.moc"
