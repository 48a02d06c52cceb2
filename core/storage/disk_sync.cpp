#include "core/storage/disk_sync.h"

#include "core/storage/system_calls.h"

#include <QDir>

namespace shufflescope {

void syncContent(const OutputPath &place)
{
    if (QFileInfo(place.path).isDir()) {
        const QDir folder(place.path);
        for (const QString &name : folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            syncContent({folder.filePath(name), QDir(place.name).filePath(name)});
        syncNames(place);
        return;
    }
    QFile file(place.path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        throw cannotWrite(place.name, file.errorString());
    if (const system_calls::Failure failure = system_calls::syncFile(file.handle()))
        throw cannotWrite(place.name, *failure);
}

void syncNames(const OutputPath &folder)
{
    if (const system_calls::Failure failure = system_calls::syncFolder(folder.path))
        throw cannotWrite(folder.name, *failure);
}

} // namespace shufflescope
