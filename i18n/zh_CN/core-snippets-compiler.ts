<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>The name %1 is already in use here.</source>
        <translation>名称 %1 在这里已被使用。</translation>
    </message>
    <message>
        <source>The type %1 cannot be used here.</source>
        <translation>这里不能使用类型 %1。</translation>
    </message>
    <message>
        <source>The method can get to this } without a return. Every way through it has to return a value of type %1.</source>
        <translation>方法可能执行到这个 } 而没有 return。每条路径都必须返回 %1 类型的值。</translation>
    </message>
    <message>
        <source>This statement can never be reached, since the one before it never goes on to it.</source>
        <translation>这条语句永远执行不到，因为上一条语句不会往下执行。</translation>
    </message>
    <message>
        <source>A single = assigns. To compare two values, write ==.</source>
        <translation>单个 = 是赋值。比较两个值请写 ==。</translation>
    </message>
    <message>
        <source>A for-each loop walks an array or the values, and this is of type %1.</source>
        <translation>for-each 循环只能遍历数组或 values，而这里的类型是 %1。</translation>
    </message>
    <message>
        <source>The items of this loop are of type %1, not %2.</source>
        <translation>这个循环的元素类型是 %1，不是 %2。</translation>
    </message>
    <message>
        <source>A switch works on an int, a char or a String, and this is of type %1.</source>
        <translation>switch 只能用于 int、char 或 String，而这里的类型是 %1。</translation>
    </message>
    <message>
        <source>This label already occurs in the switch.</source>
        <translation>switch 中已经有这个标签了。</translation>
    </message>
    <message>
        <source>A case needs a constant, such as a literal or a static final field.</source>
        <translation>case 后面必须是常量，例如字面量或 static final 字段。</translation>
    </message>
    <message>
        <source>There is no loop around this %1 for it to act on.</source>
        <translation>这个 %1 外面没有它能作用的循环。</translation>
    </message>
    <message>
        <source>This code returns no value, so its return takes none.</source>
        <translation>这段代码没有返回值，所以 return 后面不能带值。</translation>
    </message>
    <message>
        <source>This return needs a value of type %1.</source>
        <translation>这个 return 需要一个 %1 类型的值。</translation>
    </message>
    <message>
        <source>%1 is not an exception, so it cannot be caught.</source>
        <translation>%1 不是异常，不能捕获。</translation>
    </message>
    <message>
        <source>%1 has already been caught above.</source>
        <translation>%1 在上面已经捕获过了。</translation>
    </message>
    <message>
        <source>The method %1 has no body. Is there a stray semicolon after its first line?</source>
        <translation>方法 %1 没有方法体。方法头后面是不是多了分号？</translation>
    </message>
    <message>
        <source>This call is ambiguous: both %1 and %2 fit it.</source>
        <translation>这个调用有歧义：%1 和 %2 都匹配。</translation>
    </message>
    <message>
        <source>%1 is either wrong or a form of this method that ShuffleScope does not run. It runs: %2.</source>
        <translation>%1 要么写错了，要么是该方法的一种 ShuffleScope 不运行的形式。可以运行的有：%2。</translation>
    </message>
    <message>
        <source>There is no %1. These exist: %2.</source>
        <translation>没有 %1。现有的是：%2。</translation>
    </message>
    <message>
        <source>%1 is not static, so it needs an object of type %2 before the dot.</source>
        <translation>%1 不是静态的，点号前需要一个 %2 类型的对象。</translation>
    </message>
    <message>
        <source>%1(…) can only be the first statement of a constructor.</source>
        <translation>%1(…) 只能是构造方法的第一条语句。</translation>
    </message>
    <message>
        <source>a raw-byte comparator (%1)</source>
        <translation>直接比较字节的比较器（%1）</translation>
    </message>
    <message>
        <source>This class inherits no %1() that super could call.</source>
        <translation>这个类没有继承可供 super 调用的 %1()。</translation>
    </message>
    <message>
        <source>%1 has no constructor that new could call.</source>
        <translation>%1 没有可供 new 调用的构造方法。</translation>
    </message>
    <message>
        <source>There is no method %1() here. This code passes its results on with %2.</source>
        <translation>这里没有方法 %1()。这段代码用 %2 输出结果。</translation>
    </message>
    <message>
        <source>emit takes the key&apos;s fields and then the value&apos;s, as plain numbers and Strings: emit(%1). Here it is given %2.</source>
        <translation>emit 先接收键的各字段，再接收值的各字段，都用普通的数字和 String：emit(%1)。这里写的却是 %2。</translation>
    </message>
    <message>
        <source>This needs an object, but the code here is static and has no this.</source>
        <translation>这里需要一个对象，但这段代码是静态的，没有 this。</translation>
    </message>
    <message>
        <source>super can only stand before the call of a method.</source>
        <translation>super 后面只能跟方法调用。</translation>
    </message>
    <message>
        <source>Square brackets work on arrays, and this is of type %1.</source>
        <translation>方括号只能用于数组，而这里的类型是 %1。</translation>
    </message>
    <message>
        <source>A value of type %1 can never be an instance of %2.</source>
        <translation>%1 类型的值不可能是 %2 的实例。</translation>
    </message>
    <message>
        <source>Only a variable can be assigned to. To compare two values, write ==.</source>
        <translation>只能给变量赋值。比较两个值请写 ==。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2.</source>
        <translation>运算符 %1 不能用于 %2。</translation>
    </message>
    <message>
        <source>A new array needs a length, or its elements in braces.</source>
        <translation>新建数组要给出长度，或在花括号里列出元素。</translation>
    </message>
    <message>
        <source>Braces make an array, but a value of type %1 is needed here.</source>
        <translation>花括号表示数组，但这里需要 %1 类型的值。</translation>
    </message>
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
        <source>The code passes the limit on size: %1 KiB of Java in one place.</source>
        <translation>代码超出了大小限制：每处最多 %1 KiB 的 Java。</translation>
    </message>
    <message>
        <source>More than one class here could be %1. Paste only the one that is meant.</source>
        <translation>这里有不止一个类可以作为%1。请只粘贴要用的那一个。</translation>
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
        <source>The job lists the field %1, which the class %2 does not have. Give both the same fields.</source>
        <translation>作业列出了字段 %1，但类 %2 里没有它。请让两者的字段一致。</translation>
    </message>
    <message>
        <source>The field %1 is declared as %2 here, but the job lists it as %3. Give both the same type.</source>
        <translation>字段 %1 在这里声明为 %2，作业里却列为 %3。请让两者的类型一致。</translation>
    </message>
    <message>
        <source>The code passes the limit on memory: %1 MiB of constant strings.</source>
        <translation>代码超出了内存限制：字符串常量最多 %1 MiB。</translation>
    </message>
    <message>
        <source>This method returns nothing, but a value of type %1 is needed here.</source>
        <translation>这个方法没有返回值，但这里需要 %1 类型的值。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here, and converting it could lose information. Cast it with (%2) if that is meant. To compare two numbers, use %3.compare.</source>
        <translation>这个值的类型是 %1，但这里需要 %2，转换可能丢失信息。确实要转换，请用 (%2) 强制转换；要比较两个数，请用 %3.compare。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here. Its method %3 gives the value inside.</source>
        <translation>这个值的类型是 %1，但这里需要 %2。用它的 %3 方法可以取出里面的值。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here. Cast it with (%2).</source>
        <translation>这个值的类型是 %1，但这里需要 %2。请用 (%2) 强制转换。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here.</source>
        <translation>这个值的类型是 %1，但这里需要 %2。</translation>
    </message>
    <message>
        <source>A value of type %1 cannot be cast to %2.</source>
        <translation>%1 类型的值不能强制转换为 %2。</translation>
    </message>
    <message>
        <source>The variable %1 may not have been given a value yet. Give it one where it is declared.</source>
        <translation>变量 %1 可能还没有赋值。请在声明时给它一个初始值。</translation>
    </message>
    <message>
        <source>The method %1 has to return %2.</source>
        <translation>方法 %1 必须返回 %2。</translation>
    </message>
    <message>
        <source>The class %1 has to extend WritableComparator.</source>
        <translation>类 %1 必须继承 WritableComparator。</translation>
    </message>
    <message>
        <source>A partitioner is given the key and the value that the map emits, so this job needs getPartition(%1 key, %2 value, int numPartitions).</source>
        <translation>分区器收到的是 map 输出的键和值，所以这个作业需要 getPartition(%1 key, %2 value, int numPartitions)。</translation>
    </message>
    <message>
        <source>this(…) in the constructor of a comparator</source>
        <translation>比较器构造方法中的 this(…)</translation>
    </message>
    <message>
        <source>For this job&apos;s key, the constructor has to call super(%1.class, true).</source>
        <translation>按这个作业的键，构造方法必须调用 super(%1.class, true)。</translation>
    </message>
    <message>
        <source>compareTo takes one parameter, the other key, and is not static.</source>
        <translation>compareTo 只有一个参数，即另一个键，而且不能是静态方法。</translation>
    </message>
    <message>
        <source>Hadoop makes the object itself, so %1 needs a constructor without parameters.</source>
        <translation>对象由 Hadoop 自己创建，所以 %1 需要一个无参构造方法。</translation>
    </message>
    <message>
        <source>The code uses the field %1, which readFields sets, but the job does not list it among the fields of %2. Add it there.</source>
        <translation>代码用到了由 readFields 赋值的字段 %1，但作业没有把它列入 %2 的字段。请把它加上。</translation>
    </message>
    <message>
        <source>a field (%1) that is set in %2()</source>
        <translation>在 %2() 中赋值的字段（%1）</translation>
    </message>
    <message>
        <source>The parameter of compareTo has to be of type %1 or Object.</source>
        <translation>compareTo 的参数类型必须是 %1 或 Object。</translation>
    </message>
    <message>
        <source>%1 is final, so it cannot be assigned to.</source>
        <translation>%1 是 final 的，不能再赋值。</translation>
    </message>
    <message>
        <source>a static field reached through an expression</source>
        <translation>通过表达式访问静态字段</translation>
    </message>
    <message>
        <source>There is no context here. In place of context.write, call %1 with the plain values.</source>
        <translation>这里没有 context。请用 %1 代替 context.write，直接传入普通的值。</translation>
    </message>
    <message>
        <source>the class %1</source>
        <translation>类 %1</translation>
    </message>
    <message>
        <source>There is no variable %1 here.</source>
        <translation>这里没有变量 %1。</translation>
    </message>
    <message>
        <source>There is no variable %1 here. These exist: %2.</source>
        <translation>这里没有变量 %1。现有的是：%2。</translation>
    </message>
    <message>
        <source>%1 is a primitive type and has no methods. Write %2.compare(a, b) instead.</source>
        <translation>%1 是基本类型，没有方法。请改写成 %2.compare(a, b)。</translation>
    </message>
    <message>
        <source>%1 is not a class, so it has no %2.</source>
        <translation>%1 不是类，所以没有 %2。</translation>
    </message>
    <message>
        <source>%1 has no %2. Cast the value to the key&apos;s class first, as in ((%3) a).%2</source>
        <translation>%1 没有 %2。请先把它强制转换成键的类，例如 ((%3) a).%2</translation>
    </message>
    <message>
        <source>%1 has no %2. It has: %3.</source>
        <translation>%1 没有 %2。它有：%3。</translation>
    </message>
    <message>
        <source>%1 is not a number that Java can read.</source>
        <translation>%1 不是 Java 能识别的数字。</translation>
    </message>
    <message>
        <source>The number %1 lies outside the range of %2.</source>
        <translation>数字 %1 超出了 %2 的范围。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2 and %3. The method get() gives the number inside a Writable.</source>
        <translation>运算符 %1 不能用于 %2 和 %3。用 get() 方法可以取出 Writable 里的数字。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2. To order two of them, use compareTo.</source>
        <translation>运算符 %1 不能用于 %2。要比较两者的先后，请用 compareTo。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2 and %3.</source>
        <translation>运算符 %1 不能用于 %2 和 %3。</translation>
    </message>
    <message>
        <source>The number %1 is too large for an int. As a long it is written %1L.</source>
        <translation>数字 %1 超出了 int 的范围。作为 long 要写成 %1L。</translation>
    </message>
    <message>
        <source>Here %1 means %2, which is probably the wrong import. The usual one is %3.</source>
        <translation>这里的 %1 指的是 %2，多半是导错了包。通常应导入 %3。</translation>
    </message>
    <message>
        <source>There is no class %1 here. The job&apos;s key is of type %2, and its value of type %3. Any other class of your own has to be pasted too.</source>
        <translation>这里没有类 %1。作业的键类型是 %2，值类型是 %3。你自己写的其他类也要一并粘贴进来。</translation>
    </message>
    <message>
        <source>a wildcard as a type argument</source>
        <translation>用通配符作类型实参</translation>
    </message>
    <message>
        <source>A type argument must be a class, such as Integer, and not %1.</source>
        <translation>类型实参必须是类（例如 Integer），不能是 %1。</translation>
    </message>
    <message>
        <source>a generic method</source>
        <translation>泛型方法</translation>
    </message>
    <message>
        <source>a class that extends %1</source>
        <translation>继承 %1 的类</translation>
    </message>
    <message>
        <source>a class that implements an interface of your own</source>
        <translation>实现自定义接口的类</translation>
    </message>
    <message>
        <source>a field of an inner class&apos;s outer object</source>
        <translation>内部类的外部对象的字段</translation>
    </message>
    <message>
        <source>a hexadecimal floating-point literal</source>
        <translation>十六进制浮点字面量</translation>
    </message>
</context>
</TS>
