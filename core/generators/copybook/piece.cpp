#include "core/generators/copybook/piece.h"

#include "core/generators/generator.h"
#include "core/writing/hanzi/basic_strokes.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace ws::copybook {
namespace {

using hanzi::Certainty;

constexpr QStringView cellsKind = u"cells";
constexpr QStringView lettersKind = u"letters";
constexpr qsizetype firstUnprinted = 4;
constexpr qsizetype longestSyllable = 6;

QString encoded(const QList<ReadSymbol> &symbols)
{
    QString text;
    for (const ReadSymbol &symbol : symbols) {
        text += symbol.text;
        if (symbol.han == 0)
            continue;
        const hanzi::Reading &reading = symbol.reading;
        text += u'(' + reading.syllable.letters + QString::number(reading.syllable.tone);
        if (reading.certainty != Certainty::Sure)
            text += reading.certainty == Certainty::Guessed ? u'?' : u'!';
        text += reading.endsWord ? u")"_s : u"+)"_s;
    }
    return text;
}

/// Reads what stands between the brackets.
std::optional<hanzi::Reading> decodedReading(QStringView text)
{
    const auto takeLast = [&](QChar mark) {
        const bool found = text.endsWith(mark);
        text.chop(found ? 1 : 0);
        return found;
    };
    hanzi::Reading reading;
    reading.endsWord = !takeLast(u'+');
    if (takeLast(u'?'))
        reading.certainty = Certainty::Guessed;
    else if (takeLast(u'!'))
        reading.certainty = Certainty::Chosen;

    const auto isLetter = [](QChar c) { return c.isLower() && c.script() == QChar::Script_Latin; };
    const int tone = text.isEmpty() ? 0 : text.back().digitValue();
    if (tone < 1 || tone > hanzi::neutralTone || text.size() > longestSyllable + 1
        || !std::ranges::all_of(text.chopped(1), isLetter))
        return std::nullopt;
    reading.syllable = {text.chopped(1).toString(), tone};
    return reading;
}

/// 0 unless a Chinese character starts at `at`.
char32_t hanAt(const QString &text, qsizetype at)
{
    const bool isPair =
        text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate();
    const char32_t first =
        isPair ? QChar::surrogateToUcs4(text[at], text[at + 1]) : text[at].unicode();
    return QChar::script(first) == QChar::Script_Han || hanzi::findBasicStroke(first) ? first : 0;
}

/// Asks no dictionary, so that a later release prints the same pinyin. Empty if `text` is damaged.
QList<ReadSymbol> decoded(const QString &text)
{
    QList<ReadSymbol> symbols;
    std::optional<QTextBoundaryFinder> clusters; // Slow to make, and a word needs none.
    for (qsizetype at = 0; at < text.size();) {
        const char32_t han = hanAt(text, at);
        if (han == 0) {
            if (!clusters)
                clusters.emplace(QTextBoundaryFinder::Grapheme, text);
            clusters->setPosition(at);
            const qsizetype end = std::max(at + 1, clusters->toNextBoundary());
            symbols.append({text.sliced(at, end - at)});
            at = end;
            continue;
        }
        const qsizetype open = at + (QChar::requiresSurrogates(han) ? 2 : 1);
        const qsizetype close = text.indexOf(u')', open);
        if (close < 0 || text[open] != u'(')
            return {};
        const auto reading = decodedReading(QStringView(text).sliced(open + 1, close - open - 1));
        if (!reading)
            return {};
        QString pinyin = reading->syllable.marked();
        if (reading->syllable.isErhua() && !symbols.isEmpty() && symbols.last().han != 0)
            symbols.last().pinyin += std::exchange(pinyin, {});
        symbols.append({text.sliced(at, open - at), han, *reading, pinyin});
        at = close + 1;
    }
    return symbols;
}

std::optional<Excerpt> excerptOf(const QJsonValue &place, const QJsonValue &text, Mode mode)
{
    Excerpt excerpt{place.toInt(-1), decoded(text.toString())};
    const QList<ReadSymbol> &symbols = excerpt.symbols;
    const bool suits = isProse(mode)
                           ? splitParagraphs(symbols).size() == 1
                           : !symbols.isEmpty() && std::ranges::all_of(symbols, &ReadSymbol::han);
    if (excerpt.place < 0 || !suits || (isSingly(mode) && symbols.size() > 1))
        return std::nullopt;
    if (isSingly(mode))
        excerpt.symbols = charactersOf(symbols).first();
    return excerpt;
}

QJsonArray dataOf(const Piece &piece)
{
    const bool inCells = piece.letters.isEmpty();
    QJsonArray data{(inCells ? cellsKind : lettersKind).toString(),
                    inCells ? encoded(piece.cells.symbols) : piece.letters, piece.cells.place};
    if (!piece.doubts.isEmpty() || !piece.unprinted.isEmpty())
        data.append(piece.doubts);
    for (const Excerpt &excerpt : piece.unprinted)
        data.append(QJsonArray{excerpt.place, encoded(excerpt.symbols)});
    return data;
}

} // namespace

