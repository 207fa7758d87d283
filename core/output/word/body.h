// A page's blocks as Word's tables, with its headings between them.
#pragma once

#include "core/output/word/paragraphs.h"
#include "core/page/bands.h"

namespace ws::word {

struct Body
{
    Bands bands;
    double widthMm = 0;
    Side side = Side::Sheet;
    /// What a picture shows.
    std::function<QString(const Patch &)> describe;
};

void writeBody(const Body &body, Markup &markup, ParagraphWriter &paragraphs);

} // namespace ws::word
