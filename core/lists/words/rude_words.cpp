#include "core/lists/words/rude_words.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QVariant>

#include <algorithm>

namespace ws::lists {

namespace {

/// Two letters stand side by side in any grid.
bool isWorthAvoiding(const QString &word)
{
    const auto isHan = [](QChar c) { return c.script() == QChar::Script_Han; };
    const auto isLetter = [](QChar c) { return c.isLetterOrNumber(); };
    return !word.contains(u' ')
           && (std::ranges::any_of(word, isHan) || std::ranges::count_if(word, isLetter) >= 3);
}

Result<QStringList> loadRudeWords()
{
    QStringList words;
    for (const QString &language : {u"en"_s, u"ru"_s, u"zh"_s}) {
        const QString file = u"wordsearch/rude_%1.json"_s.arg(language);
        const Result<QByteArray> bytes = readDataFile(file);
        if (!bytes)
            return bytes.error();
        const QStringList all = QJsonDocument::fromJson(*bytes).toVariant().toStringList();
        if (all.isEmpty())
            return failure(Tr::tr("The program's file %1 is damaged. Install it again.").arg(file));
        for (const QString &word : all) {
            if (isWorthAvoiding(word))
                words.append(word.toLower());
        }
    }
    return words;
}

} // namespace

const Result<QStringList> &rudeWords()
{
    static const Result<QStringList> words = loadRudeWords();
    return words;
}

} // namespace ws::lists
