<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Authoring</name>
    <message>
        <source>Make an assignment</source>
        <translation>出題</translation>
    </message>
    <message>
        <source>1. Text</source>
        <translation>1. 題目說明</translation>
    </message>
    <message>
        <source>2. What may change</source>
        <translation>2. 可修改的部分</translation>
    </message>
    <message>
        <source>3. Hidden data</source>
        <translation>3. 隱藏資料</translation>
    </message>
    <message>
        <source>4. Students&apos; copy</source>
        <translation>4. 學生版</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard what you have entered for this assignment?</source>
        <translation>要放棄為這道題輸入的內容嗎？</translation>
    </message>
    <message>
        <source>The open job is your solution. You get two files: your own, to mark with, and a copy for students that has no solution and no hidden data.</source>
        <translation>當前開啟的作業就是參考答案。你會得到兩個檔案：用於批改的教師版，以及不含答案和隱藏資料的學生版。</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>文字的語言</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>What students should do</source>
        <translation>要求學生做什麼</translation>
    </message>
    <message>
        <source>One language is enough. A blank line starts a paragraph, `backticks` mark code and **stars** mark bold.</source>
        <translation>寫一種語言就夠了。空行表示分段，`反引號`標出程式碼，**雙星號**標出粗體。</translation>
    </message>
    <message>
        <source>Keep my comments in the Java</source>
        <translation>保留我在 Java 中寫的註釋</translation>
    </message>
    <message>
        <source>Part of the copy</source>
        <translation>學生版的哪一部分</translation>
    </message>
    <message>
        <source>This is all that students get. Read it before you save.</source>
        <translation>學生拿到的就是這些。儲存前請看一遍。</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>整個檔案</translation>
    </message>
    <message>
        <source>The assignment needs a title.</source>
        <translation>題目需要一個標題。</translation>
    </message>
    <message>
        <source>The hidden data “%1” cannot be used. Step 3 says why.</source>
        <translation>隱藏資料「%1」不能使用。原因見第 3 步。</translation>
    </message>
    <message>
        <source>The students&apos; copy does not compile. Tick other parts in step 2.</source>
        <translation>學生版無法編譯。請在第 2 步改選其他部分。</translation>
    </message>
    <message>
        <source>✓ The students&apos; copy compiles.</source>
        <translation>✓ 學生版可以編譯。</translation>
    </message>
    <message>
        <source>But it already writes the right output, so students have nothing to do.</source>
        <translation>但它已經能寫出正確的輸出，學生沒有什麼可做。</translation>
    </message>
    <message>
        <source>There is no hidden data.</source>
        <translation>沒有隱藏資料。</translation>
    </message>
    <message>
        <source>Its data does not fit into a job file, and is copied to a folder beside it.</source>
        <translation>資料無法放進作業檔案，將複製到它旁邊的資料夾中。</translation>
    </message>
    <message>
        <source>Save both files…</source>
        <translation>儲存兩個檔案…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Running the solution…</source>
        <translation>正在執行參考答案…</translation>
    </message>
    <message>
        <source>The students&apos; copy “%1” exists already. Replace it?</source>
        <translation>學生版「%1」已經存在。要替換它嗎？</translation>
    </message>
    <message>
        <source>This folder is for the students&apos; copy, but it holds your sources or your data. Move them, or choose another name.</source>
        <translation>這個資料夾用於存放學生版，但其中有你的原始碼或資料。請把它們移走，或換一個名字。</translation>
    </message>
    <message>
        <source>Keep this file, and mark with it:
%1

Hand this one out:
%2</source>
        <translation>這個檔案請自己保留，用於批改：
%1

這個檔案發給學生：
%2</translation>
    </message>
    <message>
        <source>Students also need the folder “data” beside it.</source>
        <translation>學生還需要它旁邊的「data」資料夾。</translation>
    </message>
    <message>
        <source>Its folder also holds files that are no part of it, such as “%1”. Do not hand those out.</source>
        <translation>它所在的資料夾裡還有無關的檔案，例如「%1」。不要把那些檔案發給學生。</translation>
    </message>
    <message>
        <source>Jobs and lessons (*.toml)</source>
        <translation>作業和課程 (*.toml)</translation>
    </message>
    <message>
        <source>Save the teacher&apos;s file</source>
        <translation>儲存教師版</translation>
    </message>
    <message>
        <source>The assignment could not be saved.

%1</source>
        <translation>無法儲存題目。

%1</translation>
    </message>
    <message>
        <source>You may change anything, or write a program anew.</source>
        <translation>你可以修改任何部分，也可以重新寫一個程式。</translation>
    </message>
    <message>
        <source>You may change only these:</source>
        <translation>只能修改以下部分：</translation>
    </message>
    <message>
        <source>When you are done, save this file and hand it in.</source>
        <translation>完成後，請儲存這個檔案並提交。</translation>
    </message>
    <message>
        <source>Make an assignment…</source>
        <translation>出題…</translation>
    </message>
    <message>
        <source>An assignment is made from your solution, which must be open and run.

%1</source>
        <translation>題目由參考答案生成，所以參考答案必須已開啟並且能執行。

%1</translation>
    </message>
    <message>
        <source>Tick the files that students may change, and under each the code that they must write. That code is taken out of their copy. They get all the rest.</source>
        <translation>勾選學生可以修改的檔案，再在每個檔案下勾選要學生編寫的程式碼。這些程式碼會從學生版中去掉，其餘的都提供給學生。</translation>
    </message>
    <message>
        <source>Tick the parts that students may change. Those parts are reset in their copy. They get all the rest.</source>
        <translation>勾選學生可以修改的部分。這些部分在學生版中會被重置，其餘的都提供給學生。</translation>
    </message>
    <message>
        <source>What may change</source>
        <translation>可修改的部分</translation>
    </message>
    <message>
        <source>Number of ReduceTasks</source>
        <translation>ReduceTask 個數</translation>
    </message>
    <message>
        <source>Any number is right</source>
        <translation>多少個都算對</translation>
    </message>
    <message>
        <source>As in the solution</source>
        <translation>與參考答案相同</translation>
    </message>
    <message>
        <source>Order of the lines</source>
        <translation>各行的順序</translation>
    </message>
    <message>
        <source>Any order is right</source>
        <translation>任何順序都算對</translation>
    </message>
    <message>
        <source>Decide from the solution</source>
        <translation>根據參考答案判斷</translation>
    </message>
    <message>
        <source>may change</source>
        <translation>可以修改</translation>
    </message>
    <message>
        <source>given</source>
        <translation>已提供</translation>
    </message>
    <message>
        <source>students write it</source>
        <translation>由學生編寫</translation>
    </message>
    <message>
        <source>Anything may change: also accept a program that a student writes anew</source>
        <translation>不限制修改：也接受學生重新寫的程式</translation>
    </message>
    <message>
        <source>Map: key, value and code</source>
        <translation>Map：鍵、值和程式碼</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reduce</translation>
    </message>
    <message>
        <source>Number of MapTasks</source>
        <translation>MapTask 個數</translation>
    </message>
    <message>
        <source>Size of the buffer</source>
        <translation>緩衝區大小</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>歸併因子</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Hidden data</source>
        <translation>隱藏資料</translation>
    </message>
    <message>
        <source>Add a set</source>
        <translation>新增一組</translation>
    </message>
    <message>
        <source>Marking also runs each submission on these sets, which students never see. Put in what catches a lucky answer: ties, negative numbers, extremes.</source>
        <translation>批改時還會用這些資料執行每份提交，學生看不到它們。請放入能查出碰巧答對的資料：並列、負數、極端值。</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>這組資料的名稱</translation>
    </message>
    <message>
        <source>Input that it replaces</source>
        <translation>它替換的輸入</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料行</translation>
    </message>
    <message>
        <source>Type or paste rows in the form of the job&apos;s own:</source>
        <translation>按作業自身資料的格式輸入或貼上：</translation>
    </message>
    <message>
        <source>Output of the solution</source>
        <translation>參考答案的輸出</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>選擇檔案…</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>測試 %1</translation>
    </message>
    <message>
        <source>Choose hidden data</source>
        <translation>選擇隱藏資料</translation>
    </message>
    <message>
        <source>From %1. Rows that you type take their place.</source>
        <translation>來自 %1。如果在下面輸入資料，就改用輸入的資料。</translation>
    </message>
    <message>
        <source>× This set cannot be used.</source>
        <translation>× 這組資料不能使用。</translation>
    </message>
    <message>
        <source>✓ The solution runs. Lines that it writes: %1</source>
        <translation>✓ 參考答案執行成功，寫出 %1 行。</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>新增一頁</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試一試</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Move this page earlier</source>
        <translation>把這一頁前移</translation>
    </message>
    <message>
        <source>Move this page later</source>
        <translation>把這一頁後移</translation>
    </message>
    <message>
        <source>Remove this page or task…</source>
        <translation>刪除這一頁或練習…</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>課程另存為…</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>關閉編輯器</translation>
    </message>
    <message>
        <source>Nowhere: the page is only read.</source>
        <translation>不播放：這一頁只供閱讀。</translation>
    </message>
    <message>
        <source>Where the page before stopped, or at the start.</source>
        <translation>上一頁停下的地方，或者開頭。</translation>
    </message>
    <message>
        <source>In another job than the one in the window.</source>
        <translation>在另一個作業中，不是視窗裡的這個。</translation>
    </message>
    <message>
        <source>At no step of the run in the window.</source>
        <translation>視窗裡的這次執行中沒有這一步。</translation>
    </message>
    <message>
        <source>Take the present step</source>
        <translation>取當前這一步</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Code to show</source>
        <translation>要顯示的程式碼</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>課程標題</translation>
    </message>
    <message>
        <source>Summary for the list</source>
        <translation>列表中的簡介</translation>
    </message>
    <message>
        <source>Choose a page in the list above. On each page, students read, predict, watch the animation up to a step, and read why.</source>
        <translation>請在上面的列表中選擇一頁。在每一頁上，學生先閱讀、預測，再觀看動畫到某一步，然後閱讀解釋。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>The animation stops at</source>
        <translation>動畫停在</translation>
    </message>
    <message>
        <source>Explanation, shown at the stop</source>
        <translation>解釋（停下時顯示）</translation>
    </message>
    <message>
        <source>The animation starts at</source>
        <translation>動畫開始於</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>每步的大小</translation>
    </message>
    <message>
        <source>One comparison</source>
        <translation>一次比較</translation>
    </message>
    <message>
        <source>One record</source>
        <translation>一條記錄</translation>
    </message>
    <message>
        <source>One phase</source>
        <translation>一個階段</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>畫面</translation>
    </message>
    <message>
        <source>Close-ups</source>
        <translation>特寫</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>全景</translation>
    </message>
    <message>
        <source>Overview, then close-ups</source>
        <translation>先全景，後特寫</translation>
    </message>
    <message>
        <source>Forget the start and the stop</source>
        <translation>清除起點和停止點</translation>
    </message>
    <message>
        <source>Write a lesson…</source>
        <translation>編寫課程…</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回編輯器</translation>
    </message>
    <message>
        <source>The record&apos;s key</source>
        <translation>記錄的鍵</translation>
    </message>
    <message>
        <source>The record&apos;s partition</source>
        <translation>記錄的分區</translation>
    </message>
    <message>
        <source>The result of the comparison</source>
        <translation>比較的結果</translation>
    </message>
    <message>
        <source>Records in the call, merge or spill</source>
        <translation>這次呼叫、歸併或溢寫的記錄數</translation>
    </message>
    <message>
        <source>The values of the call</source>
        <translation>這次呼叫的值</translation>
    </message>
    <message>
        <source>What the call writes</source>
        <translation>這次呼叫寫出的內容</translation>
    </message>
    <message>
        <source>Groups in the ReduceTask</source>
        <translation>ReduceTask 的組數</translation>
    </message>
    <message>
        <source>Spills of the MapTask</source>
        <translation>MapTask 的溢寫次數</translation>
    </message>
    <message>
        <source>Merge passes of the MapTask</source>
        <translation>MapTask 的歸併輪數</translation>
    </message>
    <message>
        <source>The key that map was given</source>
        <translation>map 收到的鍵</translation>
    </message>
    <message>
        <source>Bytes in the split</source>
        <translation>切片的位元組數</translation>
    </message>
    <message>
        <source>Records of the busiest ReduceTask</source>
        <translation>最忙的 ReduceTask 的記錄數</translation>
    </message>
    <message>
        <source>Number of jobs</source>
        <translation>作業個數</translation>
    </message>
    <message>
        <source>Where the job fails</source>
        <translation>作業在哪裡失敗</translation>
    </message>
    <message>
        <source>How the job ends</source>
        <translation>作業的結局</translation>
    </message>
    <message>
        <source>Ask for a prediction</source>
        <translation>請學生預測</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正確答案</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>選項 %1</translation>
    </message>
    <message>
        <source>Wording of choice %1</source>
        <translation>選項 %1 的文字</translation>
    </message>
    <message>
        <source>Wording, if any</source>
        <translation>文字（可不填）</translation>
    </message>
    <message>
        <source>I type it myself</source>
        <translation>由我自己輸入</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Choose what the run should answer, from the list above.</source>
        <translation>請在上面的列表中選擇由執行結果給出的答案。</translation>
    </message>
    <message>
        <source>Once the page has its stop, the run offers answers.</source>
        <translation>為這一頁選定停止點後，就能從執行結果中選擇答案。</translation>
    </message>
    <message>
        <source>With no choices, students type the answer: %1</source>
        <translation>沒有選項時，學生自己輸入答案：%1</translation>
    </message>
    <message>
        <source>Choice %1 is right: %2</source>
        <translation>選項 %1 正確：%2</translation>
    </message>
    <message>
        <source>The output must match</source>
        <translation>輸出的比較方式</translation>
    </message>
    <message>
        <source>File by file, in order</source>
        <translation>逐個檔案，按順序</translation>
    </message>
    <message>
        <source>In order, over all files</source>
        <translation>所有檔案連起來，按順序</translation>
    </message>
    <message>
        <source>In any order</source>
        <translation>不論順序</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Explanation, shown on passing</source>
        <translation>解釋（通過後顯示）</translation>
    </message>
    <message>
        <source>It is the job in the window.</source>
        <translation>就是視窗裡的作業。</translation>
    </message>
    <message>
        <source>The window shows another job.</source>
        <translation>視窗裡是另一個作業。</translation>
    </message>
    <message>
        <source>Students start from</source>
        <translation>學生的起點</translation>
    </message>
    <message>
        <source>Take the window&apos;s job</source>
        <translation>取視窗裡的作業</translation>
    </message>
    <message>
        <source>Your solution</source>
        <translation>參考答案</translation>
    </message>
    <message>
        <source>It is still the same as the start. Change the job in the job panel, and take it as one of the two.</source>
        <translation>它和起點還是一樣的。請在作業面板中修改作業，再把它取為起點或參考答案。</translation>
    </message>
    <message>
        <source>Other rows in the form of the job&apos;s own. They catch a lucky answer.</source>
        <translation>另一批資料，格式與作業自身的相同，用來查出碰巧答對的情況。</translation>
    </message>
    <message>
        <source>A second data set</source>
        <translation>第二組資料</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>提示 %1</translation>
    </message>
    <message>
        <source>This is also the job&apos;s own data, so students would see it. Use other rows, outside the job&apos;s input folder.</source>
        <translation>這也是作業自身的資料，學生會看到它。請換用其他資料，並放在作業的輸入資料夾之外。</translation>
    </message>
    <message>
        <source>This is the students&apos; copy. Open the teacher&apos;s file to change the assignment.</source>
        <translation>這是學生版。要修改題目，請開啟教師版。</translation>
    </message>
    <message>
        <source>Type some rows, or choose files.</source>
        <translation>請輸入幾行資料，或選擇檔案。</translation>
    </message>
    <message>
        <source>The job in the window is not a variation of this lesson&apos;s job. Go back to the lesson&apos;s job, and change that.</source>
        <translation>視窗裡的作業不是這節課的作業的變體。請回到這節課的作業，在它上面修改。</translation>
    </message>
    <message>
        <source>The lesson needs a title.</source>
        <translation>課程需要一個標題。</translation>
    </message>
    <message>
        <source>The lesson needs a page or a task.</source>
        <translation>課程至少需要一頁或一個練習。</translation>
    </message>
    <message>
        <source>Page %1 needs a text.</source>
        <translation>第 %1 頁需要正文。</translation>
    </message>
    <message>
        <source>The prediction on page %1 needs a question and its answer.</source>
        <translation>第 %1 頁的預測需要問題和答案。</translation>
    </message>
    <message>
        <source>Page %1 has a question, so it needs a step at which it stops.</source>
        <translation>第 %1 頁有問題，所以需要一個停止點。</translation>
    </message>
    <message>
        <source>The task needs a text.</source>
        <translation>練習需要說明文字。</translation>
    </message>
    <message>
        <source>The task needs a second data set.</source>
        <translation>練習需要第二組資料。</translation>
    </message>
    <message>
        <source>The task: %1</source>
        <translation>練習：%1</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 頁：%2</translation>
    </message>
</context>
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
    <message>
        <source>ShuffleScope was stopped while a job or a lesson had unsaved changes.</source>
        <translation>ShuffleScope 上次退出時，有作業或課程的修改尚未儲存。</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢復</translation>
    </message>
</context>
<context>
    <name>Bookmarks</name>
    <message>
        <source>Bookmark this step</source>
        <translation>給這一步加書籤</translation>
    </message>
    <message>
        <source>The tour will stop here, and show your note in its caption.</source>
        <translation>導覽會在這裡停下，並在解說裡顯示你的備註。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Bookmark this step…</source>
        <translation>給這一步加書籤…</translation>
    </message>
    <message>
        <source>Let the bookmarks replace the tour</source>
        <translation>用書籤代替導覽</translation>
    </message>
    <message>
        <source>Remove all bookmarks</source>
        <translation>刪除所有書籤</translation>
    </message>
</context>
<context>
    <name>Bytes</name>
    <message>
        <source>The bytes of a record</source>
        <translation>記錄的位元組</translation>
    </message>
    <message>
        <source>Running write and readFields…</source>
        <translation>正在執行 write 和 readFields…</translation>
    </message>
    <message>
        <source>no bytes</source>
        <translation>沒有位元組</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>位元組 %1</translation>
    </message>
    <message>
        <source>bytes %1–%2</source>
        <translation>位元組 %1–%2</translation>
    </message>
    <message>
        <source>%1; the length is underlined</source>
        <translation>%1；帶底線的是長度</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The key: %1 (bytes: %2)</source>
        <translation>鍵：%1（%2 位元組）</translation>
    </message>
    <message>
        <source>The value: %1 (bytes: %2)</source>
        <translation>值：%1（%2 位元組）</translation>
    </message>
    <message>
        <source>It writes nothing, and reads nothing.</source>
        <translation>它不寫任何位元組，也不讀任何位元組。</translation>
    </message>
    <message>
        <source>readFields takes all that write made.</source>
        <translation>readFields 讀取了 write 寫出的全部位元組。</translation>
    </message>
    <message>
        <source>%1 is “%2” before write, and “%3” after readFields.</source>
        <translation>%1 在 write 之前是「%2」，在 readFields 之後是「%3」。</translation>
    </message>
    <message>
        <source>What write made</source>
        <translation>write 寫出的內容</translation>
    </message>
    <message>
        <source>What readFields took, into a new object</source>
        <translation>readFields 讀入新物件的內容</translation>
    </message>
    <message>
        <source>Only rows %1 to %2 of %3 are shown.</source>
        <translation>只顯示第 %1 到 %2 項，共 %3 項。</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>從未被讀取</translation>
    </message>
    <message>
        <source>%1; in %2</source>
        <translation>%1；在 %2 中</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Hadoop reads every record into the same object. %1 is “%2” after one readFields, but “%3” after a second on the same bytes.</source>
        <translation>Hadoop 把每筆記錄都讀入同一個物件。%1 在一次 readFields 之後是「%2」，把同樣的位元組再讀一次後卻是「%3」。</translation>
    </message>
    <message>
        <source>Record %1 of %2, from the input line “%3”</source>
        <translation>第 %1 筆記錄（共 %2 筆），來自輸入行「%3」</translation>
    </message>
    <message>
        <source>Record %1 of %2, from the combiner</source>
        <translation>第 %1 筆記錄（共 %2 筆），來自 Combiner</translation>
    </message>
    <message>
        <source>Record %1 of %2, written outside map()</source>
        <translation>第 %1 筆記錄（共 %2 筆），在 map() 之外寫出</translation>
    </message>
    <message>
        <source>Previous record</source>
        <translation>上一筆記錄</translation>
    </message>
    <message>
        <source>Next record</source>
        <translation>下一筆記錄</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 wrote these bytes, but %3 reads them.</source>
        <translation>從位元組 %1 起不一致：這些位元組由 %2 寫出，卻由 %3 讀取。</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 reads the bytes of %3, but that field does not get them.</source>
        <translation>從位元組 %1 起不一致：%2 讀取了 %3 的位元組，但沒有存入這個欄位。</translation>
    </message>
    <message>
        <source>They part at byte %1: these bytes come from %2, but go into %3.</source>
        <translation>從位元組 %1 起不一致：這些位元組來自 %2，卻存入了 %3。</translation>
    </message>
    <message>
        <source>They part at byte %1: %2 reads past the end of what write made.</source>
        <translation>從位元組 %1 起不一致：%2 讀過了 write 所寫內容的末尾。</translation>
    </message>
    <message>
        <source>They part at byte %1: reading fails there.</source>
        <translation>從位元組 %1 起不一致：讀取在這裡失敗。</translation>
    </message>
    <message>
        <source>They part at byte %1: readFields stops there. Bytes left over: %2.</source>
        <translation>從位元組 %1 起不一致：readFields 讀到這裡就停止了，還剩 %2 位元組。</translation>
    </message>
    <message>
        <source>The code was run again, and did not write the same bytes for this record. Has a file changed, does the code read the clock, or does write change its object?</source>
        <translation>程式碼重新執行後，沒有為這筆記錄寫出相同的位元組。是不是檔案變了、程式碼讀取了時鐘，或者 write 修改了物件本身？</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>How many groups of each size</source>
        <translation>每種大小的組各有幾個</translation>
    </message>
    <message>
        <source>%1 in use · spills: %2 of %3</source>
        <translation>已用 %1 · 溢寫 %2 / %3 次</translation>
    </message>
    <message>
        <source>Buffer fill, MapTask %1</source>
        <translation>MapTask %1 的緩衝區用量</translation>
    </message>
    <message>
        <source>Records per ReduceTask</source>
        <translation>各 ReduceTask 的記錄數</translation>
    </message>
    <message>
        <source>Comparisons are counted only in a run that is animated.</source>
        <translation>只有能播放動畫的執行才統計比較次數。</translation>
    </message>
    <message>
        <source>Comparisons by phase</source>
        <translation>各階段的比較次數</translation>
    </message>
    <message>
        <source>Group sizes</source>
        <translation>組的大小</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>by buffer size, in bytes</source>
        <translation>隨緩衝區大小（位元組）</translation>
    </message>
    <message>
        <source>by merge factor</source>
        <translation>隨歸併因子</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>要改變的設定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run the job %1 times</source>
        <translation>把作業執行 %1 次</translation>
    </message>
    <message>
        <source>Spilled Records</source>
        <translation>Spilled Records</translation>
    </message>
    <message>
        <source>Each bar is a real run. The coloured one is this job.</source>
        <translation>每根柱子都是一次真實執行，彩色的是目前作業。</translation>
    </message>
    <message>
        <source>This needs a job that has run to its end.</source>
        <translation>需要一個成功執行完的作業。</translation>
    </message>
    <message>
        <source>The %1 fullest and the %1 emptiest of %2 ReduceTasks</source>
        <translation>%2 個 ReduceTask 中記錄最多和最少的各 %1 個</translation>
    </message>
    <message>
        <source>With another setting, this job does not run to its end.</source>
        <translation>換一種設定後，這個作業無法執行到結束。</translation>
    </message>
</context>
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
    <name>Choices</name>
    <message>
        <source>Each line as a key</source>
        <translation>每行文字作為鍵</translation>
    </message>
    <message>
        <source>Each word, with the count 1</source>
        <translation>每個單詞，計數 1</translation>
    </message>
    <message>
        <source>Each field from its column</source>
        <translation>各欄位取自同名的欄</translation>
    </message>
    <message>
        <source>Each row&apos;s %1, with the count 1</source>
        <translation>每列的 %1，計數 1</translation>
    </message>
    <message>
        <source>Each word of %1, with the count 1</source>
        <translation>%1 中的每個單詞，計數 1</translation>
    </message>
    <message>
        <source>The number of records</source>
        <translation>記錄的筆數</translation>
    </message>
    <message>
        <source>Every record</source>
        <translation>每筆記錄</translation>
    </message>
    <message>
        <source>The first record</source>
        <translation>第一筆記錄</translation>
    </message>
    <message>
        <source>The first %1 records</source>
        <translation>前 %1 筆記錄</translation>
    </message>
    <message>
        <source>The sum of %1</source>
        <translation>%1 的總和</translation>
    </message>
    <message>
        <source>The maximum of %1</source>
        <translation>%1 的最大值</translation>
    </message>
    <message>
        <source>The minimum of %1</source>
        <translation>%1 的最小值</translation>
    </message>
    <message>
        <source>The mean of %1</source>
        <translation>%1 的平均值</translation>
    </message>
    <message>
        <source>No combiner</source>
        <translation>不用 Combiner</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1 遞增</translation>
    </message>
    <message>
        <source>Every field, ascending</source>
        <translation>所有欄位遞增</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1 遞減</translation>
    </message>
    <message>
        <source>Every field, descending</source>
        <translation>所有欄位遞減</translation>
    </message>
    <message>
        <source>%1 before the other fields, ascending</source>
        <translation>先按 %1 遞增，再按其餘欄位</translation>
    </message>
    <message>
        <source>%1 before the other fields, descending</source>
        <translation>先按 %1 遞減，再按其餘欄位</translation>
    </message>
    <message>
        <source>Same as the sort comparator</source>
        <translation>與排序比較器相同</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Hash of %1</source>
        <translation>%1 的雜湊值</translation>
    </message>
    <message>
        <source>Hash of the whole key</source>
        <translation>整個鍵的雜湊值</translation>
    </message>
    <message>
        <source>Ranges of keys (total sort)</source>
        <translation>依鍵的範圍（全排序）</translation>
    </message>
    <message>
        <source>Every value, after %1</source>
        <translation>%1 和每個值</translation>
    </message>
    <message>
        <source>Ranges at the job&apos;s split points</source>
        <translation>按作業給定的分割點劃分範圍</translation>
    </message>
    <message>
        <source>%1, as Java prints it</source>
        <translation>%1，依 Java 的格式輸出</translation>
    </message>
    <message>
        <source>The combiner “%1” folds several records into one, so the reducer “%2” would give a wrong answer. Remove the combiner, or let the reducer compute the same. To watch it go wrong, add a comment to the combiner&apos;s Java, which makes it your own code.</source>
        <translation>Combiner「%1」會把多筆記錄合成一筆，因此 reducer「%2」會算出錯誤的結果。請去掉 Combiner，或讓 reducer 做同樣的計算。如果想觀察它怎樣出錯，請在 Combiner 的 Java 程式碼中加一行註解，它就成了你自己的程式碼。</translation>
    </message>
    <message>
        <source>None: one ReduceTask gets all</source>
        <translation>無：全部交給一個 ReduceTask</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>%1, descending</source>
        <translation>%1，遞減</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1，遞增</translation>
    </message>
    <message>
        <source>equator</source>
        <translation>赤道</translation>
    </message>
    <message>
        <source>data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>分區號</translation>
    </message>
    <message>
        <source>Java, line %1</source>
        <translation>Java 第 %1 行</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>出錯</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 組</translation>
    </message>
    <message>
        <source>returns %1: a new group</source>
        <translation>傳回 %1：新的一組</translation>
    </message>
    <message>
        <source>returns 0: the same group</source>
        <translation>傳回 0：同一組</translation>
    </message>
    <message>
        <source>no lines</source>
        <translation>沒有內容</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>已取完</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>隊首</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>歸併結果</translation>
    </message>
    <message>
        <source>file.out</source>
        <translation>file.out</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>傳回 %1</translation>
    </message>
    <message>
        <source>% %1 ReduceTasks</source>
        <translation>% %1 個分區</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空檔案</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>剛才是 %1</translation>
    </message>
    <message>
        <source>an empty segment</source>
        <translation>空段</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>sorted</source>
        <translation>排序完成</translation>
    </message>
    <message>
        <source>by partition: swap</source>
        <translation>按分區號：交換</translation>
    </message>
    <message>
        <source>by partition: no swap</source>
        <translation>按分區號：不交換</translation>
    </message>
    <message>
        <source>returns %1: swap</source>
        <translation>傳回 %1：交換</translation>
    </message>
    <message>
        <source>returns %1: no swap</source>
        <translation>傳回 %1：不交換</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>combiner: %1 → %2</source>
        <translation>Combiner：%1 → %2</translation>
    </message>
    <message>
        <source>by partition</source>
        <translation>按分區號</translation>
    </message>
    <message>
        <source>the comparator, in Java</source>
        <translation>用 Java 寫的比較器</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>不是文字</translation>
    </message>
    <message>
        <source>no lines read</source>
        <translation>未讀取任何行</translation>
    </message>
    <message>
        <source>The index, sorted by partition and then by key</source>
        <translation>索引：已按分區排好，同一分區內按鍵排好</translation>
    </message>
    <message>
        <source>The index, in the order of arrival</source>
        <translation>索引：按記錄到達的順序</translation>
    </message>
    <message>
        <source>spill%1.out, one file on the local disk</source>
        <translation>spill%1.out：本機磁碟上的一個檔案</translation>
    </message>
    <message>
        <source>P%1 at %2</source>
        <translation>P%1 從 %2 起</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 排在前面</translation>
    </message>
    <message>
        <source>new equator</source>
        <translation>新赤道</translation>
    </message>
    <message>
        <source>old equator</source>
        <translation>舊赤道</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>spilling %1</source>
        <translation>正在溢寫 %1</translation>
    </message>
    <message>
        <source>soft limit %1</source>
        <translation>門檻 %1</translation>
    </message>
    <message>
        <source>not to scale</source>
        <translation>未按比例畫</translation>
    </message>
    <message>
        <source>setup() and cleanup() get no line</source>
        <translation>setup() 和 cleanup() 沒有輸入行</translation>
    </message>
    <message>
        <source>key: byte offset</source>
        <translation>鍵：位元組偏移量</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>value: line %1</source>
        <translation>值：第 %1 行</translation>
    </message>
    <message>
        <source>map() fails</source>
        <translation>map() 出錯</translation>
    </message>
    <message>
        <source>nothing is emitted</source>
        <translation>沒有輸出記錄</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>This job has no map code: each field takes the column of its name.</source>
        <translation>這個作業沒有寫 map 程式碼：每個欄位直接取同名的欄。</translation>
    </message>
    <message>
        <source>The mapper is Hadoop’s own class %1.</source>
        <translation>Mapper 用的是 Hadoop 內建的 %1 類別。</translation>
    </message>
    <message>
        <source>file.out, on the local disk</source>
        <translation>本機磁碟上的 file.out</translation>
    </message>
    <message>
        <source>the heap of heads</source>
        <translation>隊首組成的堆積</translation>
    </message>
    <message>
        <source>returns %1, but the partitions are 0 to %2</source>
        <translation>傳回 %1，但分區號只能是 0 到 %2</translation>
    </message>
    <message>
        <source>The partitioner is Hadoop’s own class %1.</source>
        <translation>分區器用的是 Hadoop 內建的 %1 類別。</translation>
    </message>
    <message>
        <source>records so far</source>
        <translation>目前的記錄數</translation>
    </message>
    <message>
        <source>With one ReduceTask the partitioner is not called: all records go to P0.</source>
        <translation>只有一個 ReduceTask，不呼叫分區器，所有記錄都進入 P0。</translation>
    </message>
    <message>
        <source>keys in order, cut at the split points</source>
        <translation>鍵按順序排開，在分割點處切開</translation>
    </message>
    <message>
        <source>the grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>This job has no reduce code: every key and value is written as it comes.</source>
        <translation>這個作業沒有寫 reduce 程式碼：鍵和值都原樣寫出。</translation>
    </message>
    <message>
        <source>The reducer is Hadoop’s own class %1.</source>
        <translation>Reducer 用的是 Hadoop 內建的 %1 類別。</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>還沒寫</translation>
    </message>
    <message>
        <source>both</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>left →</source>
        <translation>左 →</translation>
    </message>
    <message>
        <source>← right</source>
        <translation>← 右</translation>
    </message>
    <message>
        <source>Every entry of the index. The higher a bar, the later its record comes in the sorted order.</source>
        <translation>這裡是全部索引項。柱子越高，這筆記錄排好序後越靠後。</translation>
    </message>
    <message>
        <source>split %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>the input, %2</source>
        <translation>輸入資料，%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>block %1, up to %2</source>
        <translation>區塊 %1，最大 %2</translation>
    </message>
    <message>
        <source>split %1: %2</source>
        <translation>切片 %1：%2</translation>
    </message>
    <message>
        <source>the record</source>
        <translation>指向的記錄</translation>
    </message>
    <message>
        <source>not yet in order</source>
        <translation>還沒調整好</translation>
    </message>
    <message>
        <source>the top goes first</source>
        <translation>頂端排在最前面</translation>
    </message>
    <message>
        <source>the key object</source>
        <translation>key 物件</translation>
    </message>
    <message>
        <source>empty: %1</source>
        <translation>空段：%1</translation>
    </message>
    <message>
        <source>reduce() takes this one</source>
        <translation>reduce() 取走這一筆</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>還有 %1 筆</translation>
    </message>
    <message>
        <source>not sorted yet: the newest is on the left</source>
        <translation>還沒排序：最新的一筆在最左邊</translation>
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
    <name>CommandLine</name>
    <message>
        <source>The job file is missing.</source>
        <translation>缺少作業檔案。</translation>
    </message>
    <message>
        <source>%1 has several job files: %2. Name one of them in place of the folder.</source>
        <translation>%1 中有多個作業檔案：%2。請指定其中一個，而不是這個資料夾。</translation>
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
    <name>Compare</name>
    <message>
        <source>Compare</source>
        <translation>對比</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定本次執行</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互換</translation>
    </message>
    <message>
        <source>Back to the animation</source>
        <translation>返回動畫</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>對比兩次執行</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到這一步</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>計數器</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>(no such lines)</source>
        <translation>（沒有這幾行）</translation>
    </message>
    <message>
        <source>%1 descending</source>
        <translation>%1 降序</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>hash of %1</source>
        <translation>按 %1 的雜湊值</translation>
    </message>
    <message>
        <source>ranges from a sample</source>
        <translation>按取樣得到的區間</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>ranges cut at %1</source>
        <translation>以 %1 為分割點</translation>
    </message>
    <message>
        <source>each field takes its column</source>
        <translation>每個欄位取同名的欄</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>同排序比較器</translation>
    </message>
    <message>
        <source>every record</source>
        <translation>每筆記錄</translation>
    </message>
    <message>
        <source>%1, separator: %2, header: %3</source>
        <translation>%1，分隔符：%2，標題列：%3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>有</translation>
    </message>
    <message>
        <source>no</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>讀取方式</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Rows per MapTask</source>
        <translation>每個 MapTask 的列數</translation>
    </message>
    <message>
        <source>a whole file</source>
        <translation>整個檔案</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Map code</source>
        <translation>map 程式碼</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 個數</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>Soft limit</source>
        <translation>溢寫閾值</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>歸併因子</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Reduce code</source>
        <translation>reduce 程式碼</translation>
    </message>
    <message>
        <source>title rows: %1, decimal mark: %2, totals: %3</source>
        <translation>標題列數：%1，小數點：%2，合計列：%3</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Rows and numbers</source>
        <translation>列與數字</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>ConsoleView</name>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>印出的內容</translation>
    </message>
    <message>
        <source>Printed by %1:
