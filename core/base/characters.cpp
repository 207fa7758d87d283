#include "core/base/characters.h"

#include <algorithm>

namespace ws {
namespace {

bool isOfHanScript(char32_t code)
{
    return QChar::script(code) == QChar::Script_Han;
}

} // namespace

QStringList splitAt(QTextBoundaryFinder::BoundaryType type, const QString &text)
{
    QStringList pieces;
    QTextBoundaryFinder finder(type, text);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        pieces.append(text.sliced(start, finder.position() - start));
    return pieces;
}

QStringList graphemesOf(const QString &text)
{
    return splitAt(QTextBoundaryFinder::Grapheme, text);
}

QStringList codePointsOf(const QString &text)
{
    QStringList points;
    for (const char32_t code : text.toStdU32String())
        points.append(QString::fromUcs4(&code, 1));
    return points;
}

bool hasHanzi(const QString &text)
{
    return std::ranges::any_of(text.toStdU32String(), isOfHanScript);
}

bool isAllChinese(const QString &text)
{
    return !text.isEmpty() && std::ranges::all_of(text.toStdU32String(), isOfHanScript);
}

} // namespace ws
