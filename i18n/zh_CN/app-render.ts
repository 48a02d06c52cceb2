<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CloseUp</name>
    <message>
        <source>%1, descending</source>
        <translation>%1 降序</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1 升序</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>GIF and MP4 need the ffmpeg program, which is not on the PATH. Install it (on Debian: sudo apt install ffmpeg), or export PDF slides instead.</source>
        <translation>导出 GIF 和 MP4 需要 ffmpeg 程序，但在 PATH 中找不到它。请先安装（Debian 上：sudo apt install ffmpeg），或改为导出 PDF 幻灯片。</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg 无法写出视频：%1</translation>
    </message>
    <message>
        <source>The file is not complete.</source>
        <translation>文件不完整。</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>the output of job %1</source>
        <translation>作业 %1 的输出</translation>
    </message>
    <message>
        <source>the job’s own rows</source>
        <translation>作业自带的数据</translation>
    </message>
    <message>
        <source>each field takes the column of its name</source>
        <translation>每个字段取同名列的值</translation>
    </message>
    <message>
        <source>Java code</source>
        <translation>Java 代码</translation>
    </message>
    <message>
        <source>not called: all records go to P0</source>
        <translation>不调用：所有记录都进入 P0</translation>
    </message>
    <message>
        <source>by ranges of keys, with no split point: all records go to P0</source>
        <translation>按键的范围分区，没有分割点：所有记录都进入 P0</translation>
    </message>
    <message>
        <source>by ranges of keys, with the split points %1</source>
        <translation>按键的范围分区，分割点为 %1</translation>
    </message>
    <message>
        <source>%1; then %2</source>
        <translation>%1；再按 %2</translation>
    </message>
    <message>
        <source>%1 (the key, descending)</source>
        <translation>%1（按键降序）</translation>
    </message>
    <message>
        <source>%1 (the key, ascending)</source>
        <translation>%1（按键升序）</translation>
    </message>
    <message>
        <source>none (the sort comparator decides)</source>
        <translation>无（由排序比较器决定）</translation>
    </message>
    <message>
        <source>no code: every key and value is written as it comes</source>
        <translation>没有代码：每个键和值都原样写出</translation>
    </message>
    <message>
        <source>%1: writes the key and the sum of its values</source>
        <translation>%1：写出键和各值之和</translation>
    </message>
    <message>
        <source>Hadoop’s own class %1</source>
        <translation>Hadoop 自带的类 %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>MapTasks: %1, ReduceTasks: %2</source>
        <translation>%1 个 MapTask，%2 个 ReduceTask</translation>
    </message>
    <message>
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>%1, which spills at %2; the merge factor is %3</source>
        <translation>%1，用到 %2 时溢写；归并因子为 %3</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比较器</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>keys that are equal in these fields: %1</source>
        <translation>%1 相同的键为一组</translation>
    </message>
</context>
</TS>
