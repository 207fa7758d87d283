#include "core/files/decode.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QDir>

#include <algorithm>

namespace ws {

namespace {

bool isBinary(QChar c)
{
    // Word ends a line with VT and a page with FF; DOS ends a file with SUB.
    return c.unicode() < 0x20 && !c.isNull() && !c.isSpace() && c.unicode() != 0x1a;
}

/// What to do with a file of a known kind that is no text; empty for any other.
QString adviceFor(const QByteArray &bytes)
{
    const auto startsWithAny = [&](std::initializer_list<const char *> marks) {
        return std::ranges::any_of(marks, [&](const char *mark) { return bytes.startsWith(mark); });
    };
    if (startsWithAny({"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"})
        || (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")) {
        return Tr::tr("This is a picture, and text in pictures cannot be read. Copy the text with "
                      "your phone or chat program, then paste it.");
    }
    if (startsWithAny({"%PDF-", "{\\rtf", "PK\x03\x04", "\xd0\xcf\x11\xe0"})) {
        return Tr::tr("This kind of document cannot be read here. Open it in its own program, "
                      "then copy and paste its contents.");
    }
    return {};
}

} // namespace

Result<DecodedText> decode(const QByteArray &bytes, std::optional<Encoding> encoding)
{
    if (const QString advice = adviceFor(bytes); !advice.isEmpty())
        return failure(advice);

    DecodedText decoded;
    decoded.encoding = encoding ? *encoding : guessEncoding(bytes);
    const QString text = decodedAs(bytes, decoded.encoding);
    if (std::ranges::any_of(text, isBinary) || text.count(QChar::Null) * 8 > text.size()
        || (bytes.contains('\0') && text.count(QChar::ReplacementCharacter) > 1)) {
        return failure(Tr::tr("This does not read as text. Choose its encoding, or open it in its "
                              "own program, then copy and paste its contents."));
    }

    decoded.text = normalisedText(text);
    if (const qsizetype at = decoded.text.indexOf(QChar::ReplacementCharacter); at >= 0) {
        decoded.warnings.append(Tr::tr("Some characters are damaged, the first in line %1.")
                                    .arg(QStringView(decoded.text).left(at).count(u'\n') + 1));
    }
    return decoded;
}

Result<DecodedText> readTextFile(const InputFile &file, qint64 maxBytes)
{
    const auto bytes = readFile(file.path, maxBytes);
    if (!bytes)
        return bytes.error();
    auto decoded = decode(*bytes, file.encoding);
    if (!decoded)
        return aboutFile(file.path, decoded.error());
    QStringList lines = decoded->text.split(u'\n');
    for (QString &line : lines) {
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
    }
    while (!lines.isEmpty() && lines.last().isEmpty())
        lines.removeLast();
    decoded->text = lines.join(u'\n');
    return decoded;
}

QString normalisedText(QString text)
{
    // "\r\r\n" comes from programs that write "\r\n" to a file opened as text on Windows.
    text.replace(u"\r\r\n"_s, u"\n"_s).replace(u"\r\n"_s, u"\n"_s);
    for (const char16_t lineEnd : {u'\r', u'\v', u'\f', u'\x85', u'\u2028', u'\u2029'})
        text.replace(lineEnd, u'\n');
    // Byte order marks, zero-width spaces, soft hyphens and direction marks come with pasted text.
    text.removeIf([](QChar c) {
        return c.isNull() || isBinary(c)
               || QStringView(u"\x1a\ufeff\u200b\u00ad\u200e\u200f\u2060").contains(c);
    });
    return text.normalized(QString::NormalizationForm_C);
}

Error aboutFile(const QString &path, const Error &error)
{
    return {Tr::tr("Cannot use %1. %2").arg(QDir::toNativeSeparators(path), error.message),
            error.cause};
}

} // namespace ws
