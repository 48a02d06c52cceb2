<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Lesson</name>
    <message>
        <source>the number of MapTasks</source>
        <translation>MapTask 的個數</translation>
    </message>
    <message>
        <source>the key, the value or the map code</source>
        <translation>鍵、值或 map 程式碼</translation>
    </message>
    <message>
        <source>the number of reducers</source>
        <translation>reducer 的個數</translation>
    </message>
    <message>
        <source>the buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>the merge factor</source>
        <translation>歸併因子</translation>
    </message>
    <message>
        <source>The lesson needs “%1” here.</source>
        <translation>課程在這裡需要「%1」。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>「%1」不能是「%2」。</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>「%1」必須在 %2 到 %3 之間。</translation>
    </message>
    <message>
        <source>There is no table [lesson.jobs.%1].</source>
        <translation>沒有 [lesson.jobs.%1] 這個表。</translation>
    </message>
    <message>
        <source>The variation “%1” extends itself.</source>
        <translation>變體「%1」繼承了它自己。</translation>
    </message>
    <message>
        <source>Variations extend one another more than %1 deep.</source>
        <translation>變體之間的繼承超過了 %1 層。</translation>
    </message>
    <message>
        <source>“%1” needs a stop in braces, such as { step = &quot;end&quot; }.</source>
        <translation>「%1」需要一個寫在大括號裡的停靠點，例如 { step = &quot;end&quot; }。</translation>
    </message>
    <message>
        <source>“nth” counts from 1, or back from -1.</source>
        <translation>「nth」從 1 起正著數，或從 -1 起倒著數。</translation>
    </message>
    <message>
        <source>A choice in braces needs its text, such as en = &quot;Yes&quot;.</source>
        <translation>寫在大括號裡的選項需要文字，例如 zh_TW = &quot;是&quot;。</translation>
    </message>
    <message>
        <source>A question needs either “measure” or “answer”.</source>
        <translation>每個問題需要「measure」或「answer」，二者選一。</translation>
    </message>
    <message>
        <source>A question needs “to”: the stop at which its answer is shown.</source>
        <translation>問題需要「to」，即揭曉答案的停靠點。</translation>
    </message>
    <message>
        <source>“max_share” must be above 0 and at most 1.</source>
        <translation>「max_share」必須大於 0 且不超過 1。</translation>
    </message>
    <message>
        <source>This job has no [lesson] table, so it is not a lesson.</source>
        <translation>這個作業沒有 [lesson] 表，所以不是課程。</translation>
    </message>
    <message>
        <source>Start each page with [[lesson.page]], in double brackets.</source>
        <translation>每一頁要以 [[lesson.page]] 開頭，注意是雙層方括號。</translation>
    </message>
    <message>
        <source>A lesson needs at least one [[lesson.page]] or a [lesson.task].</source>
        <translation>課程至少需要一個 [[lesson.page]] 或一個 [lesson.task]。</translation>
    </message>
    <message>
        <source>%1 is %2, and can be brought down to %3.</source>
        <translation>%1 是 %2，還可以降到 %3。</translation>
    </message>
    <message>
        <source>%1 is %2, and can be brought down to %3. The extra work shows at the key %4.</source>
        <translation>%1 是 %2，還可以降到 %3。多出來的開銷從鍵 %4 開始。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, from the key %4 to the key %5. It may get at most %6.</source>
        <translation>%3 筆記錄中有 %2 筆分給了 ReduceTask %1（從鍵 %4 到鍵 %5），而它最多只能分到 %6 筆。</translation>
    </message>
    <message>
        <source>The job cannot run.</source>
        <translation>作業無法執行。</translation>
    </message>
    <message>
        <source>The job fails.</source>
        <translation>作業失敗了。</translation>
    </message>
    <message>
        <source>Solve this task without changing %1. Undo that change, or reset the task.</source>
        <translation>這道練習不允許修改這一項：%1。請復原該修改，或重設練習。</translation>
    </message>
    <message>
        <source>The number of reducers is %1, where %2 is expected.</source>
        <translation>reducer 的個數是 %1，應該是 %2。</translation>
    </message>
    <message>
        <source>The run of this page&apos;s job has no step that matches “%1”.</source>
        <translation>這一頁的作業執行時，沒有任何一步符合「%1」。</translation>
    </message>
    <message>
        <source>The answer is “%1”, which is not among the choices.</source>
        <translation>答案是「%1」，但選項裡沒有它。</translation>
    </message>
    <message>
        <source>This page&apos;s “to” is not after the step at which the page starts. Set “from”.</source>
        <translation>這一頁的「to」不在起始步驟之後。請設定「from」。</translation>
    </message>
    <message>
        <source>No record has the key “%1”.</source>
        <translation>沒有鍵為「%1」的記錄。</translation>
    </message>
    <message>
        <source>This page&apos;s “measure” cannot be taken at the step where the page stops.</source>
        <translation>這一頁停下的那一步，取不到「measure」要的值。</translation>
    </message>
    <message>
        <source>The solution does not pass its own task. %1</source>
        <translation>參考答案沒有通過它自己的練習。%1</translation>
    </message>
    <message>
        <source>The task&apos;s job passes as it is handed out, so there is nothing to do.</source>
        <translation>練習給出的作業不用修改就能通過，學生無事可做。</translation>
    </message>
    <message>
        <source>“%1” has no rule or code to show.</source>
        <translation>「%1」沒有可顯示的規則或程式碼。</translation>
    </message>
    <message>
        <source>Line %1 of %2 should not be there:
