<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Check</name>
    <message>
        <source>See step %1.</source>
        <translation>請看第 %1 步。</translation>
    </message>
    <message>
        <source>Print the findings as a JSON list.</source>
        <translation>以 JSON 列表輸出發現的問題。</translation>
    </message>
    <message>
        <source>Print a JSON object with the findings and with what was left unchecked.</source>
        <translation>輸出一個 JSON 物件，包含發現的問題和未檢查的部分。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>This change was tried, and removes the finding:</source>
        <translation>已試過下面的修改，它能消除這條診斷：</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The job file is missing.</source>
        <translation>缺少作業檔案。</translation>
    </message>
    <message>
        <source>A command takes one job file, so %1 is one too many.</source>
        <translation>每條命令只接受一個作業檔案，%1 是多餘的。</translation>
    </message>
    <message>
        <source>The language: en, zh_CN or zh_TW.</source>
        <translation>語言：en、zh_CN 或 zh_TW。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>Runs a job and writes Hadoop&apos;s part files.</source>
        <translation>執行作業，並寫出 Hadoop 的 part 檔案。</translation>
    </message>
    <message>
        <source>Says what is probably wrong with a job.</source>
        <translation>指出作業中可能存在的問題。</translation>
    </message>
    <message>
        <source>Writes the result as a table, or the job as a Hadoop project.</source>
        <translation>把結果匯出為表格，或把作業匯出為 Hadoop 專案。</translation>
    </message>
    <message>
        <source>Draws the animation as a picture, slides or a video.</source>
        <translation>把動畫繪製成圖片、投影片或影片。</translation>
    </message>
    <message>
        <source>There is no language %1. Choose one of: %2</source>
        <translation>沒有 %1 這種語言。可選：%2</translation>
    </message>
    <message>
        <source>Runs MapReduce jobs as Hadoop does. Each command has its own --help.</source>
        <translation>像 Hadoop 一樣執行 MapReduce 作業。每條命令都有各自的 --help。</translation>
    </message>
    <message>
        <source>For help, run: %1 --help</source>
        <translation>檢視說明：%1 --help</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
    <message>
        <source>This is the job or its input, so it is not replaced.</source>
        <translation>這是作業檔案或它的輸入，因此不會被替換。</translation>
    </message>
    <message>
        <source>The file already exists. Choose another, or replace it with --overwrite.</source>
        <translation>檔案已存在。請換一個檔案，或用 --overwrite 替換它。</translation>
    </message>
    <message>
        <source>The folder to make for the part files.</source>
        <translation>要建立的資料夾，用於存放 part 檔案。</translation>
    </message>
    <message>
        <source>Replaces a folder that holds an earlier job&apos;s output.</source>
        <translation>替換存有先前作業輸出的資料夾。</translation>
    </message>
    <message>
        <source>Writes the counters as JSON.</source>
        <translation>把計數器寫成 JSON。</translation>
    </message>
    <message>
        <source>Writes every spill, map output and group as JSON.</source>
        <translation>把每次溢寫、每個 MapTask 的輸出和每個分組寫成 JSON。</translation>
    </message>
    <message>
        <source>The counters and the stages need a file each.</source>
        <translation>--counters 和 --stages 不能使用同一個檔案。</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>無法寫入標準輸出。</translation>
    </message>
    <message>
        <source>That code is at line %1 of %2.</source>
        <translation>這段程式碼位於 %2 的第 %1 行。</translation>
    </message>
    <message>
        <source>The file to write or, for a Hadoop project, the folder.</source>
        <translation>要寫出的檔案；匯出 Hadoop 專案時則是資料夾。</translation>
    </message>
    <message>
        <source>What to write: csv, xlsx, json or hadoop.</source>
        <translation>匯出格式：csv、xlsx、json 或 hadoop。</translation>
    </message>
    <message>
        <source>Replaces an earlier export of that name.</source>
        <translation>替換先前匯出的同名內容。</translation>
    </message>
    <message>
        <source>--%1 cannot be %2. Choose one of: %3</source>
        <translation>--%1 不能是 %2。請從以下選擇：%3</translation>
    </message>
    <message>
        <source>Draws only this step, counted from 0. A picture shows the last by default.</source>
        <translation>只繪製這一步，從 0 數起。圖片預設顯示最後一步。</translation>
    </message>
    <message>
        <source>Draws only this range of steps.</source>
        <translation>只繪製這個範圍內的步驟。</translation>
    </message>
    <message>
        <source>The speed of a video, from 0.1 to 10.</source>
        <translation>影片的速度，0.1 到 10。</translation>
    </message>
    <message>
        <source>The size in pixels, such as 1280x720.</source>
        <translation>以像素計的尺寸，例如 1280x720。</translation>
    </message>
    <message>
        <source>The colours: light (the default) or dark.</source>
        <translation>配色：light（預設）或 dark。</translation>
    </message>
    <message>
        <source>Animates only the first rows of the input.</source>
        <translation>只示範輸入的前若干列。</translation>
    </message>
    <message>
        <source>Prints the number and narration of each step instead.</source>
        <translation>不繪製，改為列出每一步的編號和解說。</translation>
    </message>
    <message>
        <source>--%1 cannot be %2. It takes a value such as %3.</source>
        <translation>--%1 不能是 %2。它的值應形如 %3。</translation>
    </message>
    <message>
        <source>Each side of --size must be from %1 to %2.</source>
        <translation>--size 的每一邊必須在 %1 到 %2 之間。</translation>
    </message>
    <message>
        <source>Give --step or --steps, not both.</source>
        <translation>--step 和 --steps 只能給出一個。</translation>
    </message>
    <message>
        <source>This job&apos;s steps run from 0 to %1. --list shows them.</source>
        <translation>這個作業的步驟從 0 到 %1。可用 --list 檢視。</translation>
    </message>
    <message>
        <source>--speed must be from 0.1 to 10.</source>
        <translation>--speed 必須在 0.1 到 10 之間。</translation>
    </message>
    <message>
        <source>A picture shows one step. Choose it with --step.</source>
        <translation>一張圖片只顯示一步。請用 --step 選擇。</translation>
    </message>
    <message>
        <source>The animation ends where the job fails: %1</source>
        <translation>動畫在作業失敗處結束：%1</translation>
    </message>
    <message>
        <source>The option --%1 must be given, with a value.</source>
        <translation>必須給出選項 --%1 及其值。</translation>
    </message>
    <message>
        <source>The job reads every file in this folder. Choose another folder.</source>
        <translation>作業會讀取這個資料夾中的所有檔案。請換一個資料夾。</translation>
    </message>
    <message>
        <source>This job is too large to animate. %1 Add --rows %2, or fewer, to draw the job on its first rows.</source>
        <translation>這個作業太大，無法示範。%1加上 --rows %2（或更小的數），可以只用前若干列輸入來繪製。</translation>
    </message>
    <message>
        <source>Even the first row of this job is too large to animate. %1</source>
        <translation>這個作業連第一列輸入都太大，無法示範。%1</translation>
    </message>
    <message>
        <source>The job file, or a project&apos;s folder, .zip file or .java files.</source>
        <translation>作業檔案，或者專案的資料夾、.zip 檔案或 .java 檔案。</translation>
    </message>
    <message>
        <source>For a project&apos;s main method. The default is: in out</source>
        <translation>傳給專案的 main 方法。預設是：in out</translation>
    </message>
    <message>
        <source>Caused by: %1</source>
        <translation>起因：%1</translation>
    </message>
    <message>
        <source>A project takes one --input. Put several files into one folder.</source>
        <translation>專案只接受一個 --input。有多個檔案時，請把它們放進一個資料夾。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>沒有這個檔案或資料夾。</translation>
    </message>
    <message>
        <source>--%1 is for a project, and this job is none.</source>
        <translation>--%1 只用於專案，而這個作業不是專案。</translation>
    </message>
    <message>
        <source>Arguments after -- are for a project, and this job is none.</source>
        <translation>-- 之後的引數只用於專案，而這個作業不是專案。</translation>
    </message>
    <message>
        <source>A file or folder to read in place of the job&apos;s own input. Except for a project, it may be given several times.</source>
        <translation>用來代替作業自帶輸入的檔案或資料夾。除專案以外，可以給出多次。</translation>
    </message>
    <message>
        <source>The driver to run, if a project has several.</source>
        <translation>專案有多個驅動類時，要執行的那一個。</translation>
    </message>
    <message>
        <source>Which of a project&apos;s jobs is meant, counted from 1.</source>
        <translation>指定專案中的第幾個作業，從 1 數起。</translation>
    </message>
    <message>
        <source>--job takes a number from 1 up.</source>
        <translation>--job 需要一個從 1 開始的數字。</translation>
    </message>
    <message>
        <source>This job is too large to animate. %1 Add --rows to draw the job on its first rows.</source>
        <translation>這個作業太大，無法製作動畫。%1 加上 --rows，可以只用前幾列來繪製。</translation>
    </message>
    <message>
        <source>This is job %1 of %2. Choose another with --job.</source>
        <translation>這是第 %1 個作業，共 %2 個。可以用 --job 選擇其他作業。</translation>
    </message>
    <message>
        <source>The program fails after this job: %1</source>
        <translation>程式在這個作業之後失敗：%1</translation>
    </message>
    <message>
        <source>The folder to make for every file that a project&apos;s program leaves.</source>
        <translation>要新建的資料夾，用來存放專案的程式留下的所有檔案。</translation>
    </message>
    <message>
        <source>--files needs a folder of its own, apart from the other outputs.</source>
        <translation>--files 需要單獨的資料夾，不能與其他輸出重疊。</translation>
    </message>
    <message>
        <source>Every job succeeded, but the program ended with status %1.</source>
        <translation>所有作業都成功了，但程式以狀態 %1 結束。</translation>
    </message>
    <message>
        <source>%1 reads %2, and no file was given for that path. Use --input for the first job&apos;s input, or [project.files] in a job file for any path.</source>
        <translation>%1 要讀取 %2，但沒有為這個路徑提供檔案。第一個作業的輸入可以用 --input 指定；任何路徑都可以在作業檔案的 [project.files] 中指定。</translation>
    </message>
    <message>
        <source>Where slides and videos stop: tour (the default), phase, record or comparison.</source>
        <translation>幻燈片和影片在哪裡停頓：tour（導覽，預設）、phase（每個階段）、record（每筆記錄）或 comparison（每次比較）。</translation>
    </message>
    <message>
        <source>Draws steps in the overview, not in their close-ups.</source>
        <translation>用全景圖來畫各個步驟，不用特寫。</translation>
    </message>
    <message>
        <source>The folder is missing. Name it after the job.</source>
        <translation>缺少資料夾。請把它寫在作業之後。</translation>
    </message>
    <message>
        <source>Marks a folder of students&apos; submissions against an assignment.</source>
        <translation>按題目批改一個資料夾中學生提交的內容。</translation>
    </message>
    <message>
        <source>Makes worksheets to work by hand, and their answer key.</source>
        <translation>產生手算練習單及其答案。</translation>
    </message>
    <message>
        <source>Job %1 is too large to animate. Add --rows to draw it on its first rows.</source>
        <translation>作業 %1 太大，無法產生動畫。加上 --rows 可只畫它的前幾行。</translation>
    </message>
    <message>
        <source>The PDF file for the sheets.</source>
        <translation>練習單的 PDF 檔案。</translation>
    </message>
    <message>
        <source>The PDF file for the answer key. By default, the sheets’ name with -key.</source>
        <translation>答案的 PDF 檔案。預設在練習單的檔名後加 -key。</translation>
    </message>
    <message>
        <source>A class list, as text or CSV. Each student gets a sheet.</source>
        <translation>學生名單，文字或 CSV 檔案。每位學生一份練習單。</translation>
    </message>
    <message>
        <source>The encoding of the class list, such as Big5.</source>
        <translation>學生名單的編碼，如 Big5。</translation>
    </message>
    <message>
        <source>The number of sheets without names. The default is 1.</source>
        <translation>不帶姓名的練習單份數。預設為 1。</translation>
    </message>
    <message>
        <source>Another number gives other data. The default is 1.</source>
        <translation>換一個數就得到另一批資料。預設為 1。</translation>
    </message>
    <message>
        <source>About how many records a sheet has. The default is 12.</source>
        <translation>每份練習單大約有多少筆記錄。預設為 12。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1 的值應是 %2 到 %3 之間的數。</translation>
    </message>
    <message>
        <source>The name after --%1 must end in .pdf.</source>
        <translation>--%1 後面的檔名必須以 .pdf 結尾。</translation>
    </message>
    <message>
        <source>Give --class or --sheets, not both.</source>
        <translation>--class 和 --sheets 只能用一個。</translation>
    </message>
    <message>
        <source>Give one class list at a time.</source>
        <translation>一次只能給一份學生名單。</translation>
    </message>
    <message>
        <source>There is no command %1. Choose one of: %2</source>
        <translation>沒有 %1 這個命令。請從這些命令中選擇：%2</translation>
    </message>
    <message>
        <source>The command is missing. Choose one of: %1</source>
        <translation>缺少命令。請從這些命令中選擇：%1</translation>
    </message>
    <message>
        <source>The file to write: .html, .png, .svg, .pdf, .gif or .mp4.</source>
        <translation>要寫出的檔案：.html、.png、.svg、.pdf、.gif 或 .mp4。</translation>
    </message>
    <message>
        <source>The job&apos;s name on a web page.</source>
        <translation>作業在網頁上的名稱。</translation>
    </message>
    <message>
        <source>Another job file, to which the reader of a web page can switch. It may be given several times.</source>
        <translation>另一個作業檔案，讀者可以在網頁上切換到它。此選項可以多次給出。</translation>
    </message>
    <message>
        <source>Only a web page has variations. Let the output&apos;s name end in .html.</source>
        <translation>只有網頁才有變體。請讓輸出檔名以 .html 結尾。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .html, .png, .svg, .pdf, .gif or .mp4.</source>
        <translation>輸出檔名必須以 .html、.png、.svg、.pdf、.gif 或 .mp4 結尾。</translation>
    </message>
    <message>
        <source>--%1 is not for a web page, whose reader chooses what to see.</source>
        <translation>--%1 不適用於網頁：看什麼由讀者自己選擇。</translation>
    </message>
    <message>
        <source>--%1 is not for a lesson, which has its own title, jobs and data.</source>
        <translation>--%1 不適用於課程：課程有自己的標題、作業和資料。</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The submissions: a folder, a .zip or a job file for each student.</source>
        <translation>提交的內容：每個學生一個資料夾、.zip 或作業檔案。</translation>
    </message>
    <message>
        <source>The file of marks to write: .xlsx or .csv.</source>
        <translation>要寫出的成績表：.xlsx 或 .csv。</translation>
    </message>
    <message>
        <source>Replaces an earlier file of that name.</source>
        <translation>替換已有的同名檔案。</translation>
    </message>
    <message>
        <source>The name of the file of marks must end in .xlsx or .csv.</source>
        <translation>成績表的檔名必須以 .xlsx 或 .csv 結尾。</translation>
    </message>
    <message>
        <source>Passed: %1 of %2.</source>
        <translation>共 %2 人，%1 人透過。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Sheets: %1, in %2. The answer key is in %3.</source>
        <translation>共 %1 份練習單，在 %2 中。答案在 %3 中。</translation>
    </message>
</context>
</TS>
