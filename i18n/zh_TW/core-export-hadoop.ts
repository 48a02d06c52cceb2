<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Export</name>
    <message>
        <source>Before you run the project, save %1 and any files like it (%2 in all) with the encoding, separator and header of %3.</source>
        <translation>執行專案之前，請把 %1 及同類檔案（共 %2 個）另存為與 %3 相同的編碼、分隔符號和標題列。</translation>
    </message>
    <message>
        <source>Hadoop cuts its input by size and counts its buffer in MiB, so it will make MapTasks or spills that differ from those of this job. Tied records may come in another order.</source>
        <translation>Hadoop 按大小切片，緩衝區以 MiB 為單位，因此 MapTask 數或溢寫次數會與本作業不同。鍵相等的記錄可能以另一種順序出現。</translation>
    </message>
    <message>
        <source>The job&apos;s code uses something that Java 8 lacks, so the project is set to Java %1. Hadoop has to run on that version or a later one.</source>
        <translation>作業的程式碼用到了 Java 8 沒有的功能，因此專案設為 Java %1。Hadoop 必須在該版本或更新的版本上執行。</translation>
    </message>
    <message>
        <source>A Hadoop project can leave out at most %1 rows of totals. Remove them from this file.</source>
        <translation>Hadoop 專案最多只能去掉 %1 個合計列。請從這個檔案中刪除它們。</translation>
    </message>
    <message>
        <source>These pasted parts are left out, since they do not compile by themselves and the job does not run them: %1</source>
        <translation>以下貼上的部分已略去，因為它們無法單獨編譯，作業也不會執行它們：%1</translation>
    </message>
</context>
</TS>
