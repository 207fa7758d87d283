#include "app/setting_options.h"

#include "app/tr.h"
#include "core/base/literals.h"
#include "core/settings/values.h"

namespace ws::app {

Status applySettings(const QCommandLineParser &parser, Recipe &recipe, QStringList &warnings)
{
    QStringList assignments;
    if (parser.optionNames().contains(u"versions"_s))
        assignments = {u"class_set=versions"_s, u"versions="_s + parser.value(u"versions"_s)};
    if (parser.isSet(u"answers"_s))
        assignments.append(u"answers="_s + parser.value(u"answers"_s));
    assignments += parser.values(u"set"_s);

    const Fields fields = fieldsOf(recipe);
    Result<QJsonObject> values = valuesOf(recipe);
    for (const QString &assignment : std::as_const(assignments)) {
        const qsizetype equals = assignment.indexOf(u'=');
        if (equals < 0)
            return badSetting(Tr::tr("--set takes KEY=VALUE, not \"%1\".").arg(assignment));
        values = withSetting(fields, *values, assignment.left(equals), assignment.mid(equals + 1));
        if (!values)
            return values.error();
    }
    values = checkedValues(fields, *values);
    if (!values)
        return values.error();
    valuesOf(recipe) = *values;
    for (const QString &assignment : parser.values(u"set"_s)) {
        if (const QString key = assignment.section(u'=', 0, 0); !isInForce(fields, *values, key))
            warnings.append(
                Tr::tr("%1 has no effect with the other settings as they are.").arg(key));
    }
    return {};
}

Result<Seed> seedOf(const QCommandLineParser &parser)
{
    if (!parser.isSet(u"seed"_s))
        return freshSeed();
    bool valid = false;
    const Seed seed = parser.value(u"seed"_s).toULongLong(&valid);
    if (!valid) {
        return badSetting(Tr::tr("--seed takes a whole number from 0 to %1, not \"%2\".")
                              .arg(QString::number(~Seed{0}), parser.value(u"seed"_s)));
    }
    return seed;
}

} // namespace ws::app
