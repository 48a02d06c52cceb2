#include "app/window/lessons/lesson_progress.h"

#include "app/window/session/settings.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace shufflescope {
namespace {

constexpr int progressFormat = 1;

/// False if the progress is in another format.
bool enterProgress(QSettings &settings)
{
    settings.beginGroup(u"lessons"_s);
    return settings.value(u"format"_s, progressFormat).toInt() == progressFormat;
}

/// A path itself is no fit key: it has slashes, and may be too long for the Windows registry.
QString groupOf(const QString &lessonPath)
{
    return QString::fromLatin1(QCryptographicHash::hash(lessonPath.toUtf8(), QCryptographicHash::Sha1).toHex());
}

} // namespace

LessonProgress progressOf(const QString &lessonPath)
{
    QSettings settings;
    if (!enterProgress(settings))
        return {};
    settings.beginGroup(groupOf(lessonPath));
    return {settings.value(u"place"_s, -1).toInt(), settings.value(u"finished"_s).toBool(),
            settings.value(u"answer"_s).toByteArray(), settings.value(u"saw_solution"_s).toBool()};
}

std::optional<Error> keepProgress(const QString &lessonPath, const LessonProgress &progress)
{
    if (QSettings settings; lessonPath.isEmpty() || !enterProgress(settings))
        return {};
    const QString group = u"lessons/"_s + groupOf(lessonPath);
    return keepSettings({{u"lessons/format"_s, progressFormat},
                         {group + u"/path"_s, lessonPath},
                         {group + u"/place"_s, progress.place},
                         {group + u"/finished"_s, progress.finished},
                         {group + u"/answer"_s, progress.answer},
                         {group + u"/saw_solution"_s, progress.sawSolution}});
}

QStringList bundledLessons()
{
    QStringList paths;
    for (const QFileInfo &file :
         QDir(u":/resources/lessons"_s).entryInfoList({u"[0-9]*.toml"_s}, QDir::Files, QDir::Name))
        paths += file.filePath();
    return paths;
}

QStringList ownLessons()
{
    QSettings settings;
    if (!enterProgress(settings))
        return {};
    QStringList paths;
    for (const QString &group : settings.childGroups()) {
        const QString path = settings.value(group + u"/path"_s).toString();
        if (!isBundled(path) && QFileInfo::exists(path))
            paths += path;
    }
    paths.sort();
    return paths;
}

} // namespace shufflescope
