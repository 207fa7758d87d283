#include "core/writing/hanzi/spoken_tones.h"

#include "core/base/literals.h"

#include <QRegularExpression>

namespace ws::hanzi {
namespace {

/// Up to four characters on each side of the 一 at `at`, which is written as ~.
QString contextOfYi(std::u32string_view run, size_t at)
{
    const size_t before = std::min<size_t>(at, 4);
    std::u32string around(run.substr(at - before, before + 5));
    around[before] = U'~';
    return QString::fromStdU32String(around);
}

Reading spokenYi(std::u32string_view run, qsizetype at, const QList<Reading> &readings,
                 int nextTone)
{
    static const QRegularExpression counts(
        u"(第|初|星期|礼拜|[统唯惟专划单逐之]|[〇零二三四五六七八九十廿])~|(^|[^~])一~"
        "|~([〇零一二三四五六七八九]|十|年级|月份|号|等奖|年一班)|月~日|年级?~班"
        "|万~(?![千百])|~[加减乘除][一二三四五六七八九]|[一二三四五六七八九][加减乘除]~"_s);
    static const QRegularExpression onlySeemsToCount(u"~五一十|一五~十|唯一~|星期.~[大早]"_s);
    static const QRegularExpression mayCount(u"(?<!一级)~(月|班|楼|级(?!一级)|单元|等)"_s);
    // 看一看, but not 一个一个 or 一天一天.
    static const QRegularExpression betweenVerbs(u"(?:^|[^一])([^一个天年步点次人口])~\\1"_s);

    const QString context = contextOfYi(run, at);
    Reading reading = readings[at];
    const bool closesWord = at > 0 && reading.endsWord && !readings[at - 1].endsWord;
    if (context.contains(counts) && !context.contains(onlySeemsToCount))
        return reading;
    if (context.contains(betweenVerbs))
        reading.syllable.tone = neutralTone;
    else if (context.contains(mayCount))
        reading.certainty = Certainty::Guessed;
    else if (!closesWord)
        reading.syllable.tone = nextTone == 4 ? 2 : 4;
    return reading;
}

} // namespace

QList<Reading> withSpokenTones(std::u32string_view run, const QList<Reading> &readings,
                               const Dictionary &dictionary)
{
    QList<Reading> spoken = readings;
    for (qsizetype at = 0; at + 1 < readings.size(); ++at) {
        const Reading &reading = readings[at];
        const bool isYi = run[at] == U'一' && reading.syllable.tone == 1;
        const bool isBu = run[at] == U'不' && reading.syllable.tone == 4;
        if (reading.certainty == Certainty::Chosen || reading.remembered || !(isYi || isBu))
            continue;
        // A neutral syllable changes them by the tone that it has lost.
        const int nextTone = dictionary.inFullTone(run[at + 1], readings[at + 1].syllable).tone;
        if (isYi)
            spoken[at] = spokenYi(run, at, readings, nextTone);
        else if (nextTone == 4)
            spoken[at].syllable.tone = 2;
    }
    return spoken;
}

} // namespace ws::hanzi
