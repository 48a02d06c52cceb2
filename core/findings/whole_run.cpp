#include "core/findings/whole_run.h"

#include "core/rules/blame.h"
#include "core/rules/first_rows.h"
#include "core/rules/outline.h"
#include "core/rules/range_points.h"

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

WholeRun::WholeRun(const Job &source, std::shared_ptr<const Trace> firstRows, Cancellation stop, qint64 rowLimit)
    : compiled(source), job(compiled.job), trace(std::move(firstRows)), cancellation(std::move(stop)),
      m_rowLimit(rowLimit), m_input(openInput(job.input, cancellation))
{
    cancellation.throwIfRequested();
    if (rowLimit > 0)
        m_input = shufflescope::firstRows(std::move(m_input), rowLimit, cancellation);
    m_sortFailure = javaFailureOf([&] { m_splitPoints = chooseSplitPoints(compiled, *m_input, cancellation); });
    for (RecordId record = 0; trace && record < std::ssize(trace->records); ++record) {
        if (trace->records[record].line >= 0)
            m_tracedEmissions.push_back(record);
    }
}

QString WholeRun::keyText(Bytes key) const
{
    return shufflescope::keyText(job.key, key);
}

void WholeRun::forEachEmitted(const std::function<bool(const Emission &)> &visit) const
{
    forEachEmission(compiled, *m_input, m_splitPoints, cancellation, visit);
}

const ReducerInputs *WholeRun::uncombined()
{
    if (m_uncombined || m_sortFailure)
        return m_uncombined.get();
    Job plain = job;
    plain.combineJava.clear();
    const auto shuffleRows = [&](qint64 rows) {
        try {
            m_uncombined = shuffleJob(plain, {.rowLimit = rows, .cancellation = cancellation});
            m_sortFailure.reset();
        } catch (const Error &error) {
            // The run itself may have failed before it came to a bad row.
            if (error.kind != Error::Kind::JobFailed && error.kind != Error::Kind::BadInput)
                throw;
            m_sortFailure = error;
        }
    };
    shuffleRows(m_rowLimit);
    if (m_sortFailure) {
        const MapPass pass =
            forEachEmission(compiled, *m_input, m_splitPoints, cancellation, [](const Emission &) { return true; });
        if (pass.failure && pass.wholeRows > 0)
            shuffleRows(pass.wholeRows);
    }
    return m_uncombined.get();
}

const ReducerInputs &WholeRun::combined()
{
    if (job.combineJava.isEmpty() && uncombined() != nullptr)
        return *m_uncombined;
    if (!m_combined)
        m_combined = shuffleJob(job, {.rowLimit = m_rowLimit, .cancellation = cancellation});
    return *m_combined;
}

CitedRecord WholeRun::citedAs(RecordView record) const
{
    return {tracedRecord(record, fieldsOf(job, record))};
}

CitedRecord WholeRun::citedAs(const Emission &emission, qint64 number) const
{
    CitedRecord cited = citedAs(emission.record);
    cited.record.placement = emission.placement;
    cited.origin = emission.origin();
    // Split points that were chosen from the first rows alone may place the record elsewhere.
    if (number < std::ssize(m_tracedEmissions) &&
        trace->records[m_tracedEmissions[number]].partition() == emission.placement.partition)
        cited.traced = m_tracedEmissions[number];
    return cited;
}

std::vector<CitedRecord> WholeRun::cite(size_t most, const std::function<bool(const Emission &)> &wants) const
{
    std::vector<CitedRecord> cited;
    qint64 number = 0;
    forEachEmitted([&](const Emission &emission) {
        if (wants(emission))
            cited.push_back(citedAs(emission, number));
        ++number;
        return cited.size() < most;
    });
    return cited;
}

std::vector<CitedRecord> WholeRun::citeKeys(const std::vector<std::string> &keys) const
{
    std::vector<size_t> filled;
    const std::vector<CitedRecord> found = cite(keys.size(), [&](const Emission &emission) {
        for (size_t i = 0; i < keys.size(); ++i) {
            if (keys[i] == emission.record.key && std::ranges::count(filled, i) == 0) {
                filled.push_back(i);
                return true;
            }
        }
        return false;
    });
    std::vector<CitedRecord> cited;
    for (const std::string &key : keys)
        cited.push_back(citedAs({key, {}}));
    for (size_t i = 0; i < found.size(); ++i)
        cited[filled[i]] = found[i];
    return cited;
}

CitedGroup WholeRun::citeGroup(Bytes key) const
{
    const TaskRules code = newCode();
    CitedGroup group;
    qint64 number = 0;
    forEachEmitted([&](const Emission &emission) {
        if (code.group.compare(key, emission.record.key) == 0) {
            group.isTraced = group.isTraced && number < std::ssize(m_tracedEmissions);
            if (group.records.size() < mostCitedOfGroup)
                group.records.push_back(citedAs(emission, number));
        }
        ++number;
        return group.isTraced || group.records.size() < mostCitedOfGroup;
    });
    group.isTraced = group.isTraced && !group.records.empty();
    return group;
}

} // namespace shufflescope::checks
