#include "core/debugger/sentences.h"

#include "core/base/text.h"

#include <algorithm>

namespace shufflescope::debugger {
namespace {

/// The first that has changed through another of its names. `name` becomes its whole name.
const Variable *changedAlias(const Variables &variables, const QString &owner, QString &name)
{
    for (const Variable &variable : variables) {
        name = owner.isEmpty() || variable.name.startsWith(u'[') ? owner + variable.name : owner + u'.' + variable.name;
        if (variable.isRefilled && !variable.sameAs.isEmpty())
            return &variable;
        if (const Variable *part = changedAlias(variable.parts, QString(name), name))
            return part;
    }
    return nullptr;
}

Message whatHappened(const View &view)
{
    constexpr qsizetype longestResult = 160;
    constexpr qsizetype mostNames = 4;
    const StackFrame &frame = view.stack.front();
    const QString result = cutShort(view.result, longestResult);
    if (view.stop.kind == Stop::Kind::Throw)
        return Message("Debugger", "Line %1 throws %2.").arg(frame.at.line).arg(result);
    if (view.stop.kind == Stop::Kind::Return && !result.isEmpty())
        return Message("Debugger", "%1 returns %2.").arg(frame.method).arg(result);
    if (view.stop.kind == Stop::Kind::Return)
        return Message("Debugger", "%1 ends here.").arg(frame.method);
    if (view.stop.previous < 0 && !view.beginsMethod)
        return Message("Debugger", "Line %1 runs next.").arg(frame.at.line);
    if (view.beginsMethod)
        return Message("Debugger", "%1 begins. Line %2 runs next.").arg(frame.method).arg(frame.at.line);

    const Variables &variables = *frame.variables;
    // A key that stays the same is refilled unseen, and the value only shows it through a name that has kept it.
    QString refilled = !variables.empty() && variables.front().isRefilled ? variables.front().name : QString();
    QString aliasName;
    if (const Variable *alias = changedAlias(variables, {}, aliasName); alias && refilled.isEmpty())
        refilled = alias->sameAs;
    if (view.tookValue && !refilled.isEmpty())
        return Message("Debugger", "Line %1 took the next value, and Hadoop refilled the same object: %2.")
            .arg(view.previousLine)
            .arg(refilled);
    QStringList names;
    for (const Variable &variable : variables) {
        if (variable.isChanged && names.size() < mostNames)
            names += variable.name;
    }
    if (names.isEmpty())
        return Message("Debugger", "Line %1 has run. Line %2 runs next.").arg(view.previousLine).arg(frame.at.line);
    return Message("Debugger", "Line %1 changed %2. Line %3 runs next.")
        .arg(view.previousLine)
        .arg(names.join(u", "))
        .arg(frame.at.line);
}

} // namespace

Message titleOf(const Call &call)
{
    if (call.map < 0 && call.reducer < 0)
        return Message("Debugger", "Driver · %1").arg(call.method);
    const QString task =
        call.map >= 0 ? QStringLiteral("MapTask %1").arg(call.map) : QStringLiteral("ReduceTask %1").arg(call.reducer);
    if (call.role == Role::Combine)
        return Message("Debugger", "%1 · the combiner's %2, call %3").arg(task).arg(call.method).arg(call.number);
    if (call.role == Role::Other || call.role == Role::Setup || call.role == Role::Cleanup)
        return Message::verbatim(task + QStringLiteral(" · ") + call.method);
    return Message("Debugger", "%1 · %2, call %3").arg(task).arg(call.method).arg(call.number);
}

std::vector<Message> captionOf(const View &view)
{
    std::vector<Message> sentences = {whatHappened(view)};
    QString name;
    if (view.isCutShort) {
        sentences.push_back(
            Message("Debugger", "The code runs on from here until a limit stops it. Is this a loop that never ends?"));
    } else if (const Variable *alias = changedAlias(*view.stack.front().variables, {}, name)) {
        sentences.push_back(Message("Debugger", "%1 is the same object as %2, not a copy, so it has changed too.")
                                .arg(name)
                                .arg(alias->sameAs));
    }
    return sentences;
}

Message limitOfLargeFailure()
{
    return Message("Debugger", "The job is large, so you can go back only through its last %1 calls.")
        .arg(LargeFailure::callsWithStops);
}

Message whyNothingAt(const Target &target, const Subject &subject)
{
    const Trace *trace = subject.trace.get();
    switch (target.place) {
    case Target::Place::Driver:
        return Message("Debugger", "Only a project has a driver.");
    case Target::Place::Write:
    case Target::Place::ReadFields:
        if (!trace || (target.record < 0 && trace->steps[std::clamp(target.step, 0, trace->lastStep())].record() < 0))
            return Message("Debugger", "This step is not about one record.");
        return Message("Debugger", "No %1 of yours runs for this record.")
            .arg(target.place == Target::Place::Write ? QStringLiteral("write()") : QStringLiteral("readFields()"));
    default:
        if (target.place == Target::Place::Failure || (trace && trace->failure && target.step == trace->lastStep()))
            return Message("Debugger", "No line of your Java was running when this failed.");
        return Message("Debugger", "No Java of yours runs in this step.");
    }
}

} // namespace shufflescope::debugger
