#include "core/output/export.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/files/file_writer.h"
#include "core/output/job_pages.h"
#include "core/output/page_painter.h"
#include "core/output/svg_writer.h"
#include "core/output/word/word_file.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QThread>

namespace ws {

namespace {

constexpr double pngPixelsPerMm = 300 / 25.4;

/// 1 to `count`, padded so that the names sort in order.
QString ordinal(int index, qsizetype count)
{
    return QString::number(index + 1).rightJustified(QString::number(count).size(), u'0');
}

QByteArray toPng(const Page &page)
{
    QBuffer buffer;
    toImage(page, pngPixelsPerMm).save(&buffer, "PNG");
    return buffer.data();
}

/// A file's name in two parts, so that a number can go between them.
struct FileName
{
    QString stem;
    QString ending;
};

Status addPages(FileBatch &batch, const PageSource &pages, Format format, const FileName &name,
                const Progress &progress)
{
    if (format == Format::Pdf) {
        const auto pdf = toPdf(pages, progress);
        if (!pdf && pdf.error().cause == Error::Cause::Other) {
            return failure(
                Tr::tr("%1 was not written. %2").arg(name.stem + name.ending, pdf.error().message));
        }
        return pdf ? batch.add(name.stem + name.ending, *pdf) : pdf.error();
    }
    // As many at a time as there are cores, so that few pictures are in memory at once.
    for (int first = 0; first < pages.count; first += QThread::idealThreadCount()) {
        std::vector<QByteArray> files(std::min(QThread::idealThreadCount(), pages.count - first));
        forEachInParallel(static_cast<int>(files.size()), [&](int offset) {
            const Page page = pages.page(first + offset);
            files[offset] = format == Format::Svg ? toSvg(page) : toPng(page);
        });
        for (int index = first; const QByteArray &file : files) {
            if (!progress.step(index, pages.count))
                return cancelled();
            const QString number = pages.count > 1 ? u'-' + ordinal(index, pages.count) : QString();
            if (const Status added = batch.add(name.stem + number + name.ending, file); !added)
                return added;
            ++index;
        }
    }
    return {};
}

Status addRun(FileBatch &batch, const Job &job, const PrintRun &run, Format format,
              const FileName &name, const Progress &progress)
{
    if (format == Format::Word) {
        const auto file = toWordFile(job, run.part, progress);
        return file ? batch.add(name.stem + name.ending, *file) : file.error();
    }
    const auto pages = pagesOf(job, run);
    return pages ? addPages(batch, *pages, format, name, progress) : pages.error();
}

Status addJob(FileBatch &batch, const Job &job, Format format, const FileName &name,
              const Progress &progress)
{
    PrintRun run = runOf(job);
    if (format != Format::Pdf)
        run.copies = 1;
    const bool keyApart = job.spec().pupils.answers == Answers::Separate && job.keyLeafCount() > 0;
    if (keyApart)
        run.part = Part::Sheets;
    if (Status added = addRun(batch, job, run, format, name, progress); !added || !keyApart)
        return added;
    run.part = Part::Keys;
    return addRun(batch, job, run, format, {name.stem + u"-key"_s, name.ending}, progress);
}

QJsonArray questionsOf(const Section &section)
{
    QJsonArray all;
    for (const Question &question : section.dealt.questions) {
        all.append(QJsonObject{{u"generator"_s, section.generator->id()},
                               {u"text"_s, question.text},
                               {u"answers"_s, QJsonArray::fromStringList(question.answers)}});
    }
    return all;
}

QStringList strangerWarnings(const QString &form, const QStringList &found,
                             const QStringList &written)
{
    QStringList names;
    for (const QString &path : found) {
        if (!written.contains(path))
            names.append(QFileInfo(path).fileName());
    }
    if (names.isEmpty())
        return {};
    constexpr int mostNamed = 3;
    if (names.size() > mostNamed)
        names = names.first(mostNamed) << u"…"_s;
    return {form.arg(names.join(u", "_s))};
}

} // namespace

Result<Format> formatOf(const QString &path)
{
    static const QStringList endings{u"pdf"_s, u"svg"_s, u"png"_s, u"json"_s, u"docx"_s};
    const qsizetype index = endings.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        return badSetting(
            Tr::tr("The name %1 must end in .pdf, .docx, .svg, .png, .json or .wssheet.")
                .arg(path));
    return static_cast<Format>(index);
}

Result<QStringList> exportJob(const Job &job, const QString &path, const Progress &progress)
{
    const auto format = formatOf(path);
    if (!format)
        return format.error();
    const QFileInfo file(path);
    FileBatch batch(file.path());
    const Status added = *format == Format::Json
                             ? batch.add(file.fileName(), toJson(job))
                             : addJob(batch, job, *format,
                                      {file.completeBaseName(), u'.' + file.suffix()}, progress);
    return added ? batch.commit() : added.error();
}

QStringList companionFiles(const QString &path)
{
    const auto format = formatOf(path);
    if (!format || *format == Format::Json)
        return {};
    const QFileInfo file(path);
    const QRegularExpression companion(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(file.completeBaseName())
        + (*format == Format::Pdf || *format == Format::Word ? u"-key"_s
                                                             : uR"((-key|-\d+|-key-\d+))"_s)
        + QRegularExpression::escape(u'.' + file.suffix())));
    QStringList paths;
    for (const QString &name : file.dir().entryList(QDir::Files).filter(companion))
        paths.append(file.dir().filePath(name));
    return paths;
}

