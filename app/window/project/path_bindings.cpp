#include "app/window/project/path_bindings.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/workbench.h"

#include <QDir>
#include <QStringDecoder>

namespace shufflescope {
namespace {

bool isWithin(const QString &path, const QString &folder)
{
    return (java::FileSystem::normalPath(path) + u'/').startsWith(java::FileSystem::normalPath(folder) + u'/');
}

bool isSamePath(const QString &a, const QString &b)
{
    return java::FileSystem::normalPath(a) == java::FileSystem::normalPath(b);
}

std::vector<BoundPath> bindingsOf(const QString &path, const GivenData &data)
{
    if (data.files.isEmpty())
        return {{path, {}, data.rows}};
    std::vector<BoundPath> bindings;
    for (const QString &file : data.files) {
        const QFileInfo info(QDir::cleanPath(file));
        // Only its own name tells Hadoop that a file is packed.
        const bool needsName = data.files.size() > 1 || (file.endsWith(u".gz") && !path.endsWith(u".gz"));
        bindings.push_back({needsName ? path + u'/' + info.fileName() : path, info.filePath()});
    }
    return bindings;
}

} // namespace

std::vector<BoundPath> knownPathsOf(const Workbench &workbench)
{
    std::vector<BoundPath> paths = workbench.document().job().project.value_or(ProjectSpec()).files;
    // The run may be older than the job.
    const auto add = [&](const BoundPath &bound) {
        if (std::ranges::none_of(paths, [&](const BoundPath &known) { return isWithin(known.path, bound.path); }))
            paths.push_back(bound);
    };
    if (const auto &run = workbench.runner().project()) {
        std::ranges::for_each(run->result.boundOnTheWay, add);
        for (const PathQuestion &missing : run->result.missingPaths)
            add({missing.path});
    }
    return paths;
}

Job withDataAt(const Workbench &workbench, const QString &path, const GivenData &data)
{
    Job job = workbench.document().job();
    std::vector<BoundPath> &files = job.project->files;
    // The job's `input` would win over the answer, so it becomes a binding like any other.
    if (const auto &run = workbench.runner().project(); run && !job.project->input.isEmpty()) {
        const auto given = std::ranges::find(run->result.boundOnTheWay, job.project->input, &BoundPath::file);
        if (given != run->result.boundOnTheWay.end()) {
            std::erase_if(files, [&](const BoundPath &each) { return isSamePath(each.path, given->path); });
            files.push_back(*given);
            job.project->input.clear();
        }
    }
    const auto isReplaced = [&](const BoundPath &each) { return isWithin(each.path, path); };
    const auto place = std::ranges::find_if(files, isReplaced) - files.begin();
    std::erase_if(files, isReplaced);
    const std::vector<BoundPath> bindings = bindingsOf(path, data);
    files.insert(files.begin() + place, bindings.begin(), bindings.end());
    return job;
}

QString editableRowsAt(const Workbench &workbench, const QString &path)
{
    constexpr qint64 mostBytes = 256 << 10;
    for (const BoundPath &bound : knownPathsOf(workbench)) {
        if (!isSamePath(bound.path, path))
            continue;
        if (bound.text)
            return *bound.text;
        QFile file(bound.file);
        if (!QFileInfo(file).isFile() || file.size() > mostBytes || !file.open(QIODevice::ReadOnly))
            return {};
        const QByteArray bytes = file.readAll();
        QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
        const QString text = decoder(bytes);
        return decoder.hasError() || bytes.contains('\0') ? QString() : text;
    }
    return {};
}

} // namespace shufflescope
