<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Storage</name>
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
</context>
</TS>
