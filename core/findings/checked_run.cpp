#include "core/findings/checked_run.h"

#include "core/record/field_text.h"

namespace shufflescope::checks {
namespace {

constexpr size_t mostCitedOfGroup = 20;

} // namespace

std::optional<Error> javaFailureOf(const std::function<void()> &work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Error &error) {
        if (error.kind != Error::Kind::JobFailed)
            throw;
        return error;
    }
}

CheckedRun::CheckedRun(std::shared_ptr<const Trace> firstRows, Cancellation stop)
    : trace(std::move(firstRows)), cancellation(std::move(stop))
{
    for (RecordId record = 0; trace && record < std::ssize(trace->records); ++record) {
        if (trace->records[record].madeByCall < 0)
            m_tracedEmissions.push_back(record);
    }
}

const ReducerInputs &CheckedRun::combined()
{
    if (const ReducerInputs *plain = outline().combiner.exists() ? nullptr : uncombined())
        return *plain;
    if (!m_combined)
        m_combined = shuffled(std::nullopt);
    return *m_combined;
}

const CodePart &CheckedRun::comparator(CodePlace place) const
{
    return place == CodePlace::Sort ? outline().sort : outline().group;
}

QString CheckedRun::keyText(Bytes key) const
{
    return tupleText(tracedRecord({key, {}}, describe({key, {}})).keyFields);
}

QString CheckedRun::fieldName(int field) const
{
    const QString &name = keys().fields()[field].name;
    return name.isEmpty() ? outline().keyClass : name;
}

CitedRecord CheckedRun::citedAs(const Emitted &emitted, qint64 number) const
{
    CitedRecord cited = {tracedRecord(emitted.record, describe(emitted.record)), emitted.origin()};
    cited.record.placement = emitted.placement;
    // Split points that were chosen from the first rows alone may place the record elsewhere.
    if (number < std::ssize(m_tracedEmissions) &&
        trace->records[m_tracedEmissions[number]].partition() == emitted.placement.partition)
        cited.traced = m_tracedEmissions[number];
    return cited;
}

std::vector<CitedRecord> CheckedRun::cite(size_t most, const std::function<bool(const Emitted &)> &wants) const
{
    std::vector<CitedRecord> cited;
    qint64 number = 0;
    forEachEmitted([&](const Emitted &emitted) {
        if (wants(emitted))
            cited.push_back(citedAs(emitted, number));
        ++number;
        return cited.size() < most;
    });
    return cited;
}

std::vector<CitedRecord> CheckedRun::citeKeys(const std::vector<std::string> &wanted) const
{
    std::vector<size_t> filled;
    const std::vector<CitedRecord> found = cite(wanted.size(), [&](const Emitted &emitted) {
        for (size_t i = 0; i < wanted.size(); ++i) {
            if (wanted[i] == emitted.record.key && std::ranges::count(filled, i) == 0) {
                filled.push_back(i);
                return true;
            }
        }
        return false;
    });
    std::vector<CitedRecord> cited;
    cited.reserve(wanted.size());
    for (const std::string &key : wanted)
        cited.push_back({tracedRecord({key, {}}, describe({key, {}}))});
    for (size_t i = 0; i < found.size(); ++i)
        cited[filled[i]] = found[i];
    return cited;
}

CitedGroup CheckedRun::citeGroup(Bytes key) const
{
    const auto order = newOrder(CodePlace::Group);
    CitedGroup group;
    qint64 number = 0;
    forEachEmitted([&](const Emitted &emitted) {
        if (order->compare(key, emitted.record.key) == 0) {
            group.isTraced = group.isTraced && number < std::ssize(m_tracedEmissions);
            if (group.records.size() < mostCitedOfGroup)
                group.records.push_back(citedAs(emitted, number));
        }
        ++number;
        return group.isTraced || group.records.size() < mostCitedOfGroup;
    });
    group.isTraced = group.isTraced && !group.records.empty();
    return group;
}

} // namespace shufflescope::checks
