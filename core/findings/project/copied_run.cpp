#include "core/findings/project/copied_run.h"

#include "core/base/literals.h"
#include "core/findings/held_records.h"
#include "core/findings/key_sample.h"
#include "core/findings/project/stored_replay.h"
#include "core/record/wire.h"

#include <numeric>

namespace shufflescope::checks {
namespace {

JobChanges withRoundTrip(JobChanges changes)
{
    changes.settings << u"shufflescope.check.round-trip"_s << u"true"_s;
    return changes;
}

FieldType fieldTypeOf(Leaf::Type type)
{
    return type == Leaf::Type::Whole    ? FieldType::Long
           : type == Leaf::Type::Float  ? FieldType::Float
           : type == Leaf::Type::Double ? FieldType::Double
                                        : FieldType::Text;
}

/// As Java parses it.
QString textOf(const Scalar &content)
{
    const auto print = []<typename Held>(const Held &held) {
        if constexpr (std::is_same_v<Held, std::string_view>)
            return QString::fromUtf8(held.data(), std::ssize(held));
        else if constexpr (std::is_integral_v<Held>)
            return QString::number(held);
        else
            return QString::number(held, 'g', 17).replace(u"inf"_s, u"Infinity"_s).replace(u"nan"_s, u"NaN"_s);
    };
    return std::visit(print, content);
}

} // namespace

class CopiedRun::LeafPart final : public RecordPart {
public:
    LeafPart(JobProbe &probe, bool isKey) : m_probe(probe), m_isKey(isKey)
    {
        for (const Leaf &leaf : probe.leavesOf(isKey))
            m_fields.push_back({leaf.name, fieldTypeOf(leaf.type)});
    }

