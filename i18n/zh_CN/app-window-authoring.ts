<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Authoring</name>
    <message>
        <source>Make an assignment</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>1. Text</source>
        <translation>1. 题目说明</translation>
    </message>
    <message>
        <source>2. What may change</source>
        <translation>2. 可修改的部分</translation>
    </message>
    <message>
        <source>3. Hidden data</source>
        <translation>3. 隐藏数据</translation>
    </message>
    <message>
        <source>4. Students&apos; copy</source>
        <translation>4. 学生版</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard what you have entered for this assignment?</source>
        <translation>要放弃为这道题输入的内容吗？</translation>
    </message>
    <message>
        <source>The open job is your solution. You get two files: your own, to mark with, and a copy for students that has no solution and no hidden data.</source>
        <translation>当前打开的作业就是参考答案。你会得到两个文件：用于批改的教师版，以及不含答案和隐藏数据的学生版。</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>文字的语言</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What students should do</source>
        <translation>要求学生做什么</translation>
    </message>
    <message>
        <source>One language is enough. A blank line starts a paragraph, `backticks` mark code and **stars** mark bold.</source>
        <translation>写一种语言就够了。空行表示分段，`反引号`标出代码，**双星号**标出粗体。</translation>
    </message>
    <message>
        <source>Keep my comments in the Java</source>
        <translation>保留我在 Java 中写的注释</translation>
    </message>
    <message>
        <source>Part of the copy</source>
        <translation>学生版的哪一部分</translation>
    </message>
    <message>
        <source>This is all that students get. Read it before you save.</source>
        <translation>学生拿到的就是这些。保存前请看一遍。</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>The assignment needs a title.</source>
        <translation>题目需要一个标题。</translation>
    </message>
    <message>
        <source>The hidden data “%1” cannot be used. Step 3 says why.</source>
        <translation>隐藏数据“%1”不能使用。原因见第 3 步。</translation>
    </message>
    <message>
        <source>The students&apos; copy does not compile. Tick other parts in step 2.</source>
        <translation>学生版无法编译。请在第 2 步改选其他部分。</translation>
    </message>
    <message>
        <source>✓ The students&apos; copy compiles.</source>
        <translation>✓ 学生版可以编译。</translation>
    </message>
    <message>
        <source>But it already writes the right output, so students have nothing to do.</source>
        <translation>但它已经能写出正确的输出，学生没有什么可做。</translation>
    </message>
    <message>
        <source>There is no hidden data.</source>
        <translation>没有隐藏数据。</translation>
    </message>
    <message>
        <source>Its data does not fit into a job file, and is copied to a folder beside it.</source>
        <translation>数据无法放进作业文件，将复制到它旁边的文件夹中。</translation>
    </message>
    <message>
        <source>Save both files…</source>
        <translation>保存两个文件…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Running the solution…</source>
        <translation>正在运行参考答案…</translation>
    </message>
    <message>
        <source>The students&apos; copy “%1” exists already. Replace it?</source>
        <translation>学生版“%1”已经存在。要替换它吗？</translation>
    </message>
    <message>
        <source>This folder is for the students&apos; copy, but it holds your sources or your data. Move them, or choose another name.</source>
        <translation>这个文件夹用于存放学生版，但其中有你的源代码或数据。请把它们移走，或换一个名字。</translation>
    </message>
    <message>
        <source>Keep this file, and mark with it:
%1

Hand this one out:
%2</source>
        <translation>这个文件请自己保留，用于批改：
%1

这个文件发给学生：
%2</translation>
    </message>
    <message>
        <source>Students also need the folder “data” beside it.</source>
        <translation>学生还需要它旁边的“data”文件夹。</translation>
    </message>
    <message>
        <source>Its folder also holds files that are no part of it, such as “%1”. Do not hand those out.</source>
        <translation>它所在的文件夹里还有无关的文件，例如“%1”。不要把那些文件发给学生。</translation>
    </message>
    <message>
        <source>Jobs and lessons (*.toml)</source>
        <translation>作业和课程 (*.toml)</translation>
    </message>
    <message>
        <source>Save the teacher&apos;s file</source>
        <translation>保存教师版</translation>
    </message>
    <message>
        <source>The assignment could not be saved.

