#include "core/lists/pupils/roster_header.h"

#include "core/base/literals.h"
#include "core/lists/tables/layout.h"
#include "core/lists/tables/patterns.h"

#include <algorithm>

namespace ws::lists {

namespace {

struct ColumnLabel
{
    Role role = Role::Unused;
    int rank = -1; ///< Of two labels for one role, the lower wins. -1 if it is no known label.
    bool isOthers = false;

    bool isKnown() const { return rank >= 0; }
};

/// The ranks below this say "name" outright.
constexpr int weakNameRank = 3;
constexpr int bareNameRank = 1;

QString plainLabel(const QString &cell)
{
    static const auto noise = pattern(
        uR"(^\d+[.、]\s*(?:请?(?:填写|输入))?您?的?|[(（][^)）]*[)）]|['’]s\b|[\s_.*:：/-])");
    static const auto bilingual = pattern(uR"(^([\H]+)[a-z]{2,}$)");
    return cell.left(40).remove(noise).toLower().replace(bilingual, uR"(\1)"_s);
}

ColumnLabel columnLabelOf(const QString &cell)
{
    // In order of rank.
    static const QList<std::pair<Role, QRegularExpression>> known{
        {Role::Name,
         pattern(u"^(?:(?:学生|學生|学员|幼儿|考生|儿童|孩子|宝宝|同学|小朋友)的?(?:姓名|名字)|(?:"
                 u"student|pupil|child|learner)s?(?:full)?names?|nameof(?:student|pupil|child))$")},
        {Role::Name, pattern(u"^(?:(?:中文|真实)?姓名|名字|中文名|(?:full|chinese)?names?|xm)$")},
        {Role::Name, pattern(u"^(?:student|pupil|child|legal)?(?:名|firstname|givenname|"
                             u"forename|christianname)s?$")},
        {Role::Name, pattern(u"^(?:学生|學生|学员|幼儿|考生|孩子|同学|小朋友|students?|pupils?|"
                             u"child|children|learners?)$")},
        {Role::Name, pattern(u"^(?:英文名|englishname|preferred(?:first|fore)?name)$")},
        {Role::Surname,
         pattern(
             u"^(?:student|pupil|child|legal|preferred)?(?:姓|姓氏|lastname|surname|familyname)$")},
        {Role::Number, pattern(u"^(?:学生)?(?:学号|學號|班内学号|xh)$")},
        {Role::Number, pattern(u"^(?:座号|座號|座位号|(?:student|pupil|roll)(?:number|no|id))$")},
        {Role::Number, pattern(u"^(?:序号|序號|编号|号|number|no|#|id)$")},
        {Role::Number, pattern(u"^(?:考号|学籍号)$")},
        {Role::Class,
         pattern(u"^(?:学生)?(?:班级|班級|班级名称|所在班级|行政班|班别|班号|班|bj|class|"
                 u"classname|form|reg|reggroup|homeroom)$")},
        {Role::Grade, pattern(u"^(?:年级|年級)$")},
        {Role::Unused,
         pattern(
             u"^(?:学生)?(?:性别|性別|民族|年龄|出生日期|生日|身份证号码?|(?:联系)?(?:电话|方式)|"
             u"手机号?码?|(?:家庭)?[住地]址|备注|成绩|总分|语文|数学|英语|名次|组别?|小组|.{0,3}"
             u"关系|xb|"
             u"签名|gender|sex|age|dob|phone|email|address|score|notes?|group|grade|year)$")}};
    const QString label = plainLabel(cell);
    // `班主任：王丽` is a remark.
    if (label.isEmpty() || cell.size() > 40
        || !splitLabel(cell).value_or(Labelled()).rest.isEmpty())
        return {};
    // `姓名（家长）` says it in its brackets.
    if (namesOthers(cell))
        return {Role::Unused, static_cast<int>(known.size()), true};
    for (int rank = 0; rank < known.size(); ++rank) {
        if (matches(known[rank].second, label))
            return {known[rank].first, rank};
    }
    return {};
}

QList<ColumnLabel> columnLabelsOf(const QStringList &cells)
{
    QList<ColumnLabel> labels;
    for (const QString &cell : cells.mid(0, 200))
        labels.append(columnLabelOf(cell));
    return labels;
}

bool isOutrightName(const ColumnLabel &label)
{
    return label.role == Role::Name && label.rank < weakNameRank;
}

bool isHeaderRow(const Row &row, bool isBelowPupils)
{
    const QList<ColumnLabel> labels = columnLabelsOf(row.cells);
    const auto known = std::ranges::count_if(labels, &ColumnLabel::isKnown);
    if (std::ranges::any_of(labels, isOutrightName))
        return true;
    const bool namesPeople = std::ranges::any_of(labels, [](const ColumnLabel &label) {
        return label.role == Role::Name || label.isOthers;
    });
    const bool hasNumber =
        std::ranges::any_of(row.cells, [](const QString &cell) { return cell.toLongLong() > 0; });
    if (isBelowPupils)
        return namesPeople && !hasNumber && known > 1 && known * 2 > row.filledCount();
    return (namesPeople || known > 1) && known * 2 >= row.filledCount()
           && (row.filledCount() > 1 || labels.back().role == Role::Name);
}

/// Whether `lower` divides the labels of `upper`, as 姓名 and 电话 do under 家长.
bool areTwoRows(const Row &upper, const Row &lower)
{
    const QList<ColumnLabel> above = columnLabelsOf(upper.cells);
    const QList<ColumnLabel> below = columnLabelsOf(lower.cells);
    const auto isPerson = [](const ColumnLabel &label) {
        return label.role == Role::Name || label.isOthers;
    };
    if (upper.cells == lower.cells || std::ranges::none_of(above, &ColumnLabel::isKnown)
        || (upper.filledCount() == 1 && upper.cells.size() == 1))
        return false;
    if (std::ranges::any_of(below, isOutrightName))
        return true;
    // Where the pupil's name should be there is nothing new, and nowhere a number.
    const auto name = std::ranges::find(above, Role::Name, &ColumnLabel::role) - above.begin();
    return std::ranges::any_of(above, isPerson) && std::ranges::any_of(below, &ColumnLabel::isKnown)
           && (lower.cell(name).isEmpty() || lower.cell(name) == upper.cell(name))
           && std::ranges::none_of(lower.text, [](QChar c) { return c.isDigit(); });
}

/// A label that is merged across columns stands in the first of them.
QStringList joinedLabels(const Row &upper, const Row &lower)
{
    QStringList labels;
    QString over;
    for (qsizetype i = 0; i < std::max(upper.cells.size(), lower.cells.size()); ++i) {
        over = upper.cell(i).isEmpty() ? over : upper.cell(i);
        const QString own = lower.cell(i);
        labels.append(own.isEmpty()                                 ? upper.cell(i)
                      : columnLabelOf(over).isOthers && own != over ? over + own
                                                                    : own);
    }
    return labels;
}

/// Sets of columns side by side repeat their other labels too. `姓名, 关系, 姓名, 电话` has one
/// set.
bool isFurtherSet(const QStringList &cells, qsizetype first, qsizetype further)
{
    const qsizetype step = further - first;
    return (step == 1 && cells[first] == cells[further])
           || (first > 0 && cells.value(first - 1) == cells.value(further - 1))
           || cells.value(first + 1) == cells.value(further + 1)
           || (cells.value(further - 1).isEmpty() && cells.value(further + 1).isEmpty());
}

void chooseRoles(RosterHeader &header)
{
    const QList<ColumnLabel> labels = columnLabelsOf(header.labels);
    QMap<Role, int> bestRank;
    for (const ColumnLabel &label : labels)
        bestRank.insert(label.role, std::min(label.rank, bestRank.value(label.role, label.rank)));
    // Beside a column headed 学生, a bare 姓名 is a parent's.
    const auto pupils = std::ranges::find(labels, weakNameRank, &ColumnLabel::rank);
    if (pupils != labels.end() && bestRank[Role::Name] == bareNameRank) {
        bestRank[Role::Name] = weakNameRank;
        header.doubtful.append(pupils - labels.begin());
    }
    for (qsizetype i = 0; i < labels.size(); ++i) {
        Role role = labels[i].rank == bestRank[labels[i].role] ? labels[i].role : Role::Unused;
        const qsizetype first = header.roles.indexOf(Role::Name);
        if (role == Role::Name && first >= 0 && !isFurtherSet(header.labels, first, i)) {
            role = Role::Unused;
            header.doubtful.append(i);
        }
        header.roles.append(role);
    }
}

/// Where no label says which column has the names, it is the first unknown one with letters.
void guessNames(RosterHeader &header, const Row &firstRow)
{
    for (qsizetype i = 0; i < header.roles.size(); ++i) {
        if (!columnLabelOf(header.labels[i]).isKnown() && hasLetter(firstRow.cell(i))) {
            header.roles[i] = Role::Name;
            header.doubtful.append(i);
            return;
        }
    }
}

} // namespace

std::optional<RosterHeader> rosterHeaderAt(const QList<Row> &rows, qsizetype index,
                                           bool isBelowPupils)
{
    const Row &row = rows[index];
    const bool hasNumber =
        std::ranges::any_of(row.cells, [](const QString &cell) { return cell.toLongLong() > 0; });
    if (hasNumber && isBelowPupils)
        return {};
    RosterHeader header{{}, row.cells};
    if (index + 1 < rows.size() && areTwoRows(row, rows[index + 1])
        && (!isBelowPupils || isHeaderRow(row, true) || isHeaderRow(rows[index + 1], true)))
        header = {{}, joinedLabels(row, rows[index + 1]), 2};
    else if (!isHeaderRow(row, isBelowPupils))
        return {};
    chooseRoles(header);
    if (!header.roles.contains(Role::Name))
        guessNames(header, rows.value(index + header.rowCount));
    return header;
}

bool namesOthers(const QString &label)
{
    static const auto others = pattern(
        uR"(家长|家長|[父母]亲|父母|爸爸|妈妈|监护人|監護人|联系人|聯絡人|接送人|家庭成员|[教老]师|班主任|parent|guardian|mother|father|carer|contact|teacher|tutor)");
    return matches(others, label);
}

bool isRosterLabel(const QString &text)
{
    const ColumnLabel label = columnLabelOf(text);
    return label.isKnown() && !label.isOthers;
}

} // namespace ws::lists
