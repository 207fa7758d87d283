#include "tests/lists/samples.h"

#include "core/base/literals.h"
#include "core/lists/words/vocabulary.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTextCodec>

#include <zip.h>

namespace ws::test {

QByteArray encoded(const QString &text, const char *encoding)
{
    return QTextEncoder(QTextCodec::codecForName(encoding), QTextCodec::IgnoreHeader)
        .fromUnicode(text);
}

QByteArray zipped(const QMap<QString, QByteArray> &parts)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath(u"parts.zip"_s));
    zip_t *archive = zip_open(QFile::encodeName(file.fileName()).constData(), ZIP_CREATE, nullptr);
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const zip_int64_t index =
            zip_file_add(archive, part.key().toUtf8().constData(),
                         zip_source_buffer(archive, part->constData(), part->size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray workbook(const QList<SampleSheet> &sheets, const QString &sharedStrings,
                    const QString &styles)
{
    QMap<QString, QByteArray> parts;
    QString list;
    QString links = uR"(<Relationship Id="s" Type="x/sharedStrings" Target="/xl/strings.xml"/>)"
                    uR"(<Relationship Id="t" Type="x/styles" Target="styles.xml"/>)"_s;
    for (const SampleSheet &sheet : sheets) {
        QString rows = sheet.rows;
        if (!rows.startsWith(u'<')) {
            const QString open = uR"(<c t="inlineStr"><is><t>)"_s;
            const QString close = u"</t></is></c>"_s;
            rows.clear();
            for (QString row : sheet.rows.split(u'/'))
                rows += u"<row>"_s + open + row.replace(u'|', close + open) + close + u"</row>"_s;
        }
        const QString id = QString::number(parts.size());
        parts[u"xl/worksheets/%1.xml"_s.arg(id)] =
            u"<worksheet><sheetData>%1</sheetData>%2</worksheet>"_s.arg(rows, sheet.more).toUtf8();
        list += uR"(<sheet name="%1" state="%2" r:id="%3"/>)"_s.arg(
            sheet.name, sheet.isHidden ? u"hidden"_s : u"visible"_s, id);
        links +=
            uR"(<Relationship Id="%1" Type="x/worksheet" Target="worksheets/%1.xml"/>)"_s.arg(id);
    }
    parts[u"xl/workbook.xml"_s] =
        uR"(<workbook xmlns:r="r"><sheets>%1</sheets></workbook>)"_s.arg(list).toUtf8();
    parts[u"xl/_rels/workbook.xml.rels"_s] =
        u"<Relationships>%1</Relationships>"_s.arg(links).toUtf8();
    parts[u"xl/strings.xml"_s] = u"<sst>%1</sst>"_s.arg(sharedStrings).toUtf8();
    parts[u"xl/styles.xml"_s] = u"<styleSheet>%1</styleSheet>"_s.arg(styles).toUtf8();
    return zipped(parts);
}

QByteArray wordFile(QString body, const QString &numbering, const QString &styles)
{
    body.replace(u'[', u"<tr><tc><p>«"_s)
        .replace(u'|', u"»</p></tc><tc><p>«"_s)
        .replace(u']', u"»</p></tc></tr>"_s);
    body.replace(u'«', u"<r><t>"_s).replace(u'»', u"</t></r>"_s);
    return zipped(
        {{u"word/document.xml"_s, u"<document><body>%1</body></document>"_s.arg(body).toUtf8()},
         {u"word/numbering.xml"_s, u"<numbering>%1</numbering>"_s.arg(numbering).toUtf8()},
         {u"word/styles.xml"_s, u"<styles>%1</styles>"_s.arg(styles).toUtf8()},
         {u"word/_rels/document.xml.rels"_s,
          R"(<R><Relationship Type="x/numbering" Target="numbering.xml"/>)"
          R"(<Relationship Type="x/styles" Target="styles.xml"/></R>)"}});
}

QString shown(const lists::Entries &entries)
{
    const auto part = [](const QString &form, const QString &text) {
        return text.isEmpty() ? text : form.arg(text);
    };
    QStringList all;
    for (const lists::Entry &entry : entries) {
        all.append(entry.term + part(u"=%1"_s, entry.meaning) + part(u"[%1]"_s, entry.phonetics)
                   + part(u"@%1"_s, entry.unit));
    }
    return all.join(u" | "_s);
}

QString shown(const QList<lists::Pupil> &pupils)
{
    QStringList all;
    for (const lists::Pupil &pupil : pupils) {
        all.append((pupil.number.isEmpty() ? QString() : pupil.number + u':') + pupil.name
                   + (pupil.className.isEmpty() ? QString() : u'@' + pupil.className));
    }
    return all.join(u" | "_s);
}

QString cellsIn(const QByteArray &bytes)
{
    const auto source = lists::readSource(bytes);
    if (!source)
        return source.error().message;
    QStringList rows;
    for (const lists::Table &table : source->tables) {
        for (const lists::Row &row : table.rows)
            rows.append(row.cells.join(u'|'));
    }
    return (QStringList{rows.join(u" / "_s)} + source->warnings).join(u" ! "_s);
}

QString wordsIn(const QByteArray &bytes)
{
    const auto source = lists::readSource(bytes);
    const auto list = source ? lists::readWordList(*source) : source.error();
    if (!list)
        return list.error().message;
    return (QStringList{shown(list->entries)} + list->allWarnings()).join(u" ! "_s);
}

QString pupilsIn(const QByteArray &bytes)
{
    const auto source = lists::readSource(bytes);
    const auto roster = source ? lists::readRoster(*source) : source.error();
    if (!roster)
        return roster.error().message;
    return (QStringList{shown(roster->pupils)} + roster->warnings).join(u" ! "_s);
}

} // namespace ws::test
