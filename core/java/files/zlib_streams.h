#pragma once

#include <QString>

#include <map>
#include <memory>
#include <span>

namespace shufflescope::java {

/// The streams that a program is compressing or unpacking. Java holds each by a number, so it cannot reach zlib's
/// state.
class ZlibStreams {
public:
    /// Zlib.java has the same numbers for both.
    enum class Format { Zlib, JavaGzip, HadoopGzip };
    enum class Flush { None, Sync, Finish };

    struct Progress {
        qsizetype used = 0;
        qsizetype made = 0;
        /// The stream is complete, and is now ready for another of its kind.
        bool hasEnded = false;
        /// zlib's words for damaged data.
        QString fault = {};
    };

    /// See FileLimits::unpackedBytes.
    explicit ZlibStreams(qint64 unpackedBytes);
    ~ZlibStreams();
    Q_DISABLE_COPY_MOVE(ZlibStreams)

    /// Throws JobFailed if too many are open.
    int open(Format format, bool packs);
    [[nodiscard]] bool isOpen(int stream) const { return m_streams.contains(stream); }
    /// Works until the input is used up or the output is full. Throws JobFailed at a bomb.
    Progress run(int stream, std::span<char> input, std::span<char> output, Flush flush);
    void close(int stream);

private:
    struct Stream;

    qint64 m_unpackedBytes;
    std::map<int, std::unique_ptr<Stream>> m_streams;
    int m_lastStream = 0;
};

} // namespace shufflescope::java
