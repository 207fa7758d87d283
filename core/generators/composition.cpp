#include "core/generators/composition.h"

#include "core/base/tr.h"
#include "core/page/flow.h"
#include "core/page/text.h"

#include <QMap>
#include <QThreadStorage>

namespace ws {

namespace {

/// "Fit on one page" tries this many sizes, from the best down to the floors.
constexpr int tighteningSteps = 5;

QString whatToDrop(const Flow &flow, const QStringList &headings)
{
    QMap<int, QSet<int>> bySection;
    for (const QuestionTag &tag : flow.overflow())
        bySection[tag.section].insert(tag.question);
    QStringList parts;
    for (auto [section, questions] : bySection.asKeyValueRange()) {
        questions.remove(Block::noQuestion);
        const QString count = QString::number(questions.size());
        const QString &heading = headings[section];
        if (questions.isEmpty())
            parts.append(Tr::tr("rows of “%1”").arg(heading));
        else
            parts.append(Tr::tr("%1 from “%2”").arg(count, heading));
    }
    return Tr::tr(
               "Even as small as a child can write, this does not fit on one page. Choose larger "
               "paper, or drop as much as runs over: %1.")
        .arg(parts.join(Tr::tr("; ")));
}

} // namespace

struct Composition::Layout
{
    std::vector<Setting> settings; ///< Their runs have gone into the flows.
    QStringList headings;
    Flow sheet;
    std::optional<Flow> key;
};

Composition::Composition(QList<Section> sections, const PageRules &rules)
    : m_sections(std::move(sections)), m_rules(rules)
{
}

Result<CompositionPtr> Composition::make(QList<Section> sections, const PageRules &rules,
                                         int *faulty)
{
    const std::shared_ptr<Composition> made(new Composition(std::move(sections), rules));
    const auto fitted = made->fitted(faulty);
    if (!fitted)
        return fitted.error();
    const Layout &layout = *made->layout(made->instructed(*fitted));
    for (qsizetype index = 0; index < made->m_sections.size(); ++index) {
        const Section &section = made->m_sections[index];
        const Setting &setting = layout.settings[index];
        made->m_outcomes.append({setting.title, setting.hasKey,
                                 section.dealt.warnings + setting.warnings
                                     + missingCharacterWarnings(section.heading, FontRole::Bold)
                                     + missingCharacterWarnings(section.instruction)});
    }
    made->m_title = rules.mixed ? Tr::tr("Mixed practice") : layout.settings.front().title;
    made->m_pageCount = layout.sheet.pageCount();
    for (int page = 0; page < made->m_pageCount; ++page) {
        if (layout.sheet.hasBack(page))
            made->m_backed.insert(page);
    }
    if (std::ranges::any_of(made->m_outcomes, &Outcome::hasKey))
        made->m_keyPageCount = (layout.key ? *layout.key : layout.sheet).pageCount();
    made->m_hasCommonKey = std::ranges::all_of(layout.settings, &Setting::hasCommonKey);
    return made;
}

Result<std::shared_ptr<Composition::Layout>> Composition::layOut(const PageRules &rules,
                                                                 const Fit &fit, int *faulty) const
{
    const auto refusal = [&](int section, const Error &error) {
        if (faulty)
            *faulty = section;
        return error;
    };
    std::vector<Setting> settings;
    QList<Section> sections = m_sections;
    if (!fit.instruction.isEmpty())
        sections.first().instruction = fit.instruction;
    for (const Section &section : std::as_const(sections)) {
        Room room = roomFor(section, rules);
        room.tightness = fit.tightness;
        auto setting = section.isPrinted()
                           ? section.generator->set(section.values, section.dealt.questions, room)
                           : Setting{.title = section.generator->name(), .hasKey = false};
        if (!setting)
            return refusal(static_cast<int>(settings.size()), setting.error());
        settings.push_back(std::move(*setting));
    }
    SheetRuns runs = headedRuns(sections, settings, rules);
    auto layout = std::make_shared<Layout>(
        Layout{std::move(settings), runs.headings, {std::move(runs.sheet), rules.area}});
    if (runs.key)
        layout->key.emplace(std::move(*runs.key), rules.area);

    auto misfit = layout->sheet.tooLarge();
    if (!misfit && layout->key)
        misfit = layout->key->tooLarge();
    if (misfit) {
        return refusal(misfit->section,
                       badSetting(Tr::tr("A question or heading is larger than the page. Shorten "
                                         "it, or choose a smaller size or larger paper.")));
    }
    return layout;
}

bool Composition::isUsuallyOnePage() const
{
    if (!m_rules.usualArea.isValid())
        return false;
    PageRules usual = m_rules;
    usual.area = m_rules.usualArea;
    const auto there = layOut(usual, {});
    return there && (*there)->sheet.pageCount() == 1;
}

Result<std::shared_ptr<Composition::Layout>> Composition::fitted(int *faulty)
{
    auto best = layOut(m_rules, {}, faulty);
    if ((best && (*best)->sheet.pageCount() == 1) || (!m_rules.onePage && !isUsuallyOnePage()))
        return best;
    std::shared_ptr<Layout> tightest = best ? *best : nullptr;
    for (int step = 1; step <= tighteningSteps; ++step) {
        const Fit fit{static_cast<double>(step) / tighteningSteps};
        const auto tighter = layOut(m_rules, fit);
        if (!tighter)
            continue;
        tightest = *tighter;
        if (tightest->sheet.pageCount() == 1) {
            m_fit = fit;
            return tightest;
        }
    }
    // On two pages in any case, it may as well be roomy.
    const bool isOnePiece =
        m_sections.size() == 1 && m_sections.constFirst().dealt.questions.size() == 1;
    if (best && isOnePiece)
        m_ownWarnings.append(
            Tr::tr("Even as small as a child can write, this does not fit on one page. "
                   "Choose larger paper, or put less into it."));
    else if (best)
        m_ownWarnings.append(whatToDrop(tightest->sheet, tightest->headings));
    return best;
}

std::shared_ptr<Composition::Layout> Composition::instructed(const std::shared_ptr<Layout> &plain)
{
    const QString &instruction = plain->settings.front().instruction;
    if (m_rules.instructing == Instructing::Nowhere || instruction.isEmpty()
        || !m_sections.constFirst().instruction.isEmpty())
        return plain;
    if (m_rules.instructing == Instructing::InHeader) {
        m_instruction = instruction;
        return plain;
    }
    const Fit fit{m_fit.tightness, instruction};
    const auto told = layOut(m_rules, fit);
    if (!told || (*told)->sheet.pageCount() > plain->sheet.pageCount()
        || (*told)->settings.front().warnings != plain->settings.front().warnings)
        return plain;
    m_fit = fit;
    return *told;
}

/// Pages are wanted one after another, so each thread keeps the last few layouts: enough for a
/// leaf with four keys.
std::shared_ptr<Composition::Layout> Composition::layout(std::shared_ptr<Layout> known) const
{
    using Recent = std::pair<std::weak_ptr<const Composition>, std::shared_ptr<Layout>>;
    constexpr qsizetype mostKept = 4;
    static QThreadStorage<QList<Recent>> eachThreads;
    QList<Recent> &recent = eachThreads.localData();
    for (const auto &[owner, layout] : std::as_const(recent)) {
        if (owner.lock().get() == this)
            return layout;
    }
    if (!known) {
        // It was laid out when it was made, so this fails only if the language has changed since.
        const auto again = layOut(m_rules, m_fit);
        known = again ? *again : std::make_shared<Layout>(Layout{{}, {}, {{}, m_rules.area}});
    }
    recent.removeIf([](const Recent &entry) { return entry.first.expired(); });
    if (recent.size() == mostKept)
        recent.removeFirst();
    recent.append({weak_from_this(), known});
    return known;
}

Drawing Composition::page(int index) const
{
    return layout()->sheet.draw(index);
}

Drawing Composition::keyPage(int index) const
{
    const auto laid = layout();
    return (laid->key ? *laid->key : laid->sheet).draw(index);
}

Bands Composition::bands(int page, Side side) const
{
    const auto laid = layout();
    return (side == Side::Key && laid->key ? *laid->key : laid->sheet).bands(page);
}

Drawing Composition::back(int page) const
{
    return layout()->sheet.drawBack(page);
}

Bands Composition::backBands(int page) const
{
    return layout()->sheet.backBands(page);
}

QJsonObject Composition::contentOf(int section) const
{
    const auto laid = layout();
    const bool known = section < std::ssize(laid->settings) && laid->settings[section].content;
    return known ? laid->settings[section].content() : QJsonObject();
}

QStringList Composition::warnings() const
{
    QStringList all;
    for (const Outcome &outcome : m_outcomes)
        all += outcome.warnings;
    return all + m_ownWarnings;
}

} // namespace ws
