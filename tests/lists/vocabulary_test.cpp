#include "core/base/random.h"
#include "core/lists/pupils/roster.h"
#include "core/lists/words/vocabulary.h"
#include "tests/lists/samples.h"
#include "tests/support/test.h"

using namespace ws;
using namespace ws::lists;

class VocabularyTest : public QObject
{
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

    static void add(const char *text, const char *expected)
    {
        QTest::newRow(QByteArray(text).replace('\n', '/').constData())
            << QString::fromUtf8(text) << QString::fromUtf8(expected);
    }

    static void compareRow()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto list = parseWordList(text);
        WS_VERIFY_OK(list);
        QCOMPARE(test::shown(list->entries), expected);
        QCOMPARE(list->allWarnings(), QStringList());
    }

private Q_SLOTS:
    void readsALine_data()
    {
        addColumns();
        add("ice cream 冰激凌", "ice cream=冰激凌");
        add("cat猫", "cat=猫");
        add("猫cat", "cat=猫");
        add("cat，猫", "cat=猫");
        add("cat：猫", "cat=猫");
        add("cat-猫", "cat=猫");
        add("cat——猫", "cat=猫");
        add("cat - a small, soft pet", "cat=a small, soft pet");
        add("cat: a small pet", "cat=a small pet");
        add("cat    a small pet", "cat=a small pet");
        add("run v. to move fast", "run=v. to move fast");
        add("T-shirt T恤", "T-shirt=T恤");
        add("T恤 T-shirt", "T-shirt=T恤");
        add("November 11月", "November=11月");
        add("DVD - DVD光盘", "DVD=DVD光盘");
        add("我 I", "I=我");
        add("乔（男子名） Joe", "Joe=乔（男子名）");
        add("plane （美）飞机", "plane=（美）飞机");
        add("inter- 中间", "inter-=中间");
        add("3. able [ˈeɪbl] adj. 能够", "able=adj. 能够[ˈeɪbl]");
        add("(3) able /ˈeɪbl/ 能够", "able=能够[ˈeɪbl]");
        add("① car 英 [kɑː] 美 [kɑːr] 汽车", "car=汽车[kɑː]");
        add("猫 cat [kæt]", "cat=猫[kæt]");
        add("he/she/it 他/她/它", "he/she/it=他/她/它");
        add("act n. 法令，条例 v. 行动,表演", "act=n. 法令，条例 v. 行动,表演");
        add("went 去（go 的过去式）", "went=去（go 的过去式）");
        add("walk to = go to 步行到…去", "walk to = go to=步行到…去");
        add("Yes, I do. 是的，我喜欢。", "Yes, I do.=是的，我喜欢。");
        add("你好吗？How are you?", "How are you?=你好吗？");
        add("It's 7:30 now.", "It's 7:30 now.");
        add("кошка cat", "кошка=cat");
        add("cat 猫 dog 狗 ice cream 冰激凌", "cat=猫 | dog=狗 | ice cream=冰激凌");
        add("猫 cat，狗 dog", "cat=猫 | dog=狗");
        add("1. cat 2. dog 3. fish", "cat | dog | fish");
        add("cat, dog, ice cream", "cat | dog | ice cream");
        add("春天、夏天 秋天，冬天", "春天 | 夏天 | 秋天 | 冬天");
        add("春天 chūn tiān", "春天[chūn tiān]");
        add("银行（yín háng） 行走（xíng zǒu）", "银行[yín háng] | 行走[xíng zǒu]");
        add("咖啡 café", "café=咖啡");
        add("守株待兔：比喻不努力，只等好运气", "守株待兔=比喻不努力，只等好运气");
        add("床前明月光，疑是地上霜。", "床前明月光，疑是地上霜。");
    }
    void readsALine() { compareRow(); }

    void readsAList_data()
    {
        addColumns();
        add("三年级上册单词表\nUnit 1\n1. pen 钢笔\n2. bag 包\n\nUnit 2 Colours\n1. red 红色",
            "pen=钢笔@Unit 1 | bag=包@Unit 1 | red=红色@Unit 2 Colours");
        add("My Animals\ncat 猫\ndog 狗\nfox", "cat=猫 | dog=狗 | fox");
        add("fox\ncat 猫\ndog 狗", "fox | cat=猫 | dog=狗");
        add("Farm animals\n\ncow\npig\nhen", "cow | pig | hen");
        add("单词 释义\nword 单词\nEnglish 英语", "word=单词 | English=英语");
        add("1 cat 猫\n2 dog 狗", "cat=猫 | dog=狗");
        add("1.\tcat 猫\n2.\tdog 狗", "cat=猫 | dog=狗");
        add("遇到 meet\n11 eleven\n人们 people", "meet=遇到 | eleven=11 | people=人们");
        add("cat\n猫\ndog\n狗；犬", "cat=猫 | dog=狗；犬");
        add("动物\n猫\ncat\n狗\ndog", "cat=猫 | dog=狗");
        add("Yes, I do.\nNo, I don't.", "Yes, I do. | No, I don't.");
        add("act 法令,条例\nage 年龄,时代", "act=法令,条例 | age=年龄,时代");
        add("第一课\n生字：天 地 人\n第二课：金 木",
            "天@第一课 | 地@第一课 | 人@第一课 | 金@第二课 | 木@第二课");
        add("Words\ncat\ndog", "cat | dog");
        add("English\nmaths", "English | maths");
    }
    void readsAList() { compareRow(); }

    void findsTheColumns_data()
    {
        addColumns();
        add("猫,cat\n11,eleven\nT恤,T-shirt", "cat=猫 | eleven=11 | T-shirt=T恤");
        add("ZH;EN\n猫;cat", "cat=猫");
        add("word,单词\nback,后面", "word=单词 | back=后面");
        add("Chinese,语文\nEnglish,英语", "Chinese=语文 | English=英语");
        add("up,down\nfront,back\nbig,small", "up=down | front=back | big=small");
        add("1,cat,[kæt],n.,猫,Unit 1\n2,dog,/dɒɡ/,n.,狗,\n3,,,,,",
            "cat=猫[kæt]@Unit 1 | dog=狗[dɒɡ]@Unit 1");
        add("词语,拼音,英文\n春天,chūn tiān,spring", "春天=spring[chūn tiān]");
        add("春天\tchūn tiān\n花朵\thuā duǒ", "春天[chūn tiān] | 花朵[huā duǒ]");
        add("西班牙语,中文\ngato,猫", "gato=猫");
        add("one,1\ntwo,2", "one=1 | two=2");
        add("an animal that purrs\tcat\nan animal that barks\tdog",
            "cat=an animal that purrs | dog=an animal that barks");
        add("cat\t猫\tdog\t狗\npig\t猪", "cat=猫 | dog=狗 | pig=猪");
        add("cat,dog,pig\nhen,cow,fox\nant", "cat | dog | pig | hen | cow | fox | ant");
        add("\"Yes, I do.\",\"是的\n我喜欢\"\n\"say \"\"hi\"\"\",问好",
            "Yes, I do.=是的 我喜欢 | say \"hi\"=问好");
        add("\"cat,猫\ndog,狗\n\"pig\",猪", "\"cat=猫 | dog=狗 | pig=猪");
        add("cat,猫\nYes, I do.,是的\nact,法令,条例\ndog,狗\npig,猪",
            "cat=猫 | Yes, I do.=是的 | act=法令,条例 | dog=狗 | pig=猪");
        add("# Source: school\ncat,猫\ndog,狗", "cat=猫 | dog=狗");
        add("sep=;\ncat;猫,猫咪", "cat=猫,猫咪");
        add("| Word | Meaning |\n|---|---|\n| **cat** | 猫 |", "cat=猫");
        add("#separator:tab\n#html:true\n#notetype column:1\n#tags column:4\n"
            "Basic\t<b>cat</b>[sound:cat.mp3]\t猫<br>猫咪&nbsp;&amp;\tpets",
            "cat=猫 猫咪 &");
    }
    void findsTheColumns() { compareRow(); }

    void showsWhatItCannotRead()
    {
        const QString text =
            u"单词,释义,单元\ncat,猫,1\n,狗,1\nYes, I do.,是的,1\n%1,长,1\npig,猪,1"_s;
        const auto list = parseWordList(text.arg(QString(400, u'a')));
        WS_VERIFY_OK(list);
        QCOMPARE(test::shown(list->entries), u"cat=猫@1 | pig=猪@1"_s);
        QCOMPARE(list->omitted.size(), 4);
        const QStringList warnings = list->allWarnings();
        QCOMPARE(warnings.size(), 3);
        QCOMPARE(warnings[0], u"Line 3 lacks a word: ,狗,1"_s);
        QVERIFY(warnings[1].startsWith(u"Line 4 has more columns"));
        QVERIFY(warnings[2].startsWith(u"Line 5 is too long"));
        QCOMPARE(parseWordList(u"cat,猫\n,11\ndog,狗"_s)->allWarnings(),
                 {u"Line 2 lacks a word: ,11"_s});
    }

    void aWrongGuessCanBeCorrected()
    {
        const auto source = parseSource(u"cat\t猫\t喵喵叫\ndog\t狗\t汪汪叫"_s);
        QCOMPARE(readWordList(*source)->warnings, {u"Column C (喵喵叫) was not used."_s});
        const auto list = readWordList(*source, Roles{Role::Unused, Role::Term, Role::Meaning});
        QCOMPARE(test::shown(list->entries), u"猫=喵喵叫 | 狗=汪汪叫"_s);
        QCOMPARE(
            test::shown(readWordList(*parseSource(u"cat dog  pig"_s, Separator::Space))->entries),
            u"cat | dog | pig"_s);
    }

    void refusesPastItsLimits()
    {
        QCOMPARE(parseWordList(u"cat,猫\n"_s.repeated(maxEntries))->entries.size(), maxEntries);
        QVERIFY(parseWordList(u"cat,猫\n"_s.repeated(maxEntries + 1))
                    .error()
                    .message.contains(u"10000"));
        QVERIFY(parseWordList(u"a\n"_s.repeated(maxRows + 1)).error().message.contains(u"50000"));
    }

    void survivesAnyText()
    {
        const QStringList pieces =
            u"cat~猫~ ~\n~\n~\t~,~;~|~\"~[~]~/~(~）~n.~1.~7~Unit 1~单词~释义~姓名~#~:~-~ā~<b>~&amp;~。~班~男~𠀀"_s
                .split(u'~');
        Random random(1);
        for (int run = 0; run < 3000; ++run) {
            QString text;
            for (int count = random.below(40); count > 0; --count)
                text += random.pick(pieces);
            const auto list = parseWordList(text);
            WS_VERIFY_OK(list);
            for (const Entry &entry : list->entries)
                QVERIFY2(!entry.term.isEmpty() && !entry.term.contains(u'\n'),
                         qUtf8Printable(text));
            const auto roster = parseRoster(text);
            for (const Pupil &pupil : roster ? roster->pupils : QList<Pupil>())
                QVERIFY2(!pupil.name.isEmpty(), qUtf8Printable(text));
        }
    }
};

WS_TEST(VocabularyTest)
#include "vocabulary_test.moc"
