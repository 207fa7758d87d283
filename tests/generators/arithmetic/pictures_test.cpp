// What a pupil would read from the drawing must be the answer.
#include "core/generators/arithmetic/arithmetic.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace ws::test::sums {
namespace {

struct Pictured
{
    Question question;
    Drawing drawing;
};

QJsonObject valuesOfSkill(const QString &skill, int count)
{
    const QJsonObject part{{u"skill"_s, skill}, {u"count"_s, count}};
    return *checkedValues(arithmetic::generator().fields(), {{u"sections"_s, QJsonArray{part}}});
}

std::vector<Pictured> picturesOf(const QString &skill, int count)
{
    const QJsonObject values = valuesOfSkill(skill, count);
    const Questions questions = arithmetic::generator().deal(values, {1, a4Area()})->questions;
    const Runs runs = arithmetic::generator().set(values, questions, {a4Area()})->runs;
    std::vector<Pictured> all;
    for (const Block &block : runs.front().blocks) {
        all.push_back({questions[block.question]});
        block.draw(all.back().drawing, block.size.width());
    }
    return all;
}

QList<PathItem> pathsOf(const Drawing &drawing, Side side)
{
    QList<PathItem> paths;
    forEachMark(drawing, side,
                {[&](const PathItem &item, const Placing &at) {
                     paths.append(item);
                     paths.last().path = at.transform.map(item.path);
                 },
                 [](const TextItem &, const Placing &) {}});
    return paths;
}

/// The hands are the lone lines, and the shorter is the hour's. Empty without two.
QString timeOn(const Drawing &drawing, Side side)
{
    QList<QLineF> hands;
    for (const PathItem &item : pathsOf(drawing, side)) {
        if (item.path.elementCount() == 2)
            hands.append({item.path.elementAt(0), item.path.elementAt(1)});
    }
    if (hands.size() != 2)
        return {};
    std::ranges::sort(hands, {}, &QLineF::length);
    const auto turnsOf = [](const QLineF &hand) {
        return std::fmod(std::atan2(hand.dx(), -hand.dy()) / (2 * std::numbers::pi) + 1, 1);
    };
    const int minute = qRound(60 * turnsOf(hands[1])) % 60;
    const int sinceTwelve = qRound(720 * turnsOf(hands[0])) % 720;
    if (sinceTwelve % 60 != minute || hands[0].length() > 0.7 * hands[1].length())
        return u"the hands disagree"_s;
    return u"%1:%2"_s.arg((sinceTwelve / 60 + 11) % 12 + 1).arg(minute, 2, 10, QChar(u'0'));
}

/// Every filled shape is one thing. -1 if two touch.
qsizetype thingsOn(const Drawing &drawing)
{
    QList<QRectF> things;
    for (const PathItem &item : pathsOf(drawing, Side::Sheet)) {
        const QRectF box = item.path.boundingRect();
        if (item.stroke)
            continue;
        if (std::ranges::any_of(things, [&](const QRectF &other) { return other.intersects(box); }))
            return -1;
        things.append(box);
    }
    return things.size();
}

} // namespace

class PicturesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyClockShowsItsTime()
    {
        QSet<QString> times;
        for (const auto &[question, drawing] : picturesOf(u"clocks"_s, 144)) {
            QCOMPARE(timeOn(drawing, Side::Sheet), question.answers.first());
            times.insert(question.answers.first());
        }
        QCOMPARE(times.size(), 144);
        for (const auto &[question, drawing] : picturesOf(u"clocks_draw"_s, 144)) {
            QCOMPARE(timeOn(drawing, Side::Sheet), QString());
            QCOMPARE(timeOn(drawing, Side::Key), question.answers.first());
        }
    }

    void whatIsDrawnIsWhatIsCounted()
    {
        for (const QString &skill : {u"counting"_s, u"ten_frames"_s}) {
            for (const auto &[question, drawing] : picturesOf(skill, 200))
                QCOMPARE(thingsOn(drawing), question.answers.first().toInt());
        }
    }

    void aPictureSumShowsItsNumbers()
    {
        for (const QString &skill : {u"picture_sums"_s, u"picture_products"_s}) {
            for (const auto &[question, drawing] : picturesOf(skill, 80)) {
                const QStringList words = question.answers.first().split(u' ');
                const auto slashes =
                    std::ranges::count_if(pathsOf(drawing, Side::Sheet), [](const PathItem &item) {
                        return item.paint.ink == Ink::Accent;
                    });
                if (words[1] != u"−") {
                    QCOMPARE(thingsOn(drawing), words[4].toInt());
                } else if (slashes > 0) {
                    QCOMPARE(thingsOn(drawing), words[0].toInt());
                    QCOMPARE(slashes, words[2].toInt());
                } else {
                    QCOMPARE(thingsOn(drawing), words[2].toInt());
                    QVERIFY(texts(drawing, Side::Sheet).contains(words[0]));
                }
            }
        }
    }

    void theShadedPiecesAreTheFraction()
    {
        for (const auto &[question, drawing] : picturesOf(u"fraction_shapes"_s, 50)) {
            int shaded = 0;
            int pieces = 0;
            for (const PathItem &item : pathsOf(drawing, Side::Key)) {
                shaded += int{item.paint.ink == Ink::Shade};
                pieces += int{item.stroke && item.stroke->cap == Cap::Round};
            }
            QCOMPARE(u"%1/%2"_s.arg(shaded).arg(pieces), question.answers.first());
        }
    }

    void aFigureIsLabelledWithItsLengths()
    {
        static const QRegularExpression length(uR"(\d+ c?m)"_s);
        for (const QString &skill : {u"perimeter"_s, u"polygon_area"_s, u"circle_area"_s}) {
            for (const auto &[question, drawing] : picturesOf(skill, 30)) {
                const QString labels = texts(drawing, Side::Sheet).join(u'|');
                for (const QRegularExpressionMatch &match : length.globalMatch(question.text))
                    QVERIFY2(labels.contains(match.captured()), qUtf8Printable(question.text));
            }
        }
    }

    void damagedTasksAreRefusedOrDrawn()
    {
        const QJsonArray strange{
            -1,          0, 7, 1000, 2'000'000'000, 1.5, u"x"_s, QJsonValue(QJsonArray{5, 5, 99}),
            QJsonValue()};
        for (
            const QString &skill :
            u"counting ten_frames picture_sums number_line_20 clocks paying growing_patterns shape_patterns fraction_shapes area common_factors stories_2b"_s
                .split(u' ')) {
            const QJsonObject values = valuesOfSkill(skill, 1);
            const Question good = picturesOf(skill, 1).front().question;
            int refused = 0;
            for (const QStringList keys = good.data.toObject().keys(); const QString &key : keys) {
                for (const auto &value : strange) {
                    QJsonObject data = good.data.toObject();
                    data.insert(key, value);
                    Question changed = good;
                    changed.data = data;
                    const auto set = arithmetic::generator().set(values, {changed}, {a4Area()});
                    refused += int{!set};
                    QVERIFY(!set || key != u"kind");
                }
            }
            QVERIFY2(refused > 1.5 * static_cast<double>(strange.size()), qPrintable(skill));
        }
    }
};

WS_TEST(PicturesTest)

} // namespace ws::test::sums

#include "pictures_test.moc"
