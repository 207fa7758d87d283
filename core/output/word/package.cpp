#include "core/output/word/package.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <zip.h>

#include <memory>

namespace ws::word {

namespace {

struct FilePart
{
    QByteArray name;
    QByteArray bytes;
};

QByteArray schema(const char *path)
{
    return "http://schemas.openxmlformats.org/" + QByteArray(path);
}

QByteArray xmlFile(const QByteArray &root, const QByteArray &namespaces, const QByteArray &content)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n<" + root + namespaces
           + '>' + content + "</" + root + '>';
}

QByteArray wordFile(const QByteArray &root, const QByteArray &content)
{
    QByteArray namespaces;
    for (const auto &[prefix, path] : {std::pair{"w", "wordprocessingml/2006/main"},
                                       {"r", "officeDocument/2006/relationships"},
                                       {"m", "officeDocument/2006/math"},
                                       {"wp", "drawingml/2006/wordprocessingDrawing"},
                                       {"a", "drawingml/2006/main"},
                                       {"pic", "drawingml/2006/picture"}})
        namespaces += " xmlns:" + QByteArray(prefix) + "=\"" + schema(path) + '"';
    return xmlFile("w:" + root, namespaces, content);
}

QByteArray link(const QByteArray &id, const char *type, const QByteArray &target)
{
    return "<Relationship Id=\"" + id + "\" Type=\"" + schema("officeDocument/2006/relationships/")
           + type + "\" Target=\"" + target + "\"/>";
}

QByteArray linkFile(const QByteArray &links)
{
    return xmlFile("Relationships", " xmlns=\"" + schema("package/2006/relationships") + '"',
                   links);
}

/// Arial and KaiTi come with Windows; outside China it may lack KaiTi, and has SimSun.
QByteArray styles()
{
    return R"(<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" )"
           R"(w:eastAsia="KaiTi" w:cs="Arial"/><w:sz w:val="24"/><w:lang )"
           R"(w:val="en-GB" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr>)"
           R"(<w:autoSpaceDE w:val="0"/><w:autoSpaceDN w:val="0"/><w:snapToGrid w:val="0"/>)"
           R"(</w:pPr></w:pPrDefault></w:docDefaults><w:style w:type="paragraph" w:default="1" )"
           R"(w:styleId="Normal"><w:name w:val="Normal"/></w:style>)";
}

Result<QByteArray> zipped(const QList<FilePart> &parts)
{
    const Error noMemory = failure(Tr::tr("There is not enough memory for the Word file."));
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t *)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t *zip = memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (!zip)
        return noMemory;
    // Closing the archive frees its source, which is still to be read.
    zip_source_keep(memory.get());
    bool isWhole = true;
    for (const auto &[name, bytes] : parts) {
        zip_source_t *source = zip_source_buffer(zip, bytes.data(), bytes.size(), 0);
        const zip_int64_t index = source ? zip_file_add(zip, name.data(), source, 0) : -1;
        isWhole = isWhole && index >= 0;
        if (index < 0)
            zip_source_free(source);
        else if (name.endsWith(".png"))
            zip_set_file_compression(zip, index, ZIP_CM_STORE, 0);
    }
    if (!isWhole || zip_close(zip) != 0) {
        zip_discard(zip);
        return noMemory;
    }
    zip_stat_t facts;
    if (zip_source_stat(memory.get(), &facts) != 0 || zip_source_open(memory.get()) != 0)
        return noMemory;
    QByteArray file(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
    const bool isRead = zip_source_read(memory.get(), file.data(), facts.size) == file.size();
    zip_source_close(memory.get());
    return isRead ? Result<QByteArray>(file) : noMemory;
}

} // namespace

QString pictureId(qsizetype index)
{
    return u"picture%1"_s.arg(index + 1);
}

QString footerId(bool isNumbered)
{
    return isNumbered ? u"footer1"_s : u"footer2"_s;
}

Result<QByteArray> packaged(const QByteArray &body, const QByteArrayList &pictures)
{
    struct WordPart
    {
        QByteArray name;
        const char *type;
        QByteArray xml;
    };
    const QList<WordPart> others{
        {"styles", "styles", wordFile("styles", styles())},
        {"settings", "settings",
         wordFile("settings", R"(<w:compat><w:compatSetting w:name="compatibilityMode" )"
                              R"(w:uri="http://schemas.microsoft.com/office/word" w:val="15"/>)"
                              R"(</w:compat>)")},
        {"fontTable", "fontTable",
         wordFile("fonts", R"(<w:font w:name="KaiTi"><w:altName w:val="SimSun"/>)"
                           R"(<w:charset w:val="86"/></w:font>)")},
        {footerId(true).toUtf8(), "footer",
         wordFile("ftr", R"(<w:p><w:pPr><w:jc w:val="right"/><w:rPr><w:sz w:val="16"/></w:rPr>)"
                         R"(</w:pPr><w:fldSimple w:instr="PAGE"><w:r><w:rPr><w:sz w:val="16"/>)"
                         R"(</w:rPr><w:t>1</w:t></w:r></w:fldSimple></w:p>)")},
        {footerId(false).toUtf8(), "footer",
         wordFile("ftr",
                  R"(<w:p><w:pPr><w:spacing w:line="20" w:lineRule="exact"/></w:pPr></w:p>)")}};

    const auto typeOf = [](const QByteArray &name, const char *type) {
        return "<Override PartName=\"/word/" + name
               + ".xml\" ContentType=\"application/vnd.openxmlformats-officedocument."
                 "wordprocessingml."
               + type + "+xml\"/>";
    };
    QByteArray types = R"(<Default Extension="png" ContentType="image/png"/>)"
                       R"(<Default Extension="xml" ContentType="application/xml"/>)"
                       R"(<Default Extension="rels" ContentType=)"
                       R"("application/vnd.openxmlformats-package.relationships+xml"/>)"
                       + typeOf("document", "document.main");
    QByteArray links;
    QList<FilePart> parts{
        {"_rels/.rels", linkFile(link("document", "officeDocument", "word/document.xml"))},
        {"word/document.xml", wordFile("document", "<w:body>" + body + "</w:body>")}};
    for (const auto &[name, type, xml] : others) {
        types += typeOf(name, type);
        links += link(name, type, name + ".xml");
        parts.append({"word/" + name + ".xml", xml});
    }
    for (qsizetype index = 0; index < pictures.size(); ++index) {
        const QByteArray id = pictureId(index).toUtf8();
        links += link(id, "image", "media/" + id + ".png");
        parts.append({"word/media/" + id + ".png", pictures[index]});
    }
    parts.append({"word/_rels/document.xml.rels", linkFile(links)});
    parts.prepend(
        {"[Content_Types].xml",
         xmlFile("Types", " xmlns=\"" + schema("package/2006/content-types") + '"', types)});
    return zipped(parts);
}

} // namespace ws::word
