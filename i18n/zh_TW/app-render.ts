<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>CloseUp</name>
    <message>
        <source>%1, descending</source>
        <translation>%1 遞減</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1 遞增</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>GIF and MP4 need the ffmpeg program, which is not on the PATH. Install it (on Debian: sudo apt install ffmpeg), or export PDF slides instead.</source>
        <translation>匯出 GIF 和 MP4 需要 ffmpeg 程式，但在 PATH 中找不到它。請先安裝（Debian 上：sudo apt install ffmpeg），或改為匯出 PDF 投影片。</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg 無法寫出影片：%1</translation>
    </message>
    <message>
        <source>The file is not complete.</source>
        <translation>檔案不完整。</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>the output of job %1</source>
        <translation>作業 %1 的輸出</translation>
    </message>
    <message>
        <source>the job’s own rows</source>
        <translation>作業自帶的資料</translation>
    </message>
    <message>
        <source>each field takes the column of its name</source>
        <translation>每個欄位取同名欄的值</translation>
    </message>
    <message>
        <source>Java code</source>
        <translation>Java 程式碼</translation>
    </message>
    <message>
        <source>not called: all records go to P0</source>
        <translation>不呼叫：所有記錄都進入 P0</translation>
    </message>
    <message>
        <source>by ranges of keys, with no split point: all records go to P0</source>
        <translation>按鍵的範圍分區，沒有分割點：所有記錄都進入 P0</translation>
    </message>
    <message>
        <source>by ranges of keys, with the split points %1</source>
        <translation>按鍵的範圍分區，分割點為 %1</translation>
    </message>
    <message>
        <source>%1; then %2</source>
        <translation>%1；再按 %2</translation>
    </message>
    <message>
        <source>%1 (the key, descending)</source>
        <translation>%1（按鍵遞減）</translation>
    </message>
    <message>
        <source>%1 (the key, ascending)</source>
        <translation>%1（按鍵遞增）</translation>
    </message>
    <message>
        <source>none (the sort comparator decides)</source>
        <translation>無（由排序比較器決定）</translation>
    </message>
    <message>
        <source>no code: every key and value is written as it comes</source>
        <translation>沒有程式碼：每個鍵和值都原樣寫出</translation>
    </message>
    <message>
        <source>%1: writes the key and the sum of its values</source>
        <translation>%1：寫出鍵和各值之和</translation>
    </message>
    <message>
        <source>Hadoop’s own class %1</source>
        <translation>Hadoop 內建的類別 %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>MapTasks: %1, ReduceTasks: %2</source>
        <translation>%1 個 MapTask，%2 個 ReduceTask</translation>
    </message>
    <message>
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>%1, which spills at %2; the merge factor is %3</source>
        <translation>%1，用到 %2 時溢寫；歸併因子為 %3</translation>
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
        <source>keys that are equal in these fields: %1</source>
        <translation>%1 相同的鍵為一組</translation>
    </message>
</context>
</TS>
