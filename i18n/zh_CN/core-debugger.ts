<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Debugger</name>
    <message>
        <source>The job does not run the same way twice, so the debugger cannot replay it. If its input has changed, choose File → Read the data again.</source>
        <translation>作业两次运行的过程不同，调试器无法重放。如果输入已经改动，请选择“文件 → 重新读取数据”。</translation>
    </message>
    <message>
        <source>Line %1 throws %2.</source>
        <translation>第 %1 行抛出 %2。</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 返回 %2。</translation>
    </message>
    <message>
        <source>%1 ends here.</source>
        <translation>%1 到此结束。</translation>
    </message>
    <message>
        <source>Line %1 runs next.</source>
        <translation>接下来执行第 %1 行。</translation>
    </message>
    <message>
        <source>%1 begins. Line %2 runs next.</source>
        <translation>%1 开始。接下来执行第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 took the next value, and Hadoop refilled the same object: %2.</source>
        <translation>第 %1 行取了下一个值，Hadoop 把新内容填进了同一个对象：%2。</translation>
    </message>
    <message>
        <source>Line %1 has run. Line %2 runs next.</source>
        <translation>第 %1 行已执行。接下来执行第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 changed %2. Line %3 runs next.</source>
        <translation>第 %1 行改变了 %2。接下来执行第 %3 行。</translation>
    </message>
    <message>
        <source>Driver · %1</source>
        <translation>驱动类 · %1</translation>
    </message>
    <message>
        <source>%1 · the combiner&apos;s %2, call %3</source>
        <translation>%1 · Combiner 的 %2，第 %3 次调用</translation>
    </message>
    <message>
        <source>%1 · %2, call %3</source>
        <translation>%1 · %2，第 %3 次调用</translation>
    </message>
    <message>
        <source>%1 is the same object as %2, not a copy, so it has changed too.</source>
        <translation>%1 与 %2 是同一个对象，不是副本，所以它也变了。</translation>
    </message>
    <message>
        <source>The job is large, so you can go back only through its last %1 calls.</source>
        <translation>作业较大，只能在最后 %1 次调用之内后退。</translation>
    </message>
    <message>
        <source>Only a project has a driver.</source>
        <translation>只有项目才有驱动类。</translation>
    </message>
    <message>
        <source>This step is not about one record.</source>
        <translation>这一步不针对某一条记录。</translation>
    </message>
    <message>
        <source>No %1 of yours runs for this record.</source>
        <translation>这条记录没有用到你写的 %1。</translation>
    </message>
    <message>
        <source>No line of your Java was running when this failed.</source>
        <translation>出错时没有在运行你的 Java 代码。</translation>
    </message>
    <message>
        <source>No Java of yours runs in this step.</source>
        <translation>这一步没有运行你的 Java 代码。</translation>
    </message>
    <message>
        <source>The code runs on from here until a limit stops it. Is this a loop that never ends?</source>
        <translation>代码从这里一直运行到触及上限才停下。这是不是一个死循环？</translation>
    </message>
</context>
</TS>
