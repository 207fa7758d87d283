// Word problems, in both languages.
#include "core/base/language.h"
#include "core/generators/arithmetic/arithmetic.h"
#include "core/generators/arithmetic/deal/skills.h"
#include "core/generators/arithmetic/tasks/answers.h"
#include "core/generators/arithmetic/tasks/wording.h"
#include "core/settings/values.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/test.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace ws::test::sums {
namespace {

QJsonObject storyValues(bool classNames)
{
    const QJsonObject part{
        {u"skill"_s, u"stories_1a"_s}, {u"count"_s, 14}, {u"class_names"_s, classNames}};
    return *checkedValues(arithmetic::generator().fields(), {{u"sections"_s, QJsonArray{part}}});
}

} // namespace

class StoriesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyPatternGivesSoundStories()
    {
        using namespace arithmetic;
        const auto restore = qScopeGuard([] { setLanguage(Language::English); });
        static const QRegularExpression silly(uR"([{}|]|(?<![\d.,/])1 [a-z]+s\b|\d\.\d{3})"_s);
        for (const Language language : {Language::English, Language::Chinese}) {
            setLanguage(language);
            for (const Term &term : terms()) {
                QCOMPARE(
                    std::ranges::count_if(
                        term.skills, [](const Skill &s) { return s.id.startsWith(u"stories_"); }),
                    1);
                for (const Skill &skill : term.skills) {
                    const TaskMakers makers = skill.hasNames ? skill.tasks({}) : TaskMakers();
                    QVERIFY(!skill.hasNames || makers.size() >= 7);
                    for (const TaskMaker &maker : makers) {
                        const Deal<Task> dealt = deal(TaskMakers{maker}, 12, 1);
                        QVERIFY2(dealt.different >= 4, qUtf8Printable(u"%1 %2"_s.arg(skill.id).arg(
                                                           &maker - makers.data())));
                        for (const Task &task : dealt.problems) {
                            const auto [text, answers, steps] = wordingOf(task);
                            QCOMPARE(*faultOfTask({text, answers, steps}, skill.id), QString());
                            const QString all = text + filledReply(std::get<Story>(task));
                            QVERIFY2(!all.contains(silly), qUtf8Printable(all));
                        }
                    }
                }
            }
        }
    }

    void theClassLendsItsNamesOnlyOnRequest()
    {
        const auto textOf = [](bool asked, const QStringList &names) {
            const auto dealt = arithmetic::generator().deal(
                storyValues(asked), {.seed = 1, .area = a4Area(), .classNames = names});
            QString all = dealt->warnings.join(u' ');
            for (const Question &question : dealt->questions)
                all += question.text;
            return all;
        };
        const QStringList names{u"张翀宇"_s, u"Jo {a}"_s};
        QVERIFY(textOf(true, names).contains(names[0]) && textOf(true, names).contains(names[1]));
        QVERIFY(!textOf(false, names).contains(names[0]));
        QVERIFY(textOf(true, {}).startsWith(u"To use the pupils' names"));
    }

    void anEditIsWorkedOutAgainAndCannotLeaveTheKeyBehind()
    {
        const Generator &generator = arithmetic::generator();
        const QJsonObject values = storyValues(false);
        const Question old = generator.deal(values, {1, a4Area()})->questions.first();
        QJsonObject form = generator.formOf(values, old).values;
        QVERIFY(*generator.edited(values, old, form, {}) == old);
        form.insert(u"text", u"Kim has 31 pens and loses 4. How many are left?"_s);
        const auto stale = generator.edited(values, old, form, {});
        QVERIFY(!stale && stale.error().message.contains(u"numbers have changed"));
        form.insert(u"working", u"31-4|pens"_s);
        const auto edited = generator.edited(values, old, form, {});
        WS_VERIFY_OK(edited);
        QCOMPARE(edited->answers, QStringList{u"27"_s});
    }
};

WS_TEST(StoriesTest)

} // namespace ws::test::sums

#include "stories_test.moc"
