#include "core/lists/tables/remarks.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <algorithm>

namespace ws::lists {

QString excerpt(const QString &text)
{
    constexpr int shown = 80;
    return text.left(shown).simplified() + (text.size() > shown ? u"…"_s : QString());
}

QString aboutSheet(const QString &sheet, const QString &message)
{
    return sheet.isEmpty() ? message : u"[%1] %2"_s.arg(excerpt(sheet), message);
}

void Remarks::add(const QString &form, int line, const QString &text)
{
    constexpr int spelledOut = 8;
    const auto found = std::ranges::find(m_kinds, form, &Kind::form);
    Kind &kind = found == m_kinds.end() ? m_kinds.emplace_back(Kind{form}) : *found;
    if (kind.messages.size() < spelledOut)
        kind.messages.append(aboutSheet(m_sheet, form.arg(QString::number(line), excerpt(text))));
    else
        kind.furtherLines.append(line);
}

QStringList Remarks::all() const
{
    QStringList messages;
    for (const Kind &kind : m_kinds) {
        messages += kind.messages;
        QStringList numbers;
        for (const int line : kind.furtherLines.mid(0, 40))
            numbers.append(QString::number(line));
        if (!numbers.isEmpty()) {
            messages.append(Tr::tr("The same holds for %1 more: lines %2")
                                .arg(kind.furtherLines.size())
                                .arg(excerpt(numbers.join(u", "_s))));
        }
    }
    messages.removeDuplicates();
    return messages;
}

} // namespace ws::lists
