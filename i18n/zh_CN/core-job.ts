<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Job</name>
    <message>
        <source>The setting “%1” belongs under %2.</source>
        <translation>设置“%1”应写在 %2 之下。</translation>
    </message>
    <message>
        <source>A job file starts with the line “format = 1”, which is missing.</source>
        <translation>作业文件应以“format = 1”这一行开头，但这里没有。</translation>
    </message>
    <message>
        <source>There is no format %1. Write “format = 1”.</source>
        <translation>不存在格式 %1。请写成“format = 1”。</translation>
    </message>
    <message>
        <source>“%1” must be a name, a colon and a type, such as &quot;price: double&quot;.</source>
        <translation>“%1”应由名称、冒号和类型组成，例如 &quot;price: double&quot;。</translation>
    </message>
    <message>
        <source>“%1” is not a type for “%2”.</source>
        <translation>“%1”不是“%2”可用的类型。</translation>
    </message>
    <message>
        <source>The name of an input file is empty.</source>
        <translation>输入文件的名称为空。</translation>
    </message>
    <message>
        <source>“%1” lists no field. Name one, or leave the setting out.</source>
        <translation>“%1”没有列出任何字段。请写出一个字段，或删去这项设置。</translation>
    </message>
    <message>
        <source>“%1” must be one field, alone or followed by asc or desc, such as &quot;price desc&quot;.</source>
        <translation>“%1”应是一个字段，后面可以跟 asc 或 desc，例如 &quot;price desc&quot;。</translation>
    </message>
    <message>
        <source>“split_points” is either &quot;auto&quot; or a list of keys.</source>
        <translation>“split_points”应为 &quot;auto&quot; 或由键组成的列表。</translation>
    </message>
    <message>
        <source>Start the lesson with the line [lesson], and keep all its tables together.</source>
        <translation>课程应以 [lesson] 这一行开头，并且它的各个表要写在一起。</translation>
    </message>
    <message>
        <source>There is no such job file.</source>
        <translation>找不到这个作业文件。</translation>
    </message>
    <message>
        <source>This is a folder, not a job file.</source>
        <translation>这是文件夹，不是作业文件。</translation>
    </message>
    <message>
        <source>The job file cannot be read: %1</source>
        <translation>无法读取作业文件：%1</translation>
    </message>
    <message>
        <source>The job file is over the limit of 16 MiB.</source>
        <translation>作业文件超过了 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>The job cannot be saved: %1</source>
        <translation>无法保存作业：%1</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1是否想写“%2”？</translation>
    </message>
    <message>
        <source>%1 The choices are: %2.</source>
        <translation>%1可选的有：%2。</translation>
    </message>
    <message>
        <source>The bracket %1 closes nothing.</source>
        <translation>括号 %1 没有与之配对的左括号。</translation>
    </message>
    <message>
        <source>Lists and tables are nested more than %1 deep.</source>
        <translation>列表和表的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>A job file may hold at most %1 values.</source>
        <translation>一个作业文件最多只能有 %1 个值。</translation>
    </message>
    <message>
        <source>The name of a table must follow the bracket, as in [input].</source>
        <translation>方括号后面应是表名，例如 [input]。</translation>
    </message>
    <message>
        <source>The character %1 (U+%2) may stand only inside quotes. Type the quotes, commas, brackets and spaces of a job file in plain ASCII.</source>
        <translation>字符 %1（U+%2）只能出现在引号内。作业文件中的引号、逗号、括号和空格请用英文半角输入。</translation>
    </message>
    <message>
        <source>A job file must be saved as UTF-8, and this line is not.</source>
        <translation>作业文件必须以 UTF-8 编码保存，而这一行不是 UTF-8。</translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation>这不是合法的 TOML：%1</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>没有“%1”这项设置。</translation>
    </message>
    <message>
        <source>“%1” needs a list in square brackets here.</source>
        <translation>“%1”在这里需要一个用方括号括起的列表。</translation>
    </message>
    <message>
        <source>“%1” needs text in quotes here.</source>
        <translation>“%1”在这里需要带引号的文本。</translation>
    </message>
    <message>
        <source>“%1” needs a whole number, without quotes, here.</source>
        <translation>“%1”在这里需要不带引号的整数。</translation>
    </message>
    <message>
        <source>“%1” needs a number, without quotes, here.</source>
        <translation>“%1”在这里需要不带引号的数字。</translation>
    </message>
    <message>
        <source>“%1” needs true or false, without quotes, here.</source>
        <translation>“%1”在这里需要不带引号的 true 或 false。</translation>
    </message>
    <message>
        <source>The setting “%1” is missing.</source>
        <translation>缺少设置“%1”。</translation>
    </message>
    <message>
        <source>“%1” must be a table, which starts with the line [%1].</source>
        <translation>“%1”必须是一个表，以 [%1] 这一行开头。</translation>
    </message>
    <message>
        <source>“%1” may list at most %2 names.</source>
        <translation>“%1”最多只能列出 %2 个名称。</translation>
    </message>
    <message>
        <source>“%1” cannot be a name in Java. Use letters, digits and _, start with a letter, and avoid keywords such as class.</source>
        <translation>“%1”不能用作 Java 中的名称。请使用字母、数字和 _，以字母开头，并避开 class 等关键字。</translation>
    </message>
    <message>
        <source>No column can be named “line”: in the map code that is the whole line.</source>
        <translation>列不能命名为“line”：在 Map 代码中，它表示整行文本。</translation>
    </message>
    <message>
        <source>Two columns are named “%1”.</source>
        <translation>有两列都叫“%1”。</translation>
    </message>
    <message>
        <source>The input is either “files” or “text”, not both.</source>
        <translation>输入只能是“files”或“text”之一，不能两者都有。</translation>
    </message>
    <message>
        <source>The job has no input. List its data files in “input.files”.</source>
        <translation>作业没有输入。请在“input.files”中列出数据文件。</translation>
    </message>
    <message>
        <source>For a tab, write the separator in double quotes: &quot;\t&quot;.</source>
        <translation>要表示制表符，请把分隔符写在双引号里：&quot;\t&quot;。</translation>
    </message>
    <message>
        <source>The separator cannot hold a quotation mark or a line end.</source>
        <translation>分隔符不能包含引号或换行符。</translation>
    </message>
    <message>
        <source>The separator is the character itself, such as &quot;,&quot; or &quot;\t&quot;, and not its name.</source>
        <translation>分隔符应写字符本身，例如 &quot;,&quot; 或 &quot;\t&quot;，而不是它的名称。</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Common ones are UTF-8, GB18030, Big5 and windows-1252.</source>
        <translation>没有“%1”这种编码。常用的有 UTF-8、GB18030、Big5 和 windows-1252。</translation>
    </message>
    <message>
        <source>Two fields are named “%1”.</source>
        <translation>有两个字段都叫“%1”。</translation>
    </message>
    <message>
        <source>The field “%1” needs the getter %2(), which is taken.</source>
        <translation>字段“%1”需要 getter 方法 %2()，但这个名称已被占用。</translation>
    </message>
    <message>
        <source>“%1” is taken by Java or Hadoop. Choose another name for the class, or leave it out to use one field of a Writable type as it is.</source>
        <translation>“%1”已被 Java 或 Hadoop 占用。请给类另取一个名称；若不写类名，单个 Writable 类型的字段会被直接使用。</translation>
    </message>
    <message>
        <source>The class %1 has no fields.</source>
        <translation>类 %1 没有字段。</translation>
    </message>
    <message>
        <source>No column is named “%1”, and no map code fills that field.</source>
        <translation>没有名为“%1”的列，也没有 Map 代码来填充这个字段。</translation>
    </message>
    <message>
        <source>The column “%1” has the type %2, which does not fit a field of type %3. Change one of the two types, or convert it in map code.</source>
        <translation>列“%1”的类型是 %2，不能放进 %3 类型的字段。请修改其中一个类型，或在 Map 代码中转换。</translation>
    </message>
    <message>
        <source>The key needs at least one field, such as &quot;word: Text&quot;.</source>
        <translation>键至少需要一个字段，例如 &quot;word: Text&quot;。</translation>
    </message>
    <message>
        <source>The key and the value cannot both have the class %1.</source>
        <translation>键和值的类不能都叫 %1。</translation>
    </message>
    <message>
        <source>The job needs “input.columns”, or map code that reads each line.</source>
        <translation>作业需要“input.columns”，或者需要逐行读取的 Map 代码。</translation>
    </message>
    <message>
        <source>“%1” is a field of the value, and a rule sees only the key. Move it into the key.</source>
        <translation>“%1”是值的字段，而规则只能看到键。请把它移到键中。</translation>
    </message>
    <message>
        <source>The key has no field “%1”.</source>
        <translation>键没有“%1”这个字段。</translation>
    </message>
    <message>
        <source>The rule lists “%1” twice.</source>
        <translation>规则中“%1”出现了两次。</translation>
    </message>
    <message>
        <source>A comparator is either “by” or “java”, not both.</source>
        <translation>比较器只能用“by”或“java”之一，不能两者都有。</translation>
    </message>
    <message>
        <source>A split point is a whole key, with a value for each of: %1.</source>
        <translation>分割点是一个完整的键，以下每个字段都要有值：%1。</translation>
    </message>
    <message>
        <source>Split point %1 needs a value of type %2 for “%3”.</source>
        <translation>第 %1 个分割点的“%3”需要 %2 类型的值。</translation>
    </message>
    <message>
        <source>A partitioner is only one of “by”, “split_points” and “java”.</source>
        <translation>分区器只能用“by”“split_points”和“java”中的一种。</translation>
    </message>
    <message>
        <source>“buffer_bytes” must be from 1 to %1.</source>
        <translation>“buffer_bytes”必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>“spill_percent” must be above 0 and at most 1. For four fifths of the buffer, write 0.8.</source>
        <translation>“spill_percent”必须大于 0 且不超过 1。要表示缓冲区的八成，请写 0.8。</translation>
    </message>
    <message>
        <source>“merge_factor” must be at least 2.</source>
        <translation>“merge_factor”至少为 2。</translation>
    </message>
    <message>
        <source>The Java of %1 is over the limit of 64 KiB.</source>
        <translation>%1的 Java 代码超过了 64 KiB 的上限。</translation>
    </message>
    <message>
        <source>This file is the job&apos;s input. Choose another name.</source>
        <translation>这个文件是作业的输入。请换一个名称。</translation>
    </message>
    <message>
        <source>This job has format %1, and this version of ShuffleScope reads formats up to %2. Upgrade ShuffleScope to open it.</source>
        <translation>这个作业的格式是 %1，而此版本的 ShuffleScope 最高只能读取格式 %2。请升级 ShuffleScope 后再打开。</translation>
    </message>
    <message>
        <source>“totals” is either &quot;skip&quot; or &quot;keep&quot;.</source>
        <translation>“totals”只能是 &quot;skip&quot; 或 &quot;keep&quot;。</translation>
    </message>
    <message>
        <source>Between double quotes, a backslash starts an escape such as \t. Write a path with / in place of \, or put the text in single quotes: &apos;C:\data\words.txt&apos;.</source>
        <translation>在双引号中，反斜杠表示转义，例如 \t。请在路径中用 / 代替 \，或者改用单引号：&apos;C:\data\words.txt&apos;。</translation>
    </message>
    <message>
        <source>The number of title rows must be from 0 to %1.</source>
        <translation>标题行数必须在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>“decimal_mark” is either &quot;.&quot; or &quot;,&quot;.</source>
        <translation>“decimal_mark”只能是 &quot;.&quot; 或 &quot;,&quot;。</translation>
    </message>
    <message>
        <source>A project cannot have “%1”, since its driver sets up each job. Only input.records_per_map, partition.reducers and [shuffle] can override it.</source>
        <translation>项目不能有“%1”，因为每个作业都由驱动类设置。只有 input.records_per_map、partition.reducers 和 [shuffle] 可以覆盖驱动类的设置。</translation>
    </message>
    <message>
        <source>“statics” is either &quot;shared&quot; or &quot;per-task&quot;.</source>
        <translation>“statics”只能是 &quot;shared&quot; 或 &quot;per-task&quot;。</translation>
    </message>
    <message>
        <source>Under [project.files], put the program&apos;s path in quotes, and give it a file or rows: &quot;in/a.txt&quot; = &quot;a.txt&quot;, or &quot;in/a.txt&quot; = { text = &quot;one row&quot; }.</source>
        <translation>在 [project.files] 下，请给程序中的路径加上引号，并指定文件或数据：&quot;in/a.txt&quot; = &quot;a.txt&quot;，或 &quot;in/a.txt&quot; = { text = &quot;一行数据&quot; }。</translation>
    </message>
    <message>
        <source>A job file with a [project] table starts with the line “format = 2”.</source>
        <translation>带有 [project] 表的作业文件要以“format = 2”这一行开头。</translation>
    </message>
    <message>
        <source>The project has no sources. List its folders, .java files or .zip in “project.sources”.</source>
        <translation>项目没有源代码。请在“project.sources”中列出它的文件夹、.java 文件或 .zip。</translation>
    </message>
    <message>
        <source>One of the program&apos;s paths is empty.</source>
        <translation>程序的路径中有一个是空的。</translation>
    </message>
    <message>
        <source>A MapTask needs at least 1 record.</source>
        <translation>每个 MapTask 至少要有 1 条记录。</translation>
    </message>
    <message>
        <source>“%1” counts from %2.</source>
        <translation>“%1”从 %2 开始计数。</translation>
    </message>
    <message>
        <source>“%1” can be at most %2.</source>
        <translation>“%1”最大只能是 %2。</translation>
    </message>
    <message>
        <source>A bookmark needs a “step”, such as step = &quot;sort-compare&quot;.</source>
        <translation>书签必须有“step”，例如 step = &quot;sort-compare&quot;。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of step.</source>
        <translation>没有“%1”这种步骤。</translation>
    </message>
    <message>
        <source>A job file with a [tour] table starts with the line “format = 2”.</source>
        <translation>带有 [tour] 表的作业文件要以“format = 2”这一行开头。</translation>
    </message>
    <message>
        <source>Start each bookmark with the line [[tour.bookmark]], in double brackets.</source>
        <translation>每个书签都要以 [[tour.bookmark]] 这一行开头，方括号要写两层。</translation>
    </message>
    <message>
        <source>There must be one split point fewer than ReduceTasks. ReduceTasks: %1; split points: %2.</source>
        <translation>分割点必须比 ReduceTask 少一个。现有 %1 个 ReduceTask、%2 个分割点。</translation>
    </message>
    <message>
        <source>The number of ReduceTasks must be from 1 to %1.</source>
        <translation>ReduceTask 的个数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>With several ReduceTasks the job needs a partitioner: “by”, “split_points” or “java”.</source>
        <translation>有多个 ReduceTask 时，作业需要分区器：“by”“split_points”或“java”。</translation>
    </message>
    <message>
        <source>“%1” is neither a part of a job nor a .java file.</source>
        <translation>“%1”既不是作业的一个部分，也不是 .java 文件。</translation>
    </message>
    <message>
        <source>Each set of hidden data needs a name.</source>
        <translation>每组隐藏数据都需要一个名字。</translation>
    </message>
    <message>
        <source>The hidden data “%1” has both “files” and “text”. Keep one of them.</source>
        <translation>隐藏数据“%1”同时有“files”和“text”。请只保留一个。</translation>
    </message>
    <message>
        <source>The hidden data “%1” has “paths”, which only a project can have.</source>
        <translation>隐藏数据“%1”有“paths”，但只有项目才能有这一项。</translation>
    </message>
    <message>
        <source>The hidden data “%1” is empty. Give it “files” or “text”.</source>
        <translation>隐藏数据“%1”是空的。请为它设置“files”或“text”。</translation>
    </message>
    <message>
        <source>“may_change” names the file %1, but only a project has source files.</source>
        <translation>“may_change”中有文件 %1，但只有项目才有源文件。</translation>
    </message>
    <message>
        <source>In a project, “may_change” names code by its .java file, and not as “%1”.</source>
        <translation>在项目中，“may_change”用 .java 文件名指明代码，不能写“%1”。</translation>
    </message>
    <message>
        <source>A job file with an [assignment] table starts with the line “format = 2”.</source>
        <translation>含有 [assignment] 表的作业文件，要以“format = 2”这一行开头。</translation>
    </message>
    <message>
        <source>Start each set of hidden data with its name, as in [assignment.hidden.ties].</source>
        <translation>每组隐藏数据要以它的名字开头，例如 [assignment.hidden.ties]。</translation>
    </message>
    <message>
        <source>The students&apos; copy of an assignment cannot have hidden data.</source>
        <translation>题目的学生版不能含有隐藏数据。</translation>
    </message>
    <message>
        <source>Two sets of hidden data are called “%1”.</source>
        <translation>有两组隐藏数据都叫“%1”。</translation>
    </message>
</context>
</TS>
