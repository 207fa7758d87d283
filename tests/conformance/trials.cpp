#include "tests/conformance/trials.h"

#include "core/base/overloaded.h"
#include "core/generators/catalogue.h"
#include "core/output/job_pages.h"
#include "core/settings/values.h"
#include "core/store/presets.h"
#include "tests/conformance/page_faults.h"

#include <QTest>

namespace ws::test {

namespace {

QJsonValue randomValue(const Field &field, Random &random)
{
    // Mostly near the low end, where the settings of real use are and pages are few.
    const double share = std::pow(random.real(), 3);
    if (const auto *kind = std::get_if<IntegerKind>(&field.kind))
        return kind->min + qRound(share * (kind->max - kind->min));
    if (const auto *kind = std::get_if<NumberKind>(&field.kind))
        return random.real(kind->min, kind->max);
    const QJsonArray extremes = extremesOf(field);
    return extremes.at(random.below(extremes.size()));
}

} // namespace

QJsonArray extremesOf(const Field &field)
{
    const Overloaded extremes{
        [](const FlagKind &) { return QJsonArray{false, true}; },
        [](const IntegerKind &kind) { return QJsonArray{kind.min, kind.max}; },
        [](const NumberKind &kind) { return QJsonArray{kind.min, kind.max}; },
        [](const TextKind &kind) {
            const int length = std::min(kind.maxLength, 300);
            return QJsonArray{QString(), QString(length, u'W'), QString(length, u'赢'),
                              u"<b>&\" 🙂 jÅ"_s.left(length)};
        },
        [](const ChoiceKind &kind) {
            QJsonArray ids;
            for (const Choice &choice : kind.choices)
                ids.append(choice.id);
            return ids;
        },
        [](const ChoicesKind &kind) {
            QStringList ids;
            for (const Choice &choice : kind.choices)
                ids.append(choice.id);
            QJsonArray lists;
            for (const QStringList &some : {ids, ids.last(kind.minCount), ids.first(1)})
                lists.append(QJsonArray::fromStringList(some));
            return lists;
        },
        [](const RecordsKind &kind) {
            QJsonArray lists;
            for (const int count : {kind.minCount, std::min(kind.maxCount, 12)}) {
                QJsonArray records;
                while (records.size() < count)
                    records.append(defaultValues(kind.fields));
                lists.append(records);
            }
            return lists;
        }};
    return std::visit(extremes, field.kind);
}

QList<Knob> knobsOf(const Generator &generator)
{
    QList<Knob> settings;
    for (const Field &field : allFields(generator)) {
        // The numbers of versions and copies only repeat pages, and the job's tests cover them.
        if (field.key != u"versions" && field.key != u"copies")
            settings.append({field});
        const auto *records = std::get_if<RecordsKind>(&field.kind);
        for (const Field &inner :
             records &&field.group != Group::Class ? records->fields : Fields())
            settings.append({inner, field.key});
    }
    return settings;
}

QList<QJsonObject> presetValues(const Generator &generator)
{
    QList<QJsonObject> all;
    const auto presets = builtInPresets(generator);
    for (const Preset &preset : *presets)
        all.append(*checkedValues(allFields(generator), preset.values));
    return all;
}

QJsonObject randomValues(const QList<QJsonObject> &bases, const QList<Knob> &knobs, int changes,
                         Random &random)
{
    QJsonObject values = random.pick(bases);
    for (int change = 0; change < changes; ++change) {
        const Knob &knob = random.pick(knobs);
        if (knob.appliesIn(values))
            values = knob.put(values, randomValue(knob.field, random));
    }
    return values;
}

QString jobFault(const Job &job)
{
    for (const Part part : {Part::Sheets, Part::Keys}) {
        QList<int> leaves = leavesOf(job, part);
        if (leaves.size() > 2)
            leaves = {leaves.first(), leaves.last()};
        for (const int leaf : std::as_const(leaves)) {
            const QString fault =
                pageFault(job.page(leaf), job.spec().narrowestMarginMm(), job.warnings());
            if (!fault.isEmpty())
                return u"leaf %1: %2"_s.arg(QString::number(leaf + 1), fault);
        }
    }
    return leavesOf(job, Part::Sheets).isEmpty() ? u"no pages"_s : QString();
}

void addGeneratorRows()
{
    QTest::addColumn<QString>("id");
    for (const Generator *generator : catalogue())
        QTest::newRow(qPrintable(generator->id())) << generator->id();
}

} // namespace ws::test
