<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>java.lang.NullPointerException: Hadoop has no key objects to give to this comparator. Its constructor has to call super(%1.class, true).</source>
        <translation>java.lang.NullPointerException：Hadoop 没有可以交给这个比较器的键对象。它的构造方法必须调用 super(%1.class, true)。</translation>
    </message>
</context>
</TS>
