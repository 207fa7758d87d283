// Reads one line of a word list that has no columns: `3. able [ˈeɪbl] adj. 能够`, `猫 cat`,
// `cat - a small pet`, `春天、夏天、秋天`.
#pragma once

#include "core/lists/words/entry.h"

namespace ws::lists {

/// One entry as a rule, and several where the line lists them. Units are left empty.
Entries splitWordLine(const QString &line);

/// Without a leading `1.`, `(1)`, `①` or bullet.
QString withoutNumbering(QString text);

/// Without `p.12`, `（第3页）` and the like.
QString withoutPages(QString text);

/// Without HTML, Markdown emphasis and Anki's `[sound:…]`.
QString withoutMarkup(QString text);

/// Without the brackets or slashes around it.
QString barePhonetics(const QString &text);

bool isPhonetics(const QString &text);
bool isPinyin(const QString &text);
bool isPartOfSpeech(const QString &text);

/// `Unit 3`, `M1`, `第二课 小小的船`.
bool isUnitName(const QString &text);

/// Without the title that follows it; 0 if it is none.
qsizetype unitNameLength(const QString &text);

} // namespace ws::lists