%2</source>
        <translation>由%1印出：
%2</translation>
    </message>
    <message>
        <source>What the job&apos;s Java prints with System.out.println appears here.</source>
        <translation>作業的 Java 程式碼用 System.out.println 印出的內容會顯示在這裡。</translation>
    </message>
    <message>
        <source>Only the first %1 lines are kept.</source>
        <translation>只保留前 %1 行。</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The job&apos;s data</source>
        <translation>作業的資料</translation>
    </message>
    <message>
        <source>A job for your data</source>
        <translation>用自己的資料建立作業</translation>
    </message>
    <message>
        <source>Discard the data that you typed?</source>
        <translation>要放棄已輸入的資料嗎？</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Run the present job on this data</source>
        <translation>用目前作業處理這份資料</translation>
    </message>
    <message>
        <source>Next: key and value</source>
        <translation>下一步：鍵和值</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Create the job</source>
        <translation>建立作業</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>檔案…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>資料夾…</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>貼上表格</translation>
    </message>
    <message>
        <source>Type a table…</source>
        <translation>輸入表格…</translation>
    </message>
    <message>
        <source>Generate rows for this job…</source>
        <translation>為目前作業產生資料…</translation>
    </message>
    <message>
        <source>Open data</source>
        <translation>開啟資料</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Key: group by it</source>
        <translation>鍵：按它分組</translation>
    </message>
    <message>
        <source>Key: sort ascending</source>
        <translation>鍵：遞增排序</translation>
    </message>
    <message>
        <source>Key: sort descending</source>
        <translation>鍵：遞減排序</translation>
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
        <translation>第 %1 個欄位的名稱</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 的類型</translation>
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
        <translation>鍵和值</translation>
    </message>
    <message>
        <source>+ Add a field</source>
        <translation>+ 新增欄位</translation>
    </message>
    <message>
        <source>Class of the key</source>
        <translation>鍵的類別名稱</translation>
    </message>
    <message>
        <source>Class of the value</source>
        <translation>值的類別名稱</translation>
    </message>
    <message>
        <source>Map code</source>
        <translation>Map 程式碼</translation>
    </message>
    <message>
        <source>The map code fills the fields by calling emit(%1).</source>
        <translation>Map 程式碼透過呼叫 emit(%1) 來填充各欄位。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>資料特點</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>隨機種子</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>隨機順序</translation>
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
        <translation>資料傾斜：多數列屬於同一組</translation>
    </message>
    <message>
        <source>Many ties</source>
        <translation>大量相同的鍵</translation>
    </message>
    <message>
        <source>Make at least one column part of the key.</source>
        <translation>請至少把一欄設為鍵。</translation>
    </message>
    <message>
        <source>The key is (%1). reduce is called once for each (%2).</source>
        <translation>鍵是 (%1)。每個不同的 (%2) 呼叫一次 reduce。</translation>
    </message>
    <message>
        <source>Of each group, write</source>
        <translation>每組輸出</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Only the key is sorted, and the value travels with it. For the top three of each class, group by the class, sort by score descending and write the first 3 records.</source>
        <translation>只有鍵參與排序，值跟著鍵走。例如求每個班的前三名：按班級分組，成績遞減排序，每組輸出前 3 筆記錄。</translation>
    </message>
    <message>
        <source>The data has no columns, so the map makes keys from each line.</source>
        <translation>這份資料沒有分欄，由 Map 從每一行中產生鍵。</translation>
    </message>
    <message>
        <source>Text (String)</source>
        <translation>文字 (String)</translation>
    </message>
    <message>
        <source>Whole (int)</source>
        <translation>整數 (int)</translation>
    </message>
    <message>
        <source>Whole (long)</source>
        <translation>整數 (long)</translation>
    </message>
    <message>
        <source>Decimal (double)</source>
        <translation>小數 (double)</translation>
    </message>
    <message>
        <source>Decimal (float)</source>
        <translation>小數 (float)</translation>
    </message>
    <message>
        <source>Preview of the data</source>
        <translation>資料預覽</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Name of column %1</source>
        <translation>第 %1 欄的名稱</translation>
    </message>
    <message>
        <source>Type of column %1</source>
        <translation>第 %1 欄的類型</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>（跳過）</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>定位字元</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗號</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>豎線</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自動：%1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>None: whole lines</source>
        <translation>不分隔：整行讀取</translation>
    </message>
    <message>
        <source>Automatic: line %1</source>
        <translation>自動：第 %1 行</translation>
    </message>
    <message>
        <source>Automatic: no header</source>
        <translation>自動：沒有表頭</translation>
    </message>
    <message>
        <source>Has a header</source>
        <translation>有表頭</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>沒有表頭</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表頭</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>This file was saved in another encoding. Pick the one in which its text looks right.</source>
        <translation>這個檔案是用其他編碼儲存的。請選擇能正確顯示文字的那一種。</translation>
    </message>
    <message>
        <source>more than %1 rows</source>
        <translation>超過 %1 列</translation>
    </message>
    <message>
        <source>%1 files, %2 rows</source>
        <translation>%1 個檔案，共 %2 列</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 列</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>Open data files</source>
        <translation>開啟資料檔案</translation>
    </message>
    <message>
        <source>Open a folder of data files</source>
        <translation>開啟資料檔案所在的資料夾</translation>
    </message>
    <message>
        <source>Generate rows</source>
        <translation>產生資料</translation>
    </message>
    <message>
        <source>The rows differ on purpose: count the last cells from the end</source>
        <translation>各列本來就長短不一：最後幾欄從列尾數起</translation>
    </message>
    <message>
        <source>View of the data</source>
        <translation>資料的顯示方式</translation>
    </message>
    <message>
        <source>The data as text</source>
        <translation>文字形式的資料</translation>
    </message>
    <message>
        <source>Other files…</source>
        <translation>其他檔案…</translation>
    </message>
    <message>
        <source>Detect columns</source>
        <translation>重新識別各欄</translation>
    </message>
    <message>
        <source>Columns counted from the end of each row</source>
        <translation>從列尾數起的欄數</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Data kept in the job</source>
        <translation>作業自帶的資料</translation>
    </message>
    <message>
        <source>reading…</source>
        <translation>正在讀取…</translation>
    </message>
    <message>
        <source>Type or paste one row a line, with commas or tabs between the cells.</source>
        <translation>請輸入或貼上資料：每行輸入一列，儲存格之間用逗號或定位字元分隔。</translation>
    </message>
    <message>
        <source>Only a single small table can be edited here.</source>
        <translation>這裡只能編輯單個較小的表格。</translation>
    </message>
    <message>
        <source>The job gets map code that cuts each line like this.</source>
        <translation>作業會自動產生 Map 程式碼，按這種方式切分每一行。</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Changed data is kept in the job, and the file stays as it is.</source>
        <translation>雙擊儲存格即可修改。修改後的資料儲存在作業中，原檔案保持不變。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>of the first %1 rows only</source>
        <translation>僅根據前 %1 列</translation>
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
        <translation>四個空格</translation>
    </message>
    <message>
        <source>Discard the code that you typed?</source>
        <translation>要捨棄你輸入的程式碼嗎？</translation>
    </message>
    <message>
        <source>Your own Java</source>
        <translation>你自己的 Java 程式碼</translation>
    </message>
    <message>
        <source>The present job has Java of your own. What you tick goes into the new job, in place of the ready choice. The rest is left out.</source>
        <translation>目前的作業中有你自己的 Java 程式碼。勾選的程式碼會放進新作業，取代現成的選項；其餘的不會帶入。</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留：%1</translation>
    </message>
    <message>
        <source>Keep %1 (it needs changes for the new key and value)</source>
        <translation>保留：%1（需要依新的鍵和值修改）</translation>
    </message>
    <message>
        <source>It is text: keep each cell as it is</source>
        <translation>是文字：每個儲存格保持原樣</translation>
    </message>
    <message>
        <source>Decimal point: it is %1</source>
        <translation>點是小數點：這個數是 %1</translation>
    </message>
    <message>
        <source>Decimal comma: it is %1</source>
        <translation>逗號是小數點：這個數是 %1</translation>
    </message>
    <message>
        <source>Line %1 is a record, not the header</source>
        <translation>第 %1 行是記錄，不是表頭</translation>
    </message>
    <message>
        <source>Leave out the rows of totals</source>
        <translation>去掉合計列</translation>
    </message>
    <message>
        <source>They are records</source>
        <translation>它們是記錄</translation>
    </message>
    <message>
        <source>Ignore the extra cells</source>
        <translation>忽略多出的儲存格</translation>
    </message>
    <message>
        <source>They are numbers: 9 comes before 100</source>
        <translation>是數字：9 排在 100 之前</translation>
    </message>
    <message>
        <source>Two colons</source>
        <translation>兩個冒號</translation>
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
        <translation>普通寫法</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>詢問</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Keep as records</source>
        <translation>作為記錄保留</translation>
    </message>
    <message>
        <source>What separates two cells?</source>
        <translation>兩個儲存格之間是什麼字元？</translation>
    </message>
    <message>
        <source>Title rows</source>
        <translation>標題列數</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數字寫法</translation>
    </message>
    <message>
        <source>Rows of totals</source>
        <translation>合計列</translation>
    </message>
    <message>
        <source>Line %1 is a title</source>
        <translation>第 %1 行是標題</translation>
    </message>
    <message>
        <source>Line %1 is the header</source>
        <translation>第 %1 行是表頭</translation>
    </message>
    <message>
        <source>The records start in line %1</source>
        <translation>記錄從第 %1 行開始</translation>
    </message>
    <message>
        <source>Read whole lines, for map code to cut</source>
        <translation>整行讀入，由 Map 程式碼切分</translation>
    </message>
</context>
<context>
    <name>Debugger</name>
    <message>
        <source>The job is large, so its first rows are opened…</source>
        <translation>作業較大，正在開啟它的前幾列…</translation>
    </message>
    <message>
        <source>There is no run to look into yet.</source>
        <translation>還沒有可以檢視的執行。</translation>
    </message>
    <message>
        <source>%1 This is the nearest call of your Java.</source>
        <translation>%1這是離它最近的一次呼叫。</translation>
    </message>
    <message>
        <source>No Java of yours runs in this job. Write a part of it in Java, or open a project.</source>
        <translation>這個作業沒有執行你的 Java 程式碼。請用 Java 寫它的某一部分，或者開啟一個專案。</translation>
    </message>
    <message>
        <source>None of your Java runs after this.</source>
        <translation>此後不再執行你的 Java 程式碼。</translation>
    </message>
    <message>
        <source>None of your Java runs before this.</source>
        <translation>此前沒有執行過你的 Java 程式碼。</translation>
    </message>
    <message>
        <source>The run comes to no breakpoint before this.</source>
        <translation>此前沒有經過中斷點。</translation>
    </message>
    <message>
        <source>First click beside a line to set a breakpoint, or type a key.</source>
        <translation>請先點選行號設定中斷點，或者輸入一個鍵。</translation>
    </message>
    <message>
        <source>The run comes to no breakpoint after this.</source>
        <translation>此後不再經過中斷點。</translation>
    </message>
    <message>
        <source>The replay was cancelled.</source>
        <translation>重播已取消。</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>除錯</translation>
    </message>
    <message>
        <source>Go through your Java of this step, line by line (D)</source>
        <translation>逐行檢視這一步執行的 Java 程式碼（D）</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>轉到</translation>
    </message>
    <message>
        <source>The driver&apos;s main()</source>
        <translation>驅動類別的 main()</translation>
    </message>
    <message>
        <source>write() of this record</source>
        <translation>這筆記錄的 write()</translation>
    </message>
    <message>
        <source>readFields() of this record</source>
        <translation>這筆記錄的 readFields()</translation>
    </message>
    <message>
        <source>The line that fails</source>
        <translation>出錯的那一行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Back to the picture (D)</source>
        <translation>回到畫面（D）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Step back one line (←)</source>
        <translation>後退一行（←）</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>步過</translation>
    </message>
    <message>
        <source>Run this line (→)</source>
        <translation>執行這一行（→）</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>步入</translation>
    </message>
    <message>
        <source>Go into your own method that this line calls (I)</source>
        <translation>進入這一行呼叫的、你自己寫的方法（I）</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>步出</translation>
    </message>
    <message>
        <source>Finish this method (U)</source>
        <translation>執行完這個方法（U）</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>上一次</translation>
    </message>
    <message>
        <source>Go back to a breakpoint: a marked line, or the key (Shift+N)</source>
        <translation>退回到中斷點：標記的行，或輸入的鍵（Shift+N）</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>下一次</translation>
    </message>
    <message>
        <source>Go on to a breakpoint: a marked line, or the key (N)</source>
        <translation>前進到中斷點：標記的行，或輸入的鍵（N）</translation>
    </message>
    <message>
        <source>Replaying the run…</source>
        <translation>正在重播這次執行…</translation>
    </message>
    <message>
        <source>The job does not run the same way twice, so the debugger cannot replay it. If its input has changed, choose File → Read the data again.</source>
        <translation>作業兩次執行的過程不同，除錯器無法重播。如果輸入已經改動，請選擇「檔案 → 重新讀取資料」。</translation>
    </message>
    <message>
        <source>Line %1 throws %2.</source>
        <translation>第 %1 行拋出 %2。</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 傳回 %2。</translation>
    </message>
    <message>
        <source>%1 ends here.</source>
        <translation>%1 到此結束。</translation>
    </message>
    <message>
        <source>Line %1 runs next.</source>
        <translation>接下來執行第 %1 行。</translation>
    </message>
    <message>
        <source>%1 begins. Line %2 runs next.</source>
        <translation>%1 開始。接下來執行第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 took the next value, and Hadoop refilled the same object: %2.</source>
        <translation>第 %1 行取了下一個值，Hadoop 把新內容填進了同一個物件：%2。</translation>
    </message>
    <message>
        <source>Line %1 has run. Line %2 runs next.</source>
        <translation>第 %1 行已執行。接下來執行第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 changed %2. Line %3 runs next.</source>
        <translation>第 %1 行改變了 %2。接下來執行第 %3 行。</translation>
    </message>
    <message>
        <source>Driver · %1</source>
        <translation>驅動類別 · %1</translation>
    </message>
    <message>
        <source>%1 · the combiner&apos;s %2, call %3</source>
        <translation>%1 · Combiner 的 %2，第 %3 次呼叫</translation>
    </message>
    <message>
        <source>%1 · %2, call %3</source>
        <translation>%1 · %2，第 %3 次呼叫</translation>
    </message>
    <message>
        <source>%1 is the same object as %2, not a copy, so it has changed too.</source>
        <translation>%1 與 %2 是同一個物件，不是副本，所以它也變了。</translation>
    </message>
    <message>
        <source>The job is large, so you can go back only through its last %1 calls.</source>
        <translation>作業較大，只能在最後 %1 次呼叫之內後退。</translation>
    </message>
    <message>
        <source>Only a project has a driver.</source>
        <translation>只有專案才有驅動類別。</translation>
    </message>
    <message>
        <source>This step is not about one record.</source>
        <translation>這一步不針對某一筆記錄。</translation>
    </message>
    <message>
        <source>No %1 of yours runs for this record.</source>
        <translation>這筆記錄沒有用到你寫的 %1。</translation>
    </message>
    <message>
        <source>No line of your Java was running when this failed.</source>
        <translation>出錯時沒有在執行你的 Java 程式碼。</translation>
    </message>
    <message>
        <source>No Java of yours runs in this step.</source>
        <translation>這一步沒有執行你的 Java 程式碼。</translation>
    </message>
    <message>
        <source>The code runs on from here until a limit stops it. Is this a loop that never ends?</source>
        <translation>程式碼從這裡一直執行到觸及上限才停下。這是不是一個無窮迴圈？</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>The Java of %1 no longer fitted and was removed. Undo brings it back.</source>
        <translation>%1已不適用，其中的 Java 被移除了。復原即可恢復。</translation>
    </message>
    <message>
        <source>This partitioner takes values of type %1, but the job&apos;s are %2.</source>
        <translation>這個分區器接收 %1 型別的值，而作業的值是 %2。</translation>
    </message>
    <message>
        <source>This code is for the key %1 (%2), which is not the job&apos;s key yet.</source>
        <translation>這段程式碼針對的鍵是 %1（%2），它還不是作業的鍵。</translation>
    </message>
    <message>
        <source>Java of %1</source>
        <translation>%1（Java）</translation>
    </message>
    <message>
        <source>Larger editor</source>
        <translation>放大編輯器</translation>
    </message>
    <message>
        <source>Use it as the key</source>
        <translation>用它作為鍵</translation>
    </message>
    <message>
        <source>Change the value</source>
        <translation>更改值的型別</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>關閉 (Esc)</translation>
    </message>
    <message>
        <source>This is not UTF-8. Open it in your own editor, copy it and paste it here.</source>
        <translation>它不是 UTF-8 編碼。請用你自己的編輯器開啟，複製後貼上到這裡。</translation>
    </message>
    <message>
        <source>Another file already gives %1.</source>
        <translation>已有另一個檔案提供了%1。</translation>
    </message>
    <message>
        <source>No key class, comparator or partitioner was found in it.</source>
        <translation>其中沒有找到鍵類別、比較器或分區器。</translation>
    </message>
    <message>
        <source>Files left out</source>
        <translation>未採用的檔案</translation>
    </message>
    <message>
        <source>With one reducer, Hadoop does not call it. Choose more reducers below.</source>
        <translation>只有一個 Reducer 時，Hadoop 不會呼叫它。請在下方調大 Reducer 數。</translation>
    </message>
    <message>
        <source>The data has nothing for %1 under that name. In the map code, replace each %2… with the value that belongs there.</source>
        <translation>資料裡沒有與 %1 同名的內容。請在 map 程式碼中，把每個 %2… 換成應有的值。</translation>
    </message>
    <message>
        <source>The type of %1 is narrower than that of the data, so the cast in the map code can lose digits.</source>
        <translation>%1 的型別比資料的型別窄，map 程式碼中的強制轉型可能會遺失位數。</translation>
    </message>
    <message>
        <source>The new key has no field %1. Choose the partitioner and the grouping again.</source>
        <translation>新的鍵沒有欄位 %1。請重新選擇分區器和分組方式。</translation>
    </message>
    <message>
        <source>Sort or group?</source>
        <translation>排序還是分組？</translation>
    </message>
    <message>
        <source>%1 is a comparator. What is it for? In your driver, it is set by setSortComparatorClass or by setGroupingComparatorClass.</source>
        <translation>%1 是一個比較器。它用來做什麼？在你的驅動類別中，它由 setSortComparatorClass 或 setGroupingComparatorClass 設定。</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分組</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>There is not enough memory for this job. A smaller buffer_bytes needs less.</source>
        <translation>記憶體不足，無法執行此作業。調小 buffer_bytes 可以減少記憶體用量。</translation>
    </message>
    <message>
        <source>%1. With %2 reducers, the partition must be from 0 to %3.</source>
        <translation>%1。共有 %2 個 Reducer，分區號必須在 0 到 %3 之間。</translation>
    </message>
    <message>
        <source>The split points are out of order: by the sort comparator, %1 does not come before %2.</source>
        <translation>分割點的順序不對：按排序比較器，%1 並不排在 %2 之前。</translation>
    </message>
    <message>
        <source>This works only for a job of rules and snippets, not yet for a project.</source>
        <translation>這項功能目前只適用於由規則和程式碼片段組成的作業，還不適用於專案。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>In %1, line %2, column %3: %4</source>
        <translation>%1第 %2 行第 %3 個字元：%4</translation>
    </message>
    <message>
        <source>In %1, line %2: %3</source>
        <translation>%1第 %2 行：%3</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The record was %1.</source>
        <translation>當時的記錄是 %1。</translation>
    </message>
    <message>
        <source>The keys were %1 and %2.</source>
        <translation>當時的兩個鍵是 %1 和 %2。</translation>
    </message>
    <message>
        <source>the map code</source>
        <translation>Map 程式碼</translation>
    </message>
    <message>
        <source>the partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>the sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>the combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>the grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>the reduce code</source>
        <translation>Reduce 程式碼</translation>
    </message>
    <message>
        <source>The map was on line %2 of the job&apos;s own data.</source>
        <translation>當時 map 正在處理作業自帶資料的第 %2 行。</translation>
    </message>
    <message>
        <source>The map was on line %2 of %1.</source>
        <translation>當時 map 正在處理 %1 的第 %2 行。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Before you run the project, save %1 and any files like it (%2 in all) with the encoding, separator and header of %3.</source>
        <translation>執行專案之前，請把 %1 及同類檔案（共 %2 個）另存為與 %3 相同的編碼、分隔符號和標題列。</translation>
    </message>
    <message>
        <source>Hadoop cuts its input by size and counts its buffer in MiB, so it will make MapTasks or spills that differ from those of this job. Tied records may come in another order.</source>
        <translation>Hadoop 按大小切片，緩衝區以 MiB 為單位，因此 MapTask 數或溢寫次數會與本作業不同。鍵相等的記錄可能以另一種順序出現。</translation>
    </message>
    <message>
        <source>The job&apos;s code uses something that Java 8 lacks, so the project is set to Java %1. Hadoop has to run on that version or a later one.</source>
        <translation>作業的程式碼用到了 Java 8 沒有的功能，因此專案設為 Java %1。Hadoop 必須在該版本或更新的版本上執行。</translation>
    </message>
    <message>
        <source>A Hadoop project can leave out at most %1 rows of totals. Remove them from this file.</source>
        <translation>Hadoop 專案最多只能去掉 %1 個合計列。請從這個檔案中刪除它們。</translation>
    </message>
    <message>
        <source>These pasted parts are left out, since they do not compile by themselves and the job does not run them: %1</source>
        <translation>以下貼上的部分已略去，因為它們無法單獨編譯，作業也不會執行它們：%1</translation>
    </message>
    <message>
        <source>%1 imports %2. If Maven cannot find that, remove the import, or add its library to pom.xml.</source>
        <translation>%1 匯入了 %2。如果 Maven 找不到它，請刪除這條 import，或者把它所在的庫加入 pom.xml。</translation>
    </message>
    <message>
        <source>%1 has the data that the program reads as %2.</source>
        <translation>%1 中是程式從 %2 讀取的資料。</translation>
    </message>
    <message>
        <source>The driver does not use these files, so they are left out: %1</source>
        <translation>驅動類沒有用到這些檔案，因此沒有匯出：%1</translation>
    </message>
    <message>
        <source>%1 is not a text file, so it makes no table. Export the part files.</source>
        <translation>%1 不是文字檔案，無法生成表格。請匯出 part 檔案。</translation>
    </message>
    <message>
        <source>An apostrophe now precedes each cell that a spreadsheet would take for a formula (%1 in all). XLSX and JSON keep such text unchanged.</source>
        <translation>會被試算表當作公式的儲存格，已在開頭加上單引號（共 %1 個）。XLSX 和 JSON 會原樣保留這類文字。</translation>
    </message>
    <message>
        <source>A row has %1 cells, and a sheet holds only %2. Export CSV or JSON instead.</source>
        <translation>有一列含 %1 個儲存格，而工作表最多只能容納 %2 個。請改為匯出 CSV 或 JSON。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>計數器</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>計數器</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>結果 %1</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>儲存格</translation>
    </message>
    <message>
        <source>Continued</source>
        <translation>後續內容</translation>
    </message>
    <message>
        <source>Long texts</source>
        <translation>長文字</translation>
    </message>
    <message>
        <source>The result has more rows than one sheet holds, so it fills %1 sheets.</source>
        <translation>結果的列數超過一張工作表的容量，因此分成了 %1 張工作表。</translation>
    </message>
    <message>
        <source>Numbers that Excel cannot hold, such as NaN or those of more than 15 digits, are stored as text (%1 in all).</source>
        <translation>Excel 無法儲存的數字（如 NaN 或超過 15 位的數）已存為文字（共 %1 個）。</translation>
    </message>
    <message>
        <source>Texts too long for a cell go on in the sheet “%1” (%2 in all).</source>
        <translation>一個儲存格放不下的文字，其餘部分在工作表「%1」中（共 %2 個）。</translation>
    </message>
    <message>
        <source>Fractions of 17 digits or more are rounded to 16 (%1 in all). CSV and JSON keep every digit.</source>
        <translation>有效數字達到或超過 17 位的小數已捨入到 16 位（共 %1 個）。CSV 和 JSON 會保留每一位。</translation>
    </message>
    <message>
        <source>The job&apos;s own sort takes the place of the compareTo that was pasted with %1.</source>
        <translation>隨 %1 一起貼上的 compareTo 已換成作業自己的排序。</translation>
    </message>
    <message>
        <source>Two pasted classes are named %1, so the second is now %2.</source>
        <translation>貼上的兩個類別都叫 %1，因此第二個已改名為 %2。</translation>
    </message>
    <message>
        <source>%1 has moved from the package %2 to %3, where all the job&apos;s classes are.</source>
        <translation>%1 已從套件 %2 移到 %3，作業的所有類別都在這個套件中。</translation>
    </message>
