<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Engine</name>
    <message>
        <source>There is not enough memory for this job. A smaller buffer_bytes needs less.</source>
        <translation>記憶體不足，無法執行此作業。調小 buffer_bytes 可以減少記憶體用量。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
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
        <source>The job&apos;s output needs this name. Choose another.</source>
        <translation>作業的輸出要用到這個名稱。請換一個。</translation>
    </message>
    <message>
        <source>No file can be written here. The disk may be full.</source>
        <translation>無法在此寫入任何檔案。磁碟可能已滿。</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>無法寫入 %1：%2</translation>
    </message>
</context>
</TS>
