<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>arithmetic</name>
    <message>
        <source>Mixed practice</source>
        <translation>综合练习</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>口算</translation>
    </message>
    <message>
        <source>No such problem within %1 needs a carry or a borrow. Raise “Within”, or change “Carrying”.</source>
        <translation>%1 以内没有需要进位或退位的这类题。请调大“几以内”，或更改“进位退位”。</translation>
    </message>
    <message>
        <source>Every such problem within %1 needs a carry or a borrow. Widen the ranges, or change “Carrying”.</source>
        <translation>%1 以内的这类题都要进位或退位。请放宽数的范围，或更改“进位退位”。</translation>
    </message>
    <message>
        <source>No such problem can take the form “%1”. Change “Form”, the operations or the numbers.</source>
        <translation>这类题不能出成“%1”。请更改“题型”、运算或数的范围。</translation>
    </message>
    <message>
        <source>No such problem within %1 has a result in the range given. Change “Result from” or “Result to”.</source>
        <translation>%1 以内没有得数在所给范围内的这类题。请更改“得数最小”或“得数最大”。</translation>
    </message>
    <message>
        <source>No such problem within %1 has its first number in the range given. Change “First number from” or “First number to”.</source>
        <translation>%1 以内没有第一个数在所给范围内的这类题。请更改“第一个数最小”或“第一个数最大”。</translation>
    </message>
    <message>
        <source>No such problem within %1 has its other numbers in the range given. Change “Other numbers from” or “Other numbers to”.</source>
        <translation>%1 以内没有其余的数在所给范围内的这类题。请更改“其余的数最小”或“其余的数最大”。</translation>
    </message>
    <message>
        <source>Brackets would change the result of no such problem. Add an operation, or change “Brackets”.</source>
        <translation>这类题加上括号不会改变结果。请增加一种运算，或更改“括号”。</translation>
    </message>
    <message>
        <source>No such division within %1 fits the choice under “Remainders”.</source>
        <translation>%1 以内没有符合“余数”要求的这类除法。</translation>
    </message>
    <message>
        <source>There is no such problem in whole tens within %1. Raise “Within”, or turn off “Whole tens”.</source>
        <translation>%1 以内没有这类整十数的题。请调大“几以内”，或关闭“整十数”。</translation>
    </message>
    <message>
        <source>The chosen times tables give no such problem within %1. Raise “Within”, or choose other tables.</source>
        <translation>所选口诀在 %1 以内出不了这类题。请调大“几以内”，或选择其他口诀。</translation>
    </message>
    <message>
        <source>Within %1 there are only very easy problems of this kind. Raise “Within”, or turn on “Very easy problems”.</source>
        <translation>%1 以内的这类题都特别简单。请调大“几以内”，或打开“含特别简单的题”。</translation>
    </message>
    <message>
        <source>There is no such problem within %1. Raise “Within”.</source>
        <translation>%1 以内没有这类题。请调大“几以内”。</translation>
    </message>
    <message>
        <source>No problem with %1 fits the other settings, so there is none.</source>
        <translation>没有符合其他设置的 %1 运算题，所以没有出。</translation>
    </message>
    <message>
        <source>The table of %1 is cut short at %2. Raise “Within” for all of it.</source>
        <translation>%1 的口诀只出到 %2 以内。要出完整的口诀，请调大“几以内”。</translation>
    </message>
    <message>
        <source>Adding within %1</source>
        <translation>%1以内加法</translation>
    </message>
    <message>
        <source>Subtracting within %1</source>
        <translation>%1以内减法</translation>
    </message>
    <message>
        <source>Multiplying within %1</source>
        <translation>%1以内乘法</translation>
    </message>
    <message>
        <source>Dividing within %1</source>
        <translation>%1以内除法</translation>
    </message>
    <message>
        <source>Adding and subtracting within %1</source>
        <translation>%1以内加减法</translation>
    </message>
    <message>
        <source>Multiplying and dividing within %1</source>
        <translation>%1以内乘除法</translation>
    </message>
    <message>
        <source>Mixed operations within %1</source>
        <translation>%1以内四则运算</translation>
    </message>
    <message>
        <source>%1 has too many digits.</source>
        <translation>%1 的位数太多。</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>0 不能作除数或分母。</translation>
    </message>
    <message>
        <source>“%1” is not understood.</source>
        <translation>无法识别“%1”。</translation>
    </message>
    <message>
        <source>Type or paste some problems, one a line.</source>
        <translation>请输入或粘贴题目，每行一道。</translation>
    </message>
    <message>
        <source>A section holds at most %1 problems.</source>
        <translation>一道大题最多 %1 题。</translation>
    </message>
    <message>
        <source>It cannot take the form “%1”.</source>
        <translation>不能出成“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot take the form “%2”. Change “Form”.</source>
        <translation>“%1”不能出成“%2”。请更改“题型”。</translation>
    </message>
    <message>
        <source>Only %1 different problems fit, so they repeat, spread evenly among the %2.</source>
        <translation>符合条件的题只有 %1 道，所以 %2 道题中有重复，重复的题已均匀分开。</translation>
    </message>
    <message>
        <source>Too few different problems fit, so some repeat an earlier section.</source>
        <translation>符合条件的题不够多，有些题与前面的大题重复。</translation>
    </message>
    <message>
        <source>Arithmetic practice</source>
        <translation>计算练习</translation>
    </message>
    <message>
        <source>Work in columns, then check.</source>
        <translation>用竖式计算并验算。</translation>
    </message>
    <message>
        <source>Work in columns.</source>
        <translation>用竖式计算。</translation>
    </message>
    <message>
        <source>Work step by step.</source>
        <translation>脱式计算。</translation>
    </message>
    <message>
        <source>Write &gt;, &lt; or = in each circle.</source>
        <translation>在○里填上＞、＜或＝。</translation>
    </message>
    <message>
        <source>A B C D E F G H I J K L M N O P Q R S T</source>
        <translation>一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八 十九 二十</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Section %1: %2</source>
        <translation>第 %1 大题：%2</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>My own problems</source>
        <translation>自己输入题目</translation>
    </message>
    <message>
        <source>As usual for the skill</source>
        <translation>该内容的常用题型</translation>
    </message>
    <message>
        <source>In a line</source>
        <translation>横式</translation>
    </message>
    <message>
        <source>In columns, set out</source>
        <translation>竖式（已列好）</translation>
    </message>
    <message>
        <source>In columns, pupil sets out</source>
        <translation>竖式（学生自己列）</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>脱式计算</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比大小</translation>
    </message>
    <message>
        <source>Number bonds</source>
        <translation>分与合</translation>
    </message>
    <message>
        <source>Making or breaking ten</source>
        <translation>凑十法、破十法</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>都有</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>练习内容</translation>
    </message>
    <message>
        <source>What the section practises.</source>
        <translation>这道大题练什么。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>One a line, such as 3x4, 7+_=10, 17÷5, 1/2+1/3 or 3+4○8. The answers are worked out for you.</source>
        <translation>每行一道，如 3x4、7+_=10、17÷5、1/2+1/3、3+4○8。答案会自动算出。</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Each gets an equal share of the problems.</source>
        <translation>所选的几种运算题数相当。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>几以内</translation>
    </message>
    <message>
        <source>No number, step or result is larger than this.</source>
        <translation>题中的数、每一步的得数和结果都不超过它。</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>进位退位</translation>
    </message>
    <message>
        <source>Whether additions carry and subtractions borrow.</source>
        <translation>加法是否进位，减法是否退位。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>How the problems are set on the page.</source>
        <translation>题目以什么形式出现。</translation>
    </message>
    <message>
        <source>Room for a check</source>
        <translation>要求验算</translation>
    </message>
    <message>
        <source>The pupil checks each result with a second calculation.</source>
        <translation>每题旁边留出验算的位置。</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>得数</translation>
    </message>
    <message>
        <source>A number before the =</source>
        <translation>等号前的数</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Left blank</source>
        <translation>填空位置</translation>
    </message>
    <message>
        <source>Which number the pupil finds: 3 + 4 = ? or 3 + ? = 7.</source>
        <translation>学生填哪个数：3 + 4 = ? 还是 3 + ? = 7。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>大题标题</translation>
    </message>
    <message>
        <source>Printed above the section. Leave it empty for the usual.</source>
        <translation>印在这道大题上方。留空则用默认标题。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Problems a row</source>
        <translation>每行题数</translation>
    </message>
    <message>
        <source>Automatic follows from the widest problem.</source>
        <translation>选“自动”时按最长的题目排列。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数的个数</translation>
    </message>
    <message>
        <source>How many numbers a problem has: 3 + 4 − 2 has three.</source>
        <translation>每题有几个数：3 + 4 − 2 有三个数。</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>括号</translation>
    </message>
    <message>
        <source>Brackets appear only where they change the result.</source>
        <translation>只在会改变结果的地方加括号。</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>乘法口诀</translation>
    </message>
    <message>
        <source>Multiplies and divides only by these tables. Choose none for any numbers.</source>
        <translation>乘除法只用所选的口诀。都不选则不限。</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>余数</translation>
    </message>
    <message>
        <source>Whether divisions leave a remainder.</source>
        <translation>除法是否有余数。</translation>
    </message>
    <message>
        <source>Whole tens</source>
        <translation>整十数</translation>
    </message>
    <message>
        <source>Problems such as 30 + 50, 40 × 2 and 120 ÷ 4.</source>
        <translation>如 30 + 50、40 × 2、120 ÷ 4。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>First number from</source>
        <translation>第一个数最小</translation>
    </message>
    <message>
        <source>The smallest that the first number may be.</source>
        <translation>算式中第一个数的最小值。</translation>
    </message>
    <message>
        <source>First number to</source>
        <translation>第一个数最大</translation>
    </message>
    <message>
        <source>The largest that the first number may be.</source>
        <translation>算式中第一个数的最大值。</translation>
    </message>
    <message>
        <source>Other numbers from</source>
        <translation>其余的数最小</translation>
    </message>
    <message>
        <source>The smallest that each later number may be.</source>
        <translation>后面每个数的最小值。</translation>
    </message>
    <message>
        <source>Other numbers to</source>
        <translation>其余的数最大</translation>
    </message>
    <message>
        <source>The largest that each later number may be.</source>
        <translation>后面每个数的最大值。</translation>
    </message>
    <message>
        <source>Result from</source>
        <translation>得数最小</translation>
    </message>
    <message>
        <source>The smallest that the result may be.</source>
        <translation>得数的最小值。</translation>
    </message>
    <message>
        <source>Result to</source>
        <translation>得数最大</translation>
    </message>
    <message>
        <source>The largest that the result may be.</source>
        <translation>得数的最大值。</translation>
    </message>
    <message>
        <source>Very easy problems</source>
        <translation>含特别简单的题</translation>
    </message>
    <message>
        <source>Allows problems such as 5 + 0, 7 − 7 and 6 × 1.</source>
        <translation>允许出现 5 + 0、7 − 7、6 × 1 这样的题。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>大题</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>大题</translation>
    </message>
    <message>
        <source>The parts of the sheet, each with its own skill, count and heading.</source>
        <translation>一份练习可以有几道大题，各有自己的内容、题数和标题。</translation>
    </message>
    <message>
        <source>Type size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>In points: at least 16 for grades 1 and 2, and 14 for grades 3 and 4.</source>
        <translation>单位是磅。一、二年级不小于 16，三、四年级不小于 14。</translation>
    </message>
    <message>
        <source>Number the problems</source>
        <translation>显示题号</translation>
    </message>
    <message>
        <source>Each section counts from 1.</source>
        <translation>每道大题从 1 开始编号。</translation>
    </message>
    <message>
        <source>Brackets where needed</source>
        <translation>需要时用括号</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>横线</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>填空样式</translation>
    </message>
    <message>
        <source>How the place for an answer is marked.</source>
        <translation>填写答案的位置怎样标出。</translation>
    </message>
    <message>
        <source>Only %1 problems fit a row. A smaller type size would fit more.</source>
        <translation>每行只能排 %1 题。调小字号可以多排一些。</translation>
    </message>
    <message>
        <source>A problem does not fit the page. Choose a smaller type size, shorter problems or larger paper.</source>
        <translation>有的题目在一页内排不下。请调小字号、缩短题目，或换用更大的纸。</translation>
    </message>
    <message>
        <source>Adding and subtracting within 5</source>
        <translation>5以内加减法</translation>
    </message>
    <message>
        <source>Adding within 10</source>
        <translation>10以内加法</translation>
    </message>
    <message>
        <source>Subtracting within 10</source>
        <translation>10以内减法</translation>
    </message>
    <message>
        <source>Adding and subtracting within 10</source>
        <translation>10以内加减法</translation>
    </message>
    <message>
        <source>Number bonds within 10</source>
        <translation>10以内的分与合</translation>
    </message>
    <message>
        <source>Comparing numbers within 10</source>
        <translation>10以内比大小</translation>
    </message>
    <message>
        <source>Three numbers within 10</source>
        <translation>10以内连加、连减、加减混合</translation>
    </message>
    <message>
        <source>Teens without carrying</source>
        <translation>十几加减几（不进位、不退位）</translation>
    </message>
    <message>
        <source>Carrying within 20</source>
        <translation>20以内进位加法</translation>
    </message>
    <message>
        <source>Making ten</source>
        <translation>凑十法</translation>
    </message>
    <message>
        <source>Borrowing within 20</source>
        <translation>20以内退位减法</translation>
    </message>
    <message>
        <source>Subtracting from ten</source>
        <translation>破十法</translation>
    </message>
    <message>
        <source>Carrying and borrowing within 20</source>
        <translation>20以内进位加法和退位减法</translation>
    </message>
    <message>
        <source>Adding and subtracting within 20</source>
        <translation>20以内加减法</translation>
    </message>
    <message>
        <source>Adding and subtracting whole tens</source>
        <translation>整十数加减法</translation>
    </message>
    <message>
        <source>Two digits and ones or tens</source>
        <translation>两位数加减一位数、整十数</translation>
    </message>
    <message>
        <source>Adding and subtracting two-digit numbers</source>
        <translation>两位数加减两位数</translation>
    </message>
    <message>
        <source>Three numbers within 100</source>
        <translation>100以内连加、连减、加减混合</translation>
    </message>
    <message>
        <source>Yuan, jiao and fen</source>
        <translation>元、角、分</translation>
    </message>
    <message>
        <source>Times tables to 6</source>
        <translation>2～6的表内乘法</translation>
    </message>
    <message>
        <source>Dividing with tables to 6</source>
        <translation>2～6的表内除法</translation>
    </message>
    <message>
        <source>Times tables to 9</source>
        <translation>表内乘法</translation>
    </message>
    <message>
        <source>Dividing with tables to 9</source>
        <translation>表内除法</translation>
    </message>
    <message>
        <source>Multiplying and dividing with tables</source>
        <translation>表内乘除法</translation>
    </message>
    <message>
        <source>Multiplying, then adding or subtracting</source>
        <translation>乘加、乘减</translation>
    </message>
    <message>
        <source>Dividing with remainders</source>
        <translation>有余数的除法</translation>
    </message>
    <message>
        <source>Adding and subtracting whole hundreds</source>
        <translation>整百、整千数加减法</translation>
    </message>
    <message>
        <source>Adding and subtracting three-digit numbers</source>
        <translation>三位数加减法</translation>
    </message>
    <message>
        <source>Adding and subtracting within 10000</source>
        <translation>万以内加减法</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>两步混合运算</translation>
    </message>
    <message>
        <source>Two steps with brackets</source>
        <translation>带小括号的混合运算</translation>
    </message>
    <message>
        <source>Multiplying by one digit in the head</source>
        <translation>口算乘法（乘一位数）</translation>
    </message>
    <message>
        <source>Multiplying by one digit</source>
        <translation>多位数乘一位数</translation>
    </message>
    <message>
        <source>Fractions with the same denominator</source>
        <translation>同分母分数加减法</translation>
    </message>
    <message>
        <source>Units of length</source>
        <translation>长度单位换算</translation>
    </message>
    <message>
        <source>Units of mass</source>
        <translation>质量单位换算</translation>
    </message>
    <message>
        <source>Hours, minutes and seconds</source>
        <translation>时、分、秒</translation>
    </message>
    <message>
        <source>Dividing by one digit in the head</source>
        <translation>口算除法（除以一位数）</translation>
    </message>
    <message>
        <source>Dividing by one digit</source>
        <translation>除数是一位数的除法</translation>
    </message>
    <message>
        <source>Zeros in the quotient</source>
        <translation>商中间或末尾有0的除法</translation>
    </message>
    <message>
        <source>Adding and subtracting tenths</source>
        <translation>一位小数加减法</translation>
    </message>
    <message>
        <source>Two digits times two digits</source>
        <translation>两位数乘两位数</translation>
    </message>
    <message>
        <source>Three digits times two digits</source>
        <translation>三位数乘两位数</translation>
    </message>
    <message>
        <source>Factors that end in zero</source>
        <translation>因数末尾有0的乘法</translation>
    </message>
    <message>
        <source>Multiplying by whole tens in the head</source>
        <translation>口算乘法（乘整十数）</translation>
    </message>
    <message>
        <source>Dividing by whole tens in the head</source>
        <translation>口算除法（除以整十数）</translation>
    </message>
    <message>
        <source>Dividing by two digits</source>
        <translation>除数是两位数的除法</translation>
    </message>
    <message>
        <source>The four operations</source>
        <translation>四则混合运算</translation>
    </message>
    <message>
        <source>Moving the decimal point</source>
        <translation>小数点移动</translation>
    </message>
    <message>
        <source>Adding and subtracting decimals</source>
        <translation>小数加减法</translation>
    </message>
    <message>
        <source>Multiplying decimals in the head</source>
        <translation>小数乘法口算</translation>
    </message>
    <message>
        <source>Multiplying decimals</source>
        <translation>小数乘法</translation>
    </message>
    <message>
        <source>Dividing decimals in the head</source>
        <translation>小数除法口算</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>小数除法</translation>
    </message>
    <message>
        <source>Reducing to lowest terms</source>
        <translation>约分</translation>
    </message>
    <message>
        <source>Comparing fractions</source>
        <translation>分数比大小</translation>
    </message>
    <message>
        <source>Fractions with different denominators</source>
        <translation>异分母分数加减法</translation>
    </message>
    <message>
        <source>Adding and subtracting mixed numbers</source>
        <translation>带分数加减法</translation>
    </message>
    <message>
        <source>Multiplying fractions</source>
        <translation>分数乘法</translation>
    </message>
    <message>
        <source>Dividing fractions</source>
        <translation>分数除法</translation>
    </message>
    <message>
        <source>Two steps with fractions</source>
        <translation>分数混合运算</translation>
    </message>
    <message>
        <source>Calculating with percentages</source>
        <translation>百分数的计算</translation>
    </message>
    <message>
        <source>Grade 1</source>
        <translation>一年级</translation>
    </message>
    <message>
        <source>Grade 2</source>
        <translation>二年级</translation>
    </message>
    <message>
        <source>Grade 3</source>
        <translation>三年级</translation>
    </message>
    <message>
        <source>Grade 4</source>
        <translation>四年级</translation>
    </message>
    <message>
        <source>Grade 5</source>
        <translation>五年级</translation>
    </message>
    <message>
        <source>Grade 6</source>
        <translation>六年级</translation>
    </message>
    <message>
        <source>%1, first term</source>
        <translation>%1上册</translation>
    </message>
    <message>
        <source>%1, second term</source>
        <translation>%1下册</translation>
    </message>
    <message>
        <source>Check:</source>
        <translation>验算：</translation>
    </message>
    <message>
        <source>No number, or more than one, fits the blank.</source>
        <translation>空里没有合适的数，或者答案不止一个。</translation>
    </message>
    <message>
        <source>A number or a sign is missing or out of place.</source>
        <translation>缺少数或运算符号，或者位置不对。</translation>
    </message>
    <message>
        <source>The brackets do not match.</source>
        <translation>括号不成对。</translation>
    </message>
    <message>
        <source>It divides by zero, or its numbers grow too long.</source>
        <translation>除数是 0，或者算出的数位数太多。</translation>
    </message>
    <message>
        <source>It goes below zero.</source>
        <translation>不够减，会出现负数。</translation>
    </message>
    <message>
        <source>Write a remainder like this: 17÷5=_……_</source>
        <translation>有余数的除法请这样写：17÷5=_……_</translation>
    </message>
    <message>
        <source>It has more than one blank.</source>
        <translation>一道题只能有一个空。</translation>
    </message>
    <message>
        <source>It is not true. Leave its answer out.</source>
        <translation>这个式子不成立，请去掉答案。</translation>
    </message>
    <message>
        <source>It is too long.</source>
        <translation>题目太长。</translation>
    </message>
    <message>
        <source>It has more than one =. Put each problem on its own line.</source>
        <translation>等号不止一个，请每行只写一道题。</translation>
    </message>
    <message>
        <source>There is nothing to work out.</source>
        <translation>没有需要计算的内容。</translation>
    </message>
    <message>
        <source>The problems hold a damaged character. Type them again.</source>
        <translation>题目中有损坏的字符，请重新输入。</translation>
    </message>
    <message>
        <source>Line %1, “%2”: %3</source>
        <translation>第 %1 行“%2”：%3</translation>
    </message>
    <message>
        <source>yuan</source>
        <translation>元</translation>
    </message>
    <message>
        <source>jiao</source>
        <translation>角</translation>
    </message>
    <message>
        <source>fen</source>
        <translation>分</translation>
    </message>
    <message>
        <source>km</source>
        <translation>千米</translation>
    </message>
    <message>
        <source>m</source>
        <translation>米</translation>
    </message>
    <message>
        <source>dm</source>
        <translation>分米</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>t</source>
        <translation>吨</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>千克</translation>
    </message>
    <message>
        <source>g</source>
        <translation>克</translation>
    </message>
    <message>
        <source>h</source>
        <translation>时</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>To fit the page, the sheet has %1 problems instead of %2. For more, set “How many” or choose a smaller type size.</source>
        <translation>为了不多占一页，题数已从 %2 减为 %1。想多出一些，请填写“题数”或减小字号。</translation>
    </message>
    <message>
        <source>Fit the page</source>
        <translation>按页面自动</translation>
    </message>
    <message>
        <source>Give a number to get exactly that many, on more pages if need be. 0 fits them to the page.</source>
        <translation>填几题就出几题，一页放不下时接着排到下一页。0 表示按页面自动。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多题数</translation>
    </message>
    <message>
        <source>The sheet has this many, or fewer if the page is full.</source>
        <translation>出这么多题；页面放不下时自动减少。</translation>
    </message>
    <message>
        <source>Percentages, decimals and fractions</source>
        <translation>百分数与小数、分数互化</translation>
    </message>
</context>
</TS>
