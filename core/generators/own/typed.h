// Reading a card, however the teacher typed it. What is unclear is told, and never guessed.
#pragma once

#include "core/generators/own/settings.h"

namespace ws::own {

/// Stands for a blank in Asked::text.
constexpr QChar blankMark = QChar::ObjectReplacementCharacter;

struct Blank
{
    enum class Shape { Line, Brackets, Circle, Box };

    Shape shape = Shape::Line;
    QString answer;
};

/// A card, read.
struct Asked
{
    QString text;
    QList<Blank> blanks; ///< One for each blankMark.
    /// Brackets at the right margin, for a letter or a tick.
    std::optional<Blank> margin;
    QStringList choices;
    QStringList answers;
    /// On the key below the question: a written answer, or one that suits no blank.
    QString below;
    QStringList warnings;

    /// The text and the choices, with each blank in its plainest form.
    QString plainText() const;
};

/// `name` takes the place of {name} only after the reading, so a name cannot change that.
Asked askedBy(const Card &card, Verdicts verdicts, const QString &name);

} // namespace ws::own
