#include "core/generators/naming.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <algorithm>

namespace ws {

QString allNames(const QStringList &names)
{
    const bool hasComma = std::ranges::any_of(names, [](const QString &name) {
        return name.contains(u',') || name.contains(u'，') || name.contains(u'、');
    });
    //: Between the words of a list.
    return names.join(hasComma ? u"; "_s : Tr::tr(", "));
}

QString someNames(QStringList names)
{
    // By length, since a name may be one character or a whole sentence.
    constexpr qsizetype longestList = 180;
    constexpr qsizetype separator = 2;
    names.removeDuplicates();
    qsizetype count = 0;
    for (qsizetype length = 0; count < names.size(); ++count) {
        length += names[count].size() + separator;
        if (count > 0 && length > longestList)
            return Tr::tr("%1 and %2 more")
                .arg(allNames(names.first(count)), QString::number(names.size() - count));
    }
    return allNames(names);
}

QStringList warningNaming(const QString &message, const QStringList &names)
{
    return names.isEmpty() ? QStringList() : QStringList(message.arg(someNames(names)));
}

} // namespace ws
