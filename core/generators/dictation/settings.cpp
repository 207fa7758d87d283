#include "core/generators/dictation/settings.h"

#include "core/base/tr.h"
#include "core/lists/words/clue.h"
#include "core/lists/words/lexicon.h"
#include "core/writing/hand_field.h"
#include "core/writing/ruling.h"

namespace ws::dictation {

namespace {

Options<Mode> modeOptions()
{
    return {{Mode::Word, u"word"_s, Tr::tr("Write the word")},
            {Mode::Meaning, u"meaning"_s, Tr::tr("Write the meaning")},
            {Mode::Mixed, u"mixed"_s, Tr::tr("Words and meanings")},
            {Mode::Listening, u"listening"_s, Tr::tr("Listen and write")},
            {Mode::FirstLetter, u"first_letter"_s, Tr::tr("First letter given")},
            {Mode::MissingLetters, u"missing_letters"_s, Tr::tr("Missing letters")},
            {Mode::Scrambled, u"scrambled"_s, Tr::tr("Unscramble")},
            {Mode::Matching, u"matching"_s, Tr::tr("Matching")},
            {Mode::Trace, u"trace"_s, Tr::tr("Trace and copy")},
            {Mode::Picture, u"picture"_s, Tr::tr("Pictures: look and write")},
            {Mode::PictureMatching, u"picture_matching"_s, Tr::tr("Pictures: match")},
            {Mode::PictureChoice, u"picture_choice"_s, Tr::tr("Pictures: circle the word")},
            {Mode::PictureTrace, u"picture_trace"_s, Tr::tr("Pictures: trace and copy")},
            {Mode::SentenceGap, u"sentence_gap"_s, Tr::tr("Sentences with a gap")}};
}

void addHelps(Schema<Settings> &schema)
{
    schema.flag(u"word_bank"_s, &Settings::wordBank)
        .text(Tr::tr("Word bank"), Tr::tr("Prints the answers in a box, to choose from."))
        .affects(Effect::Look)
        .when([](const Settings &settings) {
            return settings.mode == Mode::Picture || settings.mode == Mode::SentenceGap;
        });
    schema.flag(u"show_meanings"_s, &Settings::showMeanings)
        .text(Tr::tr("Show meanings"), Tr::tr("Prints each meaning too, as a help."))
        .affects(Effect::Look)
        .when([](const Settings &settings) { return offersMeanings(settings.mode); });
    schema.flag(u"suggest_meanings"_s, &Settings::suggestMeanings)
        .text(Tr::tr("Fill in missing meanings"),
              Tr::tr("A word without a meaning or phonetics takes them from the built-in list of "
                     "primary English. Your own are never replaced."));
}

} // namespace

Schema<Settings> schema()
{
    const auto isWritten = [](const Settings &settings) {
        return !isMatched(settings.mode) && settings.mode != Mode::PictureChoice;
    };
    const auto hasColumns = [](const Settings &settings) {
        return !isMatched(settings.mode) && !isTraced(settings.mode)
               && settings.mode != Mode::SentenceGap;
    };

    Schema<Settings> schema;
    lists::addWordField(schema, &Settings::words);
    schema.choice(u"mode"_s, &Settings::mode, modeOptions())
        .text(Tr::tr("Task"),
              Tr::tr("What pupils do with each word. For listening, the key is your script."));
    schema.integer(u"count"_s, &Settings::count, {0, lists::maxEntries, Tr::tr("All")})
        .text(Tr::tr("How many", "dictation"),
              Tr::tr("Ask every word, or this many picked at random."))
        .climbs()
        .affects(Effect::Amount);
    schema.flag(u"shuffle"_s, &Settings::shuffle)
        .text(Tr::tr("Shuffle"), Tr::tr("Mix the order, so that each new sheet differs."))
        .affects(Effect::Amount);
    addHelps(schema);
    schema
        .choice(u"ruling"_s, &Settings::ruling,
                {{Ruling::FourLines, u"four_lines"_s, Tr::tr("Four lines")},
                 {Ruling::ThreeLines, u"three_lines"_s, Tr::tr("Three lines")},
                 {Ruling::Line, u"line"_s, Tr::tr("One line")},
                 {Ruling::None, u"none"_s, Tr::tr("No lines")}})
        .text(Tr::tr("Ruling", "dictation"),
              Tr::tr("What words are written on. Meanings and Chinese never get four lines."))
        .affects(Effect::Look)
        .when(isWritten);
    writing::addHandField(schema, &Settings::hand).when([=](const Settings &settings) {
        return isWritten(settings) && settings.mode != Mode::Meaning;
    });
    schema.flag(u"fill_page"_s, &Settings::fillPage)
        .text(Tr::tr("Spare lines"),
              Tr::tr("Lines for corrections, where a short list leaves room."))
        .in(Group::More)
        .affects(Effect::Look);
    schema.flag(u"correction"_s, &Settings::correction)
        .text(Tr::tr("Correction column"),
              Tr::tr("Keeps room on the right for writing wrong words again."))
        .affects(Effect::Look)
        .when([=](const Settings &settings) {
            return hasColumns(settings) && !isPictured(settings.mode);
        });
    schema
        .choice(u"trace_line"_s, &Settings::traceDash,
                {{Dash::Solid, u"pale"_s, Tr::tr("Pale")},
                 {Dash::Dashed, u"dashed"_s, Tr::tr("Dashed")},
                 {Dash::Dotted, u"dotted"_s, Tr::tr("Dotted")}})
        .text(Tr::tr("Letters to trace"),
              Tr::tr("Dashes and dots photocopy better than pale grey."))
        .affects(Effect::Look)
        .when([](const Settings &settings) { return isTraced(settings.mode); });
    schema.flag(u"phonetics"_s, &Settings::phonetics)
        .text(Tr::tr("Show phonetics"), Tr::tr("Prints the list's phonetics or pinyin as well."))
        .in(Group::More)
        .affects(Effect::Look);
    schema.number(u"band_mm"_s, &Settings::bandMm, {2.5, 6, 0.5, Tr::tr("mm")})
        .text(
            Tr::tr("Letter size"),
            Tr::tr("The height of a small letter: a third of the four lines. Print grows with it."))
        .in(Group::More)
        .affects(Effect::Look);
    schema.integer(u"columns"_s, &Settings::columns, {0, 6, Tr::tr("Automatic")})
        .text(Tr::tr("Columns"), Tr::tr("Words to a row. A long answer takes several columns."))
        .in(Group::More)
        .affects(Effect::Look)
        .when(hasColumns);
    schema.choice(u"colour"_s, &Settings::hue, writing::hueOptions())
        .text(Tr::tr("Colour", "dictation"), Tr::tr("The colour of the lines."))
        .in(Group::More)
        .affects(Effect::Look)
        .when([=](const Settings &settings) {
            return isWritten(settings) && settings.ruling != Ruling::None;
        });
    return schema;
}

lists::Entries tickedEntries(const Settings &settings)
{
    Result<lists::Entries> entries = lists::includedEntries(settings.words);
    if (!entries)
        return {};
    // Stars mark a sentence's gap, and no other task has a use for them.
    if (settings.mode != Mode::SentenceGap) {
        for (lists::Entry &entry : *entries)
            entry.term = lists::withoutStars(entry.term);
    }
    return settings.suggestMeanings ? lists::withSuggestions(*entries) : *entries;
}

} // namespace ws::dictation