    [[nodiscard]] const std::vector<Field> &fields() const override { return m_fields; }
    [[nodiscard]] std::string payloadOf(Bytes serialised, int field) const override
    {
        if (m_texts.isEmpty() || serialised != m_read) {
            m_texts = m_probe.textsOf(serialised, m_isKey);
            m_read = serialised;
        }
        const FieldType type = m_fields[field].type;
        const QString &text = m_texts.at(field);
        if (type == FieldType::Text)
            return text.toStdString();
        std::string payload;
        const Scalar number = type == FieldType::Long ? Scalar(std::int64_t{text.toLongLong()})
                                                      : convertedTo(scalarTypeOf(type), text.toDouble());
        appendField(payload, type, number);
        return payload;
    }
    [[nodiscard]] std::string with(Bytes serialised, int field, const Scalar &content) const override
    {
        return m_probe.withLeaf(serialised, m_isKey, field, textOf(content));
    }

private:
    JobProbe &m_probe;
    bool m_isKey;
    std::vector<Field> m_fields;
    /// What was read last, and its texts.
    mutable std::string m_read;
    mutable QStringList m_texts;
};

CopiedRun::CopiedRun(JobCopy &start, std::shared_ptr<const Trace> whole, Cancellation stop, JobChanges changes)
    : CheckedRun(std::move(whole), std::move(stop)), m_start(start), m_outline(start.job().outline()),
      m_maps(start.job(), withRoundTrip(std::move(changes)), cancellation)
{
}

CopiedRun::~CopiedRun() = default;

JobProbe &CopiedRun::probe() const
{
    if (!m_probe)
        m_probe = std::make_shared<JobProbe>(m_maps.jobAfterwards());
    return *m_probe;
}

std::vector<CitedRecord> CopiedRun::citeAt(const MapMoment &moment) const
{
    qint64 number = 0;
    return cite(1, [&](const Emitted &) { return number++ == moment.emitted; });
}

const RecordPart &CopiedRun::keys() const
{
    return *(m_keys ? m_keys : m_keys = std::make_unique<LeafPart>(probe(), true));
}

const RecordPart &CopiedRun::values() const
{
    return *(m_values ? m_values : m_values = std::make_unique<LeafPart>(probe(), false));
}

RecordFields CopiedRun::describe(RecordView record) const
{
    const auto fieldsOf = [this](Bytes bytes, bool isKey) {
        return m_start.job().describer().readBack(bytes, isKey).value_or(std::vector<NamedField>());
    };
    return {fieldsOf(record.key, true),
            record.value.empty() ? std::vector<NamedField>() : fieldsOf(record.value, false)};
}

std::shared_ptr<const KeyOrder> CopiedRun::newOrder(CodePlace place) const
{
    const KeyOrder &order = place == CodePlace::Sort ? probe().sortOrder() : probe().groupOrder();
    return {m_probe, &order};
}

std::vector<int> CopiedRun::fieldsRead(CodePlace place) const
{
    constexpr size_t keysTried = 40;
    const auto [known, isNew] = m_fieldsRead.try_emplace(place);
    std::vector<int> &read = known->second;
    if (!isNew)
        return read;
    const auto count = static_cast<int>(keys().fields().size());
    KeySample sample({keys(), std::nullopt}, keysTried);
    forEachEmitted([&](const Emitted &emitted) {
        sample.offer({emitted.record.key, {}});
        return count > 1;
    });
    const std::vector<SampledRecord> tried = sample.records();
    const auto order = newOrder(place);
    for (int field = 0; field < count; ++field) {
        bool matters = false;
        javaFailureOf([&] {
            for (size_t i = 1; i < tried.size() && !matters; ++i) {
                const QString other = probe().textsOf(tried[i].key, true).at(field);
                const std::string &key = tried[i - 1].key;
                matters = order->compare(key, probe().withLeaf(key, true, field, other)) != 0;
            }
        });
        if (matters)
            read.push_back(field);
    }
    if (read.empty()) {
        read.resize(count);
        std::iota(read.begin(), read.end(), 0);
    }
    return read;
}

bool CopiedRun::partsOnPurpose(RecordView a, RecordView b) const
{
    // A partitioner may read the value, or deal the records out by chance or in turn.
    constexpr int tries = 16;
    const auto place = [this](Bytes key, Bytes value) { return probe().partitionOf({key, value}, reducers()); };
    const int ofA = place(a.key, a.value);
    const int ofB = place(b.key, b.value);
    for (int turn = 0; turn < tries; ++turn) {
        if (ofA == ofB || place(a.key, b.value) != ofA || place(b.key, a.value) != ofB)
            return true;
    }
    // Keys that merely tie in the sort were perhaps never meant as a group.
    return !m_outline.group.exists() && reducesAlikeApart(a, b);
}

bool CopiedRun::reducesAlikeApart(RecordView a, RecordView b) const
{
    const auto reduceInto = [this](std::initializer_list<RecordView> records, CallOutput &output) {
        HeldRecords held;
        for (const RecordView record : records)
            held.emitRecord(record);
        reduce(HeldGroups(held, newOrder(CodePlace::Group)).groups(), output);
    };
    CallOutput apart;
    CallOutput together;
    const auto failure = javaFailureOf([&] {
        reduceInto({a}, apart);
        reduceInto({b}, apart);
        reduceInto({a, b}, together);
    });
    return !failure && !apart.isEmpty() && apart.isCloseTo(together, {});
}

const ReducerInputs *CopiedRun::uncombined()
{
    if (!m_uncombined && !m_sortFailure)
        m_sortFailure = javaFailureOf([&] { m_uncombined = m_maps.shuffled(probe().sortOrder()); });
    return m_uncombined.get();
}

std::unique_ptr<const ReducerInputs> CopiedRun::shuffled(std::optional<qint64> bufferBytes) const
{
    std::unique_ptr<const ReducerInputs> inputs;
    JobCopy(m_start.job(), {.bufferBytes = bufferBytes}).run([&](ProjectJob &job) {
        inputs = shuffleJob(job, {.cancellation = cancellation});
    });
    return inputs;
}

void CopiedRun::combine(GroupStream &groups, RecordSink &out) const
{
    JobCopy(m_maps.jobAfterwards()).run([&](ProjectJob &job) {
        job.newTask({TaskName::Kind::Map, 0})->combine(groups, out);
    });
}

void CopiedRun::reduce(GroupStream &groups, LineSink &out) const
{
    reduceOnCopy(m_maps.jobAfterwards(), {}, 0, groups, out);
}

std::unique_ptr<ReduceReplay> CopiedRun::replay(const ReducerInputs &inputs, int reducer,
                                                const Variation &variation) const
{
    return storedReplay(*this, m_maps.jobAfterwards(), inputs, reducer, variation);
}

} // namespace shufflescope::checks
