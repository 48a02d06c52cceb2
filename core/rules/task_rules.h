#pragma once

#include "core/rules/rule_order.h"

namespace shufflescope {

/// A valid job with its Java compiled. Threads may share it.
struct CompiledJob {
    /// Throws BadJob.
    explicit CompiledJob(Job source);

    /// No code prints or keeps anything between calls, so nobody can tell on which thread, or when, it runs.
    [[nodiscard]] bool isPure() const;
    /// See snippets::Program::storesItself.
    [[nodiscard]] bool storesItself() const { return program && program->storesItself(); }
    /// The indexes of the key fields that the comparator of `place`, which is Sort or Group, may read.
    [[nodiscard]] std::vector<int> keyFieldsRead(CodePlace place) const;

    Job job;
    /// Null if the job has no Java.
    std::shared_ptr<const snippets::Program> program;
};

/// What a record's bytes are, where a pasted class stores other ones than the job's listed fields.
enum class RecordBytes { AsStored, AsListed };

/// The job's comparators and snippets, for one thread. The compiled job must outlive it.
struct TaskRules {
    TaskRules(const CompiledJob &compiled, const Cancellation &cancellation, const snippets::Console &console = {},
              RecordBytes bytes = RecordBytes::AsListed);

    const Job &job;
    /// Null if the job has no Java.
    const std::unique_ptr<snippets::Machine> machine;
    const RuleOrder sort;
    /// Compares as `sort` does, and cuts the combiner's groups.
    const RuleOrder combine;
    /// Compares as `sort` does, if the job has no grouping comparator.
    const RuleOrder group;
};

} // namespace shufflescope
