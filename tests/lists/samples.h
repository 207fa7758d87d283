// Making users' files for the tests, and showing what was read from them.
#pragma once

#include "core/lists/pupils/roster.h"
#include "core/lists/words/entry.h"

#include <QByteArray>
#include <QMap>

namespace ws::test {

QByteArray encoded(const QString &text, const char *encoding);

QByteArray zipped(const QMap<QString, QByteArray> &parts);

struct SampleSheet
{
    QString name;
    QString rows; ///< Cells parted by `|` and rows by `/`; or XML, if it starts with `<`.
    bool isHidden = false;
    QString more; ///< XML after the rows.
};

QByteArray workbook(const QList<SampleSheet> &sheets, const QString &sharedStrings = {},
                    const QString &styles = {});

/// In `body`, `[a|b]` is a row of a table, and `«text»` a run.
QByteArray wordFile(QString body, const QString &numbering = {}, const QString &styles = {});

/// `term=meaning[phonetics]@unit`, parted by ` | `, leaving out what is empty.
QString shown(const lists::Entries &entries);

/// `number:name@class`, parted by ` | `.
QString shown(const QList<lists::Pupil> &pupils);

/// The rows as `a|b`, parted by ` / `, and each warning after ` ! `. Or else the error.
QString cellsIn(const QByteArray &bytes);

/// The entries or pupils, likewise.
QString wordsIn(const QByteArray &bytes);
QString pupilsIn(const QByteArray &bytes);

} // namespace ws::test
