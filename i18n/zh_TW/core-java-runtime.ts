<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>%1 must return %2, as the method that it overrides does.</source>
        <translation>%1 必須與它所覆寫的方法一樣返回 %2。</translation>
    </message>
    <message>
        <source>Too many calls are running inside one another.</source>
        <translation>巢狀的呼叫太多。</translation>
    </message>
    <message>
        <source>The program keeps more than %1 MiB of objects. Look for a list or a text that grows without end.</source>
        <translation>程式持有的物件超過了 %1 MiB。請檢查是否有不斷增長的集合或字串。</translation>
    </message>
    <message>
        <source>The code took more than %1 million steps without getting anywhere, and was stopped. Look for a loop that never ends.</source>
        <translation>程式碼執行了 %1,000,000 步以上仍沒有進展，已被停止。請檢查是否有無窮迴圈。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的類別庫中沒有 %1。</translation>
    </message>
</context>
</TS>
