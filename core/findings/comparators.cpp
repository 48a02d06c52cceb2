// Whether a comparator keeps its contract on the keys of a run. A rule always does. Java is tried on every pair of
// keys; where those are too many, on every pair of a sample, and then on all keys in one pass (see
// contradiction_scan.cpp).

#include "core/findings/checks.h"
#include "core/findings/contradiction_scan.h"
#include "core/findings/key_sample.h"
#include "core/findings/steps.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace shufflescope::checks {
namespace {

enum class Outcome { Holds, Contradicts, Fails, TooSlow };

/// Thrown to end a check, once its finding or note is written.
struct CheckEnded {
    Outcome outcome;
};

/// One comparator, tried on some keys that it can tell apart. A key is an index into those.
class ComparatorCheck {
public:
    ComparatorCheck(const CheckedRun &run, CodePlace place, const std::vector<std::string> &keys, Findings &findings)
        : m_run(run), m_order(run.newOrder(place)), m_place(place), m_fields{run.keys(), run.tellingFields(place)},
          m_findings(findings)
    {
        std::set<std::uint64_t> seen;
        for (const std::string &key : keys) {
            if (seen.insert(m_fields.hashOf(key)).second)
                m_keys.push_back(key);
        }
    }

    [[nodiscard]] int keyCount() const { return static_cast<int>(m_keys.size()); }

    int compare(int a, int b) { return ask(m_keys[a], m_keys[b]).result; }

    /// Returns a against b, if b against a agrees.
    int compareBothWays(int a, int b)
    {
        const int forth = compare(a, b);
        if (!agreeBothWays(forth, compare(b, a), m_place))
            reportOneSided(m_keys[a], m_keys[b]);
        return forth;
    }

    void checkCopies()
    {
        // Equal keys that met in the run show the fault best, since the output bears the mark.
        const Trace *trace = m_run.trace.get();
        const auto partsEqualKeys = [&](const Step &step) {
            return asksComparator(*trace, step, m_place) && step.comparison()->verdict.result != 0 &&
                   m_fields.hashOf(trace->records[step.record()].key) ==
                       m_fields.hashOf(trace->records[step.other()].key);
        };
        if (const auto met = trace ? firstStepWhere(*trace, partsEqualKeys) : std::nullopt) {
            const Step &step = trace->steps[*met];
            reportUnequalCopy({citeTraced(*trace, step.record()), citeTraced(*trace, step.other())},
                              step.comparison()->verdict);
        }
        for (const std::string &key : m_keys) {
            if (const Verdict verdict = ask(key, key); verdict.result != 0)
                reportUnequalCopy(m_run.citeKeys({key}), verdict);
        }
    }

    /// a against b and b against c imply another result than a against c gives.
    [[noreturn]] void reportIntransitive(int a, int b, int c)
    {
        const std::vector keys = {m_keys[a], m_keys[c], m_keys[b]};
        const int first = compare(a, b);
        const int second = compare(b, c);
        const Verdict across = ask(keys[0], keys[1]);
        const bool hasTie = first == 0 || second == 0 || across.result == 0;
        const Message evidence =
            hasTie ? Message("Findings", "The ties of %1 do not agree: %2 against %3 gives %5 and %3 against %4 gives "
                                         "%6, yet %2 against %4 gives %7.")
                   : Message("Findings", "The order of %1 is a circle: %2 goes before %3 (it gives %5) and %3 before "
                                         "%4 (%6), yet %2 goes after %4 (%7).");
        report(evidence.arg(nameOf(m_place))
                   .arg(m_run.keyText(keys[0]))
                   .arg(m_run.keyText(keys[2]))
                   .arg(m_run.keyText(keys[1]))
                   .arg(first)
                   .arg(second)
                   .arg(across.result),
               noOrder(),
               hasTie ? Message("Findings", "Return 0 only for keys that are really equal. A cast such as (int) (a - "
                                            "b) turns a small difference into 0; use Double.compare(a, b) or "
                                            "Long.compare(a, b).")
                      : Message("Findings", "Compare one field after another, with Integer.compare(a, b) or a similar "
                                            "method. A subtraction such as a - b overflows and changes its sign."),
               m_run.citeKeys(keys), across.javaLine);
    }

private:
    Verdict ask(const std::string &a, const std::string &b)
    {
        m_run.cancellation.throwIfRequested();
        if (m_meter.steps() > javaStepsForAllPairs) {
            settle(Outcome::TooSlow,
                   Message("Findings", "There was not time to try %1 on every pair of keys.").arg(nameOf(m_place)));
        }
        try {
            return m_order->judge(a, b);
        } catch (const Error &error) {
            if (error.kind != Error::Kind::JobFailed)
                throw;
            settle(Outcome::Fails, Message("Findings", "The check of %1 ended early, since it fails on %2 and %3: %4")
                                       .arg(nameOf(m_place))
                                       .arg(m_run.keyText(a))
                                       .arg(m_run.keyText(b))
                                       .arg(error.message));
        }
    }

