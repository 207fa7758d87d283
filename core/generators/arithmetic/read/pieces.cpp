#include "core/generators/arithmetic/read/pieces.h"

#include "core/generators/arithmetic/read/items.h"
#include "core/generators/arithmetic/read/spelling.h"
#include "core/generators/arithmetic/read/titles.h"

namespace ws::arithmetic {
namespace {

/// In items, of which each step has two.
constexpr int longestWorking = 20;
/// How many characters before a sum can show that it starts there.
constexpr int longestLead = 40;

/// Finds the end of the piece that starts at one item.
class PieceCutter
{
public:
    PieceCutter(const LineItems &items, qsizetype start) : m_items(items), m_at(start)
    {
        take();
        while (!endsHere())
            take();
    }

    qsizetype end() const { return m_at; }
    QString text() const { return m_text; }

private:
    using Kind = LineItem::Kind;
    using Gap = LineItem::Gap;

    LineItem ahead(qsizetype steps) const { return m_items.value(m_at + steps); }

    void take()
    {
        const LineItem item = ahead(0);
        if (item.is(Kind::Relation) && !m_hasRelation) {
            m_hasRelation = true;
            m_asksResult = item.isEquals() && !ahead(-1).hasBlank();
        }
        m_hasWords = m_hasWords || item.is(Kind::Other);
        if (item.gap != Gap::None && !m_text.isEmpty())
            m_text += u' ';
        m_text += item.text;
        ++m_at;
    }

    bool endsHere() const
    {
        if (ahead(-1).is(Kind::Statement) && !m_hasWords)
            return !ahead(0).is(Kind::Relation) && !isStrayOperator(ahead(0));
        switch (ahead(0).kind) {
        case Kind::Statement:
            if (ahead(-1).is(Kind::Other))
                return startsSumAfterWords();
            return ahead(0).gap != Gap::None && (m_hasRelation || ahead(0).gap == Gap::Wide);
        case Kind::End:
        case Kind::Label:
            return true;
        case Kind::Relation:
        case Kind::Remainder:
            return false;
        case Kind::Other:
            return startsRemark();
        case Kind::Expression:
            break;
        }
        if (ahead(-1).is(Kind::Other))
            return startsSumAfterWords();
        if (ahead(-1).is(Kind::Expression))
            return startsSumAfterValue();
        return ahead(-1).isEquals() && m_asksResult && startsSumAfterEquals();
    }

    static bool isStrayOperator(const LineItem &item)
    {
        static const QRegularExpression pattern = sumPattern(u"^(?:OPERATOR|[:^])$"_s);
        return item.text.contains(pattern);
    }

    bool startsRemark() const
    {
        if (m_hasWords || isStrayOperator(ahead(0)))
            return false;
        return m_asksResult || ahead(0).gap == Gap::Wide;
    }

    bool startsSumAfterWords() const
    {
        static const QRegularExpression lead(
            uR"((?:[\p{L})】]:|[算求题]|得数|(?i:what is|calculate|work out))$)"_s);
        static const QRegularExpression chineseTitle(
            uR"(^\D*[\p{sc=Han}、-】]\)?$|[\p{sc=Han}、-】]\)$)"_s);
        const bool hasRelation = ahead(1).is(Kind::Relation) || ahead(0).is(Kind::Statement);
        if (!ahead(0).isCalculation() && !hasRelation)
            return false;
        const QString words = m_text.right(longestLead);
        if (words.contains(lead))
            return true;
        if (ahead(0).gap == Gap::None || isStrayOperator(ahead(-1)))
            return false;
        return ahead(0).gap == Gap::Wide
               || (hasRelation && (m_hasRelation || words.contains(chineseTitle)));
    }

    bool startsSumAfterValue() const
    {
        if (ahead(0).gap == Gap::None)
            return m_hasRelation && ahead(-1).isLoneBlank();
        if (ahead(0).gap == Gap::Wide || m_hasRelation)
            return true;
        return ahead(-1).isCalculation()
               && (ahead(0).isCalculation() || ahead(1).is(Kind::Relation));
    }

    bool startsSumAfterEquals() const
    {
        const LineItem item = ahead(0);
        if (ahead(1).is(Kind::Relation)) {
            if (item.gap == Gap::Wide)
                return true;
            return !isWorking() && (item.gap == Gap::Space || item.isCalculation());
        }
        const bool hasUnit =
            ahead(1).is(Kind::Other) && ahead(1).gap == Gap::None && ahead(2).is(Kind::Relation);
        return item.gap == Gap::Wide && (hasUnit || (item.isCalculation() && !item.hasBlank()));
    }

    /// The steps of `8+5 = 8+2+3 = 13` end in an answer, as a row of unanswered sums does not.
    bool isWorking() const
    {
        qsizetype step = 0;
        while (step < longestWorking && ahead(step).is(Kind::Expression) && !ahead(step).hasBlank()
               && ahead(step).gap != Gap::Wide) {
            if (!ahead(step + 1).isEquals())
                return ahead(step).isLoneNumber();
            step += 2;
        }
        return false;
    }

    const LineItems &m_items;
    qsizetype m_at;
    QString m_text;
    bool m_hasRelation = false;
    bool m_asksResult = false; ///< It is a whole problem even if nothing follows its `=`.
    bool m_hasWords = false;
};

} // namespace

QList<Piece> piecesOf(const QString &plain, int line)
{
    const LineItems items = itemsOf(withoutFormFields(plain));
    QList<Piece> pieces;
    bool afterSum = false;
    for (qsizetype at = 0; at < items.size();) {
        if (items[at].is(LineItem::Kind::End) || items[at].is(LineItem::Kind::Label)) {
            ++at;
            continue;
        }
        const PieceCutter cutter(items, at);
        const LineItem before = items.value(at - 1);
        const bool labelled = before.is(LineItem::Kind::Label);
        // Words after a sum may change its meaning, as a unit does, so they are no heading.
        const bool isRemark = afterSum && !labelled && !cutter.text().endsWith(u':');
        const bool isHeading = !isRemark && isTitle(cutter.text());
        pieces.append({cutter.text(), line, static_cast<int>(pieces.size()), labelled,
                       labelled ? before.number() : 0, isHeading});
        afterSum = !isHeading;
        at = cutter.end();
    }
    return pieces;
}

} // namespace ws::arithmetic
