// Bytes into text: compact_enc_det names the encoding, and Qt converts from it.
#pragma once

#include "core/base/result.h"

#include <QList>

#include <optional>

namespace ws {

/// IANA's numbers, so that one without a name here can be held too.
enum class Encoding {
    Utf8 = 106,
    Gb18030 = 114,
    Big5 = 2026,
    Utf16Le = 1014,
    Utf16Be = 1013,
    Western = 2252,
    Cyrillic = 2251,
};

/// A user's file, and its encoding if the user knows better than the guess.
struct InputFile
{
    InputFile(QString filePath, std::optional<Encoding> chosen = {})
        : path(std::move(filePath)), encoding(chosen)
    {
    }

    QString path;
    std::optional<Encoding> encoding;
};

/// Those that are guessed, in the order in which a user should be offered them.
QList<Encoding> encodings();
QString encodingName(Encoding encoding);

/// By any usual name, such as `gbk` or `windows-1250`.
Result<Encoding> findEncoding(const QString &name);

Encoding guessEncoding(const QByteArray &bytes);

/// Without a byte order mark. Damaged bytes become U+FFFD.
QString decodedAs(const QByteArray &bytes, Encoding encoding);

} // namespace ws
