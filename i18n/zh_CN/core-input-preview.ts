<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Input</name>
    <message>
        <source>Does the column “%1” hold numbers or text? As a number, “%2” would not stay as it is written. As text, 100 would come before 9.</source>
        <translation>列“%1”是数字还是文本？作为数字，“%2”不会保持原来的写法；作为文本，100 会排在 9 之前。</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>GB18030, GBK (Simplified Chinese)</source>
        <translation>GB18030、GBK（简体中文）</translation>
    </message>
    <message>
        <source>Big5 (Traditional Chinese)</source>
        <translation>Big5（繁体中文）</translation>
    </message>
    <message>
        <source>Shift JIS (Japanese)</source>
        <translation>Shift JIS（日文）</translation>
    </message>
    <message>
        <source>Windows-949 (Korean)</source>
        <translation>Windows-949（韩文）</translation>
    </message>
    <message>
        <source>Windows-1252 (Western European)</source>
        <translation>Windows-1252（西欧）</translation>
    </message>
    <message>
        <source>Windows-1250 (Central European)</source>
        <translation>Windows-1250（中欧）</translation>
    </message>
    <message>
        <source>Windows-1251 (Cyrillic)</source>
        <translation>Windows-1251（西里尔文）</translation>
    </message>
</context>
</TS>
