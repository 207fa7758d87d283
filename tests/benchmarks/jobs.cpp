// Whole jobs, from settings to the bytes of a PDF.
#include "core/generators/catalogue.h"
#include "core/output/job_pages.h"
#include "tests/benchmarks/bench.h"

#include <algorithm>
#include <array>

#include <sched.h>

namespace ws::bench {

namespace {

double secondsToPdf(int pupilCount, int runs)
{
    ClassSettings settings{.answers = Answers::After, .classSet = ClassSet::Each};
    while (settings.pupils.size() < pupilCount)
        settings.pupils.append({u"王小明"_s, QString::number(settings.pupils.size() + 1)});
    const QJsonObject values = classSchema().write(settings);
    return medianMs(runs,
                    [&](int run) {
                        const auto job =
                            Job::make(*makeSpec(**findGenerator(u"arithmetic"_s), values, run));
                        const auto pages = pagesOf(*job, runOf(*job));
                        if (pages->count != 2 * pupilCount || !toPdf(*pages))
                            qFatal("The job did not come out whole.");
                    })
           / 1000;
}

/// Threads inherit it, and Qt counts it as the number of cores.
void useOnly(const cpu_set_t &cores)
{
    if (sched_setaffinity(0, sizeof cores, &cores) != 0)
        qFatal("Cannot choose the cores.");
}

double secondsOnOneCore(int pupilCount)
{
    cpu_set_t all;
    sched_getaffinity(0, sizeof all, &all);
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    useOnly(one);
    const double seconds = secondsToPdf(pupilCount, 1);
    useOnly(all);
    return seconds;
}

/// The runs alternate, so that a slow spell of the machine falls on both.
double gainFromAllCores(int pupilCount)
{
    std::array<double, 15> gains{};
    for (double &gain : gains)
        gain = secondsOnOneCore(pupilCount) / secondsToPdf(pupilCount, 1);
    std::ranges::sort(gains);
    return gains[gains.size() / 2];
}

} // namespace

int run(const QStringList & /*arguments*/)
{
    report(u"50 pupils' arithmetic with keys, to PDF"_s, secondsToPdf(50, 5), u"s"_s,
           u"under 1.5 s"_s);
    for (const int pages : {500, 2000}) {
        report(u"%1 such pages, for each page"_s.arg(pages),
               secondsToPdf(pages / 2, 1) * 1000 / pages, u"ms"_s, u"the same for both"_s);
    }
    report(u"500 such pages on all cores, against one"_s, gainFromAllCores(250), u"×"_s,
           u"1.5 × on two"_s);
    report(u"Peak memory after 2,000 pages"_s, peakMegabytes(), u"MB"_s, u"under 300 MB"_s);
    return 0;
}

} // namespace ws::bench
