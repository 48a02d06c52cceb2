<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Summary</name>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>The class list was read as GBK: “%1”. If that is wrong, choose its encoding.</source>
        <translation>學生名單是按 GBK 讀取的：「%1」。如果不對，請選擇它的編碼。</translation>
    </message>
    <message>
        <source>The class list is not in UTF-8. Choose the encoding that reads it correctly: %1</source>
        <translation>學生名單不是 UTF-8 編碼。請選擇能正確讀出它的編碼：%1</translation>
    </message>
    <message>
        <source>These are on the class list more than once, and get a sheet each time. The sheet’s number tells them apart: %1</source>
        <translation>這些學生在名單中出現了不止一次，每次都有一份練習單，可按練習單的編號區分：%1</translation>
    </message>
    <message>
        <source>A class list is one file, not a folder.</source>
        <translation>學生名單應是一個檔案，而不是資料夾。</translation>
    </message>
    <message>
        <source>This file is too large for a class list.</source>
        <translation>這個檔案太大，不像是學生名單。</translation>
    </message>
    <message>
        <source>This row of the class list is no student: %1</source>
        <translation>名單中的這一行不是學生：%1</translation>
    </message>
    <message>
        <source>The class list has several students on a line.</source>
        <translation>名單的一行中有多位學生。</translation>
    </message>
    <message>
        <source>The class list names no student.</source>
        <translation>名單中沒有學生。</translation>
    </message>
    <message>
        <source>The arguments of main()</source>
        <translation>main() 的參數</translation>
    </message>
    <message>
        <source>The code may read %1, which is too long to print or is not text. Give it to the students yourself.</source>
        <translation>程式碼可能會讀取 %1，但它太長或不是文字，無法印出。請另行發給學生。</translation>
    </message>
    <message>
        <source>The code uses random numbers or the time. No student can work out an answer that depends on them.</source>
        <translation>程式碼用到了隨機數或時間。依賴於它們的答案，學生無法算出。</translation>
    </message>
    <message>
        <source>Even one row of the input gives too many records for a worksheet.</source>
        <translation>哪怕只有一行輸入，產生的記錄對練習單來說也太多了。</translation>
    </message>
    <message>
        <source>The job’s input has no rows to make a sheet from.</source>
        <translation>作業的輸入中沒有可用來出題的行。</translation>
    </message>
    <message>
        <source>No worksheet can be made: on a few rows of its input, the job fails or map() emits nothing.</source>
        <translation>無法產生練習單：只用輸入中的幾行時，作業會失敗，或者 map() 沒有輸出。</translation>
    </message>
    <message>
        <source>There can be from 1 to %1 worksheets, not %2.</source>
        <translation>練習單可以有 1 到 %1 份，不能是 %2 份。</translation>
    </message>
    <message>
        <source>The input has too few different rows. Sheets with the same records as another: %1.</source>
        <translation>輸入中不同的行太少。有 %1 份練習單的記錄與別的練習單相同。</translation>
    </message>
    <message>
        <source>A project’s worksheets need input that is lines of UTF-8 text, and this file is not.</source>
        <translation>專案的練習單要求輸入是一行行的 UTF-8 文字，而這個檔案不是。</translation>
    </message>
</context>
</TS>
