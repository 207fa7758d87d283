// The warnings of a class set, each said once and with the pupils that it is about.
#pragma once

#include <QHash>
#include <QStringList>

namespace ws {

class ClassWarnings
{
public:
    /// `everyone` are the names on the job's booklets.
    explicit ClassWarnings(QStringList everyone) : m_everyone(std::move(everyone)) {}

    /// With no `pupils`, it is about the whole job.
    void add(const QStringList &warnings, const QStringList &pupils = {});

    /// Those that differ only after their last colon become one: `…: 曾 (曾小明); 乐 (王乐)`.
    QStringList all() const;

private:
    QStringList m_everyone;
    QStringList m_order;
    QHash<QString, QStringList> m_pupils;
};

} // namespace ws
