// Writing WordprocessingML. Word refuses a file whose elements are out of the schema's order.
#pragma once

#include <QXmlStreamWriter>

#include <functional>

namespace ws::word {

/// Twentieths of a point.
int twips(double mm);

struct Attribute
{
    Attribute(const char *key, QString text) : name(key), value(std::move(text)) {}
    Attribute(const char *key, const char *text) : name(key), value(QString::fromLatin1(text)) {}
    Attribute(const char *key, int number) : name(key), value(QString::number(number)) {}

    const char *name;
    QString value;
};

class Markup
{
public:
    using Attributes = std::initializer_list<Attribute>;

    void empty(const char *name, Attributes attributes = {});
    void within(const char *name, const std::function<void()> &content);
    void within(const char *name, Attributes attributes, const std::function<void()> &content);
    void text(const char *name, const QString &text);

    const QByteArray &bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

} // namespace ws::word
