// A section's JSON output, where its questions' data tell all.
#pragma once

#include "core/generators/question.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ws {

/// The data of each, which must be an object, with its `answers`.
inline QJsonArray dataWithAnswers(const Questions &questions)
{
    QJsonArray all;
    for (const Question &question : questions) {
        QJsonObject json = question.data.toObject();
        json.insert(u"answers", QJsonArray::fromStringList(question.answers));
        all.append(json);
    }
    return all;
}

} // namespace ws
