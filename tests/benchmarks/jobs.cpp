// Whole jobs, from settings to the bytes of a PDF.
#include "core/generators/catalogue.h"
#include "core/output/job_pages.h"
#include "tests/benchmarks/bench.h"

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

} // namespace

int run(const QStringList & /*arguments*/)
{
    report(u"50 pupils' arithmetic with keys, to PDF"_s, secondsToPdf(50, 5), u"s"_s,
           u"under 1.5 s"_s);
    for (const int pages : {500, 2000}) {
        report(u"%1 such pages, for each page"_s.arg(pages),
               secondsToPdf(pages / 2, 1) * 1000 / pages, u"ms"_s, u"level"_s);
    }
    report(u"Peak memory after 2,000 pages"_s, peakMegabytes(), u"MB"_s, u"under 300 MB"_s);
    return 0;
}

} // namespace ws::bench
