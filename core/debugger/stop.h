#pragma once

// What a replay finds, as plain values that any thread may read.

#include "core/trace/trace.h"

#include <memory>
#include <tuple>

namespace shufflescope::debugger {

/// A variable, a field or an element.
struct Variable {
    QString name;
    /// `Order #1 {id = 2, price = 522.8}`. An object keeps its number for as long as its task runs.
    QString text;
    /// An earlier name of the same object, such as "key" or "kept[0]". It then has no parts.
    QString sameAs = {};
    /// These two compare with the stop before in the same call of the method. A refilled one holds the object that it
    /// held then, with another content.
    bool isChanged = false;
    bool isRefilled = false;
    std::vector<Variable> parts = {};
    qint64 partsLeftOut = 0;
    /// Only to tell objects apart. 0 for what cannot change.
    std::uintptr_t address = 0;
};
using Variables = std::vector<Variable>;

/// A file of a project, or the Java of one place of a job.
struct Source {
    QString file = {};
    std::optional<CodePlace> place = {};

    bool operator==(const Source &) const = default;
};

struct SourceLine {
    Source source = {};
    int line = 0;

    bool operator<(const SourceLine &other) const
    {
        return std::tie(line, source.file, source.place) < std::tie(other.line, other.source.file, other.source.place);
    }
};

/// Why the framework calls the user's code.
enum class Role { Driver, Setup, Map, Partition, Write, ReadFields, Compare, Combine, Reduce, Cleanup, Other };

/// Counts the stops of the whole run from 0. -1 means none.
using StopIndex = qint64;

/// One call from the framework into the user's code. Others may run within it, as a partitioner does within a map.
struct Call {
    Role role = Role::Other;
    /// "compareTo()"
    QString method;
    /// Its task. The driver has neither.
    int map = -1;
    int reducer = -1;
    /// Among its task's calls in that role, from 1.
    int number = 1;
    StopIndex first = -1;
    StopIndex last = -1;
    /// Without those of the calls within it.
    qint64 stops = 0;
    /// These refer to the trace, and -1 means none. `row` is of Trace::lines, and `group` of Trace::calls.
    int step = -1;
    int row = -1;
    int group = -1;
    RecordId record = -1;
    RecordId other = -1;
    /// The first Emit step that had not happened when it began.
    int nextEmit = -1;
};

/// How far the task has come.
struct TaskProgress {
    /// The values that the open call of reduce() or the combiner has taken.
    int valuesTaken = 0;
    /// The records of the open call of the combiner.
    int emitted = 0;
    /// The latest Emit step.
    int lastEmit = -1;
    int linesWritten = 0;
};

/// A point at which the debugger can rest.
struct Stop {
    enum class Kind {
        Line,   ///< The line is about to run.
        Return, ///< The method is about to return.
        Throw,  ///< An exception has come to the line.
    };

    StopIndex index = -1;
    /// The stop before it in the same call of the same method.
    StopIndex previous = -1;
    Kind kind = Kind::Line;
    SourceLine at = {};
    /// False for a Return or a Throw on a line that has had its stop.
    bool startsLine = true;
    /// The user's methods that are running, the driver's included.
    int depth = 0;
    /// None of them called this one, unless the driver did so through a job.
    bool isOutermost = false;
    /// The innermost Call, by its index.
    int call = -1;
    /// The step of the trace that shows this moment; -1 in the driver.
    int step = -1;
    TaskProgress progress = {};
};

struct StackFrame {
    /// "DearestReducer.reduce()"
    QString method;
    SourceLine at;
    /// Null for a frame that lies too deep.
    std::shared_ptr<const Variables> variables = {};
};

/// A stop with all that can be seen there.
struct Snapshot {
    Stop stop;
    /// The innermost first. Of a deep stack, only the first ones.
    std::vector<StackFrame> stack = {};
    /// What is returned or thrown; empty if nothing.
    QString result = {};
    bool beginsMethod = false;
    /// The line of the stop `previous`, and whether the code has taken a value since then.
    int previousLine = 0;
    bool tookValue = false;
    /// What has changed is marked. That needs the variables of the stop `previous`.
    bool isCompared = false;
};

} // namespace shufflescope::debugger
