<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Project</name>
    <message>
        <source>Job %1 of %2, which fails: %3</source>
        <translation>第 %1 个作业（共 %2 个，失败）：%3</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3</source>
        <translation>第 %1 个作业（共 %2 个）：%3</translation>
    </message>
    <message>
        <source>Previous job</source>
        <translation>上一个作业</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一个作业</translation>
    </message>
    <message>
        <source>The job shown</source>
        <translation>正在显示的作业</translation>
    </message>
    <message>
        <source>Input format</source>
        <translation>输入格式</translation>
    </message>
    <message>
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>Map key</source>
        <translation>Map 输出键</translation>
    </message>
    <message>
        <source>Map value</source>
        <translation>Map 输出值</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Combiner groups</source>
        <translation>Combiner 分组</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>Output key</source>
        <translation>输出键</translation>
    </message>
    <message>
        <source>Output value</source>
        <translation>输出值</translation>
    </message>
    <message>
        <source>Output format</source>
        <translation>输出格式</translation>
    </message>
    <message>
        <source>Driver and arguments</source>
        <translation>驱动类和参数</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动类</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Statics as on a cluster</source>
        <translation>静态字段同集群</translation>
    </message>
    <message>
        <source>Each task has static fields of its own. In an IDE, all tasks share those of the driver.</source>
        <translation>每个任务有自己的静态字段。在 IDE 中，所有任务共用驱动类的静态字段。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>rows kept in the job</source>
        <translation>保存在作业中的数据</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Forget this choice</source>
        <translation>取消这个选择</translation>
    </message>
    <message>
        <source>In the last good run</source>
        <translation>上一次成功运行时</translation>
    </message>
    <message>
        <source>What the driver set</source>
        <translation>驱动类的设置</translation>
    </message>
    <message>
        <source>as the driver sets it</source>
        <translation>按驱动类的设置</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>for each task</source>
        <translation>每个任务各自一份</translation>
    </message>
    <message>
        <source>Rows per MapTask</source>
        <translation>每个 MapTask 的行数</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 数</translation>
    </message>
    <message>
        <source>Buffer, in bytes</source>
        <translation>缓冲区（字节）</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>归并因子</translation>
    </message>
    <message>
        <source>Static fields</source>
        <translation>静态字段</translation>
    </message>
    <message>
        <source>No Java with a driver was found there. Choose your project&apos;s whole folder.</source>
        <translation>那里没有找到带驱动类的 Java 代码。请选择项目的整个文件夹。</translation>
    </message>
    <message>
        <source>Open a project&apos;s folder…</source>
        <translation>打开项目文件夹…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Open a .zip or .java files…</source>
        <translation>打开 .zip 或 .java 文件…</translation>
    </message>
    <message>
        <source>Java projects (*.zip *.java)</source>
        <translation>Java 项目 (*.zip *.java)</translation>
    </message>
    <message>
        <source>This Java needs its driver: the class whose main method sets up the job. Drop your project&apos;s whole folder here, or paste the driver first and then the other classes.</source>
        <translation>这段 Java 还需要驱动类，即在 main 方法中设置作业的那个类。请把项目的整个文件夹拖到这里，或者先粘贴驱动类，再粘贴其他类。</translation>
    </message>
    <message>
        <source>The project could not be opened. %1</source>
        <translation>无法打开项目。%1</translation>
    </message>
    <message>
        <source>The project has several files called %1. Open the one that you mean under Code, and paste there.</source>
        <translation>项目中有多个名为 %1 的文件。请在“代码”页打开你要改的那个，再粘贴。</translation>
    </message>
    <message>
        <source>%1 ended with status %2 before it ran a job. See what it printed under Console, and check its arguments.</source>
        <translation>%1 还没有运行作业就结束了，退出码为 %2。请在“控制台”查看它打印的内容，并检查参数。</translation>
    </message>
    <message>
        <source>On the first rows alone, the program does not come to this job.</source>
        <translation>只用前几行数据时，程序运行不到这个作业。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose it, or drop it here. The program can read it, but never changes it.</source>
        <translation>请选择，或把它拖到这里。程序可以读取它，但不会改动它。</translation>
    </message>
    <message>
        <source>Or type or paste its rows:</source>
        <translation>也可以直接输入或粘贴数据：</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Use these rows</source>
        <translation>使用这些数据</translation>
    </message>
    <message>
        <source>%1 reads %2. Which file is that?</source>
        <translation>%1 要读取 %2。它是哪个文件？</translation>
    </message>
    <message>
        <source>This project has several drivers. Which one do you want to run?</source>
        <translation>这个项目有多个驱动类。要运行哪一个？</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>This Java was saved in another encoding. Pick the one in which its text looks right.</source>
        <translation>这些 Java 文件不是用 UTF-8 保存的。请选择能正确显示文字的编码。</translation>
    </message>
    <message>
        <source>Discard the edit</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Edits run at once, and are saved in the job file.</source>
        <translation>修改会立即运行，并保存在作业文件中。</translation>
    </message>
    <message>
        <source>Your file is not changed until you save.</source>
        <translation>保存之前不会改动你的文件。</translation>
    </message>
    <message>
        <source>Edits run at once, whether you make them here or in your IDE.</source>
        <translation>在这里或在 IDE 中修改，都会立即运行。</translation>
    </message>
    <message>
        <source>Some of its characters cannot be written in its encoding, %1. “Save as” keeps your edit in a job file instead.</source>
        <translation>其中有些字符无法用它的编码 %1 写出。可以用“另存为”把修改保存到作业文件中。</translation>
    </message>
    <message>
        <source>“%1” was changed by another program after you began to edit it here. If you overwrite it, those changes are lost.</source>
        <translation>你在这里开始修改之后，“%1”被其他程序改动过。如果覆盖，那些改动会丢失。</translation>
    </message>
    <message>
        <source>“%1” may have changed since you began to edit it here. If you overwrite it, any such changes are lost.</source>
        <translation>你在这里开始修改之后，“%1”可能被改动过。如果覆盖，那些改动会丢失。</translation>
    </message>
    <message>
        <source>Save your Java</source>
        <translation>保存 Java 代码</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Or change its rows. They are then kept in the job.</source>
        <translation>也可以直接修改数据，修改后的数据保存在作业中。</translation>
    </message>
    <message>
        <source>Discard the rows that you typed?</source>
        <translation>要放弃你输入的数据吗？</translation>
    </message>
    <message>
        <source>Should your project read this data? It takes the place of what is now at this path:</source>
        <translation>要让项目读取这些数据吗？它会取代下面这个路径现有的内容：</translation>
    </message>
    <message>
        <source>Start a new job with it</source>
        <translation>用它新建作业</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Add a path…</source>
        <translation>添加路径…</translation>
    </message>
    <message>
        <source>A file of the project…</source>
        <translation>项目中的文件…</translation>
    </message>
    <message>
        <source>Only a small UTF-8 text can be taken from a .zip. Unpack %1, and choose it then.</source>
        <translation>只有较小的 UTF-8 文本才能直接从 .zip 中取用。请先解压 %1，再选择它。</translation>
    </message>
    <message>
        <source>Edit as a project</source>
        <translation>作为项目编辑</translation>
    </message>
    <message>
        <source>Only a job that runs can become a project. %1</source>
        <translation>只有能运行的作业才能变成项目。%1</translation>
    </message>
    <message>
        <source>This folder has several job files. Pick one, or cancel to open the project without any.</source>
        <translation>这个文件夹里有多个作业文件。请选择一个；如果取消，则不使用作业文件直接打开项目。</translation>
    </message>
    <message>
        <source>Type a path as your program spells it. Which file is that?</source>
        <translation>请按程序里的写法输入路径。它对应哪个文件？</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
</context>
</TS>
