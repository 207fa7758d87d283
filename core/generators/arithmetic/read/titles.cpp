#include "core/generators/arithmetic/read/titles.h"

#include "core/generators/arithmetic/read/spelling.h"

namespace ws::arithmetic {
namespace {

constexpr int longestTitle = 300;
constexpr QStringView dateSpelling = uR"(20[1-4]\d[-/.](?:0?[1-9]|1[0-2])[-/.][0-3]?\d)";

} // namespace

QString withoutFormFields(QString plain)
{
    static const QRegularExpression field = sumPattern(
        uR"((?:姓名|班级|日期|时间|用时|得分|成绩|学号|座号|页码|(?i:\b(?:name|class|date|score|time))))"
        uR"((?: *:|(?= *_)) *+(?:[^\s=]++(?!\s*(?:=|OPERATOR)))?)"_s);
    return plain.replace(field, u"\t"_s);
}

bool isTitle(QString text)
{
    static const QRegularExpression word(uR"(\p{L})"_s);
    static const QRegularExpression digitOrRelation(uR"([\d=])"_s);
    static const QRegularExpression titleNumber = sumPattern(
        dateSpelling.toString()
        + uR"(|\d\d?:\d\d(?::\d\d)?$|\(\d+\)|第 *[-~\d]+)"
          uR"(|\d+(?:[-~]\d+)? *(?:分(?!米)|[题道年班月日号页天周课组]|单元|以内|位数|的乘法))"
          uR"(|(?i:\b(?:day|week|unit|grade|year|page|p\.?|part|lesson|level|set|within) *[-\d]+)"
          uR"(|\d+ *(?:marks?|points?|minutes|problems|questions|sums)))"_s);
    static const QRegularExpression problem = sumPattern(
        uR"(\d\D+\d|[\d\p{No}] *OPERATOR|OPERATOR *\d|\d.*(?:BLANK|[○<>])|BLANK.*\d)"
        uR"(|多少|几\??$|\d.*\?|几个|(?i:how m)|[一二三四五六七八九十百][加减乘除]以?[一二三四五六七八九十百])"_s);
    if (text.size() > longestTitle)
        return false;
    if (!text.contains(word))
        return !text.contains(digitOrRelation);
    // An instruction may name the signs: 在○里填上>、<或=.
    if (text.contains(u'='))
        return text.count(digitOrRelation) == 1 && text.contains(u'<');
    return !text.remove(titleNumber).contains(problem);
}

bool isAnswersTitle(const QString &plain)
{
    static const QRegularExpression title(
        uR"(^\P{L}*(?:(?:参考|正确)?答案|(?i:answers?(?: key)?|solutions))[^\p{L}\d]*$)"_s);
    return plain.contains(title);
}

bool isTimeOfDay(const QString &text)
{
    static const QRegularExpression time(uR"(^(?:[01]?\d|2[0-3]):[0-5]\d$)"_s);
    return text.contains(time);
}

bool isDate(const QString &text)
{
    static const QRegularExpression date(QRegularExpression::anchoredPattern(dateSpelling));
    return text.contains(date);
}

} // namespace ws::arithmetic
