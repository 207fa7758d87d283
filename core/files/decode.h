// A user's file as tidy text, whichever program saved it, or advice where it holds none.
#pragma once

#include "core/files/encoding.h"

#include <QStringList>

namespace ws {

constexpr qint64 maxFileBytes = qint64{16} << 20;

struct DecodedText
{
    QString text; ///< In NFC, without a byte order mark, and with each line ended by "\n" alone.
    Encoding encoding = Encoding::Utf8;
    QStringList warnings; ///< Names the first line with damaged bytes, which become U+FFFD.
};

/// Guesses the encoding unless one is given. What is no text (a picture, a PDF, an Office file)
/// is refused with advice.
Result<DecodedText> decode(const QByteArray &bytes, std::optional<Encoding> encoding = {});

/// Reads and decodes, and drops the unseen space at the end of each line and of the file. An error
/// names the file.
Result<DecodedText> readTextFile(const InputFile &file, qint64 maxBytes = maxFileBytes);

/// Gives typed or pasted text the form of DecodedText::text.
QString normalisedText(QString text);

/// `error`, with the name of the file that it is about.
Error aboutFile(const QString &path, const Error &error);

} // namespace ws
