#include "core/input/preview/encodings.h"

#include "core/base/literals.h"
#include "core/input/line_reader.h"

#include <algorithm>

namespace shufflescope {
namespace {

std::optional<QString> sampleOf(const InputSource &source, const Cancellation &cancellation)
{
    constexpr qint64 mostLines = 200000;
    constexpr qint64 linesToTry = 100;
    QString first;
    QString unusual;
    try {
        LineReader lines(source);
        for (std::string_view line; lines.linesRead() < (unusual.isEmpty() ? mostLines : linesToTry) &&
                                    !cancellation.isRequested() && lines.next(line);) {
            if (first.isEmpty())
                first = QString::fromUtf8(QByteArrayView(line));
            if (unusual.isEmpty() &&
                std::any_of(line.begin(), line.end(), [](char c) { return static_cast<uchar>(c) >= 0x80; }))
                unusual = QString::fromUtf8(QByteArrayView(line));
        }
    } catch (const Error &) {
        return std::nullopt;
    }
    constexpr qsizetype longest = 200;
    return (unusual.isEmpty() ? first : unusual).left(longest).simplified();
}

} // namespace

std::vector<std::pair<QString, Message>> offeredEncodings()
{
    return {{u"UTF-8"_s, Message::verbatim(u"UTF-8"_s)},
            {u"GB18030"_s, Message("Preview", "GB18030, GBK (Simplified Chinese)")},
            {u"Big5"_s, Message("Preview", "Big5 (Traditional Chinese)")},
            {u"Shift_JIS"_s, Message("Preview", "Shift JIS (Japanese)")},
            {u"windows-949"_s, Message("Preview", "Windows-949 (Korean)")},
            {u"windows-1252"_s, Message("Preview", "Windows-1252 (Western European)")},
            {u"windows-1250"_s, Message("Preview", "Windows-1250 (Central European)")},
            {u"windows-1251"_s, Message("Preview", "Windows-1251 (Cyrillic)")},
            {u"UTF-16LE"_s, Message::verbatim(u"UTF-16LE"_s)}};
}

std::vector<EncodingSample> sampleEncodings(InputSource source, const Cancellation &cancellation)
{
    std::vector<EncodingSample> samples;
    for (const auto &offered : offeredEncodings()) {
        source.encoding = offered.first.toUtf8();
        samples.push_back({offered.first, sampleOf(source, cancellation)});
    }
    return samples;
}

} // namespace shufflescope
