<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Bytes</name>
    <message>
        <source>The bytes of a record</source>
        <translation>记录的字节</translation>
    </message>
    <message>
        <source>Running write and readFields…</source>
        <translation>正在运行 write 和 readFields…</translation>
    </message>
    <message>
        <source>no bytes</source>
        <translation>没有字节</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>bytes %1–%2</source>
        <translation>字节 %1–%2</translation>
    </message>
    <message>
        <source>%1; the length is underlined</source>
        <translation>%1；带下划线的是长度</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The key: %1 (bytes: %2)</source>
        <translation>键：%1（%2 字节）</translation>
    </message>
    <message>
        <source>The value: %1 (bytes: %2)</source>
        <translation>值：%1（%2 字节）</translation>
    </message>
    <message>
        <source>It writes nothing, and reads nothing.</source>
        <translation>它不写任何字节，也不读任何字节。</translation>
    </message>
    <message>
        <source>readFields takes all that write made.</source>
        <translation>readFields 读取了 write 写出的全部字节。</translation>
    </message>
    <message>
        <source>%1 is “%2” before write, and “%3” after readFields.</source>
        <translation>%1 在 write 之前是“%2”，在 readFields 之后是“%3”。</translation>
    </message>
    <message>
        <source>What write made</source>
        <translation>write 写出的内容</translation>
    </message>
    <message>
        <source>What readFields took, into a new object</source>
        <translation>readFields 读入新对象的内容</translation>
    </message>
    <message>
        <source>Only rows %1 to %2 of %3 are shown.</source>
        <translation>只显示第 %1 到 %2 项，共 %3 项。</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>从未被读取</translation>
    </message>
    <message>
        <source>%1; in %2</source>
        <translation>%1；在 %2 中</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Hadoop reads every record into the same object. %1 is “%2” after one readFields, but “%3” after a second on the same bytes.</source>
        <translation>Hadoop 把每条记录都读入同一个对象。%1 在一次 readFields 之后是“%2”，把同样的字节再读一次后却是“%3”。</translation>
    </message>
    <message>
        <source>Record %1 of %2, from the input line “%3”</source>
        <translation>第 %1 条记录（共 %2 条），来自输入行“%3”</translation>
    </message>
    <message>
        <source>Record %1 of %2, from the combiner</source>
        <translation>第 %1 条记录（共 %2 条），来自 Combiner</translation>
    </message>
    <message>
        <source>Record %1 of %2, written outside map()</source>
        <translation>第 %1 条记录（共 %2 条），在 map() 之外写出</translation>
    </message>
    <message>
        <source>Previous record</source>
        <translation>上一条记录</translation>
    </message>
    <message>
        <source>Next record</source>
        <translation>下一条记录</translation>
    </message>
</context>
<context>
    <name>Inspection</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The job has not run yet.</source>
        <translation>作业还没有运行。</translation>
    </message>
    <message>
        <source>This job is too large to animate, so its single records were not kept. Click “Animate the first rows”, or give the job a smaller input that has the rows in question.</source>
        <translation>这个作业太大，无法逐条播放，所以没有保留每条记录。请点击“只播放前几行”，或换用包含相关数据的较小输入。</translation>
    </message>
    <message>
        <source>This job has no reducers, so no record is turned into bytes for a shuffle.</source>
        <translation>这个作业没有 Reducer，所以记录不会为了 Shuffle 而转成字节。</translation>
    </message>
    <message>
        <source>Click a line under Output, and ask again.</source>
        <translation>请先在“输出”中点击一行，然后再试。</translation>
    </message>
    <message>
        <source>The bytes of this record</source>
        <translation>这条记录的字节</translation>
    </message>
    <message>
        <source>Why is this line here?</source>
        <translation>为什么有这一行输出？</translation>
    </message>
    <message>
        <source>No map of this job has stored a record, so there are no bytes.</source>
        <translation>这个作业的 map 没有存下任何记录，所以没有字节可看。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>%1:  %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Why is this here?</source>
        <translation>为什么有这一行？</translation>
    </message>
    <message>
        <source>This is the job on the first rows of its input only.</source>
        <translation>这里只用输入的前几行运行作业。</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到这一步</translation>
    </message>
    <message>
        <source>Its bytes</source>
        <translation>它的字节</translation>
    </message>
    <message>
        <source>This follows the records. What your code keeps in its own fields between calls, or reads from other files, is not followed.</source>
        <translation>这里只追踪记录。代码在各次调用之间保存在自己字段里的值，以及从其他文件读到的值，不会被追踪。</translation>
    </message>
    <message>
        <source>The way back to the input</source>
        <translation>回溯到输入的路径</translation>
    </message>
    <message>
        <source>The driver, a combiner or the program&apos;s own output format wrote this file, so which call made this line cannot be known.</source>
        <translation>这个文件由驱动类、Combiner 或程序自己的输出格式写出，所以无法确定这一行来自哪次调用。</translation>
    </message>
</context>
</TS>
