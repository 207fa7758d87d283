#include "core/generators/chinese/deal/dealing.h"

#include "core/base/tr.h"
#include "core/generators/chinese/deal/notes.h"
#include "core/generators/chinese/deal/offers.h"
#include "core/generators/chinese/set/runs.h"
#include "core/generators/score_table.h"
#include "core/generators/section.h"
#include "core/generators/titles.h"
#include "core/page/packed_height.h"

namespace ws::chinese {
namespace {

/// The most that the flow leaves above a heading before it spreads the rows.
constexpr double headingGapMm = 3;
/// Stands for a kind's marks, which are shared out only after dealing.
constexpr int widePoints = 88;

/// What is hardest to find chooses first. Words to write come before the kinds that any word suits.
constexpr std::array dealingOrder{
    Kind::Passage,    Kind::Poems,      Kind::Sentences, Kind::Idioms,     Kind::Words,
    Kind::Polyphones, Kind::LookAlikes, Kind::Readings,  Kind::Dictionary, Kind::Strokes};

/// A kind's share of a page, and all that it takes of a mixed one.
int usualRows(Kind kind)
{
    switch (kind) {
    case Kind::Polyphones:
    case Kind::LookAlikes:
    case Kind::Poems:
        return 1;
    case Kind::Dictionary:
        return 3;
    default:
        return 2;
    }
}

struct Extent
{
    qsizetype rows = 0;
    double heightMm = 0;
};

/// The questions of one kind.
struct Pile
{
    Kind kind;
    QList<Offer> offers; ///< Those that are still to be tried.
    Items items;
    Extent extent;
    bool isToppedUp = false;

    double fullness() const { return static_cast<double>(extent.rows) / usualRows(kind); }
};

class Dealer
{
public:
    Dealer(const Source &source, const Style &style, const Request &request)
        : m_settings(source.settings), m_style(style),
          m_random(subSeed(request.seed, dealingOrder.size())),
          m_roomMm(request.area.height() - (m_settings.fullMarks > 0 ? totalLineMm : 0))
    {
        for (const Kind kind : dealingOrder) {
            if (m_settings.has(kind))
                m_piles.push_back({kind, offersOf(kind, source, request.seed, request.used)});
        }
        // A sheet that only asks about her characters is not padded with others.
        Pile &first = m_piles.front();
        const bool suitsAnyWord = first.kind == Kind::Readings || first.kind == Kind::Strokes
                                  || first.kind == Kind::Dictionary;
        m_pads = m_piles.size() > 1 || !suitsAnyWord || source.words.isEmpty();
    }

    void deal(bool isMixed)
    {
        std::vector<Pile *> automatic;
        for (Pile &pile : m_piles) {
            if (pile.kind == Kind::Passage) {
                takeWhole(pile);
            } else if (const int count = m_settings.countOf(pile.kind); count > 0) {
                takeCount(pile, count);
            } else if (addRow(pile)) {
                automatic.push_back(&pile);
            }
        }
        grow(automatic,
             [](const Pile &pile) { return pile.kind == Kind::Words && pile.fullness() < 1; });
        grow(automatic, [](const Pile &pile) { return pile.fullness() < 1; });
        if (isMixed)
            return;
        grow(automatic, [this](Pile &pile) { return hasOwnLeft(pile); });
        grow(automatic, [this](const Pile &) { return m_pads; });
    }

    QList<Part> parts() const
    {
        QList<Part> all;
        for (const Pile &pile : m_piles)
            all.append({pile.kind, pile.items, pile.isToppedUp});
        std::ranges::sort(all, {}, &Part::kind);
        return all;
    }

private:
    Extent extentOf(const Items &items) const
    {
        Runs runs{runOf(items, 0, m_style)};
        // Its number and marks may take the heading onto a second line.
        QString &heading = runs.front().heading;
        heading = withPoints(withSectionMark(heading, sectionMark(0)),
                             m_settings.fullMarks > 0 ? widePoints : 0);
        const std::vector<PackedRow> rows = packRows(runs, m_style.widthMm);
        return {std::ranges::count(rows, &runs.front(), &PackedRow::run),
                headingGapMm + packedHeightMm(rows)};
    }

