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
        <source>× This set cannot be used.</source>
        <translation>× 这组数据不能使用。</translation>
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
    <name>Banner</name>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>查看代码</translation>
    </message>
    <message>
        <source>Show the data</source>
        <translation>查看数据</translation>
    </message>
    <message>
        <source>Running the job…</source>
        <translation>正在运行作业…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>What you see is from an earlier run.</source>
        <translation>当前显示的是之前一次运行的结果。</translation>
    </message>
    <message>
        <source>The job has an error. What you see is its last good run.</source>
        <translation>作业有错误。当前显示的是上一次成功的运行。</translation>
    </message>
    <message>
        <source>The job has an error.</source>
        <translation>作业有错误。</translation>
    </message>
    <message>
        <source>Go to the failure</source>
        <translation>跳到失败处</translation>
    </message>
    <message>
        <source>The job fails, and plays only up to that point.</source>
        <translation>作业运行失败，动画只播放到失败处。</translation>
    </message>
    <message>
        <source>This is the job on the first rows of its input only. Rows: %1.</source>
        <translation>这里只用输入的前 %1 行运行作业。</translation>
    </message>
    <message>
        <source>Show the whole job</source>
        <translation>显示整个作业</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>The unsaved job could not be restored.</source>
        <translation>无法恢复未保存的作业。</translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>关闭此提示</translation>
    </message>
    <message>
        <source>No recovery copy can be written, so a crash would lose your changes. Save the job.</source>
        <translation>无法写入恢复文件，程序一旦崩溃，你的修改就会丢失。请保存作业。</translation>
    </message>
    <message>
        <source>This project has several drivers.</source>
        <translation>这个项目有多个驱动类。</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>选择一个…</translation>
    </message>
    <message>
        <source>Choose it…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Job %1 of this program fails.</source>
        <translation>这个程序的第 %1 个作业失败了。</translation>
    </message>
    <message>
        <source>Show that job</source>
        <translation>查看该作业</translation>
    </message>
    <message>
        <source>This job runs, but the program fails later.</source>
        <translation>这个作业能运行，但程序随后失败了。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>其他程序修改了 %1。</translation>
    </message>
    <message>
        <source>What runs is your unsaved edit of that file here, without that change.</source>
        <translation>现在运行的仍是你在这里改过、还没保存的版本，不包含那次改动。</translation>
    </message>
    <message>
        <source>Discard the edit</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Job %1: map %2 %, reduce %3 %</source>
        <translation>第 %1 个作业：map %2 %，reduce %3 %</translation>
    </message>
    <message>
        <source>The driver was given only the arguments “in out”. Type more in the job panel.</source>
        <translation>Driver 只得到了“in out”这两个参数。请在作业面板里补上其余的参数。</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>ShuffleScope was stopped while a job or a lesson had unsaved changes.</source>
        <translation>ShuffleScope 上次退出时，有作业或课程的修改尚未保存。</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>Bookmarks</name>
    <message>
        <source>Bookmark this step</source>
        <translation>给这一步加书签</translation>
    </message>
    <message>
        <source>The tour will stop here, and show your note in its caption.</source>
        <translation>导览会在这里停下，并在解说里显示你的备注。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Bookmark this step…</source>
        <translation>给这一步加书签…</translation>
    </message>
    <message>
        <source>Let the bookmarks replace the tour</source>
        <translation>用书签代替导览</translation>
    </message>
    <message>
        <source>Remove all bookmarks</source>
        <translation>删除所有书签</translation>
    </message>
</context>
<context>
    <name>Bytes</name>
    <message>
        <source>The bytes of a record</source>
        <translation>记录的字节</translation>
    </message>
    <message>
        <source>Running write and readFields…</source>
        <translation>正在运行 write 和 readFields…</translation>
    </message>
    <message>
        <source>no bytes</source>
        <translation>没有字节</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>bytes %1–%2</source>
        <translation>字节 %1–%2</translation>
    </message>
    <message>
        <source>%1; the length is underlined</source>
        <translation>%1；带下划线的是长度</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The key: %1 (bytes: %2)</source>
        <translation>键：%1（%2 字节）</translation>
    </message>
    <message>
        <source>The value: %1 (bytes: %2)</source>
        <translation>值：%1（%2 字节）</translation>
    </message>
    <message>
        <source>It writes nothing, and reads nothing.</source>
        <translation>它不写任何字节，也不读任何字节。</translation>
    </message>
    <message>
        <source>readFields takes all that write made.</source>
        <translation>readFields 读取了 write 写出的全部字节。</translation>
    </message>
    <message>
        <source>%1 is “%2” before write, and “%3” after readFields.</source>
        <translation>%1 在 write 之前是“%2”，在 readFields 之后是“%3”。</translation>
    </message>
    <message>
        <source>What write made</source>
        <translation>write 写出的内容</translation>
    </message>
    <message>
        <source>What readFields took, into a new object</source>
        <translation>readFields 读入新对象的内容</translation>
    </message>
    <message>
        <source>Only rows %1 to %2 of %3 are shown.</source>
        <translation>只显示第 %1 到 %2 项，共 %3 项。</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>从未被读取</translation>
    </message>
    <message>
        <source>%1; in %2</source>
        <translation>%1；在 %2 中</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Hadoop reads every record into the same object. %1 is “%2” after one readFields, but “%3” after a second on the same bytes.</source>
        <translation>Hadoop 把每条记录都读入同一个对象。%1 在一次 readFields 之后是“%2”，把同样的字节再读一次后却是“%3”。</translation>
    </message>
    <message>
        <source>Record %1 of %2, from the input line “%3”</source>
        <translation>第 %1 条记录（共 %2 条），来自输入行“%3”</translation>
    </message>
    <message>
        <source>Record %1 of %2, from the combiner</source>
        <translation>第 %1 条记录（共 %2 条），来自 Combiner</translation>
    </message>
    <message>
        <source>Record %1 of %2, written outside map()</source>
        <translation>第 %1 条记录（共 %2 条），在 map() 之外写出</translation>
    </message>
    <message>
        <source>Previous record</source>
        <translation>上一条记录</translation>
    </message>
    <message>
        <source>Next record</source>
        <translation>下一条记录</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 wrote these bytes, but %3 reads them.</source>
        <translation>从字节 %1 起不一致：这些字节由 %2 写出，却由 %3 读取。</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 reads the bytes of %3, but that field does not get them.</source>
        <translation>从字节 %1 起不一致：%2 读取了 %3 的字节，但没有存入这个字段。</translation>
    </message>
    <message>
        <source>They part at byte %1: these bytes come from %2, but go into %3.</source>
        <translation>从字节 %1 起不一致：这些字节来自 %2，却存入了 %3。</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 reads past the end of what write made.</source>
        <translation>从字节 %1 起不一致：%2 读过了 write 所写内容的末尾。</translation>
    </message>
    <message>
        <source>They part at byte %1: reading fails there.</source>
        <translation>从字节 %1 起不一致：读取在这里失败。</translation>
    </message>
    <message>
        <source>They part at byte %1: readFields stops there. Bytes left over: %2.</source>
        <translation>从字节 %1 起不一致：readFields 读到这里就停止了，还剩 %2 字节。</translation>
    </message>
    <message>
        <source>The code was run again, and did not write the same bytes for this record. Has a file changed, does the code read the clock, or does write change its object?</source>
        <translation>代码重新运行后，没有为这条记录写出相同的字节。是不是文件变了、代码读取了时钟，或者 write 修改了对象本身？</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>How many groups of each size</source>
        <translation>每种大小的组各有几个</translation>
    </message>
    <message>
        <source>%1 in use · spills: %2 of %3</source>
        <translation>已用 %1 · 溢写 %2 / %3 次</translation>
    </message>
    <message>
        <source>Buffer fill, MapTask %1</source>
        <translation>MapTask %1 的缓冲区用量</translation>
    </message>
    <message>
        <source>Records per ReduceTask</source>
        <translation>各 ReduceTask 的记录数</translation>
    </message>
    <message>
        <source>Comparisons are counted only in a run that is animated.</source>
        <translation>只有能播放动画的运行才统计比较次数。</translation>
    </message>
    <message>
        <source>Comparisons by phase</source>
        <translation>各阶段的比较次数</translation>
    </message>
    <message>
        <source>Group sizes</source>
        <translation>组的大小</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>by buffer size, in bytes</source>
        <translation>随缓冲区大小（字节）</translation>
    </message>
    <message>
        <source>by merge factor</source>
        <translation>随归并因子</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>要改变的设置</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run the job %1 times</source>
        <translation>把作业运行 %1 次</translation>
    </message>
    <message>
        <source>Spilled Records</source>
        <translation>Spilled Records</translation>
    </message>
    <message>
        <source>Each bar is a real run. The coloured one is this job.</source>
        <translation>每根柱子都是一次真实运行，彩色的是当前作业。</translation>
    </message>
    <message>
        <source>This needs a job that has run to its end.</source>
        <translation>需要一个成功运行完的作业。</translation>
    </message>
    <message>
        <source>The %1 fullest and the %1 emptiest of %2 ReduceTasks</source>
        <translation>%2 个 ReduceTask 中记录最多和最少的各 %1 个</translation>
    </message>
    <message>
        <source>With another setting, this job does not run to its end.</source>
        <translation>换一种设置后，这个作业无法运行到结束。</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>See step %1.</source>
        <translation>请看第 %1 步。</translation>
    </message>
    <message>
        <source>Print the findings as a JSON list.</source>
        <translation>以 JSON 列表输出发现的问题。</translation>
    </message>
    <message>
        <source>Print a JSON object with the findings and with what was left unchecked.</source>
        <translation>输出一个 JSON 对象，包含发现的问题和未检查的部分。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>This change was tried, and removes the finding:</source>
        <translation>已试过下面的修改，它能消除这条诊断：</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Each line as a key</source>
        <translation>每行文本作为键</translation>
    </message>
    <message>
        <source>Each word, with the count 1</source>
        <translation>每个单词，计数 1</translation>
    </message>
    <message>
        <source>Each field from its column</source>
        <translation>各字段取自同名的列</translation>
    </message>
    <message>
        <source>Each row&apos;s %1, with the count 1</source>
        <translation>每行的 %1，计数 1</translation>
    </message>
    <message>
        <source>Each word of %1, with the count 1</source>
        <translation>%1 中的每个单词，计数 1</translation>
    </message>
    <message>
        <source>The number of records</source>
        <translation>记录的条数</translation>
    </message>
    <message>
        <source>Every record</source>
        <translation>每条记录</translation>
    </message>
    <message>
        <source>The first record</source>
        <translation>第一条记录</translation>
    </message>
    <message>
        <source>The first %1 records</source>
        <translation>前 %1 条记录</translation>
    </message>
    <message>
        <source>The sum of %1</source>
        <translation>%1 的总和</translation>
    </message>
    <message>
        <source>The maximum of %1</source>
        <translation>%1 的最大值</translation>
    </message>
    <message>
        <source>The minimum of %1</source>
        <translation>%1 的最小值</translation>
    </message>
    <message>
        <source>The mean of %1</source>
        <translation>%1 的平均值</translation>
    </message>
    <message>
        <source>No combiner</source>
        <translation>不用 Combiner</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1 升序</translation>
    </message>
    <message>
        <source>Every field, ascending</source>
        <translation>所有字段升序</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1 降序</translation>
    </message>
    <message>
        <source>Every field, descending</source>
        <translation>所有字段降序</translation>
    </message>
    <message>
        <source>%1 before the other fields, ascending</source>
        <translation>先按 %1 升序，再按其余字段</translation>
    </message>
    <message>
        <source>%1 before the other fields, descending</source>
        <translation>先按 %1 降序，再按其余字段</translation>
    </message>
    <message>
        <source>Same as the sort comparator</source>
        <translation>与排序比较器相同</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Hash of %1</source>
        <translation>%1 的哈希值</translation>
    </message>
    <message>
        <source>Hash of the whole key</source>
        <translation>整个键的哈希值</translation>
    </message>
    <message>
        <source>Ranges of keys (total sort)</source>
        <translation>按照键的范围（全排序）</translation>
    </message>
    <message>
        <source>Every value, after %1</source>
        <translation>%1 和每个值</translation>
    </message>
    <message>
        <source>Ranges at the job&apos;s split points</source>
        <translation>按作业给定的分割点划分范围</translation>
    </message>
    <message>
        <source>%1, as Java prints it</source>
        <translation>%1，按 Java 的格式输出</translation>
    </message>
    <message>
        <source>The combiner “%1” folds several records into one, so the reducer “%2” would give a wrong answer. Remove the combiner, or let the reducer compute the same. To watch it go wrong, add a comment to the combiner&apos;s Java, which makes it your own code.</source>
        <translation>Combiner“%1”会把多条记录合成一条，因此 reducer“%2”会算出错误的结果。请去掉 Combiner，或让 reducer 做同样的计算。如果想观察它怎样出错，请在 Combiner 的 Java 代码中加一条注释，它就成了你自己的代码。</translation>
    </message>
    <message>
        <source>None: one ReduceTask gets all</source>
        <translation>无：全部交给一个 ReduceTask</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>%1, descending</source>
        <translation>%1，降序</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1，升序</translation>
    </message>
    <message>
        <source>equator</source>
        <translation>赤道</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>分区号</translation>
    </message>
    <message>
        <source>Java, line %1</source>
        <translation>Java 第 %1 行</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>returns %1: a new group</source>
        <translation>返回 %1：新的一组</translation>
    </message>
    <message>
        <source>returns 0: the same group</source>
        <translation>返回 0：同一组</translation>
    </message>
    <message>
        <source>no lines</source>
        <translation>没有内容</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>已取完</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>队首</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>归并结果</translation>
    </message>
    <message>
        <source>file.out</source>
        <translation>file.out</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>% %1 ReduceTasks</source>
        <translation>% %1 个分区</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空文件</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>刚才是 %1</translation>
    </message>
    <message>
        <source>an empty segment</source>
        <translation>空段</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>sorted</source>
        <translation>排序完成</translation>
    </message>
    <message>
        <source>by partition: swap</source>
        <translation>按分区号：交换</translation>
    </message>
    <message>
        <source>by partition: no swap</source>
        <translation>按分区号：不交换</translation>
    </message>
    <message>
        <source>returns %1: swap</source>
        <translation>返回 %1：交换</translation>
    </message>
    <message>
        <source>returns %1: no swap</source>
        <translation>返回 %1：不交换</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>combiner: %1 → %2</source>
        <translation>Combiner：%1 → %2</translation>
    </message>
    <message>
        <source>by partition</source>
        <translation>按分区号</translation>
    </message>
    <message>
        <source>the comparator, in Java</source>
        <translation>用 Java 写的比较器</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>不是文本</translation>
    </message>
    <message>
        <source>no lines read</source>
        <translation>未读取任何行</translation>
    </message>
    <message>
        <source>The index, sorted by partition and then by key</source>
        <translation>索引：已按分区排好，同一分区内按键排好</translation>
    </message>
    <message>
        <source>The index, in the order of arrival</source>
        <translation>索引：按记录到达的顺序</translation>
    </message>
    <message>
        <source>spill%1.out, one file on the local disk</source>
        <translation>spill%1.out：本地磁盘上的一个文件</translation>
    </message>
    <message>
        <source>P%1 at %2</source>
        <translation>P%1 从 %2 起</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 排在前面</translation>
    </message>
    <message>
        <source>new equator</source>
        <translation>新赤道</translation>
    </message>
    <message>
        <source>old equator</source>
        <translation>旧赤道</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>spilling %1</source>
        <translation>正在溢写 %1</translation>
    </message>
    <message>
        <source>soft limit %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>not to scale</source>
        <translation>未按比例画</translation>
    </message>
    <message>
        <source>setup() and cleanup() get no line</source>
        <translation>setup() 和 cleanup() 没有输入行</translation>
    </message>
    <message>
        <source>key: byte offset</source>
        <translation>键：字节偏移量</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>value: line %1</source>
        <translation>值：第 %1 行</translation>
    </message>
    <message>
        <source>map() fails</source>
        <translation>map() 出错</translation>
    </message>
    <message>
        <source>nothing is emitted</source>
        <translation>没有输出记录</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>This job has no map code: each field takes the column of its name.</source>
        <translation>这个作业没有写 map 代码：每个字段直接取同名的列。</translation>
    </message>
    <message>
        <source>The mapper is Hadoop’s own class %1.</source>
        <translation>Mapper 用的是 Hadoop 自带的 %1 类。</translation>
    </message>
    <message>
        <source>file.out, on the local disk</source>
        <translation>本地磁盘上的 file.out</translation>
    </message>
    <message>
        <source>the heap of heads</source>
        <translation>队首组成的堆</translation>
    </message>
    <message>
        <source>returns %1, but the partitions are 0 to %2</source>
        <translation>返回 %1，但分区号只能是 0 到 %2</translation>
    </message>
    <message>
        <source>The partitioner is Hadoop’s own class %1.</source>
        <translation>分区器用的是 Hadoop 自带的 %1 类。</translation>
    </message>
    <message>
        <source>records so far</source>
        <translation>目前的记录数</translation>
    </message>
    <message>
        <source>With one ReduceTask the partitioner is not called: all records go to P0.</source>
        <translation>只有一个 ReduceTask，不调用分区器，所有记录都进入 P0。</translation>
    </message>
    <message>
        <source>keys in order, cut at the split points</source>
        <translation>键按顺序排开，在分割点处切开</translation>
    </message>
    <message>
        <source>the grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>排序比较器</translation>
    </message>
    <message>
        <source>This job has no reduce code: every key and value is written as it comes.</source>
        <translation>这个作业没有写 reduce 代码：键和值都原样写出。</translation>
    </message>
    <message>
        <source>The reducer is Hadoop’s own class %1.</source>
        <translation>Reducer 用的是 Hadoop 自带的 %1 类。</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>还没写</translation>
    </message>
    <message>
        <source>both</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>left →</source>
        <translation>左 →</translation>
    </message>
    <message>
        <source>← right</source>
        <translation>← 右</translation>
    </message>
    <message>
        <source>Every entry of the index. The higher a bar, the later its record comes in the sorted order.</source>
        <translation>这里是全部索引项。柱子越高，这条记录排好序后越靠后。</translation>
    </message>
    <message>
        <source>split %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>the input, %2</source>
        <translation>输入数据，%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>block %1, up to %2</source>
        <translation>块 %1，最大 %2</translation>
    </message>
    <message>
        <source>split %1: %2</source>
        <translation>切片 %1：%2</translation>
    </message>
    <message>
        <source>the record</source>
        <translation>指向的记录</translation>
    </message>
    <message>
        <source>not yet in order</source>
        <translation>还没调整好</translation>
    </message>
    <message>
        <source>the top goes first</source>
        <translation>堆顶排在最前面</translation>
    </message>
    <message>
        <source>the key object</source>
        <translation>key 对象</translation>
    </message>
    <message>
        <source>empty: %1</source>
        <translation>空段：%1</translation>
    </message>
    <message>
        <source>reduce() takes this one</source>
        <translation>reduce() 取走这一条</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 条</translation>
    </message>
    <message>
        <source>not sorted yet: the newest is on the left</source>
        <translation>还没排序：最新的一条在最左边</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Job panel</source>
        <translation>作业面板</translation>
    </message>
    <message>
        <source>Results panel</source>
        <translation>结果面板</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The job file is missing.</source>
        <translation>缺少作业文件。</translation>
    </message>
    <message>
        <source>%1 has several job files: %2. Name one of them in place of the folder.</source>
        <translation>%1 中有多个作业文件：%2。请指定其中一个，而不是这个文件夹。</translation>
    </message>
    <message>
        <source>A command takes one job file, so %1 is one too many.</source>
        <translation>每条命令只接受一个作业文件，%1 是多余的。</translation>
    </message>
    <message>
        <source>The language: en, zh_CN or zh_TW.</source>
        <translation>语言：en、zh_CN 或 zh_TW。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Runs a job and writes Hadoop&apos;s part files.</source>
        <translation>运行作业，并写出 Hadoop 的 part 文件。</translation>
    </message>
    <message>
        <source>Says what is probably wrong with a job.</source>
        <translation>指出作业中可能存在的问题。</translation>
    </message>
    <message>
        <source>Writes the result as a table, or the job as a Hadoop project.</source>
        <translation>把结果导出为表格，或把作业导出为 Hadoop 项目。</translation>
    </message>
    <message>
        <source>Draws the animation as a picture, slides or a video.</source>
        <translation>把动画绘制成图片、幻灯片或视频。</translation>
    </message>
    <message>
        <source>There is no language %1. Choose one of: %2</source>
        <translation>没有 %1 这种语言。可选：%2</translation>
    </message>
    <message>
        <source>Runs MapReduce jobs as Hadoop does. Each command has its own --help.</source>
        <translation>像 Hadoop 一样运行 MapReduce 作业。每条命令都有各自的 --help。</translation>
    </message>
    <message>
        <source>For help, run: %1 --help</source>
        <translation>查看帮助：%1 --help</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>This is the job or its input, so it is not replaced.</source>
        <translation>这是作业文件或它的输入，因此不会被替换。</translation>
    </message>
    <message>
        <source>The file already exists. Choose another, or replace it with --overwrite.</source>
        <translation>文件已存在。请换一个文件，或用 --overwrite 替换它。</translation>
    </message>
    <message>
        <source>The folder to make for the part files.</source>
        <translation>要创建的文件夹，用于存放 part 文件。</translation>
    </message>
    <message>
        <source>Replaces a folder that holds an earlier job&apos;s output.</source>
        <translation>替换存有先前作业输出的文件夹。</translation>
    </message>
    <message>
        <source>Writes the counters as JSON.</source>
        <translation>把计数器写成 JSON。</translation>
    </message>
    <message>
        <source>Writes every spill, map output and group as JSON.</source>
        <translation>把每次溢写、每个 MapTask 的输出和每个分组写成 JSON。</translation>
    </message>
    <message>
        <source>The counters and the stages need a file each.</source>
        <translation>--counters 和 --stages 不能使用同一个文件。</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>That code is at line %1 of %2.</source>
        <translation>这段代码位于 %2 的第 %1 行。</translation>
    </message>
    <message>
        <source>The file to write or, for a Hadoop project, the folder.</source>
        <translation>要写出的文件；导出 Hadoop 项目时则是文件夹。</translation>
    </message>
    <message>
        <source>What to write: csv, xlsx, json or hadoop.</source>
        <translation>导出格式：csv、xlsx、json 或 hadoop。</translation>
    </message>
    <message>
        <source>Replaces an earlier export of that name.</source>
        <translation>替换先前导出的同名内容。</translation>
    </message>
    <message>
        <source>--%1 cannot be %2. Choose one of: %3</source>
        <translation>--%1 不能是 %2。请从以下选择：%3</translation>
    </message>
    <message>
        <source>Draws only this step, counted from 0. A picture shows the last by default.</source>
        <translation>只绘制这一步，从 0 数起。图片默认显示最后一步。</translation>
    </message>
    <message>
        <source>Draws only this range of steps.</source>
        <translation>只绘制这个范围内的步骤。</translation>
    </message>
    <message>
        <source>The speed of a video, from 0.1 to 10.</source>
        <translation>视频的速度，0.1 到 10。</translation>
    </message>
    <message>
        <source>The size in pixels, such as 1280x720.</source>
        <translation>以像素计的尺寸，例如 1280x720。</translation>
    </message>
    <message>
        <source>The colours: light (the default) or dark.</source>
        <translation>配色：light（默认）或 dark。</translation>
    </message>
    <message>
        <source>Animates only the first rows of the input.</source>
        <translation>只演示输入的前若干行。</translation>
    </message>
    <message>
        <source>Prints the number and narration of each step instead.</source>
        <translation>不绘制，改为列出每一步的编号和解说。</translation>
    </message>
    <message>
        <source>--%1 cannot be %2. It takes a value such as %3.</source>
        <translation>--%1 不能是 %2。它的值应形如 %3。</translation>
    </message>
    <message>
        <source>Each side of --size must be from %1 to %2.</source>
        <translation>--size 的每一边必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>Give --step or --steps, not both.</source>
        <translation>--step 和 --steps 只能给出一个。</translation>
    </message>
    <message>
        <source>This job&apos;s steps run from 0 to %1. --list shows them.</source>
        <translation>这个作业的步骤从 0 到 %1。可用 --list 查看。</translation>
    </message>
    <message>
        <source>--speed must be from 0.1 to 10.</source>
        <translation>--speed 必须在 0.1 到 10 之间。</translation>
    </message>
    <message>
        <source>A picture shows one step. Choose it with --step.</source>
        <translation>一张图片只显示一步。请用 --step 选择。</translation>
    </message>
    <message>
        <source>The animation ends where the job fails: %1</source>
        <translation>动画在作业失败处结束：%1</translation>
    </message>
    <message>
        <source>The option --%1 must be given, with a value.</source>
        <translation>必须给出选项 --%1 及其值。</translation>
    </message>
    <message>
        <source>The job reads every file in this folder. Choose another folder.</source>
        <translation>作业会读取这个文件夹中的所有文件。请换一个文件夹。</translation>
    </message>
    <message>
        <source>This job is too large to animate. %1 Add --rows %2, or fewer, to draw the job on its first rows.</source>
        <translation>这个作业太大，无法演示。%1加上 --rows %2（或更小的数），可以只用前若干行输入来绘制。</translation>
    </message>
    <message>
        <source>Even the first row of this job is too large to animate. %1</source>
        <translation>这个作业连第一行输入都太大，无法演示。%1</translation>
    </message>
    <message>
        <source>The job file, or a project&apos;s folder, .zip file or .java files.</source>
        <translation>作业文件，或者项目的文件夹、.zip 文件或 .java 文件。</translation>
    </message>
    <message>
        <source>For a project&apos;s main method. The default is: in out</source>
        <translation>传给项目的 main 方法。默认是：in out</translation>
    </message>
    <message>
        <source>Caused by: %1</source>
        <translation>起因：%1</translation>
    </message>
    <message>
        <source>A project takes one --input. Put several files into one folder.</source>
        <translation>项目只接受一个 --input。有多个文件时，请把它们放进一个文件夹。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>--%1 is for a project, and this job is none.</source>
        <translation>--%1 只用于项目，而这个作业不是项目。</translation>
    </message>
    <message>
        <source>Arguments after -- are for a project, and this job is none.</source>
        <translation>-- 之后的参数只用于项目，而这个作业不是项目。</translation>
    </message>
    <message>
        <source>A file or folder to read in place of the job&apos;s own input. Except for a project, it may be given several times.</source>
        <translation>用来代替作业自带输入的文件或文件夹。除项目以外，可以给出多次。</translation>
    </message>
    <message>
        <source>The driver to run, if a project has several.</source>
        <translation>项目有多个驱动类时，要运行的那一个。</translation>
    </message>
    <message>
        <source>Which of a project&apos;s jobs is meant, counted from 1.</source>
        <translation>指定项目中的第几个作业，从 1 数起。</translation>
    </message>
    <message>
        <source>--job takes a number from 1 up.</source>
        <translation>--job 需要一个从 1 开始的数字。</translation>
    </message>
    <message>
        <source>This job is too large to animate. %1 Add --rows to draw the job on its first rows.</source>
        <translation>这个作业太大，无法制作动画。%1 加上 --rows，可以只用前几行来绘制。</translation>
    </message>
    <message>
        <source>This is job %1 of %2. Choose another with --job.</source>
        <translation>这是第 %1 个作业，共 %2 个。可以用 --job 选择其他作业。</translation>
    </message>
    <message>
        <source>The program fails after this job: %1</source>
        <translation>程序在这个作业之后失败：%1</translation>
    </message>
    <message>
        <source>The folder to make for every file that a project&apos;s program leaves.</source>
        <translation>要新建的文件夹，用来存放项目的程序留下的所有文件。</translation>
    </message>
    <message>
        <source>--files needs a folder of its own, apart from the other outputs.</source>
        <translation>--files 需要单独的文件夹，不能与其他输出重叠。</translation>
    </message>
    <message>
        <source>Every job succeeded, but the program ended with status %1.</source>
        <translation>所有作业都成功了，但程序以状态 %1 结束。</translation>
    </message>
    <message>
        <source>%1 reads %2, and no file was given for that path. Use --input for the first job&apos;s input, or [project.files] in a job file for any path.</source>
        <translation>%1 要读取 %2，但没有为这个路径提供文件。第一个作业的输入可以用 --input 指定；任何路径都可以在作业文件的 [project.files] 中指定。</translation>
    </message>
    <message>
        <source>Where slides and videos stop: tour (the default), phase, record or comparison.</source>
        <translation>幻灯片和视频在哪里停顿：tour（导览，默认）、phase（每个阶段）、record（每条记录）或 comparison（每次比较）。</translation>
    </message>
    <message>
        <source>Draws steps in the overview, not in their close-ups.</source>
        <translation>用全景图来画各个步骤，不用特写。</translation>
    </message>
    <message>
        <source>The folder is missing. Name it after the job.</source>
        <translation>缺少文件夹。请把它写在作业之后。</translation>
    </message>
    <message>
        <source>Marks a folder of students&apos; submissions against an assignment.</source>
        <translation>按题目批改一个文件夹中学生提交的内容。</translation>
    </message>
    <message>
        <source>Makes worksheets to work by hand, and their answer key.</source>
        <translation>生成手算练习单及其答案。</translation>
    </message>
    <message>
        <source>Job %1 is too large to animate. Add --rows to draw it on its first rows.</source>
        <translation>作业 %1 太大，无法生成动画。加上 --rows 可只画它的前几行。</translation>
    </message>
    <message>
        <source>The PDF file for the sheets.</source>
        <translation>练习单的 PDF 文件。</translation>
    </message>
    <message>
        <source>The PDF file for the answer key. By default, the sheets’ name with -key.</source>
        <translation>答案的 PDF 文件。默认在练习单的文件名后加 -key。</translation>
    </message>
    <message>
        <source>A class list, as text or CSV. Each student gets a sheet.</source>
        <translation>学生名单，文本或 CSV 文件。每位学生一份练习单。</translation>
    </message>
    <message>
        <source>The encoding of the class list, such as Big5.</source>
        <translation>学生名单的编码，如 Big5。</translation>
    </message>
    <message>
        <source>The number of sheets without names. The default is 1.</source>
        <translation>不带姓名的练习单份数。默认为 1。</translation>
    </message>
    <message>
        <source>Another number gives other data. The default is 1.</source>
        <translation>换一个数就得到另一批数据。默认为 1。</translation>
    </message>
    <message>
        <source>About how many records a sheet has. The default is 12.</source>
        <translation>每份练习单大约有多少条记录。默认为 12。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 的值应是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>The name after --%1 must end in .pdf.</source>
        <translation>--%1 后面的文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Give --class or --sheets, not both.</source>
        <translation>--class 和 --sheets 只能用一个。</translation>
    </message>
    <message>
        <source>Give one class list at a time.</source>
        <translation>一次只能给一份学生名单。</translation>
    </message>
    <message>
        <source>There is no command %1. Choose one of: %2</source>
        <translation>没有 %1 这个命令。请从这些命令中选择：%2</translation>
    </message>
    <message>
        <source>The command is missing. Choose one of: %1</source>
        <translation>缺少命令。请从这些命令中选择：%1</translation>
    </message>
    <message>
        <source>The file to write: .html, .png, .svg, .pdf, .gif or .mp4.</source>
        <translation>要写出的文件：.html、.png、.svg、.pdf、.gif 或 .mp4。</translation>
    </message>
    <message>
        <source>The job&apos;s name on a web page.</source>
        <translation>作业在网页上的名称。</translation>
    </message>
    <message>
        <source>Another job file, to which the reader of a web page can switch. It may be given several times.</source>
        <translation>另一个作业文件，读者可以在网页上切换到它。此选项可以多次给出。</translation>
    </message>
    <message>
        <source>Only a web page has variations. Let the output&apos;s name end in .html.</source>
        <translation>只有网页才有变体。请让输出文件名以 .html 结尾。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .html, .png, .svg, .pdf, .gif or .mp4.</source>
        <translation>输出文件名必须以 .html、.png、.svg、.pdf、.gif 或 .mp4 结尾。</translation>
    </message>
    <message>
        <source>--%1 is not for a web page, whose reader chooses what to see.</source>
        <translation>--%1 不适用于网页：看什么由读者自己选择。</translation>
    </message>
    <message>
        <source>--%1 is not for a lesson, which has its own title, jobs and data.</source>
        <translation>--%1 不适用于课程：课程有自己的标题、作业和数据。</translation>
    </message>
</context>
<context>
    <name>ComparatorPanel</name>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
</context>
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
    <name>Comparison</name>
    <message>
        <source>(no such lines)</source>
        <translation>（没有这几行）</translation>
    </message>
    <message>
        <source>%1 descending</source>
        <translation>%1 降序</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>hash of %1</source>
        <translation>按 %1 的哈希值</translation>
    </message>
    <message>
        <source>ranges from a sample</source>
        <translation>按采样得到的区间</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>ranges cut at %1</source>
        <translation>以 %1 为分割点</translation>
    </message>
    <message>
        <source>each field takes its column</source>
        <translation>每个字段取同名的列</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>同排序比较器</translation>
    </message>
    <message>
        <source>every record</source>
        <translation>每条记录</translation>
    </message>
    <message>
        <source>%1, separator: %2, header: %3</source>
        <translation>%1，分隔符：%2，表头：%3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>有</translation>
    </message>
    <message>
        <source>no</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows per MapTask</source>
        <translation>每个 MapTask 的行数</translation>
    </message>
    <message>
        <source>a whole file</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Map code</source>
        <translation>map 代码</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 个数</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Soft limit</source>
        <translation>溢写阈值</translation>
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
        <source>Merge factor</source>
        <translation>归并因子</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>Reduce code</source>
        <translation>reduce 代码</translation>
    </message>
    <message>
        <source>title rows: %1, decimal mark: %2, totals: %3</source>
        <translation>标题行数：%1，小数点：%2，合计行：%3</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Rows and numbers</source>
        <translation>行与数字</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
