<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>ExportDialog</name>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，沒有寫出任何內容。</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>沒有寫出任何內容。%1</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Open the sheets</source>
        <translation>開啟練習單</translation>
    </message>
    <message>
        <source>Make the sheets</source>
        <translation>產生練習單</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>學生名單</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Number of sheets</source>
        <translation>練習單份數</translation>
    </message>
    <message>
        <source>Records on a sheet</source>
        <translation>每份的記錄數</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>隨機種子</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>A4 sheets to work by hand: partitions, a spill, the groups and the output. Each has other data, and another seed changes it all. The answer key is a second file.</source>
        <translation>供手算的 A4 練習單：分區、溢寫、分組和輸出。每份的資料各不相同，換一個隨機種子就全部換新。答案另存為一個檔案。</translation>
    </message>
    <message>
        <source>Sheets: %1, in %2. The answer key is in %3.</source>
        <translation>共 %1 份練習單，在 %2 中。答案在 %3 中。</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>練習單…</translation>
    </message>
</context>
<context>
    <name>shufflescope::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>練習單</translation>
    </message>
    <message>
        <source>A text or CSV file, if the sheets are to have names</source>
        <translation>若要印上姓名，請選一個文字或 CSV 檔案</translation>
    </message>
    <message>
        <source>UTF-8 or GBK</source>
        <translation>UTF-8 或 GBK</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Choose a class list</source>
        <translation>選擇學生名單</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
</TS>
