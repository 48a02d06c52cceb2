<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Input</name>
    <message>
        <source>Does the column “%1” hold numbers or text? As a number, “%2” would not stay as it is written. As text, 100 would come before 9.</source>
        <translation>欄「%1」是數字還是文字？作為數字，「%2」不會保持原來的寫法；作為文字，100 會排在 9 之前。</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>GB18030, GBK (Simplified Chinese)</source>
        <translation>GB18030、GBK（簡體中文）</translation>
    </message>
    <message>
        <source>Big5 (Traditional Chinese)</source>
        <translation>Big5（繁體中文）</translation>
    </message>
    <message>
        <source>Shift JIS (Japanese)</source>
        <translation>Shift JIS（日文）</translation>
    </message>
    <message>
        <source>Windows-949 (Korean)</source>
        <translation>Windows-949（韓文）</translation>
    </message>
    <message>
        <source>Windows-1252 (Western European)</source>
        <translation>Windows-1252（西歐）</translation>
    </message>
    <message>
        <source>Windows-1250 (Central European)</source>
        <translation>Windows-1250（中歐）</translation>
    </message>
    <message>
        <source>Windows-1251 (Cyrillic)</source>
        <translation>Windows-1251（西里爾文）</translation>
    </message>
</context>
</TS>
