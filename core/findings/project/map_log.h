#pragma once

// A project's maps are run only once for all the checks. What they emit is kept in a temporary file, in order and with
// the row that each record came from.

#include "core/findings/checked_run.h"
#include "core/project/job_copy.h"

namespace shufflescope::checks {

/// Where the maps were at some moment.
struct MapMoment {
    Location row = {};
    /// The row's bytes, which need not be UTF-8.
    std::string text = {};
    /// How many records had been emitted.
    qint64 emitted = 0;
};

struct MapNotice {
    Notice notice;
    MapMoment moment;
};

class MapLog {
public:
    /// Runs the maps of a copy of `job`, until one fails. `changes` must not have a `notice`.
    MapLog(JobCode &job, JobChanges changes, const Cancellation &cancellation);
    Q_DISABLE_COPY_MOVE(MapLog)

    [[nodiscard]] const std::optional<Error> &failure() const { return m_failure; }
    [[nodiscard]] qint64 rowCount() const { return m_rows; }
    /// How many files those rows were from.
    [[nodiscard]] qsizetype fileCount() const { return QSet(m_files.begin(), m_files.end()).size(); }
    /// The first few of each kind, and for each field.
    [[nodiscard]] const std::vector<MapNotice> &notices() const { return m_notices; }
    /// The first row that is not UTF-8 and for which the map wrote U+FFFD, the mark of a lost character.
    [[nodiscard]] const std::optional<MapMoment> &garbledRow() const { return m_garbled; }
    /// The job with its program as the maps have left it.
    [[nodiscard]] ProjectJob &jobAfterwards() const { return m_copy->job(); }

    /// As CheckedRun::forEachEmitted.
    void forEach(const std::function<bool(const Emitted &)> &visit) const;
    /// What the reducers get of these records with no combiner. Throws what `sort` throws.
    [[nodiscard]] std::unique_ptr<const ReducerInputs> shuffled(const KeyOrder &sort) const;

private:
    class Writer;
    class Player;

    bool forEachOfMap(size_t map, const std::function<bool(const Emitted &)> &visit) const;
    void keep(const Notice &notice);

    Cancellation m_cancellation;
    SegmentStore m_store;
    /// One for each map that was started.
    std::vector<Segment> m_segments;
    QStringList m_files;
    MapMoment m_now;
    qint64 m_rows = 0;
    std::vector<MapNotice> m_notices;
    std::map<QStringList, int> m_noticeCounts;
    std::optional<MapMoment> m_garbled;
    std::optional<Error> m_failure;
    std::unique_ptr<JobCopy> m_copy;
};

} // namespace shufflescope::checks
