// The zip file of a Word document, and the parts that every one has.
#pragma once

#include "core/base/result.h"

#include <QByteArrayList>

namespace ws::word {

/// The ids by which the document's markup names its other parts.
QString pictureId(qsizetype index);
QString footerId(bool isNumbered);

/// `body` is the markup inside `w:body`, and `pictures` are PNG files.
Result<QByteArray> packaged(const QByteArray &body, const QByteArrayList &pictures);

} // namespace ws::word
