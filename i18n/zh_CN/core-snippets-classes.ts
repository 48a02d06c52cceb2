<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Export</name>
    <message>
        <source>The job&apos;s own sort takes the place of the compareTo that was pasted with %1.</source>
        <translation>随 %1 一起粘贴的 compareTo 已换成作业自己的排序。</translation>
    </message>
    <message>
        <source>Two pasted classes are named %1, so the second is now %2.</source>
        <translation>粘贴的两个类都叫 %1，因此第二个已改名为 %2。</translation>
    </message>
    <message>
        <source>%1 has moved from the package %2 to %3, where all the job&apos;s classes are.</source>
        <translation>%1 已从包 %2 移到 %3，作业的所有类都在这个包中。</translation>
    </message>
</context>
<context>
    <name>Java</name>
    <message>
        <source>The sort needs a method compareTo(%1 other), or compare(WritableComparable a, WritableComparable b), and this code has neither.</source>
        <translation>排序需要 compareTo(%1 other) 或 compare(WritableComparable a, WritableComparable b) 方法，这段代码里两个都没有。</translation>
    </message>
    <message>
        <source>Grouping needs a method compare(WritableComparable a, WritableComparable b), and this code has none.</source>
        <translation>分组需要 compare(WritableComparable a, WritableComparable b) 方法，这段代码里没有。</translation>
    </message>
    <message>
        <source>A partitioner needs a method getPartition(key, value, int numPartitions), and this code has none.</source>
        <translation>分区器需要 getPartition(key, value, int numPartitions) 方法，这段代码里没有。</translation>
    </message>
    <message>
        <source>The class %1 has to extend WritableComparator.</source>
        <translation>类 %1 必须继承 WritableComparator。</translation>
    </message>
    <message>
        <source>This code is a project: its driver sets %1 as %2, which this job does not have. Open it as a project, so that the driver runs. Or paste the same code for %2 too.</source>
        <translation>这段代码是一个项目：它的驱动类把 %1 设为%2，而本作业没有这一项。请把它作为项目打开，让驱动类运行；或者把同样的代码也粘贴到%2处。</translation>
    </message>
    <message>
        <source>The key is Hadoop&apos;s own %1, whose compareTo cannot be replaced. Write compare(WritableComparable a, WritableComparable b) instead, or give the key a class name.</source>
        <translation>键是 Hadoop 自带的 %1，它的 compareTo 无法替换。请改写 compare(WritableComparable a, WritableComparable b)，或给键起一个类名。</translation>
    </message>
    <message>
        <source>This class is named %1, but the job&apos;s key class is %2. Give both the same name.</source>
        <translation>这个类叫 %1，而作业的键类是 %2。请把两者改成同一个名称。</translation>
    </message>
    <message>
        <source>compareTo takes one parameter, the other key, and is not static.</source>
        <translation>compareTo 只有一个参数，即另一个键，而且不能是静态方法。</translation>
    </message>
    <message>
        <source>The job lists the field %1, which the class %2 does not have. Give both the same fields.</source>
        <translation>作业列出了字段 %1，但类 %2 里没有它。请让两者的字段一致。</translation>
    </message>
    <message>
        <source>The field %1 is declared as %2 here, but the job lists it as %3. Give both the same type.</source>
        <translation>字段 %1 在这里声明为 %2，作业里却列为 %3。请让两者的类型一致。</translation>
    </message>
    <message>
        <source>More than one class here could be %1. Paste only the one that is meant.</source>
        <translation>这里有不止一个类可以作为%1。请只粘贴要用的那一个。</translation>
    </message>
</context>
</TS>
