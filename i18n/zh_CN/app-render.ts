<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Render</name>
    <message>
        <source>GIF and MP4 need the ffmpeg program, which is not on the PATH. Install it (on Debian: sudo apt install ffmpeg), or export PDF slides instead.</source>
        <translation>导出 GIF 和 MP4 需要 ffmpeg 程序，但在 PATH 中找不到它。请先安装（Debian 上：sudo apt install ffmpeg），或改为导出 PDF 幻灯片。</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg 无法写出视频：%1</translation>
    </message>
    <message>
        <source>The file is not complete.</source>
        <translation>文件不完整。</translation>
    </message>
</context>
</TS>
