<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Error</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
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
        <source>The number of reducers is %1, where %2 is expected.</source>
        <translation>reducer 的个数是 %1，应该是 %2。</translation>
    </message>
    <message>
        <source>The job cannot run.</source>
        <translation>作业无法运行。</translation>
    </message>
    <message>
        <source>The driver fails.</source>
        <translation>驱动类运行失败。</translation>
    </message>
    <message>
        <source>The job fails.</source>
        <translation>作业失败了。</translation>
    </message>
    <message>
        <source>The output lacks this line:
%1</source>
        <translation>输出缺少这一行：
%1</translation>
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
</context>
<context>
    <name>Marking</name>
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
        <source>The solution writes nothing, so there is no answer to mark by.</source>
        <translation>参考答案没有任何输出，无法据此批改。</translation>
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
        <source>The order of ties changes what the solution writes, and not every order may have been tried. Check whether ties explain this difference.</source>
        <translation>并列记录的顺序会改变参考答案的输出，而有些顺序可能没有尝试过。请检查这个差异是否由并列造成。</translation>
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
</context>
</TS>
