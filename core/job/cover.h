// A workbook's cover: its title, a picture, whose it is, and a star to colour for each day.
#pragma once

#include "core/job/captions.h"
#include "core/job/job_spec.h"

namespace ws {

/// `captions.day` holds the dates that the book covers.
Drawing drawCover(const QRectF &inner, const Captions &captions, const Book &book = {});

} // namespace ws
