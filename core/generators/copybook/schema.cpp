#include "core/generators/copybook/schema.h"

#include "core/base/tr.h"
#include "core/generators/copybook/samples.h"
#include "core/generators/generator.h"
#include "core/writing/hand_field.h"

namespace ws::copybook {
namespace {

auto inMode(Mode mode)
{
    return [mode](const Settings &s) { return s.mode == mode; };
}

bool isCopiedOut(const Settings &s)
{
    return s.mode == Mode::Passage || s.mode == Mode::Poem;
}

bool hasTraces(const Settings &s)
{
    return isPractice(s.mode) || (isCopiedOut(s) && s.copying != Copying::Copy)
           || (s.mode == Mode::Display && s.displayLook == Look::Trace) || s.mode == Mode::Preview;
}

/// Saved files hold it.
QString idOf(Fact fact)
{
    switch (fact) {
    case Fact::Pinyin:
        return u"pinyin"_s;
    case Fact::Index:
        return u"index"_s;
    case Fact::Radical:
        return u"radical"_s;
    case Fact::Structure:
        return u"structure"_s;
    case Fact::StrokeCount:
        return u"stroke_count"_s;
    case Fact::StrokeOrder:
        return u"stroke_order"_s;
    case Fact::StrokeNames:
        return u"stroke_names"_s;
    case Fact::Words:
        return u"words"_s;
    }
    return {};
}

Options<Fact> factOptions(const QList<Fact> &facts)
{
    Options<Fact> options;
    for (const Fact fact : facts)
        options.push_back({fact, idOf(fact), labelOf(fact)});
    return options;
}

Options<Mode> modeOptions()
{
    const QString writing = Tr::tr("Handwriting");
    const QString tests = Tr::tr("With an answer key");
    const QString others = Tr::tr("Pinyin, letters and paper");
    return {
        {Mode::Characters, u"characters"_s, Tr::tr("Characters"), {}, writing},
        {Mode::StrokeOrder, u"stroke_order"_s, Tr::tr("Stroke order"), {}, writing},
        {Mode::Words, u"words"_s, Tr::tr("Words"), {}, writing},
        {Mode::Passage, u"passage"_s, Tr::tr("Passage"), {}, writing},
        {Mode::Poem, u"poem"_s, Tr::tr("Poem"), {}, writing},
        {Mode::Display, u"display"_s, Tr::tr("Calligraphy for display"), {}, writing},
        {Mode::Preview, u"preview"_s, Tr::tr("New characters to prepare"), {}, tests},
        {Mode::WriteWords, u"write_words"_s, Tr::tr("Read pinyin, write words"), {}, tests},
        {Mode::WritePinyin, u"write_pinyin"_s, Tr::tr("Read words, write pinyin"), {}, tests},
        {Mode::Listening, u"listening"_s, Tr::tr("Listen and write"), {}, tests},
        {Mode::Reading, u"reading"_s, Tr::tr("Reading with pinyin"), {}, others},
        {Mode::Pinyin, u"pinyin"_s, Tr::tr("Pinyin letters"), {}, others},
        {Mode::English, u"english"_s, Tr::tr("English and digits"), {}, others},
        {Mode::Blank, u"blank"_s, Tr::tr("Blank paper"), {}, others},
    };
}

void addContent(Schema<Settings> &schema)
{
    schema.choice(u"mode"_s, &Settings::mode, modeOptions())
        .text(Tr::tr("Kind"), Tr::tr("What the pupils do with the text."))
        .in(Group::Kind);
    schema
        .string(u"text"_s, &Settings::text,
                {maxTextLength, TextKind::Style::Readings,
                 Tr::tr("Type or paste characters, words or a passage"), samples()})
        .text(Tr::tr("Text"), Tr::tr("Put spaces between words. To set a reading, write it like "
                                     "长(zhang3). {name} stands for each pupil's name. A line "
                                     "that starts with # is a heading."))
        .when([](const Settings &s) { return s.mode != Mode::Blank; });
    schema
        .choice(u"blank_paper"_s, &Settings::blankPaper,
                {{BlankPaper::Cells, u"cells"_s, Tr::tr("Cells")},
                 {BlankPaper::PinyinCells, u"pinyin_cells"_s, Tr::tr("Cells with pinyin lines")},
                 {BlankPaper::Composition, u"composition"_s, Tr::tr("Composition paper")},
                 {BlankPaper::FourLines, u"four_lines"_s, Tr::tr("Four-line paper")},
                 {BlankPaper::ThreeLines, u"three_lines"_s, Tr::tr("Three-line paper")},
                 {BlankPaper::Lines, u"lines"_s, Tr::tr("Lined paper")}})
        .text(Tr::tr("Paper", "copybook"), Tr::tr("The kind of blank paper."))
        .when(inMode(Mode::Blank))
        .affects(Effect::Look);
    schema.integer(u"pages"_s, &Settings::pages, {1, 100})
        .text(Tr::tr("Pages"), Tr::tr("How many pages of blank paper."))
        .when(inMode(Mode::Blank))
        .affects(Effect::Look);
}

void addRuling(Schema<Settings> &schema)
{
    schema.choice(u"ruling"_s, &Settings::ruling, writing::cellRulingOptions())
        .text(Tr::tr("Ruling"), Tr::tr("The guide lines inside each cell."))
        .when(hasCellGuides)
        .affects(Effect::Look);
    schema.number(u"cell_mm"_s, &Settings::cellMm, {6, 60, 1, Tr::tr("mm")})
        .text(Tr::tr("Cell size"), Tr::tr("15 mm is usual, 18 to 20 mm before school and 10 to "
                                          "12 mm for older pupils."))
        .when([](const Settings &s) {
            return !usesFourLines(s) && s.mode != Mode::Reading && s.mode != Mode::Display;
        })
        .affects(Effect::Look);
    schema.number(u"type_mm"_s, &Settings::typeMm, {4, 16, 0.5, Tr::tr("mm")})
        .text(Tr::tr("Character size"), Tr::tr("7 mm suits the first year, and 5 mm the third."))
        .when(inMode(Mode::Reading))
        .affects(Effect::Look);
    writing::addHandField(schema, &Settings::hand).when(inMode(Mode::English));
    schema
        .choice(u"lines"_s, &Settings::lines,
                {{writing::Lines::Four, u"four_lines"_s, Tr::tr("Four lines")},
                 {writing::Lines::Three, u"three_lines"_s, Tr::tr("Three lines")}})
        .text(Tr::tr("Ruling", "dictation"),
              Tr::tr("Four lines are usual in China. Many schools elsewhere use three, with a "
                     "dashed line in the middle."))
        .when(inMode(Mode::English))
        .affects(Effect::Look);
    schema.number(u"band_mm"_s, &Settings::bandMm, {2, 12, 0.5, Tr::tr("mm")})
        .text(Tr::tr("Line spacing"),
              Tr::tr("From one of the four lines to the next: the height of a small letter."))
        .when(usesFourLines)
        .affects(Effect::Look);
    schema.flag(u"pinyin"_s, &Settings::pinyin)
        .text(Tr::tr("Pinyin"), Tr::tr("Four lines for pinyin above the cells."))
        .when([](const Settings &s) { return pinyinIsOptional(s.mode); })
        .affects(Effect::Look);
    schema.flag(u"tone_changes"_s, &Settings::toneChanges)
        .text(
            Tr::tr("Changed tones of 一 and 不"),
            Tr::tr("Print them as they are spoken (yí gè, bú yòng), as the first years' books do."))
        .in(Group::More)
        .when([](const Settings &s) {
            return pinyinIsOptional(s.mode)
                       ? s.pinyin
                       : isQuiz(s.mode) || s.mode == Mode::Pinyin || s.mode == Mode::Reading;
        });
    schema.choice(u"colour"_s, &Settings::colour, writing::hueOptions())
        .text(Tr::tr("Line colour"), Tr::tr("The colour of the cells and lines."))
        .in(Group::More)
        .when([](const Settings &s) { return s.mode != Mode::Reading; })
        .affects(Effect::Look);
    schema.string(u"font"_s, &Settings::font, {1000, TextKind::Style::Font})
        .text(Tr::tr("Model font"),
              Tr::tr("An installed font, or a font file, to copy in place of the standard "
                     "characters. A font has no stroke order."))
        .in(Group::More)
        .when(hasModels)
        .affects(Effect::Look);
}

void addTracing(Schema<Settings> &schema)
{
    const auto practises = [](const Settings &s) { return isPractice(s.mode); };
    const auto letters = [](const Settings &s) { return isLettering(s.mode); };
    schema.integer(u"traced"_s, &Settings::traced, {0, 40})
        .text(Tr::tr("To trace"), Tr::tr("How many cells, or copies on four lines, follow the "
                                         "model to be traced. The rest of the row is empty."))
        .when(practises)
        .affects(Effect::Look);
    schema
        .choice(u"copying"_s, &Settings::copying,
                {{Copying::Trace, u"trace"_s, Tr::tr("Trace")},
                 {Copying::TraceThenCopy, u"trace_then_copy"_s, Tr::tr("Trace, then copy below")},
                 {Copying::Copy, u"copy"_s, Tr::tr("Copy below a model")}})
        .text(Tr::tr("Practice"),
              Tr::tr("Whether each row is traced, or copied into an empty row."))
        .when(isCopiedOut)
        .affects(Effect::Look);
    schema.integer(u"rows"_s, &Settings::rows, {0, maxRowsEach, Tr::tr("Automatic")})
        .text(Tr::tr("Rows for each"), Tr::tr("Rows for each character or word. Automatic gives a "
                                              "short text as many as fit on one page."))
        .in(Group::More)
        .when(practises)
        .affects(Effect::Look);
    schema
        .choice(u"trace_style"_s, &Settings::traceStyle,
                {{TraceStyle::Pale, u"pale"_s, Tr::tr("Pale")},
                 {TraceStyle::Hollow, u"hollow"_s, Tr::tr("Hollow")},
                 {TraceStyle::Dotted, u"dotted"_s, Tr::tr("Dotted")}})
        .text(Tr::tr("Tracing style"), Tr::tr("A pale character, its outline, or dots along the "
                                              "middle of each stroke with a dot to start from."))
        .in(Group::More)
        .when([](const Settings &s) { return hasTraces(s) && !isLettering(s.mode); })
        .affects(Effect::Look);
    schema
        .choice(u"letter_line"_s, &Settings::letterLine,
                {{Dash::Solid, u"solid"_s, Tr::tr("Pale")},
                 {Dash::Dashed, u"dashed"_s, Tr::tr("Dashed")},
                 {Dash::Dotted, u"dotted"_s, Tr::tr("Dotted")}})
        .text(Tr::tr("Tracing style"), Tr::tr("The line of the letters to be traced."))
        .in(Group::More)
        .when(letters)
        .affects(Effect::Look);
    schema
        .choice(u"hints"_s, &Settings::hints,
                {{writing::Hints::None, u"none"_s, Tr::tr("None", "copybook")},
                 {writing::Hints::StartDots, u"dots"_s, Tr::tr("Start dots")},
                 {writing::Hints::Arrows, u"arrows"_s, Tr::tr("Dots and numbered arrows")}})
        .text(Tr::tr("Hints"),
              Tr::tr("Show where each stroke of a single letter begins, and which way it goes."))
        .in(Group::More)
        .when(letters)
        .affects(Effect::Look);
    schema.flag(u"word_hints"_s, &Settings::wordHints)
        .text(Tr::tr("Start dots in words too"),
              Tr::tr("Words and sentences are easier to read without them."))
        .in(Group::More)
        .when([=](const Settings &s) { return letters(s) && s.hints != writing::Hints::None; })
        .affects(Effect::Look);
    schema.integer(u"trace_depth"_s, &Settings::traceDepth, {15, 60})
        .text(Tr::tr("Tracing depth"), Tr::tr("How dark the strokes to be traced are, in percent. "
                                              "Raise it if your printer loses them."))
        .in(Group::More)
        .when(hasTraces)
        .affects(Effect::Look);
}

void addStrokeOrder(Schema<Settings> &schema)
{
    const auto applies = inMode(Mode::StrokeOrder);
    schema
        .choices(u"facts"_s, &Settings::facts,
                 factOptions({Fact::Radical, Fact::Structure, Fact::Index, Fact::StrokeNames}))
        .text(Tr::tr("Also print"), Tr::tr("What is told of each character."))
        .when(applies)
        .affects(Effect::Look);
    schema.flag(u"example_words"_s, &Settings::exampleWords)
        .text(Tr::tr("Example words"),
              Tr::tr("Two words with each character. Change them with Edit, or type your own in "
                     "Text, like 春（春天 春风）."))
        .when(applies)
        .affects(Effect::Amount);
    schema
        .choice(u"steps"_s, &Settings::steps,
                {{Steps::Strip, u"strip"_s, Tr::tr("Above the row")},
                 {Steps::Cells, u"cells"_s, Tr::tr("One in each cell")}})
        .text(Tr::tr("Steps"), Tr::tr("Where the character is built up stroke by stroke."))
        .in(Group::More)
        .when(applies)
        .affects(Effect::Look);
    schema.flag(u"stroke_count"_s, &Settings::strokeCount)
        .text(Tr::tr("Number of strokes"), Tr::tr("Say how many strokes each character has."))
        .in(Group::More)
        .when(applies)
        .affects(Effect::Look);
    schema.flag(u"word_blanks"_s, &Settings::wordBlanks)
        .text(Tr::tr("Blanks for words"), Tr::tr("Room to write two words with the character."))
        .when(applies)
        .affects(Effect::Look);
}

void addSingleCharacters(Schema<Settings> &schema)
{
    const auto applies = [](const Settings &s) { return isSingly(s.mode) && isPractice(s.mode); };
    schema.flag(u"as_radicals"_s, &Settings::asRadicals)
        .text(
            Tr::tr("Write as radicals"),
            Tr::tr("口, 木 and 女 too take the shape, place and name that they have as radicals."))
        .in(Group::More)
        .when(applies)
        .affects(Effect::Look);
    schema.flag(u"whole_name"_s, &Settings::wholeName)
        .text(Tr::tr("Rows for the whole name"),
              Tr::tr("After its characters, the pupil writes the name in one piece."))
        .when([=](const Settings &s) { return applies(s) && namesPupil(s.text); })
        .affects(Effect::Amount);
}

void addPreview(Schema<Settings> &schema)
{
    schema.choices(u"columns"_s, &Settings::columns, factOptions(Settings().columns), 1)
        .text(Tr::tr("To find out"),
              Tr::tr("The columns of the table. Change the key with Edit, or type your own words "
                     "in Text, like 春（春天 春风）."))
        .when(inMode(Mode::Preview))
        .affects(Effect::Look);
    schema.choices(u"given"_s, &Settings::given, factOptions(Settings().given))
        .text(Tr::tr("Filled in already"), Tr::tr("What is printed for the pupils, and not asked."))
        .when(inMode(Mode::Preview))
        .affects(Effect::Look);
}

void addPoems(Schema<Settings> &schema)
{
    schema.flag(u"vertical"_s, &Settings::vertical)
        .text(Tr::tr("In columns"), Tr::tr("Written downwards, from right to left."))
        .when(inMode(Mode::Poem))
        .affects(Effect::Look);
    schema
        .choice(u"display_text"_s, &Settings::displayLook,
                {{Look::Trace, u"trace"_s, Tr::tr("Trace")},
                 {Look::Model, u"model"_s, Tr::tr("A model in black")},
                 {Look::Empty, u"empty"_s, Tr::tr("Empty cells")}})
        .text(Tr::tr("Practice"),
              Tr::tr("What stands in the frame. By custom it has no punctuation."))
        .when(inMode(Mode::Display))
        .affects(Effect::Look);
    schema
        .string(u"signature"_s, &Settings::signature,
                {30, TextKind::Style::Line, Tr::tr("Left for the pupil")})
        .text(Tr::tr("Signature"),
              Tr::tr("Written at the left, before 书. {name} stands for each pupil's name."))
        .when([](const Settings &s) { return s.mode == Mode::Display && hasModels(s); });
}

void addOrder(Schema<Settings> &schema)
{
    schema.flag(u"shuffle"_s, &Settings::shuffle)
        .text(Tr::tr("Shuffle"), Tr::tr("Each new sheet has the words in another order."))
        .when([](const Settings &s) { return isQuiz(s.mode); })
        .affects(Effect::Amount);
    schema.flag(u"skip_repeats"_s, &Settings::skipRepeats)
        .text(Tr::tr("Skip repeats"), Tr::tr("Take each character or word only once."))
        .in(Group::More)
        .when([](const Settings &s) { return isPractice(s.mode) || hasKey(s.mode); });
    schema.flag(u"fill_page"_s, &Settings::fillPage)
        .text(Tr::tr("Fill the last page"), Tr::tr("Add empty rows down to the foot of the page."))
        .in(Group::More)
        .when([](const Settings &s) {
            return isPractice(s.mode) || isCopiedOut(s) || hasKey(s.mode);
        })
        .affects(Effect::Look)
        .aboutPages();
}

} // namespace

Schema<Settings> schema()
{
    Schema<Settings> schema;
    addContent(schema);
    addRuling(schema);
    addTracing(schema);
    addStrokeOrder(schema);
    addSingleCharacters(schema);
    addPreview(schema);
    addPoems(schema);
    addOrder(schema);
    return schema;
}

} // namespace ws::copybook
