// Making users' files for the tests, and showing what was read from them.
#pragma once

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
};

QByteArray workbook(const QList<SampleSheet> &sheets, const QString &sharedStrings = {});

/// `term=meaning[phonetics]@unit`, parted by ` | `, leaving out what is empty.
QString shown(const lists::Entries &entries);

} // namespace ws::test
