<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Findings</name>
    <message>
        <source>a tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>several spaces</source>
        <translation>多个空格</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>一个空格</translation>
    </message>
    <message>
        <source>Line %1 of %2 is blank, and map fails on it.</source>
        <translation>%2 的第 %1 行是空行，map 在这一行上出错。</translation>
    </message>
    <message>
        <source>Skip such lines at the start of map: if (value.toString().trim().isEmpty()) return;</source>
        <translation>请在 map 的开头跳过这样的行：if (value.toString().trim().isEmpty()) return;</translation>
    </message>
    <message>
        <source>Map fails on line %1 of %2, “%3”, and on every other line that was tried.</source>
        <translation>map 在 %2 的第 %1 行“%3”上出错，试过的其他各行也都出错。</translation>
    </message>
    <message>
        <source>Check that map splits at the separator that the file has, and reads the right fields. They count from 0.</source>
        <translation>请检查 map 是否按文件实际使用的分隔符切分，并读取了正确的字段。字段从 0 开始编号。</translation>
    </message>
    <message>
        <source>This line has %1 between its fields. Check that map splits at that, and reads the right fields. They count from 0.</source>
        <translation>这一行的字段之间是%1。请检查 map 是否按它切分，并读取了正确的字段。字段从 0 开始编号。</translation>
    </message>
    <message>
        <source>Map fails on the first line of %2, “%3”, but not on the next. It looks like a header.</source>
        <translation>map 在 %2 的第一行“%3”上出错，下一行却没有问题。这一行像是表头。</translation>
    </message>
    <message>
        <source>Skip it at the start of map: if (key.get() == 0) return; The key is the line&apos;s offset in its file.</source>
        <translation>请在 map 的开头跳过它：if (key.get() == 0) return; 这里的键是该行在文件中的偏移量。</translation>
    </message>
    <message>
        <source>Map fails on line %1 of %2, “%3”, though it can read other lines.</source>
        <translation>map 在 %2 的第 %1 行“%3”上出错，但其他行都能正常处理。</translation>
    </message>
    <message>
        <source>Fix that line, or let map check the number of fields and their content, and skip a line that does not fit.</source>
        <translation>请改正这一行；或者让 map 检查字段的个数和内容，跳过不符合的行。</translation>
    </message>
    <message>
        <source>One exception in map fails the whole job.</source>
        <translation>map 中只要抛出一次异常，整个作业就会失败。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not UTF-8, so map gets it as “%3”.</source>
        <translation>%2 的第 %1 行不是 UTF-8，所以 map 得到的是“%3”。</translation>
    </message>
    <message>
        <source>Text.toString always reads UTF-8. The characters that it cannot read are lost, and different words can become one key.</source>
        <translation>Text.toString 总是按 UTF-8 读取。无法解码的字符会丢失，不同的词可能变成同一个键。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8. Or name its encoding in map, as in new String(value.getBytes(), 0, value.getLength(), &quot;GBK&quot;).</source>
        <translation>请把文件保存为 UTF-8；或者在 map 中指明编码，例如 new String(value.getBytes(), 0, value.getLength(), &quot;GBK&quot;)。</translation>
    </message>
    <message>
        <source>%1 has no constructor without arguments.</source>
        <translation>%1 没有无参构造方法。</translation>
    </message>
    <message>
        <source>Hadoop makes its own objects of this class, and gives the constructor nothing. So the job fails.</source>
        <translation>Hadoop 会自己创建这个类的对象，并且不给构造方法传任何参数，所以作业失败。</translation>
    </message>
    <message>
        <source>Add the constructor public %1() {}. Java supplies it only for a class that has no other constructor.</source>
        <translation>请添加构造方法 public %1() {}。只有当类没有其他构造方法时，Java 才会自动提供它。</translation>
    </message>
    <message>
        <source>Write a subclass of %1 that has such a constructor, and use that in the job.</source>
        <translation>请为 %1 写一个带有这种构造方法的子类，并在作业中使用它。</translation>
    </message>
    <message>
        <source>%1 is abstract.</source>
        <translation>%1 是抽象类。</translation>
    </message>
    <message>
        <source>Give the job a subclass of %1 that is not abstract.</source>
        <translation>请给作业指定 %1 的一个非抽象子类。</translation>
    </message>
    <message>
        <source>%1 is an inner class that is not static, so its constructor needs an object of the class around it.</source>
        <translation>%1 是没有 static 的内部类，所以它的构造方法需要一个外部类的对象。</translation>
    </message>
    <message>
        <source>Declare it as static class %1, or move it to a file of its own.</source>
        <translation>请把它声明为 static class %1，或者移到单独的文件中。</translation>
    </message>
    <message>
        <source>The compiler cannot see this. Hadoop finds it at the first such record, and the job fails.</source>
        <translation>编译器发现不了这个问题。Hadoop 遇到第一条这样的记录时才会发现，作业随即失败。</translation>
    </message>
    <message>
        <source>Map writes keys of the class %1, but the job expects %2.</source>
        <translation>map 写出的键是 %1 类型，但作业要求的是 %2。</translation>
    </message>
    <message>
        <source>Map writes values of the class %1, but the job expects %2.</source>
        <translation>map 写出的值是 %1 类型，但作业要求的是 %2。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) in the driver, or let map write %3. Without that call Hadoop expects the classes of the job&apos;s output, and without those LongWritable and Text.</source>
        <translation>请在驱动类中调用 job.%1(%2.class)，或者让 map 写出 %3。不调用时，Hadoop 会沿用作业最终输出的类型；如果那也没有设置，就用 LongWritable 和 Text。</translation>
    </message>
    <message>
        <source>The combiner writes %1 where map writes %2.</source>
        <translation>Combiner 写出的是 %1，而 map 写出的是 %2。</translation>
    </message>
    <message>
        <source>A combiner must write the same classes that it reads. Take it out, or write one of its own: a reducer that changes the classes cannot be the combiner too.</source>
        <translation>Combiner 写出的类必须与它读入的类相同。请去掉它，或者另写一个：会改变类型的 Reducer 不能兼作 Combiner。</translation>
    </message>
    <message>
        <source>The job writes %1 to a file that is declared to hold %2.</source>
        <translation>作业写出的是 %1，但输出文件声明的类型是 %2。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) in the driver.</source>
        <translation>请在驱动类中调用 job.%1(%2.class)。</translation>
    </message>
    <message>
        <source>%1 treats the keys as %2, but they are %3.</source>
        <translation>%1 把键当作 %2，但它们是 %3。</translation>
    </message>
    <message>
        <source>Let %1 cast the keys to %3.</source>
        <translation>请让 %1 把键强制转换为 %3。</translation>
    </message>
    <message>
        <source>%1 is declared to take %2, but it is given %3.</source>
        <translation>%1 声明接收 %2，得到的却是 %3。</translation>
    </message>
    <message>
        <source>Change %2 to %3 in the type arguments of %1 and in its map method. The first two must be what the input format gives: for lines of text, LongWritable and Text.</source>
        <translation>请把 %1 的类型参数及其 map 方法中的 %2 改为 %3。前两个类型参数必须与输入格式给出的一致：对于文本行，就是 LongWritable 和 Text。</translation>
    </message>
    <message>
        <source>Change %2 to %3 in the type arguments of %1 and in its method. The first two must be the classes that map writes.</source>
        <translation>请把 %1 的类型参数及其方法中的 %2 改为 %3。前两个类型参数必须是 map 写出的类。</translation>
    </message>
    <message>
        <source>The key class %1 is not a WritableComparable.</source>
        <translation>键的类 %1 不是 WritableComparable。</translation>
    </message>
    <message>
        <source>The value class %1 is not a Writable.</source>
        <translation>值的类 %1 不是 Writable。</translation>
    </message>
    <message>
        <source>In place of %1, use one of Hadoop&apos;s classes, such as Text or IntWritable.</source>
        <translation>请用 Hadoop 的类（如 Text 或 IntWritable）代替 %1。</translation>
    </message>
    <message>
        <source>Declare it with implements WritableComparable&lt;%1&gt;, and give it write, readFields and compareTo. Writable and Comparable side by side are not enough.</source>
        <translation>请用 implements WritableComparable&lt;%1&gt; 声明它，并写出 write、readFields 和 compareTo。同时实现 Writable 和 Comparable 是不够的。</translation>
    </message>
    <message>
        <source>Declare %1 with implements Writable, and give it write and readFields. Hadoop does not use Serializable.</source>
        <translation>请用 implements Writable 声明 %1，并写出 write 和 readFields。Hadoop 不使用 Serializable。</translation>
    </message>
    <message>
        <source>Between map and reduce, Hadoop turns each record into bytes and sorts by the key. It cannot, so the job fails.</source>
        <translation>在 map 和 reduce 之间，Hadoop 要把每条记录序列化，并按键排序。这个类不支持，所以作业失败。</translation>
    </message>
    <message>
        <source>The constructor of %1 does not ask WritableComparator to make key objects.</source>
        <translation>%1 的构造方法没有让 WritableComparator 创建键对象。</translation>
    </message>
    <message>
        <source>Hadoop reads the bytes of two keys into those objects before it calls compare. They are null, so the job fails.</source>
        <translation>调用 compare 之前，Hadoop 要把两个键的字节读入这些对象。它们是 null，所以作业失败。</translation>
    </message>
    <message>
        <source>Give it the constructor public %1() { super(%2.class, true); }</source>
        <translation>请给它加上构造方法 public %1() { super(%2.class, true); }</translation>
    </message>
    <message>
        <source>The job writes to %1, which already exists.</source>
        <translation>作业要写入 %1，但它已经存在。</translation>
    </message>
    <message>
        <source>Hadoop never overwrites a result, so it refuses to start the job.</source>
        <translation>Hadoop 从不覆盖已有的结果，所以拒绝启动这个作业。</translation>
    </message>
    <message>
        <source>Give each job a new output path, which is not its input. Or delete the old folder first, with FileSystem.get(conf).delete(path, true).</source>
        <translation>请给每个作业一个新的输出路径，并且不能是它的输入；或者先用 FileSystem.get(conf).delete(path, true) 删除旧文件夹。</translation>
    </message>
    <message>
        <source>Each new object of the key %1 gets a ReduceTask by chance, since its hashCode is that of Object.</source>
        <translation>键 %1 的每个新对象都会被随机分给某个 ReduceTask，因为它用的是 Object 的 hashCode。</translation>
    </message>
    <message>
        <source>The key %1 gets another ReduceTask in another task, since its hash is not the same in every JVM. An enum&apos;s hash is one example.</source>
        <translation>键 %1 在另一个任务中会被分给另一个 ReduceTask，因为它的哈希值在各个 JVM 中并不相同。枚举的哈希值就是这样。</translation>
    </message>
    <message>
        <source>%1 Here it went to ReduceTask %2 and ReduceTask %3.</source>
        <translation>%1这一次，它分别进了 ReduceTask %2 和 ReduceTask %3。</translation>
    </message>
    <message>
        <source>Equal keys can then reach different ReduceTasks, and each writes a result for a part of them.</source>
        <translation>于是相等的键可能进入不同的 ReduceTask，每个 ReduceTask 只算出一部分结果。</translation>
    </message>
    <message>
        <source>Give %1 a method public int hashCode() that is made from the fields that compareTo reads, as with Objects.hash(a, b).</source>
        <translation>请给 %1 加上 public int hashCode() 方法，用 compareTo 读取的那些字段来计算，例如 Objects.hash(a, b)。</translation>
    </message>
    <message>
        <source>In place of an enum itself, hash its name() or its ordinal().</source>
        <translation>不要对枚举本身求哈希值，请改用它的 name() 或 ordinal()。</translation>
    </message>
    <message>
        <source>For the key %1, getPartition returns %2, but the job&apos;s ReduceTasks have the numbers 0 to %3.</source>
        <translation>对于键 %1，getPartition 返回 %2，但这个作业的 ReduceTask 编号是 0 到 %3。</translation>
    </message>
    <message>
        <source>A hash can be negative, and in Java its remainder is then negative too. The job fails at the first such key.</source>
        <translation>哈希值可能是负数，而在 Java 中它的余数也是负数。遇到第一个这样的键，作业就会失败。</translation>
    </message>
    <message>
        <source>Drop the sign first: (key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions.</source>
        <translation>请先去掉符号：(key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions。</translation>
    </message>
    <message>
        <source>The partitioner counts from 1: it gives no record the number 0. Hadoop counts from 0, so the job fails.</source>
        <translation>分区器从 1 开始编号：没有任何记录得到编号 0。Hadoop 从 0 开始编号，所以作业失败。</translation>
    </message>
    <message>
        <source>Return one less for every key.</source>
        <translation>请把每个键的返回值都减 1。</translation>
    </message>
    <message>
        <source>There are too few reducers: on this input the partitioner returns numbers up to %1. So the job fails.</source>
        <translation>Reducer 太少了：对这份输入，分区器返回的编号最大到 %1，所以作业失败。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks(%1) in the driver, or let getPartition return only numbers below its third argument.</source>
        <translation>请在驱动类中调用 job.setNumReduceTasks(%1)，或者让 getPartition 只返回小于其第三个参数的编号。</translation>
    </message>
    <message>
        <source>The job has the partitioner %1, but only one reducer.</source>
        <translation>作业设置了分区器 %1，却只有一个 Reducer。</translation>
    </message>
    <message>
        <source>With one reducer Hadoop does not call the partitioner, and writes all records to one file.</source>
        <translation>只有一个 Reducer 时，Hadoop 不会调用分区器，所有记录都写入同一个文件。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks with the number of files that you want.</source>
        <translation>请调用 job.setNumReduceTasks，传入想要的文件个数。</translation>
    </message>
    <message>
        <source>The job has only one ReduceTask, though %1 would send the key %2 to another.</source>
        <translation>作业只有一个 ReduceTask，而 %1 本来会把键 %2 分给另一个。</translation>
    </message>
    <message>
        <source>The job has %1 reducers, but whatever the key, %2 never returns these numbers: %3.</source>
        <translation>作业有 %1 个 Reducer，但无论键是什么，%2 都不会返回这些编号：%3。</translation>
    </message>
    <message>
        <source>Those ReduceTasks write empty files, and the others do all the work.</source>
        <translation>这些 ReduceTask 只写出空文件，全部工作都落在其他 ReduceTask 上。</translation>
    </message>
    <message>
        <source>% binds more tightly than &amp;, so the mask needs brackets: (key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions.</source>
        <translation>% 的优先级高于 &amp;，所以掩码需要加括号：(key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions。</translation>
    </message>
    <message>
        <source>Ask for as many reducers as there are partitions, and number the partitions from 0.</source>
        <translation>请让 Reducer 的个数等于分区的个数，并从 0 开始给分区编号。</translation>
    </message>
    <message>
        <source>%1 and %2 differ in %3, but they tie in the sort and so share one reduce call. It writes only %4. Is the second meant to be left out?</source>
        <translation>%1 和 %2 的 %3 不同，但它们在排序中并列，因此共用一次 reduce 调用，而这次调用只输出了%4。第二个是有意略去的吗？</translation>
    </message>
    <message>
        <source>Without a grouping comparator, all keys that tie are one group. Which of them is written is a matter of chance.</source>
        <translation>没有分组比较器时，所有并列的键都是一组。写出其中哪一个全凭偶然。</translation>
    </message>
    <message>
        <source>To keep every row, write inside the loop over the values, where Hadoop refills the key. Or let the comparison go on to %1.</source>
        <translation>要保留每一条记录，请在遍历 values 的循环里写出，因为每取一个值，Hadoop 都会更新键；或者让比较器接着比较 %1。</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds %3.</source>
        <translation>%2 的第 %1 行含有 %3。</translation>
    </message>
    <message>
        <source>Hadoop writes text by calling toString. That of Object gives only the class and a hash, which changes from run to run.</source>
        <translation>Hadoop 通过调用 toString 写出文本。Object 的 toString 只给出类名和一个哈希值，而且每次运行都不一样。</translation>
    </message>
    <message>
        <source>Give %1 a method public String toString() that joins its fields, for example with &quot;\t&quot;.</source>
        <translation>请给 %1 加上 public String toString() 方法，把它的字段连接起来，例如用 &quot;\t&quot;。</translation>
    </message>
    <message>
        <source>Write what the object holds, and not the object itself: loop over it, or use Arrays.toString for an array.</source>
        <translation>请写出对象里的内容，而不是对象本身：遍历它，或者对数组使用 Arrays.toString。</translation>
    </message>
    <message>
        <source>For the key %1, a second loop over the values finds none.</source>
        <translation>对于键 %1，第二次遍历 values 时一个值也取不到。</translation>
    </message>
    <message>
        <source>The values are a stream, not a list. The first loop uses them up, so the body of the second never runs.</source>
        <translation>values 是数据流，不是列表。第一个循环已经把它读完，所以第二个循环一次也不会执行。</translation>
    </message>
    <message>
        <source>Do both in one loop. Or let the first loop copy what the values hold into a list, and loop over that.</source>
        <translation>请在一个循环里完成这两件事；或者在第一个循环中把值的内容复制到列表里，再遍历这个列表。</translation>
    </message>
    <message>
        <source>Let readFields read the same fields as write, in the same order, and each with the matching call: writeInt with readInt, writeUTF with readUTF.</source>
        <translation>请让 readFields 按相同的顺序读取 write 写出的字段，并使用对应的方法：writeInt 对应 readInt，writeUTF 对应 readUTF。</translation>
    </message>
    <message>
        <source>%1 stores “%4” as the bytes %2, and readFields fails on them: %5</source>
        <translation>%1 把“%4”存为字节 %2，而 readFields 读取它们时出错：%5</translation>
    </message>
    <message>
        <source>Hadoop makes the object with the constructor that has no arguments. Make each field&apos;s own object there or where it is declared, as in private Text name = new Text();</source>
        <translation>Hadoop 用无参构造方法创建对象。请在那里或在声明字段的地方创建每个字段的对象，例如 private Text name = new Text();</translation>
    </message>
    <message>
        <source>%1 stores the %4 bytes %2, but readFields reads only %5 of them.</source>
        <translation>%1 存储了 %4 个字节 %2，但 readFields 只读取了其中 %5 个。</translation>
    </message>
    <message>
        <source>The field %3 of %1 is written as %4. Read into an object that was used before, it becomes %5.</source>
        <translation>%1 的字段 %3 写出时是 %4。读入一个用过的对象后，它变成了 %5。</translation>
    </message>
    <message>
        <source>Hadoop reads every record into the same object. Clear the collection at the start of readFields.</source>
        <translation>Hadoop 把每条记录都读入同一个对象。请在 readFields 的开头清空这个集合。</translation>
    </message>
    <message>
        <source>The field %3 of %1 is written as %4, but comes back as %5. The stored bytes are %2.</source>
        <translation>%1 的字段 %3 写出时是 %4，读回来却是 %5。存储的字节是 %2。</translation>
    </message>
    <message>
        <source>Only these bytes travel from map to reduce. The sort and the reducer see what readFields makes of them.</source>
        <translation>从 map 传到 reduce 的只有这些字节。排序和 Reducer 看到的，是 readFields 从中读出的内容。</translation>
    </message>
    <message>
        <source>write fails on the record “%1”.</source>
        <translation>write 在记录“%1”上出错。</translation>
    </message>
    <message>
        <source>Hadoop stores each record as soon as map writes it, so the job fails.</source>
        <translation>map 每写出一条记录，Hadoop 就立即存储它，所以作业失败。</translation>
    </message>
    <message>
        <source>Give every field a value before context.write. writeUTF cannot store null, so use &quot;&quot; for a text that is missing.</source>
        <translation>请在 context.write 之前给每个字段赋值。writeUTF 不能存储 null，缺失的文本请用 &quot;&quot;。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空结果</translation>
    </message>
    <message>
        <source>The output depends on chance, so it is not known whether it also depends on static fields.</source>
        <translation>输出带有随机性，所以无法判断它是否也依赖于静态字段。</translation>
    </message>
    <message>
        <source>If each task has its own static fields, the program fails: %1</source>
        <translation>如果每个任务都有自己的静态字段，程序会失败：%1</translation>
    </message>
    <message>
        <source>%1 holds %2. If each task has its own static fields, it holds %3 there.</source>
        <translation>%1 的内容是%2。如果每个任务都有自己的静态字段，内容就会变成%3。</translation>
    </message>
    <message>
        <source>In an IDE the driver and all tasks share one JVM. On a cluster each task has its own, and sees no change that the others make to %1.</source>
        <translation>在 IDE 中，驱动类和所有任务共用一个 JVM。在集群上，每个任务都有自己的 JVM，看不到别处对 %1 的修改。</translation>
    </message>
    <message>
        <source>Pass a setting with conf.set before the job is made, and read it in setup with context.getConfiguration(). Pass a result back in a counter or a file.</source>
        <translation>请在创建作业之前用 conf.set 传递设置，并在 setup 中通过 context.getConfiguration() 读取。结果请用计数器或文件传回。</translation>
    </message>
    <message>
        <source>%1 of %2 is not the method that Hadoop calls. That is compare(WritableComparable, WritableComparable).</source>
        <translation>%2 的 %1 不是 Hadoop 调用的那个方法。Hadoop 调用的是 compare(WritableComparable, WritableComparable)。</translation>
    </message>
    <message>
        <source>The keys are compared by their own compareTo instead.</source>
        <translation>于是比较键时用的是键自己的 compareTo。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside.</source>
        <translation>请把它声明为 compare(WritableComparable a, WritableComparable b)，并在方法内把两个参数强制转换为 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 overrides nothing. The method that Hadoop calls is %3.</source>
        <translation>%2 的 %1 没有重写任何方法。Hadoop 调用的方法是 %3。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own %1 runs instead, and passes every record on unchanged.</source>
        <translation>实际运行的是 Hadoop 自己的 %1，它把每条记录原样传下去。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own %1 runs instead, and does nothing.</source>
        <translation>实际运行的是 Hadoop 自己的 %1，它什么也不做。</translation>
    </message>
    <message>
        <source>Declare it as %1. With @Override above it, javac points out such a mistake.</source>
        <translation>请把它声明为 %1。在它上方加上 @Override，javac 就会指出这类笔误。</translation>
    </message>
    <message>
        <source>%1 is imported as %2, which belongs to the other of Hadoop&apos;s two APIs.</source>
        <translation>%1 导入的是 %2，它属于 Hadoop 两套 API 中的另一套。</translation>
    </message>
    <message>
        <source>%1 is imported as %2, which is another library&apos;s class of that name.</source>
        <translation>%1 导入的是 %2，那是另一个库中的同名类。</translation>
    </message>
    <message>
        <source>Hadoop cannot work with that class, so the program cannot run.</source>
        <translation>Hadoop 无法使用那个类，所以程序不能运行。</translation>
    </message>
    <message>
        <source>So the program does not compile.</source>
        <translation>所以程序无法编译。</translation>
    </message>
    <message>
        <source>The program compiles, but fails when it runs.</source>
        <translation>程序能够编译，但运行时会失败。</translation>
    </message>
    <message>
        <source>Import %1 instead, in every file.</source>
        <translation>请在每个文件中改为导入 %1。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks with the number of partitions, which is at least %1.</source>
        <translation>请调用 job.setNumReduceTasks 并传入分区数，它至少是 %1。</translation>
    </message>
    <message>
        <source>If it is a header, let map know it by its text and skip it. If it is data, fix it. To skip the first line of every file could drop a row of data.</source>
        <translation>如果它是表头，就让 map 按它的文字认出并跳过；如果它是数据，就改正它。跳过每个文件的第一行可能会丢掉一行数据。</translation>
    </message>
    <message>
        <source>Both methods must handle this field: write stores it, and readFields reads it into the field itself, not into a local variable. If it need not be stored, declare it transient.</source>
        <translation>两个方法都要处理这个字段：write 把它存下，readFields 把它读回字段本身，而不是读进局部变量。如果它不需要存，就声明为 transient。</translation>
    </message>
    <message>
        <source>Line %1 compares two %2 objects with == or !=. Both hold %3, but they count as different.</source>
        <translation>第 %1 行用 == 或 != 比较两个 %2 对象。两者的内容都是 %3，却被当作不相等。</translation>
    </message>
    <message>
        <source>On objects, == asks whether they are the same object, and not whether they hold the same. With equals, this job gives another result.</source>
        <translation>对于对象，== 判断的是两者是否为同一个对象，而不是内容是否相同。改用 equals 后，这个作业的结果会不同。</translation>
    </message>
    <message>
        <source>Write a.equals(b) in place of a == b, and !a.equals(b) in place of a != b.</source>
        <translation>把 a == b 改成 a.equals(b)，把 a != b 改成 !a.equals(b)。</translation>
    </message>
    <message>
        <source>Write this.%1 = %1. Without “this.”, both names mean the parameter.</source>
        <translation>请写成 this.%1 = %1。没有 this 时，两个名字指的都是参数。</translation>
    </message>
    <message>
        <source>No parameter is called %1. Check the spelling, and assign the parameter to this.%1.</source>
        <translation>没有名为 %1 的参数。请检查拼写，并把参数赋给 this.%1。</translation>
    </message>
    <message>
        <source>In %1, the statement %2 = %2 changes nothing.</source>
        <translation>在 %1 中，语句 %2 = %2 不会改变任何东西。</translation>
    </message>
    <message>
        <source>The field %1 is not set there. It keeps the value that it had, which at first is 0, false or null.</source>
        <translation>字段 %1 在这里没有被赋值。它保持原来的值，最初是 0、false 或 null。</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2, but its own values give %3. The field %4 still holds the sum of the keys before it. Is a running total meant?</source>
        <translation>对于键 %1，reduce 写出 %2，但只用它自己的值会得到 %3。字段 %4 里还留着前面各个键的和。是有意要累计吗？</translation>
    </message>
    <message>
        <source>One reducer object serves all the keys of a task, so a field keeps its value from one call to the next.</source>
        <translation>一个任务的所有键都由同一个 Reducer 对象处理，所以字段的值会从一次调用保留到下一次。</translation>
    </message>
    <message>
        <source>Reset %1 at the start of reduce, or make it a local variable there.</source>
        <translation>在 reduce 的开头重置 %1，或者把它改成 reduce 里的局部变量。</translation>
    </message>
    <message>
        <source>%1 counts its values, with %2 on line %3, and is also the combiner. So reduce counts the combiner&apos;s results, and not the records. Let map write 1 and add the values up, or take the combiner out.</source>
        <translation>%1 在第 %3 行用 %2 统计值的个数，同时又被用作 Combiner。所以 reduce 数的是 Combiner 的结果，而不是记录。请让 map 写出 1 并把各个值相加，或者去掉 Combiner。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own mapper runs instead, and passes on what it reads. For text, that is the offset of each line and the line.</source>
        <translation>实际运行的是 Hadoop 自带的 Mapper，它把读到的内容原样传下去。对于文本，就是每行的偏移量和这一行。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own partitioner runs instead, and goes by the hash of the key.</source>
        <translation>实际运行的是 Hadoop 自带的分区器，它按键的哈希值分区。</translation>
    </message>
    <message>
        <source>Without a grouping comparator, only keys that tie in the sort share a reduce call.</source>
        <translation>没有分组比较器时，只有排序时相等的键才会进入同一次 reduce 调用。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own reducer runs instead, and writes every record unchanged.</source>
        <translation>实际运行的是 Hadoop 自带的 Reducer，它把每条记录原样写出。</translation>
    </message>
    <message>
        <source>%1 fits this job, but the driver never sets it, so it never runs.</source>
        <translation>%1 适合这个作业，但驱动类没有设置它，所以它从未运行。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) before the job is submitted.</source>
        <translation>在提交作业之前调用 job.%1(%2.class)。</translation>
    </message>
</context>
</TS>
