<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Authoring</name>
    <message>
        <source>This is also the job&apos;s own data, so students would see it. Use other rows, outside the job&apos;s input folder.</source>
        <translation>这也是作业自身的数据，学生会看到它。请换用其他数据，并放在作业的输入文件夹之外。</translation>
    </message>
    <message>
        <source>This is the students&apos; copy. Open the teacher&apos;s file to change the assignment.</source>
        <translation>这是学生版。要修改题目，请打开教师版。</translation>
    </message>
    <message>
        <source>Type some rows, or choose files.</source>
        <translation>请输入几行数据，或选择文件。</translation>
    </message>
    <message>
        <source>The job in the window is not a variation of this lesson&apos;s job. Go back to the lesson&apos;s job, and change that.</source>
        <translation>窗口里的作业不是这节课的作业的变体。请回到这节课的作业，在它上面修改。</translation>
    </message>
    <message>
        <source>The lesson needs a title.</source>
        <translation>课程需要一个标题。</translation>
    </message>
    <message>
        <source>The lesson needs a page or a task.</source>
        <translation>课程至少需要一页或一个练习。</translation>
    </message>
    <message>
        <source>Page %1 needs a text.</source>
        <translation>第 %1 页需要正文。</translation>
    </message>
    <message>
        <source>The prediction on page %1 needs a question and its answer.</source>
        <translation>第 %1 页的预测需要问题和答案。</translation>
    </message>
    <message>
        <source>Page %1 has a question, so it needs a step at which it stops.</source>
        <translation>第 %1 页有问题，所以需要一个停止点。</translation>
    </message>
    <message>
        <source>The task needs a text.</source>
        <translation>练习需要说明文字。</translation>
    </message>
    <message>
        <source>The task needs a second data set.</source>
        <translation>练习需要第二组数据。</translation>
    </message>
    <message>
        <source>The task: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There is no such file or folder, or it cannot be read.</source>
        <translation>没有这个文件或文件夹，或者无法读取。</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>There is no table [lesson.jobs.%1].</source>
        <translation>没有 [lesson.jobs.%1] 这个表。</translation>
    </message>
    <message>
        <source>The variation “%1” extends itself.</source>
        <translation>变体“%1”继承了它自己。</translation>
    </message>
    <message>
        <source>This job has no [lesson] table, so it is not a lesson.</source>
        <translation>这个作业没有 [lesson] 表，所以不是课程。</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The solution writes nothing, so there is no answer to mark by.</source>
        <translation>参考答案没有写出任何内容，所以没有可用于批改的答案。</translation>
    </message>
</context>
</TS>
