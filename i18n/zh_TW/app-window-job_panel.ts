<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>JobPanel</name>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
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
        <translation>Combiner（合併）</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
</context>
<context>
    <name>Sliders</name>
    <message>
        <source>Maps</source>
        <translation>Map 數</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 數</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>歸併因子</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>%1, holds all records</source>
        <translation>%1，可容納全部記錄</translation>
    </message>
    <message>
        <source>%1, about %2k records</source>
        <translation>%1，約 %2k 筆記錄</translation>
    </message>
    <message>
        <source>%1, about 1 record</source>
        <translation>%1，約 1 筆記錄</translation>
    </message>
    <message>
        <source>%1, about %2 records</source>
        <translation>%1，約 %2 筆記錄</translation>
    </message>
    <message>
        <source>%1: go back to what the driver sets</source>
        <translation>%1：恢復為驅動類別的設定</translation>
    </message>
    <message>
        <source>A marked setting overrides the driver&apos;s, in every job.</source>
        <translation>帶標記的設定會覆蓋驅動類別的設定，對每個作業都有效。</translation>
    </message>
</context>
<context>
    <name>shufflescope::JobPanel</name>
    <message>
        <source>kept in the job</source>
        <translation>儲存在作業中</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 個檔案</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 列</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Key and value</source>
        <translation>鍵和值</translation>
    </message>
    <message>
        <source>Further notes: %1.</source>
        <translation>另有 %1 條說明。</translation>
    </message>
</context>
<context>
    <name>shufflescope::PlaceSection</name>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show it as Java, and edit it there</source>
        <translation>顯示為 Java，並在其中修改</translation>
    </message>
    <message>
        <source>Hash of %1</source>
        <translation>%1 的雜湊值</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>未選擇</translation>
    </message>
    <message>
        <source>Ranges, at given split points</source>
        <translation>依給定的分割點劃分範圍</translation>
    </message>
</context>
<context>
    <name>shufflescope::RuleRows</name>
    <message>
        <source>Ready choices</source>
        <translation>常用選項</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>新增欄位</translation>
    </message>
    <message>
        <source>descending</source>
        <translation>遞減</translation>
    </message>
    <message>
        <source>ascending</source>
        <translation>遞增</translation>
    </message>
    <message>
        <source>as the sort comparator</source>
        <translation>同排序比較器</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1，遞增</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1，遞減</translation>
    </message>
    <message>
        <source>Use %1 instead</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
</TS>
