// What was printed, as questions and as PDF, so that a key can be found again after any upgrade.
#pragma once

#include "core/job/job.h"
#include "core/store/worksheet.h"

#include <QDateTime>

namespace ws {

/// Past this the oldest jobs are dropped. The newest is always kept.
constexpr qint64 historyCapBytes = qint64{500} << 20;

struct KeyPlace
{
    QString code;
    QString label; ///< Pupil, version and day.
    int page = 0;  ///< In the file of keys, from 1.
};

struct HistoryEntry
{
    QString folder;
    QDateTime time;
    QString title;
    int pages = 0;
    QList<KeyPlace> keys;

    QString sheetsFile() const;
    /// There is none if `keys` is empty.
    QString keysFile() const;
    QString recipeFile() const;
    Result<Recipe> recipe() const;
    /// The very sheet. An entry from before questions were kept has none.
    QString worksheetFile() const;
};

struct History
{
    QList<HistoryEntry> entries; ///< Newest first.
    QStringList problems;
    qint64 bytes = 0;
};

struct CodeMatch
{
    HistoryEntry entry;
    KeyPlace key;
};

/// Keeps one copy of the job's sheets and all its keys. An entry appears whole or not at all.
Status keepInHistory(const Job &job, const Recipe &recipe, const Progress &progress = {},
                     qint64 capBytes = historyCapBytes);

History readHistory();
Result<HistoryEntry> readHistoryEntry(const QString &folder);

/// The keys whose code starts with what was typed, newest first.
QList<CodeMatch> findCode(const History &history, const QString &typed);

Status removeFromHistory(const HistoryEntry &entry);
Status clearHistory();

} // namespace ws
