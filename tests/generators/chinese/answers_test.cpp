// What each kind asks, and that its key is right.
#include "tests/generators/chinese/oracle.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace ws::test {

class AnswersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyWrongReadingIsWrong()
    {
        QSet<QString> checked;
        int rightFirst = 0;
        int all = 0;
        for (int grade = 1; grade <= 6; ++grade) {
            const auto job =
                makeQuiz({}, u"kinds=readings readings_count=200 grade=%1"_s.arg(grade), grade);
            WS_VERIFY_OK(job);
            for (const Posed &posed : posedIn(*job)) {
                const bool isFirst = posed.prompts.first() == posed.answers.first();
                const QString right = numberedPinyin(posed.answers.first());
                const QString wrong = numberedPinyin(posed.prompts[isFirst ? 1 : 0]);
                const QSet<QString> allowed =
                    cedictReadings(posed.plain(), posed.text.indexOf(u'【'));
                // CC-CEDICT lacks a few words, such as 朝霞.
                if (allowed.isEmpty())
                    continue;
                const QByteArray what = (posed.text + right + u' ' + wrong).toUtf8();
                QVERIFY2(allowed.contains(right) || allowed.contains(right.chopped(1) + u'5'),
                         what.data());
                QVERIFY2(wrong != right && !allowed.contains(wrong), what.data());
                QVERIFY2(isCedictSyllable(wrong), what.data());
                checked.insert(posed.text + wrong);
                rightFirst += isFirst ? 1 : 0;
                ++all;
            }
        }
        qInfo() << checked.size() << "different choices";
        QVERIFY(checked.size() > 600);
        QVERIFY(rightFirst > 0.4 * all && rightFirst < 0.6 * all);
    }

    void aReadingThatSpeechAllowsIsNeverTheWrongOne()
    {
        const QStringList spoken{u"【雨】伞yú"_s, u"【水】果shuí"_s, u"【小】姐xiáo"_s,
                                 u"【老】虎láo"_s};
        for (Seed seed = 0; seed < 40; ++seed) {
            const auto job =
                makeQuiz(u"雨伞 水果 小姐 老虎 一定 不要 是谁 成熟 流血 露水 孩子 慢慢"_s,
                         u"kinds=readings"_s, seed);
            WS_VERIFY_OK(job);
            for (const Posed &posed : posedIn(*job)) {
                QVERIFY2(!u"一不谁熟血露子慢"_s.contains(posed.text[posed.text.indexOf(u'【') + 1]),
                         qUtf8Printable(posed.text));
                for (const QString &choice : posed.prompts)
                    QVERIFY2(!spoken.contains(posed.text + choice), qUtf8Printable(posed.text));
            }
        }
    }

    void aGuessedReadingWaitsToBeChecked()
    {
        const auto guessed = makeQuiz(u"天空 长"_s, u"kinds=words"_s);
        WS_VERIFY_OK(guessed);
        QCOMPARE(posedIn(*guessed).size(), 1);
        QVERIFY(guessed->warnings().join(u' ').endsWith(u"under your words: 长"));

        const auto checked = makeQuiz(u"长(zhang3)"_s, u"kinds=words"_s);
        WS_VERIFY_OK(checked);
        // A syllable alone could be any of many characters, so it stands in a word.
        const Posed posed = posedIn(*checked).first();
        QCOMPARE(posed.answers, QStringList(u"长"_s));
        QVERIFY(posed.plain().size() > 1);
        QCOMPARE(posed.prompts[posed.text.indexOf(u'【')], u"zhǎng"_s);
    }

    void noSoundIsAskedThatAWordToWriteShows()
    {
        for (Seed seed = 1; seed < 9; ++seed) {
            const auto job = makeQuiz(u"蜜 蜂 蝴 蝶 葡 萄 朋 眼 睛 玻 璃"_s,
                                      u"kinds=words,readings,dictionary words_count=4 "
                                      "readings_count=2 dictionary_count=5"_s,
                                      seed);
            WS_VERIFY_OK(job);
            QString shown;
            for (const Posed &word : posedIn(*job, u"words"_s))
                shown += word.plain();
            for (const Posed &row : posedIn(*job, u"dictionary"_s))
                QVERIFY2(!shown.contains(row.plain()), qUtf8Printable(row.text));
            for (const Posed &choice : posedIn(*job, u"readings"_s)) {
                QVERIFY2(!shown.contains(choice.text.section(u'【', 1).first(1)),
                         qUtf8Printable(choice.text));
            }
        }
    }

    void strokesAreThoseOfTheBooks()
    {
        const QHash<QString, QString> strokes{{u"河"_s, u"点 点 提 横 竖 横折 横 竖钩"_s},
                                              {u"马"_s, u"横折 竖折折钩 横"_s},
                                              {u"火"_s, u"点 撇 撇 捺"_s},
                                              {u"心"_s, u"点 卧钩 点 点"_s},
                                              {u"方"_s, u"点 横 横折钩 撇"_s}};
        for (Seed seed = 0; seed < 12; ++seed) {
            const auto job = makeQuiz(u"河 马 火 心 方"_s, u"kinds=strokes"_s, seed);
            WS_VERIFY_OK(job);
            QCOMPARE(posedIn(*job).size(), strokes.size());
            for (const Posed &posed : posedIn(*job)) {
                const QStringList names = strokes[posed.text].split(u' ');
                QCOMPARE(posed.answers,
                         QStringList({QString::number(names.size()), names[posed.stroke - 1]}));
            }
        }
    }

    void theTableHasOnlyCharactersWithOnePlace()
    {
        const auto job = makeQuiz(u"河 绿 爱 想 银行 长 木"_s, u"kinds=dictionary"_s);
        WS_VERIFY_OK(job);
        QMap<QString, QString> rows;
        for (const Posed &posed : posedIn(*job))
            rows.insert(posed.text, posed.answers.join(u' '));
        QCOMPARE(rows.value(u"河"_s), u"H he 氵 5"_s);
        QCOMPARE(rows.value(u"想"_s), u"X xiang 心 9"_s);
        QCOMPARE(rows.value(u"银"_s), u"Y yin 钅 6"_s);
        for (const QString &unfit : {u"绿"_s, u"行"_s, u"长"_s, u"木"_s})
            QVERIFY2(!rows.contains(unfit), qUtf8Printable(unfit));
    }

    void herWordsAreTheExamples()
    {
        const auto job = makeQuiz(u"成长"_s, u"kinds=polyphones polyphones_count=1"_s);
        WS_VERIFY_OK(job);
        QCOMPARE(posedIn(*job).first().prompts, QStringList({u"cháng"_s, u"zhǎng"_s}));
        QCOMPARE(posedIn(*job).first().answers, QStringList({u"长江"_s, u"成长"_s}));
        QVERIFY(wordsOn(job->page(1)).contains(u"examples"));
        QVERIFY(!wordsOn(job->page(0)).contains(u"examples"));
    }

    void herIdiomIsAskedWhereItHasOneFilling()
    {
        for (Seed seed = 0; seed < 6; ++seed) {
            const auto job = makeQuiz(u"莫名其妙"_s, u"kinds=idioms idioms_count=1"_s, seed);
            WS_VERIFY_OK(job);
            QCOMPARE(posedIn(*job).first().plain(), u"莫名其妙"_s);
            // 莫明其妙 is in the dictionary too.
            QVERIFY(posedIn(*job).first().answers != QStringList(u"名"_s));
        }
    }

    void aFullStopIsNoCharacter()
    {
        const auto job = makeQuiz(u"春天来了。 花儿开了。 小鸟叫了。"_s, u"kinds=words"_s);
        WS_VERIFY_OK(job);
        for (const Posed &posed : posedIn(*job))
            QVERIFY2(!posed.plain().endsWith(u'了'), qUtf8Printable(posed.text));
    }

    void aSentenceIsNeverInOrder()
    {
        const auto job = makeQuiz(u"1. 我们/爱/学校。\n下雨/了！"_s,
                                  u"kinds=sentences sentences_count=150 grade=6"_s);
        WS_VERIFY_OK(job);
        const QList<Posed> all = posedIn(*job);
        QCOMPARE(all.size(), 150);
        QCOMPARE(QSet({all[0].answers[0], all[1].answers[0]}),
                 QSet({u"我们爱学校。"_s, u"下雨了！"_s}));
        for (const Posed &posed : all) {
            QString printed = posed.prompts.join(QString());
            QString sentence = posed.answers.first().chopped(1);
            QVERIFY(printed != sentence);
            std::ranges::sort(printed);
            std::ranges::sort(sentence);
            QCOMPARE(printed, sentence);
        }
    }

    void aPoemHidesWhatIsAsked_data()
    {
        QTest::addColumn<QString>("blanks");
        QTest::addColumn<int>("count");
        QTest::newRow("words") << u"words"_s << 4;
        QTest::newRow("verses") << u"verses"_s << 2;
        QTest::newRow("all") << u"all"_s << 4;
    }
    void aPoemHidesWhatIsAsked()
    {
        QFETCH(const QString, blanks);
        QFETCH(const int, count);
        for (Seed seed = 0; seed < 8; ++seed) {
            const auto job =
                makeQuiz({}, u"kinds=poems poems=jing-ye-si poem_blanks="_s + blanks, seed);
            WS_VERIFY_OK(job);
            QCOMPARE(posedIn(*job).size(), 1);
            const Posed poem = posedIn(*job).first();
            QCOMPARE(poem.plain(), u"床前明月光，\n疑是地上霜。\n举头望明月，\n低头思故乡。"_s);
            QCOMPARE(poem.answers.size(), count);
            const QString sheet = wordsOn(job->page(0)).remove(u'\n');
            QVERIFY(sheet.contains(u"静夜思") && sheet.contains(u"李白"));
            for (const QString &answer : poem.answers) {
                QVERIFY(!sheet.contains(answer));
                QVERIFY(wordsOn(job->page(1)).contains(answer));
            }
        }
    }

    void aPoemWithASharedTitleKeepsItsFirstVerse()
    {
        const auto job = makeQuiz({}, u"kinds=poems poem_blanks=all poem_text=迟日江山丽"_s);
        WS_VERIFY_OK(job);
        QVERIFY(posedIn(*job).first().text.startsWith(u"迟日江山丽，\n【春风花草香】"));
    }

    void pastedPoemsKeepTheirMarks()
    {
        const QString pasted = u"画\n佚名\n远看山[有色]，近听水无声。\n\n春晓"_s;
        const auto job = makeQuiz({}, u"kinds=poems"_s, 1, {{u"poem_text"_s, pasted}});
        WS_VERIFY_OK(job);
        QStringList texts;
        for (const Posed &poem : posedIn(*job))
            texts.append(poem.answers == QStringList(u"有色"_s) ? poem.text
                                                                : poem.plain().first(5));
        texts.sort();
        QCOMPARE(texts, QStringList({u"春眠不觉晓"_s, u"远看山【有色】，\n近听水无声。"_s}));
    }

    void aPassageHasHerBlanksOrElseHerWords()
    {
        const auto with = [](const QString &passage) {
            return makeQuiz(u"树叶"_s, u"kinds=passage"_s, 1, {{u"passage"_s, passage}});
        };
        const auto marked = with(u"天气【凉】了，树叶[黄]了[1]。\n一群大雁往南飞。"_s);
        WS_VERIFY_OK(marked);
        QCOMPARE(posedIn(*marked)[0].text, u"天气【凉】了，树叶【黄】了[1]。"_s);
        QCOMPARE(posedIn(*marked)[1].answers, QStringList());

        const auto dealt = with(u"天气凉了，树叶黄了。"_s);
        WS_VERIFY_OK(dealt);
        QCOMPARE(posedIn(*dealt).first().text, u"天气凉了，【树叶】黄了。"_s);

        QVERIFY(with(u"天气【凉了。"_s).error().message.contains(u"天气【凉了"));
        QVERIFY(with({}).error().message.contains(u"needs a text"));
    }
};

WS_TEST(AnswersTest)

} // namespace ws::test

#include "answers_test.moc"
