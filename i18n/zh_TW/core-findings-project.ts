<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Findings</name>
    <message>
        <source>a tab</source>
        <translation>製表符</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>several spaces</source>
        <translation>多個空格</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>一個空格</translation>
    </message>
    <message>
        <source>Line %1 of %2 is blank, and map fails on it.</source>
        <translation>%2 的第 %1 行是空行，map 在這一行上出錯。</translation>
    </message>
    <message>
        <source>Skip such lines at the start of map: if (value.toString().trim().isEmpty()) return;</source>
        <translation>請在 map 的開頭跳過這樣的行：if (value.toString().trim().isEmpty()) return;</translation>
    </message>
    <message>
        <source>Map fails on line %1 of %2, “%3”, and on every other line that was tried.</source>
        <translation>map 在 %2 的第 %1 行「%3」上出錯，試過的其他各行也都出錯。</translation>
    </message>
    <message>
        <source>Check that map splits at the separator that the file has, and reads the right fields. They count from 0.</source>
        <translation>請檢查 map 是否按檔案實際使用的分隔符切分，並讀取了正確的欄位。欄位從 0 開始編號。</translation>
    </message>
    <message>
        <source>This line has %1 between its fields. Check that map splits at that, and reads the right fields. They count from 0.</source>
        <translation>這一行的欄位之間是%1。請檢查 map 是否按它切分，並讀取了正確的欄位。欄位從 0 開始編號。</translation>
    </message>
    <message>
        <source>Map fails on the first line of %2, “%3”, but not on the next. It looks like a header.</source>
        <translation>map 在 %2 的第一行「%3」上出錯，下一行卻沒有問題。這一行像是表頭。</translation>
    </message>
    <message>
        <source>Skip it at the start of map: if (key.get() == 0) return; The key is the line&apos;s offset in its file.</source>
        <translation>請在 map 的開頭跳過它：if (key.get() == 0) return; 這裡的鍵是該行在檔案中的偏移量。</translation>
    </message>
    <message>
        <source>Map fails on line %1 of %2, “%3”, though it can read other lines.</source>
        <translation>map 在 %2 的第 %1 行「%3」上出錯，但其他行都能正常處理。</translation>
    </message>
    <message>
        <source>Fix that line, or let map check the number of fields and their content, and skip a line that does not fit.</source>
        <translation>請改正這一行；或者讓 map 檢查欄位的個數和內容，跳過不符合的行。</translation>
    </message>
    <message>
        <source>One exception in map fails the whole job.</source>
        <translation>map 中只要拋出一次異常，整個作業就會失敗。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not UTF-8, so map gets it as “%3”.</source>
        <translation>%2 的第 %1 行不是 UTF-8，所以 map 得到的是「%3」。</translation>
    </message>
    <message>
        <source>Text.toString always reads UTF-8. The characters that it cannot read are lost, and different words can become one key.</source>
        <translation>Text.toString 總是按 UTF-8 讀取。無法解碼的字元會丟失，不同的詞可能變成同一個鍵。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8. Or name its encoding in map, as in new String(value.getBytes(), 0, value.getLength(), &quot;GBK&quot;).</source>
        <translation>請把檔案儲存為 UTF-8；或者在 map 中指明編碼，例如 new String(value.getBytes(), 0, value.getLength(), &quot;GBK&quot;)。</translation>
    </message>
    <message>
        <source>%1 has no constructor without arguments.</source>
        <translation>%1 沒有無參數建構子。</translation>
    </message>
    <message>
        <source>Hadoop makes its own objects of this class, and gives the constructor nothing. So the job fails.</source>
        <translation>Hadoop 會自己建立這個類別的物件，並且不給建構子傳任何參數，所以作業失敗。</translation>
    </message>
    <message>
        <source>Add the constructor public %1() {}. Java supplies it only for a class that has no other constructor.</source>
        <translation>請新增建構子 public %1() {}。只有當類別沒有其他建構子時，Java 才會自動提供它。</translation>
    </message>
    <message>
        <source>Write a subclass of %1 that has such a constructor, and use that in the job.</source>
        <translation>請為 %1 寫一個帶有這種建構子的子類別，並在作業中使用它。</translation>
    </message>
    <message>
        <source>%1 is abstract.</source>
        <translation>%1 是抽象類別。</translation>
    </message>
    <message>
        <source>Give the job a subclass of %1 that is not abstract.</source>
        <translation>請給作業指定 %1 的一個非抽象子類別。</translation>
    </message>
    <message>
        <source>%1 is an inner class that is not static, so its constructor needs an object of the class around it.</source>
        <translation>%1 是沒有 static 的內部類別，所以它的建構子需要一個外部類別的物件。</translation>
    </message>
    <message>
        <source>Declare it as static class %1, or move it to a file of its own.</source>
        <translation>請把它宣告為 static class %1，或者移到單獨的檔案中。</translation>
    </message>
    <message>
        <source>The compiler cannot see this. Hadoop finds it at the first such record, and the job fails.</source>
        <translation>編譯器發現不了這個問題。Hadoop 遇到第一條這樣的記錄時才會發現，作業隨即失敗。</translation>
    </message>
    <message>
        <source>Map writes keys of the class %1, but the job expects %2.</source>
        <translation>map 寫出的鍵是 %1 類型，但作業要求的是 %2。</translation>
    </message>
    <message>
        <source>Map writes values of the class %1, but the job expects %2.</source>
        <translation>map 寫出的值是 %1 類型，但作業要求的是 %2。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) in the driver, or let map write %3. Without that call Hadoop expects the classes of the job&apos;s output, and without those LongWritable and Text.</source>
        <translation>請在驅動類中呼叫 job.%1(%2.class)，或者讓 map 寫出 %3。不呼叫時，Hadoop 會沿用作業最終輸出的類型；如果那也沒有設定，就用 LongWritable 和 Text。</translation>
    </message>
    <message>
        <source>The combiner writes %1 where map writes %2.</source>
        <translation>Combiner 寫出的是 %1，而 map 寫出的是 %2。</translation>
    </message>
    <message>
        <source>A combiner must write the same classes that it reads. Take it out, or write one of its own: a reducer that changes the classes cannot be the combiner too.</source>
        <translation>Combiner 寫出的類別必須與它讀入的類別相同。請去掉它，或者另寫一個：會改變型別的 Reducer 不能兼作 Combiner。</translation>
    </message>
    <message>
        <source>The job writes %1 to a file that is declared to hold %2.</source>
        <translation>作業寫出的是 %1，但輸出檔案宣告的類型是 %2。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) in the driver.</source>
        <translation>請在驅動類別中呼叫 job.%1(%2.class)。</translation>
    </message>
    <message>
        <source>%1 treats the keys as %2, but they are %3.</source>
        <translation>%1 把鍵當作 %2，但它們是 %3。</translation>
    </message>
    <message>
        <source>Let %1 cast the keys to %3.</source>
        <translation>請讓 %1 把鍵強制轉換為 %3。</translation>
    </message>
    <message>
        <source>%1 is declared to take %2, but it is given %3.</source>
        <translation>%1 宣告接收 %2，得到的卻是 %3。</translation>
    </message>
    <message>
        <source>Change %2 to %3 in the type arguments of %1 and in its map method. The first two must be what the input format gives: for lines of text, LongWritable and Text.</source>
        <translation>請把 %1 的型別參數及其 map 方法中的 %2 改為 %3。前兩個型別參數必須與輸入格式給出的一致：對於文字行，就是 LongWritable 和 Text。</translation>
    </message>
    <message>
        <source>Change %2 to %3 in the type arguments of %1 and in its method. The first two must be the classes that map writes.</source>
        <translation>請把 %1 的型別參數及其方法中的 %2 改為 %3。前兩個型別參數必須是 map 寫出的類別。</translation>
    </message>
    <message>
        <source>The key class %1 is not a WritableComparable.</source>
        <translation>鍵的類別 %1 不是 WritableComparable。</translation>
    </message>
    <message>
        <source>The value class %1 is not a Writable.</source>
        <translation>值的類別 %1 不是 Writable。</translation>
    </message>
    <message>
        <source>In place of %1, use one of Hadoop&apos;s classes, such as Text or IntWritable.</source>
        <translation>請用 Hadoop 的類別（如 Text 或 IntWritable）代替 %1。</translation>
    </message>
    <message>
        <source>Declare it with implements WritableComparable&lt;%1&gt;, and give it write, readFields and compareTo. Writable and Comparable side by side are not enough.</source>
        <translation>請用 implements WritableComparable&lt;%1&gt; 宣告它，並寫出 write、readFields 和 compareTo。同時實現 Writable 和 Comparable 是不夠的。</translation>
    </message>
    <message>
        <source>Declare %1 with implements Writable, and give it write and readFields. Hadoop does not use Serializable.</source>
        <translation>請用 implements Writable 宣告 %1，並寫出 write 和 readFields。Hadoop 不使用 Serializable。</translation>
    </message>
    <message>
        <source>Between map and reduce, Hadoop turns each record into bytes and sorts by the key. It cannot, so the job fails.</source>
        <translation>在 map 和 reduce 之間，Hadoop 要把每筆記錄序列化，並按鍵排序。這個類別不支援，所以作業失敗。</translation>
    </message>
    <message>
        <source>The constructor of %1 does not ask WritableComparator to make key objects.</source>
        <translation>%1 的建構子沒有讓 WritableComparator 建立鍵物件。</translation>
    </message>
    <message>
        <source>Hadoop reads the bytes of two keys into those objects before it calls compare. They are null, so the job fails.</source>
        <translation>呼叫 compare 之前，Hadoop 要把兩個鍵的位元組讀入這些物件。它們是 null，所以作業失敗。</translation>
    </message>
    <message>
        <source>Give it the constructor public %1() { super(%2.class, true); }</source>
        <translation>請給它加上建構子 public %1() { super(%2.class, true); }</translation>
    </message>
    <message>
        <source>The job writes to %1, which already exists.</source>
        <translation>作業要寫入 %1，但它已經存在。</translation>
    </message>
    <message>
        <source>Hadoop never overwrites a result, so it refuses to start the job.</source>
        <translation>Hadoop 從不覆蓋已有的結果，所以拒絕啟動這個作業。</translation>
    </message>
    <message>
        <source>Give each job a new output path, which is not its input. Or delete the old folder first, with FileSystem.get(conf).delete(path, true).</source>
        <translation>請給每個作業一個新的輸出路徑，並且不能是它的輸入；或者先用 FileSystem.get(conf).delete(path, true) 刪除舊資料夾。</translation>
    </message>
    <message>
        <source>Each new object of the key %1 gets a ReduceTask by chance, since its hashCode is that of Object.</source>
        <translation>鍵 %1 的每個新物件都會被隨機分給某個 ReduceTask，因為它用的是 Object 的 hashCode。</translation>
    </message>
    <message>
        <source>The key %1 gets another ReduceTask in another task, since its hash is not the same in every JVM. An enum&apos;s hash is one example.</source>
        <translation>鍵 %1 在另一個任務中會被分給另一個 ReduceTask，因為它的雜湊值在各個 JVM 中並不相同。列舉的雜湊值就是這樣。</translation>
    </message>
    <message>
        <source>%1 Here it went to ReduceTask %2 and ReduceTask %3.</source>
        <translation>%1這一次，它分別進了 ReduceTask %2 和 ReduceTask %3。</translation>
    </message>
    <message>
        <source>Equal keys can then reach different ReduceTasks, and each writes a result for a part of them.</source>
        <translation>於是相等的鍵可能進入不同的 ReduceTask，每個 ReduceTask 只算出一部分結果。</translation>
    </message>
    <message>
        <source>Give %1 a method public int hashCode() that is made from the fields that compareTo reads, as with Objects.hash(a, b).</source>
        <translation>請給 %1 加上 public int hashCode() 方法，用 compareTo 讀取的那些欄位來計算，例如 Objects.hash(a, b)。</translation>
    </message>
    <message>
        <source>In place of an enum itself, hash its name() or its ordinal().</source>
        <translation>不要對列舉本身求雜湊值，請改用它的 name() 或 ordinal()。</translation>
    </message>
    <message>
        <source>For the key %1, getPartition returns %2, but the job&apos;s ReduceTasks have the numbers 0 to %3.</source>
        <translation>對於鍵 %1，getPartition 傳回 %2，但這個作業的 ReduceTask 編號是 0 到 %3。</translation>
    </message>
    <message>
        <source>A hash can be negative, and in Java its remainder is then negative too. The job fails at the first such key.</source>
        <translation>雜湊值可能是負數，而在 Java 中它的餘數也是負數。遇到第一個這樣的鍵，作業就會失敗。</translation>
    </message>
    <message>
        <source>Drop the sign first: (key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions.</source>
        <translation>請先去掉符號：(key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions。</translation>
    </message>
    <message>
        <source>The partitioner counts from 1: it gives no record the number 0. Hadoop counts from 0, so the job fails.</source>
        <translation>分區器從 1 開始編號：沒有任何記錄得到編號 0。Hadoop 從 0 開始編號，所以作業失敗。</translation>
    </message>
    <message>
        <source>Return one less for every key.</source>
        <translation>請把每個鍵的傳回值都減 1。</translation>
    </message>
    <message>
        <source>There are too few reducers: on this input the partitioner returns numbers up to %1. So the job fails.</source>
        <translation>Reducer 太少了：對這份輸入，分區器傳回的編號最大到 %1，所以作業失敗。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks(%1) in the driver, or let getPartition return only numbers below its third argument.</source>
        <translation>請在驅動類別中呼叫 job.setNumReduceTasks(%1)，或者讓 getPartition 只傳回小於其第三個參數的編號。</translation>
    </message>
    <message>
        <source>The job has the partitioner %1, but only one reducer.</source>
        <translation>作業設定了分區器 %1，卻只有一個 Reducer。</translation>
    </message>
    <message>
        <source>With one reducer Hadoop does not call the partitioner, and writes all records to one file.</source>
        <translation>只有一個 Reducer 時，Hadoop 不會呼叫分區器，所有記錄都寫入同一個檔案。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks with the number of files that you want.</source>
        <translation>請呼叫 job.setNumReduceTasks，傳入想要的檔案個數。</translation>
    </message>
    <message>
        <source>The job has only one ReduceTask, though %1 would send the key %2 to another.</source>
        <translation>作業只有一個 ReduceTask，而 %1 本來會把鍵 %2 分給另一個。</translation>
    </message>
    <message>
        <source>The job has %1 reducers, but whatever the key, %2 never returns these numbers: %3.</source>
        <translation>作業有 %1 個 Reducer，但無論鍵是什麼，%2 都不會傳回這些編號：%3。</translation>
    </message>
    <message>
        <source>Those ReduceTasks write empty files, and the others do all the work.</source>
        <translation>這些 ReduceTask 只寫出空檔案，全部工作都落在其他 ReduceTask 上。</translation>
    </message>
    <message>
        <source>% binds more tightly than &amp;, so the mask needs brackets: (key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions.</source>
        <translation>% 的優先順序高於 &amp;，所以掩碼需要加括號：(key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions。</translation>
    </message>
    <message>
        <source>Ask for as many reducers as there are partitions, and number the partitions from 0.</source>
        <translation>請讓 Reducer 的個數等於分區的個數，並從 0 開始給分區編號。</translation>
    </message>
    <message>
        <source>%1 and %2 differ in %3, but they tie in the sort and so share one reduce call. It writes only %4. Is the second meant to be left out?</source>
        <translation>%1 和 %2 的 %3 不同，但它們在排序中並列，因此共用一次 reduce 呼叫，而這次呼叫只輸出了%4。第二個是有意略去的嗎？</translation>
    </message>
    <message>
        <source>Without a grouping comparator, all keys that tie are one group. Which of them is written is a matter of chance.</source>
        <translation>沒有分組比較器時，所有並列的鍵都是一組。寫出其中哪一個全憑偶然。</translation>
    </message>
    <message>
        <source>To keep every row, write inside the loop over the values, where Hadoop refills the key. Or let the comparison go on to %1.</source>
        <translation>要保留每一筆記錄，請在走訪 values 的迴圈裡寫出，因為每取一個值，Hadoop 都會更新鍵；或者讓比較器接著比較 %1。</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds %3.</source>
        <translation>%2 的第 %1 行含有 %3。</translation>
    </message>
    <message>
        <source>Hadoop writes text by calling toString. That of Object gives only the class and a hash, which changes from run to run.</source>
        <translation>Hadoop 透過呼叫 toString 寫出文字。Object 的 toString 只給出類別名和一個雜湊值，而且每次執行都不一樣。</translation>
    </message>
    <message>
        <source>Give %1 a method public String toString() that joins its fields, for example with &quot;\t&quot;.</source>
        <translation>請給 %1 加上 public String toString() 方法，把它的欄位連線起來，例如用 &quot;\t&quot;。</translation>
    </message>
    <message>
        <source>Write what the object holds, and not the object itself: loop over it, or use Arrays.toString for an array.</source>
        <translation>請寫出物件裡的內容，而不是物件本身：遍歷它，或者對陣列使用 Arrays.toString。</translation>
    </message>
    <message>
        <source>For the key %1, a second loop over the values finds none.</source>
        <translation>對於鍵 %1，第二次走訪 values 時一個值也取不到。</translation>
    </message>
    <message>
        <source>The values are a stream, not a list. The first loop uses them up, so the body of the second never runs.</source>
        <translation>values 是資料流，不是清單。第一個迴圈已經把它讀完，所以第二個迴圈一次也不會執行。</translation>
    </message>
    <message>
        <source>Do both in one loop. Or let the first loop copy what the values hold into a list, and loop over that.</source>
        <translation>請在一個迴圈裡完成這兩件事；或者在第一個迴圈中把值的內容複製到列表裡，再遍歷這個列表。</translation>
    </message>
    <message>
        <source>Let readFields read the same fields as write, in the same order, and each with the matching call: writeInt with readInt, writeUTF with readUTF.</source>
        <translation>請讓 readFields 按相同的順序讀取 write 寫出的欄位，並使用對應的方法：writeInt 對應 readInt，writeUTF 對應 readUTF。</translation>
    </message>
    <message>
        <source>%1 stores “%4” as the bytes %2, and readFields fails on them: %5</source>
        <translation>%1 把「%4」存為位元組 %2，而 readFields 讀取它們時出錯：%5</translation>
    </message>
    <message>
        <source>Hadoop makes the object with the constructor that has no arguments. Make each field&apos;s own object there or where it is declared, as in private Text name = new Text();</source>
        <translation>Hadoop 用無參數建構子建立物件。請在那裡或在宣告欄位的地方建立每個欄位的物件，例如 private Text name = new Text();</translation>
    </message>
    <message>
        <source>%1 stores the %4 bytes %2, but readFields reads only %5 of them.</source>
        <translation>%1 儲存了 %4 個位元組 %2，但 readFields 只讀取了其中 %5 個。</translation>
    </message>
    <message>
        <source>The field %3 of %1 is written as %4. Read into an object that was used before, it becomes %5.</source>
        <translation>%1 的欄位 %3 寫出時是 %4。讀入一個用過的物件後，它變成了 %5。</translation>
    </message>
    <message>
        <source>Hadoop reads every record into the same object. Clear the collection at the start of readFields.</source>
        <translation>Hadoop 把每條記錄都讀入同一個物件。請在 readFields 的開頭清空這個集合。</translation>
    </message>
    <message>
        <source>The field %3 of %1 is written as %4, but comes back as %5. The stored bytes are %2.</source>
        <translation>%1 的欄位 %3 寫出時是 %4，讀回來卻是 %5。儲存的位元組是 %2。</translation>
    </message>
    <message>
        <source>Only these bytes travel from map to reduce. The sort and the reducer see what readFields makes of them.</source>
        <translation>從 map 傳到 reduce 的只有這些位元組。排序和 Reducer 看到的，是 readFields 從中讀出的內容。</translation>
    </message>
    <message>
        <source>write fails on the record “%1”.</source>
        <translation>write 在記錄「%1」上出錯。</translation>
    </message>
    <message>
        <source>Hadoop stores each record as soon as map writes it, so the job fails.</source>
        <translation>map 每寫出一條記錄，Hadoop 就立即儲存它，所以作業失敗。</translation>
    </message>
    <message>
        <source>Give every field a value before context.write. writeUTF cannot store null, so use &quot;&quot; for a text that is missing.</source>
        <translation>請在 context.write 之前給每個欄位賦值。writeUTF 不能儲存 null，缺失的文字請用 &quot;&quot;。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空結果</translation>
    </message>
    <message>
        <source>The output depends on chance, so it is not known whether it also depends on static fields.</source>
        <translation>輸出帶有隨機性，所以無法判斷它是否也依賴於靜態欄位。</translation>
    </message>
    <message>
        <source>If each task has its own static fields, the program fails: %1</source>
        <translation>如果每個任務都有自己的靜態欄位，程式會失敗：%1</translation>
    </message>
    <message>
        <source>%1 holds %2. If each task has its own static fields, it holds %3 there.</source>
        <translation>%1 的內容是%2。如果每個任務都有自己的靜態欄位，內容就會變成%3。</translation>
    </message>
    <message>
        <source>In an IDE the driver and all tasks share one JVM. On a cluster each task has its own, and sees no change that the others make to %1.</source>
        <translation>在 IDE 中，驅動類別和所有任務共用一個 JVM。在叢集上，每個任務都有自己的 JVM，看不到別處對 %1 的修改。</translation>
    </message>
    <message>
        <source>Pass a setting with conf.set before the job is made, and read it in setup with context.getConfiguration(). Pass a result back in a counter or a file.</source>
        <translation>請在建立作業之前用 conf.set 傳遞設定，並在 setup 中透過 context.getConfiguration() 讀取。結果請用計數器或檔案傳回。</translation>
    </message>
    <message>
        <source>%1 of %2 is not the method that Hadoop calls. That is compare(WritableComparable, WritableComparable).</source>
        <translation>%2 的 %1 不是 Hadoop 呼叫的那個方法。Hadoop 呼叫的是 compare(WritableComparable, WritableComparable)。</translation>
    </message>
    <message>
        <source>The keys are compared by their own compareTo instead.</source>
        <translation>於是比較鍵時用的是鍵自己的 compareTo。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside.</source>
        <translation>請把它宣告為 compare(WritableComparable a, WritableComparable b)，並在方法內把兩個參數強制轉換為 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 overrides nothing. The method that Hadoop calls is %3.</source>
        <translation>%2 的 %1 沒有覆寫任何方法。Hadoop 呼叫的方法是 %3。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own %1 runs instead, and passes every record on unchanged.</source>
        <translation>實際執行的是 Hadoop 自己的 %1，它把每條記錄原樣傳下去。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own %1 runs instead, and does nothing.</source>
        <translation>實際執行的是 Hadoop 自己的 %1，它什麼也不做。</translation>
    </message>
    <message>
        <source>Declare it as %1. With @Override above it, javac points out such a mistake.</source>
        <translation>請把它宣告為 %1。在它上方加上 @Override，javac 就會指出這類筆誤。</translation>
    </message>
    <message>
        <source>%1 is imported as %2, which belongs to the other of Hadoop&apos;s two APIs.</source>
        <translation>%1 匯入的是 %2，它屬於 Hadoop 兩套 API 中的另一套。</translation>
    </message>
    <message>
        <source>%1 is imported as %2, which is another library&apos;s class of that name.</source>
        <translation>%1 匯入的是 %2，那是另一個庫中的同名類別。</translation>
    </message>
    <message>
        <source>Hadoop cannot work with that class, so the program cannot run.</source>
        <translation>Hadoop 無法使用那個類別，所以程式不能執行。</translation>
    </message>
    <message>
        <source>So the program does not compile.</source>
        <translation>所以程式無法編譯。</translation>
    </message>
    <message>
        <source>The program compiles, but fails when it runs.</source>
        <translation>程式能夠編譯，但執行時會失敗。</translation>
    </message>
    <message>
        <source>Import %1 instead, in every file.</source>
        <translation>請在每個檔案中改為匯入 %1。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks with the number of partitions, which is at least %1.</source>
        <translation>請呼叫 job.setNumReduceTasks 並傳入分區數，它至少是 %1。</translation>
    </message>
    <message>
        <source>If it is a header, let map know it by its text and skip it. If it is data, fix it. To skip the first line of every file could drop a row of data.</source>
        <translation>如果它是表頭，就讓 map 按它的文字認出並跳過；如果它是資料，就改正它。跳過每個檔案的第一行可能會丟掉一行資料。</translation>
    </message>
    <message>
        <source>Both methods must handle this field: write stores it, and readFields reads it into the field itself, not into a local variable. If it need not be stored, declare it transient.</source>
        <translation>兩個方法都要處理這個欄位：write 把它存下，readFields 把它讀回字段本身，而不是讀進區域性變數。如果它不需要存，就宣告為 transient。</translation>
    </message>
    <message>
        <source>Line %1 compares two %2 objects with == or !=. Both hold %3, but they count as different.</source>
        <translation>第 %1 行用 == 或 != 比較兩個 %2 物件。兩者的內容都是 %3，卻被當作不相等。</translation>
    </message>
    <message>
        <source>On objects, == asks whether they are the same object, and not whether they hold the same. With equals, this job gives another result.</source>
        <translation>對於物件，== 判斷的是兩者是否為同一個物件，而不是內容是否相同。改用 equals 後，這個作業的結果會不同。</translation>
    </message>
    <message>
        <source>Write a.equals(b) in place of a == b, and !a.equals(b) in place of a != b.</source>
        <translation>把 a == b 改成 a.equals(b)，把 a != b 改成 !a.equals(b)。</translation>
    </message>
    <message>
        <source>Write this.%1 = %1. Without “this.”, both names mean the parameter.</source>
        <translation>請寫成 this.%1 = %1。沒有 this 時，兩個名字指的都是參數。</translation>
    </message>
    <message>
        <source>No parameter is called %1. Check the spelling, and assign the parameter to this.%1.</source>
        <translation>沒有名為 %1 的參數。請檢查拼寫，並把參數賦給 this.%1。</translation>
    </message>
    <message>
        <source>In %1, the statement %2 = %2 changes nothing.</source>
        <translation>在 %1 中，語句 %2 = %2 不會改變任何東西。</translation>
    </message>
    <message>
        <source>The field %1 is not set there. It keeps the value that it had, which at first is 0, false or null.</source>
        <translation>欄位 %1 在這裡沒有被賦值。它保持原來的值，最初是 0、false 或 null。</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2, but its own values give %3. The field %4 still holds the sum of the keys before it. Is a running total meant?</source>
        <translation>對於鍵 %1，reduce 寫出 %2，但只用它自己的值會得到 %3。欄位 %4 裡還留著前面各個鍵的和。是有意要累計嗎？</translation>
    </message>
    <message>
        <source>One reducer object serves all the keys of a task, so a field keeps its value from one call to the next.</source>
        <translation>一個任務的所有鍵都由同一個 Reducer 物件處理，所以欄位的值會從一次呼叫保留到下一次。</translation>
    </message>
    <message>
        <source>Reset %1 at the start of reduce, or make it a local variable there.</source>
        <translation>在 reduce 的開頭重置 %1，或者把它改成 reduce 裡的區域性變數。</translation>
    </message>
    <message>
        <source>%1 counts its values, with %2 on line %3, and is also the combiner. So reduce counts the combiner&apos;s results, and not the records. Let map write 1 and add the values up, or take the combiner out.</source>
        <translation>%1 在第 %3 行用 %2 統計值的個數，同時又被用作 Combiner。所以 reduce 數的是 Combiner 的結果，而不是記錄。請讓 map 寫出 1 並把各個值相加，或者去掉 Combiner。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own mapper runs instead, and passes on what it reads. For text, that is the offset of each line and the line.</source>
        <translation>實際執行的是 Hadoop 自帶的 Mapper，它把讀到的內容原樣傳下去。對於文字，就是每行的偏移量和這一行。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own partitioner runs instead, and goes by the hash of the key.</source>
        <translation>實際執行的是 Hadoop 自帶的分區器，它按鍵的雜湊值分區。</translation>
    </message>
    <message>
        <source>Without a grouping comparator, only keys that tie in the sort share a reduce call.</source>
        <translation>沒有分組比較器時，只有排序時相等的鍵才會進入同一次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own reducer runs instead, and writes every record unchanged.</source>
        <translation>實際執行的是 Hadoop 自帶的 Reducer，它把每條記錄原樣寫出。</translation>
    </message>
    <message>
        <source>%1 fits this job, but the driver never sets it, so it never runs.</source>
        <translation>%1 適合這個作業，但驅動類別沒有設定它，所以它從未執行。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) before the job is submitted.</source>
        <translation>在提交作業之前呼叫 job.%1(%2.class)。</translation>
    </message>
</context>
</TS>
