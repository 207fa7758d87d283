#include "app/question_options.h"

#include "app/tr.h"
#include "core/job/editing.h"

#include <QRegularExpression>

namespace ws::app {

Result<Numbers> numbersIn(const QStringList &lists, const QString &option)
{
    static const QRegularExpression comma(u"[,，、]"_s);
    Numbers numbers;
    for (const QString &list : lists) {
        for (const QString &word : list.split(comma)) {
            const int number = word.toInt();
            if (number < 1) {
                return badSetting(
                    Tr::tr("%1 takes the numbers of questions, such as 3,7, and not \"%2\".")
                        .arg(option, list));
            }
            numbers.insert(number);
        }
    }
    return numbers;
}

Result<Job> editedJob(Worksheet worksheet, const QuestionOptions &options, Seed seed,
                      Purpose purpose)
{
    const auto replace = numbersIn(options.replace, u"--replace"_s);
    const auto remove = replace ? numbersIn(options.remove, u"--remove"_s) : replace;
    if (!remove)
        return remove.error();
    const auto make = [&] {
        const auto spec = makeSpec(worksheet);
        return spec ? Job::make(*spec, {}, purpose) : spec.error();
    };
    Result<Job> job = make();
    const auto change = [&](int number, const auto &dealingsFor) -> Result<Job> {
        if (!job)
            return job;
        const auto place = findQuestion(*job, job->booklets().first().sheets.first(), number);
        const Result<Dealings> dealings = place ? dealingsFor(*place) : place.error();
        if (!dealings)
            return dealings.error();
        worksheet.dealings = *dealings;
        return make();
    };
    // A question that has just gone must not come back in another place.
    QSet<QString> gone;
    for (const int number : *replace) {
        job = change(number, [&](const QuestionPlace &place) {
            gone.insert(questionAt(*job, place)->topic());
            return withAnother(*job, place, subSeed(seed, number), gone);
        });
    }
    for (const int number : *remove) {
        job = change(number, [&](const QuestionPlace &place) {
            return Result<Dealings>(without(*job, place));
        });
    }
    return job;
}

} // namespace ws::app
