#include "core/rules/range_points.h"

#include "core/engine/order/quick_sort.h"
#include "core/record/wire.h"
#include "core/rules/blame.h"
#include "core/rules/emissions.h"
#include "core/rules/partitioner.h"

#include <random>

namespace shufflescope {
namespace {

using Keys = std::vector<std::string>;

std::string serialised(const Shape &key, const KeyLiteral &literal)
{
    std::string bytes;
    for (size_t i = 0; i < literal.size(); ++i) {
        const FieldType type = key.fields[i].type;
        if (const auto *whole = std::get_if<qint64>(&literal[i]))
            appendField(bytes, type, convertedTo(scalarTypeOf(type), std::int64_t{*whole}));
        else if (const auto *fraction = std::get_if<double>(&literal[i]))
            appendField(bytes, type, convertedTo(scalarTypeOf(type), *fraction));
        else
            appendField(bytes, type, QStringView(std::get<QString>(literal[i])));
    }
    return bytes;
}

Keys givenPoints(const TaskRules &code)
{
    Keys points;
    for (const KeyLiteral &literal : code.job.partition.splitPoints)
        points.push_back(serialised(code.job.key, literal));
    for (size_t i = 1; i < points.size(); ++i) {
        if (code.sort.compare(points[i - 1], points[i]) >= 0) {
            throw Error(Error::Kind::BadJob,
                        Message("Engine", "The split points are out of order: by the sort comparator, %1 does not "
                                          "come before %2.")
                            .arg(keyText(code.job.key, points[i - 1]))
                            .arg(keyText(code.job.key, points[i])));
        }
    }
    return points;
}

/// Runs the map code over the whole input.
void forEachKey(const CompiledJob &compiled, const Input &input, const Cancellation &cancellation,
                const std::function<void(Bytes key)> &visit)
{
    const MapPass pass = forEachEmission(compiled, input, std::nullopt, cancellation, [&](const Emission &emission) {
        visit(emission.record.key);
        return true;
    });
    // The run itself will meet a failure of the code, and can then show the way to it.
    if (pass.failure && pass.failure->kind != Error::Kind::JobFailed)
        throw Error(*pass.failure);
}

/// Every key has the same chance, however many there are. The dice are the same on every run.
Keys sampleKeys(const CompiledJob &compiled, const Input &input, const Cancellation &cancellation)
{
    const size_t mostKeys = std::max(20'000, 200 * compiled.job.partition.reducers);
    constexpr size_t mostBytes = 32 << 20;
    std::mt19937_64 dice;
    std::uint64_t oneIn = 1;
    size_t bytes = 0;
    Keys sample;
    forEachKey(compiled, input, cancellation, [&](Bytes key) {
        if (dice() % oneIn != 0)
            return;
        bytes += sample.emplace_back(key).size();
        if (sample.size() < mostKeys && bytes < mostBytes)
            return;
        oneIn *= 2;
        bytes = 0;
        for (std::string &kept : std::exchange(sample, {})) {
            if (dice() % 2 == 0)
                bytes += sample.emplace_back(std::move(kept)).size();
        }
    });
    return sample;
}

struct SampleSlots : IndexedSortable {
    std::string *keys;
    const RuleOrder *order;

    [[nodiscard]] int compare(int a, int b, SortMove /*move*/) const { return order->compare(keys[a], keys[b]); }
    void swap(int a, int b, SortMove /*move*/) const { keys[a].swap(keys[b]); }
};

/// Cuts the sorted sample between groups, each time as near as can be to an even share of what is left.
Keys cutEvenly(const Keys &sample, const TaskRules &code)
{
    std::vector<qint64> groupStarts;
    for (size_t i = 1; i < sample.size(); ++i) {
        if (code.group.compare(sample[i - 1], sample[i]) != 0 && code.sort.compare(sample[i - 1], sample[i]) < 0)
            groupStarts.push_back(static_cast<qint64>(i));
    }
    Keys points;
    qint64 previous = 0;
    auto next = groupStarts.begin();
    for (int ranges = code.job.partition.reducers; ranges > 1 && next != groupStarts.end(); --ranges) {
        const qint64 ideal = previous + (std::ssize(sample) - previous) / ranges;
        // While there are groups to spare for the remaining ranges, and the next start is nearer.
        while (groupStarts.end() - next >= ranges && next[1] - ideal < ideal - next[0])
            ++next;
        previous = *next++;
        points.push_back(sample[previous]);
    }
    return points;
}

Keys sampledPoints(const CompiledJob &compiled, const Input &input, const Cancellation &cancellation)
{
    const TaskRules code(compiled, cancellation);
    Keys sample = sampleKeys(compiled, input, cancellation);
    quickSort(SampleSlots{{}, sample.data(), &code.sort}, SortRange::whole(static_cast<int>(sample.size())));
    Keys points = cutEvenly(sample, code);

    // A point must be the very first key of its group, which the sample may have missed.
    if (!code.job.group.isDefault() && !points.empty()) {
        forEachKey(compiled, input, cancellation, [&](Bytes key) {
            const size_t above = rangeOf(key, points, code.sort);
            const bool isBetween = above == 0 || code.sort.compare(points[above - 1], key) < 0;
            if (above < points.size() && isBetween && code.group.compare(key, points[above]) == 0)
                points[above] = key;
        });
    }
    return points;
}

} // namespace

Keys chooseSplitPoints(const CompiledJob &compiled, const Input &input, const Cancellation &cancellation)
{
    const PartitionSpec &spec = compiled.job.partition;
    if (spec.autoSplitPoints && spec.reducers > 1)
        return sampledPoints(compiled, input, cancellation);
    return spec.splitPoints.empty() ? Keys() : givenPoints(TaskRules(compiled, cancellation));
}

} // namespace shufflescope
