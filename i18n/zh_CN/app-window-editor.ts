<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Editor</name>
    <message>
        <source>The Java of %1 no longer fitted and was removed. Undo brings it back.</source>
        <translation>%1已不适用，其中的 Java 被移除了。撤销即可恢复。</translation>
    </message>
    <message>
        <source>This partitioner takes values of type %1, but the job&apos;s are %2.</source>
        <translation>这个分区器接收 %1 类型的值，而作业的值是 %2。</translation>
    </message>
    <message>
        <source>This code is for the key %1 (%2), which is not the job&apos;s key yet.</source>
        <translation>这段代码针对的键是 %1（%2），它还不是作业的键。</translation>
    </message>
    <message>
        <source>Java of %1</source>
        <translation>%1（Java）</translation>
    </message>
    <message>
        <source>Larger editor</source>
        <translation>放大编辑器</translation>
    </message>
    <message>
        <source>Use it as the key</source>
        <translation>用它作为键</translation>
    </message>
    <message>
        <source>Change the value</source>
        <translation>更改值的类型</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭 (Esc)</translation>
    </message>
    <message>
        <source>This is not UTF-8. Open it in your own editor, copy it and paste it here.</source>
        <translation>它不是 UTF-8 编码。请用你自己的编辑器打开，复制后粘贴到这里。</translation>
    </message>
    <message>
        <source>Another file already gives %1.</source>
        <translation>已有另一个文件提供了%1。</translation>
    </message>
    <message>
        <source>No key class, comparator or partitioner was found in it.</source>
        <translation>其中没有找到键类、比较器或分区器。</translation>
    </message>
    <message>
        <source>Files left out</source>
        <translation>未采用的文件</translation>
    </message>
    <message>
        <source>With one reducer, Hadoop does not call it. Choose more reducers below.</source>
        <translation>只有一个 Reducer 时，Hadoop 不会调用它。请在下方调大 Reducer 数。</translation>
    </message>
    <message>
        <source>The data has nothing for %1 under that name. In the map code, replace each %2… with the value that belongs there.</source>
        <translation>数据里没有与 %1 同名的内容。请在 map 代码中，把每个 %2… 换成应有的值。</translation>
    </message>
    <message>
        <source>The type of %1 is narrower than that of the data, so the cast in the map code can lose digits.</source>
        <translation>%1 的类型比数据的类型窄，map 代码中的强制转换可能会损失精度。</translation>
    </message>
    <message>
        <source>The new key has no field %1. Choose the partitioner and the grouping again.</source>
        <translation>新的键没有字段 %1。请重新选择分区器和分组方式。</translation>
    </message>
    <message>
        <source>Sort or group?</source>
        <translation>排序还是分组？</translation>
    </message>
    <message>
        <source>%1 is a comparator. What is it for? In your driver, it is set by setSortComparatorClass or by setGroupingComparatorClass.</source>
        <translation>%1 是一个比较器。它用来做什么？在你的驱动类中，它由 setSortComparatorClass 或 setGroupingComparatorClass 设置。</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
</context>
<context>
    <name>shufflescope::CodeEdit</name>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
</context>
</TS>
