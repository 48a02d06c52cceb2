<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
</TS>
