#include "core/lists/words/vocabulary.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/words/word_rows.h"

#include <algorithm>

namespace ws::lists {

namespace {

struct SheetOfWords
{
    const Table *table = nullptr;
    Columns columns;
    WordList list;

    /// How much it looks like a word list, and not like a sheet of notes.
    std::pair<bool, qsizetype> weight() const
    {
        const auto meanings = std::ranges::count_if(
            list.entries, [](const Entry &entry) { return !entry.meaning.isEmpty(); });
        return {columns.headerRow >= 0, list.entries.size() + 2 * meanings};
    }

    bool isLike(const SheetOfWords &other) const
    {
        const auto place = [](const SheetOfWords &sheet, Role role) {
            return sheet.columns.roles.indexOf(role);
        };
        return (columns.headerRow >= 0 && other.columns.headerRow >= 0)
               || (place(*this, Role::Term) == place(other, Role::Term)
                   && place(*this, Role::Meaning) == place(other, Role::Meaning));
    }
};

QStringList examplesOf(const SheetOfWords &sheet)
{
    const QList<Row> &rows = sheet.table->rows;
    QStringList examples(sheet.columns.roles.size());
    for (const Row &row : rows.mid(std::max<qsizetype>(sheet.columns.headerRow, 0), 300)) {
        for (qsizetype i = 0; i < examples.size(); ++i) {
            if (examples[i].isEmpty() && (row.filledCount() > 1 || examples.size() == 1))
                examples[i] = row.cell(i).left(30).simplified();
        }
    }
    return examples;
}

/// Where a workbook has a sheet for each unit, the sheets' names are the units.
void append(WordList &whole, const WordList &part, const QString &sheetName)
{
    for (Entry entry : part.entries) {
        entry.unit = (sheetName + u' ' + entry.unit).simplified().left(maxTermLength);
        whole.entries.append(entry);
    }
    for (OmittedLine omitted : part.omitted) {
        omitted.sheet = sheetName;
        whole.omitted.append(omitted);
    }
}

} // namespace

QString describe(const OmittedLine &omitted)
{
    const auto form = [&] {
        switch (omitted.reason) {
        case OmittedLine::Reason::Heading:
            return Tr::tr("Line %1 was taken as a heading: %2");
        case OmittedLine::Reason::NoWord:
            return Tr::tr("Line %1 lacks a word: %2");
        case OmittedLine::Reason::TooLong:
            return Tr::tr("Line %1 is too long: %2");
        case OmittedLine::Reason::Ragged:
            return Tr::tr("Line %1 has more columns than the others: %2");
        }
        Q_UNREACHABLE();
    };
    constexpr int shown = 80;
    const QString text =
        omitted.text.left(shown).simplified() + (omitted.text.size() > shown ? u"…"_s : QString());
    const QString message = form().arg(QString::number(omitted.line), text);
    return omitted.sheet.isEmpty() ? message : u"[%1] %2"_s.arg(omitted.sheet, message);
}

QStringList WordList::allWarnings() const
{
    QStringList all = warnings;
    for (const OmittedLine &line : omitted) {
        if (line.reason != OmittedLine::Reason::Heading)
            all.append(describe(line));
    }
    return all;
}

Result<WordList> readWordList(const Source &source, const std::optional<Roles> &roles)
{
    WordList whole{{}, {}, source.warnings};
    QList<SheetOfWords> sheets;
    for (const Table &table : source.tables) {
        const Columns columns = guessColumns(table);
        sheets.append({&table, columns, readWordRows(table, columns)});
    }
    if (sheets.isEmpty())
        return whole;

    const SheetOfWords main = *std::ranges::max_element(sheets, {}, &SheetOfWords::weight);
    sheets.removeIf([&](const SheetOfWords &sheet) {
        if (!sheet.isLike(main))
            whole.warnings.append(Tr::tr("The sheet \"%1\" was left out.").arg(sheet.table->name));
        return !sheet.isLike(main);
    });
    for (SheetOfWords &sheet : sheets) {
        if (roles && sheet.columns.roles == main.columns.roles)
            sheet.list = readWordRows(*sheet.table, {*roles, sheet.columns.headerRow});
        append(whole, sheet.list, sheets.size() > 1 ? sheet.table->name : QString());
    }
    if (whole.entries.size() > maxEntries) {
        return failure(Tr::tr("The list has more than %1 words. Copy the part that you need, and "
                              "paste it.")
                           .arg(maxEntries));
    }

    whole.roles = roles.value_or(main.columns.roles);
    whole.examples = examplesOf(main);
    for (const qsizetype column : roles ? QList<qsizetype>() : main.columns.doubtful.mid(0, 5)) {
        whole.warnings.append(
            Tr::tr("Column %1 (%2) was not used.").arg(columnName(column), whole.examples[column]));
    }
    return whole;
}

Result<WordList> parseWordList(const QString &text)
{
    const auto source = parseSource(text);
    if (!source)
        return source.error();
    return readWordList(*source);
}

Result<WordList> readWordListFile(const InputFile &file)
{
    const auto bytes = readFile(file.path, maxFileBytes);
    if (!bytes)
        return bytes.error();
    const auto source = readSource(*bytes, {file.encoding});
    if (!source)
        return aboutFile(file.path, source.error());
    auto list = readWordList(*source);
    if (!list)
        return aboutFile(file.path, list.error());
    if (list->entries.isEmpty()) {
        const QString advice = Tr::tr(
            "No words were found. Put one on each line, with its meaning beside it if you like.");
        return aboutFile(
            file.path, failure((QStringList(advice) + list->allWarnings().mid(0, 3)).join(u'\n')));
    }
    return list;
}

} // namespace ws::lists
