<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Project</name>
    <message>
        <source>The program ended with status %1, and ran no job.</source>
        <translation>程式以狀態 %1 結束，沒有執行任何作業。</translation>
    </message>
    <message>
        <source>There is no job %1. The program&apos;s last job is number %2.</source>
        <translation>沒有第 %1 個作業。程式的最後一個作業是第 %2 個。</translation>
    </message>
    <message>
        <source>This is, or holds, a file that the program reads. Choose another name.</source>
        <translation>這是程式要讀取的檔案，或者包含這樣的檔案。請換一個名稱。</translation>
    </message>
    <message>
        <source>The program reads %1, and was given the project&apos;s own %2.</source>
        <translation>程式要讀取 %1，已把專案自帶的 %2 提供給它。</translation>
    </message>
    <message>
        <source>The job has %1 reducers. ShuffleScope runs from 0 to %2.</source>
        <translation>這個作業有 %1 個 Reducer。ShuffleScope 支援 0 到 %2 個。</translation>
    </message>
    <message>
        <source>The project has several drivers. Choose one of these as main: %1</source>
        <translation>專案有多個驅動類。請從中選擇一個作為 main：%1</translation>
    </message>
    <message>
        <source>The project has no driver %1. It has these: %2</source>
        <translation>專案中沒有驅動類 %1。現有的驅動類是：%2</translation>
    </message>
    <message>
        <source>The project has no driver: none of its classes has a main method.</source>
        <translation>專案中沒有驅動類：所有的類都沒有 main 方法。</translation>
    </message>
    <message>
        <source>The record reader has given %1 records from %2 bytes, and was stopped. Does it ever say that there are no more?</source>
        <translation>RecordReader 從 %2 個位元組中讀出了 %1 筆記錄，已被停止。它是不是一直沒有傳回「已讀完」？</translation>
    </message>
    <message>
        <source>The code has written far more records than it has read, and was stopped. Is there a loop that never ends?</source>
        <translation>程式碼寫出的記錄遠多於讀入的記錄，已被停止。是否有死迴圈？</translation>
    </message>
    <message>
        <source>The job&apos;s code called System.exit(%1).</source>
        <translation>作業的程式碼呼叫了 System.exit(%1)。</translation>
    </message>
    <message>
        <source>The program has printed too much, and was stopped. Is there a loop that never ends?</source>
        <translation>程式列印的內容太多，已被停止。是否有死迴圈？</translation>
    </message>
    <message>
        <source>ShuffleScope does not run a job that is submitted from within another job.</source>
        <translation>ShuffleScope 不執行在另一個作業內部提交的作業。</translation>
    </message>
    <message>
        <source>The program has submitted %1 jobs, and was stopped. Is there a loop that never ends?</source>
        <translation>程式已經提交了 %1 個作業，已被停止。是否有死迴圈？</translation>
    </message>
    <message>
        <source>ShuffleScope does not run code that uses a job or a task after its end.</source>
        <translation>ShuffleScope 不執行在作業或任務結束後仍使用它的程式碼。</translation>
    </message>
    <message>
        <source>The program needs more than %1 tasks, and was stopped. Larger splits need fewer.</source>
        <translation>程式需要的任務超過 %1 個，已被停止。切片越大，需要的任務越少。</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>無法識別編碼 %1。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>沒有這個檔案或資料夾。</translation>
    </message>
    <message>
        <source>A project&apos;s sources are folders, .java files and .zip files.</source>
        <translation>專案的原始碼只能是資料夾、.java 檔案和 .zip 檔案。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>The project has more than %1 MB of Java.</source>
        <translation>專案的 Java 程式碼超過 %1 MB。</translation>
    </message>
    <message>
        <source>The project has more than %1 files. Choose the folder that holds its sources.</source>
        <translation>專案的檔案超過 %1 個。請選擇存放原始碼的資料夾。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run code that uses a Context outside the mapper, combiner or reducer that was given it.</source>
        <translation>Context 只能在得到它的 Mapper、Combiner 或 Reducer 中使用，ShuffleScope 不執行在別處使用它的程式碼。</translation>
    </message>
    <message>
        <source>The archive is too large when unpacked. Reading stopped at %1.</source>
        <translation>壓縮包解壓後太大。讀到 %1 時已停止。</translation>
    </message>
    <message>
        <source>The archive cannot be read: %1</source>
        <translation>無法讀取壓縮包：%1</translation>
    </message>
    <message>
        <source>The job asks for its map output to be compressed, which ShuffleScope does not do. The records are the same, but the counts of materialized and shuffled bytes are those without compression.</source>
        <translation>作業要求壓縮 map 輸出，但 ShuffleScope 不壓縮。記錄完全相同，只是落盤位元組數和 shuffle 位元組數是未壓縮時的值。</translation>
    </message>
    <message>
        <source>The program opens a cache file by the text of its Path. That works here and on a cluster, but in an IDE Hadoop puts “file:” before it, and the job fails. Use path.toUri().getPath().</source>
        <translation>程式用 Path 的文字來開啟快取檔案。這在這裡和叢集上都可行，但在 IDE 中 Hadoop 會在前面加上「file:」，作業因此失敗。請用 path.toUri().getPath()。</translation>
    </message>
    <message>
        <source>This name is not UTF-8, so the Java under it cannot be read. Rename it, or open the .zip that it came from.</source>
        <translation>這個名稱不是 UTF-8，所以無法讀取其中的 Java。請給它改名，或直接開啟原來的 .zip。</translation>
    </message>
</context>
</TS>
