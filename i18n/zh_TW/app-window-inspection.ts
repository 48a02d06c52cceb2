<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Bytes</name>
    <message>
        <source>The bytes of a record</source>
        <translation>記錄的位元組</translation>
    </message>
    <message>
        <source>Running write and readFields…</source>
        <translation>正在執行 write 和 readFields…</translation>
    </message>
    <message>
        <source>no bytes</source>
        <translation>沒有位元組</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>位元組 %1</translation>
    </message>
    <message>
        <source>bytes %1–%2</source>
        <translation>位元組 %1–%2</translation>
    </message>
    <message>
        <source>%1; the length is underlined</source>
        <translation>%1；帶底線的是長度</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The key: %1 (bytes: %2)</source>
        <translation>鍵：%1（%2 位元組）</translation>
    </message>
    <message>
        <source>The value: %1 (bytes: %2)</source>
        <translation>值：%1（%2 位元組）</translation>
    </message>
    <message>
        <source>It writes nothing, and reads nothing.</source>
        <translation>它不寫任何位元組，也不讀任何位元組。</translation>
    </message>
    <message>
        <source>readFields takes all that write made.</source>
        <translation>readFields 讀取了 write 寫出的全部位元組。</translation>
    </message>
    <message>
        <source>%1 is “%2” before write, and “%3” after readFields.</source>
        <translation>%1 在 write 之前是「%2」，在 readFields 之後是「%3」。</translation>
    </message>
    <message>
        <source>What write made</source>
        <translation>write 寫出的內容</translation>
    </message>
    <message>
        <source>What readFields took, into a new object</source>
        <translation>readFields 讀入新物件的內容</translation>
    </message>
    <message>
        <source>Only rows %1 to %2 of %3 are shown.</source>
        <translation>只顯示第 %1 到 %2 項，共 %3 項。</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>從未被讀取</translation>
    </message>
    <message>
        <source>%1; in %2</source>
        <translation>%1；在 %2 中</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Hadoop reads every record into the same object. %1 is “%2” after one readFields, but “%3” after a second on the same bytes.</source>
        <translation>Hadoop 把每筆記錄都讀入同一個物件。%1 在一次 readFields 之後是「%2」，把同樣的位元組再讀一次後卻是「%3」。</translation>
    </message>
    <message>
        <source>Record %1 of %2, from the input line “%3”</source>
        <translation>第 %1 筆記錄（共 %2 筆），來自輸入行「%3」</translation>
    </message>
    <message>
        <source>Record %1 of %2, from the combiner</source>
        <translation>第 %1 筆記錄（共 %2 筆），來自 Combiner</translation>
    </message>
    <message>
        <source>Record %1 of %2, written outside map()</source>
        <translation>第 %1 筆記錄（共 %2 筆），在 map() 之外寫出</translation>
    </message>
    <message>
        <source>Previous record</source>
        <translation>上一筆記錄</translation>
    </message>
    <message>
        <source>Next record</source>
        <translation>下一筆記錄</translation>
    </message>
</context>
<context>
    <name>Inspection</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The job has not run yet.</source>
        <translation>作業還沒有執行。</translation>
    </message>
    <message>
        <source>This job is too large to animate, so its single records were not kept. Click “Animate the first rows”, or give the job a smaller input that has the rows in question.</source>
        <translation>這個作業太大，無法逐筆播放，所以沒有保留每筆記錄。請點擊「只播放前幾列」，或換用包含相關資料的較小輸入。</translation>
    </message>
    <message>
        <source>This job has no reducers, so no record is turned into bytes for a shuffle.</source>
        <translation>這個作業沒有 Reducer，所以記錄不會為了 Shuffle 而轉成位元組。</translation>
    </message>
    <message>
        <source>Click a line under Output, and ask again.</source>
        <translation>請先在「輸出」中點擊一行，然後再試。</translation>
    </message>
    <message>
        <source>The bytes of this record</source>
        <translation>這筆記錄的位元組</translation>
    </message>
    <message>
        <source>Why is this line here?</source>
        <translation>為什麼有這一行輸出？</translation>
    </message>
    <message>
        <source>No map of this job has stored a record, so there are no bytes.</source>
        <translation>這個作業的 map 沒有存下任何記錄，所以沒有位元組可看。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>%1:  %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Why is this here?</source>
        <translation>為什麼有這一行？</translation>
    </message>
    <message>
        <source>This is the job on the first rows of its input only.</source>
        <translation>這裡只用輸入的前幾列執行作業。</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到這一步</translation>
    </message>
    <message>
        <source>Its bytes</source>
        <translation>它的位元組</translation>
    </message>
    <message>
        <source>This follows the records. What your code keeps in its own fields between calls, or reads from other files, is not followed.</source>
        <translation>這裡只追蹤記錄。程式碼在各次呼叫之間儲存在自己欄位裡的值，以及從其他檔案讀到的值，不會被追蹤。</translation>
    </message>
    <message>
        <source>The way back to the input</source>
        <translation>回溯到輸入的路徑</translation>
    </message>
    <message>
        <source>The driver, a combiner or the program&apos;s own output format wrote this file, so which call made this line cannot be known.</source>
        <translation>這個檔案由驅動類別、Combiner 或程式自己的輸出格式寫出，所以無法確定這一行來自哪次呼叫。</translation>
    </message>
</context>
</TS>
