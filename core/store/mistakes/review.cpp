#include "core/store/mistakes/review.h"

#include "core/base/literals.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/job/frame.h"
#include "core/settings/values.h"
#include "core/store/mistakes/ranking.h"
#include "core/store/mistakes/sources.h"

namespace ws {

namespace {

/// Of the last marked sheet, for a pupil who has no mistakes.
constexpr int mostFreshSections = 3;

/// The questions that one pupil gets from one source.
struct Portion
{
    int entry = 0;
    int sheet = 0;
    Questions mistakes; ///< None for fresh practice.
    Result<Dealt> dealt = Dealt();
    bool lacksSimilar = false;
};

/// Of a text that a workbook would share out among its days, only a stretch.
Result<Dealt> freshPractice(const Generator &generator, const QJsonObject &values,
                            const Request &request)
{
    auto dealt = generator.deal(values, request);
    const qsizetype share = 2 * qsizetype{generator.leastPerDay(values)};
    if (dealt && share > 0 && dealt->questions.size() > share) {
        const auto first =
            Random(request.seed).between<qsizetype>(0, dealt->questions.size() - share);
        dealt->questions = dealt->questions.mid(first, share);
    }
    return dealt;
}

class ReviewBuilder
{
public:
    /// If `isWary`, each mistake is first tried on the page, which takes long.
    ReviewBuilder(const ReviewOrder &order, bool isWary) : m_order(order), m_isWary(isWary)
    {
        for (const PupilRecord &record : order.only ? QList{*order.only} : order.wholeClass) {
            if (!record.isWholeClass())
                m_pupils.append(record);
        }
        m_isPersonal = order.kind == ReviewOrder::Kind::Personal && !m_pupils.isEmpty();
    }

    Result<Review> build(const Progress &progress)
    {
        if (const Status prepared = prepareBook(); !prepared)
            return prepared.error();
        QList<QList<const Mistake *>> wanted;
        if (m_isPersonal) {
            for (const PupilRecord &pupil : std::as_const(m_pupils))
                wanted.append(ownMistakes(pupil));
        } else {
            wanted.append(commonestMistakes(m_order.wholeClass));
        }
        takeMistakes(wanted);
        for (int sheet = 0; sheet < wanted.size(); ++sheet) {
            if (std::ranges::count(m_portions, sheet, &Portion::sheet) == 0)
                giveFreshPractice(sheet);
        }
        if (m_portions.empty())
            return failure(
                (QStringList(Tr::tr("There is nothing to review yet. Mark a sheet first."))
                 + m_warnings)
                    .join(u' '));

        forEachInParallel(static_cast<int>(m_portions.size()), [&](int index) {
            deal(m_portions[index], {subSeed(m_seed, index), m_area, {}, progress.stop, true});
        });
        const Worksheet worksheet = assembled();
        const auto spec = makeSpec(worksheet);
        const auto job = spec ? Job::make(*spec, progress) : spec.error();
        if (!job)
            return job.error();
        m_warnings.removeDuplicates();
        return Review{worksheet, *job, m_warnings};
    }

private:
    Status prepareBook()
    {
        ClassSettings settings{.classSet = m_isPersonal ? ClassSet::Each : ClassSet::Same};
        // The seed tells one review from the next, even where both ask the same.
        m_seed = m_order.seed;
        for (const PupilRecord &record : m_order.wholeClass)
            m_seed = subSeed(m_seed, record.papers.size());
        for (const PupilRecord &record : std::as_const(m_pupils))
            settings.pupils.append(record.pupil);
        // Without the names it is one sheet for the copier. She can add her class list as usual.
        if (!m_isPersonal)
            settings.pupils.clear();
        QJsonObject values = merged(m_book.values, classSchema().write(settings));
        values.insert(u"title", Tr::tr("Review of mistakes"));
        const auto checked = checkedValues(workbookFields(), merged(values, m_order.values));
        if (!checked)
            return checked.error();
        m_book.values = *checked;
        auto spec = makeSpec(m_book, 0);
        if (!spec)
            return spec.error();
        const SheetSettings header = sheetSchema().read(m_book.values);
        spec->entries.append({.sheet = header});
        m_rules = {Frame(*spec, header).body().size(), true};
        m_area = roomFor({}, m_rules).area;
        return {};
    }

    /// None if its settings cannot be read, or the book is full.
    std::optional<int> entryFor(const QString &source, bool isFresh)
    {
        const std::pair key(source, isFresh);
        if (m_entries.contains(key))
            return m_entries[key];
        if (m_book.sheets.size() >= maxWorkbookSheets - (isFresh ? 0 : mostFreshSections))
            return {};
        auto preset = readSource(source);
        if (!preset) {
            m_warnings.append(preset.error().message);
            return m_entries[key] = std::nullopt;
        }
        const Generator &generator = *preset->generator;
        if (isFresh)
            preset->values = generator.forMixedPage(preset->values);
        m_ownValues.append(valuesFor(generator.fields(), preset->values));
        m_namesPupil.append(generator.isPersonal(m_ownValues.last()));
        m_book.sheets.append({*preset});
        return m_entries[key] = static_cast<int>(m_book.sheets.size()) - 1;
    }

