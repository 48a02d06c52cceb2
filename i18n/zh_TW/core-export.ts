<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Export</name>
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
        <source>This holds %1, which the new export would not replace but delete. Choose another name.</source>
        <translation>這裡有 %1，新的匯出不會替換它，而會把它刪掉。請換一個名稱。</translation>
    </message>
</context>
</TS>
