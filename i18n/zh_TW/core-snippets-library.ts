<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>%1 in a format</source>
        <translation>格式字串中的 %1</translation>
    </message>
    <message>
        <source>a hexadecimal fraction</source>
        <translation>十六進位浮點數</translation>
    </message>
    <message>
        <source>%1 in a regular expression</source>
        <translation>正規表示式中的 %1</translation>
    </message>
    <message>
        <source>a regular expression this large</source>
        <translation>如此龐大的正規表示式</translation>
    </message>
    <message>
        <source>a BigDecimal of text that is not a plain number</source>
        <translation>用不是普通數字的文字建立 BigDecimal</translation>
    </message>
    <message>
        <source>java.lang.NumberFormatException: %1 is not a number that can be written in digits.</source>
        <translation>java.lang.NumberFormatException：%1 不是能用數字寫出的數。</translation>
    </message>
</context>
</TS>
