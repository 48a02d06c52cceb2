<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>shufflescope::FollowBar</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>map %1</source>
        <translation>Map %1</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分區 %1</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢寫 %1</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>reducer %1</source>
        <translation>Reduce %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 組</translation>
    </message>
    <message>
        <source>Its next step</source>
        <translation>它的下一步</translation>
    </message>
    <message>
        <source>Next step of this record (N)</source>
        <translation>這筆記錄的下一步 (N)</translation>
    </message>
    <message>
        <source>Stop following this record (F)</source>
        <translation>停止追蹤這筆記錄 (F)</translation>
    </message>
</context>
<context>
    <name>shufflescope::PlayerBar</name>
    <message>
        <source>Pause (Space)</source>
        <translation>暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空白鍵）</translation>
    </message>
    <message>
        <source>Previous phase (Shift+Left)</source>
        <translation>上一階段（Shift+左方向鍵）</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>後退一步（左方向鍵）</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>前進一步（右方向鍵）</translation>
    </message>
    <message>
        <source>Next phase (Shift+Right)</source>
        <translation>下一階段（Shift+右方向鍵）</translation>
    </message>
    <message>
        <source>Position in the job</source>
        <translation>播放位置</translation>
    </message>
    <message>
        <source>How fine a step is</source>
        <translation>每一步的粒度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Step: phase</source>
        <translation>步長：階段</translation>
    </message>
    <message>
        <source>Step: record</source>
        <translation>步長：記錄</translation>
    </message>
    <message>
        <source>Step: comparison</source>
        <translation>步長：比較</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
</context>
<context>
    <name>shufflescope::Scrubber</name>
    <message>
        <source>map %1</source>
        <translation>Map %1</translation>
    </message>
    <message>
        <source>M%1</source>
        <translation>M%1</translation>
    </message>
    <message>
        <source>reducer %1</source>
        <translation>Reduce %1</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
</context>
<context>
    <name>shufflescope::Stage</name>
    <message>
        <source>Job map</source>
        <translation>作業全圖</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>特寫</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>解說</translation>
    </message>
</context>
</TS>
