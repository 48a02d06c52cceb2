<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Input</name>
    <message>
        <source>Cell %1 opens a quotation mark that is not closed. Close it, or put the cell in quotes and double the marks inside.</source>
        <translation>第 %1 個儲存格的引號沒有閉合。請補上引號，或者給整個儲存格加上引號，並把其中的引號寫兩遍。</translation>
    </message>
    <message>
        <source>A spreadsheet has shortened this number, and digits may be lost. Format the column as text there and save it again from the original data.</source>
        <translation>試算表把這個數縮寫成了科學記數法，部分數字可能已丟失。請在試算表中把該欄設為文字格式，再從原始資料重新儲存。</translation>
    </message>
    <message>
        <source>It is too large for an int. Give the column the type long.</source>
        <translation>它超出了 int 的範圍。請把該欄的類型改為 long。</translation>
    </message>
    <message>
        <source>It is too large even for a long. Give the column the type String.</source>
        <translation>它連 long 的範圍也超出了。請把該欄的類型改為 String。</translation>
    </message>
    <message>
        <source>The cell is empty. Fill in a number, remove the row, or give the column the type String.</source>
        <translation>這個儲存格是空的。請填上數字、刪除該列，或把該欄的類型改為 String。</translation>
    </message>
    <message>
        <source>It seems to have thousands separators. Save the numbers without them.</source>
        <translation>它似乎帶有千位分隔符。請去掉後再儲存。</translation>
    </message>
    <message>
        <source>It is not a number. Correct it, or give the column the type String.</source>
        <translation>它不是數字。請改正，或把該欄的類型改為 String。</translation>
    </message>
    <message>
        <source>The header has no “%1”, so the columns cannot be matched by name. Nor can they be taken in order: “%2” is cell %3 here, but column %4 of the job. Rename the heading or the column.</source>
        <translation>表頭中沒有「%1」，因此無法按名稱對應各欄；也無法按順序對應：「%2」在這裡是第 %3 個儲存格，在作業中卻是第 %4 欄。請修改表頭或欄名。</translation>
    </message>
    <message>
        <source>%1: skipped the header in line %2 (%3).</source>
        <translation>%1：已跳過第 %2 行的表頭（%3）。</translation>
    </message>
    <message>
        <source>%1: skipped the header in line %2 (%3) and the title above it.</source>
        <translation>%1：已跳過第 %2 行的表頭（%3）及其上方的標題。</translation>
    </message>
    <message>
        <source>%1: the rows have %2 cells, and those beyond the job&apos;s columns are ignored.</source>
        <translation>%1：每列有 %2 個儲存格，作業各欄之外的已忽略。</translation>
    </message>
    <message>
        <source>Text in the encoding “%1” cannot be read here.</source>
        <translation>這裡無法讀取「%1」編碼的文字。</translation>
    </message>
    <message>
        <source>The line is over the limit of 1 MiB.</source>
        <translation>這一行超過了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>The file became shorter while it was being read.</source>
        <translation>檔案在讀取過程中變短了。</translation>
    </message>
    <message>
        <source>The line is not %1 text, though the file&apos;s byte order mark says so. The file may be damaged, or joined from files of different encodings.</source>
        <translation>檔案的位元組順序標記表明它是 %1 文字，但這一行不是。檔案可能已損壞，或由不同編碼的檔案拼接而成。</translation>
    </message>
    <message>
        <source>The line is not %1 text. Set “encoding” to the one that the file was saved in. Excel on Chinese Windows saves GB18030 (Simplified) or Big5 (Traditional).</source>
        <translation>這一行不是 %1 文字。請把「encoding」設為儲存檔案時所用的編碼。中文 Windows 上的 Excel 使用 GB18030（簡體）或 Big5（繁體）。</translation>
    </message>
    <message>
        <source>Cell %1 is “%2”, but the column “%3” has the type %4. %5</source>
        <translation>第 %1 個儲存格是「%2」，而欄「%3」的類型是 %4。%5</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>無法讀取這個資料夾。</translation>
    </message>
    <message>
        <source>This is a workbook or a ZIP archive, not text. In your spreadsheet program, save the sheet as CSV UTF-8 and use that file.</source>
        <translation>這是活頁簿或 ZIP 壓縮包，不是文字。請在試算表軟體中把工作表另存為「CSV UTF-8」，再使用那個檔案。</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it first.</source>
        <translation>這是壓縮檔案，請先解壓。</translation>
    </message>
    <message>
        <source>There is no such data file.</source>
        <translation>找不到這個資料檔案。</translation>
    </message>
    <message>
        <source>This is not an ordinary file. Save the data to one first.</source>
        <translation>這不是普通檔案。請先把資料儲存到檔案中。</translation>
    </message>
    <message>
        <source>In the job&apos;s own data, line %1: %2</source>
        <translation>作業自帶的資料，第 %1 行：%2</translation>
    </message>
    <message>
        <source>The job&apos;s own data</source>
        <translation>作業自帶的資料</translation>
    </message>
    <message>
        <source>It is written with a fraction. Correct it, or give the column the type double.</source>
        <translation>它帶有小數部分。請改正，或把該欄的類型改為 double。</translation>
    </message>
    <message>
        <source>The line holds a zero byte. The file is damaged or is not text, or else “encoding” must be UTF-16LE.</source>
        <translation>這一行含有零位元組。檔案已損壞或不是文字；也可能需要把「encoding」設為 UTF-16LE。</translation>
    </message>
    <message>
        <source>The header has %1 cells and the rows have %2, so the cells may not lie under their headings. Give each cell a heading, or quote the cells that hold the separator.</source>
        <translation>標題列有 %1 個儲存格，資料列卻有 %2 個，儲存格可能與標題對不上。請為每一欄加上標題，或為含有分隔符號的儲存格加上引號。</translation>
    </message>
    <message>
        <source>This path is not in UTF-8, so the file cannot be opened by it. Rename the file or folder whose name shows “�”.</source>
        <translation>這個路徑不是 UTF-8 編碼，無法用它開啟檔案。請為名稱中顯示「�」的檔案或資料夾重新命名。</translation>
    </message>
    <message>
        <source>The folder holds no data file. Subfolders, job files, and names that start with _ or a dot, are not read.</source>
        <translation>資料夾中沒有資料檔案。子資料夾、作業檔案以及名稱以 _ 或點開頭的檔案不會被讀取。</translation>
    </message>
    <message>
        <source>Cell %1 is a quotation mark alone, which would join this row to the next ones. If it means “as above”, write the value in its place.</source>
        <translation>第 %1 個儲存格只有一個引號，它會把這一列和後面的列連成一列。如果它表示「同上」，請改為寫出具體的值。</translation>
    </message>
    <message>
        <source>Further files with skipped rows or ignored cells: %1.</source>
        <translation>另有 %1 個檔案跳過了列或忽略了儲存格。</translation>
    </message>
    <message>
        <source>%1: skipped the title, up to line %2.</source>
        <translation>%1：已跳過標題，到第 %2 行為止。</translation>
    </message>
    <message>
        <source>The headings here (%1) differ from those of %2 (%3), so the columns cannot be matched. Give the files the same headings.</source>
        <translation>這裡的表頭（%1）與 %2 的表頭（%3）不同，因此無法對應各欄。請讓這些檔案使用相同的表頭。</translation>
    </message>
    <message>
        <source>This file has no header, and %1 has its columns in another order than the job. Give this file a header too.</source>
        <translation>這個檔案沒有表頭，而 %1 中各欄的順序與作業不同。請給這個檔案也加上表頭。</translation>
    </message>
    <message>
        <source>This row repeats the header with its columns in another order. Keep the two tables in two files.</source>
        <translation>這一列重複了表頭，但各欄的順序不同。請把這兩個表格分別存為兩個檔案。</translation>
    </message>
    <message>
        <source>%1: skipped the header again in line %2.</source>
        <translation>%1：已跳過第 %2 行重複的表頭。</translation>
    </message>
    <message>
        <source>%1: skipped the header again %3 times, first in line %2.</source>
        <translation>%1：已跳過 %3 個重複的表頭，第一個在第 %2 行。</translation>
    </message>
    <message>
        <source>%1: left out the row of totals in line %2.</source>
        <translation>%1：已去掉第 %2 行的合計。</translation>
    </message>
    <message>
        <source>%1: left out %3 rows of totals, the first in line %2.</source>
        <translation>%1：已去掉 %3 個合計列，第一個在第 %2 行。</translation>
    </message>
    <message>
        <source>It does not have the decimal mark that the job states.</source>
        <translation>它的小數點與作業指定的不一致。</translation>
    </message>
    <message>
        <source>Its mark may group thousands or start a fraction.</source>
        <translation>其中的符號可能是千位分隔符號，也可能是小數點。</translation>
    </message>
    <message>
        <source>It has thousands separators, a decimal comma, or a currency or percent sign.</source>
        <translation>它帶有千位分隔符號、逗號小數點、貨幣符號或百分號。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>This row names the columns, but the rows above it could be records.</source>
        <translation>這一列寫的是各欄的名稱，但它上方的列可能是記錄。</translation>
    </message>
    <message>
        <source>If they are titles, set “title_rows” to %1. If every row is a record, set “header” to false.</source>
        <translation>如果它們是標題，請把「title_rows」設為 %1。如果每一列都是記錄，請把「header」設為 false。</translation>
    </message>
    <message>
        <source>This row is wider than the table, so it may be a title or the header.</source>
        <translation>這一列比表格寬，可能是標題，也可能是表頭。</translation>
    </message>
    <message>
        <source>Set “title_rows” to %1 for a title, or to %2 for the header.</source>
        <translation>如果是標題，請把「title_rows」設為 %1；如果是表頭，請設為 %2。</translation>
    </message>
    <message>
        <source>The row “%1” may be a header or a record.</source>
        <translation>「%1」這一列可能是表頭，也可能是記錄。</translation>
    </message>
    <message>
        <source>Set “header” to true for a header, or to false for a record.</source>
        <translation>如果是表頭，請把「header」設為 true；如果是記錄，請設為 false。</translation>
    </message>
    <message>
        <source>This row names the columns, but the job treats line %1 as the header.</source>
        <translation>這一列寫的是各欄的名稱，但作業把第 %1 行當作表頭。</translation>
    </message>
    <message>
        <source>Set “title_rows” to %1.</source>
        <translation>請把「title_rows」設為 %1。</translation>
    </message>
    <message>
        <source>The row “%1” has %2 cells, but the job has columns for only %3. If a cell holds the separator, as 1,234 holds a comma, put it in quotes or state the separator.</source>
        <translation>「%1」這一列有 %2 個儲存格，而作業只有 %3 欄。如果某個儲存格含有分隔符號（例如 1,234 含有逗號），請給它加上引號，或指定分隔符號。</translation>
    </message>
    <message>
        <source>To ignore the extra cells, add &quot;_&quot; to “columns” for each of them.</source>
        <translation>要忽略多出的儲存格，請在「columns」中為每一個新增 &quot;_&quot;。</translation>
    </message>
    <message>
        <source>This row may be the header again, or a record. If it is the header, remove it.</source>
        <translation>這一列可能是重複的表頭，也可能是記錄。如果是表頭，請刪除它。</translation>
    </message>
    <message>
        <source>If it is a record, set “header” to false and “title_rows” to %1.</source>
        <translation>如果是記錄，請把「header」設為 false，並把「title_rows」設為 %1。</translation>
    </message>
    <message>
        <source>The row “%1” seems to sum up other rows, and would count as one more record.</source>
        <translation>「%1」這一列像是其他列的合計，它會被多算成一筆記錄。</translation>
    </message>
    <message>
        <source>Set “totals” to &quot;skip&quot; to leave such rows out, or to &quot;keep&quot; if they are records.</source>
        <translation>把「totals」設為 &quot;skip&quot; 可以去掉這樣的行；如果它們是記錄，請設為 &quot;keep&quot;。</translation>
    </message>
    <message>
        <source>This row seems to be the title of another table. Remove it, or keep each table in a file of its own.</source>
        <translation>這一列像是另一張表格的標題。請刪除它，或把每張表格各存成一個檔案。</translation>
    </message>
    <message>
        <source>The row “%1” has 1 cell, not %3. Add what is missing, remove the row, or check the separator.</source>
        <translation>「%1」這一列只有 1 個儲存格，而應有 %3 個。請補全或刪除該列，或檢查分隔符號。</translation>
    </message>
    <message>
        <source>The row “%1” has %2 cells, not %3. Fix the row; a cell that holds the separator needs quotes.</source>
        <translation>「%1」這一列有 %2 個儲存格，而應有 %3 個。請改正該列；含有分隔符號的儲存格需要加引號。</translation>
    </message>
    <message>
        <source>If rows differ on purpose, leave out “columns” and split each line in map code.</source>
        <translation>如果各列本來就長短不一，請去掉「columns」，在 Map 程式碼中切分每一列。</translation>
    </message>
    <message>
        <source>Set “decimal_mark” to &quot;.&quot; or &quot;,&quot;, whichever starts a fraction in this table.</source>
        <translation>請把「decimal_mark」設為這個表格所用的小數點：&quot;.&quot; 或 &quot;,&quot;。</translation>
    </message>
    <message>
        <source>If this row is the header, set “title_rows” to %1.</source>
        <translation>如果這一列是表頭，請把「title_rows」設為 %1。</translation>
    </message>
    <message>
        <source>If this row is a header, set “header” to true. If it is a title, set “title_rows” to %1.</source>
        <translation>如果這一列是表頭，請把「header」設為 true。如果是標題，請把「title_rows」設為 %1。</translation>
    </message>
</context>
</TS>
