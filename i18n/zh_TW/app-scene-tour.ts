<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Tour</name>
    <message>
        <source>The MapTasks work at the same time, each on its own split.</source>
        <translation>各個 MapTask 同時工作，各自處理自己的切片。</translation>
    </message>
    <message>
        <source>ReduceTask %1 has the most to do, with %2 of the %3 records, so it ends last.</source>
        <translation>ReduceTask %1 的資料最多，%3 筆記錄裡它分到 %2 筆，所以最後結束。</translation>
    </message>
    <message>
        <source>This job has only MapTasks, and each writes a file of its own.</source>
        <translation>這個作業只有 MapTask，每個 MapTask 各寫一個檔案。</translation>
    </message>
    <message>
        <source>Without ReduceTasks there is no shuffle, so nothing is sorted.</source>
        <translation>沒有 ReduceTask 就沒有 Shuffle，所以不會排序。</translation>
    </message>
    <message>
        <source>This job has one MapTask and one ReduceTask.</source>
        <translation>這個作業有一個 MapTask 和一個 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has one MapTask and %2 ReduceTasks.</source>
        <translation>這個作業有一個 MapTask 和 %2 個 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has %1 MapTasks and one ReduceTask.</source>
        <translation>這個作業有 %1 個 MapTask 和一個 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has %1 MapTasks and %2 ReduceTasks.</source>
        <translation>這個作業有 %1 個 MapTask 和 %2 個 ReduceTask。</translation>
    </message>
    <message>
        <source>Its input is the output of job %1.</source>
        <translation>它的輸入就是作業 %1 的輸出。</translation>
    </message>
    <message>
        <source>Everything between map() and reduce() is called the shuffle.</source>
        <translation>從 map() 之後到 reduce() 之前的整個過程，叫作 Shuffle。</translation>
    </message>
    <message>
        <source>The next record goes the same way.</source>
        <translation>下一筆記錄也是這樣處理的。</translation>
    </message>
    <message>
        <source>The next %1 records go the same way.</source>
        <translation>接下來的 %1 筆記錄也是這樣處理的。</translation>
    </message>
    <message>
        <source>The next spill is filled, sorted and written in the same way.</source>
        <translation>下一次溢寫也一樣：先收集，再排序，然後寫到磁碟。</translation>
    </message>
    <message>
        <source>The next %1 spills are filled, sorted and written in the same way.</source>
        <translation>後面 %1 次溢寫也一樣：先收集，再排序，然後寫到磁碟。</translation>
    </message>
    <message>
        <source>Each spill is sorted in itself, so they still have to be merged.</source>
        <translation>每個溢寫檔案只是自己有序，所以還要把它們歸併起來。</translation>
    </message>
    <message>
        <source>The other lines go the same way.</source>
        <translation>其餘各行也是這樣處理的。</translation>
    </message>
    <message>
        <source>In the end, each MapTask has one file on its local disk, named file.out.</source>
        <translation>最後，每個 MapTask 在本機磁碟上留下一個檔案，叫 file.out。</translation>
    </message>
    <message>
        <source>It is sorted by partition, and within each partition by key.</source>
        <translation>檔案裡的記錄按分區排好，同一分區內再按鍵排好。</translation>
    </message>
    <message>
        <source>The MapTasks have finished, and the records now cross the network.</source>
        <translation>Map 階段結束了，記錄現在要透過網路傳輸。</translation>
    </message>
    <message>
        <source>The one ReduceTask copies the output of every MapTask.</source>
        <translation>唯一的 ReduceTask 把每個 MapTask 的輸出都拷貝過來。</translation>
    </message>
    <message>
        <source>Each ReduceTask copies its own partition from every MapTask.</source>
        <translation>每個 ReduceTask 到所有 MapTask 那裡拷貝自己的分區。</translation>
    </message>
    <message>
        <source>Each segment travels as a whole, and stays sorted.</source>
        <translation>每一段都是整段拷貝的，段內仍然有序。</translation>
    </message>
    <message>
        <source>%1 from MapTask %2 and %3 from MapTask %4 meet in ReduceTask %5.</source>
        <translation>MapTask %2 的 %1 和 MapTask %4 的 %3 都來到了 ReduceTask %5。</translation>
    </message>
    <message>
        <source>With one MapTask, there is only one segment for a ReduceTask to read.</source>
        <translation>只有一個 MapTask，所以 ReduceTask 只有一段要讀。</translation>
    </message>
    <message>
        <source>A ReduceTask merges the segments that it has copied.</source>
        <translation>ReduceTask 把拷貝來的各段歸併起來。</translation>
    </message>
    <message>
        <source>It now has its whole partition as one sorted stream.</source>
        <translation>這樣，整個分區的記錄就按順序排成了一隊。</translation>
    </message>
    <message>
        <source>There is no other group.</source>
        <translation>沒有其他的組了。</translation>
    </message>
    <message>
        <source>The other group goes the same way.</source>
        <translation>另一組也是這樣處理的。</translation>
    </message>
    <message>
        <source>The other %1 groups go the same way.</source>
        <translation>其餘 %1 組也是這樣處理的。</translation>
    </message>
    <message>
        <source>map() emits no record for any line.</source>
        <translation>map() 對哪一行都沒有輸出記錄。</translation>
    </message>
    <message>
        <source>So there is nothing to shuffle.</source>
        <translation>所以 Shuffle 沒有資料可處理。</translation>
    </message>
    <message>
        <source>No record reaches a ReduceTask, so reduce() is never called.</source>
        <translation>沒有記錄到達 ReduceTask，所以一次也不呼叫 reduce()。</translation>
    </message>
</context>
</TS>
