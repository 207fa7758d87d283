#include "core/generators/wordsearch/wordsearch.h"
#include "tests/generators/wordsearch/elements.h"
#include "tests/generators/wordsearch/scanner.h"
#include "tests/support/extent.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

using namespace ws;

class WordSearchTest : public QObject
{
    Q_OBJECT

    /// `terms` are parted by commas.
    static Result<ExercisePtr> make(const QString &terms, QJsonObject values = {}, Seed seed = 1)
    {
        QJsonArray words;
        for (const QString &term : terms.split(u','))
            words.append(QJsonObject{{u"term"_s, term}});
        values[u"words"] = words;
        return test::generate(wordsearch::generator(), values, seed);
    }

    static QStringList column(const ExercisePtr &exercise, QStringView key)
    {
        QStringList values;
        for (const QJsonArray all = exercise->content()[u"words"].toArray(); const auto &word : all)
            values.append(word.toObject()[key].toVariant().toString());
        return values;
    }

    static QString gridOf(const ExercisePtr &exercise)
    {
        return exercise->content()[u"grid"].toVariant().toStringList().join(QString());
    }

    static QString faultOf(const QStringList &grid, const QJsonArray &words)
    {
        return test::wordSearchFault(
            {{u"grid"_s, QJsonArray::fromStringList(grid)}, {u"words"_s, words}});
    }

private Q_SLOTS:
    void theScannerSeesFaults()
    {
        const auto across = [](const QString &letters, int row, int start = 0) {
            return QJsonObject{
                {u"letters"_s, letters}, {u"row"_s, row}, {u"col"_s, start}, {u"dc"_s, 1}};
        };
        QCOMPARE(faultOf({u"EYE"_s, u"QQQ"_s, u"QQQ"_s}, {across(u"EYE"_s, 0)}), QString());
        QVERIFY(faultOf({u"CAT"_s, u"AQQ"_s, u"TQQ"_s}, {across(u"CAT"_s, 0)}).contains(u"has 2"));
        QVERIFY(
            faultOf({u"CAT"_s, u"QQQ"_s, u"QQQ"_s}, {across(u"CAT"_s, 0), across(u"AT"_s, 0, 1)})
                .contains(u"has 0"));
        QVERIFY(faultOf({u"CAT"_s, u"QQQ"_s, u"XES"_s}, {across(u"CAT"_s, 0)}).startsWith(u"rude"));
        QVERIFY(faultOf({u"CAT"_s, u"QQQ"_s, u"QQQ"_s}, {across(u"CAT"_s, 1)})
                    .startsWith(u"misplaced"));
        QJsonObject secret{{u"grid"_s, QJsonArray{u"#HCAT"_s, u"IQQQ#"_s}},
                           {u"words"_s, QJsonArray{across(u"CAT"_s, 0, 2)}},
                           {u"message"_s, u"Hi!"_s}};
        QCOMPARE(test::wordSearchFault(secret), QString());
        secret[u"message"] = u"Ha"_s;
        QCOMPARE(test::wordSearchFault(secret), u"no message");
    }

    void everyGridKeepsTheRules()
    {
        const QStringList lists{
            u"ear,bear,pen,pencil,eye,no,on,ice cream,o'clock,class,grape,mum,dad,one,an,and"_s,
            u"Straße,café,élève,no,on,eye,ear,bear,sit,hit,pass,as,six"_s,
            u"кот,ток,шалаш,собака,ёж,рот,крот,дом,он,но"_s,
            u"汉字,字典,牛奶,奶牛,妈妈,春天,春暖花开,花开,人山人海,老师,成长,大人"_s,
            u"T恤,MP3,cat,кошка,熊猫,it,is,at,to,so"_s};
        for (int seed = 0; seed < 2000; ++seed) {
            const QString &terms = lists[seed % 5];
            const QJsonObject values{{u"directions"_s, 2 << (seed % 3)},
                                     {u"size"_s, seed % 7 < 3 ? 0 : 5 + seed % 7},
                                     {u"letter_case"_s, seed % 2 == 0 ? u"upper"_s : u"lower"_s}};
            const auto made = make(terms, values, seed);
            WS_VERIFY_OK(made);
            const QString fault = test::wordSearchFault((*made)->content());
            QVERIFY2(fault.isEmpty(), qUtf8Printable(u"seed %1: %2"_s.arg(seed).arg(fault)));
            QCOMPARE(column(*made, u"word"), terms.split(u','));
            const qsizetype rows = (*made)->content()[u"grid"].toArray().size();
            QCOMPARE(gridOf(*made).remove(u'#').size(), rows * rows);
        }
    }

