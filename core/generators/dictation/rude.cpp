#include "core/generators/dictation/rude.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/generators/dictation/tr.h"

#include <QJsonDocument>
#include <QVariant>

namespace ws::dictation {

const Result<QStringList> &rudeWords()
{
    static const Result<QStringList> loaded = []() -> Result<QStringList> {
        const QString file = u"dictation/rude.json"_s;
        const Result<QByteArray> bytes = readDataFile(file);
        if (!bytes)
            return bytes.error();
        QStringList words = QJsonDocument::fromJson(*bytes).toVariant().toStringList();
        words.removeIf([](const QString &word) { return word.size() < 3 || word.contains(u' '); });
        if (words.isEmpty())
            return failure(Tr::tr("The program's file %1 is damaged. Install it again.").arg(file));
        return words;
    }();
    return loaded;
}

} // namespace ws::dictation
