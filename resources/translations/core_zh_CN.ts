<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>core</name>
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
        <source>How many</source>
        <comment>dictation</comment>
        <translation>数量</translation>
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
        <source>Blanks</source>
        <comment>sudoku</comment>
        <translation>空格数</translation>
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
        <source>The sheet has this many, or fewer if the page is full.</source>
        <translation>出这么多题；页面放不下时自动减少。</translation>
    </message>
    <message>
        <source>Percentages, decimals and fractions</source>
        <translation>百分数与小数、分数互化</translation>
    </message>
    <message>
        <source>Character practice</source>
        <translation>生字练习</translation>
    </message>
    <message>
        <source>Stroke order practice</source>
        <translation>笔顺练习</translation>
    </message>
    <message>
        <source>Word practice</source>
        <translation>词语练习</translation>
    </message>
    <message>
        <source>Copy the passage</source>
        <translation>短文抄写</translation>
    </message>
    <message>
        <source>Copy the poem</source>
        <translation>古诗抄写</translation>
    </message>
    <message>
        <source>Read pinyin, write words</source>
        <translation>看拼音写词语</translation>
    </message>
    <message>
        <source>Read words, write pinyin</source>
        <translation>看字写拼音</translation>
    </message>
    <message>
        <source>Listen and write</source>
        <translation>听写</translation>
    </message>
    <message>
        <source>Pinyin practice</source>
        <translation>拼音练习</translation>
    </message>
    <message>
        <source>Handwriting practice</source>
        <translation>书写练习</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>作文</translation>
    </message>
    <message>
        <source>Writing paper</source>
        <translation>练字纸</translation>
    </message>
    <message>
        <source>Copybook</source>
        <translation>字帖</translation>
    </message>
    <message>
        <source>Check the pinyin of these characters in pupils&apos; names: %1</source>
        <translation>请核对学生姓名中这些多音字的拼音：%1</translation>
    </message>
    <message>
        <source>There is no stroke data for these characters, so they come from a font and have no stroke order. Check their shapes: %1</source>
        <translation>这些字没有笔画数据，改用字体显示，也没有笔顺。请核对字形：%1</translation>
    </message>
    <message>
        <source>No pinyin is known for: %1. Type it like 长(zhang3).</source>
        <translation>查不到这些字的拼音：%1。请照这样注音：长(zhang3)。</translation>
    </message>
    <message>
        <source>Only Chinese characters go in the cells. Left out: %1</source>
        <translation>方格里只写汉字。已略去：%1</translation>
    </message>
    <message>
        <source>These look like parts of sentences, but are asked as words: %1</source>
        <translation>这些内容像是句子的一部分，却被当作词语出题了：%1</translation>
    </message>
    <message>
        <source>Pupils cannot tell these apart by their pinyin: %1</source>
        <translation>这些词拼音相同，学生无法区分：%1</translation>
    </message>
    <message>
        <source>The text has no English letters or digits, so the alphabet is shown.</source>
        <translation>内容里没有英文字母或数字，因此显示字母表。</translation>
    </message>
    <message>
        <source>Chinese does not go on four lines. Left out: %1</source>
        <translation>四线格里不写汉字。已略去：%1</translation>
    </message>
    <message>
        <source>The text has no Chinese characters, so it is written on four lines.</source>
        <translation>内容里没有汉字，因此改用四线格。</translation>
    </message>
    <message>
        <source>Type or paste some characters or words in Text.</source>
        <translation>请在“内容”里输入或粘贴要练的字词。</translation>
    </message>
    <message>
        <source>The lines are too far apart for this paper. Choose a smaller line spacing.</source>
        <translation>线距太大，这种纸放不下。请把线距调小。</translation>
    </message>
    <message>
        <source>The cells are too large for this paper. Choose a smaller cell size.</source>
        <translation>格子太大，这种纸放不下。请把格子调小。</translation>
    </message>
    <message>
        <source>This would take %1 pages, and the limit is %2. Shorten the text, or choose fewer rows or smaller cells.</source>
        <translation>这样要排 %1 页，而上限是 %2 页。请缩短内容，或减少行数、调小格子。</translation>
    </message>
    <message>
        <source>Handwriting</source>
        <translation>练字</translation>
    </message>
    <message>
        <source>With an answer key</source>
        <translation>带答案的练习</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>生字描红</translation>
    </message>
    <message>
        <source>Stroke order</source>
        <translation>笔顺</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Words</source>
        <comment>lists</comment>
        <translation>词表</translation>
    </message>
    <message>
        <source>Words</source>
        <comment>staff</comment>
        <translation>作词</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>短文</translation>
    </message>
    <message>
        <source>Poem</source>
        <translation>古诗</translation>
    </message>
    <message>
        <source>Pinyin letters</source>
        <translation>拼音</translation>
    </message>
    <message>
        <source>English and digits</source>
        <translation>英文与数字</translation>
    </message>
    <message>
        <source>Blank paper</source>
        <translation>空白纸</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Kind</source>
        <comment>staff</comment>
        <translation>谱表</translation>
    </message>
    <message>
        <source>What the pupils do with the text.</source>
        <translation>学生用这些内容做什么练习。</translation>
    </message>
    <message>
        <source>Type or paste characters, words or a passage</source>
        <translation>输入或粘贴生字、词语或短文</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Text</source>
        <comment>maze</comment>
        <translation>文字</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Cells</source>
        <comment>maze</comment>
        <translation>格子</translation>
    </message>
    <message>
        <source>Cells with pinyin lines</source>
        <translation>拼音格加方格</translation>
    </message>
    <message>
        <source>Composition paper</source>
        <translation>作文纸</translation>
    </message>
    <message>
        <source>Four-line paper</source>
        <translation>四线三格</translation>
    </message>
    <message>
        <source>Lined paper</source>
        <translation>横线纸</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Paper</source>
        <comment>copybook</comment>
        <translation>纸样</translation>
    </message>
    <message>
        <source>The kind of blank paper.</source>
        <translation>空白纸的样式。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页数</translation>
    </message>
    <message>
        <source>How many pages of blank paper.</source>
        <translation>要几页空白纸。</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Ruling</source>
        <comment>dictation</comment>
        <translation>书写线</translation>
    </message>
    <message>
        <source>The guide lines inside each cell.</source>
        <translation>每个格子里的辅助线。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>15 mm is usual, 18 to 20 mm before school and 10 to 12 mm for older pupils.</source>
        <translation>常用 15 毫米；学前用 18 至 20 毫米，中高年级用 10 至 12 毫米。</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>线距</translation>
    </message>
    <message>
        <source>From one of the four lines to the next: the height of a small letter.</source>
        <translation>四线格中相邻两条线的距离，也就是小写字母的高度。</translation>
    </message>
    <message>
        <source>Pinyin</source>
        <translation>拼音</translation>
    </message>
    <message>
        <source>Four lines for pinyin above the cells.</source>
        <translation>在方格上方加拼音格。</translation>
    </message>
    <message>
        <source>Changed tones of 一 and 不</source>
        <translation>“一”“不”标变调</translation>
    </message>
    <message>
        <source>Print them as they are spoken (yí gè, bú yòng), as the first years&apos; books do.</source>
        <translation>像低年级课本那样，按实际读音标注（yí gè、bú yòng）。</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>格线颜色</translation>
    </message>
    <message>
        <source>The colour of the cells and lines.</source>
        <translation>格子和线条的颜色。</translation>
    </message>
    <message>
        <source>To trace</source>
        <translation>描红数</translation>
    </message>
    <message>
        <source>How many cells, or copies on four lines, follow the model to be traced. The rest of the row is empty.</source>
        <translation>范字后面描红几格（四线格上是几遍），这一行其余留空。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>描红</translation>
    </message>
    <message>
        <source>Trace, then copy below</source>
        <translation>描一行，写一行</translation>
    </message>
    <message>
        <source>Copy below a model</source>
        <translation>看一行，写一行</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练法</translation>
    </message>
    <message>
        <source>Whether each row is traced, or copied into an empty row.</source>
        <translation>每行是描红，还是在下面的空行里临写。</translation>
    </message>
    <message>
        <source>Rows for each</source>
        <translation>每个写几行</translation>
    </message>
    <message>
        <source>Rows for each character or word. Automatic gives a short text as many as fit on one page.</source>
        <translation>每个字或词写几行。选“自动”时，内容不多就尽量排满一页。</translation>
    </message>
    <message>
        <source>Pale</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>空心</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Tracing style</source>
        <translation>描红样式</translation>
    </message>
    <message>
        <source>A pale character, its outline, or dots along the middle of each stroke with a dot to start from.</source>
        <translation>浅色字、空心字，或带起笔点的笔画点线。</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>The line of the letters to be traced.</source>
        <translation>供描写的字母用什么线。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不印答案</translation>
    </message>
    <message>
        <source>None</source>
        <comment>copybook</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>None</source>
        <comment>staff</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>None</source>
        <comment>sudoku</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Start dots</source>
        <translation>起笔点</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>运笔提示</translation>
    </message>
    <message>
        <source>Tracing depth</source>
        <translation>描红深浅</translation>
    </message>
    <message>
        <source>How dark the strokes to be traced are, in percent. Raise it if your printer loses them.</source>
        <translation>描红笔画的深浅（百分比）。打印出来太淡就调高一些。</translation>
    </message>
    <message>
        <source>Above the row</source>
        <translation>在格子上方</translation>
    </message>
    <message>
        <source>One in each cell</source>
        <translation>每格加一笔</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>笔顺位置</translation>
    </message>
    <message>
        <source>Where the character is built up stroke by stroke.</source>
        <translation>一笔一笔的书写过程显示在哪里。</translation>
    </message>
    <message>
        <source>Number of strokes</source>
        <translation>笔画数</translation>
    </message>
    <message>
        <source>Say how many strokes each character has.</source>
        <translation>注明每个字共有几画。</translation>
    </message>
    <message>
        <source>Blanks for words</source>
        <translation>组词</translation>
    </message>
    <message>
        <source>Room to write two words with the character.</source>
        <translation>留出空位，用这个字组两个词。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Each new sheet has the words in another order.</source>
        <translation>每换一份，词语的顺序都不同。</translation>
    </message>
    <message>
        <source>Skip repeats</source>
        <translation>去掉重复</translation>
    </message>
    <message>
        <source>Take each character or word only once.</source>
        <translation>相同的字或词只练一次。</translation>
    </message>
    <message>
        <source>Fill the last page</source>
        <translation>排满最后一页</translation>
    </message>
    <message>
        <source>Add empty rows down to the foot of the page.</source>
        <translation>用空行补到页底。</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 Chinese characters, and %2 characters of any kind. Split it into parts.</source>
        <translation>内容太长：最多 %1 个汉字，连同其他字符最多 %2 个。请分成几份。</translation>
    </message>
    <message>
        <source>1 stroke</source>
        <translation>共 1 画</translation>
    </message>
    <message>
        <source>%1 strokes</source>
        <translation>共 %1 画</translation>
    </message>
    <message>
        <source>Basic stroke practice</source>
        <translation>基本笔画练习</translation>
    </message>
    <message>
        <source>The program&apos;s file %1 is missing. Install Worksheet Studio again.</source>
        <translation>缺少程序文件 %1。请重新安装本程序。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB.</source>
        <translation>%1 太大，上限是 %2 MB。</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有名为“%1”的生成器。可选：%2。</translation>
    </message>
    <message>
        <source>Sam</source>
        <extracomment>Stands for a pupil&apos;s name until a class list is chosen.</extracomment>
        <translation>小明</translation>
    </message>
    <message>
        <source>%1 takes no input file, so %2 cannot be used.</source>
        <translation>%1不需要导入文件，无法使用 %2。</translation>
    </message>
    <message>
        <source>No pupil is ticked. Tick at least one in the class list.</source>
        <translation>没有勾选任何学生。请在班级名单中至少勾选一人。</translation>
    </message>
    <message>
        <source>The workbook is empty. Add a sheet to it from any tab.</source>
        <translation>练习册还是空的。请在任一标签页点击“加入练习册”。</translation>
    </message>
    <message>
        <source>The margins and header leave no room on this paper. Choose a larger paper or a smaller margin.</source>
        <translation>去掉页边距和页眉后，这张纸已没有空间。请换大一些的纸，或减小页边距。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Some sheets are alike, because these settings allow no more.</source>
        <translation>按现在的设置出不了更多不同的题，有些练习纸是一样的。</translation>
    </message>
    <message>
        <source>Sheet %1 (%2): %3</source>
        <translation>第 %1 项（%2）：%3</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>班级：</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日期：</translation>
    </message>
    <message>
        <source>Time:</source>
        <translation>用时：</translation>
    </message>
    <message>
        <source>Score:</source>
        <translation>得分：</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 卷</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1 套</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date pattern, as in QDate::toString().</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>第 %1 天</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>A date pattern, as in QDate::toString().</extracomment>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>编号 %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1 · Answers</source>
        <translation>%1 · 答案</translation>
    </message>
    <message>
        <source>%1K</source>
        <translation>%1开</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>自定义尺寸</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>The pupil&apos;s name.</source>
        <translation>学生的姓名。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>The pupil&apos;s number, printed after the name.</source>
        <translation>学生的学号，印在姓名后面。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>The pupil&apos;s class.</source>
        <translation>学生所在的班级。</translation>
    </message>
    <message>
        <source>Gets a sheet</source>
        <translation>发给该生</translation>
    </message>
    <message>
        <source>Leaving a pupil out changes no one else&apos;s sheet.</source>
        <translation>去掉一名学生，不会改变其他人的题目。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Title</source>
        <comment>staff</comment>
        <translation>曲名</translation>
    </message>
    <message>
        <source>The heading. Left empty, it names the exercise. {name} stands for the pupil&apos;s name.</source>
        <translation>留空时按练习内容自动命名。{name} 代表学生的姓名。</translation>
    </message>
    <message>
        <source>Print the title</source>
        <translation>打印标题</translation>
    </message>
    <message>
        <source>Without it the exercise has more room.</source>
        <translation>不印标题，题目的空间更大。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Blanks to fill in</source>
        <translation>填写栏</translation>
    </message>
    <message>
        <source>The lines under the title.</source>
        <translation>标题下方留给学生填写的横线。</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Whether the sheet stands upright or on its side.</source>
        <translation>练习纸竖放还是横放。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>页边距</translation>
    </message>
    <message>
        <source>The empty border. Some printers cut off what is nearer than 13 mm to the edge.</source>
        <translation>四周的空白。有些打印机印不到离纸边 13 mm 以内的地方。</translation>
    </message>
    <message>
        <source>The paper in the printer.</source>
        <translation>打印机里放的纸。</translation>
    </message>
    <message>
        <source>Paper width</source>
        <translation>纸宽</translation>
    </message>
    <message>
        <source>The short side of a custom paper.</source>
        <translation>自定义纸张的短边。</translation>
    </message>
    <message>
        <source>Paper height</source>
        <translation>纸高</translation>
    </message>
    <message>
        <source>The long side of a custom paper.</source>
        <translation>自定义纸张的长边。</translation>
    </message>
    <message>
        <source>Two sheets on one leaf</source>
        <translation>一张纸印两份（对裁）</translation>
    </message>
    <message>
        <source>Two half-size sheets with a line to cut along: A5 on A4, A4 on A3, 16K on 8K. Nothing is shrunk.</source>
        <translation>并排印两份，中间有裁切线：A4 印两份 A5，A3 印两份 A4，8开印两份 16开。尺寸不会缩小。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>dictation</comment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>tracing</comment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Grey</source>
        <comment>writing</comment>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Duplicator (black only)</source>
        <translation>速印（纯黑）</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>For a duplicator, pale lines become dots and outlines.</source>
        <translation>速印时，浅色线条会改为点线和空心字。</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Printed where there is more than one page.</source>
        <translation>不止一页时才会印出。</translation>
    </message>
    <message>
        <source>Code for finding the key</source>
        <translation>页脚印编号，便于查答案</translation>
    </message>
    <message>
        <source>A short code at the foot of the page. Type it into History to get the key.</source>
        <translation>印在页脚的短编号。在“历史记录”中输入它，就能找到答案。</translation>
    </message>
    <message>
        <source>After the sheets</source>
        <translation>附在题目后面</translation>
    </message>
    <message>
        <source>Only the answers</source>
        <translation>只印答案</translation>
    </message>
    <message>
        <source>In a file of their own</source>
        <translation>另存一个文件</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Whether answer keys are printed or exported.</source>
        <translation>打印或导出时是否带答案。</translation>
    </message>
    <message>
        <source>Keys on a page</source>
        <translation>每页答案份数</translation>
    </message>
    <message>
        <source>Smaller keys save paper.</source>
        <translation>把答案缩小，可以省纸。</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>全班同一份</translation>
    </message>
    <message>
        <source>A and B for neighbours</source>
        <translation>A、B 卷（同桌不同）</translation>
    </message>
    <message>
        <source>Several versions</source>
        <translation>多套轮换</translation>
    </message>
    <message>
        <source>A different one each</source>
        <translation>每人不同</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>出题方式</translation>
    </message>
    <message>
        <source>Who gets which exercise. All are equally difficult.</source>
        <translation>谁做哪一份。各份难度相同。</translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation>套数</translation>
    </message>
    <message>
        <source>How many different sheets are made.</source>
        <translation>一共出几套不同的题。</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Each pupil gets a sheet with their name on it.</source>
        <translation>每名学生的练习纸上都印好姓名。</translation>
    </message>
    <message>
        <source>Printed in the header, in place of the list&apos;s own.</source>
        <translation>印在页眉，代替名单里的班级。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>How many of each sheet. The key comes once.</source>
        <translation>每张练习纸印几份。答案只印一份。</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>双面打印</translation>
    </message>
    <message>
        <source>Each pupil starts on a new leaf, and no key lands on the back of a sheet.</source>
        <translation>每名学生从新的一张纸开始，答案不会印在题目背面。</translation>
    </message>
    <message>
        <source>That makes %1 pages, and the limit is %2. Ask for fewer sheets, days or copies.</source>
        <translation>这样一共有 %1 页，上限是 %2 页。请减少套数、天数或份数。</translation>
    </message>
    <message>
        <source>Printer test page</source>
        <translation>打印机测试页</translation>
    </message>
    <message>
        <source>Hold a ruler to this page. The top ruler should measure %1 mm, and the left one %2 mm.
If they are shorter, the printer is shrinking the page: turn off &quot;fit to page&quot;, and choose the paper that is really in the tray.
All the lines below should show.</source>
        <translation>请用直尺量一量：上方的标尺应为 %1 mm，左侧的应为 %2 mm。