    bool canBeAsked(const Mistake &mistake, int entry)
    {
        // One pupil's name must not go to the whole class.
        if (m_namesPupil[entry] && !m_isPersonal)
            return false;
        if (!m_isWary)
            return true;
        const auto trial = Composition::make(
            {{m_book.sheets[entry].preset.generator, m_ownValues[entry], {{mistake.question}}}},
            m_rules);
        if (!trial)
            m_warnings.append(Tr::tr("A mistake in “%1” is left out. %2")
                                  .arg(mistake.skill, trial.error().message));
        return static_cast<bool>(trial);
    }

    /// Rank by rank, so that if the book fills up, every pupil has the worst ones.
    void takeMistakes(const QList<QList<const Mistake *>> &wanted)
    {
        std::map<std::pair<int, int>, size_t> portionOf;
        QList<int> taken(wanted.size());
        bool isCut = false;
        const qsizetype longest =
            std::ranges::max(wanted, {}, &QList<const Mistake *>::size).size();
        for (qsizetype rank = 0; rank < longest; ++rank) {
            for (int sheet = 0; sheet < wanted.size(); ++sheet) {
                const Mistake *mistake = wanted[sheet].value(rank);
                const auto entry = mistake && taken[sheet] < m_order.most
                                       ? entryFor(mistake->source, false)
                                       : std::nullopt;
                isCut = isCut || (mistake && !entry);
                if (!entry || !canBeAsked(*mistake, *entry))
                    continue;
                const auto [place, isNew] =
                    portionOf.try_emplace({*entry, sheet}, m_portions.size());
                if (isNew)
                    m_portions.push_back({*entry, sheet});
                m_portions[place->second].mistakes.append(mistake->question);
                ++taken[sheet];
            }
        }
        if (isCut) {
            m_warnings.append(Tr::tr("A sheet takes at most %1 mistakes, the most frequent and the "
                                     "latest first. The others wait for the next review.")
                                  .arg(m_order.most));
        }
    }

    void giveFreshPractice(int sheet)
    {
        const QStringList sources = latestSources(m_order.wholeClass);
        for (const QString &source : sources.mid(0, mostFreshSections)) {
            if (const auto entry = entryFor(source, true))
                m_portions.push_back({*entry, sheet});
        }
    }

    QString pupilFor(const Portion &portion) const
    {
        return m_isPersonal && m_namesPupil[portion.entry] ? m_pupils[portion.sheet].pupil.name
                                                           : QString();
    }

    void deal(Portion &portion, Request request) const
    {
        const Generator &generator = *m_book.sheets[portion.entry].preset.generator;
        const QJsonObject &values = m_ownValues[portion.entry];
        request.pupil = pupilFor(portion);
        if (portion.mistakes.isEmpty()) {
            portion.dealt = freshPractice(generator, values, request);
            return;
        }
        const QList<Questions> others = generator.similar(values, portion.mistakes, m_order.similar,
                                                          topicsOf(portion.mistakes), request);
        Questions &questions = portion.dealt->questions;
        for (qsizetype index = 0; index < others.size(); ++index) {
            questions.emplaceBack(portion.mistakes[index]).kept = true;
            questions += others[index];
            portion.lacksSimilar = portion.lacksSimilar || others[index].size() < m_order.similar;
        }
        std::ranges::stable_sort(questions, {}, &Question::part);
    }

    Worksheet assembled()
    {
        Dealings dealings;
        for (int entry = 0; entry < m_book.sheets.size(); ++entry)
            dealings.append(Dealing{subSeed(m_seed, entry), {}, true});
        for (const Portion &portion : m_portions) {
            if (portion.dealt)
                dealings[portion.entry].held.insert({portion.sheet, 0, 0, pupilFor(portion)},
                                                    {*portion.dealt});
            else
                m_warnings.append(portion.dealt.error().message);
            if (portion.lacksSimilar) {
                m_warnings.append(Tr::tr("%1: for some mistakes there are fewer new questions than "
                                         "you asked for, because no more are like them.")
                                      .arg(m_book.sheets[portion.entry].preset.generator->name()));
            }
        }
        Workbook book{m_book.values};
        Dealings used;
        for (int entry = 0; entry < dealings.size(); ++entry) {
            if (!dealings[entry].held.isEmpty()) {
                book.sheets.append(m_book.sheets[entry]);
                used.append(dealings[entry]);
            }
        }
        return {book, used};
    }

    const ReviewOrder &m_order;
    bool m_isWary;
    bool m_isPersonal = false;
    QList<PupilRecord> m_pupils;
    Seed m_seed = 0;
    Workbook m_book = emptyMixedPage();
    PageRules m_rules;
    QSizeF m_area;
    QMap<std::pair<QString, bool>, std::optional<int>> m_entries;
    QList<QJsonObject> m_ownValues; ///< For each entry.
    QList<bool> m_namesPupil;       ///< Likewise.
    std::vector<Portion> m_portions;
    QStringList m_warnings;
};

} // namespace

Result<Review> makeReview(const ReviewOrder &order, const Progress &progress)
{
    auto review = ReviewBuilder(order, false).build(progress);
    // One maze from larger paper must not cost the class its review.
    if (!review && review.error().cause == Error::Cause::BadSetting)
        return ReviewBuilder(order, true).build(progress);
    return review;
}

} // namespace ws
