// What the commands share: parsing, and the two output streams.
#include "app/commands.h"

#include "app/system.h"
#include "app/tr.h"

namespace ws::app {

Status parseArguments(QCommandLineParser &parser, const QStringList &arguments, int least, int most)
{
    // main() has already applied it.
    parser.addOption({u"lang"_s, {}, u"code"_s});
    const QString hint = u' ' + Tr::tr("See worksheet-studio --help.");
    if (!parser.parse(QStringList(u"worksheet-studio"_s) + arguments))
        return badSetting(parser.errorText() + hint);
    const QStringList others = parser.positionalArguments();
    if (others.size() > most)
        return badSetting(Tr::tr("Unexpected argument \"%1\".").arg(others[most]) + hint);
    if (others.size() < least)
        return badSetting(Tr::tr("Name a generator.") + hint);
    return {};
}

Status printOut(const QByteArray &text)
{
    if (!writeUtf8(stdout, text))
        return failure(Tr::tr("Cannot write to standard output: %1").arg(qt_error_string()));
    return {};
}

void printMessage(const QString &line)
{
    writeUtf8(stderr, line.toUtf8() + '\n');
}

void printWarnings(const QStringList &warnings)
{
    for (const QString &warning : warnings)
        printMessage(Tr::tr("Warning: %1").arg(warning));
}

} // namespace ws::app