</context>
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
        <translation>只播放前幾列</translation>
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
    <name>Files</name>
    <message>
        <source>There is no such file or folder, or it cannot be read.</source>
        <translation>沒有這個檔案或資料夾，或者無法讀取。</translation>
    </message>
    <message>
        <source>The file was changed while the program was reading it.</source>
        <translation>程式讀取檔案時，檔案被修改了。</translation>
    </message>
    <message>
        <source>The program has made more than %1 files and folders, and was stopped. Is there a loop that never ends?</source>
        <translation>程式建立的檔案和資料夾超過 %1 個，已被停止。是不是有死迴圈？</translation>
    </message>
    <message>
        <source>The program has written more than %1 MB of files, and was stopped. Is there a loop that never ends?</source>
        <translation>程式寫出的檔案超過 %1 MB，已被停止。是不是有死迴圈？</translation>
    </message>
    <message>
        <source>The program&apos;s files cannot be kept in %1: %2</source>
        <translation>無法把程式的檔案存放在 %1：%2</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>The path %1 cannot be given to the program: another file or folder is in its way.</source>
        <translation>無法把路徑 %1 提供給程式：它與另一個檔案或資料夾衝突。</translation>
    </message>
    <message>
        <source>The program has opened more than %1 files without closing them, and was stopped.</source>
        <translation>程式打開了 %1 個以上的檔案而沒有關閉，已被停止。</translation>
    </message>
    <message>
        <source>The program has opened more than %1 compressed streams without closing them, and was stopped.</source>
        <translation>程式打開了 %1 個以上的壓縮流而沒有關閉，已被停止。</translation>
    </message>
    <message>
        <source>%1 KB of compressed data have unpacked to more than %2 MB, so the program was stopped. If the file really is that large, unpack it first.</source>
        <translation>%1 KB 的壓縮資料解壓後超過 %2 MB，程式已被停止。如果檔案確實這麼大，請先解壓。</translation>
    </message>
    <message>
        <source>A program cannot open a file whose name has a backslash, or is not UTF-8. Rename it.</source>
        <translation>檔名含有反斜槓或不是 UTF-8 時，程式無法開啟這個檔案。請給它改名。</translation>
    </message>
    <message>
        <source>This link leads out of the folder that the program was given, so it is not followed. Put a copy of the file there instead.</source>
        <translation>這個連結指向程式所得資料夾之外，所以不會跟隨它。請改為把檔案的副本放在那裡。</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>a tab</source>
        <translation>製表符</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>several spaces</source>
        <translation>多個空格</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>一個空格</translation>
    </message>
    <message>
        <source>Line %1 of %2 is blank, and map fails on it.</source>
        <translation>%2 的第 %1 行是空行，map 在這一行上出錯。</translation>
    </message>
    <message>
        <source>Skip such lines at the start of map: if (value.toString().trim().isEmpty()) return;</source>
        <translation>請在 map 的開頭跳過這樣的行：if (value.toString().trim().isEmpty()) return;</translation>
    </message>
    <message>
        <source>Map fails on line %1 of %2, “%3”, and on every other line that was tried.</source>
        <translation>map 在 %2 的第 %1 行「%3」上出錯，試過的其他各行也都出錯。</translation>
    </message>
    <message>
        <source>Check that map splits at the separator that the file has, and reads the right fields. They count from 0.</source>
        <translation>請檢查 map 是否按檔案實際使用的分隔符切分，並讀取了正確的欄位。欄位從 0 開始編號。</translation>
    </message>
    <message>
        <source>This line has %1 between its fields. Check that map splits at that, and reads the right fields. They count from 0.</source>
        <translation>這一行的欄位之間是%1。請檢查 map 是否按它切分，並讀取了正確的欄位。欄位從 0 開始編號。</translation>
    </message>
    <message>
        <source>Map fails on the first line of %2, “%3”, but not on the next. It looks like a header.</source>
        <translation>map 在 %2 的第一行「%3」上出錯，下一行卻沒有問題。這一行像是表頭。</translation>
    </message>
    <message>
        <source>Skip it at the start of map: if (key.get() == 0) return; The key is the line&apos;s offset in its file.</source>
        <translation>請在 map 的開頭跳過它：if (key.get() == 0) return; 這裡的鍵是該行在檔案中的偏移量。</translation>
    </message>
    <message>
        <source>Map fails on line %1 of %2, “%3”, though it can read other lines.</source>
        <translation>map 在 %2 的第 %1 行「%3」上出錯，但其他行都能正常處理。</translation>
    </message>
    <message>
        <source>Fix that line, or let map check the number of fields and their content, and skip a line that does not fit.</source>
        <translation>請改正這一行；或者讓 map 檢查欄位的個數和內容，跳過不符合的行。</translation>
    </message>
    <message>
        <source>One exception in map fails the whole job.</source>
        <translation>map 中只要拋出一次異常，整個作業就會失敗。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not UTF-8, so map gets it as “%3”.</source>
        <translation>%2 的第 %1 行不是 UTF-8，所以 map 得到的是「%3」。</translation>
    </message>
    <message>
        <source>Text.toString always reads UTF-8. The characters that it cannot read are lost, and different words can become one key.</source>
        <translation>Text.toString 總是按 UTF-8 讀取。無法解碼的字元會丟失，不同的詞可能變成同一個鍵。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8. Or name its encoding in map, as in new String(value.getBytes(), 0, value.getLength(), &quot;GBK&quot;).</source>
        <translation>請把檔案儲存為 UTF-8；或者在 map 中指明編碼，例如 new String(value.getBytes(), 0, value.getLength(), &quot;GBK&quot;)。</translation>
    </message>
    <message>
        <source>%1 has no constructor without arguments.</source>
        <translation>%1 沒有無參數建構子。</translation>
    </message>
    <message>
        <source>Hadoop makes its own objects of this class, and gives the constructor nothing. So the job fails.</source>
        <translation>Hadoop 會自己建立這個類別的物件，並且不給建構子傳任何參數，所以作業失敗。</translation>
    </message>
    <message>
        <source>Add the constructor public %1() {}. Java supplies it only for a class that has no other constructor.</source>
        <translation>請新增建構子 public %1() {}。只有當類別沒有其他建構子時，Java 才會自動提供它。</translation>
    </message>
    <message>
        <source>Write a subclass of %1 that has such a constructor, and use that in the job.</source>
        <translation>請為 %1 寫一個帶有這種建構子的子類別，並在作業中使用它。</translation>
    </message>
    <message>
        <source>%1 is abstract.</source>
        <translation>%1 是抽象類別。</translation>
    </message>
    <message>
        <source>Give the job a subclass of %1 that is not abstract.</source>
        <translation>請給作業指定 %1 的一個非抽象子類別。</translation>
    </message>
    <message>
        <source>%1 is an inner class that is not static, so its constructor needs an object of the class around it.</source>
        <translation>%1 是沒有 static 的內部類別，所以它的建構子需要一個外部類別的物件。</translation>
    </message>
    <message>
        <source>Declare it as static class %1, or move it to a file of its own.</source>
        <translation>請把它宣告為 static class %1，或者移到單獨的檔案中。</translation>
    </message>
    <message>
        <source>The compiler cannot see this. Hadoop finds it at the first such record, and the job fails.</source>
        <translation>編譯器發現不了這個問題。Hadoop 遇到第一條這樣的記錄時才會發現，作業隨即失敗。</translation>
    </message>
    <message>
        <source>Map writes keys of the class %1, but the job expects %2.</source>
        <translation>map 寫出的鍵是 %1 類型，但作業要求的是 %2。</translation>
    </message>
    <message>
        <source>Map writes values of the class %1, but the job expects %2.</source>
        <translation>map 寫出的值是 %1 類型，但作業要求的是 %2。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) in the driver, or let map write %3. Without that call Hadoop expects the classes of the job&apos;s output, and without those LongWritable and Text.</source>
        <translation>請在驅動類中呼叫 job.%1(%2.class)，或者讓 map 寫出 %3。不呼叫時，Hadoop 會沿用作業最終輸出的類型；如果那也沒有設定，就用 LongWritable 和 Text。</translation>
    </message>
    <message>
        <source>The combiner writes %1 where map writes %2.</source>
        <translation>Combiner 寫出的是 %1，而 map 寫出的是 %2。</translation>
    </message>
    <message>
        <source>A combiner must write the same classes that it reads. Take it out, or write one of its own: a reducer that changes the classes cannot be the combiner too.</source>
        <translation>Combiner 寫出的類別必須與它讀入的類別相同。請去掉它，或者另寫一個：會改變型別的 Reducer 不能兼作 Combiner。</translation>
    </message>
    <message>
        <source>The job writes %1 to a file that is declared to hold %2.</source>
        <translation>作業寫出的是 %1，但輸出檔案宣告的類型是 %2。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) in the driver.</source>
        <translation>請在驅動類別中呼叫 job.%1(%2.class)。</translation>
    </message>
    <message>
        <source>%1 treats the keys as %2, but they are %3.</source>
        <translation>%1 把鍵當作 %2，但它們是 %3。</translation>
    </message>
    <message>
        <source>Let %1 cast the keys to %3.</source>
        <translation>請讓 %1 把鍵強制轉換為 %3。</translation>
    </message>
    <message>
        <source>%1 is declared to take %2, but it is given %3.</source>
        <translation>%1 宣告接收 %2，得到的卻是 %3。</translation>
    </message>
    <message>
        <source>Change %2 to %3 in the type arguments of %1 and in its map method. The first two must be what the input format gives: for lines of text, LongWritable and Text.</source>
        <translation>請把 %1 的型別參數及其 map 方法中的 %2 改為 %3。前兩個型別參數必須與輸入格式給出的一致：對於文字行，就是 LongWritable 和 Text。</translation>
    </message>
    <message>
        <source>Change %2 to %3 in the type arguments of %1 and in its method. The first two must be the classes that map writes.</source>
        <translation>請把 %1 的型別參數及其方法中的 %2 改為 %3。前兩個型別參數必須是 map 寫出的類別。</translation>
    </message>
    <message>
        <source>The key class %1 is not a WritableComparable.</source>
        <translation>鍵的類別 %1 不是 WritableComparable。</translation>
    </message>
    <message>
        <source>The value class %1 is not a Writable.</source>
        <translation>值的類別 %1 不是 Writable。</translation>
    </message>
    <message>
        <source>In place of %1, use one of Hadoop&apos;s classes, such as Text or IntWritable.</source>
        <translation>請用 Hadoop 的類別（如 Text 或 IntWritable）代替 %1。</translation>
    </message>
    <message>
        <source>Declare it with implements WritableComparable&lt;%1&gt;, and give it write, readFields and compareTo. Writable and Comparable side by side are not enough.</source>
        <translation>請用 implements WritableComparable&lt;%1&gt; 宣告它，並寫出 write、readFields 和 compareTo。同時實現 Writable 和 Comparable 是不夠的。</translation>
    </message>
    <message>
        <source>Declare %1 with implements Writable, and give it write and readFields. Hadoop does not use Serializable.</source>
        <translation>請用 implements Writable 宣告 %1，並寫出 write 和 readFields。Hadoop 不使用 Serializable。</translation>
    </message>
    <message>
        <source>Between map and reduce, Hadoop turns each record into bytes and sorts by the key. It cannot, so the job fails.</source>
        <translation>在 map 和 reduce 之間，Hadoop 要把每筆記錄序列化，並按鍵排序。這個類別不支援，所以作業失敗。</translation>
    </message>
    <message>
        <source>The constructor of %1 does not ask WritableComparator to make key objects.</source>
        <translation>%1 的建構子沒有讓 WritableComparator 建立鍵物件。</translation>
    </message>
    <message>
        <source>Hadoop reads the bytes of two keys into those objects before it calls compare. They are null, so the job fails.</source>
        <translation>呼叫 compare 之前，Hadoop 要把兩個鍵的位元組讀入這些物件。它們是 null，所以作業失敗。</translation>
    </message>
    <message>
        <source>Give it the constructor public %1() { super(%2.class, true); }</source>
        <translation>請給它加上建構子 public %1() { super(%2.class, true); }</translation>
    </message>
    <message>
        <source>The job writes to %1, which already exists.</source>
        <translation>作業要寫入 %1，但它已經存在。</translation>
    </message>
    <message>
        <source>Hadoop never overwrites a result, so it refuses to start the job.</source>
        <translation>Hadoop 從不覆蓋已有的結果，所以拒絕啟動這個作業。</translation>
    </message>
    <message>
        <source>Give each job a new output path, which is not its input. Or delete the old folder first, with FileSystem.get(conf).delete(path, true).</source>
        <translation>請給每個作業一個新的輸出路徑，並且不能是它的輸入；或者先用 FileSystem.get(conf).delete(path, true) 刪除舊資料夾。</translation>
    </message>
    <message>
        <source>Each new object of the key %1 gets a ReduceTask by chance, since its hashCode is that of Object.</source>
        <translation>鍵 %1 的每個新物件都會被隨機分給某個 ReduceTask，因為它用的是 Object 的 hashCode。</translation>
    </message>
    <message>
        <source>The key %1 gets another ReduceTask in another task, since its hash is not the same in every JVM. An enum&apos;s hash is one example.</source>
        <translation>鍵 %1 在另一個任務中會被分給另一個 ReduceTask，因為它的雜湊值在各個 JVM 中並不相同。列舉的雜湊值就是這樣。</translation>
    </message>
    <message>
        <source>%1 Here it went to ReduceTask %2 and ReduceTask %3.</source>
        <translation>%1這一次，它分別進了 ReduceTask %2 和 ReduceTask %3。</translation>
    </message>
    <message>
        <source>Equal keys can then reach different ReduceTasks, and each writes a result for a part of them.</source>
        <translation>於是相等的鍵可能進入不同的 ReduceTask，每個 ReduceTask 只算出一部分結果。</translation>
    </message>
    <message>
        <source>Give %1 a method public int hashCode() that is made from the fields that compareTo reads, as with Objects.hash(a, b).</source>
        <translation>請給 %1 加上 public int hashCode() 方法，用 compareTo 讀取的那些欄位來計算，例如 Objects.hash(a, b)。</translation>
    </message>
    <message>
        <source>In place of an enum itself, hash its name() or its ordinal().</source>
        <translation>不要對列舉本身求雜湊值，請改用它的 name() 或 ordinal()。</translation>
    </message>
    <message>
        <source>For the key %1, getPartition returns %2, but the job&apos;s ReduceTasks have the numbers 0 to %3.</source>
        <translation>對於鍵 %1，getPartition 傳回 %2，但這個作業的 ReduceTask 編號是 0 到 %3。</translation>
    </message>
    <message>
        <source>A hash can be negative, and in Java its remainder is then negative too. The job fails at the first such key.</source>
        <translation>雜湊值可能是負數，而在 Java 中它的餘數也是負數。遇到第一個這樣的鍵，作業就會失敗。</translation>
    </message>
    <message>
        <source>Drop the sign first: (key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions.</source>
        <translation>請先去掉符號：(key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions。</translation>
    </message>
    <message>
        <source>The partitioner counts from 1: it gives no record the number 0. Hadoop counts from 0, so the job fails.</source>
        <translation>分區器從 1 開始編號：沒有任何記錄得到編號 0。Hadoop 從 0 開始編號，所以作業失敗。</translation>
    </message>
    <message>
        <source>Return one less for every key.</source>
        <translation>請把每個鍵的傳回值都減 1。</translation>
    </message>
    <message>
        <source>There are too few reducers: on this input the partitioner returns numbers up to %1. So the job fails.</source>
        <translation>Reducer 太少了：對這份輸入，分區器傳回的編號最大到 %1，所以作業失敗。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks(%1) in the driver, or let getPartition return only numbers below its third argument.</source>
        <translation>請在驅動類別中呼叫 job.setNumReduceTasks(%1)，或者讓 getPartition 只傳回小於其第三個參數的編號。</translation>
    </message>
    <message>
        <source>The job has the partitioner %1, but only one reducer.</source>
        <translation>作業設定了分區器 %1，卻只有一個 Reducer。</translation>
    </message>
    <message>
        <source>With one reducer Hadoop does not call the partitioner, and writes all records to one file.</source>
        <translation>只有一個 Reducer 時，Hadoop 不會呼叫分區器，所有記錄都寫入同一個檔案。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks with the number of files that you want.</source>
        <translation>請呼叫 job.setNumReduceTasks，傳入想要的檔案個數。</translation>
    </message>
    <message>
        <source>The job has only one ReduceTask, though %1 would send the key %2 to another.</source>
        <translation>作業只有一個 ReduceTask，而 %1 本來會把鍵 %2 分給另一個。</translation>
    </message>
    <message>
        <source>The job has %1 reducers, but whatever the key, %2 never returns these numbers: %3.</source>
        <translation>作業有 %1 個 Reducer，但無論鍵是什麼，%2 都不會傳回這些編號：%3。</translation>
    </message>
    <message>
        <source>Those ReduceTasks write empty files, and the others do all the work.</source>
        <translation>這些 ReduceTask 只寫出空檔案，全部工作都落在其他 ReduceTask 上。</translation>
    </message>
    <message>
        <source>% binds more tightly than &amp;, so the mask needs brackets: (key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions.</source>
        <translation>% 的優先順序高於 &amp;，所以掩碼需要加括號：(key.hashCode() &amp; Integer.MAX_VALUE) % numPartitions。</translation>
    </message>
    <message>
        <source>Ask for as many reducers as there are partitions, and number the partitions from 0.</source>
        <translation>請讓 Reducer 的個數等於分區的個數，並從 0 開始給分區編號。</translation>
    </message>
    <message>
        <source>%1 and %2 differ in %3, but they tie in the sort and so share one reduce call. It writes only %4. Is the second meant to be left out?</source>
        <translation>%1 和 %2 的 %3 不同，但它們在排序中並列，因此共用一次 reduce 呼叫，而這次呼叫只輸出了%4。第二個是有意略去的嗎？</translation>
    </message>
    <message>
        <source>Without a grouping comparator, all keys that tie are one group. Which of them is written is a matter of chance.</source>
        <translation>沒有分組比較器時，所有並列的鍵都是一組。寫出其中哪一個全憑偶然。</translation>
    </message>
    <message>
        <source>To keep every row, write inside the loop over the values, where Hadoop refills the key. Or let the comparison go on to %1.</source>
        <translation>要保留每一筆記錄，請在走訪 values 的迴圈裡寫出，因為每取一個值，Hadoop 都會更新鍵；或者讓比較器接著比較 %1。</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds %3.</source>
        <translation>%2 的第 %1 行含有 %3。</translation>
    </message>
    <message>
        <source>Hadoop writes text by calling toString. That of Object gives only the class and a hash, which changes from run to run.</source>
        <translation>Hadoop 透過呼叫 toString 寫出文字。Object 的 toString 只給出類別名和一個雜湊值，而且每次執行都不一樣。</translation>
    </message>
    <message>
        <source>Give %1 a method public String toString() that joins its fields, for example with &quot;\t&quot;.</source>
        <translation>請給 %1 加上 public String toString() 方法，把它的欄位連線起來，例如用 &quot;\t&quot;。</translation>
    </message>
    <message>
        <source>Write what the object holds, and not the object itself: loop over it, or use Arrays.toString for an array.</source>
        <translation>請寫出物件裡的內容，而不是物件本身：遍歷它，或者對陣列使用 Arrays.toString。</translation>
    </message>
    <message>
        <source>For the key %1, a second loop over the values finds none.</source>
        <translation>對於鍵 %1，第二次走訪 values 時一個值也取不到。</translation>
    </message>
    <message>
        <source>The values are a stream, not a list. The first loop uses them up, so the body of the second never runs.</source>
        <translation>values 是資料流，不是清單。第一個迴圈已經把它讀完，所以第二個迴圈一次也不會執行。</translation>
    </message>
    <message>
        <source>Do both in one loop. Or let the first loop copy what the values hold into a list, and loop over that.</source>
        <translation>請在一個迴圈裡完成這兩件事；或者在第一個迴圈中把值的內容複製到列表裡，再遍歷這個列表。</translation>
    </message>
    <message>
        <source>Let readFields read the same fields as write, in the same order, and each with the matching call: writeInt with readInt, writeUTF with readUTF.</source>
        <translation>請讓 readFields 按相同的順序讀取 write 寫出的欄位，並使用對應的方法：writeInt 對應 readInt，writeUTF 對應 readUTF。</translation>
    </message>
    <message>
        <source>%1 stores “%4” as the bytes %2, and readFields fails on them: %5</source>
        <translation>%1 把「%4」存為位元組 %2，而 readFields 讀取它們時出錯：%5</translation>
    </message>
    <message>
        <source>Hadoop makes the object with the constructor that has no arguments. Make each field&apos;s own object there or where it is declared, as in private Text name = new Text();</source>
        <translation>Hadoop 用無參數建構子建立物件。請在那裡或在宣告欄位的地方建立每個欄位的物件，例如 private Text name = new Text();</translation>
    </message>
    <message>
        <source>%1 stores the %4 bytes %2, but readFields reads only %5 of them.</source>
        <translation>%1 儲存了 %4 個位元組 %2，但 readFields 只讀取了其中 %5 個。</translation>
    </message>
    <message>
        <source>The field %3 of %1 is written as %4. Read into an object that was used before, it becomes %5.</source>
        <translation>%1 的欄位 %3 寫出時是 %4。讀入一個用過的物件後，它變成了 %5。</translation>
    </message>
    <message>
        <source>Hadoop reads every record into the same object. Clear the collection at the start of readFields.</source>
        <translation>Hadoop 把每條記錄都讀入同一個物件。請在 readFields 的開頭清空這個集合。</translation>
    </message>
    <message>
        <source>The field %3 of %1 is written as %4, but comes back as %5. The stored bytes are %2.</source>
        <translation>%1 的欄位 %3 寫出時是 %4，讀回來卻是 %5。儲存的位元組是 %2。</translation>
    </message>
    <message>
        <source>Only these bytes travel from map to reduce. The sort and the reducer see what readFields makes of them.</source>
        <translation>從 map 傳到 reduce 的只有這些位元組。排序和 Reducer 看到的，是 readFields 從中讀出的內容。</translation>
    </message>
    <message>
        <source>write fails on the record “%1”.</source>
        <translation>write 在記錄「%1」上出錯。</translation>
    </message>
    <message>
        <source>Hadoop stores each record as soon as map writes it, so the job fails.</source>
        <translation>map 每寫出一條記錄，Hadoop 就立即儲存它，所以作業失敗。</translation>
    </message>
    <message>
        <source>Give every field a value before context.write. writeUTF cannot store null, so use &quot;&quot; for a text that is missing.</source>
        <translation>請在 context.write 之前給每個欄位賦值。writeUTF 不能儲存 null，缺失的文字請用 &quot;&quot;。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空結果</translation>
    </message>
    <message>
        <source>The output depends on chance, so it is not known whether it also depends on static fields.</source>
        <translation>輸出帶有隨機性，所以無法判斷它是否也依賴於靜態欄位。</translation>
    </message>
    <message>
        <source>If each task has its own static fields, the program fails: %1</source>
        <translation>如果每個任務都有自己的靜態欄位，程式會失敗：%1</translation>
    </message>
    <message>
        <source>%1 holds %2. If each task has its own static fields, it holds %3 there.</source>
        <translation>%1 的內容是%2。如果每個任務都有自己的靜態欄位，內容就會變成%3。</translation>
    </message>
    <message>
        <source>In an IDE the driver and all tasks share one JVM. On a cluster each task has its own, and sees no change that the others make to %1.</source>
        <translation>在 IDE 中，驅動類別和所有任務共用一個 JVM。在叢集上，每個任務都有自己的 JVM，看不到別處對 %1 的修改。</translation>
    </message>
    <message>
        <source>Pass a setting with conf.set before the job is made, and read it in setup with context.getConfiguration(). Pass a result back in a counter or a file.</source>
        <translation>請在建立作業之前用 conf.set 傳遞設定，並在 setup 中透過 context.getConfiguration() 讀取。結果請用計數器或檔案傳回。</translation>
    </message>
    <message>
        <source>%1 of %2 is not the method that Hadoop calls. That is compare(WritableComparable, WritableComparable).</source>
        <translation>%2 的 %1 不是 Hadoop 呼叫的那個方法。Hadoop 呼叫的是 compare(WritableComparable, WritableComparable)。</translation>
    </message>
    <message>
        <source>The keys are compared by their own compareTo instead.</source>
        <translation>於是比較鍵時用的是鍵自己的 compareTo。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside.</source>
        <translation>請把它宣告為 compare(WritableComparable a, WritableComparable b)，並在方法內把兩個參數強制轉換為 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 overrides nothing. The method that Hadoop calls is %3.</source>
        <translation>%2 的 %1 沒有覆寫任何方法。Hadoop 呼叫的方法是 %3。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own %1 runs instead, and passes every record on unchanged.</source>
        <translation>實際執行的是 Hadoop 自己的 %1，它把每條記錄原樣傳下去。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own %1 runs instead, and does nothing.</source>
        <translation>實際執行的是 Hadoop 自己的 %1，它什麼也不做。</translation>
    </message>
    <message>
        <source>Declare it as %1. With @Override above it, javac points out such a mistake.</source>
        <translation>請把它宣告為 %1。在它上方加上 @Override，javac 就會指出這類筆誤。</translation>
    </message>
    <message>
        <source>%1 is imported as %2, which belongs to the other of Hadoop&apos;s two APIs.</source>
        <translation>%1 匯入的是 %2，它屬於 Hadoop 兩套 API 中的另一套。</translation>
    </message>
    <message>
        <source>%1 is imported as %2, which is another library&apos;s class of that name.</source>
        <translation>%1 匯入的是 %2，那是另一個庫中的同名類別。</translation>
    </message>
    <message>
        <source>Hadoop cannot work with that class, so the program cannot run.</source>
        <translation>Hadoop 無法使用那個類別，所以程式不能執行。</translation>
    </message>
    <message>
        <source>So the program does not compile.</source>
        <translation>所以程式無法編譯。</translation>
    </message>
    <message>
        <source>The program compiles, but fails when it runs.</source>
        <translation>程式能夠編譯，但執行時會失敗。</translation>
    </message>
    <message>
        <source>Import %1 instead, in every file.</source>
        <translation>請在每個檔案中改為匯入 %1。</translation>
    </message>
    <message>
        <source>Call job.setNumReduceTasks with the number of partitions, which is at least %1.</source>
        <translation>請呼叫 job.setNumReduceTasks 並傳入分區數，它至少是 %1。</translation>
    </message>
    <message>
        <source>If it is a header, let map know it by its text and skip it. If it is data, fix it. To skip the first line of every file could drop a row of data.</source>
        <translation>如果它是表頭，就讓 map 按它的文字認出並跳過；如果它是資料，就改正它。跳過每個檔案的第一行可能會丟掉一行資料。</translation>
    </message>
    <message>
        <source>Both methods must handle this field: write stores it, and readFields reads it into the field itself, not into a local variable. If it need not be stored, declare it transient.</source>
        <translation>兩個方法都要處理這個欄位：write 把它存下，readFields 把它讀回字段本身，而不是讀進區域性變數。如果它不需要存，就宣告為 transient。</translation>
    </message>
    <message>
        <source>Line %1 compares two %2 objects with == or !=. Both hold %3, but they count as different.</source>
        <translation>第 %1 行用 == 或 != 比較兩個 %2 物件。兩者的內容都是 %3，卻被當作不相等。</translation>
    </message>
    <message>
        <source>On objects, == asks whether they are the same object, and not whether they hold the same. With equals, this job gives another result.</source>
        <translation>對於物件，== 判斷的是兩者是否為同一個物件，而不是內容是否相同。改用 equals 後，這個作業的結果會不同。</translation>
    </message>
    <message>
        <source>Write a.equals(b) in place of a == b, and !a.equals(b) in place of a != b.</source>
        <translation>把 a == b 改成 a.equals(b)，把 a != b 改成 !a.equals(b)。</translation>
    </message>
    <message>
        <source>Write this.%1 = %1. Without “this.”, both names mean the parameter.</source>
        <translation>請寫成 this.%1 = %1。沒有 this 時，兩個名字指的都是參數。</translation>
    </message>
    <message>
        <source>No parameter is called %1. Check the spelling, and assign the parameter to this.%1.</source>
        <translation>沒有名為 %1 的參數。請檢查拼寫，並把參數賦給 this.%1。</translation>
    </message>
    <message>
        <source>In %1, the statement %2 = %2 changes nothing.</source>
        <translation>在 %1 中，語句 %2 = %2 不會改變任何東西。</translation>
    </message>
    <message>
        <source>The field %1 is not set there. It keeps the value that it had, which at first is 0, false or null.</source>
        <translation>欄位 %1 在這裡沒有被賦值。它保持原來的值，最初是 0、false 或 null。</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2, but its own values give %3. The field %4 still holds the sum of the keys before it. Is a running total meant?</source>
        <translation>對於鍵 %1，reduce 寫出 %2，但只用它自己的值會得到 %3。欄位 %4 裡還留著前面各個鍵的和。是有意要累計嗎？</translation>
    </message>
    <message>
        <source>One reducer object serves all the keys of a task, so a field keeps its value from one call to the next.</source>
        <translation>一個任務的所有鍵都由同一個 Reducer 物件處理，所以欄位的值會從一次呼叫保留到下一次。</translation>
    </message>
    <message>
        <source>Reset %1 at the start of reduce, or make it a local variable there.</source>
        <translation>在 reduce 的開頭重置 %1，或者把它改成 reduce 裡的區域性變數。</translation>
    </message>
    <message>
        <source>%1 counts its values, with %2 on line %3, and is also the combiner. So reduce counts the combiner&apos;s results, and not the records. Let map write 1 and add the values up, or take the combiner out.</source>
        <translation>%1 在第 %3 行用 %2 統計值的個數，同時又被用作 Combiner。所以 reduce 數的是 Combiner 的結果，而不是記錄。請讓 map 寫出 1 並把各個值相加，或者去掉 Combiner。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own mapper runs instead, and passes on what it reads. For text, that is the offset of each line and the line.</source>
        <translation>實際執行的是 Hadoop 自帶的 Mapper，它把讀到的內容原樣傳下去。對於文字，就是每行的偏移量和這一行。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own partitioner runs instead, and goes by the hash of the key.</source>
        <translation>實際執行的是 Hadoop 自帶的分區器，它按鍵的雜湊值分區。</translation>
    </message>
    <message>
        <source>Without a grouping comparator, only keys that tie in the sort share a reduce call.</source>
        <translation>沒有分組比較器時，只有排序時相等的鍵才會進入同一次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own reducer runs instead, and writes every record unchanged.</source>
        <translation>實際執行的是 Hadoop 自帶的 Reducer，它把每條記錄原樣寫出。</translation>
    </message>
    <message>
        <source>%1 fits this job, but the driver never sets it, so it never runs.</source>
        <translation>%1 適合這個作業，但驅動類別沒有設定它，所以它從未執行。</translation>
    </message>
    <message>
        <source>Call job.%1(%2.class) before the job is submitted.</source>
        <translation>在提交作業之前呼叫 job.%1(%2.class)。</translation>
    </message>
    <message>
        <source>Hadoop may run a combiner never, once or many times, so the result depends on the buffer and the splits.</source>
        <translation>Combiner 可能一次也不執行，也可能執行一次或多次，所以緩衝區大小或切片一變，結果就會變。</translation>
    </message>
    <message>
        <source>Emit the key that the combiner was given. Its output is not sorted or partitioned again.</source>
        <translation>請原樣輸出傳給 Combiner 的鍵。它的輸出不會再排序，也不會再分區。</translation>
    </message>
    <message>
        <source>Combine only what can be done in parts, such as a sum or a maximum. For a mean, carry the sum and the count, and divide in reduce.</source>
        <translation>只合併可以分批計算的量，如總和、最大值。求平均值時，應傳遞總和與個數，到 reduce 裡再相除。</translation>
    </message>
    <message>
        <source>Without the combiner, the job fails: %1</source>
        <translation>去掉 Combiner 後作業會失敗：%1</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2 without the combiner. With it and several spills, it writes %3.</source>
        <translation>對於鍵 %1，不用 Combiner 時 reduce 輸出%2；用了 Combiner 且多次溢寫時，卻輸出%3。</translation>
    </message>
    <message>
        <source>The combiner was not checked, since a comparator fails: %1</source>
        <translation>未檢查 Combiner，因為比較器出錯：%1</translation>
    </message>
    <message>
        <source>The ties of %1 do not agree: %2 against %3 gives %5 and %3 against %4 gives %6, yet %2 against %4 gives %7.</source>
        <translation>%1對「相等」的判斷前後矛盾：比較 %2 和 %3 傳回 %5，比較 %3 和 %4 傳回 %6，比較 %2 和 %4 卻傳回 %7。</translation>
    </message>
    <message>
        <source>The order of %1 is a circle: %2 goes before %3 (it gives %5) and %3 before %4 (%6), yet %2 goes after %4 (%7).</source>
        <translation>%1給出的順序繞成了一個圈：%2 排在 %3 前面（傳回 %5），%3 排在 %4 前面（傳回 %6），%2 卻排在 %4 後面（傳回 %7）。</translation>
    </message>
    <message>
        <source>Return 0 only for keys that are really equal. A cast such as (int) (a - b) turns a small difference into 0; use Double.compare(a, b) or Long.compare(a, b).</source>
        <translation>只在兩個鍵確實相等時傳回 0。(int) (a - b) 這類強制轉換會把很小的差變成 0，請改用 Double.compare(a, b) 或 Long.compare(a, b)。</translation>
    </message>
    <message>
        <source>Compare one field after another, with Integer.compare(a, b) or a similar method. A subtraction such as a - b overflows and changes its sign.</source>
        <translation>請用 Integer.compare(a, b) 等方法逐個欄位比較。a - b 這類減法會溢位，使符號反轉。</translation>
    </message>
    <message>
        <source>The check of %1 ended early, since it fails on %2 and %3: %4</source>
        <translation>對%1的檢查提前結束，因為它在比較 %2 和 %3 時出錯：%4</translation>
    </message>
    <message>
        <source>No order satisfies it, so the output depends on which records happen to meet.</source>
        <translation>怎麼排都不能滿足這個比較器，所以輸出取決於哪些記錄碰巧被拿來比較。</translation>
    </message>
    <message>
        <source>Where a group ends then depends on which records happen to be neighbours.</source>
        <translation>於是一組在哪裡結束，就取決於哪些記錄碰巧相鄰。</translation>
    </message>
    <message>
        <source>For %2 against a copy of itself, %1 returns %3 and not 0.</source>
        <translation>%2 與它自己的副本比較時，%1傳回 %3，而不是 0。</translation>
    </message>
    <message>
        <source>%2 and %4 are equal in every field that %1 reads, yet it returns %3 and not 0.</source>
        <translation>%2 和 %4 在%1讀取的每個欄位上都相等，它卻傳回 %3，而不是 0。</translation>
    </message>
    <message>
        <source>Such keys never form a group: each record gets a reduce call of its own.</source>
        <translation>這樣的鍵永遠分不到一組：每筆記錄都單獨呼叫一次 reduce。</translation>
    </message>
    <message>
        <source>Return 0 for equal keys, as Integer.compare(a, b) and compareTo do. Do not use == on Integer, Long or String: it asks whether they are the same object.</source>
        <translation>鍵相等時應傳回 0，就像 Integer.compare(a, b) 和 compareTo 那樣。不要用 == 比較 Integer、Long 或 String：它判斷的是兩者是否為同一個物件。</translation>
    </message>
    <message>
        <source>For %2 against %3, %1 returns %4, but the other way round it returns %5.</source>
        <translation>比較 %2 和 %3 時，%1傳回 %4；兩者對調後卻傳回 %5。</translation>
    </message>
    <message>
        <source>Swapping the keys must swap the sign, and 0 must stay 0. Compare the same field of both with Integer.compare(a, b) or a similar method; a - b can overflow.</source>
        <translation>兩個鍵對調後，傳回值的正負號必須相反；原來是 0 的，仍然要是 0。請用 Integer.compare(a, b) 等方法比較兩個鍵的同一欄位；a - b 可能溢位。</translation>
    </message>
    <message>
        <source>A comparator contradicts itself</source>
        <translation>比較器自相矛盾</translation>
    </message>
    <message>
        <source>A group is split across ReduceTasks</source>
        <translation>同一組被分到了不同的 ReduceTask</translation>
    </message>
    <message>
        <source>The sort splits a group</source>
        <translation>排序把一組拆散了</translation>
    </message>
    <message>
        <source>The combiner changes the result</source>
        <translation>Combiner 改變了結果</translation>
    </message>
    <message>
        <source>Numbers are sorted as text</source>
        <translation>數字被當作文字排序</translation>
    </message>
    <message>
        <source>Move the split points so that each falls between two groups, or partition by the fields that form the group: %1.</source>
        <translation>請移動分割點，使每個分割點都落在兩組之間；或者按分組欄位分區：%1。</translation>
    </message>
    <message>
        <source>Let the partitioner read only the fields that form the group: %1.</source>
        <translation>讓分區器只讀取分組欄位：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but the sort puts %3 between them.</source>
        <translation>%1 和 %2 屬於同一組，排序卻把 %3 排在了它們中間。</translation>
    </message>
    <message>
        <source>Grouping compares only neighbours, so this group gets several reduce calls.</source>
        <translation>分組只比較相鄰的鍵，所以這一組被拆成了多次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>Sort first by the fields that form the group (%1), and only then by others.</source>
        <translation>先按分組欄位（%1）排序，再按其他欄位排序。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but go to ReduceTask %3 and ReduceTask %4.</source>
        <translation>%1 和 %2 屬於同一組，卻分別進了 ReduceTask %3 和 ReduceTask %4。</translation>
    </message>
    <message>
        <source>Each ReduceTask sees only a part of the group, and calls reduce on that part.</source>
        <translation>每個 ReduceTask 只看到這一組的一部分，各自對那一部分呼叫 reduce。</translation>
    </message>
    <message>
        <source>The compare method on line %2 of %1 overrides nothing, since its parameters are not WritableComparable.</source>
        <translation>%1第 %2 行的 compare 方法沒有覆寫任何方法，因為它的參數型別不是 WritableComparable。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside. With @Override, javac points out this mistake.</source>
        <translation>請宣告為 compare(WritableComparable a, WritableComparable b)，再在方法內把兩個參數強制轉換為 %1。加上 @Override，javac 就會指出這種筆誤。</translation>
    </message>
    <message>
        <source>The field %1 holds only numbers, but it is text, so %2 comes before %3.</source>
        <translation>欄位 %1 裡全是數字，型別卻是文字，所以 %2 排在了 %3 之前。</translation>
    </message>
    <message>
        <source>Text is compared character by character, so the output is not in numeric order.</source>
        <translation>文字是逐個字元比較的，所以輸出不按數值大小排列。</translation>
    </message>
    <message>
        <source>Give %1 a number type such as long or double, or parse it in the sort comparator.</source>
        <translation>把 %1 改為 long、double 等數值型別，或者在排序比較器裡先把它解析成數字。</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2 without the combiner. With it, it writes %3.</source>
        <translation>對於鍵 %1，不用 Combiner 時 reduce 輸出%2；用了 Combiner 卻輸出%3。</translation>
    </message>
    <message>
        <source>A saved value is overwritten</source>
        <translation>儲存下來的值被覆蓋了</translation>
    </message>
    <message>
        <source>For the key %1, reduce writes %2. If each value were an object of its own, it would write %3.</source>
        <translation>對於鍵 %1，reduce 輸出%2。假如每個值都是獨立的物件，它會輸出%3。</translation>
    </message>
    <message>
        <source>Equal keys then have no defined order. Without the grouping comparator, they would never share a reduce call.</source>
        <translation>相等的鍵因此沒有確定的先後。如果去掉分組比較器，它們永遠不會進入同一次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>Return 0 for equal keys. In place of a &gt; b ? 1 : -1, use Integer.compare(a, b), Long.compare(a, b) or Double.compare(a, b).</source>
        <translation>鍵相等時應傳回 0。請把 a &gt; b ? 1 : -1 換成 Integer.compare(a, b)、Long.compare(a, b) 或 Double.compare(a, b)。</translation>
    </message>
    <message>
        <source>There was not time to try %1 on every pair of keys.</source>
        <translation>時間有限，沒能用每一對鍵來檢驗%1。</translation>
    </message>
    <message>
        <source>There are too many keys to try %1 on every pair. That was done for a sample of %2 from the whole input, with the extremes of each field.</source>
        <translation>鍵太多，無法用每一對鍵來檢驗%1。逐對檢驗的是從整個輸入中抽取的 %2 個鍵，其中包括每個欄位的極值。</translation>
    </message>
    <message>
        <source>The method on line %2 of %1 overrides compare(Object, Object), but the one that counts is compare(WritableComparable, WritableComparable).</source>
        <translation>%1第 %2 行的方法覆寫的是 compare(Object, Object)，但起作用的是 compare(WritableComparable, WritableComparable)。</translation>
    </message>
    <message>
        <source>Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 inside. @Override does not catch this mistake, since a method is overridden.</source>
        <translation>請把它宣告為 compare(WritableComparable a, WritableComparable b)，再在方法裡把兩個參數轉型為 %1。@Override 發現不了這個失誤，因為它確實覆寫了一個方法。</translation>
    </message>
    <message>
        <source>Hadoop does not call it to sort or to group.</source>
        <translation>Hadoop 排序和分組時都不呼叫它。</translation>
    </message>
    <message>
        <source>Hadoop does not call it to sort or to group. %1 and %2 are compared without it, which gives %3.</source>
        <translation>Hadoop 排序和分組時都不呼叫它。比較 %1 和 %2 時沒有用到它，結果是 %3。</translation>
    </message>
    <message>
        <source>It was found in a sample of the keys, taken from the whole input.</source>
        <translation>這個問題是對整個輸入的鍵抽樣後發現的。</translation>
    </message>
    <message>
        <source>%1 is from line %2 of the job&apos;s own data.</source>
        <translation>%1 來自作業自帶資料的第 %2 行。</translation>
    </message>
    <message>
        <source>%1 is from line %2 of %3.</source>
        <translation>%1 來自 %3 的第 %2 行。</translation>
    </message>
    <message>
        <source>The job fails, so only a part of it was checked. That part has no findings.</source>
        <translation>作業執行失敗，因此只檢查了一部分。這一部分沒有發現問題。</translation>
    </message>
    <message>
        <source>No findings, but at least one check used only a sample of the keys.</source>
        <translation>沒有發現問題，但至少有一項檢查只用了鍵的樣本。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>沒有發現問題。</translation>
    </message>
    <message>
        <source>No findings, but a check ended early.</source>
        <translation>沒有發現問題，但有一項檢查提前結束了。</translation>
    </message>
    <message>
        <source>Let the partitioner read only what the grouping comparator compares, or partition by ranges of keys that are cut between groups.</source>
        <translation>請讓分區器只讀取分組比較器所比較的內容；或者依鍵的範圍分區，並在兩組之間切開。</translation>
    </message>
    <message>
        <source>The grouping comparator gives no order. If it joins keys that differ, a split group is sure to be found only within a sample of %1 keys.</source>
        <translation>分組比較器沒有給出先後順序。如果它把不同的鍵歸為一組，那麼只有在 %1 個鍵的樣本之內，才一定能發現被拆散的組。</translation>
    </message>
    <message>
        <source>The groups were not checked, since a comparator fails: %1</source>
        <translation>未檢查分組，因為比較器出錯了：%1</translation>
    </message>
    <message>
        <source>The check for a saved value ended early, since the code fails there: %1</source>
        <translation>「儲存的值是否被覆蓋」這項檢查提前結束了，因為程式碼在檢查時出錯：%1</translation>
    </message>
    <message>
        <source>Give %1 a number type such as long or double. In the map code, first take out currency signs and separators, and decide what an empty cell means.</source>
        <translation>請把 %1 改為 long 或 double 這樣的數字型別。先在 map 程式碼裡去掉貨幣符號和分隔符號，並決定空白儲存格表示什麼。</translation>
    </message>
    <message>
        <source>After its last call, the reducer writes %1 without the combiner. With it, it writes %2.</source>
        <translation>最後一次 reduce 呼叫之後，不用 Combiner 時 Reducer 輸出%1；用了 Combiner 卻輸出%2。</translation>
    </message>
    <message>
        <source>%1 is stored as the bytes %2, and cannot be read back from them: %3</source>
        <translation>%1 序列化後的位元組是 %2，卻無法反序列化：%3</translation>
    </message>
    <message>
        <source>%1 is stored as the bytes %2. Read back from them, its field %3 is %4 and not %5.</source>
        <translation>%1 序列化後的位元組是 %2。反序列化之後，欄位 %3 成了 %4，而不是 %5。</translation>
    </message>
    <message>
        <source>Between map and reduce, Hadoop keeps only the bytes. The sort and the reducer get what readFields makes of them.</source>
        <translation>在 map 和 reduce 之間，Hadoop 只保留位元組。排序和 Reducer 得到的，是 readFields 從中讀出的內容。</translation>
    </message>
    <message>
        <source>Let write store every field, and readFields read them in the same order and as the same types.</source>
        <translation>請讓 write 儲存每個欄位，並讓 readFields 按相同的順序、相同的型別讀取。</translation>
    </message>
    <message>
        <source>%1 has no hashCode of its own. The key %2 goes to ReduceTask %3, and an equal key object to ReduceTask %4.</source>
        <translation>%1 沒有自己的 hashCode。鍵 %2 被分到 ReduceTask %3，而一個與它相等的鍵物件卻被分到 ReduceTask %4。</translation>
    </message>
    <message>
        <source>Object&apos;s hashCode differs from object to object, so equal keys are separated, and their group is reduced in pieces.</source>
        <translation>Object 的 hashCode 每個物件都不一樣，所以相等的鍵會被分開，同一組被拆成幾份分別處理。</translation>
    </message>
    <message>
        <source>Give %1 a hashCode that uses only the fields by which keys are grouped.</source>
        <translation>請給 %1 寫一個 hashCode，只使用分組所依據的欄位。</translation>
    </message>
    <message>
        <source>%1 has no constructor without parameters, or is an inner class that is not static.</source>
        <translation>%1 沒有無參數建構子，或者是沒有 static 的內部類別。</translation>
    </message>
    <message>
        <source>Hadoop makes the objects of this class itself, and so the job fails.</source>
        <translation>Hadoop 要自己建立這個類別的物件，所以作業失敗。</translation>
    </message>
    <message>
        <source>Add the constructor public %1() {}. If the class stands inside another, make it static.</source>
        <translation>請新增建構子 public %1() {}。如果這個類別位於另一個類別之內，請把它宣告為 static。</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop 的報錯：%1</translation>
    </message>
    <message>
        <source>This is in job %1 of the program.</source>
        <translation>問題出在程式的第 %1 個作業。</translation>
    </message>
    <message>
        <source>This is in job %1 of the program, “%2”.</source>
        <translation>問題出在程式的第 %1 個作業「%2」。</translation>
    </message>
    <message>
        <source>The program does not compile, so it was not checked.</source>
        <translation>程式無法編譯，所以沒有檢查。</translation>
    </message>
    <message>
        <source>The program fails, so only a part of it was checked. None of the usual mistakes explains the failure.</source>
        <translation>程式執行失敗，所以只檢查了一部分。常見的錯誤都無法解釋這次失敗。</translation>
    </message>
    <message>
        <source>The program was not checked to its end.</source>
        <translation>程式沒有檢查完。</translation>
    </message>
    <message>
        <source>Write a partitioner that reads only what the grouping comparator compares.</source>
        <translation>請寫一個分區器，只讀取分組比較器所比較的內容。</translation>
    </message>
    <message>
        <source>A method is never called</source>
        <translation>有方法從未被呼叫</translation>
    </message>
    <message>
        <source>write and readFields damage a record</source>
        <translation>write 和 readFields 損壞了記錄</translation>
    </message>
    <message>
        <source>Hadoop cannot make an object of a class</source>
        <translation>Hadoop 無法建立某個類別的物件</translation>
    </message>
    <message>
        <source>The key has no stable hashCode</source>
        <translation>鍵沒有穩定的 hashCode</translation>
    </message>
    <message>
        <source>The types do not fit</source>
        <translation>型別不匹配</translation>
    </message>
    <message>
        <source>Hadoop cannot store or sort a class</source>
        <translation>Hadoop 無法儲存或排序某個類別</translation>
    </message>
    <message>
        <source>The wrong class is imported</source>
        <translation>匯入了錯誤的類別</translation>
    </message>
    <message>
        <source>A comparator has no keys to read into</source>
        <translation>比較器沒有建立鍵物件</translation>
    </message>
    <message>
        <source>The partitioner names a ReduceTask that does not exist</source>
        <translation>分區器指定了不存在的 ReduceTask</translation>
    </message>
    <message>
        <source>Map fails on a line of the input</source>
        <translation>map 在某一行輸入上出錯</translation>
    </message>
    <message>
        <source>The output folder already exists</source>
        <translation>輸出資料夾已經存在</translation>
    </message>
    <message>
        <source>The output holds an object&apos;s name, not its fields</source>
        <translation>輸出的是物件的名字，而不是它的欄位</translation>
    </message>
    <message>
        <source>The partitioner is never called</source>
        <translation>分區器從未被呼叫</translation>
    </message>
    <message>
        <source>Some ReduceTasks can never get a record</source>
        <translation>有些 ReduceTask 永遠得不到記錄</translation>
    </message>
    <message>
        <source>The values are read twice</source>
        <translation>值被讀了兩遍</translation>
    </message>
    <message>
        <source>Should rows that tie be lost?</source>
        <translation>並列的記錄丟了，是有意的嗎？</translation>
    </message>
    <message>
        <source>The result depends on a static field</source>
        <translation>結果依賴於靜態欄位</translation>
    </message>
    <message>
        <source>The input is not UTF-8</source>
        <translation>輸入不是 UTF-8</translation>
    </message>
    <message>
        <source>The check of job %1 ended early, since the code fails there: %2</source>
        <translation>對第 %1 個作業的檢查提前結束，因為程式碼在檢查中出錯：%2</translation>
    </message>
    <message>
        <source>The program ran no job, so there was nothing to check.</source>
        <translation>程式沒有執行任何作業，所以沒有可檢查的內容。</translation>
    </message>
    <message>
        <source>Hadoop has one key object and one value object and refills them, so a saved reference always shows what was read last.</source>
        <translation>Hadoop 只有一個鍵物件和一個值物件，並反覆填充它們，所以儲存下來的引用總是顯示最後讀到的內容。</translation>
    </message>
    <message>
        <source>Save the number or the text, such as value.get() or value.toString(), or a copy of the object, and not the object itself.</source>
        <translation>請儲存數字或文字（如 value.get() 或 value.toString()），或者儲存物件的副本，而不是物件本身。</translation>
    </message>
    <message>
        <source>After its last call, the reducer writes %1. If each key and each value were an object of its own, it would write %2.</source>
        <translation>最後一次呼叫之後，Reducer 輸出%1。如果每個鍵和每個值都是獨立的物件，它會輸出%2。</translation>
    </message>
    <message>
        <source>Keep each number in a field of its own, with a type such as long or double, and compare one field after another. If the comma is a decimal mark, replace it by a point and parse the number.</source>
        <translation>請把每個數字放在單獨的欄位中，使用 long 或 double 等型別，並逐個欄位比較。如果逗號是小數點，請把它換成點，再解析成數字。</translation>
    </message>
    <message>
        <source>Keep each number in a field of its own, with a type such as long or double, and compare one field after another.</source>
        <translation>請把每個數字放在單獨的欄位中，使用 long 或 double 等型別，並逐個欄位比較。</translation>
    </message>
    <message>
        <source>Use a key such as LongWritable or DoubleWritable in place of %1.</source>
        <translation>請用 LongWritable 或 DoubleWritable 等型別的鍵代替 %1。</translation>
    </message>
    <message>
        <source>The keys hold only numbers, but they are text, so %2 comes before %3.</source>
        <translation>這些鍵裡只有數字，但它們是文字，所以 %2 排在 %3 之前。</translation>
    </message>
    <message>
        <source>Once this is fixed, the program still fails for another reason.</source>
        <translation>改好這一處之後，程式仍會因別的原因失敗。</translation>
    </message>
    <message>
        <source>Note: one ReduceTask has most of the records</source>
        <translation>提示：大部分記錄集中在一個 ReduceTask</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records. The group of the key %4 alone has %5.</source>
        <translation>ReduceTask %1 收到了 %3 條記錄中的 %2 條。僅鍵 %4 所在的組就有 %5 條。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, though its largest group, that of the key %4, has only %5.</source>
        <translation>ReduceTask %1 收到了 %3 條記錄中的 %2 條，而其中最大的組（鍵 %4 所在的組）只有 %5 條。</translation>
    </message>
    <message>
        <source>This does not change the result. But a job ends only with its slowest task, so on large data all would wait for this one.</source>
        <translation>這不影響結果。但最慢的任務結束，作業才算結束，所以資料量大時，整個作業都要等它。</translation>
    </message>
    <message>
        <source>More reducers do not help, since a group is never divided. If reduce can work on parts, as a sum can, use a combiner. Or salt the key: add a small number to it, and join the parts in a second job.</source>
        <translation>增加 Reducer 沒有用，因為一個組不會被拆開。如果 reduce 可以分批計算（例如求和），請使用 Combiner。也可以給鍵加鹽：在鍵上附加一個小的數字，再用第二個作業合併各部分。</translation>
    </message>
    <message>
        <source>If the files need not be divided in this way, choose a partitioner that spreads the keys more evenly.</source>
        <translation>如果輸出檔案不必這樣劃分，請換用能把鍵分得更均勻的分區器。</translation>
    </message>
    <message>
        <source>The driver never sets one of your classes</source>
        <translation>驅動類別沒有設定你的某個類</translation>
    </message>
    <message>
        <source>Should the sum go on from key to key?</source>
        <translation>這個和應該跨鍵累加嗎？</translation>
    </message>
    <message>
        <source>Objects are compared with == and not with equals</source>
        <translation>比較物件時用了 == 而不是 equals</translation>
    </message>
    <message>
        <source>A variable is assigned to itself</source>
        <translation>變數被賦值給了自己</translation>
    </message>
</context>
<context>
    <name>FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>診斷</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到這一步</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>如何修改</translation>
    </message>
    <message>
        <source>Checking the job…</source>
        <translation>正在檢查作業…</translation>
    </message>
    <message>
        <source>The job is checked as soon as it runs.</source>
        <translation>作業執行起來後會自動檢查。</translation>
    </message>
    <message>
        <source>Each run is checked for comparators that contradict themselves, groups that are split, a combiner that changes the result, and other common mistakes.</source>
        <translation>每次執行都會檢查：比較器是否自相矛盾，同一組是否被拆散，Combiner 是否改變了結果，以及其他常見錯誤。</translation>
    </message>
    <message>
        <source>Show where to change it</source>
        <translation>顯示要修改的位置</translation>
    </message>
    <message>
        <source>Try these keys</source>
        <translation>比較這兩個鍵</translation>
    </message>
    <message>
        <source>This comes after the rows that can be animated.</source>
        <translation>動畫只播放輸入的前一部分，問題出在那之後。</translation>
    </message>
    <message>
        <source>The job could not be checked.</source>
        <translation>無法檢查這個作業。</translation>
    </message>
    <message>
        <source>Partition by ranges</source>
        <translation>改為依範圍分區</translation>
    </message>
    <message>
        <source>Hash the group&apos;s fields</source>
        <translation>改用分組欄位的雜湊值</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Show the bytes</source>
        <translation>檢視位元組</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>改進辦法</translation>
    </message>
    <message>
        <source>Apply this fix</source>
        <translation>應用此修改</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Glossary</source>
        <translation>術語表</translation>
    </message>
    <message>
        <source>Search in any language</source>
        <translation>用任意一種語言搜尋</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含義</translation>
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
    <name>Input</name>
    <message>
        <source>Does the column “%1” hold numbers or text? As a number, “%2” would not stay as it is written. As text, 100 would come before 9.</source>
        <translation>欄「%1」是數字還是文字？作為數字，「%2」不會保持原來的寫法；作為文字，100 會排在 9 之前。</translation>
    </message>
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
<context>
    <name>Inspection</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The job has not run yet.</source>
        <translation>作業還沒有執行。</translation>
    </message>
    <message>
        <source>This job is too large to animate, so its single records were not kept. Click “Animate the first rows”, or give the job a smaller input that has the rows in question.</source>
        <translation>這個作業太大，無法逐筆播放，所以沒有保留每筆記錄。請點擊「只播放前幾列」，或換用包含相關資料的較小輸入。</translation>
    </message>
    <message>
        <source>This job has no reducers, so no record is turned into bytes for a shuffle.</source>
        <translation>這個作業沒有 Reducer，所以記錄不會為了 Shuffle 而轉成位元組。</translation>
    </message>
    <message>
        <source>Click a line under Output, and ask again.</source>
        <translation>請先在「輸出」中點擊一行，然後再試。</translation>
    </message>
    <message>
        <source>The bytes of this record</source>
        <translation>這筆記錄的位元組</translation>
    </message>
    <message>
        <source>Why is this line here?</source>
        <translation>為什麼有這一行輸出？</translation>
    </message>
    <message>
        <source>No map of this job has stored a record, so there are no bytes.</source>
        <translation>這個作業的 map 沒有存下任何記錄，所以沒有位元組可看。</translation>
    </message>
</context>
<context>
    <name>Java</name>
    <message>
        <source>The operator %1 cannot be used on %2.</source>
        <translation>運算子 %1 不能用於 %2。</translation>
    </message>
    <message>
        <source>Only a variable, a field or an element of an array can be assigned to.</source>
        <translation>只能給變數、欄位或陣列元素賦值。</translation>
    </message>
    <message>
        <source>“%1” is used in a lambda or an inner class, so it cannot be changed.</source>
        <translation>「%1」在 lambda 或內部類別中被使用，因此不能修改。</translation>
    </message>
    <message>
        <source>“%1” is final, so it cannot be changed.</source>
        <translation>「%1」是 final 的，不能修改。</translation>
    </message>
    <message>
        <source>%1(…) must be the first statement of a constructor.</source>
        <translation>%1(…) 必須是建構子的第一條語句。</translation>
    </message>
    <message>
        <source>%1 is abstract, so it cannot be called through super.</source>
        <translation>%1 是抽象方法，不能透過 super 呼叫。</translation>
    </message>
    <message>
        <source>This call may mean %1 or %2. Cast an argument to say which.</source>
        <translation>這個呼叫可能指 %1，也可能指 %2。請對參數做類型轉換，指明是哪一個。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run %1 of %2.</source>
        <translation>ShuffleScope 不能執行 %2 的 %1。</translation>
    </message>
    <message>
        <source>“%1” cannot be called with (%2). It takes %3.</source>
        <translation>不能用 (%2) 呼叫「%1」。它接受 %3。</translation>
    </message>
    <message>
        <source>The method “%1” has no body.</source>
        <translation>方法「%1」沒有方法體。</translation>
    </message>
    <message>
        <source>There is already a variable “%1” in this method.</source>
        <translation>這個方法中已經有變數「%1」。</translation>
    </message>
    <message>
        <source>A variable cannot have the type %1.</source>
        <translation>變數的類型不能是 %1。</translation>
    </message>
    <message>
        <source>This has the type %1, but %2 is needed here.</source>
        <translation>這裡的類型是 %1，而需要的是 %2。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的類別庫中沒有 %1。</translation>
    </message>
    <message>
        <source>%1 is not a class that can be extended.</source>
        <translation>%1 不是可以繼承的類別。</translation>
    </message>
    <message>
        <source>No object of %1 itself can be made with new.</source>
        <translation>不能用 new 直接建立 %1 的物件。</translation>
    </message>
    <message>
        <source>A list in braces can only fill an array.</source>
        <translation>大括號中的一組值只能用來初始化陣列。</translation>
    </message>
    <message>
        <source>“%1” is a class, but a value is needed here.</source>
        <translation>「%1」是一個類別，而這裡需要一個值。</translation>
    </message>
    <message>
        <source>“%1” returns nothing, but a value is needed here.</source>
        <translation>「%1」沒有返回值，而這裡需要一個值。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>「%1」不能出現在這裡。</translation>
    </message>
    <message>
        <source>%1 is not an array.</source>
        <translation>%1 不是陣列。</translation>
    </message>
    <message>
        <source>The operator %1 cannot be used on %2 and %3.</source>
        <translation>運算子 %1 不能用於 %2 和 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2.</source>
        <translation>%1 不能轉換為 %2。</translation>
    </message>
    <message>
        <source>%1 is a type variable, whose class is not known while the program runs.</source>
        <translation>%1 是類型變數，程式執行時無法知道它的類別。</translation>
    </message>
    <message>
        <source>“%1” may not have a value yet.</source>
        <translation>「%1」可能還沒有賦值。</translation>
    </message>
    <message>
        <source>This method must return a value of the type %1.</source>
        <translation>這個方法必須返回 %1 類型的值。</translation>
    </message>
    <message>
        <source>A lambda or a method reference can stand only for an interface with one abstract method.</source>
        <translation>lambda 和方法引用只能用於只有一個抽象方法的介面。</translation>
    </message>
    <message>
        <source>This lambda does not fit %1.</source>
        <translation>這個 lambda 與 %1 不符。</translation>
    </message>
    <message>
        <source>“%1” belongs to an object, and this static code has none.</source>
        <translation>「%1」屬於某個物件，而這段靜態程式碼中沒有物件。</translation>
    </message>
    <message>
        <source>“%1” is not a number, or is too large for its type. A long ends with L.</source>
        <translation>「%1」不是數字，或者超出了它的類型的範圍。long 要以 L 結尾。</translation>
    </message>
    <message>
        <source>A for-each loop needs an array or an Iterable, not %1.</source>
        <translation>for-each 迴圈需要陣列或 Iterable，而不是 %1。</translation>
    </message>
    <message>
        <source>A switch cannot choose by a value of the type %1.</source>
        <translation>switch 不能按 %1 類型的值進行選擇。</translation>
    </message>
    <message>
        <source>The switch has this case twice.</source>
        <translation>這個 case 在 switch 中出現了兩次。</translation>
    </message>
    <message>
        <source>A case must be the plain name of a constant of %1.</source>
        <translation>case 後面必須直接寫 %1 的某個常數的名稱。</translation>
    </message>
    <message>
        <source>A case must be a constant.</source>
        <translation>case 後面必須是常數。</translation>
    </message>
    <message>
        <source>There is no variable or class “%1” here. Check its spelling and its import.</source>
        <translation>這裡沒有名為「%1」的變數或類別。請檢查拼寫和 import。</translation>
    </message>
    <message>
        <source>“%1” cannot be used here, because it is not public.</source>
        <translation>「%1」不是 public 的，不能在這裡使用。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. Either it is misspelt, or ShuffleScope&apos;s class library lacks it.</source>
        <translation>%1 中沒有「%2」。可能是拼寫有誤，也可能是 ShuffleScope 的類別庫沒有提供它。</translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation>%1 中沒有「%2」。</translation>
    </message>
    <message>
        <source>A constant string may have at most %1 characters.</source>
        <translation>字串常數最多只能有 %1 個字元。</translation>
    </message>
    <message>
        <source>%1 cannot override that of %2. It must be as public as that one and as static, and that one may not be final.</source>
        <translation>%1 不能覆寫 %2 的同名方法。它的存取權限不能更小，static 必須一致，而且被覆寫的方法不能是 final 的。</translation>
    </message>
    <message>
        <source>%1 must return %2, as the method that it overrides does.</source>
        <translation>%1 必須與它所覆寫的方法一樣返回 %2。</translation>
    </message>
    <message>
        <source>%1 has @Override, but overrides nothing. Check its name and its parameters.</source>
        <translation>%1 帶有 @Override，卻沒有覆寫任何方法。請檢查它的名稱和參數。</translation>
    </message>
    <message>
        <source>%1 must implement %2 of %3.</source>
        <translation>%1 必須實現 %3 的 %2。</translation>
    </message>
    <message>
        <source>This method is void, so it cannot return a value.</source>
        <translation>這個方法是 void 的，不能返回值。</translation>
    </message>
    <message>
        <source>There is no loop or switch here that this could leave.</source>
        <translation>這裡沒有可以跳出的迴圈或 switch。</translation>
    </message>
    <message>
        <source>An array of the generic type %1 cannot be made.</source>
        <translation>不能建立泛型型別 %1 的陣列。</translation>
    </message>
    <message>
        <source>This statement can never be reached.</source>
        <translation>這條語句永遠執行不到。</translation>
    </message>
    <message>
        <source>There is no variable “%1” here. These exist: %2.</source>
        <translation>這裡沒有變數「%1」。現有的變數：%2。</translation>
    </message>
    <message>
        <source>A value of type %1 has no methods. Use %2.compare(a, b).</source>
        <translation>%1 型別的值沒有方法。請用 %2.compare(a, b)。</translation>
    </message>
    <message>
        <source>%1 has no “%2”, but %3 has. Cast the object first, as in ((%3) a).%2().</source>
        <translation>%1 沒有「%2」，但 %3 有。請先做型別轉換，例如 ((%3) a).%2()。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. It has: %3.</source>
        <translation>%1 沒有「%2」。它有：%3。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here, and converting it could lose information. Cast it with (%2) if that is meant. To compare two numbers, use %3.compare.</source>
        <translation>這個值的型別是 %1，但這裡需要 %2，轉換可能丟失資訊。如果確實要轉換，請寫 (%2)。要比較兩個數，請用 %3.compare。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2. To order two of them, use compareTo.</source>
        <translation>運算子 %1 不能用於 %2。要比較兩者的先後，請用 compareTo。</translation>
    </message>
    <message>
        <source>%1 has been caught already.</source>
        <translation>%1 已經被捕獲過了。</translation>
    </message>
    <message>
        <source>A program cannot put classes into the package %1.</source>
        <translation>程式不能把類別放入套件 %1。</translation>
    </message>
    <message>
        <source>The class %1 is also declared in %2. Keep only one of them in the project.</source>
        <translation>類別 %1 在 %2 中也有宣告。請在專案中只保留其中一個。</translation>
    </message>
    <message>
        <source>%1 inherits from itself, or from too many classes in a row.</source>
        <translation>%1 繼承了它自己，或者繼承的層數太多。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run records. Write %1 as a class.</source>
        <translation>ShuffleScope 不能執行 record。請把 %1 寫成普通的類別。</translation>
    </message>
    <message>
        <source>%1 is not an interface.</source>
        <translation>%1 不是介面。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run Lombok&apos;s @%1 in this form. Write its methods by hand.</source>
        <translation>ShuffleScope 不能執行這種形式的 Lombok 註解 @%1。請手寫相應的方法。</translation>
    </message>
    <message>
        <source>There is no class “%1” here. Check its spelling and its import.</source>
        <translation>這裡沒有名為「%1」的類別。請檢查拼寫和 import。</translation>
    </message>
    <message>
        <source>%1 takes %2 type arguments, not %3.</source>
        <translation>%1 需要 %2 個類型參數，而不是 %3 個。</translation>
    </message>
    <message>
        <source>A type argument must be a class, such as Integer in place of int.</source>
        <translation>類型參數必須是類別，例如用 Integer 代替 int。</translation>
    </message>
    <message>
        <source>“%1” may mean %2 or %3. Import the one that you mean by its full name.</source>
        <translation>「%1」可能指 %2，也可能指 %3。請用完整的名稱匯入你要用的那個。</translation>
    </message>
    <message>
        <source>%1 is neither in this project nor in ShuffleScope&apos;s class library.</source>
        <translation>%1 既不在這個專案中，也不在 ShuffleScope 的類別庫中。</translation>
    </message>
    <message>
        <source>The class has %1 twice. Type arguments do not tell two methods apart.</source>
        <translation>這個類中 %1 出現了兩次。僅憑型別引數不能區分兩個方法。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run this: %1</source>
        <translation>ShuffleScope 不能執行以下內容：%1</translation>
    </message>
    <message>
        <source>Too many calls are running inside one another.</source>
        <translation>巢狀的呼叫太多。</translation>
    </message>
    <message>
        <source>The program keeps more than %1 MiB of objects. Look for a list or a text that grows without end.</source>
        <translation>程式持有的物件超過了 %1 MiB。請檢查是否有不斷增長的集合或字串。</translation>
    </message>
    <message>
        <source>The code took more than %1 million steps without getting anywhere, and was stopped. Look for a loop that never ends.</source>
        <translation>程式碼執行了 %1,000,000 步以上仍沒有進展，已被停止。請檢查是否有無窮迴圈。</translation>
    </message>
    <message>
        <source>A method needs a return type, and a constructor the name of its class.</source>
        <translation>方法必須有返回類型，建構子的名稱必須與類別名相同。</translation>
    </message>
    <message>
        <source>The code is nested more than %1 deep. Break it into smaller statements.</source>
        <translation>程式碼的巢狀超過了 %1 層。請把它拆成較小的語句。</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>這裡缺少「%1」。</translation>
    </message>
    <message>
        <source>The code ends too early. A closing brace may be missing.</source>
        <translation>程式碼過早結束，可能缺少右大括號。</translation>
    </message>
    <message>
        <source>This comment is not closed.</source>
        <translation>這個註釋沒有結束。</translation>
    </message>
    <message>
        <source>This quotation mark is not closed.</source>
        <translation>這個引號沒有閉合。</translation>
    </message>
    <message>
        <source>“%1” is no escape in Java. For a backslash, write two of them.</source>
        <translation>「%1」不是 Java 的跳脫寫法。要表示反斜線，請寫兩個。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character. Put a text in double quotes.</source>
        <translation>單引號中只能有一個字元。字串要用雙引號。</translation>
    </message>
    <message>
        <source>This is not a statement: its value is never used.</source>
        <translation>這不是一條語句：它的值沒有被使用。</translation>
    </message>
    <message>
        <source>Java expects a method, a field or a class here. A statement belongs inside a method, so paste the whole method, with its first line.</source>
        <translation>這裡應當是方法、欄位或類。語句必須寫在方法裡，所以請貼上整個方法，包括它的第一行。</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>這個 %1 沒有閉合。</translation>
    </message>
    <message>
        <source>%1 is a full-width or typographic character, which Java does not accept. Switch the input method to English and type %2 instead.</source>
        <translation>%1 是全形字元或排版符號，Java 不接受。請把輸入法切換到英文，改為輸入 %2。</translation>
    </message>
    <message>
        <source>This is a full-width space, which Java does not accept. Type an ordinary space instead.</source>
        <translation>這是全形空格，Java 不接受。請改為普通空格。</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1), as often in code copied from a web page. Delete it, or type an ordinary space instead.</source>
        <translation>這裡有一個不可見字元（%1），從網頁複製的程式碼中常有。請刪除它，或改為普通空格。</translation>
    </message>
    <message>
        <source>Java does not accept the character %1 (%2) here.</source>
        <translation>Java 不接受這裡的字元 %1（%2）。</translation>
    </message>
    <message>
        <source>%1
Caused by: %2</source>
        <translation>%1
起因：%2</translation>
    </message>
    <message>
        <source>There is no class %1 with a main method.</source>
        <translation>沒有帶 main 方法的類別 %1。</translation>
    </message>
    <message>
        <source>The sort needs a method compareTo(%1 other), or compare(WritableComparable a, WritableComparable b), and this code has neither.</source>
        <translation>排序需要 compareTo(%1 other) 或 compare(WritableComparable a, WritableComparable b) 方法，這段程式碼裡兩個都沒有。</translation>
    </message>
    <message>
        <source>Grouping needs a method compare(WritableComparable a, WritableComparable b), and this code has none.</source>
        <translation>分組需要 compare(WritableComparable a, WritableComparable b) 方法，這段程式碼裡沒有。</translation>
    </message>
    <message>
        <source>A partitioner needs a method getPartition(key, value, int numPartitions), and this code has none.</source>
        <translation>分區器需要 getPartition(key, value, int numPartitions) 方法，這段程式碼裡沒有。</translation>
    </message>
    <message>
        <source>The class %1 has to extend WritableComparator.</source>
        <translation>類別 %1 必須繼承 WritableComparator。</translation>
    </message>
    <message>
        <source>This code is a project: its driver sets %1 as %2, which this job does not have. Open it as a project, so that the driver runs. Or paste the same code for %2 too.</source>
        <translation>這段程式碼是一個專案：它的驅動類把 %1 設為%2，而本作業沒有這一項。請把它作為專案開啟，讓驅動類執行；或者把同樣的程式碼也貼上到%2處。</translation>
    </message>
    <message>
        <source>The key is Hadoop&apos;s own %1, whose compareTo cannot be replaced. Write compare(WritableComparable a, WritableComparable b) instead, or give the key a class name.</source>
        <translation>鍵是 Hadoop 自帶的 %1，它的 compareTo 無法替換。請改寫 compare(WritableComparable a, WritableComparable b)，或給鍵起一個類別名。</translation>
    </message>
    <message>
        <source>This class is named %1, but the job&apos;s key class is %2. Give both the same name.</source>
        <translation>這個類別叫 %1，而作業的鍵類別是 %2。請把兩者改成同一個名稱。</translation>
    </message>
    <message>
        <source>compareTo takes one parameter, the other key, and is not static.</source>
        <translation>compareTo 只有一個參數，即另一個鍵，而且不能是靜態方法。</translation>
    </message>
    <message>
        <source>The job lists the field %1, which the class %2 does not have. Give both the same fields.</source>
        <translation>作業列出了欄位 %1，但類別 %2 裡沒有它。請讓兩者的欄位一致。</translation>
    </message>
    <message>
        <source>The field %1 is declared as %2 here, but the job lists it as %3. Give both the same type.</source>
        <translation>欄位 %1 在這裡宣告為 %2，作業裡卻列為 %3。請讓兩者的類型一致。</translation>
    </message>
    <message>
        <source>More than one class here could be %1. Paste only the one that is meant.</source>
        <translation>這裡有不止一個類別可以作為%1。請只貼上要用的那一個。</translation>
    </message>
    <message>
        <source>java.lang.NullPointerException: Hadoop has no key objects to give to this comparator. Its constructor has to call super(%1.class, true).</source>
        <translation>java.lang.NullPointerException：Hadoop 沒有可以交給這個比較器的鍵物件。它的建構子必須呼叫 super(%1.class, true)。</translation>
    </message>
    <message>
        <source>The code ended its task with System.exit(%1).</source>
        <translation>程式碼用 System.exit(%1) 結束了它的任務。</translation>
    </message>
    <message>
        <source>The parameter of compareTo has to be of type %1 or Object.</source>
        <translation>compareTo 的參數類型必須是 %1 或 Object。</translation>
    </message>
    <message>
        <source>A partitioner is given the key and the value that the map emits, so this job needs getPartition(%1 key, %2 value, int numPartitions), in a class that extends Partitioner&lt;%1, %2&gt;.</source>
        <translation>分割槽器得到的是 map 輸出的鍵和值，所以本作業需要 getPartition(%1 key, %2 value, int numPartitions)，且它所在的類要繼承 Partitioner&lt;%1, %2&gt;。</translation>
    </message>
    <message>
        <source>%1
Infinity and NaN cannot be written in digits.</source>
        <translation>%1
Infinity 和 NaN 無法寫成數字。</translation>
    </message>
    <message>
        <source>The code passes the limit on size: %1 KiB of Java in one place.</source>
        <translation>程式碼超出了大小限制：每處最多 %1 KiB 的 Java。</translation>
    </message>
    <message>
        <source>This } closes nothing. There is one too many, or a { is missing.</source>
        <translation>這個 } 沒有與之配對的 {：要麼多了一個 }，要麼少了一個 {。</translation>
    </message>
    <message>
        <source>Only statements can go here, not a method or a class. Map, combine and reduce take just the body of their method. To run a whole Mapper or Reducer, open it with its driver as a project.</source>
        <translation>這裡只能寫語句，不能寫方法或類。map、combine 和 reduce 只接受方法體。要執行完整的 Mapper 或 Reducer，請連同驅動類一起作為專案開啟。</translation>
    </message>
    <message>
        <source>Here %1 means %2, which is probably the wrong import. The usual one is %3.</source>
        <translation>這裡的 %1 指的是 %2，多半是匯入了錯誤的套件。通常應匯入 %3。</translation>
    </message>
    <message>
        <source>There is no class %1 here. The job&apos;s key is of type %2, and its value of type %3. Any other class of your own has to be pasted too.</source>
        <translation>這裡沒有類別 %1。作業的鍵類型是 %2，值類型是 %3。你自己寫的其他類別也要一併貼上。</translation>
    </message>
    <message>
        <source>Here context has only write(key, value). For the rest of it, choose File &gt; Edit as a project.</source>
        <translation>這裡的 context 只有 write(key, value)。要用它的其他方法，請選擇「檔案 &gt; 作為專案編輯」。</translation>
    </message>
    <message>
        <source>context.write takes a key and a value, and both must be Writables, such as new Text(name), new IntWritable(sum) or NullWritable.get().
%1</source>
        <translation>context.write 需要一個鍵和一個值，兩者都必須是 Writable，例如 new Text(name)、new IntWritable(sum) 或 NullWritable.get()。
%1</translation>
    </message>
    <message>
        <source>In this job, context.write takes a key of type %1 and a value of type %2.
%3</source>
        <translation>在這個作業中，context.write 需要一個 %1 型別的鍵和一個 %2 型別的值。
%3</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>The setting “%1” belongs under %2.</source>
        <translation>設定「%1」應寫在 %2 之下。</translation>
    </message>
    <message>
        <source>A job file starts with the line “format = 1”, which is missing.</source>
        <translation>作業檔案應以「format = 1」這一行開頭，但這裡沒有。</translation>
    </message>
    <message>
        <source>There is no format %1. Write “format = 1”.</source>
        <translation>不存在格式 %1。請寫成「format = 1」。</translation>
    </message>
    <message>
        <source>“%1” must be a name, a colon and a type, such as &quot;price: double&quot;.</source>
        <translation>「%1」應由名稱、冒號和類型組成，例如 &quot;price: double&quot;。</translation>
    </message>
    <message>
        <source>“%1” is not a type for “%2”.</source>
        <translation>「%1」不是「%2」可用的類型。</translation>
    </message>
    <message>
        <source>The name of an input file is empty.</source>
        <translation>輸入檔案的名稱為空。</translation>
    </message>
    <message>
        <source>“%1” lists no field. Name one, or leave the setting out.</source>
        <translation>「%1」沒有列出任何欄位。請寫出一個欄位，或刪去這項設定。</translation>
    </message>
    <message>
        <source>“%1” must be one field, alone or followed by asc or desc, such as &quot;price desc&quot;.</source>
        <translation>「%1」應是一個欄位，後面可以跟 asc 或 desc，例如 &quot;price desc&quot;。</translation>
    </message>
    <message>
        <source>“split_points” is either &quot;auto&quot; or a list of keys.</source>
        <translation>「split_points」應為 &quot;auto&quot; 或由鍵組成的清單。</translation>
    </message>
    <message>
        <source>Start the lesson with the line [lesson], and keep all its tables together.</source>
        <translation>課程應以 [lesson] 這一行開頭，並且它的各個表要寫在一起。</translation>
    </message>
    <message>
        <source>There is no such job file.</source>
        <translation>找不到這個作業檔案。</translation>
    </message>
    <message>
        <source>This is a folder, not a job file.</source>
        <translation>這是資料夾，不是作業檔案。</translation>
    </message>
    <message>
        <source>The job file cannot be read: %1</source>
        <translation>無法讀取作業檔案：%1</translation>
    </message>
    <message>
        <source>The job file is over the limit of 16 MiB.</source>
        <translation>作業檔案超過了 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>The job cannot be saved: %1</source>
        <translation>無法儲存作業：%1</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1是否想寫「%2」？</translation>
    </message>
    <message>
        <source>%1 The choices are: %2.</source>
        <translation>%1可選的有：%2。</translation>
    </message>
    <message>
        <source>The bracket %1 closes nothing.</source>
        <translation>括號 %1 沒有與之配對的左括號。</translation>
    </message>
    <message>
        <source>Lists and tables are nested more than %1 deep.</source>
        <translation>清單和表的巢狀超過了 %1 層。</translation>
    </message>
    <message>
        <source>A job file may hold at most %1 values.</source>
        <translation>一個作業檔案最多只能有 %1 個值。</translation>
    </message>
    <message>
        <source>The name of a table must follow the bracket, as in [input].</source>
        <translation>方括號後面應是表名，例如 [input]。</translation>
    </message>
    <message>
        <source>The character %1 (U+%2) may stand only inside quotes. Type the quotes, commas, brackets and spaces of a job file in plain ASCII.</source>
        <translation>字元 %1（U+%2）只能出現在引號內。作業檔案中的引號、逗號、括號和空格請用英文半形輸入。</translation>
    </message>
    <message>
        <source>A job file must be saved as UTF-8, and this line is not.</source>
        <translation>作業檔案必須以 UTF-8 編碼儲存，而這一行不是 UTF-8。</translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation>這不是合法的 TOML：%1</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>沒有「%1」這項設定。</translation>
    </message>
    <message>
        <source>“%1” needs a list in square brackets here.</source>
        <translation>「%1」在這裡需要一個用方括號括起的清單。</translation>
    </message>
    <message>
        <source>“%1” needs text in quotes here.</source>
        <translation>「%1」在這裡需要帶引號的文字。</translation>
    </message>
    <message>
        <source>“%1” needs a whole number, without quotes, here.</source>
        <translation>「%1」在這裡需要不帶引號的整數。</translation>
    </message>
    <message>
        <source>“%1” needs a number, without quotes, here.</source>
        <translation>「%1」在這裡需要不帶引號的數字。</translation>
    </message>
    <message>
        <source>“%1” needs true or false, without quotes, here.</source>
        <translation>「%1」在這裡需要不帶引號的 true 或 false。</translation>
    </message>
    <message>
        <source>The setting “%1” is missing.</source>
        <translation>缺少設定「%1」。</translation>
    </message>
    <message>
        <source>“%1” must be a table, which starts with the line [%1].</source>
        <translation>「%1」必須是一個表，以 [%1] 這一行開頭。</translation>
    </message>
    <message>
        <source>“%1” may list at most %2 names.</source>
        <translation>「%1」最多只能列出 %2 個名稱。</translation>
    </message>
    <message>
        <source>“%1” cannot be a name in Java. Use letters, digits and _, start with a letter, and avoid keywords such as class.</source>
        <translation>「%1」不能用作 Java 中的名稱。請使用字母、數字和 _，以字母開頭，並避開 class 等關鍵字。</translation>
    </message>
    <message>
        <source>No column can be named “line”: in the map code that is the whole line.</source>
        <translation>欄不能命名為「line」：在 Map 程式碼中，它表示整行文字。</translation>
    </message>
    <message>
        <source>Two columns are named “%1”.</source>
        <translation>有兩欄都叫「%1」。</translation>
    </message>
    <message>
        <source>The input is either “files” or “text”, not both.</source>
        <translation>輸入只能是「files」或「text」之一，不能兩者都有。</translation>
    </message>
    <message>
        <source>The job has no input. List its data files in “input.files”.</source>
        <translation>作業沒有輸入。請在「input.files」中列出資料檔案。</translation>
    </message>
    <message>
        <source>For a tab, write the separator in double quotes: &quot;\t&quot;.</source>
        <translation>要表示定位字元，請把分隔符寫在雙引號裡：&quot;\t&quot;。</translation>
    </message>
    <message>
        <source>The separator cannot hold a quotation mark or a line end.</source>
        <translation>分隔符不能包含引號或換行符。</translation>
    </message>
    <message>
        <source>The separator is the character itself, such as &quot;,&quot; or &quot;\t&quot;, and not its name.</source>
        <translation>分隔符應寫字元本身，例如 &quot;,&quot; 或 &quot;\t&quot;，而不是它的名稱。</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Common ones are UTF-8, GB18030, Big5 and windows-1252.</source>
        <translation>沒有「%1」這種編碼。常用的有 UTF-8、GB18030、Big5 和 windows-1252。</translation>
    </message>
    <message>
        <source>Two fields are named “%1”.</source>
        <translation>有兩個欄位都叫「%1」。</translation>
    </message>
    <message>
        <source>The field “%1” needs the getter %2(), which is taken.</source>
        <translation>欄位「%1」需要 getter 方法 %2()，但這個名稱已被佔用。</translation>
    </message>
    <message>
        <source>“%1” is taken by Java or Hadoop. Choose another name for the class, or leave it out to use one field of a Writable type as it is.</source>
        <translation>「%1」已被 Java 或 Hadoop 佔用。請給類別另取一個名稱；若不寫類別名稱，單個 Writable 類型的欄位會被直接使用。</translation>
    </message>
    <message>
        <source>The class %1 has no fields.</source>
        <translation>類別 %1 沒有欄位。</translation>
    </message>
    <message>
        <source>No column is named “%1”, and no map code fills that field.</source>
        <translation>沒有名為「%1」的欄，也沒有 Map 程式碼來填充這個欄位。</translation>
    </message>
    <message>
        <source>The column “%1” has the type %2, which does not fit a field of type %3. Change one of the two types, or convert it in map code.</source>
        <translation>欄「%1」的類型是 %2，不能放進 %3 類型的欄位。請修改其中一個類型，或在 Map 程式碼中轉換。</translation>
    </message>
    <message>
        <source>The key needs at least one field, such as &quot;word: Text&quot;.</source>
        <translation>鍵至少需要一個欄位，例如 &quot;word: Text&quot;。</translation>
    </message>
    <message>
        <source>The key and the value cannot both have the class %1.</source>
        <translation>鍵和值的類別不能都叫 %1。</translation>
    </message>
    <message>
        <source>The job needs “input.columns”, or map code that reads each line.</source>
        <translation>作業需要「input.columns」，或者需要逐行讀取的 Map 程式碼。</translation>
    </message>
    <message>
        <source>“%1” is a field of the value, and a rule sees only the key. Move it into the key.</source>
        <translation>「%1」是值的欄位，而規則只能看到鍵。請把它移到鍵中。</translation>
    </message>
    <message>
        <source>The key has no field “%1”.</source>
        <translation>鍵沒有「%1」這個欄位。</translation>
    </message>
    <message>
        <source>The rule lists “%1” twice.</source>
        <translation>規則中「%1」出現了兩次。</translation>
    </message>
    <message>
        <source>A comparator is either “by” or “java”, not both.</source>
        <translation>比較器只能用「by」或「java」之一，不能兩者都有。</translation>
    </message>
    <message>
        <source>A split point is a whole key, with a value for each of: %1.</source>
        <translation>分割點是一個完整的鍵，以下每個欄位都要有值：%1。</translation>
    </message>
    <message>
        <source>Split point %1 needs a value of type %2 for “%3”.</source>
        <translation>第 %1 個分割點的「%3」需要 %2 類型的值。</translation>
    </message>
    <message>
        <source>A partitioner is only one of “by”, “split_points” and “java”.</source>
        <translation>分區器只能用「by」「split_points」和「java」中的一種。</translation>
    </message>
    <message>
        <source>“buffer_bytes” must be from 1 to %1.</source>
        <translation>「buffer_bytes」必須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>“spill_percent” must be above 0 and at most 1. For four fifths of the buffer, write 0.8.</source>
        <translation>「spill_percent」必須大於 0 且不超過 1。要表示緩衝區的八成，請寫 0.8。</translation>
    </message>
    <message>
        <source>“merge_factor” must be at least 2.</source>
        <translation>「merge_factor」至少為 2。</translation>
    </message>
    <message>
        <source>The Java of %1 is over the limit of 64 KiB.</source>
        <translation>%1的 Java 程式碼超過了 64 KiB 的上限。</translation>
    </message>
    <message>
        <source>This file is the job&apos;s input. Choose another name.</source>
        <translation>這個檔案是作業的輸入。請換一個名稱。</translation>
    </message>
    <message>
        <source>This job has format %1, and this version of ShuffleScope reads formats up to %2. Upgrade ShuffleScope to open it.</source>
        <translation>這個作業的格式是 %1，而此版本的 ShuffleScope 最高只能讀取格式 %2。請升級 ShuffleScope 後再開啟。</translation>
    </message>
    <message>
        <source>“totals” is either &quot;skip&quot; or &quot;keep&quot;.</source>
        <translation>「totals」只能是 &quot;skip&quot; 或 &quot;keep&quot;。</translation>
    </message>
    <message>
        <source>Between double quotes, a backslash starts an escape such as \t. Write a path with / in place of \, or put the text in single quotes: &apos;C:\data\words.txt&apos;.</source>
        <translation>在雙引號中，反斜線表示跳脫，例如 \t。請在路徑中用 / 代替 \，或者改用單引號：&apos;C:\data\words.txt&apos;。</translation>
    </message>
    <message>
        <source>The number of title rows must be from 0 to %1.</source>
        <translation>標題列數必須在 0 到 %1 之間。</translation>
    </message>
    <message>
        <source>“decimal_mark” is either &quot;.&quot; or &quot;,&quot;.</source>
        <translation>「decimal_mark」只能是 &quot;.&quot; 或 &quot;,&quot;。</translation>
    </message>
    <message>
        <source>A project cannot have “%1”, since its driver sets up each job. Only input.records_per_map, partition.reducers and [shuffle] can override it.</source>
        <translation>專案不能有「%1」，因為每個作業都由驅動類別設定。只有 input.records_per_map、partition.reducers 和 [shuffle] 可以覆蓋驅動類別的設定。</translation>
    </message>
    <message>
        <source>“statics” is either &quot;shared&quot; or &quot;per-task&quot;.</source>
        <translation>「statics」只能是 &quot;shared&quot; 或 &quot;per-task&quot;。</translation>
    </message>
    <message>
        <source>Under [project.files], put the program&apos;s path in quotes, and give it a file or rows: &quot;in/a.txt&quot; = &quot;a.txt&quot;, or &quot;in/a.txt&quot; = { text = &quot;one row&quot; }.</source>
        <translation>在 [project.files] 下，請給程式中的路徑加上引號，並指定檔案或資料：&quot;in/a.txt&quot; = &quot;a.txt&quot;，或 &quot;in/a.txt&quot; = { text = &quot;一列資料&quot; }。</translation>
    </message>
    <message>
        <source>A job file with a [project] table starts with the line “format = 2”.</source>
        <translation>帶有 [project] 表的作業檔案要以「format = 2」這一行開頭。</translation>
    </message>
    <message>
        <source>The project has no sources. List its folders, .java files or .zip in “project.sources”.</source>
        <translation>專案沒有原始碼。請在「project.sources」中列出它的資料夾、.java 檔案或 .zip。</translation>
    </message>
    <message>
        <source>One of the program&apos;s paths is empty.</source>
        <translation>程式的路徑中有一個是空的。</translation>
    </message>
    <message>
        <source>A MapTask needs at least 1 record.</source>
        <translation>每個 MapTask 至少要有 1 筆記錄。</translation>
    </message>
    <message>
        <source>“%1” counts from %2.</source>
        <translation>「%1」從 %2 開始計數。</translation>
    </message>
    <message>
        <source>“%1” can be at most %2.</source>
        <translation>「%1」最大只能是 %2。</translation>
    </message>
    <message>
        <source>A bookmark needs a “step”, such as step = &quot;sort-compare&quot;.</source>
        <translation>書籤必須有「step」，例如 step = &quot;sort-compare&quot;。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of step.</source>
        <translation>沒有「%1」這種步驟。</translation>
    </message>
    <message>
        <source>A job file with a [tour] table starts with the line “format = 2”.</source>
        <translation>帶有 [tour] 表的作業檔案要以「format = 2」這一行開頭。</translation>
    </message>
    <message>
        <source>Start each bookmark with the line [[tour.bookmark]], in double brackets.</source>
        <translation>每個書籤都要以 [[tour.bookmark]] 這一行開頭，方括號要寫兩層。</translation>
    </message>
    <message>
        <source>There must be one split point fewer than ReduceTasks. ReduceTasks: %1; split points: %2.</source>
        <translation>分割點必須比 ReduceTask 少一個。現有 %1 個 ReduceTask、%2 個分割點。</translation>
    </message>
    <message>
        <source>The number of ReduceTasks must be from 1 to %1.</source>
        <translation>ReduceTask 的個數必須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>With several ReduceTasks the job needs a partitioner: “by”, “split_points” or “java”.</source>
        <translation>有多個 ReduceTask 時，作業需要分區器：「by」「split_points」或「java」。</translation>
    </message>
    <message>
        <source>“%1” is neither a part of a job nor a .java file.</source>
        <translation>「%1」既不是作業的一個部分，也不是 .java 檔案。</translation>
    </message>
    <message>
        <source>Each set of hidden data needs a name.</source>
        <translation>每組隱藏資料都需要一個名字。</translation>
    </message>
    <message>
        <source>The hidden data “%1” has both “files” and “text”. Keep one of them.</source>
        <translation>隱藏資料「%1」同時有「files」和「text」。請只保留一個。</translation>
    </message>
    <message>
        <source>The hidden data “%1” has “paths”, which only a project can have.</source>
        <translation>隱藏資料「%1」有「paths」，但只有專案才能有這一項。</translation>
    </message>
    <message>
        <source>The hidden data “%1” is empty. Give it “files” or “text”.</source>
        <translation>隱藏資料「%1」是空的。請為它設定「files」或「text」。</translation>
    </message>
    <message>
        <source>“may_change” names the file %1, but only a project has source files.</source>
        <translation>「may_change」中有檔案 %1，但只有專案才有原始檔。</translation>
    </message>
    <message>
        <source>In a project, “may_change” names code by its .java file, and not as “%1”.</source>
        <translation>在專案中，「may_change」用 .java 檔名指明程式碼，不能寫「%1」。</translation>
    </message>
    <message>
        <source>A job file with an [assignment] table starts with the line “format = 2”.</source>
        <translation>含有 [assignment] 表的作業檔案，要以「format = 2」這一行開頭。</translation>
    </message>
    <message>
        <source>Start each set of hidden data with its name, as in [assignment.hidden.ties].</source>
        <translation>每組隱藏資料要以它的名字開頭，例如 [assignment.hidden.ties]。</translation>
    </message>
    <message>
        <source>The students&apos; copy of an assignment cannot have hidden data.</source>
        <translation>題目的學生版不能含有隱藏資料。</translation>
    </message>
    <message>
        <source>Two sets of hidden data are called “%1”.</source>
        <translation>有兩組隱藏資料都叫「%1」。</translation>
    </message>
    <message>
        <source>“%1” must be a file, a colon, a space and a method, as in “Sum.java: Sum.add(int)”.</source>
        <translation>「%1」必須依次是檔案、冒號、空格和方法，例如「Sum.java: Sum.add(int)」。</translation>
    </message>
</context>
<context>
    <name>JobPanel</name>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner（合併）</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>All lessons…</source>
        <translation>全部課程…</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>術語表</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>離開課程</translation>
    </message>
    <message>
        <source>The task could not be checked.</source>
        <translation>無法檢查這道練習。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>The lesson cannot be opened</source>
        <translation>無法開啟課程</translation>
    </message>
    <message>
        <source>Your progress in this lesson cannot be kept. It is tried again at each page and each check.

%1</source>
        <translation>無法儲存你在本課的進度。每次換頁或檢查時都會重試。

%1</translation>
    </message>
    <message>
        <source>There is no table [lesson.jobs.%1].</source>
        <translation>沒有 [lesson.jobs.%1] 這個表。</translation>
    </message>
    <message>
        <source>The variation “%1” extends itself.</source>
        <translation>變體「%1」繼承了它自己。</translation>
    </message>
    <message>
        <source>This job has no [lesson] table, so it is not a lesson.</source>
        <translation>這個作業沒有 [lesson] 表，所以不是課程。</translation>
    </message>
    <message>
        <source>the number of MapTasks</source>
        <translation>MapTask 的個數</translation>
    </message>
    <message>
        <source>the key, the value or the map code</source>
        <translation>鍵、值或 map 程式碼</translation>
    </message>
    <message>
        <source>the number of reducers</source>
        <translation>reducer 的個數</translation>
    </message>
    <message>
        <source>the buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>the merge factor</source>
        <translation>歸併因子</translation>
    </message>
    <message>
        <source>The lesson needs “%1” here.</source>
        <translation>課程在這裡需要「%1」。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”.</source>
        <translation>「%1」不能是「%2」。</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>「%1」必須在 %2 到 %3 之間。</translation>
    </message>
    <message>
        <source>Variations extend one another more than %1 deep.</source>
        <translation>變體之間的繼承超過了 %1 層。</translation>
    </message>
    <message>
        <source>“%1” needs a stop in braces, such as { step = &quot;end&quot; }.</source>
        <translation>「%1」需要一個寫在大括號裡的停靠點，例如 { step = &quot;end&quot; }。</translation>
    </message>
    <message>
        <source>“nth” counts from 1, or back from -1.</source>
        <translation>「nth」從 1 起正著數，或從 -1 起倒著數。</translation>
    </message>
    <message>
        <source>A choice in braces needs its text, such as en = &quot;Yes&quot;.</source>
        <translation>寫在大括號裡的選項需要文字，例如 zh_TW = &quot;是&quot;。</translation>
    </message>
    <message>
        <source>A question needs either “measure” or “answer”.</source>
        <translation>每個問題需要「measure」或「answer」，二者選一。</translation>
    </message>
    <message>
        <source>A question needs “to”: the stop at which its answer is shown.</source>
        <translation>問題需要「to」，即揭曉答案的停靠點。</translation>
    </message>
    <message>
        <source>“max_share” must be above 0 and at most 1.</source>
        <translation>「max_share」必須大於 0 且不超過 1。</translation>
    </message>
    <message>
        <source>Start each page with [[lesson.page]], in double brackets.</source>
        <translation>每一頁要以 [[lesson.page]] 開頭，注意是雙層方括號。</translation>
    </message>
    <message>
        <source>A lesson needs at least one [[lesson.page]] or a [lesson.task].</source>
        <translation>課程至少需要一個 [[lesson.page]] 或一個 [lesson.task]。</translation>
    </message>
    <message>
        <source>%1 is %2, and can be brought down to %3.</source>
        <translation>%1 是 %2，還可以降到 %3。</translation>
    </message>
    <message>
        <source>%1 is %2, and can be brought down to %3. The extra work shows at the key %4.</source>
        <translation>%1 是 %2，還可以降到 %3。多出來的開銷從鍵 %4 開始。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, from the key %4 to the key %5. It may get at most %6.</source>
        <translation>%3 筆記錄中有 %2 筆分給了 ReduceTask %1（從鍵 %4 到鍵 %5），而它最多只能分到 %6 筆。</translation>
    </message>
    <message>
        <source>The job cannot run.</source>
        <translation>作業無法執行。</translation>
    </message>
    <message>
        <source>The job fails.</source>
        <translation>作業失敗了。</translation>
    </message>
    <message>
        <source>Solve this task without changing %1. Undo that change, or reset the task.</source>
        <translation>這道練習不允許修改這一項：%1。請復原該修改，或重設練習。</translation>
    </message>
    <message>
        <source>The number of reducers is %1, where %2 is expected.</source>
        <translation>reducer 的個數是 %1，應該是 %2。</translation>
    </message>
    <message>
        <source>The run of this page&apos;s job has no step that matches “%1”.</source>
        <translation>這一頁的作業執行時，沒有任何一步符合「%1」。</translation>
    </message>
    <message>
        <source>The answer is “%1”, which is not among the choices.</source>
        <translation>答案是「%1」，但選項裡沒有它。</translation>
    </message>
    <message>
        <source>This page&apos;s “to” is not after the step at which the page starts. Set “from”.</source>
        <translation>這一頁的「to」不在起始步驟之後。請設定「from」。</translation>
    </message>
    <message>
        <source>No record has the key “%1”.</source>
        <translation>沒有鍵為「%1」的記錄。</translation>
    </message>
    <message>
        <source>This page&apos;s “measure” cannot be taken at the step where the page stops.</source>
        <translation>這一頁停下的那一步，取不到「measure」要的值。</translation>
    </message>
    <message>
        <source>The solution does not pass its own task. %1</source>
        <translation>參考答案沒有通過它自己的練習。%1</translation>
    </message>
    <message>
        <source>The task&apos;s job passes as it is handed out, so there is nothing to do.</source>
        <translation>練習給出的作業不用修改就能通過，學生無事可做。</translation>
    </message>
    <message>
        <source>“%1” has no rule or code to show.</source>
        <translation>「%1」沒有可顯示的規則或程式碼。</translation>
    </message>
    <message>
        <source>Line %1 of %2 should not be there:
%3</source>
        <translation>%2 的第 %1 行是多餘的：
%3</translation>
    </message>
    <message>
        <source>Line %1 of %2 is:
%3
It should be:
%4</source>
        <translation>%2 的第 %1 行是：
%3
應該是：
%4</translation>
    </message>
    <message>
        <source>The output lacks this line:
%1</source>
        <translation>輸出缺少這一行：
%1</translation>
    </message>
    <message>
        <source>The job is far larger than it needs to be. %1</source>
        <translation>作業的規模遠遠超過所需。%1</translation>
    </message>
    <message>
        <source>A lesson&apos;s job must be small enough to animate. %1</source>
        <translation>課程裡的作業必須小到可以播放動畫。%1</translation>
    </message>
    <message>
        <source>Two groups were joined. The keys %1 and %2 should be in different reduce calls, but the comparator that groups them returns 0.</source>
        <translation>兩組被併成了一組：鍵 %1 和 %2 應該分屬兩次 reduce 呼叫，分組時比較器卻傳回了 0。</translation>
    </message>
    <message>
        <source>A group was split. The keys %1 and %2 should share one reduce call, but the partitioner sends them to ReduceTask %3 and ReduceTask %4.</source>
        <translation>同一組被拆開了：鍵 %1 和 %2 應該進入同一次 reduce 呼叫，分區器卻把它們分給了 ReduceTask %3 和 ReduceTask %4。</translation>
    </message>
    <message>
        <source>A group was split. The keys %1 and %2 should share one reduce call, but the sort puts %3 between them.</source>
        <translation>同一組被拆開了：鍵 %1 和 %2 應該進入同一次 reduce 呼叫，排序卻把 %3 排在了它們中間。</translation>
    </message>
    <message>
        <source>A group was split. The keys %1 and %2 should share one reduce call, but the comparator that groups them does not return 0.</source>
        <translation>同一組被拆開了：鍵 %1 和 %2 應該進入同一次 reduce 呼叫，分組時比較器卻沒有傳回 0。</translation>
    </message>
    <message>
        <source>“%1” is only for a lesson whose job is a project.</source>
        <translation>「%1」只適用於以專案為作業的課程。</translation>
    </message>
    <message>
        <source>For a project, “second_data” is a table of files, as [project.files] is.</source>
        <translation>對於專案，「second_data」是一張檔案表，寫法與 [project.files] 相同。</translation>
    </message>
    <message>
        <source>A lesson holds its own Java. Put each file under [project.texts], by its name alone, and leave out “sources”.</source>
        <translation>課程的 Java 程式碼要寫在課程檔案裡。請把每個檔案放到 [project.texts] 下，只寫檔名，並去掉「sources」。</translation>
    </message>
    <message>
        <source>ReduceTask %1 gets %2 of the %3 records, all with the key %4. It may get at most %5.</source>
        <translation>%3 筆記錄中，ReduceTask %1 收到了 %2 筆，鍵全是 %4。它最多只能收到 %5 筆。</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作業 %1：%2</translation>
    </message>
    <message>
        <source>The job has %1 MapTasks. It may have at most %2.</source>
        <translation>作業有 %1 個 MapTask，最多只能有 %2 個。</translation>
    </message>
    <message>
        <source>This is not the task&apos;s job. Reset the task.</source>
        <translation>這不是這道練習的作業。請重設練習。</translation>
    </message>
    <message>
        <source>The driver fails.</source>
        <translation>驅動類執行失敗。</translation>
    </message>
    <message>
        <source>The driver stops after job %1, and a further job is needed. A job runs only when you call its waitForCompletion.</source>
        <translation>驅動類別在作業 %1 之後就結束了，但還需要一個作業。只有呼叫了 waitForCompletion，作業才會執行。</translation>
    </message>
    <message>
        <source>“chain_job” is %1, but the program&apos;s last job is number %2.</source>
        <translation>「chain_job」是 %1，但程式的最後一個作業是第 %2 個。</translation>
    </message>
    <message>
        <source>The project has no file “%1”.</source>
        <translation>專案中沒有檔案「%1」。</translation>
    </message>
    <message>
        <source>%1 does not have this text. Copy it exactly, with its spaces.</source>
        <translation>%1 中沒有這段文字。請連同空格原樣複製。</translation>
    </message>
    <message>
        <source>%1 has this text more than once. Give a longer piece of it.</source>
        <translation>這段文字在 %1 中不止出現一次。請給出更長的一段。</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Each lesson takes five to ten minutes: predict, watch, change, check.</source>
        <translation>每課五到十分鐘：先預測，再觀看，然後動手修改，最後檢查。</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>開啟課程檔案…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>開啟課程檔案</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>課程 (*.toml)</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>At the task</source>
        <translation>正在做練習</translation>
    </message>
    <message>
        <source>On page %1</source>
        <translation>學到第 %1 頁</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>What you learn</source>
        <translation>學習內容</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Write one</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Starts a new lesson on the open job.</source>
        <translation>用當前開啟的作業新建一節課。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>✓ With the solution</source>
        <translation>✓ 看答案後完成</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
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
        <source>× You said: %1
The answer: %2</source>
        <translation>× 你的預測：%1
答案：%2</translation>
    </message>
    <message>
        <source>%1 so far: %2</source>
        <translation>%1 目前為 %2</translation>
    </message>
</context>
<context>
    <name>LessonTask</name>
    <message>
        <source>× Right on the lesson&apos;s data, but not on a second data set.</source>
        <translation>× 用本課的資料結果正確，換一組資料就不對了。</translation>
    </message>
    <message>
        <source>× Not yet.</source>
        <translation>× 還不對。</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>提示 %1：%2</translation>
    </message>
    <message>
        <source>✓ Passed, on the lesson&apos;s data and on a second data set.</source>
        <translation>✓ 通過！用本課的資料和另一組資料，結果都正確。</translation>
    </message>
    <message>
        <source>Show me, on that data</source>
        <translation>用那組資料看看錯在哪裡</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看看錯在哪一步</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>參考答案</translation>
    </message>
    <message>
        <source>Reset task</source>
        <translation>重設練習</translation>
    </message>
    <message>
        <source>Puts back the job and the data as they were at the start.</source>
        <translation>把作業和資料恢復成練習開始時的樣子。</translation>
    </message>
    <message>
        <source>✓ Passed, after the solution was shown.</source>
        <translation>✓ 通過（看過參考答案）。</translation>
    </message>
    <message>
        <source>Puts a solution in the job panel. Undo brings back your own. Your progress will say that you saw it.</source>
        <translation>把參考答案放進作業面板。撤銷可以找回你自己的內容。進度中會記下你看過答案。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Present (F11)</source>
        <translation>簡報 (F11)</translation>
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
    <message>
        <source>Mark homework…</source>
        <translation>批改作業…</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>返回成績表</translation>
    </message>
    <message>
        <source>The output is right on all the data.</source>
        <translation>在全部資料上輸出都正確。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>透過</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>第一處差異</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>診斷</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>The marks are saved as %1.</source>
        <translation>成績表已儲存為 %1。</translation>
    </message>
    <message>
        <source>There is no run of %1 to open. %2</source>
        <translation>%1 沒有可以開啟的執行過程。%2</translation>
    </message>
    <message>
        <source>The solution writes nothing, so there is no answer to mark by.</source>
        <translation>參考答案沒有任何輸出，無法據此批改。</translation>
    </message>
    <message>
        <source>The submission changes %1, which the assignment does not allow.</source>
        <translation>提交的內容修改了%1，而題目不允許修改它。</translation>
    </message>
    <message>
        <source>“may_change” names %1, and the solution has no such file.</source>
        <translation>「may_change」中有 %1，但參考答案沒有這個檔案。</translation>
    </message>
    <message>
        <source>The assignment is to change parts of a project, and this is a job of rules.</source>
        <translation>題目要求修改專案的某些部分，提交的卻是由規則組成的作業。</translation>
    </message>
    <message>
        <source>The assignment is to change parts of its job file, and this is a project.</source>
        <translation>題目要求修改作業檔案的某些部分，提交的卻是專案。</translation>
    </message>
    <message>
        <source>Each output file must have the lines of the solution&apos;s file, in any order.</source>
        <translation>每個輸出檔案的行必須與參考答案的對應檔案相同，順序不限。</translation>
    </message>
    <message>
        <source>Each output file must have the lines of the solution&apos;s file, in its order. The order of ties is free.</source>
        <translation>每個輸出檔案的行及其順序必須與參考答案的對應檔案相同。並列記錄的順序不限。</translation>
    </message>
    <message>
        <source>The number of reducers and the order of the lines are free.</source>
        <translation>Reducer 的個數和行的順序都不限。</translation>
    </message>
    <message>
        <source>The number of reducers is free. Each output file must be in the solution&apos;s order, except for ties.</source>
        <translation>Reducer 的個數不限。除並列記錄外，每個輸出檔案內部的順序必須與參考答案相同。</translation>
    </message>
    <message>
        <source>The number of reducers is free. Each output file must hold whole groups, in the solution&apos;s order, except for ties.</source>
        <translation>Reducer 的個數不限。每個輸出檔案中的分組必須完整；除並列記錄外，順序必須與參考答案相同。</translation>
    </message>
    <message>
        <source>The number of reducers is free. Read in turn, the output files must be in the solution&apos;s order, except for ties.</source>
        <translation>Reducer 的個數不限。各輸出檔案依次連起來，除並列記錄外，順序必須與參考答案相同。</translation>
    </message>
    <message>
        <source>The output has no file whose name starts with %1.</source>
        <translation>輸出中沒有名字以 %1 開頭的檔案。</translation>
    </message>
    <message>
        <source>ReduceTask %1: %2</source>
        <translation>ReduceTask %1：%2</translation>
    </message>
    <message>
        <source>On the hidden data “%1”: %2</source>
        <translation>在隱藏資料「%1」上：%2</translation>
    </message>
    <message>
        <source>The solution runs no job.</source>
        <translation>參考答案沒有執行任何作業。</translation>
    </message>
    <message>
        <source>This is the students&apos; copy of the assignment, which has no solution. Mark with the teacher&apos;s file.</source>
        <translation>這是題目的學生版，其中沒有參考答案。請用教師版檔案批改。</translation>
    </message>
    <message>
        <source>%1
This is about the assignment itself, so nothing was marked.</source>
        <translation>%1
這是題目本身的問題，因此沒有批改任何內容。</translation>
    </message>
    <message>
        <source>The program does not read the assignment&apos;s data.</source>
        <translation>程式沒有讀取題目的資料。</translation>
    </message>
    <message>
        <source>The output does not come from the input: it stays the same when rows of the input are left out.</source>
        <translation>輸出不是由輸入得出的：去掉輸入中的一些行，輸出仍然不變。</translation>
    </message>
    <message>
        <source>It cannot be compiled.</source>
        <translation>無法編譯。</translation>
    </message>
    <message>
        <source>The program reads %1, for which the assignment has no data.</source>
        <translation>程式要讀取 %1，但題目沒有與之對應的資料。</translation>
    </message>
    <message>
        <source>The program ends before it has run a job.</source>
        <translation>程式還沒有執行作業就結束了。</translation>
    </message>
    <message>
        <source>It was stopped after %1 seconds. Is there a loop that never ends?</source>
        <translation>執行 %1 秒後被終止。是不是有死迴圈？</translation>
    </message>
    <message>
        <source>Line %1 of %2 has other tabs or spaces than it should:
%3
It should be:
%4</source>
        <translation>%2 的第 %1 行中，製表符或空格不對：
%3
應該是：
%4</translation>
    </message>
    <message>
        <source>The lines are in the wrong order. Line %1 of %2 is:
%3
It should be:
%4</source>
        <translation>行的順序不對。%2 的第 %1 行是：
%3
應該是：
%4</translation>
    </message>
    <message>
        <source>The lines are in the wrong order. Line %1 of %2 is:
%3
It should come before:
%4</source>
        <translation>行的順序不對。%2 的第 %1 行是：
%3
它應該排在這一行之前：
%4</translation>
    </message>
    <message>
        <source>A group was split. Line %1 of %2 is:
%3
It should be in one file with this line of %4:
%5</source>
        <translation>同一組被拆開了。%2 的第 %1 行是：
%3
它應該與 %4 中的這一行在同一個檔案裡：
%5</translation>
    </message>
    <message>
        <source>The data for %1 lies in a .zip and is not UTF-8. Unpack the assignment.</source>
        <translation>%1 的資料在 .zip 中，而且不是 UTF-8。請先把題目解壓。</translation>
    </message>
    <message>
        <source>The solution does not read the path %1.</source>
        <translation>參考答案沒有讀取路徑 %1。</translation>
    </message>
    <message>
        <source>There are several programs. The one that passed is %1.</source>
        <translation>有多個程式。透過的是 %1。</translation>
    </message>
    <message>
        <source>There are several programs. The one that came nearest is %1.</source>
        <translation>有多個程式。最接近正確的是 %1。</translation>
    </message>
    <message>
        <source>The search for findings could not be finished.</source>
        <translation>診斷未能完成。</translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation>%1（%2，第 %3 行）</translation>
    </message>
    <message>
        <source>There is not enough memory to run it.</source>
        <translation>記憶體不足，無法執行。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成績表</translation>
    </message>
    <message>
        <source>The output is far too large.</source>
        <translation>輸出過大。</translation>
    </message>
    <message>
        <source>The output file %1 is not text, so it cannot be compared.</source>
        <translation>輸出檔案 %1 不是文字，無法比較。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>無法讀取 %1。</translation>
    </message>
    <message>
        <source>%1 is a link, and was not followed.</source>
        <translation>%1 是連結，沒有讀取它指向的內容。</translation>
    </message>
    <message>
        <source>%1 lies within too many archives.</source>
        <translation>%1 外面的壓縮包層數太多。</translation>
    </message>
    <message>
        <source>%1 is there twice. The last one was used.</source>
        <translation>%1 出現了兩次，採用的是最後一個。</translation>
    </message>
    <message>
        <source>The submission is too large. It may hold %1 MB of Java and job files, and %2 MB of .zip files.</source>
        <translation>提交的內容太大。Java 和作業檔案最多 %1 MB，.zip 檔案最多 %2 MB。</translation>
    </message>
    <message>
        <source>The submission has more than %1 files.</source>
        <translation>提交的內容超過 %1 個檔案。</translation>
    </message>
    <message>
        <source>This is no folder. Put the submissions into one, with a folder, a .zip or a job file for each student.</source>
        <translation>這不是資料夾。請把提交的內容放進一個資料夾，每個學生一個資料夾、.zip 或作業檔案。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>沒有這個資料夾。</translation>
    </message>
    <message>
        <source>This folder holds no submission.</source>
        <translation>這個資料夾中沒有提交的內容。</translation>
    </message>
    <message>
        <source>The job file names Java that was not handed in with it. Put both into one folder or .zip.</source>
        <translation>作業檔案引用的 Java 沒有一起提交。請把兩者放進同一個資料夾或 .zip。</translation>
    </message>
    <message>
        <source>%1 cannot be opened, since it is not a .zip. Unpack it, and mark again.</source>
        <translation>%1 不是 .zip，無法開啟。請解壓後重新批改。</translation>
    </message>
    <message>
        <source>There is only compiled Java, such as %1. The .java files are needed.</source>
        <translation>只有編譯後的 Java，例如 %1。需要的是 .java 檔案。</translation>
    </message>
    <message>
        <source>%1 is a document. There is no Java and no job file to run.</source>
        <translation>%1 是文件。沒有可以執行的 Java 或作業檔案。</translation>
    </message>
    <message>
        <source>The submission is empty.</source>
        <translation>提交的內容是空的。</translation>
    </message>
    <message>
        <source>There is no Java and no job file to run, only other files such as %1.</source>
        <translation>沒有可以執行的 Java 或作業檔案，只有 %1 之類的其他檔案。</translation>
    </message>
    <message>
        <source>Line %1 of %2 repeats a row, where another row of the tie should be:
%3</source>
        <translation>%2 的第 %1 行重複了一條記錄，這裡應該是並列的另一條記錄：
%3</translation>
    </message>
    <message>
        <source>These programs were handed in:
%1</source>
        <translation>提交了這些程式：
%1</translation>
    </message>
    <message>
        <source>The version that was marked leaves out these files:
%1</source>
        <translation>批改所用的版本不包含這些檔案：
%1</translation>
    </message>
    <message>
        <source>ShuffleScope failed while it marked this submission: %1</source>
        <translation>ShuffleScope 在批改這份提交時出錯：%1</translation>
    </message>
    <message>
        <source>Check this one yourself. The order of ties changes what the solution writes, and there are too many orders to try. In the nearest one:
%1</source>
        <translation>請親自檢查這一份。並列記錄的順序會改變參考答案的輸出，而順序太多，無法逐一嘗試。按最接近的順序：
%1</translation>
    </message>
    <message>
        <source>Check this one yourself. The solution writes this if it gets its groups in another order, which is right only if their rows tie. In the solution&apos;s own order:
%1</source>
        <translation>請親自檢查這一份。參考答案按另一種順序收到各個分組時，也會寫出這樣的輸出；只有這些記錄確實並列，它才正確。按參考答案自己的順序：
%1</translation>
    </message>
    <message>
        <source>For you to check: %1. Their rows say why.</source>
        <translation>需要你檢查：%1 人。原因寫在各自的行中。</translation>
    </message>
    <message>
        <source>check</source>
        <translation>待檢查</translation>
    </message>
    <message>
        <source>Check this one yourself. It is right if the task is to group, and wrong if the task is to sort. To settle this for all, set free_reducers = true for grouping, or order_counts = true for sorting. As a sort:
%1</source>
        <translation>請親自檢查這一份。如果題目只要求分組，它是正確的；如果要求排序，它是錯誤的。要對全班統一判定：只要求分組請設定 free_reducers = true，要求排序請設定 order_counts = true。按排序來判：
%1</translation>
    </message>
    <message>
        <source>Check this one yourself. The solution&apos;s map chooses rows by their order in its input. Other rows are right if they tie with those:
%1</source>
        <translation>請親自檢查這一份。參考答案的 map 按輸入中的先後取捨記錄。若這份作業選的記錄與它們並列，也是對的：
%1</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>map() is still on line %1, “%2”.</source>
        <translation>map() 還在處理第 %1 行「%2」。</translation>
    </message>
    <message>
        <source>map() reads line %1, “%2”.</source>
        <translation>map() 讀入第 %1 行「%2」。</translation>
    </message>
    <message>
        <source>It emits the key %1, with no value.</source>
        <translation>輸出鍵 %1，沒有值。</translation>
    </message>
    <message>
        <source>It emits the key %1 with the value %2.</source>
        <translation>輸出鍵 %1，值為 %2。</translation>
    </message>
    <message>
        <source>getPartition returns %1 for %2.</source>
        <translation>getPartition 對 %2 傳回 %1。</translation>
    </message>
    <message>
        <source>The keys gave no split point, so there is one range.</source>
        <translation>從這些鍵中取不出分割點，所以只有一個區間。</translation>
    </message>
    <message>
        <source>It emits nothing.</source>
        <translation>沒有輸出任何記錄。</translation>
    </message>
    <message>
        <source>Line %1 of its Java decides.</source>
        <translation>結果由 Java 程式碼第 %1 行給出。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The combiner is called for %1 alone.</source>
        <translation>這一組只有 %1，同樣要呼叫 Combiner。</translation>
    </message>
    <message>
        <source>The combiner is called for %1 records with key %2.</source>
        <translation>鍵為 %2 的 %1 筆記錄交給 Combiner。</translation>
    </message>
    <message>
        <source>The combiner is called for key %1 with the values %2.</source>
        <translation>呼叫 Combiner，鍵是 %1，值是 %2。</translation>
    </message>
    <message>
        <source>It emits %1, and only that is written.</source>
        <translation>它輸出 %1，寫入磁碟的只有這個結果。</translation>
    </message>
    <message>
        <source>Only the segment from %1 holds records of P%2.</source>
        <translation>只有來自%1 的段裡有 P%2 的記錄。</translation>
    </message>
    <message>
        <source>So this merge has nothing to compare, and copies them.</source>
        <translation>所以這次歸併無需比較，照抄即可。</translation>
    </message>
    <message>
        <source>Each is sorted already, so only their heads are compared.</source>
        <translation>每一段都已有序，所以只需比較各段的隊首。</translation>
    </message>
    <message>
        <source>%1 segments of P%2 are merged into one.</source>
        <translation>把 P%2 的 %1 個段歸併成一個。</translation>
    </message>
    <message>
        <source>A pass takes at most %1, the shortest first, so another pass will follow.</source>
        <translation>每輪最多歸併 %1 個段，先挑短的，所以之後還有一輪。</translation>
    </message>
    <message>
        <source>Next, the stream is cut into groups.</source>
        <translation>接下來把這串資料流切分成組。</translation>
    </message>
    <message>
        <source>This pass wrote a new segment of %1, which waits with the others.</source>
        <translation>這一輪寫出一個 %1 的新段，和其餘的段一起等待歸併。</translation>
    </message>
    <message>
        <source>Its records will be written again, and so count again in Spilled Records.</source>
        <translation>這些記錄還要再寫一次，所以會再次計入 Spilled Records。</translation>
    </message>
    <message>
        <source>It holds no records, so it is dropped.</source>
        <translation>段裡沒有記錄，直接丟棄。</translation>
    </message>
    <message>
        <source>It holds one record, %1.</source>
        <translation>段裡只有一筆記錄：%1。</translation>
    </message>
    <message>
        <source>It holds %1 records, from %2 to %3.</source>
        <translation>段裡有 %1 筆記錄，從 %2 到 %3。</translation>
    </message>
    <message>
        <source>The sort comparator takes the heads %1 and %2.</source>
        <translation>排序比較器比較隊首 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1: a tie.</source>
        <translation>傳回 %1：兩者相等。</translation>
    </message>
    <message>
        <source>reduce() writes “%1”.</source>
        <translation>reduce() 寫出「%1」。</translation>
    </message>
    <message>
        <source>reduce() writes %1 lines, the last of them “%2”.</source>
        <translation>reduce() 寫出 %1 行，最後一行是「%2」。</translation>
    </message>
    <message>
        <source>The loop takes the next value, and the same key object now holds %1.</source>
        <translation>迴圈取出下一個值，同一個 key 物件的內容變成了 %1。</translation>
    </message>
    <message>
        <source>The loop takes a value, and the key object holds %1.</source>
        <translation>迴圈取出一個值，key 物件的內容是 %1。</translation>
    </message>
    <message>
        <source>The loop takes the value %1, and the same key object now holds %2.</source>
        <translation>迴圈取出值 %1，同一個 key 物件的內容變成了 %2。</translation>
    </message>
    <message>
        <source>The loop takes the value %1, and the key object holds %2.</source>
        <translation>迴圈取出值 %1，key 物件的內容是 %2。</translation>
    </message>
    <message>
        <source>It still writes %1, as an empty file.</source>
        <translation>它仍會寫出 %1，只是檔案為空。</translation>
    </message>
    <message>
        <source>%1 is complete, with one line.</source>
        <translation>%1 寫完了，共 1 行。</translation>
    </message>
    <message>
        <source>%1 is complete, with %2 lines.</source>
        <translation>%1 寫完了，共 %2 行。</translation>
    </message>
    <message>
        <source>The job has no grouping comparator, so the sort comparator makes the groups.</source>
        <translation>作業沒有設定分組比較器，所以由排序比較器來分組。</translation>
    </message>
    <message>
        <source>The sort comparator takes the neighbours %1 and %2.</source>
        <translation>排序比較器比較相鄰的 %1 和 %2。</translation>
    </message>
    <message>
        <source>The grouping comparator takes the neighbours %1 and %2.</source>
        <translation>分組比較器比較相鄰的 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1, so the group goes on.</source>
        <translation>傳回 %1，仍是同一組。</translation>
    </message>
    <message>
        <source>It returns %1, so a new group starts.</source>
        <translation>傳回 %1，於是開始新的一組。</translation>
    </message>
    <message>
        <source>reduce() is called for group %1. The key object holds its first key, %2.</source>
        <translation>為第 %1 組呼叫 reduce()，key 物件裡是本組的第一個鍵 %2。</translation>
    </message>
    <message>
        <source>reduce() returns with one value unread.</source>
        <translation>reduce() 結束了，還有 1 個值沒有讀。</translation>
    </message>
    <message>
        <source>reduce() returns with %1 values unread.</source>
        <translation>reduce() 結束了，還有 %1 個值沒有讀。</translation>
    </message>
    <message>
        <source>The job is done, and an empty file named _SUCCESS says so.</source>
        <translation>作業完成，標誌是一個名為 _SUCCESS 的空檔案。</translation>
    </message>
    <message>
        <source>The result is %1 files. Hadoop does not merge them.</source>
        <translation>結果是 %1 個檔案，Hadoop 不會再把它們歸併起來。</translation>
    </message>
    <message>
        <source>The sort comparator takes %1 and %2.</source>
        <translation>排序比較器比較 %1 和 %2。</translation>
    </message>
    <message>
        <source>%1 is in P%3 and %2 is in P%4, so the comparator is not asked.</source>
        <translation>%1 屬於 P%3，%2 屬於 P%4，所以不呼叫比較器。</translation>
    </message>
    <message>
        <source>Quicksort is choosing a pivot: the sort comparator takes %1 and %2.</source>
        <translation>快速排序正在選基準：排序比較器比較 %1 和 %2。</translation>
    </message>
    <message>
        <source>Quicksort went too deep, so heap sort has the comparator take %1 and %2.</source>
        <translation>快速排序遞迴過深，改用堆積排序：比較器比較 %1 和 %2。</translation>
    </message>
    <message>
        <source>Both are in P%3, so the sort comparator takes %1 and %2.</source>
        <translation>兩者都屬於 P%3，所以由排序比較器比較 %1 和 %2。</translation>
    </message>
    <message>
        <source>It returns %1: a tie with the pivot.</source>
        <translation>傳回 %1：與基準相等。</translation>
    </message>
    <message>
        <source>The top of the heap goes to the end of what is still unsorted.</source>
        <translation>堆積頂端被換到未排序部分的末尾。</translation>
    </message>
    <message>
        <source>Each was on the wrong side of the pivot.</source>
        <translation>這兩項原來都站錯了邊。</translation>
    </message>
    <message>
        <source>Quicksort is gathering the pivot and its ties. Such jumps mix up equal keys.</source>
        <translation>快速排序在歸攏基準和與它相等的記錄。這樣的跳躍會打亂相等鍵的先後。</translation>
    </message>
    <message>
        <source>The sort is done, after one comparison.</source>
        <translation>排序完成，只比較了 1 次。</translation>
    </message>
    <message>
        <source>The sort is done, after %1 comparisons.</source>
        <translation>排序完成，共比較 %1 次。</translation>
    </message>
    <message>
        <source>The mapper is in setup() or cleanup(), and has no line.</source>
        <translation>Mapper 正在執行 setup() 或 cleanup()，沒有對應的輸入行。</translation>
    </message>
    <message>
        <source>It writes a record that is not stored as text.</source>
        <translation>它寫出一筆記錄，這筆記錄不以文字形式儲存。</translation>
    </message>
    <message>
        <source>It writes “%1”.</source>
        <translation>它寫出「%1」。</translation>
    </message>
    <message>
        <source>It writes “%1” straight to %2.</source>
        <translation>它把「%1」直接寫入 %2。</translation>
    </message>
    <message>
        <source>Line %1 of %2 decides.</source>
        <translation>結果由 %2 第 %1 行給出。</translation>
    </message>
    <message>
        <source>The class %1 decides.</source>
        <translation>結果由 %1 類別給出。</translation>
    </message>
    <message>
        <source>Its output format leaves no part file.</source>
        <translation>它的輸出格式不產生 part 檔案。</translation>
    </message>
    <message>
        <source>%1 is complete. Its records are not stored as text.</source>
        <translation>%1 寫完了，其中的記錄不以文字形式儲存。</translation>
    </message>
    <message>
        <source>In setup() or cleanup(), the combiner emits %1.</source>
        <translation>Combiner 在 setup() 或 cleanup() 中輸出 %1。</translation>
    </message>
    <message>
        <source>It is written as it comes, and is not sorted again.</source>
        <translation>它按輸出的順序寫入，不再排序。</translation>
    </message>
    <message>
        <source>reduce() writes “%1” to %2.</source>
        <translation>reduce() 把「%1」寫入 %2。</translation>
    </message>
    <message>
        <source>The reducer is in setup() or cleanup(), and has no group.</source>
        <translation>Reducer 正在執行 setup() 或 cleanup()，沒有對應的組。</translation>
    </message>
    <message>
        <source>A second thread takes over the spill, and map() does not wait for it.</source>
        <translation>溢寫交給另一個執行緒去做，map() 不用等它。</translation>
    </message>
    <message>
        <source>It writes %1 into the free part of the ring, from a new equator.</source>
        <translation>空閒區裡定出一條新赤道，%1 從這裡開始寫。</translation>
    </message>
    <message>
        <source>While the spill is being written, %1 joins the ring.</source>
        <translation>溢寫還在進行，%1 已經寫進了緩衝區。</translation>
    </message>
    <message>
        <source>map() has to wait only if the free part runs out.</source>
        <translation>只有空閒區用完了，map() 才需要等待。</translation>
    </message>
    <message>
        <source>The record %1 joins the ring: %2 of data on one side, a 16 B index entry on the other.</source>
        <translation>記錄 %1 寫進緩衝區：一邊是 %2 的資料，另一邊是 16 B 的索引項。</translation>
    </message>
    <message>
        <source>Now %1 are in use. A spill starts at the soft limit, %2.</source>
        <translation>現在用了 %1。用到門檻 %2 就開始溢寫。</translation>
    </message>
    <message>
        <source>The ring holds %1 of data and %2 of index: %3 in all.</source>
        <translation>緩衝區裡有 %1 資料和 %2 索引，一共 %3。</translation>
    </message>
    <message>
        <source>The next index entry makes %1. The soft limit is %2, so a spill starts.</source>
        <translation>再加一個索引項就是 %1，而門檻是 %2，所以開始溢寫。</translation>
    </message>
    <message>
        <source>The next record needs %1 more, and the ring has only %2, so a spill starts.</source>
        <translation>下一筆記錄還要 %1，而緩衝區總共只有 %2，所以開始溢寫。</translation>
    </message>
    <message>
        <source>MapTask %1 has read its last line.</source>
        <translation>MapTask %1 讀完了最後一行。</translation>
    </message>
    <message>
        <source>What is in the ring is now sorted and spilled, though the ring is not full.</source>
        <translation>緩衝區雖然沒滿，裡面的記錄現在也要排序、溢寫。</translation>
    </message>
    <message>
        <source>The spill follows the sorted index. The next entry points to byte %1.</source>
        <translation>溢寫按排好序的索引來寫。下一個索引項指向第 %1 位元組。</translation>
    </message>
    <message>
        <source>There lies %1, which is written to the segment for P%2.</source>
        <translation>那裡存放著 %1，把它寫進 P%2 的段。</translation>
    </message>
    <message>
        <source>Spill %1 is one file of %2, with a sorted segment for each partition.</source>
        <translation>溢寫 %1 得到一個 %2 的檔案，每個分區在裡面各佔一段，段內有序。</translation>
    </message>
    <message>
        <source>Its part of the ring is free again.</source>
        <translation>它在緩衝區裡佔的空間又空出來了。</translation>
    </message>
    <message>
        <source>It is this MapTask’s last spill.</source>
        <translation>這是這個 MapTask 的最後一次溢寫。</translation>
    </message>
    <message>
        <source>Its Java reads only the field %1: %2 and %3.</source>
        <translation>它的 Java 程式碼只看 %1 欄位：%2 和 %3。</translation>
    </message>
    <message>
        <source>They are equal in the field %1.</source>
        <translation>%1 欄位相等。</translation>
    </message>
    <message>
        <source>They are equal in the fields %1.</source>
        <translation>%1 這幾個欄位都相等。</translation>
    </message>
    <message>
        <source>The field %1 is descending, and %2.</source>
        <translation>%1 欄位是遞減排序，而 %2。</translation>
    </message>
    <message>
        <source>In the field %1, %2.</source>
        <translation>看 %1 欄位，%2。</translation>
    </message>
    <message>
        <source>A file is cut only if it is larger than a block.</source>
        <translation>檔案比一個區塊大，才會被切開。</translation>
    </message>
    <message>
        <source>No file is larger than a block, so each file is one split.</source>
        <translation>這些檔案都不比一個區塊大，所以一個檔案就是一個切片。</translation>
    </message>
    <message>
        <source>This job cuts after every %1 rows. By default, Hadoop cuts after each block.</source>
        <translation>這個作業每 %1 列切分一次。Hadoop 預設是按區塊來切的。</translation>
    </message>
    <message>
        <source>A split ends after %1. A line that crosses a cut is read with the earlier split.</source>
        <translation>每滿 %1 切分一次。被切到的那一行，整行歸前一個切片。</translation>
    </message>
    <message>
        <source>The job’s input format chooses where to cut.</source>
        <translation>在哪裡切，由作業的輸入格式決定。</translation>
    </message>
    <message>
        <source>The input has no split, so there is no MapTask.</source>
        <translation>輸入沒有任何切片，所以沒有 MapTask。</translation>
    </message>
    <message>
        <source>The input is one split, so there is one MapTask.</source>
        <translation>輸入只有一個切片，所以只啟動一個 MapTask。</translation>
    </message>
    <message>
        <source>The input is cut into %1 splits, and each gets a MapTask.</source>
        <translation>輸入分成 %1 個切片，每個切片交給一個 MapTask。</translation>
    </message>
    <message>
        <source>MapTask %1 starts on split %1, with a new %2.</source>
        <translation>MapTask %1 新建一個 %2，開始處理切片 %1。</translation>
    </message>
    <message>
        <source>MapTask %1 starts on split %1.</source>
        <translation>MapTask %1 開始處理切片 %1。</translation>
    </message>
    <message>
        <source>All MapTasks start together. We follow this one first.</source>
        <translation>所有 MapTask 同時開始，我們先看這一個。</translation>
    </message>
    <message>
        <source>All MapTasks start together, so we go back in time to follow this one.</source>
        <translation>所有 MapTask 是同時開始的，所以我們回到開頭，再看這一個。</translation>
    </message>
    <message>
        <source>The hash of %1 is %2. The mask makes that %3, and %3 % %4 is %5.</source>
        <translation>%1 的雜湊值是 %2，去掉符號位得 %3，%3 % %4 等於 %5。</translation>
    </message>
    <message>
        <source>The hash of %1 is %2, and %3 % %4 is %5.</source>
        <translation>%1 的雜湊值是 %2，%3 % %4 等於 %5。</translation>
    </message>
    <message>
        <source>%1 goes before the first split point, %2.</source>
        <translation>%1 排在第一個分割點 %2 的前面。</translation>
    </message>
    <message>
        <source>%1 is in the last range, which starts at %2.</source>
        <translation>%1 落在最後一個區間裡，這個區間從 %2 開始。</translation>
    </message>
    <message>
        <source>%1 is in the range that starts at %2 and ends before %3.</source>
        <translation>%1 落在從 %2 開始、到 %3 之前的區間裡。</translation>
    </message>
    <message>
        <source>%1 is marked P%2, and will go to ReduceTask %2.</source>
        <translation>給 %1 標上 P%2，以後它會交給 ReduceTask %2。</translation>
    </message>
    <message>
        <source>With one ReduceTask, Hadoop does not call the partitioner.</source>
        <translation>只有一個 ReduceTask 時，Hadoop 不呼叫分區器。</translation>
    </message>
    <message>
        <source>Each MapTask’s records are in the order in which it wrote them.</source>
        <translation>每個 MapTask 的記錄都保持寫出時的順序。</translation>
    </message>
    <message>
        <source>ReduceTask %1 merges the %2 segments that it has copied.</source>
        <translation>ReduceTask %1 把拷貝來的 %2 個段歸併起來。</translation>
    </message>
    <message>
        <source>ReduceTask %1 now has all of P%1 as one sorted stream.</source>
        <translation>現在 P%1 的全部記錄在 ReduceTask %1 裡排成了一條有序的串流。</translation>
    </message>
    <message>
        <source>P%1 of MapTask %2 is now one segment of %3.</source>
        <translation>MapTask %2 的 P%1 現在成了一個 %3 的段。</translation>
    </message>
    <message>
        <source>MapTask %1 emitted nothing, so its segments are all empty.</source>
        <translation>MapTask %1 沒有輸出記錄，所以它的段都是空的。</translation>
    </message>
    <message>
        <source>MapTask %1 made one spill, which is its output with no merge.</source>
        <translation>MapTask %1 只溢寫了一次，不用歸併，這個檔案就是它的輸出。</translation>
    </message>
    <message>
        <source>MapTask %1 has merged its %2 spills into one file.</source>
        <translation>MapTask %1 把 %2 個溢寫檔案歸併成了一個。</translation>
    </message>
    <message>
        <source>The file stays on its own disk until the ReduceTasks copy their segments.</source>
        <translation>這個檔案留在本機磁碟上，等各個 ReduceTask 來拷貝自己的段。</translation>
    </message>
    <message>
        <source>ReduceTask %1 copies the segment for P%1 from MapTask %2: %3.</source>
        <translation>ReduceTask %1 從 MapTask %2 拷貝 P%1 的段，共 %3。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first.</source>
        <translation>傳回 %1，鍵 %2 排在前面。</translation>
    </message>
    <message>
        <source>Of all the heads, %1 from %2 goes first.</source>
        <translation>所有隊首裡，%2 的 %1 排在最前面。</translation>
    </message>
    <message>
        <source>It comes next, and its segment is used up.</source>
        <translation>下一個就取它，它所在的段就取完了。</translation>
    </message>
    <message>
        <source>It comes next, and the record behind it becomes a head.</source>
        <translation>下一個就取它，它後面的記錄成為新的隊首。</translation>
    </message>
    <message>
        <source>ReduceTask %1 asks every MapTask for its segment of P%1.</source>
        <translation>ReduceTask %1 向每個 MapTask 要 P%1 的那一段。</translation>
    </message>
    <message>
        <source>The other ReduceTasks do the same, at the same time.</source>
        <translation>其他 ReduceTask 同時也在這樣做。</translation>
    </message>
    <message>
        <source>ReduceTask %1 stops early. Records that it never reads: %2.</source>
        <translation>ReduceTask %1 提前結束了，還有 %2 筆記錄沒有讀。</translation>
    </message>
    <message>
        <source>ReduceTask %1 has no more groups.</source>
        <translation>ReduceTask %1 處理完了所有的組。</translation>
    </message>
    <message>
        <source>No record reached ReduceTask %1, so reduce() is never called.</source>
        <translation>ReduceTask %1 沒有分到記錄，所以一次也不呼叫 reduce()。</translation>
    </message>
    <message>
        <source>One ReduceTask saw every key, so its file is the whole result.</source>
        <translation>所有的鍵都經過同一個 ReduceTask，它的檔案就是全部結果。</translation>
    </message>
    <message>
        <source>The grouping comparator compares each key with the next, one record ahead of reduce().</source>
        <translation>分組比較器拿每個鍵和下一個鍵比較，總比 reduce() 先看一筆記錄。</translation>
    </message>
    <message>
        <source>Nothing is sorted again: 0 joins two neighbours, and anything else starts a new group.</source>
        <translation>這裡不再排序：傳回 0 就是同一組，否則另起一組。</translation>
    </message>
    <message>
        <source>The ReduceTask has stopped reading, so no further neighbours are compared.</source>
        <translation>ReduceTask 不再往下讀了，後面的鍵也就不再比較。</translation>
    </message>
    <message>
        <source>The stream was one group, so reduce() was called once.</source>
        <translation>所有記錄都是同一組，所以 reduce() 只呼叫了一次。</translation>
    </message>
    <message>
        <source>The stream had %1 groups, and reduce() was called once for each.</source>
        <translation>一共分出 %1 組，每組呼叫了一次 reduce()。</translation>
    </message>
    <message>
        <source>Hadoop found each cut while reduce() was reading, so no group had to fit in memory.</source>
        <translation>Hadoop 是一邊讓 reduce() 讀、一邊分組的，不必把整組放進記憶體。</translation>
    </message>
    <message>
        <source>Hadoop has skipped what was left of the group.</source>
        <translation>這一組剩下的記錄，Hadoop 直接跳過了。</translation>
    </message>
    <message>
        <source>The sort comparator takes the pivot %1, and %2 at the right cursor.</source>
        <translation>排序比較器比較基準 %1 和右指標處的 %2。</translation>
    </message>
    <message>
        <source>The sort comparator takes %1 at the left cursor, and the pivot %2.</source>
        <translation>排序比較器比較左指標處的 %1 和基準 %2。</translation>
    </message>
    <message>
        <source>The record is on the wrong side of the pivot, so the cursor stops.</source>
        <translation>這筆記錄應該在基準的另一邊，所以指標停下。</translation>
    </message>
    <message>
        <source>The record is on the correct side of the pivot, so the cursor moves on.</source>
        <translation>這筆記錄本來就該在基準的這一邊，指標繼續走。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and the two entries change places.</source>
        <translation>只看分區號就夠了，兩個索引項交換位置。</translation>
    </message>
    <message>
        <source>The partition numbers decide, and the two entries stay in place.</source>
        <translation>只看分區號就夠了，兩個索引項不用交換。</translation>
    </message>
    <message>
        <source>It returns %1: the wrong side, so the cursor stops.</source>
        <translation>傳回 %1：它該在另一邊，指標停下。</translation>
    </message>
    <message>
        <source>It returns %1: the correct side, so the cursor moves on.</source>
        <translation>傳回 %1：它就該在這一邊，指標繼續走。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first: they swap.</source>
        <translation>傳回 %1，鍵 %2 排在前面，所以交換。</translation>
    </message>
    <message>
        <source>It returns %1: a tie, so they stay.</source>
        <translation>傳回 %1：兩者相等，不用交換。</translation>
    </message>
    <message>
        <source>It returns %1, so the key %2 goes first: they stay.</source>
        <translation>傳回 %1，鍵 %2 排在前面，不用交換。</translation>
    </message>
    <message>
        <source>The index has one entry, so there is nothing to compare.</source>
        <translation>只有一個索引項，不需要比較。</translation>
    </message>
    <message>
        <source>Quicksort orders the %1 index entries by partition, then by key. No data moves.</source>
        <translation>快速排序給 %1 個索引項排序：先比分區號，再比鍵。資料不動。</translation>
    </message>
    <message>
        <source>For fewer than %1 entries, it uses insertion sort.</source>
        <translation>索引項不到 %1 個時，它改用插入排序。</translation>
    </message>
    <message>
        <source>It picks a pivot, and moves every entry to the correct side of it.</source>
        <translation>它先選一個基準，再把其餘索引項分到基準的兩邊。</translation>
    </message>
    <message>
        <source>The entries of %1 and %2 change places.</source>
        <translation>%1 和 %2 的索引項交換位置。</translation>
    </message>
    <message>
        <source>The index is in order, and the data lies where it was.</source>
        <translation>索引排好了，資料還在原來的位置。</translation>
    </message>
    <message>
        <source>The record %1 and its index entry take %2, and the whole ring has only %3.</source>
        <translation>記錄 %1 加上索引項要佔 %2，而整個緩衝區只有 %3。</translation>
    </message>
    <message>
        <source>So it gets a spill of its own.</source>
        <translation>所以它要單獨溢寫一次。</translation>
    </message>
    <message>
        <source>The record that is larger than the ring is now spilled alone.</source>
        <translation>現在單獨溢寫這筆比緩衝區還大的記錄。</translation>
    </message>
    <message>
        <source>The ring holds %1 of data, %2 of index and %4 of padding: %3 in all.</source>
        <translation>緩衝區裡有 %1 資料、%2 索引和 %4 空隙，一共 %3。</translation>
    </message>
    <message>
        <source>The input, cut into splits</source>
        <translation>輸入資料的切片</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>The job fails here.</source>
        <translation>作業在這裡失敗。</translation>
    </message>
    <message>
        <source>The job fails at %1.</source>
        <translation>作業在處理 %1 時失敗。</translation>
    </message>
    <message>
        <source>The job fails comparing %1 with %2.</source>
        <translation>作業在比較 %1 和 %2 時失敗。</translation>
    </message>
    <message>
        <source>merging</source>
        <translation>歸併</translation>
    </message>
    <message>
        <source>its output</source>
        <translation>輸出檔案</translation>
    </message>
    <message>
        <source>merging P%1, pass %2</source>
        <translation>歸併 P%1，第 %2 輪</translation>
    </message>
    <message>
        <source>merging P%1</source>
        <translation>歸併 P%1</translation>
    </message>
    <message>
        <source>map()</source>
        <translation>map()</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>ring buffer</source>
        <translation>環形緩衝區</translation>
    </message>
    <message>
        <source>sorting spill %1</source>
        <translation>第 %1 號溢寫的排序</translation>
    </message>
    <message>
        <source>grouping</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>reduce(), call %1</source>
        <translation>第 %1 次呼叫 reduce()</translation>
    </message>
    <message>
        <source>outside reduce()</source>
        <translation>在 reduce() 之外</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>作業全景</translation>
    </message>
    <message>
        <source>Copying across the network</source>
        <translation>透過網路拷貝</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>OutputView</name>
    <message>
        <source>Output by part file</source>
        <translation>各 part 檔案的輸出</translation>
    </message>
    <message>
        <source>Part file</source>
        <translation>part 檔案</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁碼</translation>
    </message>
    <message>
        <source>The result appears here when the job has run.</source>
        <translation>作業執行完後，結果會顯示在這裡。</translation>
    </message>
    <message>
        <source>Each band is one reduce call. Click a line to see it written.</source>
        <translation>每個色塊是一次 reduce 呼叫。點選一行可看到它如何寫出。</translation>
    </message>
    <message>
        <source>Page %1 of %2. Lines in this file: %3.</source>
        <translation>第 %1 頁，共 %2 頁。此檔案共 %3 行。</translation>
    </message>
    <message>
        <source>This is the result of an earlier run.</source>
        <translation>這是之前一次執行的結果。</translation>
    </message>
    <message>
        <source>The job fails, so there is no _SUCCESS. Only ReduceTasks that finish keep their part files.</source>
        <translation>作業失敗，因此沒有 _SUCCESS。只有已完成的 ReduceTask 會保留其 part 檔案。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>not a text file</source>
        <translation>不是文字檔案</translation>
    </message>
    <message>
        <source>The job wrote no file in its output folder.</source>
        <translation>作業沒有在輸出資料夾中寫出檔案。</translation>
    </message>
    <message>
        <source>This job has no reducers, so each MapTask writes a file. Click a line to see it written.</source>
        <translation>這個作業沒有 Reducer，每個 MapTask 各寫一個檔案。點選一行可檢視它是怎樣寫出的。</translation>
    </message>
    <message>
        <source>given to the output format</source>
        <translation>交給輸出格式的記錄</translation>
    </message>
    <message>
        <source>Why is this here?</source>
        <translation>為什麼有這一行？</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Job %1</source>
        <translation>作業 %1</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作業 %1：%2</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>local disk</source>
        <translation>本機磁碟</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>split</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>map()</source>
        <translation>map()</translation>
    </message>
    <message>
        <source>ring buffer</source>
        <translation>環形緩衝區</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢寫檔</translation>
    </message>
    <message>
        <source>file.out</source>
        <translation>file.out</translation>
    </message>
    <message>
        <source>network</source>
        <translation>網路</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>已拷貝</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>歸併結果</translation>
    </message>
    <message>
        <source>reduce()</source>
        <translation>reduce()</translation>
    </message>
    <message>
        <source>output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>共 %1 行</translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢寫</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>歸併</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reduce</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>拷貝</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>GB18030, GBK (Simplified Chinese)</source>
        <translation>GB18030、GBK（簡體中文）</translation>
    </message>
    <message>
        <source>Big5 (Traditional Chinese)</source>
        <translation>Big5（繁體中文）</translation>
    </message>
    <message>
        <source>Shift JIS (Japanese)</source>
        <translation>Shift JIS（日文）</translation>
    </message>
    <message>
        <source>Windows-949 (Korean)</source>
        <translation>Windows-949（韓文）</translation>
    </message>
    <message>
        <source>Windows-1252 (Western European)</source>
        <translation>Windows-1252（西歐）</translation>
    </message>
    <message>
        <source>Windows-1250 (Central European)</source>
        <translation>Windows-1250（中歐）</translation>
    </message>
    <message>
        <source>Windows-1251 (Cyrillic)</source>
        <translation>Windows-1251（西里爾文）</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>Job %1 of %2, which fails: %3</source>
        <translation>第 %1 個作業（共 %2 個，失敗）：%3</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3</source>
        <translation>第 %1 個作業（共 %2 個）：%3</translation>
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
        <source>The job shown</source>
        <translation>正在顯示的作業</translation>
    </message>
    <message>
        <source>Input format</source>
        <translation>輸入格式</translation>
    </message>
    <message>
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>Map key</source>
        <translation>Map 輸出鍵</translation>
    </message>
    <message>
        <source>Map value</source>
        <translation>Map 輸出值</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Combiner groups</source>
        <translation>Combiner 分組</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>Output key</source>
        <translation>輸出鍵</translation>
    </message>
    <message>
        <source>Output value</source>
        <translation>輸出值</translation>
    </message>
    <message>
        <source>Output format</source>
        <translation>輸出格式</translation>
    </message>
    <message>
        <source>Driver and arguments</source>
        <translation>驅動類別和參數</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驅動類別</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Statics as on a cluster</source>
        <translation>靜態欄位同叢集</translation>
    </message>
    <message>
        <source>Each task has static fields of its own. In an IDE, all tasks share those of the driver.</source>
        <translation>每個任務有自己的靜態欄位。在 IDE 中，所有任務共用驅動類別的靜態欄位。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>rows kept in the job</source>
        <translation>儲存在作業中的資料</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Forget this choice</source>
        <translation>取消這個選擇</translation>
    </message>
    <message>
        <source>In the last good run</source>
        <translation>上一次成功執行時</translation>
    </message>
    <message>
        <source>What the driver set</source>
        <translation>驅動類別的設定</translation>
    </message>
    <message>
        <source>as the driver sets it</source>
        <translation>按驅動類別的設定</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>for each task</source>
        <translation>每個任務各自一份</translation>
    </message>
    <message>
        <source>Rows per MapTask</source>
        <translation>每個 MapTask 的列數</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 數</translation>
    </message>
    <message>
        <source>Buffer, in bytes</source>
        <translation>緩衝區（位元組）</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>歸併因子</translation>
    </message>
    <message>
        <source>Static fields</source>
        <translation>靜態欄位</translation>
    </message>
    <message>
        <source>No Java with a driver was found there. Choose your project&apos;s whole folder.</source>
        <translation>那裡沒有找到帶驅動類別的 Java 程式碼。請選擇專案的整個資料夾。</translation>
    </message>
    <message>
        <source>Open a project&apos;s folder…</source>
        <translation>開啟專案資料夾…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>開啟專案</translation>
    </message>
    <message>
        <source>Open a .zip or .java files…</source>
        <translation>開啟 .zip 或 .java 檔案…</translation>
    </message>
    <message>
        <source>Java projects (*.zip *.java)</source>
        <translation>Java 專案 (*.zip *.java)</translation>
    </message>
    <message>
        <source>This Java needs its driver: the class whose main method sets up the job. Drop your project&apos;s whole folder here, or paste the driver first and then the other classes.</source>
        <translation>這段 Java 還需要驅動類別，即在 main 方法中設定作業的那個類別。請把專案的整個資料夾拖到這裡，或者先貼上驅動類別，再貼上其他類別。</translation>
    </message>
    <message>
        <source>The project could not be opened. %1</source>
        <translation>無法開啟專案。%1</translation>
    </message>
    <message>
        <source>The project has several files called %1. Open the one that you mean under Code, and paste there.</source>
        <translation>專案中有多個名為 %1 的檔案。請在「程式碼」頁開啟你要改的那個，再貼上。</translation>
    </message>
    <message>
        <source>%1 ended with status %2 before it ran a job. See what it printed under Console, and check its arguments.</source>
        <translation>%1 還沒有執行作業就結束了，退出碼為 %2。請在「主控台」檢視它列印的內容，並檢查參數。</translation>
    </message>
    <message>
        <source>On the first rows alone, the program does not come to this job.</source>
        <translation>只用前幾列資料時，程式執行不到這個作業。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>選擇檔案…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>選擇資料夾…</translation>
    </message>
    <message>
        <source>Choose it, or drop it here. The program can read it, but never changes it.</source>
        <translation>請選擇，或把它拖到這裡。程式可以讀取它，但不會改動它。</translation>
    </message>
    <message>
        <source>Or type or paste its rows:</source>
        <translation>也可以直接輸入或貼上資料：</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>Use these rows</source>
        <translation>使用這些資料</translation>
    </message>
    <message>
        <source>%1 reads %2. Which file is that?</source>
        <translation>%1 要讀取 %2。它是哪個檔案？</translation>
    </message>
    <message>
        <source>This project has several drivers. Which one do you want to run?</source>
        <translation>這個專案有多個驅動類別。要執行哪一個？</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>This Java was saved in another encoding. Pick the one in which its text looks right.</source>
        <translation>這些 Java 檔案不是用 UTF-8 儲存的。請選擇能正確顯示文字的編碼。</translation>
    </message>
    <message>
        <source>Discard the edit</source>
        <translation>放棄修改</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>原始檔</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Edits run at once, and are saved in the job file.</source>
        <translation>修改會立即執行，並儲存在作業檔案中。</translation>
    </message>
    <message>
        <source>Your file is not changed until you save.</source>
        <translation>儲存之前不會改動你的檔案。</translation>
    </message>
    <message>
        <source>Edits run at once, whether you make them here or in your IDE.</source>
        <translation>在這裡或在 IDE 中修改，都會立即執行。</translation>
    </message>
    <message>
        <source>Some of its characters cannot be written in its encoding, %1. “Save as” keeps your edit in a job file instead.</source>
        <translation>其中有些字元無法用它的編碼 %1 寫出。可以用「另存為」把修改儲存到作業檔案中。</translation>
    </message>
    <message>
        <source>“%1” was changed by another program after you began to edit it here. If you overwrite it, those changes are lost.</source>
        <translation>你在這裡開始修改之後，「%1」被其他程式改動過。如果覆蓋，那些改動會丟失。</translation>
    </message>
    <message>
        <source>“%1” may have changed since you began to edit it here. If you overwrite it, any such changes are lost.</source>
        <translation>你在這裡開始修改之後，「%1」可能被改動過。如果覆蓋，那些改動會丟失。</translation>
    </message>
    <message>
        <source>Save your Java</source>
        <translation>儲存 Java 程式碼</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆蓋</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路徑</translation>
    </message>
    <message>
        <source>Or change its rows. They are then kept in the job.</source>
        <translation>也可以直接修改資料，修改後的資料儲存在作業中。</translation>
    </message>
    <message>
        <source>Discard the rows that you typed?</source>
        <translation>要放棄你輸入的資料嗎？</translation>
    </message>
    <message>
        <source>Should your project read this data? It takes the place of what is now at this path:</source>
        <translation>要讓專案讀取這些資料嗎？它會取代下面這個路徑現有的內容：</translation>
    </message>
    <message>
        <source>Start a new job with it</source>
        <translation>用它新建作業</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>讀取</translation>
    </message>
    <message>
        <source>Add a path…</source>
        <translation>新增路徑…</translation>
    </message>
    <message>
        <source>A file of the project…</source>
        <translation>專案中的檔案…</translation>
    </message>
    <message>
        <source>Only a small UTF-8 text can be taken from a .zip. Unpack %1, and choose it then.</source>
        <translation>只有較小的 UTF-8 文字才能直接從 .zip 中取用。請先解壓 %1，再選擇它。</translation>
    </message>
    <message>
        <source>Edit as a project</source>
        <translation>作為專案編輯</translation>
    </message>
    <message>
        <source>Only a job that runs can become a project. %1</source>
        <translation>只有能執行的作業才能變成專案。%1</translation>
    </message>
    <message>
        <source>This folder has several job files. Pick one, or cancel to open the project without any.</source>
        <translation>這個資料夾裡有多個作業檔案。請選擇一個；如果取消，則不使用作業檔案直接開啟專案。</translation>
    </message>
    <message>
        <source>Type a path as your program spells it. Which file is that?</source>
        <translation>請按程式裡的寫法輸入路徑。它對應哪個檔案？</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>The program ended with status %1, and ran no job.</source>
        <translation>程式以狀態 %1 結束，沒有執行任何作業。</translation>
    </message>
    <message>
        <source>There is no job %1. The program&apos;s last job is number %2.</source>
        <translation>沒有第 %1 個作業。程式的最後一個作業是第 %2 個。</translation>
    </message>
    <message>
        <source>This is, or holds, a file that the program reads. Choose another name.</source>
        <translation>這是程式要讀取的檔案，或者包含這樣的檔案。請換一個名稱。</translation>
    </message>
    <message>
        <source>The program reads %1, and was given the project&apos;s own %2.</source>
        <translation>程式要讀取 %1，已把專案自帶的 %2 提供給它。</translation>
    </message>
    <message>
        <source>The job has %1 reducers. ShuffleScope runs from 0 to %2.</source>
        <translation>這個作業有 %1 個 Reducer。ShuffleScope 支援 0 到 %2 個。</translation>
    </message>
    <message>
        <source>The project has several drivers. Choose one of these as main: %1</source>
        <translation>專案有多個驅動類。請從中選擇一個作為 main：%1</translation>
    </message>
    <message>
        <source>The project has no driver %1. It has these: %2</source>
        <translation>專案中沒有驅動類 %1。現有的驅動類是：%2</translation>
    </message>
    <message>
        <source>The project has no driver: none of its classes has a main method.</source>
        <translation>專案中沒有驅動類：所有的類都沒有 main 方法。</translation>
    </message>
    <message>
        <source>The record reader has given %1 records from %2 bytes, and was stopped. Does it ever say that there are no more?</source>
        <translation>RecordReader 從 %2 個位元組中讀出了 %1 筆記錄，已被停止。它是不是一直沒有傳回「已讀完」？</translation>
    </message>
    <message>
        <source>The code has written far more records than it has read, and was stopped. Is there a loop that never ends?</source>
        <translation>程式碼寫出的記錄遠多於讀入的記錄，已被停止。是否有死迴圈？</translation>
    </message>
    <message>
        <source>The job&apos;s code called System.exit(%1).</source>
        <translation>作業的程式碼呼叫了 System.exit(%1)。</translation>
    </message>
    <message>
        <source>The program has printed too much, and was stopped. Is there a loop that never ends?</source>
        <translation>程式列印的內容太多，已被停止。是否有死迴圈？</translation>
    </message>
    <message>
        <source>ShuffleScope does not run a job that is submitted from within another job.</source>
        <translation>ShuffleScope 不執行在另一個作業內部提交的作業。</translation>
    </message>
    <message>
        <source>The program has submitted %1 jobs, and was stopped. Is there a loop that never ends?</source>
        <translation>程式已經提交了 %1 個作業，已被停止。是否有死迴圈？</translation>
    </message>
    <message>
        <source>ShuffleScope does not run code that uses a job or a task after its end.</source>
        <translation>ShuffleScope 不執行在作業或任務結束後仍使用它的程式碼。</translation>
    </message>
    <message>
        <source>The program needs more than %1 tasks, and was stopped. Larger splits need fewer.</source>
        <translation>程式需要的任務超過 %1 個，已被停止。切片越大，需要的任務越少。</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>無法識別編碼 %1。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>沒有這個檔案或資料夾。</translation>
    </message>
    <message>
        <source>A project&apos;s sources are folders, .java files and .zip files.</source>
        <translation>專案的原始碼只能是資料夾、.java 檔案和 .zip 檔案。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>The project has more than %1 MB of Java.</source>
        <translation>專案的 Java 程式碼超過 %1 MB。</translation>
    </message>
    <message>
        <source>The project has more than %1 files. Choose the folder that holds its sources.</source>
        <translation>專案的檔案超過 %1 個。請選擇存放原始碼的資料夾。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run code that uses a Context outside the mapper, combiner or reducer that was given it.</source>
        <translation>Context 只能在得到它的 Mapper、Combiner 或 Reducer 中使用，ShuffleScope 不執行在別處使用它的程式碼。</translation>
    </message>
    <message>
        <source>The archive is too large when unpacked. Reading stopped at %1.</source>
        <translation>壓縮包解壓後太大。讀到 %1 時已停止。</translation>
    </message>
    <message>
        <source>The archive cannot be read: %1</source>
        <translation>無法讀取壓縮包：%1</translation>
    </message>
    <message>
        <source>The job asks for its map output to be compressed, which ShuffleScope does not do. The records are the same, but the counts of materialized and shuffled bytes are those without compression.</source>
        <translation>作業要求壓縮 map 輸出，但 ShuffleScope 不壓縮。記錄完全相同，只是落盤位元組數和 shuffle 位元組數是未壓縮時的值。</translation>
    </message>
    <message>
        <source>The program opens a cache file by the text of its Path. That works here and on a cluster, but in an IDE Hadoop puts “file:” before it, and the job fails. Use path.toUri().getPath().</source>
        <translation>程式用 Path 的文字來開啟快取檔案。這在這裡和叢集上都可行，但在 IDE 中 Hadoop 會在前面加上「file:」，作業因此失敗。請用 path.toUri().getPath()。</translation>
    </message>
    <message>
        <source>This name is not UTF-8, so the Java under it cannot be read. Rename it, or open the .zip that it came from.</source>
        <translation>這個名稱不是 UTF-8，所以無法讀取其中的 Java。請給它改名，或直接開啟原來的 .zip。</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>java.io.UTFDataFormatException: a String field holds at most 65,535 bytes, and this one has %1. Give the field the type Text.</source>
        <translation>java.io.UTFDataFormatException：String 欄位最多容納 65,535 位元組，而這個值有 %1 位元組。請把欄位類型改為 Text。</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>GIF and MP4 need the ffmpeg program, which is not on the PATH. Install it (on Debian: sudo apt install ffmpeg), or export PDF slides instead.</source>
        <translation>匯出 GIF 和 MP4 需要 ffmpeg 程式，但在 PATH 中找不到它。請先安裝（Debian 上：sudo apt install ffmpeg），或改為匯出 PDF 投影片。</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg 無法寫出影片：%1</translation>
    </message>
    <message>
        <source>The file is not complete.</source>
        <translation>檔案不完整。</translation>
    </message>
    <message>
        <source>GIF and MP4 need the ffmpeg program. To install ffmpeg, download it for Windows from ffmpeg.org, and put ffmpeg.exe in %1 or on the PATH. Or export PDF slides instead.</source>
        <translation>匯出 GIF 和 MP4 需要 ffmpeg。請從 ffmpeg.org 下載 Windows 版，把 ffmpeg.exe 放到 %1 或 PATH 所列的資料夾中；也可以改為匯出 PDF 幻燈片。</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Console</source>
        <translation>主控台</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>計數器</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>The job&apos;s own, at its end</source>
        <translation>自定義計數器（作業結束時）</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>The result cannot be read back: %1</source>
        <translation>無法讀回結果：%1</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller buffer.</source>
        <translation>記憶體不足。請試試更小的緩衝區。</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>執行已取消。</translation>
    </message>
    <message>
        <source>Even the first row gives too much to animate.</source>
        <translation>僅第一列產生的內容就太多，無法用動畫顯示。</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Simple sort</source>
        <translation>簡單排序</translation>
    </message>
    <message>
        <source>Secondary sort</source>
        <translation>二次排序</translation>
    </message>
    <message>
        <source>Phones by total traffic</source>
        <translation>手機號碼依總流量排序</translation>
    </message>
    <message>
        <source>Most expensive item per order</source>
        <translation>每個訂單最貴的商品</translation>
    </message>
    <message>
        <source>Word count</source>
        <translation>單字計數</translation>
    </message>
    <message>
        <source>Untitled job</source>
        <translation>未命名作業</translation>
    </message>
    <message>
        <source>Project: secondary sort</source>
        <translation>專案：二次排序</translation>
    </message>
    <message>
        <source>Project: phones by total traffic</source>
        <translation>專案：手機號按總流量排序</translation>
    </message>
    <message>
        <source>Project: most expensive item per order</source>
        <translation>專案：每個訂單最貴的商品</translation>
    </message>
    <message>
        <source>Project: a chain of two jobs</source>
        <translation>專案：兩個作業串聯</translation>
    </message>
    <message>
        <source>Project: a join of two files</source>
        <translation>專案：聯結兩個檔案</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>來自 %1</translation>
    </message>
    <message>
        <source>Click to see more</source>
        <translation>點選檢視更多</translation>
    </message>
    <message>
        <source>a line becomes a key and a value</source>
        <translation>一行文字變成鍵和值</translation>
    </message>
    <message>
        <source>one buffer for all partitions</source>
        <translation>所有分區共用一個緩衝區</translation>
    </message>
    <message>
        <source>only neighbours are compared</source>
        <translation>只比較相鄰的兩個鍵</translation>
    </message>
    <message>
        <source>one call for each group</source>
        <translation>每組呼叫一次</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢寫檔 %1</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 輪</translation>
    </message>
    <message>
        <source>no part file</source>
        <translation>沒有 part 檔案</translation>
    </message>
    <message>
        <source>quicksort moves index entries, not data</source>
        <translation>快速排序只移動索引項，不移動資料</translation>
    </message>
    <message>
        <source>quicksort went too deep: heap sort</source>
        <translation>快速排序遞迴過深，改用堆積排序</translation>
    </message>
    <message>
        <source>quicksort: insertion sort for a range under %1</source>
        <translation>快速排序：區間不到 %1 項就用插入排序</translation>
    </message>
    <message>
        <source>quicksort, on a range of %1 entries</source>
        <translation>快速排序：當前區間有 %1 項</translation>
    </message>
    <message>
        <source>no ReduceTasks, so nothing is sorted</source>
        <translation>沒有 ReduceTask，所以不排序</translation>
    </message>
    <message>
        <source>the tasks of each side run at the same time</source>
        <translation>同一側的任務同時執行</translation>
    </message>
    <message>
        <source>one MapTask for each split</source>
        <translation>一個切片對應一個 MapTask</translation>
    </message>
    <message>
        <source>which ReduceTask gets the record</source>
        <translation>這筆記錄交給哪個 ReduceTask</translation>
    </message>
    <message>
        <source>one sorted segment for each ReduceTask</source>
        <translation>每個 ReduceTask 對應一個有序的段</translation>
    </message>
    <message>
        <source>only the heads are compared</source>
        <translation>只比較各段的隊首</translation>
    </message>
    <message>
        <source>each ReduceTask takes its own partition</source>
        <translation>每個 ReduceTask 只取自己的分區</translation>
    </message>
    <message>
        <source>a band holds the lines of one reduce() call</source>
        <translation>同一條色帶裡的行來自同一次 reduce() 呼叫</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The file cannot be written. The disk may be full.</source>
        <translation>無法寫入該檔案。磁碟可能已滿。</translation>
    </message>
</context>
<context>
    <name>Sliders</name>
    <message>
        <source>Maps</source>
        <translation>Map 數</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 數</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>歸併因子</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>%1, holds all records</source>
        <translation>%1，可容納全部記錄</translation>
    </message>
    <message>
        <source>%1, about %2k records</source>
        <translation>%1，約 %2k 筆記錄</translation>
    </message>
    <message>
        <source>%1, about 1 record</source>
        <translation>%1，約 1 筆記錄</translation>
    </message>
    <message>
        <source>%1, about %2 records</source>
        <translation>%1，約 %2 筆記錄</translation>
    </message>
    <message>
        <source>%1: go back to what the driver sets</source>
        <translation>%1：恢復為驅動類別的設定</translation>
    </message>
    <message>
        <source>A marked setting overrides the driver&apos;s, in every job.</source>
        <translation>帶標記的設定會覆蓋驅動類別的設定，對每個作業都有效。</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>What happens between map() and reduce()</source>
        <translation>map() 與 reduce() 之間發生了什麼</translation>
    </message>
    <message>
        <source>The job’s settings</source>
        <translation>作業的設定</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Job %1 of %2</source>
        <translation>作業 %1（共 %2 個）</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3</source>
        <translation>第 %1 個作業（共 %2 個）：%3</translation>
    </message>
    <message>
        <source>This job is too large to animate.</source>
        <translation>這個作業太大，無法產生動畫。</translation>
    </message>
    <message>
        <source>Partitioner: %1</source>
        <translation>分區器：%1</translation>
    </message>
    <message>
        <source>There are %1 ReduceTasks. Which partition does this record go to?</source>
        <translation>共有 %1 個 ReduceTask。這筆記錄進入哪個分區？</translation>
    </message>
    <message>
        <source>Sort comparator: %1</source>
        <translation>排序比較器：%1</translation>
    </message>
    <message>
        <source>The buffer is being sorted. Which record goes first?</source>
        <translation>緩衝區正在排序。哪筆記錄排在前面？</translation>
    </message>
    <message>
        <source>Sorted segments are being merged. Which record goes first?</source>
        <translation>正在歸併已排好序的各段。哪筆記錄排在前面？</translation>
    </message>
    <message>
        <source>%1, with the key %2</source>
        <translation>%1，它的鍵是 %2</translation>
    </message>
    <message>
        <source>Grouping comparator: %1</source>
        <translation>分組比較器：%1</translation>
    </message>
    <message>
        <source>yes, the same group</source>
        <translation>是，在同一組</translation>
    </message>
    <message>
        <source>no, a new group</source>
        <translation>不是，開始新的一組</translation>
    </message>
    <message>
        <source>These records are neighbours in a ReduceTask. Are they in the same group?</source>
        <translation>這兩筆記錄在 ReduceTask 中相鄰。它們在同一組嗎？</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>想一想</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>This spill file is damaged: what was read back does not match its checksum. Check the disk, and run the job again.</source>
        <translation>此溢寫檔案已損毀：讀回的內容與檢查碼不符。請檢查磁碟，然後重新執行作業。</translation>
    </message>
    <message>
        <source>This holds %1, which the new export would not replace but delete. Choose another name.</source>
        <translation>這裡有 %1，新的匯出不會替換它，而會把它刪掉。請換一個名稱。</translation>
    </message>
    <message>
        <source>This is, or holds, the job&apos;s own file or input. Choose another name.</source>
        <translation>這裡是（或包含）作業檔案本身或它的輸入。請換一個名稱。</translation>
    </message>
    <message>
        <source>The job reads every file in this folder. Export to another folder.</source>
        <translation>作業會讀取這個資料夾中的所有檔案。請匯出到其他資料夾。</translation>
    </message>
    <message>
        <source>This exists and holds more than an earlier export. Choose another name.</source>
        <translation>該位置已存在，而且其中不只是先前匯出的內容。請換一個名稱。</translation>
    </message>
    <message>
        <source>This exists and is not a file. Choose another name.</source>
        <translation>該位置已存在，而且不是檔案。請換一個名稱。</translation>
    </message>
    <message>
        <source>This already exists. Choose another name, or replace it with --overwrite.</source>
        <translation>該位置已存在。請換一個名稱，或用 --overwrite 替換它。</translation>
    </message>
    <message>
        <source>This is read-only, so it is not replaced.</source>
        <translation>該位置是唯讀的，因此沒有替換。</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>無法寫入 %1：%2</translation>
    </message>
    <message>
        <source>The job&apos;s output needs this name. Choose another.</source>
        <translation>作業的輸出要用到這個名稱。請換一個。</translation>
    </message>
    <message>
        <source>This already exists and is not a folder. Choose another name.</source>
        <translation>該路徑已存在，且不是資料夾。請換一個名稱。</translation>
    </message>
    <message>
        <source>The output folder already exists. Choose another, or replace it with --overwrite.</source>
        <translation>輸出資料夾已存在。請換一個資料夾，或用 --overwrite 替換它。</translation>
    </message>
    <message>
        <source>The folder holds this job&apos;s input, so it is not replaced.</source>
        <translation>該資料夾含有此作業的輸入，因此不會被替換。</translation>
    </message>
    <message>
        <source>You have no permission to change the folder, so it is not replaced.</source>
        <translation>你沒有修改該資料夾的權限，因此它不會被替換。</translation>
    </message>
    <message>
        <source>The folder holds %1, which is not a job&apos;s output, so it is not replaced.</source>
        <translation>該資料夾含有 %1，這不是作業的輸出，因此不會被替換。</translation>
    </message>
    <message>
        <source>The folder for this file does not exist.</source>
        <translation>該檔案所在的資料夾不存在。</translation>
    </message>
    <message>
        <source>No file can be written here. The disk may be full.</source>
        <translation>無法在此寫入任何檔案。磁碟可能已滿。</translation>
    </message>
    <message>
        <source>The program wrote %1, which is no name for a file on this system.</source>
        <translation>程式寫出了 %1，但在這個系統上不能用它作檔名。</translation>
    </message>
    <message>
        <source>Two files need this one name.</source>
        <translation>有兩個檔案都要使用這個名稱。</translation>
    </message>
    <message>
        <source>Windows does not allow the name “%1”. Choose another name.</source>
        <translation>Windows 不允許使用名稱「%1」。請換一個名稱。</translation>
    </message>
    <message>
        <source>Another program has it open, or you may not change it. Close it there, and try again.</source>
        <translation>它正被另一個程式開啟，或者你沒有修改它的許可權。請先在那個程式中關閉它，然後重試。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>MapTasks: %1, ReduceTasks: %2</source>
        <translation>%1 個 MapTask，%2 個 ReduceTask</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>the output of job %1</source>
        <translation>作業 %1 的輸出</translation>
    </message>
    <message>
        <source>the job’s own rows</source>
        <translation>作業自帶的資料</translation>
    </message>
    <message>
        <source>each field takes the column of its name</source>
        <translation>每個欄位取同名欄的值</translation>
    </message>
    <message>
        <source>Java code</source>
        <translation>Java 程式碼</translation>
    </message>
    <message>
        <source>not called: all records go to P0</source>
        <translation>不呼叫：所有記錄都進入 P0</translation>
    </message>
    <message>
        <source>by ranges of keys, with no split point: all records go to P0</source>
        <translation>按鍵的範圍分區，沒有分割點：所有記錄都進入 P0</translation>
    </message>
    <message>
        <source>by ranges of keys, with the split points %1</source>
        <translation>按鍵的範圍分區，分割點為 %1</translation>
    </message>
    <message>
        <source>%1; then %2</source>
        <translation>%1；再按 %2</translation>
    </message>
    <message>
        <source>%1 (the key, descending)</source>
        <translation>%1（按鍵遞減）</translation>
    </message>
    <message>
        <source>%1 (the key, ascending)</source>
        <translation>%1（按鍵遞增）</translation>
    </message>
    <message>
        <source>none (the sort comparator decides)</source>
        <translation>無（由排序比較器決定）</translation>
    </message>
    <message>
        <source>no code: every key and value is written as it comes</source>
        <translation>沒有程式碼：每個鍵和值都原樣寫出</translation>
    </message>
    <message>
        <source>%1: writes the key and the sum of its values</source>
        <translation>%1：寫出鍵和各值之和</translation>
    </message>
    <message>
        <source>Hadoop’s own class %1</source>
        <translation>Hadoop 內建的類別 %1</translation>
    </message>
    <message>
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>%1, which spills at %2; the merge factor is %3</source>
        <translation>%1，用到 %2 時溢寫；歸併因子為 %3</translation>
    </message>
    <message>
        <source>keys that are equal in these fields: %1</source>
        <translation>%1 相同的鍵為一組</translation>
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
    <name>Tour</name>
    <message>
        <source>The MapTasks work at the same time, each on its own split.</source>
        <translation>各個 MapTask 同時工作，各自處理自己的切片。</translation>
    </message>
    <message>
        <source>ReduceTask %1 has the most to do, with %2 of the %3 records, so it ends last.</source>
        <translation>ReduceTask %1 的資料最多，%3 筆記錄裡它分到 %2 筆，所以最後結束。</translation>
    </message>
    <message>
        <source>This job has only MapTasks, and each writes a file of its own.</source>
        <translation>這個作業只有 MapTask，每個 MapTask 各寫一個檔案。</translation>
    </message>
    <message>
        <source>Without ReduceTasks there is no shuffle, so nothing is sorted.</source>
        <translation>沒有 ReduceTask 就沒有 Shuffle，所以不會排序。</translation>
    </message>
    <message>
        <source>This job has one MapTask and one ReduceTask.</source>
        <translation>這個作業有一個 MapTask 和一個 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has one MapTask and %2 ReduceTasks.</source>
        <translation>這個作業有一個 MapTask 和 %2 個 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has %1 MapTasks and one ReduceTask.</source>
        <translation>這個作業有 %1 個 MapTask 和一個 ReduceTask。</translation>
    </message>
    <message>
        <source>This job has %1 MapTasks and %2 ReduceTasks.</source>
        <translation>這個作業有 %1 個 MapTask 和 %2 個 ReduceTask。</translation>
    </message>
    <message>
        <source>Its input is the output of job %1.</source>
        <translation>它的輸入就是作業 %1 的輸出。</translation>
    </message>
    <message>
        <source>Everything between map() and reduce() is called the shuffle.</source>
        <translation>從 map() 之後到 reduce() 之前的整個過程，叫作 Shuffle。</translation>
    </message>
    <message>
        <source>The next record goes the same way.</source>
        <translation>下一筆記錄也是這樣處理的。</translation>
    </message>
    <message>
        <source>The next %1 records go the same way.</source>
        <translation>接下來的 %1 筆記錄也是這樣處理的。</translation>
    </message>
    <message>
        <source>The next spill is filled, sorted and written in the same way.</source>
        <translation>下一次溢寫也一樣：先收集，再排序，然後寫到磁碟。</translation>
    </message>
    <message>
        <source>The next %1 spills are filled, sorted and written in the same way.</source>
        <translation>後面 %1 次溢寫也一樣：先收集，再排序，然後寫到磁碟。</translation>
    </message>
    <message>
        <source>Each spill is sorted in itself, so they still have to be merged.</source>
        <translation>每個溢寫檔案只是自己有序，所以還要把它們歸併起來。</translation>
    </message>
    <message>
        <source>The other lines go the same way.</source>
        <translation>其餘各行也是這樣處理的。</translation>
    </message>
    <message>
        <source>In the end, each MapTask has one file on its local disk, named file.out.</source>
        <translation>最後，每個 MapTask 在本機磁碟上留下一個檔案，叫 file.out。</translation>
    </message>
    <message>
        <source>It is sorted by partition, and within each partition by key.</source>
        <translation>檔案裡的記錄按分區排好，同一分區內再按鍵排好。</translation>
    </message>
    <message>
        <source>The MapTasks have finished, and the records now cross the network.</source>
        <translation>Map 階段結束了，記錄現在要透過網路傳輸。</translation>
    </message>
    <message>
        <source>The one ReduceTask copies the output of every MapTask.</source>
        <translation>唯一的 ReduceTask 把每個 MapTask 的輸出都拷貝過來。</translation>
    </message>
    <message>
        <source>Each ReduceTask copies its own partition from every MapTask.</source>
        <translation>每個 ReduceTask 到所有 MapTask 那裡拷貝自己的分區。</translation>
    </message>
    <message>
        <source>Each segment travels as a whole, and stays sorted.</source>
        <translation>每一段都是整段拷貝的，段內仍然有序。</translation>
    </message>
    <message>
        <source>%1 from MapTask %2 and %3 from MapTask %4 meet in ReduceTask %5.</source>
        <translation>MapTask %2 的 %1 和 MapTask %4 的 %3 都來到了 ReduceTask %5。</translation>
    </message>
    <message>
        <source>With one MapTask, there is only one segment for a ReduceTask to read.</source>
        <translation>只有一個 MapTask，所以 ReduceTask 只有一段要讀。</translation>
    </message>
    <message>
        <source>A ReduceTask merges the segments that it has copied.</source>
        <translation>ReduceTask 把拷貝來的各段歸併起來。</translation>
    </message>
    <message>
        <source>It now has its whole partition as one sorted stream.</source>
        <translation>這樣，整個分區的記錄就按順序排成了一隊。</translation>
    </message>
    <message>
        <source>There is no other group.</source>
        <translation>沒有其他的組了。</translation>
    </message>
    <message>
        <source>The other group goes the same way.</source>
        <translation>另一組也是這樣處理的。</translation>
    </message>
    <message>
        <source>The other %1 groups go the same way.</source>
        <translation>其餘 %1 組也是這樣處理的。</translation>
    </message>
    <message>
        <source>map() emits no record for any line.</source>
        <translation>map() 對哪一行都沒有輸出記錄。</translation>
    </message>
    <message>
        <source>So there is nothing to shuffle.</source>
        <translation>所以 Shuffle 沒有資料可處理。</translation>
    </message>
    <message>
        <source>No record reaches a ReduceTask, so reduce() is never called.</source>
        <translation>沒有記錄到達 ReduceTask，所以一次也不呼叫 reduce()。</translation>
    </message>
    <message>
        <source>Overview or close-up</source>
        <translation>全景或特寫</translation>
    </message>
    <message>
        <source>Job map above close-ups</source>
        <translation>在特寫上方顯示作業全圖</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>The animation would pass its limit of %1 MiB of memory. Many maps or spills with many reducers, long lines and much printing all add to it.</source>
        <translation>動畫所需的記憶體會超過 %1 MiB 的上限。Map 或溢寫很多而 Reducer 也很多、行很長、印出很多內容，都會增加記憶體用量。</translation>
    </message>
    <message>
        <source>The input has more than the limit of %1 rows.</source>
        <translation>輸入超過了 %1 列的上限。</translation>
    </message>
    <message>
        <source>The map emits more than the limit of %1 records.</source>
        <translation>Map 輸出超過了 %1 筆記錄的上限。</translation>
    </message>
    <message>
        <source>The job failed, and was not recorded.</source>
        <translation>作業失敗了，而且沒有被記錄下來。</translation>
    </message>
    <message>
        <source>Several jobs before this one were too large.</source>
        <translation>在它之前已有多個作業過大。</translation>
    </message>
</context>
<context>
    <name>TwoKeys</name>
    <message>
        <source>Two keys</source>
        <translation>試比兩鍵</translation>
    </message>
    <message>
        <source>Try two keys</source>
        <translation>試著比較兩個鍵</translation>
    </message>
    <message>
        <source>one group</source>
        <translation>同一組</translation>
    </message>
    <message>
        <source>two groups</source>
        <translation>不同組</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>並列</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 排在前面</translation>
    </message>
    <message>
        <source>%1 against %2: %3, %4</source>
        <translation>比較 %1 和 %2：%3，%4</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 against %2 fails</source>
        <translation>比較 %1 和 %2 時出錯</translation>
    </message>
    <message>
        <source>%1 gets no partition</source>
        <translation>算不出 %1 的分區</translation>
    </message>
    <message>
        <source>%1 goes to P%2</source>
        <translation>%1 進入 P%2</translation>
    </message>
    <message>
        <source>What a combiner emits stays in its partition.</source>
        <translation>Combiner 的輸出留在原來的分區。</translation>
    </message>
    <message>
        <source>The program no longer runs this job.</source>
        <translation>程式已不再執行這個作業。</translation>
    </message>
    <message>
        <source>This job has no reducers, so its keys are neither sorted nor partitioned.</source>
        <translation>這個作業沒有 Reducer，所以它的鍵既不排序，也不分區。</translation>
    </message>
    <message>
        <source>This job has too many records to list. Animate its first rows to choose among those.</source>
        <translation>這個作業的記錄太多，無法列出。請先播放它的前幾列，再從中選擇。</translation>
    </message>
</context>
<context>
    <name>Waypoint</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分區 %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢寫 %1</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 組</translation>
    </message>
</context>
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
        <source>× You said: %1
The answer: %2</source>
        <translation>× 你的預測：%1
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
    <name>Why</name>
    <message>
        <source>%1:  %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Why is this here?</source>
        <translation>為什麼有這一行？</translation>
    </message>
    <message>
        <source>This is the job on the first rows of its input only.</source>
        <translation>這裡只用輸入的前幾列執行作業。</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>跳到這一步</translation>
    </message>
    <message>
        <source>Its bytes</source>
        <translation>它的位元組</translation>
    </message>
    <message>
        <source>This follows the records. What your code keeps in its own fields between calls, or reads from other files, is not followed.</source>
        <translation>這裡只追蹤記錄。程式碼在各次呼叫之間儲存在自己欄位裡的值，以及從其他檔案讀到的值，不會被追蹤。</translation>
    </message>
    <message>
        <source>The way back to the input</source>
        <translation>回溯到輸入的路徑</translation>
    </message>
    <message>
        <source>The driver, a combiner or the program&apos;s own output format wrote this file, so which call made this line cannot be known.</source>
        <translation>這個檔案由驅動類別、Combiner 或程式自己的輸出格式寫出，所以無法確定這一行來自哪次呼叫。</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>第 %1 到 %2 項，共 %3 項</translation>
    </message>
    <message>
        <source>Given to the output format</source>
        <translation>交給輸出格式的記錄</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>寫入 %1</translation>
    </message>
    <message>
        <source>Reduce call %1 of ReduceTask %2 (records: %3)</source>
        <translation>ReduceTask %2 的第 %1 次 reduce 呼叫（%3 筆記錄）</translation>
    </message>
    <message>
        <source>Combiner call in MapTask %1 (records: %2)</source>
        <translation>MapTask %1 中的 Combiner 呼叫（%2 筆記錄）</translation>
    </message>
    <message>
        <source>Record from the combiner</source>
        <translation>來自 Combiner 的記錄</translation>
    </message>
    <message>
        <source>Record from MapTask %1</source>
        <translation>來自 MapTask %1 的記錄</translation>
    </message>
    <message>
        <source>Input line %1</source>
        <translation>輸入的第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>It was written before any reduce call, as in setup(), so it comes from no record.</source>
        <translation>它是在第一次 reduce 呼叫之前寫出的（例如在 setup() 中），所以不來自任何記錄。</translation>
    </message>
    <message>
        <source>It was written outside reduce(), as in cleanup(). It may depend on every record that the task had by then; which ones cannot be known.</source>
        <translation>它是在 reduce() 之外寫出的（例如在 cleanup() 中），可能取決於這個任務此前得到的每一筆記錄；無法確定是哪幾筆。</translation>
    </message>
    <message>
        <source>It was written before any line was read, as in setup(), so it comes from no line.</source>
        <translation>它是在讀入任何一行之前寫出的（例如在 setup() 中），所以不來自任何一行。</translation>
    </message>
    <message>
        <source>It was written outside map(), as in cleanup(). It may depend on every line that the task had read; which ones cannot be known.</source>
        <translation>它是在 map() 之外寫出的（例如在 cleanup() 中），可能取決於這個任務讀過的每一行；無法確定是哪幾行。</translation>
    </message>
    <message>
        <source>The combiner wrote it outside reduce(), as in setup() or cleanup(). It may depend on every record that the combiner had by then; which ones cannot be known.</source>
        <translation>它是 Combiner 在 reduce() 之外寫出的（例如在 setup() 或 cleanup() 中），可能取決於 Combiner 此前得到的每一筆記錄；無法確定是哪幾筆。</translation>
    </message>
    <message>
        <source>%1, of which only the key was read</source>
        <translation>%1，只讀取了它的鍵</translation>
    </message>
    <message>
        <source>%1, never read</source>
        <translation>%1，從未被讀取</translation>
    </message>
    <message>
        <source>%1, whose value was read after the line was written</source>
        <translation>%1，它的值在這一行寫出之後才被讀取</translation>
    </message>
    <message>
        <source>%1, read after the line was written</source>
        <translation>%1，在這一行寫出之後才被讀取</translation>
    </message>
    <message>
        <source>Job %1 wrote this file. Its records were not kept, since the program is too large to animate. To go further back, give it a smaller input.</source>
        <translation>這個檔案由作業 %1 寫出。程式的資料太多，無法逐筆播放，所以沒有保留它的記錄。要繼續回溯，請換用較小的輸入。</translation>
    </message>
    <message>
        <source>Written by job %1</source>
        <translation>由作業 %1 寫出</translation>
    </message>
    <message>
        <source>This file is in the output of job %1, but is not the lines of text that the job was seen to write. Which call wrote this one cannot be known.</source>
        <translation>這個檔案在作業 %1 的輸出中，但它的內容不是該作業寫出的那些文字行，所以無法確定這一筆來自哪次呼叫。</translation>
    </message>
    <message>
        <source>%1, the last read before the line</source>
        <translation>%1，寫出這一行之前最後讀到的一筆</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Sheets: %1, in %2. The answer key is in %3.</source>
        <translation>共 %1 份練習單，在 %2 中。答案在 %3 中。</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>map() has emitted these records. Write the partition of each one.</source>
        <translation>map() 輸出了下列記錄。寫出每筆記錄的分區。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>A spill</source>
        <translation>溢寫</translation>
    </message>
    <message>
        <source>Write the records of MapTask %1 in their order after the sort.</source>
        <translation>按排序後的順序寫出 MapTask %1 的記錄。</translation>
    </message>
    <message>
        <source>The combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Write what the combiner emits in each MapTask, in order. You may not need every row.</source>
        <translation>按順序寫出每個 MapTask 中 Combiner 的輸出。表格不一定要填滿。</translation>
    </message>
    <message>
        <source>Values, in any order</source>
        <translation>值（順序不限）</translation>
    </message>
    <message>
        <source>Records, in order (#…)</source>
        <translation>記錄，按順序（#…）</translation>
    </message>
    <message>
        <source>Key of the first record</source>
        <translation>第一筆記錄的鍵</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>Write one row for each group, in order, starting with ReduceTask 0. You may not need every row.</source>
        <translation>從 ReduceTask 0 開始，按順序每組寫一行。表格不一定要填滿。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行的內容</translation>
    </message>
    <message>
        <source>Write the lines of the output, file by file. MapTask 0 writes part-m-00000, and so on. You may not need every row.</source>
        <translation>逐個檔案寫出輸出的各行。MapTask 0 寫 part-m-00000，依此類推。表格不一定要填滿。</translation>
    </message>
    <message>
        <source>Write the lines of the output, file by file. ReduceTask 0 writes part-r-00000, and so on. You may not need every row.</source>
        <translation>逐個檔案寫出輸出的各行。ReduceTask 0 寫 part-r-00000，依此類推。表格不一定要填滿。</translation>
    </message>
    <message>
        <source>The output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>Line (→ is a tab)</source>
        <translation>行的內容（→ 是定位字元）</translation>
    </message>
    <message>
        <source>The combiner’s grouping</source>
        <translation>Combiner 的分組</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>A key’s partition is the number of split points that sort before the key or tie with it.</source>
        <translation>排在一個鍵前面或與它相等的分割點有幾個，它的分區號就是幾。</translation>
    </message>
    <message>
        <source>Each MapTask spills once. A spill is sorted by partition, then by the sort comparator. Values are never compared.</source>
        <translation>每個 MapTask 只溢寫一次。溢寫時先按分區號排序，再按排序比較器排序。值從不參與比較。</translation>
    </message>
    <message>
        <source>If a comparator returns a negative number, its first key (or “this”) goes first. If it returns 0, the keys tie.</source>
        <translation>比較器傳回負數時，它的第一個鍵（或「this」）排在前面；傳回 0 時，兩個鍵相等。</translation>
    </message>
    <message>
        <source>Text is compared character by character, even if it looks like a number: digits go before capitals, and capitals before small letters. “ab” goes before “abc”.</source>
        <translation>文字逐個字元比較，看起來像數字的也一樣：數字在大寫字母之前，大寫字母在小寫字母之前。「ab」排在「abc」之前。</translation>
    </message>
    <message>
        <source>Hadoop promises no order for records whose keys tie. On this sheet, the one with the lower tie number goes first. Otherwise that number means nothing.</source>
        <translation>鍵相等的記錄誰先誰後，Hadoop 不作保證。本練習規定：並列序號小的排在前面。除此之外，這個序號沒有意義。</translation>
    </message>
    <message>
        <source>The combiner runs once on each sorted spill, with one call for each run of keys that tie. What it emits takes their place, in the same partition.</source>
        <translation>Combiner 對每個排好序的溢寫檔案執行一遍，每一串相等的鍵呼叫一次。它的輸出取代這些記錄，分區不變。</translation>
    </message>
    <message>
        <source>ReduceTask n merges partition n of every MapTask into one sorted stream. A new group starts wherever the grouping comparator tells two neighbours apart.</source>
        <translation>ReduceTask n 把各 MapTask 的分區 n 歸併成一個有序的序列。分組比較器認為相鄰兩筆記錄不相等時，就開始新的一組。</translation>
    </message>
    <message>
        <source>reduce() is called once for each group. The key starts as that of the group’s first record. As each value is taken, the key becomes that record’s key.</source>
        <translation>每組呼叫一次 reduce()。鍵起初是該組第一筆記錄的鍵；每取一個值，鍵就變成那筆記錄的鍵。</translation>
    </message>
    <message>
        <source>write(key, value) writes one line: the key, a tab and the value, each as its toString() gives it. A NullWritable is left out.</source>
        <translation>write(key, value) 寫出一行：鍵、定位字元和值，鍵和值都按各自的 toString() 寫出。NullWritable 不寫出。</translation>
    </message>
    <message>
        <source>write(…) writes one line, with tabs between its arguments. A key or a value is written as all its fields, unless the code gives it a toString().</source>
        <translation>write(…) 寫出一行，各參數之間用定位字元隔開。鍵或值會寫出全部欄位，除非程式碼給了它 toString()。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>數</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Hash codes</source>
        <translation>雜湊值</translation>
    </message>
    <message>
        <source>The hash code of a whole number from 0 to 2147483647 is that number. For a negative h, h &amp; Integer.MAX_VALUE is h + 2147483648.</source>
        <translation>0 到 2147483647 之間的整數，其雜湊值就是它本身。h 為負數時，h &amp; Integer.MAX_VALUE 等於 h + 2147483648。</translation>
    </message>
    <message>
        <source>Characters are compared by their codes. “0” is 48, “A” is 65 and “a” is 97. The others on this sheet: %1</source>
        <translation>字元按編碼比較。「0」是 48，「A」是 65，「a」是 97。本練習中的其他字元：%1</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>This job has no ReduceTasks, so nothing is sorted. Each MapTask writes a file of its own.</source>
        <translation>這個作業沒有 ReduceTask，所以不排序。每個 MapTask 各寫一個檔案。</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>Tie number</source>
        <translation>並列序號</translation>
    </message>
    <message>
        <source>This page is for your working.</source>
        <translation>本頁可作草稿紙。</translation>
    </message>
    <message>
        <source>The records that map() has emitted</source>
        <translation>map() 輸出的記錄</translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <translation>練習單：%1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>The input that gave this sheet</source>
        <translation>這份練習單所用的輸入</translation>
    </message>
    <message>
        <source>The sheets and their key need two different files.</source>
        <translation>練習單和答案必須是兩個不同的檔案。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 份</translation>
    </message>
    <message>
        <source>%1 · seed %2</source>
        <translation>%1 · 隨機種子 %2</translation>
    </message>
    <message>
        <source>MultipleOutputs adds the task’s kind and number to a file’s name, as in name-r-00000.</source>
        <translation>MultipleOutputs 會在檔名後加上任務的種類和編號，如 name-r-00000。</translation>
    </message>
    <message>
        <source>Open the sheets</source>
        <translation>開啟練習單</translation>
    </message>
    <message>
        <source>Make the sheets</source>
        <translation>產生練習單</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>學生名單</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Number of sheets</source>
        <translation>練習單份數</translation>
    </message>
    <message>
        <source>Records on a sheet</source>
        <translation>每份的記錄數</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>隨機種子</translation>
    </message>
    <message>
        <source>A4 sheets to work by hand: partitions, a spill, the groups and the output. Each has other data, and another seed changes it all. The answer key is a second file.</source>
        <translation>供手算的 A4 練習單：分區、溢寫、分組和輸出。每份的資料各不相同，換一個隨機種子就全部換新。答案另存為一個檔案。</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>練習單…</translation>
    </message>
    <message>
        <source>The class list was read as GBK: “%1”. If that is wrong, choose its encoding.</source>
        <translation>學生名單是按 GBK 讀取的：「%1」。如果不對，請選擇它的編碼。</translation>
    </message>
    <message>
        <source>The class list is not in UTF-8. Choose the encoding that reads it correctly: %1</source>
        <translation>學生名單不是 UTF-8 編碼。請選擇能正確讀出它的編碼：%1</translation>
    </message>
    <message>
        <source>These are on the class list more than once, and get a sheet each time. The sheet’s number tells them apart: %1</source>
        <translation>這些學生在名單中出現了不止一次，每次都有一份練習單，可按練習單的編號區分：%1</translation>
    </message>
    <message>
        <source>A class list is one file, not a folder.</source>
        <translation>學生名單應是一個檔案，而不是資料夾。</translation>
    </message>
    <message>
        <source>This file is too large for a class list.</source>
        <translation>這個檔案太大，不像是學生名單。</translation>
    </message>
    <message>
        <source>This row of the class list is no student: %1</source>
        <translation>名單中的這一行不是學生：%1</translation>
    </message>
    <message>
        <source>The class list has several students on a line.</source>
        <translation>名單的一行中有多位學生。</translation>
    </message>
    <message>
        <source>The class list names no student.</source>
        <translation>名單中沒有學生。</translation>
    </message>
    <message>
        <source>The arguments of main()</source>
        <translation>main() 的參數</translation>
    </message>
    <message>
        <source>The code may read %1, which is too long to print or is not text. Give it to the students yourself.</source>
        <translation>程式碼可能會讀取 %1，但它太長或不是文字，無法印出。請另行發給學生。</translation>
    </message>
    <message>
        <source>The code uses random numbers or the time. No student can work out an answer that depends on them.</source>
        <translation>程式碼用到了隨機數或時間。依賴於它們的答案，學生無法算出。</translation>
    </message>
    <message>
        <source>Even one row of the input gives too many records for a worksheet.</source>
        <translation>哪怕只有一行輸入，產生的記錄對練習單來說也太多了。</translation>
    </message>
    <message>
        <source>The job’s input has no rows to make a sheet from.</source>
        <translation>作業的輸入中沒有可用來出題的行。</translation>
    </message>
    <message>
        <source>No worksheet can be made: on a few rows of its input, the job fails or map() emits nothing.</source>
        <translation>無法產生練習單：只用輸入中的幾行時，作業會失敗，或者 map() 沒有輸出。</translation>
    </message>
    <message>
        <source>There can be from 1 to %1 worksheets, not %2.</source>
        <translation>練習單可以有 1 到 %1 份，不能是 %2 份。</translation>
    </message>
    <message>
        <source>The input has too few different rows. Sheets with the same records as another: %1.</source>
        <translation>輸入中不同的行太少。有 %1 份練習單的記錄與別的練習單相同。</translation>
    </message>
    <message>
        <source>A project’s worksheets need input that is lines of UTF-8 text, and this file is not.</source>
        <translation>專案的練習單要求輸入是一行行的 UTF-8 文字，而這個檔案不是。</translation>
    </message>
</context>
<context>
    <name>shufflescope::BufferPlot</name>
    <message>
        <source>limit %1 (%2 %)</source>
        <translation>閾值 %1（%2 %）</translation>
    </message>
    <message>
        <source>limit %1 (%2 %), far above</source>
        <translation>閾值 %1（%2 %），遠超圖示範圍</translation>
    </message>
    <message>
        <source>bytes collected</source>
        <translation>累計收集的位元組</translation>
    </message>
    <message>
        <source>spills %1 to %2</source>
        <translation>第 %1 至 %2 次溢寫</translation>
    </message>
</context>
<context>
    <name>shufflescope::CallView</name>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What the call is given</source>
        <translation>這次呼叫的輸入</translation>
    </message>
    <message>
        <source>Written so far</source>
        <translation>已寫出的內容</translation>
    </message>
    <message>
        <source>first</source>
        <translation>第一個</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二個</translation>
    </message>
    <message>
        <source>read</source>
        <translation>已讀</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>to come</source>
        <translation>未讀</translation>
    </message>
    <message>
        <source>Written by this call so far</source>
        <translation>這次呼叫已寫出的內容</translation>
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
    <name>shufflescope::CodeEdit</name>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
    </message>
</context>
<context>
    <name>shufflescope::ComparePage</name>
    <message>
        <source>Compare two runs</source>
        <translation>對比兩次執行</translation>
    </message>
    <message>
        <source>Output of both runs</source>
        <translation>兩次執行的輸出</translation>
    </message>
    <message>
        <source>Go back to the pinned job, and pin this one</source>
        <translation>回到已固定的作業，並固定目前作業</translation>
    </message>
    <message>
        <source>This run is pinned. Now change something in the job panel, such as a comparator or the buffer, and see what it does.</source>
        <translation>本次執行已固定。現在到作業面板裡改點什麼，比如比較器或緩衝區，看看有什麼變化。</translation>
    </message>
    <message>
        <source>The comparison appears as soon as the job has run.</source>
        <translation>作業執行完就會顯示對比。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The runs agree in every step</source>
        <translation>兩次執行的每一步都相同</translation>
    </message>
    <message>
        <source>For a job too large to animate, only the settings and the counters are compared.</source>
        <translation>作業太大、無法播放動畫時，只對比設定和計數器。</translation>
    </message>
    <message>
        <source>One line of the output differs</source>
        <translation>輸出有 1 行不同</translation>
    </message>
    <message>
        <source>%1 lines of the output differ</source>
        <translation>輸出有 %1 行不同</translation>
    </message>
    <message>
        <source>The output has the same lines, from other groups</source>
        <translation>輸出的各行相同，但分組不同</translation>
    </message>
    <message>
        <source>The output is the same</source>
        <translation>輸出相同</translation>
    </message>
    <message>
        <source>A run that fails has no whole output to compare</source>
        <translation>失敗的執行沒有完整的輸出可供比較</translation>
    </message>
    <message>
        <source>This run is pinned. Now press C, change a comparator, and see what it does.</source>
        <translation>本次執行已固定。現在按 C 修改比較器，看看結果有什麼變化。</translation>
    </message>
    <message>
        <source>The runs first differ at step %1</source>
        <translation>兩次執行從第 %1 步開始不同</translation>
    </message>
</context>
<context>
    <name>shufflescope::DebuggerPage</name>
    <message>
        <source>Call stack</source>
        <translation>呼叫堆疊</translation>
    </message>
    <message>
        <source>Code. F9 sets a breakpoint on the cursor&apos;s line.</source>
        <translation>程式碼。按 F9 在游標所在的行設定中斷點。</translation>
    </message>
    <message>
        <source>Stop at a key</source>
        <translation>在某個鍵處停下</translation>
    </message>
    <message>
        <source>A breakpoint on a key: type the key, or its first fields</source>
        <translation>在鍵上設定中斷點：輸入一個鍵，或它的前幾個欄位</translation>
    </message>
    <message>
        <source>in any call</source>
        <translation>出現時</translation>
    </message>
    <message>
        <source>is emitted</source>
        <translation>由 map 輸出時</translation>
    </message>
    <message>
        <source>is partitioned</source>
        <translation>被分區時</translation>
    </message>
    <message>
        <source>is compared</source>
        <translation>被比較時</translation>
    </message>
    <message>
        <source>is reduced</source>
        <translation>進入 reduce 時</translation>
    </message>
    <message>
        <source>Where the key counts</source>
        <translation>在哪些呼叫中尋找這個鍵</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>除錯器</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Not shown: %1 more.</source>
        <translation>另有 %1 項未顯示。</translation>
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
<context>
    <name>shufflescope::FollowBar</name>
    <message>
        <source>Its next step</source>
        <translation>它的下一步</translation>
    </message>
    <message>
        <source>Next step of this record (N)</source>
        <translation>這筆記錄的下一步 (N)</translation>
    </message>
    <message>
        <source>Stop following this record (F)</source>
        <translation>停止追蹤這筆記錄 (F)</translation>
    </message>
    <message>
        <source>Its bytes</source>
        <translation>它的位元組</translation>
    </message>
    <message>
        <source>The bytes of this record (X)</source>
        <translation>這筆記錄的位元組 (X)</translation>
    </message>
</context>
<context>
    <name>shufflescope::JobFiles</name>
    <message>
        <source>Open a job</source>
        <translation>開啟作業</translation>
    </message>
    <message>
        <source>Jobs and lessons (*.toml);;All files (*)</source>
        <translation>作業和課程 (*.toml);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>The job could not be opened.</source>
        <translation>無法開啟作業。</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>儲存作業</translation>
    </message>
    <message>
        <source>Jobs (*.toml)</source>
        <translation>作業 (*.toml)</translation>
    </message>
    <message>
        <source>The job could not be saved.</source>
        <translation>無法儲存作業。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>修改尚未儲存</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的修改嗎？</translation>
    </message>
    <message>
        <source>“%1” may have changed on disk since this job was opened. If you overwrite it, any such changes are lost.</source>
        <translation>開啟這個作業之後，磁碟上的「%1」可能已有變更。如果覆寫它，這些變更就會遺失。</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program. If you overwrite it, those changes are lost.</source>
        <translation>「%1」已被其他視窗或程式變更。如果覆寫它，這些變更就會遺失。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>以其他名稱儲存…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>The data is too large for a job file, so it was saved beside the job as “%1”. Keep the two files together.</source>
        <translation>資料太大，放不進作業檔案，因此另存在作業旁邊，名為「%1」。請把這兩個檔案放在一起。</translation>
    </message>
    <message>
        <source>Your Java could not be saved.</source>
        <translation>無法儲存你的 Java 程式碼。</translation>
    </message>
</context>
<context>
    <name>shufflescope::JobPanel</name>
    <message>
        <source>kept in the job</source>
        <translation>儲存在作業中</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 個檔案</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 列</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Key and value</source>
        <translation>鍵和值</translation>
    </message>
    <message>
        <source>Further notes: %1.</source>
        <translation>另有 %1 條說明。</translation>
    </message>
</context>
<context>
    <name>shufflescope::LargeJobView</name>
    <message>
        <source>Animate the first rows</source>
        <translation>只播放前幾列</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The job by task</source>
        <translation>作業的各個任務</translation>
    </message>
    <message>
        <source>Running the whole job…</source>
        <translation>正在執行整個作業…</translation>
    </message>
    <message>
        <source>Merge the spills: %1 %</source>
        <translation>歸併溢寫檔案：%1 %</translation>
    </message>
    <message>
        <source>Map, sort and spill: %1 %</source>
        <translation>Map、排序和溢寫：%1 %</translation>
    </message>
    <message>
        <source>Copy, group and reduce: %1 %</source>
        <translation>拷貝、分組和 Reduce：%1 %</translation>
    </message>
    <message>
        <source>This job is too large to animate record by record. %1</source>
        <translation>這個作業太大，無法逐筆記錄播放動畫。%1</translation>
    </message>
</context>
<context>
    <name>shufflescope::LessonDesk</name>
    <message>
        <source>New lesson</source>
        <translation>新課程</translation>
    </message>
    <message>
        <source>There is no step to take. The job must run, and be small enough to animate.</source>
        <translation>現在沒有可取的步驟。作業必須能執行，並且小到可以演示動畫。</translation>
    </message>
    <message>
        <source>Play or step the animation to where the page should stop, and then take that step.</source>
        <translation>請先把動畫播放或單步到這一頁應該停下的地方，再取這一步。</translation>
    </message>
</context>
<context>
    <name>shufflescope::LessonEditor</name>
    <message>
        <source>Part of the lesson</source>
        <translation>課程的哪一部分</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>文字的語言</translation>
    </message>
    <message>
        <source>Lesson menu</source>
        <translation>課程選單</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 頁</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Add a task</source>
        <translation>新增練習</translation>
    </message>
    <message>
        <source>Remove it, with its text in every language?</source>
        <translation>要刪除它，以及它在各種語言下的文字嗎？</translation>
    </message>
</context>
<context>
    <name>shufflescope::LessonPanel</name>
    <message>
        <source>This file is a lesson. It works on copies of the job, so the file itself stays as it is.</source>
        <translation>這是一個課程檔案。上課時用的是作業的副本，檔案本身不會改變。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Lesson menu</source>
        <translation>課程選單</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>課程內容</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Skip to the answer</source>
        <translation>直接看答案</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>開始上課</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀看</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>End the trial</source>
        <translation>結束試用</translation>
    </message>
</context>
<context>
    <name>shufflescope::LessonWriting</name>
    <message>
        <source>The lesson cannot be edited.

%1</source>
        <translation>無法編輯這節課。

%1</translation>
    </message>
    <message>
        <source>Trying the lesson…</source>
        <translation>正在試執行課程…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>儲存課程</translation>
    </message>
    <message>
        <source>The lesson could not be saved.

%1</source>
        <translation>無法儲存課程。

%1</translation>
    </message>
    <message>
        <source>Saved, but students cannot open it yet.</source>
        <translation>已儲存，但學生還打不開它。</translation>
    </message>
    <message>
        <source>✓ Saved as “%1”.</source>
        <translation>✓ 已儲存為「%1」。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未儲存的修改</translation>
    </message>
    <message>
        <source>Save the lesson that you are writing?</source>
        <translation>要儲存正在編寫的課程嗎？</translation>
    </message>
    <message>
        <source>Saved as “%1”, without your change to the job. To keep that, take it for a page or for the task.</source>
        <translation>已儲存為「%1」，但不包含你對作業的修改。要保留修改，請把它用於某一頁或練習。</translation>
    </message>
</context>
<context>
    <name>shufflescope::MarksPage</name>
    <message>
        <source>Mark homework</source>
        <translation>批改作業</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>提交的內容</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>儲存成績表…</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成績表</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s file of the assignment</source>
        <translation>選擇題目的教師版檔案</translation>
    </message>
    <message>
        <source>Job files (*.toml)</source>
        <translation>作業檔案 (*.toml)</translation>
    </message>
    <message>
        <source>Choose the folder of submissions</source>
        <translation>選擇存放提交內容的資料夾</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>儲存成績表</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Running the solution…</source>
        <translation>正在執行參考答案…</translation>
    </message>
    <message>
        <source>Marked %1 of %2…</source>
        <translation>共 %2 人，已批改 %1 人…</translation>
    </message>
    <message>
        <source>The assignment is the solution, with its data. Each folder, .zip or job file among the submissions is one student.</source>
        <translation>題目就是參考答案及其資料。提交的內容中，每個資料夾、.zip 或作業檔案是一個學生。</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2. Mark again to get a list that can be saved.</source>
        <translation>已取消：共 %2 人，批改了 %1 人。重新批改後才能儲存成績表。</translation>
    </message>
    <message>
        <source>Passed: %1 of %2. Click a student to see their run.</source>
        <translation>共 %2 人，%1 人透過。點選一個學生，可以檢視其執行過程。</translation>
    </message>
    <message>
        <source>The job that you had open</source>
        <translation>你開啟的作業</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>選擇資料夾…</translation>
    </message>
    <message>
        <source>Passed: %1 of %2. For you to check: %3. Click a student to see their run.</source>
        <translation>%2 人中有 %1 人透過，%3 人需要你檢查。點選學生可檢視其執行過程。</translation>
    </message>
</context>
<context>
    <name>shufflescope::PlaceSection</name>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show it as Java, and edit it there</source>
        <translation>顯示為 Java，並在其中修改</translation>
    </message>
    <message>
        <source>Hash of %1</source>
        <translation>%1 的雜湊值</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>未選擇</translation>
    </message>
    <message>
        <source>Ranges, at given split points</source>
        <translation>依給定的分割點劃分範圍</translation>
    </message>
</context>
<context>
    <name>shufflescope::PlayerBar</name>
    <message>
        <source>Pause (Space)</source>
        <translation>暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空白鍵）</translation>
    </message>
    <message>
        <source>Previous phase (Shift+Left)</source>
        <translation>上一階段（Shift+左方向鍵）</translation>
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
        <source>Next phase (Shift+Right)</source>
        <translation>下一階段（Shift+右方向鍵）</translation>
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
        <source>Speed</source>
        <translation>速度</translation>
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
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>全景</translation>
    </message>
    <message>
        <source>Show the whole job, or the close-up of this step (O)</source>
        <translation>顯示作業全景，或這一步的特寫 (O)</translation>
    </message>
    <message>
        <source>Step: tour</source>
        <translation>步長：導覽</translation>
    </message>
</context>
<context>
    <name>shufflescope::PresenterBar</name>
    <message>
        <source>Phases</source>
        <translation>階段</translation>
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
        <source>Pause (Space)</source>
        <translation>暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空白鍵）</translation>
    </message>
</context>
<context>
    <name>shufflescope::RuleRows</name>
    <message>
        <source>Ready choices</source>
        <translation>常用選項</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>新增欄位</translation>
    </message>
    <message>
        <source>descending</source>
        <translation>遞減</translation>
    </message>
    <message>
        <source>ascending</source>
        <translation>遞增</translation>
    </message>
    <message>
        <source>as the sort comparator</source>
        <translation>同排序比較器</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1，遞增</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1，遞減</translation>
    </message>
    <message>
        <source>Use %1 instead</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>shufflescope::Scrubber</name>
    <message>
        <source>M%1</source>
        <translation>M%1</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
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
    <name>shufflescope::Stage</name>
    <message>
        <source>Narration</source>
        <translation>解說</translation>
    </message>
    <message>
        <source>Overview or close-up</source>
        <translation>全景或特寫</translation>
    </message>
</context>
<context>
    <name>shufflescope::TaskMap</name>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>Records: %1</source>
        <translation>%1 筆記錄</translation>
    </message>
    <message>
        <source>Rows read: %1 · Spills: %2</source>
        <translation>讀入 %1 列 · 溢寫 %2 次</translation>
    </message>
    <message>
        <source>ReduceTask %1 · P%1</source>
        <translation>ReduceTask %1 · P%1</translation>
    </message>
    <message>
        <source>Groups: %1 · Lines: %2</source>
        <translation>%1 組 · 輸出 %2 行</translation>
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
<context>
    <name>shufflescope::TwoKeysView</name>
    <message>
        <source>First key</source>
        <translation>第一個鍵</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>第二個鍵</translation>
    </message>
    <message>
        <source>Take the keys of this step</source>
        <translation>取目前這一步的兩個鍵</translation>
    </message>
    <message>
        <source>%1 · combined</source>
        <translation>%1 · Combiner 輸出</translation>
    </message>
    <message>
        <source>%1 · line %2</source>
        <translation>%1 · 第 %2 行</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>Grouping, by the sort comparator</source>
        <translation>分組（沿用排序比較器）</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
</context>
<context>
    <name>shufflescope::VariablesView</name>
    <message>
        <source>Variables</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>There are no variables yet.</source>
        <translation>還沒有變數。</translation>
    </message>
    <message>
        <source>Step out to see the variables of this call.</source>
        <translation>步出之後才能看到這次呼叫的變數。</translation>
    </message>
    <message>
        <source>the same object as %1</source>
        <translation>與 %1 是同一個物件</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已改變</translation>
    </message>
    <message>
        <source>Not shown: %1 more.</source>
        <translation>另有 %1 項未顯示。</translation>
    </message>
</context>
<context>
    <name>shufflescope::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>練習單</translation>
    </message>
    <message>
        <source>A text or CSV file, if the sheets are to have names</source>
        <translation>若要印上姓名，請選一個文字或 CSV 檔案</translation>
    </message>
    <message>
        <source>UTF-8 or GBK</source>
        <translation>UTF-8 或 GBK</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Choose a class list</source>
        <translation>選擇學生名單</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
</TS>
