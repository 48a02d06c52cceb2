<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Narration</name>
    <message>
        <source>map() is still on line %1, “%2”.</source>
        <translation>map() 还在处理第 %1 行“%2”。</translation>
    </message>
    <message>
        <source>map() reads line %1, “%2”.</source>
        <translation>map() 读入第 %1 行“%2”。</translation>
    </message>
    <message>
        <source>It emits the key %1, with no value.</source>
        <translation>输出键 %1，没有值。</translation>
    </message>
    <message>
        <source>It emits the key %1 with the value %2.</source>
        <translation>输出键 %1，值为 %2。</translation>
    </message>
    <message>
        <source>getPartition returns %1 for %2.</source>
        <translation>getPartition 对 %2 返回 %1。</translation>
    </message>
    <message>
        <source>The keys gave no split point, so there is one range.</source>
        <translation>从这些键中取不出分割点，所以只有一个区间。</translation>
    </message>
    <message>
        <source>It emits nothing.</source>
        <translation>没有输出任何记录。</translation>
    </message>
    <message>
        <source>Line %1 of its Java decides.</source>
        <translation>结果由 Java 代码第 %1 行给出。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The combiner is called for %1 alone.</source>
        <translation>这一组只有 %1，同样要调用 Combiner。</translation>
    </message>
    <message>
        <source>The combiner is called for %1 records with key %2.</source>
        <translation>键为 %2 的 %1 条记录交给 Combiner。</translation>
    </message>
    <message>
        <source>The combiner is called for key %1 with the values %2.</source>
        <translation>调用 Combiner，键是 %1，值是 %2。</translation>
    </message>
    <message>
        <source>It emits %1, and only that is written.</source>
        <translation>它输出 %1，写入磁盘的只有这个结果。</translation>
    </message>
    <message>
        <source>Only the segment from %1 holds records of P%2.</source>
        <translation>只有来自%1 的段里有 P%2 的记录。</translation>
    </message>
    <message>
        <source>So this merge has nothing to compare, and copies them.</source>
        <translation>所以这次归并无需比较，照抄即可。</translation>
    </message>
    <message>
        <source>Each is sorted already, so only their heads are compared.</source>
        <translation>每一段都已有序，所以只需比较各段的队首。</translation>
    </message>
    <message>
        <source>%1 segments of P%2 are merged into one.</source>
        <translation>把 P%2 的 %1 个段归并成一个。</translation>
    </message>
    <message>
        <source>A pass takes at most %1, the shortest first, so another pass will follow.</source>
        <translation>每轮最多归并 %1 个段，先挑短的，所以之后还有一轮。</translation>
    </message>
    <message>
        <source>Next, the stream is cut into groups.</source>
        <translation>接下来把这条流切分成组。</translation>
    </message>
    <message>
        <source>This pass wrote a new segment of %1, which waits with the others.</source>
        <translation>这一轮写出一个 %1 的新段，和其余的段一起等待归并。</translation>
    </message>
    <message>
        <source>Its records will be written again, and so count again in Spilled Records.</source>
        <translation>这些记录还要再写一次，所以会再次计入 Spilled Records。</translation>
    </message>
    <message>
        <source>It holds no records, so it is dropped.</source>
        <translation>段里没有记录，直接丢弃。</translation>
    </message>
    <message>
        <source>It holds one record, %1.</source>
        <translation>段里只有一条记录：%1。</translation>
    </message>
    <message>
        <source>It holds %1 records, from %2 to %3.</source>
        <translation>段里有 %1 条记录，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>The sort comparator takes the heads %1 and %2.</source>
        <translation>排序比较器比较队首 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1: a tie.</source>
        <translation>返回 %1：两者相等。</translation>
    </message>
    <message>
        <source>reduce() writes “%1”.</source>
        <translation>reduce() 写出“%1”。</translation>
    </message>
    <message>
        <source>reduce() writes %1 lines, the last of them “%2”.</source>
        <translation>reduce() 写出 %1 行，最后一行是“%2”。</translation>
    </message>
    <message>
        <source>The loop takes the next value, and the same key object now holds %1.</source>
        <translation>循环取出下一个值，同一个 key 对象的内容变成了 %1。</translation>
    </message>
    <message>
        <source>The loop takes a value, and the key object holds %1.</source>
        <translation>循环取出一个值，key 对象的内容是 %1。</translation>
    </message>
    <message>
        <source>The loop takes the value %1, and the same key object now holds %2.</source>
        <translation>循环取出值 %1，同一个 key 对象的内容变成了 %2。</translation>
    </message>
    <message>
        <source>The loop takes the value %1, and the key object holds %2.</source>
        <translation>循环取出值 %1，key 对象的内容是 %2。</translation>
    </message>
    <message>
        <source>It still writes %1, as an empty file.</source>
        <translation>它仍会写出 %1，只是文件为空。</translation>
    </message>
    <message>
        <source>%1 is complete, with one line.</source>
        <translation>%1 写完了，共 1 行。</translation>
    </message>
    <message>
        <source>%1 is complete, with %2 lines.</source>
        <translation>%1 写完了，共 %2 行。</translation>
    </message>
    <message>
        <source>The job has no grouping comparator, so the sort comparator makes the groups.</source>
        <translation>作业没有设置分组比较器，所以由排序比较器来分组。</translation>
    </message>
    <message>
        <source>The sort comparator takes the neighbours %1 and %2.</source>
        <translation>排序比较器比较相邻的 %1 和 %2。</translation>
    </message>
    <message>
        <source>The grouping comparator takes the neighbours %1 and %2.</source>
        <translation>分组比较器比较相邻的 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1, so the group goes on.</source>
        <translation>返回 %1，仍是同一组。</translation>
    </message>
    <message>
        <source>It returns %1, so a new group starts.</source>
        <translation>返回 %1，于是开始新的一组。</translation>
    </message>
    <message>
        <source>reduce() is called for group %1. The key object holds its first key, %2.</source>
        <translation>为第 %1 组调用 reduce()，key 对象里是本组的第一个键 %2。</translation>
    </message>
    <message>
        <source>reduce() returns with one value unread.</source>
        <translation>reduce() 返回了，还有 1 个值没有读。</translation>
    </message>
    <message>
        <source>reduce() returns with %1 values unread.</source>
        <translation>reduce() 返回了，还有 %1 个值没有读。</translation>
    </message>
    <message>
        <source>The job is done, and an empty file named _SUCCESS says so.</source>
        <translation>作业完成，标志是一个名为 _SUCCESS 的空文件。</translation>
    </message>
    <message>
        <source>The result is %1 files. Hadoop does not merge them.</source>
        <translation>结果是 %1 个文件，Hadoop 不会再把它们归并起来。</translation>
    </message>
    <message>
        <source>The sort comparator takes %1 and %2.</source>
        <translation>排序比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>%1 is in P%3 and %2 is in P%4, so the comparator is not asked.</source>
        <translation>%1 属于 P%3，%2 属于 P%4，所以不调用比较器。</translation>
    </message>
    <message>
        <source>Quicksort is choosing a pivot: the sort comparator takes %1 and %2.</source>
        <translation>快速排序正在选基准：排序比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>Quicksort went too deep, so heap sort has the comparator take %1 and %2.</source>
        <translation>快速排序递归过深，改用堆排序：比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>Both are in P%3, so the sort comparator takes %1 and %2.</source>
        <translation>两者都属于 P%3，所以让排序比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1: a tie with the pivot.</source>
        <translation>返回 %1：与基准相等。</translation>
    </message>
    <message>
        <source>The top of the heap goes to the end of what is still unsorted.</source>
        <translation>堆顶被换到未排序部分的末尾。</translation>
    </message>
    <message>
        <source>Each was on the wrong side of the pivot.</source>
        <translation>这两项原来都站错了边。</translation>
    </message>
    <message>
        <source>Quicksort is gathering the pivot and its ties. Such jumps mix up equal keys.</source>
        <translation>快速排序在归拢基准和与它相等的记录。这样的跳跃会打乱相等键的先后。</translation>
    </message>
    <message>
        <source>The sort is done, after one comparison.</source>
        <translation>排序完成，只比较了 1 次。</translation>
    </message>
    <message>
        <source>The sort is done, after %1 comparisons.</source>
        <translation>排序完成，共比较 %1 次。</translation>
    </message>
    <message>
        <source>The mapper is in setup() or cleanup(), and has no line.</source>
        <translation>Mapper 正在执行 setup() 或 cleanup()，没有对应的输入行。</translation>
    </message>
    <message>
        <source>It writes a record that is not stored as text.</source>
        <translation>它写出一条记录，这条记录不以文本形式保存。</translation>
    </message>
    <message>
        <source>It writes “%1”.</source>
        <translation>它写出“%1”。</translation>
    </message>
    <message>
        <source>It writes “%1” straight to %2.</source>
        <translation>它把“%1”直接写入 %2。</translation>
    </message>
    <message>
        <source>Line %1 of %2 decides.</source>
        <translation>结果由 %2 第 %1 行给出。</translation>
    </message>
    <message>
        <source>The class %1 decides.</source>
        <translation>结果由 %1 类给出。</translation>
    </message>
    <message>
        <source>Its output format leaves no part file.</source>
        <translation>它的输出格式不产生 part 文件。</translation>
    </message>
    <message>
        <source>%1 is complete. Its records are not stored as text.</source>
        <translation>%1 写完了，其中的记录不以文本形式保存。</translation>
    </message>
    <message>
        <source>In setup() or cleanup(), the combiner emits %1.</source>
        <translation>Combiner 在 setup() 或 cleanup() 中输出 %1。</translation>
    </message>
    <message>
        <source>It is written as it comes, and is not sorted again.</source>
        <translation>它按输出的顺序写入，不再排序。</translation>
    </message>
    <message>
        <source>reduce() writes “%1” to %2.</source>
        <translation>reduce() 把“%1”写入 %2。</translation>
    </message>
    <message>
        <source>The reducer is in setup() or cleanup(), and has no group.</source>
        <translation>Reducer 正在执行 setup() 或 cleanup()，没有对应的组。</translation>
    </message>
    <message>
        <source>A second thread takes over the spill, and map() does not wait for it.</source>
        <translation>溢写交给另一个线程去做，map() 不用等它。</translation>
    </message>
    <message>
        <source>It writes %1 into the free part of the ring, from a new equator.</source>
        <translation>空闲区里定出一条新赤道，%1 从这里开始写。</translation>
    </message>
    <message>
        <source>While the spill is being written, %1 joins the ring.</source>
        <translation>溢写还在进行，%1 已经写进了缓冲区。</translation>
    </message>
    <message>
        <source>map() has to wait only if the free part runs out.</source>
        <translation>只有空闲区用完了，map() 才需要等待。</translation>
    </message>
    <message>
        <source>The record %1 joins the ring: %2 of data on one side, a 16 B index entry on the other.</source>
        <translation>记录 %1 写进缓冲区：一边是 %2 的数据，另一边是 16 B 的索引项。</translation>
    </message>
    <message>
        <source>Now %1 are in use. A spill starts at the soft limit, %2.</source>
        <translation>现在用了 %1。用到阈值 %2 就开始溢写。</translation>
    </message>
    <message>
        <source>The ring holds %1 of data and %2 of index: %3 in all.</source>
        <translation>缓冲区里有 %1 数据和 %2 索引，一共 %3。</translation>
    </message>
    <message>
        <source>The next index entry makes %1. The soft limit is %2, so a spill starts.</source>
        <translation>再加一个索引项就是 %1，而阈值是 %2，所以开始溢写。</translation>
    </message>
    <message>
        <source>The next record needs %1 more, and the ring has only %2, so a spill starts.</source>
        <translation>下一条记录还要 %1，而缓冲区总共只有 %2，所以开始溢写。</translation>
    </message>
    <message>
        <source>MapTask %1 has read its last line.</source>
        <translation>MapTask %1 读完了最后一行。</translation>
    </message>
    <message>
        <source>What is in the ring is now sorted and spilled, though the ring is not full.</source>
        <translation>缓冲区虽然没满，里面的记录现在也要排序、溢写。</translation>
    </message>
    <message>
        <source>The spill follows the sorted index. The next entry points to byte %1.</source>
        <translation>溢写按排好序的索引来写。下一个索引项指向第 %1 字节。</translation>
    </message>
    <message>
        <source>There lies %1, which is written to the segment for P%2.</source>
        <translation>那里存放着 %1，把它写进 P%2 的段。</translation>
    </message>
    <message>
        <source>Spill %1 is one file of %2, with a sorted segment for each partition.</source>
        <translation>溢写 %1 得到一个 %2 的文件，每个分区在里面各占一段，段内有序。</translation>
    </message>
    <message>
        <source>Its part of the ring is free again.</source>
        <translation>它在缓冲区里占的空间又空出来了。</translation>
    </message>
    <message>
        <source>It is this MapTask’s last spill.</source>
        <translation>这是这个 MapTask 的最后一次溢写。</translation>
    </message>
    <message>
        <source>Its Java reads only the field %1: %2 and %3.</source>
        <translation>它的 Java 代码只看 %1 字段：%2 和 %3。</translation>
    </message>
    <message>
        <source>They are equal in the field %1.</source>
        <translation>%1 字段相等。</translation>
    </message>
    <message>
        <source>They are equal in the fields %1.</source>
        <translation>%1 这几个字段都相等。</translation>
    </message>
    <message>
        <source>The field %1 is descending, and %2.</source>
        <translation>%1 字段按降序排，而 %2。</translation>
    </message>
    <message>
        <source>In the field %1, %2.</source>
        <translation>看 %1 字段，%2。</translation>
    </message>
    <message>
        <source>A file is cut only if it is larger than a block.</source>
        <translation>文件比一个块大，才会被切开。</translation>
    </message>
    <message>
        <source>No file is larger than a block, so each file is one split.</source>
        <translation>这些文件都不比一个块大，所以一个文件就是一个切片。</translation>
    </message>
    <message>
        <source>This job cuts after every %1 rows. By default, Hadoop cuts after each block.</source>
        <translation>这个作业每 %1 行切分一次。Hadoop 默认是按块来切的。</translation>
    </message>
    <message>
        <source>A split ends after %1. A line that crosses a cut is read with the earlier split.</source>
        <translation>每满 %1 切分一次。被切到的那一行，整行归前一个切片。</translation>
    </message>
    <message>
        <source>The job’s input format chooses where to cut.</source>
        <translation>在哪里切，由作业的输入格式决定。</translation>
    </message>
    <message>
        <source>The input has no split, so there is no MapTask.</source>
        <translation>输入没有任何切片，所以没有 MapTask。</translation>
    </message>
    <message>
        <source>The input is one split, so there is one MapTask.</source>
        <translation>输入只有一个切片，所以只启动一个 MapTask。</translation>
    </message>
    <message>
        <source>The input is cut into %1 splits, and each gets a MapTask.</source>
        <translation>输入分成 %1 个切片，每个切片交给一个 MapTask。</translation>
    </message>
    <message>
        <source>MapTask %1 starts on split %1, with a new %2.</source>
        <translation>MapTask %1 新建一个 %2，开始处理切片 %1。</translation>
    </message>
    <message>
        <source>MapTask %1 starts on split %1.</source>
        <translation>MapTask %1 开始处理切片 %1。</translation>
    </message>
    <message>
        <source>All MapTasks start together. We follow this one first.</source>
        <translation>所有 MapTask 同时开始，我们先看这一个。</translation>
    </message>
    <message>
        <source>All MapTasks start together, so we go back in time to follow this one.</source>
        <translation>所有 MapTask 是同时开始的，所以我们回到开头，再看这一个。</translation>
    </message>
    <message>
        <source>The hash of %1 is %2. The mask makes that %3, and %3 % %4 is %5.</source>
        <translation>%1 的哈希值是 %2，去掉符号位得 %3，%3 % %4 等于 %5。</translation>
    </message>
    <message>
        <source>The hash of %1 is %2, and %3 % %4 is %5.</source>
        <translation>%1 的哈希值是 %2，%3 % %4 等于 %5。</translation>
    </message>
    <message>
        <source>%1 goes before the first split point, %2.</source>
        <translation>%1 排在第一个分割点 %2 的前面。</translation>
    </message>
    <message>
        <source>%1 is in the last range, which starts at %2.</source>
        <translation>%1 落在最后一个区间里，这个区间从 %2 开始。</translation>
    </message>
    <message>
        <source>%1 is in the range that starts at %2 and ends before %3.</source>
        <translation>%1 落在从 %2 开始、到 %3 之前的区间里。</translation>
    </message>
    <message>
        <source>%1 is marked P%2, and will go to ReduceTask %2.</source>
        <translation>给 %1 标上 P%2，以后它会交给 ReduceTask %2。</translation>
    </message>
    <message>
        <source>With one ReduceTask, Hadoop does not call the partitioner.</source>
        <translation>只有一个 ReduceTask 时，Hadoop 不调用分区器。</translation>
    </message>
    <message>
        <source>Each MapTask’s records are in the order in which it wrote them.</source>
        <translation>每个 MapTask 的记录都保持写出时的顺序。</translation>
    </message>
    <message>
        <source>ReduceTask %1 merges the %2 segments that it has copied.</source>
        <translation>ReduceTask %1 把拷贝来的 %2 个段归并起来。</translation>
    </message>
    <message>
        <source>ReduceTask %1 now has all of P%1 as one sorted stream.</source>
        <translation>现在 P%1 的全部记录在 ReduceTask %1 里排成了一条有序的流。</translation>
    </message>
    <message>
        <source>P%1 of MapTask %2 is now one segment of %3.</source>
        <translation>MapTask %2 的 P%1 现在成了一个 %3 的段。</translation>
    </message>
    <message>
        <source>MapTask %1 emitted nothing, so its segments are all empty.</source>
        <translation>MapTask %1 没有输出记录，所以它的段都是空的。</translation>
    </message>
    <message>
        <source>MapTask %1 made one spill, which is its output with no merge.</source>
        <translation>MapTask %1 只溢写了一次，不用归并，这个文件就是它的输出。</translation>
    </message>
    <message>
        <source>MapTask %1 has merged its %2 spills into one file.</source>
        <translation>MapTask %1 把 %2 个溢写文件归并成了一个。</translation>
    </message>
    <message>
        <source>The file stays on its own disk until the ReduceTasks copy their segments.</source>
        <translation>这个文件留在本地磁盘上，等各个 ReduceTask 来拷贝自己的段。</translation>
    </message>
    <message>
        <source>ReduceTask %1 copies the segment for P%1 from MapTask %2: %3.</source>
        <translation>ReduceTask %1 从 MapTask %2 拷贝 P%1 的段，共 %3。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first.</source>
        <translation>返回 %1，键 %2 排在前面。</translation>
    </message>
    <message>
        <source>Of all the heads, %1 from %2 goes first.</source>
        <translation>所有队首里，%2 的 %1 排在最前面。</translation>
    </message>
    <message>
        <source>It comes next, and its segment is used up.</source>
        <translation>下一个就取它，它所在的段就取完了。</translation>
    </message>
    <message>
        <source>It comes next, and the record behind it becomes a head.</source>
        <translation>下一个就取它，它后面的记录成为新的队首。</translation>
    </message>
    <message>
        <source>ReduceTask %1 asks every MapTask for its segment of P%1.</source>
        <translation>ReduceTask %1 向每个 MapTask 要 P%1 的那一段。</translation>
    </message>
    <message>
        <source>The other ReduceTasks do the same, at the same time.</source>
        <translation>其他 ReduceTask 同时也在这样做。</translation>
    </message>
    <message>
        <source>ReduceTask %1 stops early. Records that it never reads: %2.</source>
        <translation>ReduceTask %1 提前结束了，还有 %2 条记录没有读。</translation>
    </message>
    <message>
        <source>ReduceTask %1 has no more groups.</source>
        <translation>ReduceTask %1 处理完了所有的组。</translation>
    </message>
    <message>
        <source>No record reached ReduceTask %1, so reduce() is never called.</source>
        <translation>ReduceTask %1 没有分到记录，所以一次也不调用 reduce()。</translation>
    </message>
    <message>
        <source>One ReduceTask saw every key, so its file is the whole result.</source>
        <translation>所有的键都经过同一个 ReduceTask，它的文件就是全部结果。</translation>
    </message>
    <message>
        <source>The grouping comparator compares each key with the next, one record ahead of reduce().</source>
        <translation>分组比较器拿每个键和下一个键比较，总比 reduce() 先看一条记录。</translation>
    </message>
    <message>
        <source>Nothing is sorted again: 0 joins two neighbours, and anything else starts a new group.</source>
        <translation>这里不再排序：返回 0 就是同一组，否则另起一组。</translation>
    </message>
    <message>
        <source>The ReduceTask has stopped reading, so no further neighbours are compared.</source>
        <translation>ReduceTask 不再往下读了，后面的键也就不再比较。</translation>
    </message>
    <message>
        <source>The stream was one group, so reduce() was called once.</source>
        <translation>所有记录都是同一组，所以 reduce() 只调用了一次。</translation>
    </message>
    <message>
        <source>The stream had %1 groups, and reduce() was called once for each.</source>
        <translation>一共分出 %1 组，每组调用了一次 reduce()。</translation>
    </message>
    <message>
        <source>Hadoop found each cut while reduce() was reading, so no group had to fit in memory.</source>
        <translation>Hadoop 是一边让 reduce() 读、一边分组的，不必把整组放进内存。</translation>
    </message>
    <message>
        <source>Hadoop has skipped what was left of the group.</source>
        <translation>这一组剩下的记录，Hadoop 直接跳过了。</translation>
    </message>
    <message>
        <source>The sort comparator takes the pivot %1, and %2 at the right cursor.</source>
        <translation>排序比较器比较基准 %1 和右指针处的 %2。</translation>
    </message>
    <message>
        <source>The sort comparator takes %1 at the left cursor, and the pivot %2.</source>
        <translation>排序比较器比较左指针处的 %1 和基准 %2。</translation>
    </message>
    <message>
        <source>The record is on the wrong side of the pivot, so the cursor stops.</source>
        <translation>这条记录应该在基准的另一边，所以指针停下。</translation>
    </message>
    <message>
        <source>The record is on the correct side of the pivot, so the cursor moves on.</source>
        <translation>这条记录本来就该在基准的这一边，指针继续走。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and the two entries change places.</source>
        <translation>只看分区号就够了，两个索引项交换位置。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and the two entries stay in place.</source>
        <translation>只看分区号就够了，两个索引项不用交换。</translation>
    </message>
    <message>
        <source>It returns %1: the wrong side, so the cursor stops.</source>
        <translation>返回 %1：它该在另一边，指针停下。</translation>
    </message>
    <message>
        <source>It returns %1: the correct side, so the cursor moves on.</source>
        <translation>返回 %1：它就该在这一边，指针继续走。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first: they swap.</source>
        <translation>返回 %1，键 %2 排在前面，所以交换。</translation>
    </message>
    <message>
        <source>It returns %1: a tie, so they stay.</source>
        <translation>返回 %1：两者相等，不用交换。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first: they stay.</source>
        <translation>返回 %1，键 %2 排在前面，不用交换。</translation>
    </message>
    <message>
        <source>The index has one entry, so there is nothing to compare.</source>
        <translation>只有一个索引项，不需要比较。</translation>
    </message>
    <message>
        <source>Quicksort orders the %1 index entries by partition, then by key. No data moves.</source>
        <translation>快速排序给 %1 个索引项排序：先比分区号，再比键。数据不动。</translation>
    </message>
    <message>
        <source>For fewer than %1 entries, it uses insertion sort.</source>
        <translation>索引项不到 %1 个时，它改用插入排序。</translation>
    </message>
    <message>
        <source>It picks a pivot, and moves every entry to the correct side of it.</source>
        <translation>它先选一个基准，再把其余索引项分到基准的两边。</translation>
    </message>
    <message>
        <source>The entries of %1 and %2 change places.</source>
        <translation>%1 和 %2 的索引项交换位置。</translation>
    </message>
    <message>
        <source>The index is in order, and the data lies where it was.</source>
        <translation>索引排好了，数据还在原来的位置。</translation>
    </message>
    <message>
        <source>The record %1 and its index entry take %2, and the whole ring has only %3.</source>
        <translation>记录 %1 加上索引项要占 %2，而整个缓冲区只有 %3。</translation>
    </message>
    <message>
        <source>So it gets a spill of its own.</source>
        <translation>所以它要单独溢写一次。</translation>
    </message>
    <message>
        <source>The record that is larger than the ring is now spilled alone.</source>
        <translation>现在单独溢写这条比缓冲区还大的记录。</translation>
    </message>
    <message>
        <source>The ring holds %1 of data, %2 of index and %4 of padding: %3 in all.</source>
        <translation>缓冲区里有 %1 数据、%2 索引和 %4 空隙，一共 %3。</translation>
    </message>
</context>
</TS>
