<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Narration</name>
    <message>
        <source>The input is one split, so there is one map task.</source>
        <translation>输入只有一个切片，所以只有一个 Map 任务。</translation>
    </message>
    <message>
        <source>The input is cut into %1 splits, and each gets a map task.</source>
        <translation>输入被切成 %1 个切片，每个切片对应一个 Map 任务。</translation>
    </message>
    <message>
        <source>Every record will be sorted and sent to the one reducer.</source>
        <translation>所有记录都会经过排序，送往唯一的 Reduce 任务。</translation>
    </message>
    <message>
        <source>Every record will be sorted and sent to one of %1 reducers.</source>
        <translation>每条记录都会经过排序，送往 %1 个 Reduce 任务中的一个。</translation>
    </message>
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
        <source>%1 is tagged P%2, for reducer %2.</source>
        <translation>%1 被标记为 P%2，将交给 Reduce 任务 %2。</translation>
    </message>
    <message>
        <source>With one reducer, Hadoop does not call the partitioner.</source>
        <translation>只有一个 Reduce 任务时，Hadoop 不调用分区器。</translation>
    </message>
    <message>
        <source>getPartition returns %1 for %2.</source>
        <translation>getPartition 对 %2 返回 %1。</translation>
    </message>
    <message>
        <source>%1 hashes to %2. The mask makes that %3, and %3 % %4 is %5.</source>
        <translation>%1 的哈希值是 %2，去掉符号位得 %3，%3 % %4 等于 %5。</translation>
    </message>
    <message>
        <source>%1 hashes to %2, and %3 % %4 is %5.</source>
        <translation>%1 的哈希值是 %2，%3 % %4 等于 %5。</translation>
    </message>
    <message>
        <source>The keys gave no split point, so there is one range.</source>
        <translation>从这些键中取不出分割点，所以只有一个区间。</translation>
    </message>
    <message>
        <source>%1 sorts before the first split point, %2.</source>
        <translation>%1 排在第一个分割点 %2 之前。</translation>
    </message>
    <message>
        <source>The last split point that does not sort after %1 is %2.</source>
        <translation>不排在 %1 之后的最后一个分割点是 %2。</translation>
    </message>
    <message>
        <source>%1 are in use, and metadata for %2 would reach the soft limit of %3.</source>
        <translation>已用 %1，再加上 %2 的元数据就会达到阈值 %3。</translation>
    </message>
    <message>
        <source>The buffer is sorted and spilled first. This is routine, not a lack of memory.</source>
        <translation>所以先把缓冲区排序并溢写。这是正常流程，不是内存不足。</translation>
    </message>
    <message>
        <source>%1 are in use, and %2 does not fit into the buffer of %3.</source>
        <translation>已用 %1，%3 的缓冲区放不下 %2。</translation>
    </message>
    <message>
        <source>The buffer is sorted and spilled first.</source>
        <translation>所以先把缓冲区排序并溢写。</translation>
    </message>
    <message>
        <source>Map %1 has read its last line.</source>
        <translation>Map 任务 %1 已读完最后一行。</translation>
    </message>
    <message>
        <source>What is left in the buffer is sorted and spilled too.</source>
        <translation>缓冲区里剩下的记录同样要排序、溢写。</translation>
    </message>
    <message>
        <source>Map %1 starts on split %1, with an empty buffer of its own.</source>
        <translation>Map 任务 %1 开始处理切片 %1，它有自己的缓冲区，现在是空的。</translation>
    </message>
    <message>
        <source>On a cluster the maps run at the same time; here they take turns.</source>
        <translation>在集群上各 Map 任务同时运行，这里依次演示。</translation>
    </message>
    <message>
        <source>It emits nothing.</source>
        <translation>没有输出任何记录。</translation>
    </message>
    <message>
        <source>%1 joins the buffer: %2 of data on one side, 16 B of metadata on the other.</source>
        <translation>%1 进入缓冲区：一侧写入 %2 数据，另一侧写入 16 B 元数据。</translation>
    </message>
    <message>
        <source>%1 are in use. A spill starts at %2.</source>
        <translation>已用 %1，达到 %2 时开始溢写。</translation>
    </message>
    <message>
        <source>Line %1 of its Java decides.</source>
        <translation>结果由 Java 代码第 %1 行给出。</translation>
    </message>
    <message>
        <source>They are equal in %1.</source>
        <translation>两者的 %1 都相等。</translation>
    </message>
    <message>
        <source>%1 has %2, and is descending.</source>
        <translation>比较 %1：%2，而它按降序排。</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>比较 %1：%2。</translation>
    </message>
    <message>
        <source>They tie in %1; %2 has %3, and is descending.</source>
        <translation>%1 相等，再比较 %2：%3，而它按降序排。</translation>
    </message>
    <message>
        <source>They tie in %1; %2 has %3.</source>
        <translation>%1 相等，再比较 %2：%3。</translation>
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
        <source>Reducer %1 merges its %2 segments, the shortest listed first.</source>
        <translation>Reduce 任务 %1 归并拉取到的 %2 个段，短的排在前面。</translation>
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
        <source>Reducer %1 now has all of P%1 as one sorted stream.</source>
        <translation>Reduce 任务 %1 现在拥有 P%1 的全部记录，排成一条有序的流。</translation>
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
        <source>P%1 of map %2 is now one segment of %3.</source>
        <translation>Map 任务 %2 的 P%1 现在是一个 %3 的段。</translation>
    </message>
    <message>
        <source>Map %1 emitted nothing, so its segments are all empty.</source>
        <translation>Map 任务 %1 没有输出记录，所以每个段都是空的。</translation>
    </message>
    <message>
        <source>Map %1 made one spill, which is its output with no merge.</source>
        <translation>Map 任务 %1 只溢写了一次，这个文件就是最终输出，无需归并。</translation>
    </message>
    <message>
        <source>Map %1 has merged its %2 spills into one file.</source>
        <translation>Map 任务 %1 已把 %2 个溢写文件归并成一个。</translation>
    </message>
    <message>
        <source>The file stays on the map’s own disk until the reducers fetch their segments.</source>
        <translation>文件留在 Map 任务的本地磁盘上，等各 Reduce 任务来拉取自己的段。</translation>
    </message>
    <message>
        <source>Reducer %1 fetches the segment for P%1 from map %2: %3.</source>
        <translation>Reduce 任务 %1 从 Map 任务 %2 拉取 P%1 的段，共 %3。</translation>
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
        <source>It returns %1: the former is less.</source>
        <translation>返回 %1：前者较小。</translation>
    </message>
    <message>
        <source>It returns %1: the latter is less.</source>
        <translation>返回 %1：后者较小。</translation>
    </message>
    <message>
        <source>It returns %1: a tie.</source>
        <translation>返回 %1：两者相等。</translation>
    </message>
    <message>
        <source>The least head is %1, from %2.</source>
        <translation>最小的队首是 %1（%2）。</translation>
    </message>
    <message>
        <source>It goes next, and its segment is used up.</source>
        <translation>它被取走，这一段也就取完了。</translation>
    </message>
    <message>
        <source>It goes next, and the record behind it becomes a head.</source>
        <translation>它被取走，后面的记录成为新的队首。</translation>
    </message>
    <message>
        <source>Reducer %1 asks every map for its segment of P%1.</source>
        <translation>Reduce 任务 %1 向每个 Map 任务索取 P%1 的段。</translation>
    </message>
    <message>
        <source>This is the shuffle, in which records cross the network.</source>
        <translation>这就是 Shuffle：记录通过网络传输。</translation>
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
        <source>No record reached reducer %1, so reduce() is never called.</source>
        <translation>Reduce 任务 %1 没有收到记录，所以 reduce() 一次也不调用。</translation>
    </message>
    <message>
        <source>It still writes %1, as an empty file.</source>
        <translation>它仍会写出 %1，只是文件为空。</translation>
    </message>
    <message>
        <source>Reducer %1 has no more groups.</source>
        <translation>Reduce 任务 %1 的所有组都已处理完。</translation>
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
        <source>The grouping comparator now takes each key with the one before it.</source>
        <translation>分组比较器逐个比较每个键和它的前一个键。</translation>
    </message>
    <message>
        <source>Nothing is sorted again: 0 joins two neighbours, and anything else cuts.</source>
        <translation>这里不再排序：返回 0 就是同一组，其他值都开始新的一组。</translation>
    </message>
    <message>
        <source>The stream is one group, so reduce() is called once.</source>
        <translation>整条流只有一组，所以 reduce() 只调用一次。</translation>
    </message>
    <message>
        <source>The stream has %1 groups, and reduce() is called once for each.</source>
        <translation>整条流分成 %1 组，每组调用一次 reduce()。</translation>
    </message>
    <message>
        <source>Hadoop finds each cut while reduce() reads; here the cuts are shown first.</source>
        <translation>Hadoop 是在 reduce() 读值时顺便找出分界的，这里先把分界都画出来。</translation>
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
        <source>Hadoop skips what is left of the group.</source>
        <translation>Hadoop 跳过本组剩下的记录。</translation>
    </message>
    <message>
        <source>The job is done, and an empty file named _SUCCESS says so.</source>
        <translation>作业完成，标志是一个名为 _SUCCESS 的空文件。</translation>
    </message>
    <message>
        <source>One reducer saw every key, so its file is the whole result.</source>
        <translation>所有的键都经过同一个 Reduce 任务，它的文件就是全部结果。</translation>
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
        <source>Scanning from the right, the sort comparator takes %1, the pivot, and %2.</source>
        <translation>从右向左扫描：排序比较器比较基准 %1 和 %2。</translation>
    </message>
    <message>
        <source>Scanning from the left, the sort comparator takes %1 and the pivot %2.</source>
        <translation>从左向右扫描：排序比较器比较 %1 和基准 %2。</translation>
    </message>
    <message>
        <source>Quicksort went too deep, so heap sort has the comparator take %1 and %2.</source>
        <translation>快速排序递归过深，改用堆排序：比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>Both are in P%3, so the sort comparator takes %1 and %2.</source>
        <translation>两者都属于 P%3，所以由排序比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>The record is on the wrong side of the pivot, so the scan stops.</source>
        <translation>这条记录应在基准的另一侧，扫描停下。</translation>
    </message>
    <message>
        <source>The record is on its proper side of the pivot, so the scan goes on.</source>
        <translation>这条记录已在基准的正确一侧，扫描继续。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and they change places.</source>
        <translation>先后由分区号决定：两者交换位置。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and they stay where they are.</source>
        <translation>先后由分区号决定：两者位置不变。</translation>
    </message>
    <message>
        <source>It returns %1, and they change places.</source>
        <translation>返回 %1，两者交换位置。</translation>
    </message>
    <message>
        <source>It returns %1, and they stay where they are.</source>
        <translation>返回 %1，两者位置不变。</translation>
    </message>
    <message>
        <source>It returns %1: the wrong side, so the scan stops.</source>
        <translation>返回 %1：应在另一侧，扫描停下。</translation>
    </message>
    <message>
        <source>It returns %1: the proper side, so the scan goes on.</source>
        <translation>返回 %1：已在正确的一侧，扫描继续。</translation>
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
        <translation>两者原来都在基准的错误一侧。</translation>
    </message>
    <message>
        <source>Quicksort is gathering the pivot and its ties. Such jumps mix up equal keys.</source>
        <translation>快速排序在归拢基准和与它相等的记录。这样的跳跃会打乱相等键的先后。</translation>
    </message>
    <message>
        <source>The buffer holds one record, so there is nothing to compare.</source>
        <translation>缓冲区里只有一条记录，无需比较。</translation>
    </message>
    <message>
        <source>The %1 records line up, last arrival first, since metadata grows backwards.</source>
        <translation>%1 条记录排成一行，最后到的在最前面，因为元数据是反向增长的。</translation>
    </message>
    <message>
        <source>They are sorted by partition, then by key. Values play no part.</source>
        <translation>先按分区排，再按键排，值不参与排序。</translation>
    </message>
    <message>
        <source>%1 in slot %2 and %3 in slot %4 change places.</source>
        <translation>位置 %2 的 %1 和位置 %4 的 %3 交换。</translation>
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
        <source>Each partition now lies in one piece, ready to be written.</source>
        <translation>同一分区的记录现在连在一起，可以写入磁盘了。</translation>
    </message>
    <message>
        <source>%1 leaves the buffer for spill %2 on the local disk.</source>
        <translation>%1 离开缓冲区，写入本地磁盘上的溢写文件 %2。</translation>
    </message>
    <message>
        <source>It is written to the segment for P%1.</source>
        <translation>它被写进 P%1 的段。</translation>
    </message>
    <message>
        <source>Spill %1 is on disk: %2, with a segment for each partition.</source>
        <translation>溢写文件 %1 已写到磁盘：共 %2，每个分区一段。</translation>
    </message>
    <message>
        <source>The buffer is free again, and takes %1 next.</source>
        <translation>缓冲区又空了出来，接着存入 %1。</translation>
    </message>
    <message>
        <source>It is this map’s last spill.</source>
        <translation>这是该 Map 任务的最后一次溢写。</translation>
    </message>
    <message>
        <source>Its Java reads only %1: %2 and %3.</source>
        <translation>它的 Java 代码只看 %1：%2 和 %3。</translation>
    </message>
    <message>
        <source>The job has no reducers, so nothing is sorted: each map writes a file.</source>
        <translation>这个作业没有 Reduce 任务，所以不排序：每个 Map 任务各写一个文件。</translation>
    </message>
    <message>
        <source>The mapper is in setup() or cleanup(), and has no line.</source>
        <translation>Mapper 正在执行 setup() 或 cleanup()，没有对应的输入行。</translation>
    </message>
    <message>
        <source>Map %1 starts on split %1, with a new %2.</source>
        <translation>Map 任务 %1 开始处理切片 %1，使用一个新的 %2。</translation>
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
        <source>Each map&apos;s records are in the order in which it wrote them.</source>
        <translation>每个 Map 任务的记录都保持写出时的顺序。</translation>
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
        <source>Reducer %1 stops early. Records that it never reads: %2.</source>
        <translation>Reduce 任务 %1 提前结束，有 %2 条记录没有读取。</translation>
    </message>
    <message>
        <source>The reducer is in setup() or cleanup(), and has no group.</source>
        <translation>Reducer 正在执行 setup() 或 cleanup()，没有对应的组。</translation>
    </message>
    <message>
        <source>The reducer will stop reading here, so no further neighbours are compared.</source>
        <translation>Reducer 读到这里就会停止，所以不再比较后面的相邻记录。</translation>
    </message>
</context>
</TS>
