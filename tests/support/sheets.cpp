#include "tests/support/sheets.h"

#include "core/output/page_painter.h"
#include "core/page/marks.h"
#include "core/settings/values.h"

namespace ws::test {

QSizeF a4Area()
{
    return {180, 240};
}

Result<ExercisePtr> generate(const Generator &generator, const QJsonObject &values, Seed seed,
                             QSizeF area)
{
    const auto checked = checkedValues(generator.fields(), values);
    if (!checked)
        return checked.error();
    return generator.generate(*checked, {seed, area});
}

QImage render(const Drawing &body, Side side, double pixelsPerMm, QSizeF area, Palette palette)
{
    return toImage({area, body, side, palette}, pixelsPerMm);
}

QStringList texts(const Drawing &drawing, Side side)
{
    QStringList all;
    forEachMark(drawing, side,
                {.text = [&](const TextItem &item, const Placing &) { all.append(item.text); }});
    return all;
}

} // namespace ws::test
