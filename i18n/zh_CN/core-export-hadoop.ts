<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Export</name>
    <message>
        <source>Before you run the project, save %1 and any files like it (%2 in all) with the encoding, separator and header of %3.</source>
        <translation>运行项目之前，请把 %1 及同类文件（共 %2 个）另存为与 %3 相同的编码、分隔符和表头。</translation>
    </message>
    <message>
        <source>Hadoop cuts its input by size and counts its buffer in MiB, so it will make MapTasks or spills that differ from those of this job. Tied records may come in another order.</source>
        <translation>Hadoop 按大小切片，缓冲区以 MiB 为单位，因此 MapTask 数或溢写次数会与本作业不同。键相等的记录可能以另一种顺序出现。</translation>
    </message>
    <message>
        <source>The job&apos;s code uses something that Java 8 lacks, so the project is set to Java %1. Hadoop has to run on that version or a later one.</source>
        <translation>作业的代码用到了 Java 8 没有的功能，因此项目设为 Java %1。Hadoop 必须运行在该版本或更高的版本上。</translation>
    </message>
    <message>
        <source>A Hadoop project can leave out at most %1 rows of totals. Remove them from this file.</source>
        <translation>Hadoop 项目最多只能去掉 %1 个合计行。请从这个文件中删除它们。</translation>
    </message>
    <message>
        <source>These pasted parts are left out, since they do not compile by themselves and the job does not run them: %1</source>
        <translation>以下粘贴的部分已略去，因为它们无法单独编译，作业也不会运行它们：%1</translation>
    </message>
</context>
</TS>
