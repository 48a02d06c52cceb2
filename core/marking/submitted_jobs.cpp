#include "core/marking/submitted_jobs.h"

#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/job/validation.h"
#include "core/project/source_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace shufflescope::marking {
namespace {

using SourceTexts = std::map<QString, QString>;

constexpr size_t mostVersions = 16;

/// Of each class, the file whose path starts most like `near`.
SourceTexts versionNear(const QString &near, const std::map<QString, QStringList> &pathsByClass, const SourceTexts &all)
{
    const auto shared = [&](const QString &path) {
        return std::mismatch(near.begin(), near.end(), path.begin(), path.end()).first - near.begin();
    };
    SourceTexts version;
    for (const auto &[name, paths] : pathsByClass) {
        const QString path = *std::ranges::max_element(paths, {}, shared);
        version[path] = all.at(path);
    }
    return version;
}

/// A backup or an earlier attempt beside the sources would declare their classes twice.
std::vector<SourceTexts> versionsOf(const SourceTexts &all)
{
    std::map<QString, QStringList> pathsByClass;
    for (const auto &[path, text] : all)
        pathsByClass[classPathOf(path, text)] += path;

    std::vector<SourceTexts> versions;
    QSet<QString> folders;
    for (const auto &entry : pathsByClass) {
        const QStringList &paths = entry.second;
        if (std::ranges::all_of(paths, [&](const QString &path) { return all.at(path) == all.at(paths.front()); }))
            continue;
        for (const QString &path : paths) {
            if (const QString folder = path.section(u'/', 0, -2); !folders.contains(folder)) {
                folders += folder;
                SourceTexts version = versionNear(path, pathsByClass, all);
                if (std::ranges::find(versions, version) == versions.end())
                    versions.push_back(std::move(version));
            }
            if (versions.size() == mostVersions)
                return versions;
        }
    }
    return versions.empty() ? std::vector{versionNear({}, pathsByClass, all)} : versions;
}

SourceTexts decoded(const SubmittedFiles &files, const QString &encoding)
{
    SourceTexts texts;
    for (const auto &[path, bytes] : files.java)
        texts[path] = decodeSource(bytes, encoding);
    return texts;
}

/// `root` is the folder in which the job file was taken to find the submission.
SourceTexts sourcesNamedBy(const ProjectSpec &project, const SubmittedFiles &files, const QDir &root)
{
    const SourceTexts all = decoded(files, project.encoding);
    SourceTexts texts;
    for (const auto &entry : all) {
        const QString place = root.absoluteFilePath(entry.first) + u'/';
        if (std::ranges::any_of(project.sources,
                                [&](const QString &source) { return place.startsWith(source + u'/'); }))
            texts.insert(entry);
    }
    // The job file may name them by their place on the student's own computer.
    if (texts.empty() && !project.sources.isEmpty())
        texts = all;
    for (const auto &[name, text] : project.sourceTexts) {
        const QString own = QDir::isAbsolutePath(name) ? root.relativeFilePath(name) : name;
        const QString classPath = classPathOf(own, text);
        const auto stored = std::ranges::find_if(
            texts, [&](const auto &file) { return classPathOf(file.first, file.second) == classPath; });
        texts[texts.contains(own) ? own : stored != texts.end() ? stored->first : classPath] = text;
    }
    return texts;
}

Job jobFrom(const QString &path, const QByteArray &toml, const SubmittedFiles &files)
{
    const QDir root(QDir::rootPath());
    Job job;
    try {
        job = parseDraft(toml, root.absoluteFilePath(path));
    } catch (Error &error) {
        error.location.file = path;
        throw;
    }
    job.lesson.clear();
    job.assignment.reset();
    job.input.files.clear();
    job.input.text.reset();
    if (!job.project)
        return job;
    ProjectSpec &project = *job.project;
    project.sourceTexts = sourcesNamedBy(project, files, root);
    project.sources.clear();
    project.files.clear();
    project.input.clear();
    if (project.sourceTexts.empty()) {
        throw Error(Error::Kind::BadJob,
                    Message("Marking", "The job file names Java that was not handed in with it. Put both into one "
                                       "folder or .zip."),
                    {path});
    }
    validateJob(job);
    return job;
}

Message whyNoJobIn(const SubmittedFiles &files)
{
    const auto withSuffix = [&](const QString &suffixes) {
        const QStringList wanted = suffixes.split(u' ');
        const auto found = std::ranges::find_if(
            files.others, [&](const QString &path) { return wanted.contains(path.section(u'.', -1).toLower()); });
        return found == files.others.end() ? QString() : *found;
    };
    if (const QString archive = withSuffix(u"rar 7z tar tgz gz bz2 xz"_s); !archive.isEmpty())
        return Message("Marking", "%1 cannot be opened, since it is not a .zip. Unpack it, and mark again.")
            .arg(archive);
    if (!files.notes.empty())
        return files.notes.front();
    if (const QString compiled = withSuffix(u"jar class"_s); !compiled.isEmpty())
        return Message("Marking", "There is only compiled Java, such as %1. The .java files are needed.").arg(compiled);
    if (const QString paper = withSuffix(u"doc docx pdf wps odt"_s); !paper.isEmpty())
        return Message("Marking", "%1 is a document. There is no Java and no job file to run.").arg(paper);
    if (files.others.isEmpty())
        return Message("Marking", "The submission is empty.");
    return Message("Marking", "There is no Java and no job file to run, only other files such as %1.")
        .arg(files.others.front());
}

} // namespace

QString classPathOf(const QString &path, const QString &source)
{
    static const QRegularExpression declaration(uR"(^[ \t]*package\s+([\w.$]+)\s*;)"_s,
                                                QRegularExpression::MultilineOption |
                                                    QRegularExpression::UseUnicodePropertiesOption);
    const QString package = declaration.match(source).captured(1).replace(u'.', u'/');
    return (package.isEmpty() ? QString() : package + u'/') + path.section(u'/', -1);
}

SubmittedJobs jobsIn(const SubmittedFiles &files)
{
    SubmittedJobs found;
    const auto addVersions = [&](Job job, const QString &jobFile) {
        for (SourceTexts &version : versionsOf(job.project->sourceTexts)) {
            job.project->sourceTexts = std::move(version);
            if (std::ranges::none_of(found.jobs, [&](const auto &other) { return other.job.project == job.project; }))
                found.jobs.push_back({job, jobFile});
        }
    };
    for (const auto &[path, toml] : files.jobFiles) {
        if (found.jobs.size() + found.errors.size() >= mostVersions)
            break;
        try {
            if (Job job = jobFrom(path, toml, files); job.project)
                addVersions(std::move(job), path);
            else
                found.jobs.push_back({std::move(job), path});
        } catch (const Error &error) {
            found.errors.push_back(error);
        }
    }
    if (!files.java.empty()) {
        Job job;
        job.project.emplace().sourceTexts = decoded(files, {});
        addVersions(std::move(job), {});
    }
    if (found.jobs.empty() && found.errors.empty())
        found.errors.emplace_back(Error::Kind::BadJob, whyNoJobIn(files));
    return found;
}

} // namespace shufflescope::marking
