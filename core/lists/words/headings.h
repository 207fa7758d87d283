// The lines of a word list that name what follows them, alone or in front of their words.
#pragma once

#include "core/lists/tables/forks.h"
#include "core/lists/words/entry.h"

#include <optional>

namespace ws::lists {

struct HeadedLine
{
    QString heading; ///< Empty where it names no unit, as `生字：` does not.
    int depth = 0;   ///< The number of Markdown's `#` before it.
    Entries entries;
};

/// `Unit 2 Food`, `【水果】`, `## 短语`, `玩具：kite, ball`, `第一课 春天 花朵 朋友`. Nothing for
/// an ordinary line.
std::optional<HeadedLine> readHeadedLine(const QString &text, int line, Forks &forks);

/// Each names the unit of the columns below it.
bool isRowOfUnits(const QStringList &cells);

/// `姓名：____ 班级：____`.
bool isFormLine(const QString &text);

/// `合计 30`, `共30个词`.
bool isTotal(const QString &text);

/// The headings that are in force. `重点单词` under `Unit 1` is another unit than under `Unit 2`.
class Outline
{
public:
    void enter(const QString &heading, int depth);

    /// For entries that come now.
    QString takeUnit();

private:
    struct Level
    {
        QString heading;
        QString kind; ///< A heading takes the place of the last one of its kind.
        bool isUnitName = false;
        bool hasEntries = false;
    };

    QList<Level> m_levels;
};

} // namespace ws::lists
