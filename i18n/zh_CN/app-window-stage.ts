<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Bookmarks</name>
    <message>
        <source>Bookmark this step</source>
        <translation>给这一步加书签</translation>
    </message>
    <message>
        <source>The tour will stop here, and show your note in its caption.</source>
        <translation>导览会在这里停下，并在解说里显示你的备注。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Bookmark this step…</source>
        <translation>给这一步加书签…</translation>
    </message>
    <message>
        <source>Let the bookmarks replace the tour</source>
        <translation>用书签代替导览</translation>
    </message>
    <message>
        <source>Remove all bookmarks</source>
        <translation>删除所有书签</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message>
        <source>Overview or close-up</source>
        <translation>全景或特写</translation>
    </message>
    <message>
        <source>Job map above close-ups</source>
        <translation>在特写上方显示作业全图</translation>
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
        <translation>这条记录的下一步 (N)</translation>
    </message>
    <message>
        <source>Stop following this record (F)</source>
        <translation>停止跟踪这条记录 (F)</translation>
    </message>
    <message>
        <source>Its bytes</source>
        <translation>它的字节</translation>
    </message>
    <message>
        <source>The bytes of this record (X)</source>
        <translation>这条记录的字节 (X)</translation>
    </message>
</context>
<context>
    <name>shufflescope::PlayerBar</name>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停（空格键）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空格键）</translation>
    </message>
    <message>
        <source>Previous phase (Shift+Left)</source>
        <translation>上一阶段（Shift+左方向键）</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>后退一步（左方向键）</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>前进一步（右方向键）</translation>
    </message>
    <message>
        <source>Next phase (Shift+Right)</source>
        <translation>下一阶段（Shift+右方向键）</translation>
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
        <translation>步长：阶段</translation>
    </message>
    <message>
        <source>Step: record</source>
        <translation>步长：记录</translation>
    </message>
    <message>
        <source>Step: comparison</source>
        <translation>步长：比较</translation>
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
        <translation>显示作业全景，或这一步的特写 (O)</translation>
    </message>
    <message>
        <source>Step: tour</source>
        <translation>步长：导览</translation>
    </message>
</context>
<context>
    <name>shufflescope::PresenterBar</name>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>后退一步（左方向键）</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>前进一步（右方向键）</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停（空格键）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空格键）</translation>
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
        <translation>解说</translation>
    </message>
    <message>
        <source>Overview or close-up</source>
        <translation>全景或特写</translation>
    </message>
</context>
</TS>
