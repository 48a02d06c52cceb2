<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
    <name>Settings</name>
    <message>
        <source>The file cannot be written. The disk may be full.</source>
        <translation>無法寫入該檔案。磁碟可能已滿。</translation>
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
</TS>
