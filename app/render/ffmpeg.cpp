#include "app/render/ffmpeg.h"

#include "core/base/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QOperatingSystemVersion>
#include <QStandardPaths>

namespace shufflescope {
namespace {

constexpr int pollMilliseconds = 50;

QString program()
{
    const QString beside = QStandardPaths::findExecutable(u"ffmpeg"_s, {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QStandardPaths::findExecutable(u"ffmpeg"_s) : beside;
}

} // namespace

Message whyNoVideo()
{
    if (!program().isEmpty())
        return {};
    if constexpr (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) {
        return Message("Render", "GIF and MP4 need the ffmpeg program. To install ffmpeg, download it for Windows from "
                                 "ffmpeg.org, and put ffmpeg.exe in %1 or on the PATH. Or export PDF slides instead.")
            .arg(QDir::toNativeSeparators(QCoreApplication::applicationDirPath()));
    }
    return Message("Render",
                   "GIF and MP4 need the ffmpeg program, which is not on the PATH. Install it (on Debian: sudo apt "
                   "install ffmpeg), or export PDF slides instead.");
}

Ffmpeg::Ffmpeg(QSize size, double framesPerSecond, const QStringList &arguments, Cancellation cancellation)
    : m_cancellation(std::move(cancellation))
{
    if (const Message reason = whyNoVideo(); !reason.isEmpty())
        throw Error(Error::Kind::Storage, reason);
    const QString pixels = QSysInfo::ByteOrder == QSysInfo::LittleEndian ? u"bgr0"_s : u"0rgb"_s;
    const QString input = u"-v error -y -f rawvideo -pixel_format %1 -video_size %2x%3 -framerate %4 -i pipe:0"_s;
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.start(program(), input.arg(pixels).arg(size.width()).arg(size.height()).arg(framesPerSecond).split(u' ') +
                                   arguments);
    if (!m_process.waitForStarted())
        fail();
}

Ffmpeg::~Ffmpeg()
{
    m_process.kill();
    m_process.waitForFinished();
}

void Ffmpeg::addFrame(const QImage &frame)
{
    if (m_process.state() != QProcess::Running)
        fail();
    m_process.write(reinterpret_cast<const char *>(frame.constBits()), frame.sizeInBytes());
    while (m_process.bytesToWrite() > 0) {
        m_cancellation.throwIfRequested();
        if (!m_process.waitForBytesWritten(pollMilliseconds) && m_process.error() != QProcess::Timedout)
            fail();
        if (m_process.state() != QProcess::Running)
            fail();
    }
}

void Ffmpeg::finish(const std::function<bool()> &isWhole)
{
    m_process.closeWriteChannel();
    while (m_process.state() != QProcess::NotRunning) {
        m_cancellation.throwIfRequested();
        m_process.waitForFinished(pollMilliseconds);
    }
    if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0)
        fail();
    if (!isWhole())
        fail(Message("Render", "The file is not complete."));
}

QString Ffmpeg::fileArgument(const QString &path)
{
    return u"file:"_s + path;
}

void Ffmpeg::fail(const Message &cause)
{
    constexpr int lastWordsMilliseconds = 1000;
    m_process.waitForFinished(lastWordsMilliseconds);
    // On a terminal, Ctrl+C reaches ffmpeg too.
    m_cancellation.throwIfRequested();
    const QString said = (cause.text() + u'\n' + QString::fromUtf8(m_process.readAllStandardError())).trimmed();
    throw Error(
        Error::Kind::Storage,
        Message("Render", "ffmpeg could not write the video: %1").arg(said.isEmpty() ? m_process.errorString() : said));
}

} // namespace shufflescope
