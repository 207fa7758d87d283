#include "core/generators/arithmetic/read/items.h"

#include "core/generators/arithmetic/read/spelling.h"
#include "core/generators/arithmetic/read/statements.h"

#include <array>

namespace ws::arithmetic {
namespace {

using ItemKind = LineItem::Kind;
using ItemGap = LineItem::Gap;

QRegularExpression expressionPattern()
{
    // A space joins the parts of a mixed number, but not an answer to the sum after it.
    const QString number = uR"((?:\d+[又'’′_](?=\d+[/⁄]\d)|(?<!=)\d+ (?=\d+[/⁄]\d))"
                           uR"(|\d+ (?=\d+[/⁄]\d++(?! *(?:=|OPERATOR.*=))))?\d+(?:\.\d+)*%?)"_s;
    const QString value =
        uR"((?:(?!BLANK)[(\[{【] *){0,9}+(?:%1|BLANK)(?: *[)\]}】])*+)"_s.arg(number);
    return sumPattern(value + uR"((?:\s*+OPERATOR\s*+)"_s + value + u")*+"_s);
}

LineItem itemAt(const QString &line, qsizetype at)
{
    static const std::array<std::pair<ItemKind, QRegularExpression>, 6> patterns{{
        {ItemKind::Label,
         sumPattern(
             uR"([①-⒛❶-➓㉑-㉟][.、]?|第 *[\d一二三四五六七八九十]+ *小?[题道] *[:.]?)"
             uR"(|(?i:题目?|例题?|练习|[习错]题|Q|Question|Problem|No\.?) ?\d+ *(?::|\.(?!\d)))"
             uR"(|(?<!\S)(?:\([a-h]\)|[a-hA-H][.)]) )"_s)},
        {ItemKind::Remainder, sumPattern(u"REMAINDER"_s)},
        {ItemKind::End, sumPattern(uR"([;。]|\.(?!\S)|[✗✘❌❎✓✔✅☑]|√(?![\d(]))"
                                   uR"(|[(\[【] *(?:[×xX✕✗✘√✓✔对错]|错误|正确) *[)\]】])"
                                   uR"(|(?:[对错]了?|错误|正确)(?![\p{L}:]))"_s)},
        {ItemKind::Expression, expressionPattern()},
        {ItemKind::Relation, sumPattern(u"[=<>○〇◯]"_s)},
        {ItemKind::Other, sumPattern(uR"(\p{L}+:?|(?s:.))"_s)},
    }};
    for (const auto &[kind, pattern] : patterns) {
        if (const QString text = matchAt(pattern, line, at); !text.isEmpty())
            return {.kind = kind, .text = text};
    }
    return {.kind = ItemKind::Other, .text = line.mid(at)};
}

/// Whether the items end like `7+_=` or `3+4○`, so that a number must come next.
bool awaitsValue(const LineItems &items)
{
    const LineItem last = items.value(items.size() - 1);
    if (last.isEquals())
        return items.value(items.size() - 2).hasBlank();
    return last.is(ItemKind::Relation) || last.is(ItemKind::Remainder);
}

/// A list number that is written in digits, and so might be an answer or a part of a title.
std::optional<LineItem> digitLabelAt(const QString &line, qsizetype at, ItemGap gap,
                                     const LineItems &before, int lastNumber)
{
    static const QRegularExpression pattern =
        sumPattern(uR"((?:[(\[【] *\d{1,3} *[)\]】][.、]?|\d{1,3}(?: ?[、)]|: |\.(?![\d.])))"
                   uR"(|\d{1,3}\.(?=\d+\.\d++(?!\.))))"
                   uR"((?=\s*+(?!OPERATOR|REMAINDER)[\d(\[_?□\p{L}①-⒛]))"_s);
    const LineItem label{ItemKind::Label, gap, matchAt(pattern, line, at)};
    const LineItem last = before.value(before.size() - 1);
    const bool touches = gap == ItemGap::None;
    if (label.text.isEmpty() || (touches && last.is(ItemKind::Other) && !last.text.endsWith(u':')))
        return std::nullopt;
    const bool countsOn = lastNumber > 0 && label.number() == lastNumber + 1;
    if (awaitsValue(before) || (touches && last.isEquals() && !countsOn))
        return std::nullopt;
    return label;
}

LineItems scannedItems(const QString &line)
{
    static const QRegularExpression spacing(uR"([\s、]+)"_s);
    const bool seeksStatements = mayHoldStatement(line);
    LineItems items;
    int lastNumber = 0;
    for (qsizetype at = 0;;) {
        const QString space = matchAt(spacing, line, at);
        at += space.size();
        if (at >= line.size())
            return items;
        ItemGap gap = space.isEmpty() ? ItemGap::None : ItemGap::Wide;
        if (space == u' ')
            gap = ItemGap::Space;
        const auto label = digitLabelAt(line, at, gap, items, lastNumber);
        LineItem item = label ? *label : itemAt(line, at);
        if (const QString whole =
                item.is(ItemKind::Label) || !seeksStatements ? QString() : statementAt(line, at);
            !whole.isEmpty())
            item = {.kind = ItemKind::Statement, .text = whole};
        item.gap = gap;
        if (item.is(ItemKind::Label))
            lastNumber = item.number();
        at += item.text.size();
        items.append(item);
    }
}

/// A bare number before a sum is a list number at the start of a row, and further on in a row that
/// starts with one. After a single space it stays with the sum: the whole list must settle that.
LineItems withBareLabels(const LineItems &items)
{
    static const QRegularExpression whole(uR"(^\d{1,4}$)"_s);
    LineItems result;
    bool rowIsNumbered = false;
    for (qsizetype at = 0; at < items.size(); ++at) {
        LineItem item = items[at];
        const LineItem next = items.value(at + 1);
        const bool beforeSum =
            item.text.contains(whole) && next.is(ItemKind::Expression) && next.gap != ItemGap::None
            && (next.isCalculation() || items.value(at + 2).is(ItemKind::Relation));
        const bool mayLead =
            at == 0 || (rowIsNumbered && item.gap != ItemGap::None && !awaitsValue(result));
        if (beforeSum && mayLead) {
            rowIsNumbered = true;
            if (next.gap == ItemGap::Wide)
                item.kind = ItemKind::Label;
            else
                item.text += u' ' + items[++at].text;
        }
        result.append(item);
    }
    return result;
}

LineItems withImpliedRelations(const LineItems &items)
{
    LineItems result;
    for (qsizetype at = 0; at < items.size(); ++at) {
        LineItem item = items[at];
        const LineItem previous = result.value(result.size() - 1);
        const LineItem afterNext = items.value(at + 2);
        const bool compares = previous.is(ItemKind::Expression) && item.isLoneBlank()
                              && items.value(at + 1).is(ItemKind::Expression)
                              && !afterNext.is(ItemKind::Relation) && !afterNext.isLoneBlank();
        const bool answers =
            previous.isCalculation() && !result.value(result.size() - 2).is(ItemKind::Relation)
            && !items.value(at + 1).is(ItemKind::Relation)
            && (item.isLoneBlank() || (item.isLoneNumber() && item.gap == ItemGap::Wide));
        if (compares)
            item = {ItemKind::Relation, item.gap, u"○"_s};
        else if (answers)
            result.append({ItemKind::Relation, ItemGap::None, u"="_s});
        result.append(item);
    }
    return result;
}

} // namespace

bool LineItem::isLoneNumber() const
{
    static const QRegularExpression pattern = sumPattern(uR"(^(?:NUMBER|\( *NUMBER *\))$)"_s);
    return is(Kind::Expression) && text.contains(pattern);
}

bool LineItem::isLoneBlank() const
{
    static const QRegularExpression pattern = sumPattern(u"^BLANK$"_s);
    return is(Kind::Expression) && text.contains(pattern);
}

bool LineItem::isCalculation() const
{
    return is(Kind::Expression) && !isLoneNumber() && !isLoneBlank();
}

bool LineItem::hasBlank() const
{
    static const QRegularExpression pattern = sumPattern(uR"((?!_\d+/)BLANK)"_s);
    return is(Kind::Expression) && text.contains(pattern);
}

int LineItem::number() const
{
    static const QRegularExpression digits(uR"(\d+)"_s);
    return digits.match(text).captured().toInt();
}

LineItems itemsOf(const QString &line)
{
    return withImpliedRelations(withBareLabels(scannedItems(line)));
}

} // namespace ws::arithmetic
