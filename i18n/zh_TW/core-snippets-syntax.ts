<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>A semicolon (;) is missing here.</source>
        <translation>這裡缺少分號（;）。</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>一個名稱</translation>
    </message>
    <message>
        <source>The code ends where Java expects %1.</source>
        <translation>程式碼到此結束，但 Java 還需要 %1。</translation>
    </message>
    <message>
        <source>Java expects %1 here, but finds %2</source>
        <translation>Java 在這裡需要 %1，卻遇到了 %2</translation>
    </message>
    <message>
        <source>This %1 is never closed: a %2 is missing.</source>
        <translation>這個 %1 沒有閉合：缺少 %2。</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>一個類型</translation>
    </message>
    <message>
        <source>This } closes nothing. There is one too many, or a { is missing.</source>
        <translation>這個 } 沒有與之配對的 {：要麼多了一個 }，要麼少了一個 {。</translation>
    </message>
    <message>
        <source>Java expects a method, a field or a class here. A statement belongs inside a method, so paste the whole method, with its first line.</source>
        <translation>Java 在這裡需要方法、欄位或類別。陳述式只能寫在方法裡，請連同方法頭一起貼上整個方法。</translation>
    </message>
    <message>
        <source>The method %1 needs a return type before its name, such as int.</source>
        <translation>方法 %1 的名稱前缺少傳回類型，例如 int。</translation>
    </message>
    <message>
        <source>an anonymous class</source>
        <translation>匿名類別</translation>
    </message>
    <message>
        <source>a lambda expression</source>
        <translation>lambda 運算式</translation>
    </message>
    <message>
        <source>a switch expression</source>
        <translation>switch 運算式</translation>
    </message>
    <message>
        <source>a text block</source>
        <translation>文字區塊</translation>
    </message>
    <message>
        <source>a method reference</source>
        <translation>方法參考</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一個值</translation>
    </message>
    <message>
        <source>a call with type arguments</source>
        <translation>帶類型引數的呼叫</translation>
    </message>
    <message>
        <source>an inner class&apos;s use of its outer object</source>
        <translation>內部類別對外部物件的存取</translation>
    </message>
    <message>
        <source>instanceof with a variable</source>
        <translation>帶變數的 instanceof</translation>
    </message>
    <message>
        <source>An assignment after the : of a conditional needs brackets.</source>
        <translation>條件運算式中 : 之後的賦值要加括號。</translation>
    </message>
    <message>
        <source>%1 is a full-width or typographic character, which Java does not accept. Switch the input method to English and type %2 instead.</source>
        <translation>%1 是全形或排版字元，Java 不接受。請把輸入法切換到英文，改輸 %2。</translation>
    </message>
    <message>
        <source>This is a full-width space, which Java does not accept. Type an ordinary space instead.</source>
        <translation>這是全形空格，Java 不接受。請改輸普通空格。</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1), as often in code copied from a web page. Delete it, or type an ordinary space instead.</source>
        <translation>這裡有一個不可見字元（%1），從網頁複製的程式碼裡常有。請刪除它，或改輸普通空格。</translation>
    </message>
    <message>
        <source>Java does not accept the character %1 (%2) here.</source>
        <translation>Java 在這裡不接受字元 %1（%2）。</translation>
    </message>
    <message>
        <source>Java expects four hexadecimal digits after \u, even in a comment.</source>
        <translation>\u 之後必須是四位十六進位數字，在註解裡也是如此。</translation>
    </message>
    <message>
        <source>This comment is never closed with */.</source>
        <translation>這段註解沒有用 */ 結束。</translation>
    </message>
    <message>
        <source>The quotation mark here is never closed on its line.</source>
        <translation>這裡的引號在本行內沒有閉合。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character. A String takes double quotes.</source>
        <translation>單引號裡只能有一個字元。String 要用雙引號。</translation>
    </message>
    <message>
        <source>\%1 is not an escape that Java knows. For a backslash itself, as in a regular expression, write two: \\%1</source>
        <translation>\%1 不是 Java 認識的跳脫序列。要表示反斜線本身（例如在正規表示式裡），請寫兩個：\\%1</translation>
    </message>
    <message>
        <source>This is valid Java that ShuffleScope does not run: %1.</source>
        <translation>這是合法的 Java，但 ShuffleScope 不執行它：%1。</translation>
    </message>
    <message>
        <source>The code passes the limit on nesting: more than %1 brackets, blocks or operators lie within one another. Split it into shorter statements.</source>
        <translation>程式碼超出了巢狀限制：括號、程式區塊或運算子巢狀超過 %1 層。請拆成較短的陳述式。</translation>
    </message>
    <message>
        <source>%1 leaves out the field %2, so on Hadoop its value would be lost between map and reduce. Here the fields are stored as the job lists them.</source>
        <translation>%1 漏掉了欄位 %2，在 Hadoop 上它的值會在 map 與 reduce 之間丟失。這裡仍按作業所列的欄位儲存。</translation>
    </message>
    <message>
        <source>write stores the fields in the order %1, but readFields reads them in the order %2, so on Hadoop their values would be mixed up. Here the fields are stored as the job lists them.</source>
        <translation>write 按 %1 的順序寫出欄位，readFields 卻按 %2 的順序讀回，在 Hadoop 上這些值會錯位。這裡仍按作業所列的欄位儲存。</translation>
    </message>
    <message>
        <source>Only statements can stand here, not a method or a field. Map, combine and reduce take just the body of their method. Elsewhere, a } may be missing above.</source>
        <translation>這裡只能寫陳述式，不能寫方法或欄位。map、Combiner 和 reduce 只需要方法體；若是別處，可能是上面少了一個 }。</translation>
    </message>
    <message>
        <source>This is not a statement: its value is neither returned nor assigned.</source>
        <translation>這不是一個陳述式：它的值既沒有傳回，也沒有賦給變數。</translation>
    </message>
    <message>
        <source>a switch with arrows (-&gt;)</source>
        <translation>使用箭頭（-&gt;）的 switch</translation>
    </message>
    <message>
        <source>try with resources</source>
        <translation>try-with-resources 陳述式</translation>
    </message>
    <message>
        <source>a finally block</source>
        <translation>finally 區塊</translation>
    </message>
    <message>
        <source>the %1 statement</source>
        <translation>%1 陳述式</translation>
    </message>
    <message>
        <source>a class inside a method</source>
        <translation>方法內的類別</translation>
    </message>
    <message>
        <source>This else has no if. Look for a stray semicolon or missing braces above it.</source>
        <translation>這個 else 沒有對應的 if。請檢查上面是否多了分號或少了大括號。</translation>
    </message>
    <message>
        <source>A variable cannot be declared here without braces around it.</source>
        <translation>不加大括號就不能在這裡宣告變數。</translation>
    </message>
</context>
</TS>
