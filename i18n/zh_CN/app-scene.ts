<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Narration</name>
    <message>
        <source>Map %1 · its output</source>
        <translation>Map 任务 %1 · 最终输出</translation>
    </message>
    <message>
        <source>Map %1 · merging P%2, pass %3</source>
        <translation>Map 任务 %1 · 归并 P%2，第 %3 轮</translation>
    </message>
    <message>
        <source>Map %1 · merging P%2</source>
        <translation>Map 任务 %1 · 归并 P%2</translation>
    </message>
    <message>
        <source>The input, cut into splits</source>
        <translation>输入被切成切片</translation>
    </message>
    <message>
        <source>Map %1 · map()</source>
        <translation>Map 任务 %1 · map()</translation>
    </message>
    <message>
        <source>Map %1 · partition</source>
        <translation>Map 任务 %1 · 分区</translation>
    </message>
    <message>
        <source>Map %1 · ring buffer</source>
        <translation>Map 任务 %1 · 环形缓冲区</translation>
    </message>
    <message>
        <source>Map %1 · sorting spill %2</source>
        <translation>Map 任务 %1 · 溢写 %2：排序</translation>
    </message>
    <message>
        <source>Map %1 · writing spill %2</source>
        <translation>Map 任务 %1 · 溢写 %2：写入磁盘</translation>
    </message>
    <message>
        <source>Reducer %1 · shuffle</source>
        <translation>Reduce 任务 %1 · Shuffle</translation>
    </message>
    <message>
        <source>Reducer %1 · merging</source>
        <translation>Reduce 任务 %1 · 归并</translation>
    </message>
    <message>
        <source>Reducer %1 · grouping</source>
        <translation>Reduce 任务 %1 · 分组</translation>
    </message>
    <message>
        <source>Reducer %1 · reduce call %2</source>
        <translation>Reduce 任务 %1 · 第 %2 次调用 reduce()</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reducer %1 · done</source>
        <translation>Reduce 任务 %1 · 完成</translation>
    </message>
    <message>
        <source>The job fails here.</source>
        <translation>作业在这里失败。</translation>
    </message>
    <message>
        <source>The job fails at %1.</source>
        <translation>作业在处理 %1 时失败。</translation>
    </message>
    <message>
        <source>The job fails comparing %1 with %2.</source>
        <translation>作业在比较 %1 和 %2 时失败。</translation>
    </message>
    <message>
        <source>Reducer %1 · outside reduce()</source>
        <translation>Reduce 任务 %1 · reduce() 之外</translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢写</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>归并</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reduce</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>a line becomes a key and a value</source>
        <translation>一行文本变成键和值</translation>
    </message>
    <message>
        <source>tagged now, parted by the sort</source>
        <translation>先打分区标记，排序时才分开</translation>
    </message>
    <message>
        <source>one buffer for all partitions</source>
        <translation>所有分区共用一个缓冲区</translation>
    </message>
    <message>
        <source>by partition, then by key</source>
        <translation>先按分区，再按键</translation>
    </message>
    <message>
        <source>one segment for each partition</source>
        <translation>每个分区一段</translation>
    </message>
    <message>
        <source>the least head goes next</source>
        <translation>最小的队首先走</translation>
    </message>
    <message>
        <source>one sorted segment for each reducer</source>
        <translation>每个 Reduce 任务一个有序的段</translation>
    </message>
    <message>
        <source>its own partition, from every map</source>
        <translation>向每个 Map 任务拉取自己的分区</translation>
    </message>
    <message>
        <source>only neighbours are compared</source>
        <translation>只比较相邻的两个键</translation>
    </message>
    <message>
        <source>one call for each group</source>
        <translation>每组调用一次</translation>
    </message>
    <message>
        <source>one file for each reducer</source>
        <translation>每个 Reduce 任务一个文件</translation>
    </message>
    <message>
        <source>Sort and spill</source>
        <translation>排序与溢写</translation>
    </message>
    <message>
        <source>map %1</source>
        <translation>Map %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢写 %1</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>no reducers, so nothing is sorted</source>
        <translation>没有 Reduce 任务，所以不排序</translation>
    </message>
    <message>
        <source>no part file</source>
        <translation>没有 part 文件</translation>
    </message>
</context>
</TS>
