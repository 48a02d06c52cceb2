#include "core/findings/project/shared_statics.h"

#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/java/runtime/state.h"
#include "core/project/java_calls.h"

#include <unordered_set>

namespace shufflescope::checks {
namespace {

using Entry = java::FileSystem::Entry;

/// Of all that a static field leads to.
size_t hashOf(const java::Machine &machine, const java::Field &field)
{
    const java::Value value = machine.state().statics[field.slot];
    if (!machine.state().heap.isObject(static_cast<std::uintptr_t>(value.whole)))
        return qHash(value.whole);
    size_t hash = 0;
    std::unordered_set<java::Object *> seen;
    for (std::vector<java::Object *> waiting = {value.object()}; !waiting.empty();) {
        java::Object *object = waiting.back();
        waiting.pop_back();
        hash = qHashMulti(hash, object ? object->type->id : -1);
        if (!object || !seen.insert(object).second)
            continue;
        const java::Class &type = *object->type;
        if (type.hasReferenceElements)
            std::ranges::copy(object->elements<java::Object *>(), std::back_inserter(waiting));
        else if (type.elementBytes > 0)
            hash = qHashBits(object->fields(), static_cast<size_t>(object->length) * type.elementBytes, hash);
        for (int slot = 0; type.elementBytes == 0 && slot < type.slotCount; ++slot) {
            if (std::ranges::count(type.referenceSlots, slot) > 0)
                waiting.push_back(object->fields()[slot].object());
            else
                hash = qHashMulti(hash, object->fields()[slot].whole);
        }
    }
    return hash;
}

struct Difference {
    QString file;
    Message shared;
    Message perTask;
    std::optional<int> job = {};
};

Message lineAt(const java::File *file, qint64 offset)
{
    constexpr qint64 reach = 200;
    constexpr qsizetype longestLine = 60;
    if (!file || offset >= file->size())
        return Message("Findings", "nothing");
    const qint64 start = std::max<qint64>(offset - reach, 0);
    QByteArray bytes(2 * reach, '\0');
    bytes.resize(file->read(start, {bytes.data(), static_cast<size_t>(bytes.size())}));
    bytes = bytes.sliced(bytes.first(offset - start).lastIndexOf('\n') + 1).split('\n').front();
    return Message("Findings", "“%1”").arg(cutShort(QString::fromUtf8(bytes).replace(u'\t', u' '), longestLine));
}

/// A file that is not there counts as empty.
std::optional<qint64> firstDifferingByte(const java::File *a, const java::File *b)
{
    constexpr size_t pieceBytes = 64 << 10;
    std::vector<char> ofA(pieceBytes);
    std::vector<char> ofB(pieceBytes);
    for (qint64 offset = 0;; offset += pieceBytes) {
        const auto endOfA = ofA.begin() + (a ? a->read(offset, ofA) : 0);
        const auto endOfB = ofB.begin() + (b ? b->read(offset, ofB) : 0);
        if (const auto at = std::mismatch(ofA.begin(), endOfA, ofB.begin(), endOfB);
            at.first != endOfA || at.second != endOfB)
            return offset + (at.first - ofA.begin());
        if (endOfA != ofA.end())
            return std::nullopt;
    }
}

std::optional<Difference> firstDifference(const std::vector<Entry> &shared, const std::vector<Entry> &perTask)
{
    std::map<QString, std::pair<const java::File *, const java::File *>> files;
    for (const Entry &entry : shared)
        files[entry.path].first = entry.file.get();
    for (const Entry &entry : perTask)
        files[entry.path].second = entry.file.get();
    for (const auto &[path, both] : files) {
        if (const auto offset = firstDifferingByte(both.first, both.second))
            return Difference{path, lineAt(both.first, *offset), lineAt(both.second, *offset)};
    }
    return std::nullopt;
}

std::optional<Difference> firstDifference(const ProjectResult &shared, const ProjectResult &perTask)
{
    for (size_t job = 0; job < std::min(shared.jobs.size(), perTask.jobs.size()); ++job) {
        if (auto difference = firstDifference(shared.jobs[job].output, perTask.jobs[job].output)) {
            difference->job = static_cast<int>(job);
            return difference;
        }
    }
    return firstDifference(shared.files, perTask.files);
}

/// A Writable in a static field mostly just carries one record to context.write.
bool isScratch(const java::Field *field)
{
    return field->type && field->type->declaration &&
           field->type->declaration->name.startsWith(u"org.apache.hadoop.io.");
}

} // namespace

void SharedStatics::look(ProjectJob &job)
{
    if (m_project.spec().statics != Statics::Shared)
        return;
    const java::Machine &running = job.session().driverMachine();
    std::optional<JobCopy> fresh;
    for (java::Class *type : m_project.program().classes().sourceClasses()) {
        for (const java::Field *field : running.state().isInitialised(type) ? type->fields : decltype(type->fields)()) {
            if (!field->isStatic() || !field->declaration || field->slot < 0 ||
                std::ranges::count(m_changed, field) > 0)
                continue;
            if (!m_initial.contains(field)) {
                if (!fresh)
                    fresh.emplace(job, JobChanges{.freshSeed = job.session().options().seed});
                const java::Machine &machine = fresh->session().driverMachine();
                const auto initialise = [&] {
                    machine.state().initialise(type);
                    return hashOf(machine, *field);
                };
                m_initial[field] = attempt(initialise).value_or(0);
            }
            if (hashOf(running, *field) != m_initial[field])
                m_changed.push_back(field);
        }
    }
}

void SharedStatics::check(const ProjectResult &shared, const ProjectOptions &options, Findings &findings) const
{
    constexpr qsizetype mostNamed = 4;
    if (m_changed.empty())
        return;
    ProjectSpec spec = m_project.spec();
    spec.statics = Statics::PerTask;
    const ProjectResult perTask = Project(spec, m_project.sources()).run(options);
    const std::optional<Error> failure = perTask.firstFailure();
    const std::optional<Difference> difference = firstDifference(shared, perTask);
    if (!failure && !difference)
        return;
    // Tasks of their own also draw other random numbers.
    ProjectOptions otherDice = options;
    ++otherDice.seed;
    if (!failure && firstDifference(shared, m_project.run(otherDice))) {
        findings.notes.push_back(Message("Findings", "The output depends on chance, so it is not known whether it also "
                                                     "depends on static fields."));
        return;
    }

    std::vector<const java::Field *> fields = m_changed;
    if (!std::ranges::all_of(fields, isScratch))
        std::erase_if(fields, isScratch);
    QStringList names;
    for (const java::Field *field : fields)
        names += field->owner->simpleName + u'.' + field->name;
    const Message evidence =
        failure
            ? Message("Findings", "If each task has its own static fields, the program fails: %1").arg(failure->message)
            : Message("Findings", "%1 holds %2. If each task has its own static fields, it holds %3 there.")
                  .arg(difference->file)
                  .arg(difference->shared)
                  .arg(difference->perTask);
    findings.list.push_back(
        {.kind = Finding::Kind::StaticShared,
         .evidence = evidence,
         .consequence = Message("Findings", "In an IDE the driver and all tasks share one JVM. On a cluster each task "
                                            "has its own, and sees no change that the others make to %1.")
                            .arg(names.mid(0, mostNamed).join(u", ")),
         .mend = Message("Findings", "Pass a setting with conf.set before the job is made, and read it in setup with "
                                     "context.getConfiguration(). Pass a result back in a counter or a file."),
         .source = fields.front()->declaration->at.location(),
         .job = difference ? difference->job : std::nullopt});
}

} // namespace shufflescope::checks
