#include "core/lists/office/web_page.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/office/document.h"
#include "core/lists/tables/patterns.h"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>
#include <mutex>

namespace ws::lists {

namespace {

QString fromLibxml(const xmlChar *text)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(text));
}

/// `names` has a space before and after each.
bool isOneOf(const xmlNode &node, QStringView names)
{
    return node.type == XML_ELEMENT_NODE && names.contains(u' ' + fromLibxml(node.name) + u' ');
}

std::optional<QString> htmlAttribute(const xmlNode &node, QStringView name)
{
    for (const xmlAttr *one = node.properties; one; one = one->next) {
        if (fromLibxml(one->name) == name)
            return one->children ? fromLibxml(one->children->content) : QString();
    }
    return {};
}

bool isHiddenNode(const xmlNode &node)
{
    static const auto hidden = pattern(uR"(display\s*:\s*none)");
    return node.type == XML_ELEMENT_NODE
           && (htmlAttribute(node, u"hidden")
               || matches(hidden, htmlAttribute(node, u"style").value_or(QString())));
}

void addNodes(const xmlNode *node, DocumentParts &parts);

DocumentParts partsBelow(const xmlNode &node)
{
    DocumentParts parts(1);
    addNodes(node.children, parts);
    return parts;
}

/// Places each cell in the first column that no cell from above reaches.
class HtmlTable
{
public:
    DocumentPart read(const xmlNode &table)
    {
        addRows(table);
        return std::move(m_table);
    }

private:
    void addRows(const xmlNode &parent)
    {
        for (const xmlNode *node = parent.children; node; node = node->next) {
            if (node->type != XML_ELEMENT_NODE)
                continue;
            if (isOneOf(*node, u" td th caption ")) {
                addCell(*node, isHiddenNode(parent));
            } else {
                addRows(*node);
            }
            if (isOneOf(*node, u" tr caption ")) {
                ++m_row;
                m_column = 0;
            }
        }
    }

    void addCell(const xmlNode &node, bool isRowHidden)
    {
        constexpr int widest = 1000;
        const auto span = [&](QStringView name, int most) {
            return std::clamp(htmlAttribute(node, name).value_or(QString()).toInt(), 1, most);
        };
        while (m_column < m_freeFromRow.size() && m_freeFromRow[m_column] > m_row)
            ++m_column;
        const CellRange place{m_row, m_column, m_row + span(u"rowspan", maxRows) - 1,
                              std::min(m_column + span(u"colspan", widest) - 1, widest)};
        m_freeFromRow.resize(std::max<qsizetype>(m_freeFromRow.size(), place.right + 1));
        for (; m_column <= place.right; ++m_column)
            m_freeFromRow[m_column] = place.bottom + 1;
        m_table.cells.push_back(
            {place, isHiddenNode(node) ? DocumentParts() : partsBelow(node), isRowHidden});
    }

    DocumentPart m_table;
    QList<int> m_freeFromRow;
    int m_row = 0;
    int m_column = 0;
};

QString rubyText(const xmlNode &ruby)
{
    QString text;
    QString base;
    for (const xmlNode *node = ruby.children; node; node = node->next) {
        if (isOneOf(*node, u" rt "))
            text += withRuby(std::exchange(base, {}), textOfParts(partsBelow(*node)));
        else if (node->type == XML_TEXT_NODE)
            base += fromLibxml(node->content).trimmed();
        else if (node->type == XML_ELEMENT_NODE && !isOneOf(*node, u" rp "))
            base += textOfParts(partsBelow(*node));
    }
    return text + base;
}

/// The last of `parts` is always the paragraph that is being filled.
void addNodes(const xmlNode *node, DocumentParts &parts)
{
    static const auto spaces = pattern(uR"([ \t\r\n]+)");
    const auto endParagraph = [&] {
        if (!QStringView(parts.back().text).trimmed().isEmpty())
            parts.emplace_back();
    };
    for (; node; node = node->next) {
        if (node->type == XML_TEXT_NODE)
            parts.back().text += fromLibxml(node->content).replace(spaces, u" "_s);
        if (node->type != XML_ELEMENT_NODE || isHiddenNode(*node)
            || isOneOf(*node, u" head title script style xml select "))
            continue;
        if (isOneOf(*node, u" table ")) {
            endParagraph();
            parts.back() = HtmlTable().read(*node);
            parts.emplace_back();
        } else if (isOneOf(*node, u" ruby ")) {
            parts.back().text += rubyText(*node);
        } else if (isOneOf(*node, u" p div br hr li dt dd tr h1 h2 h3 h4 h5 h6 ")) {
            endParagraph();
            addNodes(node->children, parts);
            endParagraph();
        } else {
            addNodes(node->children, parts);
        }
    }
}

/// Nothing if the parser gave up, as it does where tags are nested hundreds deep.
std::optional<DocumentParts> parseHtml(const QString &html)
{
    static std::once_flag isReady;
    std::call_once(isReady, xmlInitParser);
    const QByteArray bytes = html.toUtf8();
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(htmlNewParserCtxt(),
                                                                                htmlFreeParserCtxt);
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> page(
        htmlCtxtReadMemory(parser.get(), bytes.constData(), static_cast<int>(bytes.size()), nullptr,
                           "UTF-8",
                           HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING
                               | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    if (!page || parser->disableSAX != 0)
        return {};
    DocumentParts parts(1);
    addNodes(page->children, parts);
    return parts;
}

} // namespace

Result<Source> readWebPage(const QString &html, const TextOptions &options)
{
    TableBuilder builder(options.answers);
    if (const Status counted = builder.reserve(html.count(u'<') / 4); !counted)
        return counted.error();
    const auto parts = parseHtml(html);
    if (!parts)
        return unreadableWebPage();
    if (const Status added = addDocument(builder, *parts, options.separator); !added)
        return added.error();
    // Excel's own web page is a frame around sheets that lie in other files.
    const Source source = builder.source();
    if (source.tables.isEmpty() || html.contains(u"<frameset", Qt::CaseInsensitive))
        return unreadableWebPage();
    return source;
}

QString textOfHtml(const QString &html)
{
    if (!html.contains(u'<') && !html.contains(u'&'))
        return html;
    const auto parts = parseHtml(u"<div>"_s + html);
    return parts ? textOfParts(*parts).simplified() : html;
}

Error unreadableWebPage()
{
    return failure(Tr::tr("This is a web page or a program's data, not a list. Open it in "
                          "Excel, WPS or a browser, then copy and paste its contents."));
}

} // namespace ws::lists