%1</source>
        <translation>无法保存题目。

%1</translation>
    </message>
    <message>
        <source>You may change anything, or write a program anew.</source>
        <translation>你可以修改任何部分，也可以重新写一个程序。</translation>
    </message>
    <message>
        <source>You may change only these:</source>
        <translation>只能修改以下部分：</translation>
    </message>
    <message>
        <source>When you are done, save this file and hand it in.</source>
        <translation>完成后，请保存这个文件并提交。</translation>
    </message>
    <message>
        <source>Make an assignment…</source>
        <translation>出题…</translation>
    </message>
    <message>
        <source>An assignment is made from your solution, which must be open and run.

%1</source>
        <translation>题目由参考答案生成，所以参考答案必须已打开并且能运行。

%1</translation>
    </message>
    <message>
        <source>Tick the files that students may change, and under each the code that they must write. That code is taken out of their copy. They get all the rest.</source>
        <translation>勾选学生可以修改的文件，再在每个文件下勾选要学生编写的代码。这些代码会从学生版中去掉，其余的都提供给学生。</translation>
    </message>
    <message>
        <source>Tick the parts that students may change. Those parts are reset in their copy. They get all the rest.</source>
        <translation>勾选学生可以修改的部分。这些部分在学生版中会被重置，其余的都提供给学生。</translation>
    </message>
    <message>
        <source>What may change</source>
        <translation>可修改的部分</translation>
    </message>
    <message>
        <source>Number of ReduceTasks</source>
        <translation>ReduceTask 个数</translation>
    </message>
    <message>
        <source>Any number is right</source>
        <translation>多少个都算对</translation>
    </message>
    <message>
        <source>As in the solution</source>
        <translation>与参考答案相同</translation>
    </message>
    <message>
        <source>Order of the lines</source>
        <translation>各行的顺序</translation>
    </message>
    <message>
        <source>Any order is right</source>
        <translation>任何顺序都算对</translation>
    </message>
    <message>
        <source>Decide from the solution</source>
        <translation>根据参考答案判断</translation>
    </message>
    <message>
        <source>may change</source>
        <translation>可以修改</translation>
    </message>
    <message>
        <source>given</source>
        <translation>已提供</translation>
    </message>
    <message>
        <source>students write it</source>
        <translation>由学生编写</translation>
    </message>
    <message>
        <source>Anything may change: also accept a program that a student writes anew</source>
        <translation>不限制修改：也接受学生重新写的程序</translation>
    </message>
    <message>
        <source>Map: key, value and code</source>
        <translation>Map：键、值和代码</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比较器</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reduce</translation>
    </message>
    <message>
        <source>Number of MapTasks</source>
        <translation>MapTask 个数</translation>
    </message>
    <message>
        <source>Size of the buffer</source>
        <translation>缓冲区大小</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>归并因子</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Hidden data</source>
        <translation>隐藏数据</translation>
    </message>
    <message>
        <source>Add a set</source>
        <translation>添加一组</translation>
    </message>
    <message>
        <source>Marking also runs each submission on these sets, which students never see. Put in what catches a lucky answer: ties, negative numbers, extremes.</source>
        <translation>批改时还会用这些数据运行每份提交，学生看不到它们。请放入能查出碰巧答对的数据：并列、负数、极端值。</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>这组数据的名称</translation>
    </message>
    <message>
        <source>Input that it replaces</source>
        <translation>它替换的输入</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Type or paste rows in the form of the job&apos;s own:</source>
        <translation>按作业自身数据的格式输入或粘贴：</translation>
    </message>
    <message>
        <source>Output of the solution</source>
        <translation>参考答案的输出</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>测试 %1</translation>
    </message>
    <message>
        <source>Choose hidden data</source>
        <translation>选择隐藏数据</translation>
    </message>
    <message>
        <source>From %1. Rows that you type take their place.</source>
        <translation>来自 %1。如果在下面输入数据，就改用输入的数据。</translation>
    </message>
    <message>
        <source>✗ This set cannot be used.</source>
        <translation>✗ 这组数据不能使用。</translation>
    </message>
    <message>
        <source>✓ The solution runs. Lines that it writes: %1</source>
        <translation>✓ 参考答案运行成功，写出 %1 行。</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>添加一页</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Move this page earlier</source>
        <translation>把这一页前移</translation>
    </message>
    <message>
        <source>Move this page later</source>
        <translation>把这一页后移</translation>
    </message>
    <message>
        <source>Remove this page or task…</source>
        <translation>删除这一页或练习…</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>课程另存为…</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>关闭编辑器</translation>
    </message>
    <message>
        <source>Nowhere: the page is only read.</source>
        <translation>不播放：这一页只供阅读。</translation>
    </message>
    <message>
        <source>Where the page before stopped, or at the start.</source>
        <translation>上一页停下的地方，或者开头。</translation>
    </message>
    <message>
        <source>In another job than the one in the window.</source>
        <translation>在另一个作业中，不是窗口里的这个。</translation>
    </message>
    <message>
        <source>At no step of the run in the window.</source>
        <translation>窗口里的这次运行中没有这一步。</translation>
    </message>
    <message>
        <source>Take the present step</source>
        <translation>取当前这一步</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Code to show</source>
        <translation>要显示的代码</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Summary for the list</source>
        <translation>列表中的简介</translation>
    </message>
    <message>
        <source>Choose a page in the list above. On each page, students read, predict, watch the animation up to a step, and read why.</source>
        <translation>请在上面的列表中选择一页。在每一页上，学生先阅读、预测，再观看动画到某一步，然后阅读解释。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>The animation stops at</source>
        <translation>动画停在</translation>
    </message>
    <message>
        <source>Explanation, shown at the stop</source>
        <translation>解释（停下时显示）</translation>
    </message>
    <message>
        <source>The animation starts at</source>
        <translation>动画开始于</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>每步的大小</translation>
    </message>
    <message>
        <source>One comparison</source>
        <translation>一次比较</translation>
    </message>
    <message>
        <source>One record</source>
        <translation>一条记录</translation>
    </message>
    <message>
        <source>One phase</source>
        <translation>一个阶段</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Close-ups</source>
        <translation>特写</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>全景</translation>
    </message>
    <message>
        <source>Overview, then close-ups</source>
        <translation>先全景，后特写</translation>
    </message>
    <message>
        <source>Forget the start and the stop</source>
        <translation>清除起点和停止点</translation>
    </message>
    <message>
        <source>Write a lesson…</source>
        <translation>编写课程…</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>The record&apos;s key</source>
        <translation>记录的键</translation>
    </message>
    <message>
        <source>The record&apos;s partition</source>
        <translation>记录的分区</translation>
    </message>
    <message>
        <source>The result of the comparison</source>
        <translation>比较的结果</translation>
    </message>
    <message>
        <source>Records in the call, merge or spill</source>
        <translation>这次调用、归并或溢写的记录数</translation>
    </message>
    <message>
        <source>The values of the call</source>
        <translation>这次调用的值</translation>
    </message>
    <message>
        <source>What the call writes</source>
        <translation>这次调用写出的内容</translation>
    </message>
    <message>
        <source>Groups in the ReduceTask</source>
        <translation>ReduceTask 的组数</translation>
    </message>
    <message>
        <source>Spills of the MapTask</source>
        <translation>MapTask 的溢写次数</translation>
    </message>
    <message>
        <source>Merge passes of the MapTask</source>
        <translation>MapTask 的归并轮数</translation>
    </message>
    <message>
        <source>The key that map was given</source>
        <translation>map 收到的键</translation>
    </message>
    <message>
        <source>Bytes in the split</source>
        <translation>切片的字节数</translation>
    </message>
    <message>
        <source>Records of the busiest ReduceTask</source>
        <translation>最忙的 ReduceTask 的记录数</translation>
    </message>
    <message>
        <source>Number of jobs</source>
        <translation>作业个数</translation>
    </message>
    <message>
        <source>Where the job fails</source>
        <translation>作业在哪里失败</translation>
    </message>
    <message>
        <source>How the job ends</source>
        <translation>作业的结局</translation>
    </message>
    <message>
        <source>Ask for a prediction</source>
        <translation>请学生预测</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Wording of choice %1</source>
        <translation>选项 %1 的文字</translation>
    </message>
    <message>
        <source>Wording, if any</source>
        <translation>文字（可不填）</translation>
    </message>
    <message>
        <source>I type it myself</source>
        <translation>由我自己输入</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Choose what the run should answer, from the list above.</source>
        <translation>请在上面的列表中选择由运行结果给出的答案。</translation>
    </message>
    <message>
        <source>Once the page has its stop, the run offers answers.</source>
        <translation>为这一页选定停止点后，就能从运行结果中选择答案。</translation>
    </message>
    <message>
        <source>With no choices, students type the answer: %1</source>
        <translation>没有选项时，学生自己输入答案：%1</translation>
    </message>
    <message>
        <source>Choice %1 is right: %2</source>
        <translation>选项 %1 正确：%2</translation>
    </message>
    <message>
        <source>The output must match</source>
        <translation>输出的比较方式</translation>
    </message>
    <message>
        <source>File by file, in order</source>
        <translation>逐个文件，按顺序</translation>
    </message>
    <message>
        <source>In order, over all files</source>
        <translation>所有文件连起来，按顺序</translation>
    </message>
    <message>
        <source>In any order</source>
        <translation>不论顺序</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Explanation, shown on passing</source>
        <translation>解释（通过后显示）</translation>
    </message>
    <message>
        <source>It is the job in the window.</source>
        <translation>就是窗口里的作业。</translation>
    </message>
    <message>
        <source>The window shows another job.</source>
        <translation>窗口里是另一个作业。</translation>
    </message>
    <message>
        <source>Students start from</source>
        <translation>学生的起点</translation>
    </message>
    <message>
        <source>Take the window&apos;s job</source>
        <translation>取窗口里的作业</translation>
    </message>
    <message>
        <source>Your solution</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>It is still the same as the start. Change the job in the job panel, and take it as one of the two.</source>
        <translation>它和起点还是一样的。请在作业面板中修改作业，再把它取为起点或参考答案。</translation>
    </message>
    <message>
        <source>Other rows in the form of the job&apos;s own. They catch a lucky answer.</source>
        <translation>另一批数据，格式与作业自身的相同，用来查出碰巧答对的情况。</translation>
    </message>
    <message>
        <source>A second data set</source>
        <translation>第二组数据</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>提示 %1</translation>
    </message>
