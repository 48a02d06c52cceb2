<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>The name %1 is already in use here.</source>
        <translation>名稱 %1 在這裡已被使用。</translation>
    </message>
    <message>
        <source>The type %1 cannot be used here.</source>
        <translation>這裡不能使用類型 %1。</translation>
    </message>
    <message>
        <source>The method can get to this } without a return. Every way through it has to return a value of type %1.</source>
        <translation>方法可能執行到這個 } 而沒有 return。每條路徑都必須傳回 %1 類型的值。</translation>
    </message>
    <message>
        <source>This statement can never be reached, since the one before it never goes on to it.</source>
        <translation>這個陳述式永遠執行不到，因為上一個陳述式不會往下執行。</translation>
    </message>
    <message>
        <source>A single = assigns. To compare two values, write ==.</source>
        <translation>單個 = 是賦值。比較兩個值請寫 ==。</translation>
    </message>
    <message>
        <source>A for-each loop walks an array or the values, and this is of type %1.</source>
        <translation>for-each 迴圈只能走訪陣列或 values，而這裡的類型是 %1。</translation>
    </message>
    <message>
        <source>The items of this loop are of type %1, not %2.</source>
        <translation>這個迴圈的元素類型是 %1，不是 %2。</translation>
    </message>
    <message>
        <source>A switch works on an int, a char or a String, and this is of type %1.</source>
        <translation>switch 只能用於 int、char 或 String，而這裡的類型是 %1。</translation>
    </message>
    <message>
        <source>This label already occurs in the switch.</source>
        <translation>switch 中已經有這個標籤了。</translation>
    </message>
    <message>
        <source>A case needs a constant, such as a literal or a static final field.</source>
        <translation>case 後面必須是常數，例如字面值或 static final 欄位。</translation>
    </message>
    <message>
        <source>There is no loop around this %1 for it to act on.</source>
        <translation>這個 %1 外面沒有它能作用的迴圈。</translation>
    </message>
    <message>
        <source>This code returns no value, so its return takes none.</source>
        <translation>這段程式碼沒有傳回值，所以 return 後面不能帶值。</translation>
    </message>
    <message>
        <source>This return needs a value of type %1.</source>
        <translation>這個 return 需要一個 %1 類型的值。</translation>
    </message>
    <message>
        <source>%1 is not an exception, so it cannot be caught.</source>
        <translation>%1 不是例外，不能捕獲。</translation>
    </message>
    <message>
        <source>%1 has already been caught above.</source>
        <translation>%1 在上面已經捕獲過了。</translation>
    </message>
    <message>
        <source>The method %1 has no body. Is there a stray semicolon after its first line?</source>
        <translation>方法 %1 沒有方法體。方法頭後面是不是多了分號？</translation>
    </message>
    <message>
        <source>This call is ambiguous: both %1 and %2 fit it.</source>
        <translation>這個呼叫有歧義：%1 和 %2 都符合。</translation>
    </message>
    <message>
        <source>%1 is either wrong or a form of this method that ShuffleScope does not run. It runs: %2.</source>
        <translation>%1 要麼寫錯了，要麼是該方法的一種 ShuffleScope 不執行的形式。可以執行的有：%2。</translation>
    </message>
    <message>
        <source>There is no %1. These exist: %2.</source>
        <translation>沒有 %1。現有的是：%2。</translation>
    </message>
    <message>
        <source>%1 is not static, so it needs an object of type %2 before the dot.</source>
        <translation>%1 不是靜態的，點號前需要一個 %2 類型的物件。</translation>
    </message>
    <message>
        <source>%1(…) can only be the first statement of a constructor.</source>
        <translation>%1(…) 只能是建構子的第一個陳述式。</translation>
    </message>
    <message>
        <source>a raw-byte comparator (%1)</source>
        <translation>直接比較位元組的比較器（%1）</translation>
    </message>
    <message>
        <source>This class inherits no %1() that super could call.</source>
        <translation>這個類別沒有繼承可供 super 呼叫的 %1()。</translation>
    </message>
    <message>
        <source>%1 has no constructor that new could call.</source>
        <translation>%1 沒有可供 new 呼叫的建構子。</translation>
    </message>
    <message>
        <source>There is no method %1() here. This code passes its results on with %2.</source>
        <translation>這裡沒有方法 %1()。這段程式碼用 %2 輸出結果。</translation>
    </message>
    <message>
        <source>emit takes the key&apos;s fields and then the value&apos;s, as plain numbers and Strings: emit(%1). Here it is given %2.</source>
        <translation>emit 先接收鍵的各欄位，再接收值的各欄位，都用普通的數字和 String：emit(%1)。這裡寫的卻是 %2。</translation>
    </message>
    <message>
        <source>This needs an object, but the code here is static and has no this.</source>
        <translation>這裡需要一個物件，但這段程式碼是靜態的，沒有 this。</translation>
    </message>
    <message>
        <source>super can only stand before the call of a method.</source>
        <translation>super 後面只能跟方法呼叫。</translation>
    </message>
    <message>
        <source>Square brackets work on arrays, and this is of type %1.</source>
        <translation>方括號只能用於陣列，而這裡的類型是 %1。</translation>
    </message>
    <message>
        <source>A value of type %1 can never be an instance of %2.</source>
        <translation>%1 類型的值不可能是 %2 的實例。</translation>
    </message>
    <message>
        <source>Only a variable can be assigned to. To compare two values, write ==.</source>
        <translation>只能給變數賦值。比較兩個值請寫 ==。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2.</source>
        <translation>運算子 %1 不能用於 %2。</translation>
    </message>
    <message>
        <source>A new array needs a length, or its elements in braces.</source>
        <translation>新建陣列要給出長度，或在大括號裡列出元素。</translation>
    </message>
    <message>
        <source>Braces make an array, but a value of type %1 is needed here.</source>
        <translation>大括號表示陣列，但這裡需要 %1 類型的值。</translation>
    </message>
    <message>
        <source>The sort needs a method compareTo(%1 other), or compare(WritableComparable a, WritableComparable b), and this code has neither.</source>
        <translation>排序需要 compareTo(%1 other) 或 compare(WritableComparable a, WritableComparable b) 方法，這段程式碼裡兩個都沒有。</translation>
    </message>
    <message>
        <source>Grouping needs a method compare(WritableComparable a, WritableComparable b), and this code has none.</source>
        <translation>分組需要 compare(WritableComparable a, WritableComparable b) 方法，這段程式碼裡沒有。</translation>
    </message>
    <message>
        <source>A partitioner needs a method getPartition(key, value, int numPartitions), and this code has none.</source>
        <translation>分區器需要 getPartition(key, value, int numPartitions) 方法，這段程式碼裡沒有。</translation>
    </message>
    <message>
        <source>The code passes the limit on size: %1 KiB of Java in one place.</source>
        <translation>程式碼超出了大小限制：每處最多 %1 KiB 的 Java。</translation>
    </message>
    <message>
        <source>More than one class here could be %1. Paste only the one that is meant.</source>
        <translation>這裡有不止一個類別可以作為%1。請只貼上要用的那一個。</translation>
    </message>
    <message>
        <source>The key is Hadoop&apos;s own %1, whose compareTo cannot be replaced. Write compare(WritableComparable a, WritableComparable b) instead, or give the key a class name.</source>
        <translation>鍵是 Hadoop 自帶的 %1，它的 compareTo 無法替換。請改寫 compare(WritableComparable a, WritableComparable b)，或給鍵起一個類別名。</translation>
    </message>
    <message>
        <source>This class is named %1, but the job&apos;s key class is %2. Give both the same name.</source>
        <translation>這個類別叫 %1，而作業的鍵類別是 %2。請把兩者改成同一個名稱。</translation>
    </message>
    <message>
        <source>The job lists the field %1, which the class %2 does not have. Give both the same fields.</source>
        <translation>作業列出了欄位 %1，但類別 %2 裡沒有它。請讓兩者的欄位一致。</translation>
    </message>
    <message>
        <source>The field %1 is declared as %2 here, but the job lists it as %3. Give both the same type.</source>
        <translation>欄位 %1 在這裡宣告為 %2，作業裡卻列為 %3。請讓兩者的類型一致。</translation>
    </message>
    <message>
        <source>The code passes the limit on memory: %1 MiB of constant strings.</source>
        <translation>程式碼超出了記憶體限制：字串常數最多 %1 MiB。</translation>
    </message>
    <message>
        <source>This method returns nothing, but a value of type %1 is needed here.</source>
        <translation>這個方法沒有傳回值，但這裡需要 %1 類型的值。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here, and converting it could lose information. Cast it with (%2) if that is meant. To compare two numbers, use %3.compare.</source>
        <translation>這個值的類型是 %1，但這裡需要 %2，轉換可能丟失資訊。確實要轉換，請用 (%2) 強制轉換；要比較兩個數，請用 %3.compare。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here. Its method %3 gives the value inside.</source>
        <translation>這個值的類型是 %1，但這裡需要 %2。用它的 %3 方法可以取出裡面的值。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here. Cast it with (%2).</source>
        <translation>這個值的類型是 %1，但這裡需要 %2。請用 (%2) 強制轉換。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here.</source>
        <translation>這個值的類型是 %1，但這裡需要 %2。</translation>
    </message>
    <message>
        <source>A value of type %1 cannot be cast to %2.</source>
        <translation>%1 類型的值不能強制轉換為 %2。</translation>
    </message>
    <message>
        <source>The variable %1 may not have been given a value yet. Give it one where it is declared.</source>
        <translation>變數 %1 可能還沒有賦值。請在宣告時給它一個初始值。</translation>
    </message>
    <message>
        <source>The method %1 has to return %2.</source>
        <translation>方法 %1 必須傳回 %2。</translation>
    </message>
    <message>
        <source>The class %1 has to extend WritableComparator.</source>
        <translation>類別 %1 必須繼承 WritableComparator。</translation>
    </message>
    <message>
        <source>A partitioner is given the key and the value that the map emits, so this job needs getPartition(%1 key, %2 value, int numPartitions).</source>
        <translation>分區器收到的是 map 輸出的鍵和值，所以這個作業需要 getPartition(%1 key, %2 value, int numPartitions)。</translation>
    </message>
    <message>
        <source>this(…) in the constructor of a comparator</source>
        <translation>比較器建構子中的 this(…)</translation>
    </message>
    <message>
        <source>For this job&apos;s key, the constructor has to call super(%1.class, true).</source>
        <translation>按這個作業的鍵，建構子必須呼叫 super(%1.class, true)。</translation>
    </message>
    <message>
        <source>compareTo takes one parameter, the other key, and is not static.</source>
        <translation>compareTo 只有一個參數，即另一個鍵，而且不能是靜態方法。</translation>
    </message>
    <message>
        <source>Hadoop makes the object itself, so %1 needs a constructor without parameters.</source>
        <translation>物件由 Hadoop 自己建立，所以 %1 需要一個無參數的建構子。</translation>
    </message>
    <message>
        <source>The code uses the field %1, which readFields sets, but the job does not list it among the fields of %2. Add it there.</source>
        <translation>程式碼用到了由 readFields 賦值的欄位 %1，但作業沒有把它列入 %2 的欄位。請把它加上。</translation>
    </message>
    <message>
        <source>a field (%1) that is set in %2()</source>
        <translation>在 %2() 中賦值的欄位（%1）</translation>
    </message>
    <message>
        <source>The parameter of compareTo has to be of type %1 or Object.</source>
        <translation>compareTo 的參數類型必須是 %1 或 Object。</translation>
    </message>
    <message>
        <source>%1 is final, so it cannot be assigned to.</source>
        <translation>%1 是 final 的，不能再賦值。</translation>
    </message>
    <message>
        <source>a static field reached through an expression</source>
        <translation>透過運算式存取靜態欄位</translation>
    </message>
    <message>
        <source>There is no context here. In place of context.write, call %1 with the plain values.</source>
        <translation>這裡沒有 context。請用 %1 代替 context.write，直接傳入普通的值。</translation>
    </message>
    <message>
        <source>the class %1</source>
        <translation>類別 %1</translation>
    </message>
    <message>
        <source>There is no variable %1 here.</source>
        <translation>這裡沒有變數 %1。</translation>
    </message>
    <message>
        <source>There is no variable %1 here. These exist: %2.</source>
        <translation>這裡沒有變數 %1。現有的是：%2。</translation>
    </message>
    <message>
        <source>%1 is a primitive type and has no methods. Write %2.compare(a, b) instead.</source>
        <translation>%1 是基本類型，沒有方法。請改寫成 %2.compare(a, b)。</translation>
    </message>
    <message>
        <source>%1 is not a class, so it has no %2.</source>
        <translation>%1 不是類別，所以沒有 %2。</translation>
    </message>
    <message>
        <source>%1 has no %2. Cast the value to the key&apos;s class first, as in ((%3) a).%2</source>
        <translation>%1 沒有 %2。請先把它強制轉換成鍵的類別，例如 ((%3) a).%2</translation>
    </message>
    <message>
        <source>%1 has no %2. It has: %3.</source>
        <translation>%1 沒有 %2。它有：%3。</translation>
    </message>
    <message>
        <source>%1 is not a number that Java can read.</source>
        <translation>%1 不是 Java 能識別的數字。</translation>
    </message>
    <message>
        <source>The number %1 lies outside the range of %2.</source>
        <translation>數字 %1 超出了 %2 的範圍。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2 and %3. The method get() gives the number inside a Writable.</source>
        <translation>運算子 %1 不能用於 %2 和 %3。用 get() 方法可以取出 Writable 裡的數字。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2. To order two of them, use compareTo.</source>
        <translation>運算子 %1 不能用於 %2。要比較兩者的先後，請用 compareTo。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2 and %3.</source>
        <translation>運算子 %1 不能用於 %2 和 %3。</translation>
    </message>
    <message>
        <source>The number %1 is too large for an int. As a long it is written %1L.</source>
        <translation>數字 %1 超出了 int 的範圍。作為 long 要寫成 %1L。</translation>
    </message>
    <message>
        <source>Here %1 means %2, which is probably the wrong import. The usual one is %3.</source>
        <translation>這裡的 %1 指的是 %2，多半是匯入了錯誤的套件。通常應匯入 %3。</translation>
    </message>
    <message>
        <source>There is no class %1 here. The job&apos;s key is of type %2, and its value of type %3. Any other class of your own has to be pasted too.</source>
        <translation>這裡沒有類別 %1。作業的鍵類型是 %2，值類型是 %3。你自己寫的其他類別也要一併貼上。</translation>
    </message>
    <message>
        <source>a wildcard as a type argument</source>
        <translation>用萬用字元作類型引數</translation>
    </message>
    <message>
        <source>A type argument must be a class, such as Integer, and not %1.</source>
        <translation>類型引數必須是類別（例如 Integer），不能是 %1。</translation>
    </message>
    <message>
        <source>a generic method</source>
        <translation>泛型方法</translation>
    </message>
    <message>
        <source>a class that extends %1</source>
        <translation>繼承 %1 的類別</translation>
    </message>
    <message>
        <source>a class that implements an interface of your own</source>
        <translation>實作自訂介面的類別</translation>
    </message>
    <message>
        <source>a field of an inner class&apos;s outer object</source>
        <translation>內部類別的外部物件的欄位</translation>
    </message>
    <message>
        <source>a hexadecimal floating-point literal</source>
        <translation>十六進位浮點字面值</translation>
    </message>
</context>
</TS>
