<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>java.lang.NullPointerException: Hadoop has no key objects to give to this comparator. Its constructor has to call super(%1.class, true).</source>
        <translation>java.lang.NullPointerException：Hadoop 沒有可以交給這個比較器的鍵物件。它的建構子必須呼叫 super(%1.class, true)。</translation>
    </message>
    <message>
        <source>The code ended its task with System.exit(%1).</source>
        <translation>程式碼用 System.exit(%1) 結束了它的任務。</translation>
    </message>
    <message>
        <source>The field %1 is declared as %2 here, but the job lists it as %3. Give both the same type.</source>
        <translation>欄位 %1 在這裡宣告為 %2，作業裡卻列為 %3。請讓兩者的類型一致。</translation>
    </message>
    <message>
        <source>The class %1 has to extend WritableComparator.</source>
        <translation>類別 %1 必須繼承 WritableComparator。</translation>
    </message>
    <message>
        <source>The parameter of compareTo has to be of type %1 or Object.</source>
        <translation>compareTo 的參數類型必須是 %1 或 Object。</translation>
    </message>
    <message>
        <source>A partitioner is given the key and the value that the map emits, so this job needs getPartition(%1 key, %2 value, int numPartitions), in a class that extends Partitioner&lt;%1, %2&gt;.</source>
        <translation>分割槽器得到的是 map 輸出的鍵和值，所以本作業需要 getPartition(%1 key, %2 value, int numPartitions)，且它所在的類要繼承 Partitioner&lt;%1, %2&gt;。</translation>
    </message>
    <message>
        <source>%1
Infinity and NaN cannot be written in digits.</source>
        <translation>%1
Infinity 和 NaN 無法寫成數字。</translation>
    </message>
</context>
</TS>
