<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Java</name>
    <message>
        <source>The code passes the limit on size: %1 KiB of Java in one place.</source>
        <translation>程式碼超出了大小限制：每處最多 %1 KiB 的 Java。</translation>
    </message>
    <message>
        <source>This } closes nothing. There is one too many, or a { is missing.</source>
        <translation>這個 } 沒有與之配對的 {：要麼多了一個 }，要麼少了一個 {。</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>這個 %1 沒有閉合。</translation>
    </message>
    <message>
        <source>Only statements can go here, not a method or a class. Map, combine and reduce take just the body of their method. To run a whole Mapper or Reducer, open it with its driver as a project.</source>
        <translation>這裡只能寫語句，不能寫方法或類。map、combine 和 reduce 只接受方法體。要執行完整的 Mapper 或 Reducer，請連同驅動類一起作為專案開啟。</translation>
    </message>
    <message>
        <source>Here %1 means %2, which is probably the wrong import. The usual one is %3.</source>
        <translation>這裡的 %1 指的是 %2，多半是匯入了錯誤的套件。通常應匯入 %3。</translation>
    </message>
    <message>
        <source>There is no class %1 here. The job&apos;s key is of type %2, and its value of type %3. Any other class of your own has to be pasted too.</source>
        <translation>這裡沒有類別 %1。作業的鍵類型是 %2，值類型是 %3。你自己寫的其他類別也要一併貼上。</translation>
    </message>
    <message>
        <source>Here context has only write(key, value). For the rest of it, choose File &gt; Edit as a project.</source>
        <translation>這裡的 context 只有 write(key, value)。要用它的其他方法，請選擇「檔案 &gt; 作為專案編輯」。</translation>
    </message>
    <message>
        <source>context.write takes a key and a value, and both must be Writables, such as new Text(name), new IntWritable(sum) or NullWritable.get().
%1</source>
        <translation>context.write 需要一個鍵和一個值，兩者都必須是 Writable，例如 new Text(name)、new IntWritable(sum) 或 NullWritable.get()。
%1</translation>
    </message>
    <message>
        <source>In this job, context.write takes a key of type %1 and a value of type %2.
%3</source>
        <translation>在這個作業中，context.write 需要一個 %1 型別的鍵和一個 %2 型別的值。
%3</translation>
    </message>
</context>
</TS>
