<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Glossary</name>
    <message>
        <source>Glossary</source>
        <translation>術語表</translation>
    </message>
    <message>
        <source>Search in any language</source>
        <translation>用任意一種語言搜尋</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含義</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>All lessons…</source>
        <translation>全部課程…</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>術語表</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>離開課程</translation>
    </message>
    <message>
        <source>The task could not be checked.</source>
        <translation>無法檢查這道練習。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>The lesson cannot be opened</source>
        <translation>無法開啟課程</translation>
    </message>
    <message>
        <source>Your progress in this lesson cannot be kept. It is tried again at each page and each check.

%1</source>
        <translation>無法儲存你在本課的進度。每次換頁或檢查時都會重試。

%1</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Each lesson takes five to ten minutes: predict, watch, change, check.</source>
        <translation>每課五到十分鐘：先預測，再觀看，然後動手修改，最後檢查。</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>開啟課程檔案…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>開啟課程檔案</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>課程 (*.toml)</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>At the task</source>
        <translation>正在做練習</translation>
    </message>
    <message>
        <source>On page %1</source>
        <translation>學到第 %1 頁</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>What you learn</source>
        <translation>學習內容</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Write one</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Starts a new lesson on the open job.</source>
        <translation>用當前開啟的作業新建一節課。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>✓ With the solution</source>
        <translation>✓ 看答案後完成</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Your prediction</source>
        <translation>你的預測</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>✓ You were right: %1</source>
        <translation>✓ 答對了：%1</translation>
    </message>
    <message>
        <source>✗ You said: %1
The answer: %2</source>
        <translation>✗ 你的預測：%1
答案：%2</translation>
    </message>
    <message>
        <source>%1 so far: %2</source>
        <translation>%1 目前為 %2</translation>
    </message>
</context>
<context>
    <name>LessonTask</name>
    <message>
        <source>✗ Right on the lesson&apos;s data, but not on a second data set.</source>
        <translation>✗ 用本課的資料結果正確，換一組資料就不對了。</translation>
    </message>
    <message>
        <source>✗ Not yet.</source>
        <translation>✗ 還不對。</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>提示 %1：%2</translation>
    </message>
    <message>
        <source>✓ Passed, on the lesson&apos;s data and on a second data set.</source>
        <translation>✓ 通過！用本課的資料和另一組資料，結果都正確。</translation>
    </message>
    <message>
        <source>Show me, on that data</source>
        <translation>用那組資料看看錯在哪裡</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看看錯在哪一步</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>參考答案</translation>
    </message>
    <message>
        <source>Reset task</source>
        <translation>重設練習</translation>
    </message>
    <message>
        <source>Puts back the job and the data as they were at the start.</source>
        <translation>把作業和資料恢復成練習開始時的樣子。</translation>
    </message>
    <message>
        <source>✓ Passed, after the solution was shown.</source>
        <translation>✓ 通過（看過參考答案）。</translation>
    </message>
    <message>
        <source>Puts a solution in the job panel. Undo brings back your own. Your progress will say that you saw it.</source>
        <translation>把參考答案放進作業面板。撤銷可以找回你自己的內容。進度中會記下你看過答案。</translation>
    </message>
</context>
<context>
    <name>shufflescope::LessonPanel</name>
    <message>
        <source>This file is a lesson. It works on copies of the job, so the file itself stays as it is.</source>
        <translation>這是一個課程檔案。上課時用的是作業的副本，檔案本身不會改變。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Lesson menu</source>
        <translation>課程選單</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>課程內容</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一頁</translation>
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
        <translation>開始上課</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀看</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>End the trial</source>
        <translation>結束試用</translation>
    </message>
</context>
</TS>
