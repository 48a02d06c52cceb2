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
        <translation>僅第一行產生的內容就太多，無法用動畫顯示。</translation>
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
        <source>Dearest item per order</source>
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
</context>
</TS>
