#include "core/generators/staff/settings.h"

#include "core/base/tr.h"
#include "core/generators/staff/exercise_settings.h"
#include "core/generators/staff/system.h"

#include <algorithm>

namespace ws::staff {
namespace {

Options<Kind> kindOptions()
{
    return {
        {Kind::Single, u"single"_s, Tr::tr("Single staff")},
        {Kind::Numbered, u"numbered"_s, Tr::tr("Numbered notation")},
        {Kind::Grand, u"grand"_s, Tr::tr("Grand staff (piano)")},
        {Kind::VoiceAndPiano, u"voice_piano"_s, Tr::tr("Voice and piano")},
        {Kind::Choir, u"choir"_s, Tr::tr("Four-part choir")},
        {Kind::GuitarTab, u"guitar_tab"_s, Tr::tr("Guitar tablature")},
        {Kind::UkuleleTab, u"ukulele_tab"_s, Tr::tr("Ukulele tablature")},
        {Kind::StaffAndGuitarTab, u"staff_guitar_tab"_s, Tr::tr("Staff and guitar tab")},
        {Kind::StaffAndUkuleleTab, u"staff_ukulele_tab"_s, Tr::tr("Staff and ukulele tab")},
        {Kind::Rhythm, u"rhythm"_s, Tr::tr("One-line rhythm")},
    };
}

QList<NamedNumber> namedHeights()
{
    return {{Tr::tr("Ordinary"), 7}, {Tr::tr("Roomy"), 7.9},      {Tr::tr("Teaching"), 9.2},
            {Tr::tr("Child"), 12},   {Tr::tr("Small child"), 16}, {Tr::tr("Giant"), 20}};
}

Options<Clef> clefOptions()
{
    Options<Clef> options = pitchedClefOptions();
    options.push_back({Clef::Percussion, u"percussion"_s, Tr::tr("Percussion")});
    options.push_back({Clef::None, u"none"_s, Tr::tr("None", "staff")});
    return options;
}

Options<std::optional<int>> keyOptions()
{
    return {
        {std::nullopt, u"none"_s, Tr::tr("None", "staff")},
        {0, u"c"_s, Tr::tr("C major, A minor")},
        {1, u"g"_s, Tr::tr("G major, E minor (1♯)")},
        {2, u"d"_s, Tr::tr("D major, B minor (2♯)")},
        {3, u"a"_s, Tr::tr("A major, F♯ minor (3♯)")},
        {4, u"e"_s, Tr::tr("E major, C♯ minor (4♯)")},
        {5, u"b"_s, Tr::tr("B major, G♯ minor (5♯)")},
        {6, u"f_sharp"_s, Tr::tr("F♯ major, D♯ minor (6♯)")},
        {7, u"c_sharp"_s, Tr::tr("C♯ major, A♯ minor (7♯)")},
        {-1, u"f"_s, Tr::tr("F major, D minor (1♭)")},
        {-2, u"b_flat"_s, Tr::tr("B♭ major, G minor (2♭)")},
        {-3, u"e_flat"_s, Tr::tr("E♭ major, C minor (3♭)")},
        {-4, u"a_flat"_s, Tr::tr("A♭ major, F minor (4♭)")},
        {-5, u"d_flat"_s, Tr::tr("D♭ major, B♭ minor (5♭)")},
        {-6, u"g_flat"_s, Tr::tr("G♭ major, E♭ minor (6♭)")},
        {-7, u"c_flat"_s, Tr::tr("C♭ major, A♭ minor (7♭)")},
    };
}

Options<std::optional<Metre>> metreOptions()
{
    Options<std::optional<Metre>> options{{std::nullopt, u"none"_s, Tr::tr("None", "staff")}};
    const QList<Metre> metres{{2, 4}, {3, 4}, {4, 4}, {5, 4}, {6, 4}, {2, 2}, {3, 2},
                              {3, 8}, {5, 8}, {6, 8}, {7, 8}, {9, 8}, {12, 8}};
    for (const Option<Metre> &option : figuredMetreOptions(metres))
        options.push_back({option.value, option.id, option.label});
    options.push_back({Metre{4, 4, Metre::Sign::Common}, u"common"_s, Tr::tr("Common time (C)")});
    options.push_back({Metre{2, 2, Metre::Sign::Cut}, u"cut"_s, Tr::tr("Cut time")});
    return options;
}

bool takesKey(const Settings &settings)
{
    return settings.kind == Kind::Numbered
           || std::ranges::any_of(systemOf(settings).staves, isPitched, &Staff::clef);
}

bool isPaper(const Settings &settings)
{
    return settings.mode == Mode::Paper;
}

/// Paper has no questions, so none of these makes it deal again.
void declarePaper(Schema<Settings> &all)
{
    all.integer(u"systems"_s, &Settings::systems, {0, 30, Tr::tr("Fill the page", "staff")})
        .text(Tr::tr("Systems a page"),
              Tr::tr("Lines of music on each page. If they do not fit, the staves shrink."))
        .when(isPaper)
        .affects(Effect::Look);
    all.integer(u"bars"_s, &Settings::bars, {0, 16, Tr::tr("No bar lines")})
        .text(Tr::tr("Bars a system"), Tr::tr("How many equal bars each line of music has."))
        .when(isPaper)
        .affects(Effect::Look);
    all.choice(u"clef"_s, &Settings::clef, clefOptions())
        .text(Tr::tr("Clef"), Tr::tr("The clef at the start of each staff."))
        .when([](const Settings &s) { return isPaper(s) && s.kind == Kind::Single; })
        .affects(Effect::Look);
    all.flag(u"show_clefs"_s, &Settings::showClefs)
        .text(Tr::tr("Print clefs"), Tr::tr("Turn this off for pupils to draw the clefs."))
        .when([](const Settings &s) {
            return isPaper(s) && s.kind != Kind::Single && s.kind != Kind::Numbered;
        })
        .affects(Effect::Look);

    all.choice(u"key"_s, &Settings::fifths, keyOptions())
        .text(Tr::tr("Key signature"),
              Tr::tr("Printed after each clef, or at the head of numbered notation."))
        .in(Group::More)
        .when([](const Settings &s) { return isPaper(s) && takesKey(s); })
        .affects(Effect::Look);
    all.choice(u"time"_s, &Settings::metre, metreOptions())
        .text(Tr::tr("Time signature"),
              Tr::tr("Printed at the start, and again after each final bar line."))
        .in(Group::More)
        .when(isPaper)
        .affects(Effect::Look);
    all.choice(u"final_barline"_s, &Settings::finalBarline,
               {{FinalBarline::Last, u"last"_s, Tr::tr("On the last system")},
                {FinalBarline::Each, u"each"_s, Tr::tr("On each system")},
                {FinalBarline::None, u"none"_s, Tr::tr("None", "staff")}})
        .text(Tr::tr("Final bar line"), Tr::tr("The thin and thick lines that end a piece."))
        .in(Group::More)
        .when(isPaper)
        .affects(Effect::Look);
    all.choice(u"bar_numbers"_s, &Settings::barNumbers,
               {{BarNumbers::None, u"none"_s, Tr::tr("None", "staff")},
                {BarNumbers::EachSystem, u"system"_s, Tr::tr("On each system")},
                {BarNumbers::EachBar, u"bar"_s, Tr::tr("On each bar")}})
        .text(Tr::tr("Bar numbers"), Tr::tr("Small numbers that run on from page to page."))
        .in(Group::More)
        .when([](const Settings &s) { return isPaper(s) && s.bars > 0; })
        .affects(Effect::Look);
    all.integer(u"lyric_lines"_s, &Settings::lyricLines, {0, 4, Tr::tr("None", "staff")})
        .text(Tr::tr("Lines for lyrics"), Tr::tr("Lines to write words on, under each voice."))
        .in(Group::More)
        .when(isPaper)
        .affects(Effect::Look);
    all.flag(u"title_block"_s, &Settings::titleBlock)
        .text(Tr::tr("Title block"),
              Tr::tr("Blanks on the first page for the piece's title, tempo and authors."))
        .in(Group::More)
        .when(isPaper)
        .affects(Effect::Look);
    all.integer(u"pages"_s, &Settings::pages, {1, 500})
        .text(Tr::tr("Pages"), Tr::tr("How many pages the piece runs over."))
        .in(Group::More)
        .aboutPages()
        .when(isPaper)
        .affects(Effect::Look);
}

} // namespace

Schema<Settings> schema()
{
    Schema<Settings> all;
    all.choice(u"mode"_s, &Settings::mode,
               {{Mode::Paper, u"paper"_s, Tr::tr("Blank paper", "staff")},
                {Mode::Exercises, u"exercises"_s, Tr::tr("Exercises", "staff")}})
        .text(Tr::tr("Sheet", "staff"),
              Tr::tr("Paper for staff or numbered notation, or exercises with an answer key."))
        .in(Group::Kind);
    all.choice(u"kind"_s, &Settings::kind, kindOptions())
        .text(Tr::tr("Kind", "staff"),
              Tr::tr("The staves that make up one system, or line of music."))
        .when(isPaper)
        .affects(Effect::Look);
    declareExercises(all);
    all.number(u"staff_mm"_s, &Settings::staffMm, {4, 30, 0.5, Tr::tr("mm"), namedHeights()})
        .text(Tr::tr("Staff height"),
              Tr::tr("From the top line of a five-line staff to its bottom line: 7 mm is ordinary, "
                     "and small children need 12 to 20. Tablature is spaced half as wide again."))
        .affects(Effect::Look);
    declarePaper(all);
    return all;
}

} // namespace ws::staff
