#include "tests/generators/sudoku/oracle.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ws::oracle {
namespace {

int boxOf(int cell, int size)
{
    const int tall = size == 9 ? 3 : 2;
    return cell / size / tall * tall + cell % size / (size / tall);
}

/// Each way of choosing `count` of `items`.
std::vector<std::vector<int>> choices(const std::vector<int> &items, int count)
{
    std::vector<std::vector<int>> all;
    for (unsigned bits = 0; bits < 1U << items.size(); ++bits) {
        if (std::popcount(bits) != count)
            continue;
        all.emplace_back();
        for (size_t index = 0; index < items.size(); ++index) {
            if ((bits >> index & 1) != 0)
                all.back().push_back(items[index]);
        }
    }
    return all;
}

bool has(const std::vector<int> &items, int item)
{
    return std::ranges::find(items, item) != items.end();
}

} // namespace

Pencil::Pencil(const QString &puzzle)
    : m_size(static_cast<int>(std::lround(std::sqrt(puzzle.size())))), m_units(3 * m_size),
      m_digits(puzzle.size()), m_marks(puzzle.size(), (2U << m_size) - 2)
{
    for (int cell = 0; cell < puzzle.size(); ++cell) {
        for (const int unit :
             {cell / m_size, m_size + cell % m_size, 2 * m_size + boxOf(cell, m_size)})
            m_units[unit].push_back(cell);
    }
    for (int cell = 0; cell < puzzle.size(); ++cell) {
        // A clue that clashes leaves a blank in which nothing can go.
        if (const int digit = puzzle[cell].digitValue(); digit > 0 && can(cell, digit))
            write(cell, digit);
        else if (digit > 0)
            m_marks[cell] = 0;
    }
}

bool Pencil::sees(int one, int other) const
{
    return one != other
           && (one / m_size == other / m_size || one % m_size == other % m_size
               || boxOf(one, m_size) == boxOf(other, m_size));
}

Pencil::Cells Pencil::blanksOf(int unit) const
{
    Cells cells = m_units[unit];
    std::erase_if(cells, [&](int cell) { return m_digits[cell] != 0; });
    return cells;
}

Pencil::Cells Pencil::placesOf(int unit, int digit) const
{
    Cells cells;
    for (const int cell : m_units[unit]) {
        if (can(cell, digit))
            cells.push_back(cell);
    }
    return cells;
}

void Pencil::write(int cell, int digit)
{
    m_digits[cell] = digit;
    m_marks[cell] = 0;
    for (const int unit :
         {cell / m_size, m_size + cell % m_size, 2 * m_size + boxOf(cell, m_size)}) {
        for (const int other : m_units[unit])
            m_marks[other] &= ~(1U << digit);
    }
}

/// One of `cells` holds `digit`, so no cell that sees them all does.
void Pencil::strikeWhereSeen(Facts &facts, int digit, const Cells &cells) const
{
    for (int cell = 0; cell < m_size * m_size; ++cell) {
        if (can(cell, digit) && std::ranges::all_of(cells, [&](int c) { return sees(cell, c); }))
            facts.emplace(cell, digit);
    }
}

Facts Pencil::lastCells() const
{
    Facts facts;
    for (int unit = 0; unit < 3 * m_size; ++unit) {
        if (const Cells blanks = blanksOf(unit); blanks.size() == 1)
            facts.emplace(blanks[0], std::countr_zero(m_marks[blanks[0]]));
    }
    return facts;
}

Facts Pencil::hiddenSingles(int firstUnit, int endUnit) const
{
    Facts facts;
    for (int unit = firstUnit; unit < endUnit; ++unit) {
        for (int digit = 1; digit <= m_size; ++digit) {
            if (const Cells places = placesOf(unit, digit); places.size() == 1)
                facts.emplace(places[0], digit);
        }
    }
    return facts;
}

Facts Pencil::nakedSingles() const
{
    Facts facts;
    for (int cell = 0; cell < m_size * m_size; ++cell) {
        if (std::has_single_bit(m_marks[cell]))
            facts.emplace(cell, std::countr_zero(m_marks[cell]));
    }
    return facts;
}

Facts Pencil::locked(int firstUnit, int endUnit) const
{
    Facts facts;
    for (int unit = firstUnit; unit < endUnit; ++unit) {
        for (int digit = 1; digit <= m_size; ++digit) {
            if (const Cells places = placesOf(unit, digit); !places.empty())
                strikeWhereSeen(facts, digit, places);
        }
    }
    return facts;
}

Facts Pencil::nakedSubsets(int count) const
{
    Facts facts;
    for (int unit = 0; unit < 3 * m_size; ++unit) {
        for (const Cells &cells : choices(blanksOf(unit), count)) {
            unsigned marks = 0;
            for (const int cell : cells)
                marks |= m_marks[cell];
            for (int digit = 1; std::popcount(marks) == count && digit <= m_size; ++digit) {
                for (const int cell : placesOf(unit, digit)) {
                    if ((marks >> digit & 1) != 0 && !has(cells, cell))
                        facts.emplace(cell, digit);
                }
            }
        }
    }
    return facts;
}

Facts Pencil::hiddenSubsets(int count) const
{
    Facts facts;
    for (int unit = 0; unit < 3 * m_size; ++unit) {
        for (const Cells &cells : choices(blanksOf(unit), count)) {
            unsigned confined = 0;
            for (const int cell : cells)
                confined |= m_marks[cell];
            for (const int cell : m_units[unit])
                confined &= has(cells, cell) ? ~0U : ~m_marks[cell];
            for (int digit = 1; std::popcount(confined) == count && digit <= m_size; ++digit) {
                for (const int cell : cells) {
                    if ((confined >> digit & 1) == 0 && can(cell, digit))
                        facts.emplace(cell, digit);
                }
            }
        }
    }
    return facts;
}

