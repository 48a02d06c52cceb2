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
    <message>
        <source>Java expects a method, a field or a class here. A statement belongs inside a method, so paste the whole method, with its first line.</source>
        <translation>這裡應當是方法、欄位或類。語句必須寫在方法裡，所以請貼上整個方法，包括它的第一行。</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>這個 %1 沒有閉合。</translation>
    </message>
    <message>
        <source>%1 is a full-width or typographic character, which Java does not accept. Switch the input method to English and type %2 instead.</source>
        <translation>%1 是全形字元或排版符號，Java 不接受。請把輸入法切換到英文，改為輸入 %2。</translation>
    </message>
    <message>
        <source>This is a full-width space, which Java does not accept. Type an ordinary space instead.</source>
        <translation>這是全形空格，Java 不接受。請改為普通空格。</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1), as often in code copied from a web page. Delete it, or type an ordinary space instead.</source>
        <translation>這裡有一個不可見字元（%1），從網頁複製的程式碼中常有。請刪除它，或改為普通空格。</translation>
    </message>
    <message>
        <source>Java does not accept the character %1 (%2) here.</source>
        <translation>Java 不接受這裡的字元 %1（%2）。</translation>
    </message>
</context>
</TS>
