<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ExportDialog</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，没有写出任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>没有写出任何内容。%1</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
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
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A4 sheets to work by hand: partitions, a spill, the groups and the output. Each has other data, and another seed changes it all. The answer key is a second file.</source>
        <translation>供手算的 A4 练习单：分区、溢写、分组和输出。每份的数据各不相同，换一个随机种子就全部换新。答案另存为一个文件。</translation>
    </message>
    <message>
        <source>Sheets: %1, in %2. The answer key is in %3.</source>
        <translation>共 %1 份练习单，在 %2 中。答案在 %3 中。</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>练习单…</translation>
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