void Pencil::fish(Facts &facts, int digit, int firstLine, int count) const
{
    std::vector<int> open;
    for (int line = firstLine; line < firstLine + m_size; ++line) {
        if (!placesOf(line, digit).empty())
            open.push_back(line);
    }
    for (const std::vector<int> &lines : choices(open, count)) {
        Cells body;
        std::set<int> crossings;
        for (const int line : lines) {
            for (const int cell : placesOf(line, digit)) {
                body.push_back(cell);
                crossings.insert(firstLine == 0 ? m_size + cell % m_size : cell / m_size);
            }
        }
        if (std::ssize(crossings) != count)
            continue;
        for (const int crossing : crossings) {
            for (const int cell : placesOf(crossing, digit)) {
                if (!has(body, cell))
                    facts.emplace(cell, digit);
            }
        }
    }
}

void Pencil::skyscrapers(Facts &facts, int digit, int firstLine) const
{
    for (int line = firstLine; line < firstLine + m_size; ++line) {
        for (int second = firstLine; second < line; ++second) {
            const Cells one = placesOf(line, digit);
            const Cells other = placesOf(second, digit);
            for (int ends = 0; one.size() == 2 && other.size() == 2 && ends < 4; ++ends) {
                const int a = one[ends / 2];
                const int b = other[ends % 2];
                if (a / m_size == b / m_size || a % m_size == b % m_size)
                    strikeWhereSeen(facts, digit, {one[1 - ends / 2], other[1 - ends % 2]});
            }
        }
    }
}

Facts Pencil::wings(int pivotMarks) const
{
    Facts facts;
    for (int pivot = 0; pivot < m_size * m_size; ++pivot) {
        if (std::popcount(m_marks[pivot]) != pivotMarks)
            continue;
        Cells pairs;
        for (int cell = 0; cell < m_size * m_size; ++cell) {
            if (std::popcount(m_marks[cell]) == 2 && sees(cell, pivot))
                pairs.push_back(cell);
        }
        for (Cells cells : choices(pairs, 2)) {
            const unsigned common = m_marks[cells[0]] & m_marks[cells[1]];
            const unsigned all = m_marks[cells[0]] | m_marks[cells[1]];
            if (std::popcount(all) != 3 || (m_marks[pivot] | common) != all)
                continue;
            if (pivotMarks == 3)
                cells.push_back(pivot);
            strikeWhereSeen(facts, std::countr_zero(common), cells);
        }
    }
    return facts;
}

Facts Pencil::deductions(int technique) const
{
    const int lines = 2 * m_size;
    const int units = 3 * m_size;
    switch (technique) {
    case 0:
        return lastCells();
    case 1:
        return hiddenSingles(lines, units);
    case 2:
        return hiddenSingles(0, lines);
    case 3:
        return nakedSingles();
    case 4:
        return locked(lines, units);
    case 5:
        return locked(0, lines);
    case 6:
    case 8:
        return nakedSubsets(technique / 2 - 1);
    case 7:
    case 9:
        return hiddenSubsets(technique / 2 - 1);
    case 13:
    case 14:
        return wings(technique - 11);
    default:
        break;
    }
    Facts facts;
    for (int digit = 1; digit <= m_size; ++digit) {
        for (const int firstLine : {0, m_size}) {
            if (technique == 11)
                skyscrapers(facts, digit, firstLine);
            else
                fish(facts, digit, firstLine, technique == 10 ? 2 : 3);
        }
    }
    return facts;
}

void Pencil::apply(int technique, const Facts &facts)
{
    for (const auto &[cell, digit] : facts) {
        if (technique < 4)
            write(cell, digit);
        else
            m_marks[cell] &= ~(1U << digit);
    }
}

bool Pencil::isFull() const
{
    return !has(m_digits, 0);
}

QStringList Pencil::solutions(int limit) const
{
    int best = -1;
    for (int cell = 0; cell < m_size * m_size; ++cell) {
        if (m_digits[cell] == 0
            && (best < 0 || std::popcount(m_marks[cell]) < std::popcount(m_marks[best])))
            best = cell;
    }
    if (best < 0) {
        QString text;
        for (const int digit : m_digits)
            text += QString::number(digit);
        return {text};
    }
    QStringList found;
    for (int digit = 1; digit <= m_size && found.size() < limit; ++digit) {
        if (can(best, digit)) {
            Pencil next = *this;
            next.write(best, digit);
            found += next.solutions(limit - static_cast<int>(found.size()));
        }
    }
    return found;
}

QStringList solutions(const QString &puzzle, int limit)
{
    return Pencil(puzzle).solutions(limit);
}

QString level(const QString &puzzle)
{
    Pencil pencil(puzzle);
    int hardest = 0;
    for (int technique = 0; technique < 15 && !pencil.isFull();) {
        const Facts facts = pencil.deductions(technique);
        pencil.apply(technique, facts);
        hardest = std::max(hardest, technique);
        technique = facts.empty() ? technique + 1 : 0;
    }
    return QString::fromLatin1(!pencil.isFull() ? "beyond"
                               : hardest < 2    ? "starter"
                               : hardest < 4    ? "easy"
                               : hardest < 6    ? "medium"
                               : hardest < 10   ? "hard"
                                                : "expert");
}

} // namespace ws::oracle
