// What the commands share: parsing, and the two output streams.
#include "app/commands.h"

#include "app/tr.h"

#include <QFile>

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
    QFile out;
    if (!out.open(stdout, QIODevice::WriteOnly) || out.write(text) != text.size() || !out.flush())
        return failure(Tr::tr("Cannot write to standard output: %1").arg(out.errorString()));
    return {};
}

void printMessage(const QString &line)
{
    std::fputs((line.toUtf8() + '\n').constData(), stderr);
}

} // namespace ws::app
