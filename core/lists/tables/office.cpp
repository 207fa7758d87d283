#include "core/lists/tables/office.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

#include <cmath>
#include <memory>

namespace ws::lists {

namespace {

Error damagedFile()
{
    return failure(Tr::tr("The file is damaged. Open it in Excel, Word or WPS and save it again, "
                          "or copy and paste its contents."));
}

/// The parts of a zip file in memory, which must outlive this.
class Archive
{
public:
    explicit Archive(const QByteArray &bytes)
    {
        zip_source_t *source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        if (source)
            m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!m_zip)
            zip_source_free(source);
    }

    bool isOpen() const { return m_zip != nullptr; }

    bool contains(const QString &part) const
    {
        return zip_name_locate(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
    }

    /// The limit is checked while unpacking, since the sizes that a file states may be false.
    Result<QByteArray> read(const QString &part)
    {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
        if (!file)
            return damagedFile();
        QByteArray bytes;
        QByteArray chunk(1 << 16, Qt::Uninitialized);
        while (m_unpacked <= maxUnpackedBytes) {
            const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size());
            if (count < 0)
                return damagedFile();
            if (count == 0)
                return bytes;
            bytes.append(chunk.constData(), count);
            m_unpacked += count;
        }
        return failure(Tr::tr("The file unpacks to more than %1 MB. Copy the part that you need, "
                              "and paste it.")
                           .arg(maxUnpackedBytes >> 20));
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip{nullptr, zip_discard};
    qint64 m_unpacked = 0;
};

/// Calls `visit` with the reader at each start tag of a part, until it fails.
template <typename Visit>
Status forEachElement(Archive &archive, const QString &part, Visit visit)
{
    const auto bytes = archive.read(part);
    if (!bytes)
        return bytes.error();
    QXmlStreamReader xml(*bytes);
    while (!xml.atEnd()) {
        // No Office file has a DTD, whose entities could multiply past the limits.
        if (xml.readNext() == QXmlStreamReader::DTD)
            return damagedFile();
        if (!xml.isStartElement())
            continue;
        if (Status visited = visit(xml); !visited)
            return visited;
    }
    return xml.hasError() ? damagedFile() : Status();
}

/// In any namespace, since the strict and transitional formats differ in theirs.
QString attribute(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttributes all = xml.attributes(); const auto &one : all) {
        if (one.name() == name)
            return one.value().toString();
    }
    return {};
}

/// The text below the current element, which is consumed.
QString textBelow(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement()) {
            --depth;
            if (xml.name() == u"p")
                text += u' ';
        } else if (!xml.isStartElement()) {
            continue;
        } else if (xml.name() == u"t" || xml.name() == u"v") {
            text += xml.readElementText(QXmlStreamReader::SkipChildElements);
        } else if (xml.name() == u"rPh" || xml.name() == u"rt" || xml.name() == u"pPr"
                   || xml.name() == u"Fallback") {
            xml.skipCurrentElement(); // Readings above the text, tab stops, and second copies.
        } else {
            ++depth;
            if (xml.name() == u"tab")
                text += u'\t';
            else if (xml.name() == u"br")
                text += u'\n';
        }
    }
    return text;
}

QString spreadsheetText(QString text)
{
    // Excel writes a control character as _x000D_.
    static const QRegularExpression control(u"_x00[01][0-9A-Fa-f]_"_s);
    if (text.contains(u"_x00"))
        text.replace(control, u" "_s);
    return normalisedText(std::move(text));
}

QString cellText(QXmlStreamReader &xml, const QStringList &sharedStrings)
{
    const QString type = attribute(xml, u"t");
    const QString value = textBelow(xml);
    if (value.isEmpty())
        return {};
    if (type == u"s") {
        bool isIndex = false;
        const int index = value.toInt(&isIndex);
        if (!isIndex || index < 0 || index >= sharedStrings.size())
            xml.raiseError();
        return sharedStrings.value(index);
    }
    if (type == u"b")
        return value == u"0" ? u"FALSE"_s : u"TRUE"_s;
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    // A pupil's number may be stored as 2.0240101E7, and 0.1 with seventeen digits.
    if (isNumber && (type.isEmpty() || type == u"n") && value.contains(u'.')) {
        const bool isWhole = number == std::floor(number) && std::abs(number) < 1e20;
        return isWhole ? QString::number(number, 'f', 0) : QString::number(number, 'g', 15);
    }
    return spreadsheetText(value);
}

