#include "core/lists/decode.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/lists/tr.h"

#include <QDir>
#include <QStringDecoder>

#include <algorithm>

namespace ws::lists {

namespace {

const char *codecName(Encoding encoding)
{
    switch (encoding) {
    case Encoding::Utf8:
        return "UTF-8";
    case Encoding::Gb18030:
        return "GB18030";
    case Encoding::Big5:
        return "Big5";
    case Encoding::Utf16Le:
        return "UTF-16LE";
    case Encoding::Utf16Be:
        return "UTF-16BE";
    case Encoding::Western:
        return "windows-1252";
    case Encoding::Cyrillic:
        return "windows-1251";
    }
    Q_UNREACHABLE();
}

/// Empty if this system's Qt lacks the encoding.
std::optional<QString> converted(const QByteArray &bytes, Encoding encoding)
{
    // Without Stateless, a last character that is cut short would vanish unnoticed.
    QStringDecoder decoder(codecName(encoding), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        return {};
    if (encoding != Encoding::Gb18030 && encoding != Encoding::Big5)
        return QString(decoder.decode(bytes));
    // ICU reports half a character only if something follows it.
    QString text = decoder.decode(bytes + '\n');
    return text.endsWith(u'\n') ? text.chopped(1) : text;
}

bool isAscii(QChar c)
{
    return c.unicode() < 0x80;
}

bool isBinary(QChar c)
{
    // Word ends a line with VT and a page with FF; DOS ends a file with SUB.
    return c.unicode() < 0x20 && !c.isNull() && !c.isSpace() && c.unicode() != 0x1a;
}

/// Whether at most one in `tolerance` of the characters beyond ASCII is damaged.
bool readsAs(const QByteArray &bytes, Encoding encoding, int tolerance)
{
    const auto text = converted(bytes, encoding);
    return text
           && text->count(QChar::ReplacementCharacter) * tolerance
                  <= text->size() - std::ranges::count_if(*text, isAscii);
}

/// What the bytes beyond ASCII suggest about a file that is not Unicode.
struct HighBytes
{
    qsizetype accents = 0; ///< Runs of one, or of two inside a word: é, öß.
    qsizetype pairs = 0;   ///< All other runs.
    qsizetype count = 0;
    qsizetype cyrillic = 0; ///< Those that are letters in Windows-1251.
};

HighBytes surveyHighBytes(const QByteArray &bytes)
{
    const auto at = [&](qsizetype i) { return i >= 0 && i < bytes.size() ? uchar(bytes[i]) : 0; };
    const auto isLetter = [&](qsizetype i) { return at(i) < 0x80 && QChar::isLetter(at(i)); };
    HighBytes survey;
    for (qsizetype start = 0; start < bytes.size(); ++start) {
        qsizetype end = start;
        for (; at(end) >= 0x80; ++end)
            survey.cyrillic += at(end) >= 0xc0 || at(end) == 0xa8 || at(end) == 0xb8 ? 1 : 0;
        const qsizetype length = end - start;
        if (length == 1 || (length == 2 && isLetter(start - 1) && isLetter(end)))
            ++survey.accents;
        else if (length > 0)
            ++survey.pairs;
        survey.count += length;
        start = end;
    }
    return survey;
}

/// Everyday GBK has both bytes from 0xA1 up, and its rarer characters often start below that.
/// Big5 never starts there, and ends two in five of its characters in ASCII.
bool looksLikeBig5(const QByteArray &bytes)
{
    qsizetype characters = 0;
    qsizetype lowEnds = 0;
    for (qsizetype i = 0; i + 1 < bytes.size(); ++i) {
        if (uchar(bytes[i]) < 0x80)
            continue;
        if (uchar(bytes[i]) < 0xa1)
            return false;
        ++characters;
        lowEnds += uchar(bytes[++i]) < 0x80 ? 1 : 0;
    }
    return lowEnds >= 3 && lowEnds * 5 >= characters;
}

Encoding guessEncoding(const QByteArray &bytes)
{
    if (bytes.startsWith("\xef\xbb\xbf"))
        return Encoding::Utf8;
    if (bytes.startsWith("\xff\xfe"))
        return Encoding::Utf16Le;
    if (bytes.startsWith("\xfe\xff"))
        return Encoding::Utf16Be;
    // Text in UTF-16 is full of NULs; a fixed-width export leaves only a few.
    const qsizetype nuls = bytes.count('\0');
    if (nuls > 0 && (nuls * 8 > bytes.size() || !readsAs(bytes, Encoding::Utf8, 100))) {
        const auto asciiCount = [&](Encoding encoding) {
            return std::ranges::count_if(converted(bytes, encoding).value_or(QString()), isAscii);
        };
        return asciiCount(Encoding::Utf16Le) >= asciiCount(Encoding::Utf16Be) ? Encoding::Utf16Le
                                                                              : Encoding::Utf16Be;
    }
    if (readsAs(bytes, Encoding::Utf8, 5))
        return Encoding::Utf8;

    const HighBytes high = surveyHighBytes(bytes);
    if (high.accents > 2 * high.pairs)
        return Encoding::Western;
    if (high.cyrillic == high.count && !readsAs(bytes, Encoding::Gb18030, 100))
        return Encoding::Cyrillic;
    if (looksLikeBig5(bytes))
        return Encoding::Big5;
    return readsAs(bytes, Encoding::Gb18030, 10) ? Encoding::Gb18030 : Encoding::Western;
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
    if (bytes.startsWith("\xd0\xcf\x11\xe0")) {
        return Tr::tr("This is an old Office file (.xls, .doc), or one with a password. Open it in "
                      "Excel, Word or WPS, then copy and paste its contents, or save it as .xlsx "
                      "or .txt.");
    }
    if (startsWithAny({"%PDF-", "{\\rtf", "PK\x03\x04"})) {
        return Tr::tr("This kind of document cannot be read here. Open it in its own program, "
                      "then copy and paste its contents.");
    }
    return {};
}

} // namespace

QList<Encoding> encodings()
{
    return {Encoding::Utf8,    Encoding::Gb18030, Encoding::Big5,    Encoding::Utf16Le,
            Encoding::Utf16Be, Encoding::Western, Encoding::Cyrillic};
}

QString encodingName(Encoding encoding)
{
    switch (encoding) {
    case Encoding::Gb18030:
        return Tr::tr("Simplified Chinese (GBK)");
    case Encoding::Big5:
        return Tr::tr("Traditional Chinese (Big5)");
    case Encoding::Western:
        return Tr::tr("Western (Windows-1252)");
    case Encoding::Cyrillic:
        return Tr::tr("Cyrillic (Windows-1251)");
    default:
        return QString::fromLatin1(codecName(encoding));
    }
}

Result<DecodedText> decode(const QByteArray &bytes, std::optional<Encoding> encoding)
{
    if (const QString advice = adviceFor(bytes); !advice.isEmpty())
        return failure(advice);

    DecodedText decoded;
    decoded.encoding = encoding ? *encoding : guessEncoding(bytes);
    const auto text = converted(bytes, decoded.encoding);
    if (!text) {
        return failure(Tr::tr("This computer cannot read the encoding %1. Save the file as UTF-8.")
                           .arg(encodingName(decoded.encoding)));
    }
    const bool hasNul = bytes.contains('\0');
    if (std::ranges::any_of(*text, isBinary) || text->count(QChar::Null) * 8 > text->size()
        || (hasNul && text->count(QChar::ReplacementCharacter) > 1)) {
        return failure(Tr::tr("This does not read as text. Open it in its own program, then copy "
                              "and paste its contents."));
    }

    decoded.text = normalisedText(*text);
    if (const qsizetype at = decoded.text.indexOf(QChar::ReplacementCharacter); at >= 0) {
        decoded.warnings.append(Tr::tr("Some characters are damaged, the first in line %1.")
                                    .arg(QStringView(decoded.text).left(at).count(u'\n') + 1));
    }
    return decoded;
}

Result<DecodedText> readTextFile(const QString &path, qint64 maxBytes)
{
    const auto bytes = readFile(path, maxBytes);
    if (!bytes)
        return bytes.error();
    auto decoded = decode(*bytes);
    if (!decoded)
        return aboutFile(path, decoded.error());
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

} // namespace ws::lists
