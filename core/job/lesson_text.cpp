#include "core/job/lesson_text.h"

#include "core/base/literals.h"

namespace shufflescope {

QStringList lessonLanguages()
{
    return {u"en"_s, u"zh_CN"_s, u"zh_TW"_s};
}

QString LessonText::in(const QString &language) const
{
    QStringList preferred = {language};
    // A reader of one Chinese script is better served by the other than by English.
    if (language.startsWith(u"zh"))
        preferred += {u"zh_CN"_s, u"zh_TW"_s};
    for (const QString &code : preferred + lessonLanguages()) {
        if (versions.contains(code))
            return versions[code];
    }
    return {};
}

} // namespace shufflescope
