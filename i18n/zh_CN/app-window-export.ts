<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ExportDialog</name>
    <message>
        <source>Part files</source>
        <translation>part 文件</translation>
    </message>
    <message>
        <source>The folder that Hadoop would write: a file from each ReduceTask, and _SUCCESS.</source>
        <translation>Hadoop 会写出的文件夹：每个 ReduceTask 一个文件，外加 _SUCCESS。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>The result and the counters, each on a sheet. Ids such as 0000001 keep their zeros.</source>
        <translation>结果和计数器各占一张工作表。0000001 这样的编号会保留前导零。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>All part files as one table. Excel opens it with its Chinese intact, but drops leading zeros; a workbook keeps them.</source>
        <translation>所有 part 文件合成一张表。用 Excel 打开时中文不会乱码，但前导零会丢失；工作簿则能保留。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The headings, rows and counters, for another program to read.</source>
        <translation>表头、各行数据和计数器，供其他程序读取。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Hadoop&apos;s counters at the end of the job, as JSON.</source>
        <translation>作业结束时 Hadoop 的计数器，JSON 格式。</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>各阶段数据</translation>
    </message>
    <message>
        <source>The records in every spill, map output and reduce group, as JSON.</source>
        <translation>每次溢写、每个 Map 输出和每个 Reduce 分组中的记录，JSON 格式。</translation>
    </message>
    <message>
        <source>This step as PNG</source>
        <translation>当前步骤（PNG）</translation>
    </message>
    <message>
        <source>The step that the window shows, with its narration, for a report or a slide.</source>
        <translation>窗口中显示的这一步及其解说，可放进报告或幻灯片。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>This step as SVG</source>
        <translation>当前步骤（SVG）</translation>
    </message>
    <message>
        <source>The step that the window shows, as a drawing that stays sharp at any size.</source>
        <translation>窗口中显示的这一步，存为矢量图，放大后依然清晰。</translation>
    </message>
    <message>
        <source>PDF slides</source>
        <translation>PDF 幻灯片</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动图</translation>
    </message>
    <message>
        <source>A loop for a web page or a chat. It suits a short part, such as one phase.</source>
        <translation>循环播放，可放在网页或聊天中。适合较短的片段，比如一个阶段。</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>The animation with its narration as captions, for any video player.</source>
        <translation>以解说为字幕的动画，任何视频播放器都能播放。</translation>
    </message>
    <message>
        <source>Hadoop project</source>
        <translation>Hadoop 项目</translation>
    </message>
    <message>
        <source>The job as a Maven project, with your Java as you wrote it, to hand in or to run on a cluster.</source>
        <translation>把作业导出为 Maven 项目，你写的 Java 保持原样，可以交作业，也可以在集群上运行。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The job has an error. Fix it first: %1</source>
        <translation>作业有错误，请先改正：%1</translation>
    </message>
    <message>
        <source>The job fails, so it has no result: %1</source>
        <translation>作业运行失败，因此没有结果：%1</translation>
    </message>
    <message>
        <source>This job is too large to animate, but its first rows can be.</source>
        <translation>这个作业太大，无法完整演示，但可以演示它的前若干行。</translation>
    </message>
    <message>
        <source>The job has not run to its end yet.</source>
        <translation>作业还没有运行完。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，没有写出任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>没有写出任何内容。%1</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>整个作业</translation>
    </message>
    <message>
        <source>This phase</source>
        <translation>当前阶段</translation>
    </message>
    <message>
        <source>From this step on</source>
        <translation>从当前步骤起</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Every phase</source>
        <translation>每个阶段</translation>
    </message>
    <message>
        <source>Every record</source>
        <translation>每条记录</translation>
    </message>
    <message>
        <source>Every comparison</source>
        <translation>每次比较</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>时长：%1</translation>
    </message>
    <message>
        <source>Slides: %1</source>
        <translation>幻灯片：%1 张</translation>
    </message>
    <message>
        <source>Animate the first rows</source>
        <translation>演示前若干行</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>The data has changed on disk, so the job was run again.</source>
        <translation>磁盘上的数据已改动，因此重新运行了作业。</translation>
    </message>
    <message>
        <source>The data changed on disk during the export. Export it again.</source>
        <translation>导出期间磁盘上的数据有改动。请重新导出。</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>导览的各站</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The tour, ready to present, with the job’s settings and questions for the class.</source>
        <translation>把导览做成幻灯片，带有作业的设置和课堂提问，可直接用于讲课。</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it? What it holds now will be lost.</source>
        <translation>%1 已存在。要替换它吗？其中现有的内容将会丢失。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>One file that students play in a browser, on a laptop or a phone, with no network. It has all three languages, and shows the job&apos;s data and code.</source>
        <translation>一个文件，学生在电脑或手机的浏览器里就能播放，不需要联网。它包含三种语言，并会显示作业的数据和代码。</translation>
    </message>
</context>
<context>
    <name>WebPagePanel</name>
    <message>
        <source>Add a job file…</source>
        <translation>添加作业文件…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Variations: other jobs that the reader can switch to, such as this one saved with another comparator. Double-click one to rename it.</source>
        <translation>变体：读者可以切换到的其他作业，例如换了比较器后另存的本作业。双击可以改名。</translation>
    </message>
    <message>
        <source>The whole lesson, with its text and questions</source>
        <translation>整节课，包括文字和问题</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>变体</translation>
    </message>
</context>
<context>
    <name>shufflescope::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The picture shows the job on its first rows only: %1 of them.</source>
        <translation>画面只演示作业的前 %1 行输入。</translation>
    </message>
    <message>
        <source>Export to a file</source>
        <translation>导出到文件</translation>
    </message>
    <message>
        <source>Choose where the new folder goes</source>
        <translation>选择新文件夹的位置</translation>
    </message>
</context>
</TS>
