#include "ui/lists/term_offer.h"

#include "core/base/literals.h"
#include "core/lists/lessons/term.h"
#include "core/lists/saved.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ws::ui::lists {

TermOffer::TermOffer(QWidget *parent)
    : QFrame(parent), m_text(plainLabel({}, this)), m_name(new QLineEdit(this))
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    m_text->setWordWrap(true);
    m_name->setAccessibleName(Tr::tr("Name of the term"));
    m_name->setPlaceholderText(m_name->accessibleName());
    m_name->setMaxLength(60);
    auto *button = new QPushButton(Tr::tr("Keep and tick…"), this);
    button->setObjectName(u"keepTerm"_s);

    auto *row = new QHBoxLayout;
    row->addWidget(m_name, 1);
    row->addWidget(button);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_text);
    layout->addLayout(row);
    hide();

    connect(button, &QPushButton::clicked, this, &TermOffer::keep);
    connect(m_name, &QLineEdit::returnPressed, this, &TermOffer::keep);
}

void TermOffer::offer(const ws::lists::Entries &entries, const QString &name)
{
    const qsizetype lessons = ws::lists::unitsOf(entries).size();
    setVisible(lessons > 1);
    if (lessons < 2)
        return;
    m_entries = entries;
    m_offeredText = m_shownText;
    m_text->setText(
        Tr::tr("%1 lessons. Keep them as a term, and tick the ones you need in any tab.")
            .arg(lessons));
    m_name->setText(ws::lists::freeTermName(name.isEmpty() ? Tr::tr("This term") : name, entries));
    m_name->setCursorPosition(0);
}

void TermOffer::keep()
{
    const QString name = m_name->text().simplified();
    const ws::lists::Entries edited =
        ws::lists::editedEntries(m_entries, m_offeredText, m_shownText);
    if (ws::lists::freeTermName(name, edited) != name
        && !confirm(this, Tr::tr("Replace the saved list \"%1\"?").arg(name), Tr::tr("Replace")))
        return;
    if (const Status saved = ws::lists::saveWordList(name, edited); !saved) {
        m_text->setText(saved.error().message);
        return;
    }
    hide();
    Q_EMIT kept(name);
}

QString exportTermFile(QWidget *parent, const QString &name, const ws::lists::Entries &entries)
{
    const QString path = askSavePath(parent, Tr::tr("Export for colleagues"), name,
                                     ws::lists::termEnding.toString());
    if (path.isEmpty())
        return {};
    const QFileInfo file(path);
    const Status written =
        ws::lists::exportTerm(path, name.isEmpty() ? file.completeBaseName() : name, entries);
    return written
               ? Tr::tr("Exported as %1. A colleague drops it on her window.").arg(file.fileName())
               : written.error().message;
}

} // namespace ws::ui::lists
