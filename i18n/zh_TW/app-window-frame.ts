<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Banner</name>
    <message>
        <source>Run again</source>
        <translation>重新執行</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>檢視程式碼</translation>
    </message>
    <message>
        <source>Show the data</source>
        <translation>檢視資料</translation>
    </message>
    <message>
        <source>Running the job…</source>
        <translation>正在執行作業…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>What you see is from an earlier run.</source>
        <translation>目前顯示的是先前一次執行的結果。</translation>
    </message>
    <message>
        <source>The job has an error. What you see is its last good run.</source>
        <translation>作業有錯誤。目前顯示的是上一次成功的執行。</translation>
    </message>
    <message>
        <source>The job has an error.</source>
        <translation>作業有錯誤。</translation>
    </message>
    <message>
        <source>Go to the failure</source>
        <translation>跳到失敗處</translation>
    </message>
    <message>
        <source>The job fails, and plays only up to that point.</source>
        <translation>作業執行失敗，動畫只播放到失敗處。</translation>
    </message>
    <message>
        <source>This is the job on the first rows of its input only. Rows: %1.</source>
        <translation>這裡只用輸入的前 %1 列執行作業。</translation>
    </message>
    <message>
        <source>Show the whole job</source>
        <translation>顯示整個作業</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>The unsaved job could not be restored.</source>
        <translation>無法恢復未儲存的作業。</translation>
    </message>
    <message>
        <source>ShuffleScope was stopped while a job had unsaved changes.</source>
        <translation>ShuffleScope 上次中止時，有一個作業的修改尚未儲存。</translation>
    </message>
    <message>
        <source>Restore the job</source>
        <translation>恢復作業</translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>關閉此提示</translation>
    </message>
    <message>
        <source>No recovery copy can be written, so a crash would lose your changes. Save the job.</source>
        <translation>無法寫入復原檔案，程式一旦當掉，你的修改就會遺失。請儲存作業。</translation>
    </message>
    <message>
        <source>This project has several drivers.</source>
        <translation>這個專案有多個驅動類別。</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>選擇一個…</translation>
    </message>
    <message>
        <source>Choose it…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Job %1 of this program fails.</source>
        <translation>這個程式的第 %1 個作業失敗了。</translation>
    </message>
    <message>
        <source>Show that job</source>
        <translation>檢視該作業</translation>
    </message>
    <message>
        <source>This job runs, but the program fails later.</source>
        <translation>這個作業能執行，但程式隨後失敗了。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>其他程式修改了 %1。</translation>
    </message>
    <message>
        <source>What runs is your unsaved edit of that file here, without that change.</source>
        <translation>現在執行的仍是你在這裡改過、還沒儲存的版本，不包含那次改動。</translation>
    </message>
    <message>
        <source>Discard the edit</source>
        <translation>放棄修改</translation>
    </message>
    <message>
        <source>Job %1: map %2 %, reduce %3 %</source>
        <translation>第 %1 個作業：map %2 %，reduce %3 %</translation>
    </message>
    <message>
        <source>The driver was given only the arguments “in out”. Type more in the job panel.</source>
        <translation>Driver 只得到了「in out」這兩個參數。請在作業面板裡補上其餘的參數。</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>除錯</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Job panel</source>
        <translation>作業面板</translation>
    </message>
    <message>
        <source>Results panel</source>
        <translation>結果面板</translation>
    </message>
</context>
<context>
    <name>ComparatorPanel</name>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分組</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>前進一步</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>後退一步</translation>
    </message>
    <message>
        <source>Next or previous phase</source>
        <translation>下一階段或上一階段</translation>
    </message>
    <message>
        <source>Start or end of the job</source>
        <translation>作業的開頭或結尾</translation>
    </message>
    <message>
        <source>Follow the record that moves in this step</source>
        <translation>追蹤這一步中移動的記錄</translation>
    </message>
    <message>
        <source>Next step of the record that you follow</source>
        <translation>跳到這筆記錄的下一步</translation>
    </message>
    <message>
        <source>Present on the whole screen</source>
        <translation>全螢幕簡報</translation>
    </message>
    <message>
        <source>Stop presenting or following; give the keys back to the player</source>
        <translation>結束簡報或停止追蹤；把按鍵交還給播放器</translation>
    </message>
    <message>
        <source>Show or hide the job panel or the results panel</source>
        <translation>顯示或隱藏作業面板、結果面板</translation>
    </message>
    <message>
        <source>Zoom in, out or to 100 %</source>
        <translation>放大、縮小或恢復到 100 %</translation>
    </message>
    <message>
        <source>Undo or redo an edit</source>
        <translation>復原或重做修改</translation>
    </message>
    <message>
        <source>Open or save a job</source>
        <translation>開啟或儲存作業</translation>
    </message>
    <message>
        <source>Go to the next control; Space and the arrows then work on it</source>
        <translation>移到下一個控制項；之後空白鍵和方向鍵作用於該控制項</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>About ShuffleScope</source>
        <translation>關於 ShuffleScope</translation>
    </message>
    <message>
        <source>ShuffleScope %1 shows what MapReduce does between map and reduce.

