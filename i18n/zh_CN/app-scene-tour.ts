<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tour</name>
    <message>
        <source>The MapTasks work at the same time, each on its own split.</source>
        <translation>各个 MapTask 同时工作，各自处理自己的切片。</translation>
    </message>
    <message>
        <source>ReduceTask %1 has the most to do, with %2 of the %3 records, so it ends last.</source>
        <translation>ReduceTask %1 的数据最多，%3 条记录里它分到 %2 条，所以最后结束。</translation>
    </message>
    <message>
        <source>This job has only MapTasks, and each writes a file of its own.</source>
        <translation>这个作业只有 MapTask，每个 MapTask 各写一个文件。</translation>
    </message>
    <message>
        <source>Without ReduceTasks there is no shuffle, so nothing is sorted.</source>
        <translation>没有 ReduceTask 就没有 Shuffle，所以不会排序。</translation>
    </message>
    <message>
        <source>This job has one MapTask and one ReduceTask.</source>
        <translation>这个作业有一个 MapTask 和一个 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has one MapTask and %2 ReduceTasks.</source>
        <translation>这个作业有一个 MapTask 和 %2 个 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has %1 MapTasks and one ReduceTask.</source>
        <translation>这个作业有 %1 个 MapTask 和一个 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has %1 MapTasks and %2 ReduceTasks.</source>
        <translation>这个作业有 %1 个 MapTask 和 %2 个 ReduceTask。</translation>
    </message>
    <message>
        <source>Its input is the output of job %1.</source>
        <translation>它的输入就是作业 %1 的输出。</translation>
    </message>
    <message>
        <source>Everything between map() and reduce() is called the shuffle.</source>
        <translation>从 map() 之后到 reduce() 之前的整个过程，叫作 Shuffle。</translation>
    </message>
    <message>
        <source>The next record goes the same way.</source>
        <translation>下一条记录也是这样处理的。</translation>
    </message>
    <message>
        <source>The next %1 records go the same way.</source>
        <translation>接下来的 %1 条记录也是这样处理的。</translation>
    </message>
    <message>
        <source>The next spill is filled, sorted and written in the same way.</source>
        <translation>下一次溢写也一样：先收集，再排序，然后写到磁盘。</translation>
    </message>
    <message>
        <source>The next %1 spills are filled, sorted and written in the same way.</source>
        <translation>后面 %1 次溢写也一样：先收集，再排序，然后写到磁盘。</translation>
    </message>
    <message>
        <source>Each spill is sorted in itself, so they still have to be merged.</source>
        <translation>每个溢写文件只是自己有序，所以还要把它们归并起来。</translation>
    </message>
    <message>
        <source>The other lines go the same way.</source>
        <translation>其余各行也是这样处理的。</translation>
    </message>
    <message>
        <source>In the end, each MapTask has one file on its local disk, named file.out.</source>
        <translation>最后，每个 MapTask 在本地磁盘上留下一个文件，叫 file.out。</translation>
    </message>
    <message>
        <source>It is sorted by partition, and within each partition by key.</source>
        <translation>文件里的记录按分区排好，同一分区内再按键排好。</translation>
    </message>
    <message>
        <source>The MapTasks have finished, and the records now cross the network.</source>
        <translation>Map 阶段结束了，记录现在要通过网络传输。</translation>
    </message>
    <message>
        <source>The one ReduceTask copies the output of every MapTask.</source>
        <translation>唯一的 ReduceTask 把每个 MapTask 的输出都拷贝过来。</translation>
    </message>
    <message>
        <source>Each ReduceTask copies its own partition from every MapTask.</source>
        <translation>每个 ReduceTask 到所有 MapTask 那里拷贝自己的分区。</translation>
    </message>
    <message>
        <source>Each segment travels as a whole, and stays sorted.</source>
        <translation>每一段都是整段拷贝的，段内仍然有序。</translation>
    </message>
    <message>
        <source>%1 from MapTask %2 and %3 from MapTask %4 meet in ReduceTask %5.</source>
        <translation>MapTask %2 的 %1 和 MapTask %4 的 %3 都来到了 ReduceTask %5。</translation>
    </message>
    <message>
        <source>With one MapTask, there is only one segment for a ReduceTask to read.</source>
        <translation>只有一个 MapTask，所以 ReduceTask 只有一段要读。</translation>
    </message>
    <message>
        <source>A ReduceTask merges the segments that it has copied.</source>
        <translation>ReduceTask 把拷贝来的各段归并起来。</translation>
    </message>
    <message>
        <source>It now has its whole partition as one sorted stream.</source>
        <translation>这样，整个分区的记录就按顺序排成了一队。</translation>
    </message>
    <message>
        <source>There is no other group.</source>
        <translation>没有其他的组了。</translation>
    </message>
    <message>
        <source>The other group goes the same way.</source>
        <translation>另一组也是这样处理的。</translation>
    </message>
    <message>
        <source>The other %1 groups go the same way.</source>
        <translation>其余 %1 组也是这样处理的。</translation>
    </message>
    <message>
        <source>map() emits no record for any line.</source>
        <translation>map() 对哪一行都没有输出记录。</translation>
    </message>
    <message>
        <source>So there is nothing to shuffle.</source>
        <translation>所以 Shuffle 没有数据可处理。</translation>
    </message>
    <message>
        <source>No record reaches a ReduceTask, so reduce() is never called.</source>
        <translation>没有记录到达 ReduceTask，所以一次也不调用 reduce()。</translation>
    </message>
</context>
</TS>
