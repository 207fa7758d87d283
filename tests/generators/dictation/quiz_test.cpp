// Which words are asked, the clues that are given, and the warnings.
#include "core/generators/dictation/checks.h"
#include "core/generators/dictation/deal/clues.h"
#include "core/generators/dictation/deal/quiz.h"
#include "tests/support/test.h"

namespace ws::dictation {
namespace {

struct CheckedQuiz : Quiz
{
    QStringList warnings;
};

CheckedQuiz quizOf(const Settings &settings, Seed seed = 1)
{
    const Result<Dealt> dealt = dealQuiz(settings, {seed});
    const Result<Quiz> quiz = dealt ? readQuiz(dealt->questions, settings) : dealt.error();
    if (!quiz)
        return {{}, {quiz.error().message}};
    return {*quiz, dealt->warnings + checkQuiz(*quiz, settings)};
}

QStringList termsOf(const Quiz &quiz)
{
    QStringList terms;
    for (const QuizItem &item : quiz.items)
        terms.append(item.entry.term);
    return terms;
}

QStringList sorted(QStringList texts)
{
    texts.sort();
    return texts;
}

QString warningsFor(const lists::Entries &words, Mode mode)
{
    return quizOf({words, mode}).warnings.join(u'\n');
}

} // namespace

class QuizTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aGapAvoidsAWordThatComesTwice()
    {
        const lists::Entries plain{{u"My cat likes your cat."_s}, {u"cat"_s}};
        for (Seed seed = 0; seed < 10; ++seed) {
            const CheckedQuiz quiz = quizOf({plain, Mode::SentenceGap}, seed);
            QVERIFY(quiz.warnings.isEmpty());
            for (const QuizItem &item : quiz.items)
                QVERIFY(item.entry.term == u"cat" || item.answer() != u"cat");
        }
        QCOMPARE(warningsFor({{u"My *cat* likes your cat."_s}}, Mode::SentenceGap),
                 u"These answers can be read elsewhere in their own sentences: cat"_s);
    }

    void asksEveryTickedEntry()
    {
        Settings settings{.shuffle = false};
        settings.words[1].included = false;
        const QStringList inOrder = termsOf(quizOf(settings));
        QCOMPARE(inOrder.size(), settings.words.size() - 1);
        QCOMPARE(inOrder.mid(0, 2), QStringList({u"cat"_s, u"duck"_s}));

        settings.shuffle = true;
        const CheckedQuiz shuffled = quizOf(settings);
        QVERIFY(shuffled.warnings.isEmpty());
        QVERIFY(termsOf(shuffled) != inOrder);
        QVERIFY(termsOf(shuffled) != termsOf(quizOf(settings, 2)));
        QCOMPARE(sorted(termsOf(shuffled)), sorted(inOrder));
    }

    void picksAtRandomButCanKeepTheOrder()
    {
        const QStringList all = termsOf(quizOf({.shuffle = false}));
        QSet<QString> met;
        for (Seed seed = 0; seed < 40; ++seed) {
            const QStringList some = termsOf(quizOf({.count = 5, .shuffle = false}, seed));
            QCOMPARE(some.size(), 5);
            for (int index = 1; index < 5; ++index)
                QVERIFY(all.indexOf(some[index - 1]) < all.indexOf(some[index]));
            met += QSet<QString>(some.begin(), some.end());
        }
        QCOMPARE(met.size(), all.size());
        QVERIFY(quizOf({.count = 99}).warnings.first().contains(u"only 20"_s));
    }

    void asksHalfEachWay()
    {
        const CheckedQuiz quiz = quizOf({.mode = Mode::Mixed});
        QCOMPARE(std::ranges::count(quiz.items, Mode::Meaning, &QuizItem::mode), 10);
    }

    void givesAFirstLetterButNeverTheAnswer()
    {
        QCOMPARE(firstLetterLength(u"école"_s), 1);
        QCOMPARE(firstLetterLength(u"“Hi!”"_s), 2);
        QCOMPARE(firstLetterLength(u"I"_s), 0);
        QCOMPARE(firstLetterLength(u"a."_s), 0);
    }

    void leavesOutSomeLettersOnly()
    {
        for (Seed seed = 0; seed < 50; ++seed) {
            Random random(seed);
            QCOMPARE(missingPlaces(u"no"_s, random), QList{1});
            QCOMPARE(missingPlaces(u"I"_s, random), QList{0});
            QCOMPARE(missingPlaces(u"elephant"_s, random).size(), 3);
            QCOMPARE(missingPlaces(u"春天"_s, random).size(), 1);
            const QString sentence = u"It's ten o'clock, Mum."_s;
            for (const int place : missingPlaces(sentence, random))
                QVERIFY(sentence[place].isLetter() && sentence[place - 1].isLetter());
        }
    }

