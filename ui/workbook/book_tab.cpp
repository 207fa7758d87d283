#include "ui/workbook/book_tab.h"

#include "core/settings/values.h"
#include "ui/document/documents.h"
#include "ui/questions/question_tools.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/window/actions.h"
#include "ui/workbook/course_editor.h"
#include "ui/workbook/entry_list.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace ws::ui {

namespace {

Fields wholeFields(bool onePage)
{
    Fields fields = workbookFields();
    // Only a whole sheet can be an unchanged preset.
    Field &keepsToPage = *std::ranges::find(fields, u"as_on_a4"_s, &Field::key);
    keepsToPage.applies = [onePage, isSmall = keepsToPage.applies](const QJsonObject &values) {
        return !onePage && !flows(Workbook{.values = values}) && isSmall(values);
    };
    if (!onePage)
        return fields;
    const QStringList ofBook{u"layout"_s, u"days"_s,        u"first_date"_s, u"weekdays_only"_s,
                             u"cover"_s,  u"cover_scene"_s, u"star_chart"_s, u"cover_picture"_s};
    std::erase_if(fields, [&](const Field &field) { return ofBook.contains(field.key); });
    // With no days or cover to set, there is room for what a test paper needs.
    for (Field &field : fields) {
        if (field.group == Group::Test || field.key == u"one_page")
            field.group = Group::Main;
        if (auto *title = std::get_if<TextKind>(&field.kind); title && field.key == u"title")
            title->placeholder = Tr::tr("Mixed practice");
    }
    return fields;
}

/// A section has a heading and marks, and no header of its own. A single day has neither.
Fields formFields(const Generator &generator, bool isSection, bool isOneDay)
{
    if (!isSection)
        return isOneDay ? generator.fields() : entryFields(generator);
    const Fields header = headerFields();
    Fields fields = isOneDay ? Fields() : sheetSchema().fields();
    std::erase_if(fields, [&](const Field &field) { return findField(header, field.key); });
    for (Field &field : fields) {
        field.group = Group::Main;
        if (field.key == u"title") {
            field.label = Tr::tr("Heading");
            field.help = Tr::tr("Printed after the section's number.");
        }
    }
    std::ranges::move(generator.fields(), std::back_inserter(fields));
    std::erase_if(fields, [](const Field &field) { return field.aboutPages; });
    return fields;
}

} // namespace

BookTab::BookTab(Documents &documents, const QString &tab, const Actions &actions, QWidget *parent)
    : JobTab(documents.of(tab), wholeFields(tab == Documents::mixedId()), actions, parent),
      m_list(new EntryList(document(), documents, this)), m_pages(new QTabWidget(this)),
      m_course(new CourseEditor(document(), this))
{
    const bool isWorkbook = tab == Documents::workbookId();
    if (isWorkbook) {
        auto *examples = actionButton(actions.examples->menuAction(), this);
        examples->setPopupMode(QToolButton::InstantPopup);
        buttonRow()->insertWidget(0, examples);
    }
    auto *entry = new QWidget(this);
    m_entryPlace = new QVBoxLayout(entry);
    m_entryPlace->setContentsMargins({});
    m_entryPlace->addWidget(m_course);
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setAccessibleName(Tr::tr("Settings"));
    m_pages->addTab(scrolled(entry, m_pages), QString());
    m_pages->addTab(scrolled(form(), m_pages),
                    isWorkbook ? Tr::tr("Whole book") : Tr::tr("Whole page"));
    m_pages->setCurrentIndex(1);

    auto *panel = new QWidget(this);
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(m_list);
    column->addWidget(m_pages, 1);

    connect(m_list, &EntryList::picked, this, [this] {
        showEntry();
        m_pages->setCurrentIndex(0);
        m_mustTurnToEntry = true;
        turnToEntry();
    });
    connect(m_course, &CourseEditor::dayChosen, this, [this] {
        showEntry();
        m_mustTurnToEntry = false;
        if (const auto day = m_course->day())
            preview()->showDay(*day);
    });
    connect(m_list, &EntryList::reported, preview(), &Preview::notify);
    connect(questionTools(), &QuestionTools::entryChosen, m_list, &EntryList::pick);
    connect(preview(), &Preview::jobChanged, this,
            [this] { m_list->showTitles(preview()->job()); });
    connect(preview(), &Preview::jobChanged, this, &BookTab::turnToEntry, Qt::QueuedConnection);
    start(panel);
}

QString BookTab::invitation() const
{
    if (!document().book()->sheets.isEmpty())
        return {};
    return document().isMixed()
               ? Tr::tr("Click Add, and choose the first section: sums, words, a puzzle, or "
                        "questions of your own.")
               : Tr::tr("Click Add to choose the sheets of a day, or start from Examples.");
}

void BookTab::showDocument()
{
    m_list->fill();
    showEntry();
}

void BookTab::showEntry()
{
    const int entry = m_list->current();
    const bool mixed = document().isMixed();
    m_pages->setTabVisible(0, entry >= 0);
    if (entry < 0)
        return;
    m_pages->setTabText(0, mixed ? Tr::tr("This section") : Tr::tr("This sheet"));
    const Preset preset = entryOf(document().worksheet(), entry);
    m_course->showEntry(entry);
    const auto day = m_course->day();
    if (const std::tuple kind(preset.generator, mixed, day.has_value());
        std::exchange(m_entryKind, kind) != kind) {
        if (m_entryForm) {
            m_entryForm->disconnect(this);
            m_entryForm->hide();
            m_entryForm->deleteLater();
        }
        m_entryForm = new SettingsForm(formFields(*preset.generator, mixed, day.has_value()), this);
        m_entryForm->setObjectName(u"entry_form"_s);
        m_entryPlace->addWidget(m_entryForm);
        connect(m_entryForm, &SettingsForm::edited, this, &BookTab::entryEdited);
        orderTabStops(this);
    }
    m_entryForm->setValues(day ? valuesOnDay(*document().book(), entry, *day) : preset.values);
}

/// An entry that has just been added has no page until the job is made.
void BookTab::turnToEntry()
{
    if (preview()->isCurrent() && std::exchange(m_mustTurnToEntry, false))
        preview()->showEntry(m_list->current());
}

void BookTab::entryEdited()
{
    const int entry = m_list->current();
    const QJsonObject values = m_entryForm->values();
    if (const auto day = m_course->day())
        document().setCourse(entry, courseWithDay(*document().book(), entry, *day, values));
    else
        document().setEntryValues(entry, values);
}

} // namespace ws::ui
