<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Choices</name>
    <message>
        <source>Each line as a key</source>
        <translation>每行文字作為鍵</translation>
    </message>
    <message>
        <source>Each word, with the count 1</source>
        <translation>每個單詞，計數 1</translation>
    </message>
    <message>
        <source>Each field from its column</source>
        <translation>各欄位取自同名的欄</translation>
    </message>
    <message>
        <source>Each row&apos;s %1, with the count 1</source>
        <translation>每列的 %1，計數 1</translation>
    </message>
    <message>
        <source>Each word of %1, with the count 1</source>
        <translation>%1 中的每個單詞，計數 1</translation>
    </message>
    <message>
        <source>The number of records</source>
        <translation>記錄的筆數</translation>
    </message>
    <message>
        <source>Every record</source>
        <translation>每筆記錄</translation>
    </message>
    <message>
        <source>The first record</source>
        <translation>第一筆記錄</translation>
    </message>
    <message>
        <source>The first %1 records</source>
        <translation>前 %1 筆記錄</translation>
    </message>
    <message>
        <source>The sum of %1</source>
        <translation>%1 的總和</translation>
    </message>
    <message>
        <source>The maximum of %1</source>
        <translation>%1 的最大值</translation>
    </message>
    <message>
        <source>The minimum of %1</source>
        <translation>%1 的最小值</translation>
    </message>
    <message>
        <source>The mean of %1</source>
        <translation>%1 的平均值</translation>
    </message>
    <message>
        <source>No combiner</source>
        <translation>不用 Combiner</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1 遞增</translation>
    </message>
    <message>
        <source>Every field, ascending</source>
        <translation>所有欄位遞增</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1 遞減</translation>
    </message>
    <message>
        <source>Every field, descending</source>
        <translation>所有欄位遞減</translation>
    </message>
    <message>
        <source>%1 before the other fields, ascending</source>
        <translation>先按 %1 遞增，再按其餘欄位</translation>
    </message>
    <message>
        <source>%1 before the other fields, descending</source>
        <translation>先按 %1 遞減，再按其餘欄位</translation>
    </message>
    <message>
        <source>Same as the sort comparator</source>
        <translation>與排序比較器相同</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Hash of %1</source>
        <translation>%1 的雜湊值</translation>
    </message>
    <message>
        <source>Hash of the whole key</source>
        <translation>整個鍵的雜湊值</translation>
    </message>
    <message>
        <source>Ranges of keys (total sort)</source>
        <translation>依鍵的範圍（全排序）</translation>
    </message>
    <message>
        <source>Every value, after %1</source>
        <translation>%1 和每個值</translation>
    </message>
    <message>
        <source>Ranges at the job&apos;s split points</source>
        <translation>按作業給定的分割點劃分範圍</translation>
    </message>
    <message>
        <source>%1, as Java prints it</source>
        <translation>%1，依 Java 的格式輸出</translation>
    </message>
    <message>
        <source>The combiner “%1” folds several records into one, so the reducer “%2” would give a wrong answer. Remove the combiner, or let the reducer compute the same. To watch it go wrong, add a comment to the combiner&apos;s Java, which makes it your own code.</source>
        <translation>Combiner「%1」會把多筆記錄合成一筆，因此 reducer「%2」會算出錯誤的結果。請去掉 Combiner，或讓 reducer 做同樣的計算。如果想觀察它怎樣出錯，請在 Combiner 的 Java 程式碼中加一行註解，它就成了你自己的程式碼。</translation>
    </message>
    <message>
        <source>None: one ReduceTask gets all</source>
        <translation>無：全部交給一個 ReduceTask</translation>
    </message>
</context>
</TS>
