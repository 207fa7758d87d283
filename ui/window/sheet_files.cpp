#include "ui/window/sheet_files.h"

#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/actions.h"

#include <QDir>
#include <QMenu>
#include <QMessageBox>

namespace ws::ui {

namespace {

constexpr qsizetype mostRecent = 12;

} // namespace

SheetFiles::SheetFiles(Documents &documents, Session &session, const Actions &actions,
                       QWidget *parent)
    : QObject(parent), m_documents(documents), m_session(session), m_dialogParent(parent)
{
    connect(actions.recent, &QMenu::aboutToShow, this,
            [this, menu = actions.recent] { listRecent(*menu); });
    connect(actions.examples, &QMenu::aboutToShow, this,
            [this, menu = actions.examples] { listExamples(*menu); });
}

Status SheetFiles::open(const QString &path)
{
    auto opened = openWorksheet(path, freshSeed());
    if (!opened)
        return opened.error();
    if (auto *preset = std::get_if<Preset>(&opened->worksheet.recipe);
        preset && opened->kind == DocumentKind::Preset)
        preset->values =
            valuesAfterPicking(*preset, m_documents.of(preset->generator->id()).values(), {});
    const QString full = QFileInfo(path).absoluteFilePath();
    open(opened->worksheet, opened->kind == DocumentKind::Sheet ? full : QString());
    remember(full);
    return {};
}

bool SheetFiles::open(const Worksheet &worksheet, const QString &path)
{
    const QString tab = Documents::tabFor(worksheet);
    if (!mayDiscard(tab))
        return false;
    m_documents.of(tab).open(worksheet, path);
    Q_EMIT tabWanted(tab);
    return true;
}

bool SheetFiles::save(Document &document, const Job &job, bool askWhere)
{
    QString path = document.draft().path;
    if (askWhere || path.isEmpty()) {
        path = askSavePath(m_dialogParent, Tr::tr("Save the sheet"), job.title(),
                           fileEnding(DocumentKind::Sheet));
    }
    if (path.isEmpty())
        return false;
    if (const Status saved = document.save(path, job); !saved) {
        Q_EMIT reported(messagesOf(saved.error()));
        return false;
    }
    remember(path);
    Q_EMIT reported(
        {{Tone::Done, Tr::tr("Saved %1. It opens with exactly these questions, whereas a "
                             "preset gives new ones each time.")
                          .arg(QDir::toNativeSeparators(path))}});
    return true;
}

void SheetFiles::saveSettings(const Document &document)
{
    const Workbook book = *document.book();
    // What could not be opened again must not replace a file that can.
    if (const auto usable = workbookFromJson(workbookToJson(book)); !usable) {
        Q_EMIT reported(messagesOf(usable.error()));
        return;
    }
    const QString title = book.values[u"title"].toString();
    const QString path = askSavePath(m_dialogParent, Tr::tr("Save only the settings"),
                                     title.isEmpty() ? Tr::tr("Workbook") : title,
                                     fileEnding(DocumentKind::Workbook));
    if (path.isEmpty())
        return;
    if (const Status saved = writeWorkbook(path, book); !saved) {
        Q_EMIT reported(messagesOf(saved.error()));
        return;
    }
    remember(path);
    Q_EMIT reported({{Tone::Done, Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path))}});
}

bool SheetFiles::mayDiscard(const QString &tab)
{
    Document &document = m_documents.of(tab);
    if (!document.hasWorkToLose())
        return true;
    Q_EMIT tabWanted(tab);
    const auto answer = QMessageBox::question(
        m_dialogParent, Tr::tr("Worksheet Studio"),
        Tr::tr("The sheet in this tab has changes that are not saved."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    // Its preview may not have been made yet.
    const auto spec = makeSpec(document.worksheet());
    const auto job = spec ? Job::make(*spec, {}, Purpose::Data) : spec.error();
    if (!job)
        Q_EMIT reported(messagesOf(job.error()));
    return job && save(document, *job, false);
}

void SheetFiles::remember(const QString &path)
{
    m_session.recentFiles.removeAll(path);
    m_session.recentFiles = (QStringList(path) + m_session.recentFiles).mid(0, mostRecent);
}

void SheetFiles::listRecent(QMenu &menu)
{
    menu.clear();
    menu.setToolTipsVisible(true);
    for (const QString &path : std::as_const(m_session.recentFiles)) {
        QAction *action =
            menu.addAction(QFileInfo(path).fileName().replace(u'&', u"&&"_s), this, [=, this] {
                if (const Status opened = open(path); !opened)
                    Q_EMIT reported(messagesOf(opened.error()));
            });
        action->setToolTip(plainTip(QDir::toNativeSeparators(path)));
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("Nothing has been saved or opened yet"))->setEnabled(false);
}

void SheetFiles::listExamples(QMenu &menu)
{
    menu.clear();
    for (const QString &path : exampleWorkbooks()) {
        if (const auto example = readWorkbook(path)) {
            menu.addAction(example->values[u"title"].toString(), this,
                           [=, this] { open(freshWorksheet(*example, freshSeed())); });
        }
    }
}

} // namespace ws::ui