    [[noreturn]] void settle(Outcome outcome, const Message &note) const
    {
        m_findings.notes.push_back(note);
        throw CheckEnded{outcome};
    }

    [[nodiscard]] Message noOrder() const
    {
        return m_place == CodePlace::Sort
                   ? Message("Findings",
                             "No order satisfies it, so the output depends on which records happen to meet.")
                   : Message("Findings", "Where a group ends then depends on which records happen to be neighbours.");
    }

    /// `records` are two that met, or one to be held against its copy.
    [[noreturn]] void reportUnequalCopy(const std::vector<CitedRecord> &records, const Verdict &verdict)
    {
        const std::string &a = records.front().record.key;
        const std::string &b = records.back().record.key;
        const bool isCopy = a == b;
        const Message evidence =
            isCopy
                ? Message("Findings", "For %2 against a copy of itself, %1 returns %3 and not 0.")
                : Message("Findings", "%2 and %4 are equal in every field that %1 reads, yet it returns %3 and not 0.");
        const QString &code = m_run.comparator(m_place).source;
        const bool groups = m_place == CodePlace::Group || !m_run.outline().group.exists();
        report(evidence.arg(nameOf(m_place)).arg(m_run.keyText(a)).arg(verdict.result).arg(m_run.keyText(b)),
               groups ? Message("Findings", "Such keys never form a group: each record gets a reduce call of its own.")
                      : Message("Findings", "Equal keys then have no defined order. Without the grouping comparator, "
                                            "they would never share a reduce call."),
               code.contains(u"==") || code.contains(u"!=")
                   ? Message("Findings", "Return 0 for equal keys, as Integer.compare(a, b) and compareTo do. Do not "
                                         "use == on Integer, Long or String: it asks whether they are the same object.")
                   : Message("Findings", "Return 0 for equal keys. In place of a > b ? 1 : -1, use Integer.compare(a, "
                                         "b), Long.compare(a, b) or Double.compare(a, b)."),
               records, verdict.javaLine);
    }

    [[noreturn]] void reportOneSided(const std::string &a, const std::string &b)
    {
        const Verdict forth = ask(a, b);
        report(Message("Findings", "For %2 against %3, %1 returns %4, but the other way round it returns %5.")
                   .arg(nameOf(m_place))
                   .arg(m_run.keyText(a))
                   .arg(m_run.keyText(b))
                   .arg(forth.result)
                   .arg(ask(b, a).result),
               noOrder(),
               Message("Findings", "Swapping the keys must swap the sign, and 0 must stay 0. Compare the same field of "
                                   "both with Integer.compare(a, b) or a similar method; a - b can overflow."),
               m_run.citeKeys({a, b}), forth.javaLine);
    }

    [[noreturn]] void report(const Message &evidence, const Message &consequence, const Message &mend,
                             const std::vector<CitedRecord> &records, int javaLine)
    {
        m_findings.list.push_back({Finding::Kind::InconsistentComparator, evidence, consequence, mend, records,
                                   stepComparing(m_run.trace.get(), m_place, records), m_place, javaLine});
        throw CheckEnded{Outcome::Contradicts};
    }

