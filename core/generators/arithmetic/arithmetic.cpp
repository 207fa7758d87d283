#include "core/generators/arithmetic/arithmetic.h"

#include "core/base/tr.h"
#include "core/files/decode.h"
#include "core/generators/arithmetic/deal/page_fit.h"
#include "core/generators/arithmetic/maths/typed.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

QString titleOf(const Sheet &sheet)
{
    const QString &first = sheet.sections.front().name;
    const auto isLikeFirst = [&](const Section &section) { return section.name == first; };
    return std::ranges::all_of(sheet.sections, isLikeFirst) ? first : Tr::tr("Mixed practice");
}

class ArithmeticExercise final : public Exercise
{
public:
    explicit ArithmeticExercise(SheetLayout layout)
        : m_layout(std::move(layout)), m_title(titleOf(m_layout.sheet()))
    {
    }

    QString title() const override { return m_title; }
    int pageCount() const override { return m_layout.pageCount(); }
    Drawing page(int index) const override { return m_layout.page(index); }
    QStringList warnings() const override { return m_layout.sheet().warnings; }

    QJsonObject content() const override
    {
        QJsonArray problems;
        int index = 0;
        for (const Section &section : m_layout.sheet().sections) {
            for (const Problem &problem : section.problems) {
                problems.append(
                    QJsonObject{{u"text"_s, questionText(problem)},
                                {u"answers"_s, QJsonArray::fromStringList(answerTexts(problem))},
                                {u"section"_s, index}});
            }
            ++index;
        }
        return {{u"problems"_s, problems}};
    }

private:
    SheetLayout m_layout;
    QString m_title;
};

class ArithmeticGenerator final : public Generator
{
public:
    QString id() const override { return u"arithmetic"_s; }
    QString name() const override { return Tr::tr("Arithmetic"); }
    Fields fields() const override { return settingsSchema().fields(); }

    Result<ExercisePtr> generate(const QJsonObject &values, const Request &request) const override
    {
        Result<SheetLayout> layout = fittedSheet(settingsSchema().read(values), request);
        if (!layout)
            return layout.error();
        return std::make_shared<ArithmeticExercise>(std::move(*layout));
    }

    /// A text file of problems becomes the one section of the sheet.
    Result<Imported> importInput(const InputFile &input) const override
    {
        const auto file = readTextFile(input, 4 * mostTypedCharacters);
        if (!file)
            return file.error();
        if (const auto problems = parseProblems(file->text); !problems)
            return aboutFile(input.path, problems.error());
        const QJsonObject section{{u"skill"_s, typedSkill.toString()}, {u"problems"_s, file->text}};
        return Imported{{{u"sections"_s, QJsonArray{section}}}, file->warnings};
    }
};

} // namespace

const Generator &generator()
{
    static const ArithmeticGenerator instance;
    return instance;
}

} // namespace ws::arithmetic
