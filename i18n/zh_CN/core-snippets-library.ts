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
    <message>
        <source>a BigDecimal of text that is not a plain number</source>
        <translation>用不是普通数字的文本创建 BigDecimal</translation>
    </message>
    <message>
        <source>java.lang.NumberFormatException: %1 is not a number that can be written in digits.</source>
        <translation>java.lang.NumberFormatException：%1 不是能用数字写出的数。</translation>
    </message>
</context>
</TS>
