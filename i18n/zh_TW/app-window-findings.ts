<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>診斷</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到這一步</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>如何修改</translation>
    </message>
    <message>
        <source>Checking the job…</source>
        <translation>正在檢查作業…</translation>
    </message>
    <message>
        <source>The job is checked as soon as it runs.</source>
        <translation>作業執行起來後會自動檢查。</translation>
    </message>
    <message>
        <source>Each run is checked for comparators that contradict themselves, groups that are split, a combiner that changes the result, and other common mistakes.</source>
        <translation>每次執行都會檢查：比較器是否自相矛盾，同一組是否被拆散，Combiner 是否改變了結果，以及其他常見錯誤。</translation>
    </message>
    <message>
        <source>Show where to change it</source>
        <translation>顯示要修改的位置</translation>
    </message>
    <message>
        <source>Try these keys</source>
        <translation>比較這兩個鍵</translation>
    </message>
    <message>
        <source>This comes after the rows that can be animated.</source>
        <translation>動畫只播放輸入的前一部分，問題出在那之後。</translation>
    </message>
    <message>
        <source>The job could not be checked.</source>
        <translation>無法檢查這個作業。</translation>
    </message>
    <message>
        <source>Partition by ranges</source>
        <translation>改為依範圍分區</translation>
    </message>
    <message>
        <source>Hash the group&apos;s fields</source>
        <translation>改用分組欄位的雜湊值</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Show the bytes</source>
        <translation>檢視位元組</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>改進辦法</translation>
    </message>
    <message>
        <source>Apply this fix</source>
        <translation>應用此修改</translation>
    </message>
</context>
<context>
    <name>TwoKeys</name>
    <message>
        <source>Two keys</source>
        <translation>試比兩鍵</translation>
    </message>
    <message>
        <source>Try two keys</source>
        <translation>試著比較兩個鍵</translation>
    </message>
    <message>
        <source>one group</source>
        <translation>同一組</translation>
    </message>
    <message>
        <source>two groups</source>
        <translation>不同組</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>並列</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 排在前面</translation>
    </message>
    <message>
        <source>%1 against %2: %3, %4</source>
        <translation>比較 %1 和 %2：%3，%4</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 against %2 fails</source>
        <translation>比較 %1 和 %2 時出錯</translation>
    </message>
    <message>
        <source>%1 gets no partition</source>
        <translation>算不出 %1 的分區</translation>
    </message>
    <message>
        <source>%1 goes to P%2</source>
        <translation>%1 進入 P%2</translation>
    </message>
    <message>
        <source>What a combiner emits stays in its partition.</source>
        <translation>Combiner 的輸出留在原來的分區。</translation>
    </message>
    <message>
        <source>The program no longer runs this job.</source>
        <translation>程式已不再執行這個作業。</translation>
    </message>
    <message>
        <source>This job has no reducers, so its keys are neither sorted nor partitioned.</source>
        <translation>這個作業沒有 Reducer，所以它的鍵既不排序，也不分區。</translation>
    </message>
    <message>
        <source>This job has too many records to list. Animate its first rows to choose among those.</source>
        <translation>這個作業的記錄太多，無法列出。請先播放它的前幾列，再從中選擇。</translation>
    </message>
</context>
<context>
    <name>shufflescope::TwoKeysView</name>
    <message>
        <source>First key</source>
        <translation>第一個鍵</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>第二個鍵</translation>
    </message>
    <message>
        <source>Take the keys of this step</source>
        <translation>取目前這一步的兩個鍵</translation>
    </message>
    <message>
        <source>%1 · combined</source>
        <translation>%1 · Combiner 輸出</translation>
    </message>
    <message>
        <source>%1 · line %2</source>
        <translation>%1 · 第 %2 行</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>Grouping, by the sort comparator</source>
        <translation>分組（沿用排序比較器）</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
</context>
</TS>
