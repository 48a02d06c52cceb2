<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>%1
Caused by: %2</source>
        <translation>%1
起因：%2</translation>
    </message>
    <message>
        <source>There is no class %1 with a main method.</source>
        <translation>没有带 main 方法的类 %1。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的类库中没有 %1。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run %1 of %2.</source>
        <translation>ShuffleScope 不能运行 %2 的 %1。</translation>
    </message>
</context>
</TS>
