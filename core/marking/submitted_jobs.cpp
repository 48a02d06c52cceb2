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

QString withoutCommentsAndLiterals(QString source)
{
    static const QRegularExpression piece(
        uR"("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|//[^\n]*|/\*[\s\S]*?(?:\*/|\z))"_s);
    return source.replace(piece, u" "_s);
}

/// One of the files that hold a class.
struct ClassFile {
    QString path;
    QString folder;
    /// What its name has besides the class's: "(1)" for Bean(1).java.
    QString addition;
};
using FilesByClass = std::map<QString, std::vector<ClassFile>>;

/// Of each class, the file that is named as it comes first.
FilesByClass filesByClassOf(const SourceTexts &all)
{
    static const QRegularExpression declaration(uR"(\b(?:class|interface|enum)\s+([\w$]+))"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
    FilesByClass files;
    for (const auto &[path, text] : all) {
        QStringList names;
        for (auto matches = declaration.globalMatch(withoutCommentsAndLiterals(text)); matches.hasNext();)
            names += matches.next().captured(1);
        QString stem = path.section(u'/', -1).section(u'.', 0, -2);
        const QString name = names.isEmpty() || names.contains(stem) ? stem : names.front();
        files[classPathOf(name, text)].push_back({path, path.section(u'/', 0, -2) + u'/', stem.remove(name)});
    }
    for (auto &entry : files)
        std::ranges::stable_sort(entry.second, {}, [](const ClassFile &file) { return !file.addition.isEmpty(); });
    return files;
}

/// Of each class, the file whose folder starts most like that of `near`, and then the one that is named like it.
SourceTexts versionNear(const ClassFile &near, const FilesByClass &filesByClass, const SourceTexts &all)
{
    const auto nearness = [&](const ClassFile &file) {
        const auto end = std::mismatch(near.folder.begin(), near.folder.end(), file.folder.begin(), file.folder.end());
        return std::tuple(file.path == near.path, end.first - near.folder.begin(), file.folder == near.folder,
                          file.addition == near.addition);
    };
    SourceTexts version;
    for (const auto &entry : filesByClass) {
        const QString path = std::ranges::max_element(entry.second, {}, nearness)->path;
        version[path] = all.at(path);
    }
    return version;
}

/// A backup or an earlier attempt beside the sources would declare their classes twice.
std::vector<SourceTexts> versionsOf(const SourceTexts &all)
{
    const FilesByClass filesByClass = filesByClassOf(all);
    std::vector<SourceTexts> versions;
    const auto add = [&](const ClassFile &near) {
        if (versions.size() == mostVersions)
            return;
        SourceTexts version = versionNear(near, filesByClass, all);
        if (std::ranges::find(versions, version) == versions.end())
            versions.push_back(std::move(version));
    };
    QSet<QString> folders;
    for (const auto &entry : filesByClass) {
        const std::vector<ClassFile> &files = entry.second;
        if (std::ranges::all_of(files,
                                [&](const ClassFile &file) { return all.at(file.path) == all.at(files.front().path); }))
            continue;
        for (const ClassFile &file : files) {
            if (!folders.contains(file.folder) || !file.addition.isEmpty()) {
                folders += file.folder;
                // A copy is tried alone, and with the copies of other classes that are named like it.
                add({file.path, file.folder, {}});
                add(file);
            }
        }
    }
    return versions.empty() ? std::vector{versionNear({}, filesByClass, all)} : versions;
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
            if (Job job = jobFrom(path, toml, files); job.project) {
                addVersions(std::move(job), path);
            } else {
                found.jobs.push_back({std::move(job), path});
                found.programs += path;
            }
        } catch (const Error &error) {
            found.errors.push_back(error);
        }
    }
    if (!files.java.empty()) {
        Job job;
        job.project.emplace().sourceTexts = decoded(files, {});
        static const QRegularExpression main(uR"(\bvoid\s+main\s*\()"_s);
        for (const auto &[path, text] : job.project->sourceTexts) {
            if (withoutCommentsAndLiterals(text).contains(main))
                found.programs += path;
        }
        addVersions(std::move(job), {});
    }
    if (found.jobs.empty() && found.errors.empty())
        found.errors.emplace_back(Error::Kind::BadJob, whyNoJobIn(files));
    return found;
}

} // namespace shufflescope::marking
