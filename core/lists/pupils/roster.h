// Class lists, from the files that schools have.
#pragma once

#include "core/files/encoding.h"

#include <QList>
#include <QStringList>

namespace ws::lists {

struct Source;

constexpr int maxPupils = 2000;
constexpr int maxNameLength = 100; ///< Also for numbers and the names of classes.

/// A pupil is a row, so two may have one name.
struct Pupil
{
    QString name;
    QString number;
    bool included = true;
    QString className; ///< From a 班级 column, or else the title row.

    bool operator==(const Pupil &) const = default;
};

struct Roster
{
    QString className; ///< Empty if none is named, or if the pupils' classes differ.
    QList<Pupil> pupils;
    QStringList warnings;
};

/// The class that all the pupils share; otherwise empty.
QString commonClass(const QList<Pupil> &pupils);

/// An xlsx, docx, CSV or text file. One without any pupil is refused.
Result<Roster> readRosterFile(const InputFile &file);

/// The rows that readSource() or parseSource() found.
Result<Roster> readRoster(const Source &source);

/// Typed or pasted text.
Result<Roster> parseRoster(const QString &text);

} // namespace ws::lists
