<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Bytes</name>
    <message>
        <source>They part at byte %1: %2 wrote these bytes, but %3 reads them.</source>
        <translation>從位元組 %1 起不一致：這些位元組由 %2 寫出，卻由 %3 讀取。</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 reads the bytes of %3, but that field does not get them.</source>
        <translation>從位元組 %1 起不一致：%2 讀取了 %3 的位元組，但沒有存入這個欄位。</translation>
    </message>
    <message>
        <source>They part at byte %1: these bytes come from %2, but go into %3.</source>
        <translation>從位元組 %1 起不一致：這些位元組來自 %2，卻存入了 %3。</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 reads past the end of what write made.</source>
        <translation>從位元組 %1 起不一致：%2 讀過了 write 所寫內容的末尾。</translation>
    </message>
    <message>
        <source>They part at byte %1: reading fails there.</source>
        <translation>從位元組 %1 起不一致：讀取在這裡失敗。</translation>
    </message>
    <message>
        <source>They part at byte %1: readFields stops there. Bytes left over: %2.</source>
        <translation>從位元組 %1 起不一致：readFields 讀到這裡就停止了，還剩 %2 位元組。</translation>
    </message>
    <message>
        <source>The code was run again, and did not write the same bytes for this record. Has a file changed, does the code read the clock, or does write change its object?</source>
        <translation>程式碼重新執行後，沒有為這筆記錄寫出相同的位元組。是不是檔案變了、程式碼讀取了時鐘，或者 write 修改了物件本身？</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>第 %1 到 %2 項，共 %3 項</translation>
    </message>
    <message>
        <source>Given to the output format</source>
        <translation>交給輸出格式的記錄</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>寫入 %1</translation>
    </message>
    <message>
        <source>Reduce call %1 of ReduceTask %2 (records: %3)</source>
        <translation>ReduceTask %2 的第 %1 次 reduce 呼叫（%3 筆記錄）</translation>
    </message>
    <message>
        <source>Combiner call in MapTask %1 (records: %2)</source>
        <translation>MapTask %1 中的 Combiner 呼叫（%2 筆記錄）</translation>
    </message>
    <message>
        <source>Record from the combiner</source>
        <translation>來自 Combiner 的記錄</translation>
    </message>
    <message>
        <source>Record from MapTask %1</source>
        <translation>來自 MapTask %1 的記錄</translation>
    </message>
    <message>
        <source>Input line %1</source>
        <translation>輸入的第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>It was written before any reduce call, as in setup(), so it comes from no record.</source>
        <translation>它是在第一次 reduce 呼叫之前寫出的（例如在 setup() 中），所以不來自任何記錄。</translation>
    </message>
    <message>
        <source>It was written outside reduce(), as in cleanup(). It may depend on every record that the task had by then; which ones cannot be known.</source>
        <translation>它是在 reduce() 之外寫出的（例如在 cleanup() 中），可能取決於這個任務此前得到的每一筆記錄；無法確定是哪幾筆。</translation>
    </message>
    <message>
        <source>It was written before any line was read, as in setup(), so it comes from no line.</source>
        <translation>它是在讀入任何一行之前寫出的（例如在 setup() 中），所以不來自任何一行。</translation>
    </message>
    <message>
        <source>It was written outside map(), as in cleanup(). It may depend on every line that the task had read; which ones cannot be known.</source>
        <translation>它是在 map() 之外寫出的（例如在 cleanup() 中），可能取決於這個任務讀過的每一行；無法確定是哪幾行。</translation>
    </message>
    <message>
        <source>The combiner wrote it outside reduce(), as in setup() or cleanup(). It may depend on every record that the combiner had by then; which ones cannot be known.</source>
        <translation>它是 Combiner 在 reduce() 之外寫出的（例如在 setup() 或 cleanup() 中），可能取決於 Combiner 此前得到的每一筆記錄；無法確定是哪幾筆。</translation>
    </message>
    <message>
        <source>%1, of which only the key was read</source>
        <translation>%1，只讀取了它的鍵</translation>
    </message>
    <message>
        <source>%1, never read</source>
        <translation>%1，從未被讀取</translation>
    </message>
    <message>
        <source>%1, whose value was read after the line was written</source>
        <translation>%1，它的值在這一行寫出之後才被讀取</translation>
    </message>
    <message>
        <source>%1, read after the line was written</source>
        <translation>%1，在這一行寫出之後才被讀取</translation>
    </message>
    <message>
        <source>Job %1 wrote this file. Its records were not kept, since the program is too large to animate. To go further back, give it a smaller input.</source>
        <translation>這個檔案由作業 %1 寫出。程式的資料太多，無法逐筆播放，所以沒有保留它的記錄。要繼續回溯，請換用較小的輸入。</translation>
    </message>
    <message>
        <source>Written by job %1</source>
        <translation>由作業 %1 寫出</translation>
    </message>
    <message>
        <source>This file is in the output of job %1, but is not the lines of text that the job was seen to write. Which call wrote this one cannot be known.</source>
        <translation>這個檔案在作業 %1 的輸出中，但它的內容不是該作業寫出的那些文字行，所以無法確定這一筆來自哪次呼叫。</translation>
    </message>
    <message>
        <source>%1, the last read before the line</source>
        <translation>%1，寫出這一行之前最後讀到的一筆</translation>
    </message>
</context>
</TS>
