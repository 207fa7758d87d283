// The defaults by which a generator that only makes finished pages fits the contract. Its one
// question holds a seed, since there is nothing else to hold.
#include "core/base/literals.h"
#include "core/generators/generator.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace ws {

namespace {

Runs wholePages(int count, QSizeF area, const std::function<Drawing(int)> &page)
{
    Runs runs(1);
    for (int index = 0; index < count; ++index) {
        runs[0].blocks.push_back(
            {area, [=](Drawing &drawing, double) { drawing = page(index); }, 0});
    }
    return runs;
}

bool anyTextNamesPupil(const Fields &fields, const QJsonObject &values)
{
    return std::ranges::any_of(fields, [&](const Field &field) {
        if (field.applies && !field.applies(values))
            return false;
        const auto *records = std::get_if<RecordsKind>(&field.kind);
        if (!records)
            return namesPupil(values[field.key].toString());
        bool named = false;
        for (const QJsonArray all = values[field.key].toArray(); const auto &record : all)
            named = named || anyTextNamesPupil(records->fields, record.toObject());
        return named;
    });
}

} // namespace

Result<Dealt> Generator::deal(const QJsonObject &values, const Request &request) const
{
    const auto exercise = generate(values, request);
    if (!exercise)
        return exercise.error();
    const QByteArray digest = QCryptographicHash::hash(
        QJsonDocument((*exercise)->content()).toJson(), QCryptographicHash::Sha256);
    const QJsonObject data{{u"seed"_s, QString::number(request.seed)}, {u"pupil"_s, request.pupil}};
    return Dealt{{{(*exercise)->title(), {}, data, QString::fromLatin1(digest.toHex())}}};
}

Result<Setting> Generator::set(const QJsonObject &values, const Questions &questions,
                               const Room &room) const
{
    const QJsonValue data = questions.value(0).data;
    const auto made = generate(
        values, {data[u"seed"].toString().toULongLong(), room.area, data[u"pupil"].toString()});
    if (!made)
        return made.error();
    const ExercisePtr &exercise = *made;
    return Setting{
        exercise->title(),
        wholePages(exercise->pageCount(), room.area, [=](int at) { return exercise->page(at); }),
        exercise->keyPageCount() > 0,
        wholePages(exercise->keyPageCount(), room.area,
                   [=](int at) { return exercise->keyPage(at); }),
        [=] { return exercise->content(); },
        exercise->warnings()};
}

bool Generator::isPersonal(const QJsonObject &values) const
{
    return anyTextNamesPupil(fields(), values);
}

QByteArray Generator::identityOf(const Questions &questions) const
{
    return questions.value(0).fact.toLatin1();
}

} // namespace ws
