// Dealing music exercises, and reading their ink.
#pragma once

#include "core/base/literals.h"
#include "core/generators/composition.h"
#include "core/generators/staff/staff.h"
#include "core/settings/values.h"
#include "tests/generators/staff/sight_reader.h"
#include "tests/support/sheets.h"

namespace ws::test {

inline QJsonObject musicValues(const QString &settings)
{
    const Fields fields = staff::generator().fields();
    QJsonObject values = defaultValues(fields);
    for (const QString &one : (u"mode=exercises "_s + settings).split(u' ', Qt::SkipEmptyParts))
        values = *withSetting(fields, values, one.section(u'=', 0, 0), one.section(u'=', 1));
    return values;
}

inline Questions dealMusic(const QJsonObject &values, Seed seed = 1)
{
    return staff::generator().deal(values, {seed, a4Area()})->questions;
}

inline Result<Question> typedMelody(const QString &melody, const QString &key, const QString &time)
{
    const QJsonObject values = musicValues(u"exercises=to_staff count=1"_s);
    return staff::generator().edited(values, dealMusic(values).first(),
                                     {{u"melody"_s, melody}, {u"key"_s, key}, {u"time"_s, time}},
                                     {});
}

struct Seen
{
    SightReading staff;
    SightReading figures;
    QStringList words;
};

inline QList<Seen> look(const QJsonObject &values, const Questions &questions, Side side)
{
    const auto sheet = *Composition::make({{&staff::generator(), values, {questions}}}, {a4Area()});
    QList<Seen> all(questions.size());
    for (int page = 0; page < sheet->pageCount(); ++page) {
        for (const Drawing drawing = sheet->page(page); const Item &item : drawing.items()) {
            const auto *group = std::get_if<GroupItem>(&item.shape);
            if (!group || !group->tag)
                continue;
            const InkMarks marks = inkMarksOf(*group->drawing, side);
            Seen &seen = all[group->tag->question];
            readStaff(marks, seen.staff);
            readFigures(marks, seen.figures);
            for (const InkMarks::Text &words : marks.words)
                seen.words.append(words.text);
        }
    }
    return all;
}

/// In the form of the answers: "F#4/8. r/4 | G4/2".
inline QString spelled(const QList<ReadNote> &notes)
{
    QString text;
    for (const ReadNote &note : notes) {
        text += note.letter < 0 ? u"r"_s
                                : u"CDEFGAB"_s[note.letter % 7]
                                      + QStringList{u"b"_s, {}, u"#"_s}.at(note.sharps + 1)
                                      + QString::number(note.letter / 7);
        text += note.sixteenths % 3 == 0 ? u"/%1."_s.arg(24 / note.sixteenths)
                                         : u"/%1"_s.arg(16 / note.sixteenths);
        text += note.endsBar ? u" | "_s : u" "_s;
    }
    return text.chopped(text.endsWith(u" | ") ? 3 : 1);
}

} // namespace ws::test
