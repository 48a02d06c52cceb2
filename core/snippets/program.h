#pragma once

#include "core/base/cancellation.h"
#include "core/job/job.h"
#include "core/record/record.h"

#include <functional>
#include <memory>
#include <span>

namespace shufflescope::snippets {

/// Takes each line that the code prints, without its line end.
using Console = std::function<void(CodePlace place, const QString &line)>;

/// Runs a program for one task, on one thread at a time. It has its own static fields, as a task's JVM has.
/// Each call requires Java in its place. An uncaught exception or a passed limit throws JobFailed with its place and
/// line. An Error from a sink or reader passes through, and the user's code cannot catch it.
class Machine {
public:
    virtual ~Machine() = default;

    virtual int compareForSort(Bytes a, Bytes b) = 0;
    virtual int compareForGroup(Bytes a, Bytes b) = 0;
    virtual int partition(RecordView record, int reducers) = 0;
    /// `cells` has one value for each of the job's columns, skipped ones too.
    virtual void map(std::string_view line, std::span<const Scalar> cells, RecordSink &out) = 0;
    virtual void combine(GroupReader &group, RecordSink &out) = 0;
    /// Without reduce code it writes the key and the value of every record, using a pasted toString.
    virtual void reduce(GroupReader &group, LineSink &out) = 0;
    /// The key's toString(), pasted or generated. It needs no Java in any place.
    virtual QString keyToString(Bytes key) = 0;

    /// With false, combine and reduce get a new object for each value, unlike on Hadoop. The key is still reused.
    virtual void setValueReuse(bool reuses) = 0;

    /// The line of the return statement that ended the last comparison or partition call; 0 if none of the user's did.
    [[nodiscard]] virtual int returnedLine() const = 0;
};

/// A `compare` method of a WritableComparator that is not the one which Hadoop calls to sort or group.
struct UncalledCompare {
    Location location;
    /// It is compare(Object, Object), which overrides a method all the same. Any other overrides nothing.
    bool takesObjects = false;
};

/// All the Java of a job, checked and compiled. It never changes, so threads may share it.
class Program {
public:
    virtual ~Program() = default;

    /// The program must outlive the machine.
    [[nodiscard]] virtual std::unique_ptr<Machine> newMachine(Console console = {},
                                                              Cancellation cancellation = {}) const = 0;

    /// The code of this place prints nothing and keeps nothing between calls, so the calls may be spread over machines.
    [[nodiscard]] virtual bool isPure(CodePlace place) const = 0;
    /// A pasted key class has a toString of its own, which the default reducer must use.
    [[nodiscard]] virtual bool hasOwnToString() const = 0;
    /// The indexes of the key's fields that the code of a place may read.
    [[nodiscard]] virtual std::vector<int> keyFieldsRead(CodePlace place) const = 0;
    [[nodiscard]] virtual bool partitionerReadsValue() const = 0;
    [[nodiscard]] virtual std::vector<UncalledCompare> uncalledOverloads() const = 0;
    /// Where a pasted write or readFields would make Hadoop store a key otherwise than the job lists it. The job runs
    /// all the same, but the user has to be told.
    [[nodiscard]] virtual std::vector<Error> remarks() const = 0;
};

/// Requires a valid job. Throws BadJob with the place, line and column of the first error.
std::shared_ptr<const Program> compile(const Job &job);

/// The first error of each place that has one, for the editor.
std::vector<Error> diagnose(const Job &job);

} // namespace shufflescope::snippets
