<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Banner</name>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>查看代码</translation>
    </message>
    <message>
        <source>Show the data</source>
        <translation>查看数据</translation>
    </message>
    <message>
        <source>Running the job…</source>
        <translation>正在运行作业…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>What you see is from an earlier run.</source>
        <translation>当前显示的是之前一次运行的结果。</translation>
    </message>
    <message>
        <source>The job has an error. What you see is its last good run.</source>
        <translation>作业有错误。当前显示的是上一次成功的运行。</translation>
    </message>
    <message>
        <source>The job has an error.</source>
        <translation>作业有错误。</translation>
    </message>
    <message>
        <source>Go to the failure</source>
        <translation>跳到失败处</translation>
    </message>
    <message>
        <source>The job fails, and plays only up to that point.</source>
        <translation>作业运行失败，动画只播放到失败处。</translation>
    </message>
    <message>
        <source>This is the job on the first rows of its input only. Rows: %1.</source>
        <translation>这里只用输入的前 %1 行运行作业。</translation>
    </message>
    <message>
        <source>Show the whole job</source>
        <translation>显示整个作业</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>The unsaved job could not be restored.</source>
        <translation>无法恢复未保存的作业。</translation>
    </message>
    <message>
        <source>ShuffleScope was stopped while a job had unsaved changes.</source>
        <translation>ShuffleScope 上次中止时，有一个作业的修改尚未保存。</translation>
    </message>
    <message>
        <source>Restore the job</source>
        <translation>恢复作业</translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>关闭此提示</translation>
    </message>
    <message>
        <source>No recovery copy can be written, so a crash would lose your changes. Save the job.</source>
        <translation>无法写入恢复文件，程序一旦崩溃，你的修改就会丢失。请保存作业。</translation>
    </message>
    <message>
        <source>This project has several drivers.</source>
        <translation>这个项目有多个驱动类。</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>选择一个…</translation>
    </message>
    <message>
        <source>Choose it…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Job %1 of this program fails.</source>
        <translation>这个程序的第 %1 个作业失败了。</translation>
    </message>
    <message>
        <source>Show that job</source>
        <translation>查看该作业</translation>
    </message>
    <message>
        <source>This job runs, but the program fails later.</source>
        <translation>这个作业能运行，但程序随后失败了。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>其他程序修改了 %1。</translation>
    </message>
    <message>
        <source>What runs is your unsaved edit of that file here, without that change.</source>
        <translation>现在运行的仍是你在这里改过、还没保存的版本，不包含那次改动。</translation>
    </message>
    <message>
        <source>Discard the edit</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Job %1: map %2 %, reduce %3 %</source>
        <translation>第 %1 个作业：map %2 %，reduce %3 %</translation>
    </message>
    <message>
        <source>The driver was given only the arguments “in out”. Type more in the job panel.</source>
        <translation>Driver 只得到了“in out”这两个参数。请在作业面板里补上其余的参数。</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Job panel</source>
        <translation>作业面板</translation>
    </message>
    <message>
        <source>Results panel</source>
        <translation>结果面板</translation>
    </message>
</context>
<context>
    <name>ComparatorPanel</name>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Next or previous phase</source>
        <translation>下一阶段或上一阶段</translation>
    </message>
    <message>
        <source>Start or end of the job</source>
        <translation>作业的开头或结尾</translation>
    </message>
    <message>
        <source>Follow the record that moves in this step</source>
        <translation>跟踪这一步中移动的记录</translation>
    </message>
    <message>
        <source>Next step of the record that you follow</source>
        <translation>跳到这条记录的下一步</translation>
    </message>
    <message>
        <source>Present on the whole screen</source>
        <translation>全屏演示</translation>
    </message>
    <message>
        <source>Stop presenting or following; give the keys back to the player</source>
        <translation>退出演示或停止跟踪；把按键交还给播放器</translation>
    </message>
    <message>
        <source>Show or hide the job panel or the results panel</source>
        <translation>显示或隐藏作业面板、结果面板</translation>
    </message>
    <message>
        <source>Zoom in, out or to 100 %</source>
        <translation>放大、缩小或恢复到 100 %</translation>
    </message>
    <message>
        <source>Undo or redo an edit</source>
        <translation>撤销或重做修改</translation>
    </message>
    <message>
        <source>Open or save a job</source>
        <translation>打开或保存作业</translation>
    </message>
    <message>
        <source>Go to the next control; Space and the arrows then work on it</source>
        <translation>移到下一个控件；之后空格键和方向键作用于该控件</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About ShuffleScope</source>
        <translation>关于 ShuffleScope</translation>
    </message>
    <message>
        <source>ShuffleScope %1 shows what MapReduce does between map and reduce.

