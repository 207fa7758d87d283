#include "core/settings/values.h"

#include "core/base/literals.h"
#include "core/base/overloaded.h"
#include "core/base/tr.h"
#include "core/page/bitmap.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace ws {

namespace {

/// A value in its stored form, or nothing if the field does not accept it.
using Checked = std::optional<QJsonValue>;

QStringList idsOf(const QList<Choice> &choices)
{
    QStringList ids;
    for (const Choice &choice : choices)
        ids.append(choice.id);
    return ids;
}

Checked checkChoice(const QList<Choice> &choices, const QJsonValue &value)
{
    const QString id = value.isDouble() ? QString::number(value.toDouble()) : value.toString();
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Choice &choice : choices) {
            if (choice.id.compare(id, sensitivity) == 0)
                return choice.id;
        }
    }
    return std::nullopt;
}

Checked checkChoices(const ChoicesKind &kind, const QJsonValue &value)
{
    QJsonArray ids;
    for (const QJsonArray given = value.toArray(); const auto &element : given) {
        const Checked id = checkChoice(kind.choices, element);
        if (!id)
            return std::nullopt;
        if (!ids.contains(*id))
            ids.append(*id);
    }
    return value.isArray() && ids.size() >= kind.minCount ? Checked(ids) : std::nullopt;
}

bool holdsOnlyObjects(const QJsonArray &array)
{
    for (const auto &element : array) {
        if (!element.isObject())
            return false;
    }
    return true;
}

/// Of a list of records this checks only the length.
Checked checkAlone(const FieldKind &fieldKind, const QJsonValue &value)
{
    const auto keepIf = [&](bool good) { return good ? Checked(value) : std::nullopt; };
    const double number = value.toDouble(std::nan(""));
    const Overloaded check{
        [&](const FlagKind &) { return keepIf(value.isBool()); },
        [&](const IntegerKind &kind) {
            return keepIf(number >= kind.min && number <= kind.max && number == std::floor(number));
        },
        [&](const NumberKind &kind) { return keepIf(number >= kind.min && number <= kind.max); },
        [&](const TextKind &kind) {
            return keepIf(value.isString() && value.toString().size() <= kind.maxLength);
        },
        [&](const ChoiceKind &kind) { return checkChoice(kind.choices, value); },
        [&](const ChoicesKind &kind) { return checkChoices(kind, value); },
        [&](const RecordsKind &kind) {
            const QJsonArray records = value.toArray();
            return keepIf(value.isArray() && records.size() >= kind.minCount
                          && records.size() <= kind.maxCount && holdsOnlyObjects(records));
        }};
    return std::visit(check, fieldKind);
}

Error outOfRange(const Field &field, const QString &path, const QJsonValue &value)
{
    QString given = describeValue(field, value);
    if (given.size() > 40)
        given = Tr::tr("%1… (%2 characters)").arg(given.left(20), QString::number(given.size()));
    return badSetting(Tr::tr("%1 (%2) cannot be \"%3\". It takes: %4.")
                          .arg(field.label, path, given, describeRange(field)));
}

Error unknownKey(const Fields &fields, const QString &path)
{
    QStringList keys;
    for (const Field &field : fields)
        keys.append(field.key);
    return badSetting(
        Tr::tr("There is no setting \"%1\". The settings are: %2.").arg(path, keys.join(u", "_s)));
}

Result<QJsonObject> checkObject(const Fields &fields, const QJsonObject &values,
                                const QString &prefix);

Result<QJsonValue> checkValue(const Field &field, const QJsonValue &value, const QString &path)
{
    const auto *kind = std::get_if<RecordsKind>(&field.kind);
    if (kind && kind->named && value.isString()) {
        const auto named = kind->named(value.toString());
        return named ? checkValue(field, *named, path) : named;
    }
    if (const auto *text = std::get_if<TextKind>(&field.kind);
        text && text->style == TextKind::Style::Picture && !value.toString().isEmpty()) {
        if (const auto bitmap = Bitmap::fromBase64(value.toString()); !bitmap)
            return badSetting(Tr::tr("%1 (%2): %3").arg(field.label, path, bitmap.error().message));
    }
    const Checked checked = checkAlone(field.kind, value);
    if (!checked)
        return outOfRange(field, path, value);
    if (!kind)
        return *checked;

    QJsonArray records;
    for (const QJsonArray given = value.toArray(); const auto &element : given) {
        const QString prefix = path + u'.' + QString::number(records.size()) + u'.';
        const auto record = checkObject(kind->fields, element.toObject(), prefix);
        if (!record)
            return record.error();
        records.append(*record);
    }
    return QJsonValue(records);
}

