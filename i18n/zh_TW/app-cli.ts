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
        <source>No findings.</source>
        <translation>沒有發現問題。</translation>
    </message>
    <message>
        <source>Print the findings as a JSON list.</source>
        <translation>以 JSON 列表輸出發現的問題。</translation>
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
        <source>The option --%1 needs a value.</source>
        <translation>選項 --%1 需要一個值。</translation>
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
        <source>This is not a plain file. Choose another name.</source>
        <translation>這不是一般檔案。請換一個名稱。</translation>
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
</context>
</TS>
