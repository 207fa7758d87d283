// The libFuzzer program. WORKSHEET_FUZZ names the target.
#include "tests/fuzz/targets.h"

#include "core/page/fonts.h"

#include <QGuiApplication>

namespace {

const ws::fuzz::Target *chosenTarget = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int * /*argc*/, char ***argv)
{
    static int one = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const auto *application = new QGuiApplication(one, *argv);
    Q_UNUSED(application)
    if (const ws::Status loaded = ws::loadFonts(); !loaded)
        qFatal("%s", qUtf8Printable(loaded.error().message));
    for (const ws::fuzz::Target &target : ws::fuzz::targets()) {
        if (qgetenv("WORKSHEET_FUZZ") == target.name)
            chosenTarget = &target;
    }
    if (!chosenTarget)
        qFatal("Set WORKSHEET_FUZZ to the name of a folder in tests/fuzz/cases.");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    chosenTarget->parse(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
