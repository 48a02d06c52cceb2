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
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The job file.</source>
        <translation>作業檔案。</translation>
    </message>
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
        <source>There is no command %1. Choose run, check, export or render.</source>
        <translation>沒有 %1 這條命令。請選擇 run、check、export 或 render。</translation>
    </message>
    <message>
        <source>The command is missing. Choose run, check, export or render.</source>
        <translation>缺少命令。請選擇 run、check、export 或 render。</translation>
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
        <source>A file or folder to read in place of the job&apos;s own input. It may be given several times.</source>
        <translation>讀取此檔案或資料夾，代替作業自己的輸入。可以多次指定。</translation>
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
        <translation>把每次溢寫、每個 Map 的輸出和每個分組寫成 JSON。</translation>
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
        <source>The file to write: .png, .svg, .pdf, .gif or .mp4.</source>
        <translation>要寫出的檔案：.png、.svg、.pdf、.gif 或 .mp4。</translation>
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
        <source>Where slides and videos stop: phase (the default for slides), record (for videos) or comparison.</source>
        <translation>投影片和影片的步長：phase（投影片的預設值）、record（影片的預設值）或 comparison。</translation>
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
        <translation>只示範輸入的前若干行。</translation>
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
        <source>The output&apos;s name must end in .png, .svg, .pdf, .gif or .mp4.</source>
        <translation>輸出檔名必須以 .png、.svg、.pdf、.gif 或 .mp4 結尾。</translation>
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
        <translation>這個作業太大，無法示範。%1加上 --rows %2（或更小的數），可以只用前若干行輸入來繪製。</translation>
    </message>
    <message>
        <source>Even the first row of this job is too large to animate. %1</source>
        <translation>這個作業連第一行輸入都太大，無法示範。%1</translation>
    </message>
</context>
</TS>
