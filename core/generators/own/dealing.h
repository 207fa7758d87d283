// From cards to questions, and back.
#pragma once

#include "core/generators/generator.h"
#include "core/generators/own/typed.h"
#include "core/page/bitmap.h"

namespace ws::own {

/// What a question's data holds.
struct Posed
{
    Card card;
    Asked asked;
    BitmapPtr picture;
};

/// A question's data is its card. In place of a picture that the settings hold, it has the
/// picture's id, so that a class set holds no copies.
class Deck
{
public:
    explicit Deck(const QJsonObject &values);

    const Settings &settings() const { return m_settings; }

    Result<Dealt> deal(const Request &request) const;
    Result<Question> questionOf(const Card &card, const Request &request) const;
    Result<Posed> posed(const Question &question) const;

private:
    Schema<Card> m_schema = cardSchema();
    Settings m_settings;
    QMap<QString, QString> m_pictures; ///< As base64, by their ids.
};

bool cardNamesPupil(const Card &card);

} // namespace ws::own
