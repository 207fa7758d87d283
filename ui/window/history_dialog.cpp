#include "ui/window/history_dialog.h"

#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/message_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QDir>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTreeWidget>
#include <QUrl>

namespace ws::ui {

namespace {

/// One typed character matches a thirty-second of all keys, which no one would scroll through.
constexpr int mostMatches = 200;

/// On Linux, opening a file succeeds as soon as xdg-open has started, whatever that then finds.
bool mayHavePdfViewer()
{
    QProcess query;
    query.start(u"xdg-mime"_s, {u"query"_s, u"default"_s, u"application/pdf"_s});
    return !query.waitForFinished(3000) || !query.readAllStandardOutput().trimmed().isEmpty();
}

} // namespace

HistoryDialog::HistoryDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_code(new QLineEdit(this)), m_list(new QTreeWidget(this)),
      m_messages(new MessageBar(this)), m_usage(plainLabel({}, this))
{
    setWindowTitle(Tr::tr("History and keys"));
    resize(860, 500);
    m_code->setPlaceholderText(
        Tr::tr("Type the code at the foot of a child's paper to find its key"));
    m_code->setAccessibleName(Tr::tr("Code"));
    m_code->setClearButtonEnabled(true);
    m_list->setAccessibleName(windowTitle());
    m_list->setRootIsDecorated(false);
    m_list->setHeaderLabels({Tr::tr("Date"), Tr::tr("Title"), Tr::tr("Details")});
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_usage->setWordWrap(true);

    auto *keep = new QCheckBox(Tr::tr("Keep what I print or export"), this);
    keep->setChecked(session.keepHistory);
    auto *clear = new QPushButton(Tr::tr("Clear the history…"), this);
    auto *close = new QPushButton(Tr::tr("Close"), this);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(keep, 1);
    bottom->addWidget(clear);
    bottom->addWidget(close);

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_code);
    column->addWidget(m_list, 1);
    column->addWidget(m_messages);
    column->addLayout(buildEntryButtons());
    column->addWidget(m_usage);
    column->addLayout(bottom);
    orderTabStops(this);

    connect(m_code, &QLineEdit::textChanged, this, &HistoryDialog::fill);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &HistoryDialog::selectionChanged);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this,
            [this] { (m_mark->isDefault() ? m_mark : m_openKey)->click(); });
    connect(keep, &QCheckBox::toggled, this, [&session](bool on) { session.keepHistory = on; });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(clear, &QPushButton::clicked, this, [this] {
        if (confirm(this, Tr::tr("Delete all kept sheets and keys?"), Tr::tr("Delete")))
            reload(clearHistory());
    });
    reload();
}

QLayout *HistoryDialog::buildEntryButtons()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const QString &text,
                         const std::function<void(const HistoryEntry &)> &act) {
        auto *button = new QPushButton(text, this);
        connect(button, &QPushButton::clicked, this, [=, this] {
            if (const CodeMatch *match = selected())
                act(HistoryEntry(match->entry));
        });
        row->addWidget(button);
        m_entryButtons.append(button);
        return button;
    };
    m_openKey =
        add(Tr::tr("Open the key"), [this](auto &entry) { openInViewer(entry.keysFile()); });
    m_mark = add(Tr::tr("Mark the papers"), [this](auto &entry) { chooseToMark(entry); });
    m_reopen = add(Tr::tr("Reopen the same sheet"),
                   [this](auto &entry) { choose(entry.worksheetFile()); });
    add(Tr::tr("Open its PDF"), [this](auto &entry) { openInViewer(entry.sheetsFile()); });
    add(Tr::tr("Use these settings"), [this](auto &entry) { choose(entry.recipeFile()); });
    add(Tr::tr("Delete…"), [this](auto &entry) {
        if (confirm(this, Tr::tr("Delete \"%1\" and its keys?").arg(entry.title), Tr::tr("Delete")))
            reload(removeFromHistory(entry));
    });
    m_openKey->setDefault(true);
    row->addStretch();
    return row;
}

