<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>%1 must return %2, as the method that it overrides does.</source>
        <translation>%1 必须与它所重写的方法一样返回 %2。</translation>
    </message>
    <message>
        <source>Too many calls are running inside one another.</source>
        <translation>嵌套的调用太多。</translation>
    </message>
    <message>
        <source>The program keeps more than %1 MiB of objects. Look for a list or a text that grows without end.</source>
        <translation>程序持有的对象超过了 %1 MiB。请检查是否有不断增长的集合或字符串。</translation>
    </message>
    <message>
        <source>The code took more than %1 million steps without getting anywhere, and was stopped. Look for a loop that never ends.</source>
        <translation>代码执行了 %1,000,000 步以上仍没有进展，已被停止。请检查是否有死循环。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的类库中没有 %1。</translation>
    </message>
</context>
</TS>
