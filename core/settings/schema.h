// Declares settings once, each bound to a member of a typed struct whose initial values are the
// defaults:
//
//     Schema<Settings> schema;
//     schema.integer(u"count"_s, &Settings::count, {1, 100})
//         .text(Tr::tr("Puzzles"), Tr::tr("How many puzzles a sheet holds."));
#pragma once

#include "core/base/literals.h"
#include "core/settings/field.h"

#include <QJsonArray>

#include <memory>

namespace ws {

/// One choice and the typed value that it stands for.
template <typename Value>
struct Option
{
    Value value;
    QString id;
    QString label;
    Picture picture;
    QString group;
};

template <typename Value>
using Options = std::vector<Option<Value>>;

template <typename Settings>
class Schema
{
public:
    // Each of these declares a field.

    Schema &flag(const QString &key, bool Settings::*member)
    {
        return plain(key, member, FlagKind{}, [](const QJsonValue &v) { return v.toBool(); });
    }

    Schema &integer(const QString &key, int Settings::*member, const IntegerKind &kind)
    {
        return plain(key, member, kind, [](const QJsonValue &v) { return v.toInt(); });
    }

    Schema &number(const QString &key, double Settings::*member, const NumberKind &kind)
    {
        return plain(key, member, kind, [](const QJsonValue &v) { return v.toDouble(); });
    }

    Schema &string(const QString &key, QString Settings::*member, const TextKind &kind = {})
    {
        return plain(key, member, kind, [](const QJsonValue &v) { return v.toString(); });
    }

    /// `offered` tells whether a value exists with the other settings; the generator still refuses
    /// one that does not, with its own reason.
    template <typename Value>
    Schema &
    choice(const QString &key, Value Settings::*member,
           const std::type_identity_t<Options<Value>> &options,
           const std::type_identity_t<std::function<bool(const Settings &, Value)>> &offered = {})
    {
        ChoiceKind kind{choicesOf(options)};
        if (offered) {
            kind.offered = [=, bindings = m_bindings](const QJsonObject &all, const QString &id) {
                return offered(readWith(*bindings, all), valueOf(options, id));
            };
        }
        return bind(
            key, std::move(kind),
            [=](Settings &s, const QJsonValue &v) { s.*member = valueOf(options, v.toString()); },
            [=](const Settings &s) { return idOf(options, s.*member); });
    }

    template <typename Value>
    Schema &choices(const QString &key, QList<Value> Settings::*member,
                    const std::type_identity_t<Options<Value>> &options, int minCount = 0,
                    bool joined = false)
    {
        return list(
            key, member, ChoicesKind{choicesOf(options), minCount, joined},
            [=](const QJsonValue &id) { return valueOf(options, id.toString()); },
            [=](const Value &value) { return idOf(options, value); });
    }

    template <typename Record>
    Schema &records(const QString &key, QList<Record> Settings::*member,
                    const Schema<Record> &record, RecordsKind kind)
    {
        kind.fields = record.fields();
        return list(
            key, member, std::move(kind),
            [=](const QJsonValue &values) { return record.read(values.toObject()); },
            [=](const Record &value) { return record.write(value); });
    }

    // Each of these adds to the field declared last.

    Schema &text(const QString &label, const QString &help)
    {
        m_fields.back().label = label;
        m_fields.back().help = help;
        return *this;
    }

    Schema &in(Group group)
    {
        m_fields.back().group = group;
        return *this;
    }

    Schema &when(const std::function<bool(const Settings &)> &applies)
    {
        m_fields.back().applies = [=, bindings = m_bindings](const QJsonObject &values) {
            return applies(readWith(*bindings, values));
        };
        return *this;
    }

    Schema &affects(Effect effect)
    {
        m_fields.back().effect = effect;
        return *this;
    }

    Schema &aboutPages()
    {
        m_fields.back().aboutPages = true;
        return *this;
    }

    /// For a choice whose options grow harder, or a whole number.
    Schema &climbs()
    {
        m_fields.back().climbs = true;
        return *this;
    }

    Schema &shortcut()
    {
        m_fields.back().shortcut = true;
        return *this;
    }

    const Fields &fields() const { return m_fields; }

    /// Expects values that checkedValues() has passed. Missing and foreign keys are passed over.
    Settings read(const QJsonObject &values) const { return readWith(*m_bindings, values); }

    QJsonObject write(const Settings &settings) const
    {
        QJsonObject values;
        for (const Binding &binding : *m_bindings)
            values.insert(binding.key, binding.write(settings));
        return values;
    }

private:
    using Reader = std::function<void(Settings &, const QJsonValue &)>;
    using Writer = std::function<QJsonValue(const Settings &)>;

    struct Binding
    {
        QString key;
        Reader read;
        Writer write;
    };

    Schema &bind(const QString &key, FieldKind kind, Reader reader, Writer writer)
    {
        m_fields.push_back({key, {}, {}, std::move(kind), writer(m_defaults)});
        m_bindings->push_back({key, std::move(reader), std::move(writer)});
        return *this;
    }

    template <typename Value, typename Decode>
    Schema &plain(const QString &key, Value Settings::*member, FieldKind kind, Decode decode)
    {
        return bind(
            key, std::move(kind), [=](Settings &s, const QJsonValue &v) { s.*member = decode(v); },
            [=](const Settings &s) { return s.*member; });
    }

    template <typename Value, typename Decode, typename Encode>
    Schema &list(const QString &key, QList<Value> Settings::*member, FieldKind kind,
                 const Decode &decode, const Encode &encode)
    {
        const auto reader = [=](Settings &settings, const QJsonValue &json) {
            (settings.*member).clear();
            for (const QJsonArray array = json.toArray(); const auto &element : array)
                (settings.*member).append(decode(element));
        };
        const auto writer = [=](const Settings &settings) {
            QJsonArray array;
            for (const Value &value : settings.*member)
                array.append(encode(value));
            return array;
        };
        return bind(key, std::move(kind), reader, writer);
    }

    static Settings readWith(const std::vector<Binding> &bindings, const QJsonObject &values)
    {
        Settings settings{};
        for (const Binding &binding : bindings) {
            if (const QJsonValue value = values.value(binding.key); !value.isUndefined())
                binding.read(settings, value);
        }
        return settings;
    }

    template <typename Value>
    static QList<Choice> choicesOf(const Options<Value> &options)
    {
        QList<Choice> all;
        for (const auto &option : options)
            all.append({option.id, option.label, option.picture, option.group});
        return all;
    }

    template <typename Value>
    static Value valueOf(const Options<Value> &options, const QString &id)
    {
        const auto found = std::ranges::find(options, id, &Option<Value>::id);
        return (found == options.end() ? options.front() : *found).value;
    }

    template <typename Value>
    static QString idOf(const Options<Value> &options, const Value &value)
    {
        const auto found = std::ranges::find(options, value, &Option<Value>::value);
        Q_ASSERT(found != options.end());
        return found->id;
    }

    Settings m_defaults{};
    Fields m_fields;
    /// Shared with the fields' conditions, which outlive the schema.
    std::shared_ptr<std::vector<Binding>> m_bindings = std::make_shared<std::vector<Binding>>();
};

} // namespace ws
