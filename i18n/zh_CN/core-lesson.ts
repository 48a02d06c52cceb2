<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Lesson</name>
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
        <source>There is no table [lesson.jobs.%1].</source>
        <translation>没有 [lesson.jobs.%1] 这个表。</translation>
    </message>
    <message>
        <source>The variation “%1” extends itself.</source>
        <translation>变体“%1”继承了它自己。</translation>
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
        <source>This job has no [lesson] table, so it is not a lesson.</source>
        <translation>这个作业没有 [lesson] 表，所以不是课程。</translation>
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
    <name>Project</name>
    <message>
        <source>The program ended with status %1, and ran no job.</source>
        <translation>程序以状态 %1 结束，没有运行任何作业。</translation>
    </message>
</context>
</TS>
