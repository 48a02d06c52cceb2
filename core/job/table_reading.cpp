#include "core/job/table_reading.h"

#include "core/base/literals.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <limits>

namespace shufflescope {

int clampedInt(const TomlValue &value, int fallback)
{
    using Limits = std::numeric_limits<int>;
    return value.exists() ? static_cast<int>(std::clamp<qint64>(value.integer(), Limits::min(), Limits::max()))
                          : fallback;
}

QString readPath(const TomlValue &value)
{
    if (value.text().isEmpty())
        value.fail(Message("Job", "The name of an input file is empty."));
    // "C:\temp\new.txt" is valid TOML, with a tab and a line end in it.
    QString file = QDir::cleanPath(QFileInfo(value.location().file).absoluteDir().absoluteFilePath(value.text()));
    if (std::ranges::any_of(value.text(), [](QChar c) { return c < u' '; }) && !QFileInfo::exists(file))
        value.fail(backslashAdvice());
    return file;
}

LessonText readLessonText(const TomlValue &value, const QStringList &otherKeys)
{
    if (!value.exists())
        return {};
    if (value.kind() != TomlValue::Kind::Table)
        return {{{u"en"_s, value.text()}}};
    value.allowOnly(lessonLanguages() + otherKeys);
    LessonText text;
    for (const QString &language : lessonLanguages()) {
        if (const QString version = value[language].optionalText(); !version.isEmpty())
            text.versions[language] = version;
    }
    return text;
}

} // namespace shufflescope
