<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Export</name>
    <message>
        <source>The job&apos;s own sort takes the place of the compareTo that was pasted with %1.</source>
        <translation>隨 %1 一起貼上的 compareTo 已換成作業自己的排序。</translation>
    </message>
    <message>
        <source>Two pasted classes are named %1, so the second is now %2.</source>
        <translation>貼上的兩個類別都叫 %1，因此第二個已改名為 %2。</translation>
    </message>
    <message>
        <source>%1 has moved from the package %2 to %3, where all the job&apos;s classes are.</source>
        <translation>%1 已從套件 %2 移到 %3，作業的所有類別都在這個套件中。</translation>
    </message>
</context>
<context>
    <name>Java</name>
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
        <source>The class %1 has to extend WritableComparator.</source>
        <translation>類別 %1 必須繼承 WritableComparator。</translation>
    </message>
    <message>
        <source>This code is a project: its driver sets %1 as %2, which this job does not have. Open it as a project, so that the driver runs. Or paste the same code for %2 too.</source>
        <translation>這段程式碼是一個專案：它的驅動類把 %1 設為%2，而本作業沒有這一項。請把它作為專案開啟，讓驅動類執行；或者把同樣的程式碼也貼上到%2處。</translation>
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
        <source>compareTo takes one parameter, the other key, and is not static.</source>
        <translation>compareTo 只有一個參數，即另一個鍵，而且不能是靜態方法。</translation>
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
        <source>More than one class here could be %1. Paste only the one that is meant.</source>
        <translation>這裡有不止一個類別可以作為%1。請只貼上要用的那一個。</translation>
    </message>
</context>
</TS>
