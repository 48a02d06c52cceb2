<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Comparison</name>
    <message>
        <source>(no such lines)</source>
        <translation>（没有这几行）</translation>
    </message>
    <message>
        <source>%1 descending</source>
        <translation>%1 降序</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>hash of %1</source>
        <translation>按 %1 的哈希值</translation>
    </message>
    <message>
        <source>ranges from a sample</source>
        <translation>按采样得到的区间</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>ranges cut at %1</source>
        <translation>以 %1 为分割点</translation>
    </message>
    <message>
        <source>each field takes its column</source>
        <translation>每个字段取同名的列</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>同排序比较器</translation>
    </message>
    <message>
        <source>every record</source>
        <translation>每条记录</translation>
    </message>
    <message>
        <source>%1, separator: %2, header: %3</source>
        <translation>%1，分隔符：%2，表头：%3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>有</translation>
    </message>
    <message>
        <source>no</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows per MapTask</source>
        <translation>每个 MapTask 的行数</translation>
    </message>
    <message>
        <source>a whole file</source>
        <translation>整个文件</translation>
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
        <source>Map code</source>
        <translation>map 代码</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 个数</translation>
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
        <source>Soft limit</source>
        <translation>溢写阈值</translation>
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
        <source>Merge factor</source>
        <translation>归并因子</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>Reduce code</source>
        <translation>reduce 代码</translation>
    </message>
    <message>
        <source>title rows: %1, decimal mark: %2, totals: %3</source>
        <translation>标题行数：%1，小数点：%2，合计行：%3</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Rows and numbers</source>
        <translation>行与数字</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>The animation would pass its limit of %1 MiB of memory. Many maps or spills with many reducers, long lines and much printing all add to it.</source>
        <translation>动画所需的内存会超过 %1 MiB 的上限。Map 或溢写很多而 Reducer 也很多、行很长、打印很多，都会增加内存用量。</translation>
    </message>
    <message>
        <source>The input has more than the limit of %1 rows.</source>
        <translation>输入超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>The map emits more than the limit of %1 records.</source>
        <translation>Map 输出超过了 %1 条记录的上限。</translation>
    </message>
    <message>
        <source>The job failed, and was not recorded.</source>
        <translation>作业失败了，而且没有被记录下来。</translation>
    </message>
    <message>
        <source>Several jobs before this one were too large.</source>
        <translation>在它之前已有多个作业过大。</translation>
    </message>
</context>
</TS>
