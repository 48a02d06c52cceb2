<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Error</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>In %1, line %2, column %3: %4</source>
        <translation>%1第 %2 行第 %3 個字元：%4</translation>
    </message>
    <message>
        <source>In %1, line %2: %3</source>
        <translation>%1第 %2 行：%3</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The record was %1.</source>
        <translation>當時的記錄是 %1。</translation>
    </message>
    <message>
        <source>The keys were %1 and %2.</source>
        <translation>當時的兩個鍵是 %1 和 %2。</translation>
    </message>
    <message>
        <source>the map code</source>
        <translation>Map 程式碼</translation>
    </message>
    <message>
        <source>the partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>the combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>the grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>the reduce code</source>
        <translation>Reduce 程式碼</translation>
    </message>
    <message>
        <source>The map was on line %2 of the job&apos;s own data.</source>
        <translation>當時 map 正在處理作業自帶資料的第 %2 行。</translation>
    </message>
    <message>
        <source>The map was on line %2 of %1.</source>
        <translation>當時 map 正在處理 %1 的第 %2 行。</translation>
    </message>
</context>
</TS>
