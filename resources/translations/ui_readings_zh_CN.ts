<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>readings</name>
    <message>
        <source>Saved lessons and word lists</source>
        <translation>已保存的课文和词表</translation>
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
        <source>Tick one or several. They replace the text.</source>
        <translation>可以勾选一项或多项，勾选的内容将替换现有内容。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete lesson…</source>
        <translation>删除课文…</translation>
    </message>
    <message>
        <source>Nothing is saved yet. Type a text, then choose Save as a lesson.</source>
        <translation>还没有保存过内容。请先输入内容，再选“保存为课文”。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>未分单元</translation>
    </message>
    <message>
        <source>Delete lesson</source>
        <translation>删除课文</translation>
    </message>
    <message>
        <source>Delete the lesson &quot;%1&quot;?</source>
        <translation>要删除课文“%1”吗？</translation>
    </message>
    <message>
        <source>Check next</source>
        <translation>核对下一个</translation>
    </message>
    <message>
        <source>Go to the next reading that is a guess.</source>
        <translation>转到下一个拿不准的读音。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>我的课文</translation>
    </message>
    <message>
        <source>Choose lessons or word lists…</source>
        <translation>选择课文或词表…</translation>
    </message>
    <message>
        <source>Save as a lesson…</source>
        <translation>保存为课文…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Take the text from a text file, or the words from a spreadsheet.</source>
        <translation>从文本文件读入内容，或从表格读入词语。</translation>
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
        <source>Automatic</source>
        <translation>恢复自动注音</translation>
    </message>
</context>
</TS>
