#include "tests/support/tools.h"

#include "core/base/literals.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QThread>
#include <QUuid>

namespace ws::test {

namespace {

/// Under Wine; tests/wine/host_tools.py answers.
Outcome runOnHost(const QDir &folder, const QStringList &command, const QByteArray &input)
{
    const QString stem = folder.filePath(QUuid::createUuid().toString(QUuid::Id128));
    putFile(stem + u".in"_s, input);
    putFile(stem + u".new"_s, QJsonDocument(QJsonArray::fromStringList(command)).toJson());
    QFile::rename(stem + u".new"_s, stem + u".ask"_s);
    for (const QDeadlineTimer limit(240'000); !QFile::exists(stem + u".status"_s);) {
        if (limit.hasExpired())
            return {-1, {}, command.first() + u": no answer"_s};
        QThread::msleep(10);
    }
    Outcome outcome{fileBytes(stem + u".status"_s).toInt(), fileBytes(stem + u".out"_s),
                    QString::fromUtf8(fileBytes(stem + u".err"_s))};
    QFile::remove(stem + u".out"_s);
    return outcome;
}

} // namespace

Outcome runTool(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    if (const QDir relay(u"C:/host-tools"_s); relay.exists() && program != programPath())
        return runOnHost(relay, QStringList(program) + arguments, input);
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(240'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, {}, program + u": "_s + process.errorString()};
    return {process.exitCode(), process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

QString programPath()
{
    const bool windows = QSysInfo::productType() == u"windows";
    return QCoreApplication::applicationDirPath()
           + (windows ? u"/worksheet-studio.com"_s : u"/worksheet-studio"_s);
}

Outcome runProgram(const QStringList &arguments, const QByteArray &input)
{
    return runTool(programPath(), QStringList{u"--lang"_s, u"en"_s} + arguments, input);
}

QImage pdfPage(const QString &path, int page, int dotsPerInch)
{
    const QString number = QString::number(page);
    return QImage::fromData(runTool(u"pdftoppm"_s, {u"-r"_s, QString::number(dotsPerInch), u"-f"_s,
                                                    number, u"-l"_s, number, path})
                                .out);
}

QStringList pdfText(const QString &path)
{
    QStringList pages =
        QString::fromUtf8(runTool(u"pdftotext"_s, {u"-layout"_s, path, u"-"_s}).out).split(u'\f');
    pages.removeLast();
    return pages;
}

bool hasLibreOffice()
{
    return runTool(u"sh"_s, {u"-c"_s, u"command -v soffice"_s}).status == 0;
}

void convertInLibreOffice(const QStringList &files, const QString &format, const QString &folder)
{
    // A profile of its own, so that a LibreOffice that is open does not take the job.
    runTool(u"sh"_s,
            QStringList{u"-c"_s, uR"(exec soffice "-env:UserInstallation=file://$0" "$@")"_s,
                        folder + u"/profile"_s, u"--headless"_s, u"--convert-to"_s, format,
                        u"--outdir"_s, folder}
                + files);
}

QByteArray fileBytes(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool putFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

} // namespace ws::test
