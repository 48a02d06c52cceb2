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
        <source>Here %1 means %2, which is probably the wrong import. The usual one is %3.</source>
        <translation>这里的 %1 指的是 %2，多半是导错了包。通常应导入 %3。</translation>
    </message>
    <message>
        <source>There is no class %1 here. The job&apos;s key is of type %2, and its value of type %3. Any other class of your own has to be pasted too.</source>
        <translation>这里没有类 %1。作业的键类型是 %2，值类型是 %3。你自己写的其他类也要一并粘贴进来。</translation>
    </message>
    <message>
        <source>Here context has only write(key, value). For the rest of it, choose File &gt; Edit as a project.</source>
        <translation>这里的 context 只有 write(key, value)。要用它的其他方法，请选择“文件 &gt; 作为项目编辑”。</translation>
    </message>
    <message>
        <source>context.write takes a key and a value, and both must be Writables, such as new Text(name), new IntWritable(sum) or NullWritable.get().
%1</source>
        <translation>context.write 需要一个键和一个值，两者都必须是 Writable，例如 new Text(name)、new IntWritable(sum) 或 NullWritable.get()。
%1</translation>
    </message>
    <message>
        <source>In this job, context.write takes a key of type %1 and a value of type %2.
%3</source>
        <translation>在这个作业中，context.write 需要一个 %1 类型的键和一个 %2 类型的值。
%3</translation>
    </message>
</context>
</TS>
