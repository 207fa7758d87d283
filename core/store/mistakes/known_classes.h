// The classes that a teacher can pick from when a sheet was printed without a class list.
#pragma once

#include "core/store/mistakes/mistake_book.h"

namespace ws {

struct KnownClass
{
    QString name;
    QList<PupilRecord> pupils;
};

/// Those with records, from the one marked last, and then the other saved class lists.
QList<KnownClass> knownClasses(const MistakeBook &book);

} // namespace ws
