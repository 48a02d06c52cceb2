// Seen from any one key, the pivot, a sorted stream is first below it, then equal, then above. So each step from one
// key to the next can be held against a few pivots, at a cost that grows only with the number of keys. Extreme keys as
// pivots show an overflow, and near keys show ties that do not agree.

#include "core/findings/contradiction_scan.h"

namespace shufflescope::checks {
namespace {

struct Pivot {
    std::string key;
    /// The meaning of the stream's last key against this.
    int side = 0;
};

class ContradictionScanner {
public:
    ContradictionScanner(const KeyOrder &order, CodePlace place, const std::vector<std::string> &extremes)
        : m_order(order), m_place(place), m_pivots(nearPivots)
    {
        for (const std::string &key : extremes)
            m_pivots.push_back({key});
    }

    /// Returns false once the suspects contradict each other.
    bool take(Bytes key)
    {
        if (key == m_last)
            return true;
        if (ask(key, key) != 0)
            return false;
        const bool isFirst = m_last.empty();
        const int step = isFirst ? 1 : ask(m_last, key);
        if (!isFirst && !agreeBothWays(step, ask(key, m_last), m_place))
            return false;
        for (Pivot &pivot : m_pivots) {
            if (pivot.key.empty())
                continue;
            const int side = ask(key, pivot.key);
            if (!isFirst && !fits(pivot.side, step, side)) {
                m_third = m_last;
                return false;
            }
            pivot.side = side;
        }
        if (step != 0) {
            m_pivots[lastBeforeTies].key = m_last;
            m_pivots[lastBeforeTies].side = m_place == CodePlace::Group ? step : -step;
            m_pivots[firstOfTies].key = key;
            m_pivots[firstOfTies].side = 0;
        }
        m_last = key;
        return true;
    }

    /// The keys of the last comparison, and the one that they were held against.
    [[nodiscard]] std::vector<std::string> suspects() const
    {
        std::vector<std::string> keys = {std::string(m_asked.first), std::string(m_asked.second)};
        if (!m_third.empty())
            keys.push_back(m_third);
        return keys;
    }

private:
    enum { lastBeforeTies, firstOfTies, nearPivots };

    int ask(Bytes a, Bytes b)
    {
        m_asked = {a, b};
        return meaningOf(m_order.compare(a, b), m_place);
    }

    /// Whether a key on the side `before` of a pivot can, by `step`, lead to one on the side `after`.
    [[nodiscard]] bool fits(int before, int step, int after) const
    {
        if (step == 0)
            return before == after;
        if (before == 0 && after == 0)
            return false;
        return m_place == CodePlace::Group || (step < 0 ? before <= after : before >= after);
    }

    const KeyOrder &m_order;
    CodePlace m_place;
    std::vector<Pivot> m_pivots;
    std::string m_last;
    std::pair<Bytes, Bytes> m_asked;
    std::string m_third;
};

} // namespace

std::vector<std::string> scanForContradiction(const CheckedRun &run, const ReducerInputs &inputs, CodePlace place,
                                              const std::vector<std::string> &extremes)
{
    const auto order = run.newOrder(place);
    ContradictionScanner scan(*order, place, extremes);
    for (int reducer = 0; reducer < inputs.reducerCount(); ++reducer) {
        const auto stream = inputs.read(reducer);
        RecordCursor cursor(*stream);
        bool holds = true;
        const auto failure = javaFailureOf([&] {
            while (holds && cursor.advance())
                holds = scan.take(cursor.record().key);
        });
        if (failure || !holds)
            return scan.suspects();
    }
    return {};
}

} // namespace shufflescope::checks
