#include "core/lists/office/format_code.h"

#include "core/base/literals.h"
#include "core/lists/tables/patterns.h"

#include <algorithm>

namespace ws::lists {

namespace {

using PieceKind = FormatPiece::Kind;

PieceKind kindOfLetters(QChar letter)
{
    switch (letter.toLower().unicode()) {
    case u'm':
        return PieceKind::Month;
    case u'd':
        return PieceKind::Day;
    case u'a':
        return PieceKind::ChineseWeekday;
    case u'h':
        return PieceKind::Hour;
    case u's':
        return PieceKind::Second;
    default:
        return PieceKind::Year;
    }
}

/// `m` is for minutes after hours or before seconds.
void findMinutes(QList<FormatPiece> &pieces)
{
    FormatPiece *last = nullptr;
    for (FormatPiece &piece : pieces) {
        if (piece.kind < PieceKind::Year)
            continue;
        const PieceKind before = last ? last->kind : PieceKind::Literal;
        if (piece.kind == PieceKind::Month
            && (before == PieceKind::Hour || before == PieceKind::AllHours))
            piece.kind = PieceKind::Minute;
        else if (piece.kind == PieceKind::Second && before == PieceKind::Month)
            last->kind = PieceKind::Minute;
        last = &piece;
    }
}

void addBracketed(FormatSection &section, const QString &text)
{
    if (text.startsWith(u"DBNum1", Qt::CaseInsensitive))
        section.isInChinese = true;
    else if (text.startsWith(u'h', Qt::CaseInsensitive))
        section.pieces.append({PieceKind::AllHours, text});
    else if (text.startsWith(u'$')) // A currency's sign, and a locale.
        section.pieces.append({PieceKind::Literal, text.mid(1).section(u'-', 0, 0)});
}

FormatSection parseSection(const QString &code)
{
    static const auto token = pattern(
        uR"(\x22(?<literal>[^\x22]*)\x22|\\(?<escaped>.)|[_*].|\[(?<bracketed>[^\]]*)\]|(?<general>General|G/通用格式|@)|(?<half>AM/PM|A/P|上午/下午)|(?<power>E[+-])|[#?0]+/(?<below>[#?]+|\d{1,3})|(?<letters>y+|e+|m+|d+|h+|s+|a{3,4})|(?<digit>[0#?])|(?<=[0#?])(?<comma>,)|(?<other>.))");
    FormatSection section;
    for (const auto &match : token.globalMatch(code)) {
        const auto has = [&](QStringView name) { return match.capturedStart(name) >= 0; };
        const auto add = [&](PieceKind kind) { section.pieces.append({kind, match.captured()}); };
        section.isScientific = section.isScientific || has(u"power");
        section.hasGroups = section.hasGroups || has(u"comma");
        section.isPercent = section.isPercent || match.captured() == u"%";
        section.denominator += match.captured(u"below");
        if (has(u"literal") || has(u"escaped"))
            section.pieces.append(
                {PieceKind::Literal, match.captured(u"literal") + match.captured(u"escaped")});
        else if (has(u"bracketed"))
            addBracketed(section, match.captured(u"bracketed"));
        else if (has(u"general"))
            add(PieceKind::General);
        else if (has(u"half"))
            add(PieceKind::HalfDay);
        else if (has(u"letters"))
            add(kindOfLetters(match.captured().front()));
        else if (has(u"digit"))
            add(PieceKind::Digit);
        else if (has(u"other"))
            add(match.captured() == u"." ? PieceKind::Point : PieceKind::Literal);
    }
    findMinutes(section.pieces);
    return section;
}

/// Whether a section with a condition, such as `[>=60]`, is for `value`.
std::optional<bool> meetsCondition(double value, const QString &code)
{
    static const auto condition = pattern(uR"(\[(<?)(>?)(=?)(-?[\d.]+)\])");
    const auto match = condition.match(code);
    if (!match.hasMatch())
        return {};
    const double bound = match.captured(4).toDouble();
    return match.capturedLength(value < bound ? 1 : value > bound ? 2 : 3) > 0;
}

} // namespace

bool FormatSection::has(FormatPiece::Kind kind) const
{
    return std::ranges::find(pieces, kind, &FormatPiece::kind) != pieces.end();
}

bool FormatSection::isDate() const
{
    return std::ranges::any_of(
        pieces, [](const FormatPiece &piece) { return piece.kind >= PieceKind::Year; });
}

FormatSection sectionFor(double value, const QString &code)
{
    static const auto semicolon = pattern(uR"((?:\x22[^\x22]*\x22|\\.)(*SKIP)(*FAIL)|;)");
    const QStringList codes = code.split(semicolon);
    if (meetsCondition(value, codes.front()).has_value()) {
        const auto met = std::ranges::find_if(
            codes, [&](const QString &each) { return meetsCondition(value, each).value_or(true); });
        return parseSection(met == codes.end() ? u"General"_s : *met);
    }
    // Without conditions they are for numbers above, below and at zero.
    const qsizetype wanted = value > 0 ? 0 : value < 0 ? 1 : 2;
    const bool isGiven = wanted < codes.size() && codes[wanted] != u"@";
    FormatSection section = parseSection(codes[isGiven ? wanted : 0]);
    section.showsSign = isGiven;
    return section;
}

} // namespace ws::lists
