<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>%1 in a format</source>
        <translation>格式字符串中的 %1</translation>
    </message>
    <message>
        <source>a hexadecimal fraction</source>
        <translation>十六进制浮点数</translation>
    </message>
    <message>
        <source>%1 in a regular expression</source>
        <translation>正则表达式中的 %1</translation>
    </message>
    <message>
        <source>a regular expression this large</source>
        <translation>如此庞大的正则表达式</translation>
    </message>
</context>
</TS>
