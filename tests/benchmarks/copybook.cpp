// What the copybook costs: opening its data, a first page, and a long text.
#include "core/generators/copybook/copybook.h"
#include "core/settings/values.h"
#include "core/writing/hanzi/common.h"
#include "core/writing/hanzi/reading.h"
#include "core/writing/hanzi/strokes.h"
#include "tests/benchmarks/bench.h"

int ws::bench::run(const QStringList & /*arguments*/)
{
    bool succeeded = true;
    report(u"Copybook: opening the stroke data and reading one character"_s,
           medianMs(1,
                    [&](int) {
                        const auto data = hanzi::StrokeData::instance();
                        succeeded = data && !(*data)->strokes(U'我').isEmpty();
                    }),
           u"ms"_s, u"not noticeable"_s);
    report(u"Copybook: opening the dictionary and reading one sentence"_s,
           medianMs(1, [&](int) { succeeded = succeeded && hanzi::readText(u"小树长得很高了"_s); }),
           u"ms"_s, u"not noticeable"_s);
    const auto common = hanzi::commonCharacters();
    if (!succeeded || !common)
        return 1;

    const Generator &generator = copybook::generator();
    const auto firstPageMs = [&](const QJsonObject &values) {
        return medianMs(9, [&](int) {
            const auto sheet = generator.generate(values, {1, {180, 240}});
            succeeded = succeeded && sheet && !(*sheet)->page(0).items().empty();
        });
    };
    QJsonObject values = defaultValues(generator.fields());
    report(u"Copybook: the default page"_s, firstPageMs(values), u"ms"_s, {});
    values[u"text"] = common->repeated(2).first(5000);
    report(u"Copybook: 5,000 characters read and laid out"_s, firstPageMs(values), u"ms"_s, {});
    return succeeded ? 0 : 1;
}
