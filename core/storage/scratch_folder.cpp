#include "core/storage/scratch_folder.h"

#include "core/base/literals.h"
#include "core/storage/output_file.h"
#include "core/storage/system_calls.h"

#include <QLockFile>
#include <QTemporaryFile>

namespace shufflescope {
namespace {

constexpr QStringView namePrefix = u".shufflescope-scratch-";
constexpr QStringView lockName = u".lock";
/// Holds what moveIntoPlace has taken away and not yet replaced.
constexpr QStringView displacedName = u".displaced";

/// Names the parent of a scratch folder that lies outside the temporary folder.
constexpr QStringView signpostName = u".elsewhere";

QString inside(const QString &folder, QStringView name)
{
    return QDir(folder).filePath(name.toString());
}

/// Null if a living process holds the folder.
std::unique_ptr<QLockFile> lock(const QString &folder)
{
    auto file = std::make_unique<QLockFile>(inside(folder, lockName));
    file->setStaleLockTime(0);
    return file->tryLock(0) ? std::move(file) : nullptr;
}

/// The temporary folder is shared, and another user's folder there must not direct what this one moves or removes.
bool isThisUsers(const QFileInfo &folder)
{
    QTemporaryFile own(inside(folder.path(), u".shufflescope-XXXXXX"));
    return own.open() && system_calls::haveOneOwner(own.fileName(), folder.filePath());
}

/// A folder in the temporary folder that leads the next start to `parent`. Null if none can be made there.
std::unique_ptr<ScratchFolder> signpostTo(const QString &parent)
{
    try {
        auto folder = std::make_unique<ScratchFolder>();
        if (QFile note(folder->filePath(signpostName.toString())); note.open(QIODevice::WriteOnly))
            note.write(parent.toUtf8());
        return folder;
    } catch (const Error &) {
        return nullptr;
    }
}

/// The lock goes last, so that a kill in here still leaves a folder that is known to be abandoned.
void remove(const QString &folder, QLockFile &heldLock)
{
    constexpr auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo &displaced : QDir(inside(folder, displacedName)).entryInfoList(everything)) {
        const QString home = QFileInfo(folder).dir().filePath(displaced.fileName());
        if (!QFileInfo::exists(home))
            system_calls::rename(displaced.filePath(), home);
    }
    for (const QFileInfo &entry : QDir(folder).entryInfoList(everything)) {
        if (entry.fileName() != lockName)
            system_calls::removeAll(entry.filePath());
    }
    heldLock.unlock();
    QDir().rmdir(folder);
}

} // namespace

ScratchFolder::ScratchFolder(const QString &parent)
{
    removeAbandonedScratch(parent);
    if (QDir(parent) != QDir::temp())
        m_signpost = signpostTo(QDir(parent).absolutePath());
    QString reason;
    m_path = system_calls::makeHiddenFolder(inside(QDir(parent).absolutePath(), namePrefix), reason);
    if (m_path.isEmpty())
        throw cannotWrite(parent, reason);
    m_lock = lock(m_path);
    if (!m_lock) {
        system_calls::removeAll(m_path);
        throw Error(Error::Kind::Storage, Message("Storage", "No file can be written here. The disk may be full."),
                    {parent});
    }
}

ScratchFolder::~ScratchFolder()
{
    remove(m_path, *m_lock);
}

QString ScratchFolder::filePath(const QString &name) const
{
    return inside(m_path, name);
}

void ScratchFolder::moveIntoPlace(const QString &staged, const QString &target) const
{
    const auto move = [&](const QString &from, const QString &to) {
        if (const system_calls::Failure failure = system_calls::rename(from, to))
            throw cannotWrite(target, *failure);
    };
    // One rename replaces a file, but no system lets it replace a folder that has content.
    if (!QFileInfo(target).isDir()) {
        move(staged, target);
        return;
    }
    const QString displaced = inside(m_path, displacedName);
    QDir().mkdir(displaced);
    move(target, inside(displaced, QFileInfo(target).fileName()));
    move(staged, target);
    system_calls::rename(displaced, filePath(u".replaced"_s));
}

void removeAbandonedScratch(const QString &parent)
{
    const QStringList pattern = {namePrefix.toString() + u'*'};
    for (const QFileInfo &folder : QDir(parent).entryInfoList(pattern, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        // A folder without a lock file is being made at this very moment.
        if (!QFileInfo::exists(inside(folder.filePath(), lockName)) || !isThisUsers(folder))
            continue;
        const auto held = lock(folder.filePath());
        if (!held)
            continue;
        if (QFile note(inside(folder.filePath(), signpostName)); note.open(QIODevice::ReadOnly))
            removeAbandonedScratch(QString::fromUtf8(note.readAll()));
        remove(folder.filePath(), *held);
    }
}

} // namespace shufflescope
