<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
</context>
</TS>
