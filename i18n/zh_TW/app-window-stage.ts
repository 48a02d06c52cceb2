<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Bookmarks</name>
    <message>
        <source>Bookmark this step</source>
        <translation>給這一步加書籤</translation>
    </message>
    <message>
        <source>The tour will stop here, and show your note in its caption.</source>
        <translation>導覽會在這裡停下，並在解說裡顯示你的備註。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Bookmark this step…</source>
        <translation>給這一步加書籤…</translation>
    </message>
    <message>
        <source>Let the bookmarks replace the tour</source>
        <translation>用書籤代替導覽</translation>
    </message>
    <message>
        <source>Remove all bookmarks</source>
        <translation>刪除所有書籤</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message>
        <source>Overview or close-up</source>
        <translation>全景或特寫</translation>
    </message>
    <message>
        <source>Job map above close-ups</source>
        <translation>在特寫上方顯示作業全圖</translation>
    </message>
</context>
<context>
    <name>shufflescope::FollowBar</name>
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
    <message>
        <source>Its bytes</source>
        <translation>它的位元組</translation>
    </message>
    <message>
        <source>The bytes of this record (X)</source>
        <translation>這筆記錄的位元組 (X)</translation>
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
    <message>
        <source>Overview</source>
        <translation>全景</translation>
    </message>
    <message>
        <source>Show the whole job, or the close-up of this step (O)</source>
        <translation>顯示作業全景，或這一步的特寫 (O)</translation>
    </message>
    <message>
        <source>Step: tour</source>
        <translation>步長：導覽</translation>
    </message>
</context>
<context>
    <name>shufflescope::PresenterBar</name>
    <message>
        <source>Phases</source>
        <translation>階段</translation>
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
        <source>Pause (Space)</source>
        <translation>暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空白鍵）</translation>
    </message>
</context>
<context>
    <name>shufflescope::Scrubber</name>
    <message>
        <source>M%1</source>
        <translation>M%1</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>MapTask %1</source>
        <translation>MapTask %1</translation>
    </message>
    <message>
        <source>ReduceTask %1</source>
        <translation>ReduceTask %1</translation>
    </message>
</context>
<context>
    <name>shufflescope::Stage</name>
    <message>
        <source>Narration</source>
        <translation>解說</translation>
    </message>
    <message>
        <source>Overview or close-up</source>
        <translation>全景或特寫</translation>
    </message>
</context>
</TS>
