#pragma once

// One thing that happens in a run. An event holds only what is new; task_state.h adds a task's events up.
// Events refer to the parts of a Trace by index, and -1 means none.

#include "core/engine/counters.h"
#include "core/engine/observer.h"

#include <variant>

namespace shufflescope {

/// An index into Trace::records. It stays with a record from its line to its output.
using RecordId = int;

/// A comparator's first and second argument, and its answer.
struct Comparison {
    RecordId a = -1;
    RecordId b = -1;
    Verdict verdict = {};
};

/// The two slots of the index that a sort is working on, and why.
struct SlotPair {
    int a = -1;
    int b = -1;
    SortMove move = SortMove::Insertion;
    /// The range that is being sorted. A pivot lies in its first slot.
    int begin = 0;
    int end = 0;
};

/// A `codeLine` is the line of the user's Java that did it, or 0. In a mapper's setup and cleanup there is no `line`.
namespace event {

// clang-format off
struct JobStart {};
struct MapStart {};
struct Emit { RecordId record; int codeLine = 0; };
struct EmitNothing { int line; };
struct Place { RecordId record; };
struct Store { RecordId record; int spill; };
/// The record is the one that sets off the spill, if any.
struct BufferFull { RecordId record; int spill; };

struct SortStart { int spill; };
struct SortCompare { int spill; Comparison comparison; SlotPair pair; bool swaps = false; };
/// A swap that no comparison has just asked for.
struct SortSwap { int spill; RecordId record; RecordId other; SlotPair pair; };
struct SortEnd { int spill; };
struct SpillWrite { int spill; int segment; RecordId record; };
struct SpillCombine { int spill; int segment; int call; };
struct SpillEnd { int spill; };

struct MergeStart { int merge; };
/// The inputs are indexes into TracedMerge::inputs.
struct MergeCompare { int merge; Comparison comparison; int inputA; int inputB; };
struct MergeTake { int merge; RecordId record; int input; };
/// The combiner also runs over a partition without records, and that has no merge.
struct MergeCombine { int merge; int segment; int call; };
struct MergeEnd { int merge; };
struct MapEnd {};

struct ShuffleStart {};
struct Fetch { int segment; };
struct GroupStart {};
/// Two neighbours of the reducer's stream: the one that reduce() is about to get, and the one after it.
struct GroupCompare { Comparison comparison; };
struct GroupEnd {};
/// In these three, the record is the one that the key object holds.
struct CallStart { int call; RecordId record; };
struct ValueRead { int call; RecordId record; int codeLine = 0; };
/// Only if the code left values unread.
struct CallEnd { int call; RecordId record; };
struct ReducerEnd {};
struct JobEnd {};
/// What the code that failed was working on.
struct Failure { int line = -1; int call = -1; RecordId record = -1; RecordId other = -1; };

/// Only a project has these two: a map writes straight to a file, or a reducer writes in its setup or cleanup.
struct MapWrite { int line; };
struct WriteOutsideCall {};
// clang-format on

} // namespace event

using Event = std::variant<event::JobStart, event::MapStart, event::Emit, event::EmitNothing, event::Place,
                           event::Store, event::BufferFull, event::SortStart, event::SortCompare, event::SortSwap,
                           event::SortEnd, event::SpillWrite, event::SpillCombine, event::SpillEnd, event::MergeStart,
                           event::MergeCompare, event::MergeTake, event::MergeCombine, event::MergeEnd, event::MapEnd,
                           event::ShuffleStart, event::Fetch, event::GroupStart, event::GroupCompare, event::GroupEnd,
                           event::CallStart, event::ValueRead, event::CallEnd, event::ReducerEnd, event::JobEnd,
                           event::Failure, event::MapWrite, event::WriteOutsideCall>;

/// The types of Event as values, in the same order, for a `switch` and for the files that name them.
// clang-format off
enum class StepKind {
    JobStart, MapStart, Emit, EmitNothing, Place, Store,
    BufferFull, SortStart, SortCompare, SortSwap, SortEnd,
    SpillWrite, SpillCombine, SpillEnd, MergeStart, MergeCompare,
    MergeTake, MergeCombine, MergeEnd, MapEnd, ShuffleStart,
    Fetch, GroupStart, GroupCompare, GroupEnd, CallStart,
    ValueRead, CallEnd, ReducerEnd, JobEnd, Failure, MapWrite,
    WriteOutsideCall,
};
// clang-format on
static_assert(static_cast<size_t>(StepKind::WriteOutsideCall) + 1 == std::variant_size_v<Event>);

/// Shuffle is a reducer's copying and merging. A job without reducers has only Map.
enum class Phase { Map, Partition, Buffer, Sort, Spill, Merge, Shuffle, Group, Reduce };

/// How fine the stops are. A step is a stop at its own grain and at every finer one. The tour chooses its own.
enum class Grain { Tour, Phase, Record, Comparison };

struct Step {
    Event event;
    Phase phase = Phase::Map;
    Grain grain = Grain::Record;
    /// Its task. The start and the end of the job have none.
    int map = -1;
    int reducer = -1;
    /// When it happens, on the clock that all tasks share: see clock.h.
    int tick = 0;
    /// What this step and all those before it in Trace::steps have counted.
    Counters counters = {};

    [[nodiscard]] StepKind kind() const { return static_cast<StepKind>(event.index()); }
    /// Null if the event is of another type.
    template <typename Type> [[nodiscard]] const Type *as() const { return std::get_if<Type>(&event); }

    // What events of several types have. Each gives null, or -1, for the other types.
    [[nodiscard]] const Comparison *comparison() const;
    [[nodiscard]] const SlotPair *slotPair() const;
    /// The record that moves, or the first of two.
    [[nodiscard]] RecordId record() const;
    [[nodiscard]] RecordId other() const;
    /// The call of reduce() or of the combiner.
    [[nodiscard]] int call() const;

    /// Two slots of the index change places.
    [[nodiscard]] bool swaps() const;
};

} // namespace shufflescope
