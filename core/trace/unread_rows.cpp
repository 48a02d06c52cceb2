#include "core/trace/unread_rows.h"

#include "core/base/text.h"
#include "core/record/wire.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr qint64 mostRowsOfAMap = 300;
constexpr qint64 mostRowsInAll = 6000;
constexpr qsizetype longestText = 500;
/// A reader may fail by running out of steps, which must not be paid for on every split.
constexpr int mostFailures = 3;

int fileIndex(Trace &trace, const QString &file)
{
    if (!trace.inputFiles.contains(file))
        trace.inputFiles += file;
    return static_cast<int>(trace.inputFiles.indexOf(file));
}

/// False if Java has failed to read them.
bool addUnreadRowsOf(Trace &trace, int map, qint64 most, const SplitReader &read)
{
    TracedMap &traced = trace.maps[map];
    qint64 known = std::ssize(traced.lines);
    try {
        read(map, known + most, [&](const ShownRow &row) {
            if (known-- > 0)
                return;
            traced.unread.push_back({.map = map,
                                     .number = row.lineNumber,
                                     .text = cutShort(decodeText(FieldType::Text, row.text), longestText),
                                     .file = fileIndex(trace, row.file),
                                     .key = cutShort(row.key, longestText)});
        });
    } catch (const Error &error) {
        // The job never came to this error, or has failed on it already.
        if (error.kind != Error::Kind::BadInput && error.kind != Error::Kind::JobFailed)
            throw;
        return error.kind != Error::Kind::JobFailed;
    }
    return true;
}

} // namespace

void addUnreadRows(Trace &trace, const SplitReader &read)
{
    // Maps run in order, so all before the last that has read a row are done, and so is one that has its output.
    const int first = trace.lines.empty() ? 0 : trace.lines.back().map;
    const qint64 maps = std::max<qint64>(std::ssize(trace.maps) - first, 1);
    const qint64 most = std::clamp<qint64>(mostRowsInAll / maps, 1, mostRowsOfAMap);
    int failures = 0;
    for (int map = first; map < std::ssize(trace.maps) && map - first < mostRowsInAll && failures < mostFailures;
         ++map) {
        if (trace.maps[map].output.empty() && !addUnreadRowsOf(trace, map, most, read))
            ++failures;
    }
}

} // namespace shufflescope
