<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>writing</name>
    <message>
        <source>Cross</source>
        <translation>田字格</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>米字格</translation>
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
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
</context>
</TS>
