// Going through a pile of papers: whose is in hand, which sheet it is, and what is wrong on it.
#pragma once

#include "core/store/mistakes/known_classes.h"
#include "core/store/mistakes/marking.h"

namespace ws {

/// Each change is on disk when its function returns.
class MarkingRound
{
public:
    /// A pupil, or the whole class.
    struct Row
    {
        PupilRecord who;
        std::optional<int> booklet; ///< If the job's class list tells.
    };

    /// Starts with the first holder of `sheet` whose paper is not marked yet.
    MarkingRound(Job job, int sheet);

    const Job &job() const { return m_job; }
    const QStringList &problems() const { return m_book.problems(); }

    /// None if the job has a class list of its own.
    const QList<KnownClass> &classes() const { return m_classes; }
    void chooseClass(int index);
    /// Only where there are classes(). Chooses the pupil too.
    Status addPupil(const QString &name);

    const QList<Row> &rows() const { return m_rows; }
    int row() const { return m_row; }
    void chooseRow(int row);

    /// The booklets that the row may have had, one for each different paper.
    QList<int> versions() const;
    int booklet() const { return m_booklet; }
    void chooseBooklet(int booklet) { m_booklet = booklet; }
    /// The sheet's place in a booklet: each day of a workbook is marked by itself.
    int turn() const { return m_turn; }
    void chooseTurn(int turn);
    int sheet() const { return sheetIn(m_booklet); }

    /// On the sheet in hand.
    QuestionNumbers wrong() const;
    /// On whichever paper the row had this turn. None if it is not marked.
    std::optional<QuestionNumbers> resultOf(int row) const;

    Status toggle(int number);
    /// Counts the paper as marked, even if nothing on it is wrong.
    Status confirm() { return save(wrong()); }
    Status unmark();

private:
    int sheetIn(int booklet) const;
    QList<int> versionsOf(const Row &row) const;
    std::optional<int> markedBooklet(const Row &row) const;
    void setRows(const QList<Row> &pupils, const QString &group);
    Status save(const QuestionNumbers &wrong);

    Job m_job;
    MistakeBook m_book;
    QList<KnownClass> m_classes;
    QList<Row> m_rows;
    int m_row = 0;
    int m_booklet = 0;
    int m_turn = 0;
};

} // namespace ws
