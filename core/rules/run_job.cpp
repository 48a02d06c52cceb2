#include "core/rules/run_job.h"

#include "core/rules/rule_job.h"

namespace shufflescope {
namespace {

RunOptions forEngine(const JobOptions &options)
{
    return {options.result, options.observer, options.threads, options.cancellation, options.progress};
}

} // namespace

RunSummary runJob(const Job &job, const JobOptions &options)
{
    RuleJob code(job, options, RecordBytes::AsStored);
    RunSummary summary = runJob(code, forEngine(options));
    summary.notes = code.notes();
    return summary;
}

std::unique_ptr<const ReducerInputs> shuffleJob(const Job &job, const JobOptions &options)
{
    RuleJob code(job, options, RecordBytes::AsListed);
    return shuffleJob(code, forEngine(options));
}

} // namespace shufflescope
