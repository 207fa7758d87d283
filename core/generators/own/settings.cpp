#include "core/generators/own/settings.h"

#include "core/base/tr.h"
#include "core/page/bitmap.h"

namespace ws::own {

bool Card::isEmpty() const
{
    return text.trimmed().isEmpty() && picture.isEmpty()
           && (kind != Kind::Choice || choices.trimmed().isEmpty());
}

Schema<Card> cardSchema()
{
    const auto box = [](int maxLength, int shownLines, const QString &placeholder) {
        return TextKind{maxLength, TextKind::Style::Lines, placeholder, {}, shownLines};
    };
    const auto isProblem = [](const Card &card) { return card.kind == Kind::Problem; };
    Schema<Card> schema;
    schema
        .choice(u"kind"_s, &Card::kind,
                {{Kind::Blanks, u"blanks"_s, Tr::tr("Fill in the blanks")},
                 {Kind::Choice, u"choice"_s, Tr::tr("Multiple choice")},
                 {Kind::TrueFalse, u"true_false"_s, Tr::tr("True or false")},
                 {Kind::Problem, u"problem"_s, Tr::tr("Written answer")}})
        .text(Tr::tr("Kind", "own question"), Tr::tr("How the pupil answers."));
    schema
        .string(u"text"_s, &Card::text,
                box(4000, 4, Tr::tr("Type the question. For a blank, type ___ or ( ).")))
        .text(Tr::tr("Text", "own question"),
              Tr::tr("The question, without its number. Type ___ or ( ) for a blank, and {name} "
                     "for the pupil's name."));
    schema.string(u"choices"_s, &Card::choices, box(1000, 5, Tr::tr("One on each line")))
        .text(Tr::tr("Choices"), Tr::tr("One on each line. They are lettered for you."))
        .when([](const Card &card) { return card.kind == Kind::Choice; });
    schema
        .string(
            u"answer"_s, &Card::answer,
            box(1000, 3, Tr::tr("Such as 12; 30 for two blanks, B for a choice, true or false")))
        .text(Tr::tr("Answer", "own question"),
              Tr::tr("Printed on the key only. Separate the answers of several blanks with "
                     "semicolons. For a choice give its letter or its words."));
    schema
        .choice(u"space"_s, &Card::space,
                {{Space::Lines, u"lines"_s, Tr::tr("Ruled lines")},
                 {Space::Empty, u"room"_s, Tr::tr("Empty room")}})
        .text(Tr::tr("Written on"), Tr::tr("Lines suit sentences; empty room suits working."))
        .when(isProblem);
    schema.integer(u"lines"_s, &Card::lines, {0, 40})
        .text(Tr::tr("Height in lines"), Tr::tr("How much room the pupil has for the answer."))
        .when(isProblem);
    schema.string(u"picture"_s, &Card::picture, {Bitmap::maxBase64Length, TextKind::Style::Picture})
        .text(Tr::tr("Picture", "own question"),
              Tr::tr("Printed under the text. Paste a screenshot, or open a file."));
    schema.number(u"picture_mm"_s, &Card::pictureMm, {10, 260, 5, Tr::tr("mm")})
        .text(Tr::tr("Picture width"), Tr::tr("Its width on paper, if the page has room for that."))
        .when([](const Card &card) { return !card.picture.isEmpty(); });
    schema.integer(u"marks"_s, &Card::marks, {0, 100, Tr::tr("Not shown")})
        .text(Tr::tr("Marks", "test paper"),
              Tr::tr("What this question is worth. Each heading gives the sum of its questions."));
    return schema;
}

Schema<Settings> settingsSchema()
{
    constexpr int mostCards = 100;
    using S = Settings;
    Schema<S> schema;
    schema
        .records(u"questions"_s, &S::cards, cardSchema(),
                 {0, mostCards, RecordsKind::Style::Cards, Tr::tr("Question", "own question")})
        .text(Tr::tr("Questions", "own question"), Tr::tr("Your questions, each with its answer."));
    schema.flag(u"headings"_s, &S::headings)
        .text(Tr::tr("Group by kind, under headings"),
              Tr::tr("Gathers the questions of each kind under a heading, as in a test paper."))
        .in(Group::More);
    schema.flag(u"shuffle"_s, &S::shuffle)
        .text(Tr::tr("Shuffle the questions"),
              Tr::tr("Each version, such as A and B, has its own order. The key follows."))
        .in(Group::More);
    schema.flag(u"shuffle_choices"_s, &S::shuffleChoices)
        .text(Tr::tr("Shuffle the choices"),
              Tr::tr("The key follows. Choices such as “all of the above” keep their order."))
        .in(Group::More);
    schema.integer(u"count"_s, &S::count, {0, mostCards, Tr::tr("All", "own question")})
        .text(Tr::tr("Questions to print"),
              Tr::tr("The first ones, or some at random if the questions are shuffled."))
        .in(Group::More)
        .affects(Effect::Amount);
    schema
        .choice(u"true_false"_s, &S::verdicts,
                {{Verdicts::Ticks, u"ticks"_s, u"√  ×"_s},
                 {Verdicts::Letters, u"letters"_s, u"T  F"_s}})
        .text(Tr::tr("Signs for true and false"), Tr::tr("What the pupil writes in the brackets."))
        .in(Group::More);
    schema.number(u"font_pt"_s, &S::fontPt, {10, 24, 0.5, Tr::tr("pt")})
        .text(Tr::tr("Type size"), Tr::tr("The size of the questions. Blanks grow with it."))
        .in(Group::More)
        .affects(Effect::Look);
    schema.number(u"line_mm"_s, &S::lineMm, {8, 20, 0.5, Tr::tr("mm")})
        .text(Tr::tr("Height of a writing line"), Tr::tr("For written answers."))
        .in(Group::More)
        .affects(Effect::Look);
    return schema;
}

} // namespace ws::own
