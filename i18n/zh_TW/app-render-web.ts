<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>WebPage</name>
    <message>
        <source>If nothing appears, open this file in a web browser from 2023 or later.</source>
        <translation>如果沒有顯示內容，請用 2023 年或更新的瀏覽器開啟這個檔案。</translation>
    </message>
    <message>
        <source>Even the first row of this job is too large to animate. %1</source>
        <translation>這個作業連第一行輸入都太大，無法演示。%1</translation>
    </message>
    <message>
        <source>This is the job on its first rows only: %1 of them. So is its output.</source>
        <translation>這裡只用了輸入的前 %1 行，輸出也只來自這些行。</translation>
    </message>
    <message>
        <source>The program ended with status %1, and ran no job.</source>
        <translation>程式以狀態 %1 結束，沒有執行任何作業。</translation>
    </message>
    <message>
        <source>The program fails after this job: %1</source>
        <translation>程式在這個作業之後失敗：%1</translation>
    </message>
    <message>
        <source>To keep this page small, the finest of this job&apos;s %1 steps are left out.</source>
        <translation>這個作業共有 %1 步。為了不讓網頁過大，最細的步驟沒有收入。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>淺色或深色</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>變體</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空白鍵）</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>後退一步（左方向鍵）</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>前進一步（右方向鍵）</translation>
    </message>
    <message>
        <source>Position in the job</source>
        <translation>播放位置</translation>
    </message>
    <message>
        <source>How fine a step is</source>
        <translation>每一步的粒度</translation>
    </message>
    <message>
        <source>Step: tour</source>
        <translation>步長：導覽</translation>
    </message>
    <message>
        <source>Step: phase</source>
        <translation>步長：階段</translation>
    </message>
    <message>
        <source>Step: record</source>
        <translation>步長：記錄</translation>
    </message>
    <message>
        <source>Step: comparison</source>
        <translation>步長：比較</translation>
    </message>
    <message>
        <source>This page&apos;s steps</source>
        <translation>本頁的步驟</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Its next step</source>
        <translation>它的下一步</translation>
    </message>
    <message>
        <source>Stop following this record (F)</source>
        <translation>停止追蹤這筆記錄 (F)</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Records not shown here: %1</source>
        <translation>另有 %1 筆記錄未顯示</translation>
    </message>
    <message>
        <source>Tap or click a card or a line of the output to follow its record. Swipe the picture, or press Left and Right, to step.</source>
        <translation>點一張卡片或一行輸出，可以追蹤這筆記錄。左右滑動畫面，或按左右方向鍵，可以單步檢視。</translation>
    </message>
    <message>
        <source>Made with ShuffleScope. This page needs no network.</source>
        <translation>由 ShuffleScope 產生。這個網頁不需要連線。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 頁，共 %2 頁</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀看</translation>
    </message>
    <message>
        <source>Skip to the answer</source>
        <translation>直接看答案</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的預測</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>✓ You were right: %1</source>
        <translation>✓ 答對了：%1</translation>
    </message>
    <message>
        <source>✗ You said: %1
The answer: %2</source>
        <translation>✗ 你的預測：%1
答案：%2</translation>
    </message>
    <message>
        <source>Right predictions: %1 of %2</source>
        <translation>%2 個預測中，答對了 %1 個</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>This page cannot run code. To do the task, open the lesson in ShuffleScope.</source>
        <translation>網頁不能執行程式碼。要做這個練習，請在 ShuffleScope 中開啟本課。</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>提示 %1</translation>
    </message>
    <message>
        <source>%1 so far: %2</source>
        <translation>%1 目前為 %2</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作業 %1</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作業 %1：%2</translation>
    </message>
    <message>
        <source>In the variation “%1”: %2</source>
        <translation>在變體「%1」中：%2</translation>
    </message>
    <message>
        <source>The animation ends where the job fails: %1</source>
        <translation>動畫在作業失敗處結束：%1</translation>
    </message>
    <message>
        <source>↑ Read the explanation</source>
        <translation>↑ 查看講解</translation>
    </message>
</context>
</TS>
