<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>CloseUp</name>
    <message>
        <source>equator</source>
        <translation>赤道</translation>
    </message>
    <message>
        <source>data</source>
        <translation>資料</translation>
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
        <source>% %1 ReduceTasks</source>
        <translation>% %1 個分區</translation>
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
        <source>an empty segment</source>
        <translation>空段</translation>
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
        <source>by partition</source>
        <translation>按分區號</translation>
    </message>
    <message>
        <source>the comparator, in Java</source>
        <translation>用 Java 寫的比較器</translation>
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
    <message>
        <source>The index, sorted by partition and then by key</source>
        <translation>索引：已按分區排好，同一分區內按鍵排好</translation>
    </message>
    <message>
        <source>The index, in the order of arrival</source>
        <translation>索引：按記錄到達的順序</translation>
    </message>
    <message>
        <source>spill%1.out, one file on the local disk</source>
        <translation>spill%1.out：本機磁碟上的一個檔案</translation>
    </message>
    <message>
        <source>P%1 at %2</source>
        <translation>P%1 從 %2 起</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 排在前面</translation>
    </message>
    <message>
        <source>new equator</source>
        <translation>新赤道</translation>
    </message>
    <message>
        <source>old equator</source>
        <translation>舊赤道</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>spilling %1</source>
        <translation>正在溢寫 %1</translation>
    </message>
    <message>
        <source>soft limit %1</source>
        <translation>門檻 %1</translation>
    </message>
    <message>
        <source>not to scale</source>
        <translation>未按比例畫</translation>
    </message>
    <message>
        <source>setup() and cleanup() get no line</source>
        <translation>setup() 和 cleanup() 沒有輸入行</translation>
    </message>
    <message>
        <source>key: byte offset</source>
        <translation>鍵：位元組偏移量</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>value: line %1</source>
        <translation>值：第 %1 行</translation>
    </message>
    <message>
        <source>map() fails</source>
        <translation>map() 出錯</translation>
    </message>
    <message>
        <source>nothing is emitted</source>
        <translation>沒有輸出記錄</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>This job has no map code: each field takes the column of its name.</source>
        <translation>這個作業沒有寫 map 程式碼：每個欄位直接取同名的欄。</translation>
    </message>
    <message>
        <source>The mapper is Hadoop’s own class %1.</source>
        <translation>Mapper 用的是 Hadoop 內建的 %1 類別。</translation>
    </message>
    <message>
        <source>file.out, on the local disk</source>
        <translation>本機磁碟上的 file.out</translation>
    </message>
    <message>
        <source>the heap of heads</source>
        <translation>隊首組成的堆積</translation>
    </message>
    <message>
        <source>returns %1, but the partitions are 0 to %2</source>
        <translation>傳回 %1，但分區號只能是 0 到 %2</translation>
    </message>
    <message>
        <source>The partitioner is Hadoop’s own class %1.</source>
        <translation>分區器用的是 Hadoop 內建的 %1 類別。</translation>
    </message>
    <message>
        <source>records so far</source>
        <translation>目前的記錄數</translation>
    </message>
    <message>
        <source>With one ReduceTask the partitioner is not called: all records go to P0.</source>
        <translation>只有一個 ReduceTask，不呼叫分區器，所有記錄都進入 P0。</translation>
    </message>
    <message>
        <source>keys in order, cut at the split points</source>
        <translation>鍵按順序排開，在分割點處切開</translation>
    </message>
    <message>
        <source>the grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>This job has no reduce code: every key and value is written as it comes.</source>
        <translation>這個作業沒有寫 reduce 程式碼：鍵和值都原樣寫出。</translation>
    </message>
    <message>
        <source>The reducer is Hadoop’s own class %1.</source>
        <translation>Reducer 用的是 Hadoop 內建的 %1 類別。</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>還沒寫</translation>
    </message>
    <message>
        <source>both</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>left →</source>
        <translation>左 →</translation>
    </message>
    <message>
        <source>← right</source>
        <translation>← 右</translation>
    </message>
    <message>
        <source>Every entry of the index. The higher a bar, the later its record comes in the sorted order.</source>
        <translation>這裡是全部索引項。柱子越高，這筆記錄排好序後越靠後。</translation>
    </message>
    <message>
        <source>split %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>the input, %2</source>
        <translation>輸入資料，%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>block %1, up to %2</source>
        <translation>區塊 %1，最大 %2</translation>
    </message>
    <message>
        <source>split %1: %2</source>
        <translation>切片 %1：%2</translation>
    </message>
    <message>
        <source>the record</source>
        <translation>指向的記錄</translation>
    </message>
    <message>
        <source>not yet in order</source>
        <translation>還沒調整好</translation>
    </message>
    <message>
        <source>the top goes first</source>
        <translation>頂端排在最前面</translation>
    </message>
    <message>
        <source>the key object</source>
        <translation>key 物件</translation>
    </message>
    <message>
        <source>empty: %1</source>
        <translation>空段：%1</translation>
    </message>
    <message>
        <source>reduce() takes this one</source>
        <translation>reduce() 取走這一筆</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>還有 %1 筆</translation>
    </message>
    <message>
        <source>not sorted yet: the newest is on the left</source>
        <translation>還沒排序：最新的一筆在最左邊</translation>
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
