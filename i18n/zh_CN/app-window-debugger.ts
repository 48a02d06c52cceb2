<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Debugger</name>
    <message>
        <source>The job is large, so its first rows are opened…</source>
        <translation>作业较大，正在打开它的前几行…</translation>
    </message>
    <message>
        <source>There is no run to look into yet.</source>
        <translation>还没有可以查看的运行。</translation>
    </message>
    <message>
        <source>%1 This is the nearest call of your Java.</source>
        <translation>%1这是离它最近的一次调用。</translation>
    </message>
    <message>
        <source>No Java of yours runs in this job. Write a part of it in Java, or open a project.</source>
        <translation>这个作业没有运行你的 Java 代码。请用 Java 写它的某一部分，或者打开一个项目。</translation>
    </message>
    <message>
        <source>None of your Java runs after this.</source>
        <translation>此后不再运行你的 Java 代码。</translation>
    </message>
    <message>
        <source>None of your Java runs before this.</source>
        <translation>此前没有运行过你的 Java 代码。</translation>
    </message>
    <message>
        <source>The run comes to no breakpoint before this.</source>
        <translation>此前没有经过断点。</translation>
    </message>
    <message>
        <source>First click beside a line to set a breakpoint, or type a key.</source>
        <translation>请先点击行号设置断点，或者输入一个键。</translation>
    </message>
    <message>
        <source>The run comes to no breakpoint after this.</source>
        <translation>此后不再经过断点。</translation>
    </message>
    <message>
        <source>The replay was cancelled.</source>
        <translation>重放已取消。</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Go through your Java of this step, line by line (D)</source>
        <translation>逐行查看这一步运行的 Java 代码（D）</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>The driver&apos;s main()</source>
        <translation>驱动类的 main()</translation>
    </message>
    <message>
        <source>write() of this record</source>
        <translation>这条记录的 write()</translation>
    </message>
    <message>
        <source>readFields() of this record</source>
        <translation>这条记录的 readFields()</translation>
    </message>
    <message>
        <source>The line that fails</source>
        <translation>出错的那一行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back to the picture (D)</source>
        <translation>回到画面（D）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Step back one line (←)</source>
        <translation>后退一行（←）</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>步过</translation>
    </message>
    <message>
        <source>Run this line (→)</source>
        <translation>执行这一行（→）</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>步入</translation>
    </message>
    <message>
        <source>Go into your own method that this line calls (I)</source>
        <translation>进入这一行调用的、你自己写的方法（I）</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>步出</translation>
    </message>
    <message>
        <source>Finish this method (U)</source>
        <translation>执行完这个方法（U）</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>上一次</translation>
    </message>
    <message>
        <source>Go back to a breakpoint: a marked line, or the key (Shift+N)</source>
        <translation>退回到断点：标记的行，或输入的键（Shift+N）</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>下一次</translation>
    </message>
    <message>
        <source>Go on to a breakpoint: a marked line, or the key (N)</source>
        <translation>前进到断点：标记的行，或输入的键（N）</translation>
    </message>
    <message>
        <source>Replaying the run…</source>
        <translation>正在重放这次运行…</translation>
    </message>
</context>
<context>
    <name>shufflescope::CallView</name>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What the call is given</source>
        <translation>这次调用的输入</translation>
    </message>
    <message>
        <source>Written so far</source>
        <translation>已写出的内容</translation>
    </message>
    <message>
        <source>first</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二个</translation>
    </message>
    <message>
        <source>read</source>
        <translation>已读</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>to come</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Written by this call so far</source>
        <translation>这次调用已写出的内容</translation>
    </message>
</context>
<context>
    <name>shufflescope::DebuggerPage</name>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Code. F9 sets a breakpoint on the cursor&apos;s line.</source>
        <translation>代码。按 F9 在光标所在的行设置断点。</translation>
    </message>
    <message>
        <source>Stop at a key</source>
        <translation>在某个键处停下</translation>
    </message>
    <message>
        <source>A breakpoint on a key: type the key, or its first fields</source>
        <translation>在键上设置断点：输入一个键，或它的前几个字段</translation>
    </message>
    <message>
        <source>in any call</source>
        <translation>出现时</translation>
    </message>
    <message>
        <source>is emitted</source>
        <translation>由 map 输出时</translation>
    </message>
    <message>
        <source>is partitioned</source>
        <translation>被分区时</translation>
    </message>
    <message>
        <source>is compared</source>
        <translation>被比较时</translation>
    </message>
    <message>
        <source>is reduced</source>
        <translation>进入 reduce 时</translation>
    </message>
    <message>
        <source>Where the key counts</source>
        <translation>在哪些调用中查找这个键</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>调试器</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Not shown: %1 more.</source>
        <translation>另有 %1 项未显示。</translation>
    </message>
</context>
<context>
    <name>shufflescope::VariablesView</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>There are no variables yet.</source>
        <translation>还没有变量。</translation>
    </message>
    <message>
        <source>Step out to see the variables of this call.</source>
        <translation>步出之后才能看到这次调用的变量。</translation>
    </message>
    <message>
        <source>the same object as %1</source>
        <translation>与 %1 是同一个对象</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已改变</translation>
    </message>
    <message>
        <source>Not shown: %1 more.</source>
        <translation>另有 %1 项未显示。</translation>
    </message>
</context>
</TS>
