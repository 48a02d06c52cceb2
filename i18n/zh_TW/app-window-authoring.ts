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
        <source>✗ This set cannot be used.</source>
        <translation>✗ 這組資料不能使用。</translation>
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
</TS>
