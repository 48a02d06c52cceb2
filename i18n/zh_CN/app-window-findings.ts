<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到这一步</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>如何修改</translation>
    </message>
    <message>
        <source>Checking the job…</source>
        <translation>正在检查作业…</translation>
    </message>
    <message>
        <source>The job is checked as soon as it runs.</source>
        <translation>作业运行起来后会自动检查。</translation>
    </message>
    <message>
        <source>Each run is checked for comparators that contradict themselves, groups that are split, a combiner that changes the result, and other common mistakes.</source>
        <translation>每次运行都会检查：比较器是否自相矛盾，同一组是否被拆散，Combiner 是否改变了结果，以及其他常见错误。</translation>
    </message>
    <message>
        <source>Show where to change it</source>
        <translation>显示要修改的位置</translation>
    </message>
    <message>
        <source>Try these keys</source>
        <translation>比较这两个键</translation>
    </message>
    <message>
        <source>This comes after the rows that can be animated.</source>
        <translation>动画只播放输入的前一部分，问题出在那之后。</translation>
    </message>
    <message>
        <source>The job could not be checked.</source>
        <translation>无法检查这个作业。</translation>
    </message>
    <message>
        <source>Partition by ranges</source>
        <translation>改为按范围分区</translation>
    </message>
    <message>
        <source>Hash the group&apos;s fields</source>
        <translation>改用分组字段的哈希值</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Show the bytes</source>
        <translation>查看字节</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>改进办法</translation>
    </message>
    <message>
        <source>Apply this fix</source>
        <translation>应用此修改</translation>
    </message>
</context>
<context>
    <name>TwoKeys</name>
    <message>
        <source>Two keys</source>
        <translation>试比两键</translation>
    </message>
    <message>
        <source>Try two keys</source>
        <translation>试着比较两个键</translation>
    </message>
    <message>
        <source>one group</source>
        <translation>同一组</translation>
    </message>
    <message>
        <source>two groups</source>
        <translation>不同组</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 排在前面</translation>
    </message>
    <message>
        <source>%1 against %2: %3, %4</source>
        <translation>比较 %1 和 %2：%3，%4</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 against %2 fails</source>
        <translation>比较 %1 和 %2 时出错</translation>
    </message>
    <message>
        <source>%1 gets no partition</source>
        <translation>算不出 %1 的分区</translation>
    </message>
    <message>
        <source>%1 goes to P%2</source>
        <translation>%1 进入 P%2</translation>
    </message>
    <message>
        <source>What a combiner emits stays in its partition.</source>
        <translation>Combiner 的输出留在原来的分区。</translation>
    </message>
    <message>
        <source>The program no longer runs this job.</source>
        <translation>程序已不再运行这个作业。</translation>
    </message>
    <message>
        <source>This job has no reducers, so its keys are neither sorted nor partitioned.</source>
        <translation>这个作业没有 Reducer，所以它的键既不排序，也不分区。</translation>
    </message>
    <message>
        <source>This job has too many records to list. Animate its first rows to choose among those.</source>
        <translation>这个作业的记录太多，无法列出。请先播放它的前几行，再从中选择。</translation>
    </message>
</context>
<context>
    <name>shufflescope::TwoKeysView</name>
    <message>
        <source>First key</source>
        <translation>第一个键</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>第二个键</translation>
    </message>
    <message>
        <source>Take the keys of this step</source>
        <translation>取当前这一步的两个键</translation>
    </message>
    <message>
        <source>%1 · combined</source>
        <translation>%1 · Combiner 输出</translation>
    </message>
    <message>
        <source>%1 · line %2</source>
        <translation>%1 · 第 %2 行</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比较器</translation>
    </message>
    <message>
        <source>Grouping, by the sort comparator</source>
        <translation>分组（沿用排序比较器）</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
    </message>
</context>
</TS>
