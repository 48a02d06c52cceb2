<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Overview</name>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>local disk</source>
        <translation>本地磁盘</translation>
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
        <translation>环形缓冲区</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢写文件</translation>
    </message>
    <message>
        <source>file.out</source>
        <translation>file.out</translation>
    </message>
    <message>
        <source>network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>已拷贝</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>归并结果</translation>
    </message>
    <message>
        <source>reduce()</source>
        <translation>reduce()</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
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
