#pragma once

// No time would do to try every pair of a million keys, so those checks take a sample. Each distinct key is given a
// hash, and the keys with the smallest hashes are kept. So a key on the last line has the same chance as one on the
// first, a common key takes only one place, and the sample is the same on every run.

#include "core/findings/checked_run.h"
#include "core/java/step_meter.h"

#include <map>
#include <string>

namespace shufflescope::checks {

/// Every pair of a full sample takes a usual comparator far less; a very slow one is checked only in part.
constexpr std::int64_t javaStepsForAllPairs = 100'000'000;

/// Some fields of a key, or else all its bytes.
struct ReadFields {
    const RecordPart &key;
    std::optional<std::vector<int>> indexes;

    [[nodiscard]] std::uint64_t hashOf(Bytes serialised) const;
};

struct SampledRecord {
    std::string key;
    std::string value;
    /// How many records were offered before it.
    qint64 number = 0;
};

/// The first record of each distinct key, up to `most` of them.
class KeySample {
public:
    KeySample(ReadFields fields, size_t most) : m_fields(std::move(fields)), m_most(most) {}

    void offer(RecordView record);
    /// No key was left out.
    [[nodiscard]] bool isComplete() const { return m_ceiling == noCeiling; }
    /// In the order in which they were offered.
    [[nodiscard]] std::vector<SampledRecord> records() const;

private:
    static constexpr std::uint64_t noCeiling = ~std::uint64_t{0};

    ReadFields m_fields;
    size_t m_most;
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
    explicit ExtremeKeys(const ReadFields &fields);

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
        int field = 0;
        Range<std::string> ownOrder;
        Range<double> length;
        Range<double> finiteNumber;
    };

    const RecordPart &m_key;
    std::vector<FieldRanges> m_ranges;
};

/// The value of a float or double payload (see takeField); none for another type.
std::optional<double> fractionIn(FieldType type, Bytes payload);

} // namespace shufflescope::checks
