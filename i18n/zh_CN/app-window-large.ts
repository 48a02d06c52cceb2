<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>shufflescope::LargeJobView</name>
    <message>
        <source>Animate the first rows</source>
        <translation>只播放前几行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The job by task</source>
        <translation>作业的各个任务</translation>
    </message>
    <message>
        <source>Running the whole job…</source>
        <translation>正在运行整个作业…</translation>
    </message>
    <message>
        <source>Merge the spills: %1 %</source>
        <translation>归并溢写文件：%1 %</translation>
    </message>
    <message>
        <source>Map, sort and spill: %1 %</source>
        <translation>Map、排序和溢写：%1 %</translation>
    </message>
    <message>
        <source>Copy, group and reduce: %1 %</source>
        <translation>拷贝、分组和 Reduce：%1 %</translation>
    </message>
    <message>
        <source>This job is too large to animate record by record. %1</source>
        <translation>这个作业太大，无法逐条记录播放动画。%1</translation>
    </message>
</context>
<context>
    <name>shufflescope::TaskMap</name>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>Records: %1</source>
        <translation>%1 条记录</translation>
    </message>
    <message>
        <source>Rows read: %1 · Spills: %2</source>
        <translation>读入 %1 行 · 溢写 %2 次</translation>
    </message>
    <message>
        <source>ReduceTask %1 · P%1</source>
        <translation>ReduceTask %1 · P%1</translation>
    </message>
    <message>
        <source>Groups: %1 · Lines: %2</source>
        <translation>%1 组 · 输出 %2 行</translation>
    </message>
</context>
</TS>
