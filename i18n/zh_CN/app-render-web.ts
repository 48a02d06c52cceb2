<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>WebPage</name>
    <message>
        <source>If nothing appears, open this file in a web browser from 2023 or later.</source>
        <translation>如果没有显示内容，请用 2023 年或更新的浏览器打开这个文件。</translation>
    </message>
    <message>
        <source>Even the first row of this job is too large to animate. %1</source>
        <translation>这个作业连第一行输入都太大，无法演示。%1</translation>
    </message>
    <message>
        <source>This is the job on its first rows only: %1 of them. So is its output.</source>
        <translation>这里只用了输入的前 %1 行，输出也只来自这些行。</translation>
    </message>
    <message>
        <source>The program ended with status %1, and ran no job.</source>
        <translation>程序以状态 %1 结束，没有运行任何作业。</translation>
    </message>
    <message>
        <source>The program fails after this job: %1</source>
        <translation>程序在这个作业之后失败：%1</translation>
    </message>
    <message>
        <source>To keep this page small, the finest of this job&apos;s %1 steps are left out.</source>
        <translation>这个作业共有 %1 步。为了不让网页过大，最细的步骤没有收入。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空格键）</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停（空格键）</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>后退一步（左方向键）</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>前进一步（右方向键）</translation>
    </message>
    <message>
        <source>Position in the job</source>
        <translation>播放位置</translation>
    </message>
    <message>
        <source>How fine a step is</source>
        <translation>每一步的粒度</translation>
    </message>
    <message>
        <source>Step: tour</source>
        <translation>步长：导览</translation>
    </message>
    <message>
        <source>Step: phase</source>
        <translation>步长：阶段</translation>
    </message>
    <message>
        <source>Step: record</source>
        <translation>步长：记录</translation>
    </message>
    <message>
        <source>Step: comparison</source>
        <translation>步长：比较</translation>
    </message>
    <message>
        <source>This page&apos;s steps</source>
        <translation>本页的步骤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Its next step</source>
        <translation>它的下一步</translation>
    </message>
    <message>
        <source>Stop following this record (F)</source>
        <translation>停止跟踪这条记录 (F)</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Records not shown here: %1</source>
        <translation>另有 %1 条记录未显示</translation>
    </message>
    <message>
        <source>Tap or click a card or a line of the output to follow its record. Swipe the picture, or press Left and Right, to step.</source>
        <translation>点一张卡片或一行输出，可以跟踪这条记录。左右滑动画面，或按左右方向键，可以单步查看。</translation>
    </message>
    <message>
        <source>Made with ShuffleScope. This page needs no network.</source>
        <translation>由 ShuffleScope 生成。这个网页不需要联网。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Skip to the answer</source>
        <translation>直接看答案</translation>
    </message>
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
        <source>Right predictions: %1 of %2</source>
        <translation>%2 个预测中，答对了 %1 个</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>This page cannot run code. To do the task, open the lesson in ShuffleScope.</source>
        <translation>网页不能运行代码。要做这个练习，请在 ShuffleScope 中打开本课。</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>提示 %1</translation>
    </message>
    <message>
        <source>%1 so far: %2</source>
        <translation>%1 目前为 %2</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
    <message>
        <source>In the variation “%1”: %2</source>
        <translation>在变体“%1”中：%2</translation>
    </message>
    <message>
        <source>The animation ends where the job fails: %1</source>
        <translation>动画在作业失败处结束：%1</translation>
    </message>
    <message>
        <source>↑ Read the explanation</source>
        <translation>↑ 查看讲解</translation>
    </message>
</context>
</TS>
