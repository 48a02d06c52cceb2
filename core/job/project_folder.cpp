#include "core/job/project_folder.h"

#include "core/base/literals.h"
#include "core/job/job_file.h"

#include <QDir>

#include <algorithm>

namespace shufflescope {

QStringList jobFilesIn(const QString &folder)
{
    QStringList found;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.toml"_s}, QDir::Files)) {
        Job job;
        try {
            job = loadDraft(file.filePath());
        } catch (const Error &) {
            // Other tools keep .toml files there too.
            continue;
        }
        const auto isInFolder = [&](const QString &source) { return (source + u'/').startsWith(folder + u'/'); };
        if (job.project && std::ranges::any_of(job.project->sources, isInFolder))
            found += file.fileName();
    }
    return found;
}

} // namespace shufflescope
