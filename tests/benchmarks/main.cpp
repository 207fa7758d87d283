#include "tests/benchmarks/bench.h"

#include "core/page/fonts.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLoggingCategory>
#include <QTemporaryDir>

#include <chrono>
#include <sys/resource.h>

namespace ws::bench {

double msSinceStart()
{
    static const auto start = std::chrono::steady_clock::now();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

double medianMs(int runs, const std::function<void(int)> &work)
{
    QList<double> times;
    for (int index = 0; index < runs; ++index) {
        QElapsedTimer timer;
        timer.start();
        work(index);
        times.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[runs / 2];
}

void report(const QString &what, double value, const QString &unit, const QString &target)
{
    const QString number =
        value >= 100 ? QString::number(value, 'f', 0) : QString::number(value, 'g', 3);
    std::puts(qUtf8Printable(u"| %1 | %2 %3 | %4 |"_s.arg(what, number, unit, target)));
    std::fflush(stdout);
}

} // namespace ws::bench

int main(int argc, char **argv)
{
    ws::bench::msSinceStart();
    const QTemporaryDir home;
    qputenv("WORKSHEET_STUDIO_HOME", QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
    const QApplication application(argc, argv);
    if (const ws::Status loaded = ws::loadFonts(); !loaded)
        qFatal("%s", qUtf8Printable(loaded.error().message));
    return ws::bench::run(QApplication::arguments().mid(1));
}
