<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>The operator %1 cannot be used on %2.</source>
        <translation>運算子 %1 不能用於 %2。</translation>
    </message>
    <message>
        <source>Only a variable, a field or an element of an array can be assigned to.</source>
        <translation>只能給變數、欄位或陣列元素賦值。</translation>
    </message>
    <message>
        <source>“%1” is used in a lambda or an inner class, so it cannot be changed.</source>
        <translation>「%1」在 lambda 或內部類別中被使用，因此不能修改。</translation>
    </message>
    <message>
        <source>“%1” is final, so it cannot be changed.</source>
        <translation>「%1」是 final 的，不能修改。</translation>
    </message>
    <message>
        <source>%1(…) must be the first statement of a constructor.</source>
        <translation>%1(…) 必須是建構子的第一條語句。</translation>
    </message>
    <message>
        <source>%1 is abstract, so it cannot be called through super.</source>
        <translation>%1 是抽象方法，不能透過 super 呼叫。</translation>
    </message>
    <message>
        <source>This call may mean %1 or %2. Cast an argument to say which.</source>
        <translation>這個呼叫可能指 %1，也可能指 %2。請對參數做類型轉換，指明是哪一個。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run %1 of %2.</source>
        <translation>ShuffleScope 不能執行 %2 的 %1。</translation>
    </message>
    <message>
        <source>“%1” cannot be called with (%2). It takes %3.</source>
        <translation>不能用 (%2) 呼叫「%1」。它接受 %3。</translation>
    </message>
    <message>
        <source>The method “%1” has no body.</source>
        <translation>方法「%1」沒有方法體。</translation>
    </message>
    <message>
        <source>There is already a variable “%1” in this method.</source>
        <translation>這個方法中已經有變數「%1」。</translation>
    </message>
    <message>
        <source>A variable cannot have the type %1.</source>
        <translation>變數的類型不能是 %1。</translation>
    </message>
    <message>
        <source>This has the type %1, but %2 is needed here.</source>
        <translation>這裡的類型是 %1，而需要的是 %2。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的類別庫中沒有 %1。</translation>
    </message>
    <message>
        <source>%1 is not a class that can be extended.</source>
        <translation>%1 不是可以繼承的類別。</translation>
    </message>
    <message>
        <source>No object of %1 itself can be made with new.</source>
        <translation>不能用 new 直接建立 %1 的物件。</translation>
    </message>
    <message>
        <source>A list in braces can only fill an array.</source>
        <translation>大括號中的一組值只能用來初始化陣列。</translation>
    </message>
    <message>
        <source>“%1” is a class, but a value is needed here.</source>
        <translation>「%1」是一個類別，而這裡需要一個值。</translation>
    </message>
    <message>
        <source>“%1” returns nothing, but a value is needed here.</source>
        <translation>「%1」沒有返回值，而這裡需要一個值。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>「%1」不能出現在這裡。</translation>
    </message>
    <message>
        <source>%1 is not an array.</source>
        <translation>%1 不是陣列。</translation>
    </message>
    <message>
        <source>The operator %1 cannot be used on %2 and %3.</source>
        <translation>運算子 %1 不能用於 %2 和 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2.</source>
        <translation>%1 不能轉換為 %2。</translation>
    </message>
    <message>
        <source>%1 is a type variable, whose class is not known while the program runs.</source>
        <translation>%1 是類型變數，程式執行時無法知道它的類別。</translation>
    </message>
    <message>
        <source>“%1” may not have a value yet.</source>
        <translation>「%1」可能還沒有賦值。</translation>
    </message>
    <message>
        <source>This method must return a value of the type %1.</source>
        <translation>這個方法必須返回 %1 類型的值。</translation>
    </message>
    <message>
        <source>A lambda or a method reference can stand only for an interface with one abstract method.</source>
        <translation>lambda 和方法引用只能用於只有一個抽象方法的介面。</translation>
    </message>
    <message>
        <source>This lambda does not fit %1.</source>
        <translation>這個 lambda 與 %1 不符。</translation>
    </message>
    <message>
        <source>“%1” belongs to an object, and this static code has none.</source>
        <translation>「%1」屬於某個物件，而這段靜態程式碼中沒有物件。</translation>
    </message>
    <message>
        <source>“%1” is not a number, or is too large for its type. A long ends with L.</source>
        <translation>「%1」不是數字，或者超出了它的類型的範圍。long 要以 L 結尾。</translation>
    </message>
    <message>
        <source>A for-each loop needs an array or an Iterable, not %1.</source>
        <translation>for-each 迴圈需要陣列或 Iterable，而不是 %1。</translation>
    </message>
    <message>
        <source>A switch cannot choose by a value of the type %1.</source>
        <translation>switch 不能按 %1 類型的值進行選擇。</translation>
    </message>
    <message>
        <source>The switch has this case twice.</source>
        <translation>這個 case 在 switch 中出現了兩次。</translation>
    </message>
    <message>
        <source>A case must be the plain name of a constant of %1.</source>
        <translation>case 後面必須直接寫 %1 的某個常數的名稱。</translation>
    </message>
    <message>
        <source>A case must be a constant.</source>
        <translation>case 後面必須是常數。</translation>
    </message>
    <message>
        <source>There is no variable or class “%1” here. Check its spelling and its import.</source>
        <translation>這裡沒有名為「%1」的變數或類別。請檢查拼寫和 import。</translation>
    </message>
    <message>
        <source>“%1” cannot be used here, because it is not public.</source>
        <translation>「%1」不是 public 的，不能在這裡使用。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. Either it is misspelt, or ShuffleScope&apos;s class library lacks it.</source>
        <translation>%1 中沒有「%2」。可能是拼寫有誤，也可能是 ShuffleScope 的類別庫沒有提供它。</translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation>%1 中沒有「%2」。</translation>
    </message>
    <message>
        <source>A constant string may have at most %1 characters.</source>
        <translation>字串常數最多只能有 %1 個字元。</translation>
    </message>
    <message>
        <source>%1 cannot override that of %2. It must be as public as that one and as static, and that one may not be final.</source>
        <translation>%1 不能覆寫 %2 的同名方法。它的存取權限不能更小，static 必須一致，而且被覆寫的方法不能是 final 的。</translation>
    </message>
    <message>
        <source>%1 must return %2, as the method that it overrides does.</source>
        <translation>%1 必須與它所覆寫的方法一樣返回 %2。</translation>
    </message>
    <message>
        <source>%1 has @Override, but overrides nothing. Check its name and its parameters.</source>
        <translation>%1 帶有 @Override，卻沒有覆寫任何方法。請檢查它的名稱和參數。</translation>
    </message>
    <message>
        <source>%1 must implement %2 of %3.</source>
        <translation>%1 必須實現 %3 的 %2。</translation>
    </message>
    <message>
        <source>This method is void, so it cannot return a value.</source>
        <translation>這個方法是 void 的，不能返回值。</translation>
    </message>
    <message>
        <source>There is no loop or switch here that this could leave.</source>
        <translation>這裡沒有可以跳出的迴圈或 switch。</translation>
    </message>
    <message>
        <source>An array of the generic type %1 cannot be made.</source>
        <translation>不能建立泛型型別 %1 的陣列。</translation>
    </message>
    <message>
        <source>This statement can never be reached.</source>
        <translation>這條語句永遠執行不到。</translation>
    </message>
    <message>
        <source>There is no variable “%1” here. These exist: %2.</source>
        <translation>這裡沒有變數「%1」。現有的變數：%2。</translation>
    </message>
    <message>
        <source>A value of type %1 has no methods. Use %2.compare(a, b).</source>
        <translation>%1 型別的值沒有方法。請用 %2.compare(a, b)。</translation>
    </message>
    <message>
        <source>%1 has no “%2”, but %3 has. Cast the object first, as in ((%3) a).%2().</source>
        <translation>%1 沒有「%2」，但 %3 有。請先做型別轉換，例如 ((%3) a).%2()。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. It has: %3.</source>
        <translation>%1 沒有「%2」。它有：%3。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here, and converting it could lose information. Cast it with (%2) if that is meant. To compare two numbers, use %3.compare.</source>
        <translation>這個值的型別是 %1，但這裡需要 %2，轉換可能丟失資訊。如果確實要轉換，請寫 (%2)。要比較兩個數，請用 %3.compare。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2. To order two of them, use compareTo.</source>
        <translation>運算子 %1 不能用於 %2。要比較兩者的先後，請用 compareTo。</translation>
    </message>
    <message>
        <source>%1 has been caught already.</source>
        <translation>%1 已經被捕獲過了。</translation>
    </message>
</context>
</TS>
