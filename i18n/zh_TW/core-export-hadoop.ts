<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Export</name>
    <message>
        <source>Hadoop runs write and readFields of %1 as they are written. Until they store every field, in one order, its result can differ from the one shown here.</source>
        <translation>Hadoop 會照原樣執行 %1 的 write 和 readFields。在它們按同一順序儲存所有欄位之前，Hadoop 的結果可能與這裡顯示的不同。</translation>
    </message>
    <message>
        <source>Before you run the project, save %1 and any files like it (%2 in all) with the encoding, separator and header of %3.</source>
        <translation>執行專案之前，請把 %1 及同類檔案（共 %2 個）另存為與 %3 相同的編碼、分隔符號和標題列。</translation>
    </message>
    <message>
        <source>Lombok&apos;s annotations in %1 are commented out, and the methods that the job needs are written out instead.</source>
        <translation>%1 中的 Lombok 標註已改為註解，作業需要的方法已直接寫出。</translation>
    </message>
    <message>
        <source>The pasted Java uses %1. Add that class to the project, or its library to pom.xml.</source>
        <translation>貼上的 Java 用到了 %1。請把這個類別加入專案，或把它所在的程式庫加入 pom.xml。</translation>
    </message>
    <message>
        <source>Hadoop cuts its input by size and counts its buffer in MiB, so it will make other map tasks or spills than this job does. Tied records may come in another order.</source>
        <translation>Hadoop 按大小切片，緩衝區以 MiB 為單位，因此 Map 任務數或溢寫次數會與本作業不同。鍵相等的記錄可能以另一種順序出現。</translation>
    </message>
    <message>
        <source>Two pasted classes are named %1, so the second is now %2.</source>
        <translation>貼上的兩個類別都叫 %1，因此第二個已改名為 %2。</translation>
    </message>
    <message>
        <source>%1 has moved from the package %2 to %3, where all the job&apos;s classes are.</source>
        <translation>%1 已從套件 %2 移到 %3，作業的所有類別都在這個套件中。</translation>
    </message>
    <message>
        <source>The job&apos;s own sort takes the place of the compareTo that was pasted with %1.</source>
        <translation>隨 %1 一起貼上的 compareTo 已換成作業自己的排序。</translation>
    </message>
    <message>
        <source>These pasted classes are left out, since the job does not run their code: %1</source>
        <translation>作業不會執行以下貼上的類別，因此沒有匯出：%1</translation>
    </message>
    <message>
        <source>The job&apos;s code uses something that Java 8 lacks, so the project is set to Java %1. Hadoop has to run on that version or a later one.</source>
        <translation>作業的程式碼用到了 Java 8 沒有的功能，因此專案設為 Java %1。Hadoop 必須在該版本或更新的版本上執行。</translation>
    </message>
    <message>
        <source>A Hadoop project can leave out at most %1 rows of totals. Remove them from this file.</source>
        <translation>Hadoop 專案最多只能去掉 %1 個合計行。請從這個檔案中刪除它們。</translation>
    </message>
</context>
</TS>
