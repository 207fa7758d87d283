#include "core/generators/copybook/deal/material.h"

#include "core/base/tr.h"
#include "core/page/text.h"
#include "core/writing/hanzi/basic_strokes.h"

#include <QHash>

namespace ws::copybook {
namespace {

/// Adds `message`, naming `items`, if there are any.
void warnOf(QStringList &warnings, const QString &message, QStringList items)
{
    constexpr qsizetype mostNamed = 60;
    items.removeDuplicates();
    if (items.size() > mostNamed)
        items = items.first(mostNamed) << u"…"_s;
    if (!items.isEmpty())
        warnings.append(message.arg(items.join(u' ')));
}

bool printsPinyin(const Settings &settings, Mode mode)
{
    return mode == Mode::WriteWords || mode == Mode::WritePinyin || mode == Mode::Pinyin
           || (settings.pinyin && mode != Mode::English);
}

Result<hanzi::ReadText> readForPupil(const Settings &settings, Request request)
{
    const auto name = hanzi::readName(withPupilName(u"{name}"_s, request));
    if (!name)
        return name.error();
    request.pupil = name->annotated;
    const QString text = withPupilName(settings.text, request);
    if (text.size() > maxTextLength)
        return textTooLong();
    auto read = hanzi::readText(text, settings.toneChanges ? hanzi::Tones::Spoken
                                                           : hanzi::Tones::Dictionary);
    if (read && text != settings.text && printsPinyin(settings, settings.mode)) {
        warnOf(read->warnings, Tr::tr("Check the pinyin of these characters in pupils' names: %1"),
               name->guessed);
    }
    return read;
}

void warnOfCharacters(Material &material, const Settings &settings,
                      const hanzi::StrokeData &strokes)
{
    QString fromFont;
    QStringList unread;
    QString others;
    for (const ReadSymbol &symbol : std::as_const(material.symbols)) {
        if (symbol.han == 0)
            others += symbol.text;
        else if (strokes.strokeCount(symbol.han) == 0)
            fromFont += symbol.text;
        if (symbol.han != 0 && symbol.reading.syllable.letters.isEmpty()
            && !hanzi::findBasicStroke(symbol.han))
            unread.append(symbol.text);
    }
    QStringList drawn;
    const QStringList missing = missingCharacters(fromFont, FontRole::Model);
    for (const char32_t character : fromFont.toStdU32String()) {
        if (const QString text = QString::fromUcs4(&character, 1); !missing.contains(text))
            drawn.append(text);
    }

    QStringList &warnings = material.warnings;
    warnOf(warnings,
           Tr::tr("There is no stroke data for these characters, so they come from a font and "
                  "have no stroke order. Check their shapes: %1"),
           drawn);
    warnings += missingCharacterWarnings(fromFont, FontRole::Model);
    if (printsPinyin(settings, material.mode))
        warnOf(warnings, Tr::tr("No pinyin is known for: %1. Type it like 长(zhang3)."), unread);
    if (isProse(material.mode))
        warnings += missingCharacterWarnings(others, FontRole::Chinese);
    else
        warnOf(warnings, Tr::tr("Only Chinese characters go in the cells. Left out: %1"),
               foreignSymbols(material.symbols));
}

/// Pinyin alone cannot tell a pupil whether 他 or 她 is wanted.
QStringList homophones(const QList<Word> &words)
{
    QHash<QString, QString> firstWith;
    QStringList pairs;
    for (const Word &word : words) {
        const QString first = firstWith.value(pinyinOf(word), spelling(word));
        firstWith.insert(pinyinOf(word), first);
        if (first != spelling(word))
            pairs.append(first + u'/' + spelling(word));
    }
    return pairs;
}

void chooseWords(Material &material, const Settings &settings, Seed seed)
{
    const bool singly = material.mode == Mode::Characters || material.mode == Mode::StrokeOrder;
    material.words = singly ? charactersOf(material.symbols) : wordsOf(material.symbols);
    if (settings.skipRepeats)
        material.words = withoutRepeats(material.words);
    if (material.mode == Mode::WriteWords) {
        warnOf(material.warnings, Tr::tr("Pupils cannot tell these apart by their pinyin: %1"),
               homophones(material.words));
    }
    if (isQuiz(material.mode) && settings.shuffle)
        Random(seed).shuffle(material.words);
}

void chooseLetters(Material &material, const Settings &settings)
{
    if (material.mode == Mode::Pinyin) {
        material.letters = pinyinItems(material.symbols);
    } else {
        material.letters = englishItems(material.symbols);
        QStringList chinese;
        for (const Word &word : wordsOf(material.symbols))
            chinese.append(spelling(word));
        if (material.letters.isEmpty() && !chinese.isEmpty()) {
            for (char16_t letter = u'A'; letter <= u'Z'; ++letter)
                material.letters.append(QString(QChar(letter)) + QChar(letter).toLower());
            material.warnings.append(
                Tr::tr("The text has no English letters or digits, so the alphabet is shown."));
        } else {
            warnOf(material.warnings, Tr::tr("Chinese does not go on four lines. Left out: %1"),
                   chinese);
        }
    }
    if (settings.skipRepeats)
        material.letters.removeDuplicates();
    material.warnings += missingCharacterWarnings(material.letters.join(u' '));
}

} // namespace

Result<Material> materialOf(const Settings &settings, const Request &request,
                            const hanzi::StrokeData &strokes)
{
    if (settings.mode == Mode::Blank)
        return Material{Mode::Blank};
    const auto read = readForPupil(settings, request);
    if (!read)
        return read.error();
    Material material{settings.mode, read->symbols, {}, {}, read->warnings};

    const auto count = std::ranges::count_if(read->symbols, &ReadSymbol::han);
    if (count > maxCharacters)
        return textTooLong();
    if (count == 0 && !isLettering(material.mode)) {
        material.mode = Mode::English;
        // In a class of mixed names, that is just what is wanted.
        if (!settings.text.contains(u"{name}"))
            material.warnings.append(
                Tr::tr("The text has no Chinese characters, so it is written on four lines."));
    }

    if (isLettering(material.mode)) {
        chooseLetters(material, settings);
        if (material.letters.isEmpty())
            return badSetting(Tr::tr("Type or paste some characters or words in Text."));
        return material;
    }
    warnOfCharacters(material, settings, strokes);
    if (!isProse(material.mode))
        chooseWords(material, settings, request.seed);
    return material;
}

} // namespace ws::copybook
