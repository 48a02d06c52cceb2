<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Narration</name>
    <message>
        <source>The input is one split, so there is one map task.</source>
        <translation>輸入只有一個切片，所以只有一個 Map 任務。</translation>
    </message>
    <message>
        <source>The input is cut into %1 splits, and each gets a map task.</source>
        <translation>輸入被切成 %1 個切片，每個切片對應一個 Map 任務。</translation>
    </message>
    <message>
        <source>Every record will be sorted and sent to the one reducer.</source>
        <translation>所有記錄都會經過排序，送往唯一的 Reduce 任務。</translation>
    </message>
    <message>
        <source>Every record will be sorted and sent to one of %1 reducers.</source>
        <translation>每筆記錄都會經過排序，送往 %1 個 Reduce 任務中的一個。</translation>
    </message>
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
        <source>%1 is tagged P%2, for reducer %2.</source>
        <translation>%1 被標記為 P%2，將交給 Reduce 任務 %2。</translation>
    </message>
    <message>
        <source>With one reducer, Hadoop does not call the partitioner.</source>
        <translation>只有一個 Reduce 任務時，Hadoop 不呼叫分區器。</translation>
    </message>
    <message>
        <source>getPartition returns %1 for %2.</source>
        <translation>getPartition 對 %2 傳回 %1。</translation>
    </message>
    <message>
        <source>%1 hashes to %2. The mask makes that %3, and %3 % %4 is %5.</source>
        <translation>%1 的雜湊值是 %2，去掉符號位得 %3，%3 % %4 等於 %5。</translation>
    </message>
    <message>
        <source>%1 hashes to %2, and %3 % %4 is %5.</source>
        <translation>%1 的雜湊值是 %2，%3 % %4 等於 %5。</translation>
    </message>
    <message>
        <source>The keys gave no split point, so there is one range.</source>
        <translation>從這些鍵中取不出分割點，所以只有一個區間。</translation>
    </message>
    <message>
        <source>%1 sorts before the first split point, %2.</source>
        <translation>%1 排在第一個分割點 %2 之前。</translation>
    </message>
    <message>
        <source>The last split point that does not sort after %1 is %2.</source>
        <translation>不排在 %1 之後的最後一個分割點是 %2。</translation>
    </message>
    <message>
        <source>%1 are in use, and metadata for %2 would reach the soft limit of %3.</source>
        <translation>已用 %1，再加上 %2 的中繼資料就會達到門檻 %3。</translation>
    </message>
    <message>
        <source>The buffer is sorted and spilled first. This is routine, not a lack of memory.</source>
        <translation>所以先把緩衝區排序並溢寫。這是正常流程，不是記憶體不足。</translation>
    </message>
    <message>
        <source>%1 are in use, and %2 does not fit into the buffer of %3.</source>
        <translation>已用 %1，%3 的緩衝區放不下 %2。</translation>
    </message>
    <message>
        <source>The buffer is sorted and spilled first.</source>
        <translation>所以先把緩衝區排序並溢寫。</translation>
    </message>
    <message>
        <source>Map %1 has read its last line.</source>
        <translation>Map 任務 %1 已讀完最後一行。</translation>
    </message>
    <message>
        <source>What is left in the buffer is sorted and spilled too.</source>
        <translation>緩衝區裡剩下的記錄同樣要排序、溢寫。</translation>
    </message>
    <message>
        <source>Map %1 starts on split %1, with an empty buffer of its own.</source>
        <translation>Map 任務 %1 開始處理切片 %1，它有自己的緩衝區，現在是空的。</translation>
    </message>
    <message>
        <source>On a cluster the maps run at the same time; here they take turns.</source>
        <translation>在叢集上各 Map 任務同時執行，這裡依次示範。</translation>
    </message>
    <message>
        <source>It emits nothing.</source>
        <translation>沒有輸出任何記錄。</translation>
    </message>
    <message>
        <source>%1 joins the buffer: %2 of data on one side, 16 B of metadata on the other.</source>
        <translation>%1 進入緩衝區：一側寫入 %2 資料，另一側寫入 16 B 中繼資料。</translation>
    </message>
    <message>
        <source>%1 are in use. A spill starts at %2.</source>
        <translation>已用 %1，達到 %2 時開始溢寫。</translation>
    </message>
    <message>
        <source>Line %1 of its Java decides.</source>
        <translation>結果由 Java 程式碼第 %1 行給出。</translation>
    </message>
    <message>
        <source>They are equal in %1.</source>
        <translation>兩者的 %1 都相等。</translation>
    </message>
    <message>
        <source>%1 has %2, and is descending.</source>
        <translation>比較 %1：%2，而它是遞減排序。</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>比較 %1：%2。</translation>
    </message>
    <message>
        <source>They tie in %1; %2 has %3, and is descending.</source>
        <translation>%1 相等，再比較 %2：%3，而它是遞減排序。</translation>
    </message>
    <message>
        <source>They tie in %1; %2 has %3.</source>
        <translation>%1 相等，再比較 %2：%3。</translation>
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
        <source>Reducer %1 merges its %2 segments, the shortest listed first.</source>
        <translation>Reduce 任務 %1 歸併拉取到的 %2 個段，短的排在前面。</translation>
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
        <source>Reducer %1 now has all of P%1 as one sorted stream.</source>
        <translation>Reduce 任務 %1 現在擁有 P%1 的全部記錄，排成一條有序的流。</translation>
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
        <source>P%1 of map %2 is now one segment of %3.</source>
        <translation>Map 任務 %2 的 P%1 現在是一個 %3 的段。</translation>
    </message>
    <message>
        <source>Map %1 emitted nothing, so its segments are all empty.</source>
        <translation>Map 任務 %1 沒有輸出記錄，所以每個段都是空的。</translation>
    </message>
    <message>
        <source>Map %1 made one spill, which is its output with no merge.</source>
        <translation>Map 任務 %1 只溢寫了一次，這個檔案就是最終輸出，無需歸併。</translation>
    </message>
    <message>
        <source>Map %1 has merged its %2 spills into one file.</source>
        <translation>Map 任務 %1 已把 %2 個溢寫檔案歸併成一個。</translation>
    </message>
    <message>
        <source>The file stays on the map’s own disk until the reducers fetch their segments.</source>
        <translation>檔案留在 Map 任務的本地磁碟上，等各 Reduce 任務來拉取自己的段。</translation>
    </message>
    <message>
        <source>Reducer %1 fetches the segment for P%1 from map %2: %3.</source>
        <translation>Reduce 任務 %1 從 Map 任務 %2 拉取 P%1 的段，共 %3。</translation>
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
        <source>It returns %1: the former is less.</source>
        <translation>傳回 %1：前者較小。</translation>
    </message>
    <message>
        <source>It returns %1: the latter is less.</source>
        <translation>傳回 %1：後者較小。</translation>
    </message>
    <message>
        <source>It returns %1: a tie.</source>
        <translation>傳回 %1：兩者相等。</translation>
    </message>
    <message>
        <source>The least head is %1, from %2.</source>
        <translation>最小的隊首是 %1（%2）。</translation>
    </message>
    <message>
        <source>It goes next, and its segment is used up.</source>
        <translation>它被取走，這一段也就取完了。</translation>
    </message>
    <message>
        <source>It goes next, and the record behind it becomes a head.</source>
        <translation>它被取走，後面的記錄成為新的隊首。</translation>
    </message>
    <message>
        <source>Reducer %1 asks every map for its segment of P%1.</source>
        <translation>Reduce 任務 %1 向每個 Map 任務索取 P%1 的段。</translation>
    </message>
    <message>
        <source>This is the shuffle, in which records cross the network.</source>
        <translation>這就是 Shuffle：記錄透過網路傳輸。</translation>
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
        <source>No record reached reducer %1, so reduce() is never called.</source>
        <translation>Reduce 任務 %1 沒有收到記錄，所以 reduce() 一次也不呼叫。</translation>
    </message>
    <message>
        <source>It still writes %1, as an empty file.</source>
        <translation>它仍會寫出 %1，只是檔案為空。</translation>
    </message>
    <message>
        <source>Reducer %1 has no more groups.</source>
        <translation>Reduce 任務 %1 的所有組都已處理完。</translation>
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
        <source>The grouping comparator now takes each key with the one before it.</source>
        <translation>分組比較器逐個比較每個鍵和它的前一個鍵。</translation>
    </message>
    <message>
        <source>Nothing is sorted again: 0 joins two neighbours, and anything else cuts.</source>
        <translation>這裡不再排序：傳回 0 就是同一組，其他值都開始新的一組。</translation>
    </message>
    <message>
        <source>The stream is one group, so reduce() is called once.</source>
        <translation>整串資料流只有一組，所以 reduce() 只呼叫一次。</translation>
    </message>
    <message>
        <source>The stream has %1 groups, and reduce() is called once for each.</source>
        <translation>整串資料流分成 %1 組，每組呼叫一次 reduce()。</translation>
    </message>
    <message>
        <source>Hadoop finds each cut while reduce() reads; here the cuts are shown first.</source>
        <translation>Hadoop 是在 reduce() 讀值時順便找出分界的，這裡先把分界都畫出來。</translation>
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
        <source>Hadoop skips what is left of the group.</source>
        <translation>Hadoop 跳過本組剩下的記錄。</translation>
    </message>
    <message>
        <source>The job is done, and an empty file named _SUCCESS says so.</source>
        <translation>作業完成，標誌是一個名為 _SUCCESS 的空檔案。</translation>
    </message>
    <message>
        <source>One reducer saw every key, so its file is the whole result.</source>
        <translation>所有的鍵都經過同一個 Reduce 任務，它的檔案就是全部結果。</translation>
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
        <source>Scanning from the right, the sort comparator takes %1, the pivot, and %2.</source>
        <translation>從右向左掃描：排序比較器比較基準 %1 和 %2。</translation>
    </message>
    <message>
        <source>Scanning from the left, the sort comparator takes %1 and the pivot %2.</source>
        <translation>從左向右掃描：排序比較器比較 %1 和基準 %2。</translation>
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
        <source>The record is on the wrong side of the pivot, so the scan stops.</source>
        <translation>這筆記錄應在基準的另一側，掃描停下。</translation>
    </message>
    <message>
        <source>The record is on its proper side of the pivot, so the scan goes on.</source>
        <translation>這筆記錄已在基準的正確一側，掃描繼續。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and they change places.</source>
        <translation>先後由分區號決定：兩者交換位置。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and they stay where they are.</source>
        <translation>先後由分區號決定：兩者位置不變。</translation>
    </message>
    <message>
        <source>It returns %1, and they change places.</source>
        <translation>傳回 %1，兩者交換位置。</translation>
    </message>
    <message>
        <source>It returns %1, and they stay where they are.</source>
        <translation>傳回 %1，兩者位置不變。</translation>
    </message>
    <message>
        <source>It returns %1: the wrong side, so the scan stops.</source>
        <translation>傳回 %1：應在另一側，掃描停下。</translation>
    </message>
    <message>
        <source>It returns %1: the proper side, so the scan goes on.</source>
        <translation>傳回 %1：已在正確的一側，掃描繼續。</translation>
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
        <translation>兩者原來都在基準的錯誤一側。</translation>
    </message>
    <message>
        <source>Quicksort is gathering the pivot and its ties. Such jumps mix up equal keys.</source>
        <translation>快速排序在歸攏基準和與它相等的記錄。這樣的跳躍會打亂相等鍵的先後。</translation>
    </message>
    <message>
        <source>The buffer holds one record, so there is nothing to compare.</source>
        <translation>緩衝區裡只有一筆記錄，無需比較。</translation>
    </message>
    <message>
        <source>The %1 records line up, last arrival first, since metadata grows backwards.</source>
        <translation>%1 筆記錄排成一列，最後到的在最前面，因為中繼資料是反向增長的。</translation>
    </message>
    <message>
        <source>They are sorted by partition, then by key. Values play no part.</source>
        <translation>先按分區排，再按鍵排，值不參與排序。</translation>
    </message>
    <message>
        <source>%1 in slot %2 and %3 in slot %4 change places.</source>
        <translation>位置 %2 的 %1 和位置 %4 的 %3 交換。</translation>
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
        <source>Each partition now lies in one piece, ready to be written.</source>
        <translation>同一分區的記錄現在連在一起，可以寫入磁碟了。</translation>
    </message>
    <message>
        <source>%1 leaves the buffer for spill %2 on the local disk.</source>
        <translation>%1 離開緩衝區，寫入本地磁碟上的溢寫檔案 %2。</translation>
    </message>
    <message>
        <source>It is written to the segment for P%1.</source>
        <translation>它被寫進 P%1 的段。</translation>
    </message>
    <message>
        <source>Spill %1 is on disk: %2, with a segment for each partition.</source>
        <translation>溢寫檔案 %1 已寫到磁碟：共 %2，每個分區一段。</translation>
    </message>
    <message>
        <source>The buffer is free again, and takes %1 next.</source>
        <translation>緩衝區又空了出來，接著存入 %1。</translation>
    </message>
    <message>
        <source>It is this map’s last spill.</source>
        <translation>這是該 Map 任務的最後一次溢寫。</translation>
    </message>
    <message>
        <source>Its Java reads only %1: %2 and %3.</source>
        <translation>它的 Java 程式碼只看 %1：%2 和 %3。</translation>
    </message>
    <message>
        <source>The job has no reducers, so nothing is sorted: each map writes a file.</source>
        <translation>這個作業沒有 Reduce 任務，所以不排序：每個 Map 任務各寫一個檔案。</translation>
    </message>
    <message>
        <source>The mapper is in setup() or cleanup(), and has no line.</source>
        <translation>Mapper 正在執行 setup() 或 cleanup()，沒有對應的輸入行。</translation>
    </message>
    <message>
        <source>Map %1 starts on split %1, with a new %2.</source>
        <translation>Map 任務 %1 開始處理切片 %1，使用一個新的 %2。</translation>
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
        <source>Each map&apos;s records are in the order in which it wrote them.</source>
        <translation>每個 Map 任務的記錄都保持寫出時的順序。</translation>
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
        <source>Reducer %1 stops early. Records that it never reads: %2.</source>
        <translation>Reduce 任務 %1 提前結束，有 %2 筆記錄沒有讀取。</translation>
    </message>
    <message>
        <source>The reducer is in setup() or cleanup(), and has no group.</source>
        <translation>Reducer 正在執行 setup() 或 cleanup()，沒有對應的組。</translation>
    </message>
    <message>
        <source>The reducer will stop reading here, so no further neighbours are compared.</source>
        <translation>Reducer 讀到這裡就會停止，所以不再比較後面的相鄰記錄。</translation>
    </message>
</context>
</TS>
