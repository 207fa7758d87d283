#pragma once

#include <QJsonValue>

namespace ws {

/// `json` with each {"en": ..., "zh_CN": ...} in it replaced by the current language's text.
QJsonValue localised(const QJsonValue &json);

} // namespace ws
