<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Engine</name>
    <message>
        <source>There is not enough memory for this job. A smaller buffer_bytes needs less.</source>
        <translation>内存不足，无法运行此作业。调小 buffer_bytes 可以减少内存用量。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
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
        <source>The job&apos;s output needs this name. Choose another.</source>
        <translation>作业的输出要用到这个名称。请换一个。</translation>
    </message>
    <message>
        <source>No file can be written here. The disk may be full.</source>
        <translation>无法在此写入任何文件。磁盘可能已满。</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
</TS>
