<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Files</name>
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
        <source>There is no such file or folder, or it cannot be read.</source>
        <translation>没有这个文件或文件夹，或者无法读取。</translation>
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
</TS>
