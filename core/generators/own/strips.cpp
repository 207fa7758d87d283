#include "core/generators/own/strips.h"

namespace ws::own {

double heightOf(const Strips &strips)
{
    double height = 0;
    for (const Strip &strip : strips)
        height += strip.heightMm;
    return height;
}

Block blockOf(const Strips &strips, QSizeF size, double aboveMm)
{
    Block block{size, [=](Drawing &drawing, double) {
                    for (double top = aboveMm; const Strip &strip : strips) {
                        strip.draw(drawing, top);
                        top += strip.heightMm;
                    }
                }};
    block.transcribe = [strips](Side side, double) {
        transcript::Paragraphs paragraphs;
        for (const Strip &strip : strips) {
            if (strip.transcribe)
                paragraphs.push_back(strip.transcribe(side));
        }
        return paragraphs.empty() ? Transcript() : Transcript{{paragraphs}};
    };
    return block;
}

} // namespace ws::own
