<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Engine</name>
    <message>
        <source>%1. With %2 reducers, the partition must be from 0 to %3.</source>
        <translation>%1。共有 %2 个 Reducer，分区号必须在 0 到 %3 之间。</translation>
    </message>
    <message>
        <source>The split points are out of order: by the sort comparator, %1 does not come before %2.</source>
        <translation>分割点的顺序不对：按排序比较器，%1 并不排在 %2 之前。</translation>
    </message>
    <message>
        <source>This works only for a job of rules and snippets, not yet for a project.</source>
        <translation>这项功能目前只适用于由规则和代码片段组成的作业，还不适用于项目。</translation>
    </message>
</context>
</TS>
