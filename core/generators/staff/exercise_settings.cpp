#include "core/generators/staff/exercise_settings.h"

#include "core/base/tr.h"

namespace ws::staff {
namespace {

/// Whether the sheet has an exercise for which `test` holds.
auto asks(bool (*test)(Task))
{
    return [test](const Settings &settings) {
        return settings.mode == Mode::Exercises && std::ranges::any_of(settings.tasks, test);
    };
}

bool isAny(Task /*task*/)
{
    return true;
}

bool hasPitches(Task task)
{
    return task != Task::Trace;
}

bool hasNames(Task task)
{
    return task == Task::Name || task == Task::Write;
}

void declarePitches(Schema<Settings> &all)
{
    all.choices(u"clefs"_s, &Settings::clefs, pitchedClefOptions(), 1)
        .text(Tr::tr("Clefs"), Tr::tr("With several ticked, the questions are shared among them."))
        .when(asks([](Task task) { return task != Task::NumberedBarLines; }));
    all.choices(u"keys"_s, &Settings::keys, majorKeyOptions(), 1)
        .text(Tr::tr("Major keys"),
              Tr::tr("With several ticked, the questions are shared among them."))
        .when(asks(hasPitches));
    all.choice(u"range"_s, &Settings::range,
               {{Range::DoToSol, u"five"_s, Tr::tr("Five notes, do to sol")},
                {Range::Octave, u"octave"_s, Tr::tr("One octave, do to do")},
                {Range::Staff, u"staff"_s, Tr::tr("All five lines and four spaces")},
                {Range::OneLedger, u"ledger_1"_s, Tr::tr("Up to one ledger line")},
                {Range::TwoLedgers, u"ledger_2"_s, Tr::tr("Up to two ledger lines")},
                {Range::ThreeLedgers, u"ledger_3"_s, Tr::tr("Up to three ledger lines")}})
        .text(Tr::tr("Range", "of notes"),
              Tr::tr("The notes that may come. A melody keeps to those that can be sung."))
        .when(asks(hasPitches))
        .climbs();
    all.choice(u"names"_s, &Settings::naming, namingOptions())
        .text(Tr::tr("Note names"), Tr::tr("How single notes are named."))
        .when(asks(hasNames));
    all.flag(u"fixed_do"_s, &Settings::fixedDo)
        .text(Tr::tr("Fixed do"),
              Tr::tr("Do is C in every key. Otherwise it is the first note of the major scale."))
        .in(Group::More)
        .when([](const Settings &s) { return asks(hasNames)(s) && s.naming != Naming::Letters; });
    all.flag(u"accidentals"_s, &Settings::accidentals)
        .text(Tr::tr("Sharps, flats and naturals"),
              Tr::tr("About one in three single notes has a sign of its own."))
        .in(Group::More)
        .when(asks(hasNames));
}

void declareMelodies(Schema<Settings> &all)
{
    all.choices(u"times"_s, &Settings::metres, melodyMetreOptions(), 1)
        .text(Tr::tr("Time signatures"), Tr::tr("The melodies take these in turn."))
        .when(asks(isMelodic));
    all.choice(u"rhythm"_s, &Settings::rhythm,
               {{Rhythm::Quarters, u"quarters"_s, Tr::tr("Quarter notes and longer")},
                {Rhythm::Eighths, u"eighths"_s, Tr::tr("With eighth notes and rests")},
                {Rhythm::Dotted, u"dotted"_s, Tr::tr("With dots and syncopation")},
                {Rhythm::Sixteenths, u"sixteenths"_s, Tr::tr("With sixteenth notes")}})
        .text(Tr::tr("Rhythms"), Tr::tr("The hardest rhythms in a melody. 3/8 and 6/8 always have "
                                        "eighth notes and dotted quarter notes."))
        .when(asks(isMelodic))
        .climbs();
    all.choice(u"melody_bars"_s, &Settings::melodyBars,
               {{2, u"2"_s, u"2"_s}, {4, u"4"_s, u"4"_s}, {8, u"8"_s, u"8"_s}})
        .text(Tr::tr("Bars a melody"), Tr::tr("A long melody runs over several lines."))
        .in(Group::More)
        .when(asks(isMelodic));
}

} // namespace

Options<Task> taskOptions()
{
    return {
        {Task::Trace, u"trace"_s, Tr::tr("Trace music signs")},
        {Task::Name, u"name"_s, Tr::tr("Name the note")},
        {Task::Write, u"write"_s, Tr::tr("Write the note")},
        {Task::ToNumbered, u"to_numbered"_s, Tr::tr("Staff to numbers")},
        {Task::ToStaff, u"to_staff"_s, Tr::tr("Numbers to staff")},
        {Task::BarLines, u"bar_lines"_s, Tr::tr("Bar lines on a staff")},
        {Task::NumberedBarLines, u"numbered_bar_lines"_s, Tr::tr("Bar lines in numbers")},
    };
}

Options<Clef> pitchedClefOptions()
{
    return {{Clef::Treble, u"treble"_s, Tr::tr("Treble")},
            {Clef::Bass, u"bass"_s, Tr::tr("Bass")},
            {Clef::Alto, u"alto"_s, Tr::tr("Alto")},
            {Clef::Tenor, u"tenor"_s, Tr::tr("Tenor")}};
}

Options<int> majorKeyOptions()
{
    return {{0, u"c"_s, u"C"_s},
            {1, u"g"_s, u"G"_s},
            {-1, u"f"_s, u"F"_s},
            {2, u"d"_s, u"D"_s},
            {-2, u"b_flat"_s, Tr::tr("%1 flat").arg(u"B"_s)},
            {3, u"a"_s, u"A"_s},
            {-3, u"e_flat"_s, Tr::tr("%1 flat").arg(u"E"_s)},
            {4, u"e"_s, u"E"_s},
            {-4, u"a_flat"_s, Tr::tr("%1 flat").arg(u"A"_s)}};
}

Options<Metre> figuredMetreOptions(const QList<Metre> &metres)
{
    Options<Metre> options;
    for (const Metre &metre : metres) {
        options.push_back({metre, u"%1_%2"_s.arg(metre.beats).arg(metre.unit),
                           u"%1/%2"_s.arg(metre.beats).arg(metre.unit)});
    }
    return options;
}

Options<Metre> melodyMetreOptions()
{
    return figuredMetreOptions({{2, 4}, {3, 4}, {4, 4}, {3, 8}, {6, 8}});
}

Options<Naming> namingOptions()
{
    return {{Naming::Letters, u"letters"_s, Tr::tr("Letters: C D E")},
            {Naming::SolFa, u"sol_fa"_s, Tr::tr("Sol-fa: do re mi")},
            {Naming::Both, u"both"_s, Tr::tr("Letters and sol-fa")}};
}

void declareExercises(Schema<Settings> &all)
{
    all.choices(u"exercises"_s, &Settings::tasks, taskOptions(), 1)
        .text(Tr::tr("Exercises", "staff"),
              Tr::tr("Each has its own heading. They share one page."))
        .when([](const Settings &s) { return s.mode == Mode::Exercises; });
    all.choices(u"signs"_s, &Settings::signs,
                {{SignFamily::Clefs, u"clefs"_s, Tr::tr("Clefs")},
                 {SignFamily::NoteValues, u"notes"_s, Tr::tr("Notes", "of music")},
                 {SignFamily::Rests, u"rests"_s, Tr::tr("Rests")},
                 {SignFamily::Accidentals, u"accidentals"_s, Tr::tr("Sharps and flats")}},
                1)
        .text(Tr::tr("To trace", "staff"), Tr::tr("Each sign has a staff of its own."))
        .when(asks([](Task task) { return task == Task::Trace; }));
    declarePitches(all);
    declareMelodies(all);
    all.integer(u"count"_s, &Settings::count, {0, 100, Tr::tr("Fill the page", "staff")})
        .text(Tr::tr("Questions of each exercise"),
              Tr::tr("A question is one note, one melody or one staff to trace."))
        .in(Group::More)
        .when(asks(isAny))
        .affects(Effect::Amount);
}

} // namespace ws::staff
