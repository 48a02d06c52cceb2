<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
</TS>
