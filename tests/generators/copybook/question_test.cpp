// A copybook's questions: dealt, edited, damaged, and set in little room.
#include "tests/generators/copybook/sections.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace ws;
using namespace ws::test::sections;

namespace {

/// The characters of the JSON content, each with its pinyin, and ? after a guess.
QString readings(const Section &section)
{
    QStringList all;
    for (const QJsonArray characters = (*sheetOf(section))->content()[u"characters"].toArray();
         const QJsonValue one : characters) {
        all.append(one[u"char"].toString() + one[u"pinyin"].toString()
                   + (one[u"guessed"].toBool() ? u"?"_s : QString()));
    }
    return all.join(u' ');
}

QString formText(const Section &section, int index)
{
    return book().formOf(section.values, section.dealt.questions[index]).values[u"text"].toString();
}

} // namespace

class QuestionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void dealsWhatATeacherPointsAt()
    {
        const auto dealt = [](const QString &mode, const QString &text) {
            return listed(sectionOf(mode, text, inOrder()));
        };
        QCOMPARE(dealt(u"characters"_s, u"银行"_s), u"银|行"_s);
        QCOMPARE(dealt(u"write_words"_s, u"银行 哪儿"_s), u"yín háng=银行|nǎr=哪儿"_s);
        QCOMPARE(dealt(u"write_pinyin"_s, u"银行"_s), u"银行=yín háng"_s);
        QCOMPARE(dealt(u"poem"_s, u"\n春晓\n\n　春眠不觉晓，\n"_s), u"春晓|春眠不觉晓，"_s);
        QCOMPARE(dealt(u"words"_s, u"cat dog"_s), u"cat|dog"_s);
        QVERIFY(sectionOf(u"blank"_s, u"春"_s).dealt == Dealt{.isPaper = true});
    }

    void listsTheWholeTextInItsOrder()
    {
        const QString text = u"银行 哪儿 银行 春天 朋友"_s;
        for (const QString &mode :
             u"characters words write_words passage pinyin english"_s.split(u' ')) {
            QCOMPARE(readings(sectionOf(mode, text, {{u"skip_repeats"_s, true}})),
                     u"银yín 行háng 哪nǎr 儿 银yín 行háng 春chūn 天tiān 朋péng 友you"_s);
        }
        Section words = sectionOf(u"words"_s, u"银行 春天"_s);
        words.dealt.questions.removeFirst();
        QCOMPARE(readings(words), u"春chūn 天tiān"_s);

        const QString passage = u"\n春天\r\n\n　花开了 (2) |😀。\n"_s;
        QCOMPARE((*sheetOf(sectionOf(u"passage"_s, passage)))->content().value(u"items"),
                 QJsonArray{passage});
    }

    void printsTheSavedReadings()
    {
        Section section = sectionOf(u"words"_s, u"春"_s);
        section.dealt.questions[0].data = QJsonArray{u"cells"_s, u"银(yin2+)行(xing2?)"_s, 0};
        QCOMPARE(readings(section), u"银yín 行xíng?"_s);
    }

    void showsInTheFormOnlyTheReadingsThatNeedIt()
    {
        QCOMPARE(formText(sectionOf(u"words"_s, u"银行"_s), 0), u"银行"_s);
        QCOMPARE(formText(sectionOf(u"words"_s, u"东西（xī）"_s), 0), u"东西(xi1)"_s);
        QCOMPARE(formText(sectionOf(u"characters"_s, u"银行"_s), 1), u"行(hang2)"_s);
        QCOMPARE(formText(sectionOf(u"characters"_s, u"一个"_s, {{u"tone_changes"_s, true}}), 0),
                 u"一(yi2)"_s);
        QCOMPARE(formText(sectionOf(u"poem"_s, u"\n 春天\n来了"_s), 0), u"春天"_s);
    }

    void worksOutTheAnswerAgain()
    {
        Section quiz = sectionOf(u"write_words"_s, u"东西 春天"_s, inOrder());
        QCOMPARE(edit(quiz, 0, u"东西(xi1)"_s), QString());
        QCOMPARE(edit(quiz, 1, u" 行走，"_s), QString());
        QCOMPARE(listed(quiz), u"dōng xī=东西|xíng zǒu=行走"_s);
        QCOMPARE(readings(quiz), u"东dōng 西xī 行xíng 走zǒu"_s);

        QCOMPARE(edit(quiz, 1, u"春(qiu1)天"_s), QString());
        QVERIFY((*sheetOf(quiz))->warnings().value(0).endsWith(u"春(qiū)"));

        Section poem = sectionOf(u"poem"_s, u"春晓\n处处闻啼鸟。"_s);
        QCOMPARE(edit(poem, 0, u"春天"_s), QString());
        QCOMPARE((*sheetOf(poem))->content().value(u"items"), QJsonArray{u"春天\n处处闻啼鸟。"_s});

        Section pinyin = sectionOf(u"pinyin"_s, u"b p"_s);
        QCOMPARE(edit(pinyin, 0, u"lv4"_s) + edit(pinyin, 1, u"银行"_s), QString());
        QCOMPARE(listed(pinyin), u"lǜ|yín háng"_s);
    }

    void keepsACorrectionInItsPlaceAfterNew()
    {
        Section quiz = sectionOf(u"write_pinyin"_s, u"长(chang2) 春 长(zhang3)"_s, inOrder());
        const Questions fresh = quiz.dealt.questions;
        QCOMPARE(edit(quiz, 0, u"长(zhang3)"_s), QString());
        quiz.dealt.questions[0].kept = true;
        quiz.dealt.questions[0].replaces = fresh[0].topic();
        quiz.dealt.questions = withKept(fresh, quiz.dealt.questions);
        QCOMPARE(listed(quiz), u"长=zhǎng|春=chūn|长=zhǎng"_s);
    }

    void refusesAnEditThatIsNotOneQuestion()
    {
        const auto refusal = [](const QString &mode, const QString &text) {
            Section section = sectionOf(mode, u"春天 cat"_s);
            return edit(section, 0, text);
        };
        QVERIFY(refusal(u"characters"_s, u"春天"_s).contains(u"one Chinese character"));
        for (const QString &text : {u""_s, u"春天 花朵"_s, u"春天x"_s})
            QVERIFY(refusal(u"words"_s, text).contains(u"one word"));
        QVERIFY(refusal(u"words"_s, u"长(zhagn3)"_s).contains(u"not understood"));
        QVERIFY(refusal(u"passage"_s, u"春\n天"_s).contains(u"one paragraph"));
        QVERIFY(refusal(u"english"_s, u"cat 猫"_s).contains(u"no Chinese"));
        QVERIFY(refusal(u"english"_s, u"{name}"_s).contains(u"name itself"));
    }

    void warnsOfANameOnlyWhileItsPinyinIsPrinted()
    {
        Section section =
            sectionOf(u"characters"_s, u"{name}"_s, {{u"pinyin"_s, false}}, u"王乐"_s);
        QVERIFY(book().isPersonal(section.values));
        QCOMPARE((*sheetOf(section))->warnings(), QStringList());
        section.values[u"pinyin"] = true;
        QVERIFY((*sheetOf(section))->warnings().value(0).endsWith(u"names: 乐"));
    }

    void warnsOfAClauseThatIsAskedAsAWord()
    {
        const auto warnings = [](const QString &text) {
            return (*sheetOf(sectionOf(u"write_words"_s, text, inOrder())))->warnings();
        };
        QVERIFY(warnings(u"明天要默写：荷花、池塘。请家长检查。"_s)
                    .value(0)
                    .endsWith(u"words: 明天要默写, 请家长检查"));
        QCOMPARE(warnings(u"荷花，一心一意，中华人民共和国"_s), QStringList());
    }

    void hasAnotherOnlyForAWordThatWasRemoved()
    {
        Section quiz = sectionOf(u"write_words"_s, u"东西 春天 朋友"_s, inOrder());
        const auto another = [&] {
            const Questions &all = quiz.dealt.questions;
            const auto other = book().another(quiz.values, all.first(), topicsOf(all), {});
            return other ? other->answers.first() : other.error().message;
        };
        QCOMPARE(edit(quiz, 0, u"东西(xi1)"_s), QString());
        QVERIFY(another().endsWith(u"Use Edit or Remove."));
        quiz.dealt.questions.removeLast();
        QCOMPARE(another(), u"朋友"_s);
    }

    void refusesDamagedQuestions()
    {
        const auto refuses = [](const QString &mode, const QJsonArray &data) {
            Section section = sectionOf(mode, u"春 天"_s);
            section.dealt.questions.prepend({.data = data});
            const auto sheet = sheetOf(section);
            return !sheet && sheet.error().message == damagedQuestion().message;
        };
        const QString cells = u"cells"_s;
        const QString good = u"春(chun1)"_s;
        QVERIFY(!refuses(u"words"_s, {cells, good, 0}));
        for (const QString &text :
             u"|春|春(|春()|春(chun)|春(chun9)|春(CHUN1)|春(chun1)x"_s.split(u'|'))
            QVERIFY2(refuses(u"words"_s, {cells, text, 0}), qUtf8Printable(text));
        QVERIFY(refuses(u"words"_s, {cells, good, -1}));
        QVERIFY(refuses(u"words"_s, {cells, good, 0, QString(), 7}));
        QVERIFY(refuses(u"words"_s, {u"letters"_s, u"cat"_s, 0}));
        QVERIFY(refuses(u"characters"_s, {cells, QString(good + good), 0}));
        QVERIFY(refuses(u"poem"_s, {cells, QString(good + u'\n' + good), 0}));
        QVERIFY(refuses(u"poem"_s, {cells, u" \n"_s, 0}));
        QVERIFY(refuses(u"english"_s, {cells, good, 0}));
        QVERIFY(refuses(u"english"_s, {u"letters"_s, u" "_s, 0}));
        QVERIFY(refuses(u"blank"_s, {cells, good, 0}));
    }

    void numbersTheWordsThatAreLeft()
    {
        Section quiz =
            sectionOf(u"listening"_s, u"春天 我们喜欢美丽的学校和可爱的老师 朋友"_s, inOrder());
        quiz.dealt.questions.removeFirst();
        QCOMPARE(test::texts((*sheetOf(quiz))->page(0), Side::Sheet),
                 QStringList({u"1."_s, u"2."_s, u"Corrections"_s}));
    }

    void takesItsShareOfAMixedPage()
    {
        for (const QString &mode : u"characters stroke_order write_words blank"_s.split(u' ')) {
            const QJsonObject values =
                book().forMixedPage(*checkedValues(book().fields(), {{u"mode"_s, mode}}));
            const auto dealt = book().deal(values, {});
            const auto set = book().set(values, dealt->questions, {test::a4Area(), true});
            WS_VERIFY_OK(set);
            QVERIFY(!set->runs.front().filler);
            QVERIFY(set->runs.front().blocks.size() <= (mode == u"write_words" ? 8 : 4));
        }
        const QJsonObject own = sectionOf(u"characters"_s, u"天 地 人 你 我 他"_s).values;
        QCOMPARE(book().forMixedPage(own)[u"text"], own[u"text"]);
    }

    void tightensNoFurtherThanAChildCanWrite()
    {
        const auto tightestMm = [](double cellMm, bool pinyin) {
            const Section section =
                sectionOf(u"listening"_s, u"春 春天"_s,
                          {{u"cell_mm"_s, cellMm}, {u"pinyin"_s, pinyin}, {u"shuffle"_s, false}});
            const auto set =
                book().set(section.values, section.dealt.questions, {test::a4Area(), false, 1});
            const std::vector<Block> &words = set->runs.front().blocks;
            return words[1].size.width() - words[0].size.width();
        };
        QCOMPARE(tightestMm(15, false), 10.0);
        QCOMPARE(tightestMm(15, true), 12.0);
        QCOMPARE(tightestMm(21, true), 14.0);
        QCOMPARE(tightestMm(8, true), 8.0);
    }
};

WS_TEST(QuestionTest)
#include "question_test.moc"
