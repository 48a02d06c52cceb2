#pragma once

// The debugger keeps no program alive. A run is the same each time, so its stops can be numbered, and to show one is
// to run again as far as that number. Stepping back and searching are then no harder than stepping on.

#include "core/base/cancellation.h"
#include "core/debugger/subject.h"

#include <deque>
#include <functional>
#include <set>

namespace shufflescope::debugger {

class Replayer;
struct RunIndex;

/// Where to open.
struct Target {
    enum class Place {
        Step,       ///< The user's code that makes the step. At a Failure, the line that threw.
        Driver,     ///< The start of main.
        Write,      ///< Where the record is turned into bytes.
        ReadFields, ///< Where it is read back: the time nearest to the step.
        Failure,    ///< The line at which the job failed, or else the driver.
    };

    int step = 0;
    Place place = Place::Step;
    /// For Write and ReadFields. -1 is the step's own.
    RecordId record = -1;
};

enum class Move {
    Over,      ///< At the end of a map, reduce, combine or compare call it goes to the next of that kind.
    Into,      ///< The very next stop.
    Out,       ///< To the caller's next stop or, if that is not the user's, to the end of the call.
    Back,      ///< Over, backwards.
    BackInto,  ///< Into, backwards.
    CallStart, ///< The first stop of the call.
};

struct Breakpoints {
    std::set<SourceLine> lines = {};
    /// A key or its first fields, with commas between them. Numbers are compared as numbers.
    QString key = {};
    /// The calls in which the key counts. Reduce stands for Combine too. Unset: all.
    std::optional<Role> keyRole = {};
};

enum class Direction { Forwards, Backwards };

/// A stop, and the call that it lies in.
struct View : Snapshot {
    Call call;
    /// The run goes on from here until a limit stops it, but has no more stops.
    bool isCutShort = false;
};

/// For one thread at a time. Each function may replay the run, and then throws Error if that fails or is cancelled.
/// A result is empty if there is no such stop.
class Debugger {
public:
    /// It runs nothing yet.
    explicit Debugger(Subject subject);
    ~Debugger();
    Q_DISABLE_COPY_MOVE(Debugger)

    std::optional<View> open(const Target &target, const Cancellation &cancellation = {});
    /// The call of a mapper, partitioner, comparator, combiner or reducer that is nearest to a step; else any call.
    std::optional<View> openNearest(int step, const Cancellation &cancellation = {});
    std::optional<View> at(StopIndex index, const Cancellation &cancellation = {});
    std::optional<View> move(const View &from, Move move, const Cancellation &cancellation = {});
    /// The nearest stop at which one of the lines begins to run, or a call with the key begins.
    std::optional<View> search(StopIndex from, const Breakpoints &breakpoints, Direction direction,
                               const Cancellation &cancellation = {});

private:
    using Wanted = std::function<bool(const Stop &)>;

    const RunIndex &index(const Cancellation &cancellation);
    [[nodiscard]] StopIndex stopOfStep(int step) const;
    [[nodiscard]] StopIndex stopOfRecord(const Target &target) const;
    [[nodiscard]] StopIndex neighbouringCall(const View &from, Direction direction) const;
    /// Looks no further than `limit`, which it gives if it finds nothing.
    StopIndex find(StopIndex from, Direction direction, const Wanted &isWanted, StopIndex limit,
                   const Cancellation &cancellation);
    [[nodiscard]] const Snapshot *kept(StopIndex index) const;
    /// Keeps the stops around one. `baseline` is the stop that it is compared with, if that is known.
    void keepAround(StopIndex index, StopIndex baseline, const Cancellation &cancellation);

    Subject m_subject;
    std::unique_ptr<Replayer> m_replayer;
    std::unique_ptr<RunIndex> m_index;
    /// Neighbouring stops.
    std::deque<Snapshot> m_kept;
};

} // namespace shufflescope::debugger
