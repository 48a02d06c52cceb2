<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>JobPanel</name>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比较器</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner（合并）</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
</context>
<context>
    <name>Sliders</name>
    <message>
        <source>Maps</source>
        <translation>Map 数</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 数</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>归并因子</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>%1, holds all records</source>
        <translation>%1，可容纳全部记录</translation>
    </message>
    <message>
        <source>%1, about %2k records</source>
        <translation>%1，约 %2k 条记录</translation>
    </message>
    <message>
        <source>%1, about 1 record</source>
        <translation>%1，约 1 条记录</translation>
    </message>
    <message>
        <source>%1, about %2 records</source>
        <translation>%1，约 %2 条记录</translation>
    </message>
    <message>
        <source>%1: go back to what the driver sets</source>
        <translation>%1：恢复为驱动类的设置</translation>
    </message>
    <message>
        <source>A marked setting overrides the driver&apos;s, in every job.</source>
        <translation>带标记的设置会覆盖驱动类的设置，对每个作业都有效。</translation>
    </message>
</context>
<context>
    <name>shufflescope::JobPanel</name>
    <message>
        <source>kept in the job</source>
        <translation>保存在作业中</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Key and value</source>
        <translation>键和值</translation>
    </message>
    <message>
        <source>Further notes: %1.</source>
        <translation>另有 %1 条说明。</translation>
    </message>
</context>
<context>
    <name>shufflescope::PlaceSection</name>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show it as Java, and edit it there</source>
        <translation>显示为 Java，并在其中修改</translation>
    </message>
    <message>
        <source>Hash of %1</source>
        <translation>%1 的哈希值</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Ranges, at given split points</source>
        <translation>按给定的分割点划分范围</translation>
    </message>
</context>
<context>
    <name>shufflescope::RuleRows</name>
    <message>
        <source>Ready choices</source>
        <translation>常用选项</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>descending</source>
        <translation>降序</translation>
    </message>
    <message>
        <source>ascending</source>
        <translation>升序</translation>
    </message>
    <message>
        <source>as the sort comparator</source>
        <translation>同排序比较器</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1，升序</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1，降序</translation>
    </message>
    <message>
        <source>Use %1 instead</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
</TS>
