<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Charts</name>
    <message>
        <source>How many groups of each size</source>
        <translation>每種大小的組各有幾個</translation>
    </message>
    <message>
        <source>%1 in use · spills: %2 of %3</source>
        <translation>已用 %1 · 溢寫 %2 / %3 次</translation>
    </message>
    <message>
        <source>Buffer fill, MapTask %1</source>
        <translation>MapTask %1 的緩衝區用量</translation>
    </message>
    <message>
        <source>Records per ReduceTask</source>
        <translation>各 ReduceTask 的記錄數</translation>
    </message>
    <message>
        <source>Comparisons are counted only in a run that is animated.</source>
        <translation>只有能播放動畫的執行才統計比較次數。</translation>
    </message>
    <message>
        <source>Comparisons by phase</source>
        <translation>各階段的比較次數</translation>
    </message>
    <message>
        <source>Group sizes</source>
        <translation>組的大小</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>by buffer size, in bytes</source>
        <translation>隨緩衝區大小（位元組）</translation>
    </message>
    <message>
        <source>by merge factor</source>
        <translation>隨歸併因子</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>要改變的設定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run the job %1 times</source>
        <translation>把作業執行 %1 次</translation>
    </message>
    <message>
        <source>Spilled Records</source>
        <translation>Spilled Records</translation>
    </message>
    <message>
        <source>Each bar is a real run. The coloured one is this job.</source>
        <translation>每根柱子都是一次真實執行，彩色的是目前作業。</translation>
    </message>
    <message>
        <source>This needs a job that has run to its end.</source>
        <translation>需要一個成功執行完的作業。</translation>
    </message>
    <message>
        <source>The %1 fullest and the %1 emptiest of %2 ReduceTasks</source>
        <translation>%2 個 ReduceTask 中記錄最多和最少的各 %1 個</translation>
    </message>
    <message>
        <source>With another setting, this job does not run to its end.</source>
        <translation>換一種設定後，這個作業無法執行到結束。</translation>
    </message>
</context>
<context>
    <name>shufflescope::BufferPlot</name>
    <message>
        <source>limit %1 (%2 %)</source>
        <translation>閾值 %1（%2 %）</translation>
    </message>
    <message>
        <source>limit %1 (%2 %), far above</source>
        <translation>閾值 %1（%2 %），遠超圖示範圍</translation>
    </message>
    <message>
        <source>bytes collected</source>
        <translation>累計收集的位元組</translation>
    </message>
    <message>
        <source>spills %1 to %2</source>
        <translation>第 %1 至 %2 次溢寫</translation>
    </message>
</context>
</TS>
