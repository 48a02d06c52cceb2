<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>ShuffleScope does not run this: %1</source>
        <translation>ShuffleScope 不能运行以下内容：%1</translation>
    </message>
</context>
</TS>
