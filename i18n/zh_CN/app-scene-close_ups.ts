<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CloseUp</name>
    <message>
        <source>equator</source>
        <translation>赤道 (equator)</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>limit %1 %</source>
        <translation>阈值 %1 %</translation>
    </message>
    <message>
        <source>In the buffer, in order of arrival</source>
        <translation>缓冲区中的记录，按到达顺序</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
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
        <source>map %1</source>
        <translation>Map %1</translation>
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
        <source>On disk: file.out</source>
        <translation>磁盘上：file.out</translation>
    </message>
    <message>
        <source>% %1 reducers</source>
        <translation>% %1 个分区</translation>
    </message>
    <message>
        <source>every key</source>
        <translation>所有的键</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>%1 之前</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>从 %1 起</translation>
    </message>
    <message>
        <source>One reducer, so it is not called: all go to P0.</source>
        <translation>只有一个 Reduce 任务，不调用分区器，全部进入 P0。</translation>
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
        <source>values, read once</source>
        <translation>values：只能读一遍</translation>
    </message>
    <message>
        <source>key: one object</source>
        <translation>key：始终是同一个对象</translation>
    </message>
    <message>
        <source>value: one object</source>
        <translation>value：始终是同一个对象</translation>
    </message>
    <message>
        <source>an empty segment</source>
        <translation>空段</translation>
    </message>
    <message>
        <source>Map outputs</source>
        <translation>各 Map 任务的输出</translation>
    </message>
    <message>
        <source>network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>In the memory of reducer %1</source>
        <translation>Reduce 任务 %1 的内存</translation>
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
        <source>On disk: spill%1.out</source>
        <translation>磁盘上：spill%1.out</translation>
    </message>
    <message>
        <source>by partition</source>
        <translation>按分区号</translation>
    </message>
    <message>
        <source>Every slot of the buffer. The higher a bar, the later its record comes in the sorted order.</source>
        <translation>缓冲区中的所有位置。柱子越高，这条记录排好序后越靠后。</translation>
    </message>
    <message>
        <source>the comparator, in Java</source>
        <translation>用 Java 写的比较器</translation>
    </message>
    <message>
        <source>The partitions are 0 to %1.</source>
        <translation>分区号只能是 0 到 %1。</translation>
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
</context>
<context>
    <name>Scene</name>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
</context>
</TS>
