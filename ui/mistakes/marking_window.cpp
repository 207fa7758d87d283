#include "ui/mistakes/marking_window.h"

#include "core/base/literals.h"
#include "core/output/svg_writer.h"
#include "core/page/marks.h"
#include "ui/mistakes/mark_layer.h"
#include "ui/preview/page_view.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace ws::ui {

namespace {

constexpr int classPanelWidth = 270;

QString resultText(const std::optional<QuestionNumbers> &wrong)
{
    if (!wrong)
        return {};
    return wrong->empty() ? Tr::tr("All right") : Tr::tr("%1 wrong").arg(wrong->size());
}

QList<QuestionPlace> placesOn(const Job &job, int sheet)
{
    QList<QuestionPlace> places;
    const QList<Section> &sections = job.sheets()[sheet].body->sections();
    for (int section = 0; section < sections.size(); ++section) {
        for (int question = 0; question < sections[section].dealt.questions.size(); ++question)
            places.append({sheet, section, question});
    }
    return places;
}

} // namespace

MarkingWindow::MarkingWindow(const Job &job, int sheet, QWidget *parent)
    : QDialog(parent), m_round(job, sheet), m_pupils(new QTreeWidget(this)),
      m_progress(plainLabel({}, this)), m_whose(plainLabel({}, this)),
      m_version(new QComboBox(this)), m_turn(new QComboBox(this)),
      m_pageNumber(plainLabel({}, this)), m_view(new PageView(this)),
      m_layer(new MarkLayer(m_view->page())), m_messages(new MessageBar(this))
{
    setWindowTitle(Tr::tr("Marking: %1").arg(job.title()));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    resize(parent->window()->size());
    m_view->setFocusProxy(m_layer);
    auto *paper = new QVBoxLayout;
    paper->addLayout(buildPaperControls());
    paper->addWidget(m_view, 1);
    paper->addWidget(m_messages);
    paper->addLayout(buildButtons());
    auto *row = new QHBoxLayout(this);
    row->addLayout(buildClassPanel());
    row->addLayout(paper, 1);

    connect(m_layer, &MarkLayer::toggled, this,
            [this](int number) { showMarks(m_round.toggle(number)); });
    connect(m_layer, &MarkLayer::typed, this, &MarkingWindow::showQuestion);
    connect(m_layer, &MarkLayer::noSuchNumber, this, [this](const QString &number) {
        m_messages->setMessages(warningsOf({Tr::tr("This sheet has no question %1.").arg(number)}));
    });
    connect(m_layer, &QuestionLayer::chosenChanged, this, [this] {
        if (const auto &place = m_layer->chosen()) {
            const QPoint middle = m_layer->mapTo(m_view->widget(), m_layer->boxOf(*place).center());
            m_view->ensureVisible(middle.x(), middle.y());
        }
    });
    showClass();
}

QLayout *MarkingWindow::buildClassPanel()
{
    auto *classes = new QComboBox(this);
    classes->setAccessibleName(Tr::tr("Class", "column"));
    for (const KnownClass &one : m_round.classes())
        classes->addItem(one.name);
    auto *name = new QLineEdit(this);
    name->setAccessibleName(Tr::tr("Another pupil"));
    name->setPlaceholderText(Tr::tr("Another pupil: type the name, then Enter"));
    m_pupils->setAccessibleName(Tr::tr("Pupils"));
    m_pupils->setRootIsDecorated(false);
    m_pupils->setColumnCount(2);
    m_pupils->setFocusPolicy(Qt::NoFocus);
    m_pupils->header()->hide();
    m_pupils->header()->setStretchLastSection(false);
    m_pupils->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_pupils->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto *column = new QVBoxLayout;
    for (QWidget *widget : QWidgetList{classes, m_pupils, m_progress, name}) {
        widget->setFixedWidth(classPanelWidth);
        column->addWidget(widget);
    }
    classes->setVisible(classes->count() > 0);
    name->setVisible(classes->count() > 0);

    connect(classes, &QComboBox::activated, this, [this](int index) {
        m_round.chooseClass(index);
        showClass();
    });
    connect(name, &QLineEdit::returnPressed, this, [this, name] {
        const Status added = m_round.addPupil(name->text());
        name->clear();
        showClass();
        showMarks(added);
    });
    connect(m_pupils, &QTreeWidget::itemPressed, this,
            [this](QTreeWidgetItem *item) { chooseRow(m_pupils->indexOfTopLevelItem(item)); });
    return column;
}

