// Whether a comparator keeps its contract on the keys of a run.

#include "core/findings/checks.h"
#include "core/findings/steps.h"
#include "core/record/wire.h"
#include "core/trace/queries.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <map>
#include <numeric>

namespace shufflescope::checks {
namespace {

/// Every pair of 2,000 keys takes a usual comparator far less; a very slow one is checked only in part.
constexpr std::chrono::seconds timePerComparator{3};

/// Thrown to end a check, once its finding or note is written.
struct Settled {};

int signOf(int result)
{
    return (result > 0) - (result < 0);
}

/// One comparator, tried on the keys that it can tell apart. A key is an index into those.
class Trial {
public:
    Trial(const Inquiry &inquiry, CodePlace place) : m_inquiry(inquiry), m_trace(inquiry.trace), m_place(place)
    {
        const std::vector<int> &fields = place == CodePlace::Sort ? m_trace.sortFields : m_trace.groupFields;
        std::map<std::vector<Bytes>, int> keys;
        for (RecordId record = 0; record < std::ssize(m_trace.records); ++record) {
            std::vector<Bytes> read;
            for (const int field : fields)
                read.push_back(fieldAt(m_trace.job.key, m_trace.records[record].key, field));
            const auto [entry, isNew] = keys.try_emplace(std::move(read), keyCount());
            if (isNew)
                m_firstRecords.push_back(record);
            m_keyOfRecord.push_back(entry->second);
        }
    }

    [[nodiscard]] int keyCount() const { return static_cast<int>(m_firstRecords.size()); }
    [[nodiscard]] bool isJava() const { return !m_trace.job.java(m_place).isEmpty(); }

    [[nodiscard]] Classes byRecord(const std::vector<int> &classOfKey) const
    {
        Classes classes;
        for (const int key : m_keyOfRecord)
            classes.push_back(classOfKey[key]);
        return classes;
    }

    int compare(int a, int b) { return ask(m_firstRecords[a], m_firstRecords[b]).result; }

    /// Returns a against b, if b against a agrees. Hadoop asks a grouping comparator only whether it gives 0.
    int compareBothWays(int a, int b)
    {
        const int forth = compare(a, b);
        const int back = compare(b, a);
        if (m_place == CodePlace::Group ? (forth == 0) != (back == 0) : signOf(forth) != -signOf(back))
            reportOneSided(m_firstRecords[a], m_firstRecords[b]);
        return forth;
    }

    void checkCopies()
    {
        // Equal keys that met in the run show the fault best, since the output bears the mark.
        const int met = firstStepWhere(m_trace, [this](const Step &step) {
            return asksComparator(m_trace, step, m_place) && step.verdict.result != 0 &&
                   m_keyOfRecord[step.a] == m_keyOfRecord[step.b];
        });
        if (met >= 0)
            reportUnequalCopy(m_trace.steps[met].a, m_trace.steps[met].b, m_trace.steps[met].verdict);
        for (const RecordId record : m_firstRecords) {
            if (const Verdict verdict = ask(record, record); verdict.result != 0)
                reportUnequalCopy(record, record, verdict);
        }
    }

    /// a against b and b against c imply another result than a against c gives.
    [[noreturn]] void reportIntransitive(int a, int b, int c)
    {
        const std::vector records = {m_firstRecords[a], m_firstRecords[c], m_firstRecords[b]};
        const int first = compare(a, b);
        const int second = compare(b, c);
        const Verdict across = ask(records[0], records[1]);
        const bool hasTie = first == 0 || second == 0 || across.result == 0;
        const Message evidence =
            hasTie ? Message("Findings", "The ties of %1 do not agree: %2 against %3 gives %5 and %3 against %4 gives "
                                         "%6, yet %2 against %4 gives %7.")
                   : Message("Findings", "The order of %1 goes round in a circle: %2 comes before %3 (it gives %5) and "
                                         "%3 before %4 (%6), yet %2 comes after %4 (%7).");
        report(evidence.arg(nameOf(m_place))
                   .arg(keyText(m_trace, records[0]))
                   .arg(keyText(m_trace, records[2]))
                   .arg(keyText(m_trace, records[1]))
                   .arg(first)
                   .arg(second)
                   .arg(across.result),
               noOrder(),
               hasTie ? Message("Findings", "Return 0 only for keys that are really equal. A cast such as (int) (a - "
                                            "b) turns a small difference into 0; use Double.compare(a, b) or "
                                            "Long.compare(a, b).")
                      : Message("Findings", "Compare one field after another, with Integer.compare(a, b) or its kin. "
                                            "A subtraction such as a - b overflows and changes its sign."),
               records, across.javaLine);
    }

