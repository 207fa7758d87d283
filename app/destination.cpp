#include "app/destination.h"

#include "app/commands.h"
#include "app/interruption.h"
#include "app/tr.h"
#include "core/output/export.h"
#include "core/output/job_pages.h"

#include <QDir>
#include <QPrinter>

namespace ws::app {

namespace {

bool savesSheet(const QCommandLineParser &parser)
{
    return parser.value(u"o"_s).endsWith(fileEnding(DocumentKind::Sheet), Qt::CaseInsensitive);
}

bool isSameFile(const QString &a, const QString &b)
{
    const auto placeOf = [](const QFileInfo &file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    return !a.isEmpty() && !b.isEmpty() && placeOf(QFileInfo(a)) == placeOf(QFileInfo(b));
}

/// A saved sheet or a preset may be written over with a newer one of its kind.
Status checkNothingIsLost(const QCommandLineParser &parser)
{
    // Not every command has these options.
    const auto given = [&](const QString &option) {
        return parser.optionNames().contains(option) ? parser.value(option) : QString();
    };
    const QString out = parser.value(u"o"_s);
    const QString preset = given(u"save-preset"_s);
    const auto lost = [](const QString &path) {
        return badSetting(Tr::tr("That would overwrite %1, which holds your own settings or list. "
                                 "Give the output another name.")
                              .arg(QDir::toNativeSeparators(path)));
    };
    for (const QString &list : {given(u"input"_s), given(u"roster"_s)}) {
        if (isSameFile(list, out) || isSameFile(list, preset))
            return lost(list);
    }
    const auto kindOf = [](const QString &path) {
        const auto kind = QFileInfo(path).isFile() ? documentKind(path) : failure({});
        return kind ? std::optional(*kind) : std::nullopt;
    };
    const bool mayBeDocument = savesSheet(parser) || out.endsWith(u".json", Qt::CaseInsensitive);
    const auto outKind = mayBeDocument ? kindOf(out) : std::nullopt;
    if (isSameFile(out, preset)
        || (outKind && !(savesSheet(parser) && outKind == DocumentKind::Sheet)))
        return lost(out);
    return kindOf(preset) == DocumentKind::Sheet ? lost(preset) : Status();
}

Result<QStringList> sendToPrinter(const Job &job, const QString &name, const Progress &progress)
{
    const auto printer = name.isEmpty() ? badSetting(Tr::tr("--printer needs a printer's name."))
                                        : openPrinter(name);
    if (!printer)
        return printer.error();
    const auto pages = pagesOf(job, runOf(job));
    if (!pages)
        return pages.error();
    if (const Status printed = print(**printer, *pages, progress); !printed)
        return printed.error();
    return queueWarnings(**printer) + paperWarnings(**printer, pages->sizeMm)
           + marginWarnings(**printer, job.spec().narrowestMarginMm());
}

Result<QStringList> withoutWarnings(const Status &status)
{
    return status ? Result<QStringList>(QStringList()) : status.error();
}

} // namespace

Result<Purpose> purposeOf(const QCommandLineParser &parser)
{
    const QString out = parser.value(u"o"_s);
    const bool toPrinter = parser.isSet(u"printer"_s);
    if (parser.isSet(u"o"_s) + toPrinter + parser.isSet(u"each-pupil"_s) > 1)
        return badSetting(Tr::tr("Give only one of -o, --printer and --each-pupil."));
    if (const Status safe = checkNothingIsLost(parser); !safe)
        return safe.error();
    if (toPrinter || parser.isSet(u"each-pupil"_s))
        return Purpose::Pages;
    if (!parser.isSet(u"o"_s) && !parser.optionNames().contains(u"save-preset"_s))
        return badSetting(Tr::tr("Say where the sheets go: -o FILE or --printer NAME."));
    if (!parser.isSet(u"o"_s) || out == u'-' || savesSheet(parser))
        return Purpose::Data;
    const auto format = formatOf(out);
    if (!format)
        return format.error();
    return *format == Format::Json ? Purpose::Data : Purpose::Pages;
}

Result<QStringList> deliver(const Job &job, const Recipe &recipe, const QCommandLineParser &parser)
{
    const QString out = parser.value(u"o"_s);
    if (out == u'-')
        return withoutWarnings(printOut(toJson(job)));
    const Interruption interruption;
    if (savesSheet(parser))
        return withoutWarnings(writeWorksheet(out, exactWorksheet(recipe, job)));
    if (parser.isSet(u"printer"_s))
        return sendToPrinter(job, parser.value(u"printer"_s), interruption.progress());
    if (const QString folder = parser.value(u"each-pupil"_s); parser.isSet(u"each-pupil"_s)) {
        const auto written = exportEachPupil(job, folder, interruption.progress());
        return written ? leftoverPupilWarnings(folder, *written) : written;
    }
    if (!parser.isSet(u"o"_s))
        return QStringList();
    const auto written = exportJob(job, out, interruption.progress());
    return written ? leftoverWarnings(out, *written) : written;
}

} // namespace ws::app