</context>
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
    <name>Data</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The job&apos;s data</source>
        <translation>作业的数据</translation>
    </message>
    <message>
        <source>A job for your data</source>
        <translation>用自己的数据建立作业</translation>
    </message>
    <message>
        <source>Discard the data that you typed?</source>
        <translation>要放弃已输入的数据吗？</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Run the present job on this data</source>
        <translation>用当前作业处理这份数据</translation>
    </message>
    <message>
        <source>Next: key and value</source>
        <translation>下一步：键和值</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Create the job</source>
        <translation>建立作业</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Type a table…</source>
        <translation>输入表格…</translation>
    </message>
    <message>
        <source>Generate rows for this job…</source>
        <translation>为当前作业生成数据…</translation>
    </message>
    <message>
        <source>Open data</source>
        <translation>打开数据</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Key: group by it</source>
        <translation>键：按它分组</translation>
    </message>
    <message>
        <source>Key: sort ascending</source>
        <translation>键：升序排序</translation>
    </message>
    <message>
        <source>Key: sort descending</source>
        <translation>键：降序排序</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Name of field %1</source>
        <translation>第 %1 个字段的名称</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 的类型</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>上移 %1</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>下移 %1</translation>
    </message>
    <message>
        <source>Key and value</source>
        <translation>键和值</translation>
    </message>
    <message>
        <source>+ Add a field</source>
        <translation>+ 添加字段</translation>
    </message>
    <message>
        <source>Class of the key</source>
        <translation>键的类名</translation>
    </message>
    <message>
        <source>Class of the value</source>
        <translation>值的类名</translation>
    </message>
    <message>
        <source>Map code</source>
        <translation>Map 代码</translation>
    </message>
    <message>
        <source>The map code fills the fields by calling emit(%1).</source>
        <translation>Map 代码通过调用 emit(%1) 来填充各字段。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>数据特点</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>随机顺序</translation>
    </message>
    <message>
        <source>Already sorted</source>
        <translation>已排好序</translation>
    </message>
    <message>
        <source>In reverse order</source>
        <translation>完全逆序</translation>
    </message>
    <message>
        <source>Skewed: most rows in one group</source>
        <translation>数据倾斜：多数行属于同一组</translation>
    </message>
    <message>
        <source>Many ties</source>
        <translation>大量相同的键</translation>
    </message>
    <message>
        <source>Make at least one column part of the key.</source>
        <translation>请至少把一列设为键。</translation>
    </message>
    <message>
        <source>The key is (%1). reduce is called once for each (%2).</source>
        <translation>键是 (%1)。每个不同的 (%2) 调用一次 reduce。</translation>
    </message>
    <message>
        <source>Of each group, write</source>
        <translation>每组输出</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Only the key is sorted, and the value travels with it. For the top three of each class, group by the class, sort by score descending and write the first 3 records.</source>
        <translation>只有键参与排序，值跟着键走。例如求每个班的前三名：按班级分组，成绩降序排序，每组输出前 3 条记录。</translation>
    </message>
    <message>
        <source>The data has no columns, so the map makes keys from each line.</source>
        <translation>这份数据没有分列，由 Map 从每一行中产生键。</translation>
    </message>
    <message>
        <source>Text (String)</source>
        <translation>文本 (String)</translation>
    </message>
    <message>
        <source>Whole (int)</source>
        <translation>整数 (int)</translation>
    </message>
    <message>
        <source>Whole (long)</source>
        <translation>整数 (long)</translation>
    </message>
    <message>
        <source>Decimal (double)</source>
        <translation>小数 (double)</translation>
    </message>
    <message>
        <source>Decimal (float)</source>
        <translation>小数 (float)</translation>
    </message>
    <message>
        <source>Preview of the data</source>
        <translation>数据预览</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Name of column %1</source>
        <translation>第 %1 列的名称</translation>
    </message>
    <message>
        <source>Type of column %1</source>
        <translation>第 %1 列的类型</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>（跳过）</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None: whole lines</source>
        <translation>不分隔：整行读取</translation>
    </message>
    <message>
        <source>Automatic: line %1</source>
        <translation>自动：第 %1 行</translation>
    </message>
    <message>
        <source>Automatic: no header</source>
        <translation>自动：没有表头</translation>
    </message>
    <message>
        <source>Has a header</source>
        <translation>有表头</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>没有表头</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>This file was saved in another encoding. Pick the one in which its text looks right.</source>
        <translation>这个文件是用其他编码保存的。请选择能正确显示文字的那一种。</translation>
    </message>
    <message>
        <source>more than %1 rows</source>
        <translation>超过 %1 行</translation>
    </message>
    <message>
        <source>%1 files, %2 rows</source>
        <translation>%1 个文件，共 %2 行</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Open data files</source>
        <translation>打开数据文件</translation>
    </message>
    <message>
        <source>Open a folder of data files</source>
        <translation>打开数据文件所在的文件夹</translation>
    </message>
    <message>
        <source>Generate rows</source>
        <translation>生成数据</translation>
    </message>
    <message>
        <source>The rows differ on purpose: count the last cells from the end</source>
        <translation>各行本来就长短不一：最后几列从行尾数起</translation>
    </message>
    <message>
        <source>View of the data</source>
        <translation>数据的显示方式</translation>
    </message>
    <message>
        <source>The data as text</source>
        <translation>文本形式的数据</translation>
    </message>
    <message>
        <source>Other files…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>Detect columns</source>
        <translation>重新识别各列</translation>
    </message>
    <message>
        <source>Columns counted from the end of each row</source>
        <translation>从行尾数起的列数</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Data kept in the job</source>
        <translation>作业自带的数据</translation>
    </message>
    <message>
        <source>reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Type or paste one row a line, with commas or tabs between the cells.</source>
        <translation>请输入或粘贴数据：每行一条，单元格之间用逗号或制表符分隔。</translation>
    </message>
    <message>
        <source>Only a single small table can be edited here.</source>
        <translation>这里只能编辑单个较小的表格。</translation>
    </message>
    <message>
        <source>The job gets map code that cuts each line like this.</source>
        <translation>作业会自动生成 Map 代码，按这种方式切分每一行。</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Changed data is kept in the job, and the file stays as it is.</source>
        <translation>双击单元格即可修改。修改后的数据保存在作业中，原文件保持不变。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>of the first %1 rows only</source>
        <translation>仅根据前 %1 行</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Four spaces</source>
        <translation>四个空格</translation>
    </message>
    <message>
        <source>Discard the code that you typed?</source>
        <translation>要放弃你输入的代码吗？</translation>
    </message>
    <message>
        <source>Your own Java</source>
        <translation>你自己的 Java 代码</translation>
    </message>
    <message>
        <source>The present job has Java of your own. What you tick goes into the new job, in place of the ready choice. The rest is left out.</source>
        <translation>当前作业中有你自己的 Java 代码。勾选的代码会放进新作业，取代现成的选项；其余的不会带入。</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留：%1</translation>
    </message>
    <message>
        <source>Keep %1 (it needs changes for the new key and value)</source>
        <translation>保留：%1（需要按新的键和值修改）</translation>
    </message>
    <message>
        <source>It is text: keep each cell as it is</source>
        <translation>是文本：每个单元格保持原样</translation>
    </message>
    <message>
        <source>Decimal point: it is %1</source>
        <translation>点是小数点：这个数是 %1</translation>
    </message>
    <message>
        <source>Decimal comma: it is %1</source>
        <translation>逗号是小数点：这个数是 %1</translation>
    </message>
    <message>
        <source>Line %1 is a record, not the header</source>
        <translation>第 %1 行是记录，不是表头</translation>
    </message>
    <message>
        <source>Leave out the rows of totals</source>
        <translation>去掉合计行</translation>
    </message>
    <message>
        <source>They are records</source>
        <translation>它们是记录</translation>
    </message>
    <message>
        <source>Ignore the extra cells</source>
        <translation>忽略多出的单元格</translation>
    </message>
    <message>
        <source>They are numbers: 9 comes before 100</source>
        <translation>是数字：9 排在 100 之前</translation>
    </message>
    <message>
        <source>Two colons</source>
        <translation>两个冒号</translation>
    </message>
    <message>
        <source>Ctrl+A, as in Hive</source>
        <translation>Ctrl+A（Hive 的格式）</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通写法</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Keep as records</source>
        <translation>作为记录保留</translation>
    </message>
    <message>
        <source>What separates two cells?</source>
        <translation>两个单元格之间是什么字符？</translation>
    </message>
    <message>
        <source>Title rows</source>
        <translation>标题行数</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字写法</translation>
    </message>
    <message>
        <source>Rows of totals</source>
        <translation>合计行</translation>
    </message>
    <message>
        <source>Line %1 is a title</source>
        <translation>第 %1 行是标题</translation>
    </message>
    <message>
        <source>Line %1 is the header</source>
        <translation>第 %1 行是表头</translation>
    </message>
    <message>
        <source>The records start in line %1</source>
        <translation>记录从第 %1 行开始</translation>
    </message>
    <message>
        <source>Read whole lines, for map code to cut</source>
        <translation>整行读入，由 Map 代码切分</translation>
    </message>
