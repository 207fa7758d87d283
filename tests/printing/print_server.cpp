#include "tests/printing/print_server.h"

#include "core/base/literals.h"
#include "tests/support/tools.h"

#include <QTest>

#include <filesystem>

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
    return QFile::exists(u"/usr/sbin/cupsd"_s);
}

QString PrintServer::start()
{
    const QByteArray root = QFile::encodeName(m_folder.path());
    // Started by root, the server runs its filters as another user.
    QFile::setPermissions(m_folder.path(), QFile::permissions(m_folder.path()) | QFile::ReadOther
                                               | QFile::ExeOther | QFile::ReadGroup
                                               | QFile::ExeGroup);
    QByteArray files = "FileDevice Yes\n";
    const auto setPath = [&](const char *name) {
        files += name + (' ' + root) + '/' + name + '\n';
    };
    for (const char *folder : {"ServerRoot", "RequestRoot", "CacheDir", "StateDir", "TempDir"}) {
        setPath(folder);
        QDir(m_folder.path()).mkdir(QString::fromLatin1(folder));
    }
    std::filesystem::permissions(root.toStdString() + "/TempDir", std::filesystem::perms::all);
    for (const char *file : {"AccessLog", "ErrorLog", "PageLog", "Printcap"})
        setPath(file);
    putFile(m_folder.filePath(u"cups-files.conf"_s), files);
    putFile(m_folder.filePath(u"cupsd.conf"_s),
            "Listen " + root
                + "/sock\nBrowsing Off\nWebInterface No\n<Policy default>\n"
                  "<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n");
    qputenv("CUPS_SERVER", root + "/sock");
    m_server.start(u"/usr/sbin/cupsd"_s, {u"-f"_s, u"-c"_s, m_folder.filePath(u"cupsd.conf"_s),
                                          u"-s"_s, m_folder.filePath(u"cups-files.conf"_s)});
    if (!QTest::qWaitFor([this] { return QFile::exists(m_folder.filePath(u"sock"_s)); }, 30'000))
        return u"cupsd did not start: "_s + QString::fromUtf8(m_server.readAllStandardError());

    for (const auto &[name, driver] :
         {std::pair{u"test"_s, u"generic"_s}, {u"laser"_s, u"laserjet"_s}}) {
        // Option1 is the duplexer.
        const Outcome added = runTool(
            u"/usr/sbin/lpadmin"_s,
            {u"-p"_s, name, u"-E"_s, u"-v"_s, u"file://"_s + m_folder.filePath(name + u".out"_s),
             u"-m"_s, u"drv:///sample.drv/%1.ppd"_s.arg(driver), u"-o"_s, u"Option1=True"_s});
        if (added.status != 0)
            return added.errors;
    }
    return runTool(u"/usr/sbin/lpadmin"_s, {u"-d"_s, u"test"_s}).errors;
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
