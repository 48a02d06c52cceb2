#include "core/storage/replacement.h"

#include "core/base/literals.h"
#include "core/storage/disk_sync.h"
#include "core/storage/paths.h"
#include "core/storage/system_calls.h"

#include <QRegularExpression>

namespace shufflescope {
namespace {

QString nearestExistingParent(const QString &path)
{
    const QString parent = QFileInfo(path).path();
    return parent == path || QFileInfo::exists(parent) ? parent : nearestExistingParent(parent);
}

/// Windows can be made to write such a name, but no other program could then open the file. Returns the path.
QString withAllowedNames(const QString &path)
{
    if constexpr (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) {
        static const QRegularExpression drive(uR"(\A(//\?/)?[A-Za-z]:)"_s);
        static const QRegularExpression forbidden(
            uR"([<>:"|?*\x00-\x1F]|[. ]\z|\A(CON|PRN|AUX|NUL|COM[1-9]|LPT[1-9]) *(\.|\z))"_s,
            QRegularExpression::CaseInsensitiveOption);
        for (const QString &name : QDir::fromNativeSeparators(path).remove(drive).split(u'/')) {
            if (name != u"." && name != u".." && name.contains(forbidden)) {
                throw Error(Error::Kind::Storage,
                            Message("Storage", "Windows does not allow the name “%1”. Choose another name.").arg(name));
            }
        }
    }
    return path;
}

} // namespace

Replacement::Replacement(const QString &path)
    : m_name(withAllowedNames(path)), m_target(resolvedPath(path)), m_scratch(nearestExistingParent(m_target))
{
}

OutputPath Replacement::place() const
{
    return {m_scratch.filePath(u"new"_s), m_name};
}

void Replacement::commit() const
{
    const OutputPath staged = place();
    syncContent(staged);
    if (QFileInfo(m_target).isFile())
        system_calls::copyPermissions(m_target, staged.path);

    const QString existing = nearestExistingParent(m_target);
    QDir().mkpath(QFileInfo(m_target).path());
    m_scratch.moveIntoPlace(staged.path, m_target);
    // A name is stored in the folder around it, and so is the name of each folder that was just made.
    for (QString path = m_target; path.size() > existing.size();) {
        path = QFileInfo(path).path();
        syncNames({path, m_name});
    }
}

void requireWritableFile(const QString &path)
{
    const auto refusal = [&](const Message &why) { return Error(Error::Kind::Storage, why, {path}); };
    const QFileInfo file(resolvedPath(withAllowedNames(path)));
    if (!QFileInfo(file.path()).isDir())
        throw refusal(Message("Storage", "The folder for this file does not exist."));
    if (!file.isFile() && (file.exists() || file.isSymLink()))
        throw refusal(Message("Storage", "This exists and is not a file. Choose another name."));
    if (file.exists() && !file.isWritable())
        throw refusal(Message("Storage", "This is read-only, so it is not replaced."));
}

void replaceFile(const QString &path, QByteArrayView content)
{
    requireWritableFile(path);
    const Replacement file(path);
    writeOutputFile(file.place(), content);
    file.commit();
}

} // namespace shufflescope
