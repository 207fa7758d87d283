#include "tests/support/tools.h"

#include "core/base/literals.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

namespace ws::test {

Outcome runTool(const QString &program, const QStringList &arguments, const QByteArray &input)
{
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
    return QCoreApplication::applicationDirPath() + u"/worksheet-studio"_s;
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
