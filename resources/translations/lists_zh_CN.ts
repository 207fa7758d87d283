<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>lists</name>
    <message>
        <source>This is a picture, and text in pictures cannot be read. Copy the text with your phone or chat program, then paste it.</source>
        <translation>这是一张图片，无法读取图片里的文字。请先用手机或微信提取文字，再粘贴进来。</translation>
    </message>
    <message>
        <source>This is an old Office file (.xls, .doc), or one with a password. Open it in Excel, Word or WPS, then copy and paste its contents, or save it as .xlsx or .txt.</source>
        <translation>这是旧版 Office 文件（.xls、.doc）或加了密码的文件。请用 Excel、Word 或 WPS 打开后复制粘贴，或另存为 .xlsx、.txt。</translation>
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
        <source>Only the first name in line %1 and those like it was taken: %2. To choose another column, head it &quot;Name&quot;.</source>
        <translation>第 %1 行及类似的行只取了第一个姓名：%2。要改用其他列，请给那一列加上表头“姓名”。</translation>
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
        <source>The list has %1 pupils, and the limit is %2.</source>
        <translation>名单有 %1 名学生，最多只能有 %2 名。</translation>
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
        <source>Words</source>
        <translation>词表</translation>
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
</context>
</TS>
