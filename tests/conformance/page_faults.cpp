#include "tests/conformance/page_faults.h"

#include "core/base/literals.h"
#include "core/page/marks.h"
#include "core/page/palette.h"
#include "core/page/text.h"

#include <QPainterPathStroker>

namespace ws::test {

namespace {

/// Less than a printer's dot.
constexpr double slackMm = 0.04;

struct Words
{
    QString text;
    QRectF box;
};

QString spelled(const QRectF &box)
{
    return u"(%1, %2)-(%3, %4)"_s.arg(box.left()).arg(box.top()).arg(box.right()).arg(box.bottom());
}

bool holds(const QRectF &outer, const QRectF &box)
{
    return box.left() >= outer.left() && box.right() <= outer.right() && box.top() >= outer.top()
           && box.bottom() <= outer.bottom();
}

QRectF inkOf(const PathItem &item, const Placing &placing, const QRectF &allowed)
{
    const QPainterPath path = placing.transform.map(ownCopy(item.path));
    const double half = item.stroke ? item.stroke->widthMm * placing.strokeScale / 2 : 0;
    const QRectF rough = path.boundingRect().adjusted(-half, -half, half, half);
    if (!item.stroke || holds(allowed, rough))
        return rough;
    // A flat end does not reach past its point, so look closely. The stroker works best large.
    QPainterPathStroker stroker;
    stroker.setWidth(200 * half);
    stroker.setCapStyle(capOf(*item.stroke) == Cap::Flat ? Qt::FlatCap : Qt::RoundCap);
    stroker.setJoinStyle(Qt::RoundJoin);
    return placement({}, 0.01).mapRect(
        stroker.createStroke(placement({}, 100).map(path)).boundingRect());
}

QString collision(QList<Words> all)
{
    std::ranges::sort(all, {}, [](const Words &words) { return words.box.top(); });
    for (qsizetype first = 0; first < all.size(); ++first) {
        for (qsizetype second = first + 1;
             second < all.size() && all[second].box.top() < all[first].box.bottom(); ++second) {
            const QRectF common = all[first].box & all[second].box;
            if (std::min(common.width(), common.height()) > slackMm) {
                return u"\"%1\" runs into \"%2\" at %3"_s.arg(all[first].text, all[second].text,
                                                              spelled(common));
            }
        }
    }
    return {};
}

} // namespace

QString pageFault(const Page &page, double marginMm, const QStringList &warnings)
{
    const double inset = marginMm - slackMm;
    const QRectF allowed = QRectF({}, page.sizeMm).adjusted(inset, inset, -inset, -inset);
    const QString warned = warnings.join(u' ');
    QStringList faults;
    QList<Words> words;
    const auto path = [&](const PathItem &item, const Placing &placing) {
        const QRectF box = inkOf(item, placing, allowed);
        if (item.paint.ink != Ink::Paper && !holds(allowed, box))
            faults.append(u"a path is in the margin at "_s + spelled(box));
    };
    const auto text = [&](const TextItem &item, const Placing &placing) {
        for (const QString &character : missingCharacters(item.text, item.font.role)) {
            if (!warned.contains(character))
                faults.append(u"no font has %1, and no warning names it"_s.arg(character));
        }
        const QRectF ink = textInk(item.text, item.font);
        const QRectF box = placing.transform.mapRect(ink.translated(item.origin));
        if (!ink.isEmpty() && !holds(allowed, box))
            faults.append(u"\"%1\" is in the margin at %2"_s.arg(item.text, spelled(box)));
        // The boxes of music symbols interlock by design, as a key signature's do.
        if (!ink.isEmpty() && item.font.role != FontRole::Music)
            words.append({item.text, box});
    };
    forEachMark(page.drawing, page.side, {path, text});
    return faults.isEmpty() ? collision(words) : faults.first();
}

} // namespace ws::test
