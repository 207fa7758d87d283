#include "ui/questions/question_tools.h"

#include "ui/document/document.h"
#include "ui/preview/preview.h"
#include "ui/questions/question_bar.h"
#include "ui/questions/question_dialog.h"
#include "ui/questions/question_layer.h"
#include "ui/tr.h"

#include <QMenu>

namespace ws::ui {

namespace {

/// New questions wherever `isLike` holds between a section's origin and the chosen one's.
Dealings renewedLike(const Job &job, const QuestionPlace &place,
                     bool (*isLike)(const Sheet &chosen, const Origin &origin))
{
    const Sheet &chosen = job.sheets()[place.sheet];
    return withNew(job, [&](const Origin &origin) { return isLike(chosen, origin); }, freshSeed());
}

/// A question that she has turned down comes back only when no other is left.
Result<Dealings> withUnseen(const Job &job, const QuestionPlace &place,
                            const QSet<QString> &turnedDown, const std::stop_token &stop)
{
    auto unseen = withAnother(job, place, freshSeed(), turnedDown, stop);
    if (unseen || turnedDown.isEmpty())
        return unseen;
    return withAnother(job, place, freshSeed(), {}, stop);
}

bool isOnSheet(const Sheet &chosen, const Origin &origin)
{
    return std::ranges::any_of(chosen.origins, [&](const Origin &own) {
        return own.entry == origin.entry && own.key == origin.key;
    });
}

bool isOnDay(const Sheet &chosen, const Origin &origin)
{
    return origin.key.day == chosen.day;
}

} // namespace

QuestionTools::QuestionTools(Document &document, Preview &preview)
    : QObject(&preview), m_document(document), m_preview(preview),
      m_layer(new QuestionLayer(preview.view()->page())),
      m_bar(new QuestionBar(m_layer, preview.view()->viewport()))
{
    connect(&preview, &Preview::pageShown, this, &QuestionTools::pageShown);
    connect(preview.view(), &PageView::pageMoved, this, &QuestionTools::showBar);
    connect(m_layer, &QuestionLayer::chosenChanged, this, [this] {
        if (const auto place = target(); place && m_layer->hasFocus()) {
            const QPoint middle =
                m_layer->mapTo(m_preview.view()->widget(), m_layer->boxOf(*place).center());
            m_preview.view()->ensureVisible(middle.x(), middle.y());
            Q_EMIT entryChosen(
                m_preview.job()->sheets()[place->sheet].origins[place->section].entry);
        }
        showBar();
        Q_EMIT chosenChanged();
    });
    connect(m_layer, &QuestionLayer::opened, m_bar->edit, &QAction::trigger);
    connect(m_layer, &QuestionLayer::dropped, this, [this](const QuestionPlace &onto) {
        const auto place = target();
        if (place && place->sheet == onto.sheet && place->section == onto.section
            && canMove(*m_preview.job(), *place, onto.question)) {
            moveTo(onto.question);
        } else {
            m_preview.notify(
                {{Tone::Warning, Tr::tr("A question moves only within its section.")}});
        }
    });
    m_layer->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_layer, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        if (target())
            m_bar->menu()->popup(m_layer->mapToGlobal(at));
    });
    connectActions();
}

void QuestionTools::connectActions()
{
    const auto on = [this](QAction *action, const Change &change) {
        connect(action, &QAction::triggered, this, [=, this] { apply(change); });
    };
    connect(m_bar->another, &QAction::triggered, this, &QuestionTools::takeAnother);
    on(m_bar->remove, [](auto &job, auto &place, auto &) { return without(job, place); });
    on(m_bar->keep, [](auto &job, auto &place, auto &) {
        return withKeep(job, place, !questionAt(job, place)->kept);
    });
    on(m_bar->newPart, [](auto &job, auto &place, auto &stop) {
        return withNewPart(job, place, freshSeed(), stop);
    });
    on(m_bar->newSheet,
       [](auto &job, auto &place, auto &) { return renewedLike(job, place, isOnSheet); });
    on(m_bar->newDay,
       [](auto &job, auto &place, auto &) { return renewedLike(job, place, isOnDay); });
    connect(m_bar->edit, &QAction::triggered, this, &QuestionTools::edit);
    for (const auto &move : {std::pair{m_bar->earlier, -1}, {m_bar->later, 1}}) {
        connect(move.first, &QAction::triggered, this, [this, step = move.second] {
            if (const auto place = target())
                moveTo(place->question + step);
        });
    }
}

