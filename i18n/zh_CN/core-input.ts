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
        <source>Its mark may group thousands or start a fraction. Save the numbers without thousands separators, and with one decimal mark throughout.</source>
        <translation>其中的符号既可能是千位分隔符，也可能是小数点。保存数字时请去掉千位分隔符，并统一使用一种小数点。</translation>
    </message>
    <message>
        <source>It seems to have thousands separators. Save the numbers without them.</source>
        <translation>它似乎带有千位分隔符。请去掉后再保存。</translation>
    </message>
    <message>
        <source>A decimal comma is read only in a table with semicolons between its cells. Use a decimal point.</source>
        <translation>只有用分号分隔的表格才能以逗号作小数点。请改用“.”。</translation>
    </message>
    <message>
        <source>It is not a number. Correct it, or give the column the type String.</source>
        <translation>它不是数字。请改正，或把该列的类型改为 String。</translation>
    </message>
    <message>
        <source>Further files with a skipped header or ignored cells: %1.</source>
        <translation>另有 %1 个文件跳过了表头或忽略了单元格。</translation>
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
        <source>The comma may part two cells or belong to one number. Set “separator” to &quot;,&quot; for two cells or to &quot;;&quot; for a decimal comma, or save the numbers without thousands separators.</source>
        <translation>这里的逗号可能分隔两个单元格，也可能是数字的一部分。若是两个单元格，请把“separator”设为 &quot;,&quot;；若是小数点，请设为 &quot;;&quot;；若是千位分隔符，请去掉后再保存。</translation>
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
        <source>The row “%1” has 1 cell, not %3. Add what is missing, remove the row, or check “separator”.</source>
        <translation>“%1”这一行只有 1 个单元格，而应有 %3 个。请补全或删除该行，或检查“separator”。</translation>
    </message>
    <message>
        <source>The row “%1” has %2 cells, not %3. Mend the row; a cell that holds the separator needs quotes. If rows differ on purpose, leave out “columns” and split each line in map code.</source>
        <translation>“%1”这一行有 %2 个单元格，而应有 %3 个。请改正该行；含有分隔符的单元格需要加引号。如果各行本来就长短不一，请去掉“columns”，在 Map 代码中切分每一行。</translation>
    </message>
    <message>
        <source>Cell %1 is “%2”, but the column “%3” has the type %4. %5</source>
        <translation>第 %1 个单元格是“%2”，而列“%3”的类型是 %4。%5</translation>
    </message>
    <message>
        <source>%1 If this row is a header, set “header” to true.</source>
        <translation>%1如果这一行是表头，请把“header”设为 true。</translation>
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
        <source>This row holds the total of the column “%1”, and would count as one more record. Remove it.</source>
        <translation>这一行是“%1”列的合计，会被多算成一条记录。请删除它。</translation>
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
</context>
</TS>
