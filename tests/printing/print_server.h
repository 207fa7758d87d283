#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace ws::test {

/// The server of print_server.sh. It sets CUPS_SERVER, so start it before anything asks for
/// printers.
class PrintServer
{
public:
    ~PrintServer();

    static bool isInstalled();

    /// Returns what went wrong, or nothing.
    QString start();

    /// Waits for the next job to come out, and returns the path of a PDF made from it.
    QString takeJob();
    /// The last job as the printer got it.
    QByteArray postScript() const;
    /// Jobs accepted so far.
    int jobCount() const;

private:
    QTemporaryDir m_own;
    QDir m_folder;
    QProcess m_server;
    int m_taken = 0;
};

} // namespace ws::test