</context>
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
<context>
    <name>Editor</name>
    <message>
        <source>The Java of %1 no longer fitted and was removed. Undo brings it back.</source>
        <translation>%1已不适用，其中的 Java 被移除了。撤销即可恢复。</translation>
    </message>
    <message>
        <source>This partitioner takes values of type %1, but the job&apos;s are %2.</source>
        <translation>这个分区器接收 %1 类型的值，而作业的值是 %2。</translation>
    </message>
    <message>
        <source>This code is for the key %1 (%2), which is not the job&apos;s key yet.</source>
        <translation>这段代码针对的键是 %1（%2），它还不是作业的键。</translation>
    </message>
    <message>
        <source>Java of %1</source>
        <translation>%1（Java）</translation>
    </message>
    <message>
        <source>Larger editor</source>
        <translation>放大编辑器</translation>
    </message>
    <message>
        <source>Use it as the key</source>
        <translation>用它作为键</translation>
    </message>
    <message>
        <source>Change the value</source>
        <translation>更改值的类型</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭 (Esc)</translation>
    </message>
    <message>
        <source>This is not UTF-8. Open it in your own editor, copy it and paste it here.</source>
        <translation>它不是 UTF-8 编码。请用你自己的编辑器打开，复制后粘贴到这里。</translation>
    </message>
    <message>
        <source>Another file already gives %1.</source>
        <translation>已有另一个文件提供了%1。</translation>
    </message>
    <message>
        <source>No key class, comparator or partitioner was found in it.</source>
        <translation>其中没有找到键类、比较器或分区器。</translation>
    </message>
    <message>
        <source>Files left out</source>
        <translation>未采用的文件</translation>
    </message>
    <message>
        <source>With one reducer, Hadoop does not call it. Choose more reducers below.</source>
        <translation>只有一个 Reducer 时，Hadoop 不会调用它。请在下方调大 Reducer 数。</translation>
    </message>
    <message>
        <source>The data has nothing for %1 under that name. In the map code, replace each %2… with the value that belongs there.</source>
        <translation>数据里没有与 %1 同名的内容。请在 map 代码中，把每个 %2… 换成应有的值。</translation>
    </message>
    <message>
        <source>The type of %1 is narrower than that of the data, so the cast in the map code can lose digits.</source>
        <translation>%1 的类型比数据的类型窄，map 代码中的强制转换可能会损失精度。</translation>
    </message>
    <message>
        <source>The new key has no field %1. Choose the partitioner and the grouping again.</source>
        <translation>新的键没有字段 %1。请重新选择分区器和分组方式。</translation>
    </message>
    <message>
        <source>Sort or group?</source>
        <translation>排序还是分组？</translation>
    </message>
    <message>
        <source>%1 is a comparator. What is it for? In your driver, it is set by setSortComparatorClass or by setGroupingComparatorClass.</source>
        <translation>%1 是一个比较器。它用来做什么？在你的驱动类中，它由 setSortComparatorClass 或 setGroupingComparatorClass 设置。</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>There is not enough memory for this job. A smaller buffer_bytes needs less.</source>
        <translation>内存不足，无法运行此作业。调小 buffer_bytes 可以减少内存用量。</translation>
    </message>
    <message>
        <source>%1. With %2 reducers, the partition must be from 0 to %3.</source>
        <translation>%1。共有 %2 个 Reducer，分区号必须在 0 到 %3 之间。</translation>
    </message>
    <message>
        <source>The split points are out of order: by the sort comparator, %1 does not come before %2.</source>
        <translation>分割点的顺序不对：按排序比较器，%1 并不排在 %2 之前。</translation>
    </message>
    <message>
        <source>This works only for a job of rules and snippets, not yet for a project.</source>
        <translation>这项功能目前只适用于由规则和代码片段组成的作业，还不适用于项目。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>In %1, line %2, column %3: %4</source>
        <translation>%1第 %2 行第 %3 列：%4</translation>
    </message>
    <message>
        <source>In %1, line %2: %3</source>
        <translation>%1第 %2 行：%3</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The record was %1.</source>
        <translation>当时的记录是 %1。</translation>
    </message>
    <message>
        <source>The keys were %1 and %2.</source>
        <translation>当时的两个键是 %1 和 %2。</translation>
    </message>
    <message>
        <source>the map code</source>
        <translation>Map 代码</translation>
    </message>
    <message>
        <source>the partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>排序比较器</translation>
    </message>
    <message>
        <source>the combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>the grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>the reduce code</source>
        <translation>Reduce 代码</translation>
    </message>
    <message>
        <source>The map was on line %2 of the job&apos;s own data.</source>
        <translation>当时 map 正在处理作业自带数据的第 %2 行。</translation>
    </message>
    <message>
        <source>The map was on line %2 of %1.</source>
        <translation>当时 map 正在处理 %1 的第 %2 行。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Before you run the project, save %1 and any files like it (%2 in all) with the encoding, separator and header of %3.</source>
        <translation>运行项目之前，请把 %1 及同类文件（共 %2 个）另存为与 %3 相同的编码、分隔符和表头。</translation>
    </message>
    <message>
        <source>Hadoop cuts its input by size and counts its buffer in MiB, so it will make MapTasks or spills that differ from those of this job. Tied records may come in another order.</source>
        <translation>Hadoop 按大小切片，缓冲区以 MiB 为单位，因此 MapTask 数或溢写次数会与本作业不同。键相等的记录可能以另一种顺序出现。</translation>
    </message>
    <message>
        <source>The job&apos;s code uses something that Java 8 lacks, so the project is set to Java %1. Hadoop has to run on that version or a later one.</source>
        <translation>作业的代码用到了 Java 8 没有的功能，因此项目设为 Java %1。Hadoop 必须运行在该版本或更高的版本上。</translation>
    </message>
    <message>
        <source>A Hadoop project can leave out at most %1 rows of totals. Remove them from this file.</source>
        <translation>Hadoop 项目最多只能去掉 %1 个合计行。请从这个文件中删除它们。</translation>
    </message>
    <message>
        <source>These pasted parts are left out, since they do not compile by themselves and the job does not run them: %1</source>
        <translation>以下粘贴的部分已略去，因为它们无法单独编译，作业也不会运行它们：%1</translation>
    </message>
    <message>
        <source>%1 imports %2. If Maven cannot find that, remove the import, or add its library to pom.xml.</source>
        <translation>%1 导入了 %2。如果 Maven 找不到它，请删除这条 import，或者把它所在的库加入 pom.xml。</translation>
    </message>
    <message>
        <source>%1 has the data that the program reads as %2.</source>
        <translation>%1 中是程序从 %2 读取的数据。</translation>
    </message>
    <message>
        <source>The driver does not use these files, so they are left out: %1</source>
        <translation>驱动类没有用到这些文件，因此没有导出：%1</translation>
    </message>
    <message>
        <source>%1 is not a text file, so it makes no table. Export the part files.</source>
        <translation>%1 不是文本文件，无法生成表格。请导出 part 文件。</translation>
    </message>
    <message>
        <source>An apostrophe now precedes each cell that a spreadsheet would take for a formula (%1 in all). XLSX and JSON keep such text unchanged.</source>
        <translation>会被电子表格当作公式的单元格，已在开头加上单引号（共 %1 个）。XLSX 和 JSON 会原样保留这类文本。</translation>
    </message>
    <message>
        <source>A row has %1 cells, and a sheet holds only %2. Export CSV or JSON instead.</source>
        <translation>有一行含 %1 个单元格，而工作表最多只能容纳 %2 个。请改为导出 CSV 或 JSON。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>结果 %1</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Continued</source>
        <translation>后续内容</translation>
    </message>
    <message>
        <source>Long texts</source>
        <translation>长文本</translation>
    </message>
    <message>
        <source>The result has more rows than one sheet holds, so it fills %1 sheets.</source>
        <translation>结果的行数超过一张工作表的容量，因此分成了 %1 张工作表。</translation>
    </message>
    <message>
        <source>Numbers that Excel cannot hold, such as NaN or those of more than 15 digits, are stored as text (%1 in all).</source>
        <translation>Excel 无法保存的数字（如 NaN 或超过 15 位的数）已存为文本（共 %1 个）。</translation>
    </message>
    <message>
        <source>Texts too long for a cell go on in the sheet “%1” (%2 in all).</source>
        <translation>一个单元格放不下的文本，其余部分在工作表“%1”中（共 %2 个）。</translation>
    </message>
    <message>
        <source>Fractions of 17 digits or more are rounded to 16 (%1 in all). CSV and JSON keep every digit.</source>
        <translation>有效数字达到或超过 17 位的小数已舍入到 16 位（共 %1 个）。CSV 和 JSON 会保留每一位。</translation>
    </message>
    <message>
        <source>The job&apos;s own sort takes the place of the compareTo that was pasted with %1.</source>
        <translation>随 %1 一起粘贴的 compareTo 已换成作业自己的排序。</translation>
    </message>
    <message>
        <source>Two pasted classes are named %1, so the second is now %2.</source>
        <translation>粘贴的两个类都叫 %1，因此第二个已改名为 %2。</translation>
    </message>
    <message>
        <source>%1 has moved from the package %2 to %3, where all the job&apos;s classes are.</source>
        <translation>%1 已从包 %2 移到 %3，作业的所有类都在这个包中。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Part files</source>
        <translation>part 文件</translation>
    </message>
    <message>
        <source>The folder that Hadoop would write: a file from each ReduceTask, and _SUCCESS.</source>
        <translation>Hadoop 会写出的文件夹：每个 ReduceTask 一个文件，外加 _SUCCESS。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>The result and the counters, each on a sheet. Ids such as 0000001 keep their zeros.</source>
        <translation>结果和计数器各占一张工作表。0000001 这样的编号会保留前导零。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>All part files as one table. Excel opens it with its Chinese intact, but drops leading zeros; a workbook keeps them.</source>
        <translation>所有 part 文件合成一张表。用 Excel 打开时中文不会乱码，但前导零会丢失；工作簿则能保留。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The headings, rows and counters, for another program to read.</source>
        <translation>表头、各行数据和计数器，供其他程序读取。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Hadoop&apos;s counters at the end of the job, as JSON.</source>
        <translation>作业结束时 Hadoop 的计数器，JSON 格式。</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>各阶段数据</translation>
    </message>
    <message>
        <source>The records in every spill, map output and reduce group, as JSON.</source>
        <translation>每次溢写、每个 Map 输出和每个 Reduce 分组中的记录，JSON 格式。</translation>
    </message>
    <message>
        <source>This step as PNG</source>
        <translation>当前步骤（PNG）</translation>
    </message>
    <message>
        <source>The step that the window shows, with its narration, for a report or a slide.</source>
        <translation>窗口中显示的这一步及其解说，可放进报告或幻灯片。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>This step as SVG</source>
        <translation>当前步骤（SVG）</translation>
    </message>
    <message>
        <source>The step that the window shows, as a drawing that stays sharp at any size.</source>
        <translation>窗口中显示的这一步，存为矢量图，放大后依然清晰。</translation>
    </message>
    <message>
        <source>PDF slides</source>
        <translation>PDF 幻灯片</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动图</translation>
    </message>
    <message>
        <source>A loop for a web page or a chat. It suits a short part, such as one phase.</source>
        <translation>循环播放，可放在网页或聊天中。适合较短的片段，比如一个阶段。</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>The animation with its narration as captions, for any video player.</source>
        <translation>以解说为字幕的动画，任何视频播放器都能播放。</translation>
    </message>
    <message>
        <source>Hadoop project</source>
        <translation>Hadoop 项目</translation>
    </message>
    <message>
        <source>The job as a Maven project, with your Java as you wrote it, to hand in or to run on a cluster.</source>
        <translation>把作业导出为 Maven 项目，你写的 Java 保持原样，可以交作业，也可以在集群上运行。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The job has an error. Fix it first: %1</source>
        <translation>作业有错误，请先改正：%1</translation>
    </message>
    <message>
        <source>The job fails, so it has no result: %1</source>
        <translation>作业运行失败，因此没有结果：%1</translation>
    </message>
    <message>
        <source>This job is too large to animate, but its first rows can be.</source>
        <translation>这个作业太大，无法完整演示，但可以演示它的前若干行。</translation>
    </message>
    <message>
        <source>The job has not run to its end yet.</source>
        <translation>作业还没有运行完。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，没有写出任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>没有写出任何内容。%1</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>整个作业</translation>
    </message>
    <message>
        <source>This phase</source>
        <translation>当前阶段</translation>
    </message>
    <message>
        <source>From this step on</source>
        <translation>从当前步骤起</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Every phase</source>
        <translation>每个阶段</translation>
    </message>
    <message>
        <source>Every record</source>
        <translation>每条记录</translation>
    </message>
    <message>
        <source>Every comparison</source>
        <translation>每次比较</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>时长：%1</translation>
    </message>
    <message>
        <source>Slides: %1</source>
        <translation>幻灯片：%1 张</translation>
    </message>
    <message>
        <source>Animate the first rows</source>
        <translation>只播放前几行</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>The data has changed on disk, so the job was run again.</source>
        <translation>磁盘上的数据已改动，因此重新运行了作业。</translation>
    </message>
    <message>
        <source>The data changed on disk during the export. Export it again.</source>
        <translation>导出期间磁盘上的数据有改动。请重新导出。</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>导览的各站</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The tour, ready to present, with the job’s settings and questions for the class.</source>
        <translation>把导览做成幻灯片，带有作业的设置和课堂提问，可直接用于讲课。</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it? What it holds now will be lost.</source>
        <translation>%1 已存在。要替换它吗？其中现有的内容将会丢失。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>One file that students play in a browser, on a laptop or a phone, with no network. It has all three languages, and shows the job&apos;s data and code.</source>
        <translation>一个文件，学生在电脑或手机的浏览器里就能播放，不需要联网。它包含三种语言，并会显示作业的数据和代码。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There is no such file or folder, or it cannot be read.</source>
        <translation>没有这个文件或文件夹，或者无法读取。</translation>
    </message>
    <message>
        <source>The file was changed while the program was reading it.</source>
        <translation>程序读取文件时，文件被修改了。</translation>
    </message>
    <message>
        <source>The program has made more than %1 files and folders, and was stopped. Is there a loop that never ends?</source>
        <translation>程序创建的文件和文件夹超过 %1 个，已被停止。是不是有死循环？</translation>
    </message>
    <message>
        <source>The program has written more than %1 MB of files, and was stopped. Is there a loop that never ends?</source>
        <translation>程序写出的文件超过 %1 MB，已被停止。是不是有死循环？</translation>
    </message>
    <message>
        <source>The program&apos;s files cannot be kept in %1: %2</source>
        <translation>无法把程序的文件存放在 %1：%2</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The path %1 cannot be given to the program: another file or folder is in its way.</source>
        <translation>无法把路径 %1 提供给程序：它与另一个文件或文件夹冲突。</translation>
    </message>
    <message>
        <source>The program has opened more than %1 files without closing them, and was stopped.</source>
        <translation>程序打开了 %1 个以上的文件而没有关闭，已被停止。</translation>
    </message>
    <message>
        <source>The program has opened more than %1 compressed streams without closing them, and was stopped.</source>
        <translation>程序打开了 %1 个以上的压缩流而没有关闭，已被停止。</translation>
    </message>
    <message>
        <source>%1 KB of compressed data have unpacked to more than %2 MB, so the program was stopped. If the file really is that large, unpack it first.</source>
        <translation>%1 KB 的压缩数据解压后超过 %2 MB，程序已被停止。如果文件确实这么大，请先解压。</translation>
    </message>
    <message>
        <source>A program cannot open a file whose name has a backslash, or is not UTF-8. Rename it.</source>
        <translation>文件名含有反斜杠或不是 UTF-8 时，程序无法打开这个文件。请给它改名。</translation>
    </message>
    <message>
        <source>This link leads out of the folder that the program was given, so it is not followed. Put a copy of the file there instead.</source>
        <translation>这个链接指向程序所得文件夹之外，所以不会跟随它。请改为把文件的副本放在那里。</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>a tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>several spaces</source>
        <translation>多个空格</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>一个空格</translation>
    </message>
    <message>
        <source>Line %1 of %2 is blank, and map fails on it.</source>
        <translation>%2 的第 %1 行是空行，map 在这一行上出错。</translation>
    </message>
    <message>
        <source>Skip such lines at the start of map: if (value.toString().trim().isEmpty()) return;</source>
        <translation>请在 map 的开头跳过这样的行：if (value.toString().trim().isEmpty()) return;</translation>
    </message>
    <message>
        <source>Map fails on line %1 of %2, “%3”, and on every other line that was tried.</source>
        <translation>map 在 %2 的第 %1 行“%3”上出错，试过的其他各行也都出错。</translation>
    </message>
    <message>
        <source>Check that map splits at the separator that the file has, and reads the right fields. They count from 0.</source>
        <translation>请检查 map 是否按文件实际使用的分隔符切分，并读取了正确的字段。字段从 0 开始编号。</translation>
    </message>
    <message>
        <source>This line has %1 between its fields. Check that map splits at that, and reads the right fields. They count from 0.</source>
        <translation>这一行的字段之间是%1。请检查 map 是否按它切分，并读取了正确的字段。字段从 0 开始编号。</translation>
    </message>
    <message>
        <source>Map fails on the first line of %2, “%3”, but not on the next. It looks like a header.</source>
        <translation>map 在 %2 的第一行“%3”上出错，下一行却没有问题。这一行像是表头。</translation>
    </message>
    <message>
        <source>Skip it at the start of map: if (key.get() == 0) return; The key is the line&apos;s offset in its file.</source>
        <translation>请在 map 的开头跳过它：if (key.get() == 0) return; 这里的键是该行在文件中的偏移量。</translation>
    </message>
    <message>
        <source>Map fails on line %1 of %2, “%3”, though it can read other lines.</source>
        <translation>map 在 %2 的第 %1 行“%3”上出错，但其他行都能正常处理。</translation>
    </message>
    <message>
        <source>Fix that line, or let map check the number of fields and their content, and skip a line that does not fit.</source>
        <translation>请改正这一行；或者让 map 检查字段的个数和内容，跳过不符合的行。</translation>
    </message>
    <message>
        <source>One exception in map fails the whole job.</source>
        <translation>map 中只要抛出一次异常，整个作业就会失败。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not UTF-8, so map gets it as “%3”.</source>
        <translation>%2 的第 %1 行不是 UTF-8，所以 map 得到的是“%3”。</translation>
    </message>
    <message>
        <source>Text.toString always reads UTF-8. The characters that it cannot read are lost, and different words can become one key.</source>
        <translation>Text.toString 总是按 UTF-8 读取。无法解码的字符会丢失，不同的词可能变成同一个键。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8. Or name its encoding in map, as in new String(value.getBytes(), 0, value.getLength(), &quot;GBK&quot;).</source>
        <translation>请把文件保存为 UTF-8；或者在 map 中指明编码，例如 new String(value.getBytes(), 0, value.getLength(), &quot;GBK&quot;)。</translation>
    </message>
    <message>
        <source>%1 has no constructor without arguments.</source>
        <translation>%1 没有无参构造方法。</translation>
    </message>
    <message>
        <source>Hadoop makes its own objects of this class, and gives the constructor nothing. So the job fails.</source>
        <translation>Hadoop 会自己创建这个类的对象，并且不给构造方法传任何参数，所以作业失败。</translation>
    </message>
    <message>
        <source>Add the constructor public %1() {}. Java supplies it only for a class that has no other constructor.</source>
        <translation>请添加构造方法 public %1() {}。只有当类没有其他构造方法时，Java 才会自动提供它。</translation>
    </message>
    <message>
        <source>Write a subclass of %1 that has such a constructor, and use that in the job.</source>
        <translation>请为 %1 写一个带有这种构造方法的子类，并在作业中使用它。</translation>
    </message>
    <message>
        <source>%1 is abstract.</source>
        <translation>%1 是抽象类。</translation>
    </message>
    <message>
        <source>Give the job a subclass of %1 that is not abstract.</source>
        <translation>请给作业指定 %1 的一个非抽象子类。</translation>
    </message>
    <message>
        <source>%1 is an inner class that is not static, so its constructor needs an object of the class around it.</source>
        <translation>%1 是没有 static 的内部类，所以它的构造方法需要一个外部类的对象。</translation>
    </message>
    <message>
        <source>Declare it as static class %1, or move it to a file of its own.</source>
        <translation>请把它声明为 static class %1，或者移到单独的文件中。</translation>
    </message>
    <message>
        <source>The compiler cannot see this. Hadoop finds it at the first such record, and the job fails.</source>
        <translation>编译器发现不了这个问题。Hadoop 遇到第一条这样的记录时才会发现，作业随即失败。</translation>
    </message>
    <message>
        <source>Map writes keys of the class %1, but the job expects %2.</source>
        <translation>map 写出的键是 %1 类型，但作业要求的是 %2。</translation>
    </message>
    <message>
        <source>Map writes values of the class %1, but the job expects %2.</source>
        <translation>map 写出的值是 %1 类型，但作业要求的是 %2。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) in the driver, or let map write %3. Without that call Hadoop expects the classes of the job&apos;s output, and without those LongWritable and Text.</source>
        <translation>请在驱动类中调用 job.%1(%2.class)，或者让 map 写出 %3。不调用时，Hadoop 会沿用作业最终输出的类型；如果那也没有设置，就用 LongWritable 和 Text。</translation>
    </message>
    <message>
        <source>The combiner writes %1 where map writes %2.</source>
        <translation>Combiner 写出的是 %1，而 map 写出的是 %2。</translation>
    </message>
    <message>
        <source>A combiner must write the same classes that it reads. Take it out, or write one of its own: a reducer that changes the classes cannot be the combiner too.</source>
        <translation>Combiner 写出的类必须与它读入的类相同。请去掉它，或者另写一个：会改变类型的 Reducer 不能兼作 Combiner。</translation>
    </message>
    <message>
        <source>The job writes %1 to a file that is declared to hold %2.</source>
        <translation>作业写出的是 %1，但输出文件声明的类型是 %2。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) in the driver.</source>
        <translation>请在驱动类中调用 job.%1(%2.class)。</translation>
    </message>
    <message>
        <source>%1 treats the keys as %2, but they are %3.</source>
        <translation>%1 把键当作 %2，但它们是 %3。</translation>
    </message>
    <message>
        <source>Let %1 cast the keys to %3.</source>
        <translation>请让 %1 把键强制转换为 %3。</translation>
    </message>
    <message>
        <source>%1 is declared to take %2, but it is given %3.</source>
        <translation>%1 声明接收 %2，得到的却是 %3。</translation>
    </message>
    <message>
        <source>Change %2 to %3 in the type arguments of %1 and in its map method. The first two must be what the input format gives: for lines of text, LongWritable and Text.</source>
        <translation>请把 %1 的类型参数及其 map 方法中的 %2 改为 %3。前两个类型参数必须与输入格式给出的一致：对于文本行，就是 LongWritable 和 Text。</translation>
    </message>
    <message>
        <source>Change %2 to %3 in the type arguments of %1 and in its method. The first two must be the classes that map writes.</source>
        <translation>请把 %1 的类型参数及其方法中的 %2 改为 %3。前两个类型参数必须是 map 写出的类。</translation>
    </message>
    <message>
        <source>The key class %1 is not a WritableComparable.</source>
        <translation>键的类 %1 不是 WritableComparable。</translation>
    </message>
    <message>
        <source>The value class %1 is not a Writable.</source>
        <translation>值的类 %1 不是 Writable。</translation>
    </message>
    <message>
        <source>In place of %1, use one of Hadoop&apos;s classes, such as Text or IntWritable.</source>
        <translation>请用 Hadoop 的类（如 Text 或 IntWritable）代替 %1。</translation>
    </message>
    <message>
        <source>Declare it with implements WritableComparable&lt;%1&gt;, and give it write, readFields and compareTo. Writable and Comparable side by side are not enough.</source>
        <translation>请用 implements WritableComparable&lt;%1&gt; 声明它，并写出 write、readFields 和 compareTo。同时实现 Writable 和 Comparable 是不够的。</translation>
    </message>
    <message>
        <source>Declare %1 with implements Writable, and give it write and readFields. Hadoop does not use Serializable.</source>
        <translation>请用 implements Writable 声明 %1，并写出 write 和 readFields。Hadoop 不使用 Serializable。</translation>
    </message>
    <message>
        <source>Between map and reduce, Hadoop turns each record into bytes and sorts by the key. It cannot, so the job fails.</source>
        <translation>在 map 和 reduce 之间，Hadoop 要把每条记录序列化，并按键排序。这个类不支持，所以作业失败。</translation>
    </message>
    <message>
        <source>The constructor of %1 does not ask WritableComparator to make key objects.</source>
        <translation>%1 的构造方法没有让 WritableComparator 创建键对象。</translation>
    </message>
    <message>
        <source>Hadoop reads the bytes of two keys into those objects before it calls compare. They are null, so the job fails.</source>
        <translation>调用 compare 之前，Hadoop 要把两个键的字节读入这些对象。它们是 null，所以作业失败。</translation>
    </message>
    <message>
        <source>Give it the constructor public %1() { super(%2.class, true); }</source>
        <translation>请给它加上构造方法 public %1() { super(%2.class, true); }</translation>
    </message>
    <message>
        <source>The job writes to %1, which already exists.</source>
        <translation>作业要写入 %1，但它已经存在。</translation>
    </message>
    <message>
        <source>Hadoop never overwrites a result, so it refuses to start the job.</source>
        <translation>Hadoop 从不覆盖已有的结果，所以拒绝启动这个作业。</translation>
    </message>
    <message>
        <source>Give each job a new output path, which is not its input. Or delete the old folder first, with FileSystem.get(conf).delete(path, true).</source>
        <translation>请给每个作业一个新的输出路径，并且不能是它的输入；或者先用 FileSystem.get(conf).delete(path, true) 删除旧文件夹。</translation>
    </message>
    <message>
        <source>Each new object of the key %1 gets a ReduceTask by chance, since its hashCode is that of Object.</source>
        <translation>键 %1 的每个新对象都会被随机分给某个 ReduceTask，因为它用的是 Object 的 hashCode。</translation>
    </message>
    <message>
        <source>The key %1 gets another ReduceTask in another task, since its hash is not the same in every JVM. An enum&apos;s hash is one example.</source>
        <translation>键 %1 在另一个任务中会被分给另一个 ReduceTask，因为它的哈希值在各个 JVM 中并不相同。枚举的哈希值就是这样。</translation>
    </message>
    <message>
        <source>%1 Here it went to ReduceTask %2 and ReduceTask %3.</source>
        <translation>%1这一次，它分别进了 ReduceTask %2 和 ReduceTask %3。</translation>
    </message>
    <message>
        <source>Equal keys can then reach different ReduceTasks, and each writes a result for a part of them.</source>
        <translation>于是相等的键可能进入不同的 ReduceTask，每个 ReduceTask 只算出一部分结果。</translation>
    </message>
    <message>
        <source>Give %1 a method public int hashCode() that is made from the fields that compareTo reads, as with Objects.hash(a, b).</source>
        <translation>请给 %1 加上 public int hashCode() 方法，用 compareTo 读取的那些字段来计算，例如 Objects.hash(a, b)。</translation>
    </message>
    <message>
        <source>In place of an enum itself, hash its name() or its ordinal().</source>
        <translation>不要对枚举本身求哈希值，请改用它的 name() 或 ordinal()。</translation>
    </message>
    <message>
        <source>For the key %1, getPartition returns %2, but the job&apos;s ReduceTasks have the numbers 0 to %3.</source>
        <translation>对于键 %1，getPartition 返回 %2，但这个作业的 ReduceTask 编号是 0 到 %3。</translation>
    </message>
    <message>
        <source>A hash can be negative, and in Java its remainder is then negative too. The job fails at the first such key.</source>
        <translation>哈希值可能是负数，而在 Java 中它的余数也是负数。遇到第一个这样的键，作业就会失败。</translation>
    </message>
    <message>
        <source>Drop the sign first: (key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions.</source>
        <translation>请先去掉符号：(key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions。</translation>
    </message>
    <message>
        <source>The partitioner counts from 1: it gives no record the number 0. Hadoop counts from 0, so the job fails.</source>
        <translation>分区器从 1 开始编号：没有任何记录得到编号 0。Hadoop 从 0 开始编号，所以作业失败。</translation>
    </message>
    <message>
        <source>Return one less for every key.</source>
        <translation>请把每个键的返回值都减 1。</translation>
    </message>
    <message>
        <source>There are too few reducers: on this input the partitioner returns numbers up to %1. So the job fails.</source>
        <translation>Reducer 太少了：对这份输入，分区器返回的编号最大到 %1，所以作业失败。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks(%1) in the driver, or let getPartition return only numbers below its third argument.</source>
        <translation>请在驱动类中调用 job.setNumReduceTasks(%1)，或者让 getPartition 只返回小于其第三个参数的编号。</translation>
    </message>
    <message>
        <source>The job has the partitioner %1, but only one reducer.</source>
        <translation>作业设置了分区器 %1，却只有一个 Reducer。</translation>
    </message>
    <message>
        <source>With one reducer Hadoop does not call the partitioner, and writes all records to one file.</source>
        <translation>只有一个 Reducer 时，Hadoop 不会调用分区器，所有记录都写入同一个文件。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks with the number of files that you want.</source>
        <translation>请调用 job.setNumReduceTasks，传入想要的文件个数。</translation>
    </message>
    <message>
        <source>The job has only one ReduceTask, though %1 would send the key %2 to another.</source>
        <translation>作业只有一个 ReduceTask，而 %1 本来会把键 %2 分给另一个。</translation>
    </message>
    <message>
        <source>The job has %1 reducers, but whatever the key, %2 never returns these numbers: %3.</source>
        <translation>作业有 %1 个 Reducer，但无论键是什么，%2 都不会返回这些编号：%3。</translation>
    </message>
    <message>
        <source>Those ReduceTasks write empty files, and the others do all the work.</source>
        <translation>这些 ReduceTask 只写出空文件，全部工作都落在其他 ReduceTask 上。</translation>
    </message>
    <message>
        <source>% binds more tightly than &amp;, so the mask needs brackets: (key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions.</source>
        <translation>% 的优先级高于 &amp;，所以掩码需要加括号：(key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions。</translation>
    </message>
    <message>
        <source>Ask for as many reducers as there are partitions, and number the partitions from 0.</source>
        <translation>请让 Reducer 的个数等于分区的个数，并从 0 开始给分区编号。</translation>
    </message>
    <message>
        <source>%1 and %2 differ in %3, but they tie in the sort and so share one reduce call. It writes only %4. Is the second meant to be left out?</source>
        <translation>%1 和 %2 的 %3 不同，但它们在排序中并列，因此共用一次 reduce 调用，而这次调用只输出了%4。第二个是有意略去的吗？</translation>
    </message>
    <message>
        <source>Without a grouping comparator, all keys that tie are one group. Which of them is written is a matter of chance.</source>
        <translation>没有分组比较器时，所有并列的键都是一组。写出其中哪一个全凭偶然。</translation>
    </message>
    <message>
        <source>To keep every row, write inside the loop over the values, where Hadoop refills the key. Or let the comparison go on to %1.</source>
        <translation>要保留每一条记录，请在遍历 values 的循环里写出，因为每取一个值，Hadoop 都会更新键；或者让比较器接着比较 %1。</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds %3.</source>
        <translation>%2 的第 %1 行含有 %3。</translation>
    </message>
    <message>
        <source>Hadoop writes text by calling toString. That of Object gives only the class and a hash, which changes from run to run.</source>
        <translation>Hadoop 通过调用 toString 写出文本。Object 的 toString 只给出类名和一个哈希值，而且每次运行都不一样。</translation>
    </message>
    <message>
        <source>Give %1 a method public String toString() that joins its fields, for example with &quot;\t&quot;.</source>
        <translation>请给 %1 加上 public String toString() 方法，把它的字段连接起来，例如用 &quot;\t&quot;。</translation>
    </message>
    <message>
        <source>Write what the object holds, and not the object itself: loop over it, or use Arrays.toString for an array.</source>
        <translation>请写出对象里的内容，而不是对象本身：遍历它，或者对数组使用 Arrays.toString。</translation>
    </message>
    <message>
        <source>For the key %1, a second loop over the values finds none.</source>
        <translation>对于键 %1，第二次遍历 values 时一个值也取不到。</translation>
    </message>
    <message>
        <source>The values are a stream, not a list. The first loop uses them up, so the body of the second never runs.</source>
        <translation>values 是数据流，不是列表。第一个循环已经把它读完，所以第二个循环一次也不会执行。</translation>
    </message>
    <message>
        <source>Do both in one loop. Or let the first loop copy what the values hold into a list, and loop over that.</source>
        <translation>请在一个循环里完成这两件事；或者在第一个循环中把值的内容复制到列表里，再遍历这个列表。</translation>
    </message>
    <message>
        <source>Let readFields read the same fields as write, in the same order, and each with the matching call: writeInt with readInt, writeUTF with readUTF.</source>
        <translation>请让 readFields 按相同的顺序读取 write 写出的字段，并使用对应的方法：writeInt 对应 readInt，writeUTF 对应 readUTF。</translation>
    </message>
    <message>
        <source>%1 stores “%4” as the bytes %2, and readFields fails on them: %5</source>
        <translation>%1 把“%4”存为字节 %2，而 readFields 读取它们时出错：%5</translation>
    </message>
    <message>
        <source>Hadoop makes the object with the constructor that has no arguments. Make each field&apos;s own object there or where it is declared, as in private Text name = new Text();</source>
        <translation>Hadoop 用无参构造方法创建对象。请在那里或在声明字段的地方创建每个字段的对象，例如 private Text name = new Text();</translation>
    </message>
    <message>
        <source>%1 stores the %4 bytes %2, but readFields reads only %5 of them.</source>
        <translation>%1 存储了 %4 个字节 %2，但 readFields 只读取了其中 %5 个。</translation>
    </message>
    <message>
        <source>The field %3 of %1 is written as %4. Read into an object that was used before, it becomes %5.</source>
        <translation>%1 的字段 %3 写出时是 %4。读入一个用过的对象后，它变成了 %5。</translation>
    </message>
    <message>
        <source>Hadoop reads every record into the same object. Clear the collection at the start of readFields.</source>
        <translation>Hadoop 把每条记录都读入同一个对象。请在 readFields 的开头清空这个集合。</translation>
    </message>
    <message>
        <source>The field %3 of %1 is written as %4, but comes back as %5. The stored bytes are %2.</source>
        <translation>%1 的字段 %3 写出时是 %4，读回来却是 %5。存储的字节是 %2。</translation>
    </message>
    <message>
        <source>Only these bytes travel from map to reduce. The sort and the reducer see what readFields makes of them.</source>
        <translation>从 map 传到 reduce 的只有这些字节。排序和 Reducer 看到的，是 readFields 从中读出的内容。</translation>
    </message>
    <message>
        <source>write fails on the record “%1”.</source>
        <translation>write 在记录“%1”上出错。</translation>
    </message>
    <message>
        <source>Hadoop stores each record as soon as map writes it, so the job fails.</source>
        <translation>map 每写出一条记录，Hadoop 就立即存储它，所以作业失败。</translation>
    </message>
    <message>
        <source>Give every field a value before context.write. writeUTF cannot store null, so use &quot;&quot; for a text that is missing.</source>
        <translation>请在 context.write 之前给每个字段赋值。writeUTF 不能存储 null，缺失的文本请用 &quot;&quot;。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空结果</translation>
    </message>
    <message>
        <source>The output depends on chance, so it is not known whether it also depends on static fields.</source>
        <translation>输出带有随机性，所以无法判断它是否也依赖于静态字段。</translation>
    </message>
    <message>
        <source>If each task has its own static fields, the program fails: %1</source>
        <translation>如果每个任务都有自己的静态字段，程序会失败：%1</translation>
    </message>
    <message>
        <source>%1 holds %2. If each task has its own static fields, it holds %3 there.</source>
        <translation>%1 的内容是%2。如果每个任务都有自己的静态字段，内容就会变成%3。</translation>
    </message>
    <message>
        <source>In an IDE the driver and all tasks share one JVM. On a cluster each task has its own, and sees no change that the others make to %1.</source>
        <translation>在 IDE 中，驱动类和所有任务共用一个 JVM。在集群上，每个任务都有自己的 JVM，看不到别处对 %1 的修改。</translation>
    </message>
    <message>
        <source>Pass a setting with conf.set before the job is made, and read it in setup with context.getConfiguration(). Pass a result back in a counter or a file.</source>
        <translation>请在创建作业之前用 conf.set 传递设置，并在 setup 中通过 context.getConfiguration() 读取。结果请用计数器或文件传回。</translation>
    </message>
    <message>
        <source>%1 of %2 is not the method that Hadoop calls. That is compare(WritableComparable, WritableComparable).</source>
        <translation>%2 的 %1 不是 Hadoop 调用的那个方法。Hadoop 调用的是 compare(WritableComparable, WritableComparable)。</translation>
    </message>
    <message>
        <source>The keys are compared by their own compareTo instead.</source>
        <translation>于是比较键时用的是键自己的 compareTo。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside.</source>
        <translation>请把它声明为 compare(WritableComparable a, WritableComparable b)，并在方法内把两个参数强制转换为 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 overrides nothing. The method that Hadoop calls is %3.</source>
        <translation>%2 的 %1 没有重写任何方法。Hadoop 调用的方法是 %3。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own %1 runs instead, and passes every record on unchanged.</source>
        <translation>实际运行的是 Hadoop 自己的 %1，它把每条记录原样传下去。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own %1 runs instead, and does nothing.</source>
        <translation>实际运行的是 Hadoop 自己的 %1，它什么也不做。</translation>
    </message>
    <message>
        <source>Declare it as %1. With @Override above it, javac points out such a mistake.</source>
        <translation>请把它声明为 %1。在它上方加上 @Override，javac 就会指出这类笔误。</translation>
    </message>
    <message>
        <source>%1 is imported as %2, which belongs to the other of Hadoop&apos;s two APIs.</source>
        <translation>%1 导入的是 %2，它属于 Hadoop 两套 API 中的另一套。</translation>
    </message>
    <message>
        <source>%1 is imported as %2, which is another library&apos;s class of that name.</source>
        <translation>%1 导入的是 %2，那是另一个库中的同名类。</translation>
    </message>
    <message>
        <source>Hadoop cannot work with that class, so the program cannot run.</source>
        <translation>Hadoop 无法使用那个类，所以程序不能运行。</translation>
    </message>
    <message>
        <source>So the program does not compile.</source>
        <translation>所以程序无法编译。</translation>
    </message>
    <message>
        <source>The program compiles, but fails when it runs.</source>
        <translation>程序能够编译，但运行时会失败。</translation>
    </message>
    <message>
        <source>Import %1 instead, in every file.</source>
        <translation>请在每个文件中改为导入 %1。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks with the number of partitions, which is at least %1.</source>
        <translation>请调用 job.setNumReduceTasks 并传入分区数，它至少是 %1。</translation>
    </message>
    <message>
        <source>If it is a header, let map know it by its text and skip it. If it is data, fix it. To skip the first line of every file could drop a row of data.</source>
        <translation>如果它是表头，就让 map 按它的文字认出并跳过；如果它是数据，就改正它。跳过每个文件的第一行可能会丢掉一行数据。</translation>
    </message>
    <message>
        <source>Both methods must handle this field: write stores it, and readFields reads it into the field itself, not into a local variable. If it need not be stored, declare it transient.</source>
        <translation>两个方法都要处理这个字段：write 把它存下，readFields 把它读回字段本身，而不是读进局部变量。如果它不需要存，就声明为 transient。</translation>
    </message>
    <message>
        <source>Line %1 compares two %2 objects with == or !=. Both hold %3, but they count as different.</source>
        <translation>第 %1 行用 == 或 != 比较两个 %2 对象。两者的内容都是 %3，却被当作不相等。</translation>
    </message>
    <message>
        <source>On objects, == asks whether they are the same object, and not whether they hold the same. With equals, this job gives another result.</source>
        <translation>对于对象，== 判断的是两者是否为同一个对象，而不是内容是否相同。改用 equals 后，这个作业的结果会不同。</translation>
    </message>
    <message>
        <source>Write a.equals(b) in place of a == b, and !a.equals(b) in place of a != b.</source>
        <translation>把 a == b 改成 a.equals(b)，把 a != b 改成 !a.equals(b)。</translation>
    </message>
    <message>
        <source>Write this.%1 = %1. Without “this.”, both names mean the parameter.</source>
        <translation>请写成 this.%1 = %1。没有 this 时，两个名字指的都是参数。</translation>
    </message>
    <message>
        <source>No parameter is called %1. Check the spelling, and assign the parameter to this.%1.</source>
        <translation>没有名为 %1 的参数。请检查拼写，并把参数赋给 this.%1。</translation>
    </message>
    <message>
        <source>In %1, the statement %2 = %2 changes nothing.</source>
        <translation>在 %1 中，语句 %2 = %2 不会改变任何东西。</translation>
    </message>
    <message>
        <source>The field %1 is not set there. It keeps the value that it had, which at first is 0, false or null.</source>
        <translation>字段 %1 在这里没有被赋值。它保持原来的值，最初是 0、false 或 null。</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2, but its own values give %3. The field %4 still holds the sum of the keys before it. Is a running total meant?</source>
        <translation>对于键 %1，reduce 写出 %2，但只用它自己的值会得到 %3。字段 %4 里还留着前面各个键的和。是有意要累计吗？</translation>
    </message>
    <message>
        <source>One reducer object serves all the keys of a task, so a field keeps its value from one call to the next.</source>
        <translation>一个任务的所有键都由同一个 Reducer 对象处理，所以字段的值会从一次调用保留到下一次。</translation>
    </message>
    <message>
        <source>Reset %1 at the start of reduce, or make it a local variable there.</source>
        <translation>在 reduce 的开头重置 %1，或者把它改成 reduce 里的局部变量。</translation>
    </message>
    <message>
        <source>%1 counts its values, with %2 on line %3, and is also the combiner. So reduce counts the combiner&apos;s results, and not the records. Let map write 1 and add the values up, or take the combiner out.</source>
        <translation>%1 在第 %3 行用 %2 统计值的个数，同时又被用作 Combiner。所以 reduce 数的是 Combiner 的结果，而不是记录。请让 map 写出 1 并把各个值相加，或者去掉 Combiner。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own mapper runs instead, and passes on what it reads. For text, that is the offset of each line and the line.</source>
        <translation>实际运行的是 Hadoop 自带的 Mapper，它把读到的内容原样传下去。对于文本，就是每行的偏移量和这一行。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own partitioner runs instead, and goes by the hash of the key.</source>
        <translation>实际运行的是 Hadoop 自带的分区器，它按键的哈希值分区。</translation>
    </message>
    <message>
        <source>Without a grouping comparator, only keys that tie in the sort share a reduce call.</source>
        <translation>没有分组比较器时，只有排序时相等的键才会进入同一次 reduce 调用。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own reducer runs instead, and writes every record unchanged.</source>
        <translation>实际运行的是 Hadoop 自带的 Reducer，它把每条记录原样写出。</translation>
    </message>
    <message>
        <source>%1 fits this job, but the driver never sets it, so it never runs.</source>
        <translation>%1 适合这个作业，但驱动类没有设置它，所以它从未运行。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) before the job is submitted.</source>
        <translation>在提交作业之前调用 job.%1(%2.class)。</translation>
    </message>
    <message>
        <source>Hadoop may run a combiner never, once or many times, so the result depends on the buffer and the splits.</source>
        <translation>Combiner 可能一次也不运行，也可能运行一次或多次，所以缓冲区大小或切片一变，结果就会变。</translation>
    </message>
    <message>
        <source>Emit the key that the combiner was given. Its output is not sorted or partitioned again.</source>
        <translation>请原样输出传给 Combiner 的键。它的输出不会再排序，也不会再分区。</translation>
    </message>
    <message>
        <source>Combine only what can be done in parts, such as a sum or a maximum. For a mean, carry the sum and the count, and divide in reduce.</source>
        <translation>只合并可以分批计算的量，如总和、最大值。求平均值时，应传递总和与个数，到 reduce 里再相除。</translation>
    </message>
    <message>
        <source>Without the combiner, the job fails: %1</source>
        <translation>去掉 Combiner 后作业会失败：%1</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2 without the combiner. With it and several spills, it writes %3.</source>
        <translation>对于键 %1，不用 Combiner 时 reduce 输出%2；用了 Combiner 且多次溢写时，却输出%3。</translation>
    </message>
    <message>
        <source>The combiner was not checked, since a comparator fails: %1</source>
        <translation>未检查 Combiner，因为比较器出错：%1</translation>
    </message>
    <message>
        <source>The ties of %1 do not agree: %2 against %3 gives %5 and %3 against %4 gives %6, yet %2 against %4 gives %7.</source>
        <translation>%1对“相等”的判断前后矛盾：比较 %2 和 %3 返回 %5，比较 %3 和 %4 返回 %6，比较 %2 和 %4 却返回 %7。</translation>
    </message>
    <message>
        <source>The order of %1 is a circle: %2 goes before %3 (it gives %5) and %3 before %4 (%6), yet %2 goes after %4 (%7).</source>
        <translation>%1给出的顺序绕成了一个圈：%2 排在 %3 前面（返回 %5），%3 排在 %4 前面（返回 %6），%2 却排在 %4 后面（返回 %7）。</translation>
    </message>
    <message>
        <source>Return 0 only for keys that are really equal. A cast such as (int) (a - b) turns a small difference into 0; use Double.compare(a, b) or Long.compare(a, b).</source>
        <translation>只在两个键确实相等时返回 0。(int) (a - b) 这类强制转换会把很小的差变成 0，请改用 Double.compare(a, b) 或 Long.compare(a, b)。</translation>
    </message>
    <message>
        <source>Compare one field after another, with Integer.compare(a, b) or a similar method. A subtraction such as a - b overflows and changes its sign.</source>
        <translation>请用 Integer.compare(a, b) 等方法逐个字段比较。a - b 这类减法会溢出，使符号反转。</translation>
    </message>
    <message>
        <source>The check of %1 ended early, since it fails on %2 and %3: %4</source>
        <translation>对%1的检查提前结束，因为它在比较 %2 和 %3 时出错：%4</translation>
    </message>
    <message>
        <source>No order satisfies it, so the output depends on which records happen to meet.</source>
        <translation>怎么排都不能满足这个比较器，所以输出取决于哪些记录碰巧被拿来比较。</translation>
    </message>
    <message>
        <source>Where a group ends then depends on which records happen to be neighbours.</source>
        <translation>于是一组在哪里结束，就取决于哪些记录碰巧相邻。</translation>
    </message>
    <message>
        <source>For %2 against a copy of itself, %1 returns %3 and not 0.</source>
        <translation>%2 与它自己的副本比较时，%1返回 %3，而不是 0。</translation>
    </message>
    <message>
        <source>%2 and %4 are equal in every field that %1 reads, yet it returns %3 and not 0.</source>
        <translation>%2 和 %4 在%1读取的每个字段上都相等，它却返回 %3，而不是 0。</translation>
    </message>
    <message>
        <source>Such keys never form a group: each record gets a reduce call of its own.</source>
        <translation>这样的键永远分不到一组：每条记录都单独调用一次 reduce。</translation>
    </message>
    <message>
        <source>Return 0 for equal keys, as Integer.compare(a, b) and compareTo do. Do not use == on Integer, Long or String: it asks whether they are the same object.</source>
        <translation>键相等时应返回 0，就像 Integer.compare(a, b) 和 compareTo 那样。不要用 == 比较 Integer、Long 或 String：它判断的是两者是否为同一个对象。</translation>
    </message>
    <message>
        <source>For %2 against %3, %1 returns %4, but the other way round it returns %5.</source>
        <translation>比较 %2 和 %3 时，%1返回 %4；两者对调后却返回 %5。</translation>
    </message>
    <message>
        <source>Swapping the keys must swap the sign, and 0 must stay 0. Compare the same field of both with Integer.compare(a, b) or a similar method; a - b can overflow.</source>
        <translation>两个键对调后，返回值的正负号必须相反；原来是 0 的，仍然要是 0。请用 Integer.compare(a, b) 等方法比较两个键的同一字段；a - b 可能溢出。</translation>
    </message>
    <message>
        <source>A comparator contradicts itself</source>
        <translation>比较器自相矛盾</translation>
    </message>
    <message>
        <source>A group is split across ReduceTasks</source>
        <translation>同一组被分到了不同的 ReduceTask</translation>
    </message>
    <message>
        <source>The sort splits a group</source>
        <translation>排序把一组拆散了</translation>
    </message>
    <message>
        <source>The combiner changes the result</source>
        <translation>Combiner 改变了结果</translation>
    </message>
    <message>
        <source>Numbers are sorted as text</source>
        <translation>数字被当作文本排序</translation>
    </message>
    <message>
        <source>Move the split points so that each falls between two groups, or partition by the fields that form the group: %1.</source>
        <translation>请移动分割点，使每个分割点都落在两组之间；或者按分组字段分区：%1。</translation>
    </message>
    <message>
        <source>Let the partitioner read only the fields that form the group: %1.</source>
        <translation>让分区器只读取分组字段：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but the sort puts %3 between them.</source>
        <translation>%1 和 %2 属于同一组，排序却把 %3 排在了它们中间。</translation>
    </message>
    <message>
        <source>Grouping compares only neighbours, so this group gets several reduce calls.</source>
        <translation>分组只比较相邻的键，所以这一组被拆成了多次 reduce 调用。</translation>
    </message>
    <message>
        <source>Sort first by the fields that form the group (%1), and only then by others.</source>
        <translation>先按分组字段（%1）排序，再按其他字段排序。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but go to ReduceTask %3 and ReduceTask %4.</source>
        <translation>%1 和 %2 属于同一组，却分别进了 ReduceTask %3 和 ReduceTask %4。</translation>
    </message>
    <message>
        <source>Each ReduceTask sees only a part of the group, and calls reduce on that part.</source>
        <translation>每个 ReduceTask 只看到这一组的一部分，各自对那一部分调用 reduce。</translation>
    </message>
    <message>
        <source>The compare method on line %2 of %1 overrides nothing, since its parameters are not WritableComparable.</source>
        <translation>%1第 %2 行的 compare 方法没有重写任何方法，因为它的参数类型不是 WritableComparable。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside. With @Override, javac points out this mistake.</source>
        <translation>请声明为 compare(WritableComparable a, WritableComparable b)，再在方法内把两个参数强制转换为 %1。加上 @Override，javac 就会指出这种笔误。</translation>
    </message>
    <message>
        <source>The field %1 holds only numbers, but it is text, so %2 comes before %3.</source>
        <translation>字段 %1 里全是数字，类型却是文本，所以 %2 排在了 %3 之前。</translation>
    </message>
    <message>
        <source>Text is compared character by character, so the output is not in numeric order.</source>
        <translation>文本是逐个字符比较的，所以输出不按数值大小排列。</translation>
    </message>
    <message>
        <source>Give %1 a number type such as long or double, or parse it in the sort comparator.</source>
        <translation>把 %1 改为 long、double 等数值类型，或者在排序比较器里先把它解析成数字。</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2 without the combiner. With it, it writes %3.</source>
        <translation>对于键 %1，不用 Combiner 时 reduce 输出%2；用了 Combiner 却输出%3。</translation>
    </message>
    <message>
        <source>A saved value is overwritten</source>
        <translation>保存下来的值被覆盖了</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2. If each value were an object of its own, it would write %3.</source>
        <translation>对于键 %1，reduce 输出%2。假如每个值都是独立的对象，它会输出%3。</translation>
    </message>
    <message>
        <source>Equal keys then have no defined order. Without the grouping comparator, they would never share a reduce call.</source>
        <translation>相等的键因此没有确定的先后。如果去掉分组比较器，它们永远不会进入同一次 reduce 调用。</translation>
    </message>
    <message>
        <source>Return 0 for equal keys. In place of a &gt; b ? 1 : -1, use Integer.compare(a, b), Long.compare(a, b) or Double.compare(a, b).</source>
        <translation>键相等时应返回 0。请把 a &gt; b ? 1 : -1 换成 Integer.compare(a, b)、Long.compare(a, b) 或 Double.compare(a, b)。</translation>
    </message>
    <message>
        <source>There was not time to try %1 on every pair of keys.</source>
        <translation>时间有限，没能用每一对键来检验%1。</translation>
    </message>
    <message>
        <source>There are too many keys to try %1 on every pair. That was done for a sample of %2 from the whole input, with the extremes of each field.</source>
        <translation>键太多，无法用每一对键来检验%1。逐对检验的是从整个输入中抽取的 %2 个键，其中包括每个字段的极值。</translation>
    </message>
    <message>
        <source>The method on line %2 of %1 overrides compare(Object, Object), but the one that counts is compare(WritableComparable, WritableComparable).</source>
        <translation>%1第 %2 行的方法重写的是 compare(Object, Object)，但起作用的是 compare(WritableComparable, WritableComparable)。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside. @Override does not catch this mistake, since a method is overridden.</source>
        <translation>请把它声明为 compare(WritableComparable a, WritableComparable b)，再在方法里把两个参数强制转换为 %1。@Override 发现不了这个失误，因为它确实重写了一个方法。</translation>
    </message>
    <message>
        <source>Hadoop does not call it to sort or to group.</source>
        <translation>Hadoop 排序和分组时都不调用它。</translation>
    </message>
    <message>
        <source>Hadoop does not call it to sort or to group. %1 and %2 are compared without it, which gives %3.</source>
        <translation>Hadoop 排序和分组时都不调用它。比较 %1 和 %2 时没有用到它，结果是 %3。</translation>
    </message>
    <message>
        <source>It was found in a sample of the keys, taken from the whole input.</source>
        <translation>这个问题是对整个输入的键抽样后发现的。</translation>
    </message>
    <message>
        <source>%1 is from line %2 of the job&apos;s own data.</source>
        <translation>%1 来自作业自带数据的第 %2 行。</translation>
    </message>
    <message>
        <source>%1 is from line %2 of %3.</source>
        <translation>%1 来自 %3 的第 %2 行。</translation>
    </message>
    <message>
        <source>The job fails, so only a part of it was checked. That part has no findings.</source>
        <translation>作业运行失败，因此只检查了一部分。这一部分没有发现问题。</translation>
    </message>
    <message>
        <source>No findings, but at least one check used only a sample of the keys.</source>
        <translation>没有发现问题，但至少有一项检查只用了键的样本。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>没有发现问题。</translation>
    </message>
    <message>
        <source>No findings, but a check ended early.</source>
        <translation>没有发现问题，但有一项检查提前结束了。</translation>
    </message>
    <message>
        <source>Let the partitioner read only what the grouping comparator compares, or partition by ranges of keys that are cut between groups.</source>
        <translation>请让分区器只读取分组比较器所比较的内容；或者按键的范围分区，并在两组之间切开。</translation>
    </message>
    <message>
        <source>The grouping comparator gives no order. If it joins keys that differ, a split group is sure to be found only within a sample of %1 keys.</source>
        <translation>分组比较器没有给出先后顺序。如果它把不同的键归为一组，那么只有在 %1 个键的样本之内，才一定能发现被拆散的组。</translation>
    </message>
    <message>
        <source>The groups were not checked, since a comparator fails: %1</source>
        <translation>未检查分组，因为比较器出错了：%1</translation>
    </message>
    <message>
        <source>The check for a saved value ended early, since the code fails there: %1</source>
        <translation>“保存的值是否被覆盖”这项检查提前结束了，因为代码在检查时出错：%1</translation>
    </message>
    <message>
        <source>Give %1 a number type such as long or double. In the map code, first take out currency signs and separators, and decide what an empty cell means.</source>
        <translation>请把 %1 改为 long 或 double 这样的数字类型。先在 map 代码里去掉货币符号和分隔符，并决定空单元格表示什么。</translation>
    </message>
    <message>
        <source>After its last call, the reducer writes %1 without the combiner. With it, it writes %2.</source>
        <translation>最后一次 reduce 调用之后，不用 Combiner 时 Reducer 输出%1；用了 Combiner 却输出%2。</translation>
    </message>
    <message>
        <source>%1 is stored as the bytes %2, and cannot be read back from them: %3</source>
        <translation>%1 序列化后的字节是 %2，却无法反序列化：%3</translation>
    </message>
    <message>
        <source>%1 is stored as the bytes %2. Read back from them, its field %3 is %4 and not %5.</source>
        <translation>%1 序列化后的字节是 %2。反序列化之后，字段 %3 成了 %4，而不是 %5。</translation>
    </message>
    <message>
        <source>Between map and reduce, Hadoop keeps only the bytes. The sort and the reducer get what readFields makes of them.</source>
        <translation>在 map 和 reduce 之间，Hadoop 只保留字节。排序和 Reducer 得到的，是 readFields 从中读出的内容。</translation>
    </message>
    <message>
        <source>Let write store every field, and readFields read them in the same order and as the same types.</source>
        <translation>请让 write 存储每个字段，并让 readFields 按相同的顺序、相同的类型读取。</translation>
    </message>
    <message>
        <source>%1 has no hashCode of its own. The key %2 goes to ReduceTask %3, and an equal key object to ReduceTask %4.</source>
        <translation>%1 没有自己的 hashCode。键 %2 被分到 ReduceTask %3，而一个与它相等的键对象却被分到 ReduceTask %4。</translation>
    </message>
    <message>
        <source>Object&apos;s hashCode differs from object to object, so equal keys are separated, and their group is reduced in pieces.</source>
        <translation>Object 的 hashCode 每个对象都不一样，所以相等的键会被分开，同一组被拆成几份分别处理。</translation>
    </message>
    <message>
        <source>Give %1 a hashCode that uses only the fields by which keys are grouped.</source>
        <translation>请给 %1 写一个 hashCode，只使用分组所依据的字段。</translation>
    </message>
    <message>
        <source>%1 has no constructor without parameters, or is an inner class that is not static.</source>
        <translation>%1 没有无参构造方法，或者是没有 static 的内部类。</translation>
    </message>
    <message>
        <source>Hadoop makes the objects of this class itself, and so the job fails.</source>
        <translation>Hadoop 要自己创建这个类的对象，所以作业失败。</translation>
    </message>
    <message>
        <source>Add the constructor public %1() {}. If the class stands inside another, make it static.</source>
        <translation>请添加构造方法 public %1() {}。如果这个类位于另一个类之内，请把它声明为 static。</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop 的报错：%1</translation>
    </message>
    <message>
        <source>This is in job %1 of the program.</source>
        <translation>问题出在程序的第 %1 个作业。</translation>
    </message>
    <message>
        <source>This is in job %1 of the program, “%2”.</source>
        <translation>问题出在程序的第 %1 个作业“%2”。</translation>
    </message>
    <message>
        <source>The program does not compile, so it was not checked.</source>
        <translation>程序无法编译，所以没有检查。</translation>
    </message>
    <message>
        <source>The program fails, so only a part of it was checked. None of the usual mistakes explains the failure.</source>
        <translation>程序运行失败，所以只检查了一部分。常见的错误都无法解释这次失败。</translation>
    </message>
    <message>
        <source>The program was not checked to its end.</source>
        <translation>程序没有检查完。</translation>
    </message>
    <message>
        <source>Write a partitioner that reads only what the grouping comparator compares.</source>
        <translation>请写一个分区器，只读取分组比较器所比较的内容。</translation>
    </message>
    <message>
        <source>A method is never called</source>
        <translation>有方法从未被调用</translation>
    </message>
    <message>
        <source>write and readFields damage a record</source>
        <translation>write 和 readFields 损坏了记录</translation>
    </message>
    <message>
        <source>Hadoop cannot make an object of a class</source>
        <translation>Hadoop 无法创建某个类的对象</translation>
    </message>
    <message>
        <source>The key has no stable hashCode</source>
        <translation>键没有稳定的 hashCode</translation>
    </message>
    <message>
        <source>The types do not fit</source>
        <translation>类型不匹配</translation>
    </message>
    <message>
        <source>Hadoop cannot store or sort a class</source>
        <translation>Hadoop 无法存储或排序某个类</translation>
    </message>
    <message>
        <source>The wrong class is imported</source>
        <translation>导入了错误的类</translation>
    </message>
    <message>
        <source>A comparator has no keys to read into</source>
        <translation>比较器没有创建键对象</translation>
    </message>
    <message>
        <source>The partitioner names a ReduceTask that does not exist</source>
        <translation>分区器指定了不存在的 ReduceTask</translation>
    </message>
    <message>
        <source>Map fails on a line of the input</source>
        <translation>map 在某一行输入上出错</translation>
    </message>
    <message>
        <source>The output folder already exists</source>
        <translation>输出文件夹已经存在</translation>
    </message>
    <message>
        <source>The output holds an object&apos;s name, not its fields</source>
        <translation>输出的是对象的名字，而不是它的字段</translation>
    </message>
    <message>
        <source>The partitioner is never called</source>
        <translation>分区器从未被调用</translation>
    </message>
    <message>
        <source>Some ReduceTasks can never get a record</source>
        <translation>有些 ReduceTask 永远得不到记录</translation>
    </message>
    <message>
        <source>The values are read twice</source>
        <translation>值被读了两遍</translation>
    </message>
    <message>
        <source>Should rows that tie be lost?</source>
        <translation>并列的记录丢了，是有意的吗？</translation>
    </message>
    <message>
        <source>The result depends on a static field</source>
        <translation>结果依赖于静态字段</translation>
    </message>
    <message>
        <source>The input is not UTF-8</source>
        <translation>输入不是 UTF-8</translation>
    </message>
    <message>
        <source>The check of job %1 ended early, since the code fails there: %2</source>
        <translation>对第 %1 个作业的检查提前结束，因为代码在检查中出错：%2</translation>
    </message>
    <message>
        <source>The program ran no job, so there was nothing to check.</source>
        <translation>程序没有运行任何作业，所以没有可检查的内容。</translation>
    </message>
    <message>
        <source>Hadoop has one key object and one value object and refills them, so a saved reference always shows what was read last.</source>
        <translation>Hadoop 只有一个键对象和一个值对象，并反复填充它们，所以保存下来的引用总是显示最后读到的内容。</translation>
    </message>
    <message>
        <source>Save the number or the text, such as value.get() or value.toString(), or a copy of the object, and not the object itself.</source>
        <translation>请保存数字或文本（如 value.get() 或 value.toString()），或者保存对象的副本，而不是对象本身。</translation>
    </message>
    <message>
        <source>After its last call, the reducer writes %1. If each key and each value were an object of its own, it would write %2.</source>
        <translation>最后一次调用之后，Reducer 输出%1。如果每个键和每个值都是独立的对象，它会输出%2。</translation>
    </message>
    <message>
        <source>Keep each number in a field of its own, with a type such as long or double, and compare one field after another. If the comma is a decimal mark, replace it by a point and parse the number.</source>
        <translation>请把每个数字放在单独的字段中，使用 long 或 double 等类型，并逐个字段比较。如果逗号是小数点，请把它换成点，再解析成数字。</translation>
    </message>
    <message>
        <source>Keep each number in a field of its own, with a type such as long or double, and compare one field after another.</source>
        <translation>请把每个数字放在单独的字段中，使用 long 或 double 等类型，并逐个字段比较。</translation>
    </message>
    <message>
        <source>Use a key such as LongWritable or DoubleWritable in place of %1.</source>
        <translation>请用 LongWritable 或 DoubleWritable 等类型的键代替 %1。</translation>
    </message>
    <message>
        <source>The keys hold only numbers, but they are text, so %2 comes before %3.</source>
        <translation>这些键里只有数字，但它们是文本，所以 %2 排在 %3 之前。</translation>
    </message>
    <message>
        <source>Once this is fixed, the program still fails for another reason.</source>
        <translation>改好这一处之后，程序仍会因别的原因失败。</translation>
    </message>
    <message>
        <source>Note: one ReduceTask has most of the records</source>
        <translation>提示：大部分记录集中在一个 ReduceTask</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records. The group of the key %4 alone has %5.</source>
        <translation>ReduceTask %1 收到了 %3 条记录中的 %2 条。仅键 %4 所在的组就有 %5 条。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, though its largest group, that of the key %4, has only %5.</source>
        <translation>ReduceTask %1 收到了 %3 条记录中的 %2 条，而其中最大的组（键 %4 所在的组）只有 %5 条。</translation>
    </message>
    <message>
        <source>This does not change the result. But a job ends only with its slowest task, so on large data all would wait for this one.</source>
        <translation>这不影响结果。但最慢的任务结束，作业才算结束，所以数据量大时，整个作业都要等它。</translation>
    </message>
    <message>
        <source>More reducers do not help, since a group is never divided. If reduce can work on parts, as a sum can, use a combiner. Or salt the key: add a small number to it, and join the parts in a second job.</source>
        <translation>增加 Reducer 没有用，因为一个组不会被拆开。如果 reduce 可以分批计算（例如求和），请使用 Combiner。也可以给键加盐：在键上附加一个小的数字，再用第二个作业合并各部分。</translation>
    </message>
    <message>
        <source>If the files need not be divided in this way, choose a partitioner that spreads the keys more evenly.</source>
        <translation>如果输出文件不必这样划分，请换用能把键分得更均匀的分区器。</translation>
    </message>
    <message>
        <source>The driver never sets one of your classes</source>
        <translation>驱动类没有设置你的某个类</translation>
    </message>
    <message>
        <source>Should the sum go on from key to key?</source>
        <translation>这个和应该跨键累加吗？</translation>
    </message>
    <message>
        <source>Objects are compared with == and not with equals</source>
        <translation>比较对象时用了 == 而不是 equals</translation>
    </message>
    <message>
        <source>A variable is assigned to itself</source>
        <translation>变量被赋值给了自己</translation>
    </message>
</context>
<context>
    <name>FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到这一步</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>如何修改</translation>
    </message>
    <message>
        <source>Checking the job…</source>
        <translation>正在检查作业…</translation>
    </message>
    <message>
        <source>The job is checked as soon as it runs.</source>
        <translation>作业运行起来后会自动检查。</translation>
    </message>
    <message>
        <source>Each run is checked for comparators that contradict themselves, groups that are split, a combiner that changes the result, and other common mistakes.</source>
        <translation>每次运行都会检查：比较器是否自相矛盾，同一组是否被拆散，Combiner 是否改变了结果，以及其他常见错误。</translation>
    </message>
    <message>
        <source>Show where to change it</source>
        <translation>显示要修改的位置</translation>
    </message>
    <message>
        <source>Try these keys</source>
        <translation>比较这两个键</translation>
    </message>
    <message>
        <source>This comes after the rows that can be animated.</source>
        <translation>动画只播放输入的前一部分，问题出在那之后。</translation>
    </message>
    <message>
        <source>The job could not be checked.</source>
        <translation>无法检查这个作业。</translation>
    </message>
    <message>
        <source>Partition by ranges</source>
        <translation>改为按范围分区</translation>
    </message>
    <message>
        <source>Hash the group&apos;s fields</source>
        <translation>改用分组字段的哈希值</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Show the bytes</source>
        <translation>查看字节</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>改进办法</translation>
    </message>
    <message>
        <source>Apply this fix</source>
        <translation>应用此修改</translation>
    </message>
</context>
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
    <name>Help</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Next or previous phase</source>
        <translation>下一阶段或上一阶段</translation>
    </message>
    <message>
        <source>Start or end of the job</source>
        <translation>作业的开头或结尾</translation>
    </message>
    <message>
        <source>Follow the record that moves in this step</source>
        <translation>跟踪这一步中移动的记录</translation>
    </message>
    <message>
        <source>Next step of the record that you follow</source>
        <translation>跳到这条记录的下一步</translation>
    </message>
    <message>
        <source>Present on the whole screen</source>
        <translation>全屏演示</translation>
    </message>
    <message>
        <source>Stop presenting or following; give the keys back to the player</source>
        <translation>退出演示或停止跟踪；把按键交还给播放器</translation>
    </message>
    <message>
        <source>Show or hide the job panel or the results panel</source>
        <translation>显示或隐藏作业面板、结果面板</translation>
    </message>
    <message>
        <source>Zoom in, out or to 100 %</source>
        <translation>放大、缩小或恢复到 100 %</translation>
    </message>
    <message>
        <source>Undo or redo an edit</source>
        <translation>撤销或重做修改</translation>
    </message>
    <message>
        <source>Open or save a job</source>
        <translation>打开或保存作业</translation>
    </message>
    <message>
        <source>Go to the next control; Space and the arrows then work on it</source>
        <translation>移到下一个控件；之后空格键和方向键作用于该控件</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About ShuffleScope</source>
        <translation>关于 ShuffleScope</translation>
    </message>
    <message>
        <source>ShuffleScope %1 shows what MapReduce does between map and reduce.

It is free software under the GNU General Public License, version 3, and uses Qt %2, QScintilla, toml++, libxlsxwriter, libzip and zlib.</source>
        <translation>ShuffleScope %1 展示 MapReduce 在 map 与 reduce 之间做了什么。

它是自由软件，以 GNU 通用公共许可证第 3 版发布，使用了 Qt %2、QScintilla、toml++、libxlsxwriter、libzip 和 zlib。</translation>
    </message>
    <message>
        <source>Show the overview or the close-up</source>
        <translation>切换全景和特写</translation>
    </message>
    <message>
        <source>Show or hide the job map</source>
        <translation>显示或隐藏作业全图</translation>
    </message>
    <message>
        <source>Bookmark this step</source>
        <translation>给这一步加书签</translation>
    </message>
    <message>
        <source>While presenting: show or hide the comparators</source>
        <translation>演示时：显示或隐藏比较器</translation>
    </message>
    <message>
        <source>While presenting: blank the screen until the next key</source>
        <translation>演示时：黑屏，按任意键恢复</translation>
    </message>
    <message>
        <source>Pick an answer to a lesson&apos;s question</source>
        <translation>回答课程中的选择题</translation>
    </message>
    <message>
        <source>Open or close the debugger at this step</source>
        <translation>在这一步打开或关闭调试器</translation>
    </message>
    <message>
        <source>In the debugger: step over, back, into or out</source>
        <translation>调试器中：步过、后退、步入、步出</translation>
    </message>
    <message>
        <source>In the debugger: back into a method, or to the start of the call</source>
        <translation>调试器中：退入方法内部，或回到这次调用的开头</translation>
    </message>
    <message>
        <source>In the debugger: set a breakpoint; go to the next or the last</source>
        <translation>调试器中：设置断点；到下一个或上一个断点</translation>
    </message>
    <message>
        <source>Show the bytes of the record that you follow, or of this step&apos;s</source>
        <translation>查看所跟踪记录或这一步记录的字节</translation>
    </message>
    <message>
        <source>Go back from a line of the output to its input lines</source>
        <translation>从一行输出回溯到它的输入行</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>Does the column “%1” hold numbers or text? As a number, “%2” would not stay as it is written. As text, 100 would come before 9.</source>
        <translation>列“%1”是数字还是文本？作为数字，“%2”不会保持原来的写法；作为文本，100 会排在 9 之前。</translation>
    </message>
    <message>
        <source>Cell %1 opens a quotation mark that is not closed. Close it, or put the cell in quotes and double the marks inside.</source>
        <translation>第 %1 个单元格的引号没有闭合。请补上引号，或者给整个单元格加上引号，并把其中的引号写两遍。</translation>
    </message>
    <message>
        <source>A spreadsheet has shortened this number, and digits may be lost. Format the column as text there and save it again from the original data.</source>
        <translation>电子表格把这个数缩写成了科学记数法，部分数字可能已丢失。请在电子表格中把该列设为文本格式，再从原始数据重新保存。</translation>
    </message>
    <message>
        <source>It is too large for an int. Give the column the type long.</source>
        <translation>它超出了 int 的范围。请把该列的类型改为 long。</translation>
    </message>
    <message>
        <source>It is too large even for a long. Give the column the type String.</source>
        <translation>它连 long 的范围也超出了。请把该列的类型改为 String。</translation>
    </message>
    <message>
        <source>The cell is empty. Fill in a number, remove the row, or give the column the type String.</source>
        <translation>这个单元格是空的。请填上数字、删除该行，或把该列的类型改为 String。</translation>
    </message>
    <message>
        <source>It seems to have thousands separators. Save the numbers without them.</source>
        <translation>它似乎带有千位分隔符。请去掉后再保存。</translation>
    </message>
    <message>
        <source>It is not a number. Correct it, or give the column the type String.</source>
        <translation>它不是数字。请改正，或把该列的类型改为 String。</translation>
    </message>
    <message>
        <source>The header has no “%1”, so the columns cannot be matched by name. Nor can they be taken in order: “%2” is cell %3 here, but column %4 of the job. Rename the heading or the column.</source>
        <translation>表头中没有“%1”，因此无法按名称对应各列；也无法按顺序对应：“%2”在这里是第 %3 个单元格，在作业中却是第 %4 列。请修改表头或列名。</translation>
    </message>
    <message>
        <source>%1: skipped the header in line %2 (%3).</source>
        <translation>%1：已跳过第 %2 行的表头（%3）。</translation>
    </message>
    <message>
        <source>%1: skipped the header in line %2 (%3) and the title above it.</source>
        <translation>%1：已跳过第 %2 行的表头（%3）及其上方的标题。</translation>
    </message>
    <message>
        <source>%1: the rows have %2 cells, and those beyond the job&apos;s columns are ignored.</source>
        <translation>%1：每行有 %2 个单元格，作业各列之外的已忽略。</translation>
    </message>
    <message>
        <source>Text in the encoding “%1” cannot be read here.</source>
        <translation>这里无法读取“%1”编码的文本。</translation>
    </message>
    <message>
        <source>The line is over the limit of 1 MiB.</source>
        <translation>这一行超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file became shorter while it was being read.</source>
        <translation>文件在读取过程中变短了。</translation>
    </message>
    <message>
        <source>The line is not %1 text, though the file&apos;s byte order mark says so. The file may be damaged, or joined from files of different encodings.</source>
        <translation>文件的字节顺序标记表明它是 %1 文本，但这一行不是。文件可能已损坏，或由不同编码的文件拼接而成。</translation>
    </message>
    <message>
        <source>The line is not %1 text. Set “encoding” to the one that the file was saved in. Excel on Chinese Windows saves GB18030 (Simplified) or Big5 (Traditional).</source>
        <translation>这一行不是 %1 文本。请把“encoding”设为保存文件时所用的编码。中文 Windows 上的 Excel 使用 GB18030（简体）或 Big5（繁体）。</translation>
    </message>
    <message>
        <source>Cell %1 is “%2”, but the column “%3” has the type %4. %5</source>
        <translation>第 %1 个单元格是“%2”，而列“%3”的类型是 %4。%5</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取这个文件夹。</translation>
    </message>
    <message>
        <source>This is a workbook or a ZIP archive, not text. In your spreadsheet program, save the sheet as CSV UTF-8 and use that file.</source>
        <translation>这是工作簿或 ZIP 压缩包，不是文本。请在电子表格软件中把工作表另存为“CSV UTF-8”，再使用那个文件。</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it first.</source>
        <translation>这是压缩文件，请先解压。</translation>
    </message>
    <message>
        <source>There is no such data file.</source>
        <translation>找不到这个数据文件。</translation>
    </message>
    <message>
        <source>This is not an ordinary file. Save the data to one first.</source>
        <translation>这不是普通文件。请先把数据保存到文件中。</translation>
    </message>
    <message>
        <source>In the job&apos;s own data, line %1: %2</source>
        <translation>作业自带的数据，第 %1 行：%2</translation>
    </message>
    <message>
        <source>The job&apos;s own data</source>
        <translation>作业自带的数据</translation>
    </message>
    <message>
        <source>It is written with a fraction. Correct it, or give the column the type double.</source>
        <translation>它带有小数部分。请改正，或把该列的类型改为 double。</translation>
    </message>
    <message>
        <source>The line holds a zero byte. The file is damaged or is not text, or else “encoding” must be UTF-16LE.</source>
        <translation>这一行含有零字节。文件已损坏或不是文本；也可能需要把“encoding”设为 UTF-16LE。</translation>
    </message>
    <message>
        <source>The header has %1 cells and the rows have %2, so the cells may not lie under their headings. Give each cell a heading, or quote the cells that hold the separator.</source>
        <translation>表头有 %1 个单元格，数据行却有 %2 个，单元格可能与表头对不上。请给每一列加上表头，或给含有分隔符的单元格加上引号。</translation>
    </message>
    <message>
        <source>This path is not in UTF-8, so the file cannot be opened by it. Rename the file or folder whose name shows “�”.</source>
        <translation>这个路径不是 UTF-8 编码，无法用它打开文件。请给名称中显示“�”的文件或文件夹改名。</translation>
    </message>
    <message>
        <source>The folder holds no data file. Subfolders, job files, and names that start with _ or a dot, are not read.</source>
        <translation>文件夹中没有数据文件。子文件夹、作业文件以及名称以 _ 或点开头的文件不会被读取。</translation>
    </message>
    <message>
        <source>Cell %1 is a quotation mark alone, which would join this row to the next ones. If it means “as above”, write the value in its place.</source>
        <translation>第 %1 个单元格只有一个引号，它会把这一行和后面的行连成一行。如果它表示“同上”，请改为写出具体的值。</translation>
    </message>
    <message>
        <source>Further files with skipped rows or ignored cells: %1.</source>
        <translation>另有 %1 个文件跳过了行或忽略了单元格。</translation>
    </message>
    <message>
        <source>%1: skipped the title, up to line %2.</source>
        <translation>%1：已跳过标题，到第 %2 行为止。</translation>
    </message>
    <message>
        <source>The headings here (%1) differ from those of %2 (%3), so the columns cannot be matched. Give the files the same headings.</source>
        <translation>这里的表头（%1）与 %2 的表头（%3）不同，因此无法对应各列。请让这些文件使用相同的表头。</translation>
    </message>
    <message>
        <source>This file has no header, and %1 has its columns in another order than the job. Give this file a header too.</source>
        <translation>这个文件没有表头，而 %1 中各列的顺序与作业不同。请给这个文件也加上表头。</translation>
    </message>
    <message>
        <source>This row repeats the header with its columns in another order. Keep the two tables in two files.</source>
        <translation>这一行重复了表头，但各列的顺序不同。请把这两个表格分别存为两个文件。</translation>
    </message>
    <message>
        <source>%1: skipped the header again in line %2.</source>
        <translation>%1：已跳过第 %2 行重复的表头。</translation>
    </message>
    <message>
        <source>%1: skipped the header again %3 times, first in line %2.</source>
        <translation>%1：已跳过 %3 个重复的表头，第一个在第 %2 行。</translation>
    </message>
    <message>
        <source>%1: left out the row of totals in line %2.</source>
        <translation>%1：已去掉第 %2 行的合计。</translation>
    </message>
    <message>
        <source>%1: left out %3 rows of totals, the first in line %2.</source>
        <translation>%1：已去掉 %3 个合计行，第一个在第 %2 行。</translation>
    </message>
    <message>
        <source>It does not have the decimal mark that the job states.</source>
        <translation>它的小数点与作业指定的不一致。</translation>
    </message>
    <message>
        <source>Its mark may group thousands or start a fraction.</source>
        <translation>其中的符号可能是千位分隔符，也可能是小数点。</translation>
    </message>
    <message>
        <source>It has thousands separators, a decimal comma, or a currency or percent sign.</source>
        <translation>它带有千位分隔符、逗号小数点、货币符号或百分号。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>This row names the columns, but the rows above it could be records.</source>
        <translation>这一行写的是各列的名称，但它上方的行可能是记录。</translation>
    </message>
    <message>
        <source>If they are titles, set “title_rows” to %1. If every row is a record, set “header” to false.</source>
        <translation>如果它们是标题，请把“title_rows”设为 %1。如果每一行都是记录，请把“header”设为 false。</translation>
    </message>
    <message>
        <source>This row is wider than the table, so it may be a title or the header.</source>
        <translation>这一行比表格宽，可能是标题，也可能是表头。</translation>
    </message>
    <message>
        <source>Set “title_rows” to %1 for a title, or to %2 for the header.</source>
        <translation>如果是标题，请把“title_rows”设为 %1；如果是表头，请设为 %2。</translation>
    </message>
    <message>
        <source>The row “%1” may be a header or a record.</source>
        <translation>“%1”这一行可能是表头，也可能是记录。</translation>
    </message>
    <message>
        <source>Set “header” to true for a header, or to false for a record.</source>
        <translation>如果是表头，请把“header”设为 true；如果是记录，请设为 false。</translation>
    </message>
    <message>
        <source>This row names the columns, but the job treats line %1 as the header.</source>
        <translation>这一行写的是各列的名称，但作业把第 %1 行当作表头。</translation>
    </message>
    <message>
        <source>Set “title_rows” to %1.</source>
        <translation>请把“title_rows”设为 %1。</translation>
    </message>
    <message>
        <source>The row “%1” has %2 cells, but the job has columns for only %3. If a cell holds the separator, as 1,234 holds a comma, put it in quotes or state the separator.</source>
        <translation>“%1”这一行有 %2 个单元格，而作业只有 %3 列。如果某个单元格含有分隔符（例如 1,234 含有逗号），请给它加上引号，或指定分隔符。</translation>
    </message>
    <message>
        <source>To ignore the extra cells, add &quot;_&quot; to “columns” for each of them.</source>
        <translation>要忽略多出的单元格，请在“columns”中为每一个添加 &quot;_&quot;。</translation>
    </message>
    <message>
        <source>This row may be the header again, or a record. If it is the header, remove it.</source>
        <translation>这一行可能是重复的表头，也可能是记录。如果是表头，请删除它。</translation>
    </message>
    <message>
        <source>If it is a record, set “header” to false and “title_rows” to %1.</source>
        <translation>如果是记录，请把“header”设为 false，并把“title_rows”设为 %1。</translation>
    </message>
    <message>
        <source>The row “%1” seems to sum up other rows, and would count as one more record.</source>
        <translation>“%1”这一行像是其他行的合计，它会被多算成一条记录。</translation>
    </message>
    <message>
        <source>Set “totals” to &quot;skip&quot; to leave such rows out, or to &quot;keep&quot; if they are records.</source>
        <translation>把“totals”设为 &quot;skip&quot; 可以去掉这样的行；如果它们是记录，请设为 &quot;keep&quot;。</translation>
    </message>
    <message>
        <source>This row seems to be the title of another table. Remove it, or keep each table in a file of its own.</source>
        <translation>这一行像是另一张表格的标题。请删除它，或把每张表格各存为一个文件。</translation>
    </message>
    <message>
        <source>The row “%1” has 1 cell, not %3. Add what is missing, remove the row, or check the separator.</source>
        <translation>“%1”这一行只有 1 个单元格，而应有 %3 个。请补全或删除该行，或检查分隔符。</translation>
    </message>
    <message>
        <source>The row “%1” has %2 cells, not %3. Fix the row; a cell that holds the separator needs quotes.</source>
        <translation>“%1”这一行有 %2 个单元格，而应有 %3 个。请改正该行；含有分隔符的单元格需要加引号。</translation>
    </message>
    <message>
        <source>If rows differ on purpose, leave out “columns” and split each line in map code.</source>
        <translation>如果各行本来就长短不一，请去掉“columns”，在 Map 代码中切分每一行。</translation>
    </message>
    <message>
        <source>Set “decimal_mark” to &quot;.&quot; or &quot;,&quot;, whichever starts a fraction in this table.</source>
        <translation>请把“decimal_mark”设为这个表格所用的小数点：&quot;.&quot; 或 &quot;,&quot;。</translation>
    </message>
    <message>
        <source>If this row is the header, set “title_rows” to %1.</source>
        <translation>如果这一行是表头，请把“title_rows”设为 %1。</translation>
    </message>
    <message>
        <source>If this row is a header, set “header” to true. If it is a title, set “title_rows” to %1.</source>
        <translation>如果这一行是表头，请把“header”设为 true。如果是标题，请把“title_rows”设为 %1。</translation>
    </message>
</context>
<context>
    <name>Inspection</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The job has not run yet.</source>
        <translation>作业还没有运行。</translation>
    </message>
    <message>
        <source>This job is too large to animate, so its single records were not kept. Click “Animate the first rows”, or give the job a smaller input that has the rows in question.</source>
        <translation>这个作业太大，无法逐条播放，所以没有保留每条记录。请点击“只播放前几行”，或换用包含相关数据的较小输入。</translation>
    </message>
    <message>
        <source>This job has no reducers, so no record is turned into bytes for a shuffle.</source>
        <translation>这个作业没有 Reducer，所以记录不会为了 Shuffle 而转成字节。</translation>
    </message>
    <message>
        <source>Click a line under Output, and ask again.</source>
        <translation>请先在“输出”中点击一行，然后再试。</translation>
    </message>
    <message>
        <source>The bytes of this record</source>
        <translation>这条记录的字节</translation>
    </message>
    <message>
        <source>Why is this line here?</source>
        <translation>为什么有这一行输出？</translation>
    </message>
    <message>
        <source>No map of this job has stored a record, so there are no bytes.</source>
        <translation>这个作业的 map 没有存下任何记录，所以没有字节可看。</translation>
    </message>
</context>
<context>
    <name>Java</name>
    <message>
        <source>The operator %1 cannot be used on %2.</source>
        <translation>运算符 %1 不能用于 %2。</translation>
    </message>
    <message>
        <source>Only a variable, a field or an element of an array can be assigned to.</source>
        <translation>只能给变量、字段或数组元素赋值。</translation>
    </message>
    <message>
        <source>“%1” is used in a lambda or an inner class, so it cannot be changed.</source>
        <translation>“%1”在 lambda 或内部类中被使用，因此不能修改。</translation>
    </message>
    <message>
        <source>“%1” is final, so it cannot be changed.</source>
        <translation>“%1”是 final 的，不能修改。</translation>
    </message>
    <message>
        <source>%1(…) must be the first statement of a constructor.</source>
        <translation>%1(…) 必须是构造方法的第一条语句。</translation>
    </message>
    <message>
        <source>%1 is abstract, so it cannot be called through super.</source>
        <translation>%1 是抽象方法，不能通过 super 调用。</translation>
    </message>
    <message>
        <source>This call may mean %1 or %2. Cast an argument to say which.</source>
        <translation>这个调用可能指 %1，也可能指 %2。请对参数做类型转换，指明是哪一个。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run %1 of %2.</source>
        <translation>ShuffleScope 不能运行 %2 的 %1。</translation>
    </message>
    <message>
        <source>“%1” cannot be called with (%2). It takes %3.</source>
        <translation>不能用 (%2) 调用“%1”。它接受 %3。</translation>
    </message>
    <message>
        <source>The method “%1” has no body.</source>
        <translation>方法“%1”没有方法体。</translation>
    </message>
    <message>
        <source>There is already a variable “%1” in this method.</source>
        <translation>这个方法中已经有变量“%1”。</translation>
    </message>
    <message>
        <source>A variable cannot have the type %1.</source>
        <translation>变量的类型不能是 %1。</translation>
    </message>
    <message>
        <source>This has the type %1, but %2 is needed here.</source>
        <translation>这里的类型是 %1，而需要的是 %2。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的类库中没有 %1。</translation>
    </message>
    <message>
        <source>%1 is not a class that can be extended.</source>
        <translation>%1 不是可以继承的类。</translation>
    </message>
    <message>
        <source>No object of %1 itself can be made with new.</source>
        <translation>不能用 new 直接创建 %1 的对象。</translation>
    </message>
    <message>
        <source>A list in braces can only fill an array.</source>
        <translation>花括号中的一组值只能用来初始化数组。</translation>
    </message>
    <message>
        <source>“%1” is a class, but a value is needed here.</source>
        <translation>“%1”是一个类，而这里需要一个值。</translation>
    </message>
    <message>
        <source>“%1” returns nothing, but a value is needed here.</source>
        <translation>“%1”没有返回值，而这里需要一个值。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>“%1”不能出现在这里。</translation>
    </message>
    <message>
        <source>%1 is not an array.</source>
        <translation>%1 不是数组。</translation>
    </message>
    <message>
        <source>The operator %1 cannot be used on %2 and %3.</source>
        <translation>运算符 %1 不能用于 %2 和 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2.</source>
        <translation>%1 不能转换为 %2。</translation>
    </message>
    <message>
        <source>%1 is a type variable, whose class is not known while the program runs.</source>
        <translation>%1 是类型变量，程序运行时无法知道它的类。</translation>
    </message>
    <message>
        <source>“%1” may not have a value yet.</source>
        <translation>“%1”可能还没有赋值。</translation>
    </message>
    <message>
        <source>This method must return a value of the type %1.</source>
        <translation>这个方法必须返回 %1 类型的值。</translation>
    </message>
    <message>
        <source>A lambda or a method reference can stand only for an interface with one abstract method.</source>
        <translation>lambda 和方法引用只能用于只有一个抽象方法的接口。</translation>
    </message>
    <message>
        <source>This lambda does not fit %1.</source>
        <translation>这个 lambda 与 %1 不符。</translation>
    </message>
    <message>
        <source>“%1” belongs to an object, and this static code has none.</source>
        <translation>“%1”属于某个对象，而这段静态代码中没有对象。</translation>
    </message>
    <message>
        <source>“%1” is not a number, or is too large for its type. A long ends with L.</source>
        <translation>“%1”不是数字，或者超出了它的类型的范围。long 要以 L 结尾。</translation>
    </message>
    <message>
        <source>A for-each loop needs an array or an Iterable, not %1.</source>
        <translation>for-each 循环需要数组或 Iterable，而不是 %1。</translation>
    </message>
    <message>
        <source>A switch cannot choose by a value of the type %1.</source>
        <translation>switch 不能按 %1 类型的值进行选择。</translation>
    </message>
    <message>
        <source>The switch has this case twice.</source>
        <translation>这个 case 在 switch 中出现了两次。</translation>
    </message>
    <message>
        <source>A case must be the plain name of a constant of %1.</source>
        <translation>case 后面必须直接写 %1 的某个常量的名称。</translation>
    </message>
    <message>
        <source>A case must be a constant.</source>
        <translation>case 后面必须是常量。</translation>
    </message>
    <message>
        <source>There is no variable or class “%1” here. Check its spelling and its import.</source>
        <translation>这里没有名为“%1”的变量或类。请检查拼写和 import。</translation>
    </message>
    <message>
        <source>“%1” cannot be used here, because it is not public.</source>
        <translation>“%1”不是 public 的，不能在这里使用。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. Either it is misspelt, or ShuffleScope&apos;s class library lacks it.</source>
        <translation>%1 中没有“%2”。可能是拼写有误，也可能是 ShuffleScope 的类库没有提供它。</translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation>%1 中没有“%2”。</translation>
    </message>
    <message>
        <source>A constant string may have at most %1 characters.</source>
        <translation>字符串常量最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>%1 cannot override that of %2. It must be as public as that one and as static, and that one may not be final.</source>
        <translation>%1 不能重写 %2 的同名方法。它的访问权限不能更小，static 必须一致，而且被重写的方法不能是 final 的。</translation>
    </message>
    <message>
        <source>%1 must return %2, as the method that it overrides does.</source>
        <translation>%1 必须与它所重写的方法一样返回 %2。</translation>
    </message>
    <message>
        <source>%1 has @Override, but overrides nothing. Check its name and its parameters.</source>
        <translation>%1 带有 @Override，却没有重写任何方法。请检查它的名称和参数。</translation>
    </message>
    <message>
        <source>%1 must implement %2 of %3.</source>
        <translation>%1 必须实现 %3 的 %2。</translation>
    </message>
    <message>
        <source>This method is void, so it cannot return a value.</source>
        <translation>这个方法是 void 的，不能返回值。</translation>
    </message>
    <message>
        <source>There is no loop or switch here that this could leave.</source>
        <translation>这里没有可以跳出的循环或 switch。</translation>
    </message>
    <message>
        <source>An array of the generic type %1 cannot be made.</source>
        <translation>不能创建泛型类型 %1 的数组。</translation>
    </message>
    <message>
        <source>This statement can never be reached.</source>
        <translation>这条语句永远执行不到。</translation>
    </message>
    <message>
        <source>There is no variable “%1” here. These exist: %2.</source>
        <translation>这里没有变量“%1”。现有的变量：%2。</translation>
    </message>
    <message>
        <source>A value of type %1 has no methods. Use %2.compare(a, b).</source>
        <translation>%1 类型的值没有方法。请用 %2.compare(a, b)。</translation>
    </message>
    <message>
        <source>%1 has no “%2”, but %3 has. Cast the object first, as in ((%3) a).%2().</source>
        <translation>%1 没有“%2”，但 %3 有。请先做类型转换，例如 ((%3) a).%2()。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. It has: %3.</source>
        <translation>%1 没有“%2”。它有：%3。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here, and converting it could lose information. Cast it with (%2) if that is meant. To compare two numbers, use %3.compare.</source>
        <translation>这个值的类型是 %1，但这里需要 %2，转换可能丢失信息。如果确实要转换，请写 (%2)。要比较两个数，请用 %3.compare。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2. To order two of them, use compareTo.</source>
        <translation>运算符 %1 不能用于 %2。要比较两者的先后，请用 compareTo。</translation>
    </message>
    <message>
        <source>%1 has been caught already.</source>
        <translation>%1 已经被捕获过了。</translation>
    </message>
    <message>
        <source>A program cannot put classes into the package %1.</source>
        <translation>程序不能把类放入包 %1。</translation>
    </message>
    <message>
        <source>The class %1 is also declared in %2. Keep only one of them in the project.</source>
        <translation>类 %1 在 %2 中也有声明。请在项目中只保留其中一个。</translation>
    </message>
    <message>
        <source>%1 inherits from itself, or from too many classes in a row.</source>
        <translation>%1 继承了它自己，或者继承的层数太多。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run records. Write %1 as a class.</source>
        <translation>ShuffleScope 不能运行 record。请把 %1 写成普通的类。</translation>
    </message>
    <message>
        <source>%1 is not an interface.</source>
        <translation>%1 不是接口。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run Lombok&apos;s @%1 in this form. Write its methods by hand.</source>
        <translation>ShuffleScope 不能运行这种形式的 Lombok 注解 @%1。请手写相应的方法。</translation>
    </message>
    <message>
        <source>There is no class “%1” here. Check its spelling and its import.</source>
        <translation>这里没有名为“%1”的类。请检查拼写和 import。</translation>
    </message>
    <message>
        <source>%1 takes %2 type arguments, not %3.</source>
        <translation>%1 需要 %2 个类型参数，而不是 %3 个。</translation>
    </message>
    <message>
        <source>A type argument must be a class, such as Integer in place of int.</source>
        <translation>类型参数必须是类，例如用 Integer 代替 int。</translation>
    </message>
    <message>
        <source>“%1” may mean %2 or %3. Import the one that you mean by its full name.</source>
        <translation>“%1”可能指 %2，也可能指 %3。请用完整的名称导入你要用的那个。</translation>
    </message>
    <message>
        <source>%1 is neither in this project nor in ShuffleScope&apos;s class library.</source>
        <translation>%1 既不在这个项目中，也不在 ShuffleScope 的类库中。</translation>
    </message>
    <message>
        <source>The class has %1 twice. Type arguments do not tell two methods apart.</source>
        <translation>这个类中 %1 出现了两次。仅凭类型参数不能区分两个方法。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run this: %1</source>
        <translation>ShuffleScope 不能运行以下内容：%1</translation>
    </message>
    <message>
        <source>Too many calls are running inside one another.</source>
        <translation>嵌套的调用太多。</translation>
    </message>
    <message>
        <source>The program keeps more than %1 MiB of objects. Look for a list or a text that grows without end.</source>
        <translation>程序持有的对象超过了 %1 MiB。请检查是否有不断增长的集合或字符串。</translation>
    </message>
    <message>
        <source>The code took more than %1 million steps without getting anywhere, and was stopped. Look for a loop that never ends.</source>
        <translation>代码执行了 %1,000,000 步以上仍没有进展，已被停止。请检查是否有死循环。</translation>
    </message>
    <message>
        <source>A method needs a return type, and a constructor the name of its class.</source>
        <translation>方法必须有返回类型，构造方法的名称必须与类名相同。</translation>
    </message>
    <message>
        <source>The code is nested more than %1 deep. Break it into smaller statements.</source>
        <translation>代码的嵌套超过了 %1 层。请把它拆成较小的语句。</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>这里缺少“%1”。</translation>
    </message>
    <message>
        <source>The code ends too early. A closing brace may be missing.</source>
        <translation>代码过早结束，可能缺少右花括号。</translation>
    </message>
    <message>
        <source>This comment is not closed.</source>
        <translation>这个注释没有结束。</translation>
    </message>
    <message>
        <source>This quotation mark is not closed.</source>
        <translation>这个引号没有闭合。</translation>
    </message>
    <message>
        <source>“%1” is no escape in Java. For a backslash, write two of them.</source>
        <translation>“%1”不是 Java 的转义写法。要表示反斜杠，请写两个。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character. Put a text in double quotes.</source>
        <translation>单引号中只能有一个字符。字符串要用双引号。</translation>
    </message>
    <message>
        <source>This is not a statement: its value is never used.</source>
        <translation>这不是一条语句：它的值没有被使用。</translation>
    </message>
    <message>
        <source>Java expects a method, a field or a class here. A statement belongs inside a method, so paste the whole method, with its first line.</source>
        <translation>这里应当是方法、字段或类。语句必须写在方法里，所以请粘贴整个方法，包括它的第一行。</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>这个 %1 没有闭合。</translation>
    </message>
    <message>
        <source>%1 is a full-width or typographic character, which Java does not accept. Switch the input method to English and type %2 instead.</source>
        <translation>%1 是全角字符或排版符号，Java 不接受。请把输入法切换到英文，改为输入 %2。</translation>
    </message>
    <message>
        <source>This is a full-width space, which Java does not accept. Type an ordinary space instead.</source>
        <translation>这是全角空格，Java 不接受。请改为普通空格。</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1), as often in code copied from a web page. Delete it, or type an ordinary space instead.</source>
        <translation>这里有一个不可见字符（%1），从网页复制的代码中常有。请删除它，或改为普通空格。</translation>
    </message>
    <message>
        <source>Java does not accept the character %1 (%2) here.</source>
        <translation>Java 不接受这里的字符 %1（%2）。</translation>
    </message>
    <message>
        <source>%1
Caused by: %2</source>
        <translation>%1
起因：%2</translation>
    </message>
    <message>
        <source>There is no class %1 with a main method.</source>
        <translation>没有带 main 方法的类 %1。</translation>
    </message>
    <message>
        <source>The sort needs a method compareTo(%1 other), or compare(WritableComparable a, WritableComparable b), and this code has neither.</source>
        <translation>排序需要 compareTo(%1 other) 或 compare(WritableComparable a, WritableComparable b) 方法，这段代码里两个都没有。</translation>
    </message>
    <message>
        <source>Grouping needs a method compare(WritableComparable a, WritableComparable b), and this code has none.</source>
        <translation>分组需要 compare(WritableComparable a, WritableComparable b) 方法，这段代码里没有。</translation>
    </message>
    <message>
        <source>A partitioner needs a method getPartition(key, value, int numPartitions), and this code has none.</source>
        <translation>分区器需要 getPartition(key, value, int numPartitions) 方法，这段代码里没有。</translation>
    </message>
    <message>
        <source>The class %1 has to extend WritableComparator.</source>
        <translation>类 %1 必须继承 WritableComparator。</translation>
    </message>
    <message>
        <source>This code is a project: its driver sets %1 as %2, which this job does not have. Open it as a project, so that the driver runs. Or paste the same code for %2 too.</source>
        <translation>这段代码是一个项目：它的驱动类把 %1 设为%2，而本作业没有这一项。请把它作为项目打开，让驱动类运行；或者把同样的代码也粘贴到%2处。</translation>
    </message>
    <message>
        <source>The key is Hadoop&apos;s own %1, whose compareTo cannot be replaced. Write compare(WritableComparable a, WritableComparable b) instead, or give the key a class name.</source>
        <translation>键是 Hadoop 自带的 %1，它的 compareTo 无法替换。请改写 compare(WritableComparable a, WritableComparable b)，或给键起一个类名。</translation>
    </message>
    <message>
        <source>This class is named %1, but the job&apos;s key class is %2. Give both the same name.</source>
        <translation>这个类叫 %1，而作业的键类是 %2。请把两者改成同一个名称。</translation>
    </message>
    <message>
        <source>compareTo takes one parameter, the other key, and is not static.</source>
        <translation>compareTo 只有一个参数，即另一个键，而且不能是静态方法。</translation>
    </message>
    <message>
        <source>The job lists the field %1, which the class %2 does not have. Give both the same fields.</source>
        <translation>作业列出了字段 %1，但类 %2 里没有它。请让两者的字段一致。</translation>
    </message>
    <message>
        <source>The field %1 is declared as %2 here, but the job lists it as %3. Give both the same type.</source>
        <translation>字段 %1 在这里声明为 %2，作业里却列为 %3。请让两者的类型一致。</translation>
    </message>
    <message>
        <source>More than one class here could be %1. Paste only the one that is meant.</source>
        <translation>这里有不止一个类可以作为%1。请只粘贴要用的那一个。</translation>
    </message>
    <message>
        <source>java.lang.NullPointerException: Hadoop has no key objects to give to this comparator. Its constructor has to call super(%1.class, true).</source>
        <translation>java.lang.NullPointerException：Hadoop 没有可以交给这个比较器的键对象。它的构造方法必须调用 super(%1.class, true)。</translation>
    </message>
    <message>
        <source>The code ended its task with System.exit(%1).</source>
        <translation>代码用 System.exit(%1) 结束了它的任务。</translation>
    </message>
    <message>
        <source>The parameter of compareTo has to be of type %1 or Object.</source>
        <translation>compareTo 的参数类型必须是 %1 或 Object。</translation>
    </message>
    <message>
        <source>A partitioner is given the key and the value that the map emits, so this job needs getPartition(%1 key, %2 value, int numPartitions), in a class that extends Partitioner&lt;%1, %2&gt;.</source>
        <translation>分区器得到的是 map 输出的键和值，所以本作业需要 getPartition(%1 key, %2 value, int numPartitions)，且它所在的类要继承 Partitioner&lt;%1, %2&gt;。</translation>
    </message>
    <message>
        <source>%1
Infinity and NaN cannot be written in digits.</source>
        <translation>%1
Infinity 和 NaN 无法写成数字。</translation>
    </message>
    <message>
        <source>The code passes the limit on size: %1 KiB of Java in one place.</source>
        <translation>代码超出了大小限制：每处最多 %1 KiB 的 Java。</translation>
    </message>
    <message>
        <source>This } closes nothing. There is one too many, or a { is missing.</source>
        <translation>这个 } 没有与之配对的 {：要么多了一个 }，要么少了一个 {。</translation>
    </message>
    <message>
        <source>Only statements can go here, not a method or a class. Map, combine and reduce take just the body of their method. To run a whole Mapper or Reducer, open it with its driver as a project.</source>
        <translation>这里只能写语句，不能写方法或类。map、combine 和 reduce 只接受方法体。要运行完整的 Mapper 或 Reducer，请连同驱动类一起作为项目打开。</translation>
    </message>
    <message>
        <source>Here %1 means %2, which is probably the wrong import. The usual one is %3.</source>
        <translation>这里的 %1 指的是 %2，多半是导错了包。通常应导入 %3。</translation>
    </message>
    <message>
        <source>There is no class %1 here. The job&apos;s key is of type %2, and its value of type %3. Any other class of your own has to be pasted too.</source>
        <translation>这里没有类 %1。作业的键类型是 %2，值类型是 %3。你自己写的其他类也要一并粘贴进来。</translation>
    </message>
    <message>
        <source>Here context has only write(key, value). For the rest of it, choose File &gt; Edit as a project.</source>
        <translation>这里的 context 只有 write(key, value)。要用它的其他方法，请选择“文件 &gt; 作为项目编辑”。</translation>
    </message>
    <message>
        <source>context.write takes a key and a value, and both must be Writables, such as new Text(name), new IntWritable(sum) or NullWritable.get().
%1</source>
        <translation>context.write 需要一个键和一个值，两者都必须是 Writable，例如 new Text(name)、new IntWritable(sum) 或 NullWritable.get()。
%1</translation>
    </message>
    <message>
        <source>In this job, context.write takes a key of type %1 and a value of type %2.
%3</source>
        <translation>在这个作业中，context.write 需要一个 %1 类型的键和一个 %2 类型的值。
%3</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>The setting “%1” belongs under %2.</source>
        <translation>设置“%1”应写在 %2 之下。</translation>
    </message>
    <message>
        <source>A job file starts with the line “format = 1”, which is missing.</source>
        <translation>作业文件应以“format = 1”这一行开头，但这里没有。</translation>
    </message>
    <message>
        <source>There is no format %1. Write “format = 1”.</source>
        <translation>不存在格式 %1。请写成“format = 1”。</translation>
    </message>
    <message>
        <source>“%1” must be a name, a colon and a type, such as &quot;price: double&quot;.</source>
        <translation>“%1”应由名称、冒号和类型组成，例如 &quot;price: double&quot;。</translation>
    </message>
    <message>
        <source>“%1” is not a type for “%2”.</source>
        <translation>“%1”不是“%2”可用的类型。</translation>
    </message>
    <message>
        <source>The name of an input file is empty.</source>
        <translation>输入文件的名称为空。</translation>
    </message>
    <message>
        <source>“%1” lists no field. Name one, or leave the setting out.</source>
        <translation>“%1”没有列出任何字段。请写出一个字段，或删去这项设置。</translation>
    </message>
    <message>
        <source>“%1” must be one field, alone or followed by asc or desc, such as &quot;price desc&quot;.</source>
        <translation>“%1”应是一个字段，后面可以跟 asc 或 desc，例如 &quot;price desc&quot;。</translation>
    </message>
    <message>
        <source>“split_points” is either &quot;auto&quot; or a list of keys.</source>
        <translation>“split_points”应为 &quot;auto&quot; 或由键组成的列表。</translation>
    </message>
    <message>
        <source>Start the lesson with the line [lesson], and keep all its tables together.</source>
        <translation>课程应以 [lesson] 这一行开头，并且它的各个表要写在一起。</translation>
    </message>
    <message>
        <source>There is no such job file.</source>
        <translation>找不到这个作业文件。</translation>
    </message>
    <message>
        <source>This is a folder, not a job file.</source>
        <translation>这是文件夹，不是作业文件。</translation>
    </message>
    <message>
        <source>The job file cannot be read: %1</source>
        <translation>无法读取作业文件：%1</translation>
    </message>
    <message>
        <source>The job file is over the limit of 16 MiB.</source>
        <translation>作业文件超过了 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>The job cannot be saved: %1</source>
        <translation>无法保存作业：%1</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1是否想写“%2”？</translation>
    </message>
    <message>
        <source>%1 The choices are: %2.</source>
        <translation>%1可选的有：%2。</translation>
    </message>
    <message>
        <source>The bracket %1 closes nothing.</source>
        <translation>括号 %1 没有与之配对的左括号。</translation>
    </message>
    <message>
        <source>Lists and tables are nested more than %1 deep.</source>
        <translation>列表和表的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>A job file may hold at most %1 values.</source>
        <translation>一个作业文件最多只能有 %1 个值。</translation>
    </message>
    <message>
        <source>The name of a table must follow the bracket, as in [input].</source>
        <translation>方括号后面应是表名，例如 [input]。</translation>
    </message>
    <message>
        <source>The character %1 (U+%2) may stand only inside quotes. Type the quotes, commas, brackets and spaces of a job file in plain ASCII.</source>
        <translation>字符 %1（U+%2）只能出现在引号内。作业文件中的引号、逗号、括号和空格请用英文半角输入。</translation>
    </message>
    <message>
        <source>A job file must be saved as UTF-8, and this line is not.</source>
        <translation>作业文件必须以 UTF-8 编码保存，而这一行不是 UTF-8。</translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation>这不是合法的 TOML：%1</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>没有“%1”这项设置。</translation>
    </message>
    <message>
        <source>“%1” needs a list in square brackets here.</source>
        <translation>“%1”在这里需要一个用方括号括起的列表。</translation>
    </message>
    <message>
        <source>“%1” needs text in quotes here.</source>
        <translation>“%1”在这里需要带引号的文本。</translation>
    </message>
    <message>
        <source>“%1” needs a whole number, without quotes, here.</source>
        <translation>“%1”在这里需要不带引号的整数。</translation>
    </message>
    <message>
        <source>“%1” needs a number, without quotes, here.</source>
        <translation>“%1”在这里需要不带引号的数字。</translation>
    </message>
    <message>
        <source>“%1” needs true or false, without quotes, here.</source>
        <translation>“%1”在这里需要不带引号的 true 或 false。</translation>
    </message>
    <message>
        <source>The setting “%1” is missing.</source>
        <translation>缺少设置“%1”。</translation>
    </message>
    <message>
        <source>“%1” must be a table, which starts with the line [%1].</source>
        <translation>“%1”必须是一个表，以 [%1] 这一行开头。</translation>
    </message>
    <message>
        <source>“%1” may list at most %2 names.</source>
        <translation>“%1”最多只能列出 %2 个名称。</translation>
    </message>
    <message>
        <source>“%1” cannot be a name in Java. Use letters, digits and _, start with a letter, and avoid keywords such as class.</source>
        <translation>“%1”不能用作 Java 中的名称。请使用字母、数字和 _，以字母开头，并避开 class 等关键字。</translation>
    </message>
    <message>
        <source>No column can be named “line”: in the map code that is the whole line.</source>
        <translation>列不能命名为“line”：在 Map 代码中，它表示整行文本。</translation>
    </message>
    <message>
        <source>Two columns are named “%1”.</source>
        <translation>有两列都叫“%1”。</translation>
    </message>
    <message>
        <source>The input is either “files” or “text”, not both.</source>
        <translation>输入只能是“files”或“text”之一，不能两者都有。</translation>
    </message>
    <message>
        <source>The job has no input. List its data files in “input.files”.</source>
        <translation>作业没有输入。请在“input.files”中列出数据文件。</translation>
    </message>
    <message>
        <source>For a tab, write the separator in double quotes: &quot;\t&quot;.</source>
        <translation>要表示制表符，请把分隔符写在双引号里：&quot;\t&quot;。</translation>
    </message>
    <message>
        <source>The separator cannot hold a quotation mark or a line end.</source>
        <translation>分隔符不能包含引号或换行符。</translation>
    </message>
    <message>
        <source>The separator is the character itself, such as &quot;,&quot; or &quot;\t&quot;, and not its name.</source>
        <translation>分隔符应写字符本身，例如 &quot;,&quot; 或 &quot;\t&quot;，而不是它的名称。</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Common ones are UTF-8, GB18030, Big5 and windows-1252.</source>
        <translation>没有“%1”这种编码。常用的有 UTF-8、GB18030、Big5 和 windows-1252。</translation>
    </message>
    <message>
        <source>Two fields are named “%1”.</source>
        <translation>有两个字段都叫“%1”。</translation>
    </message>
    <message>
        <source>The field “%1” needs the getter %2(), which is taken.</source>
        <translation>字段“%1”需要 getter 方法 %2()，但这个名称已被占用。</translation>
    </message>
    <message>
        <source>“%1” is taken by Java or Hadoop. Choose another name for the class, or leave it out to use one field of a Writable type as it is.</source>
        <translation>“%1”已被 Java 或 Hadoop 占用。请给类另取一个名称；若不写类名，单个 Writable 类型的字段会被直接使用。</translation>
    </message>
    <message>
        <source>The class %1 has no fields.</source>
        <translation>类 %1 没有字段。</translation>
    </message>
    <message>
        <source>No column is named “%1”, and no map code fills that field.</source>
        <translation>没有名为“%1”的列，也没有 Map 代码来填充这个字段。</translation>
    </message>
    <message>
        <source>The column “%1” has the type %2, which does not fit a field of type %3. Change one of the two types, or convert it in map code.</source>
        <translation>列“%1”的类型是 %2，不能放进 %3 类型的字段。请修改其中一个类型，或在 Map 代码中转换。</translation>
    </message>
    <message>
        <source>The key needs at least one field, such as &quot;word: Text&quot;.</source>
        <translation>键至少需要一个字段，例如 &quot;word: Text&quot;。</translation>
    </message>
    <message>
        <source>The key and the value cannot both have the class %1.</source>
        <translation>键和值的类不能都叫 %1。</translation>
    </message>
    <message>
        <source>The job needs “input.columns”, or map code that reads each line.</source>
        <translation>作业需要“input.columns”，或者需要逐行读取的 Map 代码。</translation>
    </message>
    <message>
        <source>“%1” is a field of the value, and a rule sees only the key. Move it into the key.</source>
        <translation>“%1”是值的字段，而规则只能看到键。请把它移到键中。</translation>
    </message>
    <message>
        <source>The key has no field “%1”.</source>
        <translation>键没有“%1”这个字段。</translation>
    </message>
    <message>
        <source>The rule lists “%1” twice.</source>
        <translation>规则中“%1”出现了两次。</translation>
    </message>
    <message>
        <source>A comparator is either “by” or “java”, not both.</source>
        <translation>比较器只能用“by”或“java”之一，不能两者都有。</translation>
    </message>
    <message>
        <source>A split point is a whole key, with a value for each of: %1.</source>
        <translation>分割点是一个完整的键，以下每个字段都要有值：%1。</translation>
    </message>
    <message>
        <source>Split point %1 needs a value of type %2 for “%3”.</source>
        <translation>第 %1 个分割点的“%3”需要 %2 类型的值。</translation>
    </message>
    <message>
        <source>A partitioner is only one of “by”, “split_points” and “java”.</source>
        <translation>分区器只能用“by”“split_points”和“java”中的一种。</translation>
    </message>
    <message>
        <source>“buffer_bytes” must be from 1 to %1.</source>
        <translation>“buffer_bytes”必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>“spill_percent” must be above 0 and at most 1. For four fifths of the buffer, write 0.8.</source>
        <translation>“spill_percent”必须大于 0 且不超过 1。要表示缓冲区的八成，请写 0.8。</translation>
    </message>
    <message>
        <source>“merge_factor” must be at least 2.</source>
        <translation>“merge_factor”至少为 2。</translation>
    </message>
    <message>
        <source>The Java of %1 is over the limit of 64 KiB.</source>
        <translation>%1的 Java 代码超过了 64 KiB 的上限。</translation>
    </message>
    <message>
        <source>This file is the job&apos;s input. Choose another name.</source>
        <translation>这个文件是作业的输入。请换一个名称。</translation>
    </message>
    <message>
        <source>This job has format %1, and this version of ShuffleScope reads formats up to %2. Upgrade ShuffleScope to open it.</source>
        <translation>这个作业的格式是 %1，而此版本的 ShuffleScope 最高只能读取格式 %2。请升级 ShuffleScope 后再打开。</translation>
    </message>
    <message>
        <source>“totals” is either &quot;skip&quot; or &quot;keep&quot;.</source>
        <translation>“totals”只能是 &quot;skip&quot; 或 &quot;keep&quot;。</translation>
    </message>
    <message>
        <source>Between double quotes, a backslash starts an escape such as \t. Write a path with / in place of \, or put the text in single quotes: &apos;C:\data\words.txt&apos;.</source>
        <translation>在双引号中，反斜杠表示转义，例如 \t。请在路径中用 / 代替 \，或者改用单引号：&apos;C:\data\words.txt&apos;。</translation>
    </message>
    <message>
        <source>The number of title rows must be from 0 to %1.</source>
        <translation>标题行数必须在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>“decimal_mark” is either &quot;.&quot; or &quot;,&quot;.</source>
        <translation>“decimal_mark”只能是 &quot;.&quot; 或 &quot;,&quot;。</translation>
    </message>
    <message>
        <source>A project cannot have “%1”, since its driver sets up each job. Only input.records_per_map, partition.reducers and [shuffle] can override it.</source>
        <translation>项目不能有“%1”，因为每个作业都由驱动类设置。只有 input.records_per_map、partition.reducers 和 [shuffle] 可以覆盖驱动类的设置。</translation>
    </message>
    <message>
        <source>“statics” is either &quot;shared&quot; or &quot;per-task&quot;.</source>
        <translation>“statics”只能是 &quot;shared&quot; 或 &quot;per-task&quot;。</translation>
    </message>
    <message>
        <source>Under [project.files], put the program&apos;s path in quotes, and give it a file or rows: &quot;in/a.txt&quot; = &quot;a.txt&quot;, or &quot;in/a.txt&quot; = { text = &quot;one row&quot; }.</source>
        <translation>在 [project.files] 下，请给程序中的路径加上引号，并指定文件或数据：&quot;in/a.txt&quot; = &quot;a.txt&quot;，或 &quot;in/a.txt&quot; = { text = &quot;一行数据&quot; }。</translation>
    </message>
    <message>
        <source>A job file with a [project] table starts with the line “format = 2”.</source>
        <translation>带有 [project] 表的作业文件要以“format = 2”这一行开头。</translation>
    </message>
    <message>
        <source>The project has no sources. List its folders, .java files or .zip in “project.sources”.</source>
        <translation>项目没有源代码。请在“project.sources”中列出它的文件夹、.java 文件或 .zip。</translation>
    </message>
    <message>
        <source>One of the program&apos;s paths is empty.</source>
        <translation>程序的路径中有一个是空的。</translation>
    </message>
    <message>
        <source>A MapTask needs at least 1 record.</source>
        <translation>每个 MapTask 至少要有 1 条记录。</translation>
    </message>
    <message>
        <source>“%1” counts from %2.</source>
        <translation>“%1”从 %2 开始计数。</translation>
    </message>
    <message>
        <source>“%1” can be at most %2.</source>
        <translation>“%1”最大只能是 %2。</translation>
    </message>
    <message>
        <source>A bookmark needs a “step”, such as step = &quot;sort-compare&quot;.</source>
        <translation>书签必须有“step”，例如 step = &quot;sort-compare&quot;。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of step.</source>
        <translation>没有“%1”这种步骤。</translation>
    </message>
    <message>
        <source>A job file with a [tour] table starts with the line “format = 2”.</source>
        <translation>带有 [tour] 表的作业文件要以“format = 2”这一行开头。</translation>
    </message>
    <message>
        <source>Start each bookmark with the line [[tour.bookmark]], in double brackets.</source>
        <translation>每个书签都要以 [[tour.bookmark]] 这一行开头，方括号要写两层。</translation>
    </message>
    <message>
        <source>There must be one split point fewer than ReduceTasks. ReduceTasks: %1; split points: %2.</source>
        <translation>分割点必须比 ReduceTask 少一个。现有 %1 个 ReduceTask、%2 个分割点。</translation>
    </message>
    <message>
        <source>The number of ReduceTasks must be from 1 to %1.</source>
        <translation>ReduceTask 的个数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>With several ReduceTasks the job needs a partitioner: “by”, “split_points” or “java”.</source>
        <translation>有多个 ReduceTask 时，作业需要分区器：“by”“split_points”或“java”。</translation>
    </message>
    <message>
        <source>“%1” is neither a part of a job nor a .java file.</source>
        <translation>“%1”既不是作业的一个部分，也不是 .java 文件。</translation>
    </message>
    <message>
        <source>Each set of hidden data needs a name.</source>
        <translation>每组隐藏数据都需要一个名字。</translation>
    </message>
    <message>
        <source>The hidden data “%1” has both “files” and “text”. Keep one of them.</source>
        <translation>隐藏数据“%1”同时有“files”和“text”。请只保留一个。</translation>
    </message>
    <message>
        <source>The hidden data “%1” has “paths”, which only a project can have.</source>
        <translation>隐藏数据“%1”有“paths”，但只有项目才能有这一项。</translation>
    </message>
    <message>
        <source>The hidden data “%1” is empty. Give it “files” or “text”.</source>
        <translation>隐藏数据“%1”是空的。请为它设置“files”或“text”。</translation>
    </message>
    <message>
        <source>“may_change” names the file %1, but only a project has source files.</source>
        <translation>“may_change”中有文件 %1，但只有项目才有源文件。</translation>
    </message>
    <message>
        <source>In a project, “may_change” names code by its .java file, and not as “%1”.</source>
        <translation>在项目中，“may_change”用 .java 文件名指明代码，不能写“%1”。</translation>
    </message>
    <message>
        <source>A job file with an [assignment] table starts with the line “format = 2”.</source>
        <translation>含有 [assignment] 表的作业文件，要以“format = 2”这一行开头。</translation>
    </message>
    <message>
        <source>Start each set of hidden data with its name, as in [assignment.hidden.ties].</source>
        <translation>每组隐藏数据要以它的名字开头，例如 [assignment.hidden.ties]。</translation>
    </message>
    <message>
        <source>The students&apos; copy of an assignment cannot have hidden data.</source>
        <translation>题目的学生版不能含有隐藏数据。</translation>
    </message>
    <message>
        <source>Two sets of hidden data are called “%1”.</source>
        <translation>有两组隐藏数据都叫“%1”。</translation>
    </message>
    <message>
        <source>“%1” must be a file, a colon, a space and a method, as in “Sum.java: Sum.add(int)”.</source>
        <translation>“%1”必须依次是文件、冒号、空格和方法，例如“Sum.java: Sum.add(int)”。</translation>
    </message>
</context>
<context>
    <name>JobPanel</name>
    <message>
        <source>Map</source>
        <translation>Map</translation>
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
        <translation>Combiner（合并）</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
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
    <message>
        <source>the number of MapTasks</source>
        <translation>MapTask 的个数</translation>
    </message>
    <message>
        <source>the key, the value or the map code</source>
        <translation>键、值或 map 代码</translation>
    </message>
    <message>
        <source>the number of reducers</source>
        <translation>reducer 的个数</translation>
    </message>
    <message>
        <source>the buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>the merge factor</source>
        <translation>归并因子</translation>
    </message>
    <message>
        <source>The lesson needs “%1” here.</source>
        <translation>课程在这里需要“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>“%1”不能是“%2”。</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>“%1”必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Variations extend one another more than %1 deep.</source>
        <translation>变体之间的继承超过了 %1 层。</translation>
    </message>
    <message>
        <source>“%1” needs a stop in braces, such as { step = &quot;end&quot; }.</source>
        <translation>“%1”需要一个写在花括号里的停靠点，例如 { step = &quot;end&quot; }。</translation>
    </message>
    <message>
        <source>“nth” counts from 1, or back from -1.</source>
        <translation>“nth”从 1 起正着数，或从 -1 起倒着数。</translation>
    </message>
    <message>
        <source>A choice in braces needs its text, such as en = &quot;Yes&quot;.</source>
        <translation>写在花括号里的选项需要文字，例如 zh_CN = &quot;是&quot;。</translation>
    </message>
    <message>
        <source>A question needs either “measure” or “answer”.</source>
        <translation>每个问题需要“measure”或“answer”，二者选一。</translation>
    </message>
    <message>
        <source>A question needs “to”: the stop at which its answer is shown.</source>
        <translation>问题需要“to”，即揭晓答案的停靠点。</translation>
    </message>
    <message>
        <source>“max_share” must be above 0 and at most 1.</source>
        <translation>“max_share”必须大于 0 且不超过 1。</translation>
    </message>
    <message>
        <source>Start each page with [[lesson.page]], in double brackets.</source>
        <translation>每一页要以 [[lesson.page]] 开头，注意是双层方括号。</translation>
    </message>
    <message>
        <source>A lesson needs at least one [[lesson.page]] or a [lesson.task].</source>
        <translation>课程至少需要一个 [[lesson.page]] 或一个 [lesson.task]。</translation>
    </message>
    <message>
        <source>%1 is %2, and can be brought down to %3.</source>
        <translation>%1 是 %2，还可以降到 %3。</translation>
    </message>
    <message>
        <source>%1 is %2, and can be brought down to %3. The extra work shows at the key %4.</source>
        <translation>%1 是 %2，还可以降到 %3。多出来的开销从键 %4 开始。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, from the key %4 to the key %5. It may get at most %6.</source>
        <translation>%3 条记录中有 %2 条分给了 ReduceTask %1（从键 %4 到键 %5），而它最多只能分到 %6 条。</translation>
    </message>
    <message>
        <source>The job cannot run.</source>
        <translation>作业无法运行。</translation>
    </message>
    <message>
        <source>The job fails.</source>
        <translation>作业失败了。</translation>
    </message>
    <message>
        <source>Solve this task without changing %1. Undo that change, or reset the task.</source>
        <translation>这道练习不允许修改这一项：%1。请撤销该修改，或重置练习。</translation>
    </message>
    <message>
        <source>The number of reducers is %1, where %2 is expected.</source>
        <translation>reducer 的个数是 %1，应该是 %2。</translation>
    </message>
    <message>
        <source>The run of this page&apos;s job has no step that matches “%1”.</source>
        <translation>这一页的作业运行时，没有任何一步符合“%1”。</translation>
    </message>
    <message>
        <source>The answer is “%1”, which is not among the choices.</source>
        <translation>答案是“%1”，但选项里没有它。</translation>
    </message>
    <message>
        <source>This page&apos;s “to” is not after the step at which the page starts. Set “from”.</source>
        <translation>这一页的“to”不在起始步骤之后。请设置“from”。</translation>
    </message>
    <message>
        <source>No record has the key “%1”.</source>
        <translation>没有键为“%1”的记录。</translation>
    </message>
    <message>
        <source>This page&apos;s “measure” cannot be taken at the step where the page stops.</source>
        <translation>这一页停下的那一步，取不到“measure”要的值。</translation>
    </message>
    <message>
        <source>The solution does not pass its own task. %1</source>
        <translation>参考答案没有通过它自己的练习。%1</translation>
    </message>
    <message>
        <source>The task&apos;s job passes as it is handed out, so there is nothing to do.</source>
        <translation>练习给出的作业不用修改就能通过，学生无事可做。</translation>
    </message>
    <message>
        <source>“%1” has no rule or code to show.</source>
        <translation>“%1”没有可显示的规则或代码。</translation>
    </message>
    <message>
        <source>Line %1 of %2 should not be there:
%3</source>
        <translation>%2 的第 %1 行是多余的：
%3</translation>
    </message>
    <message>
        <source>Line %1 of %2 is:
%3
It should be:
%4</source>
        <translation>%2 的第 %1 行是：
%3
应该是：
%4</translation>
    </message>
    <message>
        <source>The output lacks this line:
%1</source>
        <translation>输出缺少这一行：
%1</translation>
    </message>
    <message>
        <source>The job is far larger than it needs to be. %1</source>
        <translation>作业的规模远远超过所需。%1</translation>
    </message>
    <message>
        <source>A lesson&apos;s job must be small enough to animate. %1</source>
        <translation>课程里的作业必须小到可以播放动画。%1</translation>
    </message>
    <message>
        <source>Two groups were joined. The keys %1 and %2 should be in different reduce calls, but the comparator that groups them returns 0.</source>
        <translation>两组被并成了一组：键 %1 和 %2 应该分属两次 reduce 调用，分组时比较器却返回了 0。</translation>
    </message>
    <message>
        <source>A group was split. The keys %1 and %2 should share one reduce call, but the partitioner sends them to ReduceTask %3 and ReduceTask %4.</source>
        <translation>同一组被拆开了：键 %1 和 %2 应该进入同一次 reduce 调用，分区器却把它们分给了 ReduceTask %3 和 ReduceTask %4。</translation>
    </message>
    <message>
        <source>A group was split. The keys %1 and %2 should share one reduce call, but the sort puts %3 between them.</source>
        <translation>同一组被拆开了：键 %1 和 %2 应该进入同一次 reduce 调用，排序却把 %3 排在了它们中间。</translation>
    </message>
    <message>
        <source>A group was split. The keys %1 and %2 should share one reduce call, but the comparator that groups them does not return 0.</source>
        <translation>同一组被拆开了：键 %1 和 %2 应该进入同一次 reduce 调用，分组时比较器却没有返回 0。</translation>
    </message>
    <message>
        <source>“%1” is only for a lesson whose job is a project.</source>
        <translation>“%1”只适用于以项目为作业的课程。</translation>
    </message>
    <message>
        <source>For a project, “second_data” is a table of files, as [project.files] is.</source>
        <translation>对于项目，“second_data”是一张文件表，写法与 [project.files] 相同。</translation>
    </message>
    <message>
        <source>A lesson holds its own Java. Put each file under [project.texts], by its name alone, and leave out “sources”.</source>
        <translation>课程的 Java 代码要写在课程文件里。请把每个文件放到 [project.texts] 下，只写文件名，并去掉“sources”。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, all with the key %4. It may get at most %5.</source>
        <translation>%3 条记录中，ReduceTask %1 收到了 %2 条，键全是 %4。它最多只能收到 %5 条。</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
    <message>
        <source>The job has %1 MapTasks. It may have at most %2.</source>
        <translation>作业有 %1 个 MapTask，最多只能有 %2 个。</translation>
    </message>
    <message>
        <source>This is not the task&apos;s job. Reset the task.</source>
        <translation>这不是这道练习的作业。请重置练习。</translation>
    </message>
    <message>
        <source>The driver fails.</source>
        <translation>驱动类运行失败。</translation>
    </message>
    <message>
        <source>The driver stops after job %1, and a further job is needed. A job runs only when you call its waitForCompletion.</source>
        <translation>驱动类在作业 %1 之后就结束了，但还需要一个作业。只有调用了 waitForCompletion，作业才会运行。</translation>
    </message>
    <message>
        <source>“chain_job” is %1, but the program&apos;s last job is number %2.</source>
        <translation>“chain_job”是 %1，但程序的最后一个作业是第 %2 个。</translation>
    </message>
    <message>
        <source>The project has no file “%1”.</source>
        <translation>项目中没有文件“%1”。</translation>
    </message>
    <message>
        <source>%1 does not have this text. Copy it exactly, with its spaces.</source>
        <translation>%1 中没有这段文字。请连同空格原样复制。</translation>
    </message>
    <message>
        <source>%1 has this text more than once. Give a longer piece of it.</source>
        <translation>这段文字在 %1 中不止出现一次。请给出更长的一段。</translation>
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
        <source>× You said: %1
The answer: %2</source>
        <translation>× 你的预测：%1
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
        <source>× Right on the lesson&apos;s data, but not on a second data set.</source>
        <translation>× 用本课的数据结果正确，换一组数据就不对了。</translation>
    </message>
    <message>
        <source>× Not yet.</source>
        <translation>× 还不对。</translation>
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
    <name>MainWindow</name>
    <message>
        <source>Present (F11)</source>
        <translation>演示 (F11)</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The submissions: a folder, a .zip or a job file for each student.</source>
        <translation>提交的内容：每个学生一个文件夹、.zip 或作业文件。</translation>
    </message>
    <message>
        <source>The file of marks to write: .xlsx or .csv.</source>
        <translation>要写出的成绩表：.xlsx 或 .csv。</translation>
    </message>
    <message>
        <source>Replaces an earlier file of that name.</source>
        <translation>替换已有的同名文件。</translation>
    </message>
    <message>
        <source>The name of the file of marks must end in .xlsx or .csv.</source>
        <translation>成绩表的文件名必须以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>Passed: %1 of %2.</source>
        <translation>共 %2 人，%1 人通过。</translation>
    </message>
    <message>
        <source>Mark homework…</source>
        <translation>批改作业…</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>返回成绩表</translation>
    </message>
    <message>
        <source>The output is right on all the data.</source>
        <translation>在全部数据上输出都正确。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>第一处差异</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The marks are saved as %1.</source>
        <translation>成绩表已保存为 %1。</translation>
    </message>
    <message>
        <source>There is no run of %1 to open. %2</source>
        <translation>%1 没有可以打开的运行过程。%2</translation>
    </message>
    <message>
        <source>The solution writes nothing, so there is no answer to mark by.</source>
        <translation>参考答案没有任何输出，无法据此批改。</translation>
    </message>
    <message>
        <source>The submission changes %1, which the assignment does not allow.</source>
        <translation>提交的内容修改了%1，而题目不允许修改它。</translation>
    </message>
    <message>
        <source>“may_change” names %1, and the solution has no such file.</source>
        <translation>“may_change”中有 %1，但参考答案没有这个文件。</translation>
    </message>
    <message>
        <source>The assignment is to change parts of a project, and this is a job of rules.</source>
        <translation>题目要求修改项目的某些部分，提交的却是由规则组成的作业。</translation>
    </message>
    <message>
        <source>The assignment is to change parts of its job file, and this is a project.</source>
        <translation>题目要求修改作业文件的某些部分，提交的却是项目。</translation>
    </message>
    <message>
        <source>Each output file must have the lines of the solution&apos;s file, in any order.</source>
        <translation>每个输出文件的行必须与参考答案的对应文件相同，顺序不限。</translation>
    </message>
    <message>
        <source>Each output file must have the lines of the solution&apos;s file, in its order. The order of ties is free.</source>
        <translation>每个输出文件的行及其顺序必须与参考答案的对应文件相同。并列记录的顺序不限。</translation>
    </message>
    <message>
        <source>The number of reducers and the order of the lines are free.</source>
        <translation>Reducer 的个数和行的顺序都不限。</translation>
    </message>
    <message>
        <source>The number of reducers is free. Each output file must be in the solution&apos;s order, except for ties.</source>
        <translation>Reducer 的个数不限。除并列记录外，每个输出文件内部的顺序必须与参考答案相同。</translation>
    </message>
    <message>
        <source>The number of reducers is free. Each output file must hold whole groups, in the solution&apos;s order, except for ties.</source>
        <translation>Reducer 的个数不限。每个输出文件中的分组必须完整；除并列记录外，顺序必须与参考答案相同。</translation>
    </message>
    <message>
        <source>The number of reducers is free. Read in turn, the output files must be in the solution&apos;s order, except for ties.</source>
        <translation>Reducer 的个数不限。各输出文件依次连起来，除并列记录外，顺序必须与参考答案相同。</translation>
    </message>
    <message>
        <source>The output has no file whose name starts with %1.</source>
        <translation>输出中没有名字以 %1 开头的文件。</translation>
    </message>
    <message>
        <source>ReduceTask %1: %2</source>
        <translation>ReduceTask %1：%2</translation>
    </message>
    <message>
        <source>On the hidden data “%1”: %2</source>
        <translation>在隐藏数据“%1”上：%2</translation>
    </message>
    <message>
        <source>The solution runs no job.</source>
        <translation>参考答案没有运行任何作业。</translation>
    </message>
    <message>
        <source>This is the students&apos; copy of the assignment, which has no solution. Mark with the teacher&apos;s file.</source>
        <translation>这是题目的学生版，其中没有参考答案。请用教师版文件批改。</translation>
    </message>
    <message>
        <source>%1
This is about the assignment itself, so nothing was marked.</source>
        <translation>%1
这是题目本身的问题，因此没有批改任何内容。</translation>
    </message>
    <message>
        <source>The program does not read the assignment&apos;s data.</source>
        <translation>程序没有读取题目的数据。</translation>
    </message>
    <message>
        <source>The output does not come from the input: it stays the same when rows of the input are left out.</source>
        <translation>输出不是由输入得出的：去掉输入中的一些行，输出仍然不变。</translation>
    </message>
    <message>
        <source>It cannot be compiled.</source>
        <translation>无法编译。</translation>
    </message>
    <message>
        <source>The program reads %1, for which the assignment has no data.</source>
        <translation>程序要读取 %1，但题目没有与之对应的数据。</translation>
    </message>
    <message>
        <source>The program ends before it has run a job.</source>
        <translation>程序还没有运行作业就结束了。</translation>
    </message>
    <message>
        <source>It was stopped after %1 seconds. Is there a loop that never ends?</source>
        <translation>运行 %1 秒后被终止。是不是有死循环？</translation>
    </message>
    <message>
        <source>Line %1 of %2 has other tabs or spaces than it should:
%3
It should be:
%4</source>
        <translation>%2 的第 %1 行中，制表符或空格不对：
%3
应该是：
%4</translation>
    </message>
    <message>
        <source>The lines are in the wrong order. Line %1 of %2 is:
%3
It should be:
%4</source>
        <translation>行的顺序不对。%2 的第 %1 行是：
%3
应该是：
%4</translation>
    </message>
    <message>
        <source>The lines are in the wrong order. Line %1 of %2 is:
%3
It should come before:
%4</source>
        <translation>行的顺序不对。%2 的第 %1 行是：
%3
它应该排在这一行之前：
%4</translation>
    </message>
    <message>
        <source>A group was split. Line %1 of %2 is:
%3
It should be in one file with this line of %4:
%5</source>
        <translation>同一组被拆开了。%2 的第 %1 行是：
%3
它应该与 %4 中的这一行在同一个文件里：
%5</translation>
    </message>
    <message>
        <source>The data for %1 lies in a .zip and is not UTF-8. Unpack the assignment.</source>
        <translation>%1 的数据在 .zip 中，而且不是 UTF-8。请先把题目解压。</translation>
    </message>
    <message>
        <source>The solution does not read the path %1.</source>
        <translation>参考答案没有读取路径 %1。</translation>
    </message>
    <message>
        <source>There are several programs. The one that passed is %1.</source>
        <translation>有多个程序。通过的是 %1。</translation>
    </message>
    <message>
        <source>There are several programs. The one that came nearest is %1.</source>
        <translation>有多个程序。最接近正确的是 %1。</translation>
    </message>
    <message>
        <source>The search for findings could not be finished.</source>
        <translation>诊断未能完成。</translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation>%1（%2，第 %3 行）</translation>
    </message>
    <message>
        <source>There is not enough memory to run it.</source>
        <translation>内存不足，无法运行。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>The output is far too large.</source>
        <translation>输出过大。</translation>
    </message>
    <message>
        <source>The output file %1 is not text, so it cannot be compared.</source>
        <translation>输出文件 %1 不是文本，无法比较。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>%1 is a link, and was not followed.</source>
        <translation>%1 是链接，没有读取它指向的内容。</translation>
    </message>
    <message>
        <source>%1 lies within too many archives.</source>
        <translation>%1 外面的压缩包层数太多。</translation>
    </message>
    <message>
        <source>%1 is there twice. The last one was used.</source>
        <translation>%1 出现了两次，采用的是最后一个。</translation>
    </message>
    <message>
        <source>The submission is too large. It may hold %1 MB of Java and job files, and %2 MB of .zip files.</source>
        <translation>提交的内容太大。Java 和作业文件最多 %1 MB，.zip 文件最多 %2 MB。</translation>
    </message>
    <message>
        <source>The submission has more than %1 files.</source>
        <translation>提交的内容超过 %1 个文件。</translation>
    </message>
    <message>
        <source>This is no folder. Put the submissions into one, with a folder, a .zip or a job file for each student.</source>
        <translation>这不是文件夹。请把提交的内容放进一个文件夹，每个学生一个文件夹、.zip 或作业文件。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>没有这个文件夹。</translation>
    </message>
    <message>
        <source>This folder holds no submission.</source>
        <translation>这个文件夹中没有提交的内容。</translation>
    </message>
    <message>
        <source>The job file names Java that was not handed in with it. Put both into one folder or .zip.</source>
        <translation>作业文件引用的 Java 没有一起提交。请把两者放进同一个文件夹或 .zip。</translation>
    </message>
    <message>
        <source>%1 cannot be opened, since it is not a .zip. Unpack it, and mark again.</source>
        <translation>%1 不是 .zip，无法打开。请解压后重新批改。</translation>
    </message>
    <message>
        <source>There is only compiled Java, such as %1. The .java files are needed.</source>
        <translation>只有编译后的 Java，例如 %1。需要的是 .java 文件。</translation>
    </message>
    <message>
        <source>%1 is a document. There is no Java and no job file to run.</source>
        <translation>%1 是文档。没有可以运行的 Java 或作业文件。</translation>
    </message>
    <message>
        <source>The submission is empty.</source>
        <translation>提交的内容是空的。</translation>
    </message>
    <message>
        <source>There is no Java and no job file to run, only other files such as %1.</source>
        <translation>没有可以运行的 Java 或作业文件，只有 %1 之类的其他文件。</translation>
    </message>
    <message>
        <source>Line %1 of %2 repeats a row, where another row of the tie should be:
%3</source>
        <translation>%2 的第 %1 行重复了一条记录，这里应该是并列的另一条记录：
%3</translation>
    </message>
    <message>
        <source>These programs were handed in:
%1</source>
        <translation>提交了这些程序：
%1</translation>
    </message>
    <message>
        <source>The version that was marked leaves out these files:
%1</source>
        <translation>批改所用的版本不包含这些文件：
%1</translation>
    </message>
    <message>
        <source>ShuffleScope failed while it marked this submission: %1</source>
        <translation>ShuffleScope 在批改这份提交时出错：%1</translation>
    </message>
    <message>
        <source>Check this one yourself. The order of ties changes what the solution writes, and there are too many orders to try. In the nearest one:
%1</source>
        <translation>请亲自检查这一份。并列记录的顺序会改变参考答案的输出，而顺序太多，无法逐一尝试。按最接近的顺序：
%1</translation>
    </message>
    <message>
        <source>Check this one yourself. The solution writes this if it gets its groups in another order, which is right only if their rows tie. In the solution&apos;s own order:
%1</source>
        <translation>请亲自检查这一份。参考答案按另一种顺序收到各个分组时，也会写出这样的输出；只有这些记录确实并列，它才正确。按参考答案自己的顺序：
%1</translation>
    </message>
    <message>
        <source>For you to check: %1. Their rows say why.</source>
        <translation>需要你检查：%1 人。原因写在各自的行中。</translation>
    </message>
    <message>
        <source>check</source>
        <translation>待检查</translation>
    </message>
    <message>
        <source>Check this one yourself. It is right if the task is to group, and wrong if the task is to sort. To settle this for all, set free_reducers = true for grouping, or order_counts = true for sorting. As a sort:
%1</source>
        <translation>请亲自检查这一份。如果题目只要求分组，它是正确的；如果要求排序，它是错误的。要对全班统一判定：只要求分组请设置 free_reducers = true，要求排序请设置 order_counts = true。按排序来判：
%1</translation>
    </message>
    <message>
        <source>Check this one yourself. The solution&apos;s map chooses rows by their order in its input. Other rows are right if they tie with those:
%1</source>
        <translation>请亲自检查这一份。参考答案的 map 按输入中的先后取舍记录。若这份作业选的记录与它们并列，也是对的：
%1</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>map() is still on line %1, “%2”.</source>
        <translation>map() 还在处理第 %1 行“%2”。</translation>
    </message>
    <message>
        <source>map() reads line %1, “%2”.</source>
        <translation>map() 读入第 %1 行“%2”。</translation>
    </message>
    <message>
        <source>It emits the key %1, with no value.</source>
        <translation>输出键 %1，没有值。</translation>
    </message>
    <message>
        <source>It emits the key %1 with the value %2.</source>
        <translation>输出键 %1，值为 %2。</translation>
    </message>
    <message>
        <source>getPartition returns %1 for %2.</source>
        <translation>getPartition 对 %2 返回 %1。</translation>
    </message>
    <message>
        <source>The keys gave no split point, so there is one range.</source>
        <translation>从这些键中取不出分割点，所以只有一个区间。</translation>
    </message>
    <message>
        <source>It emits nothing.</source>
        <translation>没有输出任何记录。</translation>
    </message>
    <message>
        <source>Line %1 of its Java decides.</source>
        <translation>结果由 Java 代码第 %1 行给出。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The combiner is called for %1 alone.</source>
        <translation>这一组只有 %1，同样要调用 Combiner。</translation>
    </message>
    <message>
        <source>The combiner is called for %1 records with key %2.</source>
        <translation>键为 %2 的 %1 条记录交给 Combiner。</translation>
    </message>
    <message>
        <source>The combiner is called for key %1 with the values %2.</source>
        <translation>调用 Combiner，键是 %1，值是 %2。</translation>
    </message>
    <message>
        <source>It emits %1, and only that is written.</source>
        <translation>它输出 %1，写入磁盘的只有这个结果。</translation>
    </message>
    <message>
        <source>Only the segment from %1 holds records of P%2.</source>
        <translation>只有来自%1 的段里有 P%2 的记录。</translation>
    </message>
    <message>
        <source>So this merge has nothing to compare, and copies them.</source>
        <translation>所以这次归并无需比较，照抄即可。</translation>
    </message>
    <message>
        <source>Each is sorted already, so only their heads are compared.</source>
        <translation>每一段都已有序，所以只需比较各段的队首。</translation>
    </message>
    <message>
        <source>%1 segments of P%2 are merged into one.</source>
        <translation>把 P%2 的 %1 个段归并成一个。</translation>
    </message>
    <message>
        <source>A pass takes at most %1, the shortest first, so another pass will follow.</source>
        <translation>每轮最多归并 %1 个段，先挑短的，所以之后还有一轮。</translation>
    </message>
    <message>
        <source>Next, the stream is cut into groups.</source>
        <translation>接下来把这条流切分成组。</translation>
    </message>
    <message>
        <source>This pass wrote a new segment of %1, which waits with the others.</source>
        <translation>这一轮写出一个 %1 的新段，和其余的段一起等待归并。</translation>
    </message>
    <message>
        <source>Its records will be written again, and so count again in Spilled Records.</source>
        <translation>这些记录还要再写一次，所以会再次计入 Spilled Records。</translation>
    </message>
    <message>
        <source>It holds no records, so it is dropped.</source>
        <translation>段里没有记录，直接丢弃。</translation>
    </message>
    <message>
        <source>It holds one record, %1.</source>
        <translation>段里只有一条记录：%1。</translation>
    </message>
    <message>
        <source>It holds %1 records, from %2 to %3.</source>
        <translation>段里有 %1 条记录，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>The sort comparator takes the heads %1 and %2.</source>
        <translation>排序比较器比较队首 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1: a tie.</source>
        <translation>返回 %1：两者相等。</translation>
    </message>
    <message>
        <source>reduce() writes “%1”.</source>
        <translation>reduce() 写出“%1”。</translation>
    </message>
    <message>
        <source>reduce() writes %1 lines, the last of them “%2”.</source>
        <translation>reduce() 写出 %1 行，最后一行是“%2”。</translation>
    </message>
    <message>
        <source>The loop takes the next value, and the same key object now holds %1.</source>
        <translation>循环取出下一个值，同一个 key 对象的内容变成了 %1。</translation>
    </message>
    <message>
        <source>The loop takes a value, and the key object holds %1.</source>
        <translation>循环取出一个值，key 对象的内容是 %1。</translation>
    </message>
    <message>
        <source>The loop takes the value %1, and the same key object now holds %2.</source>
        <translation>循环取出值 %1，同一个 key 对象的内容变成了 %2。</translation>
    </message>
    <message>
        <source>The loop takes the value %1, and the key object holds %2.</source>
        <translation>循环取出值 %1，key 对象的内容是 %2。</translation>
    </message>
    <message>
        <source>It still writes %1, as an empty file.</source>
        <translation>它仍会写出 %1，只是文件为空。</translation>
    </message>
    <message>
        <source>%1 is complete, with one line.</source>
        <translation>%1 写完了，共 1 行。</translation>
    </message>
    <message>
        <source>%1 is complete, with %2 lines.</source>
        <translation>%1 写完了，共 %2 行。</translation>
    </message>
    <message>
        <source>The job has no grouping comparator, so the sort comparator makes the groups.</source>
        <translation>作业没有设置分组比较器，所以由排序比较器来分组。</translation>
    </message>
    <message>
        <source>The sort comparator takes the neighbours %1 and %2.</source>
        <translation>排序比较器比较相邻的 %1 和 %2。</translation>
    </message>
    <message>
        <source>The grouping comparator takes the neighbours %1 and %2.</source>
        <translation>分组比较器比较相邻的 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1, so the group goes on.</source>
        <translation>返回 %1，仍是同一组。</translation>
    </message>
    <message>
        <source>It returns %1, so a new group starts.</source>
        <translation>返回 %1，于是开始新的一组。</translation>
    </message>
    <message>
        <source>reduce() is called for group %1. The key object holds its first key, %2.</source>
        <translation>为第 %1 组调用 reduce()，key 对象里是本组的第一个键 %2。</translation>
    </message>
    <message>
        <source>reduce() returns with one value unread.</source>
        <translation>reduce() 返回了，还有 1 个值没有读。</translation>
    </message>
    <message>
        <source>reduce() returns with %1 values unread.</source>
        <translation>reduce() 返回了，还有 %1 个值没有读。</translation>
    </message>
    <message>
        <source>The job is done, and an empty file named _SUCCESS says so.</source>
        <translation>作业完成，标志是一个名为 _SUCCESS 的空文件。</translation>
    </message>
    <message>
        <source>The result is %1 files. Hadoop does not merge them.</source>
        <translation>结果是 %1 个文件，Hadoop 不会再把它们归并起来。</translation>
    </message>
    <message>
        <source>The sort comparator takes %1 and %2.</source>
        <translation>排序比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>%1 is in P%3 and %2 is in P%4, so the comparator is not asked.</source>
        <translation>%1 属于 P%3，%2 属于 P%4，所以不调用比较器。</translation>
    </message>
    <message>
        <source>Quicksort is choosing a pivot: the sort comparator takes %1 and %2.</source>
        <translation>快速排序正在选基准：排序比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>Quicksort went too deep, so heap sort has the comparator take %1 and %2.</source>
        <translation>快速排序递归过深，改用堆排序：比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>Both are in P%3, so the sort comparator takes %1 and %2.</source>
        <translation>两者都属于 P%3，所以让排序比较器比较 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1: a tie with the pivot.</source>
        <translation>返回 %1：与基准相等。</translation>
    </message>
    <message>
        <source>The top of the heap goes to the end of what is still unsorted.</source>
        <translation>堆顶被换到未排序部分的末尾。</translation>
    </message>
    <message>
        <source>Each was on the wrong side of the pivot.</source>
        <translation>这两项原来都站错了边。</translation>
    </message>
    <message>
        <source>Quicksort is gathering the pivot and its ties. Such jumps mix up equal keys.</source>
        <translation>快速排序在归拢基准和与它相等的记录。这样的跳跃会打乱相等键的先后。</translation>
    </message>
    <message>
        <source>The sort is done, after one comparison.</source>
        <translation>排序完成，只比较了 1 次。</translation>
    </message>
    <message>
        <source>The sort is done, after %1 comparisons.</source>
        <translation>排序完成，共比较 %1 次。</translation>
    </message>
    <message>
        <source>The mapper is in setup() or cleanup(), and has no line.</source>
        <translation>Mapper 正在执行 setup() 或 cleanup()，没有对应的输入行。</translation>
    </message>
    <message>
        <source>It writes a record that is not stored as text.</source>
        <translation>它写出一条记录，这条记录不以文本形式保存。</translation>
    </message>
    <message>
        <source>It writes “%1”.</source>
        <translation>它写出“%1”。</translation>
    </message>
    <message>
        <source>It writes “%1” straight to %2.</source>
        <translation>它把“%1”直接写入 %2。</translation>
    </message>
    <message>
        <source>Line %1 of %2 decides.</source>
        <translation>结果由 %2 第 %1 行给出。</translation>
    </message>
    <message>
        <source>The class %1 decides.</source>
        <translation>结果由 %1 类给出。</translation>
    </message>
    <message>
        <source>Its output format leaves no part file.</source>
        <translation>它的输出格式不产生 part 文件。</translation>
    </message>
    <message>
        <source>%1 is complete. Its records are not stored as text.</source>
        <translation>%1 写完了，其中的记录不以文本形式保存。</translation>
    </message>
    <message>
        <source>In setup() or cleanup(), the combiner emits %1.</source>
        <translation>Combiner 在 setup() 或 cleanup() 中输出 %1。</translation>
    </message>
    <message>
        <source>It is written as it comes, and is not sorted again.</source>
        <translation>它按输出的顺序写入，不再排序。</translation>
    </message>
    <message>
        <source>reduce() writes “%1” to %2.</source>
        <translation>reduce() 把“%1”写入 %2。</translation>
    </message>
    <message>
        <source>The reducer is in setup() or cleanup(), and has no group.</source>
        <translation>Reducer 正在执行 setup() 或 cleanup()，没有对应的组。</translation>
    </message>
    <message>
        <source>A second thread takes over the spill, and map() does not wait for it.</source>
        <translation>溢写交给另一个线程去做，map() 不用等它。</translation>
    </message>
    <message>
        <source>It writes %1 into the free part of the ring, from a new equator.</source>
        <translation>空闲区里定出一条新赤道，%1 从这里开始写。</translation>
    </message>
    <message>
        <source>While the spill is being written, %1 joins the ring.</source>
        <translation>溢写还在进行，%1 已经写进了缓冲区。</translation>
    </message>
    <message>
        <source>map() has to wait only if the free part runs out.</source>
        <translation>只有空闲区用完了，map() 才需要等待。</translation>
    </message>
    <message>
        <source>The record %1 joins the ring: %2 of data on one side, a 16 B index entry on the other.</source>
        <translation>记录 %1 写进缓冲区：一边是 %2 的数据，另一边是 16 B 的索引项。</translation>
    </message>
    <message>
        <source>Now %1 are in use. A spill starts at the soft limit, %2.</source>
        <translation>现在用了 %1。用到阈值 %2 就开始溢写。</translation>
    </message>
    <message>
        <source>The ring holds %1 of data and %2 of index: %3 in all.</source>
        <translation>缓冲区里有 %1 数据和 %2 索引，一共 %3。</translation>
    </message>
    <message>
        <source>The next index entry makes %1. The soft limit is %2, so a spill starts.</source>
        <translation>再加一个索引项就是 %1，而阈值是 %2，所以开始溢写。</translation>
    </message>
    <message>
        <source>The next record needs %1 more, and the ring has only %2, so a spill starts.</source>
        <translation>下一条记录还要 %1，而缓冲区总共只有 %2，所以开始溢写。</translation>
    </message>
    <message>
        <source>MapTask %1 has read its last line.</source>
        <translation>MapTask %1 读完了最后一行。</translation>
    </message>
    <message>
        <source>What is in the ring is now sorted and spilled, though the ring is not full.</source>
        <translation>缓冲区虽然没满，里面的记录现在也要排序、溢写。</translation>
    </message>
    <message>
        <source>The spill follows the sorted index. The next entry points to byte %1.</source>
        <translation>溢写按排好序的索引来写。下一个索引项指向第 %1 字节。</translation>
    </message>
    <message>
        <source>There lies %1, which is written to the segment for P%2.</source>
        <translation>那里存放着 %1，把它写进 P%2 的段。</translation>
    </message>
    <message>
        <source>Spill %1 is one file of %2, with a sorted segment for each partition.</source>
        <translation>溢写 %1 得到一个 %2 的文件，每个分区在里面各占一段，段内有序。</translation>
    </message>
    <message>
        <source>Its part of the ring is free again.</source>
        <translation>它在缓冲区里占的空间又空出来了。</translation>
    </message>
    <message>
        <source>It is this MapTask’s last spill.</source>
        <translation>这是这个 MapTask 的最后一次溢写。</translation>
    </message>
    <message>
        <source>Its Java reads only the field %1: %2 and %3.</source>
        <translation>它的 Java 代码只看 %1 字段：%2 和 %3。</translation>
    </message>
    <message>
        <source>They are equal in the field %1.</source>
        <translation>%1 字段相等。</translation>
    </message>
    <message>
        <source>They are equal in the fields %1.</source>
        <translation>%1 这几个字段都相等。</translation>
    </message>
    <message>
        <source>The field %1 is descending, and %2.</source>
        <translation>%1 字段按降序排，而 %2。</translation>
    </message>
    <message>
        <source>In the field %1, %2.</source>
        <translation>看 %1 字段，%2。</translation>
    </message>
    <message>
        <source>A file is cut only if it is larger than a block.</source>
        <translation>文件比一个块大，才会被切开。</translation>
    </message>
    <message>
        <source>No file is larger than a block, so each file is one split.</source>
        <translation>这些文件都不比一个块大，所以一个文件就是一个切片。</translation>
    </message>
    <message>
        <source>This job cuts after every %1 rows. By default, Hadoop cuts after each block.</source>
        <translation>这个作业每 %1 行切分一次。Hadoop 默认是按块来切的。</translation>
    </message>
    <message>
        <source>A split ends after %1. A line that crosses a cut is read with the earlier split.</source>
        <translation>每满 %1 切分一次。被切到的那一行，整行归前一个切片。</translation>
    </message>
    <message>
        <source>The job’s input format chooses where to cut.</source>
        <translation>在哪里切，由作业的输入格式决定。</translation>
    </message>
    <message>
        <source>The input has no split, so there is no MapTask.</source>
        <translation>输入没有任何切片，所以没有 MapTask。</translation>
    </message>
    <message>
        <source>The input is one split, so there is one MapTask.</source>
        <translation>输入只有一个切片，所以只启动一个 MapTask。</translation>
    </message>
    <message>
        <source>The input is cut into %1 splits, and each gets a MapTask.</source>
        <translation>输入分成 %1 个切片，每个切片交给一个 MapTask。</translation>
    </message>
    <message>
        <source>MapTask %1 starts on split %1, with a new %2.</source>
        <translation>MapTask %1 新建一个 %2，开始处理切片 %1。</translation>
    </message>
    <message>
        <source>MapTask %1 starts on split %1.</source>
        <translation>MapTask %1 开始处理切片 %1。</translation>
    </message>
    <message>
        <source>All MapTasks start together. We follow this one first.</source>
        <translation>所有 MapTask 同时开始，我们先看这一个。</translation>
    </message>
    <message>
        <source>All MapTasks start together, so we go back in time to follow this one.</source>
        <translation>所有 MapTask 是同时开始的，所以我们回到开头，再看这一个。</translation>
    </message>
    <message>
        <source>The hash of %1 is %2. The mask makes that %3, and %3 % %4 is %5.</source>
        <translation>%1 的哈希值是 %2，去掉符号位得 %3，%3 % %4 等于 %5。</translation>
    </message>
    <message>
        <source>The hash of %1 is %2, and %3 % %4 is %5.</source>
        <translation>%1 的哈希值是 %2，%3 % %4 等于 %5。</translation>
    </message>
    <message>
        <source>%1 goes before the first split point, %2.</source>
        <translation>%1 排在第一个分割点 %2 的前面。</translation>
    </message>
    <message>
        <source>%1 is in the last range, which starts at %2.</source>
        <translation>%1 落在最后一个区间里，这个区间从 %2 开始。</translation>
    </message>
    <message>
        <source>%1 is in the range that starts at %2 and ends before %3.</source>
        <translation>%1 落在从 %2 开始、到 %3 之前的区间里。</translation>
    </message>
    <message>
        <source>%1 is marked P%2, and will go to ReduceTask %2.</source>
        <translation>给 %1 标上 P%2，以后它会交给 ReduceTask %2。</translation>
    </message>
    <message>
        <source>With one ReduceTask, Hadoop does not call the partitioner.</source>
        <translation>只有一个 ReduceTask 时，Hadoop 不调用分区器。</translation>
    </message>
    <message>
        <source>Each MapTask’s records are in the order in which it wrote them.</source>
        <translation>每个 MapTask 的记录都保持写出时的顺序。</translation>
    </message>
    <message>
        <source>ReduceTask %1 merges the %2 segments that it has copied.</source>
        <translation>ReduceTask %1 把拷贝来的 %2 个段归并起来。</translation>
    </message>
    <message>
        <source>ReduceTask %1 now has all of P%1 as one sorted stream.</source>
        <translation>现在 P%1 的全部记录在 ReduceTask %1 里排成了一条有序的流。</translation>
    </message>
    <message>
        <source>P%1 of MapTask %2 is now one segment of %3.</source>
        <translation>MapTask %2 的 P%1 现在成了一个 %3 的段。</translation>
    </message>
    <message>
        <source>MapTask %1 emitted nothing, so its segments are all empty.</source>
        <translation>MapTask %1 没有输出记录，所以它的段都是空的。</translation>
    </message>
    <message>
        <source>MapTask %1 made one spill, which is its output with no merge.</source>
        <translation>MapTask %1 只溢写了一次，不用归并，这个文件就是它的输出。</translation>
    </message>
    <message>
        <source>MapTask %1 has merged its %2 spills into one file.</source>
        <translation>MapTask %1 把 %2 个溢写文件归并成了一个。</translation>
    </message>
    <message>
        <source>The file stays on its own disk until the ReduceTasks copy their segments.</source>
        <translation>这个文件留在本地磁盘上，等各个 ReduceTask 来拷贝自己的段。</translation>
    </message>
    <message>
        <source>ReduceTask %1 copies the segment for P%1 from MapTask %2: %3.</source>
        <translation>ReduceTask %1 从 MapTask %2 拷贝 P%1 的段，共 %3。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first.</source>
        <translation>返回 %1，键 %2 排在前面。</translation>
    </message>
    <message>
        <source>Of all the heads, %1 from %2 goes first.</source>
        <translation>所有队首里，%2 的 %1 排在最前面。</translation>
    </message>
    <message>
        <source>It comes next, and its segment is used up.</source>
        <translation>下一个就取它，它所在的段就取完了。</translation>
    </message>
    <message>
        <source>It comes next, and the record behind it becomes a head.</source>
        <translation>下一个就取它，它后面的记录成为新的队首。</translation>
    </message>
    <message>
        <source>ReduceTask %1 asks every MapTask for its segment of P%1.</source>
        <translation>ReduceTask %1 向每个 MapTask 要 P%1 的那一段。</translation>
    </message>
    <message>
        <source>The other ReduceTasks do the same, at the same time.</source>
        <translation>其他 ReduceTask 同时也在这样做。</translation>
    </message>
    <message>
        <source>ReduceTask %1 stops early. Records that it never reads: %2.</source>
        <translation>ReduceTask %1 提前结束了，还有 %2 条记录没有读。</translation>
    </message>
    <message>
        <source>ReduceTask %1 has no more groups.</source>
        <translation>ReduceTask %1 处理完了所有的组。</translation>
    </message>
    <message>
        <source>No record reached ReduceTask %1, so reduce() is never called.</source>
        <translation>ReduceTask %1 没有分到记录，所以一次也不调用 reduce()。</translation>
    </message>
    <message>
        <source>One ReduceTask saw every key, so its file is the whole result.</source>
        <translation>所有的键都经过同一个 ReduceTask，它的文件就是全部结果。</translation>
    </message>
    <message>
        <source>The grouping comparator compares each key with the next, one record ahead of reduce().</source>
        <translation>分组比较器拿每个键和下一个键比较，总比 reduce() 先看一条记录。</translation>
    </message>
    <message>
        <source>Nothing is sorted again: 0 joins two neighbours, and anything else starts a new group.</source>
        <translation>这里不再排序：返回 0 就是同一组，否则另起一组。</translation>
    </message>
    <message>
        <source>The ReduceTask has stopped reading, so no further neighbours are compared.</source>
        <translation>ReduceTask 不再往下读了，后面的键也就不再比较。</translation>
    </message>
    <message>
        <source>The stream was one group, so reduce() was called once.</source>
        <translation>所有记录都是同一组，所以 reduce() 只调用了一次。</translation>
    </message>
    <message>
        <source>The stream had %1 groups, and reduce() was called once for each.</source>
        <translation>一共分出 %1 组，每组调用了一次 reduce()。</translation>
    </message>
    <message>
        <source>Hadoop found each cut while reduce() was reading, so no group had to fit in memory.</source>
        <translation>Hadoop 是一边让 reduce() 读、一边分组的，不必把整组放进内存。</translation>
    </message>
    <message>
        <source>Hadoop has skipped what was left of the group.</source>
        <translation>这一组剩下的记录，Hadoop 直接跳过了。</translation>
    </message>
    <message>
        <source>The sort comparator takes the pivot %1, and %2 at the right cursor.</source>
        <translation>排序比较器比较基准 %1 和右指针处的 %2。</translation>
    </message>
    <message>
        <source>The sort comparator takes %1 at the left cursor, and the pivot %2.</source>
        <translation>排序比较器比较左指针处的 %1 和基准 %2。</translation>
    </message>
    <message>
        <source>The record is on the wrong side of the pivot, so the cursor stops.</source>
        <translation>这条记录应该在基准的另一边，所以指针停下。</translation>
    </message>
    <message>
        <source>The record is on the correct side of the pivot, so the cursor moves on.</source>
        <translation>这条记录本来就该在基准的这一边，指针继续走。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and the two entries change places.</source>
        <translation>只看分区号就够了，两个索引项交换位置。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and the two entries stay in place.</source>
        <translation>只看分区号就够了，两个索引项不用交换。</translation>
    </message>
    <message>
        <source>It returns %1: the wrong side, so the cursor stops.</source>
        <translation>返回 %1：它该在另一边，指针停下。</translation>
    </message>
    <message>
        <source>It returns %1: the correct side, so the cursor moves on.</source>
        <translation>返回 %1：它就该在这一边，指针继续走。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first: they swap.</source>
        <translation>返回 %1，键 %2 排在前面，所以交换。</translation>
    </message>
    <message>
        <source>It returns %1: a tie, so they stay.</source>
        <translation>返回 %1：两者相等，不用交换。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first: they stay.</source>
        <translation>返回 %1，键 %2 排在前面，不用交换。</translation>
    </message>
    <message>
        <source>The index has one entry, so there is nothing to compare.</source>
        <translation>只有一个索引项，不需要比较。</translation>
    </message>
    <message>
        <source>Quicksort orders the %1 index entries by partition, then by key. No data moves.</source>
        <translation>快速排序给 %1 个索引项排序：先比分区号，再比键。数据不动。</translation>
    </message>
    <message>
        <source>For fewer than %1 entries, it uses insertion sort.</source>
        <translation>索引项不到 %1 个时，它改用插入排序。</translation>
    </message>
    <message>
        <source>It picks a pivot, and moves every entry to the correct side of it.</source>
        <translation>它先选一个基准，再把其余索引项分到基准的两边。</translation>
    </message>
    <message>
        <source>The entries of %1 and %2 change places.</source>
        <translation>%1 和 %2 的索引项交换位置。</translation>
    </message>
    <message>
        <source>The index is in order, and the data lies where it was.</source>
        <translation>索引排好了，数据还在原来的位置。</translation>
    </message>
    <message>
        <source>The record %1 and its index entry take %2, and the whole ring has only %3.</source>
        <translation>记录 %1 加上索引项要占 %2，而整个缓冲区只有 %3。</translation>
    </message>
    <message>
        <source>So it gets a spill of its own.</source>
        <translation>所以它要单独溢写一次。</translation>
    </message>
    <message>
        <source>The record that is larger than the ring is now spilled alone.</source>
        <translation>现在单独溢写这条比缓冲区还大的记录。</translation>
    </message>
    <message>
        <source>The ring holds %1 of data, %2 of index and %4 of padding: %3 in all.</source>
        <translation>缓冲区里有 %1 数据、%2 索引和 %4 空隙，一共 %3。</translation>
    </message>
    <message>
        <source>The input, cut into splits</source>
        <translation>输入数据的切片</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The job fails here.</source>
        <translation>作业在这里失败。</translation>
    </message>
    <message>
        <source>The job fails at %1.</source>
        <translation>作业在处理 %1 时失败。</translation>
    </message>
    <message>
        <source>The job fails comparing %1 with %2.</source>
        <translation>作业在比较 %1 和 %2 时失败。</translation>
    </message>
    <message>
        <source>merging</source>
        <translation>归并</translation>
    </message>
    <message>
        <source>its output</source>
        <translation>输出文件</translation>
    </message>
    <message>
        <source>merging P%1, pass %2</source>
        <translation>归并 P%1，第 %2 轮</translation>
    </message>
    <message>
        <source>merging P%1</source>
        <translation>归并 P%1</translation>
    </message>
    <message>
        <source>map()</source>
        <translation>map()</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>ring buffer</source>
        <translation>环形缓冲区</translation>
    </message>
    <message>
        <source>sorting spill %1</source>
        <translation>第 %1 号溢写的排序</translation>
    </message>
    <message>
        <source>grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>reduce(), call %1</source>
        <translation>第 %1 次调用 reduce()</translation>
    </message>
    <message>
        <source>outside reduce()</source>
        <translation>在 reduce() 之外</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>作业全景</translation>
    </message>
    <message>
        <source>Copying across the network</source>
        <translation>通过网络拷贝</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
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
    <name>Overview</name>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>local disk</source>
        <translation>本地磁盘</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>split</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>map()</source>
        <translation>map()</translation>
    </message>
    <message>
        <source>ring buffer</source>
        <translation>环形缓冲区</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢写文件</translation>
    </message>
    <message>
        <source>file.out</source>
        <translation>file.out</translation>
    </message>
    <message>
        <source>network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>已拷贝</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>归并结果</translation>
    </message>
    <message>
        <source>reduce()</source>
        <translation>reduce()</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>共 %1 行</translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢写</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>归并</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reduce</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>拷贝</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>GB18030, GBK (Simplified Chinese)</source>
        <translation>GB18030、GBK（简体中文）</translation>
    </message>
    <message>
        <source>Big5 (Traditional Chinese)</source>
        <translation>Big5（繁体中文）</translation>
    </message>
    <message>
        <source>Shift JIS (Japanese)</source>
        <translation>Shift JIS（日文）</translation>
    </message>
    <message>
        <source>Windows-949 (Korean)</source>
        <translation>Windows-949（韩文）</translation>
    </message>
    <message>
        <source>Windows-1252 (Western European)</source>
        <translation>Windows-1252（西欧）</translation>
    </message>
    <message>
        <source>Windows-1250 (Central European)</source>
        <translation>Windows-1250（中欧）</translation>
    </message>
    <message>
        <source>Windows-1251 (Cyrillic)</source>
        <translation>Windows-1251（西里尔文）</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>Job %1 of %2, which fails: %3</source>
        <translation>第 %1 个作业（共 %2 个，失败）：%3</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3</source>
        <translation>第 %1 个作业（共 %2 个）：%3</translation>
    </message>
    <message>
        <source>Previous job</source>
        <translation>上一个作业</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一个作业</translation>
    </message>
    <message>
        <source>The job shown</source>
        <translation>正在显示的作业</translation>
    </message>
    <message>
        <source>Input format</source>
        <translation>输入格式</translation>
    </message>
    <message>
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>Map key</source>
        <translation>Map 输出键</translation>
    </message>
    <message>
        <source>Map value</source>
        <translation>Map 输出值</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Combiner groups</source>
        <translation>Combiner 分组</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>Output key</source>
        <translation>输出键</translation>
    </message>
    <message>
        <source>Output value</source>
        <translation>输出值</translation>
    </message>
    <message>
        <source>Output format</source>
        <translation>输出格式</translation>
    </message>
    <message>
        <source>Driver and arguments</source>
        <translation>驱动类和参数</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动类</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Statics as on a cluster</source>
        <translation>静态字段同集群</translation>
    </message>
    <message>
        <source>Each task has static fields of its own. In an IDE, all tasks share those of the driver.</source>
        <translation>每个任务有自己的静态字段。在 IDE 中，所有任务共用驱动类的静态字段。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>rows kept in the job</source>
        <translation>保存在作业中的数据</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Forget this choice</source>
        <translation>取消这个选择</translation>
    </message>
    <message>
        <source>In the last good run</source>
        <translation>上一次成功运行时</translation>
    </message>
    <message>
        <source>What the driver set</source>
        <translation>驱动类的设置</translation>
    </message>
    <message>
        <source>as the driver sets it</source>
        <translation>按驱动类的设置</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>for each task</source>
        <translation>每个任务各自一份</translation>
    </message>
    <message>
        <source>Rows per MapTask</source>
        <translation>每个 MapTask 的行数</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 数</translation>
    </message>
    <message>
        <source>Buffer, in bytes</source>
        <translation>缓冲区（字节）</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>归并因子</translation>
    </message>
    <message>
        <source>Static fields</source>
        <translation>静态字段</translation>
    </message>
    <message>
        <source>No Java with a driver was found there. Choose your project&apos;s whole folder.</source>
        <translation>那里没有找到带驱动类的 Java 代码。请选择项目的整个文件夹。</translation>
    </message>
    <message>
        <source>Open a project&apos;s folder…</source>
        <translation>打开项目文件夹…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Open a .zip or .java files…</source>
        <translation>打开 .zip 或 .java 文件…</translation>
    </message>
    <message>
        <source>Java projects (*.zip *.java)</source>
        <translation>Java 项目 (*.zip *.java)</translation>
    </message>
    <message>
        <source>This Java needs its driver: the class whose main method sets up the job. Drop your project&apos;s whole folder here, or paste the driver first and then the other classes.</source>
        <translation>这段 Java 还需要驱动类，即在 main 方法中设置作业的那个类。请把项目的整个文件夹拖到这里，或者先粘贴驱动类，再粘贴其他类。</translation>
    </message>
    <message>
        <source>The project could not be opened. %1</source>
        <translation>无法打开项目。%1</translation>
    </message>
    <message>
        <source>The project has several files called %1. Open the one that you mean under Code, and paste there.</source>
        <translation>项目中有多个名为 %1 的文件。请在“代码”页打开你要改的那个，再粘贴。</translation>
    </message>
    <message>
        <source>%1 ended with status %2 before it ran a job. See what it printed under Console, and check its arguments.</source>
        <translation>%1 还没有运行作业就结束了，退出码为 %2。请在“控制台”查看它打印的内容，并检查参数。</translation>
    </message>
    <message>
        <source>On the first rows alone, the program does not come to this job.</source>
        <translation>只用前几行数据时，程序运行不到这个作业。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose it, or drop it here. The program can read it, but never changes it.</source>
        <translation>请选择，或把它拖到这里。程序可以读取它，但不会改动它。</translation>
    </message>
    <message>
        <source>Or type or paste its rows:</source>
        <translation>也可以直接输入或粘贴数据：</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Use these rows</source>
        <translation>使用这些数据</translation>
    </message>
    <message>
        <source>%1 reads %2. Which file is that?</source>
        <translation>%1 要读取 %2。它是哪个文件？</translation>
    </message>
    <message>
        <source>This project has several drivers. Which one do you want to run?</source>
        <translation>这个项目有多个驱动类。要运行哪一个？</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>This Java was saved in another encoding. Pick the one in which its text looks right.</source>
        <translation>这些 Java 文件不是用 UTF-8 保存的。请选择能正确显示文字的编码。</translation>
    </message>
    <message>
        <source>Discard the edit</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Edits run at once, and are saved in the job file.</source>
        <translation>修改会立即运行，并保存在作业文件中。</translation>
    </message>
    <message>
        <source>Your file is not changed until you save.</source>
        <translation>保存之前不会改动你的文件。</translation>
    </message>
    <message>
        <source>Edits run at once, whether you make them here or in your IDE.</source>
        <translation>在这里或在 IDE 中修改，都会立即运行。</translation>
    </message>
    <message>
        <source>Some of its characters cannot be written in its encoding, %1. “Save as” keeps your edit in a job file instead.</source>
        <translation>其中有些字符无法用它的编码 %1 写出。可以用“另存为”把修改保存到作业文件中。</translation>
    </message>
    <message>
        <source>“%1” was changed by another program after you began to edit it here. If you overwrite it, those changes are lost.</source>
        <translation>你在这里开始修改之后，“%1”被其他程序改动过。如果覆盖，那些改动会丢失。</translation>
    </message>
    <message>
        <source>“%1” may have changed since you began to edit it here. If you overwrite it, any such changes are lost.</source>
        <translation>你在这里开始修改之后，“%1”可能被改动过。如果覆盖，那些改动会丢失。</translation>
    </message>
    <message>
        <source>Save your Java</source>
        <translation>保存 Java 代码</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Or change its rows. They are then kept in the job.</source>
        <translation>也可以直接修改数据，修改后的数据保存在作业中。</translation>
    </message>
    <message>
        <source>Discard the rows that you typed?</source>
        <translation>要放弃你输入的数据吗？</translation>
    </message>
    <message>
        <source>Should your project read this data? It takes the place of what is now at this path:</source>
        <translation>要让项目读取这些数据吗？它会取代下面这个路径现有的内容：</translation>
    </message>
    <message>
        <source>Start a new job with it</source>
        <translation>用它新建作业</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Add a path…</source>
        <translation>添加路径…</translation>
    </message>
    <message>
        <source>A file of the project…</source>
        <translation>项目中的文件…</translation>
    </message>
    <message>
        <source>Only a small UTF-8 text can be taken from a .zip. Unpack %1, and choose it then.</source>
        <translation>只有较小的 UTF-8 文本才能直接从 .zip 中取用。请先解压 %1，再选择它。</translation>
    </message>
    <message>
        <source>Edit as a project</source>
        <translation>作为项目编辑</translation>
    </message>
    <message>
        <source>Only a job that runs can become a project. %1</source>
        <translation>只有能运行的作业才能变成项目。%1</translation>
    </message>
    <message>
        <source>This folder has several job files. Pick one, or cancel to open the project without any.</source>
        <translation>这个文件夹里有多个作业文件。请选择一个；如果取消，则不使用作业文件直接打开项目。</translation>
    </message>
    <message>
        <source>Type a path as your program spells it. Which file is that?</source>
        <translation>请按程序里的写法输入路径。它对应哪个文件？</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>The program ended with status %1, and ran no job.</source>
        <translation>程序以状态 %1 结束，没有运行任何作业。</translation>
    </message>
    <message>
        <source>There is no job %1. The program&apos;s last job is number %2.</source>
        <translation>没有第 %1 个作业。程序的最后一个作业是第 %2 个。</translation>
    </message>
    <message>
        <source>This is, or holds, a file that the program reads. Choose another name.</source>
        <translation>这是程序要读取的文件，或者包含这样的文件。请换一个名称。</translation>
    </message>
    <message>
        <source>The program reads %1, and was given the project&apos;s own %2.</source>
        <translation>程序要读取 %1，已把项目自带的 %2 提供给它。</translation>
    </message>
    <message>
        <source>The job has %1 reducers. ShuffleScope runs from 0 to %2.</source>
        <translation>这个作业有 %1 个 Reducer。ShuffleScope 支持 0 到 %2 个。</translation>
    </message>
    <message>
        <source>The project has several drivers. Choose one of these as main: %1</source>
        <translation>项目有多个驱动类。请从中选择一个作为 main：%1</translation>
    </message>
    <message>
        <source>The project has no driver %1. It has these: %2</source>
        <translation>项目中没有驱动类 %1。现有的驱动类是：%2</translation>
    </message>
    <message>
        <source>The project has no driver: none of its classes has a main method.</source>
        <translation>项目中没有驱动类：所有的类都没有 main 方法。</translation>
    </message>
    <message>
        <source>The record reader has given %1 records from %2 bytes, and was stopped. Does it ever say that there are no more?</source>
        <translation>RecordReader 从 %2 个字节中读出了 %1 条记录，已被停止。它是不是一直没有返回“已读完”？</translation>
    </message>
    <message>
        <source>The code has written far more records than it has read, and was stopped. Is there a loop that never ends?</source>
        <translation>代码写出的记录远多于读入的记录，已被停止。是否有死循环？</translation>
    </message>
    <message>
        <source>The job&apos;s code called System.exit(%1).</source>
        <translation>作业的代码调用了 System.exit(%1)。</translation>
    </message>
    <message>
        <source>The program has printed too much, and was stopped. Is there a loop that never ends?</source>
        <translation>程序打印的内容太多，已被停止。是否有死循环？</translation>
    </message>
    <message>
        <source>ShuffleScope does not run a job that is submitted from within another job.</source>
        <translation>ShuffleScope 不运行在另一个作业内部提交的作业。</translation>
    </message>
    <message>
        <source>The program has submitted %1 jobs, and was stopped. Is there a loop that never ends?</source>
        <translation>程序已经提交了 %1 个作业，已被停止。是否有死循环？</translation>
    </message>
    <message>
        <source>ShuffleScope does not run code that uses a job or a task after its end.</source>
        <translation>ShuffleScope 不运行在作业或任务结束后仍使用它的代码。</translation>
    </message>
    <message>
        <source>The program needs more than %1 tasks, and was stopped. Larger splits need fewer.</source>
        <translation>程序需要的任务超过 %1 个，已被停止。切片越大，需要的任务越少。</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>无法识别编码 %1。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>A project&apos;s sources are folders, .java files and .zip files.</source>
        <translation>项目的源代码只能是文件夹、.java 文件和 .zip 文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The project has more than %1 MB of Java.</source>
        <translation>项目的 Java 代码超过 %1 MB。</translation>
    </message>
    <message>
        <source>The project has more than %1 files. Choose the folder that holds its sources.</source>
        <translation>项目的文件超过 %1 个。请选择存放源代码的文件夹。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run code that uses a Context outside the mapper, combiner or reducer that was given it.</source>
        <translation>Context 只能在得到它的 Mapper、Combiner 或 Reducer 中使用，ShuffleScope 不运行在别处使用它的代码。</translation>
    </message>
    <message>
        <source>The archive is too large when unpacked. Reading stopped at %1.</source>
        <translation>压缩包解压后太大。读到 %1 时已停止。</translation>
    </message>
    <message>
        <source>The archive cannot be read: %1</source>
        <translation>无法读取压缩包：%1</translation>
    </message>
    <message>
        <source>The job asks for its map output to be compressed, which ShuffleScope does not do. The records are the same, but the counts of materialized and shuffled bytes are those without compression.</source>
        <translation>作业要求压缩 map 输出，但 ShuffleScope 不压缩。记录完全相同，只是落盘字节数和 shuffle 字节数是未压缩时的值。</translation>
    </message>
    <message>
        <source>The program opens a cache file by the text of its Path. That works here and on a cluster, but in an IDE Hadoop puts “file:” before it, and the job fails. Use path.toUri().getPath().</source>
        <translation>程序用 Path 的文本来打开缓存文件。这在这里和集群上都可行，但在 IDE 中 Hadoop 会在前面加上“file:”，作业因此失败。请用 path.toUri().getPath()。</translation>
    </message>
    <message>
        <source>This name is not UTF-8, so the Java under it cannot be read. Rename it, or open the .zip that it came from.</source>
        <translation>这个名称不是 UTF-8，所以无法读取其中的 Java。请给它改名，或直接打开原来的 .zip。</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>java.io.UTFDataFormatException: a String field holds at most 65,535 bytes, and this one has %1. Give the field the type Text.</source>
        <translation>java.io.UTFDataFormatException：String 字段最多容纳 65,535 字节，而这个值有 %1 字节。请把字段类型改为 Text。</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>GIF and MP4 need the ffmpeg program, which is not on the PATH. Install it (on Debian: sudo apt install ffmpeg), or export PDF slides instead.</source>
        <translation>导出 GIF 和 MP4 需要 ffmpeg 程序，但在 PATH 中找不到它。请先安装（Debian 上：sudo apt install ffmpeg），或改为导出 PDF 幻灯片。</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg 无法写出视频：%1</translation>
    </message>
    <message>
        <source>The file is not complete.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>GIF and MP4 need the ffmpeg program. To install ffmpeg, download it for Windows from ffmpeg.org, and put ffmpeg.exe in %1 or on the PATH. Or export PDF slides instead.</source>
        <translation>导出 GIF 和 MP4 需要 ffmpeg。请从 ffmpeg.org 下载 Windows 版，把 ffmpeg.exe 放到 %1 或 PATH 所列的文件夹中；也可以改为导出 PDF 幻灯片。</translation>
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
<context>
    <name>Runner</name>
    <message>
        <source>The result cannot be read back: %1</source>
        <translation>无法读回结果：%1</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller buffer.</source>
        <translation>内存不足。请试试更小的缓冲区。</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>运行已取消。</translation>
    </message>
    <message>
        <source>Even the first row gives too much to animate.</source>
        <translation>仅第一行产生的内容就太多，无法用动画显示。</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Simple sort</source>
        <translation>简单排序</translation>
    </message>
    <message>
        <source>Secondary sort</source>
        <translation>二次排序</translation>
    </message>
    <message>
        <source>Phones by total traffic</source>
        <translation>手机号按总流量排序</translation>
    </message>
    <message>
        <source>Most expensive item per order</source>
        <translation>每个订单最贵的商品</translation>
    </message>
    <message>
        <source>Word count</source>
        <translation>单词计数</translation>
    </message>
    <message>
        <source>Untitled job</source>
        <translation>未命名作业</translation>
    </message>
    <message>
        <source>Project: secondary sort</source>
        <translation>项目：二次排序</translation>
    </message>
    <message>
        <source>Project: phones by total traffic</source>
        <translation>项目：手机号按总流量排序</translation>
    </message>
    <message>
        <source>Project: most expensive item per order</source>
        <translation>项目：每个订单最贵的商品</translation>
    </message>
    <message>
        <source>Project: a chain of two jobs</source>
        <translation>项目：两个作业串联</translation>
    </message>
    <message>
        <source>Project: a join of two files</source>
        <translation>项目：连接两个文件</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Click to see more</source>
        <translation>点击查看更多</translation>
    </message>
    <message>
        <source>a line becomes a key and a value</source>
        <translation>一行文本变成键和值</translation>
    </message>
    <message>
        <source>one buffer for all partitions</source>
        <translation>所有分区共用一个缓冲区</translation>
    </message>
    <message>
        <source>only neighbours are compared</source>
        <translation>只比较相邻的两个键</translation>
    </message>
    <message>
        <source>one call for each group</source>
        <translation>每组调用一次</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢写文件 %1</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>no part file</source>
        <translation>没有 part 文件</translation>
    </message>
    <message>
        <source>quicksort moves index entries, not data</source>
        <translation>快速排序只移动索引项，不移动数据</translation>
    </message>
    <message>
        <source>quicksort went too deep: heap sort</source>
        <translation>快速排序递归过深，改用堆排序</translation>
    </message>
    <message>
        <source>quicksort: insertion sort for a range under %1</source>
        <translation>快速排序：区间不到 %1 项就用插入排序</translation>
    </message>
    <message>
        <source>quicksort, on a range of %1 entries</source>
        <translation>快速排序：当前区间有 %1 项</translation>
    </message>
    <message>
        <source>no ReduceTasks, so nothing is sorted</source>
        <translation>没有 ReduceTask，所以不排序</translation>
    </message>
    <message>
        <source>the tasks of each side run at the same time</source>
        <translation>同一侧的任务同时运行</translation>
    </message>
    <message>
        <source>one MapTask for each split</source>
        <translation>一个切片对应一个 MapTask</translation>
    </message>
    <message>
        <source>which ReduceTask gets the record</source>
        <translation>这条记录交给哪个 ReduceTask</translation>
    </message>
    <message>
        <source>one sorted segment for each ReduceTask</source>
        <translation>每个 ReduceTask 对应一个有序的段</translation>
    </message>
    <message>
        <source>only the heads are compared</source>
        <translation>只比较各段的队首</translation>
    </message>
    <message>
        <source>each ReduceTask takes its own partition</source>
        <translation>每个 ReduceTask 只取自己的分区</translation>
    </message>
    <message>
        <source>a band holds the lines of one reduce() call</source>
        <translation>同一条色带里的行来自同一次 reduce() 调用</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The file cannot be written. The disk may be full.</source>
        <translation>无法写入该文件。磁盘可能已满。</translation>
    </message>
</context>
<context>
    <name>Sliders</name>
    <message>
        <source>Maps</source>
        <translation>Map 数</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 数</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>归并因子</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>%1, holds all records</source>
        <translation>%1，可容纳全部记录</translation>
    </message>
    <message>
        <source>%1, about %2k records</source>
        <translation>%1，约 %2k 条记录</translation>
    </message>
    <message>
        <source>%1, about 1 record</source>
        <translation>%1，约 1 条记录</translation>
    </message>
    <message>
        <source>%1, about %2 records</source>
        <translation>%1，约 %2 条记录</translation>
    </message>
    <message>
        <source>%1: go back to what the driver sets</source>
        <translation>%1：恢复为驱动类的设置</translation>
    </message>
    <message>
        <source>A marked setting overrides the driver&apos;s, in every job.</source>
        <translation>带标记的设置会覆盖驱动类的设置，对每个作业都有效。</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>What happens between map() and reduce()</source>
        <translation>map() 与 reduce() 之间发生了什么</translation>
    </message>
    <message>
        <source>The job’s settings</source>
        <translation>作业的设置</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Job %1 of %2</source>
        <translation>作业 %1（共 %2 个）</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3</source>
        <translation>第 %1 个作业（共 %2 个）：%3</translation>
    </message>
    <message>
        <source>This job is too large to animate.</source>
        <translation>这个作业太大，无法生成动画。</translation>
    </message>
    <message>
        <source>Partitioner: %1</source>
        <translation>分区器：%1</translation>
    </message>
    <message>
        <source>There are %1 ReduceTasks. Which partition does this record go to?</source>
        <translation>共有 %1 个 ReduceTask。这条记录进入哪个分区？</translation>
    </message>
    <message>
        <source>Sort comparator: %1</source>
        <translation>排序比较器：%1</translation>
    </message>
    <message>
        <source>The buffer is being sorted. Which record goes first?</source>
        <translation>缓冲区正在排序。哪条记录排在前面？</translation>
    </message>
    <message>
        <source>Sorted segments are being merged. Which record goes first?</source>
        <translation>正在归并已排好序的各段。哪条记录排在前面？</translation>
    </message>
    <message>
        <source>%1, with the key %2</source>
        <translation>%1，它的键是 %2</translation>
    </message>
    <message>
        <source>Grouping comparator: %1</source>
        <translation>分组比较器：%1</translation>
    </message>
    <message>
        <source>yes, the same group</source>
        <translation>是，在同一组</translation>
    </message>
    <message>
        <source>no, a new group</source>
        <translation>不是，开始新的一组</translation>
    </message>
    <message>
        <source>These records are neighbours in a ReduceTask. Are they in the same group?</source>
        <translation>这两条记录在 ReduceTask 中相邻。它们在同一组吗？</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>想一想</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>This spill file is damaged: what was read back does not match its checksum. Check the disk, and run the job again.</source>
        <translation>此溢写文件已损坏：读回的内容与校验和不符。请检查磁盘，然后重新运行作业。</translation>
    </message>
    <message>
        <source>This holds %1, which the new export would not replace but delete. Choose another name.</source>
        <translation>这里有 %1，新的导出不会替换它，而会把它删掉。请换一个名称。</translation>
    </message>
    <message>
        <source>This is, or holds, the job&apos;s own file or input. Choose another name.</source>
        <translation>这里是（或包含）作业文件本身或它的输入。请换一个名称。</translation>
    </message>
    <message>
        <source>The job reads every file in this folder. Export to another folder.</source>
        <translation>作业会读取这个文件夹中的所有文件。请导出到其他文件夹。</translation>
    </message>
    <message>
        <source>This exists and holds more than an earlier export. Choose another name.</source>
        <translation>该位置已存在，而且其中不只是先前导出的内容。请换一个名称。</translation>
    </message>
    <message>
        <source>This exists and is not a file. Choose another name.</source>
        <translation>该位置已存在，而且不是文件。请换一个名称。</translation>
    </message>
    <message>
        <source>This already exists. Choose another name, or replace it with --overwrite.</source>
        <translation>该位置已存在。请换一个名称，或用 --overwrite 替换它。</translation>
    </message>
    <message>
        <source>This is read-only, so it is not replaced.</source>
        <translation>该位置是只读的，因此没有替换。</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The job&apos;s output needs this name. Choose another.</source>
        <translation>作业的输出要用到这个名称。请换一个。</translation>
    </message>
    <message>
        <source>This already exists and is not a folder. Choose another name.</source>
        <translation>该路径已存在，且不是文件夹。请换一个名称。</translation>
    </message>
    <message>
        <source>The output folder already exists. Choose another, or replace it with --overwrite.</source>
        <translation>输出文件夹已存在。请换一个文件夹，或用 --overwrite 替换它。</translation>
    </message>
    <message>
        <source>The folder holds this job&apos;s input, so it is not replaced.</source>
        <translation>该文件夹含有此作业的输入，因此不会被替换。</translation>
    </message>
    <message>
        <source>You have no permission to change the folder, so it is not replaced.</source>
        <translation>你没有修改该文件夹的权限，因此它不会被替换。</translation>
    </message>
    <message>
        <source>The folder holds %1, which is not a job&apos;s output, so it is not replaced.</source>
        <translation>该文件夹含有 %1，这不是作业的输出，因此不会被替换。</translation>
    </message>
    <message>
        <source>The folder for this file does not exist.</source>
        <translation>该文件所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>No file can be written here. The disk may be full.</source>
        <translation>无法在此写入任何文件。磁盘可能已满。</translation>
    </message>
    <message>
        <source>The program wrote %1, which is no name for a file on this system.</source>
        <translation>程序写出了 %1，但在这个系统上不能用它作文件名。</translation>
    </message>
    <message>
        <source>Two files need this one name.</source>
        <translation>有两个文件都要使用这个名称。</translation>
    </message>
    <message>
        <source>Windows does not allow the name “%1”. Choose another name.</source>
        <translation>Windows 不允许使用名称“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>Another program has it open, or you may not change it. Close it there, and try again.</source>
        <translation>它正被另一个程序打开，或者你没有修改它的权限。请先在那个程序中关闭它，然后重试。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>MapTasks: %1, ReduceTasks: %2</source>
        <translation>%1 个 MapTask，%2 个 ReduceTask</translation>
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
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>the output of job %1</source>
        <translation>作业 %1 的输出</translation>
    </message>
    <message>
        <source>the job’s own rows</source>
        <translation>作业自带的数据</translation>
    </message>
    <message>
        <source>each field takes the column of its name</source>
        <translation>每个字段取同名列的值</translation>
    </message>
    <message>
        <source>Java code</source>
        <translation>Java 代码</translation>
    </message>
    <message>
        <source>not called: all records go to P0</source>
        <translation>不调用：所有记录都进入 P0</translation>
    </message>
    <message>
        <source>by ranges of keys, with no split point: all records go to P0</source>
        <translation>按键的范围分区，没有分割点：所有记录都进入 P0</translation>
    </message>
    <message>
        <source>by ranges of keys, with the split points %1</source>
        <translation>按键的范围分区，分割点为 %1</translation>
    </message>
    <message>
        <source>%1; then %2</source>
        <translation>%1；再按 %2</translation>
    </message>
    <message>
        <source>%1 (the key, descending)</source>
        <translation>%1（按键降序）</translation>
    </message>
    <message>
        <source>%1 (the key, ascending)</source>
        <translation>%1（按键升序）</translation>
    </message>
    <message>
        <source>none (the sort comparator decides)</source>
        <translation>无（由排序比较器决定）</translation>
    </message>
    <message>
        <source>no code: every key and value is written as it comes</source>
        <translation>没有代码：每个键和值都原样写出</translation>
    </message>
    <message>
        <source>%1: writes the key and the sum of its values</source>
        <translation>%1：写出键和各值之和</translation>
    </message>
    <message>
        <source>Hadoop’s own class %1</source>
        <translation>Hadoop 自带的类 %1</translation>
    </message>
    <message>
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>%1, which spills at %2; the merge factor is %3</source>
        <translation>%1，用到 %2 时溢写；归并因子为 %3</translation>
    </message>
    <message>
        <source>keys that are equal in these fields: %1</source>
        <translation>%1 相同的键为一组</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Open a job…</source>
        <translation>打开作业…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Read the data again</source>
        <translation>重新读取数据</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to 100 %</source>
        <translation>恢复到 100 %</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>The system&apos;s theme</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About ShuffleScope</source>
        <translation>关于 ShuffleScope</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message>
        <source>The MapTasks work at the same time, each on its own split.</source>
        <translation>各个 MapTask 同时工作，各自处理自己的切片。</translation>
    </message>
    <message>
        <source>ReduceTask %1 has the most to do, with %2 of the %3 records, so it ends last.</source>
        <translation>ReduceTask %1 的数据最多，%3 条记录里它分到 %2 条，所以最后结束。</translation>
    </message>
    <message>
        <source>This job has only MapTasks, and each writes a file of its own.</source>
        <translation>这个作业只有 MapTask，每个 MapTask 各写一个文件。</translation>
    </message>
    <message>
        <source>Without ReduceTasks there is no shuffle, so nothing is sorted.</source>
        <translation>没有 ReduceTask 就没有 Shuffle，所以不会排序。</translation>
    </message>
    <message>
        <source>This job has one MapTask and one ReduceTask.</source>
        <translation>这个作业有一个 MapTask 和一个 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has one MapTask and %2 ReduceTasks.</source>
        <translation>这个作业有一个 MapTask 和 %2 个 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has %1 MapTasks and one ReduceTask.</source>
        <translation>这个作业有 %1 个 MapTask 和一个 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has %1 MapTasks and %2 ReduceTasks.</source>
        <translation>这个作业有 %1 个 MapTask 和 %2 个 ReduceTask。</translation>
    </message>
    <message>
        <source>Its input is the output of job %1.</source>
        <translation>它的输入就是作业 %1 的输出。</translation>
    </message>
    <message>
        <source>Everything between map() and reduce() is called the shuffle.</source>
        <translation>从 map() 之后到 reduce() 之前的整个过程，叫作 Shuffle。</translation>
    </message>
    <message>
        <source>The next record goes the same way.</source>
        <translation>下一条记录也是这样处理的。</translation>
    </message>
    <message>
        <source>The next %1 records go the same way.</source>
        <translation>接下来的 %1 条记录也是这样处理的。</translation>
    </message>
    <message>
        <source>The next spill is filled, sorted and written in the same way.</source>
        <translation>下一次溢写也一样：先收集，再排序，然后写到磁盘。</translation>
    </message>
    <message>
        <source>The next %1 spills are filled, sorted and written in the same way.</source>
        <translation>后面 %1 次溢写也一样：先收集，再排序，然后写到磁盘。</translation>
    </message>
    <message>
        <source>Each spill is sorted in itself, so they still have to be merged.</source>
        <translation>每个溢写文件只是自己有序，所以还要把它们归并起来。</translation>
    </message>
    <message>
        <source>The other lines go the same way.</source>
        <translation>其余各行也是这样处理的。</translation>
    </message>
    <message>
        <source>In the end, each MapTask has one file on its local disk, named file.out.</source>
        <translation>最后，每个 MapTask 在本地磁盘上留下一个文件，叫 file.out。</translation>
    </message>
    <message>
        <source>It is sorted by partition, and within each partition by key.</source>
        <translation>文件里的记录按分区排好，同一分区内再按键排好。</translation>
    </message>
    <message>
        <source>The MapTasks have finished, and the records now cross the network.</source>
        <translation>Map 阶段结束了，记录现在要通过网络传输。</translation>
    </message>
    <message>
        <source>The one ReduceTask copies the output of every MapTask.</source>
        <translation>唯一的 ReduceTask 把每个 MapTask 的输出都拷贝过来。</translation>
    </message>
    <message>
        <source>Each ReduceTask copies its own partition from every MapTask.</source>
        <translation>每个 ReduceTask 到所有 MapTask 那里拷贝自己的分区。</translation>
    </message>
    <message>
        <source>Each segment travels as a whole, and stays sorted.</source>
        <translation>每一段都是整段拷贝的，段内仍然有序。</translation>
    </message>
    <message>
        <source>%1 from MapTask %2 and %3 from MapTask %4 meet in ReduceTask %5.</source>
        <translation>MapTask %2 的 %1 和 MapTask %4 的 %3 都来到了 ReduceTask %5。</translation>
    </message>
    <message>
        <source>With one MapTask, there is only one segment for a ReduceTask to read.</source>
        <translation>只有一个 MapTask，所以 ReduceTask 只有一段要读。</translation>
    </message>
    <message>
        <source>A ReduceTask merges the segments that it has copied.</source>
        <translation>ReduceTask 把拷贝来的各段归并起来。</translation>
    </message>
    <message>
        <source>It now has its whole partition as one sorted stream.</source>
        <translation>这样，整个分区的记录就按顺序排成了一队。</translation>
    </message>
    <message>
        <source>There is no other group.</source>
        <translation>没有其他的组了。</translation>
    </message>
    <message>
        <source>The other group goes the same way.</source>
        <translation>另一组也是这样处理的。</translation>
    </message>
    <message>
        <source>The other %1 groups go the same way.</source>
        <translation>其余 %1 组也是这样处理的。</translation>
    </message>
    <message>
        <source>map() emits no record for any line.</source>
        <translation>map() 对哪一行都没有输出记录。</translation>
    </message>
    <message>
        <source>So there is nothing to shuffle.</source>
        <translation>所以 Shuffle 没有数据可处理。</translation>
    </message>
    <message>
        <source>No record reaches a ReduceTask, so reduce() is never called.</source>
        <translation>没有记录到达 ReduceTask，所以一次也不调用 reduce()。</translation>
    </message>
    <message>
        <source>Overview or close-up</source>
        <translation>全景或特写</translation>
    </message>
    <message>
        <source>Job map above close-ups</source>
        <translation>在特写上方显示作业全图</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>The animation would pass its limit of %1 MiB of memory. Many maps or spills with many reducers, long lines and much printing all add to it.</source>
        <translation>动画所需的内存会超过 %1 MiB 的上限。Map 或溢写很多而 Reducer 也很多、行很长、打印很多，都会增加内存用量。</translation>
    </message>
    <message>
        <source>The input has more than the limit of %1 rows.</source>
        <translation>输入超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>The map emits more than the limit of %1 records.</source>
        <translation>Map 输出超过了 %1 条记录的上限。</translation>
    </message>
    <message>
        <source>The job failed, and was not recorded.</source>
        <translation>作业失败了，而且没有被记录下来。</translation>
    </message>
    <message>
        <source>Several jobs before this one were too large.</source>
        <translation>在它之前已有多个作业过大。</translation>
    </message>
</context>
<context>
    <name>TwoKeys</name>
    <message>
        <source>Two keys</source>
        <translation>试比两键</translation>
    </message>
    <message>
        <source>Try two keys</source>
        <translation>试着比较两个键</translation>
    </message>
    <message>
        <source>one group</source>
        <translation>同一组</translation>
    </message>
    <message>
        <source>two groups</source>
        <translation>不同组</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 排在前面</translation>
    </message>
    <message>
        <source>%1 against %2: %3, %4</source>
        <translation>比较 %1 和 %2：%3，%4</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 against %2 fails</source>
        <translation>比较 %1 和 %2 时出错</translation>
    </message>
    <message>
        <source>%1 gets no partition</source>
        <translation>算不出 %1 的分区</translation>
    </message>
    <message>
        <source>%1 goes to P%2</source>
        <translation>%1 进入 P%2</translation>
    </message>
    <message>
        <source>What a combiner emits stays in its partition.</source>
        <translation>Combiner 的输出留在原来的分区。</translation>
    </message>
    <message>
        <source>The program no longer runs this job.</source>
        <translation>程序已不再运行这个作业。</translation>
    </message>
    <message>
        <source>This job has no reducers, so its keys are neither sorted nor partitioned.</source>
        <translation>这个作业没有 Reducer，所以它的键既不排序，也不分区。</translation>
    </message>
    <message>
        <source>This job has too many records to list. Animate its first rows to choose among those.</source>
        <translation>这个作业的记录太多，无法列出。请先播放它的前几行，再从中选择。</translation>
    </message>
</context>
<context>
    <name>Waypoint</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢写 %1</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 组</translation>
    </message>
</context>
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
        <source>× You said: %1
The answer: %2</source>
        <translation>× 你的预测：%1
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
<context>
    <name>WebPagePanel</name>
    <message>
        <source>Add a job file…</source>
        <translation>添加作业文件…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Variations: other jobs that the reader can switch to, such as this one saved with another comparator. Double-click one to rename it.</source>
        <translation>变体：读者可以切换到的其他作业，例如换了比较器后另存的本作业。双击可以改名。</translation>
    </message>
    <message>
        <source>The whole lesson, with its text and questions</source>
        <translation>整节课，包括文字和问题</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>变体</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>%1:  %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Why is this here?</source>
        <translation>为什么有这一行？</translation>
    </message>
    <message>
        <source>This is the job on the first rows of its input only.</source>
        <translation>这里只用输入的前几行运行作业。</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到这一步</translation>
    </message>
    <message>
        <source>Its bytes</source>
        <translation>它的字节</translation>
    </message>
    <message>
        <source>This follows the records. What your code keeps in its own fields between calls, or reads from other files, is not followed.</source>
        <translation>这里只追踪记录。代码在各次调用之间保存在自己字段里的值，以及从其他文件读到的值，不会被追踪。</translation>
    </message>
    <message>
        <source>The way back to the input</source>
        <translation>回溯到输入的路径</translation>
    </message>
    <message>
        <source>The driver, a combiner or the program&apos;s own output format wrote this file, so which call made this line cannot be known.</source>
        <translation>这个文件由驱动类、Combiner 或程序自己的输出格式写出，所以无法确定这一行来自哪次调用。</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>第 %1 到 %2 项，共 %3 项</translation>
    </message>
    <message>
        <source>Given to the output format</source>
        <translation>交给输出格式的记录</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>Reduce call %1 of ReduceTask %2 (records: %3)</source>
        <translation>ReduceTask %2 的第 %1 次 reduce 调用（%3 条记录）</translation>
    </message>
    <message>
        <source>Combiner call in MapTask %1 (records: %2)</source>
        <translation>MapTask %1 中的 Combiner 调用（%2 条记录）</translation>
    </message>
    <message>
        <source>Record from the combiner</source>
        <translation>来自 Combiner 的记录</translation>
    </message>
    <message>
        <source>Record from MapTask %1</source>
        <translation>来自 MapTask %1 的记录</translation>
    </message>
    <message>
        <source>Input line %1</source>
        <translation>输入的第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>It was written before any reduce call, as in setup(), so it comes from no record.</source>
        <translation>它是在第一次 reduce 调用之前写出的（例如在 setup() 中），所以不来自任何记录。</translation>
    </message>
    <message>
        <source>It was written outside reduce(), as in cleanup(). It may depend on every record that the task had by then; which ones cannot be known.</source>
        <translation>它是在 reduce() 之外写出的（例如在 cleanup() 中），可能取决于这个任务此前得到的每一条记录；无法确定是哪几条。</translation>
    </message>
    <message>
        <source>It was written before any line was read, as in setup(), so it comes from no line.</source>
        <translation>它是在读入任何一行之前写出的（例如在 setup() 中），所以不来自任何一行。</translation>
    </message>
    <message>
        <source>It was written outside map(), as in cleanup(). It may depend on every line that the task had read; which ones cannot be known.</source>
        <translation>它是在 map() 之外写出的（例如在 cleanup() 中），可能取决于这个任务读过的每一行；无法确定是哪几行。</translation>
    </message>
    <message>
        <source>The combiner wrote it outside reduce(), as in setup() or cleanup(). It may depend on every record that the combiner had by then; which ones cannot be known.</source>
        <translation>它是 Combiner 在 reduce() 之外写出的（例如在 setup() 或 cleanup() 中），可能取决于 Combiner 此前得到的每一条记录；无法确定是哪几条。</translation>
    </message>
    <message>
        <source>%1, of which only the key was read</source>
        <translation>%1，只读取了它的键</translation>
    </message>
    <message>
        <source>%1, never read</source>
        <translation>%1，从未被读取</translation>
    </message>
    <message>
        <source>%1, whose value was read after the line was written</source>
        <translation>%1，它的值在这一行写出之后才被读取</translation>
    </message>
    <message>
        <source>%1, read after the line was written</source>
        <translation>%1，在这一行写出之后才被读取</translation>
    </message>
    <message>
        <source>Job %1 wrote this file. Its records were not kept, since the program is too large to animate. To go further back, give it a smaller input.</source>
        <translation>这个文件由作业 %1 写出。程序的数据太多，无法逐条播放，所以没有保留它的记录。要继续回溯，请换用较小的输入。</translation>
    </message>
    <message>
        <source>Written by job %1</source>
        <translation>由作业 %1 写出</translation>
    </message>
    <message>
        <source>This file is in the output of job %1, but is not the lines of text that the job was seen to write. Which call wrote this one cannot be known.</source>
        <translation>这个文件在作业 %1 的输出中，但它的内容不是该作业写出的那些文本行，所以无法确定这一条来自哪次调用。</translation>
    </message>
    <message>
        <source>%1, the last read before the line</source>
        <translation>%1，写出这一行之前最后读到的一条</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Sheets: %1, in %2. The answer key is in %3.</source>
        <translation>共 %1 份练习单，在 %2 中。答案在 %3 中。</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>map() has emitted these records. Write the partition of each one.</source>
        <translation>map() 输出了下列记录。写出每条记录的分区。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>A spill</source>
        <translation>溢写</translation>
    </message>
    <message>
        <source>Write the records of MapTask %1 in their order after the sort.</source>
        <translation>按排序后的顺序写出 MapTask %1 的记录。</translation>
    </message>
    <message>
        <source>The combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Write what the combiner emits in each MapTask, in order. You may not need every row.</source>
        <translation>按顺序写出每个 MapTask 中 Combiner 的输出。表格不一定要填满。</translation>
    </message>
    <message>
        <source>Values, in any order</source>
        <translation>值（顺序不限）</translation>
    </message>
    <message>
        <source>Records, in order (#…)</source>
        <translation>记录，按顺序（#…）</translation>
    </message>
    <message>
        <source>Key of the first record</source>
        <translation>第一条记录的键</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Write one row for each group, in order, starting with ReduceTask 0. You may not need every row.</source>
        <translation>从 ReduceTask 0 开始，按顺序每组写一行。表格不一定要填满。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行的内容</translation>
    </message>
    <message>
        <source>Write the lines of the output, file by file. MapTask 0 writes part-m-00000, and so on. You may not need every row.</source>
        <translation>逐个文件写出输出的各行。MapTask 0 写 part-m-00000，依此类推。表格不一定要填满。</translation>
    </message>
    <message>
        <source>Write the lines of the output, file by file. ReduceTask 0 writes part-r-00000, and so on. You may not need every row.</source>
        <translation>逐个文件写出输出的各行。ReduceTask 0 写 part-r-00000，依此类推。表格不一定要填满。</translation>
    </message>
    <message>
        <source>The output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Line (→ is a tab)</source>
        <translation>行的内容（→ 是制表符）</translation>
    </message>
    <message>
        <source>The combiner’s grouping</source>
        <translation>Combiner 的分组</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>A key’s partition is the number of split points that sort before the key or tie with it.</source>
        <translation>排在一个键前面或与它相等的分割点有几个，它的分区号就是几。</translation>
    </message>
    <message>
        <source>Each MapTask spills once. A spill is sorted by partition, then by the sort comparator. Values are never compared.</source>
        <translation>每个 MapTask 只溢写一次。溢写时先按分区号排序，再按排序比较器排序。值从不参与比较。</translation>
    </message>
    <message>
        <source>If a comparator returns a negative number, its first key (or “this”) goes first. If it returns 0, the keys tie.</source>
        <translation>比较器返回负数时，它的第一个键（或“this”）排在前面；返回 0 时，两个键相等。</translation>
    </message>
    <message>
        <source>Text is compared character by character, even if it looks like a number: digits go before capitals, and capitals before small letters. “ab” goes before “abc”.</source>
        <translation>文本逐个字符比较，看起来像数字的也一样：数字在大写字母之前，大写字母在小写字母之前。“ab”排在“abc”之前。</translation>
    </message>
    <message>
        <source>Hadoop promises no order for records whose keys tie. On this sheet, the one with the lower tie number goes first. Otherwise that number means nothing.</source>
        <translation>键相等的记录谁先谁后，Hadoop 不作保证。本练习规定：并列序号小的排在前面。除此之外，这个序号没有意义。</translation>
    </message>
    <message>
        <source>The combiner runs once on each sorted spill, with one call for each run of keys that tie. What it emits takes their place, in the same partition.</source>
        <translation>Combiner 对每个排好序的溢写文件运行一遍，每一串相等的键调用一次。它的输出取代这些记录，分区不变。</translation>
    </message>
    <message>
        <source>ReduceTask n merges partition n of every MapTask into one sorted stream. A new group starts wherever the grouping comparator tells two neighbours apart.</source>
        <translation>ReduceTask n 把各 MapTask 的分区 n 归并成一个有序的序列。分组比较器认为相邻两条记录不相等时，就开始新的一组。</translation>
    </message>
    <message>
        <source>reduce() is called once for each group. The key starts as that of the group’s first record. As each value is taken, the key becomes that record’s key.</source>
        <translation>每组调用一次 reduce()。键起初是该组第一条记录的键；每取一个值，键就变成那条记录的键。</translation>
    </message>
    <message>
        <source>write(key, value) writes one line: the key, a tab and the value, each as its toString() gives it. A NullWritable is left out.</source>
        <translation>write(key, value) 写出一行：键、制表符和值，键和值都按各自的 toString() 写出。NullWritable 不写出。</translation>
    </message>
    <message>
        <source>write(…) writes one line, with tabs between its arguments. A key or a value is written as all its fields, unless the code gives it a toString().</source>
        <translation>write(…) 写出一行，各参数之间用制表符隔开。键或值会写出全部字段，除非代码给了它 toString()。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Hash codes</source>
        <translation>哈希值</translation>
    </message>
    <message>
        <source>The hash code of a whole number from 0 to 2147483647 is that number. For a negative h, h &amp; Integer.MAX_VALUE is h + 2147483648.</source>
        <translation>0 到 2147483647 之间的整数，其哈希值就是它本身。h 为负数时，h &amp; Integer.MAX_VALUE 等于 h + 2147483648。</translation>
    </message>
    <message>
        <source>Characters are compared by their codes. “0” is 48, “A” is 65 and “a” is 97. The others on this sheet: %1</source>
        <translation>字符按编码比较。“0”是 48，“A”是 65，“a”是 97。本练习中的其他字符：%1</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>This job has no ReduceTasks, so nothing is sorted. Each MapTask writes a file of its own.</source>
        <translation>这个作业没有 ReduceTask，所以不排序。每个 MapTask 各写一个文件。</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Tie number</source>
        <translation>并列序号</translation>
    </message>
    <message>
        <source>This page is for your working.</source>
        <translation>本页可作草稿纸。</translation>
    </message>
    <message>
        <source>The records that map() has emitted</source>
        <translation>map() 输出的记录</translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <translation>练习单：%1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>The input that gave this sheet</source>
        <translation>这份练习单所用的输入</translation>
    </message>
    <message>
        <source>The sheets and their key need two different files.</source>
        <translation>练习单和答案必须是两个不同的文件。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 份</translation>
    </message>
    <message>
        <source>%1 · seed %2</source>
        <translation>%1 · 随机种子 %2</translation>
    </message>
    <message>
        <source>MultipleOutputs adds the task’s kind and number to a file’s name, as in name-r-00000.</source>
        <translation>MultipleOutputs 会在文件名后加上任务的种类和编号，如 name-r-00000。</translation>
    </message>
    <message>
        <source>Open the sheets</source>
        <translation>打开练习单</translation>
    </message>
    <message>
        <source>Make the sheets</source>
        <translation>生成练习单</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Number of sheets</source>
        <translation>练习单份数</translation>
    </message>
    <message>
        <source>Records on a sheet</source>
        <translation>每份的记录数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>A4 sheets to work by hand: partitions, a spill, the groups and the output. Each has other data, and another seed changes it all. The answer key is a second file.</source>
        <translation>供手算的 A4 练习单：分区、溢写、分组和输出。每份的数据各不相同，换一个随机种子就全部换新。答案另存为一个文件。</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>练习单…</translation>
    </message>
    <message>
        <source>The class list was read as GBK: “%1”. If that is wrong, choose its encoding.</source>
        <translation>学生名单是按 GBK 读取的：“%1”。如果不对，请选择它的编码。</translation>
    </message>
    <message>
        <source>The class list is not in UTF-8. Choose the encoding that reads it correctly: %1</source>
        <translation>学生名单不是 UTF-8 编码。请选择能正确读出它的编码：%1</translation>
    </message>
    <message>
        <source>These are on the class list more than once, and get a sheet each time. The sheet’s number tells them apart: %1</source>
        <translation>这些学生在名单中出现了不止一次，每次都有一份练习单，可按练习单的编号区分：%1</translation>
    </message>
    <message>
        <source>A class list is one file, not a folder.</source>
        <translation>学生名单应是一个文件，而不是文件夹。</translation>
    </message>
    <message>
        <source>This file is too large for a class list.</source>
        <translation>这个文件太大，不像是学生名单。</translation>
    </message>
    <message>
        <source>This row of the class list is no student: %1</source>
        <translation>名单中的这一行不是学生：%1</translation>
    </message>
    <message>
        <source>The class list has several students on a line.</source>
        <translation>名单的一行中有多位学生。</translation>
    </message>
    <message>
        <source>The class list names no student.</source>
        <translation>名单中没有学生。</translation>
    </message>
    <message>
        <source>The arguments of main()</source>
        <translation>main() 的参数</translation>
    </message>
    <message>
        <source>The code may read %1, which is too long to print or is not text. Give it to the students yourself.</source>
        <translation>代码可能会读取 %1，但它太长或不是文本，无法印出。请另行发给学生。</translation>
    </message>
    <message>
        <source>The code uses random numbers or the time. No student can work out an answer that depends on them.</source>
        <translation>代码用到了随机数或时间。依赖于它们的答案，学生无法算出。</translation>
    </message>
    <message>
        <source>Even one row of the input gives too many records for a worksheet.</source>
        <translation>哪怕只有一行输入，产生的记录对练习单来说也太多了。</translation>
    </message>
    <message>
        <source>The job’s input has no rows to make a sheet from.</source>
        <translation>作业的输入中没有可用来出题的行。</translation>
    </message>
    <message>
        <source>No worksheet can be made: on a few rows of its input, the job fails or map() emits nothing.</source>
        <translation>无法生成练习单：只用输入中的几行时，作业会失败，或者 map() 没有输出。</translation>
    </message>
    <message>
        <source>There can be from 1 to %1 worksheets, not %2.</source>
        <translation>练习单可以有 1 到 %1 份，不能是 %2 份。</translation>
    </message>
    <message>
        <source>The input has too few different rows. Sheets with the same records as another: %1.</source>
        <translation>输入中不同的行太少。有 %1 份练习单的记录与别的练习单相同。</translation>
    </message>
    <message>
        <source>A project’s worksheets need input that is lines of UTF-8 text, and this file is not.</source>
        <translation>项目的练习单要求输入是一行行的 UTF-8 文本，而这个文件不是。</translation>
    </message>
</context>
<context>
    <name>shufflescope::BufferPlot</name>
    <message>
        <source>limit %1 (%2 %)</source>
        <translation>阈值 %1（%2 %）</translation>
    </message>
    <message>
        <source>limit %1 (%2 %), far above</source>
        <translation>阈值 %1（%2 %），远超图示范围</translation>
    </message>
    <message>
        <source>bytes collected</source>
        <translation>累计收集的字节</translation>
    </message>
    <message>
        <source>spills %1 to %2</source>
        <translation>第 %1 至 %2 次溢写</translation>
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
    <name>shufflescope::Centre</name>
    <message>
        <source>Picture of the job</source>
        <translation>作业画面</translation>
    </message>
</context>
<context>
    <name>shufflescope::CodeEdit</name>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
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
    <name>shufflescope::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The picture shows the job on its first rows only: %1 of them.</source>
        <translation>画面只演示作业的前 %1 行输入。</translation>
    </message>
    <message>
        <source>Export to a file</source>
        <translation>导出到文件</translation>
    </message>
    <message>
        <source>Choose where the new folder goes</source>
        <translation>选择新文件夹的位置</translation>
    </message>
</context>
<context>
    <name>shufflescope::FollowBar</name>
    <message>
        <source>Its next step</source>
        <translation>它的下一步</translation>
    </message>
    <message>
        <source>Next step of this record (N)</source>
        <translation>这条记录的下一步 (N)</translation>
    </message>
    <message>
        <source>Stop following this record (F)</source>
        <translation>停止跟踪这条记录 (F)</translation>
    </message>
    <message>
        <source>Its bytes</source>
        <translation>它的字节</translation>
    </message>
    <message>
        <source>The bytes of this record (X)</source>
        <translation>这条记录的字节 (X)</translation>
    </message>
</context>
<context>
    <name>shufflescope::JobFiles</name>
    <message>
        <source>Open a job</source>
        <translation>打开作业</translation>
    </message>
    <message>
        <source>Jobs and lessons (*.toml);;All files (*)</source>
        <translation>作业和课程 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The job could not be opened.</source>
        <translation>无法打开作业。</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>保存作业</translation>
    </message>
    <message>
        <source>Jobs (*.toml)</source>
        <translation>作业 (*.toml)</translation>
    </message>
    <message>
        <source>The job could not be saved.</source>
        <translation>无法保存作业。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>修改尚未保存</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>“%1” may have changed on disk since this job was opened. If you overwrite it, any such changes are lost.</source>
        <translation>打开这个作业之后，磁盘上的“%1”可能已有改动。如果覆盖它，这些改动就会丢失。</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program. If you overwrite it, those changes are lost.</source>
        <translation>“%1”已被其他窗口或程序改动。如果覆盖它，这些改动就会丢失。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>用其他名称保存…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>The data is too large for a job file, so it was saved beside the job as “%1”. Keep the two files together.</source>
        <translation>数据太大，放不进作业文件，因此另存在作业旁边，名为“%1”。请把这两个文件放在一起。</translation>
    </message>
    <message>
        <source>Your Java could not be saved.</source>
        <translation>无法保存你的 Java 代码。</translation>
    </message>
</context>
<context>
    <name>shufflescope::JobPanel</name>
    <message>
        <source>kept in the job</source>
        <translation>保存在作业中</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Key and value</source>
        <translation>键和值</translation>
    </message>
    <message>
        <source>Further notes: %1.</source>
        <translation>另有 %1 条说明。</translation>
    </message>
</context>
<context>
    <name>shufflescope::LargeJobView</name>
    <message>
        <source>Animate the first rows</source>
        <translation>只播放前几行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The job by task</source>
        <translation>作业的各个任务</translation>
    </message>
    <message>
        <source>Running the whole job…</source>
        <translation>正在运行整个作业…</translation>
    </message>
    <message>
        <source>Merge the spills: %1 %</source>
        <translation>归并溢写文件：%1 %</translation>
    </message>
    <message>
        <source>Map, sort and spill: %1 %</source>
        <translation>Map、排序和溢写：%1 %</translation>
    </message>
    <message>
        <source>Copy, group and reduce: %1 %</source>
        <translation>拷贝、分组和 Reduce：%1 %</translation>
    </message>
    <message>
        <source>This job is too large to animate record by record. %1</source>
        <translation>这个作业太大，无法逐条记录播放动画。%1</translation>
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
<context>
    <name>shufflescope::MarksPage</name>
    <message>
        <source>Mark homework</source>
        <translation>批改作业</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>提交的内容</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>保存成绩表…</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s file of the assignment</source>
        <translation>选择题目的教师版文件</translation>
    </message>
    <message>
        <source>Job files (*.toml)</source>
        <translation>作业文件 (*.toml)</translation>
    </message>
    <message>
        <source>Choose the folder of submissions</source>
        <translation>选择存放提交内容的文件夹</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩表</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Running the solution…</source>
        <translation>正在运行参考答案…</translation>
    </message>
    <message>
        <source>Marked %1 of %2…</source>
        <translation>共 %2 人，已批改 %1 人…</translation>
    </message>
    <message>
        <source>The assignment is the solution, with its data. Each folder, .zip or job file among the submissions is one student.</source>
        <translation>题目就是参考答案及其数据。提交的内容中，每个文件夹、.zip 或作业文件是一个学生。</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2. Mark again to get a list that can be saved.</source>
        <translation>已取消：共 %2 人，批改了 %1 人。重新批改后才能保存成绩表。</translation>
    </message>
    <message>
        <source>Passed: %1 of %2. Click a student to see their run.</source>
        <translation>共 %2 人，%1 人通过。点击一个学生，可以查看其运行过程。</translation>
    </message>
    <message>
        <source>The job that you had open</source>
        <translation>你打开的作业</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Passed: %1 of %2. For you to check: %3. Click a student to see their run.</source>
        <translation>%2 人中有 %1 人通过，%3 人需要你检查。点击学生可查看其运行过程。</translation>
    </message>
</context>
<context>
    <name>shufflescope::PlaceSection</name>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show it as Java, and edit it there</source>
        <translation>显示为 Java，并在其中修改</translation>
    </message>
    <message>
        <source>Hash of %1</source>
        <translation>%1 的哈希值</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Ranges, at given split points</source>
        <translation>按给定的分割点划分范围</translation>
    </message>
</context>
<context>
    <name>shufflescope::PlayerBar</name>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停（空格键）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空格键）</translation>
    </message>
    <message>
        <source>Previous phase (Shift+Left)</source>
        <translation>上一阶段（Shift+左方向键）</translation>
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
        <source>Next phase (Shift+Right)</source>
        <translation>下一阶段（Shift+右方向键）</translation>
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
        <source>Speed</source>
        <translation>速度</translation>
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
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>全景</translation>
    </message>
    <message>
        <source>Show the whole job, or the close-up of this step (O)</source>
        <translation>显示作业全景，或这一步的特写 (O)</translation>
    </message>
    <message>
        <source>Step: tour</source>
        <translation>步长：导览</translation>
    </message>
</context>
<context>
    <name>shufflescope::PresenterBar</name>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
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
        <source>Pause (Space)</source>
        <translation>暂停（空格键）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空格键）</translation>
    </message>
</context>
<context>
    <name>shufflescope::RuleRows</name>
    <message>
        <source>Ready choices</source>
        <translation>常用选项</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>descending</source>
        <translation>降序</translation>
    </message>
    <message>
        <source>ascending</source>
        <translation>升序</translation>
    </message>
    <message>
        <source>as the sort comparator</source>
        <translation>同排序比较器</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1，升序</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1，降序</translation>
    </message>
    <message>
        <source>Use %1 instead</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>shufflescope::Scrubber</name>
    <message>
        <source>M%1</source>
        <translation>M%1</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
</context>
<context>
    <name>shufflescope::SideBar</name>
    <message>
        <source>Comparators (C)</source>
        <translation>比较器 (C)</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>对比两次运行</translation>
    </message>
    <message>
        <source>Previous job</source>
        <translation>上一个作业</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一个作业</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>退出演示 (Esc)</translation>
    </message>
    <message>
        <source>Job
%1/%2</source>
        <translation>作业
%1/%2</translation>
    </message>
    <message>
        <source>Job %1/%2</source>
        <translation>作业 %1/%2</translation>
    </message>
</context>
<context>
    <name>shufflescope::Stage</name>
    <message>
        <source>Narration</source>
        <translation>解说</translation>
    </message>
    <message>
        <source>Overview or close-up</source>
        <translation>全景或特写</translation>
    </message>
</context>
<context>
    <name>shufflescope::TaskMap</name>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>Records: %1</source>
        <translation>%1 条记录</translation>
    </message>
    <message>
        <source>Rows read: %1 · Spills: %2</source>
        <translation>读入 %1 行 · 溢写 %2 次</translation>
    </message>
    <message>
        <source>ReduceTask %1 · P%1</source>
        <translation>ReduceTask %1 · P%1</translation>
    </message>
    <message>
        <source>Groups: %1 · Lines: %2</source>
        <translation>%1 组 · 输出 %2 行</translation>
    </message>
</context>
<context>
    <name>shufflescope::TopBar</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Recent jobs</source>
        <translation>最近的作业</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>shufflescope::TwoKeysView</name>
    <message>
        <source>First key</source>
        <translation>第一个键</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>第二个键</translation>
    </message>
    <message>
        <source>Take the keys of this step</source>
        <translation>取当前这一步的两个键</translation>
    </message>
    <message>
        <source>%1 · combined</source>
        <translation>%1 · Combiner 输出</translation>
    </message>
    <message>
        <source>%1 · line %2</source>
        <translation>%1 · 第 %2 行</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比较器</translation>
    </message>
    <message>
        <source>Grouping, by the sort comparator</source>
        <translation>分组（沿用排序比较器）</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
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
<context>
    <name>shufflescope::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>A text or CSV file, if the sheets are to have names</source>
        <translation>若要印上姓名，请选一个文本或 CSV 文件</translation>
    </message>
    <message>
        <source>UTF-8 or GBK</source>
        <translation>UTF-8 或 GBK</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Choose a class list</source>
        <translation>选择学生名单</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
</TS>
