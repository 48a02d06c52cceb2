#include "core/input/line_reader.h"

#include "core/base/literals.h"

#include <QStringEncoder>

#include <algorithm>
#include <utility>

namespace shufflescope {
namespace {

constexpr size_t blockBytes = 64 << 10;

bool isText(std::string_view utf8)
{
    return QByteArrayView(utf8).isValidUtf8() && utf8.find('\0') == std::string::npos;
}

} // namespace

LineReader::LineReader(const InputSource &source, LinePlace begin, qint64 end)
    : m_source(source), m_device(source.open()), m_begin(begin), m_unread(end - begin.offset),
      m_bufferOffset(begin.offset)
{
    m_device->seek(begin.offset);
    if (source.isUtf8())
        return;
    m_decoder.emplace(source.encoding.constData());
    QStringEncoder encoder(source.encoding.constData());
    const auto encode = [&](const QString &text) { return QByteArray(encoder.encode(text)).toStdString(); };
    if (encoder.isValid()) {
        // The first text may come with a byte order mark or a shift sequence.
        encode(u"\n"_s);
        m_lf = encode(u"\n"_s);
        m_cr = encode(u"\r"_s);
    }
    if (!m_decoder->isValid() || m_lf.empty() || m_lf.size() != m_cr.size())
        throw source.error(
            Message("Input", "Text in the encoding “%1” cannot be read here.").arg(QString::fromUtf8(source.encoding)));
}

bool LineReader::skip()
{
    std::string_view line;
    return nextRaw(line);
}

LinePlace LineReader::place() const
{
    return {offset(), m_begin.line == 0 ? 0 : m_begin.line + m_count};
}

qint64 LineReader::lineNumber(qint64 count) const
{
    if (m_begin.line > 0)
        return m_begin.line + count - 1;
    LineReader earlier(m_source, {m_source.start, 1}, m_begin.offset);
    while (earlier.skip()) {
    }
    return earlier.linesRead() + count;
}

bool LineReader::nextWithChecks(std::string_view &line)
{
    if (!nextRaw(line))
        return false;
    if (m_decoder)
        line = decode(line);
    if (m_position <= m_plainEnd || isText(line))
        return true;
    if (line.find('\0') == std::string::npos)
        failToDecode();
    throw m_source.error(
        Message("Input",
                "The line holds a zero byte. The file is damaged or is not text, or else “encoding” must be UTF-16LE."),
        lineNumber(m_count));
}

bool LineReader::nextRaw(std::string_view &line)
{
    const size_t unit = m_lf.size();
    size_t end = 0;
    while (true) {
        end = std::min(find(m_lf, m_nextLf), find(m_cr, m_nextCr));
        if (std::cmp_greater(end - m_position, maxLineBytes))
            throw m_source.error(Message("Input", "The line is over the limit of 1 MiB."), lineNumber(m_count + 1));
        // A CR at the buffer's end may be half of a CRLF.
        if (end + 2 * unit <= m_filled || m_unread == 0)
            break;
        refill();
    }
    if (m_position == m_filled)
        return false;
    line = {m_buffer.get() + m_position, end - m_position};
    const bool isCrLf = end == m_nextCr && m_nextLf == end + unit;
    m_position = std::min(m_filled, end + (isCrLf ? 2 : 1) * unit);
    ++m_count;
    return true;
}

/// The next line end of one kind, or else the buffer's end. Remembering it keeps the search linear.
size_t LineReader::find(const std::string &mark, size_t &known) const
{
    if (known != std::string::npos && known >= m_position)
        return known;
    const std::string_view bytes(m_buffer.get(), m_filled);
    known = mark.size() == 1 ? bytes.find(mark.front(), m_position) : bytes.find(mark, m_position);
    while (mark.size() > 1 && known != std::string::npos && (known - m_position) % mark.size() != 0)
        known = bytes.find(mark, known + 1);
    return known = std::min(known, m_filled);
}

void LineReader::refill()
{
    const size_t kept = m_filled - m_position;
    const size_t wanted = std::min<qint64>(m_unread, static_cast<qint64>(std::max(blockBytes, kept)));
    if (kept + wanted > m_capacity) {
        m_capacity = kept + wanted;
        auto larger = std::make_unique<char[]>(m_capacity);
        std::copy_n(m_buffer.get() + m_position, kept, larger.get());
        m_buffer = std::move(larger);
    } else if (m_position > 0) {
        std::copy_n(m_buffer.get() + m_position, kept, m_buffer.get());
    }
    const qint64 got = m_device->read(m_buffer.get() + kept, static_cast<qint64>(wanted));
    if (got < 0)
        throw m_source.error(Message("Input", "The file cannot be read: %1").arg(m_device->errorString()));
    if (got == 0)
        throw m_source.error(Message("Input", "The file became shorter while it was being read."));
    m_unread -= got;
    m_bufferOffset += static_cast<qint64>(m_position);
    m_position = 0;
    m_filled = kept + got;
    m_nextLf = m_nextCr = std::string::npos;
    findPlainLines();
}

void LineReader::findPlainLines()
{
    m_plainEnd = 0;
    if (m_decoder || std::cmp_greater(m_filled, maxLineBytes))
        return;
    std::string_view bytes(m_buffer.get(), m_filled);
    bytes = bytes.substr(0, bytes.find('\r'));
    bytes = bytes.substr(0, bytes.rfind('\n') + 1);
    if (isText(bytes))
        m_plainEnd = bytes.size();
}

std::string_view LineReader::decode(std::string_view raw)
{
    // With a line end behind it, a character that is cut short shows as an error of this line.
    m_decoded.assign(raw).append(m_lf);
    const QString text = m_decoder->decode(QByteArrayView(m_decoded));
    if (m_decoder->hasError() || !text.endsWith(u'\n') || !text.isValidUtf16())
        failToDecode();
    m_decoded = text.chopped(1).toStdString();
    return m_decoded;
}

void LineReader::failToDecode() const
{
    const Message cause =
        m_source.start > 0
            ? Message("Input", "The line is not %1 text, though the file's byte order mark says so. The file may be "
                               "damaged, or joined from files of different encodings.")
            : Message("Input", "The line is not %1 text. Set “encoding” to the one that the file was saved in. Excel "
                               "on Chinese Windows saves GB18030 (Simplified) or Big5 (Traditional).");
    throw m_source.error(cause.arg(QString::fromUtf8(m_source.encoding)), lineNumber(m_count));
}

} // namespace shufflescope
