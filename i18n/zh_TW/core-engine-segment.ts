<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Storage</name>
    <message>
        <source>This spill file is damaged: what was read back does not match its checksum. Check the disk, and run the job again.</source>
        <translation>此溢寫檔案已損毀：讀回的內容與檢查碼不符。請檢查磁碟，然後重新執行作業。</translation>
    </message>
</context>
</TS>
