#include "tests/app/support/small_disk.h"

#include <QDir>
#include <QStorageInfo>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>
#endif

namespace shufflescope::test {
namespace {

#ifdef Q_OS_LINUX
bool tell(const char *path, const QByteArray &text)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(text) == text.size();
}

/// In a user namespace of its own, any user may mount a tmpfs.
bool unshareMounts()
{
    const QByteArray user = QByteArray::number(getuid());
    const QByteArray group = QByteArray::number(getgid());
    return unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && tell("/proc/self/setgroups", "deny") &&
           tell("/proc/self/uid_map", user + ' ' + user + " 1") &&
           tell("/proc/self/gid_map", group + ' ' + group + " 1");
}

bool mountOver(const QString &folder)
{
    return mount("small", qPrintable(folder), "tmpfs", 0, "size=4m") == 0;
}

bool unmount(const QString &folder)
{
    return umount2(qPrintable(folder), MNT_DETACH) == 0;
}
#else
bool unshareMounts()
{
    return false;
}

bool mountOver(const QString &)
{
    return false;
}

bool unmount(const QString &)
{
    return false;
}
#endif

} // namespace

bool enterOwnMountNamespace()
{
    const QTemporaryDir trial;
    return unshareMounts() && mountOver(trial.path()) && unmount(trial.path());
}

SmallDisk::SmallDisk(QString folder) : m_folder(std::move(folder))
{
    if (!QDir().mkpath(m_folder) || !mountOver(m_folder))
        qFatal("Cannot mount %s", qPrintable(m_folder));
}

SmallDisk::~SmallDisk()
{
    unmount(m_folder);
}

void SmallDisk::fill(int freeBlocks) const
{
    makeRoom();
    const QStorageInfo disk(m_folder);
    const QByteArray filler(disk.bytesAvailable() - qint64{freeBlocks} * disk.blockSize(), 'x');
    QFile file(path(".filler"));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(filler) != filler.size())
        qFatal("Cannot fill %s", qPrintable(m_folder));
}

void SmallDisk::makeRoom() const
{
    QFile::remove(path(".filler"));
}

} // namespace shufflescope::test
