<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Export</name>
    <message>
        <source>An apostrophe now precedes each cell that a spreadsheet would take for a formula (%1 in all). XLSX and JSON keep such text unchanged.</source>
        <translation>会被电子表格当作公式的单元格，已在开头加上单引号（共 %1 个）。XLSX 和 JSON 会原样保留这类文本。</translation>
    </message>
    <message>
        <source>A row has %1 cells, and a sheet holds only %2. Export CSV or JSON instead.</source>
        <translation>有一行含 %1 个单元格，而工作表最多只能容纳 %2 个。请改为导出 CSV 或 JSON。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>结果 %1</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Continued</source>
        <translation>后续内容</translation>
    </message>
    <message>
        <source>Long texts</source>
        <translation>长文本</translation>
    </message>
    <message>
        <source>The result has more rows than one sheet holds, so it fills %1 sheets.</source>
        <translation>结果的行数超过一张工作表的容量，因此分成了 %1 张工作表。</translation>
    </message>
    <message>
        <source>Numbers that Excel cannot hold, such as NaN or those of more than 15 digits, are stored as text (%1 in all).</source>
        <translation>Excel 无法保存的数字（如 NaN 或超过 15 位的数）已存为文本（共 %1 个）。</translation>
    </message>
    <message>
        <source>Texts too long for a cell go on in the sheet “%1” (%2 in all).</source>
        <translation>一个单元格放不下的文本，其余部分在工作表“%1”中（共 %2 个）。</translation>
    </message>
    <message>
        <source>Fractions of 17 digits or more are rounded to 16 (%1 in all). CSV and JSON keep every digit.</source>
        <translation>有效数字达到或超过 17 位的小数已舍入到 16 位（共 %1 个）。CSV 和 JSON 会保留每一位。</translation>
    </message>
</context>
</TS>
