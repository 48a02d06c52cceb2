<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>The code passes the limit on size: %1 KiB of Java in one place.</source>
        <translation>代码超出了大小限制：每处最多 %1 KiB 的 Java。</translation>
    </message>
    <message>
        <source>This } closes nothing. There is one too many, or a { is missing.</source>
        <translation>这个 } 没有与之配对的 {：要么多了一个 }，要么少了一个 {。</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>这个 %1 没有闭合。</translation>
    </message>
    <message>
        <source>Only statements can go here, not a method or a class. Map, combine and reduce take just the body of their method. To run a whole Mapper or Reducer, open it with its driver as a project.</source>
        <translation>这里只能写语句，不能写方法或类。map、combine 和 reduce 只接受方法体。要运行完整的 Mapper 或 Reducer，请连同驱动类一起作为项目打开。</translation>
    </message>
    <message>
        <source>There is no context here. To give out a record, call %1(…) instead.</source>
        <translation>这里没有 context。要输出记录，请调用 %1(…)。</translation>
    </message>
    <message>
        <source>Here %1 means %2, which is probably the wrong import. The usual one is %3.</source>
        <translation>这里的 %1 指的是 %2，多半是导错了包。通常应导入 %3。</translation>
    </message>
    <message>
        <source>There is no class %1 here. The job&apos;s key is of type %2, and its value of type %3. Any other class of your own has to be pasted too.</source>
        <translation>这里没有类 %1。作业的键类型是 %2，值类型是 %3。你自己写的其他类也要一并粘贴进来。</translation>
    </message>
</context>
</TS>
