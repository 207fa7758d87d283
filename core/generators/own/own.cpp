#include "core/generators/own/own.h"

#include "core/base/tr.h"
#include "core/generators/own/typesetter.h"

namespace ws::own {

namespace {

QJsonObject contentOf(const Questions &questions)
{
    QJsonArray all;
    for (const Question &question : questions) {
        all.append(QJsonObject{{u"kind"_s, question.data[u"kind"]},
                               {u"text"_s, question.text},
                               {u"answers"_s, QJsonArray::fromStringList(question.answers)}});
    }
    return {{u"questions"_s, all}};
}

class OwnGenerator final : public QuestionGenerator
{
public:
    QString id() const override { return u"own"_s; }
    QString name() const override { return Tr::tr("My questions"); }
    Fields fields() const override { return settingsSchema().fields(); }

    Result<Dealt> deal(const QJsonObject &values, const Request &request) const override
    {
        return Deck(values).deal(request);
    }

    Result<Setting> set(const QJsonObject &values, const Questions &questions,
                        const Room &room) const override
    {
        const Deck deck(values);
        QList<Posed> all;
        for (const Question &question : questions) {
            const auto posed = deck.posed(question);
            if (!posed)
                return posed.error();
            all.append(*posed);
        }
        Setting setting = typeset(all, questions, deck.settings(), room);
        setting.content = [questions] { return contentOf(questions); };
        return setting;
    }

    Result<Question> another(const QJsonObject &values, const Question &old,
                             const QSet<QString> &taken, const Request &request) const override
    {
        QJsonObject whole = values;
        whole.insert(u"count", 0);
        const auto dealt = deal(whole, request);
        if (!dealt)
            return dealt.error();
        for (const Question &question : dealt->questions) {
            if (question.part == old.part && !taken.contains(question.topic()))
                return question;
        }
        return badSetting(Tr::tr("All your questions of this kind are on the sheet already. Edit "
                                 "this one, or add another."));
    }

    QuestionForm formOf(const QJsonObject &values, const Question &question) const override
    {
        const auto posed = Deck(values).posed(question);
        const Schema<Card> schema = cardSchema();
        return posed ? QuestionForm{schema.fields(), schema.write(posed->card)} : QuestionForm();
    }

    Result<Question> edited(const QJsonObject &values, const Question & /*old*/,
                            const QJsonObject &form, const Request &request) const override
    {
        const Card card = cardSchema().read(form);
        if (card.isEmpty())
            return badSetting(Tr::tr("Type the question, or give it a picture."));
        return Deck(values).questionOf(card, request);
    }

    bool isPersonal(const QJsonObject &values) const override
    {
        return std::ranges::any_of(settingsSchema().read(values).cards, cardNamesPupil);
    }

    int leastPerDay(const QJsonObject &values) const override
    {
        constexpr int cards = 5;
        return settingsSchema().read(values).count == 0 ? cards : 0;
    }

    /// No card is dropped, and the sheet says how many are not printed.
    QJsonObject forMixedPage(QJsonObject values) const override
    {
        constexpr int fairShare = 6;
        const Settings settings = settingsSchema().read(values);
        values.insert(u"headings", false);
        if (settings.count == 0 && settings.cards.size() > fairShare)
            values.insert(u"count", fairShare);
        return values;
    }
};

} // namespace

const Generator &generator()
{
    static const OwnGenerator instance;
    return instance;
}

} // namespace ws::own
