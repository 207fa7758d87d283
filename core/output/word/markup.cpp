#include "core/output/word/markup.h"

namespace ws::word {

namespace {

/// XML cannot hold control characters, even escaped.
QString writable(QString text)
{
    return text.removeIf([](QChar c) { return c < u' ' || c.isNonCharacter(); });
}

} // namespace

int twips(double mm)
{
    return qRound(mm * 1440 / 25.4);
}

void Markup::empty(const char *name, Attributes attributes)
{
    within(name, attributes, [] {});
}

void Markup::within(const char *name, const std::function<void()> &content)
{
    within(name, {}, content);
}

void Markup::within(const char *name, Attributes attributes, const std::function<void()> &content)
{
    m_xml.writeStartElement(QString::fromLatin1(name));
    for (const auto &[key, value] : attributes)
        m_xml.writeAttribute(QString::fromLatin1(key), writable(value));
    content();
    m_xml.writeEndElement();
}

void Markup::text(const char *name, const QString &text)
{
    within(name, {{"xml:space", "preserve"}}, [&] { m_xml.writeCharacters(writable(text)); });
}

} // namespace ws::word