void HistoryDialog::preferMarking()
{
    setWindowTitle(Tr::tr("Choose the sheet to mark"));
    m_code->setPlaceholderText(
        Tr::tr("Pick it below, or type the code at the foot of a child's paper"));
    m_mark->setDefault(true);
}

void HistoryDialog::reload(const Status &change)
{
    m_history = readHistory();
    m_usage->setText(Tr::tr("The history holds pupils' names, and stays on this computer. It uses "
                            "%1 of %2 MB; when it is full, the oldest jobs are dropped first.")
                         .arg(static_cast<double>(m_history.bytes) / (1 << 20), 0, 'f', 1)
                         .arg(historyCapBytes >> 20));
    fill();
    if (!change)
        m_messages->setMessages(messagesOf(change.error()));
}

void HistoryDialog::fill()
{
    const bool searching = !m_code->text().trimmed().isEmpty();
    m_list->clear();
    m_rows = findCode(m_history, m_code->text()).mid(0, mostMatches);
    if (!searching) {
        for (const HistoryEntry &entry : std::as_const(m_history.entries))
            m_rows.append({entry, {}});
    }
    for (const auto &[entry, key] : std::as_const(m_rows)) {
        const QString details = searching ? Tr::tr("%1 %2: page %3 of the key file")
                                                .arg(key.code, key.label, QString::number(key.page))
                                          : Tr::tr("Pages: %1").arg(entry.pages);
        m_list->addTopLevelItem(new QTreeWidgetItem(
            {entry.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"_s), entry.title, details}));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    selectionChanged();

    Messages messages = warningsOf(m_history.problems);
    if (searching && m_rows.isEmpty())
        messages.append({Tone::Warning, Tr::tr("No sheet in the history has this code.")});
    m_messages->setMessages(messages);
}

const CodeMatch *HistoryDialog::selected() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < m_rows.size() ? &m_rows[row] : nullptr;
}

void HistoryDialog::selectionChanged()
{
    const CodeMatch *match = selected();
    for (QPushButton *button : std::as_const(m_entryButtons))
        button->setEnabled(match != nullptr);
    m_openKey->setEnabled(match && !match->entry.keys.isEmpty());
    for (QPushButton *button : {m_reopen, m_mark})
        button->setEnabled(match && QFile::exists(match->entry.worksheetFile()));
}

void HistoryDialog::openInViewer(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (QDesktopServices::openUrl(QUrl::fromLocalFile(path)) && mayHavePdfViewer()) {
        m_messages->setMessages(
            {{Tone::Done, Tr::tr("Opening %1 in your PDF viewer. If nothing appears, choose "
                                 "\"Reopen the same sheet\", and tick \"Show answers\".")
                              .arg(shown)}});
        return;
    }
    m_messages->setMessages(
        {{Tone::Error, Tr::tr("No program opens PDF files here. Choose \"Reopen the same sheet\", "
                              "and tick \"Show answers\". The file is %1.")
                           .arg(shown)}});
}

void HistoryDialog::choose(const QString &path)
{
    const auto opened = openWorksheet(path, freshSeed());
    if (!opened) {
        m_messages->setMessages(messagesOf(opened.error()));
        return;
    }
    m_chosen = opened->worksheet;
    accept();
}

void HistoryDialog::chooseToMark(const HistoryEntry &entry)
{
    const auto opened = openWorksheet(entry.worksheetFile(), 0);
    const auto spec = opened ? makeSpec(opened->worksheet) : opened.error();
    const auto job = spec ? Job::make(*spec, {}, Purpose::Data) : spec.error();
    if (!job) {
        m_messages->setMessages(messagesOf(job.error()));
        return;
    }
    const auto coded = std::ranges::find(job->sheets(), selected()->key.code, &Sheet::code);
    m_toMark = {*job, coded == job->sheets().end()
                          ? job->booklets().first().sheets.first()
                          : static_cast<int>(coded - job->sheets().begin())};
    accept();
}

} // namespace ws::ui
