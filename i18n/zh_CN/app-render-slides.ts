<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Slides</name>
    <message>
        <source>What happens between map() and reduce()</source>
        <translation>map() 与 reduce() 之间发生了什么</translation>
    </message>
    <message>
        <source>The job’s settings</source>
        <translation>作业的设置</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Job %1 of %2</source>
        <translation>作业 %1（共 %2 个）</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3</source>
        <translation>第 %1 个作业（共 %2 个）：%3</translation>
    </message>
    <message>
        <source>This job is too large to animate.</source>
        <translation>这个作业太大，无法生成动画。</translation>
    </message>
    <message>
        <source>Partitioner: %1</source>
        <translation>分区器：%1</translation>
    </message>
    <message>
        <source>There are %1 ReduceTasks. Which partition does this record go to?</source>
        <translation>共有 %1 个 ReduceTask。这条记录进入哪个分区？</translation>
    </message>
    <message>
        <source>Sort comparator: %1</source>
        <translation>排序比较器：%1</translation>
    </message>
    <message>
        <source>The buffer is being sorted. Which record goes first?</source>
        <translation>缓冲区正在排序。哪条记录排在前面？</translation>
    </message>
    <message>
        <source>Sorted segments are being merged. Which record goes first?</source>
        <translation>正在归并已排好序的各段。哪条记录排在前面？</translation>
    </message>
    <message>
        <source>%1, with the key %2</source>
        <translation>%1，它的键是 %2</translation>
    </message>
    <message>
        <source>Grouping comparator: %1</source>
        <translation>分组比较器：%1</translation>
    </message>
    <message>
        <source>yes, the same group</source>
        <translation>是，在同一组</translation>
    </message>
    <message>
        <source>no, a new group</source>
        <translation>不是，开始新的一组</translation>
    </message>
    <message>
        <source>These records are neighbours in a ReduceTask. Are they in the same group?</source>
        <translation>这两条记录在 ReduceTask 中相邻。它们在同一组吗？</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>想一想</translation>
    </message>
</context>
</TS>
