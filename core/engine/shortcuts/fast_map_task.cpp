// The work of map/map_task.cpp, with no observer, and with each spill on another core where the plan allows it.

#include "core/engine/shortcuts/fast_map_task.h"

#include "core/engine/counted_output.h"
#include "core/engine/shortcuts/fast_layout.h"
#include "core/engine/shortcuts/fast_spills.h"

namespace shufflescope {
namespace {

constexpr qint64 leastBytesWorthAThread = 64 << 10;

/// Stands in for the job's order in a sort whose prefixes are all whole, and which therefore never asks it.
struct UnaskedOrder final : KeyOrder {
    [[nodiscard]] int compare(Bytes /*a*/, Bytes /*b*/) const override { return 0; }
    [[nodiscard]] bool isInert() const override { return true; }
};
const UnaskedOrder unaskedOrder;

class alignas(cacheLineBytes) FastMapTask final : public MapContext {
public:
    FastMapTask(FastRun &fast, TaskName name, SpillThread &spillThread)
        : m_fast(fast), m_run(fast.run), m_name(name), m_spillThread(spillThread), m_layout(m_run.plan.shuffle),
          m_code(m_run.code.newTask(name)), m_spills(std::make_shared<FastSpills>(m_run)),
          m_written(m_run.openPart(name))
    {
    }

    void run(MapOutput &output)
    {
        try {
            m_code->map(*this);
            const bool isOutputLeftToSpill = m_run.plan.reducers > 0 && spillAndMergeTheRest(output);
            m_code->finishMap();
            m_counters[Counter::MapOutputRecords] += m_written.finish();
            if (!isOutputLeftToSpill)
                takeOutput(*m_spills, m_counters, output);
        } catch (...) {
            // The spill under way holds earlier records, so if it fails too, its error is the first.
            m_spillThread.wait();
            throw;
        }
    }

    void emitRecord(const RecordView &record, const Placement &placement) override
    {
        if (const auto due = m_layout.add(record)) [[unlikely]]
            spill(*due);
        m_spillThread.filling().add(record, placement.partition);
        ++m_counters[Counter::MapOutputRecords];
    }

    void countRow() override
    {
        m_run.cancellation.throwIfRequested();
        ++m_counters[Counter::MapInputRecords];
    }

    void reportProgress(qint64 bytesRead) override
    {
        m_run.progress.advance(Progress::Phase::Map, bytesRead - std::exchange(m_bytesReported, bytesRead));
        if (isNearSpill() && m_fast.shortCuts.forOrder(m_code->sortOrder()).preparesSecondBuffer)
            m_spillThread.prepareSecondBuffer();
    }

    [[nodiscard]] bool isWatched() const override { return false; }
    void showRow(const ShownRow & /*row*/) override {}
    void showEndOfRows() override {}
    void showRecord(RecordView /*record*/) override {}
    [[nodiscard]] TaskOutput &output() override { return m_written; }

private:
    static void takeOutput(FastSpills &spills, const Counters &ofMap, MapOutput &output)
    {
        output = spills.takeOutput();
        output.summary.counters += ofMap;
    }

    /// The buffer is two thirds full, and less than that share of the split has been read.
    [[nodiscard]] bool isNearSpill() const
    {
        const qint64 softLimit = m_run.plan.shuffle.softLimit();
        const qint64 bytesInUse = m_layout.ring().spillFor(SpillCause::EndOfMap).bytesInUse;
        return bytesInUse > std::max(softLimit * 2 / 3, leastBytesWorthAThread) &&
               m_bytesReported < m_run.plan.splits[m_name.number].bytes * 2 / 3;
    }

    [[nodiscard]] SortMeans meansFor(const KeyOrder &order) const
    {
        const ShortCutPlan::ForOrder shortCuts = m_fast.shortCuts.forOrder(order);
        return {.order = order,
                .cancellation = m_run.cancellation,
                .asksFreely = shortCuts.asksFreely,
                .cores = shortCuts.sharesSorts ? &m_fast.cores : nullptr,
                .newCode = [this] { return m_run.code.newTask(m_name); }};
    }

    /// Makes the buffer's prefixes on this thread. If they tell all, its sort does not need the job's order.
    const KeyOrder &orderAfterPrefixes()
    {
        const KeyOrder &order = m_code->sortOrder();
        m_spillThread.filling().makePrefixes(meansFor(order));
        return m_spillThread.filling().hasWholePrefixes() ? unaskedOrder : order;
    }

