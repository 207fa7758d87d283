// Running the program, and the outside tools that judge its files.
#pragma once

#include <QImage>
#include <QStringList>

namespace ws::test {

struct Outcome
{
    int status = -1; ///< -1 if it did not start or crashed.
    QByteArray out;
    QString errors;
};

Outcome runTool(const QString &program, const QStringList &arguments, const QByteArray &input = {});

QString programPath();

/// The built program, in English. A test that calls it depends on the target `worksheet-studio`.
Outcome runProgram(const QStringList &arguments, const QByteArray &input = {});

/// Through Poppler. Pages count from 1.
QImage pdfPage(const QString &path, int page, int dotsPerInch);
/// The text of each page.
QStringList pdfText(const QString &path);

bool hasLibreOffice();
/// Has LibreOffice save `files` in `folder`. `format` is as `--convert-to` takes it.
void convertInLibreOffice(const QStringList &files, const QString &format, const QString &folder);

QByteArray fileBytes(const QString &path);
bool putFile(const QString &path, const QByteArray &bytes);

} // namespace ws::test
