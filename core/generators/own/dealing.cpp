#include "core/generators/own/dealing.h"

#include "core/base/tr.h"
#include "core/generators/own/choices.h"
#include "core/settings/values.h"

namespace ws::own {

namespace {

constexpr QStringView pictureIdKey = u"picture_id";
constexpr QStringView pupilKey = u"pupil";

/// Null if the card has none. Its settings have been checked.
BitmapPtr pictureOf(const Card &card)
{
    if (card.picture.isEmpty())
        return {};
    const auto bitmap = Bitmap::fromBase64(card.picture);
    return bitmap ? *bitmap : BitmapPtr();
}

} // namespace

bool cardNamesPupil(const Card &card)
{
    return namesPupil(card.text) || namesPupil(card.choices) || namesPupil(card.answer);
}

Deck::Deck(const QJsonObject &values) : m_settings(settingsSchema().read(values))
{
    for (const Card &card : std::as_const(m_settings.cards)) {
        if (const BitmapPtr picture = pictureOf(card))
            m_pictures.insert(picture->id(), card.picture);
    }
}

Result<Dealt> Deck::deal(const Request &request) const
{
    Dealt dealt;
    Random random(request.seed);
    QList<Kind> kinds;
    for (int number = 1; const Card &card : m_settings.cards) {
        if (card.isEmpty()) {
            dealt.warnings.append(Tr::tr("Question %1 is empty, so it is left out.").arg(number++));
            continue;
        }
        auto question = questionOf(card, request);
        if (question && m_settings.shuffleChoices)
            question = questionOf(withShuffledChoices(card, random), request);
        if (!question) {
            return badSetting(
                Tr::tr("Question %1: %2").arg(QString::number(number), question.error().message));
        }
        if (!kinds.contains(card.kind))
            kinds.append(card.kind);
        question->part = m_settings.headings ? static_cast<int>(kinds.indexOf(card.kind)) : 0;
        dealt.questions.append(*question);
        ++number;
    }
    if (m_settings.shuffle)
        random.shuffle(dealt.questions);
    if (m_settings.count > 0 && m_settings.count < dealt.questions.size()) {
        if (!m_settings.shuffle && request.turns == 1) {
            dealt.warnings.append(Tr::tr("Only the first %1 of your %2 questions are printed. See "
                                         "“Questions to print” under More.")
                                      .arg(m_settings.count)
                                      .arg(dealt.questions.size()));
        }
        dealt.questions = dueQuestions(dealt.questions, m_settings.count, request.used);
    }
    std::ranges::stable_sort(dealt.questions, {}, &Question::part);
    // Until she has typed a question, the preview shows the header over an empty page.
    dealt.isPaper = dealt.questions.isEmpty();
    if (m_settings.cards.isEmpty())
        dealt.warnings.append(Tr::tr("There are no questions yet. Click “Add question”."));
    return dealt;
}

Result<Question> Deck::questionOf(const Card &card, const Request &request) const
{
    const QString name = cardNamesPupil(card) ? withPupilName(u"{name}"_s, request) : QString();
    const Asked asked = askedBy(card, m_settings.verdicts, name);
    if (asked.choices.size() > mostChoices)
        return badSetting(Tr::tr("A question can have at most %1 choices.").arg(mostChoices));

    const BitmapPtr picture = pictureOf(card);
    const bool isShared = picture && m_pictures.contains(picture->id());
    Card small = card;
    if (isShared)
        small.picture.clear();
    QJsonObject data = m_schema.write(small);
    if (isShared)
        data.insert(pictureIdKey, picture->id());
    if (!name.isEmpty())
        data.insert(pupilKey, name);

    // It is the same question in any order of its choices, and another with another picture.
    QString fact;
    if (picture || !asked.choices.isEmpty()) {
        QStringList parts = asked.choices;
        parts.sort();
        fact = asked.text + parts.join(u'\n') + (picture ? picture->id() : QString());
    }
    return Question{asked.plainText(), asked.answers, data, fact};
}

Result<Posed> Deck::posed(const Question &question) const
{
    QJsonObject data = question.data.toObject();
    const QJsonValue pictureId = data.take(pictureIdKey);
    const QString name = data.take(pupilKey).toString();
    const auto checked = checkedValues(m_schema.fields(), data);
    if (!checked || !data.contains(u"kind"))
        return damagedQuestion();
    Card card = m_schema.read(*checked);
    if (!pictureId.isUndefined())
        card.picture = m_pictures.value(pictureId.toString());
    const Asked asked = askedBy(card, m_settings.verdicts, name);
    if (card.isEmpty() || asked.choices.size() > mostChoices
        || (!pictureId.isUndefined() && card.picture.isEmpty()))
        return damagedQuestion();
    return Posed{card, asked, pictureOf(card)};
}

} // namespace ws::own
