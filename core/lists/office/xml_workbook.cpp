// Excel 2003's XML spreadsheet, which school systems save as .xls.
#include "core/base/literals.h"
#include "core/lists/office/grid.h"
#include "core/lists/office/number_format.h"
#include "core/lists/office/office.h"
#include "core/lists/office/package.h"

#include <algorithm>

namespace ws::lists {

namespace {

class XmlWorkbookReader
{
public:
    explicit XmlWorkbookReader(const ForkAnswers &answers) : m_builder(answers) {}

    Status visit(QXmlStreamReader &xml)
    {
        if (xml.name() == u"Style") {
            m_style = attribute(xml, u"ID");
        } else if (xml.name() == u"NumberFormat") {
            m_codes.insert(m_style, codeNamed(attribute(xml, u"Format")));
        } else if (xml.name() == u"Worksheet") {
            return startSheet(attribute(xml, u"Name"));
        } else if (xml.name() == u"Comment") {
            xml.skipCurrentElement();
        } else if (m_grid) {
            return visitInSheet(xml);
        }
        return {};
    }

    Result<Source> finish()
    {
        if (const Status ended = startSheet({}); !ended)
            return ended.error();
        return m_builder.source();
    }

private:
    static QString codeNamed(const QString &name)
    {
        static const QHash<QString, QString> named{{u"General Number"_s, {}},
                                                   {u"Fixed"_s, u"0.00"_s},
                                                   {u"Standard"_s, u"#,##0.00"_s},
                                                   {u"Percent"_s, u"0.00%"_s},
                                                   {u"Scientific"_s, {}},
                                                   {u"Short Date"_s, u"yyyy/m/d"_s},
                                                   {u"Medium Date"_s, u"d-mmm-yy"_s},
                                                   {u"Long Date"_s, u"yyyy年m月d日"_s},
                                                   {u"Short Time"_s, u"h:mm"_s},
                                                   {u"Medium Time"_s, u"h:mm AM/PM"_s},
                                                   {u"Long Time"_s, u"h:mm:ss"_s},
                                                   {u"General Date"_s, u"yyyy/m/d h:mm"_s}};
        return named.value(name, name);
    }

    Status startSheet(const QString &name)
    {
        Status ended = m_grid ? m_grid->finish(m_sheet) : Status();
        m_grid.emplace(m_builder);
        m_sheet = name;
        m_place = {-1, -1, -1, -1};
        return ended;
    }

    Status visitInSheet(QXmlStreamReader &xml)
    {
        const auto number = [&](QStringView name) {
            return std::clamp(attribute(xml, name).toInt(), 0, 1 << 20);
        };
        const auto indexAfter = [&](int last) {
            return number(u"Index") > 0 ? number(u"Index") - 1 : std::min(last + 1, 1 << 20);
        };
        if (xml.name() == u"Column") {
            m_place.left = indexAfter(m_place.right);
            m_place.right = m_place.left + number(u"Span");
            if (isSet(xml, u"Hidden"))
                m_grid->hideColumns(m_place.left, m_place.right);
        } else if (xml.name() == u"Row") {
            m_place = {indexAfter(m_place.top), -1, -1, -1};
            if (isSet(xml, u"Hidden"))
                m_grid->hideRow(m_place.top);
        } else if (xml.name() == u"Cell") {
            m_place.left = indexAfter(m_place.right);
            m_place.right = m_place.left + number(u"MergeAcross");
            m_place.bottom = m_place.top + number(u"MergeDown");
            m_style = attribute(xml, u"StyleID");
            if (m_place.bottom > m_place.top)
                m_grid->merge(m_place);
        } else if (xml.name() == u"Data") {
            return m_grid->set(m_place.top, m_place.left, shown(xml));
        }
        return {};
    }

    QString shown(QXmlStreamReader &xml) const
    {
        const QString type = attribute(xml, u"Type");
        const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (type == u"Number" && isNumber)
            return formattedNumber(number, m_codes.value(m_style));
        if (type == u"DateTime") {
            return formattedNumber(serialOfDate(text, Epoch::Year1900),
                                   m_codes.value(m_style, u"yyyy/m/d"_s));
        }
        if (type == u"Boolean")
            return text == u"0" ? u"FALSE"_s : u"TRUE"_s;
        return normalisedText(text);
    }

    TableBuilder m_builder;
    QHash<QString, QString> m_codes;
    std::optional<Grid> m_grid;
    QString m_sheet;
    QString m_style;
    CellRange m_place;
};

} // namespace

Result<Source> readXmlWorkbook(const QString &text, const TextOptions &options)
{
    XmlWorkbookReader reader(options.answers);
    QXmlStreamReader xml(text.trimmed());
    const Status status =
        forEachElement(xml, [&](QXmlStreamReader &at) { return reader.visit(at); });
    if (!status)
        return status.error();
    return reader.finish();
}

} // namespace ws::lists
