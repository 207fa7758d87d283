<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanzi</name>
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
</context>
</TS>
