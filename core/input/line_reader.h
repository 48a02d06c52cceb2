#pragma once

#include "core/input/source.h"

#include <QIODevice>
#include <QStringDecoder>

#include <string>
#include <string_view>

namespace shufflescope {

constexpr qint64 maxLineBytes = 1 << 20;

/// The start of a line of a source.
struct LinePlace {
    qint64 offset = 0;
    /// From 1; 0 if the lines before it were not counted.
    qint64 line = 0;
};

/// Streams a source's lines as UTF-8. As in Hadoop, a line ends with LF, CRLF or CR. The source must outlive it.
class LineReader {
public:
    /// Reads up to the offset `end`, which is the start of a line or the source's end.
    LineReader(const InputSource &source, LinePlace begin, qint64 end);
    explicit LineReader(const InputSource &source) : LineReader(source, {source.start, 1}, source.size) {}

    /// False at the end. The view lasts until the next call. Throws BadInput.
    bool next(std::string_view &line)
    {
        if (m_position < m_plainEnd) {
            const size_t size = std::string_view(m_buffer.get() + m_position, m_plainEnd - m_position).find('\n');
            line = {m_buffer.get() + m_position, size};
            m_position += size + 1;
            ++m_count;
            return true;
        }
        return nextWithChecks(line);
    }

    /// Moves past a line without decoding it, so the reader may have begun anywhere in that line.
    bool skip();

    /// Where the next line starts.
    [[nodiscard]] LinePlace place() const;
    [[nodiscard]] qint64 offset() const { return m_bufferOffset + static_cast<qint64>(m_position); }
    [[nodiscard]] qint64 linesRead() const { return m_count; }
    /// The number in the source of the line that made linesRead() reach `count`. It may have to count earlier lines.
    [[nodiscard]] qint64 lineNumber(qint64 count) const;
    [[nodiscard]] const InputSource &source() const { return m_source; }

private:
    bool nextWithChecks(std::string_view &line);
    bool nextRaw(std::string_view &line);
    size_t find(const std::string &mark, size_t &known) const;
    void refill();
    void findPlainLines();
    std::string_view decode(std::string_view raw);
    [[noreturn]] void failToDecode() const;

    const InputSource &m_source;
    std::unique_ptr<QIODevice> m_device;
    LinePlace m_begin;
    qint64 m_unread;
    qint64 m_count = 0;

    std::unique_ptr<char[]> m_buffer;
    size_t m_capacity = 0;
    qint64 m_bufferOffset;
    size_t m_position = 0;
    size_t m_filled = 0;
    /// Up to here the buffer holds whole lines of valid UTF-8 that end with a bare LF, which need no further check.
    size_t m_plainEnd = 0;

    /// The line ends in the source's encoding, and where each was last found in the buffer.
    std::string m_lf = "\n";
    std::string m_cr = "\r";
    size_t m_nextLf = std::string::npos;
    size_t m_nextCr = std::string::npos;
    /// None for UTF-8. It is made in place, since in Qt 6.4 one that has been moved no longer counts its errors.
    std::optional<QStringDecoder> m_decoder;
    std::string m_decoded;
};

} // namespace shufflescope
