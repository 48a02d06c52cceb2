<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>java.lang.NullPointerException: Hadoop has no key objects to give to this comparator. Its constructor has to call super(%1.class, true).</source>
        <translation>java.lang.NullPointerException：Hadoop 没有可以交给这个比较器的键对象。它的构造方法必须调用 super(%1.class, true)。</translation>
    </message>
    <message>
        <source>The code ended its task with System.exit(%1).</source>
        <translation>代码用 System.exit(%1) 结束了它的任务。</translation>
    </message>
    <message>
        <source>The field %1 is declared as %2 here, but the job lists it as %3. Give both the same type.</source>
        <translation>字段 %1 在这里声明为 %2，作业里却列为 %3。请让两者的类型一致。</translation>
    </message>
    <message>
        <source>The class %1 has to extend WritableComparator.</source>
        <translation>类 %1 必须继承 WritableComparator。</translation>
    </message>
    <message>
        <source>The parameter of compareTo has to be of type %1 or Object.</source>
        <translation>compareTo 的参数类型必须是 %1 或 Object。</translation>
    </message>
    <message>
        <source>A partitioner is given the key and the value that the map emits, so this job needs getPartition(%1 key, %2 value, int numPartitions), in a class that extends Partitioner&lt;%1, %2&gt;.</source>
        <translation>分区器得到的是 map 输出的键和值，所以本作业需要 getPartition(%1 key, %2 value, int numPartitions)，且它所在的类要继承 Partitioner&lt;%1, %2&gt;。</translation>
    </message>
    <message>
        <source>%1
Infinity and NaN cannot be written in digits.</source>
        <translation>%1
Infinity 和 NaN 无法写成数字。</translation>
    </message>
</context>
</TS>
