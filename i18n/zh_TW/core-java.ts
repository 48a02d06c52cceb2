<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
        <translation>沒有帶 main 方法的類別 %1。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的類別庫中沒有 %1。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run %1 of %2.</source>
        <translation>ShuffleScope 不能執行 %2 的 %1。</translation>
    </message>
</context>
</TS>
