#include "core/storage/destination.h"

#include "core/base/literals.h"
#include "core/storage/paths.h"

#include <QDirIterator>

namespace shufflescope {
namespace {

/// A file of the folder `old` that `fresh` does not have, other than what Maven built; empty if there is none.
QString fileThatWouldBeLost(const QString &old, const QString &fresh)
{
    for (QDirIterator files(old, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        QString name = QDir(old).relativeFilePath(files.next());
        if (!name.startsWith(u"target/") && !QDir(fresh).exists(name))
            return name;
    }
    const std::vector<MisencodedEntry> unlisted = misencodedEntriesIn(old, Depth::Subfolders);
    return unlisted.empty() ? QString() : unlisted.front().name;
}

} // namespace

StagedOutput::StagedOutput(Destination destination, FolderTest isEarlierExport)
    : m_destination(std::move(destination)), m_isEarlierExport(isEarlierExport), m_replacement(m_destination.path)
{
    requireFreePlace();
}

void StagedOutput::commit() const
{
    requireFreePlace();
    if (const QString lost = fileThatWouldBeLost(m_replacement.target(), place().path); !lost.isEmpty()) {
        throw Error(
            Error::Kind::Storage,
            Message("Storage", "This holds %1, which the new export would not replace but delete. Choose another name.")
                .arg(lost),
            {m_destination.path});
    }
    m_replacement.commit();
}

void StagedOutput::requireFreePlace() const
{
    const auto refusal = [&](const Message &why) { return Error(Error::Kind::Storage, why, {m_destination.path}); };
    const QString &target = m_replacement.target();
    const QFileInfo existing(target);
    const bool isFolder = m_isEarlierExport != nullptr;
    if (holdsInput(target, m_destination.sources))
        throw refusal(Message("Storage", "This is, or holds, the job's own file or input. Choose another name."));
    if (!isFolder && wouldBecomeInput(target, m_destination.sources))
        throw refusal(Message("Storage", "The job reads every file in this folder. Export to another folder."));
    if (!existing.exists() && !QFileInfo(m_destination.path).isSymLink())
        return;
    if (isFolder && !(existing.isDir() && m_isEarlierExport(target)))
        throw refusal(Message("Storage", "This exists and holds more than an earlier export. Choose another name."));
    if (!isFolder && !existing.isFile())
        throw refusal(Message("Storage", "This exists and is not a file. Choose another name."));
    if (!m_destination.overwrite)
        throw refusal(Message("Storage", "This already exists. Choose another name, or replace it with --overwrite."));
    if (!existing.isWritable())
        throw refusal(Message("Storage", "This is read-only, so it is not replaced."));
}

} // namespace shufflescope
