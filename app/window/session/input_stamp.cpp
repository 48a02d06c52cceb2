#include "app/window/session/input_stamp.h"

#include "core/base/literals.h"
#include "core/input/source.h"
#include "core/job/job_file.h"

#include <QDateTime>
#include <QDirIterator>
#include <QFileDevice>

namespace shufflescope {
namespace {

QString stampOfInput(const InputSpec &input)
{
    if (input.text)
        return {};
    try {
        QString stamp;
        for (const InputSource &source : listSources(input)) {
            const std::unique_ptr<QIODevice> device = source.open();
            const auto &file = static_cast<const QFileDevice &>(*device);
            stamp += source.file + u' ' + QString::number(source.size);
            // A copy may be given the old time of modification, but not the old time of its metadata.
            for (const auto time : {QFileDevice::FileModificationTime, QFileDevice::FileMetadataChangeTime})
                stamp += u' ' + QString::number(file.fileTime(time).toMSecsSinceEpoch());
            stamp += u'\n';
        }
        return stamp;
    } catch (const Error &error) {
        return u"unreadable: "_s + error.location.file;
    }
}

QString stampOfFile(const QFileInfo &file)
{
    return u"%1 %2 %3 "_s.arg(file.size())
               .arg(file.lastModified().toMSecsSinceEpoch())
               .arg(file.metadataChangeTime().toMSecsSinceEpoch()) +
           file.filePath() + u'\n';
}

/// Of a folder, only the files whose names fit one of `patterns` count, if there are any.
QString stampOfTrees(const QStringList &paths, const QStringList &patterns)
{
    QString stamp;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir()) {
            stamp += stampOfFile(QFileInfo(path));
            continue;
        }
        for (QDirIterator files(path, patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            stamp += stampOfFile(files.nextFileInfo());
    }
    return stamp;
}

} // namespace

QString stampOf(const Job &job)
{
    if (!job.project)
        return stampOfInput(job.input);
    const QStringList &sources = job.project->sources;
    return stampOfTrees(sources, {u"*.java"_s}) + stampOf(pathsReadBy(job).mid(sources.size()));
}

QString stampOf(const QStringList &paths)
{
    return stampOfTrees(paths, {});
}

} // namespace shufflescope
