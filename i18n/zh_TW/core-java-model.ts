<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>A program cannot put classes into the package %1.</source>
        <translation>程式不能把類別放入套件 %1。</translation>
    </message>
    <message>
        <source>The class %1 is also declared in %2. Keep only one of them in the project.</source>
        <translation>類別 %1 在 %2 中也有宣告。請在專案中只保留其中一個。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的類別庫中沒有 %1。</translation>
    </message>
    <message>
        <source>%1 inherits from itself, or from too many classes in a row.</source>
        <translation>%1 繼承了它自己，或者繼承的層數太多。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run records. Write %1 as a class.</source>
        <translation>ShuffleScope 不能執行 record。請把 %1 寫成普通的類別。</translation>
    </message>
    <message>
        <source>%1 is not an interface.</source>
        <translation>%1 不是介面。</translation>
    </message>
    <message>
        <source>%1 is not a class that can be extended.</source>
        <translation>%1 不是可以繼承的類別。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>「%1」不能出現在這裡。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run Lombok&apos;s @%1 in this form. Write its methods by hand.</source>
        <translation>ShuffleScope 不能執行這種形式的 Lombok 註解 @%1。請手寫相應的方法。</translation>
    </message>
    <message>
        <source>There is no class “%1” here. Check its spelling and its import.</source>
        <translation>這裡沒有名為「%1」的類別。請檢查拼寫和 import。</translation>
    </message>
    <message>
        <source>“%1” cannot be used here, because it is not public.</source>
        <translation>「%1」不是 public 的，不能在這裡使用。</translation>
    </message>
    <message>
        <source>%1 takes %2 type arguments, not %3.</source>
        <translation>%1 需要 %2 個類型參數，而不是 %3 個。</translation>
    </message>
    <message>
        <source>A type argument must be a class, such as Integer in place of int.</source>
        <translation>類型參數必須是類別，例如用 Integer 代替 int。</translation>
    </message>
    <message>
        <source>“%1” may mean %2 or %3. Import the one that you mean by its full name.</source>
        <translation>「%1」可能指 %2，也可能指 %3。請用完整的名稱匯入你要用的那個。</translation>
    </message>
    <message>
        <source>%1 is neither in this project nor in ShuffleScope&apos;s class library.</source>
        <translation>%1 既不在這個專案中，也不在 ShuffleScope 的類別庫中。</translation>
    </message>
    <message>
        <source>The class has %1 twice. Type arguments do not tell two methods apart.</source>
        <translation>這個類中 %1 出現了兩次。僅憑型別引數不能區分兩個方法。</translation>
    </message>
</context>
</TS>