</context>
<context>
    <name>shufflescope::LessonDesk</name>
    <message>
        <source>New lesson</source>
        <translation>新课程</translation>
    </message>
    <message>
        <source>There is no step to take. The job must run, and be small enough to animate.</source>
        <translation>现在没有可取的步骤。作业必须能运行，并且小到可以演示动画。</translation>
    </message>
    <message>
        <source>Play or step the animation to where the page should stop, and then take that step.</source>
        <translation>请先把动画播放或单步到这一页应该停下的地方，再取这一步。</translation>
    </message>
</context>
<context>
    <name>shufflescope::LessonEditor</name>
    <message>
        <source>Part of the lesson</source>
        <translation>课程的哪一部分</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>文字的语言</translation>
    </message>
    <message>
        <source>Lesson menu</source>
        <translation>课程菜单</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Add a task</source>
        <translation>添加练习</translation>
    </message>
    <message>
        <source>Remove it, with its text in every language?</source>
        <translation>要删除它，以及它在各种语言下的文字吗？</translation>
    </message>
</context>
<context>
    <name>shufflescope::LessonWriting</name>
    <message>
        <source>The lesson cannot be edited.

%1</source>
        <translation>无法编辑这节课。

%1</translation>
    </message>
    <message>
        <source>Trying the lesson…</source>
        <translation>正在试运行课程…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>The lesson could not be saved.

%1</source>
        <translation>无法保存课程。

%1</translation>
    </message>
    <message>
        <source>Saved, but students cannot open it yet.</source>
        <translation>已保存，但学生还打不开它。</translation>
    </message>
    <message>
        <source>✓ Saved as “%1”.</source>
        <translation>✓ 已保存为“%1”。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>Save the lesson that you are writing?</source>
        <translation>要保存正在编写的课程吗？</translation>
    </message>
    <message>
        <source>Saved as “%1”, without your change to the job. To keep that, take it for a page or for the task.</source>
        <translation>已保存为“%1”，但不包含你对作业的修改。要保留修改，请把它用于某一页或练习。</translation>
    </message>
</context>
</TS>
