#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/job/validation.h"
#include "core/storage/destination.h"
#include "core/storage/paths.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Several files stay as they are: as one text they would be one map task, and the result could change.
Job withBundledDataInside(Job job)
{
    if (job.input.files.size() != 1 || !isBundled(job.input.files.front()))
        return job;
    if (QFile file(job.input.files.front()); file.open(QIODevice::ReadOnly)) {
        job.input.text = QString::fromUtf8(file.readAll());
        job.input.files.clear();
    }
    return job;
}

bool holdsExactly(const QFileInfo &info, const QByteArray &content)
{
    QFile file(info.filePath());
    return info.isFile() && info.size() == content.size() && file.open(QIODevice::ReadOnly) &&
           file.readAll() == content;
}

/// A name beside the job that is free, or whose file already holds the data. It starts with _ so that another job,
/// which reads this whole folder, does not take it for more input.
QString dataFileFor(const QString &jobPath, const QByteArray &data)
{
    const QFileInfo job(jobPath);
    for (int number = 1;; ++number) {
        const QString ending = number == 1 ? u"-data.txt"_s : u"-data-%1.txt"_s.arg(number);
        const QFileInfo file(job.absoluteDir(), u'_' + job.completeBaseName() + ending);
        if ((!file.exists() && !file.isSymLink()) || holdsExactly(file, data))
            return file.filePath();
    }
}

void writeJobFile(const QByteArray &toml, const QString &path)
{
    // A file that would not open again must not replace one that does.
    try {
        parseDraft(toml, path);
    } catch (const Error &error) {
        throw Error(Error::Kind::Storage, Message("Job", "The job cannot be saved: %1").arg(error.message), {path});
    }
    replaceFile(path, toml);
}

} // namespace

QStringList pathsReadBy(const Job &job)
{
    if (!job.project)
        return job.input.files;
    QStringList paths = job.project->sources + QStringList(job.project->input);
    for (const BoundPath &bound : job.project->files)
        paths += bound.file;
    paths.removeAll(QString());
    return paths;
}

QStringList dataPathsOf(const Job &job)
{
    return pathsReadBy(job).mid(job.project ? job.project->sources.size() : 0) + hiddenPathsOf(job);
}

QStringList hiddenPathsOf(const Job &job)
{
    QStringList paths;
    if (!job.assignment)
        return paths;
    for (const HiddenData &data : job.assignment->hidden) {
        paths += data.files;
        for (const BoundPath &bound : data.paths)
            paths += bound.file;
    }
    paths.removeAll(QString());
    return paths;
}

QString saveJob(const Job &job, const QString &path)
{
    requireWritableFile(path);
    if (std::ranges::any_of(pathsReadBy(job) + hiddenPathsOf(job), [target = resolvedPath(path)](const QString &input) {
            return isSamePath(resolvedPath(input), target);
        }))
        throw Error(Error::Kind::Storage, Message("Job", "This file is the job's input. Choose another name."), {path});

    Job saved = withBundledDataInside(job);
    if (const QByteArray toml = jobToToml(saved, path);
        toml.size() <= maxJobFileBytes || !saved.input.text || !saved.input.files.isEmpty()) {
        writeJobFile(toml, path);
        return {};
    }

    const QByteArray data = saved.input.text->toUtf8();
    const QString dataFile = dataFileFor(path, data);
    const bool isNew = !QFileInfo::exists(dataFile);
    if (isNew) {
        const StagedOutput output({dataFile});
        writeOutputFile(output.place(), data);
        output.commit();
    }
    saved.input.text.reset();
    saved.input.files = QStringList{dataFile};
    saved.input.encoding.clear();
    try {
        writeJobFile(jobToToml(saved, path), path);
    } catch (const Error &) {
        if (isNew)
            QFile::remove(dataFile);
        throw;
    }
    return isNew ? dataFile : QString();
}

} // namespace shufflescope
