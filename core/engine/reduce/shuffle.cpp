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

std::unique_ptr<RecordStream> open(const Fetched &fetched, const SegmentStore &store, const KeyOrder &order)
{
    std::vector<std::unique_ptr<RecordStream>> streams;
    for (const Segment &segment : fetched.segments)
        streams.push_back(store.read(segment));
    return mergeStreams(std::move(streams), order, store.blockBytes());
}

/// Runs a stream to its end before any of it is read.
std::unique_ptr<RecordStream> stored(RecordStream &stream, SegmentStore &store, int partition)
{
    SegmentWriter writer(store, partition);
    for (Bytes block; !(block = stream.nextBlock()).empty();)
        writer.append(block);
    return store.read(writer.finish());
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
        streams.push_back(open(input, run.store, order));
    }
    if (run.observer)
        run.observer->mergeStarted(names);
    auto merged = mergeStreams(std::move(streams), order, streamBlockBytes, run.observer);

    if (run.streamsMerges()) {
        const bool isWorthAThread = shuffledBytes > 2 * qint64{streamBlockBytes};
        return isWorthAThread ? readAhead(std::move(merged), run.cores) : std::move(merged);
    }
    if (run.observer || inputs.size() > 1)
        merged = stored(*merged, run.store, reducer);
    if (run.observer)
        run.observer->mergeEnded();
    return merged;
}

} // namespace shufflescope
