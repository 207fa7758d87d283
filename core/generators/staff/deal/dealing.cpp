#include "core/generators/staff/deal/dealing.h"

#include "core/base/tr.h"
#include "core/generators/staff/deal/cards.h"
#include "core/generators/staff/deal/composer.h"
#include "core/generators/staff/exercise_settings.h"
#include "core/generators/staff/set/runs.h"

#include <map>

namespace ws::staff {
namespace {

constexpr int melodyTries = 40;
constexpr int mostOnAPage = 100;
constexpr double mixedPageShareMm = 85;

Error noMelody()
{
    return badSetting(Tr::tr("No melody was found for these settings. Choose a wider range."));
}

/// A melody comes once on a sheet, or one exercise would answer another.
bool isAmong(Item item, const QSet<QString> &taken)
{
    if (!isMelodic(item.task))
        return taken.contains(topicOf(item));
    for (const Task task :
         {Task::ToNumbered, Task::ToStaff, Task::BarLines, Task::NumberedBarLines}) {
        item.task = task;
        if (taken.contains(topicOf(item)))
            return true;
    }
    return false;
}

/// `model` with other notes on `stave`: if chance allows, new ones that take no more room.
Result<Item> melodyLike(const Item &model, const Stave &stave, const Settings &settings,
                        const QSet<QString> &taken, const std::optional<Room> &room, Random &random)
{
    const auto heightOf = [&](const Item &item) {
        return room ? melodyHeight(item, settings, *room) : 0;
    };
    const double most = heightOf(model);
    std::optional<Item> best;
    for (int attempt = 0; attempt < melodyTries; ++attempt) {
        const auto notes = compose(stave, model.metre, settings, random);
        if (!notes)
            break;
        const Item item{model.task, stave, *notes, model.metre};
        const bool isNew = !isAmong(item, taken);
        if (isNew && heightOf(item) <= most)
            return item;
        if (isNew || !best)
            best = item;
    }
    return best ? Result<Item>(*best) : noMelody();
}

/// Questions of the usual size, from which the page is planned: one for each time signature. They
/// do not depend on the seed, so every version of a class set has as many questions.
Result<Items> standInsFor(Task task, const Settings &settings, const Room &room)
{
    const Stave widest = std::ranges::max(
        stavesOf(settings), {}, [](const Stave &stave) { return std::abs(stave.fifths); });
    if (!isMelodic(task)) {
        Item card = allCards(task, settings).first();
        card.stave.fifths = widest.fifths;
        return Items{card};
    }
    constexpr int samples = 7;
    Random random(0);
    Items all;
    for (const Metre &metre : settings.metres) {
        std::multimap<double, Item> byHeight;
        for (int sample = 0; sample < samples; ++sample) {
            const auto notes = compose(widest, metre, settings, random);
            if (!notes)
                return noMelody();
            const Item item{task, widest, *notes, metre};
            byHeight.emplace(melodyHeight(item, settings, room), item);
        }
        all.append(std::next(byHeight.begin(), samples / 2)->second);
    }
    return all;
}

struct Share
{
    Items standIns;
    int count = 0;