    [[nodiscard]] bool hasFinding() const { return m_hasFinding; }

private:
    Verdict ask(RecordId a, RecordId b)
    {
        m_inquiry.cancellation.throwIfRequested();
        if (m_deadline.hasExpired()) {
            settle(Message("Findings", "There was not time to try %1 on every pair of keys.").arg(nameOf(m_place)));
        }
        const Bytes first = m_trace.records[a].key;
        const Bytes second = m_trace.records[b].key;
        try {
            return m_place == CodePlace::Sort ? m_inquiry.probe.sort(first, second)
                                              : m_inquiry.probe.group(first, second);
        } catch (const Error &error) {
            if (error.kind != Error::Kind::JobFailed)
                throw;
            settle(Message("Findings", "The check of %1 ended early, since it fails on %2 and %3: %4")
                       .arg(nameOf(m_place))
                       .arg(keyText(m_trace, a))
                       .arg(keyText(m_trace, b))
                       .arg(error.message));
        }
    }

    [[noreturn]] void settle(const Message &note) const
    {
        m_inquiry.findings.notes.push_back(note);
        throw Settled{};
    }

    [[nodiscard]] Message noOrder() const
    {
        return m_place == CodePlace::Sort
                   ? Message("Findings",
                             "No order satisfies it, so the output depends on which records happen to meet.")
                   : Message("Findings", "Where a group ends then depends on which records happen to be neighbours.");
    }

    [[noreturn]] void reportUnequalCopy(RecordId a, RecordId b, const Verdict &verdict)
    {
        const bool isCopy = m_trace.records[a].key == m_trace.records[b].key;
        const Message evidence =
            isCopy
                ? Message("Findings", "For %2 against a copy of itself, %1 returns %3 and not 0.")
                : Message("Findings", "%2 and %4 are equal in every field that %1 reads, yet it returns %3 and not 0.");
        const QString &code = m_trace.job.java(m_place);
        const bool groups = m_place == CodePlace::Group || m_trace.job.group.isDefault();
        report(evidence.arg(nameOf(m_place)).arg(keyText(m_trace, a)).arg(verdict.result).arg(keyText(m_trace, b)),
               groups ? Message("Findings", "Such keys never form a group: each record gets a reduce call of its own.")
                      : Message("Findings", "Equal keys then have no defined order. Without the grouping comparator, "
                                            "they would never share a reduce call."),
               code.contains(u"==") || code.contains(u"!=")
                   ? Message("Findings", "Return 0 for equal keys, as Integer.compare(a, b) and compareTo do. Do not "
                                         "use == on Integer, Long or String: it asks whether they are the same object.")
                   : Message("Findings", "Return 0 for equal keys. In place of a > b ? 1 : -1, use Integer.compare(a, "
                                         "b), Long.compare(a, b) or Double.compare(a, b)."),
               a == b ? std::vector{a} : std::vector{a, b}, verdict.javaLine);
    }

    [[noreturn]] void reportOneSided(RecordId a, RecordId b)
    {
        const Verdict forth = ask(a, b);
        report(Message("Findings", "For %2 against %3, %1 returns %4, but the other way round it returns %5.")
                   .arg(nameOf(m_place))
                   .arg(keyText(m_trace, a))
                   .arg(keyText(m_trace, b))
                   .arg(forth.result)
                   .arg(ask(b, a).result),
               noOrder(),
               Message("Findings", "Swapping the keys must swap the sign, and 0 must stay 0. Compare the same field of "
                                   "both with Integer.compare(a, b) or its kin; a - b can overflow."),
               {a, b}, forth.javaLine);
    }

    [[noreturn]] void report(const Message &evidence, const Message &consequence, const Message &mend,
                             const std::vector<RecordId> &records, int javaLine)
    {
        m_inquiry.findings.list.push_back({Finding::Kind::InconsistentComparator, evidence, consequence, mend, records,
                                           stepComparing(m_trace, m_place, records), m_place, javaLine});
        m_hasFinding = true;
        throw Settled{};
    }

