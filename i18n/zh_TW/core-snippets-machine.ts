<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>java.lang.NullPointerException: Hadoop has no key objects to give to this comparator. Its constructor has to call super(%1.class, true).</source>
        <translation>java.lang.NullPointerException：Hadoop 沒有可以交給這個比較器的鍵物件。它的建構子必須呼叫 super(%1.class, true)。</translation>
    </message>
</context>
</TS>
