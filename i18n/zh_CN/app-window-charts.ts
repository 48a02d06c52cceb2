<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Charts</name>
    <message>
        <source>How many groups of each size</source>
        <translation>每种大小的组各有几个</translation>
    </message>
    <message>
        <source>%1 in use · spills: %2 of %3</source>
        <translation>已用 %1 · 溢写 %2 / %3 次</translation>
    </message>
    <message>
        <source>Buffer fill, MapTask %1</source>
        <translation>MapTask %1 的缓冲区用量</translation>
    </message>
    <message>
        <source>Records per ReduceTask</source>
        <translation>各 ReduceTask 的记录数</translation>
    </message>
    <message>
        <source>Comparisons are counted only in a run that is animated.</source>
        <translation>只有能播放动画的运行才统计比较次数。</translation>
    </message>
    <message>
        <source>Comparisons by phase</source>
        <translation>各阶段的比较次数</translation>
    </message>
    <message>
        <source>Group sizes</source>
        <translation>组的大小</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>by buffer size, in bytes</source>
        <translation>随缓冲区大小（字节）</translation>
    </message>
    <message>
        <source>by merge factor</source>
        <translation>随归并因子</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>要改变的设置</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run the job %1 times</source>
        <translation>把作业运行 %1 次</translation>
    </message>
    <message>
        <source>Spilled Records</source>
        <translation>Spilled Records</translation>
    </message>
    <message>
        <source>Each bar is a real run. The coloured one is this job.</source>
        <translation>每根柱子都是一次真实运行，彩色的是当前作业。</translation>
    </message>
    <message>
        <source>This needs a job that has run to its end.</source>
        <translation>需要一个成功运行完的作业。</translation>
    </message>
    <message>
        <source>The %1 fullest and the %1 emptiest of %2 ReduceTasks</source>
        <translation>%2 个 ReduceTask 中记录最多和最少的各 %1 个</translation>
    </message>
    <message>
        <source>With another setting, this job does not run to its end.</source>
        <translation>换一种设置后，这个作业无法运行到结束。</translation>
    </message>
</context>
<context>
    <name>shufflescope::BufferPlot</name>
    <message>
        <source>limit %1 (%2 %)</source>
        <translation>阈值 %1（%2 %）</translation>
    </message>
    <message>
        <source>limit %1 (%2 %), far above</source>
        <translation>阈值 %1（%2 %），远超图示范围</translation>
    </message>
    <message>
        <source>bytes collected</source>
        <translation>累计收集的字节</translation>
    </message>
    <message>
        <source>spills %1 to %2</source>
        <translation>第 %1 至 %2 次溢写</translation>
    </message>
</context>
</TS>
