<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Editor</name>
    <message>
        <source>The Java of %1 no longer fitted and was removed. Undo brings it back.</source>
        <translation>%1已不適用，其中的 Java 被移除了。復原即可恢復。</translation>
    </message>
    <message>
        <source>This partitioner takes values of type %1, but the job&apos;s are %2.</source>
        <translation>這個分區器接收 %1 型別的值，而作業的值是 %2。</translation>
    </message>
    <message>
        <source>This code is for the key %1 (%2), which is not the job&apos;s key yet.</source>
        <translation>這段程式碼針對的鍵是 %1（%2），它還不是作業的鍵。</translation>
    </message>
    <message>
        <source>Java of %1</source>
        <translation>%1（Java）</translation>
    </message>
    <message>
        <source>Larger editor</source>
        <translation>放大編輯器</translation>
    </message>
    <message>
        <source>Use it as the key</source>
        <translation>用它作為鍵</translation>
    </message>
    <message>
        <source>Change the value</source>
        <translation>更改值的型別</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>關閉 (Esc)</translation>
    </message>
    <message>
        <source>This is not UTF-8. Open it in your own editor, copy it and paste it here.</source>
        <translation>它不是 UTF-8 編碼。請用你自己的編輯器開啟，複製後貼上到這裡。</translation>
    </message>
    <message>
        <source>Another file already gives %1.</source>
        <translation>已有另一個檔案提供了%1。</translation>
    </message>
    <message>
        <source>No key class, comparator or partitioner was found in it.</source>
        <translation>其中沒有找到鍵類別、比較器或分區器。</translation>
    </message>
    <message>
        <source>Files left out</source>
        <translation>未採用的檔案</translation>
    </message>
    <message>
        <source>With one reducer, Hadoop does not call it. Choose more reducers below.</source>
        <translation>只有一個 Reducer 時，Hadoop 不會呼叫它。請在下方調大 Reducer 數。</translation>
    </message>
    <message>
        <source>The data has nothing for %1 under that name. In the map code, replace each %2… with the value that belongs there.</source>
        <translation>資料裡沒有與 %1 同名的內容。請在 map 程式碼中，把每個 %2… 換成應有的值。</translation>
    </message>
    <message>
        <source>The type of %1 is narrower than that of the data, so the cast in the map code can lose digits.</source>
        <translation>%1 的型別比資料的型別窄，map 程式碼中的強制轉型可能會遺失位數。</translation>
    </message>
    <message>
        <source>The new key has no field %1. Choose the partitioner and the grouping again.</source>
        <translation>新的鍵沒有欄位 %1。請重新選擇分區器和分組方式。</translation>
    </message>
    <message>
        <source>Sort or group?</source>
        <translation>排序還是分組？</translation>
    </message>
    <message>
        <source>%1 is a comparator. What is it for? In your driver, it is set by setSortComparatorClass or by setGroupingComparatorClass.</source>
        <translation>%1 是一個比較器。它用來做什麼？在你的驅動類別中，它由 setSortComparatorClass 或 setGroupingComparatorClass 設定。</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分組</translation>
    </message>
</context>
<context>
    <name>shufflescope::CodeEdit</name>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
    </message>
</context>
</TS>
