#pragma once

// The jobs and the sizes at which pictures are tested.

#include "core/job/job.h"

#include <QSizeF>

#include <functional>

namespace shufflescope::test {

/// A close-up's room in a 1366×768 window with both panels open, and beside a lesson.
constexpr QSizeF usualPicture(820, 390);
constexpr QSizeF pictureBesideLesson(764, 390);
/// While presenting: at 1366×768, also with 150 % scaling; at that size beside a panel; and at 1024×768.
constexpr QSizeF presentedPicture(862, 394);
constexpr QSizeF presentedBesidePanel(656, 394);
constexpr QSizeF presentedOnProjector(780, 500);

Job sample(const QString &name);
Job withRows(Job job, int rows, const std::function<QString(int)> &row);
/// Two numbers, in no order.
QString scatteredPair(int row);

/// Jobs with very many or very few of something, and jobs that fail in each place.
std::map<QString, Job> awkwardJobs();

} // namespace shufflescope::test
