<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Narration</name>
    <message>
        <source>The input, cut into splits</source>
        <translation>输入数据的切片</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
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
        <source>merging</source>
        <translation>归并</translation>
    </message>
    <message>
        <source>its output</source>
        <translation>输出文件</translation>
    </message>
    <message>
        <source>merging P%1, pass %2</source>
        <translation>归并 P%1，第 %2 轮</translation>
    </message>
    <message>
        <source>merging P%1</source>
        <translation>归并 P%1</translation>
    </message>
    <message>
        <source>map()</source>
        <translation>map()</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>ring buffer</source>
        <translation>环形缓冲区</translation>
    </message>
    <message>
        <source>sorting spill %1</source>
        <translation>第 %1 号溢写的排序</translation>
    </message>
    <message>
        <source>grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>reduce(), call %1</source>
        <translation>第 %1 次调用 reduce()</translation>
    </message>
    <message>
        <source>outside reduce()</source>
        <translation>在 reduce() 之外</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>作业全景</translation>
    </message>
    <message>
        <source>Copying across the network</source>
        <translation>通过网络拷贝</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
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
    <message>
        <source>Split</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>拷贝</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>a line becomes a key and a value</source>
        <translation>一行文本变成键和值</translation>
    </message>
    <message>
        <source>one buffer for all partitions</source>
        <translation>所有分区共用一个缓冲区</translation>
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
        <source>spill %1</source>
        <translation>溢写文件 %1</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>no part file</source>
        <translation>没有 part 文件</translation>
    </message>
    <message>
        <source>quicksort moves index entries, not data</source>
        <translation>快速排序只移动索引项，不移动数据</translation>
    </message>
    <message>
        <source>quicksort went too deep: heap sort</source>
        <translation>快速排序递归过深，改用堆排序</translation>
    </message>
    <message>
        <source>quicksort: insertion sort for a range under %1</source>
        <translation>快速排序：区间不到 %1 项就用插入排序</translation>
    </message>
    <message>
        <source>quicksort, on a range of %1 entries</source>
        <translation>快速排序：当前区间有 %1 项</translation>
    </message>
    <message>
        <source>no ReduceTasks, so nothing is sorted</source>
        <translation>没有 ReduceTask，所以不排序</translation>
    </message>
    <message>
        <source>the tasks of each side run at the same time</source>
        <translation>同一侧的任务同时运行</translation>
    </message>
    <message>
        <source>one MapTask for each split</source>
        <translation>一个切片对应一个 MapTask</translation>
    </message>
    <message>
        <source>which ReduceTask gets the record</source>
        <translation>这条记录交给哪个 ReduceTask</translation>
    </message>
    <message>
        <source>one sorted segment for each ReduceTask</source>
        <translation>每个 ReduceTask 对应一个有序的段</translation>
    </message>
    <message>
        <source>only the heads are compared</source>
        <translation>只比较各段的队首</translation>
    </message>
    <message>
        <source>each ReduceTask takes its own partition</source>
        <translation>每个 ReduceTask 只取自己的分区</translation>
    </message>
    <message>
        <source>a band holds the lines of one reduce() call</source>
        <translation>同一条色带里的行来自同一次 reduce() 调用</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
</context>
<context>
    <name>Waypoint</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢写 %1</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 组</translation>
    </message>
</context>
</TS>
