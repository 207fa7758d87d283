// Walks the catalogue: whatever is asked of any generator, it refuses clearly or gives sound pages.
#include "core/base/language.h"
#include "core/base/overloaded.h"
#include "core/generators/catalogue.h"
#include "core/output/job_pages.h"
#include "core/output/svg_writer.h"
#include "core/settings/values.h"
#include "tests/conformance/page_faults.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace ws::test {

namespace {

/// The ends of a field's range, or each of its choices.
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

/// A field, which may belong to the first record of a list.
struct Setting
{
    Field field;
    QString list;

    QJsonObject neighbours(const QJsonObject &values) const
    {
        return list.isEmpty() ? values : values[list][0].toObject();
    }

    bool appliesIn(const QJsonObject &values) const
    {
        return !field.applies || field.applies(neighbours(values));
    }

    QJsonObject firstWhereItApplies(const QList<QJsonObject> &all) const
    {
        const auto found = std::ranges::find_if(
            all, [this](const QJsonObject &values) { return appliesIn(values); });
        return found == all.end() ? all.first() : *found;
    }

    QJsonObject put(const QJsonObject &values, const QJsonValue &value) const
    {
        const QJsonObject changed = merged(neighbours(values), {{field.key, value}});
        return list.isEmpty() ? changed : merged(values, {{list, QJsonArray{changed}}});
    }
};

QList<Setting> settingsOf(const Generator &generator)
{
    QList<Setting> settings;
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

/// Looks at the first and last leaf of the sheets and of the keys.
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

QString faultOf(const Generator &generator, const QJsonObject &values, Seed seed)
{
    const auto job = makeJob({.generator = &generator, .values = values}, seed);
    if (!job) {
        const bool clear =
            job.error().cause == Error::Cause::BadSetting && job.error().message.size() > 10;
        return clear ? QString() : u"an unclear refusal: "_s + job.error().message;
    }
    const QString fault = jobFault(*job);
    if (fault.isEmpty())
        return {};
    QJsonObject changed;
    for (const Field &field : allFields(generator)) {
        if (values[field.key] != field.defaultValue)
            changed.insert(field.key, values[field.key]);
    }
    return u"%1, seed %2, %3"_s.arg(
        fault, QString::number(seed),
        QString::fromUtf8(QJsonDocument(changed).toJson(QJsonDocument::Compact)).left(900));
}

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

void addGeneratorRows()
{
    QTest::addColumn<QString>("id");
    for (const Generator *generator : catalogue())
        QTest::newRow(qPrintable(generator->id())) << generator->id();
}

} // namespace

class CatalogueTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setLanguage(Language::English); }

    void theCheckFindsFaults()
    {
        const auto faultWith = [](const std::function<void(Drawing &)> &draw) {
            Page page{{100, 100}};
            page.drawing.text(u"sum"_s, {40, 50}, {});
            draw(page.drawing);
            return pageFault(page, 15, {});
        };
        QCOMPARE(faultWith([](Drawing &d) { d.line({15, 20}, {85, 20}, Ink::Rule, {1}); }),
                 QString());
        QVERIFY(
            !faultWith([](Drawing &d) { d.line({15, 15}, {85, 15}, Ink::Rule, {1}); }).isEmpty());
        QVERIFY(!faultWith([](Drawing &d) { d.text(u"over"_s, {44, 51}, {}); }).isEmpty());
        QVERIFY(!faultWith([](Drawing &d) { d.text(u"🙂"_s, {20, 30}, {}); }).isEmpty());
    }

    void declarations_data() { addGeneratorRows(); }
    void declarations()
    {
        QFETCH(const QString, id);
        const Generator &generator = generatorNamed(id);
        static const QRegularExpression snakeCase(u"^[a-z][a-z0-9_]*$"_s);
        QStringList keys;
        for (const auto &[field, list] : settingsOf(generator)) {
            QVERIFY2(snakeCase.match(field.key).hasMatch(), qPrintable(field.key));
            QVERIFY2(!field.label.isEmpty() && !field.help.isEmpty(), qPrintable(field.key));
            keys.append(list + u'.' + field.key);
        }
        QCOMPARE(keys.removeDuplicates(), 0);
        WS_VERIFY_OK(checkedValues(allFields(generator), defaultValues(allFields(generator))));
        WS_VERIFY_OK(makeJob(id));
    }

    void presets_data() { addPresetRows(); }
    void presets()
    {
        for (const Language language : {Language::English, Language::Chinese}) {
            setLanguage(language);
            Preset preset = fetchPreset();
            QVERIFY(!preset.name.isEmpty());
            QVERIFY(preset.sampleKey.isEmpty()
                    || findField(preset.generator->fields(), preset.sampleKey));
            const auto job = makeJob(preset);
            WS_VERIFY_OK(job);
            QCOMPARE(jobFault(*job), QString());
            QVERIFY(wordsOn(job->page(0)).contains(job->title()));
            QCOMPARE(toSvg(makeJob(preset)->page(0)), toSvg(job->page(0)));

            preset.values.insert(u"title", u"Friday 周五"_s);
            QVERIFY(wordsOn(makeJob(preset)->page(0)).contains(u"Friday 周五"));
        }
    }

    void extremes_data() { addGeneratorRows(); }
    void extremes()
    {
        QFETCH(const QString, id);
        const Generator &generator = generatorNamed(id);
        const QList<QJsonObject> bases = presetValues(generator);
        QStringList faults;
        for (const Setting &setting : settingsOf(generator)) {
            const QJsonObject base = setting.firstWhereItApplies(bases);
            for (const QJsonArray values = extremesOf(setting.field); const auto &value : values)
                faults.append(faultOf(generator, setting.put(base, value), 1));
        }
        faults.removeAll(QString());
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void combinations_data() { addGeneratorRows(); }
    void combinations()
    {
        QFETCH(const QString, id);
        const Generator &generator = generatorNamed(id);
        const QList<QJsonObject> bases = presetValues(generator);
        const QList<Setting> settings = settingsOf(generator);
        QStringList faults;
        for (Seed seed = 0; seed < 150; ++seed) {
            Random random(seed);
            setLanguage(random.coin() ? Language::English : Language::Chinese);
            QJsonObject values = random.pick(bases);
            for (int change = 0; change < 8; ++change) {
                const Setting &setting = random.pick(settings);
                if (setting.appliesIn(values))
                    values = setting.put(values, randomValue(setting.field, random));
            }
            faults.append(faultOf(generator, values, seed));
        }
        faults.removeAll(QString());
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }
};

WS_TEST(CatalogueTest)

} // namespace ws::test

#include "test_catalogue.moc"
