#include "ui/window/job_tab.h"

#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/window/actions.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace ws::ui {

namespace {

constexpr int panelWidth = 390;
constexpr int stepsBack = 100;

} // namespace

JobTab::JobTab(Fields fields, Seed seed, const Actions &actions, QWidget *parent)
    : QWidget(parent), m_buttons(new QHBoxLayout), m_seed(seed)
{
    m_buttons->setContentsMargins(8, 6, 8, 6);
    m_buttons->setSpacing(6);
    m_buttons->addStretch(1);
    for (QAction *action : {actions.back, actions.newSheet, actions.print, actions.exportPdf})
        m_buttons->addWidget(actionButton(action, this));

    m_stack = new QStackedWidget(this);
    auto *splitter = new QSplitter(m_stack);
    auto *panel = new QScrollArea(splitter);
    auto *content = new QWidget(panel);
    m_form = new SettingsForm(std::move(fields), content);
    auto *padding = new QVBoxLayout(content);
    padding->addWidget(m_form);
    padding->addStretch();
    panel->setWidget(content);
    panel->setWidgetResizable(true);
    panel->setFrameShape(QFrame::NoFrame);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setAccessibleName(Tr::tr("Settings"));
    m_preview = new Preview(splitter);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({panelWidth, 1});
    m_stack->addWidget(splitter);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_buttons);
    column->addWidget(m_stack, 1);

    connect(m_form, &SettingsForm::edited, this, &JobTab::refresh);
    connect(m_preview, &Preview::jobChanged, this, &JobTab::changed);
}

void JobTab::newSheet()
{
    State next = state();
    next.seed = freshSeed();
    advance(next);
}

void JobTab::goBack()
{
    if (canGoBack())
        restore(m_earlier.takeLast());
}

void JobTab::advance(const State &next)
{
    m_earlier.append(state());
    if (m_earlier.size() > stepsBack)
        m_earlier.removeFirst();
    restore(next);
}

void JobTab::restore(const State &state)
{
    m_seed = state.seed;
    m_form->setValues(state.values);
    refresh();
}

void JobTab::refresh()
{
    m_preview->setSpec(makeSpec(recipe(), m_seed));
    Q_EMIT changed();
}

} // namespace ws::ui
