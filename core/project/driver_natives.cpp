#include "core/java/natives/arguments.h"
#include "core/project/engine_natives.h"
#include "core/project/java_calls.h"
#include "core/project/own_classes.h"
#include "core/project/project_task.h"

namespace shufflescope {
namespace {

using java::Machine;
using java::Value;

Session &sessionOf(Machine &machine)
{
    auto *session = machine.service<Session *>();
    if (!session)
        machine.raise(u"java.lang.IllegalStateException"_s);
    return *session;
}

const ProjectOverrides &overridesOf(Machine &machine)
{
    return sessionOf(machine).project().spec().overrides;
}

Value noteChoice(Machine &machine, const Value *arguments)
{
    sessionOf(machine).noteChoice(stringOf(arguments[0]), stringOf(arguments[1]));
    return {};
}

Value needInput(Machine &machine, const Value *arguments)
{
    PathBinder &binder = sessionOf(machine).binder();
    binder.needInput(stringsOf(arguments[0]));
    return machine.newString(binder.inputByOwnName());
}

Value overrides(Machine &machine, const Value *arguments)
{
    return hasOwnMethod(machine.program(), stringOf(arguments[0]), stringOf(arguments[1]));
}

Value isOwn(Machine &machine, const Value *arguments)
{
    return isOwnClass(machine.program(), stringOf(arguments[0]));
}

Value nextJobNumber(Machine &machine, const Value *)
{
    return sessionOf(machine).nextJobNumber();
}

Value reducers(Machine &machine, const Value *arguments)
{
    return reducersOf(overridesOf(machine), arguments[0].integer());
}

Value recordsPerMap(Machine &machine, const Value *)
{
    return overridesOf(machine).recordsPerMap.value_or(0);
}

Value passRow(Machine &machine, const Value *arguments)
{
    const Session &session = sessionOf(machine);
    checkRowCount(session, arguments[0].whole, arguments[1].whole);
    machine.allowSteps(session.options().limits.steps);
    return {};
}

Value requireXmlText(Machine &machine, const Value *arguments)
{
    for (const QChar unit : stringsOf(arguments[0]).join(u' ')) {
        if (unit < u' ' && unit != u'\t' && unit != u'\n' && unit != u'\r') {
            machine.raise(u"java.lang.RuntimeException"_s,
                          u"Illegal character entity: expansion character (code 0x%1) in job.xml"_s.arg(
                              int{unit.unicode()}, 0, 16));
        }
    }
    return {};
}

Value noteMapOutputCompression(Machine &machine, const Value *)
{
    sessionOf(machine).note(Message(
        "Project",
        "The job asks for its map output to be compressed, which ShuffleScope does not do. "
        "The records are the same, but the counts of materialized and shuffled bytes are those without compression."));
    return {};
}

Value noteCacheFileOpenedByUri(Machine &machine, const Value *)
{
    sessionOf(machine).note(Message(
        "Project", "The program opens a cache file by the text of its Path. That works here and on a cluster, "
                   "but in an IDE Hadoop puts “file:” before it, and the job fails. Use path.toUri().getPath()."));
    return {};
}

Value beginJob(Machine &machine, const Value *arguments)
{
    SubmittedJob job = {
        .name = stringOf(arguments[0]),
        .reducers = arguments[3].integer(),
        .shuffle = {arguments[4].whole * (1 << 20), arguments[5].fraction(), arguments[6].integer()},
    };
    for (const QString &path : stringsOf(arguments[1]))
        job.inputPaths += java::FileSystem::normalPath(path);
    if (const QString output = stringOf(arguments[2]); !output.isEmpty())
        job.outputPath = java::FileSystem::normalPath(output);
    sessionOf(machine).beginJob(std::move(job));
    return {};
}

Value addClass(Machine &machine, const Value *arguments)
{
    const auto role = static_cast<ConfiguredClass::Role>(arguments[0].integer());
    sessionOf(machine).job().addClass(role, stringOf(arguments[1]), stringOf(arguments[2]));
    return {};
}

Value addSplit(Machine &machine, const Value *arguments)
{
    const std::span stored = objectOf(machine, arguments[0])->elements<char>();
    Split split = {.file = stringOf(arguments[1]),
                   .bytes = arguments[2].whole,
                   .start = arguments[4].whole,
                   .end = static_cast<Split::End>(arguments[5].integer()),
                   .limit = arguments[6].whole,
                   .blockBytes = arguments[7].whole};
    sessionOf(machine).job().addSplit({stored.data(), std::ssize(stored)}, std::move(split), stringOf(arguments[3]));
    return {};
}

Value runTasks(Machine &machine, const Value *arguments)
{
    return sessionOf(machine).job().runTasks(stringsOf(arguments[0]));
}

Value failJob(Machine &machine, const Value *arguments)
{
    ProjectJob &job = sessionOf(machine).job();
    job.fail(job.errorFor(machine, objectOf(machine, arguments[0])));
    return {};
}

Value endJob(Machine &machine, const Value *)
{
    return machine.newStrings(sessionOf(machine).endJob());
}

Value notice(Machine &machine, const Value *arguments)
{
    const Session &session = sessionOf(machine);
    if (!session.options().notice)
        return {};
    Notice seen = {.what = stringOf(arguments[0]), .details = stringsOf(arguments[1]), .at = machine.userLocation()};
    if (arguments[2].object())
        seen.cause = machine.errorFor(arguments[2].object());
    if (session.channels.isInGroup)
        seen.key = session.channels.groups->current().key;
    session.options().notice(seen);
    return {};
}

} // namespace

java::Natives driverNatives()
{
    return {
        {"shufflescope.hadoop.Engine.noteChoice", noteChoice},
        {"shufflescope.hadoop.Engine.needInput", needInput},
        {"shufflescope.hadoop.Engine.overrides", overrides},
        {"shufflescope.hadoop.Engine.isOwn", isOwn},
        {"shufflescope.hadoop.Engine.nextJobNumber", nextJobNumber},
        {"shufflescope.hadoop.Engine.reducers", reducers},
        {"shufflescope.hadoop.Engine.recordsPerMap", recordsPerMap},
        {"shufflescope.hadoop.Engine.passRow", passRow},
        {"shufflescope.hadoop.Engine.requireXmlText", requireXmlText},
        {"shufflescope.hadoop.Engine.noteMapOutputCompression", noteMapOutputCompression},
        {"shufflescope.hadoop.Engine.noteCacheFileOpenedByUri", noteCacheFileOpenedByUri},
        {"shufflescope.hadoop.Engine.beginJob", beginJob},
        {"shufflescope.hadoop.Engine.addClass", addClass},
        {"shufflescope.hadoop.Engine.addSplit", addSplit},
        {"shufflescope.hadoop.Engine.runTasks", runTasks},
        {"shufflescope.hadoop.Engine.failJob", failJob},
        {"shufflescope.hadoop.Engine.endJob", endJob},
        {"shufflescope.hadoop.Engine.notice", notice},
    };
}

} // namespace shufflescope
