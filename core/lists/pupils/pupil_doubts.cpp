#include "core/lists/pupils/pupil_doubts.h"

#include "core/base/tr.h"
#include "core/lists/pupils/roster_header.h"
#include "core/lists/tables/patterns.h"

namespace ws::lists {

QString doubtAbout(const Pupil &pupil)
{
    static const auto marks =
        pattern(uR"([:：<>{}\[\]【】()（）@=?？!！#*&\x22“”/\\|。，、;；\d\x{fffd}])");
    static const auto oddLength = pattern(uR"(^[\H]$|^[\H]{5,}$|^\S+(?: \S+){4,}$)");
    static const auto otherWord = pattern(
        u"(?:[^\\s]族|老师|家长|妈妈|爸爸|同学|请假|缺考|转出|转入|转学|休学|借读|优秀|良好|合格|"
        u"及格|小学|学校|年级|组长|班长|委员)$|^(?:absent|unknown|none|null|n/?a)$");
    static const auto cutShort = pattern(uR"(^\d(?:[.,]\d+)?E\+\d+$)");
    static const auto date =
        pattern(uR"(^(?:\d{1,2}月\d{1,2}日|\d{4}[/-]\d{1,2}[/-]\d{1,2}|\d{1,2}-[a-z]{3})$)");
    if (matches(marks, pupil.name) || matches(otherWord, pupil.name) || isRosterLabel(pupil.name))
        return Tr::tr("Line %1 gives a name that does not look like one: %2");
    if (matches(oddLength, pupil.name))
        return Tr::tr("Line %1 gives a name of unusual length: %2");
    if (matches(cutShort, pupil.number))
        return Tr::tr("In line %1 a spreadsheet has cut the pupil's number short: %2");
    if (matches(date, pupil.className))
        return Tr::tr("In line %1 a spreadsheet seems to have turned the class into a date: %2");
    return {};
}

bool isUsualName(const QString &text)
{
    static const auto usual = pattern(
        uR"(^[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔向常汤][\H]{1,2}$)");
    return matches(usual, text);
}

bool lacksSurname(const QString &name)
{
    static const auto rarer = pattern(
        uR"(^[乔赖文庞樊兰殷施洪翟安颜倪牛温芦季俞章鲁葛伍申尤毕聂丛焦柳邢路岳齐梅庄辛管祝左涂谷祁时舒耿牟卜詹关苗凌费纪靳盛童甄项曲成游阳裴席卫查屈鲍位霍翁隋植甘景薄单包司柏宁柯阮桂闵解强柴华车冉房边辜吉饶刁瞿戚丘古米池滕晋苑邬臧畅宫来缪苟全褚廉简娄盖符奚木穆党燕郎邸冀谈姬屠连郜晏栾郁商蒙计喻揭窦迟宇敖糜鄢冷卓花仇艾蓝都巩稽井练仲乐虞卞封竺冼原官衣楚佟栗匡宗应巫鞠僧桑荆谌银扬明沙伏岑习胥保和蔺濮水云战国农荣尚麦岩玉班年储佘芮凤狄刑邝祖麻惠权富南邰禹湛伊由卿诸海鄂闻訾仝朴阙康易傅阎萧区逯荀杭东皮平相雍利寇浦弓那盘步粟茹修展元苻郗庾亓门索慕藏晁扈贝戈劳幸阿买热努巴扎格次德仁])");
    return hasHan(name) && !name.contains(u'·') && !matches(rarer, name)
           && !isUsualName(name.left(1) + name.left(1)) && !isDoubleSurname(name.left(2));
}

bool isDoubleSurname(const QString &text)
{
    static const auto surname = pattern(u"^(?:欧阳|司马|上官|诸葛|司徒|皇甫|令狐|东方|夏侯|尉迟|"
                                        u"慕容|端木|公孙|宇文|长孙|南宫|申屠|闻人)$");
    return matches(surname, text);
}

} // namespace ws::lists
