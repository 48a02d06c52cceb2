<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Storage</name>
    <message>
        <source>This spill file is damaged: what was read back does not match its checksum. Check the disk, and run the job again.</source>
        <translation>此溢写文件已损坏：读回的内容与校验和不符。请检查磁盘，然后重新运行作业。</translation>
    </message>
</context>
</TS>
