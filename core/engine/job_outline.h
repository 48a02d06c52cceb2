#pragma once

// How a job's code describes itself and its records to those who show them. The engine reads none of this.

#include "core/base/message.h"

#include <QStringList>

#include <string>
#include <vector>

namespace shufflescope {

/// One field of a key or a value, as a card shows it.
struct NamedField {
    /// "upFlow", or "address.city" within a nested bean. It may be empty for a bare Writable.
    QString name;
    QString text;
    bool isNumber = false;
};

/// NullWritable has no fields. Records of one job need not all have the same.
struct RecordFields {
    std::vector<NamedField> key;
    std::vector<NamedField> value;
};

/// A line of the user's Java that is running, and what its method's variables hold then.
struct CodePoint {
    /// In the source of the CodePart at work; 0 if the code is Hadoop's own, or the line is not known.
    int line = 0;
    std::vector<NamedField> variables = {};
};

/// One term of a comparator that is a rule.
struct OrderTerm {
    /// An index into the key's fields.
    int field = 0;
    bool descending = false;
};

/// A mapper, partitioner, comparator, combiner or reducer, as the picture names and quotes it.
struct CodePart {
    /// Its class without the package: "FlowMapper", "HashPartitioner". For a key that orders itself, the key's class.
    QString name = {};
    /// The whole text of the user's file that holds it, and that file's name. Empty for one of Hadoop's own.
    /// A snippet has a source, but no name and no file.
    QString source = {};
    QString file = {};
    /// The line of `source` on which its method (map, getPartition, compare, compareTo or reduce) starts; 0 if unknown.
    int line = 0;
    /// For a comparator that is a rule and has no source.
    std::vector<OrderTerm> rule = {};
    /// The indexes of the key's fields that it may read. Empty if that is not known.
    std::vector<int> fieldsRead = {};

    [[nodiscard]] bool exists() const { return !name.isEmpty() || !source.isEmpty() || !rule.empty(); }
};

/// What a job is made of, for those who show it.
struct JobOutline {
    QString name = {};
    /// The classes of the map's output, without their packages.
    QString keyClass = {};
    QString valueClass = {};
    /// The names of their fields, if all records have the same and they are known before the run.
    QStringList keyFields = {};
    QStringList valueFields = {};
    /// One for each split, since inputs may have mappers of their own.
    std::vector<CodePart> mappers = {};
    CodePart partitioner = {};
    /// The partition is the key's hash, masked, modulo the reducers, and each Placement has that hash.
    bool partitionsByHash = false;
    /// For a partitioner that cuts the keys into ranges: the serialised keys at which it does, and their fields.
    std::vector<std::string> splitPoints = {};
    std::vector<QStringList> splitPointFields = {};
    CodePart sort = {};
    /// These three exist only if the job sets them.
    CodePart combiner = {};
    CodePart combinerGroup = {};
    CodePart group = {};
    CodePart reducer = {};
    /// What is worth telling about the input, such as rows that were skipped.
    std::vector<Message> notes = {};
};

} // namespace shufflescope
