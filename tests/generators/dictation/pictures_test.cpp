// The tasks with pictures and with sentences, read back from the marks on the page.
#include "core/generators/composition.h"
#include "core/generators/dictation/dictation.h"
#include "core/lists/words/word_field.h"
#include "core/page/bitmap.h"
#include "core/page/marks.h"
#include "core/page/pictograms.h"
#include "core/page/text.h"
#include "core/settings/values.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <map>

using namespace ws;
using lists::Entries;

namespace {

/// The test's own idea of which picture is which word.
const std::map<QString, char32_t> &knownPictures()
{
    static const std::map<QString, char32_t> known{
        {u"cat"_s, U'🐈'}, {u"bus"_s, U'🚌'},  {u"key"_s, U'🔑'}, {u"bird"_s, U'🐦'},
        {u"owl"_s, U'🦉'}, {u"duck"_s, U'🦆'}, {u"sun"_s, U'☀'},  {u"kite"_s, U'🪁'}};
    return known;
}

Entries picturedList()
{
    Entries entries;
    for (const auto &[term, emoji] : knownPictures())
        entries.append({term});
    return entries;
}

Result<Section> sectionFor(const QString &mode, const Entries &words, QJsonObject given = {},
                           Seed seed = 1)
{
    const Generator &generator = dictation::generator();
    given.insert(u"mode", mode);
    given.insert(u"words", lists::entriesToJson(words));
    const auto values = checkedValues(generator.fields(), given);
    const auto dealt = values ? generator.deal(*values, {seed, test::a4Area()}) : values.error();
    return dealt ? Result<Section>(Section{&generator, *values, *dealt}) : dealt.error();
}

Result<CompositionPtr> pagesOf(const Section &section)
{
    return Composition::make({section}, {test::a4Area()});
}

/// What a page shows, by its middle.
struct Seen
{
    std::map<QString, QPointF> pictures;
    QList<std::pair<QString, QPointF>> words;
    QList<QPainterPath> keyMarks;
    int bitmaps = 0;

    QStringList wordsIn(const QRectF &box) const
    {
        QStringList found;
        for (const auto &[word, middle] : words) {
            if (box.contains(middle) && word.front().isLetter())
                found.append(word);
        }
        return found;
    }
};

Seen seenOn(const Drawing &page, Side side)
{
    Seen seen;
    const auto onPath = [&](const PathItem &item, const Placing &placing) {
        const QPainterPath placed = placing.transform.map(item.path);
        seen.bitmaps += item.bitmap ? 1 : 0;
        if (item.paint.ink == Ink::Working)
            seen.keyMarks.append(placed);
        for (const auto &known : knownPictures()) {
            forEachMark(*pictogram(known.second), side,
                        {[&](const PathItem &glyph, const Placing &) {
                            if (glyph.path == item.path)
                                seen.pictures[known.first] = placed.boundingRect().center();
                        }});
        }
    };
    const auto onText = [&](const TextItem &item, const Placing &placing) {
        const QPointF middle = textInk(item.text, item.font).center() + item.origin;
        seen.words.append({item.text, placing.transform.map(middle)});
    };
    forEachMark(page, side, {onPath, onText});
    return seen;
}

QString askedOf(const Entries &words, Seed seed = 1)
{
    const auto section = sectionFor(u"sentence_gap"_s, words, {{u"shuffle"_s, false}}, seed);
    if (!section)
        return section.error().message;
    QStringList asked;
    for (const Question &question : section->dealt.questions)
        asked.append(question.text + u'=' + question.answers.join(u','));
    return (asked + section->dealt.warnings).join(u'|');
}

Result<Question> editedFirst(const Section &section, const QString &term)
{
    return section.generator->edited(section.values, section.dealt.questions.first(),
                                     {{u"term"_s, term}}, {1, test::a4Area()});
}

} // namespace

class PicturesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachBlankIsUnderItsOwnPictureAndTheBankTellsNoOrder()
    {
        const auto section = sectionFor(u"picture"_s, picturedList(), {{u"word_bank"_s, true}});
        WS_VERIFY_OK(section);
        const Drawing page = (*pagesOf(*section))->page(0);
        const Seen seen = seenOn(page, Side::Sheet);
        const QList<QuestionTag> tags = questionTags(page);
        QCOMPARE(tags.size(), 8);
        for (const QuestionTag &tag : tags) {
            const QString answer = section->dealt.questions[tag.question].answers.first();
            QVERIFY(tag.box.contains(seen.pictures.at(answer)));
            QCOMPARE(seen.wordsIn(tag.box), QStringList());
        }
        QCOMPARE(seen.wordsIn({{}, test::a4Area()}).join(u' '),
                 u"bird bus cat duck key kite owl sun"_s);
    }

    void theKeyRingsTheOnlyWordThatFitsThePicture()
    {
        Entries words = picturedList();
        words += Entries{{u"pet"_s}, {u"animal"_s}};
        QSet<qsizetype> places;
        for (Seed seed = 0; seed < 12; ++seed) {
            const auto section = sectionFor(u"picture_choice"_s, words, {}, seed);
            WS_VERIFY_OK(section);
            QVERIFY(section->dealt.warnings.first().contains(u"left out: animal, pet."_s));
            const Drawing page = (*pagesOf(*section))->keyPage(0);
            const Seen seen = seenOn(page, Side::Key);
            QVERIFY(seenOn(page, Side::Sheet).keyMarks.isEmpty());
            QCOMPARE(seen.keyMarks.size(), 8);
            for (const QuestionTag &tag : questionTags(page)) {
                const QStringList ringed = seen.wordsIn(seen.keyMarks[tag.question].boundingRect());
                const QStringList choices = seen.wordsIn(tag.box);
                QCOMPARE(ringed.size(), 1);
                QVERIFY(tag.box.contains(seen.pictures.at(ringed.first())));
                QCOMPARE(QSet<QString>(choices.begin(), choices.end()).size(), 3);
                QVERIFY(!choices.contains(u"pet") && !choices.contains(u"animal"));
                QVERIFY(!choices.contains(u"bird")
                        || (ringed[0] != u"owl" && ringed[0] != u"duck"));
                places.insert(choices.indexOf(ringed.first()));
            }
        }
        QCOMPARE(places.size(), 3);
    }

    void theKeyJoinsEachWordToItsPicture()
    {
        const auto section = sectionFor(u"picture_matching"_s, picturedList());
        WS_VERIFY_OK(section);
        const Seen seen = seenOn((*pagesOf(*section))->keyPage(0), Side::Key);
        QCOMPARE(seen.keyMarks.size(), 8);
        for (const QPainterPath &join : seen.keyMarks) {
            const QPointF start = join.elementAt(0);
            const QStringList word = seen.wordsIn({start - QPointF(25, 3), QSizeF(25, 6)});
            QCOMPARE(word.size(), 1);
            QVERIFY(QLineF(join.currentPosition(), seen.pictures.at(word.first())).length() < 20);
            QVERIFY(qAbs(join.currentPosition().y() - seen.pictures.at(word.first()).y()) < 1);
        }
    }

    void herOwnPictureIsPrintedAndIsNotCopiedIntoTheQuestion()
    {
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::blue);
        const Entries words{{.term = u"desk"_s, .picture = compactBase64(image)}, {u"cat"_s}};
        for (const QString &mode :
             u"picture picture_matching picture_choice picture_trace"_s.split(u' ')) {
            auto section = sectionFor(mode, words, {{u"shuffle"_s, false}});
            WS_VERIFY_OK(section);
            QVERIFY(section->dealt.questions.first().data.toArray().last().toString().size() < 20);
            section->dealt = dealtFromJson(dealtToJson(section->dealt));
            QCOMPARE(seenOn((*pagesOf(*section))->page(0), Side::Sheet).bitmaps, 1);
            section->values.insert(u"words", lists::entriesToJson({{u"desk"_s}, {u"cat"_s}}));
            QVERIFY(!pagesOf(*section));
        }
    }

    void aChangedWordGetsItsOwnPicture()
    {
        auto section = sectionFor(u"picture"_s, {{u"cat"_s}});
        QVERIFY(editedFirst(*section, u"idea"_s).error().message.contains(u"no picture"_s));
        section->dealt.questions = {*editedFirst(*section, u"a bus"_s)};
        const Seen seen = seenOn((*pagesOf(*section))->page(0), Side::Sheet);
        QVERIFY(seen.pictures.size() == 1 && seen.pictures.contains(u"bus"_s));
    }

    void saysWhatPicturesCannotAsk()
    {
        QVERIFY(sectionFor(u"picture"_s, {{u"idea"_s}}).error().message.contains(u"idea"_s));
        QCOMPARE(sectionFor(u"picture_trace"_s, {{u"idea"_s}})->dealt.questions.size(), 1);
        const auto twins = sectionFor(u"picture"_s, {{u"bike"_s}, {u"bicycle"_s}});
        QVERIFY((*pagesOf(*twins))->warnings().first().contains(u"bicycle / bike"_s));
    }

    void findsTheSentenceAndItsGap()
    {
        QCOMPARE(askedOf({{u"*Where* is my *book*?"_s}}), u"____ is my book?=Where"_s);
        QCOMPARE(askedOf({{u"he"_s, u"The man says he is here."_s}}),
                 u"The man says ____ is here.=he"_s);
        QCOMPARE(askedOf({{u"went"_s, u"We ___ home."_s}}), u"We ____ home.=went"_s);
        QCOMPARE(askedOf({{u"春天"_s, u"春天来了，花开了。"_s}}), u"____来了，花开了。=春天"_s);
        QCOMPARE(askedOf({{u"cat"_s, u"猫"_s}}), u"My ____ says miaow.=cat"_s);
        QVERIFY(askedOf({{u"mouse"_s, u"鼠标"_s}}).contains(u"in no sentence"_s));
        for (Seed seed = 0; seed < 10; ++seed) {
            QVERIFY(askedOf({{u"Tom eats the plums."_s}, {u"plum"_s}}, seed)
                        .startsWith(u"Tom eats the ____.=plums|These words are in no sentence"_s));
        }
    }

    void aMeaningShowsNoAnswerAndNoTaskPrintsStars()
    {
        const Entries words{{u"pear"_s, u"A pear is green"_s},
                            {u"apple"_s, u"I like *apples*."_s},
                            {u"*cat*"_s, u"猫"_s}};
        const QStringList hiding{u"word"_s,      u"first_letter"_s, u"missing_letters"_s,
                                 u"scrambled"_s, u"matching"_s,     u"picture"_s};
        for (const QString &mode : hiding + QStringList{u"meaning"_s, u"listening"_s, u"trace"_s}) {
            const auto pages = pagesOf(*sectionFor(mode, words, {{u"show_meanings"_s, true}}));
            WS_VERIFY_OK(pages);
            const QString sheet = test::texts((*pages)->page(0), Side::Sheet).join(u' ');
            const QString key = (*pages)->keyPageCount() > 0
                                    ? test::texts((*pages)->keyPage(0), Side::Key).join(u' ')
                                    : QString();
            QVERIFY2(!sheet.contains(u'*') && !key.contains(u'*'), qPrintable(mode));
            QCOMPARE(sheet.contains(u"A ____") && sheet.contains(u"____."), hiding.contains(mode));
        }
        QVERIFY(!sectionFor(u"word"_s, {{u"pear"_s, u"Pear"_s}}, {})->dealt.warnings.isEmpty());
    }

    void theSheetHidesTheWordUnlessThereIsABank()
    {
        const Entries words{{u"I like *apples*."_s, u"我喜欢苹果。"_s},
                            {u"he"_s, u"Is he tall?"_s}};
        const auto textsWith = [&](const QString &flag) {
            const auto section =
                sectionFor(u"sentence_gap"_s, words,
                           {{u"shuffle"_s, false}, {u"fill_page"_s, false}, {flag, true}});
            return test::texts((*pagesOf(*section))->page(0), Side::Sheet).join(u'|');
        };
        QCOMPARE(textsWith(u"word_bank"_s), u"apples|he|1.|I like |.|2.|Is | tall?"_s);
        QCOMPARE(textsWith(u"show_meanings"_s), u"1.|I like |.  (我喜欢苹果。)|2.|Is | tall?"_s);
    }

    void theGapIsMovedByItsStars()
    {
        const auto section = sectionFor(u"sentence_gap"_s, {{u"cat"_s}});
        const QuestionForm form =
            section->generator->formOf(section->values, section->dealt.questions.first());
        QCOMPARE(form.values[u"term"].toString(), u"My *cat* says miaow."_s);
        QCOMPARE(editedFirst(*section, u"My cat *says* miaow."_s)->answers, QStringList(u"says"_s));
        QVERIFY(
            editedFirst(*section, u"My cat says miaow."_s).error().message.contains(u"stars"_s));
    }

    void meaningsAreFilledInOnlyIfSheAsks()
    {
        const Entries words{{u"ruler"_s}, {u"cat"_s, u"小猫"_s}};
        const auto plain = sectionFor(u"word"_s, words, {{u"shuffle"_s, false}});
        QCOMPARE(plain->dealt.questions.first().text, u"(listen)"_s);
        QVERIFY(plain->dealt.warnings.first().startsWith(u"Tick \"Fill in missing meanings\""_s));
        const auto filled =
            sectionFor(u"word"_s, words, {{u"shuffle"_s, false}, {u"suggest_meanings"_s, true}});
        QCOMPARE(filled->dealt.questions[0].text, u"尺子"_s);
        QCOMPARE(filled->dealt.questions[1].text, u"小猫"_s);
        QVERIFY(filled->dealt.warnings.first().endsWith(u"gave for: ruler"_s));
    }
};

WS_TEST(PicturesTest)
#include "pictures_test.moc"
