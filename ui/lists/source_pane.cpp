#include "ui/lists/source_pane.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "ui/tr.h"
#include "ui/widgets/dialogs.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace ws::ui::lists {

namespace {

using ws::lists::Role;
using ws::lists::Separator;

/// The first item stands for the reader's own guess.
template <typename Enum>
std::optional<Enum> chosenIn(const QComboBox *box)
{
    if (box->currentIndex() <= 0)
        return {};
    return static_cast<Enum>(box->currentData().toInt());
}

QComboBox *makeSeparatorBox()
{
    auto *box = new QComboBox;
    box->addItem(Tr::tr("Automatic"));
    box->addItem(Tr::tr("No columns"), static_cast<int>(Separator::None));
    box->addItem(Tr::tr("Tabs"), static_cast<int>(Separator::Tab));
    box->addItem(Tr::tr("Commas"), static_cast<int>(Separator::Comma));
    box->addItem(Tr::tr("Semicolons"), static_cast<int>(Separator::Semicolon));
    box->addItem(Tr::tr("Spaces"), static_cast<int>(Separator::Space));
    return box;
}

} // namespace

SourcePane::SourcePane(ListKind kind, QWidget *parent)
    : QWidget(parent), m_kind(std::move(kind)), m_text(new QPlainTextEdit), m_form(new QFormLayout),
      m_encoding(new QComboBox), m_separator(makeSeparatorBox()), m_columns(new QScrollArea),
      m_delay(new QTimer(this))
{
    auto *label = new QLabel(Tr::tr("&Type or paste here"));
    label->setBuddy(m_text);
    auto *open = new QPushButton(Tr::tr("&Open a file…"));
    open->setAutoDefault(false);
    m_text->setPlaceholderText(m_kind.placeholder);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabChangesFocus(true);
    // The dialog takes drops, so that a file is opened and not typed in as its address.
    m_text->setAcceptDrops(false);
    setFocusProxy(m_text);

    m_encoding->setObjectName(u"encoding"_s);
    m_encoding->addItem(Tr::tr("Automatic"));
    for (const Encoding encoding : encodings())
        m_encoding->addItem(encodingName(encoding), static_cast<int>(encoding));
    m_form->addRow(Tr::tr("Encoding"), m_encoding);
    m_form->addRow(Tr::tr("Split at"), m_separator);
    m_columns->setWidgetResizable(true);
    m_columns->setFrameShape(QFrame::NoFrame);

    auto *top = new QHBoxLayout;
    top->addWidget(label, 1);
    top->addWidget(open);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_form);
    layout->addWidget(m_columns);

    m_delay->setSingleShot(true);
    connect(m_delay, &QTimer::timeout, this, &SourcePane::reread);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        m_path.clear();
        m_bytes.clear();
        m_delay->start(200);
    });
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = chooseListFile(this); !path.isEmpty())
            openFile(path);
    });
    connect(m_encoding, &QComboBox::activated, this, [this] {
        m_roles.reset();
        showFileText();
        reread();
    });
    connect(m_separator, &QComboBox::activated, this, [this] {
        m_roles.reset();
        reread();
    });
    reread();
}

void SourcePane::openFile(const QString &path)
{
    const auto bytes = readFile(path, maxFileBytes);
    if (!bytes) {
        m_reading.problems.prepend(bytes.error().message);
        Q_EMIT read();
        return;
    }
    m_path = path;
    m_bytes = *bytes;
    m_roles.reset();
    m_encoding->setCurrentIndex(0);
    m_separator->setCurrentIndex(0);
    showFileText();
    reread();
}

void SourcePane::addText(const QString &text)
{
    m_text->appendPlainText(text);
    flush();
}

void SourcePane::flush()
{
    if (m_delay->isActive())
        reread();
}

bool SourcePane::isEmpty() const
{
    return m_path.isEmpty() && m_text->document()->isEmpty();
}

