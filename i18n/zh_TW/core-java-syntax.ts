<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>A method needs a return type, and a constructor the name of its class.</source>
        <translation>方法必須有返回類型，建構子的名稱必須與類別名相同。</translation>
    </message>
    <message>
        <source>The code is nested more than %1 deep. Break it into smaller statements.</source>
        <translation>程式碼的巢狀超過了 %1 層。請把它拆成較小的語句。</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>這裡缺少「%1」。</translation>
    </message>
    <message>
        <source>The code ends too early. A closing brace may be missing.</source>
        <translation>程式碼過早結束，可能缺少右大括號。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>「%1」不能出現在這裡。</translation>
    </message>
    <message>
        <source>This comment is not closed.</source>
        <translation>這個註釋沒有結束。</translation>
    </message>
    <message>
        <source>The character %1 (U+%2) may stand only in a string or a comment.</source>
        <translation>字元 %1（U+%2）只能出現在字串或註釋中。</translation>
    </message>
    <message>
        <source>This quotation mark is not closed.</source>
        <translation>這個引號沒有閉合。</translation>
    </message>
    <message>
        <source>“%1” is no escape in Java. For a backslash, write two of them.</source>
        <translation>「%1」不是 Java 的跳脫寫法。要表示反斜線，請寫兩個。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character. Put a text in double quotes.</source>
        <translation>單引號中只能有一個字元。字串要用雙引號。</translation>
    </message>
    <message>
        <source>This is not a statement: its value is never used.</source>
        <translation>這不是一條語句：它的值沒有被使用。</translation>
    </message>
</context>
</TS>
