#include "core/lists/pupils/pupil_line.h"

#include "core/base/literals.h"
#include "core/lists/tables/patterns.h"

#include <utility>

namespace ws::lists {

namespace {

const QRegularExpression &chineseClass()
{
    static const auto expression = pattern(
        uR"((?:(?:\d{4}级|[高初]?[一二三四五六七八九\d] ?(?:年[级級]?)?) ?[(（]? ?|[大中小][(（]?)?(?:\d{1,3}|[一二三四五六七八九十]{1,2}|[a-z甲乙丙丁]) ?[)）]? ?班(?![级級主]))");
    return expression;
}

bool isSex(const QString &token)
{
    static const auto sex = pattern(u"^(男|女|男生|女生|m|f|male|female|boy|girl)$");
    return matches(sex, token);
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
        const bool isTail = isOneCharacter(token) && !isSex(token) && !tokens.isEmpty()
                            && hasHan(tokens.back()) && !isSex(tokens.back())
                            && match.capturedEnd() == text.size();
        if ((isOpen && hasHan(token)) || isTail) {
            tokens.back() += token;
            isOpen = false;
        } else {
            tokens.append(token);
            isOpen = isOneCharacter(token) && !isSex(token);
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

QStringList partsOf(const QStringList &cells, bool isWholeList)
{
    static const auto marks = pattern(uR"([,，;；\t\n]|(?<!\d)、)");
    QStringList parts;
    for (const QString &cell : cells) {
        const QStringList pieces = cell.split(marks, Qt::SkipEmptyParts);
        const bool isList = hasHan(cell) || pieces.size() > 2 || isWholeList;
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
    PupilLine line;
    QString className;
    QString number;
    const QStringList parts = partsOf(cells, isWholeList);
    for (const QString &part : parts) {
        if (const auto match = numberToken.match(part); match.hasMatch()) {
            if (number.isEmpty())
                number = match.captured(1);
        } else if (chineseClass().match(part).captured() == part || matches(englishClass, part)) {
            className = part;
        } else if (parts.size() == 1 || !isSex(part)) {
            const Pupil pupil{tidyName(part), std::exchange(number, {})};
            const Pupil first = line.pupils.value(0, pupil);
            const bool isUnlike = hasHan(first.name) != hasHan(pupil.name)
                                  || (!first.number.isEmpty() && pupil.number.isEmpty());
            const bool isSurname = line.pupils.size() == 1 && pupil.number.isEmpty()
                                   && !hasHan(first.name + pupil.name) && parts.size() <= 3
                                   && (parts.size() == 2 || !first.number.isEmpty());
            if (isSurname && !isWholeList)
                line.pupils.front().name += u' ' + pupil.name;
            else if (isUnlike && !isWholeList)
                line.hasLeftovers = true;
            else
                line.pupils.append(pupil);
        }
    }
    // `张三 1 李四 2`: the numbers follow the names.
    if (!line.pupils.isEmpty() && line.pupils.front().number.isEmpty() && !number.isEmpty()) {
        for (qsizetype i = line.pupils.size() - 1; i >= 0; --i)
            std::swap(line.pupils[i].number, number);
    }
    for (Pupil &pupil : line.pupils)
        pupil.className = className;
    return line;
}

QString tidyName(const QString &name)
{
    static const auto padding = pattern(uR"((?<=[\H]) (?=[\H]))");
    return name.simplified().remove(padding);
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
        uR"(名单|名册|名單|登记表|点名|姓\s*名|[学序座编]号([,; ]|$)|性别|学年|学期|^\W*班级|^\W*(class|room|form|year|grade)[ :]|\b(roster|register|list of|(class|name|pupil|student) list)\b|^(no\.?|number|id)(\s+name\b|$))");
    const QString text = line.left(200).simplified();
    const QString className = chineseClass().match(text).captured();
    static const auto school = pattern(uR"(^([\H]*(小学|学校|中学|幼儿园))?\W*$)");
    return matches(title, text)
           || (hasHan(text) && matches(school, QString(text).remove(className)));
}

bool isRosterFooter(const QString &text)
{
    static const auto footer = pattern(
        uR"(^(合计|总计|共计|总人数|人数|共 ?\d|班主任|制表|备注|日期|导出|注[:：]|total\b|(teacher|date|notes?|exported)\b.*:)|^\d+ ?人$)");
    return matches(footer, text.left(100));
}

} // namespace ws::lists
