#include "core/lists/pupils/pupil_line.h"

#include "core/base/literals.h"
#include "core/lists/pupils/pupil_doubts.h"
#include "core/lists/tables/layout.h"
#include "core/lists/tables/patterns.h"
#include "core/lists/words/pinyin.h"

#include <algorithm>
#include <utility>

namespace ws::lists {

namespace {

const QRegularExpression &chineseClass()
{
    static const auto expression = pattern(
        uR"((?:(?:\d{4}级|[高初]?[一二三四五六七八九\d] ?(?:年[级級]?)?) ?[(（]? ?|[大中小][(（]?)?(?:\d{1,3}|[一二三四五六七八九十]{1,2}|[a-z甲乙丙丁]) ?[)）]? ?班(?![级級主]))");
    return expression;
}

/// What stands beside names and is none: a sex, a grade, an age, or a part of the room.
bool isAside(const QString &token)
{
    static const auto aside = pattern(
        uR"(^(?:[男女]生?|m|f|male|female|boy|girl|[优良中差是否到假无有]|优秀|良好|合格|.{1,4}族|\d+岁|少先队员|讲台|黑板|过道|走廊|[前后]?门|窗户?|空位?|第.[组排列])$)");
    return matches(aside, token);
}

bool isOneCharacter(const QString &token)
{
    return hasHan(token) && token.toUcs4().size() == 1;
}

/// Spaces part Chinese names, and also pad those of two characters: `张　三 李小明`.
QStringList chineseTokens(const QString &text)
{
    static const auto word =
        pattern(uR"(\d+[.、)）．]|\d+(?=号?[\H]{2,}(?<!班)(?:\s|$))号?(?!年|级)|\S+)");
    QStringList tokens;
    bool isOpen = false; // The last token is a lone surname.
    for (const auto &match : word.globalMatch(text)) {
        const QString token = match.captured();
        const bool isTail = isOneCharacter(token) && !isAside(token) && !tokens.isEmpty()
                            && hasHan(tokens.back()) && tokens.back().size() < 3
                            && !isAside(tokens.back()) && match.capturedEnd() == text.size();
        if ((isOpen && hasHan(token)) || isTail) {
            tokens.back() += token;
            isOpen = false;
        } else {
            tokens.append(token);
            isOpen = (isOneCharacter(token) && !isAside(token)) || isDoubleSurname(token);
        }
    }
    return tokens;
}

QStringList tokensOf(const QString &cell)
{
    if (hasHan(cell)) {
        // `张三 Mary Ann` has two parts, not three.
        QStringList tokens;
        for (const QString &token : chineseTokens(cell)) {
            const auto isLatin = [](const QString &t) { return hasLetter(t) && !hasHan(t); };
            if (!tokens.isEmpty() && isLatin(token) && isLatin(tokens.back()))
                tokens.back() += u' ' + token;
            else
                tokens.append(token);
        }
        return tokens;
    }
    static const auto numbered = pattern(uR"(^(?:(\d+)(?:[.)] ?| ))?(.+?)(?: (\d+))?$)");
    const auto match = numbered.match(cell);
    QStringList tokens{match.captured(1), match.captured(2), match.captured(3)};
    tokens.removeAll(QString());
    return tokens;
}

/// Without what is written onto a name: `**张三**`, `张三√`, `张三（班长）`, `张三妈妈`,
/// `张翀(chōng)`.
QString withoutRemarks(const QString &text)
{
    static const auto remarks = pattern(
        uR"(\*\*|[√×✓✔✗]|。$|[(（](?:[男女]|副?[班组]长)[)）]|(?<=[\H]{2})[-－的]?(?:爸爸|妈妈|家长)(?![:：\H]))");
    return BracketedReadings(text).plain().trimmed().remove(remarks);
}

QStringList partsOf(const QStringList &cells, bool isWholeList)
{
    static const auto marks = pattern(uR"([,，;；\t\n+]|(?<!\d)、| and |(?<=班)(?=[\H]{2}))");
    QStringList parts;
    for (const QString &cell : cells) {
        const QStringList pieces = splitOutsideBrackets(withoutRemarks(cell), marks);
        const bool isList =
            hasHan(cell) || cell.contains(u'\n') || pieces.size() > 2 || isWholeList;
        for (const QString &piece : isList ? pieces : QStringList{cell})
            parts += tokensOf(piece.simplified());
    }
    return parts;
}

} // namespace

PupilLine readPupilLine(const QStringList &cells, bool isWholeList)
{
    static const auto numberToken = pattern(uR"(^[(（]?([a-z]{0,2}\d[\d-]*)[.、)）．号]?$)");
    static const auto englishClass = pattern(uR"(^(class )?\d{1,2}[a-z]$)");
    static const auto phone = pattern(uR"(^1[3-9]\d-?\d{4}-?\d{4}$)");
    PupilLine line;
    QString className;
    QString number;
    bool isCounting = false;
    const QStringList parts = partsOf(cells, isWholeList);
    for (const QString &part : parts) {
        if (const auto match = numberToken.match(part); match.hasMatch()) {
            line.hasPhone = line.hasPhone || matches(phone, part);
            // In `1. 05张三` the first only counts the lines.
            if ((number.isEmpty() || isCounting) && !matches(phone, part))
                number = match.captured(1);
            isCounting = part.back().isPunct() && line.pupils.isEmpty();
        } else if (chineseClass().match(part).captured() == part || matches(englishClass, part)) {
            className = part;
        } else if (hasLetter(part) && !isAside(part)) {
            const Pupil pupil{tidyName(part), std::exchange(number, {})};
            const Pupil first = line.pupils.value(0, pupil);
            const bool isUnlike = hasHan(first.name) != hasHan(pupil.name)
                                  || (!first.number.isEmpty() && pupil.number.isEmpty());
            const bool isSurname = line.pupils.size() == 1 && pupil.number.isEmpty()
                                   && !hasHan(first.name + pupil.name) && parts.size() <= 3
                                   && (parts.size() == 2 || !first.number.isEmpty());
            if (isSurname && !isWholeList) {
                line.pupils.front().name += u' ' + pupil.name;
                line.isJoined = true;
            } else if (isUnlike && !isWholeList) {
                line.hasLeftovers = true;
            } else {
                line.pupils.append(pupil);
            }
        }
    }
    // `张三 1 李四 2`: the numbers follow the names.
    if (!line.pupils.isEmpty() && line.pupils.front().number.isEmpty() && !number.isEmpty()) {
        line.areNumbersAfter = true;
        for (qsizetype i = line.pupils.size() - 1; i >= 0; --i)
            std::swap(line.pupils[i].number, number);
    }
    for (Pupil &pupil : line.pupils)
        pupil.className = className;
    return line;
}

QStringList namesInCell(const QString &cell)
{
    static const auto marks = pattern(u"[,，;；、]");
    QStringList names;
    for (const QString &piece :
         hasHan(cell) ? splitOutsideBrackets(cell, marks) : QStringList{cell}) {
        const QStringList tokens = chineseTokens(piece.simplified());
        const auto isName = [](const QString &token) {
            return token.size() > 1 && hanCount(token) == token.size();
        };
        names +=
            tokens.size() > 1 && std::ranges::all_of(tokens, isName) ? tokens : QStringList{piece};
    }
    return names;
}

bool isGroupName(const QString &label)
{
    static const auto group = pattern(
        uR"(^(?:.{0,6}[\d一二三四五六七八九十a-z]小?[组排列队]|.{1,4}(?:小组|组)|[男女]生(?:[(（]\d+人[)）])?|[男女]|.{1,2}等奖|[组班队]长|[组成队]员|同学|学生|(?:周|星期)[一二三四五]|(?:group|table|team|row) \w+|\w+ (?:group|table|team)|boys|girls)$)");
    return matches(group, label);
}

QString tidyName(const QString &name)
{
    static const auto padding = pattern(uR"((?<=[\H]) (?=[\H]))");
    return withoutRemarks(name).simplified().remove(padding);
}

QString classNameIn(const QString &title)
{
    static const auto labelled = pattern(uR"((?:班级|\bclass)\s*[:：][\s,;]*([^\s,;，]+))");
    static const auto english = pattern(uR"(\b(?:class|room|form) (\d\w{0,3}|[a-z]\d?)\b)");
    const QString text = title.left(200).simplified();
    if (const auto match = chineseClass().match(text); match.hasMatch())
        return match.captured().remove(u' ');
    if (const auto match = labelled.match(text); match.hasMatch())
        return match.captured(1);
    return english.match(text).captured(1);
}

bool isRosterTitle(const QString &line)
{
    static const auto title = pattern(
        uR"(名单|名册|名單|[\H]{2}(?:表|统计|情况|汇总)$|成绩|考试|点名|姓\s*名|[学序座编]号([,; ]|$)|性别|学年|学期|^\W*班级|^\W*(class|room|form|year|grade)[ :]|\b(roster|register|list of|(class|name|pupil|student) list)\b|^(no\.?|number|id)(\s+name\b|$))");
    const QString text = line.left(200).simplified();
    const QString className = chineseClass().match(text).captured();
    static const auto school = pattern(uR"(^([\H]*(小学|学校|中学|幼儿园))?\W*$)");
    return matches(title, text)
           || (hasHan(text) && matches(school, QString(text).remove(className)));
}

bool isRosterFooter(const QString &text)
{
    static const auto footer = pattern(
        uR"(^\W*(合 ?计|总 ?计|共计|小计|总人数|人数|总分|满分|(?:班级|年级)?(?:平均|均分|最高|最低)|中位数|标准差|(?:及格|合格|优秀|优良|出勤)(?:率|人数)|[应实]到|[男女]生?\W*\d+ ?人(?!\W*[:：])|共 ?\d|班主任|任课|制表|填表|审核|备注|说明|日期|导出|注[:：]|(?:class )?(?:total|present|absent|points possible|average|mean|median|highest|lowest|maximum|minimum)\b|(teacher|date|notes?|exported)\b.*:)|^\d+ ?人$)");
    return matches(footer, text.left(100));
}

} // namespace ws::lists
