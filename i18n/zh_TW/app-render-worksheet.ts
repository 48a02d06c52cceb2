<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Slides</name>
    <message>
        <source>Job %1 of %2</source>
        <translation>作業 %1（共 %2 個）</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>MapTasks: %1, ReduceTasks: %2</source>
        <translation>%1 個 MapTask，%2 個 ReduceTask</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>輸入</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Partition</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>map() has emitted these records. Write the partition of each one.</source>
        <translation>map() 輸出了下列記錄。寫出每筆記錄的分區。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>A spill</source>
        <translation>溢寫</translation>
    </message>
    <message>
        <source>Write the records of MapTask %1 in their order after the sort.</source>
        <translation>按排序後的順序寫出 MapTask %1 的記錄。</translation>
    </message>
    <message>
        <source>The combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Write what the combiner emits in each MapTask, in order. You may not need every row.</source>
        <translation>按順序寫出每個 MapTask 中 Combiner 的輸出。表格不一定要填滿。</translation>
    </message>
    <message>
        <source>Values, in any order</source>
        <translation>值（順序不限）</translation>
    </message>
    <message>
        <source>Records, in order (#…)</source>
        <translation>記錄，按順序（#…）</translation>
    </message>
    <message>
        <source>Key of the first record</source>
        <translation>第一筆記錄的鍵</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>Write one row for each group, in order, starting with ReduceTask 0. You may not need every row.</source>
        <translation>從 ReduceTask 0 開始，按順序每組寫一行。表格不一定要填滿。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行的內容</translation>
    </message>
    <message>
        <source>Write the lines of the output, file by file. MapTask 0 writes part-m-00000, and so on. You may not need every row.</source>
        <translation>逐個檔案寫出輸出的各行。MapTask 0 寫 part-m-00000，依此類推。表格不一定要填滿。</translation>
    </message>
    <message>
        <source>Write the lines of the output, file by file. ReduceTask 0 writes part-r-00000, and so on. You may not need every row.</source>
        <translation>逐個檔案寫出輸出的各行。ReduceTask 0 寫 part-r-00000，依此類推。表格不一定要填滿。</translation>
    </message>
    <message>
        <source>The output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>Line (→ is a tab)</source>
        <translation>行的內容（→ 是定位字元）</translation>
    </message>
    <message>
        <source>The combiner’s grouping</source>
        <translation>Combiner 的分組</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>A key’s partition is the number of split points that sort before the key or tie with it.</source>
        <translation>排在一個鍵前面或與它相等的分割點有幾個，它的分區號就是幾。</translation>
    </message>
    <message>
        <source>Each MapTask spills once. A spill is sorted by partition, then by the sort comparator. Values are never compared.</source>
        <translation>每個 MapTask 只溢寫一次。溢寫時先按分區號排序，再按排序比較器排序。值從不參與比較。</translation>
    </message>
    <message>
        <source>If a comparator returns a negative number, its first key (or “this”) goes first. If it returns 0, the keys tie.</source>
        <translation>比較器傳回負數時，它的第一個鍵（或「this」）排在前面；傳回 0 時，兩個鍵相等。</translation>
    </message>
    <message>
        <source>Text is compared character by character, even if it looks like a number: digits go before capitals, and capitals before small letters. “ab” goes before “abc”.</source>
        <translation>文字逐個字元比較，看起來像數字的也一樣：數字在大寫字母之前，大寫字母在小寫字母之前。「ab」排在「abc」之前。</translation>
    </message>
    <message>
        <source>Hadoop promises no order for records whose keys tie. On this sheet, the one with the lower tie number goes first. Otherwise that number means nothing.</source>
        <translation>鍵相等的記錄誰先誰後，Hadoop 不作保證。本練習規定：並列序號小的排在前面。除此之外，這個序號沒有意義。</translation>
    </message>
    <message>
        <source>The combiner runs once on each sorted spill, with one call for each run of keys that tie. What it emits takes their place, in the same partition.</source>
        <translation>Combiner 對每個排好序的溢寫檔案執行一遍，每一串相等的鍵呼叫一次。它的輸出取代這些記錄，分區不變。</translation>
    </message>
    <message>
        <source>ReduceTask n merges partition n of every MapTask into one sorted stream. A new group starts wherever the grouping comparator tells two neighbours apart.</source>
        <translation>ReduceTask n 把各 MapTask 的分區 n 歸併成一個有序的序列。分組比較器認為相鄰兩筆記錄不相等時，就開始新的一組。</translation>
    </message>
    <message>
        <source>reduce() is called once for each group. The key starts as that of the group’s first record. As each value is taken, the key becomes that record’s key.</source>
        <translation>每組呼叫一次 reduce()。鍵起初是該組第一筆記錄的鍵；每取一個值，鍵就變成那筆記錄的鍵。</translation>
    </message>
    <message>
        <source>write(key, value) writes one line: the key, a tab and the value, each as its toString() gives it. A NullWritable is left out.</source>
        <translation>write(key, value) 寫出一行：鍵、定位字元和值，鍵和值都按各自的 toString() 寫出。NullWritable 不寫出。</translation>
    </message>
    <message>
        <source>write(…) writes one line, with tabs between its arguments. A key or a value is written as all its fields, unless the code gives it a toString().</source>
        <translation>write(…) 寫出一行，各參數之間用定位字元隔開。鍵或值會寫出全部欄位，除非程式碼給了它 toString()。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>數</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Hash codes</source>
        <translation>雜湊值</translation>
    </message>
    <message>
        <source>The hash code of a whole number from 0 to 2147483647 is that number. For a negative h, h &amp; Integer.MAX_VALUE is h + 2147483648.</source>
        <translation>0 到 2147483647 之間的整數，其雜湊值就是它本身。h 為負數時，h &amp; Integer.MAX_VALUE 等於 h + 2147483648。</translation>
    </message>
    <message>
        <source>Characters are compared by their codes. “0” is 48, “A” is 65 and “a” is 97. The others on this sheet: %1</source>
        <translation>字元按編碼比較。「0」是 48，「A」是 65，「a」是 97。本練習中的其他字元：%1</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>This job has no ReduceTasks, so nothing is sorted. Each MapTask writes a file of its own.</source>
        <translation>這個作業沒有 ReduceTask，所以不排序。每個 MapTask 各寫一個檔案。</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>Tie number</source>
        <translation>並列序號</translation>
    </message>
    <message>
        <source>This page is for your working.</source>
        <translation>本頁可作草稿紙。</translation>
    </message>
    <message>
        <source>The records that map() has emitted</source>
        <translation>map() 輸出的記錄</translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <translation>練習單：%1</translation>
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
        <translation>這份練習單所用的輸入</translation>
    </message>
    <message>
        <source>The sheets and their key need two different files.</source>
        <translation>練習單和答案必須是兩個不同的檔案。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 份</translation>
    </message>
    <message>
        <source>%1 · seed %2</source>
        <translation>%1 · 隨機種子 %2</translation>
    </message>
    <message>
        <source>MultipleOutputs adds the task’s kind and number to a file’s name, as in name-r-00000.</source>
        <translation>MultipleOutputs 會在檔名後加上任務的種類和編號，如 name-r-00000。</translation>
    </message>
</context>
</TS>
