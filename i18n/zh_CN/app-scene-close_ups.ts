<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CloseUp</name>
    <message>
        <source>equator</source>
        <translation>赤道</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>分区号</translation>
    </message>
    <message>
        <source>Java, line %1</source>
        <translation>Java 第 %1 行</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1，降序</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1，升序</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>returns %1: a new group</source>
        <translation>返回 %1：新的一组</translation>
    </message>
    <message>
        <source>returns 0: the same group</source>
        <translation>返回 0：同一组</translation>
    </message>
    <message>
        <source>no lines</source>
        <translation>没有内容</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>已取完</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>队首</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>归并结果</translation>
    </message>
    <message>
        <source>file.out</source>
        <translation>file.out</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>% %1 ReduceTasks</source>
        <translation>% %1 个分区</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空文件</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>刚才是 %1</translation>
    </message>
    <message>
        <source>an empty segment</source>
        <translation>空段</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>sorted</source>
        <translation>排序完成</translation>
    </message>
    <message>
        <source>by partition: swap</source>
        <translation>按分区号：交换</translation>
    </message>
    <message>
        <source>by partition: no swap</source>
        <translation>按分区号：不交换</translation>
    </message>
    <message>
        <source>returns %1: swap</source>
        <translation>返回 %1：交换</translation>
    </message>
    <message>
        <source>returns %1: no swap</source>
        <translation>返回 %1：不交换</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>combiner: %1 → %2</source>
        <translation>Combiner：%1 → %2</translation>
    </message>
    <message>
        <source>by partition</source>
        <translation>按分区号</translation>
    </message>
    <message>
        <source>the comparator, in Java</source>
        <translation>用 Java 写的比较器</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>不是文本</translation>
    </message>
    <message>
        <source>no lines read</source>
        <translation>未读取任何行</translation>
    </message>
    <message>
        <source>The index, sorted by partition and then by key</source>
        <translation>索引：已按分区排好，同一分区内按键排好</translation>
    </message>
    <message>
        <source>The index, in the order of arrival</source>
        <translation>索引：按记录到达的顺序</translation>
    </message>
    <message>
        <source>spill%1.out, one file on the local disk</source>
        <translation>spill%1.out：本地磁盘上的一个文件</translation>
    </message>
    <message>
        <source>P%1 at %2</source>
        <translation>P%1 从 %2 起</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 排在前面</translation>
    </message>
    <message>
        <source>new equator</source>
        <translation>新赤道</translation>
    </message>
    <message>
        <source>old equator</source>
        <translation>旧赤道</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>spilling %1</source>
        <translation>正在溢写 %1</translation>
    </message>
    <message>
        <source>soft limit %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>not to scale</source>
        <translation>未按比例画</translation>
    </message>
    <message>
        <source>setup() and cleanup() get no line</source>
        <translation>setup() 和 cleanup() 没有输入行</translation>
    </message>
    <message>
        <source>key: byte offset</source>
        <translation>键：字节偏移量</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>value: line %1</source>
        <translation>值：第 %1 行</translation>
    </message>
    <message>
        <source>map() fails</source>
        <translation>map() 出错</translation>
    </message>
    <message>
        <source>nothing is emitted</source>
        <translation>没有输出记录</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>This job has no map code: each field takes the column of its name.</source>
        <translation>这个作业没有写 map 代码：每个字段直接取同名的列。</translation>
    </message>
    <message>
        <source>The mapper is Hadoop’s own class %1.</source>
        <translation>Mapper 用的是 Hadoop 自带的 %1 类。</translation>
    </message>
    <message>
        <source>file.out, on the local disk</source>
        <translation>本地磁盘上的 file.out</translation>
    </message>
    <message>
        <source>the heap of heads</source>
        <translation>队首组成的堆</translation>
    </message>
    <message>
        <source>returns %1, but the partitions are 0 to %2</source>
        <translation>返回 %1，但分区号只能是 0 到 %2</translation>
    </message>
    <message>
        <source>The partitioner is Hadoop’s own class %1.</source>
        <translation>分区器用的是 Hadoop 自带的 %1 类。</translation>
    </message>
    <message>
        <source>records so far</source>
        <translation>目前的记录数</translation>
    </message>
    <message>
        <source>With one ReduceTask the partitioner is not called: all records go to P0.</source>
        <translation>只有一个 ReduceTask，不调用分区器，所有记录都进入 P0。</translation>
    </message>
    <message>
        <source>keys in order, cut at the split points</source>
        <translation>键按顺序排开，在分割点处切开</translation>
    </message>
    <message>
        <source>the grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>排序比较器</translation>
    </message>
    <message>
        <source>This job has no reduce code: every key and value is written as it comes.</source>
        <translation>这个作业没有写 reduce 代码：键和值都原样写出。</translation>
    </message>
    <message>
        <source>The reducer is Hadoop’s own class %1.</source>
        <translation>Reducer 用的是 Hadoop 自带的 %1 类。</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>还没写</translation>
    </message>
    <message>
        <source>both</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>left →</source>
        <translation>左 →</translation>
    </message>
    <message>
        <source>← right</source>
        <translation>← 右</translation>
    </message>
    <message>
        <source>Every entry of the index. The higher a bar, the later its record comes in the sorted order.</source>
        <translation>这里是全部索引项。柱子越高，这条记录排好序后越靠后。</translation>
    </message>
    <message>
        <source>split %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>the input, %2</source>
        <translation>输入数据，%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>block %1, up to %2</source>
        <translation>块 %1，最大 %2</translation>
    </message>
    <message>
        <source>split %1: %2</source>
        <translation>切片 %1：%2</translation>
    </message>
    <message>
        <source>the record</source>
        <translation>指向的记录</translation>
    </message>
    <message>
        <source>not yet in order</source>
        <translation>还没调整好</translation>
    </message>
    <message>
        <source>the top goes first</source>
        <translation>堆顶排在最前面</translation>
    </message>
    <message>
        <source>the key object</source>
        <translation>key 对象</translation>
    </message>
    <message>
        <source>empty: %1</source>
        <translation>空段：%1</translation>
    </message>
    <message>
        <source>reduce() takes this one</source>
        <translation>reduce() 取走这一条</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 条</translation>
    </message>
    <message>
        <source>not sorted yet: the newest is on the left</source>
        <translation>还没排序：最新的一条在最左边</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
</context>
</TS>