/// A text file is shown, so that a line that could not be read can be mended in place.
void SourcePane::showFileText()
{
    constexpr qsizetype largestShown = 1 << 20;
    const auto decoded = decode(m_bytes, chosenIn<Encoding>(m_encoding));
    const QSignalBlocker blocker(m_text);
    m_text->setPlainText(decoded && m_bytes.size() <= largestShown ? decoded->text : QString());
}

void SourcePane::reread()
{
    m_delay->stop();
    const bool isFile = !m_path.isEmpty();
    const auto separator = chosenIn<Separator>(m_separator);
    const auto source =
        isFile ? ws::lists::readSource(m_bytes, {chosenIn<Encoding>(m_encoding), separator})
               : ws::lists::parseSource(m_text->toPlainText(), separator);
    if (isEmpty())
        m_roles.reset();

    const QStringList examplesBefore = m_reading.examples;
    const ws::lists::Roles rolesBefore = m_reading.roles;
    const auto reading = source ? m_kind.read(*source, m_roles) : source.error();
    m_reading = reading ? *reading : Reading();
    if (!isEmpty() && m_reading.records.isEmpty()) {
        const Error error =
            reading ? failure(Tr::tr("Nothing could be read from it.")) : reading.error();
        m_reading.problems.prepend((isFile ? aboutFile(m_path, error) : error).message);
    }

    const bool hasEncoding = source && source->encoding;
    if (hasEncoding && m_encoding->currentIndex() == 0)
        m_encoding->setItemText(0, Tr::tr("Automatic: %1").arg(encodingName(*source->encoding)));
    m_form->setRowVisible(m_encoding, isFile && (hasEncoding || m_encoding->currentIndex() > 0));
    m_form->setRowVisible(m_separator, source && source->tables.value(0).separator.has_value());
    m_text->setPlaceholderText(isFile ? Tr::tr("Opened: %1").arg(QFileInfo(m_path).fileName())
                                      : m_kind.placeholder);
    // Rebuilding the boxes after one of them was used would take the keyboard's focus away.
    if (!m_roles || m_reading.examples != examplesBefore
        || m_reading.roles.size() != rolesBefore.size())
        showColumns();
    Q_EMIT read();
}

void SourcePane::showColumns()
{
    constexpr int mostColumns = 26;
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->setContentsMargins({});
    for (int column = 0; column < m_reading.roles.size() && form->rowCount() < mostColumns;
         ++column) {
        const QString example = m_reading.examples.value(column);
        if (example.isEmpty())
            continue;
        auto *box = new QComboBox;
        box->setObjectName(u"column"_s + ws::lists::columnName(column));
        box->addItem(Tr::tr("Not used"), static_cast<int>(Role::Unused));
        box->addItem(Tr::tr("Word"), static_cast<int>(Role::Term));
        box->addItem(Tr::tr("Meaning"), static_cast<int>(Role::Meaning));
        box->addItem(Tr::tr("Phonetics"), static_cast<int>(Role::Phonetics));
        box->addItem(Tr::tr("Unit"), static_cast<int>(Role::Unit));
        box->setCurrentIndex(box->findData(static_cast<int>(m_reading.roles[column])));
        auto *label = new QLabel(Tr::tr("Column %1 (%2)")
                                     .arg(ws::lists::columnName(column),
                                          fontMetrics().elidedText(example, Qt::ElideRight, 110)));
        label->setTextFormat(Qt::PlainText);
        box->setAccessibleName(label->text());
        form->addRow(label, box);
        connect(box, &QComboBox::activated, this, [this, box, column] {
            m_roles = m_reading.roles;
            (*m_roles)[column] = static_cast<Role>(box->currentData().toInt());
            m_delay->start(0);
        });
    }
    m_columns->setVisible(form->rowCount() > 1);
    m_columns->setFixedHeight(std::min(page->sizeHint().height(), 12 * fontMetrics().height()));
    m_columns->setWidget(page);
}

QString chooseListFile(QWidget *parent)
{
    return askOpenPath(parent, Tr::tr("Open a list"),
                       Tr::tr("Lists (%1)").arg(u"*.xlsx *.xls *.csv *.tsv *.txt *.docx *.doc"_s));
}

} // namespace ws::ui::lists
