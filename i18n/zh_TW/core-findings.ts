<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Findings</name>
    <message>
        <source>Hadoop may run a combiner never, once or many times, so the result depends on the buffer and the splits.</source>
        <translation>Combiner 可能一次也不執行，也可能執行一次或多次，所以緩衝區大小或切片一變，結果就會變。</translation>
    </message>
    <message>
        <source>Emit the key that the combiner was given. Its output is not sorted or partitioned again.</source>
        <translation>請原樣輸出傳給 Combiner 的鍵。它的輸出不會再排序，也不會再分區。</translation>
    </message>
    <message>
        <source>Combine only what can be done in parts, such as a sum or a maximum. For a mean, carry the sum and the count, and divide in reduce.</source>
        <translation>只合併可以分批計算的量，如總和、最大值。求平均值時，應傳遞總和與個數，到 reduce 裡再相除。</translation>
    </message>
    <message>
        <source>Without the combiner, the job fails: %1</source>
        <translation>去掉 Combiner 後作業會失敗：%1</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2 without the combiner. With it and several spills, it writes %3.</source>
        <translation>對於鍵 %1，不用 Combiner 時 reduce 輸出%2；用了 Combiner 且多次溢寫時，卻輸出%3。</translation>
    </message>
    <message>
        <source>The combiner was not checked, since a comparator fails: %1</source>
        <translation>未檢查 Combiner，因為比較器出錯：%1</translation>
    </message>
    <message>
        <source>The ties of %1 do not agree: %2 against %3 gives %5 and %3 against %4 gives %6, yet %2 against %4 gives %7.</source>
        <translation>%1對「相等」的判斷前後矛盾：比較 %2 和 %3 傳回 %5，比較 %3 和 %4 傳回 %6，比較 %2 和 %4 卻傳回 %7。</translation>
    </message>
    <message>
        <source>The order of %1 is a circle: %2 goes before %3 (it gives %5) and %3 before %4 (%6), yet %2 goes after %4 (%7).</source>
        <translation>%1給出的順序繞成了一個圈：%2 排在 %3 前面（傳回 %5），%3 排在 %4 前面（傳回 %6），%2 卻排在 %4 後面（傳回 %7）。</translation>
    </message>
    <message>
        <source>Return 0 only for keys that are really equal. A cast such as (int) (a - b) turns a small difference into 0; use Double.compare(a, b) or Long.compare(a, b).</source>
        <translation>只在兩個鍵確實相等時傳回 0。(int) (a - b) 這類強制轉換會把很小的差變成 0，請改用 Double.compare(a, b) 或 Long.compare(a, b)。</translation>
    </message>
    <message>
        <source>Compare one field after another, with Integer.compare(a, b) or a similar method. A subtraction such as a - b overflows and changes its sign.</source>
        <translation>請用 Integer.compare(a, b) 等方法逐個欄位比較。a - b 這類減法會溢位，使符號反轉。</translation>
    </message>
    <message>
        <source>The check of %1 ended early, since it fails on %2 and %3: %4</source>
        <translation>對%1的檢查提前結束，因為它在比較 %2 和 %3 時出錯：%4</translation>
    </message>
    <message>
        <source>No order satisfies it, so the output depends on which records happen to meet.</source>
        <translation>怎麼排都不能滿足這個比較器，所以輸出取決於哪些記錄碰巧被拿來比較。</translation>
    </message>
    <message>
        <source>Where a group ends then depends on which records happen to be neighbours.</source>
        <translation>於是一組在哪裡結束，就取決於哪些記錄碰巧相鄰。</translation>
    </message>
    <message>
        <source>For %2 against a copy of itself, %1 returns %3 and not 0.</source>
        <translation>%2 與它自己的副本比較時，%1傳回 %3，而不是 0。</translation>
    </message>
    <message>
        <source>%2 and %4 are equal in every field that %1 reads, yet it returns %3 and not 0.</source>
        <translation>%2 和 %4 在%1讀取的每個欄位上都相等，它卻傳回 %3，而不是 0。</translation>
    </message>
    <message>
        <source>Such keys never form a group: each record gets a reduce call of its own.</source>
        <translation>這樣的鍵永遠分不到一組：每筆記錄都單獨呼叫一次 reduce。</translation>
    </message>
    <message>
        <source>Return 0 for equal keys, as Integer.compare(a, b) and compareTo do. Do not use == on Integer, Long or String: it asks whether they are the same object.</source>
        <translation>鍵相等時應傳回 0，就像 Integer.compare(a, b) 和 compareTo 那樣。不要用 == 比較 Integer、Long 或 String：它判斷的是兩者是否為同一個物件。</translation>
    </message>
    <message>
        <source>For %2 against %3, %1 returns %4, but the other way round it returns %5.</source>
        <translation>比較 %2 和 %3 時，%1傳回 %4；兩者對調後卻傳回 %5。</translation>
    </message>
    <message>
        <source>Swapping the keys must swap the sign, and 0 must stay 0. Compare the same field of both with Integer.compare(a, b) or a similar method; a - b can overflow.</source>
        <translation>兩個鍵對調後，傳回值的正負號必須相反；原來是 0 的，仍然要是 0。請用 Integer.compare(a, b) 等方法比較兩個鍵的同一欄位；a - b 可能溢位。</translation>
    </message>
    <message>
        <source>A comparator contradicts itself</source>
        <translation>比較器自相矛盾</translation>
    </message>
    <message>
        <source>A group is split across ReduceTasks</source>
        <translation>同一組被分到了不同的 ReduceTask</translation>
    </message>
    <message>
        <source>The sort splits a group</source>
        <translation>排序把一組拆散了</translation>
    </message>
    <message>
        <source>The combiner changes the result</source>
        <translation>Combiner 改變了結果</translation>
    </message>
    <message>
        <source>Numbers are sorted as text</source>
        <translation>數字被當作文字排序</translation>
    </message>
    <message>
        <source>Move the split points so that each falls between two groups, or partition by the fields that form the group: %1.</source>
        <translation>請移動分割點，使每個分割點都落在兩組之間；或者按分組欄位分區：%1。</translation>
    </message>
    <message>
        <source>Let the partitioner read only the fields that form the group: %1.</source>
        <translation>讓分區器只讀取分組欄位：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but the sort puts %3 between them.</source>
        <translation>%1 和 %2 屬於同一組，排序卻把 %3 排在了它們中間。</translation>
    </message>
    <message>
        <source>Grouping compares only neighbours, so this group gets several reduce calls.</source>
        <translation>分組只比較相鄰的鍵，所以這一組被拆成了多次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>Sort first by the fields that form the group (%1), and only then by others.</source>
        <translation>先按分組欄位（%1）排序，再按其他欄位排序。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but go to ReduceTask %3 and ReduceTask %4.</source>
        <translation>%1 和 %2 屬於同一組，卻分別進了 ReduceTask %3 和 ReduceTask %4。</translation>
    </message>
    <message>
        <source>Each ReduceTask sees only a part of the group, and calls reduce on that part.</source>
        <translation>每個 ReduceTask 只看到這一組的一部分，各自對那一部分呼叫 reduce。</translation>
    </message>
    <message>
        <source>The compare method on line %2 of %1 overrides nothing, since its parameters are not WritableComparable.</source>
        <translation>%1第 %2 行的 compare 方法沒有覆寫任何方法，因為它的參數型別不是 WritableComparable。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside. With @Override, javac points out this mistake.</source>
        <translation>請宣告為 compare(WritableComparable a, WritableComparable b)，再在方法內把兩個參數強制轉換為 %1。加上 @Override，javac 就會指出這種筆誤。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空結果</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>The field %1 holds only numbers, but it is text, so %2 comes before %3.</source>
        <translation>欄位 %1 裡全是數字，型別卻是文字，所以 %2 排在了 %3 之前。</translation>
    </message>
    <message>
        <source>Text is compared character by character, so the output is not in numeric order.</source>
        <translation>文字是逐個字元比較的，所以輸出不按數值大小排列。</translation>
    </message>
    <message>
        <source>Give %1 a number type such as long or double, or parse it in the sort comparator.</source>
        <translation>把 %1 改為 long、double 等數值型別，或者在排序比較器裡先把它解析成數字。</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2 without the combiner. With it, it writes %3.</source>
        <translation>對於鍵 %1，不用 Combiner 時 reduce 輸出%2；用了 Combiner 卻輸出%3。</translation>
    </message>
    <message>
        <source>A saved value is overwritten</source>
        <translation>儲存下來的值被覆蓋了</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2. If each value were an object of its own, it would write %3.</source>
        <translation>對於鍵 %1，reduce 輸出%2。假如每個值都是獨立的物件，它會輸出%3。</translation>
    </message>
    <message>
        <source>Equal keys then have no defined order. Without the grouping comparator, they would never share a reduce call.</source>
        <translation>相等的鍵因此沒有確定的先後。如果去掉分組比較器，它們永遠不會進入同一次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>Return 0 for equal keys. In place of a &gt; b ? 1 : -1, use Integer.compare(a, b), Long.compare(a, b) or Double.compare(a, b).</source>
        <translation>鍵相等時應傳回 0。請把 a &gt; b ? 1 : -1 換成 Integer.compare(a, b)、Long.compare(a, b) 或 Double.compare(a, b)。</translation>
    </message>
    <message>
        <source>There was not time to try %1 on every pair of keys.</source>
        <translation>時間有限，沒能用每一對鍵來檢驗%1。</translation>
    </message>
    <message>
        <source>There are too many keys to try %1 on every pair. That was done for a sample of %2 from the whole input, with the extremes of each field.</source>
        <translation>鍵太多，無法用每一對鍵來檢驗%1。逐對檢驗的是從整個輸入中抽取的 %2 個鍵，其中包括每個欄位的極值。</translation>
    </message>
    <message>
        <source>The method on line %2 of %1 overrides compare(Object, Object), but the one that counts is compare(WritableComparable, WritableComparable).</source>
        <translation>%1第 %2 行的方法覆寫的是 compare(Object, Object)，但起作用的是 compare(WritableComparable, WritableComparable)。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside. @Override does not catch this mistake, since a method is overridden.</source>
        <translation>請把它宣告為 compare(WritableComparable a, WritableComparable b)，再在方法裡把兩個參數轉型為 %1。@Override 發現不了這個失誤，因為它確實覆寫了一個方法。</translation>
    </message>
    <message>
        <source>Hadoop does not call it to sort or to group.</source>
        <translation>Hadoop 排序和分組時都不呼叫它。</translation>
    </message>
    <message>
        <source>Hadoop does not call it to sort or to group. %1 and %2 are compared without it, which gives %3.</source>
        <translation>Hadoop 排序和分組時都不呼叫它。比較 %1 和 %2 時沒有用到它，結果是 %3。</translation>
    </message>
    <message>
        <source>It was found in a sample of the keys, taken from the whole input.</source>
        <translation>這個問題是對整個輸入的鍵抽樣後發現的。</translation>
    </message>
    <message>
        <source>%1 is from line %2 of the job&apos;s own data.</source>
        <translation>%1 來自作業自帶資料的第 %2 行。</translation>
    </message>
    <message>
        <source>%1 is from line %2 of %3.</source>
        <translation>%1 來自 %3 的第 %2 行。</translation>
    </message>
    <message>
        <source>The job fails, so only a part of it was checked. That part has no findings.</source>
        <translation>作業執行失敗，因此只檢查了一部分。這一部分沒有發現問題。</translation>
    </message>
    <message>
        <source>No findings, but at least one check used only a sample of the keys.</source>
        <translation>沒有發現問題，但至少有一項檢查只用了鍵的樣本。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>沒有發現問題。</translation>
    </message>
    <message>
        <source>No findings, but a check ended early.</source>
        <translation>沒有發現問題，但有一項檢查提前結束了。</translation>
    </message>
    <message>
        <source>Let the partitioner read only what the grouping comparator compares, or partition by ranges of keys that are cut between groups.</source>
        <translation>請讓分區器只讀取分組比較器所比較的內容；或者依鍵的範圍分區，並在兩組之間切開。</translation>
    </message>
    <message>
        <source>The grouping comparator gives no order. If it joins keys that differ, a split group is sure to be found only within a sample of %1 keys.</source>
        <translation>分組比較器沒有給出先後順序。如果它把不同的鍵歸為一組，那麼只有在 %1 個鍵的樣本之內，才一定能發現被拆散的組。</translation>
    </message>
    <message>
        <source>The groups were not checked, since a comparator fails: %1</source>
        <translation>未檢查分組，因為比較器出錯了：%1</translation>
    </message>
    <message>
        <source>The check for a saved value ended early, since the code fails there: %1</source>
        <translation>「儲存的值是否被覆蓋」這項檢查提前結束了，因為程式碼在檢查時出錯：%1</translation>
    </message>
    <message>
        <source>Give %1 a number type such as long or double. In the map code, first take out currency signs and separators, and decide what an empty cell means.</source>
        <translation>請把 %1 改為 long 或 double 這樣的數字型別。先在 map 程式碼裡去掉貨幣符號和分隔符號，並決定空白儲存格表示什麼。</translation>
    </message>
    <message>
        <source>After its last call, the reducer writes %1 without the combiner. With it, it writes %2.</source>
        <translation>最後一次 reduce 呼叫之後，不用 Combiner 時 Reducer 輸出%1；用了 Combiner 卻輸出%2。</translation>
    </message>
    <message>
        <source>%1 is stored as the bytes %2, and cannot be read back from them: %3</source>
        <translation>%1 序列化後的位元組是 %2，卻無法反序列化：%3</translation>
    </message>
    <message>
        <source>%1 is stored as the bytes %2. Read back from them, its field %3 is %4 and not %5.</source>
        <translation>%1 序列化後的位元組是 %2。反序列化之後，欄位 %3 成了 %4，而不是 %5。</translation>
    </message>
    <message>
        <source>Between map and reduce, Hadoop keeps only the bytes. The sort and the reducer get what readFields makes of them.</source>
        <translation>在 map 和 reduce 之間，Hadoop 只保留位元組。排序和 Reducer 得到的，是 readFields 從中讀出的內容。</translation>
    </message>
    <message>
        <source>Let write store every field, and readFields read them in the same order and as the same types.</source>
        <translation>請讓 write 儲存每個欄位，並讓 readFields 按相同的順序、相同的型別讀取。</translation>
    </message>
    <message>
        <source>%1 has no hashCode of its own. The key %2 goes to ReduceTask %3, and an equal key object to ReduceTask %4.</source>
        <translation>%1 沒有自己的 hashCode。鍵 %2 被分到 ReduceTask %3，而一個與它相等的鍵物件卻被分到 ReduceTask %4。</translation>
    </message>
    <message>
        <source>Object&apos;s hashCode differs from object to object, so equal keys are separated, and their group is reduced in pieces.</source>
        <translation>Object 的 hashCode 每個物件都不一樣，所以相等的鍵會被分開，同一組被拆成幾份分別處理。</translation>
    </message>
    <message>
        <source>Give %1 a hashCode that uses only the fields by which keys are grouped.</source>
        <translation>請給 %1 寫一個 hashCode，只使用分組所依據的欄位。</translation>
    </message>
    <message>
        <source>%1 has no constructor without parameters, or is an inner class that is not static.</source>
        <translation>%1 沒有無參數建構子，或者是沒有 static 的內部類別。</translation>
    </message>
    <message>
        <source>Hadoop makes the objects of this class itself, and so the job fails.</source>
        <translation>Hadoop 要自己建立這個類別的物件，所以作業失敗。</translation>
    </message>
    <message>
        <source>Add the constructor public %1() {}. If the class stands inside another, make it static.</source>
        <translation>請新增建構子 public %1() {}。如果這個類別位於另一個類別之內，請把它宣告為 static。</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop 的報錯：%1</translation>
    </message>
    <message>
        <source>This is in job %1 of the program.</source>
        <translation>問題出在程式的第 %1 個作業。</translation>
    </message>
    <message>
        <source>This is in job %1 of the program, “%2”.</source>
        <translation>問題出在程式的第 %1 個作業「%2」。</translation>
    </message>
    <message>
        <source>The program does not compile, so it was not checked.</source>
        <translation>程式無法編譯，所以沒有檢查。</translation>
    </message>
    <message>
        <source>The program fails, so only a part of it was checked. None of the usual mistakes explains the failure.</source>
        <translation>程式執行失敗，所以只檢查了一部分。常見的錯誤都無法解釋這次失敗。</translation>
    </message>
    <message>
        <source>The program was not checked to its end.</source>
        <translation>程式沒有檢查完。</translation>
    </message>
    <message>
        <source>Write a partitioner that reads only what the grouping comparator compares.</source>
        <translation>請寫一個分區器，只讀取分組比較器所比較的內容。</translation>
    </message>
    <message>
        <source>A method is never called</source>
        <translation>有方法從未被呼叫</translation>
    </message>
    <message>
        <source>write and readFields damage a record</source>
        <translation>write 和 readFields 損壞了記錄</translation>
    </message>
    <message>
        <source>Hadoop cannot make an object of a class</source>
        <translation>Hadoop 無法建立某個類別的物件</translation>
    </message>
    <message>
        <source>The key has no stable hashCode</source>
        <translation>鍵沒有穩定的 hashCode</translation>
    </message>
    <message>
        <source>The types do not fit</source>
        <translation>型別不匹配</translation>
    </message>
    <message>
        <source>Hadoop cannot store or sort a class</source>
        <translation>Hadoop 無法儲存或排序某個類別</translation>
    </message>
    <message>
        <source>The wrong class is imported</source>
        <translation>匯入了錯誤的類別</translation>
    </message>
    <message>
        <source>A comparator has no keys to read into</source>
        <translation>比較器沒有建立鍵物件</translation>
    </message>
    <message>
        <source>The partitioner names a ReduceTask that does not exist</source>
        <translation>分區器指定了不存在的 ReduceTask</translation>
    </message>
    <message>
        <source>Map fails on a line of the input</source>
        <translation>map 在某一行輸入上出錯</translation>
    </message>
    <message>
        <source>The output folder already exists</source>
        <translation>輸出資料夾已經存在</translation>
    </message>
    <message>
        <source>The output holds an object&apos;s name, not its fields</source>
        <translation>輸出的是物件的名字，而不是它的欄位</translation>
    </message>
    <message>
        <source>The partitioner is never called</source>
        <translation>分區器從未被呼叫</translation>
    </message>
    <message>
        <source>Some ReduceTasks can never get a record</source>
        <translation>有些 ReduceTask 永遠得不到記錄</translation>
    </message>
    <message>
        <source>The values are read twice</source>
        <translation>值被讀了兩遍</translation>
    </message>
    <message>
        <source>Should rows that tie be lost?</source>
        <translation>並列的記錄丟了，是有意的嗎？</translation>
    </message>
    <message>
        <source>The result depends on a static field</source>
        <translation>結果依賴於靜態欄位</translation>
    </message>
    <message>
        <source>The input is not UTF-8</source>
        <translation>輸入不是 UTF-8</translation>
    </message>
    <message>
        <source>The check of job %1 ended early, since the code fails there: %2</source>
        <translation>對第 %1 個作業的檢查提前結束，因為程式碼在檢查中出錯：%2</translation>
    </message>
    <message>
        <source>The program ran no job, so there was nothing to check.</source>
        <translation>程式沒有執行任何作業，所以沒有可檢查的內容。</translation>
    </message>
    <message>
        <source>Hadoop has one key object and one value object and refills them, so a saved reference always shows what was read last.</source>
        <translation>Hadoop 只有一個鍵物件和一個值物件，並反覆填充它們，所以儲存下來的引用總是顯示最後讀到的內容。</translation>
    </message>
    <message>
        <source>Save the number or the text, such as value.get() or value.toString(), or a copy of the object, and not the object itself.</source>
        <translation>請儲存數字或文字（如 value.get() 或 value.toString()），或者儲存物件的副本，而不是物件本身。</translation>
    </message>
    <message>
        <source>After its last call, the reducer writes %1. If each key and each value were an object of its own, it would write %2.</source>
        <translation>最後一次呼叫之後，Reducer 輸出%1。如果每個鍵和每個值都是獨立的物件，它會輸出%2。</translation>
    </message>
    <message>
        <source>Keep each number in a field of its own, with a type such as long or double, and compare one field after another. If the comma is a decimal mark, replace it by a point and parse the number.</source>
        <translation>請把每個數字放在單獨的欄位中，使用 long 或 double 等型別，並逐個欄位比較。如果逗號是小數點，請把它換成點，再解析成數字。</translation>
    </message>
    <message>
        <source>Keep each number in a field of its own, with a type such as long or double, and compare one field after another.</source>
        <translation>請把每個數字放在單獨的欄位中，使用 long 或 double 等型別，並逐個欄位比較。</translation>
    </message>
    <message>
        <source>Use a key such as LongWritable or DoubleWritable in place of %1.</source>
        <translation>請用 LongWritable 或 DoubleWritable 等型別的鍵代替 %1。</translation>
    </message>
    <message>
        <source>The keys hold only numbers, but they are text, so %2 comes before %3.</source>
        <translation>這些鍵裡只有數字，但它們是文字，所以 %2 排在 %3 之前。</translation>
    </message>
    <message>
        <source>Once this is fixed, the program still fails for another reason.</source>
        <translation>改好這一處之後，程式仍會因別的原因失敗。</translation>
    </message>
    <message>
        <source>Note: one ReduceTask has most of the records</source>
        <translation>提示：大部分記錄集中在一個 ReduceTask</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records. The group of the key %4 alone has %5.</source>
        <translation>ReduceTask %1 收到了 %3 條記錄中的 %2 條。僅鍵 %4 所在的組就有 %5 條。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, though its largest group, that of the key %4, has only %5.</source>
        <translation>ReduceTask %1 收到了 %3 條記錄中的 %2 條，而其中最大的組（鍵 %4 所在的組）只有 %5 條。</translation>
    </message>
    <message>
        <source>This does not change the result. But a job ends only with its slowest task, so on large data all would wait for this one.</source>
        <translation>這不影響結果。但最慢的任務結束，作業才算結束，所以資料量大時，整個作業都要等它。</translation>
    </message>
    <message>
        <source>More reducers do not help, since a group is never divided. If reduce can work on parts, as a sum can, use a combiner. Or salt the key: add a small number to it, and join the parts in a second job.</source>
        <translation>增加 Reducer 沒有用，因為一個組不會被拆開。如果 reduce 可以分批計算（例如求和），請使用 Combiner。也可以給鍵加鹽：在鍵上附加一個小的數字，再用第二個作業合併各部分。</translation>
    </message>
    <message>
        <source>If the files need not be divided in this way, choose a partitioner that spreads the keys more evenly.</source>
        <translation>如果輸出檔案不必這樣劃分，請換用能把鍵分得更均勻的分區器。</translation>
    </message>
    <message>
        <source>The driver never sets one of your classes</source>
        <translation>驅動類別沒有設定你的某個類</translation>
    </message>
    <message>
        <source>Should the sum go on from key to key?</source>
        <translation>這個和應該跨鍵累加嗎？</translation>
    </message>
    <message>
        <source>Objects are compared with == and not with equals</source>
        <translation>比較物件時用了 == 而不是 equals</translation>
    </message>
    <message>
        <source>A variable is assigned to itself</source>
        <translation>變數被賦值給了自己</translation>
    </message>
</context>
</TS>
