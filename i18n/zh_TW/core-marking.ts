<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Error</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There is no such file or folder, or it cannot be read.</source>
        <translation>沒有這個檔案或資料夾，或者無法讀取。</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The number of reducers is %1, where %2 is expected.</source>
        <translation>reducer 的個數是 %1，應該是 %2。</translation>
    </message>
    <message>
        <source>The job cannot run.</source>
        <translation>作業無法執行。</translation>
    </message>
    <message>
        <source>The driver fails.</source>
        <translation>驅動類執行失敗。</translation>
    </message>
    <message>
        <source>The job fails.</source>
        <translation>作業失敗了。</translation>
    </message>
    <message>
        <source>The output lacks this line:
%1</source>
        <translation>輸出缺少這一行：
%1</translation>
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
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The submission changes %1, which the assignment does not allow.</source>
        <translation>提交的內容修改了%1，而題目不允許修改它。</translation>
    </message>
    <message>
        <source>“may_change” names %1, and the solution has no such file.</source>
        <translation>「may_change」中有 %1，但參考答案沒有這個檔案。</translation>
    </message>
    <message>
        <source>The assignment is to change parts of a project, and this is a job of rules.</source>
        <translation>題目要求修改專案的某些部分，提交的卻是由規則組成的作業。</translation>
    </message>
    <message>
        <source>The assignment is to change parts of its job file, and this is a project.</source>
        <translation>題目要求修改作業檔案的某些部分，提交的卻是專案。</translation>
    </message>
    <message>
        <source>Each output file must have the lines of the solution&apos;s file, in any order.</source>
        <translation>每個輸出檔案的行必須與參考答案的對應檔案相同，順序不限。</translation>
    </message>
    <message>
        <source>Each output file must have the lines of the solution&apos;s file, in its order. The order of ties is free.</source>
        <translation>每個輸出檔案的行及其順序必須與參考答案的對應檔案相同。並列記錄的順序不限。</translation>
    </message>
    <message>
        <source>The number of reducers and the order of the lines are free.</source>
        <translation>Reducer 的個數和行的順序都不限。</translation>
    </message>
    <message>
        <source>The number of reducers is free. Each output file must be in the solution&apos;s order, except for ties.</source>
        <translation>Reducer 的個數不限。除並列記錄外，每個輸出檔案內部的順序必須與參考答案相同。</translation>
    </message>
    <message>
        <source>The number of reducers is free. Each output file must hold whole groups, in the solution&apos;s order, except for ties.</source>
        <translation>Reducer 的個數不限。每個輸出檔案中的分組必須完整；除並列記錄外，順序必須與參考答案相同。</translation>
    </message>
    <message>
        <source>The number of reducers is free. Read in turn, the output files must be in the solution&apos;s order, except for ties.</source>
        <translation>Reducer 的個數不限。各輸出檔案依次連起來，除並列記錄外，順序必須與參考答案相同。</translation>
    </message>
    <message>
        <source>The output has no file whose name starts with %1.</source>
        <translation>輸出中沒有名字以 %1 開頭的檔案。</translation>
    </message>
    <message>
        <source>ReduceTask %1: %2</source>
        <translation>ReduceTask %1：%2</translation>
    </message>
    <message>
        <source>On the hidden data “%1”: %2</source>
        <translation>在隱藏資料「%1」上：%2</translation>
    </message>
    <message>
        <source>The solution writes nothing, so there is no answer to mark by.</source>
        <translation>參考答案沒有任何輸出，無法據此批改。</translation>
    </message>
    <message>
        <source>The solution runs no job.</source>
        <translation>參考答案沒有執行任何作業。</translation>
    </message>
    <message>
        <source>This is the students&apos; copy of the assignment, which has no solution. Mark with the teacher&apos;s file.</source>
        <translation>這是題目的學生版，其中沒有參考答案。請用教師版檔案批改。</translation>
    </message>
    <message>
        <source>%1
This is about the assignment itself, so nothing was marked.</source>
        <translation>%1
這是題目本身的問題，因此沒有批改任何內容。</translation>
    </message>
    <message>
        <source>The program does not read the assignment&apos;s data.</source>
        <translation>程式沒有讀取題目的資料。</translation>
    </message>
    <message>
        <source>The output does not come from the input: it stays the same when rows of the input are left out.</source>
        <translation>輸出不是由輸入得出的：去掉輸入中的一些行，輸出仍然不變。</translation>
    </message>
    <message>
        <source>It cannot be compiled.</source>
        <translation>無法編譯。</translation>
    </message>
    <message>
        <source>The program reads %1, for which the assignment has no data.</source>
        <translation>程式要讀取 %1，但題目沒有與之對應的資料。</translation>
    </message>
    <message>
        <source>The program ends before it has run a job.</source>
        <translation>程式還沒有執行作業就結束了。</translation>
    </message>
    <message>
        <source>It was stopped after %1 seconds. Is there a loop that never ends?</source>
        <translation>執行 %1 秒後被終止。是不是有死迴圈？</translation>
    </message>
    <message>
        <source>Line %1 of %2 has other tabs or spaces than it should:
%3
It should be:
%4</source>
        <translation>%2 的第 %1 行中，製表符或空格不對：
%3
應該是：
%4</translation>
    </message>
    <message>
        <source>The lines are in the wrong order. Line %1 of %2 is:
%3
It should be:
%4</source>
        <translation>行的順序不對。%2 的第 %1 行是：
%3
應該是：
%4</translation>
    </message>
    <message>
        <source>The lines are in the wrong order. Line %1 of %2 is:
%3
It should come before:
%4</source>
        <translation>行的順序不對。%2 的第 %1 行是：
%3
它應該排在這一行之前：
%4</translation>
    </message>
    <message>
        <source>A group was split. Line %1 of %2 is:
%3
It should be in one file with this line of %4:
%5</source>
        <translation>同一組被拆開了。%2 的第 %1 行是：
%3
它應該與 %4 中的這一行在同一個檔案裡：
%5</translation>
    </message>
    <message>
        <source>The data for %1 lies in a .zip and is not UTF-8. Unpack the assignment.</source>
        <translation>%1 的資料在 .zip 中，而且不是 UTF-8。請先把題目解壓。</translation>
    </message>
    <message>
        <source>The solution does not read the path %1.</source>
        <translation>參考答案沒有讀取路徑 %1。</translation>
    </message>
    <message>
        <source>There are several programs. The one that passed is %1.</source>
        <translation>有多個程式。透過的是 %1。</translation>
    </message>
    <message>
        <source>There are several programs. The one that came nearest is %1.</source>
        <translation>有多個程式。最接近正確的是 %1。</translation>
    </message>
    <message>
        <source>The search for findings could not be finished.</source>
        <translation>診斷未能完成。</translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation>%1（%2，第 %3 行）</translation>
    </message>
    <message>
        <source>There is not enough memory to run it.</source>
        <translation>記憶體不足，無法執行。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成績表</translation>
    </message>
    <message>
        <source>The output is far too large.</source>
        <translation>輸出過大。</translation>
    </message>
    <message>
        <source>The output file %1 is not text, so it cannot be compared.</source>
        <translation>輸出檔案 %1 不是文字，無法比較。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>無法讀取 %1。</translation>
    </message>
    <message>
        <source>%1 is a link, and was not followed.</source>
        <translation>%1 是連結，沒有讀取它指向的內容。</translation>
    </message>
    <message>
        <source>%1 lies within too many archives.</source>
        <translation>%1 外面的壓縮包層數太多。</translation>
    </message>
    <message>
        <source>%1 is there twice. The last one was used.</source>
        <translation>%1 出現了兩次，採用的是最後一個。</translation>
    </message>
    <message>
        <source>The submission is too large. It may hold %1 MB of Java and job files, and %2 MB of .zip files.</source>
        <translation>提交的內容太大。Java 和作業檔案最多 %1 MB，.zip 檔案最多 %2 MB。</translation>
    </message>
    <message>
        <source>The submission has more than %1 files.</source>
        <translation>提交的內容超過 %1 個檔案。</translation>
    </message>
    <message>
        <source>This is no folder. Put the submissions into one, with a folder, a .zip or a job file for each student.</source>
        <translation>這不是資料夾。請把提交的內容放進一個資料夾，每個學生一個資料夾、.zip 或作業檔案。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>沒有這個資料夾。</translation>
    </message>
    <message>
        <source>This folder holds no submission.</source>
        <translation>這個資料夾中沒有提交的內容。</translation>
    </message>
    <message>
        <source>The job file names Java that was not handed in with it. Put both into one folder or .zip.</source>
        <translation>作業檔案引用的 Java 沒有一起提交。請把兩者放進同一個資料夾或 .zip。</translation>
    </message>
    <message>
        <source>%1 cannot be opened, since it is not a .zip. Unpack it, and mark again.</source>
        <translation>%1 不是 .zip，無法開啟。請解壓後重新批改。</translation>
    </message>
    <message>
        <source>There is only compiled Java, such as %1. The .java files are needed.</source>
        <translation>只有編譯後的 Java，例如 %1。需要的是 .java 檔案。</translation>
    </message>
    <message>
        <source>%1 is a document. There is no Java and no job file to run.</source>
        <translation>%1 是文件。沒有可以執行的 Java 或作業檔案。</translation>
    </message>
    <message>
        <source>The submission is empty.</source>
        <translation>提交的內容是空的。</translation>
    </message>
    <message>
        <source>There is no Java and no job file to run, only other files such as %1.</source>
        <translation>沒有可以執行的 Java 或作業檔案，只有 %1 之類的其他檔案。</translation>
    </message>
    <message>
        <source>Line %1 of %2 repeats a row, where another row of the tie should be:
%3</source>
        <translation>%2 的第 %1 行重複了一條記錄，這裡應該是並列的另一條記錄：
%3</translation>
    </message>
    <message>
        <source>The order of ties changes what the solution writes, and not every order may have been tried. Check whether ties explain this difference.</source>
        <translation>並列記錄的順序會改變參考答案的輸出，而有些順序可能沒有嘗試過。請檢查這個差異是否由並列造成。</translation>
    </message>
    <message>
        <source>These programs were handed in:
%1</source>
        <translation>提交了這些程式：
%1</translation>
    </message>
    <message>
        <source>The version that was marked leaves out these files:
%1</source>
        <translation>批改所用的版本不包含這些檔案：
%1</translation>
    </message>
    <message>
        <source>ShuffleScope failed while it marked this submission: %1</source>
        <translation>ShuffleScope 在批改這份提交時出錯：%1</translation>
    </message>
</context>
</TS>