    /// The question of the first offer that has one. The offers before that are dropped.
    MaybeItem nextOf(Pile &pile)
    {
        for (; !pile.offers.isEmpty(); pile.offers.removeFirst()) {
            if (MaybeItem item = pile.offers.first().fitting(m_exposures, m_random))
                return item;
        }
        return std::nullopt;
    }

    bool hasOwnLeft(Pile &pile) { return nextOf(pile) && pile.offers.first().isOwn; }

    void take(Pile &pile, const Item &item)
    {
        pile.isToppedUp |= !pile.offers.takeFirst().isOwn;
        pile.items.append(item);
        m_exposures.emplaceBack(item);
    }

    void resize(Pile &pile, const Extent &extent)
    {
        m_roomMm -= extent.heightMm - pile.extent.heightMm;
        pile.extent = extent;
    }

    void takeWhole(Pile &pile)
    {
        while (!pile.offers.isEmpty())
            take(pile, pile.offers.first().make(m_random).value_or(Item()));
        if (!pile.items.isEmpty())
            resize(pile, extentOf(pile.items));
    }

    void takeCount(Pile &pile, int count)
    {
        for (MaybeItem item; pile.items.size() < count && (item = nextOf(pile));)
            take(pile, *item);
        if (!pile.items.isEmpty())
            resize(pile, extentOf(pile.items));
    }

    /// False if it has no more to ask, or no room for that. Every kind gets a first row.
    bool addRow(Pile &pile)
    {
        // What is too wide for the open row, or too high for the page, may be followed by what is
        // not.
        constexpr int mostMisfits = 4;
        const qsizetype before = pile.items.size();
        const qsizetype rows = pile.extent.rows + 1;
        QList<Offer> misfits;
        while (misfits.size() < mostMisfits && pile.items.size() < mostQuestions) {
            const MaybeItem item = nextOf(pile);
            if (!item || (!m_pads && !pile.offers.first().isOwn && !pile.items.isEmpty()))
                break;
            const Extent grown = extentOf(pile.items + Items{*item});
            const bool hasRoom = rows == 1 || grown.heightMm - pile.extent.heightMm <= m_roomMm;
            if (grown.rows <= rows && hasRoom) {
                take(pile, *item);
                resize(pile, grown);
            } else {
                misfits.append(pile.offers.takeFirst());
            }
        }
        pile.offers = misfits + pile.offers;
        return pile.items.size() > before;
    }

    /// Gives a row to the kind that has least of its share, for as long as any wants and gets one.
    void grow(std::vector<Pile *> piles, const std::function<bool(Pile &)> &wantsMore)
    {
        while (!piles.empty()) {
            const auto least = std::ranges::min_element(piles, {}, &Pile::fullness);
            if (!wantsMore(**least) || !addRow(**least))
                piles.erase(least);
        }
    }

    const Settings &m_settings;
    const Style &m_style;
    Random m_random;
    double m_roomMm;
    bool m_pads = true;
    std::vector<Pile> m_piles;
    QList<Exposure> m_exposures;
};

} // namespace

Result<Dealt> dealQuiz(const Settings &settings, const Request &request)
{
    const auto source = Source::read(settings);
    if (!source)
        return source.error();
    const auto strokes = hanzi::StrokeData::instance();
    if (!strokes)
        return strokes.error();
    if (settings.kinds.isEmpty())
        return badSetting(Tr::tr("Tick at least one kind of question."));
    const Style style(settings, request.room(), **strokes);
    Dealer dealer(*source, style, request);
    dealer.deal(request.mixed);

    const QList<Part> parts = dealer.parts();
    Dealt dealt{{}, source->warnings + notesOn(parts, *source)};
    for (const Part &part : parts) {
        for (const Item &item : part.items)
            dealt.questions.append(questionOf(item));
    }
    if (dealt.questions.isEmpty())
        return badSetting(dealt.warnings.join(u' '));
    return dealt;
}

} // namespace ws::chinese
