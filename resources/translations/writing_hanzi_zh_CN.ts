<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanzi</name>
    <message>
        <source>The program&apos;s file %1 cannot be read. Install Worksheet Studio again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pinyin was not understood: %1. Write it like 长(zhang3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed as you typed it, but the dictionary has no such reading: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
