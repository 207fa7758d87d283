// Text in which 【】 mark what a question is about: its blanks, or its dotted character.
#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace ws::chinese {

struct Stretch
{
    QString text;
    bool isMarked = false;
};

/// None of them is empty.
QList<Stretch> stretchesOf(const QString &text);

QString marked(const QString &text);
QString withoutMarks(QString text);
QStringList markedParts(const QString &text);

/// `text` with `blank` in place of each marked part.
QString withBlanks(const QString &text, const QString &blank);

/// What a teacher has typed, without its readings. She may also mark Chinese with [ ].
/// A bracket that lacks its partner on the same line is refused.
Result<QString> typedMarks(const QString &typed);

char32_t codeOf(const QString &letter);

} // namespace ws::chinese
