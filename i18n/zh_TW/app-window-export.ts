<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>ExportDialog</name>
    <message>
        <source>Part files</source>
        <translation>part 檔案</translation>
    </message>
    <message>
        <source>The folder that Hadoop would write: a file from each ReduceTask, and _SUCCESS.</source>
        <translation>Hadoop 會寫出的資料夾：每個 ReduceTask 一個檔案，外加 _SUCCESS。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 活頁簿</translation>
    </message>
    <message>
        <source>The result and the counters, each on a sheet. Ids such as 0000001 keep their zeros.</source>
        <translation>結果和計數器各佔一張工作表。0000001 這樣的編號會保留前導零。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>All part files as one table. Excel opens it with its Chinese intact, but drops leading zeros; a workbook keeps them.</source>
        <translation>所有 part 檔案合成一張表。用 Excel 開啟時中文不會變成亂碼，但前導零會遺失；活頁簿則能保留。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The headings, rows and counters, for another program to read.</source>
        <translation>標題、各列資料和計數器，供其他程式讀取。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>計數器</translation>
    </message>
    <message>
        <source>Hadoop&apos;s counters at the end of the job, as JSON.</source>
        <translation>作業結束時 Hadoop 的計數器，JSON 格式。</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>各階段資料</translation>
    </message>
    <message>
        <source>The records in every spill, map output and reduce group, as JSON.</source>
        <translation>每次溢寫、每個 Map 輸出和每個 Reduce 分組中的記錄，JSON 格式。</translation>
    </message>
    <message>
        <source>This step as PNG</source>
        <translation>目前步驟（PNG）</translation>
    </message>
    <message>
        <source>The step that the window shows, with its narration, for a report or a slide.</source>
        <translation>視窗中顯示的這一步及其解說，可放進報告或投影片。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>This step as SVG</source>
        <translation>目前步驟（SVG）</translation>
    </message>
    <message>
        <source>The step that the window shows, as a drawing that stays sharp at any size.</source>
        <translation>視窗中顯示的這一步，存為向量圖，放大後依然清晰。</translation>
    </message>
    <message>
        <source>PDF slides</source>
        <translation>PDF 投影片</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 動圖</translation>
    </message>
    <message>
        <source>A loop for a web page or a chat. It suits a short part, such as one phase.</source>
        <translation>循環播放，可放在網頁或聊天中。適合較短的片段，例如一個階段。</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 影片</translation>
    </message>
    <message>
        <source>The animation with its narration as captions, for any video player.</source>
        <translation>以解說為字幕的動畫，任何影片播放器都能播放。</translation>
    </message>
    <message>
        <source>Hadoop project</source>
        <translation>Hadoop 專案</translation>
    </message>
    <message>
        <source>The job as a Maven project, with your Java as you wrote it, to hand in or to run on a cluster.</source>
        <translation>把作業匯出為 Maven 專案，你寫的 Java 保持原樣，可以交作業，也可以在叢集上執行。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>The job has an error. Fix it first: %1</source>
        <translation>作業有錯誤，請先改正：%1</translation>
    </message>
    <message>
        <source>The job fails, so it has no result: %1</source>
        <translation>作業執行失敗，因此沒有結果：%1</translation>
    </message>
    <message>
        <source>This job is too large to animate, but its first rows can be.</source>
        <translation>這個作業太大，無法完整示範，但可以示範它的前若干列。</translation>
    </message>
    <message>
        <source>The job has not run to its end yet.</source>
        <translation>作業還沒有執行完。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>圖片已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，沒有寫出任何內容。</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>沒有寫出任何內容。%1</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已匯出 %1。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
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
        <translation>範圍</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>整個作業</translation>
    </message>
    <message>
        <source>This phase</source>
        <translation>目前階段</translation>
    </message>
    <message>
        <source>From this step on</source>
        <translation>從目前步驟起</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>步長</translation>
    </message>
    <message>
        <source>Every phase</source>
        <translation>每個階段</translation>
    </message>
    <message>
        <source>Every record</source>
        <translation>每筆記錄</translation>
    </message>
    <message>
        <source>Every comparison</source>
        <translation>每次比較</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>時長：%1</translation>
    </message>
    <message>
        <source>Slides: %1</source>
        <translation>投影片：%1 張</translation>
    </message>
    <message>
        <source>Animate the first rows</source>
        <translation>示範前若干列</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>複製到剪貼簿</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>開啟所在資料夾</translation>
    </message>
    <message>
        <source>The data has changed on disk, so the job was run again.</source>
        <translation>磁碟上的資料已變更，因此重新執行了作業。</translation>
    </message>
    <message>
        <source>The data changed on disk during the export. Export it again.</source>
        <translation>匯出期間磁碟上的資料有變更。請重新匯出。</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>導覽的各站</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The tour, ready to present, with the job’s settings and questions for the class.</source>
        <translation>把導覽做成投影片，帶有作業的設定和課堂提問，可直接用於講課。</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it? What it holds now will be lost.</source>
        <translation>%1 已存在。要替換它嗎？其中現有的內容將會遺失。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替換</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>網頁</translation>
    </message>
    <message>
        <source>One file that students play in a browser, on a laptop or a phone, with no network. It has all three languages, and shows the job&apos;s data and code.</source>
        <translation>一個檔案，學生在電腦或手機的瀏覽器裡就能播放，不需要連線。它包含三種語言，並會顯示作業的資料和程式碼。</translation>
    </message>
</context>
<context>
    <name>WebPagePanel</name>
    <message>
        <source>Add a job file…</source>
        <translation>新增作業檔案…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Variations: other jobs that the reader can switch to, such as this one saved with another comparator. Double-click one to rename it.</source>
        <translation>變體：讀者可以切換到的其他作業，例如換了比較器後另存的本作業。雙擊可以改名。</translation>
    </message>
    <message>
        <source>The whole lesson, with its text and questions</source>
        <translation>整節課，包括文字和問題</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>變體</translation>
    </message>
</context>
<context>
    <name>shufflescope::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>匯出內容</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新資料夾</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The picture shows the job on its first rows only: %1 of them.</source>
        <translation>畫面只示範作業的前 %1 列輸入。</translation>
    </message>
    <message>
        <source>Export to a file</source>
        <translation>匯出到檔案</translation>
    </message>
    <message>
        <source>Choose where the new folder goes</source>
        <translation>選擇新資料夾的位置</translation>
    </message>
</context>
</TS>