QStringList rowCells(QXmlStreamReader &xml, const QStringList &sharedStrings)
{
    QStringList cells;
    qsizetype column = -1;
    while (xml.readNextStartElement()) {
        qsizetype named = 0;
        for (const QChar c : attribute(xml, u"r").left(3)) {
            if (c >= u'A' && c <= u'Z')
                named = named * 26 + c.unicode() - u'A' + 1;
        }
        column = named > 0 ? named - 1 : column + 1;
        if (QString text = cellText(xml, sharedStrings); !text.isEmpty() && column <= maxCells) {
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = std::move(text);
        }
    }
    return cells;
}

struct SheetPart
{
    QString name;
    QString part;
};

struct WorkbookParts
{
    QList<SheetPart> sheets;
    QString sharedStrings;
};

Result<WorkbookParts> findParts(Archive &archive)
{
    WorkbookParts parts;
    QHash<QString, QString> targets;
    Status status =
        forEachElement(archive, u"xl/_rels/workbook.xml.rels"_s, [&](QXmlStreamReader &xml) {
            const QString target = attribute(xml, u"Target");
            const QString part =
                target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(u"xl/"_s + target);
            if (attribute(xml, u"Type").endsWith(u"/worksheet"))
                targets.insert(attribute(xml, u"Id"), part);
            else if (attribute(xml, u"Type").endsWith(u"/sharedStrings"))
                parts.sharedStrings = part;
            return Status();
        });
    if (!status)
        return status.error();
    status = forEachElement(archive, u"xl/workbook.xml"_s, [&](QXmlStreamReader &xml) {
        const bool isHidden = attribute(xml, u"state").endsWith(u"hidden", Qt::CaseInsensitive);
        if (xml.name() == u"sheet" && !isHidden && targets.contains(attribute(xml, u"id")))
            parts.sheets.append({attribute(xml, u"name"), targets.take(attribute(xml, u"id"))});
        return Status();
    });
    if (!status)
        return status.error();
    return parts;
}

Result<Source> readWorkbook(Archive &archive)
{
    const auto parts = findParts(archive);
    if (!parts)
        return parts.error();

    QStringList sharedStrings;
    if (archive.contains(parts->sharedStrings)) {
        const Status status =
            forEachElement(archive, parts->sharedStrings, [&](QXmlStreamReader &xml) {
                if (xml.name() == u"si")
                    sharedStrings.append(spreadsheetText(textBelow(xml)));
                return Status();
            });
        if (!status)
            return status.error();
    }

    Source source;
    TableBuilder builder;
    for (const SheetPart &sheet : parts->sheets) {
        int line = 0;
        const Status status = forEachElement(archive, sheet.part, [&](QXmlStreamReader &xml) {
            if (xml.name() != u"row")
                return Status();
            line = std::max(line + 1, std::min(attribute(xml, u"r").toInt(), 1 << 24));
            return builder.add(line, rowCells(xml, sharedStrings));
        });
        if (!status)
            return status.error();
        if (const QList<Row> rows = builder.takeRows(); !rows.isEmpty())
            source.tables.append({sheet.name, rows});
    }
    return source;
}

Result<Source> readWordDocument(Archive &archive, std::optional<Separator> separator)
{
    QString text;
    const Status status =
        forEachElement(archive, u"word/document.xml"_s, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"p") {
                text += textBelow(xml) + u'\n';
            } else if (xml.name() == u"tr") {
                QStringList cells;
                while (xml.readNextStartElement()) {
                    if (xml.name() == u"tc")
                        cells.append(textBelow(xml).simplified());
                    else
                        xml.skipCurrentElement();
                }
                text += cells.join(u'\t') + u'\n';
            }
            return Status();
        });
    if (!status)
        return status.error();
    return parseSource(text, separator);
}

} // namespace

Result<Source> readOfficeFile(const QByteArray &bytes, std::optional<Separator> separator)
{
    Archive archive(bytes);
    if (!archive.isOpen())
        return damagedFile();
    if (archive.contains(u"xl/workbook.xml"_s))
        return readWorkbook(archive);
    if (archive.contains(u"word/document.xml"_s))
        return readWordDocument(archive, separator);
    return failure(Tr::tr("This kind of document cannot be read here. Open it in its own program, "
                          "then copy and paste its contents."));
}

} // namespace ws::lists
