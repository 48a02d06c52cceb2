#include "core/input/input.h"

#include "core/input/row_readers.h"
#include "core/input/split_starts.h"

namespace shufflescope {
namespace {

class SplitInput final : public Input {
public:
    SplitInput(const InputSpec &spec, const Cancellation &cancellation)
        : m_columns(spec.columns), m_layouts(findLayouts(spec, cancellation))
    {
        for (size_t index = 0; index < m_layouts.size(); ++index) {
            const TableLayout &layout = m_layouts[index];
            const InputSource &source = layout.source;
            const std::vector<LinePlace> starts = findSplitStarts(layout, spec, cancellation);
            for (size_t i = 0; i < starts.size(); ++i) {
                const bool isLast = i + 1 == starts.size();
                const qint64 end = isLast ? source.size : starts[i + 1].offset;
                Split &split = m_splits.emplace_back(Split{source.file, end - starts[i].offset, starts[i].offset});
                if (!isLast) {
                    split.end = spec.recordsPerMap > 0 ? Split::End::AtRows : Split::End::AtSize;
                    split.limit = spec.recordsPerMap > 0 ? spec.recordsPerMap : defaultSplitBytes;
                }
                m_starts.push_back({index, starts[i]});
            }
        }
        gatherNotes();
    }

    [[nodiscard]] const std::vector<Split> &splits() const override { return m_splits; }
    [[nodiscard]] const std::vector<Message> &notes() const override { return m_notes; }

    [[nodiscard]] std::unique_ptr<RowReader> read(int split) const override
    {
        const Start &start = m_starts.at(split);
        return newRowReader(m_layouts[start.layout], m_columns, start.place,
                            start.place.offset + m_splits[split].bytes);
    }

private:
    struct Start {
        size_t layout;
        LinePlace place;
    };

    void gatherNotes()
    {
        constexpr size_t mostNotes = 20;
        int untold = 0;
        for (const TableLayout &layout : m_layouts) {
            if (m_notes.size() < mostNotes)
                m_notes.insert(m_notes.end(), layout.notes.begin(), layout.notes.end());
            else if (!layout.notes.empty())
                ++untold;
        }
        if (untold > 0)
            m_notes.push_back(Message("Input", "Further files with skipped rows or ignored cells: %1.").arg(untold));
    }

    std::vector<Column> m_columns;
    std::vector<TableLayout> m_layouts;
    std::vector<Split> m_splits;
    std::vector<Start> m_starts;
    std::vector<Message> m_notes;
};

} // namespace

std::unique_ptr<Input> openInput(const InputSpec &spec, const Cancellation &cancellation)
{
    return std::make_unique<SplitInput>(spec, cancellation);
}

} // namespace shufflescope
