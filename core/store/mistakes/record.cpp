#include "core/store/mistakes/record.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QtEndian>

#include <ranges>

namespace ws {

namespace {

/// A year has thousands for each pupil, so they are kept as one text.
QString packedIds(const QList<QuestionId> &ids)
{
    QByteArray bytes(ids.size() * qsizetype{sizeof(QuestionId)}, 0);
    qToBigEndian<QuestionId>(ids.constData(), ids.size(), bytes.data());
    return QString::fromLatin1(bytes.toBase64());
}

QList<QuestionId> unpackedIds(const QJsonValue &text)
{
    const QByteArray bytes = QByteArray::fromBase64(text.toString().toLatin1());
    QList<QuestionId> ids(bytes.size() / qsizetype{sizeof(QuestionId)});
    qFromBigEndian<QuestionId>(bytes.constData(), ids.size(), ids.data());
    return ids;
}

QJsonObject mistakeToJson(const Mistake &mistake)
{
    QJsonObject json = questionToJson(mistake.question);
    json.insert(u"id", packedIds({mistake.id}));
    json.insert(u"number", mistake.number);
    json.insert(u"source", mistake.source);
    json.insert(u"skill", mistake.skill);
    if (!mistake.label.isEmpty())
        json.insert(u"label", mistake.label);
    return json;
}

MarkedPaper paperFromJson(const QJsonObject &json)
{
    MarkedPaper paper{json[u"id"].toString(),
                      json[u"title"].toString(),
                      json[u"code"].toString(),
                      QDateTime::fromString(json[u"time"].toString(), Qt::ISODate),
                      {},
                      unpackedIds(json[u"right"]),
                      json[u"sources"].toVariant().toStringList()};
    for (const QJsonArray wrong = json[u"wrong"].toArray(); const QJsonValue one : wrong) {
        paper.wrong.append({unpackedIds(one[u"id"]).value(0), one[u"number"].toInt(),
                            questionFromJson(one.toObject()), one[u"source"].toString(),
                            one[u"skill"].toString(), one[u"label"].toString()});
    }
    return paper;
}

} // namespace

QuestionId idOf(const QString &generator, const Question &question)
{
    const QStringList parts =
        QStringList{generator, question.text, question.fact} + question.answers;
    const QByteArray digest =
        QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return qFromBigEndian<QuestionId>(digest.constData());
}

QString PupilRecord::label() const
{
    if (isWholeClass())
        return Tr::tr("Whole class");
    return pupil.number.isEmpty() ? pupil.name : Tr::tr("%1 (%2)").arg(pupil.name, pupil.number);
}

const MarkedPaper *PupilRecord::paper(const QString &id) const
{
    const auto found = std::ranges::find(papers, id, &MarkedPaper::id);
    return found == papers.end() ? nullptr : &*found;
}

QList<OpenMistake> openMistakes(const PupilRecord &record)
{
    struct Standing
    {
        OpenMistake open;
        int rightSince = 0;
        const MarkedPaper *lastSeen = nullptr; ///< A paper may ask a question twice.
    };
    QHash<QuestionId, Standing> all;
    for (const MarkedPaper &paper : record.papers) {
        for (const Mistake &mistake : paper.wrong) {
            Standing &known = all[mistake.id];
            known = {{&mistake, known.open.times + 1, paper.time}, 0, &paper};
        }
        for (const QuestionId id : paper.right) {
            const auto known = all.find(id);
            if (known != all.end() && std::exchange(known->lastSeen, &paper) != &paper)
                ++known->rightSince;
        }
    }
    QList<OpenMistake> mistakes;
    for (const auto &paper : std::views::reverse(record.papers)) {
        for (const Mistake &mistake : paper.wrong) {
            const Standing &known = *all.constFind(mistake.id);
            if (known.open.mistake == &mistake && known.rightSince < rightAnswersToLeave)
                mistakes.append(known.open);
        }
    }
    std::ranges::stable_sort(mistakes, std::greater(), &OpenMistake::times);
    return mistakes;
}

QJsonObject recordToJson(const PupilRecord &record)
{
    QJsonArray papers;
    for (const MarkedPaper &paper : record.papers) {
        QJsonArray wrong;
        for (const Mistake &mistake : paper.wrong)
            wrong.append(mistakeToJson(mistake));
        papers.append(QJsonObject{{u"id"_s, paper.id},
                                  {u"title"_s, paper.title},
                                  {u"code"_s, paper.code},
                                  {u"time"_s, paper.time.toString(Qt::ISODate)},
                                  {u"wrong"_s, wrong},
                                  {u"right"_s, packedIds(paper.right)},
                                  {u"sources"_s, QJsonArray::fromStringList(paper.sources)}});
    }
    return {{u"group"_s, record.group},         {u"name"_s, record.pupil.name},
            {u"number"_s, record.pupil.number}, {u"class"_s, record.pupil.className},
            {u"place"_s, record.place},         {u"papers"_s, papers}};
}

Result<PupilRecord> recordFromJson(const QJsonObject &json)
{
    if (!json[u"papers"].isArray() || !json[u"name"].isString() || !json[u"group"].isString())
        return failure(Tr::tr("Its pupil or papers are missing."));
    PupilRecord record{
        json[u"group"].toString(),
        {json[u"name"].toString(), json[u"number"].toString(), true, json[u"class"].toString()},
        json[u"place"].toInt()};
    for (const QJsonArray papers = json[u"papers"].toArray(); const QJsonValue paper : papers)
        record.papers.append(paperFromJson(paper.toObject()));
    return record;
}

} // namespace ws
