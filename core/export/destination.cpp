#include "core/export/destination.h"

#include "core/base/literals.h"
#include "core/engine/part_folder.h"

#include <QDirIterator>

namespace shufflescope {
namespace {

QString targetOf(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath() : QDir::cleanPath(info.absoluteFilePath());
}

QString existingFolderAround(const QString &path)
{
    QFileInfo folder(QFileInfo(path).path());
    while (!folder.exists() && folder.path() != folder.filePath())
        folder.setFile(folder.path());
    return folder.filePath();
}

/// A file of the folder `old` that `fresh` does not have, other than what Maven built; empty if there is none.
QString fileThatWouldBeLost(const QString &old, const QString &fresh)
{
    for (QDirIterator files(old, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        QString name = QDir(old).relativeFilePath(files.next());
        if (!name.startsWith(u"target/") && !QDir(fresh).exists(name))
            return name;
    }
    return {};
}

} // namespace

StagedOutput::StagedOutput(Destination destination, FolderTest isEarlierExport)
    : m_destination(std::move(destination)), m_isEarlierExport(isEarlierExport), m_target(targetOf(m_destination.path)),
      m_scratch(existingFolderAround(m_target))
{
    requireFreePlace();
}

OutputPath StagedOutput::place() const
{
    return {m_scratch.filePath(u"export"_s), m_destination.path};
}

void StagedOutput::commit() const
{
    requireFreePlace();
    if (const QString lost = fileThatWouldBeLost(m_target, place().path); !lost.isEmpty()) {
        throw Error(
            Error::Kind::Storage,
            Message("Export", "This holds %1, which the new export would not replace but delete. Choose another name.")
                .arg(lost),
            {m_destination.path});
    }
    if (QFileInfo(m_target).isFile())
        QFile::setPermissions(place().path, QFile::permissions(m_target));
    QDir().mkpath(QFileInfo(m_target).path());
    m_scratch.moveIntoPlace(place().path, m_target);
}

void StagedOutput::requireFreePlace() const
{
    const auto refusal = [&](const Message &why) { return Error(Error::Kind::Storage, why, {m_destination.path}); };
    const QFileInfo existing(m_target);
    const bool isFolder = m_isEarlierExport != nullptr;
    if (holdsInput(m_target, m_destination.sources))
        throw refusal(Message("Export", "This is, or holds, the job's own file or input. Choose another name."));
    if (!isFolder && wouldBecomeInput(m_target, m_destination.sources))
        throw refusal(Message("Export", "The job reads every file in this folder. Export to another folder."));
    if (!existing.exists() && !existing.isSymLink())
        return;
    if (isFolder && !(existing.isDir() && m_isEarlierExport(m_target)))
        throw refusal(Message("Export", "This exists and holds more than an earlier export. Choose another name."));
    if (!isFolder && !existing.isFile())
        throw refusal(Message("Export", "This exists and is not a file. Choose another name."));
    if (!m_destination.overwrite)
        throw refusal(Message("Export", "This already exists. Choose another name, or replace it with --overwrite."));
    if (!existing.isWritable())
        throw refusal(Message("Export", "This is read-only, so it is not replaced."));
}

} // namespace shufflescope
