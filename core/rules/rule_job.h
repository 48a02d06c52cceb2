#pragma once

// A job of rules and snippets, as the engine sees it. Its key and value are lists of typed fields, so rules can sort,
// hash and print records straight from their bytes, and only a place that holds a snippet runs any Java.

#include "core/input/input.h"
#include "core/rules/run_job.h"
#include "core/rules/task_rules.h"

namespace shufflescope {

class RuleJob final : public JobCode {
public:
    /// Validates and compiles the job, opens its input and chooses its split points. Throws Error.
    RuleJob(const Job &job, const JobOptions &options, RecordBytes bytes);

    [[nodiscard]] const JobPlan &plan() const override { return m_plan; }
    [[nodiscard]] std::unique_ptr<TaskCode> newTask(TaskName task) override;
    [[nodiscard]] JobOutline outline() override;
    [[nodiscard]] RecordFields describe(RecordView record) override;

    [[nodiscard]] const std::vector<Message> &notes() const { return m_input->notes(); }

private:
    class Task;

    CompiledJob m_compiled;
    bool m_storesOwnBytes;
    bool m_isWatched;
    /// The fields of the record that is being emitted, if its bytes are other ones.
    std::optional<RecordView> m_lastListed;
    Cancellation m_cancellation;
    snippets::Console m_console;
    std::unique_ptr<Input> m_input;
    std::vector<std::string> m_splitPoints;
    JobPlan m_plan;
};

} // namespace shufflescope
