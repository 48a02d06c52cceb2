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
</TS>
