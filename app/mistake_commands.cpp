// `mark`, `review` and `mistakes`.
#include "app/commands.h"

#include "app/destination.h"
#include "app/question_options.h"
#include "app/setting_options.h"
#include "app/tr.h"
#include "core/base/literals.h"
#include "core/files/file_writer.h"
#include "core/page/fonts.h"
#include "core/store/mistakes/marking.h"
#include "core/store/mistakes/review.h"
#include "core/store/mistakes/tally.h"

namespace ws::app {

namespace {

void addValueOptions(QCommandLineParser &parser, const QStringList &names)
{
    for (const QString &name : names)
        parser.addOption({name, {}, u"value"_s});
}

Result<int> countOf(const QCommandLineParser &parser, const QString &option, int usual, int least,
                    int most)
{
    if (!parser.isSet(option))
        return usual;
    bool isNumber = false;
    const int count = parser.value(option).toInt(&isNumber);
    if (!isNumber || count < least || count > most) {
        return badSetting(
            Tr::tr(R"(--%1 takes a whole number from %2 to %3, not "%4".)")
                .arg(option, QString::number(least), QString::number(most), parser.value(option)));
    }
    return count;
}

Result<Job> savedJob(const QString &path)
{
    if (const Status loaded = loadFonts(); !loaded)
        return loaded.error();
    const auto opened = openWorksheet(path, 0);
    if (opened && opened->kind != DocumentKind::Sheet) {
        return badSetting(Tr::tr("%1 holds settings and no questions. Mark the .wssheet file that "
                                 "was printed.")
                              .arg(path));
    }
    const auto spec = opened ? makeSpec(opened->worksheet) : opened.error();
    return spec ? Job::make(*spec, {}, Purpose::Data) : spec.error();
}

/// On a sheet without a class list, or for the whole class, `--paper` tells which version.
Result<Sitter> sitterOf(const QCommandLineParser &parser, const Job &job, const MistakeBook &book,
                        const QList<Sitter> &listed)
{
    const QString name = parser.value(u"pupil"_s).simplified();
    const QString group = parser.value(u"class"_s).simplified();
    if (!listed.isEmpty() && !name.isEmpty()) {
        QList<Sitter> found = listed;
        found.removeIf([&](const Sitter &sitter) {
            const PupilRecord &record = sitter.record;
            return (record.pupil.name != name && record.label() != name)
                   || (!group.isEmpty() && record.group != group);
        });
        if (found.isEmpty())
            return badSetting(Tr::tr("No pupil called %1 got this sheet.").arg(name));
        if (found.size() > 1) {
            return badSetting(
                Tr::tr(
                    R"(Several pupils are called %1. Give the name as it is printed, such as "%2".)")
                    .arg(name, found.first().record.label()));
        }
        return found.first();
    }

    const int versions = job.spec().pupils.versionCount();
    if (versions > 1 && !parser.isSet(u"paper"_s))
        return badSetting(
            Tr::tr("There are %1 different papers. Say which with --paper N.").arg(versions));
    const auto version = countOf(parser, u"paper"_s, 1, 1, versions);
    if (!version)
        return version.error();
    const auto booklet = std::ranges::find(job.booklets(), *version - 1, &Booklet::version);
    if (booklet == job.booklets().end())
        return badSetting(Tr::tr("No pupil got paper %1.").arg(*version));
    const QString own = group.isEmpty() ? (listed.isEmpty() ? job.spec().pupils.className
                                                            : listed.first().record.group)
                                        : group;
    const auto record = name.isEmpty() ? PupilRecord{own.isEmpty() ? book.usualGroup() : own}
                                       : book.recordNamed(name, own);
    if (!record)
        return record.error();
    return Sitter{*record, static_cast<int>(booklet - job.booklets().begin())};
}

/// The class that `--class` and `--pupil` mean, and the pupil if one is named.
Result<ReviewOrder> whoIsMeant(const QCommandLineParser &parser, const MistakeBook &book)
{
    printWarnings(book.problems());
    QString group = parser.value(u"class"_s).simplified();
    const QStringList groups = book.groups();
    if (groups.isEmpty())
        return failure(Tr::tr("No sheet has been marked yet."));
    if (!group.isEmpty() && !groups.contains(group))
        return badSetting(Tr::tr("There are no records of the class %1. The classes are: %2")
                              .arg(group, groups.join(u", "_s)));
    ReviewOrder order;
    if (parser.isSet(u"pupil"_s)) {
        const auto record = book.recordNamed(parser.value(u"pupil"_s).simplified(), group);
        if (!record)
            return record.error();
        order.only = *record;
        group = record->group;
    } else if (group.isEmpty()) {
        group = groups.first();
        if (groups.size() > 1)
            printWarnings({Tr::tr("This is for %1, which was marked last. --class chooses another.")
                               .arg(group)});
    }
    order.wholeClass = book.recordsOf(group);
    return order;
}

} // namespace

Status markCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    addValueOptions(parser, {u"pupil"_s, u"class"_s, u"wrong"_s, u"sheet"_s, u"paper"_s});
    parser.addOption(QCommandLineOption(u"whole-class"_s));
    if (Status parsed = parseArguments(parser, arguments, 1, 1); !parsed)
        return parsed;
    if (parser.value(u"pupil"_s).trimmed().isEmpty() != parser.isSet(u"whole-class"_s)
        || !parser.isSet(u"wrong"_s))
        return badSetting(
            Tr::tr("Give --pupil NAME or --whole-class, and --wrong N,N or --wrong none."));
    QStringList lists = parser.values(u"wrong"_s);
    lists.removeIf([](const QString &list) { return list.trimmed().isEmpty() || list == u"none"; });
    const auto wrong = numbersIn(lists, u"--wrong"_s);
    const auto job = wrong ? savedJob(parser.positionalArguments().first()) : wrong.error();
    if (!job)
        return job.error();

