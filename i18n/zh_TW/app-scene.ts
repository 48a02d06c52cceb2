<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Narration</name>
    <message>
        <source>The input, cut into splits</source>
        <translation>輸入資料的切片</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>結果</translation>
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
        <source>merging</source>
        <translation>歸併</translation>
    </message>
    <message>
        <source>its output</source>
        <translation>輸出檔案</translation>
    </message>
    <message>
        <source>merging P%1, pass %2</source>
        <translation>歸併 P%1，第 %2 輪</translation>
    </message>
    <message>
        <source>merging P%1</source>
        <translation>歸併 P%1</translation>
    </message>
    <message>
        <source>map()</source>
        <translation>map()</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>ring buffer</source>
        <translation>環形緩衝區</translation>
    </message>
    <message>
        <source>sorting spill %1</source>
        <translation>第 %1 號溢寫的排序</translation>
    </message>
    <message>
        <source>grouping</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>reduce(), call %1</source>
        <translation>第 %1 次呼叫 reduce()</translation>
    </message>
    <message>
        <source>outside reduce()</source>
        <translation>在 reduce() 之外</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>作業全景</translation>
    </message>
    <message>
        <source>Copying across the network</source>
        <translation>透過網路拷貝</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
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
    <message>
        <source>Split</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>拷貝</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>a line becomes a key and a value</source>
        <translation>一行文字變成鍵和值</translation>
    </message>
    <message>
        <source>one buffer for all partitions</source>
        <translation>所有分區共用一個緩衝區</translation>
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
        <source>spill %1</source>
        <translation>溢寫檔 %1</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 輪</translation>
    </message>
    <message>
        <source>no part file</source>
        <translation>沒有 part 檔案</translation>
    </message>
    <message>
        <source>quicksort moves index entries, not data</source>
        <translation>快速排序只移動索引項，不移動資料</translation>
    </message>
    <message>
        <source>quicksort went too deep: heap sort</source>
        <translation>快速排序遞迴過深，改用堆積排序</translation>
    </message>
    <message>
        <source>quicksort: insertion sort for a range under %1</source>
        <translation>快速排序：區間不到 %1 項就用插入排序</translation>
    </message>
    <message>
        <source>quicksort, on a range of %1 entries</source>
        <translation>快速排序：當前區間有 %1 項</translation>
    </message>
    <message>
        <source>no ReduceTasks, so nothing is sorted</source>
        <translation>沒有 ReduceTask，所以不排序</translation>
    </message>
    <message>
        <source>the tasks of each side run at the same time</source>
        <translation>同一側的任務同時執行</translation>
    </message>
    <message>
        <source>one MapTask for each split</source>
        <translation>一個切片對應一個 MapTask</translation>
    </message>
    <message>
        <source>which ReduceTask gets the record</source>
        <translation>這筆記錄交給哪個 ReduceTask</translation>
    </message>
    <message>
        <source>one sorted segment for each ReduceTask</source>
        <translation>每個 ReduceTask 對應一個有序的段</translation>
    </message>
    <message>
        <source>only the heads are compared</source>
        <translation>只比較各段的隊首</translation>
    </message>
    <message>
        <source>each ReduceTask takes its own partition</source>
        <translation>每個 ReduceTask 只取自己的分區</translation>
    </message>
    <message>
        <source>a band holds the lines of one reduce() call</source>
        <translation>同一條色帶裡的行來自同一次 reduce() 呼叫</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
</context>
<context>
    <name>Waypoint</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分區 %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢寫 %1</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 組</translation>
    </message>
</context>
</TS>
