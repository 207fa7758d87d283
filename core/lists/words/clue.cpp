#include "core/lists/words/clue.h"

#include "core/base/characters.h"
#include "core/base/literals.h"

#include <algorithm>

namespace ws::lists {
namespace {

QRegularExpression asWholeWord(const QString &word)
{
    // Only scripts with capitals have spaces to tell their words by.
    const QString form = hasHanzi(word) ? u"%1"_s : uR"((?<![\p{L&}\d])%1(?![\p{L&}\d]))"_s;
    return QRegularExpression(form.arg(QRegularExpression::escape(word)),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

const QRegularExpression &starredPart()
{
    static const QRegularExpression starred(uR"((?!(?<=\d|\d )\* ?\d)\*\s*([^*\s][^*]*?)\s*\*)"_s);
    return starred;
}

QString withoutStars(QString text)
{
    return text.contains(u'*') ? text.replace(starredPart(), uR"(\1)"_s) : text;
}

bool holdsWord(const QString &text, const QString &word)
{
    // The plain search saves compiling an expression for nearly every entry.
    return !word.isEmpty() && text.contains(word, Qt::CaseInsensitive)
           && text.contains(asWholeWord(word));
}

QString clueOf(const Entry &entry)
{
    const QString gap = u"____"_s;
    const auto tellsSomething = [](const QString &text) {
        return std::ranges::any_of(text.toStdU32String(), [](char32_t code) {
            return QChar::isLetterOrNumber(code) || QChar::isSymbol(code);
        });
    };
    QString clue = entry.meaning;
    if (clue.contains(u'*')) {
        // Stars round the whole of it are only emphasis.
        const QString gapped = QString(clue).replace(starredPart(), gap);
        clue = tellsSomething(gapped) ? gapped : withoutStars(clue);
    }
    if (!holdsWord(clue, entry.term))
        return clue;
    clue.replace(asWholeWord(entry.term), gap);
    return tellsSomething(clue) ? clue : QString();
}

} // namespace ws::lists
