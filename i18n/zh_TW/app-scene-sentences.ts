<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Narration</name>
    <message>
        <source>map() is still on line %1, “%2”.</source>
        <translation>map() 還在處理第 %1 行「%2」。</translation>
    </message>
    <message>
        <source>map() reads line %1, “%2”.</source>
        <translation>map() 讀入第 %1 行「%2」。</translation>
    </message>
    <message>
        <source>It emits the key %1, with no value.</source>
        <translation>輸出鍵 %1，沒有值。</translation>
    </message>
    <message>
        <source>It emits the key %1 with the value %2.</source>
        <translation>輸出鍵 %1，值為 %2。</translation>
    </message>
    <message>
        <source>getPartition returns %1 for %2.</source>
        <translation>getPartition 對 %2 傳回 %1。</translation>
    </message>
    <message>
        <source>The keys gave no split point, so there is one range.</source>
        <translation>從這些鍵中取不出分割點，所以只有一個區間。</translation>
    </message>
    <message>
        <source>It emits nothing.</source>
        <translation>沒有輸出任何記錄。</translation>
    </message>
    <message>
        <source>Line %1 of its Java decides.</source>
        <translation>結果由 Java 程式碼第 %1 行給出。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The combiner is called for %1 alone.</source>
        <translation>這一組只有 %1，同樣要呼叫 Combiner。</translation>
    </message>
    <message>
        <source>The combiner is called for %1 records with key %2.</source>
        <translation>鍵為 %2 的 %1 筆記錄交給 Combiner。</translation>
    </message>
    <message>
        <source>The combiner is called for key %1 with the values %2.</source>
        <translation>呼叫 Combiner，鍵是 %1，值是 %2。</translation>
    </message>
    <message>
        <source>It emits %1, and only that is written.</source>
        <translation>它輸出 %1，寫入磁碟的只有這個結果。</translation>
    </message>
    <message>
        <source>Only the segment from %1 holds records of P%2.</source>
        <translation>只有來自%1 的段裡有 P%2 的記錄。</translation>
    </message>
    <message>
        <source>So this merge has nothing to compare, and copies them.</source>
        <translation>所以這次歸併無需比較，照抄即可。</translation>
    </message>
    <message>
        <source>Each is sorted already, so only their heads are compared.</source>
        <translation>每一段都已有序，所以只需比較各段的隊首。</translation>
    </message>
    <message>
        <source>%1 segments of P%2 are merged into one.</source>
        <translation>把 P%2 的 %1 個段歸併成一個。</translation>
    </message>
    <message>
        <source>A pass takes at most %1, the shortest first, so another pass will follow.</source>
        <translation>每輪最多歸併 %1 個段，先挑短的，所以之後還有一輪。</translation>
    </message>
    <message>
        <source>Next, the stream is cut into groups.</source>
        <translation>接下來把這串資料流切分成組。</translation>
    </message>
    <message>
        <source>This pass wrote a new segment of %1, which waits with the others.</source>
        <translation>這一輪寫出一個 %1 的新段，和其餘的段一起等待歸併。</translation>
    </message>
    <message>
        <source>Its records will be written again, and so count again in Spilled Records.</source>
        <translation>這些記錄還要再寫一次，所以會再次計入 Spilled Records。</translation>
    </message>
    <message>
        <source>It holds no records, so it is dropped.</source>
        <translation>段裡沒有記錄，直接丟棄。</translation>
    </message>
    <message>
        <source>It holds one record, %1.</source>
        <translation>段裡只有一筆記錄：%1。</translation>
    </message>
    <message>
        <source>It holds %1 records, from %2 to %3.</source>
        <translation>段裡有 %1 筆記錄，從 %2 到 %3。</translation>
    </message>
    <message>
        <source>The sort comparator takes the heads %1 and %2.</source>
        <translation>排序比較器比較隊首 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1: a tie.</source>
        <translation>傳回 %1：兩者相等。</translation>
    </message>
    <message>
        <source>reduce() writes “%1”.</source>
        <translation>reduce() 寫出「%1」。</translation>
    </message>
    <message>
        <source>reduce() writes %1 lines, the last of them “%2”.</source>
        <translation>reduce() 寫出 %1 行，最後一行是「%2」。</translation>
    </message>
    <message>
        <source>The loop takes the next value, and the same key object now holds %1.</source>
        <translation>迴圈取出下一個值，同一個 key 物件的內容變成了 %1。</translation>
    </message>
    <message>
        <source>The loop takes a value, and the key object holds %1.</source>
        <translation>迴圈取出一個值，key 物件的內容是 %1。</translation>
    </message>
    <message>
        <source>The loop takes the value %1, and the same key object now holds %2.</source>
        <translation>迴圈取出值 %1，同一個 key 物件的內容變成了 %2。</translation>
    </message>
    <message>
        <source>The loop takes the value %1, and the key object holds %2.</source>
        <translation>迴圈取出值 %1，key 物件的內容是 %2。</translation>
    </message>
    <message>
        <source>It still writes %1, as an empty file.</source>
        <translation>它仍會寫出 %1，只是檔案為空。</translation>
    </message>
    <message>
        <source>%1 is complete, with one line.</source>
        <translation>%1 寫完了，共 1 行。</translation>
    </message>
    <message>
        <source>%1 is complete, with %2 lines.</source>
        <translation>%1 寫完了，共 %2 行。</translation>
    </message>
    <message>
        <source>The job has no grouping comparator, so the sort comparator makes the groups.</source>
        <translation>作業沒有設定分組比較器，所以由排序比較器來分組。</translation>
    </message>
    <message>
        <source>The sort comparator takes the neighbours %1 and %2.</source>
        <translation>排序比較器比較相鄰的 %1 和 %2。</translation>
    </message>
    <message>
        <source>The grouping comparator takes the neighbours %1 and %2.</source>
        <translation>分組比較器比較相鄰的 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1, so the group goes on.</source>
        <translation>傳回 %1，仍是同一組。</translation>
    </message>
    <message>
        <source>It returns %1, so a new group starts.</source>
        <translation>傳回 %1，於是開始新的一組。</translation>
    </message>
    <message>
        <source>reduce() is called for group %1. The key object holds its first key, %2.</source>
        <translation>為第 %1 組呼叫 reduce()，key 物件裡是本組的第一個鍵 %2。</translation>
    </message>
    <message>
        <source>reduce() returns with one value unread.</source>
        <translation>reduce() 結束了，還有 1 個值沒有讀。</translation>
    </message>
    <message>
        <source>reduce() returns with %1 values unread.</source>
        <translation>reduce() 結束了，還有 %1 個值沒有讀。</translation>
    </message>
    <message>
        <source>The job is done, and an empty file named _SUCCESS says so.</source>
        <translation>作業完成，標誌是一個名為 _SUCCESS 的空檔案。</translation>
    </message>
    <message>
        <source>The result is %1 files. Hadoop does not merge them.</source>
        <translation>結果是 %1 個檔案，Hadoop 不會再把它們歸併起來。</translation>
    </message>
    <message>
        <source>The sort comparator takes %1 and %2.</source>
        <translation>排序比較器比較 %1 和 %2。</translation>
    </message>
    <message>
        <source>%1 is in P%3 and %2 is in P%4, so the comparator is not asked.</source>
        <translation>%1 屬於 P%3，%2 屬於 P%4，所以不呼叫比較器。</translation>
    </message>
    <message>
        <source>Quicksort is choosing a pivot: the sort comparator takes %1 and %2.</source>
        <translation>快速排序正在選基準：排序比較器比較 %1 和 %2。</translation>
    </message>
    <message>
        <source>Quicksort went too deep, so heap sort has the comparator take %1 and %2.</source>
        <translation>快速排序遞迴過深，改用堆積排序：比較器比較 %1 和 %2。</translation>
    </message>
    <message>
        <source>Both are in P%3, so the sort comparator takes %1 and %2.</source>
        <translation>兩者都屬於 P%3，所以由排序比較器比較 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1: a tie with the pivot.</source>
        <translation>傳回 %1：與基準相等。</translation>
    </message>
    <message>
        <source>The top of the heap goes to the end of what is still unsorted.</source>
        <translation>堆積頂端被換到未排序部分的末尾。</translation>
    </message>
    <message>
        <source>Each was on the wrong side of the pivot.</source>
        <translation>這兩項原來都站錯了邊。</translation>
    </message>
    <message>
        <source>Quicksort is gathering the pivot and its ties. Such jumps mix up equal keys.</source>
        <translation>快速排序在歸攏基準和與它相等的記錄。這樣的跳躍會打亂相等鍵的先後。</translation>
    </message>
    <message>
        <source>The sort is done, after one comparison.</source>
        <translation>排序完成，只比較了 1 次。</translation>
    </message>
    <message>
        <source>The sort is done, after %1 comparisons.</source>
        <translation>排序完成，共比較 %1 次。</translation>
    </message>
    <message>
        <source>The mapper is in setup() or cleanup(), and has no line.</source>
        <translation>Mapper 正在執行 setup() 或 cleanup()，沒有對應的輸入行。</translation>
    </message>
    <message>
        <source>It writes a record that is not stored as text.</source>
        <translation>它寫出一筆記錄，這筆記錄不以文字形式儲存。</translation>
    </message>
    <message>
        <source>It writes “%1”.</source>
        <translation>它寫出「%1」。</translation>
    </message>
    <message>
        <source>It writes “%1” straight to %2.</source>
        <translation>它把「%1」直接寫入 %2。</translation>
    </message>
    <message>
        <source>Line %1 of %2 decides.</source>
        <translation>結果由 %2 第 %1 行給出。</translation>
    </message>
    <message>
        <source>The class %1 decides.</source>
        <translation>結果由 %1 類別給出。</translation>
    </message>
    <message>
        <source>Its output format leaves no part file.</source>
        <translation>它的輸出格式不產生 part 檔案。</translation>
    </message>
    <message>
        <source>%1 is complete. Its records are not stored as text.</source>
        <translation>%1 寫完了，其中的記錄不以文字形式儲存。</translation>
    </message>
    <message>
        <source>In setup() or cleanup(), the combiner emits %1.</source>
        <translation>Combiner 在 setup() 或 cleanup() 中輸出 %1。</translation>
    </message>
    <message>
        <source>It is written as it comes, and is not sorted again.</source>
        <translation>它按輸出的順序寫入，不再排序。</translation>
    </message>
    <message>
        <source>reduce() writes “%1” to %2.</source>
        <translation>reduce() 把「%1」寫入 %2。</translation>
    </message>
    <message>
        <source>The reducer is in setup() or cleanup(), and has no group.</source>
        <translation>Reducer 正在執行 setup() 或 cleanup()，沒有對應的組。</translation>
    </message>
    <message>
        <source>A second thread takes over the spill, and map() does not wait for it.</source>
        <translation>溢寫交給另一個執行緒去做，map() 不用等它。</translation>
    </message>
    <message>
        <source>It writes %1 into the free part of the ring, from a new equator.</source>
        <translation>空閒區裡定出一條新赤道，%1 從這裡開始寫。</translation>
    </message>
    <message>
        <source>While the spill is being written, %1 joins the ring.</source>
        <translation>溢寫還在進行，%1 已經寫進了緩衝區。</translation>
    </message>
    <message>
        <source>map() has to wait only if the free part runs out.</source>
        <translation>只有空閒區用完了，map() 才需要等待。</translation>
    </message>
    <message>
        <source>The record %1 joins the ring: %2 of data on one side, a 16 B index entry on the other.</source>
        <translation>記錄 %1 寫進緩衝區：一邊是 %2 的資料，另一邊是 16 B 的索引項。</translation>
    </message>
    <message>
        <source>Now %1 are in use. A spill starts at the soft limit, %2.</source>
        <translation>現在用了 %1。用到門檻 %2 就開始溢寫。</translation>
    </message>
    <message>
        <source>The ring holds %1 of data and %2 of index: %3 in all.</source>
        <translation>緩衝區裡有 %1 資料和 %2 索引，一共 %3。</translation>
    </message>
    <message>
        <source>The next index entry makes %1. The soft limit is %2, so a spill starts.</source>
        <translation>再加一個索引項就是 %1，而門檻是 %2，所以開始溢寫。</translation>
    </message>
    <message>
        <source>The next record needs %1 more, and the ring has only %2, so a spill starts.</source>
        <translation>下一筆記錄還要 %1，而緩衝區總共只有 %2，所以開始溢寫。</translation>
    </message>
    <message>
        <source>MapTask %1 has read its last line.</source>
        <translation>MapTask %1 讀完了最後一行。</translation>
    </message>
    <message>
        <source>What is in the ring is now sorted and spilled, though the ring is not full.</source>
        <translation>緩衝區雖然沒滿，裡面的記錄現在也要排序、溢寫。</translation>
    </message>
    <message>
        <source>The spill follows the sorted index. The next entry points to byte %1.</source>
        <translation>溢寫按排好序的索引來寫。下一個索引項指向第 %1 位元組。</translation>
    </message>
    <message>
        <source>There lies %1, which is written to the segment for P%2.</source>
        <translation>那裡存放著 %1，把它寫進 P%2 的段。</translation>
    </message>
    <message>
        <source>Spill %1 is one file of %2, with a sorted segment for each partition.</source>
        <translation>溢寫 %1 得到一個 %2 的檔案，每個分區在裡面各佔一段，段內有序。</translation>
    </message>
    <message>
        <source>Its part of the ring is free again.</source>
        <translation>它在緩衝區裡佔的空間又空出來了。</translation>
    </message>
    <message>
        <source>It is this MapTask’s last spill.</source>
        <translation>這是這個 MapTask 的最後一次溢寫。</translation>
    </message>
    <message>
        <source>Its Java reads only the field %1: %2 and %3.</source>
        <translation>它的 Java 程式碼只看 %1 欄位：%2 和 %3。</translation>
    </message>
    <message>
        <source>They are equal in the field %1.</source>
        <translation>%1 欄位相等。</translation>
    </message>
    <message>
        <source>They are equal in the fields %1.</source>
        <translation>%1 這幾個欄位都相等。</translation>
    </message>
    <message>
        <source>The field %1 is descending, and %2.</source>
        <translation>%1 欄位是遞減排序，而 %2。</translation>
    </message>
    <message>
        <source>In the field %1, %2.</source>
        <translation>看 %1 欄位，%2。</translation>
    </message>
    <message>
        <source>A file is cut only if it is larger than a block.</source>
        <translation>檔案比一個區塊大，才會被切開。</translation>
    </message>
    <message>
        <source>No file is larger than a block, so each file is one split.</source>
        <translation>這些檔案都不比一個區塊大，所以一個檔案就是一個切片。</translation>
    </message>
    <message>
        <source>This job cuts after every %1 rows. By default, Hadoop cuts after each block.</source>
        <translation>這個作業每 %1 列切分一次。Hadoop 預設是按區塊來切的。</translation>
    </message>
    <message>
        <source>A split ends after %1. A line that crosses a cut is read with the earlier split.</source>
        <translation>每滿 %1 切分一次。被切到的那一行，整行歸前一個切片。</translation>
    </message>
    <message>
        <source>The job’s input format chooses where to cut.</source>
        <translation>在哪裡切，由作業的輸入格式決定。</translation>
    </message>
    <message>
        <source>The input has no split, so there is no MapTask.</source>
        <translation>輸入沒有任何切片，所以沒有 MapTask。</translation>
    </message>
    <message>
        <source>The input is one split, so there is one MapTask.</source>
        <translation>輸入只有一個切片，所以只啟動一個 MapTask。</translation>
    </message>
    <message>
        <source>The input is cut into %1 splits, and each gets a MapTask.</source>
        <translation>輸入分成 %1 個切片，每個切片交給一個 MapTask。</translation>
    </message>
    <message>
        <source>MapTask %1 starts on split %1, with a new %2.</source>
        <translation>MapTask %1 新建一個 %2，開始處理切片 %1。</translation>
    </message>
    <message>
        <source>MapTask %1 starts on split %1.</source>
        <translation>MapTask %1 開始處理切片 %1。</translation>
    </message>
    <message>
        <source>All MapTasks start together. We follow this one first.</source>
        <translation>所有 MapTask 同時開始，我們先看這一個。</translation>
    </message>
    <message>
        <source>All MapTasks start together, so we go back in time to follow this one.</source>
        <translation>所有 MapTask 是同時開始的，所以我們回到開頭，再看這一個。</translation>
    </message>
    <message>
        <source>The hash of %1 is %2. The mask makes that %3, and %3 % %4 is %5.</source>
        <translation>%1 的雜湊值是 %2，去掉符號位得 %3，%3 % %4 等於 %5。</translation>
    </message>
    <message>
        <source>The hash of %1 is %2, and %3 % %4 is %5.</source>
        <translation>%1 的雜湊值是 %2，%3 % %4 等於 %5。</translation>
    </message>
    <message>
        <source>%1 goes before the first split point, %2.</source>
        <translation>%1 排在第一個分割點 %2 的前面。</translation>
    </message>
    <message>
        <source>%1 is in the last range, which starts at %2.</source>
        <translation>%1 落在最後一個區間裡，這個區間從 %2 開始。</translation>
    </message>
    <message>
        <source>%1 is in the range that starts at %2 and ends before %3.</source>
        <translation>%1 落在從 %2 開始、到 %3 之前的區間裡。</translation>
    </message>
    <message>
        <source>%1 is marked P%2, and will go to ReduceTask %2.</source>
        <translation>給 %1 標上 P%2，以後它會交給 ReduceTask %2。</translation>
    </message>
    <message>
        <source>With one ReduceTask, Hadoop does not call the partitioner.</source>
        <translation>只有一個 ReduceTask 時，Hadoop 不呼叫分區器。</translation>
    </message>
    <message>
        <source>Each MapTask’s records are in the order in which it wrote them.</source>
        <translation>每個 MapTask 的記錄都保持寫出時的順序。</translation>
    </message>
    <message>
        <source>ReduceTask %1 merges the %2 segments that it has copied.</source>
        <translation>ReduceTask %1 把拷貝來的 %2 個段歸併起來。</translation>
    </message>
    <message>
        <source>ReduceTask %1 now has all of P%1 as one sorted stream.</source>
        <translation>現在 P%1 的全部記錄在 ReduceTask %1 裡排成了一條有序的串流。</translation>
    </message>
    <message>
        <source>P%1 of MapTask %2 is now one segment of %3.</source>
        <translation>MapTask %2 的 P%1 現在成了一個 %3 的段。</translation>
    </message>
    <message>
        <source>MapTask %1 emitted nothing, so its segments are all empty.</source>
        <translation>MapTask %1 沒有輸出記錄，所以它的段都是空的。</translation>
    </message>
    <message>
        <source>MapTask %1 made one spill, which is its output with no merge.</source>
        <translation>MapTask %1 只溢寫了一次，不用歸併，這個檔案就是它的輸出。</translation>
    </message>
    <message>
        <source>MapTask %1 has merged its %2 spills into one file.</source>
        <translation>MapTask %1 把 %2 個溢寫檔案歸併成了一個。</translation>
    </message>
    <message>
        <source>The file stays on its own disk until the ReduceTasks copy their segments.</source>
        <translation>這個檔案留在本機磁碟上，等各個 ReduceTask 來拷貝自己的段。</translation>
    </message>
    <message>
        <source>ReduceTask %1 copies the segment for P%1 from MapTask %2: %3.</source>
        <translation>ReduceTask %1 從 MapTask %2 拷貝 P%1 的段，共 %3。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first.</source>
        <translation>傳回 %1，鍵 %2 排在前面。</translation>
    </message>
    <message>
        <source>Of all the heads, %1 from %2 goes first.</source>
        <translation>所有隊首裡，%2 的 %1 排在最前面。</translation>
    </message>
    <message>
        <source>It comes next, and its segment is used up.</source>
        <translation>下一個就取它，它所在的段就取完了。</translation>
    </message>
    <message>
        <source>It comes next, and the record behind it becomes a head.</source>
        <translation>下一個就取它，它後面的記錄成為新的隊首。</translation>
    </message>
    <message>
        <source>ReduceTask %1 asks every MapTask for its segment of P%1.</source>
        <translation>ReduceTask %1 向每個 MapTask 要 P%1 的那一段。</translation>
    </message>
    <message>
        <source>The other ReduceTasks do the same, at the same time.</source>
        <translation>其他 ReduceTask 同時也在這樣做。</translation>
    </message>
    <message>
        <source>ReduceTask %1 stops early. Records that it never reads: %2.</source>
        <translation>ReduceTask %1 提前結束了，還有 %2 筆記錄沒有讀。</translation>
    </message>
    <message>
        <source>ReduceTask %1 has no more groups.</source>
        <translation>ReduceTask %1 處理完了所有的組。</translation>
    </message>
    <message>
        <source>No record reached ReduceTask %1, so reduce() is never called.</source>
        <translation>ReduceTask %1 沒有分到記錄，所以一次也不呼叫 reduce()。</translation>
    </message>
    <message>
        <source>One ReduceTask saw every key, so its file is the whole result.</source>
        <translation>所有的鍵都經過同一個 ReduceTask，它的檔案就是全部結果。</translation>
    </message>
    <message>
        <source>The grouping comparator compares each key with the next, one record ahead of reduce().</source>
        <translation>分組比較器拿每個鍵和下一個鍵比較，總比 reduce() 先看一筆記錄。</translation>
    </message>
    <message>
        <source>Nothing is sorted again: 0 joins two neighbours, and anything else starts a new group.</source>
        <translation>這裡不再排序：傳回 0 就是同一組，否則另起一組。</translation>
    </message>
    <message>
        <source>The ReduceTask has stopped reading, so no further neighbours are compared.</source>
        <translation>ReduceTask 不再往下讀了，後面的鍵也就不再比較。</translation>
    </message>
    <message>
        <source>The stream was one group, so reduce() was called once.</source>
        <translation>所有記錄都是同一組，所以 reduce() 只呼叫了一次。</translation>
    </message>
    <message>
        <source>The stream had %1 groups, and reduce() was called once for each.</source>
        <translation>一共分出 %1 組，每組呼叫了一次 reduce()。</translation>
    </message>
    <message>
        <source>Hadoop found each cut while reduce() was reading, so no group had to fit in memory.</source>
        <translation>Hadoop 是一邊讓 reduce() 讀、一邊分組的，不必把整組放進記憶體。</translation>
    </message>
    <message>
        <source>Hadoop has skipped what was left of the group.</source>
        <translation>這一組剩下的記錄，Hadoop 直接跳過了。</translation>
    </message>
    <message>
        <source>The sort comparator takes the pivot %1, and %2 at the right cursor.</source>
        <translation>排序比較器比較基準 %1 和右指標處的 %2。</translation>
    </message>
    <message>
        <source>The sort comparator takes %1 at the left cursor, and the pivot %2.</source>
        <translation>排序比較器比較左指標處的 %1 和基準 %2。</translation>
    </message>
    <message>
        <source>The record is on the wrong side of the pivot, so the cursor stops.</source>
        <translation>這筆記錄應該在基準的另一邊，所以指標停下。</translation>
    </message>
    <message>
        <source>The record is on the correct side of the pivot, so the cursor moves on.</source>
        <translation>這筆記錄本來就該在基準的這一邊，指標繼續走。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and the two entries change places.</source>
        <translation>只看分區號就夠了，兩個索引項交換位置。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and the two entries stay in place.</source>
        <translation>只看分區號就夠了，兩個索引項不用交換。</translation>
    </message>
    <message>
        <source>It returns %1: the wrong side, so the cursor stops.</source>
        <translation>傳回 %1：它該在另一邊，指標停下。</translation>
    </message>
    <message>
        <source>It returns %1: the correct side, so the cursor moves on.</source>
        <translation>傳回 %1：它就該在這一邊，指標繼續走。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first: they swap.</source>
        <translation>傳回 %1，鍵 %2 排在前面，所以交換。</translation>
    </message>
    <message>
        <source>It returns %1: a tie, so they stay.</source>
        <translation>傳回 %1：兩者相等，不用交換。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first: they stay.</source>
        <translation>傳回 %1，鍵 %2 排在前面，不用交換。</translation>
    </message>
    <message>
        <source>The index has one entry, so there is nothing to compare.</source>
        <translation>只有一個索引項，不需要比較。</translation>
    </message>
    <message>
        <source>Quicksort orders the %1 index entries by partition, then by key. No data moves.</source>
        <translation>快速排序給 %1 個索引項排序：先比分區號，再比鍵。資料不動。</translation>
    </message>
    <message>
        <source>For fewer than %1 entries, it uses insertion sort.</source>
        <translation>索引項不到 %1 個時，它改用插入排序。</translation>
    </message>
    <message>
        <source>It picks a pivot, and moves every entry to the correct side of it.</source>
        <translation>它先選一個基準，再把其餘索引項分到基準的兩邊。</translation>
    </message>
    <message>
        <source>The entries of %1 and %2 change places.</source>
        <translation>%1 和 %2 的索引項交換位置。</translation>
    </message>
    <message>
        <source>The index is in order, and the data lies where it was.</source>
        <translation>索引排好了，資料還在原來的位置。</translation>
    </message>
    <message>
        <source>The record %1 and its index entry take %2, and the whole ring has only %3.</source>
        <translation>記錄 %1 加上索引項要佔 %2，而整個緩衝區只有 %3。</translation>
    </message>
    <message>
        <source>So it gets a spill of its own.</source>
        <translation>所以它要單獨溢寫一次。</translation>
    </message>
    <message>
        <source>The record that is larger than the ring is now spilled alone.</source>
        <translation>現在單獨溢寫這筆比緩衝區還大的記錄。</translation>
    </message>
    <message>
        <source>The ring holds %1 of data, %2 of index and %4 of padding: %3 in all.</source>
        <translation>緩衝區裡有 %1 資料、%2 索引和 %4 空隙，一共 %3。</translation>
    </message>
</context>
</TS>
