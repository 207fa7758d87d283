#include "core/lists/lessons/saved_lessons.h"
#include "core/lists/lessons/word_finder.h"
#include "core/lists/saved.h"
#include "core/writing/hanzi/own_readings.h"
#include "tests/support/test.h"

#include <future>

using namespace ws;
using namespace ws::lists;

class WordFinderTest : public QObject
{
    Q_OBJECT

    using Origin = FoundWord::Origin;

    /// `wanted` is a character and its reading: 长zhang3.
    static QString found(const QString &text, const QString &wanted, Origin origin = Origin::Text)
    {
        const auto finder = WordFinder::forText(text);
        const auto words = finder ? finder->wordsWith(wanted.front().unicode(),
                                                      hanzi::parseSyllables(wanted.mid(1))[0], 50)
                                  : finder.error();
        if (!words)
            return words.error().message;
        QStringList texts;
        for (const FoundWord &word : *words) {
            if (word.origin == origin)
                texts.append(word.text);
        }
        return texts.join(u' ');
    }

private Q_SLOTS:
    void takesTheWordsOfTheTextInThatReading()
    {
        const QString text = u"# 长江\n长大 长城 校长\n小树慢慢成长。"_s;
        QCOMPARE(found(text, u"长zhang3"_s), u"成长 长大 校长");
        QCOMPARE(found(text, u"长chang2"_s), u"长城");
        QCOMPARE(found(u"眼睛 桌子 子女"_s, u"睛jing1"_s), u"眼睛");
        QCOMPARE(found(u"眼睛 桌子 子女"_s, u"子zi3"_s), u"子女");
        QCOMPARE(found(u"花园 石桥 铜号 欢笑 到处"_s, u"铜tong2"_s), u"铜号");
        QCOMPARE(found(u"朝(zhao1)阳 太阳"_s, u"朝chao2"_s), u"");
    }

    void leavesOutWhatIsNoWordForAChild()
    {
        QCOMPARE(found(u"一二三上\n口目耳手\n虫云山"_s, u"山shan1"_s), u"");
        QCOMPARE(found(u"口耳目手足站坐"_s, u"目mu4"_s), u"");
        QCOMPARE(found(u"人之初，性本善。"_s, u"初chu1"_s), u"");
        QCOMPARE(found(u"笨蛋 鸡蛋 大笨蛋 蛋糕"_s, u"蛋dan4"_s), u"鸡蛋 蛋糕");
    }

    void followsWhatSheSaves()
    {
        const QString wanted = u"花hua1"_s;
        QCOMPARE(found({}, wanted, Origin::Saved), u"");
        WS_VERIFY_OK(saveLesson(u"a"_s, u"荷花开了。"_s));
        QCOMPARE(found({}, wanted, Origin::Saved), u"荷花");
        WS_VERIFY_OK(saveWordList(u"b"_s, {{u"浪花"_s}, {u"花"_s, u"花朵、荷花"_s}}));
        QCOMPARE(found({}, wanted, Origin::Saved), u"荷花 浪花 花朵");
        QCOMPARE(found(u"浪花"_s, wanted, Origin::Saved), u"荷花 花朵");

        WS_VERIFY_OK(lessonShelf().remove(u"a"_s));
        std::vector<std::future<QString>> others(4);
        for (auto &other : others)
            other = std::async(std::launch::async, found, QString(), wanted, Origin::Saved);
        for (auto &other : others)
            QCOMPARE(other.get(), u"浪花 花朵 荷花");
        WS_VERIFY_OK(wordListShelf().remove(u"b"_s));
    }

    void followsARememberedReading()
    {
        WS_VERIFY_OK(saveLesson(u"a"_s, u"长子 太阳"_s));
        QCOMPARE(found({}, u"长chang2"_s, Origin::Saved), u"");
        WS_VERIFY_OK(hanzi::OwnReadings::remember(hanzi::Remembered::Word, u"长(chang2)子"_s));
        QCOMPARE(found({}, u"长chang2"_s, Origin::Saved), u"长子");
        WS_VERIFY_OK(hanzi::OwnReadings::forget(hanzi::Remembered::Word, u"长子"_s));
        WS_VERIFY_OK(lessonShelf().remove(u"a"_s));
    }

    void fallsBackOnWordsForChildren()
    {
        const auto words = WordFinder::forText(u"长高"_s)->wordsWith(U'长', {u"chang"_s, 2}, 2);
        QCOMPARE(words->size(), 2);
        for (const FoundWord &word : *words) {
            QCOMPARE(word.origin, Origin::ChildWords);
            QVERIFY(word.annotated.contains(u"长(chang2)"));
        }
    }
};

WS_TEST(WordFinderTest)
#include "word_finder_test.moc"