QAction *MarkingWindow::addCommand(const char *name, const QString &text,
                                   const QList<QKeySequence> &keys,
                                   const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setObjectName(QLatin1StringView(name));
    action->setShortcuts(keys);
    // Enter and Delete mean something else in the box for a name.
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(u"%1 (%2)"_s.arg(text, keys.first().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, act);
    m_layer->addAction(action);
    return action;
}

QLayout *MarkingWindow::buildPaperControls()
{
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(1.4 * large.pointSizeF());
    m_whose->setFont(large);
    m_version->setObjectName(u"version"_s);
    m_version->setAccessibleName(Tr::tr("Which paper"));
    m_turn->setObjectName(u"turn"_s);
    m_turn->setAccessibleName(Tr::tr("Which sheet"));
    QAction *previous = addCommand("previous_page", Tr::tr("Previous page"), {Qt::Key_PageUp},
                                   [this] { showPage(m_page - 1); });
    QAction *next = addCommand("next_page", Tr::tr("Next page"), {Qt::Key_PageDown},
                               [this] { showPage(m_page + 1); });
    previous->setIcon(icon(Symbol::Left));
    next->setIcon(icon(Symbol::Right));
    m_pager = {iconButton(previous, this), m_pageNumber, iconButton(next, this)};
    auto *zoom = new QComboBox(this);
    zoom->setAccessibleName(Tr::tr("Zoom"));
    zoom->addItems({Tr::tr("Fit page"), Tr::tr("Fit width")});

    auto *row = new QHBoxLayout;
    row->addWidget(m_whose, 1);
    for (QWidget *widget : QWidgetList{m_version, m_turn} + m_pager + QWidgetList{zoom})
        row->addWidget(widget);
    connect(m_version, &QComboBox::activated, this, [this] {
        m_round.chooseBooklet(m_version->currentData().toInt());
        showPaper();
    });
    connect(m_turn, &QComboBox::activated, this, [this](int turn) {
        m_round.chooseTurn(turn);
        showClass();
    });
    connect(zoom, &QComboBox::activated, this, [this](int index) {
        m_view->setZoom({index == 0 ? Zoom::Mode::Page : Zoom::Mode::Width});
        m_layer->setFocus();
    });
    return row;
}

QLayout *MarkingWindow::buildButtons()
{
    addCommand("previous_pupil", {}, {Qt::CTRL | Qt::Key_Up, Qt::SHIFT | Qt::Key_Return},
               [this] { chooseRow(m_round.row() - 1); });
    addCommand("next_version", {}, {Qt::Key_V}, [this] {
        m_version->setCurrentIndex((m_version->currentIndex() + 1) % m_version->count());
        Q_EMIT m_version->activated(m_version->currentIndex());
    });
    auto *row = new QHBoxLayout;
    const auto add = [&](QAction *action) { row->addWidget(actionButton(action, this)); };
    add(addCommand("finish", Tr::tr("Done, next pupil"), {Qt::Key_Return, Qt::Key_Enter},
                   [this] { finishPaper(); }));
    add(addCommand("skip", Tr::tr("Skip this pupil"), {Qt::CTRL | Qt::Key_Down},
                   [this] { chooseRow(m_round.row() + 1); }));
    add(addCommand("unmark", Tr::tr("Clear this paper"), {Qt::CTRL | Qt::Key_Delete},
                   [this] { showMarks(m_round.unmark()); }));
    row->addStretch();
    add(addCommand("to_mistakes", Tr::tr("Mistakes and review…"), {Qt::CTRL | Qt::Key_R},
                   [this] { accept(); }));
    add(addCommand("leave", Tr::tr("Close"), {Qt::CTRL | Qt::Key_W}, [this] { reject(); }));
    return row;
}

void MarkingWindow::showClass()
{
    m_pupils->clear();
    for (int row = 0; row < m_round.rows().size(); ++row) {
        m_pupils->addTopLevelItem(new QTreeWidgetItem(
            {m_round.rows()[row].who.label(), resultText(m_round.resultOf(row))}));
    }
    showPaper();
}

void MarkingWindow::chooseRow(int row)
{
    m_layer->finishNumber();
    m_round.chooseRow(row);
    showPaper();
}

void MarkingWindow::finishPaper()
{
    m_layer->finishNumber();
    const Status confirmed = m_round.confirm();
    showMarks(confirmed);
    if (confirmed && m_round.row() + 1 < m_round.rows().size())
        chooseRow(m_round.row() + 1);
    else if (confirmed)
        m_messages->setMessages(
            {{Tone::Done, Tr::tr("That was the last pupil. \"Mistakes and "
                                 "review\" makes sheets of what was missed.")}});
}

void MarkingWindow::showPaper()
{
    const Job &job = m_round.job();
    m_pupils->setCurrentItem(m_pupils->topLevelItem(m_round.row()));
    m_whose->setText(m_round.rows()[m_round.row()].who.label());
    const auto describe = [&](int booklet, int turn) {
        const int sheet = job.booklets()[booklet].sheets.value(turn);
        return u"%1  %2"_s.arg(job.label({booklet, sheet}), job.sheets()[sheet].code).trimmed();
    };
    m_version->clear();
    for (const int booklet : m_round.versions()) {
        m_version->addItem(describe(booklet, m_round.turn()), booklet);
        if (job.booklets()[booklet].sheets.contains(m_round.sheet()))
            m_version->setCurrentIndex(m_version->count() - 1);
    }
    m_turn->clear();
    for (int turn = 0; turn < job.booklets()[m_round.booklet()].sheets.size(); ++turn)
        m_turn->addItem(describe(m_round.booklet(), turn));
    m_turn->setCurrentIndex(m_round.turn());
    for (QComboBox *box : {m_version, m_turn})
        box->setVisible(box->count() > 1);
    for (QWidget *widget : std::as_const(m_pager))
        widget->setVisible(pageCount() > 1);
    m_layer->choose(std::nullopt);
    showPage(0);
    showMarks();
}

int MarkingWindow::pageCount() const
{
    return m_round.job().sheets()[m_round.sheet()].exercise->pageCount();
}

/// Laid out as the child's paper, with the answers written in.
Page MarkingWindow::pageOf(int page) const
{
    const Page paper =
        m_round.job().pageAlone({m_round.booklet(), m_round.sheet(), page}, Side::Sheet);
    return {paper.sizeMm, paper.drawing, Side::Key};
}

void MarkingWindow::showPage(int page)
{
    m_page = std::clamp(page, 0, pageCount() - 1);
    const Page shown = pageOf(m_page);
    QList<QuestionLayer::Spot> spots;
    for (const QuestionTag &tag : questionTags(shown.drawing))
        spots.append({{tag.sheet, tag.section, tag.question}, tag.box});
    m_view->showPage({toSvg(shown), shown.sizeMm});
    m_layer->setSpots(spots, shown.sizeMm);
    m_pageNumber->setText(u"%1 / %2"_s.arg(m_page + 1).arg(pageCount()));
}

void MarkingWindow::showQuestion(const QuestionPlace &place)
{
    for (int page = 0; m_layer->boxOf(place).isNull() && page < pageCount(); ++page) {
        if (std::ranges::any_of(questionTags(pageOf(page).drawing), [&](const QuestionTag &tag) {
                return QuestionPlace{tag.sheet, tag.section, tag.question} == place;
            }))
            showPage(page);
    }
}

void MarkingWindow::showMarks(const Status &change)
{
    m_layer->setMarks(placesOn(m_round.job(), m_round.sheet()), m_round.wrong());
    m_layer->setFocus();
    m_pupils->currentItem()->setText(1, resultText(m_round.resultOf(m_round.row())));
    int pupils = 0;
    int marked = 0;
    for (int row = 0; row < m_round.rows().size(); ++row) {
        if (!m_round.rows()[row].who.isWholeClass()) {
            ++pupils;
            marked += m_round.resultOf(row) ? 1 : 0;
        }
    }
    m_progress->setText(Tr::tr("%1 of %2 papers marked").arg(marked).arg(pupils));
    m_progress->setVisible(pupils > 0);
    const Message hint{Tone::Done, Tr::tr("Click each wrong question, or type its blue number and "
                                          "a space. Enter goes on to the next pupil. Every mark "
                                          "is saved at once.")};
    m_messages->setMessages((change ? Messages{hint} : messagesOf(change.error()))
                            + warningsOf(m_round.problems()));
}

} // namespace ws::ui
