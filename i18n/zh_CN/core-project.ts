<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Project</name>
    <message>
        <source>The program ended with status %1, and ran no job.</source>
        <translation>程序以状态 %1 结束，没有运行任何作业。</translation>
    </message>
    <message>
        <source>There is no job %1. The program&apos;s last job is number %2.</source>
        <translation>没有第 %1 个作业。程序的最后一个作业是第 %2 个。</translation>
    </message>
    <message>
        <source>This is, or holds, a file that the program reads. Choose another name.</source>
        <translation>这是程序要读取的文件，或者包含这样的文件。请换一个名称。</translation>
    </message>
    <message>
        <source>The program reads %1, and was given the project&apos;s own %2.</source>
        <translation>程序要读取 %1，已把项目自带的 %2 提供给它。</translation>
    </message>
    <message>
        <source>The job has %1 reducers. ShuffleScope runs from 0 to %2.</source>
        <translation>这个作业有 %1 个 Reducer。ShuffleScope 支持 0 到 %2 个。</translation>
    </message>
    <message>
        <source>The project has several drivers. Choose one of these as main: %1</source>
        <translation>项目有多个驱动类。请从中选择一个作为 main：%1</translation>
    </message>
    <message>
        <source>The project has no driver %1. It has these: %2</source>
        <translation>项目中没有驱动类 %1。现有的驱动类是：%2</translation>
    </message>
    <message>
        <source>The project has no driver: none of its classes has a main method.</source>
        <translation>项目中没有驱动类：所有的类都没有 main 方法。</translation>
    </message>
    <message>
        <source>The record reader has given %1 records from %2 bytes, and was stopped. Does it ever say that there are no more?</source>
        <translation>RecordReader 从 %2 个字节中读出了 %1 条记录，已被停止。它是不是一直没有返回“已读完”？</translation>
    </message>
    <message>
        <source>The code has written far more records than it has read, and was stopped. Is there a loop that never ends?</source>
        <translation>代码写出的记录远多于读入的记录，已被停止。是否有死循环？</translation>
    </message>
    <message>
        <source>The job&apos;s code called System.exit(%1).</source>
        <translation>作业的代码调用了 System.exit(%1)。</translation>
    </message>
    <message>
        <source>The program has printed too much, and was stopped. Is there a loop that never ends?</source>
        <translation>程序打印的内容太多，已被停止。是否有死循环？</translation>
    </message>
    <message>
        <source>ShuffleScope does not run a job that is submitted from within another job.</source>
        <translation>ShuffleScope 不运行在另一个作业内部提交的作业。</translation>
    </message>
    <message>
        <source>The program has submitted %1 jobs, and was stopped. Is there a loop that never ends?</source>
        <translation>程序已经提交了 %1 个作业，已被停止。是否有死循环？</translation>
    </message>
    <message>
        <source>ShuffleScope does not run code that uses a job or a task after its end.</source>
        <translation>ShuffleScope 不运行在作业或任务结束后仍使用它的代码。</translation>
    </message>
    <message>
        <source>The program needs more than %1 tasks, and was stopped. Larger splits need fewer.</source>
        <translation>程序需要的任务超过 %1 个，已被停止。切片越大，需要的任务越少。</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>无法识别编码 %1。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>A project&apos;s sources are folders, .java files and .zip files.</source>
        <translation>项目的源代码只能是文件夹、.java 文件和 .zip 文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The project has more than %1 MB of Java.</source>
        <translation>项目的 Java 代码超过 %1 MB。</translation>
    </message>
    <message>
        <source>The project has more than %1 files. Choose the folder that holds its sources.</source>
        <translation>项目的文件超过 %1 个。请选择存放源代码的文件夹。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run code that uses a Context outside the mapper, combiner or reducer that was given it.</source>
        <translation>Context 只能在得到它的 Mapper、Combiner 或 Reducer 中使用，ShuffleScope 不运行在别处使用它的代码。</translation>
    </message>
    <message>
        <source>The archive is too large when unpacked. Reading stopped at %1.</source>
        <translation>压缩包解压后太大。读到 %1 时已停止。</translation>
    </message>
    <message>
        <source>The archive cannot be read: %1</source>
        <translation>无法读取压缩包：%1</translation>
    </message>
    <message>
        <source>The job asks for its map output to be compressed, which ShuffleScope does not do. The records are the same, but the counts of materialized and shuffled bytes are those without compression.</source>
        <translation>作业要求压缩 map 输出，但 ShuffleScope 不压缩。记录完全相同，只是落盘字节数和 shuffle 字节数是未压缩时的值。</translation>
    </message>
    <message>
        <source>The program opens a cache file by the text of its Path. That works here and on a cluster, but in an IDE Hadoop puts “file:” before it, and the job fails. Use path.toUri().getPath().</source>
        <translation>程序用 Path 的文本来打开缓存文件。这在这里和集群上都可行，但在 IDE 中 Hadoop 会在前面加上“file:”，作业因此失败。请用 path.toUri().getPath()。</translation>
    </message>
    <message>
        <source>This name is not UTF-8, so the Java under it cannot be read. Rename it, or open the .zip that it came from.</source>
        <translation>这个名称不是 UTF-8，所以无法读取其中的 Java。请给它改名，或直接打开原来的 .zip。</translation>
    </message>
</context>
</TS>
