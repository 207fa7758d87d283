#include "core/generators/arithmetic/editing.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/parts.h"
#include "core/generators/arithmetic/maths/typed.h"

namespace ws::arithmetic {
namespace {

/// Room for the longest typed problem, once there are spaces between its tokens.
constexpr int longestEdit = 500;

struct Edit
{
    QString problem;
};

Schema<Edit> editSchema()
{
    Schema<Edit> schema;
    schema.string(u"problem"_s, &Edit::problem, {longestEdit})
        .text(Tr::tr("Problem"),
              Tr::tr("Such as 3x4, 7+_=10, 17÷5, 1/2+1/3 or 3+4○8. The answer is worked out for "
                     "you."));
    return schema;
}

} // namespace

QuestionForm editingFormOf(const Problem &problem)
{
    if (contains(problem, Sign::UnitName))
        return {};
    const Schema<Edit> schema = editSchema();
    return {schema.fields(), schema.write({typedText(problem)})};
}

Result<Problem> editedProblem(const Problem &old, Form form, const QJsonObject &values)
{
    const QString text = editSchema().read(values).problem;
    // Working it out again would reduce the 2/6 that grade 3 writes for 1/6 + 1/6.
    if (text == typedText(old))
        return old;
    Result<Problem> problem = parseOneProblem(text);
    if (problem && !isInForm(*problem, form))
        return wrongForm(form);
    return problem;
}

} // namespace ws::arithmetic
