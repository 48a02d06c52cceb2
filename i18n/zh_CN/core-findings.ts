<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Findings</name>
    <message>
        <source>Hadoop may run a combiner never, once or many times, so the result depends on the buffer and the splits.</source>
        <translation>Combiner 可能一次也不运行，也可能运行一次或多次，所以缓冲区大小或切片一变，结果就会变。</translation>
    </message>
    <message>
        <source>Emit the key that the combiner was given. Its output is not sorted or partitioned again.</source>
        <translation>请原样输出传给 Combiner 的键。它的输出不会再排序，也不会再分区。</translation>
    </message>
    <message>
        <source>Combine only what can be done in parts, such as a sum or a maximum. For a mean, carry the sum and the count, and divide in reduce.</source>
        <translation>只合并可以分批计算的量，如总和、最大值。求平均值时，应传递总和与个数，到 reduce 里再相除。</translation>
    </message>
    <message>
        <source>Without the combiner, the job fails: %1</source>
        <translation>去掉 Combiner 后作业会失败：%1</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2 without the combiner. With it and several spills, it writes %3.</source>
        <translation>对于键 %1，不用 Combiner 时 reduce 输出%2；用了 Combiner 且多次溢写时，却输出%3。</translation>
    </message>
    <message>
        <source>The combiner was not checked, since a comparator fails: %1</source>
        <translation>未检查 Combiner，因为比较器出错：%1</translation>
    </message>
    <message>
        <source>The ties of %1 do not agree: %2 against %3 gives %5 and %3 against %4 gives %6, yet %2 against %4 gives %7.</source>
        <translation>%1对“相等”的判断前后矛盾：比较 %2 和 %3 返回 %5，比较 %3 和 %4 返回 %6，比较 %2 和 %4 却返回 %7。</translation>
    </message>
    <message>
        <source>The order of %1 is a circle: %2 goes before %3 (it gives %5) and %3 before %4 (%6), yet %2 goes after %4 (%7).</source>
        <translation>%1给出的顺序绕成了一个圈：%2 排在 %3 前面（返回 %5），%3 排在 %4 前面（返回 %6），%2 却排在 %4 后面（返回 %7）。</translation>
    </message>
    <message>
        <source>Return 0 only for keys that are really equal. A cast such as (int) (a - b) turns a small difference into 0; use Double.compare(a, b) or Long.compare(a, b).</source>
        <translation>只在两个键确实相等时返回 0。(int) (a - b) 这类强制转换会把很小的差变成 0，请改用 Double.compare(a, b) 或 Long.compare(a, b)。</translation>
    </message>
    <message>
        <source>Compare one field after another, with Integer.compare(a, b) or a similar method. A subtraction such as a - b overflows and changes its sign.</source>
        <translation>请用 Integer.compare(a, b) 等方法逐个字段比较。a - b 这类减法会溢出，使符号反转。</translation>
    </message>
    <message>
        <source>The check of %1 ended early, since it fails on %2 and %3: %4</source>
        <translation>对%1的检查提前结束，因为它在比较 %2 和 %3 时出错：%4</translation>
    </message>
    <message>
        <source>No order satisfies it, so the output depends on which records happen to meet.</source>
        <translation>怎么排都不能满足这个比较器，所以输出取决于哪些记录碰巧被拿来比较。</translation>
    </message>
    <message>
        <source>Where a group ends then depends on which records happen to be neighbours.</source>
        <translation>于是一组在哪里结束，就取决于哪些记录碰巧相邻。</translation>
    </message>
    <message>
        <source>For %2 against a copy of itself, %1 returns %3 and not 0.</source>
        <translation>%2 与它自己的副本比较时，%1返回 %3，而不是 0。</translation>
    </message>
    <message>
        <source>%2 and %4 are equal in every field that %1 reads, yet it returns %3 and not 0.</source>
        <translation>%2 和 %4 在%1读取的每个字段上都相等，它却返回 %3，而不是 0。</translation>
    </message>
    <message>
        <source>Such keys never form a group: each record gets a reduce call of its own.</source>
        <translation>这样的键永远分不到一组：每条记录都单独调用一次 reduce。</translation>
    </message>
    <message>
        <source>Return 0 for equal keys, as Integer.compare(a, b) and compareTo do. Do not use == on Integer, Long or String: it asks whether they are the same object.</source>
        <translation>键相等时应返回 0，就像 Integer.compare(a, b) 和 compareTo 那样。不要用 == 比较 Integer、Long 或 String：它判断的是两者是否为同一个对象。</translation>
    </message>
    <message>
        <source>For %2 against %3, %1 returns %4, but the other way round it returns %5.</source>
        <translation>比较 %2 和 %3 时，%1返回 %4；两者对调后却返回 %5。</translation>
    </message>
    <message>
        <source>Swapping the keys must swap the sign, and 0 must stay 0. Compare the same field of both with Integer.compare(a, b) or a similar method; a - b can overflow.</source>
        <translation>两个键对调后，返回值的正负号必须相反；原来是 0 的，仍然要是 0。请用 Integer.compare(a, b) 等方法比较两个键的同一字段；a - b 可能溢出。</translation>
    </message>
    <message>
        <source>A comparator contradicts itself</source>
        <translation>比较器自相矛盾</translation>
    </message>
    <message>
        <source>A group is split across ReduceTasks</source>
        <translation>同一组被分到了不同的 ReduceTask</translation>
    </message>
    <message>
        <source>The sort splits a group</source>
        <translation>排序把一组拆散了</translation>
    </message>
    <message>
        <source>The combiner changes the result</source>
        <translation>Combiner 改变了结果</translation>
    </message>
    <message>
        <source>Numbers are sorted as text</source>
        <translation>数字被当作文本排序</translation>
    </message>
    <message>
        <source>Move the split points so that each falls between two groups, or partition by the fields that form the group: %1.</source>
        <translation>请移动分割点，使每个分割点都落在两组之间；或者按分组字段分区：%1。</translation>
    </message>
    <message>
        <source>Let the partitioner read only the fields that form the group: %1.</source>
        <translation>让分区器只读取分组字段：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but the sort puts %3 between them.</source>
        <translation>%1 和 %2 属于同一组，排序却把 %3 排在了它们中间。</translation>
    </message>
    <message>
        <source>Grouping compares only neighbours, so this group gets several reduce calls.</source>
        <translation>分组只比较相邻的键，所以这一组被拆成了多次 reduce 调用。</translation>
    </message>
    <message>
        <source>Sort first by the fields that form the group (%1), and only then by others.</source>
        <translation>先按分组字段（%1）排序，再按其他字段排序。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but go to ReduceTask %3 and ReduceTask %4.</source>
        <translation>%1 和 %2 属于同一组，却分别进了 ReduceTask %3 和 ReduceTask %4。</translation>
    </message>
    <message>
        <source>Each ReduceTask sees only a part of the group, and calls reduce on that part.</source>
        <translation>每个 ReduceTask 只看到这一组的一部分，各自对那一部分调用 reduce。</translation>
    </message>
    <message>
        <source>The compare method on line %2 of %1 overrides nothing, since its parameters are not WritableComparable.</source>
        <translation>%1第 %2 行的 compare 方法没有重写任何方法，因为它的参数类型不是 WritableComparable。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside. With @Override, javac points out this mistake.</source>
        <translation>请声明为 compare(WritableComparable a, WritableComparable b)，再在方法内把两个参数强制转换为 %1。加上 @Override，javac 就会指出这种笔误。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空结果</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The field %1 holds only numbers, but it is text, so %2 comes before %3.</source>
        <translation>字段 %1 里全是数字，类型却是文本，所以 %2 排在了 %3 之前。</translation>
    </message>
    <message>
        <source>Text is compared character by character, so the output is not in numeric order.</source>
        <translation>文本是逐个字符比较的，所以输出不按数值大小排列。</translation>
    </message>
    <message>
        <source>Give %1 a number type such as long or double, or parse it in the sort comparator.</source>
        <translation>把 %1 改为 long、double 等数值类型，或者在排序比较器里先把它解析成数字。</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2 without the combiner. With it, it writes %3.</source>
        <translation>对于键 %1，不用 Combiner 时 reduce 输出%2；用了 Combiner 却输出%3。</translation>
    </message>
    <message>
        <source>A saved value is overwritten</source>
        <translation>保存下来的值被覆盖了</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2. If each value were an object of its own, it would write %3.</source>
        <translation>对于键 %1，reduce 输出%2。假如每个值都是独立的对象，它会输出%3。</translation>
    </message>
    <message>
        <source>Equal keys then have no defined order. Without the grouping comparator, they would never share a reduce call.</source>
        <translation>相等的键因此没有确定的先后。如果去掉分组比较器，它们永远不会进入同一次 reduce 调用。</translation>
    </message>
    <message>
        <source>Return 0 for equal keys. In place of a &gt; b ? 1 : -1, use Integer.compare(a, b), Long.compare(a, b) or Double.compare(a, b).</source>
        <translation>键相等时应返回 0。请把 a &gt; b ? 1 : -1 换成 Integer.compare(a, b)、Long.compare(a, b) 或 Double.compare(a, b)。</translation>
    </message>
    <message>
        <source>There was not time to try %1 on every pair of keys.</source>
        <translation>时间有限，没能用每一对键来检验%1。</translation>
    </message>
    <message>
        <source>There are too many keys to try %1 on every pair. That was done for a sample of %2 from the whole input, with the extremes of each field.</source>
        <translation>键太多，无法用每一对键来检验%1。逐对检验的是从整个输入中抽取的 %2 个键，其中包括每个字段的极值。</translation>
    </message>
    <message>
        <source>The method on line %2 of %1 overrides compare(Object, Object), but the one that counts is compare(WritableComparable, WritableComparable).</source>
        <translation>%1第 %2 行的方法重写的是 compare(Object, Object)，但起作用的是 compare(WritableComparable, WritableComparable)。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside. @Override does not catch this mistake, since a method is overridden.</source>
        <translation>请把它声明为 compare(WritableComparable a, WritableComparable b)，再在方法里把两个参数强制转换为 %1。@Override 发现不了这个失误，因为它确实重写了一个方法。</translation>
    </message>
    <message>
        <source>Hadoop does not call it to sort or to group.</source>
        <translation>Hadoop 排序和分组时都不调用它。</translation>
    </message>
    <message>
        <source>Hadoop does not call it to sort or to group. %1 and %2 are compared without it, which gives %3.</source>
        <translation>Hadoop 排序和分组时都不调用它。比较 %1 和 %2 时没有用到它，结果是 %3。</translation>
    </message>
    <message>
        <source>It was found in a sample of the keys, taken from the whole input.</source>
        <translation>这个问题是对整个输入的键抽样后发现的。</translation>
    </message>
    <message>
        <source>%1 is from line %2 of the job&apos;s own data.</source>
        <translation>%1 来自作业自带数据的第 %2 行。</translation>
    </message>
    <message>
        <source>%1 is from line %2 of %3.</source>
        <translation>%1 来自 %3 的第 %2 行。</translation>
    </message>
    <message>
        <source>The job fails, so only a part of it was checked. That part has no findings.</source>
        <translation>作业运行失败，因此只检查了一部分。这一部分没有发现问题。</translation>
    </message>
    <message>
        <source>No findings, but at least one check used only a sample of the keys.</source>
        <translation>没有发现问题，但至少有一项检查只用了键的样本。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>没有发现问题。</translation>
    </message>
    <message>
        <source>No findings, but a check ended early.</source>
        <translation>没有发现问题，但有一项检查提前结束了。</translation>
    </message>
    <message>
        <source>Let the partitioner read only what the grouping comparator compares, or partition by ranges of keys that are cut between groups.</source>
        <translation>请让分区器只读取分组比较器所比较的内容；或者按键的范围分区，并在两组之间切开。</translation>
    </message>
    <message>
        <source>The grouping comparator gives no order. If it joins keys that differ, a split group is sure to be found only within a sample of %1 keys.</source>
        <translation>分组比较器没有给出先后顺序。如果它把不同的键归为一组，那么只有在 %1 个键的样本之内，才一定能发现被拆散的组。</translation>
    </message>
    <message>
        <source>The groups were not checked, since a comparator fails: %1</source>
        <translation>未检查分组，因为比较器出错了：%1</translation>
    </message>
    <message>
        <source>The check for a saved value ended early, since the code fails there: %1</source>
        <translation>“保存的值是否被覆盖”这项检查提前结束了，因为代码在检查时出错：%1</translation>
    </message>
    <message>
        <source>Give %1 a number type such as long or double. In the map code, first take out currency signs and separators, and decide what an empty cell means.</source>
        <translation>请把 %1 改为 long 或 double 这样的数字类型。先在 map 代码里去掉货币符号和分隔符，并决定空单元格表示什么。</translation>
    </message>
    <message>
        <source>After its last call, the reducer writes %1 without the combiner. With it, it writes %2.</source>
        <translation>最后一次 reduce 调用之后，不用 Combiner 时 Reducer 输出%1；用了 Combiner 却输出%2。</translation>
    </message>
    <message>
        <source>%1 is stored as the bytes %2, and cannot be read back from them: %3</source>
        <translation>%1 序列化后的字节是 %2，却无法反序列化：%3</translation>
    </message>
    <message>
        <source>%1 is stored as the bytes %2. Read back from them, its field %3 is %4 and not %5.</source>
        <translation>%1 序列化后的字节是 %2。反序列化之后，字段 %3 成了 %4，而不是 %5。</translation>
    </message>
    <message>
        <source>Between map and reduce, Hadoop keeps only the bytes. The sort and the reducer get what readFields makes of them.</source>
        <translation>在 map 和 reduce 之间，Hadoop 只保留字节。排序和 Reducer 得到的，是 readFields 从中读出的内容。</translation>
    </message>
    <message>
        <source>Let write store every field, and readFields read them in the same order and as the same types.</source>
        <translation>请让 write 存储每个字段，并让 readFields 按相同的顺序、相同的类型读取。</translation>
    </message>
    <message>
        <source>%1 has no hashCode of its own. The key %2 goes to ReduceTask %3, and an equal key object to ReduceTask %4.</source>
        <translation>%1 没有自己的 hashCode。键 %2 被分到 ReduceTask %3，而一个与它相等的键对象却被分到 ReduceTask %4。</translation>
    </message>
    <message>
        <source>Object&apos;s hashCode differs from object to object, so equal keys are separated, and their group is reduced in pieces.</source>
        <translation>Object 的 hashCode 每个对象都不一样，所以相等的键会被分开，同一组被拆成几份分别处理。</translation>
    </message>
    <message>
        <source>Give %1 a hashCode that uses only the fields by which keys are grouped.</source>
        <translation>请给 %1 写一个 hashCode，只使用分组所依据的字段。</translation>
    </message>
    <message>
        <source>%1 has no constructor without parameters, or is an inner class that is not static.</source>
        <translation>%1 没有无参构造方法，或者是没有 static 的内部类。</translation>
    </message>
    <message>
        <source>Hadoop makes the objects of this class itself, and so the job fails.</source>
        <translation>Hadoop 要自己创建这个类的对象，所以作业失败。</translation>
    </message>
    <message>
        <source>Add the constructor public %1() {}. If the class stands inside another, make it static.</source>
        <translation>请添加构造方法 public %1() {}。如果这个类位于另一个类之内，请把它声明为 static。</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop 的报错：%1</translation>
    </message>
    <message>
        <source>This is in job %1 of the program.</source>
        <translation>问题出在程序的第 %1 个作业。</translation>
    </message>
    <message>
        <source>This is in job %1 of the program, “%2”.</source>
        <translation>问题出在程序的第 %1 个作业“%2”。</translation>
    </message>
    <message>
        <source>The program does not compile, so it was not checked.</source>
        <translation>程序无法编译，所以没有检查。</translation>
    </message>
    <message>
        <source>The program fails, so only a part of it was checked. None of the usual mistakes explains the failure.</source>
        <translation>程序运行失败，所以只检查了一部分。常见的错误都无法解释这次失败。</translation>
    </message>
    <message>
        <source>The program was not checked to its end.</source>
        <translation>程序没有检查完。</translation>
    </message>
    <message>
        <source>Write a partitioner that reads only what the grouping comparator compares.</source>
        <translation>请写一个分区器，只读取分组比较器所比较的内容。</translation>
    </message>
    <message>
        <source>A method is never called</source>
        <translation>有方法从未被调用</translation>
    </message>
    <message>
        <source>write and readFields damage a record</source>
        <translation>write 和 readFields 损坏了记录</translation>
    </message>
    <message>
        <source>Hadoop cannot make an object of a class</source>
        <translation>Hadoop 无法创建某个类的对象</translation>
    </message>
    <message>
        <source>The key has no stable hashCode</source>
        <translation>键没有稳定的 hashCode</translation>
    </message>
    <message>
        <source>The types do not fit</source>
        <translation>类型不匹配</translation>
    </message>
    <message>
        <source>Hadoop cannot store or sort a class</source>
        <translation>Hadoop 无法存储或排序某个类</translation>
    </message>
    <message>
        <source>The wrong class is imported</source>
        <translation>导入了错误的类</translation>
    </message>
    <message>
        <source>A comparator has no keys to read into</source>
        <translation>比较器没有创建键对象</translation>
    </message>
    <message>
        <source>The partitioner names a ReduceTask that does not exist</source>
        <translation>分区器指定了不存在的 ReduceTask</translation>
    </message>
    <message>
        <source>Map fails on a line of the input</source>
        <translation>map 在某一行输入上出错</translation>
    </message>
    <message>
        <source>The output folder already exists</source>
        <translation>输出文件夹已经存在</translation>
    </message>
    <message>
        <source>The output holds an object&apos;s name, not its fields</source>
        <translation>输出的是对象的名字，而不是它的字段</translation>
    </message>
    <message>
        <source>The partitioner is never called</source>
        <translation>分区器从未被调用</translation>
    </message>
    <message>
        <source>Some ReduceTasks can never get a record</source>
        <translation>有些 ReduceTask 永远得不到记录</translation>
    </message>
    <message>
        <source>The values are read twice</source>
        <translation>值被读了两遍</translation>
    </message>
    <message>
        <source>Should rows that tie be lost?</source>
        <translation>并列的记录丢了，是有意的吗？</translation>
    </message>
    <message>
        <source>The result depends on a static field</source>
        <translation>结果依赖于静态字段</translation>
    </message>
    <message>
        <source>The input is not UTF-8</source>
        <translation>输入不是 UTF-8</translation>
    </message>
    <message>
        <source>The check of job %1 ended early, since the code fails there: %2</source>
        <translation>对第 %1 个作业的检查提前结束，因为代码在检查中出错：%2</translation>
    </message>
    <message>
        <source>The program ran no job, so there was nothing to check.</source>
        <translation>程序没有运行任何作业，所以没有可检查的内容。</translation>
    </message>
    <message>
        <source>Hadoop has one key object and one value object and refills them, so a saved reference always shows what was read last.</source>
        <translation>Hadoop 只有一个键对象和一个值对象，并反复填充它们，所以保存下来的引用总是显示最后读到的内容。</translation>
    </message>
    <message>
        <source>Save the number or the text, such as value.get() or value.toString(), or a copy of the object, and not the object itself.</source>
        <translation>请保存数字或文本（如 value.get() 或 value.toString()），或者保存对象的副本，而不是对象本身。</translation>
    </message>
    <message>
        <source>After its last call, the reducer writes %1. If each key and each value were an object of its own, it would write %2.</source>
        <translation>最后一次调用之后，Reducer 输出%1。如果每个键和每个值都是独立的对象，它会输出%2。</translation>
    </message>
    <message>
        <source>Keep each number in a field of its own, with a type such as long or double, and compare one field after another. If the comma is a decimal mark, replace it by a point and parse the number.</source>
        <translation>请把每个数字放在单独的字段中，使用 long 或 double 等类型，并逐个字段比较。如果逗号是小数点，请把它换成点，再解析成数字。</translation>
    </message>
    <message>
        <source>Keep each number in a field of its own, with a type such as long or double, and compare one field after another.</source>
        <translation>请把每个数字放在单独的字段中，使用 long 或 double 等类型，并逐个字段比较。</translation>
    </message>
    <message>
        <source>Use a key such as LongWritable or DoubleWritable in place of %1.</source>
        <translation>请用 LongWritable 或 DoubleWritable 等类型的键代替 %1。</translation>
    </message>
    <message>
        <source>The keys hold only numbers, but they are text, so %2 comes before %3.</source>
        <translation>这些键里只有数字，但它们是文本，所以 %2 排在 %3 之前。</translation>
    </message>
    <message>
        <source>Once this is fixed, the program still fails for another reason.</source>
        <translation>改好这一处之后，程序仍会因别的原因失败。</translation>
    </message>
    <message>
        <source>Note: one ReduceTask has most of the records</source>
        <translation>提示：大部分记录集中在一个 ReduceTask</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records. The group of the key %4 alone has %5.</source>
        <translation>ReduceTask %1 收到了 %3 条记录中的 %2 条。仅键 %4 所在的组就有 %5 条。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, though its largest group, that of the key %4, has only %5.</source>
        <translation>ReduceTask %1 收到了 %3 条记录中的 %2 条，而其中最大的组（键 %4 所在的组）只有 %5 条。</translation>
    </message>
    <message>
        <source>This does not change the result. But a job ends only with its slowest task, so on large data all would wait for this one.</source>
        <translation>这不影响结果。但最慢的任务结束，作业才算结束，所以数据量大时，整个作业都要等它。</translation>
    </message>
    <message>
        <source>More reducers do not help, since a group is never divided. If reduce can work on parts, as a sum can, use a combiner. Or salt the key: add a small number to it, and join the parts in a second job.</source>
        <translation>增加 Reducer 没有用，因为一个组不会被拆开。如果 reduce 可以分批计算（例如求和），请使用 Combiner。也可以给键加盐：在键上附加一个小的数字，再用第二个作业合并各部分。</translation>
    </message>
    <message>
        <source>If the files need not be divided in this way, choose a partitioner that spreads the keys more evenly.</source>
        <translation>如果输出文件不必这样划分，请换用能把键分得更均匀的分区器。</translation>
    </message>
    <message>
        <source>The driver never sets one of your classes</source>
        <translation>驱动类没有设置你的某个类</translation>
    </message>
    <message>
        <source>Should the sum go on from key to key?</source>
        <translation>这个和应该跨键累加吗？</translation>
    </message>
    <message>
        <source>Objects are compared with == and not with equals</source>
        <translation>比较对象时用了 == 而不是 equals</translation>
    </message>
    <message>
        <source>A variable is assigned to itself</source>
        <translation>变量被赋值给了自己</translation>
    </message>
</context>
</TS>