    [[nodiscard]] bool combines(const RingLayout::Spill &due) const { return m_run.plan.combines && !due.bypassesRing; }

    Q_NEVER_INLINE void spill(const RingLayout::Spill &due)
    {
        const int number = m_spills->announce(due);
        const bool mayUseOrderElsewhere = m_fast.shortCuts.forOrder(m_code->sortOrder()).sharesSorts;
        const KeyOrder &order = mayUseOrderElsewhere ? m_code->sortOrder() : orderAfterPrefixes();
        const ShortCutPlan::ForOrder shortCuts = m_fast.shortCuts.forOrder(order);
        const auto spillElsewhere = [this, due, number, &order, shortCuts](PrefixedBuffer &full) {
            // Only a pure job has user code here, and this thread needs a copy of it.
            const auto code = !shortCuts.asksFreely || combines(due) ? m_run.code.newTask(m_name) : nullptr;
            full.sort(meansFor(code ? code->sortOrder() : order));
            m_spills->write(number, full, combines(due) ? code.get() : nullptr);
        };
        const bool isWorthAThread = shortCuts.spillsInBackground && due.bytesInUse >= leastBytesWorthAThread;
        if (!isWorthAThread || !m_spillThread.tryStart(spillElsewhere))
            spillHere(number, due, order);
    }

    /// The spill before may still be under way, and goes on meanwhile.
    void spillHere(int number, const RingLayout::Spill &due, const KeyOrder &order)
    {
        m_spillThread.filling().sort(meansFor(order));
        m_spills->write(number, m_spillThread.filling(), combines(due) ? m_code.get() : nullptr);
    }

    /// Returns true if the last spill is still under way, and will fill in `output` itself.
    bool spillAndMergeTheRest(MapOutput &output)
    {
        m_counters[Counter::MapOutputBytes] = m_layout.ring().outputBytes();
        const ShortCutPlan::ForOrder shortCuts = m_fast.shortCuts.forOrder(m_code->sortOrder());
        if (!m_spillThread.filling().isEmpty()) {
            const RingLayout::Spill due = m_layout.ring().spillFor(SpillCause::EndOfMap);
            const int number = m_spills->announce(due);
            const KeyOrder &order = orderAfterPrefixes();
            // The job's order ends with this task, so only a spill that does not need it can outlive the task.
            const bool mayOutlive = shortCuts.spillsAcrossMaps && &order == &unaskedOrder &&
                                    !m_spills->needsMerge(shortCuts) &&
                                    m_name.number + 1 < std::ssize(m_run.plan.splits);
            if (mayOutlive && due.bytesInUse >= leastBytesWorthAThread && tryLeavingSpillBehind(number, output)) {
                passOverMerges(number + 1);
                return true;
            }
            spillHere(number, due, order);
        }
        m_spillThread.wait();
        if (m_spills->count() > 1)
            m_run.progress.advance(Progress::Phase::Merge, 0);
        if (m_spills->needsMerge(shortCuts))
            m_spills->merge(*m_code, shortCuts);
        else
            passOverMerges(m_spills->count());
        return false;
    }

    /// The reducers will do the map's merges. Their comparators are made here all the same: a constructor may print.
    void passOverMerges(int spills)
    {
        for (int partition = 0; partition < m_run.plan.reducers && spills > 1; ++partition)
            m_code->renewSortOrder();
    }

    bool tryLeavingSpillBehind(int number, MapOutput &output)
    {
        // This spill will take the map's output, so all the others must be in it.
        m_spillThread.wait();
        return m_spillThread.tryStart(
            [&fast = m_fast, spills = m_spills, number, counters = m_counters, &output](PrefixedBuffer &full) {
                full.sort({unaskedOrder, fast.run.cancellation, true, &fast.cores});
                spills->write(number, full, nullptr);
                takeOutput(*spills, counters, output);
            });
    }

    FastRun &m_fast;
    RunContext &m_run;
    TaskName m_name;
    SpillThread &m_spillThread;
    FastLayout m_layout;
    Counters m_counters;
    std::unique_ptr<TaskCode> m_code;
    std::shared_ptr<FastSpills> m_spills;
    CountedOutput m_written;
    qint64 m_bytesReported = 0;
};

} // namespace

void runFastMapTask(FastRun &fast, int map, SpillThread &spillThread, MapOutput &output)
{
    fast.run.cancellation.throwIfRequested();
    FastMapTask(fast, {TaskName::Kind::Map, map}, spillThread).run(output);
}

} // namespace shufflescope
