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
</TS>