    void rectanglesShapesAndMessagesKeepTheRules()
    {
        const QStringList shapes =
            u"heart star diamond flower apple house tree fish butterfly cat"_s.split(u' ');
        const QStringList lists{u"ear,bear,pen,pencil,eye,no,on,ice cream,class,grape,mum,dad"_s,
                                u"汉字,字典,牛奶,奶牛,妈妈,春天,春暖花开,花开,人山人海"_s};
        // The last of each holds a hidden word, and the second English one a rude one.
        const QList<QStringList> messages{
            {{}, u"Well done!"_s, u"As she is 9"_s, u"I love my mum."_s},
            {{}, u"你真棒！"_s, u"好好学习，天天向上"_s, u"我爱春天"_s}};
        Random random(1);
        for (int seed = 0; seed < 1000; ++seed) {
            const int script = random.below(4) / 3;
            QJsonObject values{{u"directions"_s, 2 << (seed % 3)},
                               {u"message"_s, random.pick(messages[script])}};
            if (seed % 2 == 0) {
                values[u"shape"] = shapes[seed / 2 % 10];
            } else {
                values[u"rows"] = random.between(7, 14);
                values[u"size"] = random.coin() ? 0 : random.between(11, 18);
            }
            const auto made = make(lists[script], values, seed);
            WS_VERIFY_OK(made);
            const QJsonObject content = (*made)->content();
            const QString fault = test::wordSearchFault(content);
            QVERIFY2(fault.isEmpty(), qUtf8Printable(u"seed %1: %2"_s.arg(seed).arg(fault)));
            QCOMPARE(column(*made, u"word"), lists[script].split(u','));
            QCOMPARE(content[u"message"].toString(), values[u"message"].toString());
            QCOMPARE(gridOf(*made).contains(u'#'), values.contains(u"shape"));
            const QJsonArray rows = content[u"grid"].toArray();
            QVERIFY(values.contains(u"shape") || values[u"rows"].toInt() == rows.size());
            const int size = values.value(u"size").toInt();
            QVERIFY(size == 0 || size == rows[0].toString().size());
        }
    }

    void aHeartIsEvenAndComesToAPoint()
    {
        const auto made = make(u"cat"_s, {{u"shape"_s, u"heart"_s}, {u"size"_s, 15}});
        QStringList rows = (*made)->content()[u"grid"].toVariant().toStringList();
        for (QString &row : rows) {
            row.replace(QRegularExpression(u"[A-Z]"_s), u"o"_s);
            QVERIFY(std::equal(row.begin(), row.end(), row.rbegin()));
        }
        rows = rows.filter(u"o"_s);
        QVERIFY(rows.first().contains(QRegularExpression(u"o#+o"_s)));
        QCOMPARE(rows.last().count(u'o'), 1);
    }

    void aMessageCannotBeReadOffTheGrid()
    {
        const QString letters = u"YOUAREASTAR"_s;
        for (int seed = 0; seed < 45; ++seed) {
            const QJsonObject values{{u"words"_s, u"fruit"_s}, {u"message"_s, letters}};
            const QString top = gridOf(*test::generate(wordsearch::generator(), values, seed));
            for (int from = 0; from + 6 <= letters.size(); ++from)
                QVERIFY2(!top.contains(letters.mid(from, 6)), qPrintable(top));
        }
    }

    void aMessageIsOnTheKeyAloneOrIsRefused()
    {
        const auto made = make(u"cat"_s, {{u"message"_s, u"Hi, 2!"_s}, {u"key_filler"_s, false}});
        QVERIFY(test::texts((*made)->page(0), Side::Sheet).join(QString()).endsWith(u"full.,!"));
        const QString key = test::texts((*made)->page(0), Side::Key).join(QString());
        QVERIFY(key.endsWith(u"HI,2!"));
        QCOMPARE(key.count(u'2'), 2);

        QJsonObject values{{u"message"_s, u"Well done, all of you"_s}, {u"size"_s, 4}};
        const QString refusal = make(u"cat,dog"_s, values).error().message;
        values[u"size"] = QRegularExpression(uR"(Size (\d+))"_s).match(refusal).captured(1).toInt();
        QVERIFY(values[u"size"].toInt() > 4);
        QCOMPARE((*make(u"cat,dog"_s, values))->warnings(), QStringList());
        QVERIFY(make(u"cat"_s, {{u"message"_s, u"?!"_s}}).error().message.contains(u"no letters"));
    }

    void countsCellsAfterChangingCase()
    {
        const QString terms = u"Straße,ice cream,o'clock,cafe\u0301"_s;
        QCOMPARE(column(*make(terms), u"letters").join(u' '), u"STRASSE ICECREAM OCLOCK CAFÉ"_s);
        QCOMPARE(column(*make(terms, {{u"letter_case"_s, u"lower"_s}}), u"letters").front(),
                 u"straße"_s);
    }

