<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Runner</name>
    <message>
        <source>The result cannot be read back: %1</source>
        <translation>无法读回结果：%1</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller buffer.</source>
        <translation>内存不足。请试试更小的缓冲区。</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>运行已取消。</translation>
    </message>
    <message>
        <source>Even the first row gives too much to animate.</source>
        <translation>仅第一行产生的内容就太多，无法用动画显示。</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Simple sort</source>
        <translation>简单排序</translation>
    </message>
    <message>
        <source>Secondary sort</source>
        <translation>二次排序</translation>
    </message>
    <message>
        <source>Phones by total traffic</source>
        <translation>手机号按总流量排序</translation>
    </message>
    <message>
        <source>Most expensive item per order</source>
        <translation>每个订单最贵的商品</translation>
    </message>
    <message>
        <source>Word count</source>
        <translation>单词计数</translation>
    </message>
    <message>
        <source>Untitled job</source>
        <translation>未命名作业</translation>
    </message>
    <message>
        <source>Project: secondary sort</source>
        <translation>项目：二次排序</translation>
    </message>
    <message>
        <source>Project: phones by total traffic</source>
        <translation>项目：手机号按总流量排序</translation>
    </message>
    <message>
        <source>Project: most expensive item per order</source>
        <translation>项目：每个订单最贵的商品</translation>
    </message>
    <message>
        <source>Project: a chain of two jobs</source>
        <translation>项目：两个作业串联</translation>
    </message>
    <message>
        <source>Project: a join of two files</source>
        <translation>项目：连接两个文件</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The file cannot be written. The disk may be full.</source>
        <translation>无法写入该文件。磁盘可能已满。</translation>
    </message>
</context>
<context>
    <name>shufflescope::JobFiles</name>
    <message>
        <source>Open a job</source>
        <translation>打开作业</translation>
    </message>
    <message>
        <source>Jobs and lessons (*.toml);;All files (*)</source>
        <translation>作业和课程 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The job could not be opened.</source>
        <translation>无法打开作业。</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>保存作业</translation>
    </message>
    <message>
        <source>Jobs (*.toml)</source>
        <translation>作业 (*.toml)</translation>
    </message>
    <message>
        <source>The job could not be saved.</source>
        <translation>无法保存作业。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>修改尚未保存</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>“%1” may have changed on disk since this job was opened. If you overwrite it, any such changes are lost.</source>
        <translation>打开这个作业之后，磁盘上的“%1”可能已有改动。如果覆盖它，这些改动就会丢失。</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program. If you overwrite it, those changes are lost.</source>
        <translation>“%1”已被其他窗口或程序改动。如果覆盖它，这些改动就会丢失。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>用其他名称保存…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>The data is too large for a job file, so it was saved beside the job as “%1”. Keep the two files together.</source>
        <translation>数据太大，放不进作业文件，因此另存在作业旁边，名为“%1”。请把这两个文件放在一起。</translation>
    </message>
    <message>
        <source>Your Java could not be saved.</source>
        <translation>无法保存你的 Java 代码。</translation>
    </message>
</context>
</TS>
