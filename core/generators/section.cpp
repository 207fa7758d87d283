#include "core/generators/section.h"

#include "core/base/language.h"
#include "core/base/literals.h"
#include "core/generators/score_table.h"
#include "core/generators/titles.h"
#include "core/page/rows.h"

#include <QRegularExpression>

namespace ws {

namespace {

/// Whether the teacher has numbered the heading herself.
bool startsWithMark(const QString &heading)
{
    static const QRegularExpression mark(
        uR"(^([一二三四五六七八九十]+[、.．]|[（(][一二三四五六七八九十]+[)）]|([A-Z]|[IVX]+|\d+)([.)]\s|、)))"_s);
    return mark.match(heading).hasMatch();
}

/// What the teacher has said of a section goes to its first run.
void applyOwn(Run &run, const Section &section, bool mixed)
{
    if (!section.heading.isEmpty()) {
        // The usual heading may be what tells the pupil what to do.
        if (run.instruction.isEmpty() && mixed && run.heading != run.name)
            run.instruction = run.heading;
        run.heading = section.heading;
    }
    if (!section.instruction.isEmpty())
        run.instruction = section.instruction;
    if (section.points > 0)
        run.points = section.points;
}

/// Appends a section's runs.
void append(Runs &all, Runs runs, const Section &section, int index, const QString &title,
            bool mixed)
{
    if (!runs.empty())
        applyOwn(runs.front(), section, mixed);
    for (Run &run : runs) {
        run.section = index;
        if (run.name.isEmpty())
            run.name = title;
        if (mixed) {
            run.headingMm = Run().headingMm;
            run.filler.reset();
        }
        all.push_back(std::move(run));
    }
}

/// Three sections headed "Work these out." are told apart by their names.
void makeInformal(Runs &runs)
{
    QStringList headings;
    for (const Run &run : runs)
        headings.append(run.heading);
    for (Run &run : runs) {
        run.points = 0;
        if (headings.count(run.heading) > 1 && run.heading != run.name && run.instruction.isEmpty())
            run.instruction = std::exchange(run.heading, run.name);
    }
}

void finishHeadings(Runs &runs, const PageRules &rules)
{
    if (rules.informal)
        makeInformal(runs);
    const bool several = std::ranges::count(runs, false, &Run::continues) > 1;
    QList<Score> scores;
    for (Run &run : runs) {
        if (run.continues)
            continue;
        const QString mark = sectionMark(static_cast<int>(scores.size()));
        scores.append({several ? mark : QString(), run.points});
        if (run.heading.isEmpty() && (several || rules.mixed || run.points > 0))
            run.heading = run.name;
        if (several && !startsWithMark(run.heading))
            run.heading = withSectionMark(run.heading, mark);
        run.heading = withPoints(run.heading, run.points);
    }
    if (rules.scoreTable)
        runs.insert(runs.begin(), scoreTable(scores, rules.area.width()));
    else if (several && totalOf(scores) > 0)
        runs.insert(runs.begin(), totalLine(totalOf(scores)));
}

} // namespace

Room roomFor(const Section &section, const PageRules &rules)
{
    // The generator's own heading is not known yet, so leave a line for it, and one for its
    // instruction on a mixed page.
    Run sample;
    if (rules.mixed || section.points > 0 || !section.heading.isEmpty())
        sample.heading = section.heading + u"000000000000"_s;
    sample.instruction = rules.mixed ? section.instruction + u'0' : section.instruction;
    const double above =
        headingHeightMm(sample, rules.area.width()) + (rules.scoreTable ? scoreTableRoomMm : 0);
    return {rules.area - QSizeF(0, above), rules.mixed};
}

SheetRuns headedRuns(const QList<Section> &sections, std::vector<Setting> &settings,
                     const PageRules &rules)
{
    SheetRuns all;
    const auto hasOwnKey = [](const Setting &setting) { return setting.hasKey && setting.keyRuns; };
    if (std::ranges::any_of(settings, hasOwnKey))
        all.key.emplace();
    for (int index = 0; index < sections.size(); ++index) {
        Setting &setting = settings[index];
        if (all.key) {
            append(*all.key, hasOwnKey(setting) ? std::move(*setting.keyRuns) : setting.runs,
                   sections[index], index, setting.title, rules.mixed);
        }
        append(all.sheet, std::move(setting.runs), sections[index], index, setting.title,
               rules.mixed);
    }
    finishHeadings(all.sheet, rules);
    if (all.key)
        finishHeadings(*all.key, rules);
    all.headings.resize(sections.size());
    for (const Run &run : all.sheet) {
        QString &heading = all.headings[run.section];
        if (heading.isEmpty())
            heading = run.heading.isEmpty() ? run.name : run.heading;
        else if (!run.continues)
            heading = settings[run.section].title;
    }
    return all;
}

QString sectionMark(int index)
{
    const int number = index + 1;
    if (currentLanguage() != Language::Chinese)
        return number <= 26 ? QString(QChar(u'A' + index)) : QString::number(number);
    if (number >= 100)
        return QString::number(number);
    const auto digit = [](int value) {
        return value == 0 ? QString() : u"一二三四五六七八九"_s.mid(value - 1, 1);
    };
    const int tens = number / 10;
    return (tens > 1 ? digit(tens) : QString()) + (tens > 0 ? u"十"_s : QString())
           + digit(number % 10);
}

} // namespace ws
