#include "core/findings/key_sample.h"

#include "core/record/field_order.h"
#include "core/record/wire.h"

#include <charconv>
#include <cmath>

namespace shufflescope::checks {
namespace {

constexpr size_t mostBytes = 32 << 20;

std::optional<double> numberIn(FieldType type, Bytes payload)
{
    if (scalarTypeOf(type) != ScalarType::String)
        return fractionIn(type, payload);
    double number = 0;
    const bool isRead = std::from_chars(payload.data(), payload.data() + payload.size(), number).ec == std::errc();
    return isRead ? std::optional(number) : std::nullopt;
}

} // namespace

std::uint64_t ReadFields::hashOf(Bytes serialised) const
{
    constexpr std::uint64_t oddMixer = 0x9E3779B97F4A7C15;
    if (!indexes)
        return std::hash<Bytes>()(serialised) * oddMixer;
    std::uint64_t hash = 0;
    for (const int field : *indexes)
        hash = (hash + std::hash<Bytes>()(key.payloadOf(serialised, field))) * oddMixer;
    return hash;
}

void KeySample::offer(RecordView record)
{
    const qint64 number = m_offered++;
    const std::uint64_t hash = m_fields.hashOf(record.key);
    if (hash >= m_ceiling || m_byHash.contains(hash))
        return;
    m_byHash.emplace(hash, SampledRecord{std::string(record.key), std::string(record.value), number});
    m_bytes += record.key.size();
    while (m_byHash.size() > m_most || m_bytes > mostBytes) {
        const auto dropped = m_byHash.extract(std::prev(m_byHash.end()));
        m_ceiling = dropped.key();
        m_bytes -= dropped.mapped().key.size();
    }
}

std::vector<SampledRecord> KeySample::records() const
{
    std::vector<SampledRecord> records;
    for (const auto &entry : m_byHash)
        records.push_back(entry.second);
    std::ranges::sort(records, {}, &SampledRecord::number);
    return records;
}

template <typename Measure>
template <typename Given, typename Compare>
void ExtremeKeys::Range<Measure>::widen(Bytes key, Given measure, const Compare &compare)
{
    if (leastKey.empty() || compare(measure, least) < 0) {
        leastKey = key;
        least = measure;
    }
    if (greatestKey.empty() || compare(measure, greatest) > 0) {
        greatestKey = key;
        greatest = measure;
    }
}

ExtremeKeys::ExtremeKeys(const ReadFields &fields) : m_key(fields.key)
{
    for (int field = 0; field < std::ssize(m_key.fields()); ++field) {
        if (!fields.indexes || std::ranges::count(*fields.indexes, field) > 0)
            m_ranges.push_back({.field = field});
    }
}

void ExtremeKeys::offer(Bytes key)
{
    for (FieldRanges &ranges : m_ranges) {
        const FieldType type = m_key.fields()[ranges.field].type;
        const std::string payload = m_key.payloadOf(key, ranges.field);
        ranges.ownOrder.widen(key, Bytes(payload), [type](Bytes a, Bytes b) { return compareFields(type, a, b); });
        if (scalarTypeOf(type) == ScalarType::String)
            ranges.length.widen(key, static_cast<double>(payload.size()), std::minus());
        if (const auto number = numberIn(type, payload); number && std::isfinite(*number))
            ranges.finiteNumber.widen(key, *number, std::minus());
    }
}

std::vector<std::string> ExtremeKeys::keys() const
{
    std::vector<std::string> keys;
    for (const FieldRanges &field : m_ranges) {
        for (const std::string &key :
             {field.ownOrder.leastKey, field.ownOrder.greatestKey, field.length.leastKey, field.length.greatestKey,
              field.finiteNumber.leastKey, field.finiteNumber.greatestKey}) {
            if (!key.empty() && std::ranges::count(keys, key) == 0)
                keys.push_back(key);
        }
    }
    return keys;
}

std::optional<double> fractionIn(FieldType type, Bytes payload)
{
    if (scalarTypeOf(type) == ScalarType::Float)
        return qFromBigEndian<float>(payload.data());
    if (scalarTypeOf(type) == ScalarType::Double)
        return qFromBigEndian<double>(payload.data());
    return std::nullopt;
}

} // namespace shufflescope::checks
