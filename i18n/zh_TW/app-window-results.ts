<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>ConsoleView</name>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>印出的內容</translation>
    </message>
    <message>
        <source>Printed by %1:
%2</source>
        <translation>由%1印出：
%2</translation>
    </message>
    <message>
        <source>What the job&apos;s Java prints with System.out.println appears here.</source>
        <translation>作業的 Java 程式碼用 System.out.println 印出的內容會顯示在這裡。</translation>
    </message>
    <message>
        <source>Only the first %1 lines are kept.</source>
        <translation>只保留前 %1 行。</translation>
    </message>
</context>
<context>
    <name>OutputView</name>
    <message>
        <source>Output by part file</source>
        <translation>各 part 檔案的輸出</translation>
    </message>
    <message>
        <source>Part file</source>
        <translation>part 檔案</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁碼</translation>
    </message>
    <message>
        <source>The result appears here when the job has run.</source>
        <translation>作業執行完後，結果會顯示在這裡。</translation>
    </message>
    <message>
        <source>Each band is one reduce call. Click a line to see it written.</source>
        <translation>每個色塊是一次 reduce 呼叫。點選一行可看到它如何寫出。</translation>
    </message>
    <message>
        <source>Page %1 of %2. Lines in this file: %3.</source>
        <translation>第 %1 頁，共 %2 頁。此檔案共 %3 行。</translation>
    </message>
    <message>
        <source>This is the result of an earlier run.</source>
        <translation>這是之前一次執行的結果。</translation>
    </message>
    <message>
        <source>The job fails, so there is no _SUCCESS. Only ReduceTasks that finish keep their part files.</source>
        <translation>作業失敗，因此沒有 _SUCCESS。只有已完成的 ReduceTask 會保留其 part 檔案。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>not a text file</source>
        <translation>不是文字檔案</translation>
    </message>
    <message>
        <source>The job wrote no file in its output folder.</source>
        <translation>作業沒有在輸出資料夾中寫出檔案。</translation>
    </message>
    <message>
        <source>This job has no reducers, so each MapTask writes a file. Click a line to see it written.</source>
        <translation>這個作業沒有 Reducer，每個 MapTask 各寫一個檔案。點選一行可檢視它是怎樣寫出的。</translation>
    </message>
    <message>
        <source>given to the output format</source>
        <translation>交給輸出格式的記錄</translation>
    </message>
    <message>
        <source>Why is this here?</source>
        <translation>為什麼有這一行？</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Console</source>
        <translation>主控台</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>計數器</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>The job&apos;s own, at its end</source>
        <translation>自定義計數器（作業結束時）</translation>
    </message>
</context>
</TS>
