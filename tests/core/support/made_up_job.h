#pragma once

// A job's code in C++, with no rules and no Java, so that a test can give the engine any kind of order and plan.

#include "core/engine/run.h"
#include "core/engine/shortcuts/key_prefix.h"

namespace shufflescope::test {

/// Orders keys of two numbers, `major` and `minor`.
class MadeUpOrder final : public KeyOrder {
public:
    enum class Kind {
        /// By both numbers, and so is the prefix.
        Whole,
        /// By both numbers, but the prefix has only `major`.
        CutShort,
        /// By `major`, and it never says 0.
        NeverEqual,
        /// By `major`, and then in a circle.
        CircularInTies,
        /// As Whole, but a key whose `minor` is a multiple of 499 is refused, and equals every key, as NaN would.
        RefusesNaN,
        /// As Whole, but keys whose `major` is 0 are refused, and have `minor` descending. It is consistent.
        RefusesLowest,
        /// Any answers, and no prefix.
        Arbitrary,
    };

    /// Hears of each call. For a prefix, the second key is empty.
    using Listener = std::function<void(Bytes, Bytes)>;

    /// The prefix opens with `paddingBits` that are the same for all keys.
    MadeUpOrder(Kind kind, bool isInert, int paddingBits = 0, Listener listener = {})
        : m_kind(kind), m_isInert(isInert), m_paddingBits(paddingBits), m_listener(std::move(listener))
    {
    }

    static std::string keyOf(quint32 major, quint32 minor);

    [[nodiscard]] int compare(Bytes a, Bytes b) const override;
    [[nodiscard]] KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const override;
    [[nodiscard]] bool isInert() const override { return m_isInert; }

private:
    Kind m_kind;
    bool m_isInert;
    int m_paddingBits;
    Listener m_listener;
};

struct MadeUpSpec {
    unsigned seed = 1;
    int maps = 1;
    int recordsPerMap = 0;
    /// How many values each number of the key can have.
    quint32 majors = 1000;
    quint32 minors = 1000;
    /// If not, records with equal keys are the same bytes.
    bool valuesDiffer = true;
    int reducers = 1;
    ShuffleSpec shuffle = {};
    bool combines = false;
    bool isPure = false;
    MadeUpOrder::Kind order = MadeUpOrder::Kind::Whole;
    bool isInert = true;
    int paddingBits = 0;
    /// This map fails at its first record.
    int failingMap = -1;
};

struct MadeUpOutcome {
    /// The parts, every task's summary and the error. Unless the job is pure, also a hash of the calls of its code.
    QByteArray digest;
    /// Code of a job that is not pure ran on another thread, or two of its tasks were alive at once.
    bool brokeContract = false;
    /// The sort order was used on another thread.
    bool usedOtherThreads = false;
};

/// `options.result` is replaced.
MadeUpOutcome outcomeOf(const MadeUpSpec &spec, RunOptions options);

} // namespace shufflescope::test
