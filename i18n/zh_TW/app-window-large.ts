<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>shufflescope::LargeJobView</name>
    <message>
        <source>Animate the first rows</source>
        <translation>只播放前幾列</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The job by task</source>
        <translation>作業的各個任務</translation>
    </message>
    <message>
        <source>Running the whole job…</source>
        <translation>正在執行整個作業…</translation>
    </message>
    <message>
        <source>Merge the spills: %1 %</source>
        <translation>歸併溢寫檔案：%1 %</translation>
    </message>
    <message>
        <source>Map, sort and spill: %1 %</source>
        <translation>Map、排序和溢寫：%1 %</translation>
    </message>
    <message>
        <source>Copy, group and reduce: %1 %</source>
        <translation>拷貝、分組和 Reduce：%1 %</translation>
    </message>
    <message>
        <source>This job is too large to animate record by record. %1</source>
        <translation>這個作業太大，無法逐筆記錄播放動畫。%1</translation>
    </message>
</context>
<context>
    <name>shufflescope::TaskMap</name>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>Records: %1</source>
        <translation>%1 筆記錄</translation>
    </message>
    <message>
        <source>Rows read: %1 · Spills: %2</source>
        <translation>讀入 %1 列 · 溢寫 %2 次</translation>
    </message>
    <message>
        <source>ReduceTask %1 · P%1</source>
        <translation>ReduceTask %1 · P%1</translation>
    </message>
    <message>
        <source>Groups: %1 · Lines: %2</source>
        <translation>%1 組 · 輸出 %2 行</translation>
    </message>
</context>
</TS>
