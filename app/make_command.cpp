// `make`: settings from a preset, files and options; then a job to a file or a printer.
#include "app/commands.h"

#include "app/destination.h"
#include "app/question_options.h"
#include "app/setting_options.h"
#include "app/tr.h"
#include "core/generators/catalogue.h"
#include "core/job/editing.h"
#include "core/page/fonts.h"
#include "core/store/worksheet.h"

#include <QDir>

namespace ws::app {

namespace {

Result<OpenedFile> startingPoint(const QCommandLineParser &parser, Seed seed)
{
    const QString source = parser.positionalArguments().first();
    const auto generator = findGenerator(source);
    if (!generator) {
        const bool looksLikeFile =
            source.contains(u'.') || QDir::fromNativeSeparators(source).contains(u'/');
        if (!looksLikeFile && !QFileInfo::exists(source))
            return generator.error();
        if (parser.isSet(u"preset"_s))
            return badSetting(Tr::tr("--preset goes with a generator, not with a file."));
        return openWorksheet(source, seed);
    }
    const auto preset = parser.isSet(u"preset"_s)
                            ? findPreset(**generator, parser.value(u"preset"_s))
                            : Preset{*generator};
    if (!preset)
        return preset.error();
    return OpenedFile{freshWorksheet(*preset, seed), DocumentKind::Preset};
}

Status applyFiles(const QCommandLineParser &parser, Recipe &recipe, QStringList &warnings)
{
    std::optional<Encoding> encoding;
    if (parser.isSet(u"encoding"_s)) {
        const auto found = findEncoding(parser.value(u"encoding"_s));
        if (!found)
            return found.error();
        encoding = *found;
    }
    QJsonObject &values = valuesOf(recipe);
    if (parser.isSet(u"input"_s)) {
        const auto *preset = std::get_if<Preset>(&recipe);
        if (!preset)
            return badSetting(Tr::tr("A workbook holds its own lists, and takes no --input."));
        const QString path = parser.value(u"input"_s);
        const auto imported = encoding ? preset->generator->importInput({path, encoding})
                                       : preset->generator->importFile(path);
        if (!imported)
            return imported.error();
        values = merged(values, imported->values);
        warnings += imported->warnings;
    }
    if (parser.isSet(u"roster"_s)) {
        const auto roster = lists::readRosterFile({parser.value(u"roster"_s), encoding});
        if (!roster)
            return roster.error();
        const QJsonObject written =
            classSchema().write({.classSet = ClassSet::Each, .pupils = roster->pupils});
        for (const QString &key : {u"pupils"_s, u"class_set"_s})
            values.insert(key, written[key]);
        warnings += roster->warnings;
    } else if (parser.isSet(u"versions"_s)) {
        // A class kept in the file would cap the number of sheets.
        values = withoutClassList(values);
    }
    return {};
}

Status applyOptions(const QCommandLineParser &parser, Worksheet &worksheet, QStringList &warnings)
{
    Recipe recipe = worksheet.recipe;
    if (const Status applied = applyFiles(parser, recipe, warnings); !applied)
        return applied;
    if (const Status applied = applySettings(parser, recipe, warnings); !applied)
        return applied;
    if (std::holds_alternative<Workbook>(recipe))
        changeBook(worksheet, valuesOf(recipe));
    else if (changeEntry(worksheet, 0, valuesOf(recipe)))
        warnings.append(Tr::tr("These settings need other questions than the saved ones."));
    return {};
}

} // namespace

Status makeCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    for (const QString &name : {u"preset"_s, u"set"_s, u"input"_s, u"seed"_s, u"versions"_s,
                                u"roster"_s, u"answers"_s, u"encoding"_s, u"save-preset"_s,
                                u"printer"_s, u"each-pupil"_s, u"replace"_s, u"remove"_s, u"o"_s})
        parser.addOption({name, {}, u"value"_s});
    if (const Status parsed = parseArguments(parser, arguments, 1, 1); !parsed)
        return parsed;
    const auto purpose = purposeOf(parser);
    if (!purpose)
        return purpose.error();
    const auto seed = seedOf(parser);
    if (!seed)
        return seed.error();
    if (const Status loaded = loadFonts(); !loaded)
        return loaded;

    auto opened = startingPoint(parser, *seed);
    if (!opened)
        return opened.error();
    Worksheet &worksheet = opened->worksheet;
    QStringList warnings;
    if (const Status applied = applyOptions(parser, worksheet, warnings); !applied)
        return applied;
    auto job = editedJob(worksheet, {parser.values(u"replace"_s), parser.values(u"remove"_s)},
                         *seed, *purpose);
    if (!job)
        return job.error();
    job->addWarnings(warnings);
    printWarnings(job->warnings());

    // The preset goes first, so that a failure there leaves the output untouched.
    if (const QString path = parser.value(u"save-preset"_s); parser.isSet(u"save-preset"_s)) {
        if (auto *preset = std::get_if<Preset>(&worksheet.recipe))
            preset->name = QFileInfo(path).completeBaseName();
        if (const Status saved = writeRecipe(path, worksheet.recipe); !saved)
            return saved;
    }
    const auto delivered = deliver(*job, worksheet.recipe, parser);
    if (!delivered)
        return delivered.error();
    printWarnings(*delivered);
    return {};
}

} // namespace ws::app
