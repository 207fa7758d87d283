#include "tests/printing/print_server.h"

#include "tests/support/test.h"
#include "tests/support/tools.h"

namespace ws::test {

namespace {

int listedJobs(const QString &which)
{
    return static_cast<int>(
        runTool(u"lpstat"_s, {u"-W"_s, which, u"-o"_s, u"test"_s}).out.count('\n'));
}

} // namespace

PrintServer::~PrintServer()
{
    m_server.terminate();
    m_server.waitForFinished();
}

bool PrintServer::isInstalled()
{
    return qEnvironmentVariableIsSet("WORKSHEET_PRINT_SERVER")
           || QFile::exists(u"/usr/sbin/cupsd"_s);
}

QString PrintServer::start()
{
    // Wine looks for printers as it starts, so there the server is running already.
    m_folder = QDir(qEnvironmentVariable("WORKSHEET_PRINT_SERVER", m_own.path()));
    if (m_folder == QDir(m_own.path())) {
        qputenv("CUPS_SERVER", QFile::encodeName(m_folder.filePath(u"sock"_s)));
        m_server.start(sourceFile(u"tests/printing/print_server.sh"_s), {m_folder.path()});
    }
    if (!QTest::qWaitFor([this] { return m_folder.exists(u"ready"_s); }, 30'000))
        return u"cupsd did not start: "_s + QString::fromUtf8(m_server.readAllStandardError());
    m_taken = listedJobs(u"completed"_s);
    return {};
}

QString PrintServer::takeJob()
{
    ++m_taken;
    if (!QTest::qWaitFor([this] { return listedJobs(u"completed"_s) >= m_taken; }, 60'000))
        return {};
    const QString pdf = m_folder.filePath(u"job%1.pdf"_s.arg(m_taken));
    runTool(u"ps2pdf"_s, {u"-dAutoRotatePages=/None"_s, m_folder.filePath(u"test.out"_s), pdf});
    return pdf;
}

QByteArray PrintServer::postScript() const
{
    return fileBytes(m_folder.filePath(u"test.out"_s));
}

int PrintServer::jobCount() const
{
    return listedJobs(u"all"_s);
}

} // namespace ws::test
