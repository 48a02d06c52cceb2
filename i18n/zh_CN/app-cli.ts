<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Check</name>
    <message>
        <source>See step %1.</source>
        <translation>请看第 %1 步。</translation>
    </message>
    <message>
        <source>Print the findings as a JSON list.</source>
        <translation>以 JSON 列表输出发现的问题。</translation>
    </message>
    <message>
        <source>Print a JSON object with the findings and with what was left unchecked.</source>
        <translation>输出一个 JSON 对象，包含发现的问题和未检查的部分。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>This change was tried, and removes the finding:</source>
        <translation>已试过下面的修改，它能消除这条诊断：</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The job file is missing.</source>
        <translation>缺少作业文件。</translation>
    </message>
    <message>
        <source>A command takes one job file, so %1 is one too many.</source>
        <translation>每条命令只接受一个作业文件，%1 是多余的。</translation>
    </message>
    <message>
        <source>The language: en, zh_CN or zh_TW.</source>
        <translation>语言：en、zh_CN 或 zh_TW。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Runs a job and writes Hadoop&apos;s part files.</source>
        <translation>运行作业，并写出 Hadoop 的 part 文件。</translation>
    </message>
    <message>
        <source>Says what is probably wrong with a job.</source>
        <translation>指出作业中可能存在的问题。</translation>
    </message>
    <message>
        <source>Writes the result as a table, or the job as a Hadoop project.</source>
        <translation>把结果导出为表格，或把作业导出为 Hadoop 项目。</translation>
    </message>
    <message>
        <source>Draws the animation as a picture, slides or a video.</source>
        <translation>把动画绘制成图片、幻灯片或视频。</translation>
    </message>
    <message>
        <source>There is no language %1. Choose one of: %2</source>
        <translation>没有 %1 这种语言。可选：%2</translation>
    </message>
    <message>
        <source>Runs MapReduce jobs as Hadoop does. Each command has its own --help.</source>
        <translation>像 Hadoop 一样运行 MapReduce 作业。每条命令都有各自的 --help。</translation>
    </message>
    <message>
        <source>For help, run: %1 --help</source>
        <translation>查看帮助：%1 --help</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>This is the job or its input, so it is not replaced.</source>
        <translation>这是作业文件或它的输入，因此不会被替换。</translation>
    </message>
    <message>
        <source>The file already exists. Choose another, or replace it with --overwrite.</source>
        <translation>文件已存在。请换一个文件，或用 --overwrite 替换它。</translation>
    </message>
    <message>
        <source>The folder to make for the part files.</source>
        <translation>要创建的文件夹，用于存放 part 文件。</translation>
    </message>
    <message>
        <source>Replaces a folder that holds an earlier job&apos;s output.</source>
        <translation>替换存有先前作业输出的文件夹。</translation>
    </message>
    <message>
        <source>Writes the counters as JSON.</source>
        <translation>把计数器写成 JSON。</translation>
    </message>
    <message>
        <source>Writes every spill, map output and group as JSON.</source>
        <translation>把每次溢写、每个 MapTask 的输出和每个分组写成 JSON。</translation>
    </message>
    <message>
        <source>The counters and the stages need a file each.</source>
        <translation>--counters 和 --stages 不能使用同一个文件。</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>That code is at line %1 of %2.</source>
        <translation>这段代码位于 %2 的第 %1 行。</translation>
    </message>
    <message>
        <source>The file to write or, for a Hadoop project, the folder.</source>
        <translation>要写出的文件；导出 Hadoop 项目时则是文件夹。</translation>
    </message>
    <message>
        <source>What to write: csv, xlsx, json or hadoop.</source>
        <translation>导出格式：csv、xlsx、json 或 hadoop。</translation>
    </message>
    <message>
        <source>Replaces an earlier export of that name.</source>
        <translation>替换先前导出的同名内容。</translation>
    </message>
    <message>
        <source>--%1 cannot be %2. Choose one of: %3</source>
        <translation>--%1 不能是 %2。请从以下选择：%3</translation>
    </message>
    <message>
        <source>Draws only this step, counted from 0. A picture shows the last by default.</source>
        <translation>只绘制这一步，从 0 数起。图片默认显示最后一步。</translation>
    </message>
    <message>
        <source>Draws only this range of steps.</source>
        <translation>只绘制这个范围内的步骤。</translation>
    </message>
    <message>
        <source>The speed of a video, from 0.1 to 10.</source>
        <translation>视频的速度，0.1 到 10。</translation>
    </message>
    <message>
        <source>The size in pixels, such as 1280x720.</source>
        <translation>以像素计的尺寸，例如 1280x720。</translation>
    </message>
    <message>
        <source>The colours: light (the default) or dark.</source>
        <translation>配色：light（默认）或 dark。</translation>
    </message>
    <message>
        <source>Animates only the first rows of the input.</source>
        <translation>只演示输入的前若干行。</translation>
    </message>
    <message>
        <source>Prints the number and narration of each step instead.</source>
        <translation>不绘制，改为列出每一步的编号和解说。</translation>
    </message>
    <message>
        <source>--%1 cannot be %2. It takes a value such as %3.</source>
        <translation>--%1 不能是 %2。它的值应形如 %3。</translation>
    </message>
    <message>
        <source>Each side of --size must be from %1 to %2.</source>
        <translation>--size 的每一边必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>Give --step or --steps, not both.</source>
        <translation>--step 和 --steps 只能给出一个。</translation>
    </message>
    <message>
        <source>This job&apos;s steps run from 0 to %1. --list shows them.</source>
        <translation>这个作业的步骤从 0 到 %1。可用 --list 查看。</translation>
    </message>
    <message>
        <source>--speed must be from 0.1 to 10.</source>
        <translation>--speed 必须在 0.1 到 10 之间。</translation>
    </message>
    <message>
        <source>A picture shows one step. Choose it with --step.</source>
        <translation>一张图片只显示一步。请用 --step 选择。</translation>
    </message>
    <message>
        <source>The animation ends where the job fails: %1</source>
        <translation>动画在作业失败处结束：%1</translation>
    </message>
    <message>
        <source>The option --%1 must be given, with a value.</source>
        <translation>必须给出选项 --%1 及其值。</translation>
    </message>
    <message>
        <source>The job reads every file in this folder. Choose another folder.</source>
        <translation>作业会读取这个文件夹中的所有文件。请换一个文件夹。</translation>
    </message>
    <message>
        <source>This job is too large to animate. %1 Add --rows %2, or fewer, to draw the job on its first rows.</source>
        <translation>这个作业太大，无法演示。%1加上 --rows %2（或更小的数），可以只用前若干行输入来绘制。</translation>
    </message>
    <message>
        <source>Even the first row of this job is too large to animate. %1</source>
        <translation>这个作业连第一行输入都太大，无法演示。%1</translation>
    </message>
    <message>
        <source>The job file, or a project&apos;s folder, .zip file or .java files.</source>
        <translation>作业文件，或者项目的文件夹、.zip 文件或 .java 文件。</translation>
    </message>
    <message>
        <source>For a project&apos;s main method. The default is: in out</source>
        <translation>传给项目的 main 方法。默认是：in out</translation>
    </message>
    <message>
        <source>Caused by: %1</source>
        <translation>起因：%1</translation>
    </message>
    <message>
        <source>A project takes one --input. Put several files into one folder.</source>
        <translation>项目只接受一个 --input。有多个文件时，请把它们放进一个文件夹。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>--%1 is for a project, and this job is none.</source>
        <translation>--%1 只用于项目，而这个作业不是项目。</translation>
    </message>
    <message>
        <source>Arguments after -- are for a project, and this job is none.</source>
        <translation>-- 之后的参数只用于项目，而这个作业不是项目。</translation>
    </message>
    <message>
        <source>A file or folder to read in place of the job&apos;s own input. Except for a project, it may be given several times.</source>
        <translation>用来代替作业自带输入的文件或文件夹。除项目以外，可以给出多次。</translation>
    </message>
    <message>
        <source>The driver to run, if a project has several.</source>
        <translation>项目有多个驱动类时，要运行的那一个。</translation>
    </message>
    <message>
        <source>Which of a project&apos;s jobs is meant, counted from 1.</source>
        <translation>指定项目中的第几个作业，从 1 数起。</translation>
    </message>
    <message>
        <source>--job takes a number from 1 up.</source>
        <translation>--job 需要一个从 1 开始的数字。</translation>
    </message>
    <message>
        <source>This job is too large to animate. %1 Add --rows to draw the job on its first rows.</source>
        <translation>这个作业太大，无法制作动画。%1 加上 --rows，可以只用前几行来绘制。</translation>
    </message>
    <message>
        <source>This is job %1 of %2. Choose another with --job.</source>
        <translation>这是第 %1 个作业，共 %2 个。可以用 --job 选择其他作业。</translation>
    </message>
    <message>
        <source>The program fails after this job: %1</source>
        <translation>程序在这个作业之后失败：%1</translation>
    </message>
    <message>
        <source>The folder to make for every file that a project&apos;s program leaves.</source>
        <translation>要新建的文件夹，用来存放项目的程序留下的所有文件。</translation>
    </message>
    <message>
        <source>--files needs a folder of its own, apart from the other outputs.</source>
        <translation>--files 需要单独的文件夹，不能与其他输出重叠。</translation>
    </message>
    <message>
        <source>Every job succeeded, but the program ended with status %1.</source>
        <translation>所有作业都成功了，但程序以状态 %1 结束。</translation>
    </message>
    <message>
        <source>%1 reads %2, and no file was given for that path. Use --input for the first job&apos;s input, or [project.files] in a job file for any path.</source>
        <translation>%1 要读取 %2，但没有为这个路径提供文件。第一个作业的输入可以用 --input 指定；任何路径都可以在作业文件的 [project.files] 中指定。</translation>
    </message>
    <message>
        <source>Where slides and videos stop: tour (the default), phase, record or comparison.</source>
        <translation>幻灯片和视频在哪里停顿：tour（导览，默认）、phase（每个阶段）、record（每条记录）或 comparison（每次比较）。</translation>
    </message>
    <message>
        <source>Draws steps in the overview, not in their close-ups.</source>
        <translation>用全景图来画各个步骤，不用特写。</translation>
    </message>
    <message>
        <source>The folder is missing. Name it after the job.</source>
        <translation>缺少文件夹。请把它写在作业之后。</translation>
    </message>
    <message>
        <source>Marks a folder of students&apos; submissions against an assignment.</source>
        <translation>按题目批改一个文件夹中学生提交的内容。</translation>
    </message>
    <message>
        <source>Makes worksheets to work by hand, and their answer key.</source>
        <translation>生成手算练习单及其答案。</translation>
    </message>
    <message>
        <source>Job %1 is too large to animate. Add --rows to draw it on its first rows.</source>
        <translation>作业 %1 太大，无法生成动画。加上 --rows 可只画它的前几行。</translation>
    </message>
    <message>
        <source>The PDF file for the sheets.</source>
        <translation>练习单的 PDF 文件。</translation>
    </message>
    <message>
        <source>The PDF file for the answer key. By default, the sheets’ name with -key.</source>
        <translation>答案的 PDF 文件。默认在练习单的文件名后加 -key。</translation>
    </message>
    <message>
        <source>A class list, as text or CSV. Each student gets a sheet.</source>
        <translation>学生名单，文本或 CSV 文件。每位学生一份练习单。</translation>
    </message>
    <message>
        <source>The encoding of the class list, such as Big5.</source>
        <translation>学生名单的编码，如 Big5。</translation>
    </message>
    <message>
        <source>The number of sheets without names. The default is 1.</source>
        <translation>不带姓名的练习单份数。默认为 1。</translation>
    </message>
    <message>
        <source>Another number gives other data. The default is 1.</source>
        <translation>换一个数就得到另一批数据。默认为 1。</translation>
    </message>
    <message>
        <source>About how many records a sheet has. The default is 12.</source>
        <translation>每份练习单大约有多少条记录。默认为 12。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 的值应是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>The name after --%1 must end in .pdf.</source>
        <translation>--%1 后面的文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Give --class or --sheets, not both.</source>
        <translation>--class 和 --sheets 只能用一个。</translation>
    </message>
    <message>
        <source>Give one class list at a time.</source>
        <translation>一次只能给一份学生名单。</translation>
    </message>
    <message>
        <source>There is no command %1. Choose one of: %2</source>
        <translation>没有 %1 这个命令。请从这些命令中选择：%2</translation>
    </message>
    <message>
        <source>The command is missing. Choose one of: %1</source>
        <translation>缺少命令。请从这些命令中选择：%1</translation>
    </message>
    <message>
        <source>The file to write: .html, .png, .svg, .pdf, .gif or .mp4.</source>
        <translation>要写出的文件：.html、.png、.svg、.pdf、.gif 或 .mp4。</translation>
    </message>
    <message>
        <source>The job&apos;s name on a web page.</source>
        <translation>作业在网页上的名称。</translation>
    </message>
    <message>
        <source>Another job file, to which the reader of a web page can switch. It may be given several times.</source>
        <translation>另一个作业文件，读者可以在网页上切换到它。此选项可以多次给出。</translation>
    </message>
    <message>
        <source>Only a web page has variations. Let the output&apos;s name end in .html.</source>
        <translation>只有网页才有变体。请让输出文件名以 .html 结尾。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .html, .png, .svg, .pdf, .gif or .mp4.</source>
        <translation>输出文件名必须以 .html、.png、.svg、.pdf、.gif 或 .mp4 结尾。</translation>
    </message>
    <message>
        <source>--%1 is not for a web page, whose reader chooses what to see.</source>
        <translation>--%1 不适用于网页：看什么由读者自己选择。</translation>
    </message>
    <message>
        <source>--%1 is not for a lesson, which has its own title, jobs and data.</source>
        <translation>--%1 不适用于课程：课程有自己的标题、作业和数据。</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The submissions: a folder, a .zip or a job file for each student.</source>
        <translation>提交的内容：每个学生一个文件夹、.zip 或作业文件。</translation>
    </message>
    <message>
        <source>The file of marks to write: .xlsx or .csv.</source>
        <translation>要写出的成绩表：.xlsx 或 .csv。</translation>
    </message>
    <message>
        <source>Replaces an earlier file of that name.</source>
        <translation>替换已有的同名文件。</translation>
    </message>
    <message>
        <source>The name of the file of marks must end in .xlsx or .csv.</source>
        <translation>成绩表的文件名必须以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>Passed: %1 of %2.</source>
        <translation>共 %2 人，%1 人通过。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Sheets: %1, in %2. The answer key is in %3.</source>
        <translation>共 %1 份练习单，在 %2 中。答案在 %3 中。</translation>
    </message>
</context>
</TS>
