<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ConsoleView</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>打印内容</translation>
    </message>
    <message>
        <source>Printed by %1:
%2</source>
        <translation>由%1打印：
%2</translation>
    </message>
    <message>
        <source>What the job&apos;s Java prints with System.out.println appears here.</source>
        <translation>作业的 Java 代码用 System.out.println 打印的内容会显示在这里。</translation>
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
        <translation>各 part 文件的输出</translation>
    </message>
    <message>
        <source>Part file</source>
        <translation>part 文件</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>The result appears here when the job has run.</source>
        <translation>作业运行完后，结果会显示在这里。</translation>
    </message>
    <message>
        <source>Each band is one reduce call. Click a line to see it written.</source>
        <translation>每个色块是一次 reduce 调用。点击一行可看到它如何写出。</translation>
    </message>
    <message>
        <source>Page %1 of %2. Lines in this file: %3.</source>
        <translation>第 %1 页，共 %2 页。此文件共 %3 行。</translation>
    </message>
    <message>
        <source>This is the result of an earlier run.</source>
        <translation>这是之前一次运行的结果。</translation>
    </message>
    <message>
        <source>The job fails, so there is no _SUCCESS. Only ReduceTasks that finish keep their part files.</source>
        <translation>作业失败，因此没有 _SUCCESS。只有已完成的 ReduceTask 会保留其 part 文件。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>not a text file</source>
        <translation>不是文本文件</translation>
    </message>
    <message>
        <source>The job wrote no file in its output folder.</source>
        <translation>作业没有在输出文件夹中写出文件。</translation>
    </message>
    <message>
        <source>This job has no reducers, so each MapTask writes a file. Click a line to see it written.</source>
        <translation>这个作业没有 Reducer，每个 MapTask 各写一个文件。点击一行可查看它是怎样写出的。</translation>
    </message>
    <message>
        <source>given to the output format</source>
        <translation>交给输出格式的记录</translation>
    </message>
    <message>
        <source>Why is this here?</source>
        <translation>为什么有这一行？</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The job&apos;s own, at its end</source>
        <translation>自定义计数器（作业结束时）</translation>
    </message>
</context>
</TS>