如果偏短，说明打印机缩小了页面：请关闭“适合页面”，并选择纸盒里实际放的纸张。
下面的每一条线都应该看得见。</translation>
    </message>
    <message>
        <source>My workbook</source>
        <translation>我的练习册</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Each day has all the sheets, with new exercises.</source>
        <translation>每天都包含全部练习，题目天天不同。</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>A date such as 2027-01-25 puts each day&apos;s date in its header.</source>
        <translation>设定日期（如 2027-01-25）后，每天的页眉都会印上日期。</translation>
    </message>
    <message>
        <source>Skip weekends</source>
        <translation>跳过周末</translation>
    </message>
    <message>
        <source>Dates pass over Saturday and Sunday.</source>
        <translation>排日期时跳过星期六和星期日。</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>A first page with the title and the pupil&apos;s name.</source>
        <translation>第一页印标题和学生姓名。</translation>
    </message>
    <message>
        <source>The first day (first_date) cannot be &quot;%1&quot;. Write it as year-month-day, such as 2027-01-25.</source>
        <translation>开始日期（first_date）不能是“%1”。请写成“年-月-日”，如 2027-01-25。</translation>
    </message>
    <message>
        <source>Its sheets or settings are missing.</source>
        <translation>文件中缺少练习或设置。</translation>
    </message>
    <message>
        <source>A workbook holds at most %1 sheets.</source>
        <translation>一本练习册最多有 %1 项练习。</translation>
    </message>
    <message>
        <source>A sheet can repeat 1 to %1 times.</source>
        <translation>每项练习可以重复 1 到 %1 次。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>a folder or device has that name.</source>
        <translation>已有同名的文件夹或设备。</translation>
    </message>
    <message>
        <source>the file is read-only.</source>
        <translation>文件是只读的。</translation>
    </message>
    <message>
        <source>This sheet has no answer key. Set Answers to None.</source>
        <translation>这份练习没有答案。请把“答案”设为“不印答案”。</translation>
    </message>
    <message>
        <source>The pages run from 1 to %1 only.</source>
        <translation>页码范围只有 1 到 %1。</translation>
    </message>
    <message>
        <source>There is no printer &quot;%1&quot;: none is set up.</source>
        <translation>找不到打印机“%1”：这台电脑还没有添加打印机。</translation>
    </message>
    <message>
        <source>There is no printer &quot;%1&quot;. The printers are: %2.</source>
        <translation>找不到打印机“%1”。现有的打印机：%2。</translation>
    </message>
    <message>
        <source>The printer %1 cannot print within %2 mm of the edge, so part of the sheet may be cut off. Set the margin to %3 mm or more.</source>
        <translation>打印机 %1 印不到离纸边 %2 mm 以内的地方，部分内容可能缺失。请把页边距设为 %3 mm 以上。</translation>
    </message>
    <message>
        <source>%1 does not take paper of %2 × %3 mm. Choose another paper.</source>
        <translation>%1 不支持 %2 × %3 mm 的纸。请换一种纸张。</translation>
    </message>
    <message>
        <source>Cannot print to %1.</source>
        <translation>无法打印到 %1。</translation>
    </message>
    <message>
        <source>No font has these characters, so they are left blank: %1</source>
        <translation>字体中没有这些字符，已留空：%1</translation>
    </message>
    <message>
        <source>%1… (%2 characters)</source>
        <translation>%1…（共 %2 个字符）</translation>
    </message>
    <message>
        <source>%1 (%2) cannot be &quot;%3&quot;. It takes: %4.</source>
        <translation>%1（%2）不能是“%3”。允许的范围：%4。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings are: %2.</source>
        <translation>没有“%1”这项设置。现有的设置：%2。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the number after &quot;%2&quot; must be from 0 to %3.</source>
        <translation>在“%1”中，“%2”后面的序号必须在 0 到 %3 之间。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>text of up to %1 characters</source>
        <translation>不超过 %1 个字符的文字</translation>
    </message>
    <message>
        <source>one or more of %1</source>
        <translation>%1 中的一个或多个</translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation>%1 中的任意几个</translation>
    </message>
    <message>
        <source>a list of %1 to %2 entries</source>
        <translation>有 %1 到 %2 项的列表</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>有 %1 项的列表</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a file of Worksheet Studio (%2).</source>
        <translation>%1 已损坏，或者不是本程序的文件（%2）。</translation>
    </message>
    <message>
        <source>%1 comes from a newer Worksheet Studio (format %2). Update the program to open it.</source>
        <translation>%1 来自更新版本的程序（格式 %2）。请升级程序后再打开。</translation>
    </message>
    <message>
        <source>%1 is not a file of Worksheet Studio.</source>
        <translation>%1 不是本程序的文件。</translation>
    </message>
    <message>
        <source>%1 is a file of another kind (%2), and cannot be opened here.</source>
        <translation>%1 是另一类文件（%2），不能在这里打开。</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 无法使用。%2</translation>
    </message>
    <message>
        <source>Cannot delete the folder %1.</source>
        <translation>无法删除文件夹 %1。</translation>
    </message>
    <message>
        <source>The program&apos;s file %1 is damaged. Install Worksheet Studio again.</source>
        <translation>程序文件 %1 已损坏。请重新安装本程序。</translation>
    </message>
    <message>
        <source>It is a preset for %1.</source>
        <translation>它是%1的预设。</translation>
    </message>
    <message>
        <source>%1 has no preset &quot;%2&quot;. The command &quot;list&quot; shows them all.</source>
        <translation>%1 没有名为“%2”的预设。用 list 命令可以查看全部预设。</translation>
    </message>
    <message>
        <source>A name needs 1 to %1 characters.</source>
        <translation>名称需要 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>Nothing is saved under the name &quot;%1&quot;.</source>
        <translation>没有以“%1”为名保存的内容。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already in use.</source>
        <translation>名称“%1”已被使用。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>%1 It is kept as %2.</source>
        <translation>%1原文件已另存为 %2。</translation>
    </message>
    <message>
        <source>Answers to page %1</source>
        <translation>第 %1 页的答案</translation>
    </message>
    <message>
        <source>Answers to pages %1–%2</source>
        <translation>第 %1–%2 页的答案</translation>
    </message>
    <message>
        <source>Older files with a similar name do not belong to these sheets: %1</source>
        <translation>这些名字相近的旧文件不属于本次导出，请勿混用：%1</translation>
    </message>
    <message>
        <source>it is open in another program. Close it there and try again, or choose another name.</source>
        <translation>它正在另一个程序中打开。请先在那里关闭它再试，或者换一个文件名。</translation>
    </message>
    <message>
        <source>The font %1 is missing. Install Worksheet Studio again, or put the file in %2.</source>
        <translation>缺少字体 %1。请重新安装练习纸工坊，或把字体文件放到 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit on a page. Shorten it or its meaning, or choose a smaller letter size or larger paper.</source>
        <translation>“%1”在一页上排不下。请缩短它或它的释义，或者调小字母、换用更大的纸。</translation>
    </message>
    <message>
        <source>(listen)</source>
        <translation>（听写）</translation>
    </message>
    <message>
        <source>More than one word fits a meaning: %1. Choose the task &quot;First letter given&quot;, or make the meanings differ.</source>
        <translation>同一个释义对应不止一个单词：%1。请改用“首字母提示”题型，或把释义区分开。</translation>
    </message>
    <message>
        <source>More than one word fits a meaning: %1. Make the meanings differ.</source>
        <translation>同一个释义对应不止一个单词：%1。请把释义区分开。</translation>
    </message>
    <message>
        <source>These words are in the list with more than one meaning, and either is right: %1</source>
        <translation>这些单词在词表里有不止一个释义，答哪个都对：%1</translation>
    </message>
    <message>
        <source>The list has no phonetics to show.</source>
        <translation>词表里没有音标可以显示。</translation>
    </message>
    <message>
        <source>Chinese characters are shown here as they are printed. For handwriting models in cells, use the Copybook.</source>
        <translation>这里的汉字是印刷字形。要在田字格里描规范的范字，请用“字帖”。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
    <message>
        <source>Write the meanings</source>
        <translation>写出释义</translation>
    </message>
    <message>
        <source>Write the word or its meaning</source>
        <translation>单词互译</translation>
    </message>
    <message>
        <source>Listen and write the words</source>
        <translation>听写</translation>
    </message>
    <message>
        <source>Finish the words</source>
        <translation>根据首字母写单词</translation>
    </message>
    <message>
        <source>Fill in the gaps</source>
        <translation>填一填，补完整</translation>
    </message>
    <message>
        <source>Put in order and write</source>
        <translation>排一排，写一写</translation>
    </message>
    <message>
        <source>Read and match</source>
        <translation>读一读，连一连</translation>
    </message>
    <message>
        <source>Trace and copy the words</source>
        <translation>描一描，写一写</translation>
    </message>
    <message>
        <source>Write the words</source>
        <translation>单词默写</translation>
    </message>
    <message>
        <source>Dictation</source>
        <translation>单词默写</translation>
    </message>
    <message>
        <source>The blanks would be too short to write in. Choose fewer columns, a smaller letter size or larger paper.</source>
        <translation>留给书写的地方太短了。请减少栏数、调小字母，或换用更大的纸。</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>订正</translation>
    </message>
    <message>
        <source>These words have no meaning to match, and are left out: %1</source>
        <translation>这些单词没有释义，无法连线，已略去：%1</translation>
    </message>
    <message>
        <source>This task needs meanings, which the list lacks, so the sheet is for listening. Add meanings, or choose another task.</source>
        <translation>这种题型需要释义，而词表里没有，所以改成了听写。请补上释义，或换一种题型。</translation>
    </message>
    <message>
        <source>These words have no meaning, so their phonetics are given instead: %1</source>
        <translation>这些词没有释义，改用音标或拼音作提示：%1</translation>
    </message>
    <message>
        <source>These words have no meaning, so please read them out: %1</source>
        <translation>这些单词没有释义，请读给学生听：%1</translation>
    </message>
    <message>
        <source>These words cannot be scrambled, so their letters are not shown: %1</source>
        <translation>这些单词无法打乱，所以没有给出字母：%1</translation>
    </message>
    <message>
        <source>Matching needs at least two words.</source>
        <translation>连线至少需要两个单词。</translation>
    </message>
    <message>
        <source>You asked for %1 words, but the list has only %2.</source>
        <translation>要抽 %1 个单词，但词表里只有 %2 个。</translation>
    </message>
    <message>
        <source>Write the word</source>
        <translation>看释义写单词</translation>
    </message>
    <message>
        <source>Write the meaning</source>
        <translation>看单词写释义</translation>
    </message>
    <message>
        <source>Words and meanings</source>
        <translation>互译</translation>
    </message>
    <message>
        <source>Words and meanings</source>
        <comment>wordsearch</comment>
        <translation>词语和释义</translation>
    </message>
    <message>
        <source>First letter given</source>
        <translation>首字母提示</translation>
    </message>
    <message>
        <source>Missing letters</source>
        <translation>补全单词</translation>
    </message>
    <message>
        <source>Unscramble</source>
        <translation>字母排序、连词成句</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Trace and copy</source>
        <translation>描红抄写</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>What pupils do with each word. For listening, the key is your script.</source>
        <translation>每个单词怎么考。听写的答案页就是报词稿。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Ask every word, or this many picked at random.</source>
        <translation>考全部单词，或随机抽取这么多个。</translation>
    </message>
    <message>
        <source>Mix the order, so that each new sheet differs.</source>
        <translation>打乱单词的顺序，每换一份都不一样。</translation>
    </message>
    <message>
        <source>Four lines</source>
        <translation>四线三格</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>横线</translation>
    </message>
    <message>
        <source>No lines</source>
        <translation>不画线</translation>
    </message>
    <message>
        <source>What words are written on. Meanings and Chinese never get four lines.</source>
        <translation>单词写在什么线上。释义和汉字不用四线三格。</translation>
    </message>
    <message>
        <source>Correction column</source>
        <translation>订正栏</translation>
    </message>
    <message>
        <source>Keeps room on the right for writing wrong words again.</source>
        <translation>在右侧留出一栏，用来订正写错的单词。</translation>
    </message>
    <message>
        <source>Show phonetics</source>
        <translation>显示音标</translation>
    </message>
    <message>
        <source>Prints the list&apos;s phonetics or pinyin as well.</source>
        <translation>同时印出词表里的音标或拼音。</translation>
    </message>
    <message>
        <source>Letter size</source>
        <translation>字母大小</translation>
    </message>
    <message>
        <source>The height of a small letter: a third of the four lines. Print grows with it.</source>
        <translation>小写字母的高度，即四线三格中一格的高度。题目的字号随之变化。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>栏数</translation>
    </message>
    <message>
        <source>Words to a row. A long answer takes several columns.</source>
        <translation>每行排几个单词。较长的答案会占几栏。</translation>
    </message>
    <message>
        <source>The colour of the lines.</source>
        <translation>书写线的颜色。</translation>
    </message>
    <message>
        <source>Write the Chinese words</source>
        <translation>词语默写</translation>
    </message>
    <message>
        <source>Letters to trace</source>
        <translation>描写样式</translation>
    </message>
    <message>
        <source>Dashes and dots photocopy better than pale grey.</source>
        <translation>虚线和点线比浅灰色更适合复印。</translation>
    </message>
    <message>
        <source>This is a picture, and text in pictures cannot be read. Copy the text with your phone or chat program, then paste it.</source>
        <translation>这是一张图片，无法读取图片里的文字。请先用手机或微信提取文字，再粘贴进来。</translation>
    </message>
    <message>
        <source>This kind of document cannot be read here. Open it in its own program, then copy and paste its contents.</source>
        <translation>无法读取这类文档。请用相应的软件打开，再复制粘贴其中的内容。</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>西欧文字（Windows-1252）</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>西里尔文字（Windows-1251）</translation>
    </message>
    <message>
        <source>Some characters are damaged, the first in line %1.</source>
        <translation>有些字符已损坏，最早出现在第 %1 行。</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>无法使用 %1。%2</translation>
    </message>
    <message>
        <source>There are no words. Choose a list, tick a unit or type some.</source>
        <translation>还没有词语。请选择词表、勾选单元或直接输入。</translation>
    </message>
    <message>
        <source>The file is damaged. Open it in Excel, Word or WPS and save it again, or copy and paste its contents.</source>
        <translation>文件已损坏。请用 Excel、Word 或 WPS 打开后重新保存，或复制粘贴其中的内容。</translation>
    </message>
    <message>
        <source>The file unpacks to more than %1 MB. Copy the part that you need, and paste it.</source>
        <translation>文件解压后超过 %1 MB。请只复制需要的部分，再粘贴进来。</translation>
    </message>
    <message>
        <source>Line %1 names no pupil, and was left out: %2</source>
        <translation>第 %1 行没有学生姓名，已略过：%2</translation>
    </message>
    <message>
        <source>Line %1 is too long for a name, and was left out: %2</source>
        <translation>第 %1 行太长，不像姓名，已略过：%2</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; was left out.</source>
        <translation>已略过工作表“%1”。</translation>
    </message>
    <message>
        <source>The pupils of the sheet &quot;%1&quot; were added too.</source>
        <translation>工作表“%1”中的学生也已加入。</translation>
    </message>
    <message>
        <source>No pupils were found. Put one name on each line, or in a column headed &quot;Name&quot;.</source>
        <translation>没有找到学生。请每行写一个姓名，或把姓名放在表头为“姓名”的一列。</translation>
    </message>
    <message>
        <source>The saved list &quot;%1&quot; is damaged.</source>
        <translation>保存的“%1”已损坏。</translation>
    </message>
    <message>
        <source>This is a web page or a program&apos;s data, not a list. Open it in Excel, WPS or a browser, then copy and paste its contents.</source>
        <translation>这是网页或程序数据，不是列表。请用 Excel、WPS 或浏览器打开，再复制粘贴其中的内容。</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 MB.</source>
        <translation>文字太多，最多 %1 MB。</translation>
    </message>
    <message>
        <source>The list is too large: the limits are %1 rows and %2 cells. Copy the part that you need, and paste it.</source>
        <translation>列表太大，最多 %1 行、%2 个单元格。请只复制需要的部分，再粘贴进来。</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>食物和饮料</translation>
    </message>
    <message>
        <source>Fruit and vegetables</source>
        <translation>水果和蔬菜</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家庭</translation>
    </message>
    <message>
        <source>The body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Numbers to 20</source>
        <translation>数字 1～20</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>Weather and seasons</source>
        <translation>天气和季节</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>家居</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>职业</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>交通</translation>
    </message>
    <message>
        <source>Action words</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Days of the week</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>Everyday sentences</source>
        <translation>日常用语</translation>
    </message>
    <message>
        <source>Chinese words</source>
        <translation>常用词语</translation>
    </message>
    <message>
        <source>Chinese idioms</source>
        <translation>常用成语</translation>
    </message>
    <message>
        <source>There is no built-in list &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有名为“%1”的内置词表。可选：%2。</translation>
    </message>
    <message>
        <source>Line %1 was taken as a heading: %2</source>
        <translation>第 %1 行当作标题：%2</translation>
    </message>
    <message>
        <source>Line %1 lacks a word: %2</source>
        <translation>第 %1 行缺少单词：%2</translation>
    </message>
    <message>
        <source>Line %1 is too long: %2</source>
        <translation>第 %1 行太长：%2</translation>
    </message>
    <message>
        <source>Line %1 has more columns than the others: %2</source>
        <translation>第 %1 行的列数比其他行多：%2</translation>
    </message>
    <message>
        <source>The list has more than %1 words. Copy the part that you need, and paste it.</source>
        <translation>词表超过 %1 个词。请只复制需要的部分，再粘贴进来。</translation>
    </message>
    <message>
        <source>Column %1 (%2) was not used.</source>
        <translation>%1 列（%2）没有用到。</translation>
    </message>
    <message>
        <source>No words were found. Put one on each line, with its meaning beside it if you like.</source>
        <translation>没有找到词语。请每行写一个，后面可以加上释义。</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>单词</translation>
    </message>
    <message>
        <source>A word, phrase or sentence.</source>
        <translation>单词、词语、短语或句子。</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>释义</translation>
    </message>
    <message>
        <source>Its translation, or a clue to it.</source>
        <translation>它的翻译或提示。</translation>
    </message>
    <message>
        <source>Phonetics</source>
        <translation>音标/拼音</translation>
    </message>
    <message>
        <source>How it sounds, in phonetic symbols or pinyin.</source>
        <translation>用音标或拼音写出的读音。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>The unit, lesson or topic that it belongs to.</source>
        <translation>它所属的单元、课或主题。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>选用</translation>
    </message>
    <message>
        <source>Whether it goes on the sheet.</source>
        <translation>是否印到练习纸上。</translation>
    </message>
    <message>
        <source>Choose a list, or type, paste or open your own.</source>
        <translation>选一份词表，或者输入、粘贴、打开自己的词表。</translation>
    </message>
    <message>
        <source>The program&apos;s file %1 is damaged. Install it again.</source>
        <translation>程序文件 %1 已损坏，请重新安装。</translation>
    </message>
    <message>
        <source>This does not read as text. Choose its encoding, or open it in its own program, then copy and paste its contents.</source>
        <translation>无法按文本读取。请选择它的编码，或用相应的软件打开，再复制粘贴其中的内容。</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Usual ones are utf-8, gbk, big5, utf-16le, utf-16be, windows-1252 and windows-1251.</source>
        <translation>没有名为“%1”的编码。常用的有 utf-8、gbk、big5、utf-16le、utf-16be、windows-1252 和 windows-1251。</translation>
    </message>
    <message>
        <source>There is too little room for this maze and its marks. Choose fewer mazes a page, arrows for marks, or larger paper.</source>
        <translation>位置太小，放不下迷宫和出入口标记。请减少每页个数、改用箭头标记，或换用更大的纸。</translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; has nothing to make a maze of. Type a letter, a digit or a Chinese character.</source>
        <translation>文字“%1”无法做成迷宫。请输入字母、数字或汉字。</translation>
    </message>
    <message>
        <source>Cells across (size) must be from %1 to %2, or 0 for automatic.</source>
        <translation>横向格数（size）应为 %1 至 %2，或填 0 表示自动。</translation>
    </message>
    <message>
        <source>At size %1 the corridors would be %2 mm wide, and a pencil needs %3 mm. Choose a size of at most %4, thinner walls, fewer mazes a page or larger paper.</source>
        <translation>格数为 %1 时通道只有 %2 毫米宽，而铅笔至少需要 %3 毫米。请把格数改为不超过 %4，或调细墙线、减少每页个数、换用更大的纸。</translation>
    </message>
    <message>
        <source>At size %1 the shape could not be recognised. Choose more cells across, or Automatic.</source>
        <translation>格数为 %1 时看不出形状。请增加横向格数，或选择“自动”。</translation>
    </message>
    <message>
        <source>The corridors are %1 mm wide, not %2 mm: wider ones would leave too few cells for this maze.</source>
        <translation>通道宽度为 %1 毫米，而不是 %2 毫米：再宽的话，格子太少，排不出这个迷宫。</translation>
    </message>
    <message>
        <source>The shape may be hard to recognise. More cells across, shorter text or larger paper would make it clearer.</source>
        <translation>形状可能不易辨认。增加横向格数、缩短文字或换用更大的纸会更清楚。</translation>
    </message>
    <message>
        <source>This shape needs more cells across than %1.</source>
        <translation>这个形状的横向格数必须大于 %1。</translation>
    </message>
    <message>
        <source>Find the way through</source>
        <translation>走迷宫</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>A sheet holds at most %1 mazes as large as these. Choose fewer.</source>
        <translation>这么大的迷宫，每份最多 %1 个。请减少个数。</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>铺满整页</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <comment>staff</comment>
        <translation>排满一页</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation>输入文字</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>五角星</translation>
    </message>
    <message>
        <source>Star</source>
        <comment>writing</comment>
        <translation>米字格</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>松树</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Squares</source>
        <comment>tracing</comment>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Rings</source>
        <comment>tracing</comment>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>What the maze is built from. Rings make a round maze.</source>
        <translation>迷宫由哪种格子组成。选“圆环”可得到圆形迷宫。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>外形</translation>
    </message>
    <message>
        <source>The outline of the whole maze.</source>
        <translation>整个迷宫的轮廓。</translation>
    </message>
    <message>
        <source>Letters, digits or Chinese characters; a few work best. {name} stands for each pupil&apos;s name.</source>
        <translation>字母、数字或汉字，字数少一些效果更好。{name} 代表每个学生的姓名。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>sudoku</comment>
        <translation>初级</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>sudoku</comment>
        <translation>中级</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>sudoku</comment>
        <translation>高级</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>A harder maze of the same size has a longer way through, with more forks.</source>
        <translation>大小相同时，难度越高，路线越长，岔路越多。</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>通道宽度</translation>
    </message>
    <message>
        <source>The room between the walls: about 18 mm for a small child&apos;s crayon, 8 mm for a pupil&apos;s pencil. Narrower corridors make a bigger puzzle.</source>
        <translation>两道墙之间的净宽：幼儿用蜡笔约 18 毫米，小学生用铅笔约 8 毫米。通道越窄，迷宫越复杂。</translation>
    </message>
    <message>
        <source>Mazes a page</source>
        <translation>每页个数</translation>
    </message>
    <message>
        <source>How many mazes share one page.</source>
        <translation>一页上排几个迷宫。</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>排满一页</translation>
    </message>
    <message>
        <source>Mazes in all</source>
        <translation>迷宫总数</translation>
    </message>
    <message>
        <source>How many mazes a sheet holds, over all its pages.</source>
        <translation>每份练习一共有几个迷宫，可以排成多页。</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>横向格数</translation>
    </message>
    <message>
        <source>From 3 cells across, or 2 rings for a round maze. Automatic follows the corridor width and the shape.</source>
        <translation>至少 3 格；圆形迷宫指环数，至少 2 环。选“自动”时按通道宽度和外形决定。</translation>
    </message>
    <message>
        <source>Long winding corridors</source>
        <translation>又长又绕的通道</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>长短适中</translation>
    </message>
    <message>
        <source>Many short dead ends</source>
        <translation>许多短的死胡同</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>通道样式</translation>
    </message>
    <message>
        <source>How the corridors twist and branch.</source>
        <translation>通道如何转弯和分岔。</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>从一角到对角</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Into the centre</source>
        <translation>走到中心</translation>
    </message>
    <message>
        <source>The longest way</source>
        <translation>路线最长的两端</translation>
    </message>
    <message>
        <source>Way in and out</source>
        <translation>出入口</translation>
    </message>
    <message>
        <source>Where the entrance and the exit are.</source>
        <translation>入口和出口的位置。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>小图画</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>出入口标记</translation>
    </message>
    <message>
        <source>What shows the entrance and the exit, such as a mouse and its cheese.</source>
        <translation>用什么标出入口和出口，例如小老鼠和奶酪。</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>墙线粗细</translation>
    </message>
    <message>
        <source>Thicker walls survive a tired copier. A shape&apos;s outline is a little heavier.</source>
        <translation>墙线粗一些，复印后更清楚。图案迷宫的外轮廓会再略粗一点。</translation>
    </message>
    <message>
        <source>Tint the shape</source>
        <translation>图案加底色</translation>
    </message>
    <message>
        <source>A pale ground makes a shape or text easier to see. Turn it off to save ink.</source>
        <translation>浅浅的底色让图案或文字更好认。关闭可以省墨。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read as a maze this small. Choose shorter text, thinner walls, fewer mazes a page or larger paper.</source>
        <translation>迷宫太小，看不清“%1”。请缩短文字、调细墙线、减少每页个数，或换用更大的纸。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>作曲</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Single staff</source>
        <translation>单行谱表</translation>
    </message>
    <message>
        <source>Grand staff (piano)</source>
        <translation>大谱表（钢琴）</translation>
    </message>
    <message>
        <source>Voice and piano</source>
        <translation>声乐与钢琴</translation>
    </message>
    <message>
        <source>Four-part choir</source>
        <translation>四部合唱</translation>
    </message>
    <message>
        <source>Guitar tablature</source>
        <translation>吉他六线谱</translation>
    </message>
    <message>
        <source>Ukulele tablature</source>
        <translation>尤克里里四线谱</translation>
    </message>
    <message>
        <source>Staff and guitar tab</source>
        <translation>五线谱加吉他六线谱</translation>
    </message>
    <message>
        <source>Staff and ukulele tab</source>
        <translation>五线谱加四线谱</translation>
    </message>
    <message>
        <source>One-line rhythm</source>
        <translation>单线节奏谱</translation>
    </message>
    <message>
        <source>Numbered notation</source>
        <translation>简谱</translation>
    </message>
    <message>
        <source>Treble</source>
        <translation>高音谱号</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>低音谱号</translation>
    </message>
    <message>
        <source>Alto</source>
        <translation>中音谱号</translation>
    </message>
    <message>
        <source>Tenor</source>
        <translation>次中音谱号</translation>
    </message>
    <message>
        <source>Percussion</source>
        <translation>打击乐谱号</translation>
    </message>
    <message>
        <source>C major, A minor</source>
        <translation>C 大调 / a 小调</translation>
    </message>
    <message>
        <source>G major, E minor (1♯)</source>
        <translation>G 大调 / e 小调（1♯）</translation>
    </message>
    <message>
        <source>D major, B minor (2♯)</source>
        <translation>D 大调 / b 小调（2♯）</translation>
    </message>
    <message>
        <source>A major, F♯ minor (3♯)</source>
        <translation>A 大调 / 升 f 小调（3♯）</translation>
    </message>
    <message>
        <source>E major, C♯ minor (4♯)</source>
        <translation>E 大调 / 升 c 小调（4♯）</translation>
    </message>
    <message>
        <source>B major, G♯ minor (5♯)</source>
        <translation>B 大调 / 升 g 小调（5♯）</translation>
    </message>
    <message>
        <source>F♯ major, D♯ minor (6♯)</source>
        <translation>升 F 大调 / 升 d 小调（6♯）</translation>
    </message>
    <message>
        <source>C♯ major, A♯ minor (7♯)</source>
        <translation>升 C 大调 / 升 a 小调（7♯）</translation>
    </message>
    <message>
        <source>F major, D minor (1♭)</source>
        <translation>F 大调 / d 小调（1♭）</translation>
    </message>
    <message>
        <source>B♭ major, G minor (2♭)</source>
        <translation>降 B 大调 / g 小调（2♭）</translation>
    </message>
    <message>
        <source>E♭ major, C minor (3♭)</source>
        <translation>降 E 大调 / c 小调（3♭）</translation>
    </message>
    <message>
        <source>A♭ major, F minor (4♭)</source>
        <translation>降 A 大调 / f 小调（4♭）</translation>
    </message>
    <message>
        <source>D♭ major, B♭ minor (5♭)</source>
        <translation>降 D 大调 / 降 b 小调（5♭）</translation>
    </message>
    <message>
        <source>G♭ major, E♭ minor (6♭)</source>
        <translation>降 G 大调 / 降 e 小调（6♭）</translation>
    </message>
    <message>
        <source>C♭ major, A♭ minor (7♭)</source>
        <translation>降 C 大调 / 降 a 小调（7♭）</translation>
    </message>
    <message>
        <source>Common time (C)</source>
        <translation>四四拍（记作 C）</translation>
    </message>
    <message>
        <source>Cut time</source>
        <translation>二二拍（C 加竖线）</translation>
    </message>
    <message>
        <source>The staves that make up one system, or line of music.</source>
        <translation>每一行乐谱由哪些谱表组成。</translation>
    </message>
    <message>
        <source>Staff height</source>
        <translation>谱表高度</translation>
    </message>
    <message>
        <source>From the top line of a five-line staff to its bottom line: 7 mm is ordinary, and small children need 12 to 20. Tablature is spaced half as wide again.</source>
        <translation>五线谱第一线到第五线的距离：常规为 7 毫米，幼儿宜用 12 至 20 毫米。六线谱、四线谱的线距是五线谱的 1.5 倍。</translation>
    </message>
    <message>
        <source>Systems a page</source>
        <translation>每页行数</translation>
    </message>
    <message>
        <source>Lines of music on each page. If they do not fit, the staves shrink.</source>
        <translation>每页排几行乐谱。排不下时，谱表会自动缩小。</translation>
    </message>
    <message>
        <source>No bar lines</source>
        <translation>不画小节线</translation>
    </message>
    <message>
        <source>Bars a system</source>
        <translation>每行小节数</translation>
    </message>
    <message>
        <source>How many equal bars each line of music has.</source>
        <translation>每行乐谱平均分成几个小节。</translation>
    </message>
    <message>
        <source>Clef</source>
        <translation>谱号</translation>
    </message>
    <message>
        <source>The clef at the start of each staff.</source>
        <translation>印在每行开头的谱号。</translation>
    </message>
    <message>
        <source>Print clefs</source>
        <translation>印出谱号</translation>
    </message>
    <message>
        <source>Turn this off for pupils to draw the clefs.</source>
        <translation>关闭后可让学生自己画谱号。</translation>
    </message>
    <message>
        <source>Key signature</source>
        <translation>调号</translation>
    </message>
    <message>
        <source>Printed after each clef, or at the head of numbered notation.</source>
        <translation>印在每个谱号之后；简谱则印在曲首。</translation>
    </message>
    <message>
        <source>Time signature</source>
        <translation>拍号</translation>
    </message>
    <message>
        <source>Printed at the start, and again after each final bar line.</source>
        <translation>印在曲首，每条终止线之后再印一次。</translation>
    </message>
    <message>
        <source>On the last system</source>
        <translation>仅最后一行</translation>
    </message>
    <message>
        <source>On each system</source>
        <translation>每行都有</translation>
    </message>
    <message>
        <source>Final bar line</source>
        <translation>终止线</translation>
    </message>
    <message>
        <source>The thin and thick lines that end a piece.</source>
        <translation>表示乐曲结束的一细一粗两条竖线。</translation>
    </message>
    <message>
        <source>On each bar</source>
        <translation>每小节都有</translation>
    </message>
    <message>
        <source>Bar numbers</source>
        <translation>小节号</translation>
    </message>
    <message>
        <source>Small numbers that run on from page to page.</source>
        <translation>用小号数字标出小节序号，跨页连续编号。</translation>
    </message>
    <message>
        <source>Lines for lyrics</source>
        <translation>歌词行数</translation>
    </message>
    <message>
        <source>Lines to write words on, under each voice.</source>
        <translation>在每个声部下方留出写歌词的横线。</translation>
    </message>
    <message>
        <source>Title block</source>
        <translation>曲名栏</translation>
    </message>
    <message>
        <source>Blanks on the first page for the piece&apos;s title, tempo and authors.</source>
        <translation>在第一页留出填写曲名、速度和词曲作者的位置。</translation>
    </message>
    <message>
        <source>How many pages the piece runs over.</source>
        <translation>这首乐曲一共用几页。</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>节奏练习</translation>
    </message>
    <message>
        <source>Staff paper</source>
        <translation>五线谱</translation>
    </message>
    <message>
        <source>The staves shrank from %1 mm to %2 mm to fit the page. For the full size, choose fewer systems or bars, or larger paper.</source>
        <translation>为了排进一页，谱表高度已从 %1 毫米缩小到 %2 毫米。如需原大小，请减少行数或小节数，或换用更大的纸。</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Roomy</source>
        <translation>稍大</translation>
    </message>
    <message>
        <source>Teaching</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>Small child</source>
        <translation>幼儿</translation>
    </message>
    <message>
        <source>Giant</source>
        <translation>特大</translation>
    </message>
    <message>
        <source>There are no %1×%1 puzzles of the level &quot;%2&quot;. Choose &quot;%3&quot; or a larger grid.</source>
        <translation>%1×%1 的数独没有“%2”难度。请选“%3”，或改用更大的盘面。</translation>
    </message>
    <message>
        <source>Symmetric %1×%1 puzzles of the level &quot;%2&quot; are too rare to make. Turn symmetry off.</source>
        <translation>对称的 %1×%1“%2”题太少，出不了题。请关闭对称。</translation>
    </message>
    <message>
        <source>A symmetric %1×%1 puzzle has an even number of blanks.</source>
        <translation>对称的 %1×%1 题目，空格数必须是双数。</translation>
    </message>
    <message>
        <source>No such puzzle was found. Change the number of blanks.</source>
        <translation>没有找到符合要求的题目。请调整空格数。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1、%2、%3</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>the shaded box</source>
        <translation>涂色的宫</translation>
    </message>
    <message>
        <source>Each of the %2 shaded rows needs its %1, in a framed cell. Those cells lie in just %2 columns, so each of these columns gets its %1 there. Cross out %1 in the rest of these columns.</source>
        <translation>涂色的 %2 行各需要一个“%1”，都只能填在方框里。这些方框正好在 %2 列上，所以这几列的“%1”一定在方框里。把这几列其他格子里的“%1”划掉吧。</translation>
    </message>
    <message>
        <source>Each of the %2 shaded columns needs its %1, in a framed cell. Those cells lie in just %2 rows, so each of these rows gets its %1 there. Cross out %1 in the rest of these rows.</source>
        <translation>涂色的 %2 列各需要一个“%1”，都只能填在方框里。这些方框正好在 %2 行上，所以这几行的“%1”一定在方框里。把这几行其他格子里的“%1”划掉吧。</translation>
    </message>
    <message>
        <source>The last cell</source>
        <translation>最后一格</translation>
    </message>
    <message>
        <source>The only place in a box</source>
        <translation>宫内排除</translation>
    </message>
    <message>
        <source>The only place in a line</source>
        <translation>行列排除</translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation>唯一余数</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>宫区块排除</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>行列区块排除</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>数对</translation>
    </message>
    <message>
        <source>A hidden pair</source>
        <translation>隐性数对</translation>
    </message>
    <message>
        <source>A triple</source>
        <translation>三数组</translation>
    </message>
    <message>
        <source>A hidden triple</source>
        <translation>隐性三数组</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X 翼</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>剑鱼</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY 翼</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ 翼</translation>
    </message>
    <message>
        <source>The %3 framed cells can only hold %1, so they use them up. Cross out %1 in the rest of %2.</source>
        <translation>这 %3 个方框只能填“%1”，正好把它们用完。所以，把%2里其他格子的“%1”划掉吧。</translation>
    </message>
    <message>
        <source>In %2, %1 can only go in the %3 framed cells, so they fill them up. Cross out everything else in these cells.</source>
        <translation>%2里，“%1”只能填在这 %3 个方框里，正好把方框占满。所以，把方框里其他的都划掉吧。</translation>
    </message>
    <message>
        <source>Its entries do not fit its puzzle.</source>
        <translation>其中填的内容与题目对不上。</translation>
    </message>
    <message>
        <source>A mistake first</source>
        <translation>先改一个错</translation>
    </message>
    <message>
        <source>The %1 in the framed cell is wrong. Nothing clashes with it yet, but the puzzle cannot be finished with it there.</source>
        <translation>方框里的“%1”填错了。现在虽然还没有重复，但这样填下去是做不完的。</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>帮你一把</translation>
    </message>
    <message>
        <source>There is no simple step here, so here is a gift: the framed cell is %1.</source>
        <translation>这里没有简单的办法了，送你一个答案：方框里填“%1”。</translation>
    </message>
    <message>
        <source>%1 Remember what you have crossed out.</source>
        <translation>%1别忘了已经划掉的那些。</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Beyond expert</source>
        <translation>超难</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a digit. Write . or 0 for a blank.</source>
        <translation>“%1”不是数字。空格请用 . 或 0 表示。</translation>
    </message>
    <message>
        <source>A puzzle has 16, 36 or 81 cells, but this has %1. Write . or 0 for a blank.</source>
        <translation>一道题应有 16、36 或 81 格，这里却有 %1 格。空格请用 . 或 0 表示。</translation>
    </message>
    <message>
        <source>A %1×%1 puzzle cannot hold a %2.</source>
        <translation>%1×%1 的题目里不能有 %2。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The puzzle that starts on line %1 has %2 of its %3 rows.</source>
        <translation>从第 %1 行开始的题目应有 %3 行，现在只有 %2 行。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>It has no solution: the %1 in %2 clashes with the one in %3.</source>
        <translation>这道题无解：%2的 %1 与%3的重复了。</translation>
    </message>
    <message>
        <source>It has no solution. Check that each digit was copied correctly.</source>
        <translation>这道题无解。请检查每个数字是否抄对了。</translation>
    </message>
    <message>
        <source>It has several solutions: %1 can be %2 or %3. Is a clue missing?</source>
        <translation>这道题有多个解：%1可以填 %2，也可以填 %3。是不是漏了已知数？</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>%1 The file is kept as %2.</source>
        <translation>%1该文件已保留为 %2。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>4×4 suits ages 4 to 6, 6×6 ages 6 to 8, and 9×9 the rest.</source>
        <translation>四宫（4×4）适合 4～6 岁，六宫（6×6）适合 6～8 岁，更大的孩子可以做九宫（9×9）。</translation>
    </message>
    <message>
        <source>The hardest reasoning that a puzzle needs. Starter: a digit&apos;s only place in a box. Easy: its only place in a line, or a cell&apos;s only digit. Medium: a digit bound to one line of a box. Hard: pairs and triples. Expert: X-wings and the like. None needs a guess.</source>
        <translation>按解题必须用到的最难技巧分级。入门：宫内排除。初级：行列排除、唯一余数。中级：区块排除。高级：数对、三数组。专家：X 翼等。都不需要猜。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>How many puzzles each pupil gets.</source>
        <translation>每个学生做几道题。</translation>
    </message>
    <message>
        <source>On a page</source>
        <translation>每页题数</translation>
    </message>
    <message>
        <source>The most puzzles on one page. Fewer leave more room to write.</source>
        <translation>每页最多排几道题。题越少，格子越大。</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>填写内容</translation>
    </message>
    <message>
        <source>Paste a puzzle to check, print or play it. Write . or 0 for a blank.</source>
        <translation>粘贴题目，即可检查、打印或在屏幕上玩。空格用 . 或 0 表示。</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>自己的题目</translation>
    </message>
    <message>
        <source>Puzzles from elsewhere, each on one line or a row a line. They are checked and graded, and take the place of new ones.</source>
        <translation>别处找来的题目，可以一行一题，也可以按盘面分行写。程序会检查并评定难度，用它们代替新出的题。</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Last level</source>
        <translation>末题难度</translation>
    </message>
    <message>
        <source>The puzzles climb step by step from the level above to this one.</source>
        <translation>题目从上面选的难度逐步过渡到这个难度。</translation>
    </message>
    <message>
        <source>How many cells are left to fill. More blanks take longer, but the level stays the same.</source>
        <translation>留多少格给学生填。空格越多越费时间，但难度等级不变。</translation>
    </message>
    <message>
        <source>About the centre</source>
        <translation>中心对称</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Sets the clues in a pattern, as newspapers do.</source>
        <translation>像报纸上的数独那样，把已知数排成对称的图案。</translation>
    </message>
    <message>
        <source>Print the level</source>
        <translation>标注难度</translation>
    </message>
    <message>
        <source>Names its level above each puzzle.</source>
        <translation>在每道题上方注明难度。</translation>
    </message>
    <message>
        <source>Print the rule</source>
        <translation>印上规则</translation>
    </message>
    <message>
        <source>Says how to play at the top of each page.</source>
        <translation>在每页顶部说明怎么填。</translation>
    </message>
    <message>
        <source>The cells would be too small to write in. Put fewer puzzles on a page, or choose larger paper.</source>
        <translation>格子太小，写不下。请减少每页题数，或换大一些的纸。</translation>
    </message>
    <message>
        <source>There is no puzzle in this text. Write . or 0 for a blank.</source>
        <translation>这段文字里没有题目。空格请用 . 或 0 表示。</translation>
    </message>
    <message>
        <source>A sheet holds at most %1 puzzles.</source>
        <translation>一份练习最多 %1 道题。</translation>
    </message>
    <message>
        <source>It differs in size from the first. Print one size at a time.</source>
        <translation>它和第一题的盘面大小不同。一次只能印一种大小。</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>There are not enough different puzzles of this kind. Repeated: %1.</source>
        <translation>这类题目的数量不够，有 %1 道是重复的。</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Dot to dot</source>
        <translation>点点连线</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>小山坡</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>城墙线</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯线</translation>
    </message>
    <message>
        <source>Arches</source>
        <translation>拱桥线</translation>
    </message>
    <message>
        <source>Cups</source>
        <translation>下弧线</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪线</translation>
    </message>
    <message>
        <source>Loops up</source>
        <translation>上绕圈</translation>
    </message>
    <message>
        <source>Loops down</source>
        <translation>下绕圈</translation>
    </message>
    <message>
        <source>Saw teeth</source>
        <translation>锯齿线</translation>
    </message>
    <message>
        <source>Breakers</source>
        <translation>浪花线</translation>
    </message>
    <message>
        <source>Meanders</source>
        <translation>蛇形线</translation>
    </message>
    <message>
        <source>Growing waves</source>
        <translation>渐变波浪</translation>
    </message>
    <message>
        <source>Growing zigzag</source>
        <translation>渐变折线</translation>
    </message>
    <message>
        <source>Loops both ways</source>
        <translation>上下绕圈</translation>
    </message>
    <message>
        <source>Key border</source>
        <translation>回纹线</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>竖排线</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>横排线</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Slanting crosses</source>
        <translation>交叉线</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Spirals to the right</source>
        <translation>顺时针螺旋</translation>
    </message>
    <message>
        <source>Spirals to the left</source>
        <translation>逆时针螺旋</translation>
    </message>
    <message>
        <source>Square spirals</source>
        <translation>回字螺旋</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>五角星</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>斜排线</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>来回线</translation>
    </message>
    <message>
        <source>Stroke héng</source>
        <translation>横</translation>
    </message>
    <message>
        <source>Stroke shù</source>
        <translation>竖</translation>
    </message>
    <message>
        <source>Stroke piě</source>
        <translation>撇</translation>
    </message>
    <message>
        <source>Stroke nà</source>
        <translation>捺</translation>
    </message>
    <message>
        <source>Stroke diǎn</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Stroke tí</source>
        <translation>提</translation>
    </message>
    <message>
        <source>Stroke héng zhé</source>
        <translation>横折</translation>
    </message>
    <message>
        <source>Stroke shù gōu</source>
        <translation>竖钩</translation>
    </message>
    <message>
        <source>Straight road</source>
        <translation>直路</translation>
    </message>
    <message>
        <source>Hilly road</source>
        <translation>小坡路</translation>
    </message>
    <message>
        <source>Mountain road</source>
        <translation>山路</translation>
    </message>
    <message>
        <source>Wavy road</source>
        <translation>波浪路</translation>
    </message>
    <message>
        <source>Zigzag road</source>
        <translation>折线路</translation>
    </message>
    <message>
        <source>Castle road</source>
        <translation>城墙路</translation>
    </message>
    <message>
        <source>Stair road</source>
        <translation>楼梯路</translation>
    </message>
    <message>
        <source>River</source>
        <translation>小河</translation>
    </message>
    <message>
        <source>Winding path</source>
        <translation>弯弯的小路</translation>
    </message>
    <message>
        <source>Trail of patterns</source>
        <translation>花样小路</translation>
    </message>
    <message>
        <source>Path with corners</source>
        <translation>直角小路</translation>
    </message>
    <message>
        <source>Spiral path</source>
        <translation>蜗牛小路</translation>
    </message>
    <message>
        <source>Shapes in cells</source>
        <translation>格子图形</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Full-page path</source>
        <translation>整页路径</translation>
    </message>
    <message>
        <source>Rows of lines</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>To suit the level</source>
        <translation>随难度而定</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 毫米</translation>
    </message>
    <message>
        <source>1 · Age 3–4</source>
        <translation>1 · 小班（3–4 岁）</translation>
    </message>
    <message>
        <source>2 · Age 4–5</source>
        <translation>2 · 中班（4–5 岁）</translation>
    </message>
    <message>
        <source>3 · Age 5–6</source>
        <translation>3 · 大班（5–6 岁）</translation>
    </message>
    <message>
        <source>4 · Starting school</source>
        <translation>4 · 幼小衔接</translation>
    </message>
    <message>
        <source>Higher levels have harder patterns, lower rows and narrower corridors.</source>
        <translation>难度越高，图案越复杂，行越矮，轨道越窄。</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>综合练习</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习内容</translation>
    </message>
    <message>
        <source>The kind of pattern that fills the page.</source>
        <translation>用哪一类图案排满页面。</translation>
    </message>
    <message>
        <source>How many pages a sheet has. More are added if the ticked patterns need them.</source>
        <translation>每份有几页。勾选的图案排不下时会自动加页。</translation>
    </message>
    <message>
        <source>Row height</source>
        <translation>行高</translation>
    </message>
    <message>
        <source>Small hands need high rows. Corridors widen with them.</source>
        <translation>孩子越小，行应越高。轨道会随行高变宽。</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Tick the patterns you want, or none to get a fresh choice for the level.</source>
        <translation>勾选想练的图案；不勾选时，按难度随机挑选。</translation>
    </message>
    <message>
        <source>Dashes, dots, then empty</source>
        <translation>虚线、点线到空白</translation>
    </message>
    <message>
        <source>Dashes all the way</source>
        <translation>全部虚线</translation>
    </message>
    <message>
        <source>Dots all the way</source>
        <translation>全部点线</translation>
    </message>
    <message>
        <source>A pale line</source>
        <translation>浅色实线</translation>
    </message>
    <message>
        <source>Line to trace</source>
        <translation>描线样式</translation>
    </message>
    <message>
        <source>What follows the solid model at the start.</source>
        <translation>开头的实线示范之后用什么线。</translation>
    </message>
    <message>
        <source>Line weight</source>
        <translation>线条粗细</translation>
    </message>
    <message>
        <source>A heavier line is easier to follow with a crayon.</source>
        <translation>用蜡笔描时，粗一些的线更好描。</translation>
    </message>
    <message>
        <source>The colour of cells, guide lines and corridors.</source>
        <translation>格子、辅助线和轨道的颜色。</translation>
    </message>
    <message>
        <source>Pictures by corridors</source>
        <translation>轨道两端配图</translation>
    </message>
    <message>
        <source>Each row of corridor leads one small picture to another.</source>
        <translation>每行轨道从一幅小图通向另一幅。</translation>
    </message>
    <message>
        <source>Rows of %1 mm are too high for this page. Choose a row height of at most %2 mm, or larger paper.</source>
        <translation>%1 毫米的行高在这一页上排不下。请选择不超过 %2 毫米的行高，或换用更大的纸。</translation>
    </message>
    <message>
        <source>Pen control practice</source>
        <translation>控笔练习</translation>
    </message>
    <message>
        <source>Pen control</source>
        <translation>控笔</translation>
    </message>
    <message>
        <source>Down lines</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Across lines</source>
        <translation>横线</translation>
    </message>
    <message>
        <source>Rainbows</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Smiles</source>
        <translation>笑脸弧</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>泡泡</translation>
    </message>
    <message>
        <source>Slants to the left</source>
        <translation>左斜线</translation>
    </message>
    <message>
        <source>Slants to the right</source>
        <translation>右斜线</translation>
    </message>
    <message>
        <source>Umbrella handles</source>
        <translation>伞柄</translation>
    </message>
    <message>
        <source>These have no meaning in the list, so the word itself is the clue: %1</source>
        <translation>这些词没有释义，所以直接用词本身作提示：%1</translation>
    </message>
    <message>
        <source>Whatever fills the grid spells one of the words a second time. Take out some of the shortest words.</source>
        <translation>空格里无论填什么，都会让某个词再出现一次。请去掉几个最短的词。</translation>
    </message>
    <message>
        <source>Size %1 would hold them all.</source>
        <translation>把大小改为 %1 就能全部放下。</translation>
    </message>
    <message>
        <source>Use fewer or shorter words, smaller print or larger paper.</source>
        <translation>请减少词数、换用短一些的词、不用大字，或换更大的纸。</translation>
    </message>
    <message>
        <source>No size holds them all, so use fewer words.</source>
        <translation>再大的方格也放不下，请减少词数。</translation>
    </message>
    <message>
        <source>The list has %1 words, and a grid holds at most %2. Tick fewer units, or set how many words to hide.</source>
        <translation>词表有 %1 个词，一张方格最多藏 %2 个。请少选几个单元，或设置“藏几个词”。</translation>
    </message>
    <message>
        <source>Words to hide</source>
        <translation>藏几个词</translation>
    </message>
    <message>
        <source>All of the list, or this many taken at random.</source>
        <translation>用词表里全部的词，或随机抽取这么多个。</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>方格大小</translation>
    </message>
    <message>
        <source>Across, down</source>
        <translation>横、竖</translation>
    </message>
    <message>
        <source>Diagonals too</source>
        <translation>加斜向</translation>
    </message>
    <message>
        <source>Backwards too</source>
        <translation>加倒序</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The ways in which words run. More ways are harder.</source>
        <translation>词可以朝哪些方向排列。方向越多越难。</translation>
    </message>
    <message>
        <source>The words</source>
        <translation>给出词语</translation>
    </message>
    <message>
        <source>Meanings only</source>
        <translation>只给释义</translation>
    </message>
    <message>
        <source>First letters</source>
        <translation>只给首字母（首字）</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>What the pupil is told about the hidden words.</source>
        <translation>告诉学生关于这些词的哪些信息。</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>大写</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>小写</translation>
    </message>
    <message>
        <source>Beginners find small letters easier to match.</source>
        <translation>初学者更容易认出小写字母。</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>大字</translation>
    </message>
    <message>
        <source>Bold letters of at least 18 points, and larger clues.</source>
        <translation>字母加粗且不小于 18 磅，提示也更大。</translation>
    </message>
    <message>
        <source>Lines between letters</source>
        <translation>显示格线</translation>
    </message>
    <message>
        <source>Puts each letter in a square of its own.</source>
        <translation>每个字母或汉字占一个小方格。</translation>
    </message>
    <message>
        <source>All letters on the key</source>
        <translation>答案显示全部字母</translation>
    </message>
    <message>
        <source>Without this, the key shows only the letters of the hidden words.</source>
        <translation>关闭后，答案页只显示要找的词。</translation>
    </message>
    <message>
        <source>Write the word for each clue, then find it and ring it.</source>
        <translation>根据提示写出词语，再在方格中找到并圈出来。</translation>
    </message>
    <message>
        <source>Find the words that start like this, and ring them.</source>
        <translation>根据开头的提示，在方格中找到词语并圈出来。</translation>
    </message>
    <message>
        <source>Find these words in the grid and ring them.</source>
        <translation>在方格中找到下列词语，并圈出来。</translation>
    </message>
    <message>
        <source>A clue is too long for this paper. Shorten it, or use larger paper.</source>
        <translation>有一条提示太长，这张纸放不下。请缩短它，或换更大的纸。</translation>
    </message>
    <message>
        <source>Left out, since a word needs at least two letters or characters: %1</source>
        <translation>以下各项不足两个字母或汉字，未放入：%1</translation>
    </message>
    <message>
        <source>Left out, since they are longer than the largest grid: %1</source>
        <translation>以下各项比最大的方格还长，未放入：%1</translation>
    </message>
    <message>
        <source>Left out, since the fonts lack their letters: %1</source>
        <translation>字体缺少以下各项的字母，未放入：%1</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the words of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>找词游戏</translation>
    </message>
    <message>
        <source>In large print, this paper has room for a grid size of at most %1. Choose a smaller size, larger paper or ordinary print.</source>
        <translation>用大字时，这张纸上的方格大小最多为 %1。请把方格改小、换更大的纸，或不用大字。</translation>
    </message>
    <message>
        <source>This paper has room for a grid size of at most %1. Choose a smaller size or larger paper.</source>
        <translation>这张纸上的方格大小最多为 %1。请把方格改小，或换更大的纸。</translation>
    </message>
    <message>
        <source>The program&apos;s file %1 cannot be read. Install Worksheet Studio again.</source>
        <translation>无法读取程序文件 %1。请重新安装 Worksheet Studio。</translation>
    </message>
    <message>
        <source>This pinyin was not understood: %1. Write it like 长(zhang3).</source>
        <translation>无法识别这些注音：%1。请照这样写：长(zhang3)。</translation>
    </message>
    <message>
        <source>Printed as you typed it, but the dictionary has no such reading: %1</source>
        <translation>已按您的注音打印，但字典里没有这些读音：%1</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>田字格</translation>
    </message>
    <message>
        <source>Inner frame</source>
        <translation>回宫格</translation>
    </message>
    <message>
        <source>Nine squares</source>
        <translation>九宫格</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>rows of “%1”</source>
        <translation>“%1”的若干行</translation>
    </message>
    <message>
        <source>%1 from “%2”</source>
        <translation>“%2”中的 %1 道题</translation>
    </message>
    <message>
        <source>Even as small as a child can write, this does not fit on one page. Choose larger paper, or drop as much as runs over: %1.</source>
        <translation>已经缩到孩子能书写的最小尺寸，仍然排不进一页。请换大一些的纸，或删去相当于超出部分的内容：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>A question or heading is larger than the page. Shorten it, or choose a smaller size or larger paper.</source>
        <translation>有一道题或一个标题比页面还大。请缩短内容，或选小一些的尺寸、大一些的纸。</translation>
    </message>
    <message>
        <source>A question of this kind cannot be edited.</source>
        <translation>这类题目不能修改。</translation>
    </message>
    <message>
        <source>A saved question is damaged, or does not suit these settings. Click New for other questions.</source>
        <translation>有一道保存的题目已损坏，或与当前设置不符。请点“换一份”重新出题。</translation>
    </message>
    <message>
        <source>Total: %1 marks</source>
        <translation>满分：%1 分</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Section</source>
        <comment>score table</comment>
        <translation>题号</translation>
    </message>
    <message>
        <source>%1 (%2 mark)</source>
        <translation>%1（%2 分）</translation>
    </message>
    <message>
        <source>%1 (%2 marks)</source>
        <translation>%1（%2 分）</translation>
    </message>
    <message>
        <source>Section %1 (%2): %3</source>
        <translation>第 %1 项（%2）：%3</translation>
    </message>
    <message>
        <source>The page is empty. Add a section to it.</source>
        <translation>这一页还是空的。请添加一道大题。</translation>
    </message>
    <message>
        <source>There is no question %1: the sheet has %2.</source>
        <translation>没有第 %1 题：这份练习共有 %2 题。</translation>
    </message>
    <message>
        <source>Fit on one page</source>
        <translation>排进一页</translation>
    </message>
    <message>
        <source>Makes a sheet that runs over a little smaller, but never too small for a child to write in.</source>
        <translation>内容超出一页时适当缩小，但不会小到孩子写不下。</translation>
    </message>
    <message>
        <source>School line</source>
        <translation>学校抬头</translation>
    </message>
    <message>
        <source>Above the title, such as the school and the term.</source>
        <translation>印在标题上方，如学校和学期。</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>副标题</translation>
    </message>
    <message>
        <source>Below the title, such as the unit or the time allowed.</source>
        <translation>印在标题下方，如单元或考试时间。</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>记分表</translation>
    </message>
    <message>
        <source>A box for the score of each section, and the total.</source>
        <translation>每道大题一个得分格，另有总分。</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>答题要求</translation>
    </message>
    <message>
        <source>What the pupil is to do, above the questions.</source>
        <translation>印在题目上方，告诉学生怎么做。</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>不显示</translation>
    </message>
    <message>
        <source>What these questions are worth, printed in their heading.</source>
        <translation>这些题目共多少分，印在大题标题里。</translation>
    </message>
    <message>
        <source>The name on the cover, and above a mixed page.</source>
        <translation>印在封面和综合练习页上方的名称。</translation>
    </message>
    <message>
        <source>Each sheet on its own page</source>
        <translation>每份练习各占一页</translation>
    </message>
    <message>
        <source>A day&apos;s sheets run on</source>
        <translation>一天的练习接排</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>排版</translation>
    </message>
    <message>
        <source>Sheets that run on are the numbered sections of one mixed page, under one header.</source>
        <translation>接排时，各份练习成为同一页上带序号的大题，共用一个页眉。</translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>test paper</comment>
        <translation>分值</translation>
    </message>
    <message>
        <source>shared by %1 pupils</source>
        <translation>%1 名学生共用</translation>
    </message>
    <message>
        <source>You typed these problems yourself, so there is no other to take. Edit this one instead.</source>
        <translation>这些题是您自己输入的，没有别的题可换。请直接修改这道题。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Such as 3x4, 7+_=10, 17÷5, 1/2+1/3 or 3+4○8. The answer is worked out for you.</source>
        <translation>如 3x4、7+_=10、17÷5、1/2+1/3 或 3+4○8。答案会自动算出。</translation>
    </message>
    <message>
        <source>Type one problem, such as 7+_=10.</source>
        <translation>请输入一道题，如 7+_=10。</translation>
    </message>
    <message>
        <source>Work these out.</source>
        <translation>算一算。</translation>
    </message>
    <message>
        <source>A copybook prints your whole text, so there is nothing else to put here. Use Edit or Remove.</source>
        <translation>字帖按您输入的内容全部排出，没有别的字词可换。请修改或删除这一项。</translation>
    </message>
    <message>
        <source>The letter, word or sentence on this line.</source>
        <translation>这一行要练的字母、单词或句子。</translation>
    </message>
    <message>
        <source>To correct a reading, click the character, or write it like 长(zhang3).</source>
        <translation>要改读音，请点一下这个字，或写成“长(zhang3)”。</translation>
    </message>
    <message>
        <source>Type pinyin, or a Chinese word to be written in pinyin.</source>
        <translation>请输入拼音，或要写成拼音的词语。</translation>
    </message>
    <message>
        <source>Type letters or digits, and no Chinese characters.</source>
        <translation>请输入字母或数字，不要有汉字。</translation>
    </message>
    <message>
        <source>Type one paragraph or line. To add more, change Text.</source>
        <translation>这里只能输入一段或一行。要增加，请修改“内容”。</translation>
    </message>
    <message>
        <source>Type one Chinese character. Its pinyin may follow, like 长(zhang3).</source>
        <translation>请输入一个汉字，后面可以注音，如“长(zhang3)”。</translation>
    </message>
    <message>
        <source>Type one word in Chinese characters. Pinyin may follow a character, like 长(zhang3)大.</source>
        <translation>请用汉字输入一个词语，字后可以注音，如“长(zhang3)大”。</translation>
    </message>
    <message>
        <source>{name} works only in Text. Type the name itself here.</source>
        <translation>{name} 只能用在“内容”里。这里请直接输入姓名。</translation>
    </message>
    <message>
        <source>Read the pinyin and write the words</source>
        <translation>看拼音写词语</translation>
    </message>
    <message>
        <source>The list has no other word to ask. Tick or add more words, or edit this one.</source>
        <translation>词表里没有别的词可换了。请多勾选或添加一些词，或者直接修改这道题。</translation>
    </message>
    <message>
        <source>Type the word.</source>
        <translation>请输入单词或词语。</translation>
    </message>
    <message>
        <source>Type the meaning: it is the answer to this question.</source>
        <translation>请输入释义，它是这道题的答案。</translation>
    </message>
    <message>
        <source>On this page the corridors would be %1 mm wide, and a pencil needs %2 mm. Choose larger paper or fewer mazes a page, or click New.</source>
        <translation>放在这一页上，通道只有 %1 毫米宽，而铅笔至少需要 %2 毫米。请选用更大的纸、减少每页的迷宫数，或点“换一份”。</translation>
    </message>
    <message>
        <source>The maze was made for more room, so its corridors are now %1 mm wide. Click New for one that suits this page.</source>
        <translation>这个迷宫是按更大的版面生成的，缩小后通道宽 %1 毫米。点“换一份”可生成适合这一页的迷宫。</translation>
    </message>
    <message>
        <source>Cells of the puzzle</source>
        <translation>题目中的数字</translation>
    </message>
    <message>
        <source>A row a line, in digits. Write . or 0 for a blank.</source>
        <translation>用数字逐行填写，空格写成 . 或 0。</translation>
    </message>
    <message>
        <source>Type one puzzle of %1 rows with %1 cells each, like the others.</source>
        <translation>请输入一道题，和其他题一样共 %1 行，每行 %1 格。</translation>
    </message>
    <message>
        <source>Nothing is left to fill in. Write . or 0 for a blank.</source>
        <translation>这道题没有要填的空格。空格请写成 . 或 0。</translation>
    </message>
    <message>
        <source>All your own puzzles are on the sheet already. Edit this one, or empty &quot;Your own puzzles&quot; to get new ones.</source>
        <translation>自己的题目都已经在练习纸上了。可以修改这道题，或清空“自己的题目”来出新题。</translation>
    </message>
    <message>
        <source>Start at the dot and trace the line</source>
        <translation>从圆点开始，沿着线描一描</translation>
    </message>
    <message>
        <source>A path was made for much larger paper. Choose that paper again, or click New for another path.</source>
        <translation>有一条小路是按大得多的纸张生成的。请换回原来的纸张，或点“换一份”重新生成。</translation>
    </message>
    <message>
        <source>A path keeps its route, so its road is narrower than the settings ask. Click New for one that suits them.</source>
        <translation>小路保留了原来的走向，所以路面比设置的窄。点“换一份”可按当前设置重新生成。</translation>
    </message>
    <message>
        <source>Rows</source>
        <comment>tracing</comment>
        <translation>行数</translation>
    </message>
    <message>
        <source>How many rows there are in all. Left to fill the page, they are three on a mixed page.</source>
        <translation>一共有多少行。选“铺满整页”时，在综合练习里为三行。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <comment>tracing</comment>
        <translation>图案</translation>
    </message>
    <message>
        <source>What the child traces here.</source>
        <translation>孩子在这里描的图案。</translation>
    </message>
    <message>
        <source>On this paper, the letters of this grid are smaller than large print. Choose larger paper, or make a smaller grid.</source>
        <translation>在这张纸上，方格里的字达不到“大字”的字号。请换大一些的纸，或者把方格改小。</translation>
    </message>
    <message>
        <source>Question %1 is empty, so it is left out.</source>
        <translation>题目 %1 还是空的，暂不印出。</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>题目 %1：%2</translation>
    </message>
    <message>
        <source>Only the first %1 of your %2 questions are printed. See “Questions to print” under More.</source>
        <translation>共 %2 道题，只印了前 %1 道。可在“更多”的“印几道题”中修改。</translation>
    </message>
    <message>
        <source>There are no questions yet. Click “Add question”.</source>
        <translation>还没有题目，请点“添加题目”。</translation>
    </message>
    <message>
        <source>A question can have at most %1 choices.</source>
        <translation>一道题最多有 %1 个选项。</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>自编题</translation>
    </message>
    <message>
        <source>All your questions of this kind are on the sheet already. Edit this one, or add another.</source>
        <translation>这一类自编题都已在卷面上。可以修改这道题，或再添加一道。</translation>
    </message>
    <message>
        <source>Type the question, or give it a picture.</source>
        <translation>请输入题目，或加一张图片。</translation>
    </message>
    <message>
        <source>Fill in the blanks</source>
        <translation>填空题</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>判断题</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>解答题</translation>
    </message>
    <message>
        <source>Kind</source>
        <comment>own question</comment>
        <translation>题型</translation>
    </message>
    <message>
        <source>How the pupil answers.</source>
        <translation>学生怎样作答。</translation>
    </message>
    <message>
        <source>Type the question. For a blank, type ___ or ( ).</source>
        <translation>输入题目。要填空的地方打（）或 ___。</translation>
    </message>
    <message>
        <source>Text</source>
        <comment>own question</comment>
        <translation>题干</translation>
    </message>
    <message>
        <source>The question, without its number. Type ___ or ( ) for a blank, and {name} for the pupil&apos;s name.</source>
        <translation>题目内容，不用写题号。要填空的地方打（）或 ___，{name} 代表学生姓名。</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>One on each line. They are lettered for you.</source>
        <translation>每行一个，A、B、C 会自动加上。</translation>
    </message>
    <message>
        <source>Such as 12; 30 for two blanks, B for a choice, true or false</source>
        <translation>如：两个空填“12；30”，选择填“B”，判断填“对”或“错”</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>own question</comment>
        <translation>答案</translation>
    </message>
    <message>
        <source>Printed on the key only. Separate the answers of several blanks with semicolons. For a choice give its letter or its words.</source>
        <translation>只印在答案页上。几个空的答案用分号隔开；选择题填字母或选项内容都可以。</translation>
    </message>
    <message>
        <source>Ruled lines</source>
        <translation>横线</translation>
    </message>
    <message>
        <source>Empty room</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Written on</source>
        <translation>答题区</translation>
    </message>
    <message>
        <source>Lines suit sentences; empty room suits working.</source>
        <translation>写句子用横线，列式计算用空白。</translation>
    </message>
    <message>
        <source>Height in lines</source>
        <translation>留几行</translation>
    </message>
    <message>
        <source>How much room the pupil has for the answer.</source>
        <translation>给学生留多大的地方作答。</translation>
    </message>
    <message>
        <source>Picture</source>
        <comment>own question</comment>
        <translation>图片</translation>
    </message>
    <message>
        <source>Printed under the text. Paste a screenshot, or open a file.</source>
        <translation>印在题干下方。可以粘贴截图，也可以打开图片文件。</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>图片宽度</translation>
    </message>
    <message>
        <source>Its width on paper, if the page has room for that.</source>
        <translation>印在纸上的宽度；页面放不下时会缩小。</translation>
    </message>
    <message>
        <source>What this question is worth. Each heading gives the sum of its questions.</source>
        <translation>这道题的分值。大题标题后会写出各小题的总分。</translation>
    </message>
    <message>
        <source>Question</source>
        <comment>own question</comment>
        <translation>题目</translation>
    </message>
    <message>
        <source>Questions</source>
        <comment>own question</comment>
        <translation>题目</translation>
    </message>
    <message>
        <source>Your questions, each with its answer.</source>
        <translation>自己编的题目和答案。</translation>
    </message>
    <message>
        <source>Group by kind, under headings</source>
        <translation>按题型分成大题</translation>
    </message>
    <message>
        <source>Gathers the questions of each kind under a heading, as in a test paper.</source>
        <translation>像试卷一样，把同一题型的题目放在一个大题里。</translation>
    </message>
    <message>
        <source>Shuffle the questions</source>
        <translation>打乱题目顺序</translation>
    </message>
    <message>
        <source>Each version, such as A and B, has its own order. The key follows.</source>
        <translation>每种卷子（如 A、B 卷）的顺序不同，答案随之调整。</translation>
    </message>
    <message>
        <source>Shuffle the choices</source>
        <translation>打乱选项顺序</translation>
    </message>
    <message>
        <source>The key follows. Choices such as “all of the above” keep their order.</source>
        <translation>答案随之调整。含有“以上都对”等选项的题目不打乱。</translation>
    </message>
    <message>
        <source>All</source>
        <comment>own question</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Questions to print</source>
        <translation>印几道题</translation>
    </message>
    <message>
        <source>The first ones, or some at random if the questions are shuffled.</source>
        <translation>取最前面的几道；打乱题目顺序时随机抽取。</translation>
    </message>
    <message>
        <source>Signs for true and false</source>
        <translation>判断题符号</translation>
    </message>
    <message>
        <source>What the pupil writes in the brackets.</source>
        <translation>学生在括号里写什么。</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>磅</translation>
    </message>
    <message>
        <source>The size of the questions. Blanks grow with it.</source>
        <translation>题目文字的大小，填空的位置随之变大。</translation>
    </message>
    <message>
        <source>Height of a writing line</source>
        <translation>答题行高</translation>
    </message>
    <message>
        <source>For written answers.</source>
        <translation>用于解答题。</translation>
    </message>
    <message>
        <source>“%1” has no answer for the key.</source>
        <translation>“%1”还没有填答案。</translation>
    </message>
    <message>
        <source>In “%1” the blanks and answers differ in number (%2), so the key has the answers below it. Part them with semicolons.</source>
        <translation>“%1”的空数与答案数不一致（%2），答案暂时印在题目下方。请用分号隔开各个答案。</translation>
    </message>
    <message>
        <source>blanks: %1, answers: %2</source>
        <translation>%1 个空，%2 个答案</translation>
    </message>
    <message>
        <source>A blank in “%1” has no answer for the key.</source>
        <translation>“%1”有一个空还没有填答案。</translation>
    </message>
    <message>
        <source>The answer to “%1” is neither true nor false. Type √ or ×, T or F.</source>
        <translation>看不出“%1”的答案是对还是错。请填“对”或“错”，也可以填 √ 或 ×。</translation>
    </message>
    <message>
        <source>“%1” needs at least two choices, one on each line.</source>
        <translation>“%1”至少要有两个选项，每行一个。</translation>
    </message>
    <message>
        <source>The answer to “%1” is none of its choices. Type the choice&apos;s letter.</source>
        <translation>“%1”的答案不在选项中，请填选项的字母。</translation>
    </message>
    <message>
        <source>“%1” needs one letter for each pair of brackets.</source>
        <translation>“%1”的每个括号要对应一个字母。</translation>
    </message>
    <message>
        <source>The answer to “%1” is both a letter and the words of another choice. The key says %2.</source>
        <translation>“%1”的答案既是一个选项的字母，又是另一个选项的内容。答案页上印的是 %2。</translation>
    </message>
    <message>
        <source>Choose the right answer</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Answer the questions</source>
        <translation>解答题</translation>
    </message>
    <message>
        <source>Complete the questions</source>
        <translation>按要求做题</translation>
    </message>
    <message>
        <source>Write √ if it is true and × if it is false.</source>
        <translation>对的画“√”，错的画“×”。</translation>
    </message>
    <message>
        <source>Write T if it is true and F if it is false.</source>
        <translation>正确的写“T”，错误的写“F”。</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>own question</comment>
        <translation>练习</translation>
    </message>
    <message>
        <source>An answer is longer than the lines left for it, so lines are added.</source>
        <translation>有一道题的答案比留出的行数长，已自动加行。</translation>
    </message>
    <message>
        <source>Some questions have no marks, so the total leaves them out.</source>
        <translation>有些题目没有填分值，未计入总分。</translation>
    </message>
    <message>
        <source>The picture is damaged. Paste or open it again.</source>
        <translation>图片已损坏，请重新粘贴或打开。</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture.</source>
        <translation>这不是 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels, and a side may have %3.</source>
        <translation>图片为 %1 × %2 像素，每边最多 %3 像素。</translation>
    </message>
    <message>
        <source>The picture is larger than 1.5 MB.</source>
        <translation>图片超过了 1.5 MB。</translation>
    </message>
    <message>
        <source>This file cannot be read as a PNG, JPEG, BMP or GIF picture.</source>
        <translation>无法读取这个文件，请选择 PNG、JPEG、BMP 或 GIF 图片。</translation>
    </message>
    <message>
        <source>The picture has more than %1 million pixels. Choose a smaller one.</source>
        <translation>图片超过 %1 百万像素，请换一张小一些的。</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>a PNG or JPEG file as base64, of up to 1.5 MB and %1 pixels a side</source>
        <translation>base64 编码的 PNG 或 JPEG 文件，不超过 1.5 MB，每边不超过 %1 像素</translation>
    </message>
    <message>
        <source>Its questions are missing.</source>
        <translation>文件里的题目丢失了。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2</source>
        <translation>无法创建文件夹 %1：%2</translation>
    </message>
    <message>
        <source>The pinyin in line %1 does not fit the characters beside it, and was left out: %2</source>
        <translation>第 %1 行的拼音和旁边的汉字对不上，没有采用：%2</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
    <message>
        <source>Hidden text was left out: %1</source>
        <translation>隐藏的文字没有读入：%1</translation>
    </message>
    <message>
        <source>This is an old Word or Excel file, or one with a password. Open it in Word, Excel or WPS, then copy and paste its contents, or save it as .docx or .xlsx without a password.</source>
        <translation>这是旧版的 Word 或 Excel 文件，或者设了密码。请用 Word、Excel 或 WPS 打开，复制内容后粘贴过来，或者另存为不带密码的 .docx 或 .xlsx。</translation>
    </message>
    <message>
        <source>Line %1 has a formula without its result in column %2. Open the file in Excel or WPS, and save it again.</source>
        <translation>第 %1 行 %2 列的公式没有计算结果。请用 Excel 或 WPS 打开文件，重新保存一次。</translation>
    </message>
    <message>
        <source>Line %1 gives a name that does not look like one: %2</source>
        <translation>第 %1 行读出的内容不像姓名：%2</translation>
    </message>
    <message>
        <source>Line %1 gives a name of unusual length: %2</source>
        <translation>第 %1 行的姓名过长或过短，请核对：%2</translation>
    </message>
    <message>
        <source>In line %1 a spreadsheet has cut the pupil&apos;s number short: %2</source>
        <translation>第 %1 行的学号被表格软件截短了：%2</translation>
    </message>
    <message>
        <source>In line %1 a spreadsheet seems to have turned the class into a date: %2</source>
        <translation>第 %1 行的班级好像被表格软件改成了日期：%2</translation>
    </message>
    <message>
        <source>The list has more than %1 pupils, which is the limit.</source>
        <translation>名单超过了 %1 人的上限。</translation>
    </message>
    <message>
        <source>Column %1 (%2) was taken for the pupils&apos; names.</source>
        <translation>已把 %1 列（%2）当作学生姓名，请核对。</translation>
    </message>
    <message>
        <source>Line %1 has a name under no heading, which was left out: %2</source>
        <translation>第 %1 行有个姓名不在任何表头之下，没有读入：%2</translation>
    </message>
    <message>
        <source>Hidden rows and columns are left out</source>
        <translation>不读隐藏的行和列</translation>
    </message>
    <message>
        <source>Hidden rows and columns are read too</source>
        <translation>隐藏的行和列也读入</translation>
    </message>
    <message>
        <source>It is a title</source>
        <translation>这一行是标题</translation>
    </message>
    <message>
        <source>It belongs to the list</source>
        <translation>这一行是正文</translation>
    </message>
    <message>
        <source>Before the colon is a heading</source>
        <translation>冒号前面是小标题</translation>
    </message>
    <message>
        <source>Before the colon is an item of the list</source>
        <translation>冒号前面是词语或姓名</translation>
    </message>
    <message>
        <source>Each line in a cell stands alone</source>
        <translation>单元格里每行各算一项</translation>
    </message>
    <message>
        <source>The lines in a cell run on</source>
        <translation>单元格里的几行合为一项</translation>
    </message>
    <message>
        <source>A space parts two pupils</source>
        <translation>空格两边是两名学生</translation>
    </message>
    <message>
        <source>The space is within one name</source>
        <translation>空格两边是同一个姓名</translation>
    </message>
    <message>
        <source>The character before the brackets is asked</source>
        <translation>考括号前的生字</translation>
    </message>
    <message>
        <source>The words in the brackets are asked</source>
        <translation>考括号里的组词</translation>
    </message>
    <message>
        <source>The last letters are a part of speech</source>
        <translation>末尾的字母是词性</translation>
    </message>
    <message>
        <source>The last letters belong to the word</source>
        <translation>末尾的字母属于单词</translation>
    </message>
    <message>
        <source>Every name in a row is a pupil</source>
        <translation>一行里的姓名都是学生</translation>
    </message>
    <message>
        <source>Only the first name in a row is a pupil</source>
        <translation>每行只有第一个姓名是学生</translation>
    </message>
    <message>
        <source>The two names are one pupil&apos;s</source>
        <translation>两个词是同一名学生的姓名</translation>
    </message>
    <message>
        <source>The two names are two pupils</source>
        <translation>两个词是两名学生</translation>
    </message>
    <message>
        <source>Line %1 can be read in two ways: %2. Taken as: %3.</source>
        <translation>第 %1 行（%2）有两种读法，现在采用的是：%3。</translation>
    </message>
    <message>
        <source>Line %1 is a comment: %2</source>
        <translation>第 %1 行是注释：%2</translation>
    </message>
    <message>
        <source>The same holds for %1 more: lines %2</source>
        <translation>另有 %1 处同样的情况，行号：%2</translation>
    </message>
    <message>
        <source>Line %1 shows an error in column %2, which was taken as empty.</source>
        <translation>第 %1 行 %2 列是错误值，已当作空白。</translation>
    </message>
    <message>
        <source>Line %1 has a picture in column %2.</source>
        <translation>第 %1 行 %2 列是图片。</translation>
    </message>
    <message>
        <source>Line %1 has a symbol that only its own font or program can show, so it is lost: %2</source>
        <translation>第 %1 行有个符号要用专门的字体或软件才能显示，没能读出：%2</translation>
    </message>
    <message>
        <source>Line %1 is a total, and was left out: %2</source>
        <translation>第 %1 行是合计，没有读入：%2</translation>
    </message>
    <message>
        <source>Line %1 gives a word with half a bracket: %2</source>
        <translation>第 %1 行读出的词只有半个括号：%2</translation>
    </message>
    <message>
        <source>Line %1 gives a word with a program&apos;s marks in it: %2</source>
        <translation>第 %1 行读出的词夹着网页或软件的标记：%2</translation>
    </message>
    <message>
        <source>In line %1 a spreadsheet may have turned the word into capitals: %2</source>
        <translation>第 %1 行的单词可能被表格软件改成了大写：%2</translation>
    </message>
    <message>
        <source>Line %1 gives one word that looks like several: %2</source>
        <translation>第 %1 行读成了一个词，但看起来像好几个：%2</translation>
    </message>
    <message>
        <source>In line %1 the pinyin has not one syllable for each character: %2</source>
        <translation>第 %1 行拼音的音节数和字数不一样：%2</translation>
    </message>
    <message>
        <source>Column %1 was taken as meanings, but may hold further words.</source>
        <translation>已把 %1 列当作释义，但它也可能是另一列词语。</translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation>%1 没有写成。%2</translation>
    </message>
    <message>
        <source>The folder also holds older files, which do not belong to these sheets: %1</source>
        <translation>文件夹里还有以前的文件，不属于这一批练习：%1</translation>
    </message>
    <message>
        <source>its disk is full.</source>
        <translation>它所在的磁盘已满。</translation>
    </message>
    <message>
        <source>Pages are prepared in the temporary folder %1, and that failed: %2</source>
        <translation>页面要先在临时文件夹 %1 里生成，这一步失败了：%2</translation>
    </message>
    <message>
        <source>The printer %1 has no %2 paper, and would change the size of the sheets. Set the paper to %3, which it has.</source>
        <translation>打印机 %1 不支持 %2 纸，会把练习纸缩放。请把纸张设为它支持的 %3。</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 毫米</translation>
    </message>
    <message>
        <source>The printer %1 is paused or offline, so the sheets wait in its queue. They print when it is resumed in the system&apos;s printer settings; do not send them again.</source>
        <translation>打印机 %1 已暂停或脱机，练习纸正在队列里等待。在系统的打印机设置里恢复后就会打印，不必再发一次。</translation>
    </message>
    <message>
        <source>The printer %1 refused the sheets, so nothing will print. It says: %2</source>
        <translation>打印机 %1 拒绝了这次任务，不会打印。它的答复是：%2</translation>
    </message>
    <message>
        <source>It is too long: the limit is %1 characters.</source>
        <translation>内容太长：最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Read as “%1”.</source>
        <translation>已按“%1”处理。</translation>
    </message>
    <message>
        <source>It may mean “%1”.</source>
        <translation>也可能是“%1”。</translation>
    </message>
    <message>
        <source>Some of the text is left out.</source>
        <translation>有些内容没有采用。</translation>
    </message>
    <message>
        <source>Some written answers are wrong. The key has the right ones.</source>
        <translation>有些题写的答案不对，答案页已改正。</translation>
    </message>
    <message>
        <source>The problems seem to be numbered. If those numbers belong to the sums, set “Numbers in the list” to “Not numbered”.</source>
        <translation>这些题目似乎带有题号。如果开头的数字是算式的一部分，请把“原文题号”设为“没有题号”。</translation>
    </message>
    <message>
        <source>The first digits are taken as part of each sum. If they number the problems, set “Numbers in the list” to “Numbered”.</source>
        <translation>开头的数字已当作算式的一部分。如果它们是题号，请把“原文题号”设为“有题号”。</translation>
    </message>
    <message>
        <source>Check these problems, which can be read in two ways.</source>
        <translation>这些题有两种理解，请核对。</translation>
    </message>
    <message>
        <source>It looks like a date. Put = after it if it is a problem.</source>
        <translation>这像是日期。如果是算式，请在后面加上 =。</translation>
    </message>
    <message>
        <source>It is the answer to a problem above.</source>
        <translation>这是前面某道题的答案。</translation>
    </message>
    <message>
        <source>It should be %1.</source>
        <translation>应为 %1。</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>有题号</translation>
    </message>
    <message>
        <source>Not numbered</source>
        <translation>没有题号</translation>
    </message>
    <message>
        <source>Numbers in the list</source>
        <translation>原文题号</translation>
    </message>
    <message>
        <source>In a numbered list, 1.24+13 is problem 1: 24 + 13. Otherwise it starts with the decimal 1.24.</source>
        <translation>有题号时，1.24+13 表示第 1 题 24 + 13；没有题号时，1.24 是小数。</translation>
    </message>
    <message>
        <source>More on line %1.</source>
        <translation>第 %1 行还有类似情况。</translation>
    </message>
    <message>
        <source>More on lines %1.</source>
        <translation>第 %1 行也有类似情况。</translation>
    </message>
    <message>
        <source>It is the solution of a puzzle above.</source>
        <translation>这是前面某道题的答案。</translation>
    </message>
    <message>
        <source>Write 0 in each blank to show where it lies.</source>
        <translation>请在每个空格里填 0，以标明它的位置。</translation>
    </message>
    <message>
        <source>Check these puzzles, whose edges are not clear.</source>
        <translation>这些数独的边界不明确，请核对。</translation>
    </message>
    <message>
        <source>These cells do not make one grid of 4×4, 6×6 or 9×9. Leave an empty column between puzzles, and nothing else beside them.</source>
        <translation>这些格子组不成 4×4、6×6 或 9×9 的数独。请在两题之间空一列，旁边不要放其他内容。</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the other rows have %3.</source>
        <translation>第 %1 行有 %2 格，而其他行有 %3 格。</translation>
    </message>
    <message>
        <source>Line %1 gives a number that a pupil above has too: %2</source>
        <translation>第 %1 行的学号和前面一名学生的相同：%2</translation>
    </message>
    <message>
        <source>The printer %1 has no %2 paper, so the sheets are printed at their true size on %3.</source>
        <translation>打印机 %1 不支持 %2 纸，练习纸将按原尺寸印在 %3 纸上。</translation>
    </message>
    <message>
        <source>Line %1 is unlike the others, and may not belong to the list: %2</source>
        <translation>第 %1 行和其他行不太一样，也许不是词表的内容：%2</translation>
    </message>
    <message>
        <source>borrowing across a zero</source>
        <translation>隔零退位</translation>
    </message>
    <message>
        <source>a zero inside the quotient</source>
        <translation>商中间有 0</translation>
    </message>
    <message>
        <source>a zero inside a factor</source>
        <translation>因数中间有 0</translation>
    </message>
    <message>
        <source>borrowing more than once</source>
        <translation>连续退位</translation>
    </message>
    <message>
        <source>carrying more than once</source>
        <translation>连续进位</translation>
    </message>
    <message>
        <source>With these settings, %1 cannot climb.</source>
        <translation>按现在的设置，%1 不能逐日提高。</translation>
    </message>
    <message>
        <source>A climb has at most %1 steps.</source>
        <translation>逐日提高最多分 %1 级。</translation>
    </message>
    <message>
        <source>Day %1: %2</source>
        <translation>第 %1 天：%2</translation>
    </message>
    <message>
        <source>Colour a star for each day that you finish</source>
        <translation>每完成一天，就涂一颗星</translation>
    </message>
    <message>
        <source>Fold into a booklet</source>
        <translation>对折装订成册</translation>
    </message>
    <message>
        <source>Half-size pages on both sides, in the order for folding and stapling: an A5 book from A4, an A4 book from A3. Nothing is shrunk.</source>
        <translation>每页占半张纸，双面打印，页序已排好，对折后装订即可：A4 纸折成 A5，A3 纸折成 A4。内容不会缩小。</translation>
    </message>
    <message>
        <source>The name %1 must end in .pdf, .docx, .svg, .png, .json or .wssheet.</source>
        <translation>文件名 %1 必须以 .pdf、.docx、.svg、.png、.json 或 .wssheet 结尾。</translation>
    </message>
    <message>
        <source>There is not enough memory for the Word file.</source>
        <translation>内存不足，无法生成 Word 文件。</translation>
    </message>
    <message>
        <source>That makes %1 pages, and a Word file holds at most %2. Export a PDF, or ask for fewer sheets.</source>
        <translation>共有 %1 页，而一个 Word 文件最多 %2 页。请导出 PDF，或减少份数。</translation>
    </message>
    <message>
        <source>%1, question %2 of sheet %3</source>
        <translation>%1，编号 %3 的第 %2 题</translation>
    </message>
    <message>
        <source>This sheet has no questions to mark.</source>
        <translation>这份练习没有可批改的题目。</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>姓名最多 %1 个字。</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>我的班级</translation>
    </message>
    <message>
        <source>My class %1</source>
        <translation>我的班级 %1</translation>
    </message>
    <message>
        <source>Several pupils are called %1. Give the class, or the name with its number. They are: %2</source>
        <translation>有多名学生叫%1。请指定班级，或在姓名后加上学号。他们是：%2</translation>
    </message>
    <message>
        <source>Another window is changing the records. Try again.</source>
        <translation>另一个窗口正在修改记录，请再试一次。</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Its pupil or papers are missing.</source>
        <translation>缺少学生或批改记录。</translation>
    </message>
    <message>
        <source>There is nothing to review yet. Mark a sheet first.</source>
        <translation>还没有可复习的错题。请先批改一份练习。</translation>
    </message>
    <message>
        <source>Review of mistakes</source>
        <translation>错题复习</translation>
    </message>
    <message>
        <source>A mistake in “%1” is left out. %2</source>
        <translation>“%1”里有一道错题没有排进去。%2</translation>
    </message>
    <message>
        <source>A sheet takes at most %1 mistakes, the most frequent and the latest first. The others wait for the next review.</source>
        <translation>每份最多排 %1 道错题，错得多的和最近错的优先，其余留到下次复习。</translation>
    </message>
    <message>
        <source>%1: for some mistakes there are fewer new questions than you asked for, because no more are like them.</source>
        <translation>%1：有些错题找不到足够多的同类题，新题比要求的少。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Times missed</source>
        <translation>出错次数</translation>
    </message>
    <message>
        <source>Still to review</source>
        <translation>待复习</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>出错的学生</translation>
    </message>
    <message>
        <source>(all of this skill)</source>
        <translation>（本知识点合计）</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>cover</comment>
        <translation>太空</translation>
    </message>
    <message>
        <source>Cat and mouse</source>
        <translation>猫和老鼠</translation>
    </message>
    <message>
        <source>Cover drawing</source>
        <translation>封面图画</translation>
    </message>
    <message>
        <source>A drawing that the pupil can colour in.</source>
        <translation>可以让学生涂色的图画。</translation>
    </message>
    <message>
        <source>A star for each day</source>
        <translation>每天一颗星</translation>
    </message>
    <message>
        <source>A chart on the cover, to colour as the days are done.</source>
        <translation>封面上印一张打卡表，每完成一天涂一颗星。</translation>
    </message>
    <message>
        <source>Own cover picture</source>
        <translation>自选封面图片</translation>
    </message>
    <message>
        <source>A photo or drawing, in place of the built-in one.</source>
        <translation>用照片或图画代替内置的图画。</translation>
    </message>
    <message>
        <source>Calculating with decimals</source>
        <translation>小数计算</translation>
    </message>
    <message>
        <source>Calculating with fractions</source>
        <translation>分数计算</translation>
    </message>
    <message>
        <source>The word problems are missing. Install Worksheet Studio again.</source>
        <translation>缺少应用题文件。请重新安装本程序。</translation>
    </message>
    <message>
        <source>To use the pupils&apos; names, choose a class list and then make a new sheet.</source>
        <translation>要用学生的名字，请先选择班级名单，再换一张。</translation>
    </message>
    <message>
        <source>Word problems</source>
        <translation>应用题</translation>
    </message>
    <message>
        <source>Solve each problem, and show your working.</source>
        <translation>解决问题，写出算式。</translation>
    </message>
    <message>
        <source>Counting pictures</source>
        <translation>数一数</translation>
    </message>
    <message>
        <source>Count, and write the number.</source>
        <translation>数一数，写一写。</translation>
    </message>
    <message>
        <source>Ten frames</source>
        <translation>十格阵数数</translation>
    </message>
    <message>
        <source>Write how many dots there are.</source>
        <translation>数一数有几个圆点，写在方框里。</translation>
    </message>
    <message>
        <source>Sums from pictures</source>
        <translation>看图列式</translation>
    </message>
    <message>
        <source>Write a number sentence for each picture.</source>
        <translation>看图列式计算。</translation>
    </message>
    <message>
        <source>Number lines to 20</source>
        <translation>20以内的数线</translation>
    </message>
    <message>
        <source>Fill in the missing numbers.</source>
        <translation>按顺序填数。</translation>
    </message>
    <message>
        <source>Shape patterns</source>
        <translation>找规律画图形</translation>
    </message>
    <message>
        <source>Find the pattern, and draw the next three shapes.</source>
        <translation>找规律，接着画三个图形。</translation>
    </message>
    <message>
        <source>Number lines to 100</source>
        <translation>100以内的数线</translation>
    </message>
    <message>
        <source>Number patterns</source>
        <translation>找规律填数</translation>
    </message>
    <message>
        <source>Find the pattern, and fill in the numbers.</source>
        <translation>找规律填数。</translation>
    </message>
    <message>
        <source>Hours and half hours</source>
        <translation>认识整时和半时</translation>
    </message>
    <message>
        <source>Write the time.</source>
        <translation>写出钟面上的时间。</translation>
    </message>
    <message>
        <source>Counting money</source>
        <translation>数一数有多少钱</translation>
    </message>
    <message>
        <source>Write how much there is.</source>
        <translation>数一数，一共有多少钱？</translation>
    </message>
    <message>
        <source>Paying exactly</source>
        <translation>正好付钱</translation>
    </message>
    <message>
        <source>Ring the money that makes the price.</source>
        <translation>圈出正好要付的钱。</translation>
    </message>
    <message>
        <source>Getting change</source>
        <translation>购物找零</translation>
    </message>
    <message>
        <source>You pay with the money shown. Write the change.</source>
        <translation>用图中的钱买东西，应找回多少钱？</translation>
    </message>
    <message>
        <source>Multiplying from pictures</source>
        <translation>看图写乘法算式</translation>
    </message>
    <message>
        <source>Write a multiplication for each picture.</source>
        <translation>看图写出乘法算式。</translation>
    </message>
    <message>
        <source>Missing signs</source>
        <translation>填运算符号</translation>
    </message>
    <message>
        <source>Reading clocks</source>
        <translation>认识时间</translation>
    </message>
    <message>
        <source>Drawing a clock&apos;s hands</source>
        <translation>画时针和分针</translation>
    </message>
    <message>
        <source>Draw the two hands.</source>
        <translation>根据时间画出时针和分针。</translation>
    </message>
    <message>
        <source>Harder number patterns</source>
        <translation>找规律填数（提高）</translation>
    </message>
    <message>
        <source>Estimating sums and differences</source>
        <translation>加减法的估算</translation>
    </message>
    <message>
        <source>Estimating products</source>
        <translation>乘法的估算</translation>
    </message>
    <message>
        <source>Fractions of a shape</source>
        <translation>看图认分数</translation>
    </message>
    <message>
        <source>Write the fraction that is shaded, or shade the fraction that is given.</source>
        <translation>用分数表示涂色部分，或按分数涂色。</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>图形的周长</translation>
    </message>
    <message>
        <source>Find the perimeter of each figure.</source>
        <translation>计算下面图形的周长。</translation>
    </message>
    <message>
        <source>Estimating quotients</source>
        <translation>除法的估算</translation>
    </message>
    <message>
        <source>Area of rectangles</source>
        <translation>长方形和正方形的面积</translation>
    </message>
    <message>
        <source>Find the area of each figure.</source>
        <translation>计算下面图形的面积。</translation>
    </message>
    <message>
        <source>Work these the short way.</source>
        <translation>用简便方法计算。</translation>
    </message>
    <message>
        <source>Rounding large numbers</source>
        <translation>大数的近似数</translation>
    </message>
    <message>
        <source>Estimating larger products</source>
        <translation>乘两位数的估算</translation>
    </message>
    <message>
        <source>The short way: adding and subtracting</source>
        <translation>简便计算：加法和减法</translation>
    </message>
    <message>
        <source>The short way: grouping factors</source>
        <translation>简便计算：连乘和连除</translation>
    </message>
    <message>
        <source>The short way: the distributive law</source>
        <translation>简便计算：乘法分配律</translation>
    </message>
    <message>
        <source>The short way: all the laws</source>
        <translation>简便计算：综合</translation>
    </message>
    <message>
        <source>The short way: adding decimals</source>
        <translation>简便计算：小数加减法</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>小数的近似数</translation>
    </message>
    <message>
        <source>Rounded quotients</source>
        <translation>商的近似数</translation>
    </message>
    <message>
        <source>Recurring decimals</source>
        <translation>循环小数</translation>
    </message>
    <message>
        <source>Divide in columns. Write each quotient as a recurring decimal.</source>
        <translation>用竖式计算，商用循环小数表示。</translation>
    </message>
    <message>
        <source>The short way with decimals</source>
        <translation>简便计算：小数乘除法</translation>
    </message>
    <message>
        <source>Equations in one step</source>
        <translation>解方程：一步</translation>
    </message>
    <message>
        <source>Equations in two steps</source>
        <translation>解方程：两步</translation>
    </message>
    <message>
        <source>Equations with brackets or two x terms</source>
        <translation>解方程：含括号或两个x</translation>
    </message>
    <message>
        <source>Equations of all kinds</source>
        <translation>解方程：综合</translation>
    </message>
    <message>
        <source>Area of polygons</source>
        <translation>多边形的面积</translation>
    </message>
    <message>
        <source>Write each fraction in its lowest terms.</source>
        <translation>把下面的分数化成最简分数。</translation>
    </message>
    <message>
        <source>Factors, multiples and primes</source>
        <translation>因数、倍数和质因数</translation>
    </message>
    <message>
        <source>Fill in the blanks.</source>
        <translation>填空。</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>最大公因数和最小公倍数</translation>
    </message>
    <message>
        <source>The short way: adding fractions</source>
        <translation>简便计算：分数加减法</translation>
    </message>
    <message>
        <source>The short way with fractions</source>
        <translation>简便计算：分数乘除法</translation>
    </message>
    <message>
        <source>Simplifying ratios</source>
        <translation>化简比</translation>
    </message>
    <message>
        <source>The value of a ratio</source>
        <translation>求比值</translation>
    </message>
    <message>
        <source>Equations with fractions</source>
        <translation>解方程：分数和百分数</translation>
    </message>
    <message>
        <source>Circumference of circles</source>
        <translation>圆的周长</translation>
    </message>
    <message>
        <source>Find the circumference of each circle. Take π as 3.14.</source>
        <translation>计算下面各圆的周长。（π取3.14）</translation>
    </message>
    <message>
        <source>Area of circles</source>
        <translation>圆的面积</translation>
    </message>
    <message>
        <source>Find the area of each circle. Take π as 3.14.</source>
        <translation>计算下面各圆的面积。（π取3.14）</translation>
    </message>
    <message>
        <source>Discounts</source>
        <translation>折扣</translation>
    </message>
    <message>
        <source>Solving proportions</source>
        <translation>解比例</translation>
    </message>
    <message>
        <source>The words that the pupil reads.</source>
        <translation>学生读到的题目文字。</translation>
    </message>
    <message>
        <source>Number sentences</source>
        <translation>算式</translation>
    </message>
    <message>
        <source>One a line, with the unit after a |, such as 12-5|apples. The results are worked out for you.</source>
        <translation>每行一个，单位写在 | 后面，如 12-5|个。得数会自动算出。</translation>
    </message>
    <message>
        <source>Answer sentence</source>
        <translation>答句</translation>
    </message>
    <message>
        <source>With a ? where the result goes.</source>
        <translation>在写得数的地方用 ? 表示。</translation>
    </message>
    <message>
        <source>The numbers have changed, so change the number sentences too.</source>
        <translation>题目里的数变了，请把算式也改一改。</translation>
    </message>
    <message>
        <source>A word problem needs its words, one to six calculations, and an answer sentence with a ? for the result.</source>
        <translation>应用题要有题目、一到六个算式，以及用 ? 表示得数的答句。</translation>
    </message>
    <message>
        <source>Give every number a unit of one kind, as in 3m40cm=_cm or 2kg○1900g.</source>
        <translation>每个数都要带同一类单位，如 3米40厘米=_厘米 或 2千克○1900克。</translation>
    </message>
    <message>
        <source>With units, leave all the numbers on one side of the = blank.</source>
        <translation>带单位的题，请把等号一边的数全部留空。</translation>
    </message>
    <message>
        <source>An equation needs = with something on each side, and no blank.</source>
        <translation>方程的等号两边都要写完整，不能有空。</translation>
    </message>
    <message>
        <source>It can be read in two ways. Use brackets, as in 12÷(3x).</source>
        <translation>这道题有两种理解。请加上括号，如 12÷(3x)。</translation>
    </message>
    <message>
        <source>It has no solution, or more than one, or is too hard to solve in primary school.</source>
        <translation>这个方程没有解、解不止一个，或超出了小学范围。</translation>
    </message>
    <message>
        <source>(to 3 decimal places)</source>
        <translation>（保留三位小数）</translation>
    </message>
    <message>
        <source>(to 2 decimal places)</source>
        <translation>（保留两位小数）</translation>
    </message>
    <message>
        <source>(to 1 decimal place)</source>
        <translation>（保留一位小数）</translation>
    </message>
    <message>
        <source>(to a whole number)</source>
        <translation>（保留整数）</translation>
    </message>
    <message>
        <source>(to the nearest 10)</source>
        <translation>（精确到十位）</translation>
    </message>
    <message>
        <source>(to the nearest 100)</source>
        <translation>（精确到百位）</translation>
    </message>
    <message>
        <source>(to the nearest 1000)</source>
        <translation>（精确到千位）</translation>
    </message>
    <message>
        <source>(to the nearest 10000)</source>
        <translation>（精确到万位）</translation>
    </message>
    <message>
        <source>(to the nearest %1)</source>
        <translation>（精确到%1）</translation>
    </message>
    <message>
        <source>Write it like 398+203≈ for an estimate, or like 3.456≈(0.01) to say how far to round.</source>
        <translation>估算请写成 398+203≈；求近似数请写明要求，如 3.456≈(保留两位小数)。</translation>
    </message>
    <message>
        <source>Round numbers give no close estimate of it. Write = instead.</source>
        <translation>这道题估算的结果与准确值相差太大，请改用 =。</translation>
    </message>
    <message>
        <source>(as a fraction)</source>
        <translation>（化成分数）</translation>
    </message>
    <message>
        <source>(as a decimal)</source>
        <translation>（化成小数）</translation>
    </message>
    <message>
        <source>No sign, or more than one, fits the circle.</source>
        <translation>圆圈里没有符号可填，或可填的不止一个。</translation>
    </message>
    <message>
        <source>A ratio has two terms, as in 12:18 or x:4=6:8.</source>
        <translation>比要有前项和后项，如 12:18 或 x:4=6:8。</translation>
    </message>
    <message>
        <source>km²</source>
        <translation>平方千米</translation>
    </message>
    <message>
        <source>ha</source>
        <translation>公顷</translation>
    </message>
    <message>
        <source>m²</source>
        <translation>平方米</translation>
    </message>
    <message>
        <source>dm²</source>
        <translation>平方分米</translation>
    </message>
    <message>
        <source>cm²</source>
        <translation>平方厘米</translation>
    </message>
    <message>
        <source>m³</source>
        <translation>立方米</translation>
    </message>
    <message>
        <source>dm³</source>
        <translation>立方分米</translation>
    </message>
    <message>
        <source>cm³</source>
        <translation>立方厘米</translation>
    </message>
    <message>
        <source>L</source>
        <translation>升</translation>
    </message>
    <message>
        <source>mL</source>
        <translation>毫升</translation>
    </message>
    <message>
        <source>It looks like a time. Put = after it if it is a ratio.</source>
        <translation>这像是一个时间。如果是比，请在后面加上 =。</translation>
    </message>
    <message>
        <source>Solve, then check.</source>
        <translation>解方程，并检验。</translation>
    </message>
    <message>
        <source>Solve each proportion.</source>
        <translation>解比例。</translation>
    </message>
    <message>
        <source>Solve each equation.</source>
        <translation>解方程。</translation>
    </message>
    <message>
        <source>Write each ratio in its simplest whole numbers.</source>
        <translation>把下面各比化成最简单的整数比。</translation>
    </message>
    <message>
        <source>Find the value of each ratio.</source>
        <translation>求比值。</translation>
    </message>
    <message>
        <source>Estimate, using the round numbers nearby.</source>
        <translation>先把数看成接近的、好算的数，再估算。</translation>
    </message>
    <message>
        <source>Round as each problem says.</source>
        <translation>用“四舍五入”法按要求写出近似数。</translation>
    </message>
    <message>
        <source>Write +, −, × or ÷ in each circle.</source>
        <translation>在○里填上“+”“−”“×”或“÷”。</translation>
    </message>
    <message>
        <source>Work step by step, the short way where you can.</source>
        <translation>脱式计算，能简算的要简算。</translation>
    </message>
    <message>
        <source>Work these out, and show how.</source>
        <translation>计算，写出过程。</translation>
    </message>
    <message>
        <source>The two parts make the number above. Fill in the box.</source>
        <translation>分一分，合一合，在方框里填数。</translation>
    </message>
    <message>
        <source>Split the smaller number to make ten, then add the rest.</source>
        <translation>用凑十法算一算：拆小数，凑成十，再加剩下的数。</translation>
    </message>
    <message>
        <source>Split off ten, take away from it, then add the rest.</source>
        <translation>用破十法算一算：先分出十，从十里减，再加剩下的数。</translation>
    </message>
    <message>
        <source>Use ten to help, and fill in the boxes.</source>
        <translation>用凑十法或破十法算一算，填一填。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Change </source>
        <comment>money</comment>
        <translation>找回 </translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <comment>the sentence that ends a word problem</comment>
        <translation>答：%1</translation>
    </message>
    <message>
        <source>Solve:</source>
        <comment>opens the working of an equation</comment>
        <translation>解：</translation>
    </message>
    <message>
        <source>Check: left = </source>
        <translation>检验：左边 = </translation>
    </message>
    <message>
        <source>right = </source>
        <translation>右边 = </translation>
    </message>
    <message>
        <source>Left = right, so </source>
        <translation>左边 = 右边，所以 </translation>
    </message>
    <message>
        <source> is the solution.</source>
        <translation> 是方程的解。</translation>
    </message>
    <message>
        <source>In a line, with working</source>
        <translation>横式，写出过程</translation>
    </message>
    <message>
        <source>Whole numbers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Kind of number</source>
        <translation>数的种类</translation>
    </message>
    <message>
        <source>What the problems are made of.</source>
        <translation>题目用哪一种数。</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>小数位数</translation>
    </message>
    <message>
        <source>No given number has more than this many.</source>
        <translation>题目中的数最多有几位小数。</translation>
    </message>
    <message>
        <source>Denominators up to</source>
        <translation>分母最大</translation>
    </message>
    <message>
        <source>The largest denominator of a given fraction.</source>
        <translation>题目中分数的分母不超过这个数。</translation>
    </message>
    <message>
        <source>The same</source>
        <comment>denominators</comment>
        <translation>同分母</translation>
    </message>
    <message>
        <source>Different</source>
        <comment>denominators</comment>
        <translation>异分母</translation>
    </message>
    <message>
        <source>Denominators</source>
        <translation>分母</translation>
    </message>
    <message>
        <source>Whether the fractions of a problem share one.</source>
        <translation>一道题里的分数，分母是否相同。</translation>
    </message>
    <message>
        <source>Mixed numbers</source>
        <translation>带分数</translation>
    </message>
    <message>
        <source>Each fraction has a whole part.</source>
        <translation>每个分数都带整数部分。</translation>
    </message>
    <message>
        <source>Use the pupils&apos; names</source>
        <translation>用本班学生的名字</translation>
    </message>
    <message>
        <source>The word problems are about children of the class list.</source>
        <translation>应用题里的人物取自班级名单。</translation>
    </message>
    <message>
        <source>Take the short way</source>
        <translation>能简算的用简算</translation>
    </message>
    <message>
        <source>The key uses a law where one helps, as in 25 × 37 × 4.</source>
        <translation>像 25 × 37 × 4 这样的题，答案用运算律简算。</translation>
    </message>
    <message>
        <source>Worked example</source>
        <translation>加一道例题</translation>
    </message>
    <message>
        <source>The section opens with one more problem, already solved.</source>
        <translation>在这道大题开头多印一道做好的题。</translation>
    </message>
    <message>
        <source>Draw the hands at %1</source>
        <translation>画出 %1 的时针和分针</translation>
    </message>
    <message>
        <source>Short hand on %1, long hand on %2: ?</source>
        <translation>时针指向%1，分针指向%2：?</translation>
    </message>
    <message>
        <source>Short hand past %1, long hand on %2: ?</source>
        <translation>时针走过%1，分针指向%2：?</translation>
    </message>
    <message>
        <source>Pay %1 from: %2</source>
        <translation>付 %1，有：%2</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>涂出 %1</translation>
    </message>
    <message>
        <source>Rectangle, %1 by %2.</source>
        <translation>长方形，长%1，宽%2。</translation>
    </message>
    <message>
        <source>Square, side %1.</source>
        <translation>正方形，边长%1。</translation>
    </message>
    <message>
        <source>Rectangle, %1 by %2, less a corner of %3 by %4.</source>
        <translation>长%1、宽%2的长方形，去掉一个边长为%3和%4的角。</translation>
    </message>
    <message>
        <source>Parallelogram, base %1, height %2.</source>
        <translation>平行四边形，底%1，高%2。</translation>
    </message>
    <message>
        <source>Triangle, base %1, height %2.</source>
        <translation>三角形，底%1，高%2。</translation>
    </message>
    <message>
        <source>Trapezium, parallel sides %1 and %2, height %3.</source>
        <translation>梯形，上底%1，下底%2，高%3。</translation>
    </message>
    <message>
        <source>Circle, radius %1.</source>
        <translation>圆，半径%1。</translation>
    </message>
    <message>
        <source>Circle, diameter %1.</source>
        <translation>圆，直径%1。</translation>
    </message>
    <message>
        <source>%1 Area: ? %2</source>
        <translation>%1面积：? %2</translation>
    </message>
    <message>
        <source>%1 Perimeter: ? %2</source>
        <translation>%1周长：? %2</translation>
    </message>
    <message>
        <source>The factors of %1: ?</source>
        <translation>%1的因数有?</translation>
    </message>
    <message>
        <source>The multiples of %1 up to %2: ?</source>
        <translation>不超过%2的数中，%1的倍数有?</translation>
    </message>
    <message>
        <source>%1 as a product of primes: ?</source>
        <translation>把%1写成几个质数相乘：?</translation>
    </message>
    <message>
        <source>Highest common factor of %1 and %2: ?</source>
        <translation>%1和%2的最大公因数是?</translation>
    </message>
    <message>
        <source>Lowest common multiple of %1 and %2: ?</source>
        <translation>%1和%2的最小公倍数是?</translation>
    </message>
    <message>
        <source> (%1)</source>
        <comment>the unit after a result</comment>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 characters. Split it into parts.</source>
        <translation>文字太长：最多 %1 个字符。请分成几部分。</translation>
    </message>
    <message>
        <source>“%1” is not among the poems set for primary school. Check its title.</source>
        <translation>小学必背古诗中没有“%1”，请检查诗题。</translation>
    </message>
    <message>
        <source>Several poems are called “%1”. Choose one of these: %2</source>
        <translation>有几首诗都叫“%1”，请选择其中一首：%2</translation>
    </message>
    <message>
        <source>Chinese quiz</source>
        <translation>语文练习</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>lessons</comment>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Tick at least one kind of question.</source>
        <translation>请至少勾选一种题型。</translation>
    </message>
    <message>
        <source>Left as it is, this follows what you type above.</source>
        <translation>不改动这一栏时，会按上面填的内容自动更新。</translation>
    </message>
    <message>
        <source>One Chinese character.</source>
        <translation>一个汉字。</translation>
    </message>
    <message>
        <source>Word</source>
        <comment>Chinese quiz</comment>
        <translation>词语</translation>
    </message>
    <message>
        <source>To ask only a part of it, put 【】 around that.</source>
        <translation>只考其中一部分时，用【】括起来。</translation>
    </message>
    <message>
        <source>Put 【】 around the character to be dotted.</source>
        <translation>请用【】括起要加点的那个字。</translation>
    </message>
    <message>
        <source>Right reading</source>
        <comment>of a dotted character</comment>
        <translation>正确读音</translation>
    </message>
    <message>
        <source>Wrong reading</source>
        <translation>错误读音</translation>
    </message>
    <message>
        <source>Type it like zhang3.</source>
        <translation>写法如 zhang3。</translation>
    </message>
    <message>
        <source>Character</source>
        <comment>to ask about</comment>
        <translation>汉字</translation>
    </message>
    <message>
        <source>Two words for the key</source>
        <translation>答案里的两个词</translation>
    </message>
    <message>
        <source>Two characters</source>
        <translation>两个字</translation>
    </message>
    <message>
        <source>Such as 晴睛.</source>
        <translation>例如：晴睛。</translation>
    </message>
    <message>
        <source>Stroke number</source>
        <translation>第几笔</translation>
    </message>
    <message>
        <source>Which stroke is asked for.</source>
        <translation>要考的是第几笔。</translation>
    </message>
    <message>
        <source>Sentence</source>
        <comment>Chinese quiz</comment>
        <translation>句子</translation>
    </message>
    <message>
        <source>In the right order, with / between its words.</source>
        <translation>按正确的顺序写，词语之间用 / 隔开。</translation>
    </message>
    <message>
        <source>Put 【】 around what is to be left out.</source>
        <translation>请用【】括起要留空的内容。</translation>
    </message>
    <message>
        <source>The reading of %1 is in doubt. Type its pinyin, like zhang3.</source>
        <translation>“%1”的读音不能确定。请填上拼音，写法如 zhang3。</translation>
    </message>
    <message>
        <source>Type one word of up to %1 Chinese characters.</source>
        <translation>请填一个词语，最多 %1 个汉字。</translation>
    </message>
    <message>
        <source>Type one syllable for each character, like tian1 kong1.</source>
        <translation>请给每个字填一个音节，写法如 tian1 kong1。</translation>
    </message>
    <message>
        <source>Type each reading as one syllable, like zhang3.</source>
        <translation>每个读音请填一个音节，写法如 zhang3。</translation>
    </message>
    <message>
        <source>No reading is surely wrong for %1 here. Type one yourself.</source>
        <translation>这里的“%1”找不到肯定错误的读音，请自己填一个。</translation>
    </message>
    <message>
        <source>%1 is a right reading in this word.</source>
        <translation>在这个词里，%1 是正确的读音。</translation>
    </message>
    <message>
        <source>Type one Chinese character.</source>
        <translation>请填一个汉字。</translation>
    </message>
    <message>
        <source>Type two different Chinese characters.</source>
        <translation>请填两个不同的汉字。</translation>
    </message>
    <message>
        <source>Type two words for the key, with a space between. %1 needs one.</source>
        <translation>请按顺序填答案里的两个词，中间用空格隔开。“%1”还缺一个词。</translation>
    </message>
    <message>
        <source>The two words need different readings. Set one like this: 长(zhang3)大</source>
        <translation>这个字在两个词里的读音要不同。可以这样指定读音：长(zhang3)大</translation>
    </message>
    <message>
        <source>%1 has no such stroke, or its name is not certain. Choose another.</source>
        <translation>“%1”没有这一笔，或者笔画名称不能确定。请换一个。</translation>
    </message>
    <message>
        <source>%1 has no one sure place in a dictionary. Choose another character.</source>
        <translation>“%1”的音节或部首不止一种查法。请换一个字。</translation>
    </message>
    <message>
        <source>Put / between the words of the sentence.</source>
        <translation>请在句子的词语之间加上 /。</translation>
    </message>
    <message>
        <source>“%1” needs a text. Paste one into “%2”.</source>
        <translation>“%1”需要一段课文，请粘贴到“%2”里。</translation>
    </message>
    <message>
        <source>Text for blanks</source>
        <translation>填空用的课文</translation>
    </message>
    <message>
        <source>No word of the text suits a blank. Mark one like this: 秋天【来了】。</source>
        <translation>课文里没有适合留空的词语。请这样标出来：秋天【来了】。</translation>
    </message>
    <message>
        <source>Nothing that you have given suits “%1”, so it is left out.</source>
        <translation>所给的内容里没有适合“%1”的，这种题没有出。</translation>
    </message>
    <message>
        <source>“%1” has fewer than the %2 questions that you asked for. There are no more that give no answer away.</source>
        <translation>“%1”不足您要的 %2 题：可出的题已用完，或者会泄露别题的答案。</translation>
    </message>
    <message>
        <source>Only some of your poems are asked. For all of them, set the number for “%1” under More.</source>
        <translation>所选的古诗只考了一部分。想全部考到，请在“更多”里填写“%1”的题数。</translation>
    </message>
    <message>
        <source>Your words give too few questions for these kinds, so some for the grade are added: %1</source>
        <translation>这些题型用您的词语不够出题，已补上适合本年级的题：%1</translation>
    </message>
    <message>
        <source>The pinyin of these is not asked until you have checked it, under your words: %1</source>
        <translation>这些字词的读音还不能确定，在词语下方核对后才会考它们的拼音：%1</translation>
    </message>
    <message>
        <source>The sheet asks a sample of your words, not all. New takes another sample.</source>
        <translation>这份练习抽考了部分词语，没有全部考到。点“换一份”可以重新抽取。</translation>
    </message>
    <message>
        <source>Your text has no Chinese words, so words for the grade are asked.</source>
        <translation>所给的内容里没有中文词语，已改用适合本年级的词语。</translation>
    </message>
    <message>
        <source>All else that could be asked here is on the sheet already, or would give an answer away. Edit this question, or remove it.</source>
        <translation>其余可出的题都已在卷面上，或者会泄露别题的答案。可以修改或删除这道题。</translation>
    </message>
    <message>
        <source>Another question on the sheet shows the answer to these: %1</source>
        <translation>这些题的答案出现在卷面上的别的题里：%1</translation>
    </message>
    <message>
        <source>_ strokes; no. %1 is _</source>
        <extracomment>Each _ is a blank: for the number of a character&apos;s strokes, and for one of them.</extracomment>
        <translation>共_画，第%1笔是_。</translation>
    </message>
    <message>
        <source>Pinyin to words</source>
        <translation>看拼音写词语</translation>
    </message>
    <message>
        <source>Right reading</source>
        <translation>选择正确读音</translation>
    </message>
    <message>
        <source>Two readings</source>
        <translation>多音字组词</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>形近字组词</translation>
    </message>
    <message>
        <source>Which stroke</source>
        <translation>第几笔是什么</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <comment>Chinese quiz</comment>
        <translation>查字典</translation>
    </message>
    <message>
        <source>Idioms</source>
        <translation>补充成语</translation>
    </message>
    <message>
        <source>Word order</source>
        <translation>连词成句</translation>
    </message>
    <message>
        <source>Poems by heart</source>
        <translation>古诗默写</translation>
    </message>
    <message>
        <source>Text with blanks</source>
        <translation>按课文填空</translation>
    </message>
    <message>
        <source>Read the pinyin and write the words.</source>
        <translation>看拼音，写词语。</translation>
    </message>
    <message>
        <source>Tick the right reading of each dotted character.</source>
        <translation>给加点的字选择正确的读音，在下面打钩。</translation>
    </message>
    <message>
        <source>Make a word for each reading.</source>
        <translation>给多音字组词。</translation>
    </message>
    <message>
        <source>Compare the characters, and make a word with each.</source>
        <translation>比一比，再组词。</translation>
    </message>
    <message>
        <source>Count the strokes, and write the one that is asked for.</source>
        <translation>数一数笔画，按笔顺填空。</translation>
    </message>
    <message>
        <source>Complete the expressions.</source>
        <translation>把下列词语补充完整。</translation>
    </message>
    <message>
        <source>Put the words in order, and add the punctuation.</source>
        <translation>连词成句，并加上标点符号。</translation>
    </message>
    <message>
        <source>Complete the poems from memory.</source>
        <translation>默写古诗，把诗句补充完整。</translation>
    </message>
    <message>
        <source>Fill in the blanks from the text that you have learnt.</source>
        <translation>根据课文内容填空。</translation>
    </message>
    <message>
        <source>A bracket is empty or lacks its partner here: %1. Mark a blank like this: 秋天【来了】。</source>
        <translation>这里的括号是空的，或者不成对：%1。请这样标出空格：秋天【来了】。</translation>
    </message>
    <message>
        <source>Character</source>
        <comment>to look up</comment>
        <translation>要查的字</translation>
    </message>
    <message>
        <source>First letter</source>
        <comment>in a dictionary</comment>
        <translation>音序</translation>
    </message>
    <message>
        <source>Syllable</source>
        <translation>音节</translation>
    </message>
    <message>
        <source>Radical</source>
        <translation>部首</translation>
    </message>
    <message>
        <source>Other strokes</source>
        <translation>除部首几画</translation>
    </message>
    <message>
        <source>These answers are examples. Other words may be right too.</source>
        <translation>答案仅为示例，组词正确即可。</translation>
    </message>
    <message>
        <source>The page is too narrow for “%1”. Choose smaller cells, narrower margins or larger paper.</source>
        <translation>页面太窄，排不下“%1”。请缩小格子或页边距，或者换大一些的纸。</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>Paste the words of your lessons, or leave this empty for words that suit the grade</source>
        <translation>粘贴词语表；留空则使用适合本年级的词语</translation>
    </message>
    <message>
        <source>Words of a unit</source>
        <translation>一个单元的词语</translation>
    </message>
    <message>
        <source>Words</source>
        <comment>Chinese quiz</comment>
        <translation>词语</translation>
    </message>
    <message>
        <source>The words, characters or sentences to ask about. Put spaces between words. To set a reading, write it like 长(zhang3).</source>
        <translation>要考的词语、生字或句子。词语之间用空格隔开。指定读音的写法：长(zhang3)。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>年级</translation>
    </message>
    <message>
        <source>Where your words give too few questions, others for this grade are added.</source>
        <translation>您的词语不够出题时，会补上适合这个年级的题。</translation>
    </message>
    <message>
        <source>Kinds of question</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Each has its own heading. They share one page.</source>
        <translation>每种题型是一道大题，合排在一页上。</translation>
    </message>
    <message>
        <source>Poems</source>
        <comment>Chinese quiz</comment>
        <translation>古诗</translation>
    </message>
    <message>
        <source>With none ticked or pasted, they are taken from those of the grade.</source>
        <translation>不勾选也不粘贴时，从本年级的古诗里抽取。</translation>
    </message>
    <message>
        <source>Title, author and verses, each on a line</source>
        <translation>题目、作者、诗句，各占一行</translation>
    </message>
    <message>
        <source>Other poems</source>
        <translation>其他古诗</translation>
    </message>
    <message>
        <source>Leave an empty line between poems. To choose the blanks yourself, put 【】 around them.</source>
        <translation>两首诗之间空一行。想自己决定留空的位置，就用【】括起来。</translation>
    </message>
    <message>
        <source>Words in each verse</source>
        <translation>每句空一个词</translation>
    </message>
    <message>
        <source>One verse of each two</source>
        <translation>每两句空一句</translation>
    </message>
    <message>
        <source>The whole poem</source>
        <translation>整首默写</translation>
    </message>
    <message>
        <source>Left out</source>
        <comment>of a poem</comment>
        <translation>留空</translation>
    </message>
    <message>
        <source>What the pupil writes from memory.</source>
        <translation>要学生默写的部分。</translation>
    </message>
    <message>
        <source>Paste the text. Mark a blank like this: 秋天【来了】。</source>
        <translation>粘贴课文。这样标出空格：秋天【来了】。</translation>
    </message>
    <message>
        <source>Put 【】 or [ ] around what is to be left out. If nothing is marked, words are chosen for you, first those of your list.</source>
        <translation>用【】或 [ ] 括起要留空的内容。一处也不标时会自动选词，优先选词语表里的词。</translation>
    </message>
    <message>
        <source>Number: %1</source>
        <translation>题数：%1</translation>
    </message>
    <message>
        <source>How many questions of this kind. The automatic kinds share what is left of one page.</source>
        <translation>这种题型出几题。设为“自动”的题型一起排满一页。</translation>
    </message>
    <message>
        <source>The type and the blanks grow with the cells.</source>
        <translation>字号和填空处随格子一起变大。</translation>
    </message>
    <message>
        <source>The guide lines in each cell.</source>
        <translation>格子里的辅助线。</translation>
    </message>
    <message>
        <source>The colour of the cells.</source>
        <translation>格子的颜色。</translation>
    </message>
    <message>
        <source>Prints yí gè and bú yòng, as the books of the first years do.</source>
        <translation>像低年级课本那样标作 yí gè、bú yòng。</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>They are shared among the headings, in whole marks for each answer where that is possible.</source>
        <translation>自动分配给各道大题，并尽量使每空的分数是整数。</translation>
    </message>
    <message>
        <source>From line %1 on, words were expected, but the characters stand apart: %2</source>
        <translation>从第 %1 行起应该是词语，但字是一个个分开的：%2</translation>
    </message>
    <message>
        <source>The lesson in line %1 is out of order. If the page has two columns, check its name and its words: %2</source>
        <translation>第 %1 行的课次顺序不对。如果书上分两栏排，请核对课名和字词：%2</translation>
    </message>
    <message>
        <source>Line %1 starts a lesson whose name has come before, so it is called %2. Put 识字 or 课文 above each run of lessons.</source>
        <translation>第 %1 行的课名前面已经有了，所以叫作 %2。请在每一组课的上面写上“识字”或“课文”。</translation>
    </message>
    <message>
        <source>The count in line %1 differs from what was read: %2</source>
        <translation>第 %1 行的总数和读到的不一样：%2</translation>
    </message>
    <message>
        <source>%1 in the book, %2 here</source>
        <translation>书上是 %1 个，读到 %2 个</translation>
    </message>
    <message>
        <source>The table from line %1 on has no lessons, and was left out: %2</source>
        <translation>从第 %1 行起的表不是按课排的，没有采用：%2</translation>
    </message>
    <message>
        <source>The pinyin in line %1 has no tones, and was left out: %2</source>
        <translation>第 %1 行的拼音没有声调，没有采用：%2</translation>
    </message>
    <message>
        <source>Line %1 gives a reading that the dictionary lacks, so the dictionary&apos;s is used: %2</source>
        <translation>第 %1 行的读音字典里没有，已改用字典的读音：%2</translation>
    </message>
    <message>
        <source>In line %1, %2 was taken as the number of a page.</source>
        <translation>第 %1 行的 %2 当作页码，没有采用。</translation>
    </message>
    <message>
        <source>A schoolbook&apos;s table, lesson by lesson</source>
        <translation>课本的字词表，按课分开</translation>
    </message>
    <message>
        <source>An ordinary list</source>
        <translation>普通词表</translation>
    </message>
    <message>
        <source>Each lesson starts with its title</source>
        <translation>每课开头是课题</translation>
    </message>
    <message>
        <source>The lessons have no titles</source>
        <translation>各课没有课题</translation>
    </message>
    <message>
        <source>Each character stands alone</source>
        <translation>每个字单独算一个</translation>
    </message>
    <message>
        <source>Characters that stand together are a word</source>
        <translation>连在一起的字是一个词</translation>
    </message>
    <message>
        <source>Line %1 is no part of the table, and was left out: %2</source>
        <translation>第 %1 行不是表里的内容，没有采用：%2</translation>
    </message>
    <message>
        <source>Radical practice</source>
        <translation>偏旁练习</translation>
    </message>
    <message>
        <source>New characters to prepare</source>
        <translation>生字预习单</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>读一读</translation>
    </message>
    <message>
        <source>Calligraphy</source>
        <translation>书法作品</translation>
    </message>
    <message>
        <source>These headings have nothing to write under them, and are left out: %1</source>
        <translation>这些标题下没有可写的内容，未印出：%1</translation>
    </message>
    <message>
        <source>Words with this character, with spaces between.</source>
        <translation>含有这个字的词语，用空格隔开。</translation>
    </message>
    <message>
        <source>Left empty, a blank is printed.</source>
        <translation>不填则留空。</translation>
    </message>
    <message>
        <source>Not printed</source>
        <translation>留空</translation>
    </message>
    <message>
        <source>How the character&apos;s parts stand.</source>
        <translation>这个字各部分的位置关系。</translation>
    </message>
    <message>
        <source>One for each stroke, with spaces between. A ? is printed as a blank.</source>
        <translation>每一笔一个名称，用空格隔开。填 ? 则留空。</translation>
    </message>
    <message>
        <source>Type one poem. To add more, change Text.</source>
        <translation>请只输入一首诗。要添加更多，请修改“内容”。</translation>
    </message>
    <message>
        <source>“%1” is not a word with %2.</source>
        <translation>“%1”不是含有“%2”的词语。</translation>
    </message>
    <message>
        <source>Type one radical, such as 氵 or 木.</source>
        <translation>请输入一个部首，如“氵”或“木”。</translation>
    </message>
    <message>
        <source>%1 has %2 strokes. Type a name for each, with spaces between.</source>
        <translation>“%1”有 %2 画。请给每一笔填一个名称，用空格隔开。</translation>
    </message>
    <message>
        <source>%1 The standard characters are printed instead.</source>
        <translation>%1已改用标准范字。</translation>
    </message>
    <message>
        <source>The models come from the font %1. It has no stroke order, and its shapes may not be those that schools teach. Any stroke steps show the standard character.</source>
        <translation>范字取自字体 %1。字体没有笔顺，字形也可能与教材不同。笔顺分解仍用标准范字。</translation>
    </message>
    <message>
        <source>The model font lacks these characters, so the standard ones are printed: %1</source>
        <translation>范字字体里没有这些字，已改用标准范字：%1</translation>
    </message>
    <message>
        <source>%1 is not a TrueType or OpenType font.</source>
        <translation>%1 不是 TrueType 或 OpenType 字体。</translation>
    </message>
    <message>
        <source>The font %1 is not installed on this computer.</source>
        <translation>这台电脑没有安装字体 %1。</translation>
    </message>
    <message>
        <source>Copy the font %1 to this computer first.</source>
        <translation>请先把字体 %1 复制到这台电脑上。</translation>
    </message>
    <message>
        <source>Poems of grade %1</source>
        <translation>%1 年级古诗</translation>
    </message>
    <message>
        <source>All %1 poems</source>
        <translation>全部 %1 首</translation>
    </message>
    <message>
        <source>Pinyin, letters and paper</source>
        <translation>拼音、字母与空白纸</translation>
    </message>
    <message>
        <source>Calligraphy for display</source>
        <translation>书法作品纸</translation>
    </message>
    <message>
        <source>Reading with pinyin</source>
        <translation>注音阅读</translation>
    </message>
    <message>
        <source>Put spaces between words. To set a reading, write it like 长(zhang3). {name} stands for each pupil&apos;s name. A line that starts with # is a heading.</source>
        <translation>词语之间用空格隔开。要指定读音，写成“长(zhang3)”。{name} 代表每个学生的姓名。以 # 开头的一行是标题。</translation>
    </message>
    <message>
        <source>Character size</source>
        <translation>字的大小</translation>
    </message>
    <message>
        <source>7 mm suits the first year, and 5 mm the third.</source>
        <translation>一年级宜用 7 毫米，三年级宜用 5 毫米。</translation>
    </message>
    <message>
        <source>Model font</source>
        <translation>范字字体</translation>
    </message>
    <message>
        <source>An installed font, or a font file, to copy in place of the standard characters. A font has no stroke order.</source>
        <translation>用已安装的字体或字体文件代替标准范字。字体没有笔顺。</translation>
    </message>
    <message>
        <source>Also print</source>
        <translation>同时印出</translation>
    </message>
    <message>
        <source>What is told of each character.</source>
        <translation>每个字附带的信息。</translation>
    </message>
    <message>
        <source>Example words</source>
        <translation>印出组词</translation>
    </message>
    <message>
        <source>Two words with each character. Change them with Edit, or type your own in Text, like 春（春天 春风）.</source>
        <translation>每个字组两个词。可用“编辑”修改，也可在“内容”里自己写，如：春（春天 春风）。</translation>
    </message>
    <message>
        <source>Write as radicals</source>
        <translation>按偏旁写</translation>
    </message>
    <message>
        <source>口, 木 and 女 too take the shape, place and name that they have as radicals.</source>
        <translation>“口”“木”“女”等字也按作偏旁时的字形、位置和名称印出。</translation>
    </message>
    <message>
        <source>Rows for the whole name</source>
        <translation>连写姓名</translation>
    </message>
    <message>
        <source>After its characters, the pupil writes the name in one piece.</source>
        <translation>练完单字后，再把姓名连起来写。</translation>
    </message>
    <message>
        <source>To find out</source>
        <translation>预习项目</translation>
    </message>
    <message>
        <source>The columns of the table. Change the key with Edit, or type your own words in Text, like 春（春天 春风）.</source>
        <translation>表格的各栏。答案可用“编辑”修改，组词也可在“内容”里自己写，如：春（春天 春风）。</translation>
    </message>
    <message>
        <source>Filled in already</source>
        <translation>直接给出</translation>
    </message>
    <message>
        <source>What is printed for the pupils, and not asked.</source>
        <translation>直接印给学生、不用填写的项目。</translation>
    </message>
    <message>
        <source>In columns</source>
        <translation>竖写</translation>
    </message>
    <message>
        <source>Written downwards, from right to left.</source>
        <translation>从上到下、从右到左书写。</translation>
    </message>
    <message>
        <source>A model in black</source>
        <translation>黑色范字</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空格子</translation>
    </message>
    <message>
        <source>What stands in the frame. By custom it has no punctuation.</source>
        <translation>框内印什么。书法作品按惯例不加标点。</translation>
    </message>
    <message>
        <source>Left for the pupil</source>
        <translation>留给学生写</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>落款</translation>
    </message>
    <message>
        <source>Written at the left, before 书. {name} stands for each pupil&apos;s name.</source>
        <translation>写在左侧“书”字之前。{name} 代表每个学生的姓名。</translation>
    </message>
    <message>
        <source>“%1…” is too long for one sheet of calligraphy. Shorten it, or choose larger paper.</source>
        <translation>“%1……”太长，一张作品纸写不下。请缩短内容，或选用更大的纸。</translation>
    </message>
    <message>
        <source>The characters are too large for this paper. Choose a smaller size.</source>
        <translation>字太大，这种纸放不下。请把字调小。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>These poems have smaller cells, so that each stays on one page: %1</source>
        <translation>为了不跨页，这些诗的格子缩小了：%1</translation>
    </message>
    <message>
        <source>These poems are too long for one page: %1</source>
        <translation>这些诗太长，一页放不下：%1</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>读一读，写一写</translation>
    </message>
    <message>
        <source>Initial</source>
        <comment>of a syllable</comment>
        <translation>音序</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Strokes</source>
        <comment>of a character</comment>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Stroke order</source>
        <comment>of a character</comment>
        <translation>笔顺</translation>
    </message>
    <message>
        <source>Stroke names</source>
        <translation>笔画名称</translation>
    </message>
    <message>
        <source>Words</source>
        <comment>made with a character</comment>
        <translation>组词</translation>
    </message>
    <message>
        <source>The radical is not certain, and is left blank. Edit can fill it in: %1</source>
        <translation>这些字的部首不能确定，已留空，可用“编辑”补上：%1</translation>
    </message>
    <message>
        <source>The structure is not certain, and is left blank. Edit can fill it in: %1</source>
        <translation>这些字的结构不能确定，已留空，可用“编辑”补上：%1</translation>
    </message>
    <message>
        <source>The number of strokes is not known, and is left blank: %1</source>
        <translation>不知道这些字的笔画数，已留空：%1</translation>
    </message>
    <message>
        <source>A stroke&apos;s name is not certain, and is left blank. Edit can fill it in: %1</source>
        <translation>这些字有笔画名称不能确定，已留空，可用“编辑”补上：%1</translation>
    </message>
    <message>
        <source>No words for children are known. Edit can fill them in: %1</source>
        <translation>没有找到适合小学生的组词，可用“编辑”补上：%1</translation>
    </message>
    <message>
        <source>Text that is struck through was read all the same: %1</source>
        <translation>带删除线的文字也读进来了：%1</translation>
    </message>
    <message>
        <source>Line %1 has text that is struck through, and was read all the same: %2</source>
        <translation>第 %1 行有带删除线的文字，也读进来了：%2</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>这个文件</translation>
    </message>
    <message>
        <source>Picture</source>
        <comment>of a word</comment>
        <translation>图片</translation>
    </message>
    <message>
        <source>Empty for the built-in picture; else an emoji, &quot;none&quot;, or a PNG or JPEG file as base64.</source>
        <translation>留空则用内置图片；也可以是一个表情符号、“none”，或 base64 编码的 PNG、JPEG 文件。</translation>
    </message>
    <message>
        <source>A different one each time</source>
        <translation>每题不同</translation>
    </message>
    <message>
        <source>All animals</source>
        <translation>各种动物</translation>
    </message>
    <message>
        <source>Fish</source>
        <comment>counted</comment>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Chicks</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Frogs</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Turtles</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Ducks</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Pigs</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Monkeys</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Mice</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Pandas</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Snails</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Ladybirds</source>
        <translation>瓢虫</translation>
    </message>
    <message>
        <source>Crabs</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Dinosaurs</source>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>All food</source>
        <translation>各种食物</translation>
    </message>
    <message>
        <source>Pears</source>
        <translation>梨</translation>
    </message>
    <message>
        <source>Oranges</source>
        <translation>橘子</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Peaches</source>
        <translation>桃子</translation>
    </message>
    <message>
        <source>Lemons</source>
        <translation>柠檬</translation>
    </message>
    <message>
        <source>Pineapples</source>
        <translation>菠萝</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>胡萝卜</translation>
    </message>
    <message>
        <source>Tomatoes</source>
        <translation>西红柿</translation>
    </message>
    <message>
        <source>Corncobs</source>
        <translation>玉米</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Ice creams</source>
        <translation>冰激凌</translation>
    </message>
    <message>
        <source>Cakes</source>
        <translation>蛋糕</translation>
    </message>
    <message>
        <source>Lollipops</source>
        <translation>棒棒糖</translation>
    </message>
    <message>
        <source>Dumplings</source>
        <translation>饺子</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>鸡蛋</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>大自然</translation>
    </message>
    <message>
        <source>All of nature</source>
        <translation>各种自然景物</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Daisies</source>
        <translation>小花</translation>
    </message>
    <message>
        <source>Sunflowers</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>Leaves</source>
        <comment>counted</comment>
        <translation>树叶</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>大树</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>贝壳</translation>
    </message>
    <message>
        <source>Stars</source>
        <comment>counted</comment>
        <translation>星星</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云朵</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Toys and things</source>
        <translation>玩具和物品</translation>
    </message>
    <message>
        <source>All toys and things</source>
        <translation>各种玩具和物品</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>Basketballs</source>
        <translation>篮球</translation>
    </message>
    <message>
        <source>Footballs</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>Teddy bears</source>
        <translation>玩具熊</translation>
    </message>
    <message>
        <source>Presents</source>
        <translation>礼物</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>小鼓</translation>
    </message>
    <message>
        <source>Bells</source>
        <translation>铃铛</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>Umbrellas</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>Pencils</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>counted</comment>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Caps</source>
        <comment>counted</comment>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Rockets</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Things to count</source>
        <translation>图中物品</translation>
    </message>
    <message>
        <source>What the pictures show.</source>
        <translation>图里画什么。</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>图案主题</translation>
    </message>
    <message>
        <source>Who sets out, and what is at the end of the way.</source>
        <translation>起点画谁，终点画什么。</translation>
    </message>
    <message>
        <source>Under the sea</source>
        <translation>海底世界</translation>
    </message>
    <message>
        <source>On the farm</source>
        <translation>农场</translation>
    </message>
    <message>
        <source>At the zoo</source>
        <translation>动物园</translation>
    </message>
    <message>
        <source>Back to school</source>
        <translation>开学啦</translation>
    </message>
    <message>
        <source>Summer holiday</source>
        <translation>快乐暑假</translation>
    </message>
    <message>
        <source>Chinese New Year</source>
        <translation>过新年</translation>
    </message>
    <message>
        <source>Bee and flower</source>
        <translation>蜜蜂采花</translation>
    </message>
    <message>
        <source>Rabbit and carrot</source>
        <translation>兔子找胡萝卜</translation>
    </message>
    <message>
        <source>Mouse and cheese</source>
        <translation>老鼠找奶酪</translation>
    </message>
    <message>
        <source>Cat and fish</source>
        <translation>小猫找鱼</translation>
    </message>
    <message>
        <source>Car and house</source>
        <translation>汽车回家</translation>
    </message>
    <message>
        <source>Rocket and moon</source>
        <translation>火箭登月</translation>
    </message>
    <message>
        <source>Snail and mushroom</source>
        <translation>蜗牛找蘑菇</translation>
    </message>
    <message>
        <source>Caterpillar and apple</source>
        <translation>毛毛虫找苹果</translation>
    </message>
    <message>
        <source>Dog and bone</source>
        <translation>小狗找骨头</translation>
    </message>
    <message>
        <source>Monkey and banana</source>
        <translation>猴子找香蕉</translation>
    </message>
    <message>
        <source>Panda and bamboo</source>
        <translation>熊猫找竹子</translation>
    </message>
    <message>
        <source>Squirrel and chestnut</source>
        <translation>松鼠找栗子</translation>
    </message>
    <message>
        <source>Frog and lotus</source>
        <translation>青蛙找荷花</translation>
    </message>
    <message>
        <source>Butterfly and tulip</source>
        <translation>蝴蝶找郁金香</translation>
    </message>
    <message>
        <source>Chick and hen</source>
        <translation>小鸡找妈妈</translation>
    </message>
    <message>
        <source>Penguin and fish</source>
        <translation>企鹅找鱼</translation>
    </message>
    <message>
        <source>Turtle and island</source>
        <translation>海龟上小岛</translation>
    </message>
    <message>
        <source>Bear and honey</source>
        <translation>小熊找蜂蜜</translation>
    </message>
    <message>
        <source>Elephant and watermelon</source>
        <translation>大象找西瓜</translation>
    </message>
    <message>
        <source>Sheep and grass</source>
        <translation>小羊找青草</translation>
    </message>
    <message>
        <source>Pig and corn</source>
        <translation>小猪找玉米</translation>
    </message>
    <message>
        <source>Ant and sweet</source>
        <translation>蚂蚁找糖果</translation>
    </message>
    <message>
        <source>Hedgehog and strawberry</source>
        <translation>刺猬找草莓</translation>
    </message>
    <message>
        <source>Bird and nest</source>
        <translation>小鸟回巢</translation>
    </message>
    <message>
        <source>Camel and oasis</source>
        <translation>骆驼找绿洲</translation>
    </message>
    <message>
        <source>Crab and shell</source>
        <translation>螃蟹找贝壳</translation>
    </message>
    <message>
        <source>Dinosaur and egg</source>
        <translation>恐龙找蛋</translation>
    </message>
    <message>
        <source>Unicorn and rainbow</source>
        <translation>独角兽找彩虹</translation>
    </message>
    <message>
        <source>Horse and castle</source>
        <translation>小马去城堡</translation>
    </message>
    <message>
        <source>Robot and battery</source>
        <translation>机器人找电池</translation>
    </message>
    <message>
        <source>Flying saucer and planet</source>
        <translation>飞碟去星球</translation>
    </message>
    <message>
        <source>Bus and school</source>
        <translation>校车去学校</translation>
    </message>
    <message>
        <source>Fire engine and fire</source>
        <translation>消防车救火</translation>
    </message>
    <message>
        <source>Ambulance and hospital</source>
        <translation>救护车去医院</translation>
    </message>
    <message>
        <source>Bicycle and tent</source>
        <translation>骑车去露营</translation>
    </message>
    <message>
        <source>Ball and goal</source>
        <translation>足球射门</translation>
    </message>
    <message>
        <source>Three-line paper</source>
        <translation>三线格</translation>
    </message>
    <message>
        <source>Three lines</source>
        <translation>三线格</translation>
    </message>
    <message>
        <source>Four lines are usual in China. Many schools elsewhere use three, with a dashed line in the middle.</source>
        <translation>国内通用四线三格；国外学校多用中间为虚线的三线格。</translation>
    </message>
    <message>
        <source>Dots and numbered arrows</source>
        <translation>起笔点和笔顺箭头</translation>
    </message>
    <message>
        <source>Show where each stroke of a single letter begins, and which way it goes.</source>
        <translation>在单个字母上标出每一笔的起点和方向。</translation>
    </message>
    <message>
        <source>Start dots in words too</source>
        <translation>单词也标起笔点</translation>
    </message>
    <message>
        <source>Words and sentences are easier to read without them.</source>
        <translation>单词和句子不标起笔点，更容易认读。</translation>
    </message>
    <message>
        <source>Upright print</source>
        <translation>直体</translation>
    </message>
    <message>
        <source>Slanted</source>
        <translation>手写体（斜体）</translation>
    </message>
    <message>
        <source>Round (Hengshui)</source>
        <translation>衡水体</translation>
    </message>
    <message>
        <source>Letter style</source>
        <translation>字母字体</translation>
    </message>
    <message>
        <source>The handwriting of English letters and digits. Choose the one that your school teaches.</source>
        <translation>英文字母和数字的写法。请选择学校所教的那一种。</translation>
    </message>
    <message>
        <source>Check this pinyin, and click Edit on a card to correct it: %1.</source>
        <translation>请核对这些拼音，如有错，点卡片上的“编辑”改正：%1。</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>These have no picture, and are left out: %1.</source>
        <translation>这些词没有图片，未采用：%1。</translation>
    </message>
    <message>
        <source>These have no meaning, and are left out: %1.</source>
        <translation>这些词没有释义，未采用：%1。</translation>
    </message>
    <message>
        <source>These have no Chinese character, and are left out: %1.</source>
        <translation>这些词不含汉字，未采用：%1。</translation>
    </message>
    <message>
        <source>These could not be told from an earlier word when called, and are left out: %1.</source>
        <translation>这些词报出来会和前面的词混淆，未采用：%1。</translation>
    </message>
    <message>
        <source>A card of %1 × %1 needs %2 different words, and the list gives %3. Add words, or choose a smaller grid.</source>
        <translation>%1×%1 的卡片需要 %2 个不同的词，词表里可用的只有 %3 个。请添加词语，或选小一些的方格。</translation>
    </message>
    <message>
        <source>The list has no Chinese character. Choose a Chinese list, or type the lesson&apos;s characters or words.</source>
        <translation>词表里没有汉字。请选一份中文词表，或输入本课的生字、词语。</translation>
    </message>
    <message>
        <source>With tone marks or numbers: zēng or zeng1.</source>
        <translation>可标声调，也可用数字：zēng 或 zeng1。</translation>
    </message>
    <message>
        <source>As it is printed on this card.</source>
        <translation>印在这张卡片上的内容。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>生字</translation>
    </message>
    <message>
        <source>Words with it</source>
        <translation>组词</translation>
    </message>
    <message>
        <source>With a space between each two.</source>
        <translation>词与词之间用空格隔开。</translation>
    </message>
    <message>
        <source>“%1” is not one syllable of pinyin for each character of %2.</source>
        <translation>“%1”和“%2”对不上：每个汉字应有一个音节。</translation>
    </message>
    <message>
        <source>A card cannot be empty. To take it away, click Remove.</source>
        <translation>卡片不能为空。不要这张，请点“移除”。</translation>
    </message>
    <message>
        <source>Amy Clark,Ben Okafor,Chloe Wang,Daniel Silva</source>
        <extracomment>Stand for a class until its list is chosen.</extracomment>
        <translation>王小明,李芳,欧阳文静,陈思远</translation>
    </message>
    <message>
        <source>These names are samples. Choose your class list under “Class and answers”, and each pupil gets a card.</source>
        <translation>这些是示例姓名。在“班级与答案”里选好名单，每个学生就各有一张。</translation>
    </message>
    <message>
        <source>Caller&apos;s list</source>
        <translation>教师报词表</translation>
    </message>
    <message>
        <source>Call in any order and tick, or cut out and draw from a bag.</source>
        <translation>可任意顺序报词，报一个勾一个；也可剪开后抽签。</translation>
    </message>
    <message>
        <source>Bingo</source>
        <translation>宾果游戏</translation>
    </message>
    <message>
        <source>These have no picture. You can give them one in the list: %1.</source>
        <translation>这些词没有图片，可在词表里配图：%1。</translation>
    </message>
    <message>
        <source>These have no phonetics: %1.</source>
        <translation>这些词没有音标：%1。</translation>
    </message>
    <message>
        <source>These have no meaning. Type one, or tick “Fill in missing meanings” under More: %1.</source>
        <translation>这些词没有释义。请输入释义，或在“更多”里勾选“自动补全释义”：%1。</translation>
    </message>
    <message>
        <source>Radical: %1</source>
        <translation>部首：%1</translation>
    </message>
    <message>
        <source>Strokes: %1</source>
        <translation>笔画：%1 画</translation>
    </message>
    <message>
        <source>Structure: %1</source>
        <translation>结构：%1</translation>
    </message>
    <message>
        <source>The print on these cards is very small. Shorten it, or choose larger cards: %1.</source>
        <translation>这些卡片上的字太小。请缩短内容，或选大一些的卡片：%1。</translation>
    </message>
    <message>
        <source>Word cards</source>
        <translation>词语卡片</translation>
    </message>
    <message>
        <source>Character cards</source>
        <translation>生字卡片</translation>
    </message>
    <message>
        <source>Not all is known for the backs of these, so a line is left out: %1.</source>
        <translation>这些字的资料不全，背面少印了一项：%1。</translation>
    </message>
    <message>
        <source>Name cards</source>
        <translation>姓名卡</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Backs are printed two-sided, each behind its front. Tick nothing for plain backs.</source>
        <translation>双面打印时，背面和正面一一对齐。都不勾选就只印正面。</translation>
    </message>
    <message>
        <source>On the front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>What the class sees first.</source>
        <translation>学生先看到的内容。</translation>
    </message>
    <message>
        <source>On the back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Words on four lines</source>
        <translation>单词写在四线三格里</translation>
    </message>
    <message>
        <source>English words are written as a child should write them.</source>
        <translation>英语单词按规范的手写体书写。</translation>
    </message>
    <message>
        <source>Strokes</source>
        <comment>cards</comment>
        <translation>笔画数</translation>
    </message>
    <message>
        <source>Pinyin on the front</source>
        <translation>正面注音</translation>
    </message>
    <message>
        <source>Above the character.</source>
        <translation>拼音印在生字上方。</translation>
    </message>
    <message>
        <source>Cards to make</source>
        <translation>卡片张数</translation>
    </message>
    <message>
        <source>Folded, to stand on a desk</source>
        <translation>对折桌牌</translation>
    </message>
    <message>
        <source>Flat labels</source>
        <translation>姓名贴</translation>
    </message>
    <message>
        <source>Form</source>
        <comment>cards</comment>
        <translation>样式</translation>
    </message>
    <message>
        <source>A folded card shows the name to both sides. The names come from the class list, under “Class and answers”.</source>
        <translation>桌牌对折后两面都有姓名。姓名取自“班级与答案”里的名单。</translation>
    </message>
    <message>
        <source>Above each character of a Chinese name.</source>
        <translation>在姓名的每个字上方注音。</translation>
    </message>
    <message>
        <source>Words</source>
        <comment>bingo</comment>
        <translation>词语</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>bingo</comment>
        <translation>图片</translation>
    </message>
    <message>
        <source>Pictures and words</source>
        <translation>图片和单词</translation>
    </message>
    <message>
        <source>Meanings</source>
        <comment>bingo</comment>
        <translation>释义</translation>
    </message>
    <message>
        <source>Single Chinese characters</source>
        <translation>单个生字</translation>
    </message>
    <message>
        <source>In the squares</source>
        <translation>格子里印</translation>
    </message>
    <message>
        <source>What the pupil looks for when a word is called.</source>
        <translation>老师报词后，学生在格子里找什么。</translation>
    </message>
    <message>
        <source>The list needs a word for each square.</source>
        <translation>词表里的词不能少于格数。</translation>
    </message>
    <message>
        <source>Free centre</source>
        <translation>中心格免填</translation>
    </message>
    <message>
        <source>The middle square has a star, and counts as called.</source>
        <translation>正中一格印星星，算作已经报过。</translation>
    </message>
    <message>
        <source>Bingo cards</source>
        <translation>宾果卡张数</translation>
    </message>
    <message>
        <source>All are different. With a class list, each pupil gets one with their name instead.</source>
        <translation>每张都不一样。选了班级名单后，改为每人一张，并印上姓名。</translation>
    </message>
    <message>
        <source>Kind of card</source>
        <translation>卡片类型</translation>
    </message>
    <message>
        <source>Character cards show each Chinese character of the list. Name cards are made from the class list.</source>
        <translation>生字卡片为词表里的每个汉字各做一张；姓名卡按班级名单制作。</translation>
    </message>
    <message>
        <source>A whole page</source>
        <translation>整页</translation>
    </message>
    <message>
        <source>Large</source>
        <comment>cards</comment>
        <translation>大</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>中</translation>
    </message>
    <message>
        <source>Small</source>
        <comment>cards</comment>
        <translation>小</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>卡片大小</translation>
    </message>
    <message>
        <source>Large cards are for the board, and small ones for a pupil&apos;s hand.</source>
        <translation>大卡片贴黑板，小卡片给学生拿在手里。</translation>
    </message>
    <message>
        <source>Fill in missing meanings</source>
        <translation>自动补全释义</translation>
    </message>
    <message>
        <source>A word without a meaning or phonetics takes those of the built-in list.</source>
        <translation>没有释义或音标的单词，用内置词表补上。</translation>
    </message>
    <message>
        <source>No melody was found for these settings. Choose a wider range.</source>
        <translation>按这些设置编不出旋律。请把音域放宽一些。</translation>
    </message>
    <message>
        <source>Some melodies come twice. For more, choose more bars or a wider range.</source>
        <translation>有些旋律重复了。增加小节数或放宽音域，可以编出更多旋律。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a note and its place</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>of music</comment>
        <translation>音符</translation>
    </message>
    <message>
        <source>Its line or space.</source>
        <translation>它在哪一线或哪一间。</translation>
    </message>
    <message>
        <source>As in the key</source>
        <translation>按调号</translation>
    </message>
    <message>
        <source>A semitone higher</source>
        <translation>升高半音</translation>
    </message>
    <message>
        <source>A semitone lower</source>
        <translation>降低半音</translation>
    </message>
    <message>
        <source>Accidental</source>
        <translation>变音记号</translation>
    </message>
    <message>
        <source>A sharp, flat or natural before the note.</source>
        <translation>写在音符前面的升号、降号或还原号。</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>旋律</translation>
    </message>
    <message>
        <source>Type 1 to 7 for do to ti, and 0 for a rest. After a figure, &apos; is an octave higher, a comma an octave lower, _ halves it, a full stop dots it, and - adds a quarter note: 5, 1_ 2_ | 3. 5_ | 1&apos; -</source>
        <translation>按简谱输入 1 到 7，休止符输入 0。数字后面加 &apos; 是高音，加逗号是低音，加 _ 是减时线，加句点是附点，加 - 是增时线。例如：5, 1_ 2_ | 3. 5_ | 1&apos; -</translation>
    </message>
    <message>
        <source>Major key</source>
        <translation>调（大调）</translation>
    </message>
    <message>
        <source>The note that 1 stands for.</source>
        <translation>1 等于哪个音。</translation>
    </message>
    <message>
        <source>Every bar must be full.</source>
        <translation>每小节的拍数都要写满。</translation>
    </message>
    <message>
        <source>To trace</source>
        <comment>staff</comment>
        <translation>描写内容</translation>
    </message>
    <message>
        <source>Each sign has a staff of its own.</source>
        <translation>每种符号占一行五线谱。</translation>
    </message>
    <message>
        <source>The clef to trace.</source>
        <translation>要描的谱号。</translation>
    </message>
    <message>
        <source>In this key that would need a double sharp or a double flat.</source>
        <translation>在这个调里，这样改要用到重升号或重降号。</translation>
    </message>
    <message>
        <source>Clefs</source>
        <translation>谱号</translation>
    </message>
    <message>
        <source>With several ticked, the questions are shared among them.</source>
        <translation>勾选几项，题目就在这几项里轮流出。</translation>
    </message>
    <message>
        <source>Major keys</source>
        <translation>调（大调）</translation>
    </message>
    <message>
        <source>Five notes, do to sol</source>
        <translation>五个音：do 到 sol</translation>
    </message>
    <message>
        <source>One octave, do to do</source>
        <translation>一个八度：do 到高音 do</translation>
    </message>
    <message>
        <source>All five lines and four spaces</source>
        <translation>五线四间以内</translation>
    </message>
    <message>
        <source>Up to one ledger line</source>
        <translation>到上加一线、下加一线</translation>
    </message>
    <message>
        <source>Up to two ledger lines</source>
        <translation>到上加二线、下加二线</translation>
    </message>
    <message>
        <source>Up to three ledger lines</source>
        <translation>到上加三线、下加三线</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>of notes</comment>
        <translation>音域</translation>
    </message>
    <message>
        <source>The notes that may come. A melody keeps to those that can be sung.</source>
        <translation>题目里会出现哪些音。旋律只用其中唱得出的音。</translation>
    </message>
    <message>
        <source>Note names</source>
        <translation>音名或唱名</translation>
    </message>
    <message>
        <source>How single notes are named.</source>
        <translation>单个音符用音名还是唱名来称呼。</translation>
    </message>
    <message>
        <source>Fixed do</source>
        <translation>固定唱名法</translation>
    </message>
    <message>
        <source>Do is C in every key. Otherwise it is the first note of the major scale.</source>
        <translation>不论什么调，C 都唱 do。不勾选则用首调唱名法。</translation>
    </message>
    <message>
        <source>Sharps, flats and naturals</source>
        <translation>带临时变音记号</translation>
    </message>
    <message>
        <source>About one in three single notes has a sign of its own.</source>
        <translation>大约三分之一的单音带升号、降号或还原号。</translation>
    </message>
    <message>
        <source>Time signatures</source>
        <translation>拍号</translation>
    </message>
    <message>
        <source>The melodies take these in turn.</source>
        <translation>各条旋律轮流使用这些拍号。</translation>
    </message>
    <message>
        <source>Quarter notes and longer</source>
        <translation>四分音符和更长的音符</translation>
    </message>
    <message>
        <source>With eighth notes and rests</source>
        <translation>加上八分音符、休止符</translation>
    </message>
    <message>
        <source>With dots and syncopation</source>
        <translation>加上附点、切分</translation>
    </message>
    <message>
        <source>With sixteenth notes</source>
        <translation>加上十六分音符</translation>
    </message>
    <message>
        <source>Rhythms</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>The hardest rhythms in a melody. 3/8 and 6/8 always have eighth notes and dotted quarter notes.</source>
        <translation>旋律里最难的节奏。3/8 拍和 6/8 拍总会用到八分音符和附点四分音符。</translation>
    </message>
    <message>
        <source>Bars a melody</source>
        <translation>每条旋律的小节数</translation>
    </message>
    <message>
        <source>A long melody runs over several lines.</source>
        <translation>较长的旋律会排成几行。</translation>
    </message>
    <message>
        <source>Trace music signs</source>
        <translation>描音乐符号</translation>
    </message>
    <message>
        <source>Name the note</source>
        <translation>认音符</translation>
    </message>
    <message>
        <source>Write the note</source>
        <translation>写音符</translation>
    </message>
    <message>
        <source>Staff to numbers</source>
        <translation>五线谱译简谱</translation>
    </message>
    <message>
        <source>Numbers to staff</source>
        <translation>简谱译五线谱</translation>
    </message>
    <message>
        <source>Bar lines on a staff</source>
        <translation>五线谱划小节线</translation>
    </message>
    <message>
        <source>Bar lines in numbers</source>
        <translation>简谱划小节线</translation>
    </message>
    <message>
        <source>%1 flat</source>
        <translation>降%1</translation>
    </message>
    <message>
        <source>Letters: C D E</source>
        <translation>音名：C D E</translation>
    </message>
    <message>
        <source>Sol-fa: do re mi</source>
        <translation>唱名：do re mi</translation>
    </message>
    <message>
        <source>Letters and sol-fa</source>
        <translation>音名和唱名</translation>
    </message>
    <message>
        <source>Exercises</source>
        <comment>staff</comment>
        <translation>练习题</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>of music</comment>
        <translation>音符</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>休止符</translation>
    </message>
    <message>
        <source>Sharps and flats</source>
        <translation>变音记号</translation>
    </message>
    <message>
        <source>Questions of each exercise</source>
        <translation>每种练习的题数</translation>
    </message>
    <message>
        <source>A question is one note, one melody or one staff to trace.</source>
        <translation>一个音符、一条旋律或一行描写算一题。</translation>
    </message>
    <message>
        <source>Whole note</source>
        <translation>全音符</translation>
    </message>
    <message>
        <source>Half note</source>
        <translation>二分音符</translation>
    </message>
    <message>
        <source>Quarter note</source>
        <translation>四分音符</translation>
    </message>
    <message>
        <source>Eighth note</source>
        <translation>八分音符</translation>
    </message>
    <message>
        <source>Two eighth notes</source>
        <translation>两个八分音符</translation>
    </message>
    <message>
        <source>Whole rest</source>
        <translation>全休止符</translation>
    </message>
    <message>
        <source>Half rest</source>
        <translation>二分休止符</translation>
    </message>
    <message>
        <source>Quarter rest</source>
        <translation>四分休止符</translation>
    </message>
    <message>
        <source>Eighth rest</source>
        <translation>八分休止符</translation>
    </message>
    <message>
        <source>Sharp</source>
        <comment>in music</comment>
        <translation>升号</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>in music</comment>
        <translation>降号</translation>
    </message>
    <message>
        <source>Natural</source>
        <comment>in music</comment>
        <translation>还原号</translation>
    </message>
    <message>
        <source>Bar %1 has a length that cannot be written as one note.</source>
        <translation>第 %1 小节有一个音的时值无法用一个音符写出。</translation>
    </message>
    <message>
        <source>Bar %1 has a note too high or too low for this clef.</source>
        <translation>第 %1 小节有一个音对这个谱号来说太高或太低。</translation>
    </message>
    <message>
        <source>Bar %1 has a note that is not in the key.</source>
        <translation>第 %1 小节有一个调外音。</translation>
    </message>
    <message>
        <source>The melody has no notes.</source>
        <translation>旋律里还没有音符。</translation>
    </message>
    <message>
        <source>The notes of bar %1 do not add up to %2/%3.</source>
        <translation>第 %1 小节的拍数与 %2/%3 拍不符。</translation>
    </message>
    <message>
        <source>A melody can have at most %1 bars.</source>
        <translation>一条旋律最多 %1 小节。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a note.</source>
        <translation>“%1”不是能识别的音符。</translation>
    </message>
    <message>
        <source>There is no room for a staff. Choose larger paper.</source>
        <translation>页面放不下一行五线谱。请选大一些的纸。</translation>
    </message>
    <message>
        <source>Music exercises</source>
        <translation>乐理练习</translation>
    </message>
    <message>
        <source>The staves shrank from %1 mm to %2 mm to fit the page. For the full size, choose larger paper.</source>
        <translation>为了放进页面，谱表从 %1 毫米缩小到了 %2 毫米。要保持原大小，请选大一些的纸。</translation>
    </message>
    <message>
        <source>Blank paper</source>
        <comment>staff</comment>
        <translation>空白谱纸</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>staff</comment>
        <translation>内容</translation>
    </message>
    <message>
        <source>Paper for staff or numbered notation, or exercises with an answer key.</source>
        <translation>五线谱纸、简谱纸，或带答案的练习题。</translation>
    </message>
    <message>
        <source>Music</source>
        <comment>the subject</comment>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Bass clef</source>
        <translation>低音谱号</translation>
    </message>
    <message>
        <source>Alto clef</source>
        <translation>中音谱号</translation>
    </message>
    <message>
        <source>Tenor clef</source>
        <translation>次中音谱号</translation>
    </message>
    <message>
        <source>Treble clef</source>
        <translation>高音谱号</translation>
    </message>
    <message>
        <source>Do is always C.</source>
        <translation>用固定唱名法。</translation>
    </message>
    <message>
        <source>Do is the keynote of the major key.</source>
        <translation>用首调唱名法。</translation>
    </message>
    <message>
        <source>Write the sol-fa name of each note.</source>
        <translation>写出下列各音的唱名。</translation>
    </message>
    <message>
        <source>Name each note.</source>
        <translation>写出下列各音的音名和唱名。</translation>
    </message>
    <message>
        <source>Write its letter on the upper line and its sol-fa name on the lower.</source>
        <translation>上面的横线写音名，下面的横线写唱名。</translation>
    </message>
    <message>
        <source>Write the letter name of each note.</source>
        <translation>写出下列各音的音名。</translation>
    </message>
    <message>
        <source>ledger line %1 below</source>
        <translation>下加%1线</translation>
    </message>
    <message>
        <source>space %1 below</source>
        <translation>下加%1间</translation>
    </message>
    <message>
        <source>ledger line %1 above</source>
        <translation>上加%1线</translation>
    </message>
    <message>
        <source>space %1 above</source>
        <translation>上加%1间</translation>
    </message>
    <message>
        <source>line %1</source>
        <comment>of a staff</comment>
        <translation>第%1线</translation>
    </message>
    <message>
        <source>space %1</source>
        <translation>第%1间</translation>
    </message>
    <message>
        <source>below the staff</source>
        <translation>在五线下方</translation>
    </message>
    <message>
        <source>above the staff</source>
        <translation>在五线上方</translation>
    </message>
    <message>
        <source>on a line</source>
        <translation>在线上</translation>
    </message>
    <message>
        <source>in a space</source>
        <translation>在间里</translation>
    </message>
    <message>
        <source>%1, %2 major: %3</source>
        <translation>%1，%2大调：%3</translation>
    </message>
    <message>
        <source>Write each note as a whole note.</source>
        <translation>按提示，用全音符写出下列各音。</translation>
    </message>
    <message>
        <source>Where two places would do, take the one nearer the middle line.</source>
        <translation>如果有两个位置都符合，写在离第三线较近的位置。</translation>
    </message>
    <message>
        <source>Write each melody in numbered notation.</source>
        <translation>把下面的五线谱译成简谱。</translation>
    </message>
    <message>
        <source>The start is done for you. Mind the octave dots.</source>
        <translation>开头已经写好。注意高音点和低音点。</translation>
    </message>
    <message>
        <source>Write each melody on the staff.</source>
        <translation>把下面的简谱译成五线谱。</translation>
    </message>
    <message>
        <source>The start is done for you. Mind the stems.</source>
        <translation>开头已经写好。注意符干的方向。</translation>
    </message>
    <message>
        <source>Put in the bar lines.</source>
        <translation>根据拍号，给下面的旋律划小节线。</translation>
    </message>
    <message>
        <source>Each melody starts on the first beat.</source>
        <translation>每条旋律都从第一拍开始。</translation>
    </message>
    <message>
        <source>Trace each sign, then fill the staff with your own.</source>
        <translation>先描一描，再自己写满一行。</translation>
    </message>
    <message>
        <source>This maze is too small for “%1”. Choose narrower corridors, a harder level, fewer mazes a page or a shorter word.</source>
        <translation>迷宫太小，放不下“%1”。请把通道调窄、提高难度、减少每页迷宫数，或换一个短些的词。</translation>
    </message>
    <message>
        <source>This maze has no room for a sum at each fork. Choose a plainer shape, fewer mazes a page or larger paper.</source>
        <translation>这个迷宫没法在每个岔路口都放下算式。请选简单些的形状、减少每页迷宫数，或换大一些的纸。</translation>
    </message>
    <message>
        <source>This maze has no room for a bridge. Choose narrower corridors, a plainer shape or fewer mazes a page.</source>
        <translation>这个迷宫放不下桥。请把通道调窄、选简单些的形状，或减少每页迷宫数。</translation>
    </message>
    <message>
        <source>“%1” could not be read with corridors of %2 mm. Choose shorter text, narrower corridors or larger paper.</source>
        <translation>通道宽 %2 毫米时，“%1”会认不出来。请减少字数、把通道调窄，或换大一些的纸。</translation>
    </message>
    <message>
        <source>This shape has no room for corridors of %1 mm. Choose another shape, square cells, narrower corridors or fewer mazes a page.</source>
        <translation>这个形状放不下 %1 毫米宽的通道。请换一个形状、改用方格、把通道调窄，或减少每页迷宫数。</translation>
    </message>
    <message>
        <source>At size %1 the cells would be too small for bridges, letters or sums. Choose a size of at most %2, or Automatic.</source>
        <translation>横向 %1 格时格子太小，放不下桥、字或算式。请选不超过 %2 格，或选“自动”。</translation>
    </message>
    <message>
        <source>Type a word for the maze to spell.</source>
        <translation>请输入要在迷宫里收集的字词。</translation>
    </message>
    <message>
        <source>“%1” is too long to collect. A maze spells up to %2 letters or characters. Put commas between the words.</source>
        <translation>“%1”太长了。一个迷宫最多收集 %2 个字或字母，词与词之间请用逗号隔开。</translation>
    </message>
    <message>
        <source>There are more words than mazes, so these are left out: %1</source>
        <translation>词比迷宫多，这些没有用上：%1</translation>
    </message>
    <message>
        <source>On this page the letters or sums would be too small to read. Choose larger paper or fewer mazes a page, or click New.</source>
        <translation>在这一页上，字或算式会小得看不清。请换大一些的纸、减少每页迷宫数，或点“换一份”。</translation>
    </message>
    <message>
        <source>Write the characters that you pass.</source>
        <translation>走出迷宫，按顺序写下路上的字。</translation>
    </message>
    <message>
        <source>Write the letters that you pass.</source>
        <translation>走出迷宫，按顺序写下路上的字母。</translation>
    </message>
    <message>
        <source>At each sum, follow the right answer.</source>
        <translation>算一算，沿着正确的得数走。</translation>
    </message>
    <message>
        <source>Go straight over or under each bridge.</source>
        <translation>桥上桥下都能走，只能直行不拐弯。</translation>
    </message>
    <message>
        <source>Word maze</source>
        <translation>字词迷宫</translation>
    </message>
    <message>
        <source>Maze of sums</source>
        <translation>口算迷宫</translation>
    </message>
    <message>
        <source>Over and under</source>
        <translation>立交桥迷宫</translation>
    </message>
    <message>
        <source>Help the bee find the flower.</source>
        <translation>小蜜蜂要采蜜，帮它找到花朵吧！</translation>
    </message>
    <message>
        <source>Help the hungry rabbit find the carrot.</source>
        <translation>小兔子饿了，帮它找到胡萝卜吧！</translation>
    </message>
    <message>
        <source>Help the mouse find the cheese.</source>
        <translation>奶酪真香，帮小老鼠找到它吧！</translation>
    </message>
    <message>
        <source>Help the cat find the fish.</source>
        <translation>小猫想吃鱼，该走哪条路呢？</translation>
    </message>
    <message>
        <source>Help the little car get home.</source>
        <translation>天快黑了，帮小汽车开回家吧！</translation>
    </message>
    <message>
        <source>Fly the rocket to the moon.</source>
        <translation>三、二、一，送火箭飞向月亮吧！</translation>
    </message>
    <message>
        <source>Help the snail reach the mushroom.</source>
        <translation>下雨了，帮小蜗牛躲到蘑菇下吧！</translation>
    </message>
    <message>
        <source>Help the caterpillar find the apple.</source>
        <translation>毛毛虫饿了，帮它找到苹果吧！</translation>
    </message>
    <message>
        <source>Help the dog find its bone.</source>
        <translation>小狗的骨头不见了，帮它找一找吧！</translation>
    </message>
    <message>
        <source>Help the monkey find the banana.</source>
        <translation>小猴子想吃香蕉，该走哪条路呢？</translation>
    </message>
    <message>
        <source>Help the panda find the bamboo.</source>
        <translation>熊猫饿了，帮它找到竹子吧！</translation>
    </message>
    <message>
        <source>Help the squirrel find the chestnut.</source>
        <translation>冬天快到了，帮小松鼠找到栗子吧！</translation>
    </message>
    <message>
        <source>Help the frog hop to the lotus.</source>
        <translation>荷花开了，带小青蛙去看看吧！</translation>
    </message>
    <message>
        <source>Help the butterfly find the tulip.</source>
        <translation>花儿开了，带蝴蝶去看看吧！</translation>
    </message>
    <message>
        <source>Help the chick find its mother.</source>
        <translation>小鸡迷路了，帮它找到妈妈吧！</translation>
    </message>
    <message>
        <source>Help the penguin find the fish.</source>
        <translation>小企鹅饿了，帮它找到小鱼吧！</translation>
    </message>
    <message>
        <source>Help the turtle reach the island.</source>
        <translation>小海龟累了，帮它游到小岛吧！</translation>
    </message>
    <message>
        <source>Help the bear find the honey.</source>
        <translation>蜂蜜真甜，帮小熊找到它吧！</translation>
    </message>
    <message>
        <source>Help the elephant find the watermelon.</source>
        <translation>大象口渴了，帮它找到西瓜吧！</translation>
    </message>
    <message>
        <source>Help the sheep find the grass.</source>
        <translation>小羊想吃青草，该走哪条路呢？</translation>
    </message>
    <message>
        <source>Help the pig find the corn.</source>
        <translation>小猪饿了，帮它找到玉米吧！</translation>
    </message>
    <message>
        <source>Help the ant find the sweet.</source>
        <translation>小蚂蚁想吃糖，该走哪条路呢？</translation>
    </message>
    <message>
        <source>Help the hedgehog find the strawberry.</source>
        <translation>草莓熟了，带小刺猬去摘吧！</translation>
    </message>
    <message>
        <source>Help the bird fly back to its nest.</source>
        <translation>天快黑了，帮小鸟飞回家吧！</translation>
    </message>
    <message>
        <source>Help the thirsty camel find the oasis.</source>
        <translation>骆驼口渴了，帮它找到绿洲吧！</translation>
    </message>
    <message>
        <source>Help the crab find the shell.</source>
        <translation>贝壳真漂亮，帮小螃蟹找到它吧！</translation>
    </message>
    <message>
        <source>Help the dinosaur find her egg.</source>
        <translation>恐龙妈妈的蛋不见了，帮她找一找吧！</translation>
    </message>
    <message>
        <source>Help the unicorn reach the rainbow.</source>
        <translation>雨停了，带独角兽去看彩虹吧！</translation>
    </message>
    <message>
        <source>Help the horse reach the castle.</source>
        <translation>小马要去城堡，该走哪条路呢？</translation>
    </message>
    <message>
        <source>Help the robot find the battery.</source>
        <translation>机器人快没电了，帮它找到电池吧！</translation>
    </message>
    <message>
        <source>Fly the saucer home to its planet.</source>
        <translation>飞碟迷路了，送它回自己的星球吧！</translation>
    </message>
    <message>
        <source>Drive the bus to school.</source>
        <translation>要上课了，帮校车开到学校吧！</translation>
    </message>
    <message>
        <source>Hurry! Drive the fire engine to the fire.</source>
        <translation>着火了，快帮消防车赶去救火吧！</translation>
    </message>
    <message>
        <source>Hurry! Drive the ambulance to the hospital.</source>
        <translation>有人生病了，快帮救护车开到医院吧！</translation>
    </message>
    <message>
        <source>Ride the bicycle to the tent.</source>
        <translation>去露营啦，把自行车骑到帐篷那里吧！</translation>
    </message>
    <message>
        <source>Kick the football into the goal.</source>
        <translation>加油，把足球踢进球门吧！</translation>
    </message>
    <message>
        <source>Nothing, just the maze</source>
        <translation>只走迷宫</translation>
    </message>
    <message>
        <source>Collect a word</source>
        <translation>收集字词</translation>
    </message>
    <message>
        <source>Follow the right answers</source>
        <translation>跟着正确得数走</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>边走边练</translation>
    </message>
    <message>
        <source>The way out can spell a word, or follow the answers to sums at its forks. Corridors widen if the letters or sums need it.</source>
        <translation>正确的路线可以连成一个词，也可以在岔路口算一算、跟着得数走。字或算式放不下时，通道会自动加宽。</translation>
    </message>
    <message>
        <source>Words to collect</source>
        <translation>要收集的字词</translation>
    </message>
    <message>
        <source>English or Chinese, with commas between them. Each word gets a maze. {name} stands for each pupil&apos;s name.</source>
        <translation>单词、词语或短句，用逗号隔开，每个生成一个迷宫。{name} 代表每个学生的名字。</translation>
    </message>
    <message>
        <source>Adding within 10</source>
        <comment>maze</comment>
        <translation>10 以内加法</translation>
    </message>
    <message>
        <source>+ and − within 10</source>
        <comment>maze</comment>
        <translation>10 以内加减法</translation>
    </message>
    <message>
        <source>+ and − across ten, within 20</source>
        <comment>maze</comment>
        <translation>20 以内进位加、退位减</translation>
    </message>
    <message>
        <source>+ and − within 100</source>
        <comment>maze</comment>
        <translation>100 以内加减法</translation>
    </message>
    <message>
        <source>Times tables</source>
        <comment>maze</comment>
        <translation>表内乘法</translation>
    </message>
    <message>
        <source>× and ÷ in the tables</source>
        <comment>maze</comment>
        <translation>表内乘除法</translation>
    </message>
    <message>
        <source>Sums</source>
        <comment>maze</comment>
        <translation>算式</translation>
    </message>
    <message>
        <source>The kind of sum that stands at each fork.</source>
        <translation>每个岔路口出哪一类算式。</translation>
    </message>
    <message>
        <source>Bridges</source>
        <comment>maze</comment>
        <translation>立交桥</translation>
    </message>
    <message>
        <source>Roads cross over and under each other.</source>
        <translation>道路从桥上、桥下交叉穿过。</translation>
    </message>
    <message>
        <source>For any shape</source>
        <translation>任何形状都可以</translation>
    </message>
    <message>
        <source>For typed text only</source>
        <translation>仅文字形状可以</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>maze</comment>
        <translation>不收窄</translation>
    </message>
    <message>
        <source>Narrow the corridors</source>
        <translation>收窄通道</translation>
    </message>
    <message>
        <source>Narrower corridors show a shape in more detail, but small children need wide ones. If they stay wide, the maze stands inside the picture.</source>
        <translation>通道越窄，形状越细致，但幼儿需要宽通道。不收窄时，迷宫画在图案里面。</translation>
    </message>
    <message>
        <source>Large pictures and a story</source>
        <translation>大图加一句话故事</translation>
    </message>
    <message>
        <source>Round corners</source>
        <comment>maze</comment>
        <translation>圆角墙</translation>
    </message>
    <message>
        <source>Walls bend softly, which looks friendlier to small children.</source>
        <translation>墙的拐角画成圆的，更适合幼儿。</translation>
    </message>
    <message>
        <source>These words have the same picture, so either is right: %1. Give one of them another picture under &quot;Edit…&quot;.</source>
        <translation>这些单词的图片相同，答哪个都对：%1。请点“编辑…”给其中一个换一张图。</translation>
    </message>
    <message>
        <source>Type sentences into the list, with stars round the word to leave out: I like *apples*.</source>
        <translation>请在词表里输入句子，并在要挖空的词两边加星号，如：I like *apples*.</translation>
    </message>
    <message>
        <source>To give a word a picture, press &quot;Edit…&quot; below the list.</source>
        <translation>要给单词配图，请点词表下方的“编辑…”。</translation>
    </message>
    <message>
        <source>Please check the meanings that the built-in list gave for: %1</source>
        <translation>这些单词的释义来自内置词表，请核对：%1</translation>
    </message>
    <message>
        <source>Tick &quot;Fill in missing meanings&quot; to take these from the built-in list: %1</source>
        <translation>勾选“自动补全释义”，可从内置词表补上这些单词的释义：%1</translation>
    </message>
    <message>
        <source>These words have no picture, and are left out: %1. %2</source>
        <translation>这些单词没有图片，未出题：%1。%2</translation>
    </message>
    <message>
        <source>These words have no picture: %1. %2</source>
        <translation>这些单词没有图片：%1。%2</translation>
    </message>
    <message>
        <source>These words are in no sentence, and are left out: %1. %2</source>
        <translation>这些单词没有例句，未出题：%1。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs other words to stand beside it. Add some that have other pictures.</source>
        <translation>“%1”缺少干扰项。请再添加几个图片不同的单词。</translation>
    </message>
    <message>
        <source>Put stars round the word to leave out: I like *apples*.</source>
        <translation>请在要挖空的词两边加星号，如：I like *apples*.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no picture. Add it to the list, and give it one there.</source>
        <translation>“%1”没有图片。请先把它加入词表并配图。</translation>
    </message>
    <message>
        <source>Look and write</source>
        <translation>看图写单词</translation>
    </message>
    <message>
        <source>Look and match</source>
        <translation>看图连一连</translation>
    </message>
    <message>
        <source>Look and circle the word</source>
        <translation>看图圈出正确的单词</translation>
    </message>
    <message>
        <source>Complete the sentences</source>
        <translation>补全句子</translation>
    </message>
    <message>
        <source>Sentence</source>
        <comment>dictation</comment>
        <translation>句子</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>（看图）</translation>
    </message>
    <message>
        <source>The pictures would be too small. Choose fewer columns, a smaller letter size or larger paper.</source>
        <translation>图片会太小。请减少列数、调小字母或换大一些的纸。</translation>
    </message>
    <message>
        <source>A word bank of %1 words would crowd the page. Lower &quot;How many&quot;, or turn the word bank off.</source>
        <translation>%1 个备选词太占版面。请减少数量，或取消“备选词”。</translation>
    </message>
    <message>
        <source>Pictures: look and write</source>
        <translation>看图写单词</translation>
    </message>
    <message>
        <source>Pictures: match</source>
        <translation>看图连线</translation>
    </message>
    <message>
        <source>Pictures: circle the word</source>
        <translation>看图圈单词</translation>
    </message>
    <message>
        <source>Pictures: trace and copy</source>
        <translation>看图描红</translation>
    </message>
    <message>
        <source>Sentences with a gap</source>
        <translation>句子填空</translation>
    </message>
    <message>
        <source>Word bank</source>
        <translation>备选词</translation>
    </message>
    <message>
        <source>Prints the answers in a box, to choose from.</source>
        <translation>把答案印在方框里，供学生选用。</translation>
    </message>
    <message>
        <source>Show meanings</source>
        <translation>显示释义</translation>
    </message>
    <message>
        <source>Prints each meaning too, as a help.</source>
        <translation>同时印出释义，作为提示。</translation>
    </message>
    <message>
        <source>A word without a meaning or phonetics takes them from the built-in list of primary English. Your own are never replaced.</source>
        <translation>没有释义或音标的单词，从内置的小学英语词表中补上。您自己填写的不会被替换。</translation>
    </message>
    <message>
        <source>%1 (%2 words)</source>
        <extracomment>A clue, and how many words its answer has: always two or more.</extracomment>
        <translation>%1（%2词）</translation>
    </message>
    <message>
        <source>The list gives no meaning for these, so their clues are suggestions. Please check them: %1</source>
        <translation>词表里没有这些词的释义，提示用的是建议释义，请核对：%1</translation>
    </message>
    <message>
        <source>These can be read in more than one way, so check their pinyin, or type it into the list: %1</source>
        <translation>这些词里有多音字，请核对拼音，或在词表里填上拼音：%1</translation>
    </message>
    <message>
        <source>These have the same clue and the same length: %1</source>
        <translation>这些词的提示和长度都一样：%1</translation>
    </message>
    <message>
        <source>These have no picture of their own, so they get another clue: %1</source>
        <translation>这些词没有单独的图片，已改用别的提示：%1</translation>
    </message>
    <message>
        <source>These have no pinyin or phonetics, so they get another clue: %1</source>
        <translation>这些词没有拼音或音标，已改用别的提示：%1</translation>
    </message>
    <message>
        <source>These have no meaning in the list, so they get another clue: %1</source>
        <translation>词表里没有这些词的释义，已改用别的提示：%1</translation>
    </message>
    <message>
        <source>Across</source>
        <comment>crossword</comment>
        <translation>横向</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>crossword</comment>
        <translation>纵向</translation>
    </message>
    <message>
        <source>The word list does not hold the pictures of these, so they get another clue: %1</source>
        <translation>词表里没有这些词的图片，已改用别的提示：%1</translation>
    </message>
    <message>
        <source>Choose the word for each clue from the box, and write it in the grid.</source>
        <translation>根据提示，从方框里选词，填进格子里。</translation>
    </message>
    <message>
        <source>Write the word for each picture in the grid.</source>
        <translation>看图想一想，把词填进格子里。</translation>
    </message>
    <message>
        <source>Put each clue in order, and write the word in the grid.</source>
        <translation>把打乱的顺序排好，再把词填进格子里。</translation>
    </message>
    <message>
        <source>Write the word for each clue, with one character in each square.</source>
        <translation>根据提示填词语，每格写一个字。</translation>
    </message>
    <message>
        <source>Write the word for each clue, with one letter in each square.</source>
        <translation>根据提示填单词，每格写一个字母。</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>填字游戏</translation>
    </message>
    <message>
        <source>A crossword needs at least two words.</source>
        <translation>填字游戏至少要有两个词。</translation>
    </message>
    <message>
        <source>No two of these words can cross on this paper: %1. A crossword needs words that share letters or characters.</source>
        <translation>在这种纸上，这些词都无法互相交叉：%1。填字游戏要用含有相同字母或汉字的词。</translation>
    </message>
    <message>
        <source>The list has %1 words, and a crossword holds at most %2. Tick fewer units, or set how many words to use.</source>
        <translation>词表有 %1 个词，填字游戏最多放 %2 个。请少勾选几个单元，或设定词数。</translation>
    </message>
    <message>
        <source>Left out, since the page has no room for them to cross the other words: %1. Use fewer words or larger paper.</source>
        <translation>页面上没有位置让这些词与别的词交叉，未放入：%1。请减少词数，或换大一些的纸。</translation>
    </message>
    <message>
        <source>Left out, since they cannot cross the other words: %1. Add words that share letters or characters with them.</source>
        <translation>这些词无法与别的词交叉，未放入：%1。可以添加与它们有相同字母或汉字的词。</translation>
    </message>
    <message>
        <source>Words to use</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Meanings</source>
        <comment>crossword</comment>
        <translation>释义</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>crossword</comment>
        <translation>图片</translation>
    </message>
    <message>
        <source>Pinyin or phonetics</source>
        <translation>拼音或音标</translation>
    </message>
    <message>
        <source>Scrambled letters</source>
        <comment>crossword</comment>
        <translation>打乱的字母</translation>
    </message>
    <message>
        <source>A word that has no clue of this kind gets another kind.</source>
        <translation>没有这种提示的词，会改用别的提示。</translation>
    </message>
    <message>
        <source>None</source>
        <comment>letters given</comment>
        <translation>不给</translation>
    </message>
    <message>
        <source>The first of each word</source>
        <translation>每个词的开头</translation>
    </message>
    <message>
        <source>Where words cross</source>
        <translation>交叉处</translation>
    </message>
    <message>
        <source>Letters given</source>
        <translation>先给出的字</translation>
    </message>
    <message>
        <source>Prints some of the letters in the grid, as a help.</source>
        <translation>在格子里先印出一些字母或汉字，降低难度。</translation>
    </message>
    <message>
        <source>Word bank</source>
        <comment>crossword</comment>
        <translation>备选词</translation>
    </message>
    <message>
        <source>Lists the answers under the clues, for the pupil to choose from.</source>
        <translation>在提示下面列出所有的词，供学生选填。</translation>
    </message>
    <message>
        <source>Of the given letters and of the key.</source>
        <translation>先给出的字母和答案用大写还是小写。</translation>
    </message>
    <message>
        <source>This paper is too small for what stands under the clues. Use larger paper.</source>
        <translation>纸太小，放不下提示下面的内容。请换大一些的纸。</translation>
    </message>
    <message>
        <source>This grid of %1 × %2 is too large for the paper. Choose larger paper, or make a smaller grid.</source>
        <translation>%1 × %2 的方格在这种纸上放不下。请换大一些的纸，或把方格改小。</translation>
    </message>
    <message>
        <source>The words of the puzzle. The grid is made again.</source>
        <translation>这道题用到的词。修改后会重新排方格。</translation>
    </message>
    <message>
        <source>Some words cannot be used as they are, so change them or take them out. %1</source>
        <translation>有些词不能照原样使用，请修改或删去。%1</translation>
    </message>
    <message>
        <source>Used only once, since their letters are the same: %1</source>
        <translation>这些词的字母相同，只用一次：%1</translation>
    </message>
    <message>
        <source>Used without the part in brackets: %1</source>
        <translation>这些词去掉了括号里的部分：%1</translation>
    </message>
    <message>
        <source>None of the words can go into a grid. %1</source>
        <translation>没有一个词能放进方格。%1</translation>
    </message>
    <message>
        <source>Secret message: copy the left-over letters, row by row, until the blanks are full.</source>
        <translation>悄悄话：把没圈到的格子从上到下、从左到右抄下来，填满横线为止。</translation>
    </message>
    <message>
        <source>The secret message has no letters. Type some, or clear it.</source>
        <translation>悄悄话里没有字母或汉字。请输入文字，或把它清空。</translation>
    </message>
    <message>
        <source>The fonts lack some letters of the secret message. Change it.</source>
        <translation>字体里缺少悄悄话中的某些字，请修改。</translation>
    </message>
    <message>
        <source>The secret message finds no place among the words. Shorten it, and keep the hidden words out of it. %1</source>
        <translation>方格里放不下这句悄悄话。请把它改短，并且不要包含要找的词。%1</translation>
    </message>
    <message>
        <source>These words do not fit in %1 × %2: %3. %4</source>
        <translation>这些词在 %1 × %2 的方格里放不下：%3。%4</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <comment>wordsearch</comment>
        <translation>方形</translation>
    </message>
    <message>
        <source>The number of letters across.</source>
        <translation>每行有几格。</translation>
    </message>
    <message>
        <source>As many as across</source>
        <translation>与每行格数相同</translation>
    </message>
    <message>
        <source>Rows</source>
        <comment>wordsearch</comment>
        <translation>行数</translation>
    </message>
    <message>
        <source>The number of letters down.</source>
        <translation>从上到下有几行。</translation>
    </message>
    <message>
        <source>Secret message</source>
        <translation>悄悄话</translation>
    </message>
    <message>
        <source>Once all the words are found, the first letters that are left over spell it.</source>
        <translation>找出所有的词以后，剩下的格子从头读起，就是这句话。</translation>
    </message>
    <message>
        <source>The outline of the grid. A picture needs more room.</source>
        <translation>方格的外形。图案比方形更占地方。</translation>
    </message>
    <message>
        <source>This paper has room for at most %1 rows of these letters. Choose fewer rows or larger paper.</source>
        <translation>这种纸最多放得下 %1 行。请减少行数，或换大一些的纸。</translation>
    </message>
    <message>
        <source>Common Chinese idioms</source>
        <translation>常用成语</translation>
    </message>
    <message>
        <source>A 4×4 grid has only classic puzzles. Choose a larger grid.</source>
        <translation>四宫只有标准数独。请选更大的盘面。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>宫的形状</translation>
    </message>
    <message>
        <source>A row a line. Cells with the same letter make one region.</source>
        <translation>每行写一行。字母相同的格子属于同一宫。</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>虚线框</translation>
    </message>
    <message>
        <source>A cage a line: its cells, then its sum. B3 is the third cell of the second row.</source>
        <translation>每行写一个虚线框：先写格子，再写和。B3 表示第 2 行第 3 格。</translation>
    </message>
    <message>
        <source>It has no solution. Check each digit and each sum.</source>
        <translation>这道题无解。请检查每个数字和每个虚线框的和。</translation>
    </message>
    <message>
        <source>Too little is given to check this puzzle. Add some clues.</source>
        <translation>已知条件太少，无法检验这道题。请再给几个已知数。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>The shaded cage adds up to %1. What goes in its empty cell?</source>
        <translation>涂色的虚线框里，数字的和是 %1。空格里该填几？</translation>
    </message>
    <message>
        <source>The cage has only this cell, so it is %1.</source>
        <translation>这个虚线框只有一格，所以就填 %1。</translation>
    </message>
    <message>
        <source>The cage adds up to %1, and has %2 so far. So the framed cell is %1 − %2 = %3.</source>
        <translation>虚线框的和是 %1，已有的数字合起来是 %2。所以方框里填 %1 − %2 = %3。</translation>
    </message>
    <message>
        <source>What do all the digits of %1 add up to? Take away what its cages and digits tell you. What is left for the framed cell?</source>
        <translation>%1里所有数字的和是多少？减去虚线框和已有数字告诉你的部分，方框里还剩几？</translation>
    </message>
    <message>
        <source>What do all the digits of %1 add up to? The framed cell sticks out of it. What do the cages and digits tell you that they make together?</source>
        <translation>%1里所有数字的和是多少？方框伸到了它的外面。根据虚线框和已有数字，连上方框一共是多少？</translation>
    </message>
    <message>
        <source>The digits of %1 add up to %2. The cages and digits show that its other cells make %3. So the framed cell is %2 − %3 = %4.</source>
        <translation>%1里所有数字的和是 %2。根据虚线框和已有数字，其他格子合起来是 %3。所以方框里填 %2 − %3 = %4。</translation>
    </message>
    <message>
        <source>The digits of %1 add up to %2. The cages and digits show that with the framed cell they make %3. So the framed cell is %3 − %2 = %4.</source>
        <translation>%1里所有数字的和是 %2。根据虚线框和已有数字，连上方框一共是 %3。所以方框里填 %3 − %2 = %4。</translation>
    </message>
    <message>
        <source>The %1 empty cells of the shaded cage must add up to %2.</source>
        <translation>涂色的虚线框里，%1 个空格的和必须是 %2。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Which digits can do that?</source>
        <translation>可以是哪几个数？</translation>
    </message>
    <message>
        <source>Here that can only be %1. So cross out %2 in them.</source>
        <translation>这里只能是 %1。所以，把这些空格里的“%2”划掉吧。</translation>
    </message>
    <message>
        <source>Try each digit in each of them. Which leaves the others no way to make the sum?</source>
        <translation>在每一格里挨个试一试：填了哪个数，其他格子就凑不出这个和了？</translation>
    </message>
    <message>
        <source>With %1 in the cell where it is red, the others cannot make the rest. So cross it out there.</source>
        <translation>标红的那一格如果填“%1”，其他格子就凑不出剩下的和。所以，把它划掉吧。</translation>
    </message>
    <message>
        <source>Which digit is in every way to do that?</source>
        <translation>不管怎么凑，都少不了哪个数？</translation>
    </message>
    <message>
        <source>Every way has a %1, in a framed cell. So cross out %1 where a cell shares a %2 with all of those.</source>
        <translation>不管怎么凑都要用到“%1”，它一定在方框里。所以，和每个方框都%2的格子不能填“%1”，把它划掉吧。</translation>
    </message>
    <message>
        <source>the same region</source>
        <translation>同一宫</translation>
    </message>
    <message>
        <source>the same box</source>
        <translation>同一宫</translation>
    </message>
    <message>
        <source>Try each choice in the framed cell that has %1. Either way, one of the other two framed cells becomes %2. So cross out %2 where a cell shares a %3 with each of those two.</source>
        <translation>在写着“%1”的方框里挨个试一试：不管填哪个，另外两个方框里总有一个是“%2”。所以，和这两个方框都%3的格子不能填“%2”，把它划掉吧。</translation>
    </message>
    <message>
        <source>Try each choice in the framed cell that has %1. Every time, one of the three framed cells becomes %2. So cross out %2 where a cell shares a %3 with each of the three.</source>
        <translation>在写着“%1”的方框里挨个试一试：不管填哪个，三个方框里总有一个是“%2”。所以，和这三个方框都%3的格子不能填“%2”，把它划掉吧。</translation>
    </message>
    <message>
        <source>The last cell of a cage</source>
        <translation>虚线框的最后一格</translation>
    </message>
    <message>
        <source>Ways to make a sum</source>
        <translation>和的拆分</translation>
    </message>
    <message>
        <source>The sum of all the digits</source>
        <translation>总和法则</translation>
    </message>
    <message>
        <source>Trying out a cage</source>
        <translation>逐格试一试</translation>
    </message>
    <message>
        <source>A digit that a cage needs</source>
        <translation>必有的数</translation>
    </message>
    <message>
        <source>the diagonal from the top left</source>
        <translation>左上到右下的对角线</translation>
    </message>
    <message>
        <source>the diagonal from the top right</source>
        <translation>右上到左下的对角线</translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>涂色的宫</translation>
    </message>
    <message>
        <source>row, column or box</source>
        <translation>同行、同列或同宫</translation>
    </message>
    <message>
        <source>row, column, box or long diagonal</source>
        <translation>同行、同列、同宫或同一条对角线</translation>
    </message>
    <message>
        <source>row, column or region</source>
        <translation>同行、同列或同宫</translation>
    </message>
    <message>
        <source>row, column, box or cage</source>
        <translation>同行、同列、同宫或同一虚线框</translation>
    </message>
    <message>
        <source>Where can %1 go in each shaded line? Where else does that rule it out?</source>
        <translation>每条涂色的行或列里，“%1”能填在哪儿？这样一来，还有哪些格子不能填它？</translation>
    </message>
    <message>
        <source>Look at %1. What is missing there?</source>
        <translation>看看%1，还缺哪一个？</translation>
    </message>
    <message>
        <source>Only one cell of %1 is still empty, and the one that is missing is %2.</source>
        <translation>%1只剩一个空格，缺的就是“%2”。</translation>
    </message>
    <message>
        <source>Where can %2 go in %1?</source>
        <translation>%1里，“%2”能填在哪儿？</translation>
    </message>
    <message>
        <source>In %1, %2 can only go in the framed cell: in any other empty cell it would clash.</source>
        <translation>%1里，“%2”填在别的空格都会重复，所以只能填在方框里。</translation>
    </message>
    <message>
        <source>What can go in the framed cell? Look at all the shaded cells.</source>
        <translation>方框里能填什么？看看所有涂色的格子。</translation>
    </message>
    <message>
        <source>Everything else would clash in a %2, so only %1 can go in the framed cell.</source>
        <translation>填别的都会和%2的重复，所以方框里只能填“%1”。</translation>
    </message>
    <message>
        <source>Where can %2 go in %1? What do those cells have in common?</source>
        <translation>%1里，“%2”能填在哪儿？这些格子有什么共同点？</translation>
    </message>
    <message>
        <source>In %2, %1 can only go in the framed cells, and they are all in %3. So cross out %1 in the rest of %3.</source>
        <translation>%2里，“%1”只能填在方框里，而这些方框都在%3。所以，把%3其他格子里的“%1”划掉吧。</translation>
    </message>
    <message>
        <source>What can go in the framed cells? What does that leave for the rest of %1?</source>
        <translation>这几个方框里能填什么？那么，%1的其他格子还能填它们吗？</translation>
    </message>
    <message>
        <source>Where can %2 go in %1? Is there room for anything else in those cells?</source>
        <translation>%1里，“%2”能填在哪儿？这些格子还能填别的吗？</translation>
    </message>
    <message>
        <source>Each shaded line needs its %1 in one of its two framed cells. Two framed cells, one in each line, are directly opposite. They cannot both be %1, so one of the other two is. Cross out %1 where a cell shares a %2 with each of those two.</source>
        <translation>每条涂色的行或列里，“%1”只能填在两个方框之一。两条线上各有一个方框正好相对，它们不能都填“%1”，所以另外两个方框里一定有“%1”。和那两个方框都%2的格子不能填“%1”，把它划掉吧。</translation>
    </message>
    <message>
        <source>What can go in each framed cell? Try the choices. What turns up in one of them every time?</source>
        <translation>每个方框里能填什么？挨个试一试：哪一个每次都会出现在某个方框里？</translation>
    </message>
    <message>
        <source>Something in %1 is wrong. Can you find it?</source>
        <translation>%1里有一处填错了。你能找到吗？</translation>
    </message>
    <message>
        <source>The %1 in the framed cell is wrong: the ringed %1 is in the same %2.</source>
        <translation>方框里的“%1”填错了：它和圈出的“%1”%2。</translation>
    </message>
    <message>
        <source>Add up the shaded cage. Is it right?</source>
        <translation>把涂色的虚线框里的数加一加，和对不对？</translation>
    </message>
    <message>
        <source>The shaded cage should add up to %1, but its digits make %2. The one in the framed cell is wrong.</source>
        <translation>涂色的虚线框的和应该是 %1，现在却是 %2。方框里的数填错了。</translation>
    </message>
    <message>
        <source>There is no simple step here. What could go in the framed cell?</source>
        <translation>这里没有简单的办法了。方框里可能填什么？</translation>
    </message>
    <message>
        <source>Write a cage as its cells and its sum, like A1 A2 = 9.</source>
        <translation>请先写虚线框的格子，再写和，例如 A1 A2 = 9。</translation>
    </message>
    <message>
        <source>The grid has no cell %1.</source>
        <translation>盘面上没有 %1 这一格。</translation>
    </message>
    <message>
        <source>Type the regions as %1 rows of %1 letters.</source>
        <translation>宫的形状请写成 %1 行，每行 %1 个字母。</translation>
    </message>
    <message>
        <source>Each region needs %1 cells, but %2 has %3.</source>
        <translation>每一宫要有 %1 格，但 %2 宫有 %3 格。</translation>
    </message>
    <message>
        <source>The region %1 is not in one piece.</source>
        <translation>%1 宫没有连成一片。</translation>
    </message>
    <message>
        <source>These cells are in two cages: %1.</source>
        <translation>这些格子同时在两个虚线框里：%1。</translation>
    </message>
    <message>
        <source>The cage %1 is not in one piece.</source>
        <translation>虚线框 %1 没有连成一片。</translation>
    </message>
    <message>
        <source>No different digits make the sum of the cage %1.</source>
        <translation>用不重复的数字凑不出虚线框 %1 的和。</translation>
    </message>
    <message>
        <source>These cells are in no cage: %1.</source>
        <translation>这些格子不在任何虚线框里：%1。</translation>
    </message>
    <message>
        <source>Your own puzzles can be classic or diagonal. For a jigsaw or a killer of your own, click a puzzle on the page and choose Edit.</source>
        <translation>自己的题目可以是标准数独或对角线数独。要录入不规则或杀手数独，请点页面上的一道题，再选“编辑”。</translation>
    </message>
    <message>
        <source>Each %1 has each shape once:</source>
        <translation>画一画，使%1都有这些图形：</translation>
    </message>
    <message>
        <source>Each %1 has each picture once:</source>
        <translation>画一画，使%1都有这些图画：</translation>
    </message>
    <message>
        <source>Fill in the blanks so that each %3 has %1 to %2 once.</source>
        <translation>在空格里填上 %1～%2，使%3都不重复。</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>sudoku</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>sudoku</comment>
        <translation>对角线</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <comment>sudoku</comment>
        <translation>不规则</translation>
    </message>
    <message>
        <source>Killer</source>
        <comment>sudoku</comment>
        <translation>杀手</translation>
    </message>
    <message>
        <source>4×4</source>
        <comment>sudoku title</comment>
        <translation>四宫</translation>
    </message>
    <message>
        <source>6×6</source>
        <comment>sudoku title</comment>
        <translation>六宫</translation>
    </message>
    <message>
        <source>9×9</source>
        <comment>sudoku title</comment>
        <translation>九宫</translation>
    </message>
    <message>
        <source>Sudoku %1</source>
        <translation>%1数独</translation>
    </message>
    <message>
        <source>%1 Sudoku %2</source>
        <translation>%2%1数独</translation>
    </message>
    <message>
        <source>row, column, box and long diagonal</source>
        <translation>每行、每列、每宫和两条对角线</translation>
    </message>
    <message>
        <source>row, column and outlined region</source>
        <translation>每行、每列、每个粗线围成的宫</translation>
    </message>
    <message>
        <source>row, column and box</source>
        <translation>每行、每列、每宫</translation>
    </message>
    <message>
        <source>The digits in a dotted cage are all different, and add up to its small number.</source>
        <translation>每个虚线框里的数字不能重复，它们的和等于左上角的小数字。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <comment>a rule and its list</comment>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>house</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Kind</source>
        <comment>sudoku</comment>
        <translation>题型</translation>
    </message>
    <message>
        <source>The kinds of children&apos;s competitions, at 6×6 and 9×9. Diagonal: both long diagonals hold each digit once too. Jigsaw: the boxes have odd shapes. Killer: the digits in each dotted cage add up to its number.</source>
        <translation>少儿数独比赛的常见题型，有六宫和九宫。对角线：两条对角线上的数字也不重复。不规则：宫的形状不规则。杀手：每个虚线框里数字的和等于它角上的数。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>sudoku</comment>
        <translation>图画</translation>
    </message>
    <message>
        <source>Shapes and pictures suit children who do not write digits yet.</source>
        <translation>图形和图画适合还不会写数字的孩子。</translation>
    </message>
    <message>
        <source>Limit when fitting</source>
        <translation>自动排满时不超过</translation>
    </message>
    <message>
        <source>Fill in what is missing.</source>
        <translation>想一想，填一填。</translation>
    </message>
    <message>
        <source>Follow the order of the strokes.</source>
        <translation>按笔顺描一描，写一写。</translation>
    </message>
    <message>
        <source>Look each character up, and fill in its row.</source>
        <translation>查一查，填一填。</translation>
    </message>
    <message>
        <source>Read it aloud, with the pinyin to help.</source>
        <translation>借助拼音，大声读一读。</translation>
    </message>
    <message>
        <source>Spell out the pinyin, and write the word below it.</source>
        <translation>拼一拼，把词语写在格子里。</translation>
    </message>
    <message>
        <source>Write the pinyin above each word, with its tones.</source>
        <translation>读一读，写出拼音，标上声调。</translation>
    </message>
    <message>
        <source>Write each word that you hear.</source>
        <translation>仔细听，写出听到的词语。</translation>
    </message>
    <message>
        <source>Read it, then trace it neatly.</source>
        <translation>先读一读，再工整地描一描。</translation>
    </message>
    <message>
        <source>Read it, then copy it neatly.</source>
        <translation>先读一读，再工整地抄一抄。</translation>
    </message>
    <message>
        <source>Trace, then write it yourself.</source>
        <translation>先描一描，再写一写。</translation>
    </message>
    <message>
        <source>Look at the model, then write it yourself.</source>
        <translation>看范字，写一写。</translation>
    </message>
    <message>
        <source>Write the words again</source>
        <translation>再写一写</translation>
    </message>
    <message>
        <source>Read each word, and write what it means.</source>
        <translation>读一读，写出意思。</translation>
    </message>
    <message>
        <source>Write the word or the meaning that is missing.</source>
        <translation>写出缺少的单词或意思。</translation>
    </message>
    <message>
        <source>The first letter is there. Write the rest.</source>
        <translation>根据首字母，把单词写完整。</translation>
    </message>
    <message>
        <source>Write the letters that are missing.</source>
        <translation>写出缺少的字母。</translation>
    </message>
    <message>
        <source>Put the letters in order, and write the word.</source>
        <translation>把字母排好顺序，写出单词。</translation>
    </message>
    <message>
        <source>Draw a line from each word to its meaning.</source>
        <translation>读一读，把单词和意思连起来。</translation>
    </message>
    <message>
        <source>Write the word for each picture.</source>
        <translation>看图，写出对应的单词。</translation>
    </message>
    <message>
        <source>Draw a line from each picture to its word.</source>
        <translation>看一看，把图和单词连起来。</translation>
    </message>
    <message>
        <source>Circle the word that goes with the picture.</source>
        <translation>看图，圈出正确的单词。</translation>
    </message>
    <message>
        <source>Read each sentence, and write the missing word.</source>
        <translation>读句子，写出缺少的单词。</translation>
    </message>
    <message>
        <source>Read each clue, and write its word.</source>
        <translation>根据提示，写出词语。</translation>
    </message>
    <message>
        <source>Draw the way from start to end. Cross no wall.</source>
        <translation>从起点画到终点，不能穿墙。</translation>
    </message>
    <message>
        <source>Start at the dot, and follow the arrow.</source>
        <translation>从圆点起笔，顺着箭头描一描。</translation>
    </message>
    <message>
        <source>How I did:</source>
        <translation>我的表现：</translation>
    </message>
    <message>
        <source>Parent&apos;s signature:</source>
        <translation>家长签字：</translation>
    </message>
    <message>
        <source>Stars to colour</source>
        <translation>涂色星星</translation>
    </message>
    <message>
        <source>Parent&apos;s signature</source>
        <translation>家长签字</translation>
    </message>
    <message>
        <source>At the foot</source>
        <translation>页脚</translation>
    </message>
    <message>
        <source>For when the sheet is done, on its last page.</source>
        <translation>做完以后用，印在最后一页。</translation>
    </message>
    <message>
        <source>Pictures beside the title</source>
        <translation>标题配小图</translation>
    </message>
    <message>
        <source>Two small ones, for the youngest.</source>
        <translation>标题两旁各一幅，适合低龄孩子。</translation>
    </message>
    <message>
        <source>One page, as on A4</source>
        <translation>和 A4 一样只占一页</translation>
    </message>
    <message>
        <source>To keep to one page of this paper, the sheet has %1 of its %2 questions. For all of them, untick “One page, as on A4”.</source>
        <translation>为了在这种纸上只占一页，%2 题中只印了 %1 题。想全部印出，请取消勾选“和 A4 一样只占一页”。</translation>
    </message>
    <message>
        <source>Look up each character, and fill in the table.</source>
        <translation>查字典，填表格。</translation>
    </message>
    <message>
        <source>Spare lines</source>
        <translation>空白处加订正行</translation>
    </message>
    <message>
        <source>Lines for corrections, where a short list leaves room.</source>
        <translation>词语较少时，在剩下的空白处印上订正用的格线。</translation>
    </message>
    <message>
        <source>An unchanged built-in preset that takes one page of A4 is made smaller or shorter, to take one page of this paper.</source>
        <translation>在 A4 上只占一页的内置预设，只要没改过，就会适当缩小或减少题量，在这种纸上也只占一页。</translation>
    </message>
    <message>
        <source>These settings allow no other question that is not on the sheet already. You can edit this one, or remove it.</source>
        <translation>按当前设置能出的题都已经在卷面上了。可以编辑这道题，或者把它移除。</translation>
    </message>
    <message>
        <source>Even as small as a child can write, this does not fit on one page. Choose larger paper, or put less into it.</source>
        <translation>已经缩到孩子能书写的最小尺寸，仍然排不进一页。请换大一些的纸，或减少内容。</translation>
    </message>
    <message>
        <source>Such %1×%1 puzzles of the level &quot;%2&quot; are rare. Ask for at most %3.</source>
        <translation>这种 %1×%1 的“%2”题很少，一次最多出 %3 道。</translation>
    </message>
    <message>
        <source>Such a %1×%1 puzzle of the level &quot;%2&quot; can have %3 to %4 blanks.</source>
        <translation>这种 %1×%1 的“%2”题可以有 %3 到 %4 个空格。</translation>
    </message>
    <message>
        <source>Such a symmetric %1×%1 puzzle of the level &quot;%2&quot; can have %3 to %4 blanks.</source>
        <translation>这种对称的 %1×%1“%2”题可以有 %3 到 %4 个空格。</translation>
    </message>
    <message>
        <source>“%1” has no blank, so one is put at its end. Type ___ where you want it, or make it a Written answer.</source>
        <translation>“%1”里没有空，已在末尾加了一个。请在要填空的地方打（）或 ___；应用题请把题型改为“解答题”。</translation>
    </message>
    <message>
        <source>These cannot be scrambled, so they get another clue: %1</source>
        <translation>这些词无法打乱顺序，已改用别的提示：%1</translation>
    </message>
    <message>
        <source>These answers can be read elsewhere in their own sentences: %1</source>
        <translation>这些答案在本句的其他位置也出现了：%1</translation>
    </message>
</context>
</TS>
