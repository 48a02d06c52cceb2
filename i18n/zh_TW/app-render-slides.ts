<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Slides</name>
    <message>
        <source>What happens between map() and reduce()</source>
        <translation>map() 與 reduce() 之間發生了什麼</translation>
    </message>
    <message>
        <source>The job’s settings</source>
        <translation>作業的設定</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Job %1 of %2</source>
        <translation>作業 %1（共 %2 個）</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3</source>
        <translation>第 %1 個作業（共 %2 個）：%3</translation>
    </message>
    <message>
        <source>This job is too large to animate.</source>
        <translation>這個作業太大，無法產生動畫。</translation>
    </message>
    <message>
        <source>Partitioner: %1</source>
        <translation>分區器：%1</translation>
    </message>
    <message>
        <source>There are %1 ReduceTasks. Which partition does this record go to?</source>
        <translation>共有 %1 個 ReduceTask。這筆記錄進入哪個分區？</translation>
    </message>
    <message>
        <source>Sort comparator: %1</source>
        <translation>排序比較器：%1</translation>
    </message>
    <message>
        <source>The buffer is being sorted. Which record goes first?</source>
        <translation>緩衝區正在排序。哪筆記錄排在前面？</translation>
    </message>
    <message>
        <source>Sorted segments are being merged. Which record goes first?</source>
        <translation>正在歸併已排好序的各段。哪筆記錄排在前面？</translation>
    </message>
    <message>
        <source>%1, with the key %2</source>
        <translation>%1，它的鍵是 %2</translation>
    </message>
    <message>
        <source>Grouping comparator: %1</source>
        <translation>分組比較器：%1</translation>
    </message>
    <message>
        <source>yes, the same group</source>
        <translation>是，在同一組</translation>
    </message>
    <message>
        <source>no, a new group</source>
        <translation>不是，開始新的一組</translation>
    </message>
    <message>
        <source>These records are neighbours in a ReduceTask. Are they in the same group?</source>
        <translation>這兩筆記錄在 ReduceTask 中相鄰。它們在同一組嗎？</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>想一想</translation>
    </message>
</context>
</TS>
