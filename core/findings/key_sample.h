#pragma once

// No time would do to try every pair of a million keys, so those checks take a sample. Each distinct key is given a
// hash, and the keys with the smallest hashes are kept. So a key on the last line has the same chance as one on the
// first, a common key takes only one place, and the sample is the same on every run.

#include "core/record/field.h"
#include "core/record/record.h"

#include <chrono>
#include <map>
#include <string>

namespace shufflescope::checks {

/// Every pair of a full sample takes a usual comparator far less; a very slow one is checked only in part.
constexpr std::chrono::seconds timeForAllPairs{3};

/// The fields of a key that a comparator reads. It cannot tell keys apart that agree in these.
struct ReadFields {
    const Shape &key;
    std::vector<int> indexes;

    [[nodiscard]] std::uint64_t hashOf(Bytes serialised) const;
};

struct SampledRecord {
    std::string key;
    std::string value;
    /// How many records were offered before it.
    qint64 number = 0;
};

/// The first record of each distinct key, up to 2,000 of them.
class KeySample {
public:
    explicit KeySample(ReadFields fields) : m_fields(std::move(fields)) {}

    void offer(RecordView record);
    /// No key was left out.
    [[nodiscard]] bool isComplete() const { return m_ceiling == noCeiling; }
    /// In the order in which they were offered.
    [[nodiscard]] std::vector<SampledRecord> records() const;

private:
    static constexpr std::uint64_t noCeiling = ~std::uint64_t{0};

    ReadFields m_fields;
    std::map<std::uint64_t, SampledRecord> m_byHash;
    /// The smallest hash that was dropped.
    std::uint64_t m_ceiling = noCeiling;
    size_t m_bytes = 0;
    qint64 m_offered = 0;
};

/// The keys with the least and the greatest of each field, where arithmetic overflows. A text is measured three ways:
/// as text, by its length, and as the number that it opens with.
class ExtremeKeys {
public:
    explicit ExtremeKeys(ReadFields fields) : m_fields(std::move(fields)), m_ranges(m_fields.indexes.size()) {}

    void offer(Bytes key);
    /// Each key once.
    [[nodiscard]] std::vector<std::string> keys() const;

private:
    /// A key is never empty, so an empty one means that there is none yet.
    template <typename Measure> struct Range {
        std::string leastKey;
        std::string greatestKey;
        Measure least{};
        Measure greatest{};

        /// `compare` sets the new key's measure against a stored one.
        template <typename Given, typename Compare> void widen(Bytes key, Given measure, const Compare &compare);
    };
    struct FieldRanges {
        Range<std::string> ownOrder;
        Range<double> length;
        Range<double> finiteNumber;
    };

    ReadFields m_fields;
    std::vector<FieldRanges> m_ranges;
};

/// The value of a float or double payload (see takeField); none for another type.
std::optional<double> fractionIn(FieldType type, Bytes payload);

} // namespace shufflescope::checks