bool QuestionTools::foreseeAnother()
{
    const auto place = target();
    if (!place)
        return false;
    m_foreseer.start(
        [job = *m_preview.job(), place, turnedDown = m_turnedDown](const std::stop_token &stop) {
            return withUnseen(job, *place, turnedDown, stop);
        },
        [this, place, revision = m_document.revision()](const Result<Dealings> &dealings) {
            if (dealings && revision == m_document.revision()) {
                m_foresight = {*place, revision, *dealings};
                Q_EMIT foreseen(*dealings);
            }
        });
    return true;
}

void QuestionTools::takeAnother()
{
    if (const auto place = target())
        m_turnedDown.unite(topicsOf({*questionAt(*m_preview.job(), *place)}));
    const auto ready = std::exchange(m_foresight, {});
    if (ready && target() == ready->place && ready->revision == m_document.revision()) {
        m_document.setDealings(ready->dealings);
        Q_EMIT ended();
        return;
    }
    apply([turnedDown = m_turnedDown](auto &job, auto &place, auto &stop) {
        return withUnseen(job, place, turnedDown, stop);
    });
}

void QuestionTools::pageShown()
{
    const auto &job = m_preview.job();
    QList<QuestionLayer::Spot> spots;
    for (const QuestionTag &tag : m_preview.tags()) {
        const QuestionPlace place{tag.sheet, tag.section, tag.question};
        if (const Question *question = questionAt(*job, place))
            spots.append({place, tag.box, question->kept});
    }
    m_layer->setSpots(spots, job ? job->leafSize() : QSizeF(1, 1));
}

void QuestionTools::showBar()
{
    const auto &job = m_preview.job();
    const auto &place = m_layer->chosen();
    const Question *question = job && place ? questionAt(*job, *place) : nullptr;
    for (QAction *action : m_bar->menu()->actions())
        action->setEnabled(question != nullptr);
    if (!question) {
        m_bar->hide();
        return;
    }
    m_bar->edit->setEnabled(!formOf(*job, *place).fields.empty());
    m_bar->keep->setChecked(question->kept);
    m_bar->earlier->setEnabled(canMove(*job, *place, place->question - 1));
    m_bar->later->setEnabled(canMove(*job, *place, place->question + 1));
    m_bar->newSheet->setVisible(job->sheets().size() > 1);
    m_bar->newDay->setVisible(job->spec().book && job->spec().book->days > 1);
    const QRect box = m_layer->boxOf(*place);
    m_bar->showBeside({m_layer->mapTo(m_bar->parentWidget(), box.topLeft()), box.size()},
                      job->whoseSheet(place->sheet));
}

std::optional<QuestionPlace> QuestionTools::target() const
{
    const auto &place = m_layer->chosen();
    const bool usable = place && m_preview.isCurrent() && m_preview.job() && !isBusy()
                        && questionAt(*m_preview.job(), *place);
    return usable ? place : std::nullopt;
}

void QuestionTools::apply(const Change &change)
{
    const auto place = target();
    if (!place)
        return;
    m_worker.start([change, job = *m_preview.job(),
                    place](const std::stop_token &stop) { return change(job, *place, stop); },
                   [this, revision = m_document.revision()](const Result<Dealings> &dealings) {
                       if (!dealings)
                           m_preview.notify(warningsOf({dealings.error().message}));
                       else if (revision == m_document.revision())
                           m_document.setDealings(*dealings);
                       Q_EMIT ended();
                   });
}

void QuestionTools::edit()
{
    const auto place = target();
    if (!place)
        return;
    // A copy, since the preview goes on working while the dialog is open.
    const Job job = *m_preview.job();
    if (const auto dealings = askForEdit(job, *place, m_preview.window()))
        m_document.setDealings(*dealings);
}

void QuestionTools::moveTo(int question)
{
    const QuestionPlace place = *target();
    m_document.setDealings(withMove(*m_preview.job(), place, question));
    m_layer->choose(QuestionPlace{place.sheet, place.section, question});
}

} // namespace ws::ui