    const Inquiry &m_inquiry;
    const Trace &m_trace;
    CodePlace m_place;
    std::vector<RecordId> m_firstRecords;
    std::vector<int> m_keyOfRecord;
    QDeadlineTimer m_deadline{timePerComparator};
    bool m_hasFinding = false;
};

/// A merge sort, since the standard sorts require the consistency that is in question here.
/// Whatever the comparator, any two neighbours of the result were compared and found in order.
std::vector<int> sortedKeys(Trial &trial, int begin, int end)
{
    if (end - begin <= 1)
        return std::vector<int>(end - begin, begin);
    const int middle = std::midpoint(begin, end);
    const std::vector<int> left = sortedKeys(trial, begin, middle);
    const std::vector<int> right = sortedKeys(trial, middle, end);
    std::vector<int> merged;
    auto l = left.begin();
    auto r = right.begin();
    while (l != left.end() && r != right.end())
        merged.push_back(trial.compareBothWays(*l, *r) <= 0 ? *l++ : *r++);
    merged.insert(merged.end(), l, left.end());
    merged.insert(merged.end(), r, right.end());
    return merged;
}

/// A comparator is consistent if and only if every pair agrees with the ranks that neighbours give.
void checkEveryPair(Trial &trial, const std::vector<int> &order, const std::vector<int> &ranks)
{
    const auto agrees = [&](int i, int j) {
        return signOf(trial.compareBothWays(order[i], order[j])) == signOf(ranks[order[i]] - ranks[order[j]]);
    };
    // Lost fractions show between near keys and overflow between far ones, so those go first, in case time runs out.
    const int count = trial.keyCount();
    for (int turn = 0; turn < count - 2; ++turn) {
        const int distance = turn % 2 == 0 ? 2 + turn / 2 : count - 1 - turn / 2;
        for (int i = 0; i + distance < count; ++i) {
            if (agrees(i, i + distance))
                continue;
            int j = i + 2;
            while (j < i + distance && agrees(i, j))
                ++j;
            trial.reportIntransitive(order[i], order[j - 1], order[j]);
        }
    }
}

/// The first of the earlier keys that `key` equals, or else itself. `firsts` holds the same for the earlier keys.
int firstEqualKey(Trial &trial, int key, const std::vector<int> &firsts)
{
    int first = key;
    for (int earlier = 0; earlier < key; ++earlier) {
        const bool isEqual = trial.compareBothWays(earlier, key) == 0;
        if (isEqual && first == key && firsts[earlier] == earlier)
            first = earlier;
        else if (isEqual && first == key)
            trial.reportIntransitive(firsts[earlier], earlier, key);
        else if (isEqual && firsts[earlier] != first)
            trial.reportIntransitive(first, key, earlier);
        else if (!isEqual && firsts[earlier] == first)
            trial.reportIntransitive(earlier, first, key);
    }
    return first;
}

} // namespace

Classes checkSortComparator(const Inquiry &inquiry)
{
    Trial trial(inquiry, CodePlace::Sort);
    std::vector<int> ranks(trial.keyCount(), -1);
    try {
        trial.checkCopies();
        const std::vector<int> order = sortedKeys(trial, 0, trial.keyCount());
        int rank = 0;
        for (size_t i = 0; i < order.size(); ++i) {
            rank += i > 0 && trial.compare(order[i - 1], order[i]) != 0 ? 1 : 0;
            ranks[order[i]] = rank;
        }
        if (trial.isJava())
            checkEveryPair(trial, order, ranks);
    } catch (const Settled &) {
        if (trial.hasFinding())
            std::ranges::fill(ranks, -1);
    }
    return trial.byRecord(ranks);
}

Classes checkGroupingComparator(const Inquiry &inquiry)
{
    Trial trial(inquiry, CodePlace::Group);
    std::vector<int> firsts(trial.keyCount(), -1);
    try {
        trial.checkCopies();
        for (int key = 0; key < trial.keyCount(); ++key)
            firsts[key] = trial.isJava() ? firstEqualKey(trial, key, firsts) : key;
    } catch (const Settled &) {
        if (trial.hasFinding())
            std::ranges::fill(firsts, -1);
    }
    return trial.byRecord(firsts);
}

} // namespace shufflescope::checks
