#include "app/window/session/settings.h"

#include "app/window/session/worker_pool.h"
#include "core/base/literals.h"
#include "core/storage/replacement.h"

#include <QLockFile>
#include <QSettings>

namespace shufflescope {
namespace {

Error cannotKeep(const QString &path)
{
    return {Error::Kind::Storage, Message("Settings", "The file cannot be written. The disk may be full."), {path}};
}

void store(QSettings &settings, const QVariantMap &values, const QString &shownPath)
{
    for (const auto &[key, value] : values.asKeyValueRange()) {
        if (value.isValid())
            settings.setValue(key, value);
        else
            settings.remove(key);
    }
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        throw cannotKeep(shownPath);
}

/// Empty if there is no such file.
QByteArray contentOf(const QString &path, const QString &shownPath)
{
    QFile file(path);
    QByteArray content = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError && file.exists())
        throw cannotWrite(shownPath, file.errorString());
    return content;
}

/// Lets QSettings change a copy of the file, and puts the copy in its place only if it reads back whole.
void storeInIniFile(const QString &path, const QVariantMap &values)
{
    QDir().mkpath(QFileInfo(path).path());
    requireWritableFile(path);
    // The lock that QSettings itself takes, so that two windows do not undo each other's changes.
    QLockFile lock(path + u".lock"_s);
    if (!lock.lock())
        throw cannotKeep(path);

    const Replacement replacement(path);
    const OutputPath staged = replacement.place();
    // QSettings answers from its cache for a path that it has written, so the copy is read back under another name.
    const QString copy = staged.path + u".ini"_s;
    writeOutputFile({copy, path}, contentOf(path, path));
    QSettings changed(copy, QSettings::IniFormat);
    store(changed, values, path);
    const QByteArray content = contentOf(copy, path);
    writeOutputFile(staged, content);
    // Each key has one line, so a file that was cut short lacks a key or its last line end.
    const QStringList keys = changed.allKeys();
    if (QSettings(staged.path, QSettings::IniFormat).allKeys() != keys || !(keys.isEmpty() || content.endsWith('\n')))
        throw cannotKeep(path);
    replacement.commit();
}

} // namespace

std::optional<Error> keepSettings(const QVariantMap &values)
{
    return failureOf([&] {
        QSettings settings;
        const QString path = settings.fileName();
        // The Windows registry and macOS's preferences are the system's to keep whole.
        if (path.endsWith(u".conf") || path.endsWith(u".ini"))
            storeInIniFile(path, values);
        else
            store(settings, values, path);
    });
}

void keepSetting(QStringView key, const QVariant &value)
{
    keepSettings({{key.toString(), value}});
}

} // namespace shufflescope