%3</source>
        <translation>%2 的第 %1 行是多餘的：
%3</translation>
    </message>
    <message>
        <source>Line %1 of %2 is:
%3
It should be:
%4</source>
        <translation>%2 的第 %1 行是：
%3
應該是：
%4</translation>
    </message>
    <message>
        <source>The output lacks this line:
%1</source>
        <translation>輸出缺少這一行：
%1</translation>
    </message>
    <message>
        <source>The job is far larger than it needs to be. %1</source>
        <translation>作業的規模遠遠超過所需。%1</translation>
    </message>
    <message>
        <source>A lesson&apos;s job must be small enough to animate. %1</source>
        <translation>課程裡的作業必須小到可以播放動畫。%1</translation>
    </message>
    <message>
        <source>Two groups were joined. The keys %1 and %2 should be in different reduce calls, but the comparator that groups them returns 0.</source>
        <translation>兩組被併成了一組：鍵 %1 和 %2 應該分屬兩次 reduce 呼叫，分組時比較器卻傳回了 0。</translation>
    </message>
    <message>
        <source>A group was split. The keys %1 and %2 should share one reduce call, but the partitioner sends them to ReduceTask %3 and ReduceTask %4.</source>
        <translation>同一組被拆開了：鍵 %1 和 %2 應該進入同一次 reduce 呼叫，分區器卻把它們分給了 ReduceTask %3 和 ReduceTask %4。</translation>
    </message>
    <message>
        <source>A group was split. The keys %1 and %2 should share one reduce call, but the sort puts %3 between them.</source>
        <translation>同一組被拆開了：鍵 %1 和 %2 應該進入同一次 reduce 呼叫，排序卻把 %3 排在了它們中間。</translation>
    </message>
    <message>
        <source>A group was split. The keys %1 and %2 should share one reduce call, but the comparator that groups them does not return 0.</source>
        <translation>同一組被拆開了：鍵 %1 和 %2 應該進入同一次 reduce 呼叫，分組時比較器卻沒有傳回 0。</translation>
    </message>
    <message>
        <source>“%1” is only for a lesson whose job is a project.</source>
        <translation>「%1」只適用於以專案為作業的課程。</translation>
    </message>
    <message>
        <source>For a project, “second_data” is a table of files, as [project.files] is.</source>
        <translation>對於專案，「second_data」是一張檔案表，寫法與 [project.files] 相同。</translation>
    </message>
    <message>
        <source>A lesson holds its own Java. Put each file under [project.texts], by its name alone, and leave out “sources”.</source>
        <translation>課程的 Java 程式碼要寫在課程檔案裡。請把每個檔案放到 [project.texts] 下，只寫檔名，並去掉「sources」。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, all with the key %4. It may get at most %5.</source>
        <translation>%3 筆記錄中，ReduceTask %1 收到了 %2 筆，鍵全是 %4。它最多只能收到 %5 筆。</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作業 %1：%2</translation>
    </message>
    <message>
        <source>The job has %1 MapTasks. It may have at most %2.</source>
        <translation>作業有 %1 個 MapTask，最多只能有 %2 個。</translation>
    </message>
    <message>
        <source>This is not the task&apos;s job. Reset the task.</source>
        <translation>這不是這道練習的作業。請重設練習。</translation>
    </message>
    <message>
        <source>The driver fails.</source>
        <translation>驅動類別執行失敗。</translation>
    </message>
    <message>
        <source>The driver stops after job %1, and a further job is needed. A job runs only when you call its waitForCompletion.</source>
        <translation>驅動類別在作業 %1 之後就結束了，但還需要一個作業。只有呼叫了 waitForCompletion，作業才會執行。</translation>
    </message>
    <message>
        <source>“chain_job” is %1, but the program&apos;s last job is number %2.</source>
        <translation>「chain_job」是 %1，但程式的最後一個作業是第 %2 個。</translation>
    </message>
    <message>
        <source>The project has no file “%1”.</source>
        <translation>專案中沒有檔案「%1」。</translation>
    </message>
    <message>
        <source>%1 does not have this text. Copy it exactly, with its spaces.</source>
        <translation>%1 中沒有這段文字。請連同空格原樣複製。</translation>
    </message>
    <message>
        <source>%1 has this text more than once. Give a longer piece of it.</source>
        <translation>這段文字在 %1 中不止出現一次。請給出更長的一段。</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>The program ended with status %1, and ran no job.</source>
        <translation>程式以狀態 %1 結束，沒有執行任何作業。</translation>
    </message>
</context>
</TS>