QStringList leftoverWarnings(const QString &path, const QStringList &written)
{
    return strangerWarnings(
        Tr::tr("Older files with a similar name do not belong to these sheets: %1"),
        companionFiles(path), written);
}

QStringList leftoverPupilWarnings(const QString &folder, const QStringList &written)
{
    QStringList paths;
    for (const QString &name : QDir(folder).entryList({u"*.pdf"_s}, QDir::Files))
        paths.append(QDir(folder).filePath(name));
    return strangerWarnings(
        Tr::tr("The folder also holds older files, which do not belong to these sheets: %1"), paths,
        written);
}

Result<QStringList> exportEachPupil(const Job &job, const QString &folder, const Progress &progress)
{
    if (const Status made = makeFolder(folder); !made)
        return made.error();
    FileBatch batch(folder);
    const QList<Booklet> &booklets = job.booklets();
    const int count = static_cast<int>(booklets.size());
    // A pupil's place in the list keeps two of one name apart.
    const int places = booklets.last().place + 1;
    for (int index = 0; index < count; ++index) {
        if (!progress.step(index, count))
            return cancelled();
        const Booklet &booklet = booklets[index];
        const QString stem =
            ordinal(booklet.place, std::max(places, 10)) + u'-'
            + safeFileName(booklet.pupil ? booklet.pupil->printedName() : job.title());
        if (const Status added =
                addJob(batch, job.only(index), Format::Pdf, {stem, u".pdf"_s}, {progress.stop});
            !added)
            return added.error();
    }
    return batch.commit();
}

QByteArray toJson(const Job &job)
{
    QJsonArray sheets;
    for (const Booklet &booklet : job.booklets()) {
        for (const int index : booklet.sheets) {
            const Sheet &sheet = job.sheets()[index];
            for (int place = 0; const Section &section : sheet.body->sections()) {
                sheets.append(QJsonObject{
                    {u"generator"_s, section.generator->id()},
                    {u"pupil"_s, booklet.pupil ? QJsonValue(booklet.pupil->name) : QJsonValue()},
                    {u"version"_s, sheet.version + 1},
                    {u"day"_s, sheet.day + 1},
                    {u"code"_s, sheet.code},
                    {u"questions"_s, questionsOf(section)},
                    {u"content"_s, sheet.body->contentOf(place++)}});
            }
        }
    }
    const QJsonObject root{{u"sheets"_s, sheets},
                           {u"warnings"_s, QJsonArray::fromStringList(job.warnings())}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace ws
