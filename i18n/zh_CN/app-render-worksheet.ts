<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Slides</name>
    <message>
        <source>Job %1 of %2</source>
        <translation>作业 %1（共 %2 个）</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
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
        <source>Partitioner</source>
        <translation>分区器</translation>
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
        <source>Input</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>map() has emitted these records. Write the partition of each one.</source>
        <translation>map() 输出了下列记录。写出每条记录的分区。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>A spill</source>
        <translation>溢写</translation>
    </message>
    <message>
        <source>Write the records of MapTask %1 in their order after the sort.</source>
        <translation>按排序后的顺序写出 MapTask %1 的记录。</translation>
    </message>
    <message>
        <source>The combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Write what the combiner emits in each MapTask, in order. You may not need every row.</source>
        <translation>按顺序写出每个 MapTask 中 Combiner 的输出。表格不一定要填满。</translation>
    </message>
    <message>
        <source>Values, in any order</source>
        <translation>值（顺序不限）</translation>
    </message>
    <message>
        <source>Records, in order (#…)</source>
        <translation>记录，按顺序（#…）</translation>
    </message>
    <message>
        <source>Key of the first record</source>
        <translation>第一条记录的键</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Write one row for each group, in order, starting with ReduceTask 0. You may not need every row.</source>
        <translation>从 ReduceTask 0 开始，按顺序每组写一行。表格不一定要填满。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行的内容</translation>
    </message>
    <message>
        <source>Write the lines of the output, file by file. MapTask 0 writes part-m-00000, and so on. You may not need every row.</source>
        <translation>逐个文件写出输出的各行。MapTask 0 写 part-m-00000，依此类推。表格不一定要填满。</translation>
    </message>
    <message>
        <source>Write the lines of the output, file by file. ReduceTask 0 writes part-r-00000, and so on. You may not need every row.</source>
        <translation>逐个文件写出输出的各行。ReduceTask 0 写 part-r-00000，依此类推。表格不一定要填满。</translation>
    </message>
    <message>
        <source>The output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Line (→ is a tab)</source>
        <translation>行的内容（→ 是制表符）</translation>
    </message>
    <message>
        <source>The combiner’s grouping</source>
        <translation>Combiner 的分组</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>A key’s partition is the number of split points that sort before the key or tie with it.</source>
        <translation>排在一个键前面或与它相等的分割点有几个，它的分区号就是几。</translation>
    </message>
    <message>
        <source>Each MapTask spills once. A spill is sorted by partition, then by the sort comparator. Values are never compared.</source>
        <translation>每个 MapTask 只溢写一次。溢写时先按分区号排序，再按排序比较器排序。值从不参与比较。</translation>
    </message>
    <message>
        <source>If a comparator returns a negative number, its first key (or “this”) goes first. If it returns 0, the keys tie.</source>
        <translation>比较器返回负数时，它的第一个键（或“this”）排在前面；返回 0 时，两个键相等。</translation>
    </message>
    <message>
        <source>Text is compared character by character, even if it looks like a number: digits go before capitals, and capitals before small letters. “ab” goes before “abc”.</source>
        <translation>文本逐个字符比较，看起来像数字的也一样：数字在大写字母之前，大写字母在小写字母之前。“ab”排在“abc”之前。</translation>
    </message>
    <message>
        <source>Hadoop promises no order for records whose keys tie. On this sheet, the one with the lower tie number goes first. Otherwise that number means nothing.</source>
        <translation>键相等的记录谁先谁后，Hadoop 不作保证。本练习规定：并列序号小的排在前面。除此之外，这个序号没有意义。</translation>
    </message>
    <message>
        <source>The combiner runs once on each sorted spill, with one call for each run of keys that tie. What it emits takes their place, in the same partition.</source>
        <translation>Combiner 对每个排好序的溢写文件运行一遍，每一串相等的键调用一次。它的输出取代这些记录，分区不变。</translation>
    </message>
    <message>
        <source>ReduceTask n merges partition n of every MapTask into one sorted stream. A new group starts wherever the grouping comparator tells two neighbours apart.</source>
        <translation>ReduceTask n 把各 MapTask 的分区 n 归并成一个有序的序列。分组比较器认为相邻两条记录不相等时，就开始新的一组。</translation>
    </message>
    <message>
        <source>reduce() is called once for each group. The key starts as that of the group’s first record. As each value is taken, the key becomes that record’s key.</source>
        <translation>每组调用一次 reduce()。键起初是该组第一条记录的键；每取一个值，键就变成那条记录的键。</translation>
    </message>
    <message>
        <source>write(key, value) writes one line: the key, a tab and the value, each as its toString() gives it. A NullWritable is left out.</source>
        <translation>write(key, value) 写出一行：键、制表符和值，键和值都按各自的 toString() 写出。NullWritable 不写出。</translation>
    </message>
    <message>
        <source>write(…) writes one line, with tabs between its arguments. A key or a value is written as all its fields, unless the code gives it a toString().</source>
        <translation>write(…) 写出一行，各参数之间用制表符隔开。键或值会写出全部字段，除非代码给了它 toString()。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Hash codes</source>
        <translation>哈希值</translation>
    </message>
    <message>
        <source>The hash code of a whole number from 0 to 2147483647 is that number. For a negative h, h &amp; Integer.MAX_VALUE is h + 2147483648.</source>
        <translation>0 到 2147483647 之间的整数，其哈希值就是它本身。h 为负数时，h &amp; Integer.MAX_VALUE 等于 h + 2147483648。</translation>
    </message>
    <message>
        <source>Characters are compared by their codes. “0” is 48, “A” is 65 and “a” is 97. The others on this sheet: %1</source>
        <translation>字符按编码比较。“0”是 48，“A”是 65，“a”是 97。本练习中的其他字符：%1</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>This job has no ReduceTasks, so nothing is sorted. Each MapTask writes a file of its own.</source>
        <translation>这个作业没有 ReduceTask，所以不排序。每个 MapTask 各写一个文件。</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Tie number</source>
        <translation>并列序号</translation>
    </message>
    <message>
        <source>This page is for your working.</source>
        <translation>本页可作草稿纸。</translation>
    </message>
    <message>
        <source>The records that map() has emitted</source>
        <translation>map() 输出的记录</translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <translation>练习单：%1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>The input that gave this sheet</source>
        <translation>这份练习单所用的输入</translation>
    </message>
    <message>
        <source>The sheets and their key need two different files.</source>
        <translation>练习单和答案必须是两个不同的文件。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 份</translation>
    </message>
    <message>
        <source>%1 · seed %2</source>
        <translation>%1 · 随机种子 %2</translation>
    </message>
    <message>
        <source>MultipleOutputs adds the task’s kind and number to a file’s name, as in name-r-00000.</source>
        <translation>MultipleOutputs 会在文件名后加上任务的种类和编号，如 name-r-00000。</translation>
    </message>
</context>
</TS>
