#include "core/lists/encoding.h"

#include "core/lists/tr.h"

#include <QTextCodec>

// Qt defines this for Windows, and the library has an encoding of that name.
#pragma push_macro("UNICODE")
#undef UNICODE
#include <compact_enc_det/compact_enc_det.h>
#pragma pop_macro("UNICODE")

namespace ws::lists {

namespace {

const QTextCodec &codecOf(Encoding encoding)
{
    return *QTextCodec::codecForMib(static_cast<int>(encoding));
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
        return QString::fromLatin1(codecOf(encoding).name());
    }
}

Result<Encoding> findEncoding(const QString &name)
{
    const QTextCodec *codec = QTextCodec::codecForName(name.toLatin1());
    if (!codec || !QTextCodec::codecForMib(codec->mibEnum())) {
        return badSetting(Tr::tr("There is no encoding \"%1\". Usual ones are utf-8, gbk, big5, "
                                 "utf-16le, utf-16be, windows-1252 and windows-1251.")
                              .arg(name));
    }
    // GB18030 holds these two, and also the rarer characters of pupils' names.
    constexpr int gbk = 113;
    constexpr int gb2312 = 2025;
    const int number = codec->mibEnum();
    return number == gbk || number == gb2312 ? Encoding::Gb18030 : static_cast<Encoding>(number);
}

Encoding guessEncoding(const QByteArray &bytes)
{
    // Three names say little, so the library is told where they come from. It weighs UTF-16
    // without a byte order mark or a Latin first letter only if that is hinted too.
    int consumed = 0;
    bool reliable = false;
    switch (CompactEncDet::DetectEncoding(
        bytes.constData(), static_cast<int>(bytes.size()), "cn", nullptr, nullptr, UTF16LE,
        UNKNOWN_LANGUAGE, CompactEncDet::QUERY_CORPUS, true, &consumed, &reliable)) {
    case ASCII_7BIT:
    case BINARYENC:
    case UTF8:
        return Encoding::Utf8;
    case UTF16LE:
        return Encoding::Utf16Le;
    case UTF16BE:
        return Encoding::Utf16Be;
    case CHINESE_BIG5:
    case CHINESE_BIG5_CP950:
    case BIG5_HKSCS:
        return Encoding::Big5;
    // Short Chinese lists are taken for the neighbours' encodings, whose bytes are much alike.
    case CHINESE_GB:
    case GBK:
    case GB18030:
    case CHINESE_EUC_CN:
    case CHINESE_EUC_DEC:
    case CHINESE_CNS:
    case JAPANESE_EUC_JP:
    case JAPANESE_SHIFT_JIS:
    case JAPANESE_CP932:
    case KOREAN_EUC_KR:
        return Encoding::Gb18030;
    case RUSSIAN_CP1251:
        return Encoding::Cyrillic;
    default:
        return Encoding::Western;
    }
}

QString toText(const QByteArray &bytes, Encoding encoding)
{
    if (encoding != Encoding::Gb18030 && encoding != Encoding::Big5)
        return codecOf(encoding).toUnicode(bytes);
    // In these, half a character is reported only if something follows it.
    const QString text = codecOf(encoding).toUnicode(bytes + '\n');
    return text.endsWith(u'\n') ? text.chopped(1) : text;
}

} // namespace ws::lists
