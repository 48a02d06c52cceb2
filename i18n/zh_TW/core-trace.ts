<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Comparison</name>
    <message>
        <source>(no such lines)</source>
        <translation>（沒有這幾行）</translation>
    </message>
    <message>
        <source>%1 descending</source>
        <translation>%1 降序</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>hash of %1</source>
        <translation>按 %1 的雜湊值</translation>
    </message>
    <message>
        <source>ranges from a sample</source>
        <translation>按取樣得到的區間</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>ranges cut at %1</source>
        <translation>以 %1 為分割點</translation>
    </message>
    <message>
        <source>each field takes its column</source>
        <translation>每個欄位取同名的欄</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>同排序比較器</translation>
    </message>
    <message>
        <source>every record</source>
        <translation>每筆記錄</translation>
    </message>
    <message>
        <source>%1, separator: %2, header: %3</source>
        <translation>%1，分隔符：%2，標題列：%3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>有</translation>
    </message>
    <message>
        <source>no</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>讀取方式</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Rows per MapTask</source>
        <translation>每個 MapTask 的列數</translation>
    </message>
    <message>
        <source>a whole file</source>
        <translation>整個檔案</translation>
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
        <source>Map code</source>
        <translation>map 程式碼</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 個數</translation>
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
        <source>Soft limit</source>
        <translation>溢寫閾值</translation>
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
        <source>Merge factor</source>
        <translation>歸併因子</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Reduce code</source>
        <translation>reduce 程式碼</translation>
    </message>
    <message>
        <source>title rows: %1, decimal mark: %2, totals: %3</source>
        <translation>標題列數：%1，小數點：%2，合計列：%3</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Rows and numbers</source>
        <translation>列與數字</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>The animation would pass its limit of %1 MiB of memory. Many maps or spills with many reducers, long lines and much printing all add to it.</source>
        <translation>動畫所需的記憶體會超過 %1 MiB 的上限。Map 或溢寫很多而 Reducer 也很多、行很長、印出很多內容，都會增加記憶體用量。</translation>
    </message>
    <message>
        <source>The input has more than the limit of %1 rows.</source>
        <translation>輸入超過了 %1 列的上限。</translation>
    </message>
    <message>
        <source>The map emits more than the limit of %1 records.</source>
        <translation>Map 輸出超過了 %1 筆記錄的上限。</translation>
    </message>
    <message>
        <source>The job failed, and was not recorded.</source>
        <translation>作業失敗了，而且沒有被記錄下來。</translation>
    </message>
    <message>
        <source>Several jobs before this one were too large.</source>
        <translation>在它之前已有多個作業過大。</translation>
    </message>
</context>
</TS>