    const CheckedRun &m_run;
    std::shared_ptr<const KeyOrder> m_order;
    CodePlace m_place;
    ReadFields m_fields;
    Findings &m_findings;
    std::vector<std::string> m_keys;
    java::StepMeter m_meter;
};

/// A merge sort, since the standard sorts require the consistency that is in question here.
/// Whatever the comparator, any two neighbours of the result were compared and found in order.
std::vector<int> sortedKeys(ComparatorCheck &check, int begin, int end)
{
    if (end - begin <= 1)
        return std::vector<int>(end - begin, begin);
    const int middle = std::midpoint(begin, end);
    const std::vector<int> left = sortedKeys(check, begin, middle);
    const std::vector<int> right = sortedKeys(check, middle, end);
    std::vector<int> merged;
    auto l = left.begin();
    auto r = right.begin();
    while (l != left.end() && r != right.end())
        merged.push_back(check.compareBothWays(*l, *r) <= 0 ? *l++ : *r++);
    merged.insert(merged.end(), l, left.end());
    merged.insert(merged.end(), r, right.end());
    return merged;
}

/// A comparator is consistent if and only if every pair agrees with the ranks that neighbours give.
void checkEveryPair(ComparatorCheck &check, const std::vector<int> &order, const std::vector<int> &ranks)
{
    const auto agrees = [&](int i, int j) {
        return meaningOf(check.compareBothWays(order[i], order[j]), CodePlace::Sort) ==
               meaningOf(ranks[order[i]] - ranks[order[j]], CodePlace::Sort);
    };
    // Lost fractions show between near keys and overflow between far ones, so those go first, in case steps run out.
    const int count = check.keyCount();
    for (int turn = 0; turn < count - 2; ++turn) {
        const int distance = turn % 2 == 0 ? 2 + turn / 2 : count - 1 - turn / 2;
        for (int i = 0; i + distance < count; ++i) {
            if (agrees(i, i + distance))
                continue;
            int j = i + 2;
            while (j < i + distance && agrees(i, j))
                ++j;
            check.reportIntransitive(order[i], order[j - 1], order[j]);
        }
    }
}

/// The first of the earlier keys that `key` equals, or else itself. `firsts` holds the same for the earlier keys.
int firstEqualKey(ComparatorCheck &check, int key, const std::vector<int> &firsts)
{
    int first = key;
    for (int earlier = 0; earlier < key; ++earlier) {
        const bool isEqual = check.compareBothWays(earlier, key) == 0;
        if (isEqual && first == key && firsts[earlier] == earlier)
            first = earlier;
        else if (isEqual && first == key)
            check.reportIntransitive(firsts[earlier], earlier, key);
        else if (isEqual && firsts[earlier] != first)
            check.reportIntransitive(first, key, earlier);
        else if (!isEqual && firsts[earlier] == first)
            check.reportIntransitive(earlier, first, key);
    }
    return first;
}

void checkOrder(ComparatorCheck &check)
{
    const std::vector<int> order = sortedKeys(check, 0, check.keyCount());
    std::vector<int> ranks(order.size());
    for (size_t i = 1; i < order.size(); ++i)
        ranks[order[i]] = ranks[order[i - 1]] + (check.compare(order[i - 1], order[i]) != 0 ? 1 : 0);
    checkEveryPair(check, order, ranks);
}

void checkEquality(ComparatorCheck &check)
{
    std::vector<int> firsts;
    for (int key = 0; key < check.keyCount(); ++key)
        firsts.push_back(firstEqualKey(check, key, firsts));
}

Outcome tryEveryPair(const CheckedRun &run, CodePlace place, const std::vector<std::string> &keys, Findings &findings)
{
    ComparatorCheck check(run, place, keys, findings);
    try {
        check.checkCopies();
        place == CodePlace::Sort ? checkOrder(check) : checkEquality(check);
    } catch (const CheckEnded &ended) {
        return ended.outcome;
    }
    return Outcome::Holds;
}

} // namespace

bool checkComparator(CheckedRun &run, CodePlace place, Findings &findings)
{
    if (run.comparator(place).source.isEmpty())
        return true;
    const ReadFields fields{run.keys(), run.tellingFields(place)};
    KeySample sample(fields, run.mostKeysPaired());
    run.forEachEmitted([&](const Emitted &emission) {
        sample.offer({emission.record.key, {}});
        return true;
    });
    ExtremeKeys extremes(fields);
    for (const SampledRecord &record : sample.records())
        extremes.offer(record.key);
    if (!sample.isComplete()) {
        run.forEachEmitted([&](const Emitted &emission) {
            extremes.offer(emission.record.key);
            return true;
        });
    }
    std::vector<std::string> keys = sample.isComplete() ? std::vector<std::string>() : extremes.keys();
    for (const SampledRecord &record : sample.records())
        keys.push_back(record.key);

    const Outcome outcome = tryEveryPair(run, place, keys, findings);
    if (outcome == Outcome::Contradicts) {
        findings.list.back().isFromSample = !sample.isComplete();
        return false;
    }
    if (outcome == Outcome::Fails || (outcome == Outcome::Holds && sample.isComplete()))
        return true;

    if (const ReducerInputs *inputs = run.uncombined()) {
        const std::vector<std::string> suspects = scanForContradiction(run, *inputs, place, extremes.keys());
        if (tryEveryPair(run, place, suspects, findings) == Outcome::Contradicts)
            return false;
    }
    if (!sample.isComplete()) {
        findings.restsOnSample = true;
        findings.notes.push_back(Message("Findings", "There are too many keys to try %1 on every pair. That was done "
                                                     "for a sample of %2 from the whole input, with the extremes of "
                                                     "each field.")
                                     .arg(nameOf(place))
                                     .arg(keys.size()));
    }
    return true;
}

} // namespace shufflescope::checks
