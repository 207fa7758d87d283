// Walks the catalogue: whatever is asked of any generator, it refuses clearly or gives sound pages.
#include "core/base/language.h"
#include "core/generators/catalogue.h"
#include "core/output/job_pages.h"
#include "core/output/svg_writer.h"
#include "core/settings/values.h"
#include "core/store/presets.h"
#include "tests/conformance/page_faults.h"
#include "tests/conformance/trials.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace ws::test {

namespace {

QString faultOf(const Generator &generator, const QJsonObject &values, Seed seed,
                Seed *made = nullptr)
{
    const auto job = makeJob({.generator = &generator, .values = values}, seed);
    if (!job) {
        const bool clear =
            job.error().cause == Error::Cause::BadSetting && job.error().message.size() > 10;
        return clear ? QString() : u"an unclear refusal: "_s + job.error().message;
    }
    if (made)
        ++*made;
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
        for (const auto &[field, list] : knobsOf(generator)) {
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

    void presetsKeepToTheirPage_data() { addPresetRows(); }
    void presetsKeepToTheirPage()
    {
        const QList<QJsonObject> papers{{{u"paper"_s, u"16K"_s}},
                                        {{u"paper"_s, u"B5"_s}},
                                        {{u"paper"_s, u"Letter"_s}},
                                        {{u"two_up"_s, true}}};
        QStringList faults;
        for (const Language language : {Language::English, Language::Chinese}) {
            setLanguage(language);
            const Preset preset = fetchPreset();
            const auto onA4 = makeJob(preset);
            if (onA4->sheets().first().body->pageCount() > 1)
                continue;
            for (const QJsonObject &paper : papers) {
                Preset smaller = preset;
                smaller.values = merged(preset.values, paper);
                const auto job = makeJob(smaller);
                QString fault = job ? jobFault(*job) : job.error().message;
                if (job && preset.isWhole)
                    QCOMPARE(questionsOf(*job).size(), questionsOf(*onA4).size());
                else if (job && job->sheets().first().body->pageCount() > 1)
                    fault = u"more than one page. "_s + job->warnings().join(u' ');
                if (!fault.isEmpty()) {
                    faults.append(u"%1 %2: %3"_s.arg(languageCode(language),
                                                     paper[u"paper"].toString(u"two-up"_s), fault));
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void opensInEnglishWithoutChinese_data() { addGeneratorRows(); }
    void opensInEnglishWithoutChinese()
    {
        QFETCH(const QString, id);
        static const QRegularExpression han(uR"(\p{sc=Han})"_s);
        const auto preset = openingPreset(generatorNamed(id));
        WS_VERIFY_OK(preset);
        const auto job = makeJob(*preset);
        WS_VERIFY_OK(job);
        QCOMPARE(job->warnings(), QStringList());
        // The Chinese quiz is about characters, but may only show them as shapes to be looked at.
        const bool teachesChinese = id == u"chinese";
        QString words = preset->name;
        for (const int leaf : leavesOf(*job, teachesChinese ? Part::Sheets : Part::Both))
            words += wordsOn(job->page(leaf));
        // What is drawn as outlines is no text on the page.
        for (const Question &question : teachesChinese ? Questions() : questionsOf(*job))
            words += question.text + question.answers.join(u' ');
        QVERIFY2(!words.contains(han), qUtf8Printable(words));

        setLanguage(Language::Chinese);
        QCOMPARE(openingPreset(generatorNamed(id))->id,
                 builtInPresets(generatorNamed(id))->first().id);
    }

    void extremes_data() { addGeneratorRows(); }
    void extremes()
    {
        QFETCH(const QString, id);
        const Generator &generator = generatorNamed(id);
        const QList<QJsonObject> bases = presetValues(generator);
        QStringList faults;
        for (const Knob &setting : knobsOf(generator)) {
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
        const QList<Knob> settings = knobsOf(generator);
        QStringList faults;
        constexpr Seed trials = 150;
        Seed made = 0;
        for (Seed seed = 0; seed < trials; ++seed) {
            Random random(seed);
            setLanguage(random.coin() ? Language::English : Language::Chinese);
            const QJsonObject values = randomValues(bases, settings, 8, random);
            faults.append(faultOf(generator, values, seed, &made));
        }
        faults.removeAll(QString());
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        // A generator that refused everything would pass otherwise.
        QVERIFY2(made * 2 > trials, qPrintable(QString::number(made)));
    }
};

WS_TEST(CatalogueTest)

} // namespace ws::test

#include "test_catalogue.moc"