Result<QJsonObject> checkObject(const Fields &fields, const QJsonObject &values,
                                const QString &prefix)
{
    for (const QString &key : values.keys()) {
        if (!findField(fields, key))
            return unknownKey(fields, prefix + key);
    }
    QJsonObject checked;
    for (const Field &field : fields) {
        const QJsonValue given = values.value(field.key);
        const auto value = given.isUndefined() ? Result<QJsonValue>(field.defaultValue)
                                               : checkValue(field, given, prefix + field.key);
        if (!value)
            return value.error();
        checked.insert(field.key, *value);
    }
    return checked;
}

QJsonValue parseFlag(const QString &text)
{
    static const QStringList words{u"true"_s, u"false"_s, u"yes"_s, u"no"_s,
                                   u"on"_s,   u"off"_s,   u"1"_s,   u"0"_s};
    const qsizetype index = words.indexOf(text.trimmed().toLower());
    return index < 0 ? QJsonValue(text) : QJsonValue(index % 2 == 0);
}

QJsonValue parseChoices(const ChoicesKind &kind, const QString &text)
{
    QJsonArray ids;
    for (const QString &part : text.split(u',', Qt::SkipEmptyParts)) {
        const QString id = part.trimmed();
        for (const QString &one : kind.joined ? id.split(u""_s, Qt::SkipEmptyParts) : QList{id})
            ids.append(one);
    }
    return ids;
}

/// Text that does not parse stays text, for the check to refuse by name.
QJsonValue parseValue(const FieldKind &kind, const QString &text)
{
    if (std::holds_alternative<FlagKind>(kind))
        return parseFlag(text);
    if (const auto *choices = std::get_if<ChoicesKind>(&kind))
        return parseChoices(*choices, text);
    if (std::holds_alternative<RecordsKind>(kind)) {
        const auto document = QJsonDocument::fromJson(text.toUtf8());
        return document.isArray() ? QJsonValue(document.array()) : QJsonValue(text);
    }
    bool isNumber =
        std::holds_alternative<IntegerKind>(kind) || std::holds_alternative<NumberKind>(kind);
    const double number = isNumber ? text.toDouble(&isNumber) : 0;
    return isNumber && std::isfinite(number) ? QJsonValue(number) : QJsonValue(text);
}

/// Turns a record's shortcut, such as `count`, into its whole path.
QStringList expandShortcut(const Fields &fields, const QStringList &path)
{
    if (findField(fields, path.first()))
        return path;
    for (const Field &field : fields) {
        const auto *kind = std::get_if<RecordsKind>(&field.kind);
        const Field *inner = kind ? findField(kind->fields, path.first()) : nullptr;
        if (inner && inner->shortcut)
            return QStringList{field.key, u"0"_s} + path;
    }
    return path;
}

Result<QJsonObject> assign(const Fields &fields, QJsonObject values, const QStringList &path,
                           const QString &wholePath, const QString &text)
{
    const Field *field = findField(fields, path.first());
    if (!field)
        return unknownKey(fields, wholePath);
    if (path.size() == 1) {
        const auto value = checkValue(*field, parseValue(field->kind, text), wholePath);
        if (!value)
            return value.error();
        values.insert(field->key, *value);
        return values;
    }

    const auto *kind = std::get_if<RecordsKind>(&field->kind);
    if (!kind || path.size() < 3)
        return unknownKey(fields, wholePath);
    // The check turns the name of a built-in list into its records.
    const auto held = values.contains(field->key)
                          ? checkValue(*field, values.value(field->key), field->key)
                          : field->defaultValue;
    if (!held)
        return held.error();
    QJsonArray records = held->toArray();
    bool isIndex = false;
    const int index = path[1].toInt(&isIndex);
    if (!isIndex || index < 0 || index > records.size()) {
        return badSetting(Tr::tr(R"(In "%1", the number after "%2" must be from 0 to %3.)")
                              .arg(wholePath, field->key, QString::number(records.size())));
    }
    if (index == records.size())
        records.append(defaultValues(kind->fields));
    const auto record =
        assign(kind->fields, records.at(index).toObject(), path.sliced(2), wholePath, text);
    if (!record)
        return record.error();
    records[index] = *record;
    values.insert(field->key, records);
    return values;
}

} // namespace

