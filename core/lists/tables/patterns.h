// Regular expressions and character tests that the readers share.
#pragma once

#include <QRegularExpression>

namespace ws::lists {

/// Ignores case. In `source`, `\H` stands for the Chinese characters and goes inside brackets.
/// (`\p{Han}` also matches 、 and 。 in some releases of PCRE.) `\Y` stands for the abbreviation
/// of a part of speech.
QRegularExpression pattern(QStringView source);

inline bool matches(const QRegularExpression &expression, const QString &text)
{
    return expression.match(text).hasMatch();
}

bool isHan(QChar c);
bool hasHan(QStringView text);
bool hasLetter(QStringView text);

/// A character that means something only in one font.
bool isPrivateSymbol(QChar c);

/// Whether it ends as a sentence does.
bool isSentence(QStringView text);

} // namespace ws::lists