    void scramblesWithoutSpellingAWord()
    {
        const QSet<QString> taken{u"eat"_s, u"tea"_s, u"ate"_s};
        for (Seed seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const QStringList letters = scrambled(u"tea"_s, {taken}, random).split(u' ');
            QCOMPARE(sorted(letters).join(QString()), u"aet"_s);
            QVERIFY(!taken.contains(letters.join(QString())));

            const QString clue = scrambled(u"I like red apples."_s, {}, random);
            QVERIFY(clue.endsWith(u"  (.)"_s) && !clue.startsWith(u"I / like / red"_s));
            QCOMPARE(sorted(clue.chopped(5).split(u" / "_s)).join(u' '), u"I apples like red"_s);
        }
        Random random(1);
        QVERIFY(scrambled(u"aa"_s, {}, random).isEmpty());
        QVERIFY(warningsFor({{u"I"_s, u"我"_s}}, Mode::Scrambled).endsWith(u": I"_s));
    }

    void scramblesSpellNothingRude()
    {
        const Settings settings{{{u"this"_s, u"这"_s}, {u"class"_s, u"班"_s}, {u"pear"_s, u"梨"_s}},
                                Mode::Scrambled};
        for (Seed seed = 0; seed < 300; ++seed) {
            for (const QuizItem &item : quizOf(settings, seed).items) {
                const QString spelt = QString(item.scramble).remove(u' ');
                QCOMPARE(spelt.size(), item.entry.term.size());
                for (const QString &rude : {u"shit"_s, u"ass"_s, u"rape"_s})
                    QVERIFY(!spelt.contains(rude));
            }
        }
    }

    void warnsOfASecondRightAnswer()
    {
        const lists::Entries words{{u"type"_s, u"种类"_s},   {u"kind"_s, u"友好的；种类"_s},
                                   {u"big"_s, u"大的"_s},    {u"large"_s, u"大的"_s},
                                   {u"small"_s, u"小的"_s},  {u"small"_s, u"小的"_s},
                                   {u"orange"_s, u"橙子"_s}, {u"orange"_s, u"橙色"_s}};
        const QString warning = warningsFor(words, Mode::Word);
        QVERIFY(warning.contains(u": big / large (大的), kind / type (种类). Choose"_s));
        QCOMPARE(warningsFor(words, Mode::FirstLetter), QString());
        QCOMPARE(warningsFor(words, Mode::Listening), QString());
        QVERIFY(warningsFor(words, Mode::Meaning).endsWith(u": orange"_s));
        QVERIFY(warningsFor({{u"mum"_s, u"妈妈"_s}, {u"mother"_s, u"妈妈"_s}}, Mode::FirstLetter)
                    .contains(u"mother / mum"_s));
    }

    void makesTheBestOfMissingMeanings()
    {
        const lists::Entries bare{{u"cat"_s}, {u"dog"_s}};
        for (const Mode mode : {Mode::Word, Mode::Meaning, Mode::Mixed, Mode::Matching}) {
            const CheckedQuiz quiz = quizOf({bare, mode});
            QCOMPARE(quiz.mode, Mode::Listening);
            QCOMPARE(quiz.items.size(), 2);
            QVERIFY(quiz.warnings.first().contains(u"needs meanings"_s));
        }
        for (const Mode mode :
             {Mode::Listening, Mode::MissingLetters, Mode::Scrambled, Mode::Trace})
            QCOMPARE(warningsFor(bare, mode), QString());

        const lists::Entries some{
            {u"cat"_s, u"猫"_s}, {u"dog"_s}, {u"春天"_s, {}, u"chūn tiān"_s}, {u"pig"_s, u"猪"_s}};
        const CheckedQuiz quiz = quizOf({.words = some, .shuffle = false});
        QVERIFY(quiz.items[1].isReadOut() && quiz.items[2].showsPhonetics());
        QVERIFY(quiz.warnings[0].endsWith(u"built-in list: dog"_s));
        QVERIFY(quiz.warnings[1].endsWith(u": 春天"_s) && quiz.warnings[2].endsWith(u": dog"_s));
        QVERIFY(warningsFor(some, Mode::Matching).contains(u"left out: dog, 春天"_s));
    }

    void namesWhatCannotBePrinted()
    {
        QVERIFY(warningsFor({{u"cat"_s, u"🐈"_s}}, Mode::Word).contains(u"🐈"_s));
        QVERIFY(quizOf({.words = {{u"cat"_s, u"猫"_s}}, .phonetics = true})
                    .warnings.first()
                    .contains(u"no phonetics"_s));
    }
};

WS_TEST(QuizTest)

} // namespace ws::dictation

#include "quiz_test.moc"
