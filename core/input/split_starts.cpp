#include "core/input/split_starts.h"

#include "core/input/cell_reader.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Steps over records, cutting lines into cells only where that decides what a record is.
class RecordWalker {
public:
    RecordWalker(const TableLayout &layout, bool hasColumns, LinePlace begin, const Cancellation &cancellation)
        : m_lines(layout.source, begin, layout.source.size), m_cells(m_lines, layout.separator), m_layout(layout),
          m_hasColumns(hasColumns), m_cancellation(cancellation)
    {
    }

    bool next()
    {
        for (std::string_view line; m_lines.next(line);) {
            m_cancellation.throwIfRequested();
            const bool startsWithContent = !line.empty() && static_cast<signed char>(line.front()) > ' ' &&
                                           line.front() != m_layout.separator.front();
            const bool isWhole = !m_hasColumns || (startsWithContent && line.find('"') == std::string_view::npos);
            if (isWhole ? !m_layout.leavesOut(line) : m_cells.cut(line) && !m_layout.leavesOut(m_cells.text()))
                return true;
        }
        return false;
    }

    [[nodiscard]] LinePlace place() const { return m_lines.place(); }

private:
    LineReader m_lines;
    CellReader m_cells;
    const TableLayout &m_layout;
    bool m_hasColumns;
    const Cancellation &m_cancellation;
};

std::vector<LinePlace> cutByCount(RecordWalker &&records, qint64 recordsPerMap)
{
    std::vector<LinePlace> starts = {records.place()};
    LinePlace before = records.place();
    for (qint64 count = 0; records.next(); ++count) {
        if (count > 0 && count % recordsPerMap == 0)
            starts.push_back(before);
        before = records.place();
    }
    return starts;
}

/// A row is limited in size, so a line end can be inside a quoted cell only if a quote stands shortly before it.
bool mayBeQuoted(const InputSource &source, qint64 offset)
{
    // UTF-32 takes four bytes where UTF-8 takes one.
    const qint64 reach = std::min(offset, source.isUtf8() ? maxLineBytes : 4 * maxLineBytes);
    const std::unique_ptr<QIODevice> device = source.open();
    device->seek(offset - reach);
    return device->read(reach).contains('"');
}

} // namespace

std::vector<LinePlace> findSplitStarts(const TableLayout &layout, const InputSpec &spec,
                                       const Cancellation &cancellation, qint64 splitBytes)
{
    const bool hasColumns = !spec.columns.empty();
    if (spec.recordsPerMap > 0)
        return cutByCount({layout, hasColumns, layout.data, cancellation}, spec.recordsPerMap);

    // As in Hadoop, a line belongs to the split in which, or at whose end, it starts, and the last split may be a tenth
    // over.
    const InputSource &source = layout.source;
    std::vector<LinePlace> starts = {layout.data};
    for (qint64 cut = splitBytes; source.size - cut > splitBytes / 10; cut += splitBytes) {
        cancellation.throwIfRequested();
        if (cut < starts.back().offset)
            continue;
        LineReader lines(source, {cut, 0}, source.size);
        lines.skip();
        LinePlace start = lines.place();
        if (hasColumns && mayBeQuoted(source, start.offset)) {
            RecordWalker records(layout, hasColumns, starts.back(), cancellation);
            while (records.place().offset <= cut && records.next()) {
            }
            start = records.place();
        }
        starts.push_back(start);
    }
    return starts;
}

} // namespace shufflescope
