<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Storage</name>
    <message>
        <source>This holds %1, which the new export would not replace but delete. Choose another name.</source>
        <translation>這裡有 %1，新的匯出不會替換它，而會把它刪掉。請換一個名稱。</translation>
    </message>
    <message>
        <source>This is, or holds, the job&apos;s own file or input. Choose another name.</source>
        <translation>這裡是（或包含）作業檔案本身或它的輸入。請換一個名稱。</translation>
    </message>
    <message>
        <source>The job reads every file in this folder. Export to another folder.</source>
        <translation>作業會讀取這個資料夾中的所有檔案。請匯出到其他資料夾。</translation>
    </message>
    <message>
        <source>This exists and holds more than an earlier export. Choose another name.</source>
        <translation>該位置已存在，而且其中不只是先前匯出的內容。請換一個名稱。</translation>
    </message>
    <message>
        <source>This exists and is not a file. Choose another name.</source>
        <translation>該位置已存在，而且不是檔案。請換一個名稱。</translation>
    </message>
    <message>
        <source>This already exists. Choose another name, or replace it with --overwrite.</source>
        <translation>該位置已存在。請換一個名稱，或用 --overwrite 替換它。</translation>
    </message>
    <message>
        <source>This is read-only, so it is not replaced.</source>
        <translation>該位置是唯讀的，因此沒有替換。</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>無法寫入 %1：%2</translation>
    </message>
    <message>
        <source>The job&apos;s output needs this name. Choose another.</source>
        <translation>作業的輸出要用到這個名稱。請換一個。</translation>
    </message>
    <message>
        <source>This already exists and is not a folder. Choose another name.</source>
        <translation>該路徑已存在，且不是資料夾。請換一個名稱。</translation>
    </message>
    <message>
        <source>The output folder already exists. Choose another, or replace it with --overwrite.</source>
        <translation>輸出資料夾已存在。請換一個資料夾，或用 --overwrite 替換它。</translation>
    </message>
    <message>
        <source>The folder holds this job&apos;s input, so it is not replaced.</source>
        <translation>該資料夾含有此作業的輸入，因此不會被替換。</translation>
    </message>
    <message>
        <source>You have no permission to change the folder, so it is not replaced.</source>
        <translation>你沒有修改該資料夾的權限，因此它不會被替換。</translation>
    </message>
    <message>
        <source>The folder holds %1, which is not a job&apos;s output, so it is not replaced.</source>
        <translation>該資料夾含有 %1，這不是作業的輸出，因此不會被替換。</translation>
    </message>
    <message>
        <source>The folder for this file does not exist.</source>
        <translation>該檔案所在的資料夾不存在。</translation>
    </message>
    <message>
        <source>No file can be written here. The disk may be full.</source>
        <translation>無法在此寫入任何檔案。磁碟可能已滿。</translation>
    </message>
    <message>
        <source>The program wrote %1, which is no name for a file on this system.</source>
        <translation>程式寫出了 %1，但在這個系統上不能用它作檔名。</translation>
    </message>
    <message>
        <source>Two files need this one name.</source>
        <translation>有兩個檔案都要使用這個名稱。</translation>
    </message>
</context>
</TS>
