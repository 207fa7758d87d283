// The window: its start, its memory, and the time from New to the painted page.
// Arguments: --each lists every preset, and GENERATOR/PRESET measures only those named.
#include "core/generators/catalogue.h"
#include "core/output/job_pages.h"
#include "core/settings/values.h"
#include "tests/benchmarks/bench.h"
#include "ui/window/generator_tab.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QRegularExpression>

namespace ws::bench {

namespace {

void waitForPaint(const ui::MainWindow &window)
{
    QEventLoop loop;
    QObject::connect(window.currentTab()->preview(), &ui::Preview::pageShown, &loop,
                     &QEventLoop::quit);
    if (window.isBusy())
        loop.exec();
    // The update that the new page asked for is painted here.
    QCoreApplication::processEvents();
}

} // namespace

int run(const QStringList &arguments)
{
    ui::MainWindow window(Language::Chinese);
    window.resize(1366, 768);
    window.show();
    waitForPaint(window);
    report(u"From main() to the first painted preview"_s, msSinceStart(), u"ms"_s,
           u"under 500 ms"_s);
    for (const Generator *generator : catalogue()) {
        window.showTab(*generator);
        waitForPaint(window);
    }
    report(u"Peak memory with every tab visited"_s, peakMegabytes(), u"MB"_s, u"under 150 MB"_s);

    constexpr int clicks = 20;
    const QStringList only = arguments.filter(QRegularExpression(uR"(^\w+/\w+$)"_s));
    QList<double> all;
    QList<std::pair<double, QString>> medians;
    QList<std::pair<double, QString>> slow;
    for (const Generator *generator : catalogue()) {
        ui::GeneratorTab *tab = window.showTab(*generator);
        for (const auto presets = builtInPresets(*generator); const Preset &preset : *presets) {
            const QString name = generator->id() + u'/' + preset.id;
            if (!only.isEmpty() && !only.contains(name))
                continue;
            tab->load(*checkedValues(allFields(*generator), preset.values));
            waitForPaint(window);
            if (leavesOf(*tab->preview()->job(), Part::Sheets).size() > 1)
                continue;
            QList<double> times;
            while (times.size() < clicks) {
                times.append(medianMs(1, [&](int) {
                    tab->newSheet();
                    waitForPaint(window);
                }));
            }
            std::ranges::sort(times);
            all += times;
            medians.append({times[clicks / 2], name});
            slow.append({times[clicks * 95 / 100 - 1], name});
            if (arguments.contains(u"--each"))
                report(name, medians.last().first, u"ms"_s, QString::number(slow.last().first));
        }
    }
    std::ranges::sort(all);
    report(u"New to painted page, median over %1 one-page presets"_s.arg(medians.size()),
           all[all.size() / 2], u"ms"_s, u"16 ms"_s);
    const auto inOneFrame = [](const auto &preset) { return preset.first <= 16; };
    report(u"Presets whose own median is within 16 ms"_s,
           std::ranges::count_if(medians, inOneFrame), u"presets"_s, u"all"_s);
    const auto [median, medianName] = std::ranges::max(medians);
    report(u"The slowest preset's median (%1)"_s.arg(medianName), median, u"ms"_s, u"16 ms"_s);
    const auto [worst, worstName] = std::ranges::max(slow);
    report(u"The slowest preset's 95th percentile (%1)"_s.arg(worstName), worst, u"ms"_s,
           u"under 50 ms"_s);
    return 0;
}

} // namespace ws::bench
