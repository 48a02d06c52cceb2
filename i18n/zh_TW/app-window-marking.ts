<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Marking</name>
    <message>
        <source>Mark homework…</source>
        <translation>批改作業…</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>返回成績表</translation>
    </message>
    <message>
        <source>The output is right on all the data.</source>
        <translation>在全部資料上輸出都正確。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>透過</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>第一處差異</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>診斷</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>The name of the file of marks must end in .xlsx or .csv.</source>
        <translation>成績表的檔名必須以 .xlsx 或 .csv 結尾。</translation>
    </message>
    <message>
        <source>The marks are saved as %1.</source>
        <translation>成績表已儲存為 %1。</translation>
    </message>
    <message>
        <source>There is no run of %1 to open. %2</source>
        <translation>%1 沒有可以開啟的執行過程。%2</translation>
    </message>
</context>
<context>
    <name>shufflescope::MarksPage</name>
    <message>
        <source>Mark homework</source>
        <translation>批改作業</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>提交的內容</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>儲存成績表…</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成績表</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s file of the assignment</source>
        <translation>選擇題目的教師版檔案</translation>
    </message>
    <message>
        <source>Job files (*.toml)</source>
        <translation>作業檔案 (*.toml)</translation>
    </message>
    <message>
        <source>Choose the folder of submissions</source>
        <translation>選擇存放提交內容的資料夾</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>儲存成績表</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Running the solution…</source>
        <translation>正在執行參考答案…</translation>
    </message>
    <message>
        <source>Marked %1 of %2…</source>
        <translation>共 %2 人，已批改 %1 人…</translation>
    </message>
    <message>
        <source>The assignment is the solution, with its data. Each folder, .zip or job file among the submissions is one student.</source>
        <translation>題目就是參考答案及其資料。提交的內容中，每個資料夾、.zip 或作業檔案是一個學生。</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2. Mark again to get a list that can be saved.</source>
        <translation>已取消：共 %2 人，批改了 %1 人。重新批改後才能儲存成績表。</translation>
    </message>
    <message>
        <source>Passed: %1 of %2. Click a student to see their run.</source>
        <translation>共 %2 人，%1 人透過。點選一個學生，可以檢視其執行過程。</translation>
    </message>
    <message>
        <source>The job that you had open</source>
        <translation>你開啟的作業</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>選擇資料夾…</translation>
    </message>
</context>
</TS>
