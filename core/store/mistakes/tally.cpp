#include "core/store/mistakes/tally.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace ws {

namespace {

template <typename Key>
class Counter
{
public:
    /// All of one pupil's come together.
    void add(const Key &key, const TallyRow &about, const QString &pupil, bool isOpen)
    {
        const qsizetype place = m_places.value(key, m_rows.size());
        if (place == m_rows.size()) {
            m_places.insert(key, place);
            m_rows.append({about});
        }
        auto &[row, pupils] = m_rows[place];
        ++row.times;
        row.stillOpen += isOpen ? 1 : 0;
        if (pupils.isEmpty() || pupils.last().first != pupil)
            pupils.emplaceBack(pupil, 0);
        ++pupils.last().second;
    }

    QList<TallyRow> rows() const
    {
        QList<TallyRow> all;
        for (auto [row, pupils] : m_rows) {
            std::ranges::stable_sort(pupils, std::greater(), &Count::second);
            for (const auto &[name, times] : std::as_const(pupils))
                row.pupils.append(times > 1 ? u"%1 ×%2"_s.arg(name, QString::number(times)) : name);
            all.append(row);
        }
        std::ranges::stable_sort(all, std::greater(), &TallyRow::times);
        return all;
    }

private:
    using Count = std::pair<QString, int>;

    struct Counted
    {
        TallyRow row;
        QList<Count> pupils;
    };

    QHash<Key, qsizetype> m_places;
    QList<Counted> m_rows;
};

/// Excel would run `=1+2`, and turn `3/4` and `May 1` into dates and `007` into 7. It leaves alone
/// a cell that starts with a tab, and does not show the tab.
QString csvCell(QString text)
{
    static const QRegularExpression risky(uR"(^\s*[-=+@＝＋－＠#']|\d|^(?i:true|false)$)"_s);
    if (text.contains(risky))
        text.prepend(u'\t');
    return u'"' + text.replace(u'"', uR"("")"_s) + u'"';
}

} // namespace

Tally tallyOf(const QList<PupilRecord> &records)
{
    Counter<QString> skills;
    Counter<QuestionId> questions;
    for (const PupilRecord &record : records) {
        QSet<const Mistake *> open;
        for (const OpenMistake &one : openMistakes(record))
            open.insert(one.mistake);
        const QString pupil = record.label();
        for (const MarkedPaper &paper : record.papers) {
            for (const Mistake &mistake : paper.wrong) {
                const auto &[id, number, question, source, skill, label] = mistake;
                const TallyRow about =
                    label.isEmpty() ? TallyRow{skill, question.text.simplified(),
                                               question.answers.join(Tr::tr("; ")).simplified(), id}
                                    : TallyRow{skill, label, {}, id};
                skills.add(skill, {skill}, pupil, open.contains(&mistake));
                questions.add(id, about, pupil, open.contains(&mistake));
            }
        }
    }
    return {skills.rows(), questions.rows()};
}

QStringList tallyHeadings()
{
    return {Tr::tr("Question"),     Tr::tr("Answer"),          Tr::tr("Skill"),
            Tr::tr("Times missed"), Tr::tr("Still to review"), Tr::tr("Missed by")};
}

QStringList cellsOf(const TallyRow &row)
{
    return {row.question,
            row.answer,
            row.skill,
            QString::number(row.times),
            QString::number(row.stillOpen),
            row.pupils.join(Tr::tr("; "))};
}

QByteArray toCsv(const Tally &tally)
{
    QString text;
    const auto write = [&](QStringList cells, bool hasCounts) {
        for (qsizetype column = 0; column < cells.size(); ++column) {
            if (!hasCounts || (column != 3 && column != 4))
                cells[column] = csvCell(cells[column]);
        }
        text += cells.join(u',') + u"\r\n"_s;
    };
    write(tallyHeadings(), false);
    for (TallyRow row : tally.skills) {
        row.question = Tr::tr("(all of this skill)");
        write(cellsOf(row), true);
    }
    for (const TallyRow &row : tally.questions)
        write(cellsOf(row), true);
    // Without the mark, Excel reads it in the system's code page.
    return "\xef\xbb\xbf" + text.toUtf8();
}

} // namespace ws
