<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Export</name>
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
</context>
</TS>