It is free software under the GNU General Public License, version 3, and uses Qt %2, QScintilla, toml++, libxlsxwriter, libzip and zlib.</source>
        <translation>ShuffleScope %1 展示 MapReduce 在 map 與 reduce 之間做了什麼。

它是自由軟體，以 GNU 通用公共授權條款第 3 版發布，使用了 Qt %2、QScintilla、toml++、libxlsxwriter、libzip 和 zlib。</translation>
    </message>
    <message>
        <source>Show the overview or the close-up</source>
        <translation>切換全景與特寫</translation>
    </message>
    <message>
        <source>Show or hide the job map</source>
        <translation>顯示或隱藏作業全圖</translation>
    </message>
    <message>
        <source>Bookmark this step</source>
        <translation>為這一步加上書籤</translation>
    </message>
    <message>
        <source>While presenting: show or hide the comparators</source>
        <translation>簡報時：顯示或隱藏比較器</translation>
    </message>
    <message>
        <source>While presenting: blank the screen until the next key</source>
        <translation>簡報時：畫面變黑，按任意鍵恢復</translation>
    </message>
    <message>
        <source>Pick an answer to a lesson&apos;s question</source>
        <translation>回答課程中的選擇題</translation>
    </message>
    <message>
        <source>Open or close the debugger at this step</source>
        <translation>在這一步開啟或關閉除錯器</translation>
    </message>
    <message>
        <source>In the debugger: step over, back, into or out</source>
        <translation>除錯器中：步過、後退、步入、步出</translation>
    </message>
    <message>
        <source>In the debugger: back into a method, or to the start of the call</source>
        <translation>除錯器中：退入方法內部，或回到這次呼叫的開頭</translation>
    </message>
    <message>
        <source>In the debugger: set a breakpoint; go to the next or the last</source>
        <translation>除錯器中：設定中斷點；到下一個或上一個中斷點</translation>
    </message>
    <message>
        <source>Show the bytes of the record that you follow, or of this step&apos;s</source>
        <translation>檢視所追蹤記錄或這一步記錄的位元組</translation>
    </message>
    <message>
        <source>Go back from a line of the output to its input lines</source>
        <translation>從一行輸出回溯到它的輸入行</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>Open a job…</source>
        <translation>開啟作業…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Read the data again</source>
        <translation>重新讀取資料</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom to 100 %</source>
        <translation>恢復到 100 %</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>The system&apos;s theme</source>
        <translation>跟隨系統主題</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>淺色主題</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主題</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>About ShuffleScope</source>
        <translation>關於 ShuffleScope</translation>
    </message>
</context>
<context>
    <name>shufflescope::Centre</name>
    <message>
        <source>Picture of the job</source>
        <translation>作業畫面</translation>
    </message>
</context>
<context>
    <name>shufflescope::SideBar</name>
    <message>
        <source>Comparators (C)</source>
        <translation>比較器 (C)</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>對比兩次執行</translation>
    </message>
    <message>
        <source>Previous job</source>
        <translation>上一個作業</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一個作業</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>結束簡報 (Esc)</translation>
    </message>
    <message>
        <source>Job
%1/%2</source>
        <translation>作業
%1/%2</translation>
    </message>
    <message>
        <source>Job %1/%2</source>
        <translation>作業 %1/%2</translation>
    </message>
</context>
<context>
    <name>shufflescope::TopBar</name>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Recent jobs</source>
        <translation>最近的作業</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
</context>
</TS>
