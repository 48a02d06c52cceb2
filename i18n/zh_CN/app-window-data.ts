<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Data</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The job&apos;s data</source>
        <translation>作业的数据</translation>
    </message>
    <message>
        <source>A job for your data</source>
        <translation>用自己的数据建立作业</translation>
    </message>
    <message>
        <source>Discard the data that you typed?</source>
        <translation>要放弃已输入的数据吗？</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Run the present job on this data</source>
        <translation>用当前作业处理这份数据</translation>
    </message>
    <message>
        <source>Next: key and value</source>
        <translation>下一步：键和值</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Create the job</source>
        <translation>建立作业</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Type a table…</source>
        <translation>输入表格…</translation>
    </message>
    <message>
        <source>Generate rows for this job…</source>
        <translation>为当前作业生成数据…</translation>
    </message>
    <message>
        <source>Open data</source>
        <translation>打开数据</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Key: group by it</source>
        <translation>键：按它分组</translation>
    </message>
    <message>
        <source>Key: sort ascending</source>
        <translation>键：升序排序</translation>
    </message>
    <message>
        <source>Key: sort descending</source>
        <translation>键：降序排序</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Name of field %1</source>
        <translation>第 %1 个字段的名称</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 的类型</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>上移 %1</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>下移 %1</translation>
    </message>
    <message>
        <source>Key and value</source>
        <translation>键和值</translation>
    </message>
    <message>
        <source>+ Add a field</source>
        <translation>+ 添加字段</translation>
    </message>
    <message>
        <source>Class of the key</source>
        <translation>键的类名</translation>
    </message>
    <message>
        <source>Class of the value</source>
        <translation>值的类名</translation>
    </message>
    <message>
        <source>Map code</source>
        <translation>Map 代码</translation>
    </message>
    <message>
        <source>The map code fills the fields by calling emit(%1).</source>
        <translation>Map 代码通过调用 emit(%1) 来填充各字段。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>数据特点</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>随机顺序</translation>
    </message>
    <message>
        <source>Already sorted</source>
        <translation>已排好序</translation>
    </message>
    <message>
        <source>In reverse order</source>
        <translation>完全逆序</translation>
    </message>
    <message>
        <source>Skewed: most rows in one group</source>
        <translation>数据倾斜：多数行属于同一组</translation>
    </message>
    <message>
        <source>Many ties</source>
        <translation>大量相同的键</translation>
    </message>
    <message>
        <source>Make at least one column part of the key.</source>
        <translation>请至少把一列设为键。</translation>
    </message>
    <message>
        <source>The key is (%1). reduce is called once for each (%2).</source>
        <translation>键是 (%1)。每个不同的 (%2) 调用一次 reduce。</translation>
    </message>
    <message>
        <source>Of each group, write</source>
        <translation>每组输出</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Only the key is sorted, and the value travels with it. For the top three of each class, group by the class, sort by score descending and write the first 3 records.</source>
        <translation>只有键参与排序，值跟着键走。例如求每个班的前三名：按班级分组，成绩降序排序，每组输出前 3 条记录。</translation>
    </message>
    <message>
        <source>The data has no columns, so the map makes keys from each line.</source>
        <translation>这份数据没有分列，由 Map 从每一行中产生键。</translation>
    </message>
    <message>
        <source>Text (String)</source>
        <translation>文本 (String)</translation>
    </message>
    <message>
        <source>Whole (int)</source>
        <translation>整数 (int)</translation>
    </message>
    <message>
        <source>Whole (long)</source>
        <translation>整数 (long)</translation>
    </message>
    <message>
        <source>Decimal (double)</source>
        <translation>小数 (double)</translation>
    </message>
    <message>
        <source>Decimal (float)</source>
        <translation>小数 (float)</translation>
    </message>
    <message>
        <source>Preview of the data</source>
        <translation>数据预览</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Name of column %1</source>
        <translation>第 %1 列的名称</translation>
    </message>
    <message>
        <source>Type of column %1</source>
        <translation>第 %1 列的类型</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>（跳过）</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None: whole lines</source>
        <translation>不分隔：整行读取</translation>
    </message>
    <message>
        <source>Automatic: line %1</source>
        <translation>自动：第 %1 行</translation>
    </message>
    <message>
        <source>Automatic: no header</source>
        <translation>自动：没有表头</translation>
    </message>
    <message>
        <source>Has a header</source>
        <translation>有表头</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>没有表头</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>This file was saved in another encoding. Pick the one in which its text looks right.</source>
        <translation>这个文件是用其他编码保存的。请选择能正确显示文字的那一种。</translation>
    </message>
    <message>
        <source>more than %1 rows</source>
        <translation>超过 %1 行</translation>
    </message>
    <message>
        <source>%1 files, %2 rows</source>
        <translation>%1 个文件，共 %2 行</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Open data files</source>
        <translation>打开数据文件</translation>
    </message>
    <message>
        <source>Open a folder of data files</source>
        <translation>打开数据文件所在的文件夹</translation>
    </message>
    <message>
        <source>Generate rows</source>
        <translation>生成数据</translation>
    </message>
    <message>
        <source>The rows differ on purpose: count the last cells from the end</source>
        <translation>各行本来就长短不一：最后几列从行尾数起</translation>
    </message>
    <message>
        <source>View of the data</source>
        <translation>数据的显示方式</translation>
    </message>
    <message>
        <source>The data as text</source>
        <translation>文本形式的数据</translation>
    </message>
    <message>
        <source>Other files…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>Detect columns</source>
        <translation>重新识别各列</translation>
    </message>
    <message>
        <source>Columns counted from the end of each row</source>
        <translation>从行尾数起的列数</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Data kept in the job</source>
        <translation>作业自带的数据</translation>
    </message>
    <message>
        <source>reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Type or paste one row a line, with commas or tabs between the cells.</source>
        <translation>请输入或粘贴数据：每行一条，单元格之间用逗号或制表符分隔。</translation>
    </message>
    <message>
        <source>Only a single small table can be edited here.</source>
        <translation>这里只能编辑单个较小的表格。</translation>
    </message>
    <message>
        <source>The job gets map code that cuts each line like this.</source>
        <translation>作业会自动生成 Map 代码，按这种方式切分每一行。</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Changed data is kept in the job, and the file stays as it is.</source>
        <translation>双击单元格即可修改。修改后的数据保存在作业中，原文件保持不变。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>of the first %1 rows only</source>
        <translation>仅根据前 %1 行</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Four spaces</source>
        <translation>四个空格</translation>
    </message>
    <message>
        <source>Discard the code that you typed?</source>
        <translation>要放弃你输入的代码吗？</translation>
    </message>
    <message>
        <source>Your own Java</source>
        <translation>你自己的 Java 代码</translation>
    </message>
    <message>
        <source>The present job has Java of your own. What you tick goes into the new job, in place of the ready choice. The rest is left out.</source>
        <translation>当前作业中有你自己的 Java 代码。勾选的代码会放进新作业，取代现成的选项；其余的不会带入。</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留：%1</translation>
    </message>
    <message>
        <source>Keep %1 (it needs changes for the new key and value)</source>
        <translation>保留：%1（需要按新的键和值修改）</translation>
    </message>
    <message>
        <source>It is text: keep each cell as it is</source>
        <translation>是文本：每个单元格保持原样</translation>
    </message>
    <message>
        <source>Decimal point: it is %1</source>
        <translation>点是小数点：这个数是 %1</translation>
    </message>
    <message>
        <source>Decimal comma: it is %1</source>
        <translation>逗号是小数点：这个数是 %1</translation>
    </message>
    <message>
        <source>Line %1 is a record, not the header</source>
        <translation>第 %1 行是记录，不是表头</translation>
    </message>
    <message>
        <source>Leave out the rows of totals</source>
        <translation>去掉合计行</translation>
    </message>
    <message>
        <source>They are records</source>
        <translation>它们是记录</translation>
    </message>
    <message>
        <source>Ignore the extra cells</source>
        <translation>忽略多出的单元格</translation>
    </message>
    <message>
        <source>They are numbers: 9 comes before 100</source>
        <translation>是数字：9 排在 100 之前</translation>
    </message>
    <message>
        <source>Two colons</source>
        <translation>两个冒号</translation>
    </message>
    <message>
        <source>Ctrl+A, as in Hive</source>
        <translation>Ctrl+A（Hive 的格式）</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通写法</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Keep as records</source>
        <translation>作为记录保留</translation>
    </message>
    <message>
        <source>What separates two cells?</source>
        <translation>两个单元格之间是什么字符？</translation>
    </message>
    <message>
        <source>Title rows</source>
        <translation>标题行数</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字写法</translation>
    </message>
    <message>
        <source>Rows of totals</source>
        <translation>合计行</translation>
    </message>
    <message>
        <source>Line %1 is a title</source>
        <translation>第 %1 行是标题</translation>
    </message>
    <message>
        <source>Line %1 is the header</source>
        <translation>第 %1 行是表头</translation>
    </message>
    <message>
        <source>The records start in line %1</source>
        <translation>记录从第 %1 行开始</translation>
    </message>
    <message>
        <source>Read whole lines, for map code to cut</source>
        <translation>整行读入，由 Map 代码切分</translation>
    </message>
</context>
</TS>
