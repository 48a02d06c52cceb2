<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Narration</name>
    <message>
        <source>Map %1 · its output</source>
        <translation>Map 任務 %1 · 最終輸出</translation>
    </message>
    <message>
        <source>Map %1 · merging P%2, pass %3</source>
        <translation>Map 任務 %1 · 歸併 P%2，第 %3 輪</translation>
    </message>
    <message>
        <source>Map %1 · merging P%2</source>
        <translation>Map 任務 %1 · 歸併 P%2</translation>
    </message>
    <message>
        <source>The input, cut into splits</source>
        <translation>輸入被切成切片</translation>
    </message>
    <message>
        <source>Map %1 · map()</source>
        <translation>Map 任務 %1 · map()</translation>
    </message>
    <message>
        <source>Map %1 · partition</source>
        <translation>Map 任務 %1 · 分區</translation>
    </message>
    <message>
        <source>Map %1 · ring buffer</source>
        <translation>Map 任務 %1 · 環形緩衝區</translation>
    </message>
    <message>
        <source>Map %1 · sorting spill %2</source>
        <translation>Map 任務 %1 · 溢寫 %2：排序</translation>
    </message>
    <message>
        <source>Map %1 · writing spill %2</source>
        <translation>Map 任務 %1 · 溢寫 %2：寫入磁碟</translation>
    </message>
    <message>
        <source>Reducer %1 · shuffle</source>
        <translation>Reduce 任務 %1 · Shuffle</translation>
    </message>
    <message>
        <source>Reducer %1 · merging</source>
        <translation>Reduce 任務 %1 · 歸併</translation>
    </message>
    <message>
        <source>Reducer %1 · grouping</source>
        <translation>Reduce 任務 %1 · 分組</translation>
    </message>
    <message>
        <source>Reducer %1 · reduce call %2</source>
        <translation>Reduce 任務 %1 · 第 %2 次呼叫 reduce()</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Reducer %1 · done</source>
        <translation>Reduce 任務 %1 · 完成</translation>
    </message>
    <message>
        <source>The job fails here.</source>
        <translation>作業在這裡失敗。</translation>
    </message>
    <message>
        <source>The job fails at %1.</source>
        <translation>作業在處理 %1 時失敗。</translation>
    </message>
    <message>
        <source>The job fails comparing %1 with %2.</source>
        <translation>作業在比較 %1 和 %2 時失敗。</translation>
    </message>
    <message>
        <source>Reducer %1 · outside reduce()</source>
        <translation>Reduce 任務 %1 · reduce() 之外</translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢寫</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>歸併</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reduce</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>a line becomes a key and a value</source>
        <translation>一行文字變成鍵和值</translation>
    </message>
    <message>
        <source>tagged now, parted by the sort</source>
        <translation>先打分區標記，排序時才分開</translation>
    </message>
    <message>
        <source>one buffer for all partitions</source>
        <translation>所有分區共用一個緩衝區</translation>
    </message>
    <message>
        <source>by partition, then by key</source>
        <translation>先按分區，再按鍵</translation>
    </message>
    <message>
        <source>one segment for each partition</source>
        <translation>每個分區一段</translation>
    </message>
    <message>
        <source>the least head goes next</source>
        <translation>最小的隊首先走</translation>
    </message>
    <message>
        <source>one sorted segment for each reducer</source>
        <translation>每個 Reduce 任務一個有序的段</translation>
    </message>
    <message>
        <source>its own partition, from every map</source>
        <translation>向每個 Map 任務拉取自己的分區</translation>
    </message>
    <message>
        <source>only neighbours are compared</source>
        <translation>只比較相鄰的兩個鍵</translation>
    </message>
    <message>
        <source>one call for each group</source>
        <translation>每組呼叫一次</translation>
    </message>
    <message>
        <source>one file for each reducer</source>
        <translation>每個 Reduce 任務一個檔案</translation>
    </message>
    <message>
        <source>Sort and spill</source>
        <translation>排序與溢寫</translation>
    </message>
    <message>
        <source>map %1</source>
        <translation>Map %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢寫 %1</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 輪</translation>
    </message>
    <message>
        <source>no reducers, so nothing is sorted</source>
        <translation>沒有 Reduce 任務，所以不排序</translation>
    </message>
    <message>
        <source>no part file</source>
        <translation>沒有 part 檔案</translation>
    </message>
</context>
</TS>