    void fillerDoesNotGiveWordsAway()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            const QJsonObject values{{u"size"_s, 10}};
            QVERIFY(gridOf(*make(u"café,table,chair,window"_s, values, seed)).count(u'É') >= 3);
            const QString russian = gridOf(*make(u"кот,дом"_s, values, seed));
            QVERIFY(!russian.contains(QRegularExpression(u"[^А-Я]"_s)));
            QVERIFY(russian.contains(QRegularExpression(u"[^КОТДМ]"_s)));
            const QString chinese = gridOf(*make(u"守株待兔,画蛇添足"_s, values, seed));
            QVERIFY(!chinese.contains(QRegularExpression(u"[^一-鿿]"_s)));
            QVERIFY(chinese.count(u'株') >= 2);
        }
    }

    void directionsGetEvenSharesAndWordsCross()
    {
        for (int seed = 0; seed < 60; ++seed) {
            const int directions = 2 << (seed % 3);
            const auto made =
                test::generate(wordsearch::generator(), {{u"directions"_s, directions}}, seed);
            WS_VERIFY_OK(made);
            QMap<std::pair<int, int>, int> shares;
            QMap<std::pair<int, int>, int> uses;
            for (const QJsonArray all = (*made)->content()[u"words"].toArray();
                 const auto &element : all) {
                const QJsonObject word = element.toObject();
                const int dr = word[u"dr"].toInt();
                const int dc = word[u"dc"].toInt();
                QVERIFY(directions == 8 || (dc >= 0 && (dc > 0 || dr > 0)));
                QVERIFY(directions > 2 || dr * dc == 0);
                ++shares[{dr, dc}];
                for (int i = 0; i < word[u"letters"].toString().size(); ++i)
                    ++uses[{word[u"row"].toInt() + i * dr, word[u"col"].toInt() + i * dc}];
            }
            QCOMPARE(shares.size(), directions);
            QVERIFY(std::ranges::max(shares.values()) - std::ranges::min(shares.values()) <= 1);
            QVERIFY(uses.size() - uses.values().count(1) >= 5);
        }
    }

    void packsTightGrids()
    {
        for (int seed = 0; seed < 30; ++seed) {
            const auto planets = test::generate(
                wordsearch::generator(),
                {{u"words"_s, u"planets"_s}, {u"size"_s, 7}, {u"directions"_s, 2 << (seed % 3)}},
                seed);
            WS_VERIFY_OK(planets);
            QCOMPARE(column(*planets, u"word").size(), 8);
            QCOMPARE(test::wordSearchFault((*planets)->content()), QString());
        }
        for (const int directions : {2, 4, 8}) {
            const auto elements = make(test::chemicalElements().join(u','),
                                       {{u"size"_s, 32}, {u"directions"_s, directions}});
            WS_VERIFY_OK(elements);
            QCOMPARE(column(*elements, u"word").size(), 118);
            QCOMPARE(test::wordSearchFault((*elements)->content()), QString());
        }
    }

    void aSmallGridNamesWhatIsLeftOutAndASizeThatDoes()
    {
        const QString terms =
            u"elephant,monkey,rabbit,tiger,horse,sheep,mouse,snake,panda,frog,duck,lion"_s;
        for (int size = 4; size <= 7; ++size) {
            const auto made = make(terms, {{u"size"_s, size}});
            WS_VERIFY_OK(made);
            QCOMPARE(test::wordSearchFault((*made)->content()), QString());
            const QString warning = (*made)->warnings().value(0);
            for (const QString &term : terms.split(u','))
                QVERIFY2(warning.contains(term) != column(*made, u"word").contains(term),
                         qPrintable(term));
            const int advised =
                QRegularExpression(uR"(Size (\d+))"_s).match(warning).captured(1).toInt();
            QVERIFY(advised > size);
            QCOMPARE((*make(terms, {{u"size"_s, advised}}))->warnings(), QStringList());
        }
        QVERIFY(make(terms, {{u"size"_s, 3}}).error().message.contains(u"would hold them all"));
    }

    void namesEachWordThatItChangesOrLeavesOut()
    {
        const auto made = make(u"its,it's,a,leaf (leaves),%1,كتاب"_s.arg(QString(41, u'z')));
        WS_VERIFY_OK(made);
        QCOMPARE(column(*made, u"letters"), (QStringList{u"ITS"_s, u"LEAF"_s}));
        const QString warnings = (*made)->warnings().join(u'\n');
        for (const QString &part :
             {u"its / it's"_s, u": a\n"_s, u"leaf (leaves)"_s, u"zzz"_s, u"كتاب"_s})
            QVERIFY2(warnings.contains(part), qUtf8Printable(part));
        QVERIFY(!make(u"a,I"_s));
    }

    void takesSomeOfTheTickedWords()
    {
        const auto some = test::generate(wordsearch::generator(), {{u"count"_s, 5}});
        QCOMPARE(column(*some, u"word").size(), 5);
        const QJsonArray words{QJsonObject{{u"term"_s, u"cat"_s}},
                               QJsonObject{{u"term"_s, u"dog"_s}, {u"included"_s, false}}};
        QCOMPARE(column(*test::generate(wordsearch::generator(), {{u"words"_s, words}}), u"word"),
                 {u"cat"_s});
    }

    void cluesKeepTheWordsForTheKey()
    {
        for (const QString &clues : {u"meanings"_s, u"first_letters"_s}) {
            const auto made = test::generate(wordsearch::generator(), {{u"clues"_s, clues}});
            WS_VERIFY_OK(made);
            const QString sheet = test::texts((*made)->page(0), Side::Sheet).join(u'\n');
            QVERIFY(!sheet.contains(u"elephant"));
            QCOMPARE(sheet.contains(u"大象"), clues == u"meanings");
            QVERIFY(test::texts((*made)->keyPage(0), Side::Key).contains(u"elephant"));
        }
        QVERIFY((*make(u"cat"_s, {{u"clues"_s, u"meanings"_s}}))
                    ->warnings()
                    .value(0)
                    .contains(u"no meaning"));
    }

    void aMeaningNeverShowsItsWordOrItsStars()
    {
        const QJsonArray words{
            QJsonObject{{u"term"_s, u"pear"_s}, {u"meaning"_s, u"A pear is green"_s}},
            QJsonObject{{u"term"_s, u"apple"_s}, {u"meaning"_s, u"I like *apples*."_s}}};
        const auto made = test::generate(wordsearch::generator(),
                                         {{u"words"_s, words}, {u"clues"_s, u"meanings"_s}});
        const QString printed = test::texts((*made)->page(0), Side::Sheet).join(u'|');
        QVERIFY(printed.contains(u"A ____ is green") && printed.contains(u"I like ____."));
        QVERIFY(!printed.contains(u"pear") && !printed.contains(u"apple"));
    }

    void theKeyCanLeaveOutTheFiller()
    {
        const auto made = make(u"cat"_s, {{u"size"_s, 6}, {u"key_filler"_s, false}});
        const auto letterCount = [&](Side side) {
            return std::ranges::count(test::texts((*made)->page(0), side), 1, &QString::size);
        };
        QCOMPARE(letterCount(Side::Sheet), 36);
        QCOMPARE(letterCount(Side::Key), 3);
    }

    void fitsAnyPaperOrRefuses()
    {
        const QStringList topics{u"animals"_s, u"sentences"_s, u"idioms"_s,
                                 u"school,food,family"_s};
        const QStringList clues{u"words"_s, u"both"_s, u"meanings"_s, u"first_letters"_s};
        Random random(1);
        int madeCount = 0;
        for (int run = 0; run < 48; ++run) {
            const QSizeF area{random.real(60, 400), random.real(50, 400)};
            const QJsonObject values{{u"words"_s, topics[run % 4]},
                                     {u"clues"_s, clues[run / 4 % 4]},
                                     {u"shape"_s, run % 7 == 0 ? u"heart"_s : u"rectangle"_s},
                                     {u"message"_s, run % 5 == 0 ? u"Well done!"_s : QString()},
                                     {u"large_print"_s, run % 3 == 0}};
            const auto made = test::generate(wordsearch::generator(), values, run, area);
            QVERIFY(made || made.error().cause == Error::Cause::BadSetting);
            madeCount += made ? 1 : 0;
            for (int page = 0; made && page < (*made)->pageCount(); ++page) {
                for (const Side side : {Side::Sheet, Side::Key}) {
                    const QRectF ink = test::inkExtent((*made)->page(page), side);
                    QVERIFY2(QRectF({}, area).contains(ink), qPrintable(QString::number(run)));
                }
            }
        }
        QVERIFY(madeCount >= 40);
    }

    void oneSeedGivesOneGrid()
    {
        QCOMPARE(gridOf(*make(u"cat,dog"_s, {}, 7)), gridOf(*make(u"cat,dog"_s, {}, 7)));
        QVERIFY(gridOf(*make(u"cat,dog"_s, {}, 7)) != gridOf(*make(u"cat,dog"_s, {}, 8)));
    }
};

WS_TEST(WordSearchTest)
#include "wordsearch_test.moc"
