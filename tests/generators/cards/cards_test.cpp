#include "core/job/editing.h"
#include "core/output/job_pages.h"
#include "core/settings/values.h"
#include "tests/generators/cards/lists.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"

namespace ws::test {

namespace {

Preset cardsWith(const QString &kind, const QJsonObject &values)
{
    return {.generator = &generatorNamed(u"cards"_s),
            .values = merged(values, {{u"kind"_s, kind}})};
}

/// Each card's term and how it is read.
QStringList readingsOf(const Job &job)
{
    QStringList all;
    for (const Question &card : questionsOf(job))
        all.append(card.text + u' ' + card.data[u"phonetics"].toString());
    return all;
}

Result<Job> withFirstEdited(const Preset &preset, const QJsonObject &changes)
{
    const auto job = makeJob(preset);
    const auto dealings =
        job ? withEdit(*job, {}, merged(formOf(*job, {}).values, changes)) : job.error();
    return dealings ? jobOf({preset, *dealings}) : dealings.error();
}

} // namespace

class CardsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCharacterIsReadAsItsWordSays_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("cards");
        const QList<std::pair<QString, QString>> rows{
            {u"银行,行走,银子"_s, u"银 yín,行 háng,行 xíng,走 zǒu,子 zi"_s},
            {u"朋友,一个"_s, u"朋 péng,友 yǒu,一 yī,个 gè"_s},
            {u"对不起||duì bu qǐ"_s, u"对 duì,不 bù,起 qǐ"_s},
            {u"哪儿"_s, u"哪 nǎ,儿 ér"_s},
            {u"长|长大"_s, u"长 zhǎng"_s},
            {u"长||cháng,长||zhǎng"_s, u"长 cháng,长 zhǎng"_s},
            {u"cat,山"_s, u"山 shān"_s}};
        for (int index = 0; const auto &[list, cards] : rows)
            QTest::addRow("%d", index++) << list << cards;
    }
    void aCharacterIsReadAsItsWordSays()
    {
        QFETCH(const QString, list);
        QFETCH(const QString, cards);
        const auto job = makeJob(cardsWith(u"characters"_s, listOf(list.split(u','))));
        WS_VERIFY_OK(job);
        QCOMPARE(readingsOf(*job).join(u','), cards);
        QCOMPARE(job->warnings().filter(u"cat"_s).size(), list.count(u"cat"));
    }

    void theBackTellsOfTheCharacter()
    {
        const auto job = makeJob(cardsWith(u"characters"_s, listOf({u"河|河马"_s})));
        WS_VERIFY_OK(job);
        const QStringList back = wordsOn(job->page(1)).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(back.first(4),
                 QStringList({u"hé"_s, u"Radical: 氵"_s, u"Strokes: 8"_s, u"河马"_s}));
        QVERIFY(!wordsOn(job->page(0)).contains(u"hé"));
    }

    void theClassGetsOneSetOfNameCards()
    {
        const QStringList names{u"曾小明"_s, u"单雨"_s, u"Zoë O'Neil"_s, u"李乐(yue4)"_s,
                                u"Away"_s};
        for (const QString &set : {u"same"_s, u"ab"_s, u"each"_s}) {
            const auto job = makeJob(
                cardsWith(u"names"_s, merged(classOf(names, {4}), {{u"class_set"_s, set}})));
            WS_VERIFY_OK(job);
            QCOMPARE(job->leaves().size(), 1);
            QCOMPARE(readingsOf(*job), QStringList({u"曾小明 zēng xiǎo míng"_s, u"单雨 shàn yǔ"_s,
                                                    u"Zoë O'Neil "_s, u"李乐 lǐ yuè"_s}));
            // On both sides of the fold.
            QCOMPARE(wordsOn(job->page(0)).count(u"zēng"), 2);
        }
    }

    void nameCardsFollowTheClassList()
    {
        const Preset before = cardsWith(u"names"_s, classOf({u"Ann"_s, u"Bob"_s}));
        Worksheet saved = exactWorksheet(before, *makeJob(before));
        changeEntry(saved, 0, merged(before.values, classOf({u"Ann"_s, u"Bob"_s, u"Cy"_s}, {0})));
        const auto job = jobOf(saved);
        WS_VERIFY_OK(job);
        QCOMPARE(readingsOf(*job), QStringList({u"Bob "_s, u"Cy "_s}));
    }

    void aCorrectedReadingIsNoLongerAGuess()
    {
        const Preset preset = cardsWith(u"names"_s, classOf({u"李乐"_s}));
        QCOMPARE(makeJob(preset)->warnings().filter(u"李乐"_s).size(), 1);
        const auto job = withFirstEdited(preset, {{u"phonetics"_s, u"li3 yue4"_s}});
        WS_VERIFY_OK(job);
        QCOMPARE(readingsOf(*job), QStringList(u"李乐 lǐ yuè"_s));
        QCOMPARE(job->warnings(), QStringList());
        QVERIFY(!withFirstEdited(preset, {{u"phonetics"_s, u"li3"_s}}));
    }

    void anotherWordLosesTheOldOnesBack()
    {
        const auto job = withFirstEdited(cardsWith(u"words"_s, listOf({u"cat|猫|kæt"_s})),
                                         {{u"term"_s, u"dog"_s}});
        WS_VERIFY_OK(job);
        const Question &card = questionsOf(*job).first();
        QCOMPARE(card.answers, QStringList());
        QVERIFY(u"🐶🐕"_s.contains(card.data[u"picture"].toString(u"none"_s)));
        QVERIFY(!card.data[u"picture"].toString().isEmpty());
    }

    void starsAreNotPrinted()
    {
        const auto job = makeJob(cardsWith(u"words"_s, listOf({u"apple|I like *apples*."_s})));
        WS_VERIFY_OK(job);
        QCOMPARE(questionsOf(*job).first().data[u"meaning"].toString(), u"I like apples."_s);
    }

    void herMeaningIsNeverReplaced()
    {
        const auto job = makeJob(u"cards"_s, u"back=meaning suggest_meanings=true"_s,
                                 listOf({u"cat|Katze"_s, u"dog"_s, u"qwzx"_s}));
        WS_VERIFY_OK(job);
        const QString backs = wordsOn(job->page(1));
        QVERIFY(backs.contains(u"Katze") && backs.contains(u"狗") && !backs.contains(u"猫"));
        QCOMPARE(job->warnings().filter(u"no meaning"_s).filter(u"qwzx"_s).size(), 1);
    }
};

WS_TEST(CardsTest)

} // namespace ws::test

#include "cards_test.moc"
