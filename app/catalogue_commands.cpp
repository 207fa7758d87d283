// `list` and `describe`.
#include "app/commands.h"

#include "app/tr.h"
#include "core/generators/catalogue.h"
#include "core/settings/values.h"
#include "core/store/workbook.h"

#include <QJsonDocument>

namespace ws::app {

namespace {

struct Description
{
    QString key;
    QString range;
    QString defaultValue;
    QString help;
};

QList<Description> describeFields(const Fields &fields, const QString &prefix = {})
{
    QList<Description> rows;
    for (const Field &field : fields) {
        const QString shortcut = field.shortcut ? u", "_s + field.key : QString();
        rows.append({prefix + field.key + shortcut, describeRange(field),
                     describeValue(field, field.defaultValue),
                     Tr::tr("%1: %2").arg(field.label, field.help)});
        if (const auto *records = std::get_if<RecordsKind>(&field.kind))
            rows += describeFields(records->fields, prefix + field.key + u".N."_s);
    }
    return rows;
}

QString asText(const QList<Description> &rows)
{
    QString text;
    for (const Description &row : rows) {
        const QString shown =
            row.defaultValue.isEmpty() ? u"\"\""_s : row.defaultValue.simplified();
        text += u"%1\n    %2\n    %3\n"_s.arg(
            row.key, row.help, Tr::tr("Range: %1. Default: %2").arg(row.range, shown));
    }
    return text;
}

QString asTable(const QList<Description> &rows)
{
    QString text = Tr::tr("| Key | Range | Default | Meaning |") + u"\n|---|---|---|---|\n"_s;
    for (const Description &row : rows) {
        QStringList cells{u'`' + row.key + u'`', row.range, row.defaultValue.simplified(),
                          row.help};
        cells.replaceInStrings(u"|"_s, u"\\|"_s).replaceInStrings(u"*"_s, u"\\*"_s);
        text += u"| "_s + cells.join(u" | "_s) + u" |\n"_s;
    }
    return text;
}

} // namespace

Status listCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(u"json"_s));
    if (const Status parsed = parseArguments(parser, arguments, 0, 0); !parsed)
        return parsed;

    QString text;
    QJsonArray generators;
    for (const Generator *generator : catalogue()) {
        const auto presets = builtInPresets(*generator);
        if (!presets)
            return presets.error();
        text += u"%1  %2\n"_s.arg(generator->id(), generator->name());
        QJsonArray ids;
        for (const Preset &preset : *presets) {
            const QString group = preset.group.isEmpty() ? QString() : preset.group + u" · "_s;
            text += u"    %1  %2%3\n"_s.arg(preset.id.leftJustified(30), group, preset.name);
            ids.append(QJsonObject{
                {u"id"_s, preset.id}, {u"name"_s, preset.name}, {u"group"_s, preset.group}});
        }
        generators.append(QJsonObject{
            {u"id"_s, generator->id()}, {u"name"_s, generator->name()}, {u"presets"_s, ids}});
    }
    return printOut(parser.isSet(u"json"_s)
                        ? QJsonDocument(QJsonObject{{u"generators"_s, generators}}).toJson()
                        : text.toUtf8());
}

Status describeCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption(u"markdown"_s)});
    const bool manual = arguments.contains(u"--markdown");
    if (const Status parsed = parseArguments(parser, arguments, manual ? 0 : 1, manual ? 0 : 1);
        !parsed)
        return parsed;

    if (manual) {
        QString text = u"# Settings\n\nMade by `worksheet-studio describe --markdown`.\n"_s;
        const auto section = [&](const QString &heading, const Fields &fields) {
            text += u"\n## %1\n\n%2"_s.arg(heading, asTable(describeFields(fields)));
        };
        section(u"Every sheet"_s, sheetSchema().fields());
        section(u"Every job"_s, jobFields());
        section(u"Workbook"_s, bookFields());
        for (const Generator *generator : catalogue())
            section(u"%1 (`%2`)"_s.arg(generator->name(), generator->id()), generator->fields());
        return printOut(text.toUtf8());
    }
    const auto generator = findGenerator(parser.positionalArguments().first());
    if (!generator)
        return generator.error();
    return printOut(asText(describeFields(allFields(**generator))).toUtf8());
}

} // namespace ws::app