    const Item &at(int index) const { return standIns[index % standIns.size()]; }
};

/// Gives the exercises a row each, and then more in turn for as long as they fit.
void fillPage(QList<Share> &shares, const Settings &settings, const Room &room)
{
    const double heightMm =
        room.mixed ? std::min(mixedPageShareMm, room.area.height()) : room.area.height();
    const auto fits = [&] {
        Items items;
        for (const Share &share : std::as_const(shares)) {
            for (int index = 0; index < share.count; ++index)
                items.append(share.at(index));
        }
        return heightOnPageMm(items, settings, room) <= heightMm;
    };
    QList<int> rows;
    for (Share &share : shares) {
        share.count = questionsInRow(share.at(0), settings, room);
        rows.append(share.count);
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (qsizetype index = 0; index < shares.size(); ++index) {
            shares[index].count += rows[index];
            if (shares[index].count <= mostOnAPage && fits())
                grew = true;
            else
                shares[index].count -= rows[index];
        }
    }
}

Status addMelodies(Dealt &dealt, const Share &share, const Settings &settings,
                   const Request &request, QSet<QString> &taken, Random &random)
{
    QList<Stave> staves;
    for (int index = 0; index < share.count; ++index) {
        if (request.stop.stop_requested())
            return cancelled();
        if (staves.isEmpty()) {
            staves = stavesOf(settings);
            random.shuffle(staves);
        }
        const auto item =
            melodyLike(share.at(index), staves.takeLast(), settings, taken, request.room(), random);
        if (!item)
            return item.error();
        if (isAmong(*item, taken)) {
            dealt.warnings = QStringList(
                Tr::tr("Some melodies come twice. For more, choose more bars or a wider range."));
        }
        taken.insert(topicOf(*item));
        dealt.questions.append(questionOf(*item));
    }
    return {};
}

/// Those of the settings but itself, in a chance order.
Items otherCards(const Item &card, const Settings &settings, Random &random)
{
    Items all = allCards(card.task, settings);
    random.shuffle(all);
    for (Item &other : all)
        other = varied(other, settings, random);
    all.removeIf([own = topicOf(card)](const Item &other) { return topicOf(other) == own; });
    return all;
}

std::optional<Item> nearestNew(const Item &model, const Settings &settings,
                               const QSet<QString> &taken, Random &random)
{
    Items others;
    if (!isMelodic(model.task))
        others = otherCards(model, settings, random);
    else if (const auto melody = melodyLike(model, model.stave, settings, taken, {}, random))
        others.append(*melody);
    others.removeIf([&](const Item &item) { return isAmong(item, taken); });
    if (others.isEmpty())
        return std::nullopt;
    return std::ranges::min(others, {}, [&](const Item &item) {
        return std::tuple(item.stave.clef != model.stave.clef,
                          item.stave.fifths != model.stave.fifths,
                          std::abs(item.place() - model.place()));
    });
}

} // namespace

Result<Dealt> dealExercises(const Settings &settings, const Request &request)
{
    QList<Share> shares;
    for (const Option<Task> &task : taskOptions()) {
        if (!settings.tasks.contains(task.value))
            continue;
        const auto standIns = standInsFor(task.value, settings, request.room());
        if (!standIns)
            return standIns.error();
        shares.append({*standIns, settings.count});
    }
    if (settings.count == 0)
        fillPage(shares, settings, request.room());
    // A sheet of tracing alone has every sign that was ticked, even if that takes another page.
    if (settings.count == 0 && settings.tasks == QList{Task::Trace} && !request.mixed) {
        const auto signs = static_cast<int>(allCards(Task::Trace, settings).size());
        shares.first().count = std::max(shares.first().count, signs);
    }

    Dealt dealt;
    QSet<QString> taken;
    for (const Share &share : std::as_const(shares)) {
        const Task task = share.at(0).task;
        Random random(subSeed(request.seed, static_cast<quint64>(task)));
        if (isMelodic(task)) {
            if (const Status added = addMelodies(dealt, share, settings, request, taken, random);
                !added)
                return added.error();
            continue;
        }
        for (const Item &card : dealCards(task, share.count, settings, request.used, random))
            dealt.questions.append(questionOf(card));
    }
    return dealt;
}

Result<Question> anotherQuestion(const Settings &settings, const Item &old,
                                 const QSet<QString> &taken, const Request &request)
{
    Random random(request.seed);
    if (isMelodic(old.task)) {
        const auto item = melodyLike(old, old.stave, settings, taken, request.room(), random);
        if (!item || isAmong(*item, taken))
            return noOtherQuestion();
        return questionOf(*item);
    }
    const Items others = otherCards(old, settings, random);
    if (others.isEmpty())
        return noOtherQuestion();
    const auto fresh =
        std::ranges::find_if(others, [&](const Item &item) { return !isAmong(item, taken); });
    Question question = questionOf(fresh == others.end() ? others.first() : *fresh);
    const QString topic = question.fact;
    for (int go = 2; taken.contains(question.fact); ++go)
        question.fact = topic + u" #"_s + QString::number(go);
    return question;
}

QList<Questions> similarQuestions(const Settings &settings, const Questions &models, int count,
                                  QSet<QString> taken, Seed seed)
{
    Random random(seed);
    QList<Questions> all(models.size());
    for (int round = 0; round < count; ++round) {
        for (qsizetype index = 0; index < models.size(); ++index) {
            const auto model = itemOf(models[index]);
            if (const auto item =
                    model ? nearestNew(*model, settings, taken, random) : std::nullopt) {
                taken.insert(topicOf(*item));
                all[index].append(questionOf(*item));
            }
        }
    }
    return all;
}

} // namespace ws::staff
