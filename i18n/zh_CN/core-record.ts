<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Record</name>
    <message>
        <source>java.io.UTFDataFormatException: a String field holds at most 65,535 bytes, and this one has %1. Give the field the type Text.</source>
        <translation>java.io.UTFDataFormatException：String 字段最多容纳 65,535 字节，而这个值有 %1 字节。请把字段类型改为 Text。</translation>
    </message>
</context>
</TS>
