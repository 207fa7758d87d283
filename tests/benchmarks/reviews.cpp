// Personal reviews from a year's records on disk, to the bytes of a PDF.
#include "core/generators/catalogue.h"
#include "core/output/job_pages.h"
#include "core/store/mistakes/marking_round.h"
#include "core/store/mistakes/review.h"
#include "tests/benchmarks/bench.h"

#include <QTemporaryDir>

namespace ws::bench {

namespace {

constexpr int pupilCount = 50;
constexpr int paperCount = 100;

/// Each pupil gets two wrong on each paper. Returns the last.
Job markAYear()
{
    ClassSettings settings;
    while (settings.pupils.size() < pupilCount)
        settings.pupils.append({u"王小明"_s, QString::number(settings.pupils.size() + 1)});
    const Generator &generator = **findGenerator(u"arithmetic"_s);
    QList<Preset> presets = *builtInPresets(generator);
    presets.removeIf([](const Preset &preset) { return preset.id == u"my_problems"; });
    MistakeBook book;
    Random random(1);
    std::optional<Job> job;
    for (int paper = 0; paper < paperCount; ++paper) {
        // Each skill is set four times.
        const QJsonObject values =
            merged(presets[30 + paper / 4].values, classSchema().write(settings));
        job = *Job::make(*makeSpec(generator, values, paper));
        const auto half =
            static_cast<int>(job->sheets()[0].body->sections()[0].dealt.questions.size()) / 2;
        for (const Sitter &sitter : sittersOf(*job, book)) {
            const QuestionNumbers wrong{random.between(1, half), half + random.between(1, half)};
            if (!markPaper(book, sitter.record, *job, 0, wrong))
                qFatal("A paper was not marked.");
        }
    }
    return *job;
}

} // namespace

int run(const QStringList & /*arguments*/)
{
    const QTemporaryDir home;
    qputenv("WORKSHEET_STUDIO_HOME", home.path().toLocal8Bit());
    MarkingRound round(markAYear(), 0);
    const double ms = medianMs(5, [](int run) {
        const auto review = makeReview({.wholeClass = MistakeBook().records(),
                                        .kind = ReviewOrder::Kind::Personal,
                                        .seed = static_cast<Seed>(run)});
        const auto pages = pagesOf(review->job, runOf(review->job));
        if (review->job.booklets().size() != pupilCount || !toPdf(*pages))
            qFatal("The reviews did not come out whole.");
    });
    report(u"50 pupils' own reviews from 10,000 mistakes, to PDF"_s, ms / 1000, u"s"_s,
           u"under 1 s"_s);
    report(u"One tap in marking, saved, after that year"_s,
           medianMs(21, [&](int) { std::ignore = round.toggle(1); }), u"ms"_s, u"not noticeable"_s);
    return 0;
}

} // namespace ws::bench
