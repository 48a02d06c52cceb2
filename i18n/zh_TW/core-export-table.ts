<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Export</name>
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
</context>
</TS>
