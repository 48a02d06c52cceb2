<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Glossary</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search in any language</source>
        <translation>用任意一种语言搜索</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>All lessons…</source>
        <translation>全部课程…</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>The task could not be checked.</source>
        <translation>无法检查这道练习。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>The lesson cannot be opened</source>
        <translation>无法打开课程</translation>
    </message>
    <message>
        <source>Your progress in this lesson cannot be kept. It is tried again at each page and each check.

%1</source>
        <translation>无法保存你在本课的进度。每次翻页或检查时都会重试。

%1</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Each lesson takes five to ten minutes: predict, watch, change, check.</source>
        <translation>每课五到十分钟：先预测，再观看，然后动手修改，最后检查。</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>打开课程文件</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>课程 (*.toml)</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>At the task</source>
        <translation>正在做练习</translation>
    </message>
    <message>
        <source>On page %1</source>
        <translation>学到第 %1 页</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>What you learn</source>
        <translation>学习内容</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Write one</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Starts a new lesson on the open job.</source>
        <translation>用当前打开的作业新建一节课。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>✓ With the solution</source>
        <translation>✓ 看答案后完成</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>✓ You were right: %1</source>
        <translation>✓ 答对了：%1</translation>
    </message>
    <message>
        <source>✗ You said: %1
The answer: %2</source>
        <translation>✗ 你的预测：%1
答案：%2</translation>
    </message>
    <message>
        <source>%1 so far: %2</source>
        <translation>%1 目前为 %2</translation>
    </message>
</context>
<context>
    <name>LessonTask</name>
    <message>
        <source>✗ Right on the lesson&apos;s data, but not on a second data set.</source>
        <translation>✗ 用本课的数据结果正确，换一组数据就不对了。</translation>
    </message>
    <message>
        <source>✗ Not yet.</source>
        <translation>✗ 还不对。</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>提示 %1：%2</translation>
    </message>
    <message>
        <source>✓ Passed, on the lesson&apos;s data and on a second data set.</source>
        <translation>✓ 通过！用本课的数据和另一组数据，结果都正确。</translation>
    </message>
    <message>
        <source>Show me, on that data</source>
        <translation>用那组数据看看错在哪里</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看看错在哪一步</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Reset task</source>
        <translation>重置练习</translation>
    </message>
    <message>
        <source>Puts back the job and the data as they were at the start.</source>
        <translation>把作业和数据恢复成练习开始时的样子。</translation>
    </message>
    <message>
        <source>✓ Passed, after the solution was shown.</source>
        <translation>✓ 通过（看过参考答案）。</translation>
    </message>
    <message>
        <source>Puts a solution in the job panel. Undo brings back your own. Your progress will say that you saw it.</source>
        <translation>把参考答案放进作业面板。撤销可以找回你自己的内容。进度中会记下你看过答案。</translation>
    </message>
</context>
<context>
    <name>shufflescope::LessonPanel</name>
    <message>
        <source>This file is a lesson. It works on copies of the job, so the file itself stays as it is.</source>
        <translation>这是一个课程文件。上课时用的是作业的副本，文件本身不会改变。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson menu</source>
        <translation>课程菜单</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课程内容</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Skip to the answer</source>
        <translation>直接看答案</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>End the trial</source>
        <translation>结束试用</translation>
    </message>
</context>
</TS>
