// The id and the title of each kind of finding.

#include "core/base/literals.h"
#include "core/findings/findings.h"

namespace shufflescope {
namespace {

struct KindNames {
    QString id;
    Message title;
};

KindNames namesOf(Finding::Kind kind)
{
    switch (kind) {
    case Finding::Kind::InconsistentComparator:
        return {u"inconsistent-comparator"_s, Message("Findings", "A comparator contradicts itself")};
    case Finding::Kind::GroupSplitAcrossReducers:
        return {u"group-split-across-reducers"_s, Message("Findings", "A group is split across ReduceTasks")};
    case Finding::Kind::GroupNotAdjacent:
        return {u"group-not-adjacent"_s, Message("Findings", "The sort splits a group")};
    case Finding::Kind::CombinerChangesResult:
        return {u"combiner-changes-result"_s, Message("Findings", "The combiner changes the result")};
    case Finding::Kind::MethodNeverCalled:
        return {u"method-never-called"_s, Message("Findings", "A method is never called")};
    case Finding::Kind::NumbersSortedAsText:
        return {u"numbers-sorted-as-text"_s, Message("Findings", "Numbers are sorted as text")};
    case Finding::Kind::SavedValueOverwritten:
        return {u"saved-value-overwritten"_s, Message("Findings", "A saved value is overwritten")};
    case Finding::Kind::KeyNotStoredAsWritten:
        return {u"key-not-stored-as-written"_s, Message("Findings", "write and readFields damage a record")};
    case Finding::Kind::CannotBeConstructed:
        return {u"cannot-be-constructed"_s, Message("Findings", "Hadoop cannot make an object of a class")};
    case Finding::Kind::NoHashCode:
        return {u"no-hash-code"_s, Message("Findings", "The key has no stable hashCode")};
    case Finding::Kind::Skew:
        return {u"skew"_s, Message("Findings", "Note: one ReduceTask has most of the records")};
    case Finding::Kind::TypeMismatch:
        return {u"type-mismatch"_s, Message("Findings", "The types do not fit")};
    case Finding::Kind::KeyNotComparable:
        return {u"key-not-comparable"_s, Message("Findings", "Hadoop cannot store or sort a class")};
    case Finding::Kind::WrongImport:
        return {u"wrong-import"_s, Message("Findings", "The wrong class is imported")};
    case Finding::Kind::ComparatorWithoutKeys:
        return {u"comparator-without-keys"_s, Message("Findings", "A comparator has no keys to read into")};
    case Finding::Kind::IllegalPartition:
        return {u"illegal-partition"_s, Message("Findings", "The partitioner names a ReduceTask that does not exist")};
    case Finding::Kind::BadLine:
        return {u"bad-line"_s, Message("Findings", "Map fails on a line of the input")};
    case Finding::Kind::OutputExists:
        return {u"output-exists"_s, Message("Findings", "The output folder already exists")};
    case Finding::Kind::NoToString:
        return {u"no-to-string"_s, Message("Findings", "The output holds an object's name, not its fields")};
    case Finding::Kind::PartitionerUnused:
        return {u"partitioner-unused"_s, Message("Findings", "The partitioner is never called")};
    case Finding::Kind::IdleReducers:
        return {u"idle-reducers"_s, Message("Findings", "Some ReduceTasks can never get a record")};
    case Finding::Kind::ValuesReadTwice:
        return {u"values-read-twice"_s, Message("Findings", "The values are read twice")};
    case Finding::Kind::TiedRowsDropped:
        return {u"tied-rows-dropped"_s, Message("Findings", "Should rows that tie be lost?")};
    case Finding::Kind::StaticShared:
        return {u"static-shared"_s, Message("Findings", "The result depends on a static field")};
    case Finding::Kind::GarbledText:
        return {u"garbled-text"_s, Message("Findings", "The input is not UTF-8")};
    case Finding::Kind::ClassNeverSet:
        return {u"class-never-set"_s, Message("Findings", "The driver never sets one of your classes")};
    case Finding::Kind::SumNeverReset:
        return {u"sum-never-reset"_s, Message("Findings", "Should the sum go on from key to key?")};
    case Finding::Kind::ComparedByIdentity:
        return {u"compared-by-identity"_s, Message("Findings", "Objects are compared with == and not with equals")};
    case Finding::Kind::AssignedToItself:
        return {u"assigned-to-itself"_s, Message("Findings", "A variable is assigned to itself")};
    }
    return {};
}

} // namespace

QString idOf(Finding::Kind kind)
{
    return namesOf(kind).id;
}

Message titleOf(Finding::Kind kind)
{
    return namesOf(kind).title;
}

} // namespace shufflescope
