<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Files</name>
    <message>
        <source>The file was changed while the program was reading it.</source>
        <translation>程式讀取檔案時，檔案被修改了。</translation>
    </message>
    <message>
        <source>The program has made more than %1 files and folders, and was stopped. Is there a loop that never ends?</source>
        <translation>程式建立的檔案和資料夾超過 %1 個，已被停止。是不是有死迴圈？</translation>
    </message>
    <message>
        <source>The program has written more than %1 MB of files, and was stopped. Is there a loop that never ends?</source>
        <translation>程式寫出的檔案超過 %1 MB，已被停止。是不是有死迴圈？</translation>
    </message>
    <message>
        <source>The program&apos;s files cannot be kept in %1: %2</source>
        <translation>無法把程式的檔案存放在 %1：%2</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>There is no such file or folder, or it cannot be read.</source>
        <translation>沒有這個檔案或資料夾，或者無法讀取。</translation>
    </message>
    <message>
        <source>The path %1 cannot be given to the program: another file or folder is in its way.</source>
        <translation>無法把路徑 %1 提供給程式：它與另一個檔案或資料夾衝突。</translation>
    </message>
    <message>
        <source>The program has opened more than %1 files without closing them, and was stopped.</source>
        <translation>程式打開了 %1 個以上的檔案而沒有關閉，已被停止。</translation>
    </message>
    <message>
        <source>The program has opened more than %1 compressed streams without closing them, and was stopped.</source>
        <translation>程式打開了 %1 個以上的壓縮流而沒有關閉，已被停止。</translation>
    </message>
    <message>
        <source>%1 KB of compressed data have unpacked to more than %2 MB, so the program was stopped. If the file really is that large, unpack it first.</source>
        <translation>%1 KB 的壓縮資料解壓後超過 %2 MB，程式已被停止。如果檔案確實這麼大，請先解壓。</translation>
    </message>
    <message>
        <source>A program cannot open a file whose name has a backslash, or is not UTF-8. Rename it.</source>
        <translation>檔名含有反斜槓或不是 UTF-8 時，程式無法開啟這個檔案。請給它改名。</translation>
    </message>
    <message>
        <source>This link leads out of the folder that the program was given, so it is not followed. Put a copy of the file there instead.</source>
        <translation>這個連結指向程式所得資料夾之外，所以不會跟隨它。請改為把檔案的副本放在那裡。</translation>
    </message>
</context>
</TS>