const Field *findField(const Fields &fields, const QString &key)
{
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

QJsonObject defaultValues(const Fields &fields)
{
    QJsonObject values;
    for (const Field &field : fields)
        values.insert(field.key, field.defaultValue);
    return values;
}

Result<QJsonObject> checkedValues(const Fields &fields, const QJsonObject &values)
{
    return checkObject(fields, values, {});
}

Result<QJsonObject> withSetting(const Fields &fields, const QJsonObject &values,
                                const QString &path, const QString &text)
{
    return assign(fields, values, expandShortcut(fields, path.split(u'.')), path, text);
}

bool isInForce(const Fields &fields, const QJsonObject &values, const QString &path)
{
    const QStringList parts = expandShortcut(fields, path.split(u'.'));
    const Field &field = *findField(fields, parts.first());
    if (field.applies && !field.applies(values))
        return false;
    return parts.size() == 1
           || isInForce(std::get<RecordsKind>(field.kind).fields,
                        values[field.key][parts[1].toInt()].toObject(), parts.sliced(2).join(u'.'));
}

Effect effectOfChange(const Fields &fields, const QJsonObject &before, const QJsonObject &after)
{
    Effect gravest = Effect::Look;
    for (const Field &field : fields) {
        if (before[field.key] == after[field.key])
            continue;
        const auto *records = std::get_if<RecordsKind>(&field.kind);
        const QJsonArray old = before[field.key].toArray();
        const QJsonArray now = after[field.key].toArray();
        if (!records || old.size() != now.size()) {
            gravest = std::min(gravest, field.effect);
            continue;
        }
        for (qsizetype index = 0; index < now.size(); ++index) {
            gravest = std::min(gravest, effectOfChange(records->fields, old[index].toObject(),
                                                       now[index].toObject()));
        }
    }
    return gravest;
}

QString describeRange(const Field &field)
{
    const Overloaded describe{
        [](const FlagKind &) { return u"true, false"_s; },
        [](const IntegerKind &kind) { return Tr::tr("%1 to %2").arg(kind.min).arg(kind.max); },
        [](const NumberKind &kind) {
            return (Tr::tr("%1 to %2").arg(kind.min).arg(kind.max) + u' ' + kind.unit).trimmed();
        },
        [](const TextKind &kind) {
            if (kind.style == TextKind::Style::Picture) {
                return Tr::tr("a PNG or JPEG file as base64, of up to 1.5 MB and %1 pixels a side")
                    .arg(Bitmap::maxSidePixels);
            }
            return Tr::tr("text of up to %1 characters").arg(kind.maxLength);
        },
        [](const ChoiceKind &kind) { return idsOf(kind.choices).join(u", "_s); },
        [](const ChoicesKind &kind) {
            return (kind.minCount > 0 ? Tr::tr("one or more of %1") : Tr::tr("any of %1"))
                .arg(idsOf(kind.choices).join(kind.joined ? u" "_s : u", "_s));
        },
        [](const RecordsKind &kind) {
            return Tr::tr("a list of %1 to %2 entries").arg(kind.minCount).arg(kind.maxCount);
        }};
    return std::visit(describe, field.kind);
}

QString describeValue(const Field &field, const QJsonValue &value)
{
    if (!value.isArray())
        return value.toVariant().toString();
    const auto *choices = std::get_if<ChoicesKind>(&field.kind);
    if (!choices)
        return Tr::tr("a list of %1").arg(value.toArray().size());
    return value.toVariant().toStringList().join(choices->joined ? u""_s : u","_s);
}

} // namespace ws
