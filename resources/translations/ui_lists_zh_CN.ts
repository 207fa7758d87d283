<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ui_lists</name>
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
</context>
</TS>
