<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Export</name>
    <message>
        <source>Hadoop runs write and readFields of %1 as they are written. Until they store every field, in one order, its result can differ from the one shown here.</source>
        <translation>Hadoop 会照原样执行 %1 的 write 和 readFields。在它们按同一顺序保存所有字段之前，Hadoop 的结果可能与这里显示的不同。</translation>
    </message>
    <message>
        <source>Before you run the project, save %1 and any files like it (%2 in all) with the encoding, separator and header of %3.</source>
        <translation>运行项目之前，请把 %1 及同类文件（共 %2 个）另存为与 %3 相同的编码、分隔符和表头。</translation>
    </message>
    <message>
        <source>Lombok&apos;s annotations in %1 are commented out, and the methods that the job needs are written out instead.</source>
        <translation>%1 中的 Lombok 注解已被注释掉，作业需要的方法已直接写出。</translation>
    </message>
    <message>
        <source>The pasted Java uses %1. Add that class to the project, or its library to pom.xml.</source>
        <translation>粘贴的 Java 用到了 %1。请把这个类加入项目，或把它所在的库加入 pom.xml。</translation>
    </message>
    <message>
        <source>Hadoop cuts its input by size and counts its buffer in MiB, so it will make other map tasks or spills than this job does. Tied records may come in another order.</source>
        <translation>Hadoop 按大小切片，缓冲区以 MiB 为单位，因此 Map 任务数或溢写次数会与本作业不同。键相等的记录可能以另一种顺序出现。</translation>
    </message>
    <message>
        <source>Two pasted classes are named %1, so the second is now %2.</source>
        <translation>粘贴的两个类都叫 %1，因此第二个已改名为 %2。</translation>
    </message>
    <message>
        <source>%1 has moved from the package %2 to %3, where all the job&apos;s classes are.</source>
        <translation>%1 已从包 %2 移到 %3，作业的所有类都在这个包中。</translation>
    </message>
    <message>
        <source>The job&apos;s own sort takes the place of the compareTo that was pasted with %1.</source>
        <translation>随 %1 一起粘贴的 compareTo 已换成作业自己的排序。</translation>
    </message>
    <message>
        <source>These pasted classes are left out, since the job does not run their code: %1</source>
        <translation>作业不会运行以下粘贴的类，因此没有导出：%1</translation>
    </message>
    <message>
        <source>The job&apos;s code uses something that Java 8 lacks, so the project is set to Java %1. Hadoop has to run on that version or a later one.</source>
        <translation>作业的代码用到了 Java 8 没有的功能，因此项目设为 Java %1。Hadoop 必须运行在该版本或更高的版本上。</translation>
    </message>
    <message>
        <source>A Hadoop project can leave out at most %1 rows of totals. Remove them from this file.</source>
        <translation>Hadoop 项目最多只能去掉 %1 个合计行。请从这个文件中删除它们。</translation>
    </message>
</context>
</TS>
