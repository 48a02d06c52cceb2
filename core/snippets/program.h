#pragma once

// Runs the Java of a job of rules and snippets. That Java becomes Hadoop classes (classes/job_classes.h), which run on
// core/java as a project's do. Only the framework around them differs: since the job lists the fields of its key and
// value, records go between bytes and objects natively, and a place without Java costs none.

#include "core/base/cancellation.h"
#include "core/comparators/field_chain.h"
#include "core/engine/job_outline.h"
#include "core/job/job.h"
#include "core/record/record.h"

#include <functional>
#include <memory>
#include <span>

namespace shufflescope::snippets {

/// Takes each line that the code prints, without its line end.
using Console = std::function<void(CodePlace place, const QString &line)>;

/// Whose comparator a task uses: that of Sort, unless it is for grouping in a job that has one for that.
inline CodePlace placeOf(OrderUse use, const Job &job)
{
    return use == OrderUse::Group && !job.group.isDefault() ? CodePlace::Group : CodePlace::Sort;
}

struct StoredRecord {
    std::string key;
    std::string value;
};

/// Runs a program for one task, on one thread at a time. It has its own static fields, as a task's JVM has.
/// Each call requires Java in its place. An uncaught exception or a passed limit throws JobFailed with its place and
/// line. An Error from a sink or reader passes through, and the user's code cannot catch it.
class Machine {
public:
    virtual ~Machine() = default;

    /// Makes what Hadoop makes as a task starts: the sort comparator and its keys. Other calls do so when they need it.
    virtual void start() = 0;
    /// Makes the comparator of Sort or Group, and gives what recogniseChain finds of it.
    virtual std::optional<ChainSpec> chainAt(CodePlace place) = 0;
    /// Runs the Java of the place that placeOf gives.
    virtual int compare(OrderUse use, Bytes a, Bytes b) = 0;
    /// As TaskCode::renewSortOrder.
    virtual void renewSortComparator() = 0;
    virtual int partition(RecordView record, int reducers) = 0;
    /// `cells` has one value for each of the job's columns, skipped ones too.
    virtual void map(std::string_view line, std::span<const Scalar> cells, RecordSink &out) = 0;
    /// Each run of the combiner gets a new key and a new value to fill.
    virtual void startCombiner() = 0;
    virtual void combine(GroupReader &group, RecordSink &out) = 0;
    /// Without reduce code it writes the key and the value of every record, using a pasted toString.
    virtual void reduce(GroupReader &group, LineSink &out) = 0;
    /// The key's toString(), pasted or generated. It needs no Java in any place.
    virtual QString keyToString(Bytes key) = 0;

    /// What the record's own write methods make of it.
    virtual StoredRecord store(RecordView listed) = 0;
    /// The listed fields of a new key or value, once its readFields has taken these stored bytes.
    virtual std::string readBack(Bytes stored, bool isKey) = 0;
    /// For an error: the fields of a key or value as the comparators get it. It does not fail.
    virtual QStringList textsOf(Bytes bytes, bool isKey) = 0;
    /// Records hold the fields as the job lists them, unless this is set: then the comparators, combine and reduce are
    /// given what store() made. What map and combine emit, and what the partitioner gets, is always as listed.
    virtual void expectStoredBytes() = 0;

    /// With false, combine and reduce get a new object for each value, unlike on Hadoop. The key is still reused.
    virtual void setValueReuse(bool reuses) = 0;

    /// The line of the return statement that ended the last comparison or partition call; 0 if none of the user's did.
    [[nodiscard]] virtual int returnedLine() const = 0;
    /// Before any other call: the partitioner's key and value are to have all their fields, even those it never reads.
    virtual void watchVariables() = 0;
    /// The variables of the partition call that has just returned. Requires watchVariables().
    [[nodiscard]] virtual std::vector<NamedField> returnedVariables() = 0;
    /// From within a sink or a reader: the line of the place's Java that has called it; 0 if none has.
    [[nodiscard]] virtual int runningLine() const = 0;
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
    /// The chain that can stand in for the Java of Sort or Group, on keys as they are stored.
    [[nodiscard]] virtual std::optional<ChainSpec> equivalentChain(CodePlace place,
                                                                   const Cancellation &cancellation) const = 0;
    /// A pasted key class has a toString of its own, which the default reducer must use.
    [[nodiscard]] virtual bool hasOwnToString() const = 0;
    /// The indexes of the key's fields that the code of a place may read.
    [[nodiscard]] virtual std::vector<int> keyFieldsRead(CodePlace place) const = 0;
    [[nodiscard]] virtual bool partitionerReadsValue() const = 0;
    [[nodiscard]] virtual std::vector<UncalledCompare> uncalledOverloads() const = 0;
    /// A pasted write or readFields may do something else than store the listed fields in their order. Then only Java
    /// can tell what a record holds after the map, so a rule for the sort or the grouping has to run as Java too.
    [[nodiscard]] virtual bool storesItself() const = 0;
    /// A pasted key class has only Object's hashCode.
    [[nodiscard]] virtual bool keyLacksHashCode() const = 0;
    /// The line of a place's Java on which its method starts, or else its first statement.
    [[nodiscard]] virtual int firstLineOf(CodePlace place) const = 0;
    /// Where a method of a pasted class is declared, or failing that, the class itself.
    [[nodiscard]] virtual Location declarationOf(const QString &className, const QString &method = {}) const = 0;
};

/// Requires a valid job. Throws BadJob with the place, line and column of the first error.
std::shared_ptr<const Program> compile(const Job &job);

/// The first error of each place that has one, for the editor.
std::vector<Error> diagnose(const Job &job);

} // namespace shufflescope::snippets
