<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Debugger</name>
    <message>
        <source>The job does not run the same way twice, so the debugger cannot replay it. If its input has changed, choose File → Read the data again.</source>
        <translation>作業兩次執行的過程不同，除錯器無法重播。如果輸入已經改動，請選擇「檔案 → 重新讀取資料」。</translation>
    </message>
    <message>
        <source>Line %1 throws %2.</source>
        <translation>第 %1 行拋出 %2。</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 傳回 %2。</translation>
    </message>
    <message>
        <source>%1 ends here.</source>
        <translation>%1 到此結束。</translation>
    </message>
    <message>
        <source>Line %1 runs next.</source>
        <translation>接下來執行第 %1 行。</translation>
    </message>
    <message>
        <source>%1 begins. Line %2 runs next.</source>
        <translation>%1 開始。接下來執行第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 took the next value, and Hadoop refilled the same object: %2.</source>
        <translation>第 %1 行取了下一個值，Hadoop 把新內容填進了同一個物件：%2。</translation>
    </message>
    <message>
        <source>Line %1 has run. Line %2 runs next.</source>
        <translation>第 %1 行已執行。接下來執行第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 changed %2. Line %3 runs next.</source>
        <translation>第 %1 行改變了 %2。接下來執行第 %3 行。</translation>
    </message>
    <message>
        <source>Driver · %1</source>
        <translation>驅動類別 · %1</translation>
    </message>
    <message>
        <source>%1 · the combiner&apos;s %2, call %3</source>
        <translation>%1 · Combiner 的 %2，第 %3 次呼叫</translation>
    </message>
    <message>
        <source>%1 · %2, call %3</source>
        <translation>%1 · %2，第 %3 次呼叫</translation>
    </message>
    <message>
        <source>%1 is the same object as %2, not a copy, so it has changed too.</source>
        <translation>%1 與 %2 是同一個物件，不是副本，所以它也變了。</translation>
    </message>
    <message>
        <source>The job is large, so you can go back only through its last %1 calls.</source>
        <translation>作業較大，只能在最後 %1 次呼叫之內後退。</translation>
    </message>
    <message>
        <source>Only a project has a driver.</source>
        <translation>只有專案才有驅動類別。</translation>
    </message>
    <message>
        <source>This step is not about one record.</source>
        <translation>這一步不針對某一筆記錄。</translation>
    </message>
    <message>
        <source>No %1 of yours runs for this record.</source>
        <translation>這筆記錄沒有用到你寫的 %1。</translation>
    </message>
    <message>
        <source>No line of your Java was running when this failed.</source>
        <translation>出錯時沒有在執行你的 Java 程式碼。</translation>
    </message>
    <message>
        <source>No Java of yours runs in this step.</source>
        <translation>這一步沒有執行你的 Java 程式碼。</translation>
    </message>
    <message>
        <source>The code runs on from here until a limit stops it. Is this a loop that never ends?</source>
        <translation>程式碼從這裡一直執行到觸及上限才停下。這是不是一個無窮迴圈？</translation>
    </message>
</context>
</TS>
