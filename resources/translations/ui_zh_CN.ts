<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ui</name>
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
        <source>Back</source>
        <translation>上一份</translation>
    </message>
    <message>
        <source>Open a preset or workbook…</source>
        <translation>打开预设或练习册…</translation>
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
        <source>Start an empty workbook</source>
        <translation>新建空白练习册</translation>
    </message>
    <message>
        <source>Save the workbook</source>
        <translation>保存练习册</translation>
    </message>
    <message>
        <source>Save the workbook as…</source>
        <translation>练习册另存为…</translation>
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
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The sheets were laid out again for the paper chosen in the print dialog, so they may differ from the preview.</source>
        <translation>已按打印对话框中选择的纸张重新排版，可能与预览不同。</translation>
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
        <source>Open the sheets</source>
        <translation>打开题目</translation>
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
        <source>No program opens PDF files here. The file is %1.</source>
        <translation>这台电脑上没有能打开 PDF 的程序。文件位于 %1。</translation>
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
        <source>Presets and workbooks (*.wspreset *.wsbook)</source>
        <translation>预设和练习册 (*.wspreset *.wsbook)</translation>
    </message>
    <message>
        <source>Update the workbook</source>
        <translation>更新练习册</translation>
    </message>
    <message>
        <source>Change the sheet, then click &quot;Update the workbook&quot;.</source>
        <translation>修改这份练习，然后点击“更新练习册”。</translation>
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
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Keep these settings as a preset of your own.</source>
        <translation>把现在的设置存为自己的预设。</translation>
    </message>
    <message>
        <source>Manage presets</source>
        <translation>管理预设</translation>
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
        <source>The workbook has changes that are not saved.</source>
        <translation>练习册的修改还没有保存。</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Sheets in the workbook</source>
        <translation>练习册里的练习</translation>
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
        <source>Preview and print the workbook</source>
        <translation>预览并打印练习册</translation>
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
        <source>Stop editing</source>
        <translation>停止修改</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>修改</translation>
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
</context>
</TS>
