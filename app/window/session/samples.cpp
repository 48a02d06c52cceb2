#include "app/window/session/samples.h"

#include "app/render/job_summary.h"
#include "app/window/session/document.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"

#include <QDirIterator>
#include <QFileInfo>

namespace shufflescope {

std::vector<Sample> allSamples()
{
    return {{u":/sample-data/simple-sort.toml"_s, Message("Samples", "Simple sort")},
            {firstSamplePath(), Message("Samples", "Secondary sort")},
            {u":/sample-data/phones-by-traffic.toml"_s, Message("Samples", "Phones by total traffic")},
            {u":/sample-data/dearest-item.toml"_s, Message("Samples", "Most expensive item per order")},
            {u":/sample-data/word-count.toml"_s, Message("Samples", "Word count")},
            {u":/sample-data/projects/secondary-sort/job.toml"_s, Message("Samples", "Project: secondary sort")},
            {u":/sample-data/projects/phones-by-traffic/job.toml"_s,
             Message("Samples", "Project: phones by total traffic")},
            {u":/sample-data/projects/dearest-item/job.toml"_s,
             Message("Samples", "Project: most expensive item per order")},
            {u":/sample-data/projects/word-ranking/job.toml"_s, Message("Samples", "Project: a chain of two jobs")},
            {u":/sample-data/projects/order-join/job.toml"_s, Message("Samples", "Project: a join of two files")}};
}

QString firstSamplePath()
{
    return u":/sample-data/secondary-sort.toml"_s;
}

QString jobTitle(const Document &document)
{
    const QString &path = document.path();
    if (path.isEmpty() && !document.title().isEmpty())
        return document.title();
    for (const Sample &sample : allSamples()) {
        if (sample.path == path)
            return sample.title.text();
    }
    if (const std::optional<ProjectSpec> &project = document.job().project;
        project && path.isEmpty() && !project->sources.isEmpty())
        return QFileInfo(project->sources.front()).fileName();
    // A name that every project may have tells them apart only with its folder.
    if (const QFileInfo file(path); document.job().project && file.fileName() == u"job.toml")
        return file.dir().dirName() + u'/' + file.fileName();
    return path.isEmpty() ? Message("Samples", "Untitled job").text() : QFileInfo(path).fileName();
}

QString printedTitleOf(const Document &document)
{
    const QString title = jobTitle(document);
    return title.endsWith(u".toml") && !document.path().isEmpty() ? titleOfJobAt(document.path()) : title;
}

Job withOwnCopyOfSample(Job job)
{
    if (!job.project)
        return job;
    const auto textOf = [](const QString &path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    };
    ProjectSpec &spec = *job.project;
    for (const QString &source : std::exchange(spec.sources, {})) {
        if (!isBundled(source)) {
            spec.sources += source;
            continue;
        }
        for (QDirIterator files(source, {u"*.java"_s}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            const auto edit = spec.sourceTexts.extract(path);
            spec.sourceTexts[files.fileName()] = edit ? edit.mapped() : textOf(path);
        }
    }
    for (BoundPath &bound : spec.files) {
        if (isBundled(bound.file))
            bound.text = textOf(std::exchange(bound.file, {}));
    }
    return job;
}

} // namespace shufflescope
