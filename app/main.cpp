// Chooses between a command and the window.
#include "app/commands.h"
#include "app/system.h"
#include "app/tr.h"
#include "core/base/language.h"
#include "ui/application.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>

#include <array>

namespace ws::app {

namespace {

struct Command
{
    QStringView name;
    Status (*run)(const QStringList &arguments);
};

Status helpCommand(const QStringList & /*arguments*/)
{
    return printOut(Tr::tr(R"(Usage:
  worksheet-studio [FILE]              open the window, on a saved file if given
  worksheet-studio list [--json]       generators and their built-in presets
  worksheet-studio describe GENERATOR  its settings: key, range, default, help
  worksheet-studio make GENERATOR|FILE [options] (-o OUT | --printer NAME | --each-pupil FOLDER)
  worksheet-studio mark FILE.wssheet (--pupil NAME | --whole-class) --wrong N,N|none
  worksheet-studio review [--pupil NAME | --each] [--similar N] [--most N] -o OUT
  worksheet-studio mistakes [--pupil NAME] [-o FILE.csv]
  worksheet-studio solve [FILE]        solve and grade one sudoku a line
  worksheet-studio --help | --version

Options of make:
  --preset ID          start from a built-in or saved preset
  --set KEY=VALUE      one setting; may be repeated
  --input FILE         a text, a word list, sums or sudoku puzzles
  --seed N             repeatable output
  --versions N         N different sheets
  --roster FILE        a sheet for each pupil in the file
  --encoding NAME      of --input and --roster, such as gbk, if the guess is wrong
  --answers WHERE      none, after, only or separate
  --replace N,N        other questions in these places of a saved sheet
  --remove N,N         no questions in these places
  --save-preset FILE   write the settings in use
  --lang en|zh_CN      language of the sheet and messages
  -o OUT               .pdf, .docx, .svg, .png or .json; - is JSON on standard output;
                       .wssheet saves the exact questions, for make FILE
  --printer NAME       send the sheets to a printer
  --each-pupil FOLDER  one PDF for each pupil

Options of mark, review and mistakes:
  --class NAME         which class, if the records hold several
  --sheet N            mark: which sheet of a pupil's workbook
  --paper N            mark: which version, where no class list tells

Exit status: 0 done, 2 bad usage or a setting out of range, 1 anything else.
)")
                        .toUtf8());
}

Status versionCommand(const QStringList & /*arguments*/)
{
    return printOut("worksheet-studio " WORKSHEET_VERSION "\n");
}

constexpr std::array commands{
    Command{u"--help", helpCommand},       Command{u"-h", helpCommand},
    Command{u"--version", versionCommand}, Command{u"list", listCommand},
    Command{u"describe", describeCommand}, Command{u"make", makeCommand},
    Command{u"solve", solveCommand},       Command{u"mark", markCommand},
    Command{u"review", reviewCommand},     Command{u"mistakes", mistakesCommand},
};

/// `--help` counts anywhere; a command's name only before any file name.
const Command *findCommand(const QStringList &arguments)
{
    if (arguments.contains(commands[0].name))
        return commands.data();
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString &argument = arguments[index];
        for (const Command &command : commands) {
            if (command.name == argument)
                return &command;
        }
        if (!argument.startsWith(u"--lang"))
            break;
        index += argument == u"--lang" ? 1 : 0;
    }
    return nullptr;
}

/// The language that `--lang` names, if it is given.
Result<std::optional<Language>> chosenLanguage(const QStringList &arguments)
{
    std::optional<Language> language;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString &argument = arguments[index];
        if (argument != u"--lang" && !argument.startsWith(u"--lang="))
            continue;
        const QString code =
            argument == u"--lang" ? arguments.value(index + 1) : argument.section(u'=', 1);
        language = languageFromCode(code);
        if (!language)
            return badSetting(Tr::tr("--lang takes en or zh_CN, not \"%1\".").arg(code));
    }
    return language;
}

int exitStatus(const Status &status)
{
    if (status)
        return 0;
    printMessage(u"worksheet-studio: "_s + status.error().message);
    return status.error().cause == Error::Cause::BadSetting ? 2 : 1;
}

Status runCommand(const Command &command, QStringList arguments, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Standard error is for the program's own messages. QT_LOGGING_RULES brings Qt's back.
    QLoggingCategory::setFilterRules(u"*.warning=false"_s);
    // Qt would take options such as -style or -title for its own.
    int one = 1;
    const QGuiApplication application(one, argv);

    const auto language = chosenLanguage(arguments);
    setLanguage(language ? language->value_or(systemLanguage()) : systemLanguage());
    if (!language)
        return language.error();
    arguments.removeOne(command.name);
    return command.run(arguments);
}

/// The file that the window opens on, if any.
Result<QString> fileToOpen(const QStringList &arguments)
{
    QCommandLineParser parser;
    if (const Status parsed = parseArguments(parser, arguments, 0, 1); !parsed)
        return parsed.error();
    const QString file = parser.positionalArguments().value(0);
    if (!file.isEmpty() && !QFileInfo::exists(file)) {
        return badSetting(
            Tr::tr("\"%1\" is neither a command nor a file. See worksheet-studio --help.")
                .arg(file));
    }
    return file;
}

Status runWindow(int argc, char **argv)
{
    // Without a display Qt would abort before a mistyped command could be explained.
    const bool display = hasDisplay();
    if (!display)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    setLanguage(systemLanguage());
    const auto language = chosenLanguage(arguments);
    const auto file = language ? fileToOpen(arguments) : language.error();
    if (!file) {
        if (!hasErrorStream())
            ui::tellFatal(file.error().message);
        return file.error();
    }
    if (!display)
        return failure(Tr::tr("There is no display for the window. See worksheet-studio --help."));
    return ui::runApplication(*file, *language);
}

} // namespace

} // namespace ws::app

int main(int argc, char **argv)
try {
    using namespace ws::app;
    const QStringList arguments = startProcess(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("worksheet-studio"));
    QCoreApplication::setApplicationVersion(QStringLiteral(WORKSHEET_VERSION));
    const Command *command = findCommand(arguments);
    return exitStatus(command ? runCommand(*command, arguments, argv) : runWindow(argc, argv));
} catch (const std::exception &error) {
    std::fprintf(stderr, "worksheet-studio: %s\n", error.what());
    return 1;
}