Question questionOf(const Piece &piece, Mode mode)
{
    const Word &word = piece.cells.symbols;
    if (!piece.letters.isEmpty())
        return {piece.letters, {}, dataOf(piece)};
    if (isProse(mode))
        return {spelling(word).trimmed(), {}, dataOf(piece)};

    Question question{spelling(word), {}, dataOf(piece), topicOf(word)};
    if (isQuiz(mode)) {
        const QString pinyin = pinyinOf(word);
        question.answers = {pinyin.isEmpty() ? u"?"_s : pinyin};
        if (mode != Mode::WritePinyin)
            std::swap(question.text, question.answers.first());
    }
    return question;
}

Result<Piece> pieceOf(const Question &question, Mode mode)
{
    const QJsonArray data = question.data.toArray();
    if (mode == Mode::Blank || !data.at(1).isString())
        return damagedQuestion();

    Piece piece{.doubts = data.at(3).toString()};
    if (const QString kind = data.at(0).toString(); kind == lettersKind) {
        piece.letters = data.at(1).toString();
        piece.cells.place = data.at(2).toInt(-1);
        if (piece.cells.place < 0 || !isLetterLine(piece.letters))
            return damagedQuestion();
    } else {
        const auto cells = excerptOf(data.at(2), data.at(1), mode);
        if (kind != cellsKind || !cells || isLettering(mode))
            return damagedQuestion();
        piece.cells = *cells;
    }
    for (qsizetype index = firstUnprinted; index < data.size(); ++index) {
        const QJsonValue pair = data.at(index);
        const auto excerpt = excerptOf(pair[0], pair[1], modeOf(piece, mode));
        if (!excerpt)
            return damagedQuestion();
        piece.unprinted.append(*excerpt);
    }
    return piece;
}

Result<Pieces> piecesOf(const Questions &questions, Mode mode)
{
    Pieces pieces;
    for (const Question &question : questions) {
        auto piece = pieceOf(question, mode);
        if (!piece)
            return piece.error();
        pieces.append(std::move(*piece));
        if (modeOf(pieces.last(), mode) != modeOf(pieces.first(), mode))
            return damagedQuestion();
    }
    if (pieces.isEmpty() && mode != Mode::Blank)
        return damagedQuestion();
    return pieces;
}

Mode modeOf(const Piece &piece, Mode asked)
{
    return piece.letters.isEmpty() || isLettering(asked) ? asked : Mode::English;
}

QString topicOf(const Word &word)
{
    return spelling(word) + u' ' + pinyinOf(word);
}

QList<ReadSymbol> charactersBehind(const Pieces &pieces)
{
    QList<Excerpt> excerpts;
    for (const Piece &piece : pieces) {
        if (piece.letters.isEmpty())
            excerpts.append(piece.cells);
        excerpts += piece.unprinted;
    }
    std::ranges::stable_sort(excerpts, {}, &Excerpt::place);

    QList<ReadSymbol> all;
    int before = -1;
    for (Excerpt &excerpt : excerpts) {
        // In rows of their own the characters of 哪儿 are nǎ and ér, but the text reads nǎr.
        ReadSymbol &first = excerpt.symbols.first();
        if (first.reading.syllable.isErhua() && !all.isEmpty() && before == excerpt.place - 1
            && (!all.last().reading.endsWord || first.reading.certainty == Certainty::Chosen)) {
            all.last().pinyin += u'r';
            first.pinyin.clear();
        }
        all += excerpt.symbols;
        before = excerpt.place;
    }
    all.removeIf([](const ReadSymbol &symbol) { return symbol.han == 0; });
    return all;
}

QList<ReadSymbol> joinedParagraphs(const Pieces &pieces)
{
    QList<ReadSymbol> text;
    for (const Piece &piece : pieces) {
        if (!text.isEmpty() && !isLineEnd(text.last()))
            text.append({u"\n"_s});
        text += piece.cells.symbols;
    }
    return text;
}

} // namespace ws::copybook
