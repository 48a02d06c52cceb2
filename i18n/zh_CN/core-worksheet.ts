<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Summary</name>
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
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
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
</TS>
