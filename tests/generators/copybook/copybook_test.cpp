// Whole sheets, as a teacher gets them.
#include "core/base/files.h"
#include "core/generators/copybook/copybook.h"
#include "core/job/job_settings.h"
#include "core/lists/lessons/import.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "core/store/presets.h"
#include "core/writing/hanzi/common.h"
#include "tests/support/extent.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace ws;

namespace {

Result<ExercisePtr> sheetWith(const QString &text, QJsonObject values = {}, Seed seed = 1)
{
    values[u"text"] = text;
    return test::generate(copybook::generator(), values, seed);
}

QJsonObject inMode(const QString &mode)
{
    return {{u"mode"_s, mode}};
}

QString columnOf(const ExercisePtr &sheet, QStringView key)
{
    QStringList all;
    for (const QJsonArray characters = sheet->content()[u"characters"].toArray();
         const auto &character : characters)
        all.append(character.toObject().value(key).toVariant().toString());
    return all.join(u' ');
}

int countPaths(const Drawing &page, Side side, Ink ink, bool filled)
{
    int count = 0;
    forEachMark(page, side, {[&](const PathItem &item, const Placing &) {
                    count += item.paint.ink == ink && item.stroke.has_value() != filled ? 1 : 0;
                }});
    return count;
}

} // namespace

class CopybookTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void listsEachCharacterOfAMessyText()
    {
        const auto sheet = sheetWith(u"1. 银行，(2) 行走😀 abc\n③ 玥"_s);
        WS_VERIFY_OK(sheet);
        QCOMPARE(columnOf(*sheet, u"char"), u"银 行 行 走 玥"_s);
        QCOMPARE(columnOf(*sheet, u"pinyin"), u"yín háng xíng zǒu yuè"_s);
        QCOMPARE(columnOf(*sheet, u"strokes"), u"11 6 6 7 0"_s);
        const QStringList warnings = (*sheet)->warnings();
        QCOMPARE(warnings.size(), 2);
        QVERIFY(warnings[0].endsWith(u": 😀, abc"));
        QVERIFY(warnings[1].endsWith(u": 玥"));
    }

    void drawsFromTheFontButNeverABox()
    {
        const QJsonObject bare{{u"pinyin"_s, false}, {u"rows"_s, 1}};
        const auto empty =
            test::render((*sheetWith(u"\U0002cea1"_s, bare))->page(0), Side::Sheet, 2);
        QCOMPARE(test::render((*sheetWith(u"\U0002a6d6"_s, bare))->page(0), Side::Sheet, 2), empty);
        QVERIFY(test::render((*sheetWith(u"玥"_s, bare))->page(0), Side::Sheet, 2) != empty);
        QVERIFY((*sheetWith(u"\U0002a6d6"_s, bare))->warnings().value(0).contains(u"\U0002a6d6"));
    }

    void hasAModelAndTracesInEachRow()
    {
        const Drawing bare =
            (*sheetWith(u"天地"_s, {{u"traced"_s, 3}, {u"rows"_s, 2}, {u"pinyin"_s, false}}))
                ->page(0);
        QCOMPARE(countPaths(bare, Side::Sheet, Ink::Text, true), 4);
        QCOMPARE(countPaths(bare, Side::Sheet, Ink::Trace, true), 12);
    }

    void showsEveryStep()
    {
        for (const QString &steps : {u"strip"_s, u"cells"_s}) {
            const auto sheet =
                sheetWith(u"我罐"_s, {{u"mode"_s, u"stroke_order"_s}, {u"steps"_s, steps}});
            QCOMPARE(countPaths((*sheet)->page(0), Side::Sheet, Ink::Accent, true), 7 + 23);
            QCOMPARE(test::texts((*sheet)->page(0), Side::Sheet),
                     QStringList({u"7 strokes"_s, u"23 strokes"_s}));
        }
    }

    void keepsAnswersOnTheKey()
    {
        for (const QString &mode : {u"write_words"_s, u"write_pinyin"_s, u"listening"_s}) {
            const auto sheet = sheetWith(u"花朵 大山"_s, inMode(mode));
            QCOMPARE((*sheet)->keyPageCount(), 1);
            const Drawing page = (*sheet)->page(0);
            const bool writesWords = mode != u"write_pinyin";
            QCOMPARE(countPaths(page, Side::Sheet, Ink::Text, true), writesWords ? 0 : 4);
            QCOMPARE(countPaths(page, Side::Sheet, Ink::Text, false) > 0, mode == u"write_words");
            QCOMPARE(countPaths(page, Side::Sheet, Ink::Working, writesWords), 0);
            QVERIFY(countPaths(page, Side::Key, Ink::Working, writesWords) >= 4);
        }
        QCOMPARE((*sheetWith(u"花"_s))->keyPageCount(), 0);
        QVERIFY((*sheetWith(u"他们 她们"_s, inMode(u"write_words"_s)))
                    ->warnings()
                    .value(0)
                    .endsWith(u"他们/她们"));
    }

    void shufflesWordsByTheSeed()
    {
        const QString text = u"春天 朋友 老师 学校 快乐 太阳 月亮 花朵"_s;
        const auto order = [&](Seed seed, bool shuffle) {
            return (*sheetWith(text, {{u"mode"_s, u"write_words"_s}, {u"shuffle"_s, shuffle}},
                               seed))
                ->content()[u"items"]
                .toVariant()
                .toStringList();
        };
        QCOMPARE(order(1, false), text.split(u' '));
        QCOMPARE(order(1, true), order(1, true));
        QVERIFY(order(1, true) != order(2, true));
        QVERIFY(std::ranges::is_permutation(order(1, true), text.split(u' ')));
    }

    void readsThePupilsNameAsAName()
    {
        const Generator &generator = copybook::generator();
        const auto values = checkedValues(generator.fields(), {{u"text"_s, u"{name}曾经"_s}});
        const auto sheet = generator.generate(*values, {1, test::a4Area(), u"曾子涵"_s});
        QCOMPARE(columnOf(*sheet, u"pinyin"), u"zēng zǐ hán céng jīng"_s);
    }

    void flowsLongTextsAndRefusesLongerOnes()
    {
        const QString text = (*hanzi::commonCharacters()).repeated(3);
        const auto sheet =
            sheetWith(text.first(5000), {{u"pinyin"_s, false}, {u"mode"_s, u"passage"_s}});
        WS_VERIFY_OK(sheet);
        // 14 rows of 12 cells to a page, less the indent.
        QCOMPARE((*sheet)->pageCount(), 30);
        QCOMPARE(countPaths((*sheet)->page(29), Side::Sheet, Ink::Trace, true), 5002 - 29 * 168);

        const auto refused = sheetWith(text.first(10001));
        QVERIFY(!refused && refused.error().message.contains(u"10000"));
        QVERIFY(!sheetWith(u" ，\n"_s));
    }

    void keepsAwkwardTextsOnThePage()
    {
        const QStringList pieces =
            u"装 罐 玥 一会儿 ㇕ 氵 \n#标题\n 有志者，事竟成 ， 。” ：“ …… —— 《 ？！？！ 😀 Wj "
            u"2024 Åg ǚ lv4 "
            "pneumonoultramicroscopicsilicovolcanoconiosis 我们喜欢美丽的学校 \n \t"_s.split(u' ');
        const Fields fields = copybook::generator().fields();
        Random random(7);
        int made = 0;
        for (int round = 0; round < 400; ++round) {
            QJsonObject values;
            for (const Field &field : fields) {
                if (const auto *kind = std::get_if<ChoiceKind>(&field.kind))
                    values[field.key] = random.pick(kind->choices).id;
                else if (std::holds_alternative<FlagKind>(field.kind))
                    values[field.key] = random.coin();
                else if (const auto *some = std::get_if<ChoicesKind>(&field.kind))
                    values[field.key] = QJsonArray{random.pick(some->choices).id};
            }
            QString text;
            for (int count = random.between(1, 12); count > 0; --count)
                text += random.pick(pieces);
            values[u"text"] = text;
            values[u"cell_mm"] = random.between(6, 40);
            values[u"band_mm"] = random.between(2, 12);
            values[u"rows"] = 1;
            const QSizeF area{random.between(4, 14) * 15.0, random.real(50, 120)};
            const auto sheet = test::generate(copybook::generator(), values, 1, area);
            if (!sheet)
                continue;
            ++made;
            const QRectF room = QRectF({}, area).adjusted(-0.01, -0.01, 0.01, 0.01);
            QVERIFY2(room.contains(test::inkExtent((*sheet)->page(0))),
                     QJsonDocument(values).toJson().constData());
        }
        QVERIFY(made > 200);
    }

    void hasPresetsWithoutWarningsOrGuesses()
    {
        const auto presets = builtInPresets(copybook::generator());
        WS_VERIFY_OK(presets);
        const Fields fields = copybook::generator().fields();
        for (const Preset &preset : *presets) {
            const auto values = checkedValues(fields, valuesFor(fields, preset.values));
            WS_VERIFY_OK(values);
            const auto sheet =
                copybook::generator().generate(*values, {1, test::a4Area(), u"李明"_s});
            WS_VERIFY_OK(sheet);
            QCOMPARE((*sheet)->warnings(), QStringList());
            const bool hasGuess =
                (*values)[u"pinyin"].toBool() && columnOf(*sheet, u"guessed").contains(u"true");
            QVERIFY2(!hasGuess, qUtf8Printable(preset.id));
            // No page is there for a row or two.
            const auto modelsOn = [&](int index) {
                const Drawing page = (*sheet)->page(index);
                return countPaths(page, Side::Sheet, Ink::Text, true)
                       + countPaths(page, Side::Sheet, Ink::Text, false);
            };
            QVERIFY2(2 * modelsOn((*sheet)->pageCount() - 1) >= modelsOn(0),
                     qUtf8Printable(preset.id));
        }
    }

    void opensOnOnePageOfB5()
    {
        const auto sheet = test::generate(copybook::generator(), {}, 1, {152, 200});
        WS_VERIFY_OK(sheet);
        QCOMPARE((*sheet)->pageCount(), 1);
    }

    void tellsStrokesFromCharactersInTheTitle()
    {
        QCOMPARE((*sheetWith(u"㇐ ㇑"_s))->title(), u"Basic stroke practice"_s);
        QCOMPARE((*sheetWith(u"㇐ 一"_s))->title(), u"Character practice"_s);
    }

    void importsTextsAndLists()
    {
        const QTemporaryDir folder;
        const auto imported = [&](const QString &name, const QByteArray &bytes) {
            test::putFile(folder.filePath(name), bytes);
            const auto read = lists::importText(folder.filePath(name));
            return read ? read->text : read.error().message;
        };
        const QString text = u"银行，\n行走"_s;
        QCOMPARE(imported(u"utf8.txt"_s, "\xef\xbb\xbf银行，\r\n行走\r\n"), text);
        QCOMPARE(imported(u"gbk.txt"_s, QByteArray::fromHex("d2f8d0d0a3ac0d0ad0d0d7df")), text);
        QCOMPARE(imported(u"utf16.txt"_s, QByteArray::fromHex("fffef6944c880cff0a004c88708d")),
                 text);
        QCOMPARE(imported(u"list.csv"_s, "词语,拼音\n春天,chūn tiān\n东西,dōng xī\n"),
                 u"春天\n东西(xi1)"_s);
        // The contents tell a list from running text, and the ending does not.
        for (const QString &name : {u"a.txt"_s, u"a.csv"_s}) {
            QCOMPARE(imported(name, "生字\t拼音\n还\thuán\n"), u"还(huan2)"_s);
            QCOMPARE(imported(name, "第3课\n荷花 莲叶\n第4课：池塘、蜻蜓\n"),
                     u"# 第3课\n荷花 莲叶\n# 第4课\n池塘 蜻蜓"_s);
            QCOMPARE(imported(name, "1. hen [hen] n. 母鸡\n2. cow 奶牛\n"), u"hen\ncow"_s);
            QCOMPARE(imported(name, "荷花 lotus\n池塘 pond\n"), u"荷花\n池塘"_s);
            // Her reading wins, even over the usual one.
            QCOMPARE(imported(name, "fēng chuī cǎo dī jiàn niú yáng\n风吹草低见牛羊。\n"),
                     u"风吹草低见(jian4)牛羊。"_s);
            for (const char *prose :
                 {"《江南》\n江南可采莲,莲叶何田田。\n鱼戏莲叶间,鱼戏莲叶东。",
                  "第一课\n天气凉了，树叶黄了。", "Rain, rain, go away,\nCome again, another day",
                  "天 地 人\n你 我 他"})
                QCOMPARE(imported(name, prose), QString::fromUtf8(prose));
        }
        const auto misfit = lists::importPasted(u"jiāng nán\n江南可采莲，"_s);
        QCOMPARE(misfit->text, u"江南可采莲，"_s);
        QVERIFY(misfit->warnings.value(0).startsWith(u"The pinyin in line 1 does not fit"));
        QVERIFY(imported(u"long.txt"_s, QByteArray(60000, 'a')).contains(u"too long"));
    }

    void printsTrueSizesInSmallFiles()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"sheet.pdf"_s);
        const test::Outcome made = test::runProgram(
            {u"make"_s, u"copybook"_s, u"--set"_s, u"text=春眠不觉晓处闻啼鸟夜来风雨声"_s,
             u"--set"_s, u"traced=11"_s, u"--set"_s, u"pinyin=false"_s, u"--set"_s,
             u"ruling=tian"_s, u"--set"_s, u"paper=A4"_s, u"-o"_s, path});
        QCOMPARE(made.status, 0);
        QCOMPARE(test::pdfText(path).size(), 1);
        QVERIFY2(QFileInfo(path).size() < 80'000,
                 qPrintable(QString::number(QFileInfo(path).size())));

        // At 254 dots an inch a pixel is 0.1 mm. The frames are the long dark green columns.
        const QImage page = test::pdfPage(path, 1, 254);
        QList<int> frames;
        for (int x = 0; x < page.width(); ++x) {
            int dark = 0;
            for (int y = 0; y < page.height(); y += 10)
                dark += qRed(page.pixel(x, y)) < 90 && qGreen(page.pixel(x, y)) > 110 ? 1 : 0;
            if (dark > 150 && (frames.isEmpty() || x > frames.last() + 10))
                frames.append(x);
        }
        QCOMPARE(frames.size(), 13);
        QVERIFY(std::abs(frames[11] - frames[1] - 1500) <= 1);
        QVERIFY(std::abs(frames[12] - frames[0] - 1800) <= 4);
    }

    void shipsTheLicences()
    {
        for (
            const QString &name :
            u"hanzi-strokes hanzi-strokes-arphic-public-license cc-cedict unihan unihan-unicode-license"_s
                .split(u' '))
            WS_VERIFY_OK(findDataFile(u"licences/"_s + name + u".txt"_s));
    }
};

WS_TEST(CopybookTest)
#include "copybook_test.moc"
