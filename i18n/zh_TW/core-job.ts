<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
</context>
</TS>
