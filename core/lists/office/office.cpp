#include "core/lists/office/office.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/office/docx.h"
#include "core/lists/office/xlsx.h"

namespace ws::lists {

Result<Source> readZippedFile(const QByteArray &bytes, const TextOptions &options)
{
    Package package(bytes);
    if (!package.isOpen())
        return damagedFile();
    // Word's web version and repairs leave names such as document2.xml.
    const auto links = package.linksFrom({});
    if (!links)
        return links.error();
    for (const QString &part :
         {partOfType(*links, u"officeDocument"), u"xl/workbook.xml"_s, u"word/document.xml"_s}) {
        if (package.contains(part) && part.startsWith(u"xl/"))
            return readXlsx(package, part, options);
        if (package.contains(part) && part.startsWith(u"word/"))
            return readDocx(package, part, options);
    }
    return failure(Tr::tr("This kind of document cannot be read here. Open it in its own program, "
                          "then copy and paste its contents."));
}

Error damagedFile()
{
    return failure(Tr::tr("The file is damaged. Open it in Excel, Word or WPS and save it again, "
                          "or copy and paste its contents."));
}

} // namespace ws::lists
