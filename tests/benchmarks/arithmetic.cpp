// A hundred pages of a hundred sums, from settings to the bytes of a PDF; then one page, and one
// sum.
#include "core/generators/arithmetic/arithmetic.h"
#include "core/output/job_pages.h"
#include "core/settings/values.h"
#include "tests/benchmarks/bench.h"

#include <QtDebug>

namespace ws::bench {
namespace {

constexpr int pageCount = 100;

Result<QByteArray> sumsPdf(Seed seed)
{
    const auto spec = makeSpec(arithmetic::generator(),
                               {{u"class_set"_s, u"versions"_s}, {u"versions"_s, pageCount}}, seed);
    if (!spec)
        return spec.error();
    const auto job = Job::make(*spec);
    if (!job)
        return job.error();
    const auto pages = pagesOf(*job, runOf(*job));
    if (!pages)
        return pages.error();
    if (pages->count != pageCount)
        return failure(u"The sums took %1 pages."_s.arg(pages->count));
    return toPdf(*pages);
}

Status reportOneSheet()
{
    const Generator &generator = arithmetic::generator();
    const QJsonObject values = *checkedValues(generator.fields(), {});
    const auto request = [](Seed seed) { return Request{seed, {180, 240}}; };
    const auto dealt = generator.deal(values, request(1));
    if (!dealt)
        return dealt.error();
    const QSet<QString> taken = topicsOf(dealt->questions);

    Status status;
    const double pageMs = medianMs(21, [&](int seed) {
        if (const auto sheet = generator.generate(values, request(seed)))
            (*sheet)->page(0);
        else
            status = sheet.error();
    });
    const double anotherMs = medianMs(21, [&](int seed) {
        const auto other =
            generator.another(values, dealt->questions.first(), taken, request(seed));
        if (!other)
            status = other.error();
    });
    report(u"Arithmetic: 100 sums dealt, set and drawn"_s, pageMs, u"ms"_s, u"under 16 ms"_s);
    report(u"Arithmetic: another sum"_s, anotherMs, u"ms"_s, u"under 5 ms"_s);
    return status;
}

} // namespace

int run(const QStringList & /*arguments*/)
{
    Result<QByteArray> pdf = QByteArray();
    const double ms = medianMs(5, [&](int seed) {
        if (pdf)
            pdf = sumsPdf(seed);
    });
    if (!pdf) {
        qCritical().noquote() << pdf.error().message;
        return 1;
    }
    report(u"Arithmetic: 100 pages of 100 sums to PDF"_s, ms, u"ms"_s, u"under 1 s"_s);
    report(u"Arithmetic: the size of that PDF"_s, pdf->size() / 1000.0, u"KB"_s, u"under 500 KB"_s);
    if (const Status status = reportOneSheet(); !status) {
        qCritical().noquote() << status.error().message;
        return 1;
    }
    return 0;
}

} // namespace ws::bench
