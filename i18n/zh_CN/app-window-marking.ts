<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Marking</name>
    <message>
        <source>Mark homework…</source>
        <translation>批改作业…</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>返回成绩表</translation>
    </message>
    <message>
        <source>The output is right on all the data.</source>
        <translation>在全部数据上输出都正确。</translation>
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
        <translation>学生</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>第一处差异</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The name of the file of marks must end in .xlsx or .csv.</source>
        <translation>成绩表的文件名必须以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>The marks are saved as %1.</source>
        <translation>成绩表已保存为 %1。</translation>
    </message>
    <message>
        <source>There is no run of %1 to open. %2</source>
        <translation>%1 没有可以打开的运行过程。%2</translation>
    </message>
</context>
<context>
    <name>shufflescope::MarksPage</name>
    <message>
        <source>Mark homework</source>
        <translation>批改作业</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>提交的内容</translation>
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
        <translation>保存成绩表…</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s file of the assignment</source>
        <translation>选择题目的教师版文件</translation>
    </message>
    <message>
        <source>Job files (*.toml)</source>
        <translation>作业文件 (*.toml)</translation>
    </message>
    <message>
        <source>Choose the folder of submissions</source>
        <translation>选择存放提交内容的文件夹</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩表</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Running the solution…</source>
        <translation>正在运行参考答案…</translation>
    </message>
    <message>
        <source>Marked %1 of %2…</source>
        <translation>共 %2 人，已批改 %1 人…</translation>
    </message>
    <message>
        <source>The assignment is the solution, with its data. Each folder, .zip or job file among the submissions is one student.</source>
        <translation>题目就是参考答案及其数据。提交的内容中，每个文件夹、.zip 或作业文件是一个学生。</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2. Mark again to get a list that can be saved.</source>
        <translation>已取消：共 %2 人，批改了 %1 人。重新批改后才能保存成绩表。</translation>
    </message>
    <message>
        <source>Passed: %1 of %2. Click a student to see their run.</source>
        <translation>共 %2 人，%1 人通过。点击一个学生，可以查看其运行过程。</translation>
    </message>
    <message>
        <source>The job that you had open</source>
        <translation>你打开的作业</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
</context>
</TS>
