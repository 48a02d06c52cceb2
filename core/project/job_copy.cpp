#include "core/project/job_copy.h"

#include "core/engine/counted_output.h"
#include "core/project/java_calls.h"
#include "core/project/project_task.h"

namespace shufflescope {
namespace {

const Session &sessionOf(JobCode &job)
{
    return dynamic_cast<ProjectJob &>(job).session();
}

ProjectOptions optionsOfCopy(const ProjectOptions &original, const JobChanges &changes)
{
    return {.cancellation = original.cancellation,
            .askForPath = original.askForPath,
            .notice = changes.notice,
            .seed = changes.freshSeed.value_or(original.seed),
            .limits = original.limits};
}

/// The engine's side of a map task that has no mapper.
class RowsOnly final : public MapContext {
public:
    explicit RowsOnly(const std::function<void(const ShownRow &)> &show) : m_show(show) {}

    [[nodiscard]] bool isWatched() const override { return true; }
    void countRow() override {}
    void showRow(const ShownRow &row) override { m_show(row); }
    void showEndOfRows() override {}
    void reportProgress(qint64) override {}
    void showRecord(RecordView) override {}
    void emitRecord(const RecordView &, const Placement &) override {}
    [[nodiscard]] TaskOutput &output() override { return m_nowhere; }

private:
    const std::function<void(const ShownRow &)> &m_show;
    CountedOutput m_nowhere;
};

} // namespace

JobCopy::JobCopy(JobCode &job, const JobChanges &changes)
    : m_options(optionsOfCopy(sessionOf(job).options(), changes)), m_session(sessionOf(job).project(), m_options)
{
    m_session.continueFrom(dynamic_cast<ProjectJob &>(job), changes);
}

void JobCopy::run(const std::function<void(ProjectJob &job)> &work) const
{
    try {
        work(job());
    } catch (const java::Exit &exit) {
        throw errorFor(exit);
    }
}

void JobCopy::readRows(int map, qint64 most, const std::function<void(const ShownRow &row)> &show)
{
    RowsOnly context(show);
    run([&](ProjectJob &copy) { ProjectTask(m_session, copy, {TaskName::Kind::Map, map}).showRows(context, most); });
}

} // namespace shufflescope
