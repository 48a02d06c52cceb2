<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Bytes</name>
    <message>
        <source>They part at byte %1: %2 wrote these bytes, but %3 reads them.</source>
        <translation>从字节 %1 起不一致：这些字节由 %2 写出，却由 %3 读取。</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 reads the bytes of %3, but that field does not get them.</source>
        <translation>从字节 %1 起不一致：%2 读取了 %3 的字节，但没有存入这个字段。</translation>
    </message>
    <message>
        <source>They part at byte %1: these bytes come from %2, but go into %3.</source>
        <translation>从字节 %1 起不一致：这些字节来自 %2，却存入了 %3。</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 reads past the end of what write made.</source>
        <translation>从字节 %1 起不一致：%2 读过了 write 所写内容的末尾。</translation>
    </message>
    <message>
        <source>They part at byte %1: reading fails there.</source>
        <translation>从字节 %1 起不一致：读取在这里失败。</translation>
    </message>
    <message>
        <source>They part at byte %1: readFields stops there. Bytes left over: %2.</source>
        <translation>从字节 %1 起不一致：readFields 读到这里就停止了，还剩 %2 字节。</translation>
    </message>
    <message>
        <source>The code was run again, and did not write the same bytes for this record. Has a file changed, does the code read the clock, or does write change its object?</source>
        <translation>代码重新运行后，没有为这条记录写出相同的字节。是不是文件变了、代码读取了时钟，或者 write 修改了对象本身？</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>第 %1 到 %2 项，共 %3 项</translation>
    </message>
    <message>
        <source>Given to the output format</source>
        <translation>交给输出格式的记录</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>Reduce call %1 of ReduceTask %2 (records: %3)</source>
        <translation>ReduceTask %2 的第 %1 次 reduce 调用（%3 条记录）</translation>
    </message>
    <message>
        <source>Combiner call in MapTask %1 (records: %2)</source>
        <translation>MapTask %1 中的 Combiner 调用（%2 条记录）</translation>
    </message>
    <message>
        <source>Record from the combiner</source>
        <translation>来自 Combiner 的记录</translation>
    </message>
    <message>
        <source>Record from MapTask %1</source>
        <translation>来自 MapTask %1 的记录</translation>
    </message>
    <message>
        <source>Input line %1</source>
        <translation>输入的第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>It was written before any reduce call, as in setup(), so it comes from no record.</source>
        <translation>它是在第一次 reduce 调用之前写出的（例如在 setup() 中），所以不来自任何记录。</translation>
    </message>
    <message>
        <source>It was written outside reduce(), as in cleanup(). It may depend on every record that the task had by then; which ones cannot be known.</source>
        <translation>它是在 reduce() 之外写出的（例如在 cleanup() 中），可能取决于这个任务此前得到的每一条记录；无法确定是哪几条。</translation>
    </message>
    <message>
        <source>It was written before any line was read, as in setup(), so it comes from no line.</source>
        <translation>它是在读入任何一行之前写出的（例如在 setup() 中），所以不来自任何一行。</translation>
    </message>
    <message>
        <source>It was written outside map(), as in cleanup(). It may depend on every line that the task had read; which ones cannot be known.</source>
        <translation>它是在 map() 之外写出的（例如在 cleanup() 中），可能取决于这个任务读过的每一行；无法确定是哪几行。</translation>
    </message>
    <message>
        <source>The combiner wrote it outside reduce(), as in setup() or cleanup(). It may depend on every record that the combiner had by then; which ones cannot be known.</source>
        <translation>它是 Combiner 在 reduce() 之外写出的（例如在 setup() 或 cleanup() 中），可能取决于 Combiner 此前得到的每一条记录；无法确定是哪几条。</translation>
    </message>
    <message>
        <source>%1, of which only the key was read</source>
        <translation>%1，只读取了它的键</translation>
    </message>
    <message>
        <source>%1, never read</source>
        <translation>%1，从未被读取</translation>
    </message>
    <message>
        <source>%1, whose value was read after the line was written</source>
        <translation>%1，它的值在这一行写出之后才被读取</translation>
    </message>
    <message>
        <source>%1, read after the line was written</source>
        <translation>%1，在这一行写出之后才被读取</translation>
    </message>
    <message>
        <source>Job %1 wrote this file. Its records were not kept, since the program is too large to animate. To go further back, give it a smaller input.</source>
        <translation>这个文件由作业 %1 写出。程序的数据太多，无法逐条播放，所以没有保留它的记录。要继续回溯，请换用较小的输入。</translation>
    </message>
    <message>
        <source>Written by job %1</source>
        <translation>由作业 %1 写出</translation>
    </message>
    <message>
        <source>This file is in the output of job %1, but is not the lines of text that the job was seen to write. Which call wrote this one cannot be known.</source>
        <translation>这个文件在作业 %1 的输出中，但它的内容不是该作业写出的那些文本行，所以无法确定这一条来自哪次调用。</translation>
    </message>
    <message>
        <source>%1, the last read before the line</source>
        <translation>%1，写出这一行之前最后读到的一条</translation>
    </message>
</context>
</TS>
