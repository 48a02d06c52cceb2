<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Overview</name>
    <message>
        <source>Job %1</source>
        <translation>作業 %1</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作業 %1：%2</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>local disk</source>
        <translation>本機磁碟</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>split</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>map()</source>
        <translation>map()</translation>
    </message>
    <message>
        <source>ring buffer</source>
        <translation>環形緩衝區</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢寫檔</translation>
    </message>
    <message>
        <source>file.out</source>
        <translation>file.out</translation>
    </message>
    <message>
        <source>network</source>
        <translation>網路</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>已拷貝</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>歸併結果</translation>
    </message>
    <message>
        <source>reduce()</source>
        <translation>reduce()</translation>
    </message>
    <message>
        <source>output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>共 %1 行</translation>
    </message>
</context>
</TS>
