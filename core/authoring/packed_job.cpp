#include "core/authoring/packed_job.h"

#include "core/base/literals.h"
#include "core/input/source.h"
#include "core/java/syntax/parser.h"
#include "core/job/job_file.h"
#include "core/job/validation.h"
#include "core/marking/run_output.h"
#include "core/marking/submitted_jobs.h"
#include "core/project/source_text.h"
#include "core/storage/replacement.h"

#include <QDir>

#include <algorithm>

namespace shufflescope {
namespace {

/// Escapes can make a text several times as long.
constexpr qint64 mostHeldBytes = maxJobFileBytes / 4;

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Error::Kind::BadInput, Message("Files", "There is no such file or folder, or it cannot be read."),
                    {path});
    }
    return file.readAll();
}

/// None if the job fails.
std::optional<QByteArrayList> linesInAnyOrder(const Job &job, const Cancellation &cancellation)
{
    try {
        QByteArrayList lines = outputLinesOf(job, cancellation);
        std::sort(lines.begin(), lines.end());
        return lines;
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            throw;
        return {};
    }
}

/// The files as one text. `headLines` are left out of all but the first.
QString joinedFiles(const QStringList &texts, int headLines)
{
    QString text = texts.front();
    for (const QString &later : texts.sliced(1))
        text += (text.isEmpty() || text.endsWith(u'\n') ? u""_s : u"\n"_s) + later.section(u'\n', headLines);
    return text;
}

InputSpec packedInputOf(const Job &job, const marking::GivenData &data, const Cancellation &cancellation)
{
    if (job.input.text)
        return job.input;
    InputSpec asFiles = marking::withGivenData(job.input, data);
    qint64 bytes = 0;
    QStringList texts;
    for (const InputSource &source : listSources(job.input, cancellation)) {
        if ((bytes += source.size) > mostHeldBytes)
            return asFiles;
        texts += decodeSource(source.open()->readAll(), QString::fromLatin1(source.encoding));
    }
    Job packed = job;
    packed.input.files.clear();
    packed.input.encoding.clear();
    // Several files are one text only if the result stays the same, with their headers or without.
    const auto wanted = linesInAnyOrder(job, cancellation);
    for (int headLines = 0; headLines <= 1 + job.input.titleRows.value_or(0) && !texts.isEmpty(); ++headLines) {
        packed.input.text = joinedFiles(texts, headLines);
        if (linesInAnyOrder(packed, cancellation) == wanted)
            return packed.input;
    }
    return asFiles;
}

std::map<QString, QString> textsByName(const std::vector<java::SourceFile> &files)
{
    std::map<QString, QString> texts;
    for (const java::SourceFile &file : files) {
        const auto hasSameName = [&](const java::SourceFile &other) {
            return marking::lastNameOf(other.path) == marking::lastNameOf(file.path);
        };
        const bool isOnlyOne = std::ranges::count_if(files, hasSameName) == 1;
        texts.emplace(isOnlyOne ? marking::lastNameOf(file.path) : marking::classPathOf(file.path, file.text),
                      QString(file.text).replace(u"\r\n"_s, u"\n"_s));
    }
    return texts;
}

PackedJob packedProjectOf(Job job, const Cancellation &cancellation)
{
    ProjectSpec &spec = *job.project;
    const Project project(spec, cancellation);
    const marking::GivenData data = marking::dataOf(spec, project.run({.cancellation = cancellation}));
    spec.main = project.driver();
    spec.sourceTexts = textsByName(project.sources().java);
    spec.sources.clear();
    spec.encoding.clear();
    spec.input.clear();
    spec.files.clear();
    qint64 bytes = 0;
    for (const marking::GivenFile &file : data) {
        BoundPath &bound = spec.files.emplace_back(file.source);
        // Students see "in", as the driver spells it.
        if (const QString home = java::FileSystem::normalPath(u"."_s) + u'/'; bound.path.startsWith(home))
            bound.path.remove(0, home.size());
        if (bound.text || (bytes += QFileInfo(bound.file).size()) > mostHeldBytes)
            continue;
        if (const QByteArray content = contentOf(bound.file); QString::fromUtf8(content).toUtf8() == content)
            bound = {.path = bound.path, .text = QString::fromUtf8(content)};
    }
    return {std::move(job), data};
}

