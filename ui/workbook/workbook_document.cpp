#include "ui/workbook/workbook_document.h"

#include "core/settings/values.h"
#include "ui/tr.h"

namespace ws::ui {

namespace {

constexpr int settingsChange = 0;
constexpr int firstRepeatChange = 1;

} // namespace

/// Workbooks share their data, so a step can simply hold the whole of before and after.
class WorkbookDocument::Change : public QUndoCommand
{
public:
    Change(WorkbookDocument &document, Workbook after, int kind)
        : m_document(document), m_before(document.workbook()), m_after(std::move(after)),
          m_kind(kind)
    {
    }

    int id() const override { return m_kind; }
    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }

    bool mergeWith(const QUndoCommand *next) override
    {
        m_after = static_cast<const Change *>(next)->m_after;
        return true;
    }

private:
    WorkbookDocument &m_document;
    Workbook m_before;
    Workbook m_after;
    int m_kind;
};

WorkbookDocument::WorkbookDocument()
{
    reset({}, {});
}

Workbook WorkbookDocument::shown() const
{
    Workbook workbook = m_workbook;
    for (WorkbookSheet &sheet : workbook.sheets)
        sheet.seed = sheet.seed.value_or(0) ^ m_seed;
    return workbook;
}

bool WorkbookDocument::hasUnsavedChanges() const
{
    return !m_undo.isClean() && !(m_workbook.sheets.isEmpty() && m_path.isEmpty());
}

void WorkbookDocument::reset(const Workbook &workbook, const QString &path)
{
    m_path = path;
    m_undo.clear();
    QList<WorkbookSheet> sheets = workbook.sheets;
    for (WorkbookSheet &sheet : sheets)
        sheet.seed = freshSeed();
    show({merged(defaultValues(workbookFields()), workbook.values), sheets});
}

Status WorkbookDocument::saveAs(const QString &path)
{
    // What could not be opened again must not replace a file that can.
    if (const auto usable = workbookFromJson(workbookToJson(m_workbook)); !usable)
        return usable.error();
    const Status written = writeWorkbook(path, m_workbook);
    if (written) {
        m_path = path;
        m_undo.setClean();
    }
    return written;
}

Status WorkbookDocument::put(const Preset &preset, Seed seed)
{
    const bool replaces = isEditing(*preset.generator);
    if (!replaces && m_workbook.sheets.size() >= maxWorkbookSheets)
        return badSetting(Tr::tr("A workbook holds at most %1 sheets.").arg(maxWorkbookSheets));
    WorkbookSheet sheet{preset, 1, seed ^ m_seed};
    sheet.preset.values = valuesFor(entryFields(*preset.generator), preset.values);
    change([&](Workbook &book) {
        if (replaces) {
            sheet.repeat = book.sheets[*m_editing].repeat;
            book.sheets[*m_editing] = sheet;
            return;
        }
        // The first sheet brings its paper along, and keys are what a workbook usually wants.
        if (book.sheets.isEmpty() && m_undo.count() == 0) {
            book.values = merged(book.values, valuesFor(paperSchema().fields(), preset.values));
            book.values = merged(book.values, classSchema().write({.answers = Answers::After}));
        }
        book.sheets.append(sheet);
    });
    return {};
}

void WorkbookDocument::move(int row, int to)
{
    change([&](Workbook &book) { book.sheets.move(row, to); });
}

void WorkbookDocument::remove(int row)
{
    change([&](Workbook &book) { book.sheets.removeAt(row); });
}

void WorkbookDocument::setRepeat(int row, int repeat)
{
    change([&](Workbook &book) { book.sheets[row].repeat = repeat; }, firstRepeatChange + row);
}

void WorkbookDocument::setValues(const QJsonObject &values)
{
    change([&](Workbook &book) { book.values = values; }, settingsChange);
}

void WorkbookDocument::setEditing(std::optional<int> row)
{
    m_editing = row;
    Q_EMIT changed();
}

bool WorkbookDocument::isEditing(const Generator &generator) const
{
    return m_editing && m_workbook.sheets[*m_editing].preset.generator == &generator;
}

void WorkbookDocument::change(const std::function<void(Workbook &)> &edit, int kind)
{
    Workbook after = m_workbook;
    edit(after);
    m_undo.push(new Change(*this, after, kind));
}

void WorkbookDocument::show(const Workbook &workbook)
{
    m_workbook = workbook;
    setEditing(std::nullopt);
}

} // namespace ws::ui
