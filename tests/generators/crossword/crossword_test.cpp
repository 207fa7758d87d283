#include "core/base/language.h"
#include "core/generators/composition.h"
#include "core/generators/crossword/crossword.h"
#include "core/lists/words/clue.h"
#include "core/lists/words/lexicon.h"
#include "core/lists/words/topics.h"
#include "core/lists/words/word_field.h"
#include "core/settings/values.h"
#include "core/store/presets.h"
#include "tests/generators/crossword/scanner.h"
#include "tests/support/extent.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace ws::crossword {
namespace {

/// `cat,dog=a pet` has a bare word, and one with a meaning.
QJsonArray listOf(const QString &terms)
{
    lists::Entries words;
    for (const QString &term : terms.split(u','))
        words.append({term.section(u'=', 0, 0), term.section(u'=', 1)});
    return lists::entriesToJson(words);
}

Result<ExercisePtr> make(const QString &terms, QJsonObject values = {}, Seed seed = 1)
{
    values[u"words"] = listOf(terms);
    return test::generate(generator(), values, seed);
}

/// By their words.
QMap<QString, QString> cluesOf(const ExercisePtr &exercise)
{
    QMap<QString, QString> clues;
    for (const QJsonArray all = exercise->content()[u"words"].toArray(); const auto &word : all)
        clues.insert(word.toObject()[u"word"].toString(), word.toObject()[u"clue"].toString());
    return clues;
}

QStringList gridOf(const ExercisePtr &exercise)
{
    return exercise->content()[u"grid"].toVariant().toStringList();
}

QString warningsOf(const ExercisePtr &exercise)
{
    return exercise->warnings().join(u'\n');
}

/// The words that a warning says are left out.
QStringList leftOutOf(const ExercisePtr &exercise)
{
    static const QRegularExpression named(u"cross the other words: (.*)\\. (Add|Use)"_s);
    return named.match(warningsOf(exercise)).captured(1).split(u", "_s, Qt::SkipEmptyParts);
}

Section sectionOf(const QJsonObject &given)
{
    const QJsonObject values = *checkedValues(generator().fields(), given);
    return {&generator(), values, *generator().deal(values, {1, test::a4Area()})};
}

Result<CompositionPtr> composed(const Section &section)
{
    return Composition::make({section}, {test::a4Area()});
}

} // namespace

class CrosswordTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setLanguage(Language::English); }

    void theScannerSeesFaults()
    {
        // Each word is its letters, number, row, column, and 1 if it runs down.
        const auto fault = [](const QString &grid, const QString &words) {
            QJsonArray all;
            for (const QString &word : words.split(u',')) {
                const QStringList parts = word.split(u' ');
                all.append(QJsonObject{{u"letters"_s, parts[0]},
                                       {u"clue"_s, u"?"_s},
                                       {u"number"_s, parts[1].toInt()},
                                       {u"row"_s, parts[2].toInt()},
                                       {u"col"_s, parts[3].toInt()},
                                       {u"dr"_s, parts[4].toInt()},
                                       {u"dc"_s, 1 - parts[4].toInt()}});
            }
            return test::crosswordFault(
                {{u"grid"_s, QJsonArray::fromStringList(grid.split(u'/'))}, {u"words"_s, all}});
        };
        QCOMPARE(fault(u"CAT/##O"_s, u"CAT 1 0 0 0,TO 2 0 2 1"_s), QString());
        QVERIFY(fault(u"CAT/##O"_s, u"CAT 2 0 0 0,TO 1 0 2 1"_s).startsWith(u"runs"));
        QVERIFY(fault(u"CAT/#NO"_s, u"CAT 1 0 0 0,TO 2 0 2 1"_s).startsWith(u"runs"));
        QCOMPARE(fault(u"CAT/###/DOG"_s, u"CAT 1 0 0 0,DOG 2 2 0 0"_s), u"cut off");
        QCOMPARE(fault(u"CAT#/##O#"_s, u"CAT 1 0 0 0,TO 2 0 2 1"_s), u"an empty edge");
        QCOMPARE(fault(u"SO#/#E#/#AX"_s, u"SO 1 0 0 0,OEA 2 0 1 1,AX 3 2 1 0"_s), u"rude: sex");
    }

    void everyGridKeepsTheRules()
    {
        QStringList english;
        for (const lists::LexiconWord &word : lists::lexicon()) {
            if (word.term.size() > 1 && word.term.size() < 14 && word.term.isLower()
                && std::ranges::all_of(word.term, [](QChar c) { return c.isLetter(); }))
                english.append(word.term);
        }
        english.removeDuplicates();
        const QList<QStringList> pools{
            english, english, lists::termsOf(*lists::topicEntries(u"idioms,common_idioms"_s)),
            // Words within words, and letters that make rude words easily.
            u"ear,bear,pen,pencil,eye,no,on,ice cream,as,sat,sit,its,six,tea,test,see,toast,sea,at,"
            "Straße,café,assist,tax,exit"_s.split(u',')};
        Random random(1);
        for (int seed = 0; seed < 2000; ++seed) {
            QStringList terms = pools[seed % 4];
            random.shuffle(terms);
            terms.resize(seed % 4 == 2 ? random.between(20, 30) : random.between(6, 24));
            const QJsonObject values{{u"letter_case"_s, random.coin() ? u"upper"_s : u"lower"_s}};
            const auto made = make(terms.join(u','), values, seed);
            const QString fault = made ? test::crosswordFault((*made)->content())
                                       : made.error().message + terms.join(u',');
            QVERIFY2(fault.isEmpty(), qUtf8Printable(u"seed %1: %2"_s.arg(seed).arg(fault)));
            QStringList accounted = cluesOf(*made).keys() + leftOutOf(*made);
            accounted.sort();
            terms.sort();
            QCOMPARE(accounted, terms);
        }
    }

    void twentyWordsAllCrossInASmallGrid()
    {
        QString all;
        for (int seed = 0; seed < 40; ++seed) {
            const QJsonObject values{{u"words"_s, u"animals,school,food"_s}, {u"count"_s, 20}};
            const auto made = test::generate(generator(), values, seed);
            QCOMPARE(cluesOf(*made).size(), 20);
            const QStringList grid = gridOf(*made);
            const QString cells = grid.join(QString());
            QVERIFY(std::max(grid.size(), grid.first().size()) <= 19);
            QVERIFY(cells.count(u'#') * 100 <= cells.size() * 67);
            all += cells;
        }
        QVERIFY(all.count(u'#') * 100 <= all.size() * 60);
    }

    void everyPresetIsWholeAndNeedsNoWarning()
    {
        for (const auto presets = builtInPresets(generator()); const Preset &preset : *presets) {
            for (int seed = 0; seed < 25; ++seed) {
                const auto made = test::generate(generator(), preset.values, seed);
                QCOMPARE(warningsOf(*made), QString());
                QCOMPARE((*made)->pageCount(), 1);
            }
        }
    }

    void theFirstPresetNeedsNoChinese()
    {
        const auto made = test::generate(generator(), builtInPresets(generator())->first().values);
        const QString printed = test::texts((*made)->page(0), Side::Key).join(u' ');
        QVERIFY(!printed.contains(QRegularExpression(uR"(\p{Han})"_s)));
    }

    void namesWhatCannotCross()
    {
        // Only one word can cross at the one letter that these three share.
        QCOMPARE(leftOutOf(*make(u"一心两用,一马当先,一目了然"_s)).size(), 1);
        QCOMPARE(leftOutOf(*make(u"cat,tiger,rat,buzz"_s)), {u"buzz"_s});
        QVERIFY(make(u"cat,dog"_s).error().message.contains(u"cat, dog"));
        QVERIFY(warningsOf(*make(u"cat"_s)).contains(u"two words"));

        const QJsonObject values{{u"words"_s, u"animals,school,food"_s}};
        const auto crowded = test::generate(generator(), values, 1, {80, 90});
        QVERIFY(warningsOf(*crowded).contains(u"no room"));
        QCOMPARE(test::crosswordFault((*crowded)->content()), QString());
    }

    void aWarningNamesSomeWordsAndCountsTheRest()
    {
        QString terms = u"cat,tiger"_s;
        for (char16_t code = u'一'; code < u'一' + 70; ++code)
            terms += u',' + QString(QChar(code));
        const QString warning = (*make(terms))->warnings().first();
        QVERIFY(warning.contains(u": 一, 丁, ") && warning.endsWith(u" and 10 more"));
    }

    void aCountIsMadeUpFromWordsThatCross()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const auto made = make(u"buzz,cat,tiger,rat,fog,my"_s, {{u"count"_s, 3}}, seed);
            QCOMPARE(cluesOf(*made).size(), 3);
            QCOMPARE(leftOutOf(*made), QStringList());
        }
    }

    void aClueHasAGapForItsAnswer_data()
    {
        QTest::addColumn<QString>("term");
        QTest::addColumn<QString>("meaning");
        QTest::addColumn<QString>("clue");
        QTest::newRow("itself") << "apple" << "An Apple is red" << "An ____ is red";
        QTest::newRow("starred") << "apple" << "I like *apples*." << "I like ____.";
        QTest::newRow("inside another") << "art" << "part of a cart" << "part of a cart";
        QTest::newRow("beside Chinese") << "cat" << "cat是猫" << "____是猫";
        QTest::newRow("Chinese") << "春天" << "春天来了" << "____来了";
        QTest::newRow("emphasis") << "cat" << "*猫*" << "猫";
        QTest::newRow("product") << "sixty" << "3*4*5 or 3 * 4 * 5" << "3*4*5 or 3 * 4 * 5";
        QTest::newRow("nothing else") << "cat" << "*Cat*!" << "";
    }

    void aClueHasAGapForItsAnswer()
    {
        QFETCH(const QString, term);
        QFETCH(const QString, meaning);
        QFETCH(const QString, clue);
        QCOMPARE(lists::clueOf({term, meaning}), clue);
        if (!clue.isEmpty())
            QVERIFY(cluesOf(*make(term + u'=' + meaning)).value(term).startsWith(clue));
    }

    void aScrambleIsNeverAnAnswer()
    {
        const QJsonObject scrambled{{u"clues"_s, u"scrambled"_s}};
        const auto twins = make(u"星星=夜里发光,星期天,天天"_s, scrambled);
        QCOMPARE(cluesOf(*twins)[u"星星"_s], u"夜里发光");
        QCOMPARE(cluesOf(*twins)[u"天天"_s], u"tiān tiān");
        QVERIFY(warningsOf(*twins).contains(u"cannot be scrambled"));

        const auto mirrored = make(u"on=not off,no=not yes"_s, scrambled);
        QCOMPARE(cluesOf(*mirrored).values(), QStringList({u"not yes"_s, u"not off"_s}));
        QCOMPARE(cluesOf(*make(u"qq"_s, scrambled))[u"qq"_s], u"Q __");
    }

    void bareWordsGetClues()
    {
        const QString terms = u"cat=a pet,tiger,think,Gruffalo"_s;
        const auto made = make(terms);
        QMap<QString, QString> clues = cluesOf(*made);
        QCOMPARE(clues[u"cat"_s], u"a pet");
        QVERIFY(clues[u"tiger"_s].contains(u'虎'));
        QVERIFY(warningsOf(*made).contains(QRegularExpression(u"suggestions.*tiger"_s)));
        QVERIFY(warningsOf(*made).contains(u"another clue: Gruffalo"));
        QString letters = clues[u"Gruffalo"_s].remove(u' ');
        QVERIFY(letters != u"GRUFFALO");
        std::ranges::sort(letters);
        QCOMPARE(letters, u"AFFGLORU");

        const lists::Entries words{{.term = u"tiger"_s},
                                   {.term = u"think"_s, .picture = u"none"_s}};
        const QJsonObject pictured{{u"words"_s, lists::entriesToJson(words)},
                                   {u"clues"_s, u"pictures"_s}};
        clues = cluesOf(*test::generate(generator(), pictured));
        QVERIFY(clues[u"tiger"_s] == u"🐅" || clues[u"tiger"_s] == u"🐯");
        QCOMPARE(clues[u"think"_s].count(u' '), 4);
        setLanguage(Language::Chinese);
        QVERIFY(cluesOf(*test::generate(generator(), pictured))[u"think"_s].contains(u'想'));
    }

    void bareIdiomsGetPinyin()
    {
        for (const QString &kind : {u"pinyin"_s, u"meanings"_s, u"pictures"_s}) {
            const auto clues = cluesOf(*make(u"百发百中,雪中送炭"_s, {{u"clues"_s, kind}}));
            QCOMPARE(clues[u"百发百中"_s], u"bǎi fā bǎi zhòng");
            QCOMPARE(clues[u"雪中送炭"_s], u"xuě zhōng sòng tàn");
        }
    }

    void aClueNeitherTellsNorMisleads()
    {
        const auto made = make(u"cat=A Cat can catch mice.,ice cream=cold food,type=种类,kind=种类,"
                               "tiger=tiger,neck=脖子"_s);
        const auto clues = cluesOf(*made);
        QCOMPARE(clues[u"cat"_s], u"A ____ can catch mice.");
        QCOMPARE(clues[u"ice cream"_s], u"cold food (2 words)");
        QVERIFY(clues.contains(u"tiger"_s) && !clues[u"tiger"_s].contains(u"tiger"));
        QVERIFY(warningsOf(*made).contains(
            QRegularExpression(u"same clue.*(type / kind|kind / type)"_s)));

        const auto pictured = cluesOf(*make(u"cat,a cat"_s, {{u"clues"_s, u"pictures"_s}}));
        QVERIFY(pictured[u"cat"_s] != pictured[u"a cat"_s]);
    }

    void theSheetShowsOnlyWhatIsGiven()
    {
        const auto lettersOn = [](const QString &given, Side side) {
            const auto made = make(u"fox=1st,box=2nd"_s, {{u"given"_s, given}});
            QString letters = test::texts((*made)->page(0), side)
                                  .filter(QRegularExpression(u"^[A-Z]$"_s))
                                  .join(QString());
            std::ranges::sort(letters);
            return letters;
        };
        QCOMPARE(lettersOn(u"none"_s, Side::Sheet), QString());
        QCOMPARE(lettersOn(u"first_letters"_s, Side::Sheet), u"BF");
        QCOMPARE(lettersOn(u"crossings"_s, Side::Sheet).size(), 1);
        QCOMPARE(lettersOn(u"crossings"_s, Side::Key).size(), 5);
        for (const bool hasBank : {false, true}) {
            const auto made = make(u"fox,box"_s, {{u"word_bank"_s, hasBank}});
            QCOMPARE(test::texts((*made)->page(0), Side::Sheet).contains(u"fox"), hasBank);
        }
    }

    void eachClueStandsUnderItsHeadingAfterItsNumber()
    {
        const auto made = test::generate(generator(), {});
        QStringList across{u"Across"_s};
        QStringList down{u"Down"_s};
        for (const QJsonArray all = (*made)->content()[u"words"].toArray(); const auto &one : all) {
            const QJsonObject word = one.toObject();
            (word[u"dr"].toInt() == 1 ? down : across)
                << QString::number(word[u"number"].toInt()) << word[u"meaning"].toString();
        }
        const QStringList printed = test::texts((*made)->page(0), Side::Sheet);
        QCOMPARE(printed.mid(printed.indexOf(u"Across")), across + down);
    }

    void anEditUsesEveryWordOrSaysWhyNot()
    {
        Section section = sectionOf({{u"count"_s, 5}});
        const auto with = [&](const QString &terms) {
            return generator().edited(section.values, section.dealt.questions.first(),
                                      {{u"words"_s, listOf(terms)}}, {2, test::a4Area()});
        };
        QVERIFY(with(u"cat,rat,buzz"_s).error().message.contains(u"buzz"));
        section.dealt.questions = {*with(u"cat=pet,rat=pest"_s)};
        const QMap<QString, QString> expected{{u"cat"_s, u"pet"_s}, {u"rat"_s, u"pest"_s}};
        QCOMPARE(cluesOf(*composed(section)), expected);
    }

    void refusesDamagedPuzzles()
    {
        Section section = sectionOf({{u"count"_s, 2}});
        const auto takes = [&](const QString &term, int row, int column, bool isDown) {
            const QString none;
            const QJsonArray words{
                QJsonArray{u"cat"_s, none, none, none, 0, 0, false, u"pet"_s, none},
                QJsonArray{term, none, none, none, row, column, isDown, u"other"_s, none}};
            section.dealt.questions = {{{}, {u"cat"_s, term}, QJsonObject{{u"words"_s, words}}}};
            return static_cast<bool>(composed(section));
        };
        QVERIFY(takes(u"toy"_s, 0, 2, true));
        QVERIFY(!takes(u"boy"_s, 0, 2, true));
        QVERIFY(!takes(u"toy"_s, 1, 2, true));
        QVERIFY(!takes(u"toy"_s, 2, 0, false));
        QVERIFY(!takes(u"at"_s, 0, 1, false));
        QVERIFY(!takes(u"toy"_s, std::numeric_limits<int>::max(), 2, true));
    }

    void fitsAnyPaperOrRefuses()
    {
        const QStringList topics{u"animals"_s, u"sentences"_s, u"common_idioms"_s,
                                 u"school,food"_s};
        const QStringList clues{u"meanings"_s, u"pictures"_s, u"pinyin"_s, u"scrambled"_s};
        Random random(1);
        int madeCount = 0;
        for (int run = 0; run < 48; ++run) {
            const QSizeF area{random.real(60, 400), random.real(50, 400)};
            const QJsonObject values{{u"words"_s, topics[run % 4]},
                                     {u"clues"_s, clues[run / 4 % 4]},
                                     {u"word_bank"_s, run % 3 == 0}};
            const auto made = test::generate(generator(), values, run, area);
            QVERIFY(made || made.error().cause == Error::Cause::BadSetting);
            madeCount += made ? 1 : 0;
            for (int page = 0; made && page < (*made)->pageCount(); ++page) {
                const QRectF ink = test::inkExtent((*made)->page(page), Side::Key);
                QVERIFY2(QRectF({}, area).contains(ink), qPrintable(QString::number(run)));
            }
        }
        QVERIFY(madeCount >= 40);
    }
};

WS_TEST(CrosswordTest)

} // namespace ws::crossword

#include "crossword_test.moc"
