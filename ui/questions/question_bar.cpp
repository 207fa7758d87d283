#include "ui/questions/question_bar.h"

#include "core/base/literals.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace ws::ui {

QuestionBar::QuestionBar(QWidget *keyboard, QWidget *parent)
    : QFrame(parent), m_menu(new QMenu(this)), m_whose(plainLabel({}, this))
{
    const auto add = [&](const char *name, const QString &text,
                         const QList<QKeySequence> &keys = {}, std::optional<Symbol> symbol = {}) {
        QAction *action = m_menu->addAction(symbol ? icon(*symbol) : QIcon(), text);
        action->setObjectName(QLatin1StringView(name));
        action->setIconText(text);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        if (!keys.isEmpty())
            action->setToolTip(u"%1 (%2)"_s.arg(text, keys[0].toString(QKeySequence::NativeText)));
        keyboard->addAction(action);
        return action;
    };
    another = add("another_question", Tr::tr("Another one"), {Qt::Key_Space}, Symbol::New);
    edit = add("edit_question", Tr::tr("Edit…"), {Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2},
               Symbol::Edit);
    remove = add("remove_question", Tr::tr("Remove"), {Qt::Key_Delete}, Symbol::Remove);
    keep = add("keep_question", Tr::tr("Keep"), {Qt::Key_K}, Symbol::Keep);
    keep->setCheckable(true);
    keep->setToolTip(Tr::tr("New leaves a kept question alone (K)"));
    m_menu->addSeparator();
    earlier = add("move_earlier", Tr::tr("Move earlier"),
                  {Qt::CTRL | Qt::Key_Left, Qt::CTRL | Qt::Key_Up}, Symbol::Left);
    later = add("move_later", Tr::tr("Move later"),
                {Qt::CTRL | Qt::Key_Right, Qt::CTRL | Qt::Key_Down}, Symbol::Right);
    m_menu->addSeparator();
    newPart = add("new_section", Tr::tr("New questions for this section"));
    newSheet = add("new_sheet", Tr::tr("New questions for this sheet only"));
    newDay = add("new_day", Tr::tr("New questions for this day"));

    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction *action : {another, edit, remove, keep}) {
        QToolButton *button = actionButton(action, this);
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    QToolButton *more = symbolButton(Symbol::More, Tr::tr("Move it, or renew a part"), this);
    more->setMenu(m_menu);
    more->setPopupMode(QToolButton::InstantPopup);
    row->addWidget(more);
    // The keys stay with the page.
    for (QToolButton *button : findChildren<QToolButton *>())
        button->setFocusPolicy(Qt::NoFocus);

    m_whose->setObjectName(u"whose_sheet"_s);
    m_whose->setContentsMargins(6, 2, 6, 0);
    m_whose->setWordWrap(true);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(0);
    column->addWidget(m_whose);
    column->addLayout(row);
    setFrameStyle(QFrame::Box | QFrame::Plain);
    setForegroundRole(QPalette::Highlight);
    m_whose->setForegroundRole(QPalette::WindowText);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    hide();
}

void QuestionBar::showBeside(const QRect &box, const QString &whose)
{
    constexpr int gap = 4;
    m_whose->setText(Tr::tr("This changes: %1").arg(whose));
    m_whose->setVisible(!whose.isEmpty());
    adjustSize();
    const QSize room = parentWidget()->size() - size();
    const int below = box.bottom() + gap;
    const int top = below <= room.height() ? below : box.top() - gap - height();
    move(std::clamp(box.center().x() - width() / 2, 0, std::max(0, room.width())),
         std::clamp(top, 0, std::max(0, room.height())));
    show();
    raise();
}

} // namespace ws::ui
