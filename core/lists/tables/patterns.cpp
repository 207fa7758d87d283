#include "core/lists/tables/patterns.h"

#include "core/base/literals.h"

#include <algorithm>

namespace ws::lists {

QRegularExpression pattern(QStringView source)
{
    QString text = source.toString();
    text.replace(uR"(\H)"_s, uR"(〇\x{3400}-\x{9fff}\x{f900}-\x{faff}\x{20000}-\x{3ffff})"_s);
    text.replace(
        uR"(\Y)"_s,
        uR"((?-i:(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|num|art|int|interj|aux|modal|det|abbr|pl|phr)\.(?![a-z]\.)))"_s);
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption
                                        | QRegularExpression::UseUnicodePropertiesOption);
}

bool isHan(QChar c)
{
    const char16_t unit = c.unicode();
    const bool startsRareCharacter = unit >= 0xd840 && unit <= 0xd8bf;
    return (unit >= 0x3400 && unit <= 0x9fff) || (unit >= 0xf900 && unit <= 0xfaff) || unit == u'〇'
           || startsRareCharacter;
}

bool hasHan(QStringView text)
{
    return std::ranges::any_of(text, isHan);
}

bool hasLetter(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter() || isHan(c); });
}

bool isPrivateSymbol(QChar c)
{
    return c.category() == QChar::Other_PrivateUse;
}

bool isSentence(QStringView text)
{
    while (!text.isEmpty() && QStringView(u" \"”’'").contains(text.back()))
        text.chop(1);
    return !text.isEmpty() && QStringView(u".?!。？！").contains(text.back());
}

} // namespace ws::lists
