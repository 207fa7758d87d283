// The short code in a sheet's footer, by which History finds its key.
#pragma once

#include <QByteArray>
#include <QString>

namespace ws {

/// Eight digits and letters, as `7K3M-9XQ2`, from a hash of `identity`.
QString sheetCode(const QByteArray &identity);

/// A code as it was typed, in the printed form: any case or width, with or without the hyphen,
/// and with O, I and L read as the digits that they resemble.
QString tidyCode(const QString &typed);

} // namespace ws
