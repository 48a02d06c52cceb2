#include "core/rules/task_rules.h"

#include "core/job/validation.h"

#include <algorithm>
#include <array>

namespace shufflescope {
namespace {

constexpr std::array places = {CodePlace::Map,     CodePlace::Partition, CodePlace::Sort,
                               CodePlace::Combine, CodePlace::Group,     CodePlace::Reduce};

RuleOrder orderFor(OrderUse use, const CompiledJob &compiled, snippets::Machine *machine,
                   const Cancellation &cancellation, RecordBytes bytes)
{
    const Job &job = compiled.job;
    const CodePlace place = snippets::placeOf(use, job);
    if (job.java(place).isEmpty() && !(compiled.storesItself() && job.key.isBean()))
        return {job.key, place == CodePlace::Sort ? job.sortRule() : job.group.by};
    const bool getsStoredKeys = bytes == RecordBytes::AsStored || !compiled.storesItself();
    return {*machine, use, getsStoredKeys ? compiled.program->equivalentChain(place, cancellation) : std::nullopt};
}

} // namespace

CompiledJob::CompiledJob(Job source) : job(std::move(source))
{
    if (job.project) {
        throw Error(Error::Kind::BadJob,
                    Message("Engine", "This works only for a job of rules and snippets, not yet for a project."));
    }
    validateJob(job);
    if (std::any_of(places.begin(), places.end(), [&](CodePlace place) { return !job.java(place).isEmpty(); }))
        program = snippets::compile(job);
}

bool CompiledJob::isPure() const
{
    return !program ||
           std::all_of(places.begin(), places.end(), [&](CodePlace place) { return program->isPure(place); });
}

std::vector<int> CompiledJob::keyFieldsRead(CodePlace place) const
{
    if (job.group.isDefault())
        place = CodePlace::Sort;
    if (!job.java(place).isEmpty())
        return program->keyFieldsRead(place);
    std::vector<int> fields;
    for (const RuleTerm &term : place == CodePlace::Sort ? job.sortRule() : job.group.by)
        fields.push_back(job.key.indexOf(term.field));
    return fields;
}

TaskRules::TaskRules(const CompiledJob &compiled, const Cancellation &cancellation, const snippets::Console &console,
                     RecordBytes bytes)
    : job(compiled.job), machine(compiled.program ? compiled.program->newMachine(console, cancellation) : nullptr),
      sort(orderFor(OrderUse::Sort, compiled, machine.get(), cancellation, bytes)),
      combine(orderFor(OrderUse::Combine, compiled, machine.get(), cancellation, bytes)),
      group(orderFor(OrderUse::Group, compiled, machine.get(), cancellation, bytes))
{
    if (machine && bytes == RecordBytes::AsStored)
        machine->expectStoredBytes();
}

} // namespace shufflescope
