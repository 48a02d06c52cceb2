#pragma once

#include <QString>

#include <vector>

namespace shufflescope {

/// A step that a teacher has marked. It is named by what happens in it, so that it outlives small changes to the job.
struct Bookmark {
    /// The kind of step, by its name in a lesson's stops: "sort-compare".
    QString step;
    /// The task; -1 for a step of the other kind of task, or of the whole job.
    int map = -1;
    int reducer = -1;
    /// Which of the task's steps of that kind, from 1.
    int nth = 1;
    /// Which of a project's jobs, from 1.
    int job = 1;
    /// The step is shown in the overview, not in its close-up.
    bool overview = false;
    QString note = {};

    bool operator==(const Bookmark &) const = default;
};

/// The [tour] table of a job file. It plays no part in the run.
struct TourSpec {
    std::vector<Bookmark> bookmarks;
    /// The bookmarks replace the tour's own stops, and do not only join them.
    bool onlyBookmarks = false;

    bool operator==(const TourSpec &) const = default;
};

} // namespace shufflescope
