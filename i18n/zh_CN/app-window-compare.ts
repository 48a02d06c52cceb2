<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Compare</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定本次运行</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>Back to the animation</source>
        <translation>返回动画</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>对比两次运行</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到这一步</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
</context>
<context>
    <name>shufflescope::ComparePage</name>
    <message>
        <source>Compare two runs</source>
        <translation>对比两次运行</translation>
    </message>
    <message>
        <source>Output of both runs</source>
        <translation>两次运行的输出</translation>
    </message>
    <message>
        <source>Go back to the pinned job, and pin this one</source>
        <translation>回到已固定的作业，并固定当前作业</translation>
    </message>
    <message>
        <source>This run is pinned. Now change something in the job panel, such as a comparator or the buffer, and see what it does.</source>
        <translation>本次运行已固定。现在到作业面板里改点什么，比如比较器或缓冲区，看看有什么变化。</translation>
    </message>
    <message>
        <source>The comparison appears as soon as the job has run.</source>
        <translation>作业运行完就会显示对比。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The runs agree in every step</source>
        <translation>两次运行的每一步都相同</translation>
    </message>
    <message>
        <source>For a job too large to animate, only the settings and the counters are compared.</source>
        <translation>作业太大、无法播放动画时，只对比设置和计数器。</translation>
    </message>
    <message>
        <source>One line of the output differs</source>
        <translation>输出有 1 行不同</translation>
    </message>
    <message>
        <source>%1 lines of the output differ</source>
        <translation>输出有 %1 行不同</translation>
    </message>
    <message>
        <source>The output has the same lines, from other groups</source>
        <translation>输出的各行相同，但分组不同</translation>
    </message>
    <message>
        <source>The output is the same</source>
        <translation>输出相同</translation>
    </message>
    <message>
        <source>A run that fails has no whole output to compare</source>
        <translation>失败的运行没有完整的输出可供比较</translation>
    </message>
    <message>
        <source>This run is pinned. Now press C, change a comparator, and see what it does.</source>
        <translation>本次运行已固定。现在按 C 修改比较器，看看结果有什么变化。</translation>
    </message>
    <message>
        <source>The runs first differ at step %1</source>
        <translation>两次运行从第 %1 步开始不同</translation>
    </message>
</context>
</TS>
