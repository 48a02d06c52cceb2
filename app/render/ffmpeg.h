#pragma once

#include "core/base/cancellation.h"

#include <QProcess>

#include <functional>

class QImage;

namespace shufflescope {

/// Why no video can be made; empty if the ffmpeg program is installed.
Message whyNoVideo();

/// One run of ffmpeg, which reads pictures from its standard input. Every call may throw Storage or Cancelled.
class Ffmpeg {
public:
    /// `arguments` follow those that describe the pictures. They reach the program as they are, through no shell.
    Ffmpeg(QSize size, double framesPerSecond, const QStringList &arguments, Cancellation cancellation);
    /// Ends an unfinished run.
    ~Ffmpeg();
    Q_DISABLE_COPY_MOVE(Ffmpeg)

    /// Takes a Format_RGB32 image, and returns when ffmpeg has it, so that frames never pile up in memory.
    void addFrame(const QImage &frame);
    /// Waits for the end. `isWhole` then says whether the file is complete, which the exit status does not.
    void finish(const std::function<bool()> &isWhole);

    /// The argument for a file, which ffmpeg cannot take for an option or a protocol.
    static QString fileArgument(const QString &path);

private:
    [[noreturn]] void fail(const Message &cause = {});

    QProcess m_process;
    Cancellation m_cancellation;
};

} // namespace shufflescope
