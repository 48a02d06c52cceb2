<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>The code passed the limit on call depth: more than %1 calls lie within one another. Is there a recursion that never ends?</source>
        <translation>程式碼超出了呼叫深度限制：呼叫巢狀超過 %1 層。是不是有無限遞迴？</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>The code passed the limit of 10 million steps in one call. Is there a loop that never ends?</source>
        <translation>程式碼超出了單次呼叫 1000 萬步的限制。是不是有無窮迴圈？</translation>
    </message>
    <message>
        <source>The code passed the limit on memory: %1 MiB of strings and arrays in one call.</source>
        <translation>程式碼超出了記憶體限制：單次呼叫最多使用 %1 MiB 的字串和陣列。</translation>
    </message>
    <message>
        <source>The code passed the limit on memory: it keeps more than %1 MiB of objects at once.</source>
        <translation>程式碼超出了記憶體限制：同時保留的物件超過 %1 MiB。</translation>
    </message>
    <message>
        <source>java.lang.NullPointerException: a value is null where an object or a number is needed.</source>
        <translation>java.lang.NullPointerException：這裡需要物件或數字，值卻是 null。</translation>
    </message>
</context>
</TS>
