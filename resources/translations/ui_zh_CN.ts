<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ui</name>
    <message>
        <source>&amp;Add to the list that was here</source>
        <translation>添加到原有内容之后(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;wap word and meaning</source>
        <translation>单词与释义对调(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Remove rows</source>
        <translation>删除所选行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Name it to keep it for later</source>
        <translation>起个名字，以后还能用</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>使用(&amp;U)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Only the first file was opened.</source>
        <translation>只打开了第一个文件。</translation>
    </message>
    <message>
        <source>Passed over:</source>
        <translation>已略过：</translation>
    </message>
    <message>
        <source>Please check (%1):</source>
        <translation>请检查（%1 处）：</translation>
    </message>
    <message>
        <source>A list holds at most %1 rows.</source>
        <translation>最多只能有 %1 行。</translation>
    </message>
    <message>
        <source>Give the list a name first.</source>
        <translation>请先起个名字。</translation>
    </message>
    <message>
        <source>Replace the saved list &quot;%1&quot;?</source>
        <translation>要替换已保存的“%1”吗？</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Delete the saved list &quot;%1&quot;?</source>
        <translation>要删除已保存的“%1”吗？</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>Type or paste…</source>
        <translation>输入或粘贴…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open…</source>
        <comment>readings</comment>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 words: %2</source>
        <translation>共 %1 个：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Mix several topics</source>
        <translation>混合多个主题</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>Your own words (not saved)</source>
        <translation>自己的词表（未保存）</translation>
    </message>
    <message>
        <source>One word to a line, with its meaning if you like:

Unit 1
pencil - we write with it
ice cream</source>
        <translation>每行一个词，后面可以加释义：

Unit 1
pencil 铅笔
ice cream 冰激凌

也可以把 Excel、Word 或文本文件拖到这里。</translation>
    </message>
    <message>
        <source>%1 of %2 words ticked</source>
        <translation>已选 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>No class list</source>
        <translation>不用名单</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Your class (not saved)</source>
        <translation>自己的名单（未保存）</translation>
    </message>
    <message>
        <source>One pupil to a line, with a number if you like:

Class 3B
1 Mary Ann
2 Tom</source>
        <translation>每行一名学生，前面可以加学号：

三（2）班
1 王小明
2 李华

也可以把 Excel 文件拖到这里。</translation>
    </message>
    <message>
        <source>%1 of %2 pupils ticked</source>
        <translation>已选 %1 人，共 %2 人</translation>
    </message>
    <message>
        <source>%1 takes at most %2 characters.</source>
        <translation>“%1”最多 %2 个字符。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>readings</comment>
        <translation>恢复自动注音</translation>
    </message>
    <message>
        <source>No columns</source>
        <translation>不分列</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>&amp;Type or paste here</source>
        <translation>在这里输入或粘贴(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>分列符号</translation>
    </message>
    <message>
        <source>Nothing could be read from it.</source>
        <translation>没有读到任何内容。</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Opened: %1</source>
        <translation>已打开：%1</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>单词</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>释义</translation>
    </message>
    <message>
        <source>Phonetics</source>
        <translation>音标/拼音</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Column %1 (%2)</source>
        <translation>%1 列（%2）</translation>
    </message>
    <message>
        <source>Open a list</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Lists (%1)</source>
        <translation>表格和文本 (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Begins with</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>未分单元</translation>
    </message>
    <message>
        <source>Delete the lesson &quot;%1&quot;?</source>
        <translation>要删除课文“%1”吗？</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>我的课文</translation>
    </message>
    <message>
        <source>Save as a lesson…</source>
        <translation>保存为课文…</translation>
    </message>
    <message>
        <source>Readings to check (marked): %1</source>
        <translation>有 %1 处读音请核对（已标出）</translation>
    </message>
    <message>
        <source>Click a character to change its pinyin.</source>
        <translation>点击汉字可以修改拼音。</translation>
    </message>
    <message>
        <source>Open a text or word list</source>
        <translation>打开文本或词表</translation>
    </message>
    <message>
        <source>Texts and word lists</source>
        <translation>文本和词表</translation>
    </message>
    <message>
        <source>Save as a lesson</source>
        <translation>保存为课文</translation>
    </message>
    <message>
        <source>Name of the lesson:</source>
        <translation>课文名称：</translation>
    </message>
    <message>
        <source>Replace the lesson &quot;%1&quot;?</source>
        <translation>要替换课文“%1”吗？</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>%1 (please check)</source>
        <translation>%1（请核对）</translation>
    </message>
    <message>
        <source>%1 (your choice)</source>
        <translation>%1（已指定）</translation>
    </message>
    <message>
        <source>Pinyin of the text</source>
        <translation>内容的拼音</translation>
    </message>
    <message>
        <source>-r (joins the syllable before)</source>
        <translation>-r（儿化）</translation>
    </message>
    <message>
        <source>%1 (neutral tone)</source>
        <translation>%1（轻声）</translation>
    </message>
    <message>
        <source>Type its reading like 长(zhang3)</source>
        <translation>请照这样注音：长(zhang3)</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>数独盘面</translation>
    </message>
    <message>
        <source>Choose a cell with the arrow keys.</source>
        <translation>用方向键选择格子。</translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>%1：空格</translation>
    </message>
    <message>
        <source>%1: clue %2</source>
        <translation>%1：已知 %2</translation>
    </message>
    <message>
        <source>%1: %2, wrong</source>
        <translation>%1：%2，填错了</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>There is no puzzle to play yet. Go back to the sheet and check its settings.</source>
        <translation>还没有可以玩的题目。请回到练习纸，检查一下设置。</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>还没做完</translation>
    </message>
    <message>
        <source>No mistakes so far. Cells left to fill: %1.</source>
        <translation>到现在都没有错，还剩 %1 格。</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>有填错的</translation>
    </message>
    <message>
        <source>Wrong cells: %1. They are marked in red. Try them again.</source>
        <translation>有 %1 格填错了，已经用红色标出。再想一想吧。</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>擦掉它</translation>
    </message>
    <message>
        <source>Cross them out</source>
        <translation>帮我划掉</translation>
    </message>
    <message>
        <source>Fill it in</source>
        <translation>帮我填上</translation>
    </message>
    <message>
        <source>Your time: %1.</source>
        <translation>用时 %1。</translation>
    </message>
    <message>
        <source>Solved. Well done!</source>
        <translation>全对了，真棒！</translation>
    </message>
    <message>
        <source>Every cell is filled, but not all are right. Look again, or press Check.</source>
        <translation>格子都填满了，但还有不对的。再看一看，或者点“检查”。</translation>
    </message>
    <message>
        <source>The game is not saved. %1</source>
        <translation>这一局没能保存。%1</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>数字键盘</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>sudoku</comment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>换题</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>The puzzles of the sheet</source>
        <translation>这份练习里的题目</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>快捷键：%1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>玩一玩</translation>
    </message>
    <message>
        <source>The sheet has only this puzzle. For new ones, go back to it and empty &quot;Your own puzzles&quot;.</source>
        <translation>练习纸上只有这一道题。想要新题，请回到练习纸，清空“自己的题目”。</translation>
    </message>
    <message>
        <source>Your unfinished game</source>
        <translation>上次没做完的题</translation>
    </message>
    <message>
        <source>Carry on, or press New puzzle for the one on the sheet.</source>
        <translation>可以接着做，也可以点“换题”，改做练习纸上的题。</translation>
    </message>
    <message>
        <source>This puzzle is not finished. Leave it, and lose what you have filled in?</source>
        <translation>这道题还没做完。换题后，已经填的内容就没有了。要换题吗？</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着做</translation>
    </message>
    <message>
        <source>Puzzle %1 · %2</source>
        <translation>第 %1 题 · %2</translation>
    </message>
    <message>
        <source>Saved game · %1</source>
        <translation>上次的题 · %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Header and paper</source>
        <translation>页眉与纸张</translation>
    </message>
    <message>
        <source>Class and answers</source>
        <translation>班级与答案</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Page preview</source>
        <translation>页面预览</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Show answers</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Making the sheets…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Only on the screen. To print keys, open &quot;Class and answers&quot;.</source>
        <translation>只在屏幕上显示。要打印答案，请展开“班级与答案”。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Fit page</source>
        <translation>整页</translation>
    </message>
    <message>
        <source>Fit width</source>
        <translation>页宽</translation>
    </message>
    <message>
        <source>Worksheet Studio</source>
        <translation>练习纸工坊</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already.</source>
        <translation>“%1”已经存在。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was printed or written.</source>
        <translation>已取消，没有打印，也没有写入文件。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>提示信息</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>换一份</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>导出 PDF…</translation>
    </message>
    <message>
        <source>Export a PDF for each pupil…</source>
        <translation>为每名学生导出一个 PDF…</translation>
    </message>
    <message>
        <source>Export SVG…</source>
        <translation>导出 SVG…</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>导出 PNG…</translation>
    </message>
    <message>
        <source>History and keys…</source>
        <translation>历史记录与查答案…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Workbook</source>
        <translation>练习册(&amp;W)</translation>
    </message>
    <message>
        <source>Add to workbook</source>
        <translation>加入练习册</translation>
    </message>
    <message>
        <source>Show the workbook</source>
        <translation>查看练习册</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>教师指南</translation>
    </message>
    <message>
        <source>Print a test page…</source>
        <translation>打印测试页…</translation>
    </message>
    <message>
        <source>About Worksheet Studio</source>
        <translation>关于练习纸工坊</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1 files in %2.</source>
        <translation>已将 %1 个文件保存到 %2。</translation>
    </message>
    <message>
        <source>Sent to the printer %1. Pages: %2.</source>
        <translation>已发送到打印机 %1，共 %2 页。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Choose a folder for the pupils&apos; files</source>
        <translation>选择存放学生文件的文件夹</translation>
    </message>
    <message>
        <source>Test page</source>
        <translation>测试页</translation>
    </message>
    <message>
        <source>It was not kept in the history. %1</source>
        <translation>未能存入历史记录。%1</translation>
    </message>
    <message>
        <source>Worksheet Studio %1 is free software under the MIT licence, built with Qt %2.
Its fonts and data come from other projects, under the licences below.</source>
        <translation>练习纸工坊 %1 是采用 MIT 许可证的自由软件，基于 Qt %2。
所用字体和数据来自其他项目，许可证见下方。</translation>
    </message>
    <message>
        <source>Licences and credits</source>
        <translation>许可证与致谢</translation>
    </message>
    <message>
        <source>History and keys</source>
        <translation>历史记录与查答案</translation>
    </message>
    <message>
        <source>Type the code at the foot of a child&apos;s paper to find its key</source>
        <translation>输入学生练习纸页脚的编号，查找答案</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Keep what I print or export</source>
        <translation>保留打印和导出的记录</translation>
    </message>
    <message>
        <source>Clear the history…</source>
        <translation>清空历史记录…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Delete all kept sheets and keys?</source>
        <translation>删除保留的全部题目和答案吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Open the key</source>
        <translation>打开答案</translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>沿用这些设置</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; and its keys?</source>
        <translation>删除“%1”及其答案吗？</translation>
    </message>
    <message>
        <source>The history holds pupils&apos; names, and stays on this computer. It uses %1 of %2 MB; when it is full, the oldest jobs are dropped first.</source>
        <translation>历史记录含有学生姓名，只保存在这台电脑上。已用 %1 MB，上限 %2 MB；存满后先删除最早的记录。</translation>
    </message>
    <message>
        <source>%1 %2: page %3 of the key file</source>
        <translation>%1 %2：答案文件第 %3 页</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>共 %1 页</translation>
    </message>
    <message>
        <source>No sheet in the history has this code.</source>
        <translation>历史记录中没有这个编号。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Kind of worksheet</source>
        <translation>练习类型</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>练习册</translation>
    </message>
    <message>
        <source>Sheets are still being made. Stop and quit?</source>
        <translation>还在生成练习纸。要停止并退出吗？</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Import from a file…</source>
        <translation>从文件导入…</translation>
    </message>
    <message>
        <source>Export to a file…</source>
        <translation>导出到文件…</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>自定义设置</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>我的预设</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置预设</translation>
    </message>
    <message>
        <source>Saved the preset &quot;%1&quot;.</source>
        <translation>已保存预设“%1”。</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>存为预设</translation>
    </message>
    <message>
        <source>Rename the preset</source>
        <translation>重命名预设</translation>
    </message>
    <message>
        <source>Delete the preset &quot;%1&quot;?</source>
        <translation>删除预设“%1”吗？</translation>
    </message>
    <message>
        <source>Import a preset</source>
        <translation>导入预设</translation>
    </message>
    <message>
        <source>Presets (*.wspreset *.json)</source>
        <translation>预设 (*.wspreset *.json)</translation>
    </message>
    <message>
        <source>Export the preset</source>
        <translation>导出预设</translation>
    </message>
    <message>
        <source>A workbook holds at most %1 sheets.</source>
        <translation>一本练习册最多有 %1 项练习。</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>How many different sheets of this kind come each day.</source>
        <translation>这项练习每天出几份不同的题。</translation>
    </message>
    <message>
        <source>Usual sizes</source>
        <translation>常用大小</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Print to a file</source>
        <translation>打印到文件</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Add one in the settings of Windows, or save a PDF and print it elsewhere.</source>
        <translation>这台电脑还没有添加打印机。请在 Windows 设置中添加，或者先保存为 PDF，再拿到别处打印。</translation>
    </message>
    <message>
        <source>Save a PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Test paper</source>
        <translation>试卷格式</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>New leaves a kept question alone (K)</source>
        <translation>锁定的题在“换一份”时保持不变（K）</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>New questions for this section</source>
        <translation>只换这道大题</translation>
    </message>
    <message>
        <source>New questions for this sheet only</source>
        <translation>只换这一份</translation>
    </message>
    <message>
        <source>New questions for this day</source>
        <translation>只换这一天</translation>
    </message>
    <message>
        <source>Move it, or renew a part</source>
        <translation>移动，或只换一部分</translation>
    </message>
    <message>
        <source>This changes: %1</source>
        <translation>改动的是：%1</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>修改题目</translation>
    </message>
    <message>
        <source>Questions on the page</source>
        <translation>页面上的题目</translation>
    </message>
    <message>
        <source>The arrow keys choose a question.</source>
        <translation>用方向键选题。</translation>
    </message>
    <message>
        <source>A question moves only within its section.</source>
        <translation>题目只能在本大题内移动。</translation>
    </message>
    <message>
        <source>Open…</source>
        <comment>file</comment>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save the sheet</source>
        <translation>保存这份练习</translation>
    </message>
    <message>
        <source>Save the sheet with exactly these questions, to print it again or go on with it later (Ctrl+S). A preset keeps only the settings.</source>
        <translation>连同题目一起保存，以后可以原样重印或接着修改（Ctrl+S）。预设则只保存设置。</translation>
    </message>
    <message>
        <source>Save the sheet as…</source>
        <translation>练习另存为…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Add to the mixed page</source>
        <translation>加入组卷</translation>
    </message>
    <message>
        <source>Start again, empty</source>
        <translation>清空，重新开始</translation>
    </message>
    <message>
        <source>Save only the settings, for new questions each time…</source>
        <translation>只保存设置（每次打开重新出题）…</translation>
    </message>
    <message>
        <source>Reopen the same sheet</source>
        <translation>重新打开原题</translation>
    </message>
    <message>
        <source>Open its PDF</source>
        <translation>打开 PDF</translation>
    </message>
    <message>
        <source>This change needed new questions. Undo brings back the ones that you had.</source>
        <translation>这项改动需要重新出题。点“撤销”可以找回原来的题目。</translation>
    </message>
    <message>
        <source>Your work could not be kept against a crash. %1</source>
        <translation>无法自动备份当前内容。%1</translation>
    </message>
    <message>
        <source>The program did not close properly last time. Everything that was open is back.</source>
        <translation>上次程序没有正常退出，当时打开的内容已全部恢复。</translation>
    </message>
    <message>
        <source>Mixed page</source>
        <translation>组卷</translation>
    </message>
    <message>
        <source>Save preset…</source>
        <translation>存为预设…</translation>
    </message>
    <message>
        <source>A preset keeps these settings, and gives new questions each time. To keep exactly these questions, use Save the sheet.</source>
        <translation>预设只保存设置，每次都重新出题。要留下眼前这些题，请用“保存这份练习”。</translation>
    </message>
    <message>
        <source>Saved %1. It opens with exactly these questions, whereas a preset gives new ones each time.</source>
        <translation>已保存 %1。再打开时还是这些题；预设则每次重新出题。</translation>
    </message>
    <message>
        <source>Save only the settings</source>
        <translation>只保存设置</translation>
    </message>
    <message>
        <source>The sheet in this tab has changes that are not saved.</source>
        <translation>这个标签页里的练习有改动，尚未保存。</translation>
    </message>
    <message>
        <source>Nothing has been saved or opened yet</source>
        <translation>还没有保存或打开过文件</translation>
    </message>
    <message>
        <source>Added as section %1 in the Mixed page tab.</source>
        <translation>已加入“组卷”，是第 %1 项。</translation>
    </message>
    <message>
        <source>Added as sheet %1 in the Workbook tab.</source>
        <translation>已加入“练习册”，是第 %1 份。</translation>
    </message>
    <message>
        <source>Mixed practice</source>
        <translation>综合练习</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>大题标题</translation>
    </message>
    <message>
        <source>Printed after the section&apos;s number.</source>
        <translation>印在大题序号后面。</translation>
    </message>
    <message>
        <source>Whole book</source>
        <translation>整本设置</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>整卷设置</translation>
    </message>
    <message>
        <source>Click Add, and choose the first section: sums, words, a puzzle, or questions of your own.</source>
        <translation>点“添加”，选第一道大题：口算、字词、益智题或自编题都可以。</translation>
    </message>
    <message>
        <source>Click Add to choose the sheets of a day, or start from Examples.</source>
        <translation>点“添加”选出每天要做的练习，或者从“示例”开始。</translation>
    </message>
    <message>
        <source>This section</source>
        <translation>本大题设置</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>本份设置</translation>
    </message>
    <message>
        <source>New questions for this one only</source>
        <translation>只换这一项的题</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>As set in its own tab</source>
        <translation>用该标签页当前的设置</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>删除图片</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>粘贴图片</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>打开图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Copy a picture or take a screenshot first, then click Paste.</source>
        <translation>请先复制图片或截图，再点“粘贴”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed in another window since this one took it.</source>
        <translation>“%1”已经在另一个窗口里改过了。</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两份都保留</translation>
    </message>
    <message>
        <source>Pupil&apos;s name</source>
        <translation>学生姓名</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>Pupil&apos;s number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Class</source>
        <comment>column</comment>
        <translation>班级</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>column</comment>
        <translation>年级</translation>
    </message>
    <message>
        <source>Line %1 (%2)</source>
        <translation>第 %1 行（%2）</translation>
    </message>
    <message>
        <source>Take the text or the words from a file: Word, Excel, WPS or plain text.</source>
        <translation>从 Word、Excel、WPS 或文本文件读入课文或词语。</translation>
    </message>
    <message>
        <source>The printer %1 has no %2 paper, and would change the size of the sheets. The same questions can be laid out for %3, at their true size.</source>
        <translation>打印机 %1 不支持 %2 纸，会把练习纸缩放。可以把同样的题目按 %3 重新排版，字和格子的大小不变。</translation>
    </message>
    <message>
        <source>Print on %1</source>
        <translation>改用 %1 打印</translation>
    </message>
    <message>
        <source>The same questions were laid out again for %1 paper.</source>
        <translation>已把同样的题目按 %1 纸重新排版。</translation>
    </message>
    <message>
        <source>Opening %1 in your PDF viewer. If nothing appears, choose &quot;Reopen the same sheet&quot;, and tick &quot;Show answers&quot;.</source>
        <translation>正在用 PDF 阅读器打开 %1。如果没有反应，请点“重新打开原题”，再勾选“显示答案”。</translation>
    </message>
    <message>
        <source>No program opens PDF files here. Choose &quot;Reopen the same sheet&quot;, and tick &quot;Show answers&quot;. The file is %1.</source>
        <translation>这台电脑没有能打开 PDF 的软件。请点“重新打开原题”，再勾选“显示答案”。文件在 %1。</translation>
    </message>
    <message>
        <source>These tabs still have &quot;%1&quot; as it was before: %2. Update them too?</source>
        <translation>这些标签里的“%1”还是修改前的内容：%2。要一起更新吗？</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Open a sheet, preset, workbook or list</source>
        <translation>打开练习、预设、练习册或词表</translation>
    </message>
    <message>
        <source>Lists, texts, sums and puzzles (%1)</source>
        <translation>词表、课文、算式和数独 (%1)</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>slide</comment>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>slide</comment>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Show or hide the answers</source>
        <translation>显示或隐藏答案</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>全部题目</translation>
    </message>
    <message>
        <source>Call on a pupil</source>
        <translation>随机点名</translation>
    </message>
    <message>
        <source>First add a class list under &quot;Class and answers&quot;.</source>
        <translation>请先在“班级与答案”里添加班级名单。</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>%1 s a question</source>
        <translation>每题 %1 秒</translation>
    </message>
    <message>
        <source>Question %1 · %2</source>
        <translation>第 %1 题 · %2</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>大屏</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>全对</translation>
    </message>
    <message>
        <source>%1 wrong</source>
        <translation>错 %1 题</translation>
    </message>
    <message>
        <source>Marking: %1</source>
        <translation>批改：%1</translation>
    </message>
    <message>
        <source>This sheet has no question %1.</source>
        <translation>这份练习没有第 %1 题。</translation>
    </message>
    <message>
        <source>Another pupil</source>
        <translation>其他学生</translation>
    </message>
    <message>
        <source>Another pupil: type the name, then Enter</source>
        <translation>其他学生：输入姓名后按回车</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Which paper</source>
        <translation>哪套题</translation>
    </message>
    <message>
        <source>Which sheet</source>
        <translation>哪份练习</translation>
    </message>
    <message>
        <source>Done, next pupil</source>
        <translation>批完，下一位</translation>
    </message>
    <message>
        <source>Skip this pupil</source>
        <translation>跳过这名学生</translation>
    </message>
    <message>
        <source>Clear this paper</source>
        <translation>清除这份的批改</translation>
    </message>
    <message>
        <source>Mistakes and review…</source>
        <translation>错题本与复习…</translation>
    </message>
    <message>
        <source>That was the last pupil. &quot;Mistakes and review&quot; makes sheets of what was missed.</source>
        <translation>已经是最后一名学生了。点“错题本与复习”可以用错题出复习卷。</translation>
    </message>
    <message>
        <source>%1 of %2 papers marked</source>
        <translation>已批改 %1 份，共 %2 份</translation>
    </message>
    <message>
        <source>Click each wrong question, or type its blue number and a space. Enter goes on to the next pupil. Every mark is saved at once.</source>
        <translation>点击做错的题，或输入题旁的蓝色序号再按空格。按回车批下一位。每次标记都会立即保存。</translation>
    </message>
    <message>
        <source>Mistakes and review</source>
        <translation>错题本与复习</translation>
    </message>
    <message>
        <source>Questions</source>
        <comment>tab</comment>
        <translation>错题</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>知识点</translation>
    </message>
    <message>
        <source>Marked papers</source>
        <translation>批改记录</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Export for Excel…</source>
        <translation>导出 Excel 表格…</translation>
    </message>
    <message>
        <source>New questions like each mistake</source>
        <translation>每道错题配几道同类题</translation>
    </message>
    <message>
        <source>Mistakes on a sheet, at most</source>
        <translation>每份最多几道错题</translation>
    </message>
    <message>
        <source>One sheet of the class&apos;s commonest mistakes</source>
        <translation>全班一份：错得最多的题</translation>
    </message>
    <message>
        <source>Make a review</source>
        <translation>出复习卷</translation>
    </message>
    <message>
        <source>Nothing is marked yet. In the Teach menu, choose &quot;Mark a printed sheet&quot;.</source>
        <translation>还没有批改记录。请在“教学”菜单里选“批改印过的练习”。</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有学生</translation>
    </message>
    <message>
        <source>Wrong questions</source>
        <translation>错题序号</translation>
    </message>
    <message>
        <source>Delete this paper&apos;s marks…</source>
        <translation>删除这份的批改…</translation>
    </message>
    <message>
        <source>This was no mistake…</source>
        <translation>这道题没有错…</translation>
    </message>
    <message>
        <source>Delete this pupil&apos;s records…</source>
        <translation>删除这名学生的记录…</translation>
    </message>
    <message>
        <source>Delete this class&apos;s records…</source>
        <translation>删除这个班的记录…</translation>
    </message>
    <message>
        <source>A sheet for this pupil</source>
        <translation>给这名学生出一份</translation>
    </message>
    <message>
        <source>A sheet for each pupil, of their own mistakes</source>
        <translation>每人一份：各自的错题</translation>
    </message>
    <message>
        <source>Delete the marks on this paper of %1?</source>
        <translation>删除%1这份练习的批改记录吗？</translation>
    </message>
    <message>
        <source>Take &quot;%1&quot; out of the records of %2?</source>
        <translation>把“%1”从%2的错题里去掉吗？</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Delete all the records of %1? This cannot be undone.</source>
        <translation>删除%1的全部记录吗？删除后无法恢复。</translation>
    </message>
    <message>
        <source>Mistakes of %1</source>
        <translation>%1错题统计</translation>
    </message>
    <message>
        <source>Export for Word or WPS…</source>
        <translation>导出 Word / WPS 文档…</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>Show on the board</source>
        <translation>大屏讲评</translation>
    </message>
    <message>
        <source>Mark a printed sheet…</source>
        <translation>批改印过的练习…</translation>
    </message>
    <message>
        <source>Mark the sheet on screen…</source>
        <translation>批改当前的练习…</translation>
    </message>
    <message>
        <source>Mark the papers</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Choose the sheet to mark</source>
        <translation>选择要批改的练习</translation>
    </message>
    <message>
        <source>Pick it below, or type the code at the foot of a child&apos;s paper</source>
        <translation>在下面选一份，或输入学生练习纸页脚的编号</translation>
    </message>
    <message>
        <source>Make it like the other days</source>
        <translation>恢复成和其他天一样</translation>
    </message>
    <message>
        <source>Amount each day</source>
        <translation>每天的量</translation>
    </message>
    <message>
        <source>Day by day, raise</source>
        <translation>逐日提高</translation>
    </message>
    <message>
        <source>First days</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Last days</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>Settings below are for</source>
        <translation>以下设置用于</translation>
    </message>
    <message>
        <source>Spread over all the days</source>
        <translation>平均分到每一天</translation>
    </message>
    <message>
        <source>How many characters, words or lines of the text come each day. When all have come, the earlier ones return.</source>
        <translation>每天练这段内容里的几个字、词或几行。全部练完后，再从头复习。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>climb</comment>
        <translation>不提高</translation>
    </message>
    <message>
        <source>All days</source>
        <translation>所有天</translation>
    </message>
    <message>
        <source>Day %1 only (changed)</source>
        <translation>仅第 %1 天（已改）</translation>
    </message>
    <message>
        <source>Day %1 only</source>
        <translation>仅第 %1 天</translation>
    </message>
    <message>
        <source>Standard, with stroke order</source>
        <translation>标准范字（有笔顺）</translation>
    </message>
    <message>
        <source>Open a font file…</source>
        <translation>打开字体文件…</translation>
    </message>
    <message>
        <source>Open a font file</source>
        <translation>打开字体文件</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>字体 (%1)</translation>
    </message>
    <message>
        <source>Remember my choice in every text, for:</source>
        <translation>记住我的选择，以后都用于：</translation>
    </message>
    <message>
        <source>Check the pinyin</source>
        <translation>核对拼音</translation>
    </message>
    <message>
        <source>Or type it: zhang3</source>
        <translation>或输入：zhang3</translation>
    </message>
    <message>
        <source>Remembered readings…</source>
        <translation>已记住的读音…</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>上一处</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Marked readings left: %1. Click the right reading below, and the next one comes up.</source>
        <translation>还有 %1 处读音待核对。点击下方正确的读音，会自动跳到下一处。</translation>
    </message>
    <message>
        <source>No marked reading is left. Click any character to change it.</source>
        <translation>没有待核对的读音了。点击任何一个字都可以修改读音。</translation>
    </message>
    <message>
        <source>Type one syllable and its tone, such as zhang3 or lv4.</source>
        <translation>请输入一个音节和声调，如 zhang3 或 lv4。</translation>
    </message>
    <message>
        <source>Check pinyin…</source>
        <translation>核对拼音…</translation>
    </message>
    <message>
        <source>Go through the marked readings in a large window.</source>
        <translation>在大窗口中逐个核对标出的读音。</translation>
    </message>
    <message>
        <source>Remember for “%1” in every text</source>
        <translation>记住：以后“%1”都这样读</translation>
    </message>
    <message>
        <source>%1 (remembered)</source>
        <translation>%1（已记住）</translation>
    </message>
    <message>
        <source>Remembered readings</source>
        <translation>已记住的读音</translation>
    </message>
    <message>
        <source>Word or name</source>
        <translation>词语或姓名</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读音</translation>
    </message>
    <message>
        <source>A pupil&apos;s name</source>
        <translation>学生姓名</translation>
    </message>
    <message>
        <source>These readings are used in every text on this computer.</source>
        <translation>在这台电脑上，所有文字都会使用这些读音。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>不再记住</translation>
    </message>
    <message>
        <source>Tick one or several. They replace what the tab has now.</source>
        <translation>勾选一课或几课，替换现在的内容。</translation>
    </message>
    <message>
        <source>Export for colleagues…</source>
        <translation>导出给同事…</translation>
    </message>
    <message>
        <source>Nothing is saved yet. Paste the 识字表, 写字表 or 词语表 of your book where the words go, and keep it as a term.</source>
        <translation>还没有保存过内容。把课本的识字表、写字表或词语表粘贴到输入字词的地方，就可以整册保存。</translation>
    </message>
    <message>
        <source>Terms and word lists</source>
        <translation>整册字词和词表</translation>
    </message>
    <message>
        <source>Lessons ticked: %1</source>
        <translation>已选 %1 课</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>It will be kept as a term, to tick in any tab.</source>
        <translation>将整册保存，在各个页面都能按课勾选。</translation>
    </message>
    <message>
        <source>My lessons…</source>
        <translation>我的课文…</translation>
    </message>
    <message>
        <source>Name of the term</source>
        <translation>给这学期起个名字</translation>
    </message>
    <message>
        <source>Keep and tick…</source>
        <translation>保存并选课…</translation>
    </message>
    <message>
        <source>%1 lessons. Keep them as a term, and tick the ones you need in any tab.</source>
        <translation>共 %1 课。整册保存后，在各个页面都能按课勾选。</translation>
    </message>
    <message>
        <source>This term</source>
        <translation>本学期</translation>
    </message>
    <message>
        <source>Export for colleagues</source>
        <translation>导出给同事</translation>
    </message>
    <message>
        <source>Exported as %1. A colleague drops it on her window.</source>
        <translation>已导出为 %1。同事把它拖进窗口就能用。</translation>
    </message>
    <message>
        <source>Only what is to be written was taken: no meanings or lines of pinyin.</source>
        <translation>只取了要写的内容，没有取释义和拼音行。</translation>
    </message>
    <message>
        <source>Sheets, presets, workbooks and terms (%1)</source>
        <translation>练习、预设、练习册和整册字词 (%1)</translation>
    </message>
    <message>
        <source>A picture for &quot;%1&quot;</source>
        <translation>给“%1”配图</translation>
    </message>
    <message>
        <source>Search in English or Chinese</source>
        <translation>输入英文或中文搜索</translation>
    </message>
    <message>
        <source>Your own picture:</source>
        <translation>用自己的图片：</translation>
    </message>
    <message>
        <source>The usual picture</source>
        <translation>恢复默认图片</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>不用图片</translation>
    </message>
    <message>
        <source>Ta&amp;ke the suggestions</source>
        <translation>采用建议(&amp;K)</translation>
    </message>
    <message>
        <source>P&amp;icture…</source>
        <translation>图片(&amp;I)…</translation>
    </message>
    <message>
        <source>Click a picture to change it, or + to add one.</source>
        <translation>点图片可以更换，点 + 可以配图。</translation>
    </message>
    <message>
        <source>Grey text is a suggestion, and not yet part of your list.</source>
        <translation>灰色的是建议的释义和音标，采用后才会写入词表。</translation>
    </message>
    <message>
        <source>%1, in a cage of %2</source>
        <translation>%1，所在虚线框的和是 %2</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <comment>sudoku</comment>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Tap an empty cell and choose what goes in it. Nothing may come twice in any %1.</source>
        <translation>点一个空格，再选要填的内容。%1都不能重复。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All grades</source>
        <translation>全部年级</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>学前</translation>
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
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search: fractions, crossword, clocks…</source>
        <translation>搜索：表内除法、看拼音、shudu…</translation>
    </message>
    <message>
        <source>Show all %1 ›</source>
        <translation>全部 %1 种 ›</translation>
    </message>
    <message>
        <source>Sheets to choose from</source>
        <translation>可选的练习</translation>
    </message>
    <message>
        <source>Nothing fits. Try fewer words, or another grade.</source>
        <translation>没有找到。请少写几个字，或换一个年级。</translation>
    </message>
    <message>
        <source>Chinese</source>
        <comment>subject</comment>
        <translation>语文</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>数学</translation>
    </message>
    <message>
        <source>English</source>
        <comment>subject</comment>
        <translation>英语</translation>
    </message>
    <message>
        <source>Puzzles and pen control</source>
        <translation>益智与控笔</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>subject</comment>
        <translation>其他</translation>
    </message>
    <message>
        <source>All subjects</source>
        <translation>全部学科</translation>
    </message>
    <message>
        <source>Recent sheets</source>
        <translation>最近的练习</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Printed %1</source>
        <translation>%1打印</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1保存</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>练习册</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>As wide as the window, for reading it through. Ctrl and the wheel zoom further.</source>
        <translation>放大到窗口的宽度，便于校对。按住 Ctrl 滚动滚轮可以继续缩放。</translation>
    </message>
    <message>
        <source>Choose a text</source>
        <translation>选择内容</translation>
    </message>
    <message>
        <source>My lessons and word lists…</source>
        <translation>我的课文和词表…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Board</source>
        <comment>button</comment>
        <translation>大屏讲评</translation>
    </message>
    <message>
        <source>Light or dark as the computer is</source>
        <translation>深浅跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>window</comment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>window</comment>
        <translation>深色</translation>
    </message>
    <message>
        <source>First choose the sheet that is to be made from %1, and then open the file again.</source>
        <translation>请先选好要用“%1”做哪种练习，再打开这个文件。</translation>
    </message>
    <message>
        <source>Choose another sheet</source>
        <translation>换一种练习</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>page</comment>
        <translation>首页</translation>
    </message>
    <message>
        <source>Each sheet was cut down to a share of a page. Undo brings back the whole sheets.</source>
        <translation>为了排在一起，每份练习的题量已经减少。点“撤销”可恢复原来的题量。</translation>
    </message>
</context>
</TS>
