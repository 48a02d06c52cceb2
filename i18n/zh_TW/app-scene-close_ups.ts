<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>CloseUp</name>
    <message>
        <source>equator</source>
        <translation>赤道 (equator)</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>中繼資料</translation>
    </message>
    <message>
        <source>data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>limit %1 %</source>
        <translation>門檻 %1 %</translation>
    </message>
    <message>
        <source>In the buffer, in order of arrival</source>
        <translation>緩衝區中的記錄，按到達順序</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>分區號</translation>
    </message>
    <message>
        <source>Java, line %1</source>
        <translation>Java 第 %1 行</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1，遞減</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1，遞增</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>出錯</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 組</translation>
    </message>
    <message>
        <source>returns %1: a new group</source>
        <translation>傳回 %1：新的一組</translation>
    </message>
    <message>
        <source>returns 0: the same group</source>
        <translation>傳回 0：同一組</translation>
    </message>
    <message>
        <source>no lines</source>
        <translation>沒有內容</translation>
    </message>
    <message>
        <source>map %1</source>
        <translation>Map %1</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>已取完</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>隊首</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>歸併結果</translation>
    </message>
    <message>
        <source>file.out</source>
        <translation>file.out</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>傳回 %1</translation>
    </message>
    <message>
        <source>On disk: file.out</source>
        <translation>磁碟上：file.out</translation>
    </message>
    <message>
        <source>% %1 reducers</source>
        <translation>% %1 個分區</translation>
    </message>
    <message>
        <source>every key</source>
        <translation>所有的鍵</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>%1 之前</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>從 %1 起</translation>
    </message>
    <message>
        <source>One reducer, so it is not called: all go to P0.</source>
        <translation>只有一個 Reduce 任務，不呼叫分區器，全部進入 P0。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空檔案</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>剛才是 %1</translation>
    </message>
    <message>
        <source>values, read once</source>
        <translation>values：只能讀一遍</translation>
    </message>
    <message>
        <source>key: one object</source>
        <translation>key：始終是同一個物件</translation>
    </message>
    <message>
        <source>value: one object</source>
        <translation>value：始終是同一個物件</translation>
    </message>
    <message>
        <source>an empty segment</source>
        <translation>空段</translation>
    </message>
    <message>
        <source>Map outputs</source>
        <translation>各 Map 任務的輸出</translation>
    </message>
    <message>
        <source>network</source>
        <translation>網路</translation>
    </message>
    <message>
        <source>In the memory of reducer %1</source>
        <translation>Reduce 任務 %1 的記憶體</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>sorted</source>
        <translation>排序完成</translation>
    </message>
    <message>
        <source>by partition: swap</source>
        <translation>按分區號：交換</translation>
    </message>
    <message>
        <source>by partition: no swap</source>
        <translation>按分區號：不交換</translation>
    </message>
    <message>
        <source>returns %1: swap</source>
        <translation>傳回 %1：交換</translation>
    </message>
    <message>
        <source>returns %1: no swap</source>
        <translation>傳回 %1：不交換</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>combiner: %1 → %2</source>
        <translation>Combiner：%1 → %2</translation>
    </message>
    <message>
        <source>On disk: spill%1.out</source>
        <translation>磁碟上：spill%1.out</translation>
    </message>
    <message>
        <source>by partition</source>
        <translation>按分區號</translation>
    </message>
    <message>
        <source>Every slot of the buffer. The higher a bar, the later its record comes in the sorted order.</source>
        <translation>緩衝區中的所有位置。柱子越高，這筆記錄排好序後越靠後。</translation>
    </message>
    <message>
        <source>the comparator, in Java</source>
        <translation>用 Java 寫的比較器</translation>
    </message>
    <message>
        <source>The partitions are 0 to %1.</source>
        <translation>分區號只能是 0 到 %1。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>不是文字</translation>
    </message>
    <message>
        <source>no lines read</source>
        <translation>未讀取任何行</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
</context>
</TS>