/// Whether `user` names a class of `used`: in code, or in a string that is looked up while it runs.
bool namesClassOf(const java::ParsedFile &user, const java::ParsedFile &used)
{
    return std::ranges::any_of(used.classes, [&](const auto &declared) {
        const QString whole = used.package.isEmpty() ? declared->name : used.package + u'.' + declared->name;
        const bool isInScope =
            user.package == used.package || std::ranges::any_of(user.imports, [&](const java::Import &line) {
                return line.name == whole || (line.isOnDemand && line.name == used.package);
            });
        const QStringList parts = whole.split(u'.');
        for (size_t at = 0; at < user.tokens.size(); ++at) {
            const java::Token &token = user.tokens[at];
            const bool isQualified = parts.size() > 1 && at >= 2 && user.tokens[at - 2].is(parts[parts.size() - 2]);
            if ((token.is(declared->name) && (isInScope || isQualified)) || token.is(QString(u'"' + whole + u'"')) ||
                token.text.startsWith(QString(u'"' + whole + u'$')))
                return true;
        }
        return false;
    });
}

std::map<QString, QString> usedSourcesOf(const ProjectSpec &project)
{
    std::vector<std::shared_ptr<const java::ParsedFile>> unreached;
    for (const auto &[name, text] : project.sourceTexts) {
        try {
            unreached.push_back(java::parseFile(name, text));
        } catch (const Error &) {
            // The project compiles, so it does not use a file that is broken.
            continue;
        }
    }
    std::vector<std::shared_ptr<const java::ParsedFile>> reached;
    const auto reach = [&](const auto &isUsed) {
        std::erase_if(unreached, [&](const auto &file) {
            const bool isReached = isUsed(*file);
            if (isReached)
                reached.push_back(file);
            return isReached;
        });
    };
    reach([&](const java::ParsedFile &file) {
        return std::ranges::any_of(file.classes, [&](const auto &declared) {
            const QString whole = file.package.isEmpty() ? declared->name : file.package + u'.' + declared->name;
            return project.main == whole || project.main.startsWith(whole + u'$');
        });
    });
    std::map<QString, QString> texts;
    while (!reached.empty()) {
        const auto user = reached.back();
        reached.pop_back();
        texts[user->path] = user->text;
        reach([&](const java::ParsedFile &file) { return namesClassOf(*user, file); });
    }
    return texts;
}

} // namespace

QByteArrayList outputLinesOf(const Job &job, const Cancellation &cancellation)
{
    validateJob(job);
    const auto project = job.project ? std::make_unique<Project>(*job.project, cancellation) : nullptr;
    marking::RunOutput output = marking::outputOf(job, project.get(), {.cancellation = cancellation});
    // As in marking, the files that a program writes by itself count only if its last job writes nothing.
    if (project && !output.results.empty() && output.results.back().lineCount() == 0)
        output = marking::outputOf(job, project.get(), {.cancellation = cancellation, .takesLooseFiles = true});
    if (output.failure)
        throw Error(*output.failure);
    QByteArrayList lines;
    for (const marking::JobOutput &result : output.results) {
        for (const marking::ResultFile &file : result.files)
            lines += file.lines;
    }
    return lines;
}

PackedJob packedJobOf(Job job, const Cancellation &cancellation)
{
    job.lesson.clear();
    job.assignment.reset();
    validateJob(job);
    if (job.project)
        return packedProjectOf(std::move(job), cancellation);
    const marking::GivenData data = marking::dataOf(job.input);
    job.input = packedInputOf(job, data, cancellation);
    return {std::move(job), data};
}

ProjectSpec withOnlyWhatIsUsed(const PackedJob &packed, const Cancellation &cancellation)
{
    Job job = packed.job;
    const auto wanted = linesInAnyOrder(job, cancellation);
    job.project->sourceTexts = usedSourcesOf(*job.project);
    for (const marking::GivenFile &file : packed.data) {
        // Of a program that fails, the output cannot tell what it needs.
        if (file.job || !wanted)
            continue;
        Job without = job;
        std::erase_if(without.project->files, [&](const BoundPath &bound) {
            return java::FileSystem::normalPath(bound.path) == file.source.path;
        });
        if (linesInAnyOrder(without, cancellation) == wanted)
            job = without;
    }
    return *job.project;
}

void savePackedJob(Job job, const QString &path)
{
    const QString folder = QFileInfo(path).absoluteDir().filePath(u"data"_s);
    QStringList copies;
    const auto copyBeside = [&](QString &file) {
        if (file.isEmpty())
            return;
        copies += marking::freePath(folder, marking::lastNameOf(file),
                                    [&](const QString &copy) { return copies.contains(copy); });
        QDir().mkpath(folder);
        replaceFile(copies.back(), contentOf(file));
        file = copies.back();
    };
    for (QString &file : job.input.files)
        copyBeside(file);
    if (job.project) {
        for (BoundPath &bound : job.project->files)
            copyBeside(bound.file);
    }
    saveJob(job, path);
}

} // namespace shufflescope
