<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Input</name>
    <message>
        <source>Cell %1 opens a quotation mark that is not closed. Close it, or put the cell in quotes and double the marks inside.</source>
        <translation>第 %1 个单元格的引号没有闭合。请补上引号，或者给整个单元格加上引号，并把其中的引号写两遍。</translation>
    </message>
    <message>
        <source>A spreadsheet has shortened this number, and digits may be lost. Format the column as text there and save it again from the original data.</source>
        <translation>电子表格把这个数缩写成了科学记数法，部分数字可能已丢失。请在电子表格中把该列设为文本格式，再从原始数据重新保存。</translation>
    </message>
    <message>
        <source>It is too large for an int. Give the column the type long.</source>
        <translation>它超出了 int 的范围。请把该列的类型改为 long。</translation>
    </message>
    <message>
        <source>It is too large even for a long. Give the column the type String.</source>
        <translation>它连 long 的范围也超出了。请把该列的类型改为 String。</translation>
    </message>
    <message>
        <source>The cell is empty. Fill in a number, remove the row, or give the column the type String.</source>
        <translation>这个单元格是空的。请填上数字、删除该行，或把该列的类型改为 String。</translation>
    </message>
    <message>
        <source>It seems to have thousands separators. Save the numbers without them.</source>
        <translation>它似乎带有千位分隔符。请去掉后再保存。</translation>
    </message>
    <message>
        <source>It is not a number. Correct it, or give the column the type String.</source>
        <translation>它不是数字。请改正，或把该列的类型改为 String。</translation>
    </message>
    <message>
        <source>The header has no “%1”, so the columns cannot be matched by name. Nor can they be taken in order: “%2” is cell %3 here, but column %4 of the job. Rename the heading or the column.</source>
        <translation>表头中没有“%1”，因此无法按名称对应各列；也无法按顺序对应：“%2”在这里是第 %3 个单元格，在作业中却是第 %4 列。请修改表头或列名。</translation>
    </message>
    <message>
        <source>%1: skipped the header in line %2 (%3).</source>
        <translation>%1：已跳过第 %2 行的表头（%3）。</translation>
    </message>
    <message>
        <source>%1: skipped the header in line %2 (%3) and the title above it.</source>
        <translation>%1：已跳过第 %2 行的表头（%3）及其上方的标题。</translation>
    </message>
    <message>
        <source>%1: the rows have %2 cells, and those beyond the job&apos;s columns are ignored.</source>
        <translation>%1：每行有 %2 个单元格，作业各列之外的已忽略。</translation>
    </message>
    <message>
        <source>Text in the encoding “%1” cannot be read here.</source>
        <translation>这里无法读取“%1”编码的文本。</translation>
    </message>
    <message>
        <source>The line is over the limit of 1 MiB.</source>
        <translation>这一行超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file became shorter while it was being read.</source>
        <translation>文件在读取过程中变短了。</translation>
    </message>
    <message>
        <source>The line is not %1 text, though the file&apos;s byte order mark says so. The file may be damaged, or joined from files of different encodings.</source>
        <translation>文件的字节顺序标记表明它是 %1 文本，但这一行不是。文件可能已损坏，或由不同编码的文件拼接而成。</translation>
    </message>
    <message>
        <source>The line is not %1 text. Set “encoding” to the one that the file was saved in. Excel on Chinese Windows saves GB18030 (Simplified) or Big5 (Traditional).</source>
        <translation>这一行不是 %1 文本。请把“encoding”设为保存文件时所用的编码。中文 Windows 上的 Excel 使用 GB18030（简体）或 Big5（繁体）。</translation>
    </message>
    <message>
        <source>Cell %1 is “%2”, but the column “%3” has the type %4. %5</source>
        <translation>第 %1 个单元格是“%2”，而列“%3”的类型是 %4。%5</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取这个文件夹。</translation>
    </message>
    <message>
        <source>This is a workbook or a ZIP archive, not text. In your spreadsheet program, save the sheet as CSV UTF-8 and use that file.</source>
        <translation>这是工作簿或 ZIP 压缩包，不是文本。请在电子表格软件中把工作表另存为“CSV UTF-8”，再使用那个文件。</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it first.</source>
        <translation>这是压缩文件，请先解压。</translation>
    </message>
    <message>
        <source>There is no such data file.</source>
        <translation>找不到这个数据文件。</translation>
    </message>
    <message>
        <source>This is not an ordinary file. Save the data to one first.</source>
        <translation>这不是普通文件。请先把数据保存到文件中。</translation>
    </message>
    <message>
        <source>In the job&apos;s own data, line %1: %2</source>
        <translation>作业自带的数据，第 %1 行：%2</translation>
    </message>
    <message>
        <source>The job&apos;s own data</source>
        <translation>作业自带的数据</translation>
    </message>
    <message>
        <source>It is written with a fraction. Correct it, or give the column the type double.</source>
        <translation>它带有小数部分。请改正，或把该列的类型改为 double。</translation>
    </message>
    <message>
        <source>The line holds a zero byte. The file is damaged or is not text, or else “encoding” must be UTF-16LE.</source>
        <translation>这一行含有零字节。文件已损坏或不是文本；也可能需要把“encoding”设为 UTF-16LE。</translation>
    </message>
    <message>
        <source>The header has %1 cells and the rows have %2, so the cells may not lie under their headings. Give each cell a heading, or quote the cells that hold the separator.</source>
        <translation>表头有 %1 个单元格，数据行却有 %2 个，单元格可能与表头对不上。请给每一列加上表头，或给含有分隔符的单元格加上引号。</translation>
    </message>
    <message>
        <source>This path is not in UTF-8, so the file cannot be opened by it. Rename the file or folder whose name shows “�”.</source>
        <translation>这个路径不是 UTF-8 编码，无法用它打开文件。请给名称中显示“�”的文件或文件夹改名。</translation>
    </message>
    <message>
        <source>The folder holds no data file. Subfolders, job files, and names that start with _ or a dot, are not read.</source>
        <translation>文件夹中没有数据文件。子文件夹、作业文件以及名称以 _ 或点开头的文件不会被读取。</translation>
    </message>
    <message>
        <source>Cell %1 is a quotation mark alone, which would join this row to the next ones. If it means “as above”, write the value in its place.</source>
        <translation>第 %1 个单元格只有一个引号，它会把这一行和后面的行连成一行。如果它表示“同上”，请改为写出具体的值。</translation>
    </message>
    <message>
        <source>Further files with skipped rows or ignored cells: %1.</source>
        <translation>另有 %1 个文件跳过了行或忽略了单元格。</translation>
    </message>
    <message>
        <source>%1: skipped the title, up to line %2.</source>
        <translation>%1：已跳过标题，到第 %2 行为止。</translation>
    </message>
    <message>
        <source>The headings here (%1) differ from those of %2 (%3), so the columns cannot be matched. Give the files the same headings.</source>
        <translation>这里的表头（%1）与 %2 的表头（%3）不同，因此无法对应各列。请让这些文件使用相同的表头。</translation>
    </message>
    <message>
        <source>This file has no header, and %1 has its columns in another order than the job. Give this file a header too.</source>
        <translation>这个文件没有表头，而 %1 中各列的顺序与作业不同。请给这个文件也加上表头。</translation>
    </message>
    <message>
        <source>This row repeats the header with its columns in another order. Keep the two tables in two files.</source>
        <translation>这一行重复了表头，但各列的顺序不同。请把这两个表格分别存为两个文件。</translation>
    </message>
    <message>
        <source>%1: skipped the header again in line %2.</source>
        <translation>%1：已跳过第 %2 行重复的表头。</translation>
    </message>
    <message>
        <source>%1: skipped the header again %3 times, first in line %2.</source>
        <translation>%1：已跳过 %3 个重复的表头，第一个在第 %2 行。</translation>
    </message>
    <message>
        <source>%1: left out the row of totals in line %2.</source>
        <translation>%1：已去掉第 %2 行的合计。</translation>
    </message>
    <message>
        <source>%1: left out %3 rows of totals, the first in line %2.</source>
        <translation>%1：已去掉 %3 个合计行，第一个在第 %2 行。</translation>
    </message>
    <message>
        <source>It does not have the decimal mark that the job states.</source>
        <translation>它的小数点与作业指定的不一致。</translation>
    </message>
    <message>
        <source>Its mark may group thousands or start a fraction.</source>
        <translation>其中的符号可能是千位分隔符，也可能是小数点。</translation>
    </message>
    <message>
        <source>It has thousands separators, a decimal comma, or a currency or percent sign.</source>
        <translation>它带有千位分隔符、逗号小数点、货币符号或百分号。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>This row names the columns, but the rows above it could be records.</source>
        <translation>这一行写的是各列的名称，但它上方的行可能是记录。</translation>
    </message>
    <message>
        <source>If they are titles, set “title_rows” to %1. If every row is a record, set “header” to false.</source>
        <translation>如果它们是标题，请把“title_rows”设为 %1。如果每一行都是记录，请把“header”设为 false。</translation>
    </message>
    <message>
        <source>This row is wider than the table, so it may be a title or the header.</source>
        <translation>这一行比表格宽，可能是标题，也可能是表头。</translation>
    </message>
    <message>
        <source>Set “title_rows” to %1 for a title, or to %2 for the header.</source>
        <translation>如果是标题，请把“title_rows”设为 %1；如果是表头，请设为 %2。</translation>
    </message>
    <message>
        <source>The row “%1” may be a header or a record.</source>
        <translation>“%1”这一行可能是表头，也可能是记录。</translation>
    </message>
    <message>
        <source>Set “header” to true for a header, or to false for a record.</source>
        <translation>如果是表头，请把“header”设为 true；如果是记录，请设为 false。</translation>
    </message>
    <message>
        <source>This row names the columns, but the job treats line %1 as the header.</source>
        <translation>这一行写的是各列的名称，但作业把第 %1 行当作表头。</translation>
    </message>
    <message>
        <source>Set “title_rows” to %1.</source>
        <translation>请把“title_rows”设为 %1。</translation>
    </message>
    <message>
        <source>The row “%1” has %2 cells, but the job has columns for only %3. If a cell holds the separator, as 1,234 holds a comma, put it in quotes or state the separator.</source>
        <translation>“%1”这一行有 %2 个单元格，而作业只有 %3 列。如果某个单元格含有分隔符（例如 1,234 含有逗号），请给它加上引号，或指定分隔符。</translation>
    </message>
    <message>
        <source>To ignore the extra cells, add &quot;_&quot; to “columns” for each of them.</source>
        <translation>要忽略多出的单元格，请在“columns”中为每一个添加 &quot;_&quot;。</translation>
    </message>
    <message>
        <source>This row may be the header again, or a record. If it is the header, remove it.</source>
        <translation>这一行可能是重复的表头，也可能是记录。如果是表头，请删除它。</translation>
    </message>
    <message>
        <source>If it is a record, set “header” to false and “title_rows” to %1.</source>
        <translation>如果是记录，请把“header”设为 false，并把“title_rows”设为 %1。</translation>
    </message>
    <message>
        <source>The row “%1” seems to sum up other rows, and would count as one more record.</source>
        <translation>“%1”这一行像是其他行的合计，它会被多算成一条记录。</translation>
    </message>
    <message>
        <source>Set “totals” to &quot;skip&quot; to leave such rows out, or to &quot;keep&quot; if they are records.</source>
        <translation>把“totals”设为 &quot;skip&quot; 可以去掉这样的行；如果它们是记录，请设为 &quot;keep&quot;。</translation>
    </message>
    <message>
        <source>This row seems to be the title of another table. Remove it, or keep each table in a file of its own.</source>
        <translation>这一行像是另一张表格的标题。请删除它，或把每张表格各存为一个文件。</translation>
    </message>
    <message>
        <source>The row “%1” has 1 cell, not %3. Add what is missing, remove the row, or check the separator.</source>
        <translation>“%1”这一行只有 1 个单元格，而应有 %3 个。请补全或删除该行，或检查分隔符。</translation>
    </message>
    <message>
        <source>The row “%1” has %2 cells, not %3. Fix the row; a cell that holds the separator needs quotes.</source>
        <translation>“%1”这一行有 %2 个单元格，而应有 %3 个。请改正该行；含有分隔符的单元格需要加引号。</translation>
    </message>
    <message>
        <source>If rows differ on purpose, leave out “columns” and split each line in map code.</source>
        <translation>如果各行本来就长短不一，请去掉“columns”，在 Map 代码中切分每一行。</translation>
    </message>
    <message>
        <source>Set “decimal_mark” to &quot;.&quot; or &quot;,&quot;, whichever starts a fraction in this table.</source>
        <translation>请把“decimal_mark”设为这个表格所用的小数点：&quot;.&quot; 或 &quot;,&quot;。</translation>
    </message>
    <message>
        <source>If this row is the header, set “title_rows” to %1.</source>
        <translation>如果这一行是表头，请把“title_rows”设为 %1。</translation>
    </message>
    <message>
        <source>If this row is a header, set “header” to true. If it is a title, set “title_rows” to %1.</source>
        <translation>如果这一行是表头，请把“header”设为 true。如果是标题，请把“title_rows”设为 %1。</translation>
    </message>
</context>
</TS>
