#pragma once

#include "core/base/result.h"
#include "core/settings/schema.h"
#include "core/writing/pen.h"
#include "core/writing/ruling.h"

namespace ws::copybook {

constexpr int maxCharacters = 10000;
constexpr int maxTextLength = 50000; ///< Leaves room for marks and typed readings.
constexpr int maxRowsEach = 20;

enum class Mode {
    Characters,
    StrokeOrder,
    Words,
    Passage,
    Poem,
    WriteWords,  ///< 看拼音写词语
    WritePinyin, ///< 看字写拼音
    Listening,   ///< 听写
    Pinyin,
    English,
    Blank,
};

enum class TraceStyle { Pale, Hollow, Dotted };
enum class Steps { Strip, Cells };
enum class Copying { Trace, TraceThenCopy, Copy };
enum class BlankPaper { Cells, PinyinCells, Composition, FourLines, Lines };

struct Settings
{
    Mode mode = Mode::Characters;
    QString text = u"春 风 花 草 山 水 日 月"_s;
    BlankPaper blankPaper = BlankPaper::Cells;
    int pages = 1;

    writing::CellRuling ruling = writing::CellRuling::Tian;
    double cellMm = 15;
    double bandMm = 4;
    Hue colour = Hue::Green;

    bool pinyin = true;
    bool toneChanges = false;

    int traced = 5;
    int rows = 0; ///< For each character or word; 0 shares out one page.
    Copying copying = Copying::Trace;
    TraceStyle traceStyle = TraceStyle::Pale;
    Dash letterLine = Dash::Dashed;
    writing::Hints hints = writing::Hints::Arrows;
    int traceDepth = 22; ///< In hundredths of black.

    Steps steps = Steps::Strip;
    bool strokeCount = true;
    bool wordBlanks = false;

    bool shuffle = true;
    bool skipRepeats = false;
    bool fillPage = true;
};

/// Whether pupils answer, so that there is a key.
bool isQuiz(Mode mode);
bool isProse(Mode mode);
bool isLettering(Mode mode);

/// Whether each character stands alone.
bool isSingly(Mode mode);

/// Whether each item has rows of its own, with a model to trace and copy.
bool isPractice(Mode mode);

bool usesFourLines(const Settings &settings);
bool hasCellGuides(const Settings &settings);
bool hasPinyinLines(const Settings &settings);

Schema<Settings> schema();

/// The refusal of a text past the limits.
Error textTooLong();

} // namespace ws::copybook
