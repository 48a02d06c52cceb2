#include "core/engine/reduce/shuffle.h"

#include "core/engine/segment/merge.h"
#include "core/engine/segment/read_ahead.h"

namespace shufflescope {
namespace {

struct Fetched {
    int map;
    qint64 bytes;
    std::span<const Segment> segments;
};

Fetched fetch(std::span<const MapResult> maps, int map, int reducer)
{
    const std::vector<Segment> &all = maps[map].segments;
    const auto [begin, end] =
        std::equal_range(all.begin(), all.end(), Segment{.partition = reducer},
                         [](const Segment &a, const Segment &b) { return a.partition < b.partition; });
    const std::span<const Segment> segments(begin, end);
    return {map, mergedBytes(segments), segments};
}

} // namespace

std::unique_ptr<RecordStream> shuffle(RunContext &run, std::span<const MapResult> maps, int reducer,
                                      const KeyOrder &order, qint64 &shuffledBytes)
{
    std::vector<Fetched> inputs;
    for (int map = 0; map < std::ssize(maps); ++map) {
        const Fetched fetched = fetch(maps, map, reducer);
        shuffledBytes += fetched.bytes;
        if (run.observer)
            run.observer->segmentFetched(map, fetched.bytes);
        if (!fetched.segments.empty())
            inputs.push_back(fetched);
    }
    std::stable_sort(inputs.begin(), inputs.end(),
                     [](const Fetched &a, const Fetched &b) { return a.bytes < b.bytes; });

    std::vector<SegmentName> names;
    std::vector<std::unique_ptr<RecordStream>> streams;
    for (const Fetched &input : inputs) {
        names.push_back({SegmentName::Kind::MapOutput, input.map});
        streams.push_back(mergeSegments(run.store, input.segments, order));
    }
    if (run.observer)
        run.observer->mergeStarted(names);
    auto merged = mergeStreams(std::move(streams), order, streamBlockBytes, run.observer);

    if (run.streamsMerges()) {
        const bool isWorthAThread = shuffledBytes > 2 * qint64{streamBlockBytes};
        return isWorthAThread ? readAhead(std::move(merged), run.cores) : std::move(merged);
    }
    if (run.observer || inputs.size() > 1)
        merged = run.store.read(run.store.write(*merged, reducer));
    if (run.observer)
        run.observer->mergeEnded();
    return merged;
}

} // namespace shufflescope
