<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>MainWindow</name>
    <message>
        <source>Present (F11)</source>
        <translation>演示 (F11)</translation>
    </message>
</context>
</TS>
