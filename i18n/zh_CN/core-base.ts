<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Error</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>In %1, line %2, column %3: %4</source>
        <translation>%1第 %2 行第 %3 列：%4</translation>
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
        <translation>当时的记录是 %1。</translation>
    </message>
    <message>
        <source>The keys were %1 and %2.</source>
        <translation>当时的两个键是 %1 和 %2。</translation>
    </message>
    <message>
        <source>the map code</source>
        <translation>Map 代码</translation>
    </message>
    <message>
        <source>the partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>排序比较器</translation>
    </message>
    <message>
        <source>the combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>the grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>the reduce code</source>
        <translation>Reduce 代码</translation>
    </message>
    <message>
        <source>The map was on line %2 of the job&apos;s own data.</source>
        <translation>当时 map 正在处理作业自带数据的第 %2 行。</translation>
    </message>
    <message>
        <source>The map was on line %2 of %1.</source>
        <translation>当时 map 正在处理 %1 的第 %2 行。</translation>
    </message>
</context>
</TS>
