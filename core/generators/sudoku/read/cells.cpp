#include "core/generators/sudoku/read/cells.h"

#include "core/base/tr.h"

#include <algorithm>

namespace ws::sudoku {
namespace {

bool isDecoration(QChar character)
{
    const bool drawsBox = character >= u'─' && character <= u'╿';
    return drawsBox || character.isSpace() || character.category() == QChar::Other_Format
           || QStringView(u",;、|+=[]{}\"'`").contains(character);
}

bool isRowOrGrid(const Cells &cells)
{
    return isGridSize(cells.size()) || isCellCount(cells.size());
}

} // namespace

bool isGridSize(qsizetype count)
{
    return std::ranges::find(gridSizes, count) != gridSizes.end();
}

bool isCellCount(qsizetype count)
{
    return std::ranges::any_of(gridSizes, [count](int size) { return size * size == count; });
}

bool isDash(QChar character)
{
    return QStringView(u"-‐–—−").contains(character);
}

std::optional<int> cellOf(QChar character)
{
    if (character >= u'0' && character <= u'9')
        return character.unicode() - u'0';
    if (QStringView(u"._*?xX×·•。□☐口○〇oO").contains(character) || isDash(character))
        return 0;
    return std::nullopt;
}

Result<Cells> cellsIn(const QString &text)
{
    const QString plain = text.normalized(QString::NormalizationForm_KC);
    Cells withDashes;
    Cells without;
    for (qsizetype at = 0; at < plain.size(); ++at) {
        if (const auto cell = cellOf(plain[at])) {
            withDashes.append(*cell);
            if (!isDash(plain[at]))
                without.append(*cell);
        } else if (!isDecoration(plain[at])) {
            return badSetting(Tr::tr("\"%1\" is not a digit. Write . or 0 for a blank.")
                                  .arg(plain.mid(at, plain[at].isHighSurrogate() ? 2 : 1)));
        }
    }
    const bool dashesAreBlanks = !without.isEmpty() && !without.contains(0)
                                 && (isRowOrGrid(withDashes) || !isRowOrGrid(without));
    return dashesAreBlanks ? withDashes : without;
}

Result<Grid> gridOf(const Cells &cells)
{
    const auto size = std::ranges::find(gridSizes, cells.size(), [](int n) { return n * n; });
    if (size == gridSizes.end()) {
        return badSetting(
            Tr::tr("A puzzle has 16, 36 or 81 cells, but this has %1. Write . or 0 for a blank.")
                .arg(cells.size()));
    }
    Grid grid(*size);
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        if (cells[cell] > *size)
            return badSetting(
                Tr::tr("A %1×%1 puzzle cannot hold a %2.").arg(*size).arg(cells[cell]));
        grid.set(cell, cells[cell]);
    }
    return grid;
}

} // namespace ws::sudoku