It is free software under the GNU General Public License, version 3, and uses Qt %2, QScintilla, toml++, libxlsxwriter, libzip and zlib.</source>
        <translation>ShuffleScope %1 展示 MapReduce 在 map 与 reduce 之间做了什么。

它是自由软件，以 GNU 通用公共许可证第 3 版发布，使用了 Qt %2、QScintilla、toml++、libxlsxwriter、libzip 和 zlib。</translation>
    </message>
    <message>
        <source>Show the overview or the close-up</source>
        <translation>切换全景和特写</translation>
    </message>
    <message>
        <source>Show or hide the job map</source>
        <translation>显示或隐藏作业全图</translation>
    </message>
    <message>
        <source>Bookmark this step</source>
        <translation>给这一步加书签</translation>
    </message>
    <message>
        <source>While presenting: show or hide the comparators</source>
        <translation>演示时：显示或隐藏比较器</translation>
    </message>
    <message>
        <source>While presenting: blank the screen until the next key</source>
        <translation>演示时：黑屏，按任意键恢复</translation>
    </message>
    <message>
        <source>Pick an answer to a lesson&apos;s question</source>
        <translation>回答课程中的选择题</translation>
    </message>
    <message>
        <source>Open or close the debugger at this step</source>
        <translation>在这一步打开或关闭调试器</translation>
    </message>
    <message>
        <source>In the debugger: step over, back, into or out</source>
        <translation>调试器中：步过、后退、步入、步出</translation>
    </message>
    <message>
        <source>In the debugger: back into a method, or to the start of the call</source>
        <translation>调试器中：退入方法内部，或回到这次调用的开头</translation>
    </message>
    <message>
        <source>In the debugger: set a breakpoint; go to the next or the last</source>
        <translation>调试器中：设置断点；到下一个或上一个断点</translation>
    </message>
    <message>
        <source>Show the bytes of the record that you follow, or of this step&apos;s</source>
        <translation>查看所跟踪记录或这一步记录的字节</translation>
    </message>
    <message>
        <source>Go back from a line of the output to its input lines</source>
        <translation>从一行输出回溯到它的输入行</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Open a job…</source>
        <translation>打开作业…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Read the data again</source>
        <translation>重新读取数据</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to 100 %</source>
        <translation>恢复到 100 %</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>The system&apos;s theme</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About ShuffleScope</source>
        <translation>关于 ShuffleScope</translation>
    </message>
</context>
<context>
    <name>shufflescope::Centre</name>
    <message>
        <source>Picture of the job</source>
        <translation>作业画面</translation>
    </message>
</context>
<context>
    <name>shufflescope::SideBar</name>
    <message>
        <source>Comparators (C)</source>
        <translation>比较器 (C)</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>对比两次运行</translation>
    </message>
    <message>
        <source>Previous job</source>
        <translation>上一个作业</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一个作业</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>退出演示 (Esc)</translation>
    </message>
    <message>
        <source>Job
%1/%2</source>
        <translation>作业
%1/%2</translation>
    </message>
    <message>
        <source>Job %1/%2</source>
        <translation>作业 %1/%2</translation>
    </message>
</context>
<context>
    <name>shufflescope::TopBar</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Recent jobs</source>
        <translation>最近的作业</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
</TS>
