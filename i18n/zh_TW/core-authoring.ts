<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Authoring</name>
    <message>
        <source>This is also the job&apos;s own data, so students would see it. Use other rows, outside the job&apos;s input folder.</source>
        <translation>這也是作業自身的資料，學生會看到它。請換用其他資料，並放在作業的輸入資料夾之外。</translation>
    </message>
    <message>
        <source>This is the students&apos; copy. Open the teacher&apos;s file to change the assignment.</source>
        <translation>這是學生版。要修改題目，請開啟教師版。</translation>
    </message>
    <message>
        <source>Type some rows, or choose files.</source>
        <translation>請輸入幾行資料，或選擇檔案。</translation>
    </message>
    <message>
        <source>The job in the window is not a variation of this lesson&apos;s job. Go back to the lesson&apos;s job, and change that.</source>
        <translation>視窗裡的作業不是這節課的作業的變體。請回到這節課的作業，在它上面修改。</translation>
    </message>
    <message>
        <source>The lesson needs a title.</source>
        <translation>課程需要一個標題。</translation>
    </message>
    <message>
        <source>The lesson needs a page or a task.</source>
        <translation>課程至少需要一頁或一個練習。</translation>
    </message>
    <message>
        <source>Page %1 needs a text.</source>
        <translation>第 %1 頁需要正文。</translation>
    </message>
    <message>
        <source>The prediction on page %1 needs a question and its answer.</source>
        <translation>第 %1 頁的預測需要問題和答案。</translation>
    </message>
    <message>
        <source>Page %1 has a question, so it needs a step at which it stops.</source>
        <translation>第 %1 頁有問題，所以需要一個停止點。</translation>
    </message>
    <message>
        <source>The task needs a text.</source>
        <translation>練習需要說明文字。</translation>
    </message>
    <message>
        <source>The task needs a second data set.</source>
        <translation>練習需要第二組資料。</translation>
    </message>
    <message>
        <source>The task: %1</source>
        <translation>練習：%1</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 頁：%2</translation>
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
        <source>There is no table [lesson.jobs.%1].</source>
        <translation>沒有 [lesson.jobs.%1] 這個表。</translation>
    </message>
    <message>
        <source>The variation “%1” extends itself.</source>
        <translation>變體「%1」繼承了它自己。</translation>
    </message>
    <message>
        <source>This job has no [lesson] table, so it is not a lesson.</source>
        <translation>這個作業沒有 [lesson] 表，所以不是課程。</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The solution writes nothing, so there is no answer to mark by.</source>
        <translation>參考答案沒有寫出任何內容，所以沒有可用於批改的答案。</translation>
    </message>
</context>
</TS>
