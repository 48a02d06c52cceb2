<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
</TS>
