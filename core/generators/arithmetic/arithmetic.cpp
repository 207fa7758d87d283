#include "core/generators/arithmetic/arithmetic.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/page_fit.h"
#include "core/generators/arithmetic/deal/similar.h"
#include "core/generators/arithmetic/editing.h"
#include "core/generators/arithmetic/maths/traps.h"
#include "core/generators/arithmetic/read/problem_list.h"
#include "core/generators/arithmetic/set/headings.h"
#include "core/generators/arithmetic/set/runs.h"
#include "core/lists/tables/file_text.h"

#include <QMap>

namespace ws::arithmetic {
namespace {

/// The question's part, with its problem alone.
Result<PartProblems> partOf(const Question &question, const Settings &settings)
{
    const Result<Parts> parts = partsOf({question}, settings);
    return parts ? Result<PartProblems>(parts->front()) : parts.error();
}

template <typename Item>
Result<Question> asQuestion(const Result<Item> &problem, int part)
{
    return problem ? Result<Question>(questionOf(*problem, part)) : problem.error();
}

class ArithmeticGenerator final : public QuestionGenerator
{
public:
    QString id() const override { return u"arithmetic"_s; }
    QString name() const override { return Tr::tr("Arithmetic"); }
    Fields fields() const override { return settingsSchema().fields(); }

    Result<Dealt> deal(const QJsonObject &values, const Request &request) const override
    {
        const Result<DealtParts> dealt = fittedParts(readSettings(values), request);
        if (!dealt)
            return dealt.error();
        return Dealt{questionsOf(dealt->parts), dealt->warnings};
    }

    Result<Setting> set(const QJsonObject &values, const Questions &questions,
                        const Room &room) const override
    {
        const Settings settings = readSettings(values);
        Result<Parts> parts = partsOf(questions, settings);
        if (!parts)
            return parts.error();
        return setParts(std::move(*parts), settings, room);
    }

    Result<Question> another(const QJsonObject &values, const Question &old,
                             const QSet<QString> &taken, const Request &request) const override
    {
        const Settings settings = readSettings(values);
        const Result<PartProblems> part = partOf(old, settings);
        if (!part)
            return part.error();
        if (!part->tasks.empty()) {
            return asQuestion(anotherTask(taskMakersOf(settings.parts[old.part], request),
                                          part->tasks.front(), taken, request.seed),
                              old.part);
        }
        return asQuestion(
            anotherProblem(settings.parts[old.part], part->problems.front(), taken, request.seed),
            old.part);
    }

    QList<Questions> similar(const QJsonObject &values, const Questions &models, int count,
                             QSet<QString> taken, const Request &request) const override
    {
        const Settings settings = readSettings(values);
        QList<Questions> all(models.size());
        QMap<int, Makers> makers;
        Random random(request.seed);
        for (qsizetype turn = 0; turn < count * models.size(); ++turn) {
            const qsizetype index = turn % models.size();
            const Result<PartProblems> part = partOf(models[index], settings);
            if (!part || all[index].size() < turn / models.size())
                continue;
            if (!part->tasks.empty()) {
                const auto task = anotherTask(taskMakersOf(settings.parts[part->index], request),
                                              part->tasks.front(), taken, random.next());
                if (task)
                    taken.insert(all[index].emplaceBack(questionOf(*task, part->index)).topic());
                continue;
            }
            if (!makers.contains(part->index))
                makers.insert(part->index, makersOf(settings.parts[part->index], part->form));
            if (const auto problem = similarProblem(part->problems.front(), part->form,
                                                    makers[part->index], taken, random))
                taken.insert(all[index].emplaceBack(questionOf(*problem, part->index)).topic());
        }
        return all;
    }

    QString skillOf(const QJsonObject &values, const Question &question) const override
    {
        const Settings settings = readSettings(values);
        const Result<PartProblems> part = partOf(question, settings);
        if (!part)
            return {};
        const QString name = partName(settings.parts[part->index]);
        const QString trap = part->problems.empty() ? QString() : trapName(part->problems.front());
        return trap.isEmpty() ? name : Tr::tr("%1: %2").arg(name, trap);
    }

    int leastPerDay(const QJsonObject &values) const override
    {
        constexpr int typedProblems = 10;
        const QList<PartSettings> parts = readSettings(values).parts;
        return std::ranges::all_of(parts, &PartSettings::isTyped) ? typedProblems : 0;
    }

    QuestionForm formOf(const QJsonObject &values, const Question &question) const override
    {
        const Result<PartProblems> part = partOf(question, readSettings(values));
        if (!part)
            return {};
        return part->tasks.empty() ? editingFormOf(part->problems.front())
                                   : editingFormOf(part->tasks.front());
    }

    Result<Question> edited(const QJsonObject &values, const Question &old, const QJsonObject &form,
                            const Request & /*request*/) const override
    {
        const Result<PartProblems> part = partOf(old, readSettings(values));
        if (!part)
            return part.error();
        if (!part->tasks.empty())
            return asQuestion(editedTask(part->tasks.front(), form), old.part);
        return asQuestion(editedProblem(part->problems.front(), part->form, form), old.part);
    }

    QJsonObject forMixedPage(QJsonObject values) const override
    {
        const QJsonObject cut = settingsSchema().write(cutForMixedPage(readSettings(values)));
        for (auto value = cut.begin(); value != cut.end(); ++value)
            values.insert(value.key(), *value);
        return values;
    }

    /// A file of problems becomes the one part of the sheet.
    Result<Imported> importInput(const InputFile &input) const override
    {
        const auto file = lists::readFileText(input);
        if (!file)
            return file.error();
        if (file->text.size() > mostTypedCharacters) {
            return aboutFile(input.path,
                             failure(Tr::tr("It is too long: the limit is %1 characters.")
                                         .arg(mostTypedCharacters)));
        }
        // The warnings about its lines come with each deal.
        if (const auto problems = readProblems(file->text); !problems)
            return aboutFile(input.path, problems.error());
        const QJsonObject part{{u"skill"_s, typedSkill.toString()}, {u"problems"_s, file->text}};
        return Imported{{{u"sections"_s, QJsonArray{part}}}, file->warnings};
    }
};

} // namespace

const Generator &generator()
{
    static const ArithmeticGenerator instance;
    return instance;
}

} // namespace ws::arithmetic
