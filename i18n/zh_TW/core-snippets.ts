<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>The code passes the limit on size: %1 KiB of Java in one place.</source>
        <translation>程式碼超出了大小限制：每處最多 %1 KiB 的 Java。</translation>
    </message>
    <message>
        <source>This } closes nothing. There is one too many, or a { is missing.</source>
        <translation>這個 } 沒有與之配對的 {：要麼多了一個 }，要麼少了一個 {。</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>這個 %1 沒有閉合。</translation>
    </message>
    <message>
        <source>Only statements can go here, not a method or a class. Map, combine and reduce take just the body of their method. To run a whole Mapper or Reducer, open it with its driver as a project.</source>
        <translation>這裡只能寫語句，不能寫方法或類。map、combine 和 reduce 只接受方法體。要執行完整的 Mapper 或 Reducer，請連同驅動類一起作為專案開啟。</translation>
    </message>
    <message>
        <source>There is no context here. To give out a record, call %1(…) instead.</source>
        <translation>這裡沒有 context。要輸出記錄，請呼叫 %1(…)。</translation>
    </message>
    <message>
        <source>Here %1 means %2, which is probably the wrong import. The usual one is %3.</source>
        <translation>這裡的 %1 指的是 %2，多半是匯入了錯誤的套件。通常應匯入 %3。</translation>
    </message>
    <message>
        <source>There is no class %1 here. The job&apos;s key is of type %2, and its value of type %3. Any other class of your own has to be pasted too.</source>
        <translation>這裡沒有類別 %1。作業的鍵類型是 %2，值類型是 %3。你自己寫的其他類別也要一併貼上。</translation>
    </message>
</context>
</TS>
