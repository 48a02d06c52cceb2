#include "app/render/video_file.h"

#include <QFile>
#include <QtEndian>

namespace shufflescope {
namespace {

/// -1 at the end of the file.
int nextByte(QFile &file)
{
    char byte = 0;
    return file.getChar(&byte) ? static_cast<uchar>(byte) : -1;
}

/// The flags of a GIF's screen or frame say whether a table of colours follows, and how long it is.
int colourTableBytes(int flags)
{
    return (flags & 0x80) == 0 ? 0 : 3 * (2 << (flags & 7));
}

} // namespace

bool isWholeGif(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.read(10).startsWith("GIF"))
        return false;
    file.skip(2 + colourTableBytes(nextByte(file)));
    constexpr int extension = '!';
    constexpr int frame = ',';
    constexpr int trailer = ';';
    bool hasFrame = false;
    int kind = nextByte(file);
    for (; kind == extension || kind == frame; kind = nextByte(file)) {
        if (kind == frame) {
            constexpr int rectangleBytes = 8;
            file.skip(rectangleBytes);
            file.skip(colourTableBytes(nextByte(file)));
            hasFrame = true;
        }
        // One byte names the extension or gives the frame's code size. Blocks follow, up to an empty one.
        file.skip(1);
        for (int length = nextByte(file); length > 0; length = nextByte(file))
            file.skip(length);
    }
    return hasFrame && kind == trailer && file.atEnd();
}

bool isWholeMp4(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    constexpr qint64 headerBytes = 8;
    QByteArrayList boxes;
    for (qint64 start = 0; start < file.size();) {
        file.seek(start);
        const QByteArray header = file.read(2 * headerBytes);
        if (header.size() < headerBytes)
            return false;
        qint64 length = qFromBigEndian<quint32>(header.constData());
        // A length of 1 says that the real one, of 64 bits, follows.
        if (length == 1 && header.size() == 2 * headerBytes)
            length = qFromBigEndian<qint64>(header.constData() + headerBytes);
        if (length < headerBytes || length > file.size() - start)
            return false;
        boxes += header.sliced(4, 4);
        start += length;
    }
    // The index and the frames.
    return boxes.contains("moov") && boxes.contains("mdat");
}

} // namespace shufflescope
