<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>The code passed the limit on call depth: more than %1 calls lie within one another. Is there a recursion that never ends?</source>
        <translation>代码超出了调用深度限制：调用嵌套超过 %1 层。是不是有无限递归？</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>The code passed the limit of 10 million steps in one call. Is there a loop that never ends?</source>
        <translation>代码超出了单次调用 1000 万步的限制。是不是有死循环？</translation>
    </message>
    <message>
        <source>The code passed the limit on memory: %1 MiB of strings and arrays in one call.</source>
        <translation>代码超出了内存限制：单次调用最多使用 %1 MiB 的字符串和数组。</translation>
    </message>
    <message>
        <source>The code passed the limit on memory: it keeps more than %1 MiB of objects at once.</source>
        <translation>代码超出了内存限制：同时保留的对象超过 %1 MiB。</translation>
    </message>
    <message>
        <source>java.lang.NullPointerException: a value is null where an object or a number is needed.</source>
        <translation>java.lang.NullPointerException：这里需要对象或数字，值却是 null。</translation>
    </message>
</context>
</TS>
