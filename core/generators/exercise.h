#pragma once

#include "core/page/drawing.h"

#include <QJsonObject>
#include <QStringList>

#include <memory>

namespace ws {

/// The body of one sheet, on one or more pages. It never changes, and any thread may read it.
class Exercise
{
public:
    virtual ~Exercise() = default;

    /// The heading, unless the teacher gives one.
    virtual QString title() const = 0;

    virtual int pageCount() const = 0;
    /// The body of a page. All its ink, line widths included, lies within the request's area.
    virtual Drawing page(int index) const = 0;

    /// By default the key is the same pages, read with Side::Key. 0 means that there is no key.
    virtual int keyPageCount() const { return pageCount(); }
    virtual Drawing keyPage(int index) const { return page(index); }

    /// The exercise as plain data, for JSON output.
    virtual QJsonObject content() const = 0;

    /// Whatever was dropped, altered or repeated.
    virtual QStringList warnings() const { return {}; }
};

using ExercisePtr = std::shared_ptr<const Exercise>;

} // namespace ws
