#include "core/java/files/zlib_streams.h"

#include "core/base/error.h"

#include <zlib.h>

namespace shufflescope::java {

namespace {

/// One that packs takes about 260 KB.
constexpr int mostStreams = 1000;
constexpr qint64 highestHonestRatio = 100;

} // namespace

struct ZlibStreams::Stream {
    Stream(Format format, bool isPacking) : packs(isPacking), isGzip(format != Format::Zlib)
    {
        const int window = isGzip ? MAX_WBITS + 16 : MAX_WBITS;
        const int status = packs
                               ? deflateInit2(&state, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, 8, Z_DEFAULT_STRATEGY)
                               : inflateInit2(&state, window);
        if (status != Z_OK)
            throw std::bad_alloc();
        // The two differ only in which system the header names.
        header.os = format == Format::JavaGzip ? 255 : 0;
        restart();
    }
    ~Stream() { packs ? deflateEnd(&state) : inflateEnd(&state); }
    Q_DISABLE_COPY_MOVE(Stream)

    void restart()
    {
        packs ? deflateReset(&state) : inflateReset(&state);
        if (packs && isGzip)
            deflateSetHeader(&state, &header);
    }

    bool packs;
    bool isGzip;
    z_stream state = {};
    gz_header header = {};
    /// Unlike zlib's own counts, these go on over all the members of a gzip file.
    qint64 used = 0;
    qint64 made = 0;
};

ZlibStreams::ZlibStreams(qint64 unpackedBytes) : m_unpackedBytes(unpackedBytes)
{
}

ZlibStreams::~ZlibStreams() = default;

int ZlibStreams::open(Format format, bool packs)
{
    if (std::ssize(m_streams) >= mostStreams || m_lastStream == std::numeric_limits<int>::max()) {
        throw Error(
            Error::Kind::JobFailed,
            Message("Files",
                    "The program has opened more than %1 compressed streams without closing them, and was stopped.")
                .arg(mostStreams));
    }
    m_streams[++m_lastStream] = std::make_unique<Stream>(format, packs);
    return m_lastStream;
}

ZlibStreams::Progress ZlibStreams::run(int number, std::span<char> input, std::span<char> output, Flush flush)
{
    Stream &stream = *m_streams.at(number);
    z_stream &state = stream.state;
    state.next_in = reinterpret_cast<Bytef *>(input.data());
    state.avail_in = static_cast<uInt>(input.size());
    state.next_out = reinterpret_cast<Bytef *>(output.data());
    state.avail_out = static_cast<uInt>(output.size());
    const int mode = flush == Flush::Finish ? Z_FINISH : flush == Flush::Sync ? Z_SYNC_FLUSH : Z_NO_FLUSH;
    const int status = stream.packs ? deflate(&state, mode) : inflate(&state, Z_NO_FLUSH);

    Progress progress{.used = std::ssize(input) - state.avail_in,
                      .made = std::ssize(output) - state.avail_out,
                      .hasEnded = status == Z_STREAM_END};
    if (progress.hasEnded)
        stream.restart();
    else if (status != Z_OK && status != Z_BUF_ERROR)
        progress.fault = QString::fromLatin1(state.msg ? state.msg : zError(status));
    stream.used += progress.used;
    stream.made += progress.made;
    if (!stream.packs && stream.made > m_unpackedBytes + highestHonestRatio * stream.used) {
        throw Error(Error::Kind::JobFailed,
                    Message("Files", "%1 KB of compressed data have unpacked to more than %2 MB, so the program was "
                                     "stopped. If the file really is that large, unpack it first.")
                        .arg(stream.used >> 10)
                        .arg(stream.made >> 20));
    }
    return progress;
}

void ZlibStreams::close(int stream)
{
    m_streams.erase(stream);
}

} // namespace shufflescope::java
