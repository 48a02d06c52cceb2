<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Record</name>
    <message>
        <source>java.io.UTFDataFormatException: a String field holds at most 65,535 bytes, and this one has %1. Give the field the type Text.</source>
        <translation>java.io.UTFDataFormatException：String 欄位最多容納 65,535 位元組，而這個值有 %1 位元組。請把欄位類型改為 Text。</translation>
    </message>
</context>
</TS>
