<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Export</name>
    <message>
        <source>%1 imports %2. If Maven cannot find that, remove the import, or add its library to pom.xml.</source>
        <translation>%1 匯入了 %2。如果 Maven 找不到它，請刪除這條 import，或者把它所在的庫加入 pom.xml。</translation>
    </message>
    <message>
        <source>%1 has the data that the program reads as %2.</source>
        <translation>%1 中是程式從 %2 讀取的資料。</translation>
    </message>
    <message>
        <source>The driver does not use these files, so they are left out: %1</source>
        <translation>驅動類沒有用到這些檔案，因此沒有匯出：%1</translation>
    </message>
    <message>
        <source>%1 is not a text file, so it makes no table. Export the part files.</source>
        <translation>%1 不是文字檔案，無法生成表格。請匯出 part 檔案。</translation>
    </message>
</context>
</TS>
