#include "core/authoring/handout.h"

#include "core/base/literals.h"
#include "core/job/validation.h"
#include "core/marking/submitted_jobs.h"
#include "core/snippets/program.h"
#include "core/storage/paths.h"

#include <QDir>

#include <algorithm>

namespace shufflescope {
namespace {

bool isAnythingFree(const AssignmentSpec &assignment)
{
    return assignment.mayChange.empty() && assignment.mayChangeFiles.isEmpty();
}

bool mayChangePart(const AssignmentSpec &assignment, JobPart part)
{
    return isAnythingFree(assignment) ? part <= JobPart::Reduce : std::ranges::count(assignment.mayChange, part) > 0;
}

void resetPart(Job &job, JobPart part)
{
    switch (part) {
    case JobPart::Map:
        // Without code, each field takes the column of its name, and there may be no such column.
        if (!job.mapJava.isEmpty())
            job.mapJava = u"// TODO: emit(…)\n"_s;
        break;
    case JobPart::Partitioner:
        // Hadoop's own default hashes the whole key.
        job.partition = {job.partition.reducers, {}, {}, false, {}};
        for (const Field &field : job.partition.reducers > 1 ? job.key.fields : std::vector<Field>())
            job.partition.by += field.name;
        break;
    case JobPart::Sort:
    case JobPart::Combine:
    case JobPart::Group:
    case JobPart::Reduce:
        job.setJava(static_cast<CodePlace>(part), {});
        break;
    case JobPart::Maps:
        job.input.recordsPerMap = 0;
        break;
    case JobPart::Reducers:
        // Split points that students are given tell the number anyway.
        if (job.partition.splitPoints.empty())
            job.partition.reducers = 1;
        break;
    case JobPart::Buffer:
        job.shuffle = {ShuffleSpec().bufferBytes, ShuffleSpec().spillPercent, job.shuffle.mergeFactor};
        break;
    case JobPart::MergeFactor:
        job.shuffle.mergeFactor = ShuffleSpec().mergeFactor;
        break;
    }
}

Job startingRulesOf(const Job &solution, const AssignmentSpec &assignment, bool keepsComments)
{
    Job job;
    job.input = solution.input;
    job.key = solution.key;
    job.value = solution.value;
    job.sort = solution.sort;
    job.group = solution.group;
    job.partition = solution.partition;
    job.shuffle = solution.shuffle;
    if (!mayChangePart(assignment, JobPart::Reduce))
        job.outputColumns = solution.outputColumns;
    for (int index = 0; index <= static_cast<int>(CodePlace::Reduce); ++index) {
        const auto place = static_cast<CodePlace>(index);
        if (const QString &code = solution.java(place); !code.isEmpty())
            job.setJava(place, keepsComments ? code : withoutComments(code));
    }
    for (int index = 0; index <= static_cast<int>(JobPart::MergeFactor); ++index) {
        if (mayChangePart(assignment, static_cast<JobPart>(index)))
            resetPart(job, static_cast<JobPart>(index));
    }
    return job;
}

ProjectSpec startingProjectOf(const Solution &solution, const AssignmentSpec &assignment)
{
    ProjectSpec project = *solution.packed.job.project;
    for (auto &[file, text] : project.sourceTexts) {
        if (!assignment.handout.keepsComments)
            text = withoutComments(text);
        if (!mayChangeFile(assignment, solution, file))
            continue;
        QSet<QString> emptied;
        for (const CodePiece &piece : solution.pieces.at(file)) {
            if (isLeftToStudents(assignment.handout, file, piece))
                emptied += piece.name;
        }
        text = withPiecesEmptied(file, text, emptied);
    }
    ProjectOverrides &numbers = project.overrides;
    if (mayChangePart(assignment, JobPart::Maps))
        numbers.recordsPerMap.reset();
    if (mayChangePart(assignment, JobPart::Reducers))
        numbers.reducers.reset();
    if (mayChangePart(assignment, JobPart::Buffer)) {
        numbers.bufferBytes.reset();
        numbers.spillPercent.reset();
    }
    if (mayChangePart(assignment, JobPart::MergeFactor))
        numbers.mergeFactor.reset();
    return project;
}

void requireUnseen(const Solution &solution, const HiddenData &hidden)
{
    const Job &job = solution.packed.job;
    bool isSeen = hidden.text && hidden.text == job.input.text;
    for (const marking::GivenFile &file : solution.packed.data) {
        for (const QString &path : file.source.text ? QStringList() : hidden.files)
            isSeen |= holdsInput(path, {file.source.file});
        // A set may name the job's own file at that file's own path, to keep it.
        for (const BoundPath &bound : hidden.paths) {
            isSeen |= !bound.text && !file.source.text && holdsInput(bound.file, {file.source.file}) &&
                      file.source.path != java::FileSystem::normalPath(bound.path);
        }
    }
    for (const BoundPath &bound : job.project ? job.project->files : std::vector<BoundPath>())
        isSeen |= hidden.text && hidden.text == bound.text;
    if (isSeen) {
        throw Error(Error::Kind::BadJob, Message("Authoring", "This is also the job's own data, so students would see "
                                                              "it. Use other rows, outside the job's input folder."));
    }
}

} // namespace

Solution solutionOf(const Job &job, const Cancellation &cancellation)
{
    if (job.assignment && job.assignment->isStudentCopy) {
        throw Error(
            Error::Kind::BadJob,
            Message("Authoring", "This is the students' copy. Open the teacher's file to change the assignment."));
    }
    Solution solution{packedJobOf(job, cancellation), job.input.encoding, {}, {}};
    if (std::optional<ProjectSpec> &project = solution.packed.job.project) {
        project = withOnlyWhatIsUsed(solution.packed, cancellation);
        for (const auto &[file, text] : project->sourceTexts)
            solution.pieces[file] = codePiecesOf(file, text);
    }
    solution.lines = outputLinesOf(solution.packed.job, cancellation);
    if (solution.lines.isEmpty()) {
        throw Error(Error::Kind::BadJob,
                    Message("Marking", "The solution writes nothing, so there is no answer to mark by."));
    }
    return solution;
}

AssignmentSpec newAssignmentFor(const Solution &solution)
{
    AssignmentSpec assignment;
    for (const auto &file : solution.pieces)
        assignment.mayChangeFiles += file.first;
    for (int index = 0; !solution.packed.job.project && index <= static_cast<int>(JobPart::Reduce); ++index)
        assignment.mayChange.push_back(static_cast<JobPart>(index));
    return assignment;
}

bool mayChangeFile(const AssignmentSpec &assignment, const Solution &solution, const QString &file)
{
    const QString own = u'/' + marking::classPathOf(file, solution.packed.job.project->sourceTexts.at(file));
    return isAnythingFree(assignment) || std::ranges::any_of(assignment.mayChangeFiles, [&](const QString &name) {
               const QString named = u'/' + name;
               return own.endsWith(named) || named.endsWith(own);
           });
}

QByteArrayList outputOnHiddenData(const Solution &solution, const HiddenData &hidden, const Cancellation &cancellation)
{
    if (!hidden.text && hidden.files.isEmpty() && hidden.paths.empty())
        throw Error(Error::Kind::BadJob, Message("Authoring", "Type some rows, or choose files."));
    requireUnseen(solution, hidden);
    Job job = solution.packed.job;
    if (job.project) {
        job.project->files.clear();
        for (const marking::GivenFile &file : marking::replacedBy(solution.packed.data, hidden))
            job.project->files.push_back(file.source);
    } else {
        job.input.files = hidden.files;
        job.input.text = hidden.text;
        job.input.encoding = hidden.text ? QString() : solution.encoding;
    }
    return outputLinesOf(job, cancellation);
}

bool isLeftToStudents(const HandoutChoices &choices, const QString &file, const CodePiece &piece)
{
    const auto chosen = choices.isEmptied.find({file, piece.name});
    return chosen == choices.isEmptied.end() ? !piece.isRoutine : chosen->second;
}

Job studentCopyOf(const Solution &solution, const AssignmentSpec &assignment)
{
    Job copy;
    if (solution.packed.job.project)
        copy.project = startingProjectOf(solution, assignment);
    else
        copy = startingRulesOf(solution.packed.job, assignment, assignment.handout.keepsComments);
    copy.assignment = {.title = assignment.title,
                       .text = assignment.text,
                       .mayChange = assignment.mayChange,
                       .mayChangeFiles = assignment.mayChangeFiles,
                       .freeReducers = assignment.freeReducers,
                       .orderCounts = assignment.orderCounts,
                       .isStudentCopy = true};
    return copy;
}

bool isSolvedAsHandedOut(const Job &copy, const Solution &solution, const Cancellation &cancellation)
{
    validateJob(copy);
    if (copy.project)
        Project(*copy.project, cancellation).check();
    else
        snippets::compile(copy);
    try {
        return outputLinesOf(copy, cancellation) == solution.lines;
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            throw;
        return false;
    }
}

QString studentCopyPathFor(const QString &teacherPath)
{
    const QFileInfo teacher(teacherPath);
    const QString ending = u"-teacher"_s;
    QString name = teacher.completeBaseName();
    name = (name.endsWith(ending) ? name.chopped(ending.size()) : name) + u"-students"_s;
    return teacher.absoluteDir().filePath(name + u'/' + name + u".toml"_s);
}

} // namespace shufflescope
