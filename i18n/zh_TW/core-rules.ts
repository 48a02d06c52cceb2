<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Engine</name>
    <message>
        <source>%1. With %2 reducers, the partition must be from 0 to %3.</source>
        <translation>%1。共有 %2 個 Reducer，分區號必須在 0 到 %3 之間。</translation>
    </message>
    <message>
        <source>The split points are out of order: by the sort comparator, %1 does not come before %2.</source>
        <translation>分割點的順序不對：按排序比較器，%1 並不排在 %2 之前。</translation>
    </message>
    <message>
        <source>This works only for a job of rules and snippets, not yet for a project.</source>
        <translation>這項功能目前只適用於由規則和程式碼片段組成的作業，還不適用於專案。</translation>
    </message>
</context>
</TS>
