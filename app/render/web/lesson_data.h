#pragma once

#include "app/render/web/page_run.h"
#include "core/lesson/lesson.h"

#include <QJsonObject>

namespace shufflescope {

/// A lesson as the script takes it: LessonData in resources/web/types.js. Every answer comes from a run. The task's
/// solution and second data are left out. It fills `runs` and adds to `sources`. Throws as rehearse() does.
QJsonObject dataOfLesson(const Lesson &lesson, const Cancellation &cancellation, std::vector<PageRun> &runs,
                         QStringList &sources);

QJsonArray jsonOf(const LessonText &text);

} // namespace shufflescope