    MistakeBook book;
    const QList<Sitter> listed = sittersOf(*job, book);
    const auto sitter = sitterOf(parser, *job, book, listed);
    if (!sitter)
        return sitter.error();
    const QList<int> &sheets = job->booklets()[sitter->booklet].sheets;
    const auto sheet = countOf(parser, u"sheet"_s, 1, 1, static_cast<int>(sheets.size()));
    if (!sheet)
        return sheet.error();
    return markPaper(book, sitter->record, *job, sheets[*sheet - 1],
                     {wrong->begin(), wrong->end()});
}

Status reviewCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    addValueOptions(parser, {u"pupil"_s, u"class"_s, u"similar"_s, u"most"_s, u"seed"_s, u"set"_s,
                             u"answers"_s, u"printer"_s, u"each-pupil"_s, u"o"_s});
    parser.addOption(QCommandLineOption(u"each"_s));
    if (Status parsed = parseArguments(parser, arguments, 0, 0); !parsed)
        return parsed;
    const auto purpose = purposeOf(parser);
    const auto seed = purpose ? seedOf(parser) : purpose.error();
    const auto similar = seed ? countOf(parser, u"similar"_s, 0, 0, maxSimilar) : seed.error();
    const auto most =
        similar ? countOf(parser, u"most"_s, ReviewOrder().most, 1, maxReviewed) : similar;
    if (Status loaded = most ? loadFonts() : most.error(); !loaded)
        return loaded;

    auto order = whoIsMeant(parser, MistakeBook());
    if (!order)
        return order.error();
    Recipe settings = emptyMixedPage();
    QStringList warnings;
    if (Status applied = applySettings(parser, settings, warnings); !applied)
        return applied;
    const QJsonObject usual = emptyMixedPage().values;
    for (const QString &key : usual.keys()) {
        if (const QJsonValue value = valuesOf(settings).value(key); value != usual[key])
            order->values.insert(key, value);
    }
    if (order->only || parser.isSet(u"each"_s) || parser.isSet(u"each-pupil"_s))
        order->kind = ReviewOrder::Kind::Personal;
    if (order->only && openMistakes(*order->only).isEmpty())
        warnings.append(Tr::tr("%1 has no mistakes to review, and gets fresh practice.")
                            .arg(order->only->label()));
    order->similar = *similar;
    order->most = *most;
    order->seed = *seed;

    auto review = makeReview(*order);
    if (!review)
        return review.error();
    review->job.addWarnings(warnings + review->warnings);
    printWarnings(review->job.warnings());
    const auto delivered = deliver(review->job, review->worksheet.recipe, parser);
    if (!delivered)
        return delivered.error();
    printWarnings(*delivered);
    return {};
}

Status mistakesCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    addValueOptions(parser, {u"pupil"_s, u"class"_s, u"o"_s});
    if (Status parsed = parseArguments(parser, arguments, 0, 0); !parsed)
        return parsed;
    const QString out = parser.value(u"o"_s);
    if (!out.isEmpty() && out != u'-' && !out.endsWith(u".csv", Qt::CaseInsensitive))
        return badSetting(Tr::tr("The name %1 must end in .csv.").arg(out));
    const auto meant = whoIsMeant(parser, MistakeBook());
    if (!meant)
        return meant.error();
    const QByteArray table = toCsv(tallyOf(meant->only ? QList{*meant->only} : meant->wholeClass));
    return out.isEmpty() || out == u'-' ? printOut(table) : writeFile(out, table);
}

} // namespace ws::app
