#pragma once

#include "core/java/model/class_table.h"
#include "core/java/program.h"
#include "core/snippets/classes/class_files.h"

#include <array>

namespace shufflescope::snippets {

constexpr std::array allPlaces = {CodePlace::Sort, CodePlace::Group,   CodePlace::Partition,
                                  CodePlace::Map,  CodePlace::Combine, CodePlace::Reduce};

/// The sources of a job's classes, and which is which. Threads may share it.
struct JobSources {
    /// Throws BadJob.
    explicit JobSources(Job source);

    /// Turns a location in one of the files into one in the Java of a place. `running` is the place that was called.
    [[nodiscard]] Location located(const Location &inFile, CodePlace running) const;

    Job job;
    std::vector<java::SourceFile> files;
    QHash<QString, CodePlace> placeOfFile;
    /// Binary names. Those of the key and the value are Hadoop's own unless they are beans.
    QString keyClass;
    QString valueClass;
    std::map<CodePlace, QString> classOf;
    /// A pasted write or readFields may do something else than store the listed fields in their order.
    bool keyStoresItself = false;
    bool valueStoresItself = false;
};

/// A key or value class.
struct RecordClass {
    const Shape *shape = nullptr;
    java::Class *type = nullptr;
    /// For a bean, those that the job lists.
    std::vector<java::Field *> fields = {};
    bool storesItself = false;
    /// Its toString and hashCode, if the user or Lombok wrote them.
    java::Method *ownToString = nullptr;
    bool lacksHashCode = false;
};

/// The code that Hadoop calls in one place.
struct Entry {
    /// Null for a sort that is the key's own.
    java::Class *type = nullptr;
    /// mapRow, reduce, getPartition, compare(WritableComparable, WritableComparable) or the key's compareTo.
    java::Method *method = nullptr;
    /// For a comparator that reads the bytes itself, its method for that.
    java::Method *rawMethod = nullptr;
};

/// The natives that stand in for the generated emit and write, which have no Context to write to here.
struct Outlets {
    java::NativeFunction emitRecord;
    java::NativeFunction writeLine;
    /// Stands in for BigDecimal.toPlainString, whose result write has to know for a number.
    java::NativeFunction plainDigits;
    java::Natives library;
};

/// A job's classes, compiled. As a java::Program is, it is for one thread at a time.
class LinkedJob {
public:
    /// Compiles all that Hadoop could come to call. The sources must outlive it. Throws BadJob.
    LinkedJob(const JobSources &jobSources, const Outlets &outlets);
    Q_DISABLE_COPY_MOVE(LinkedJob)

    /// Its method is null if no Java runs there.
    [[nodiscard]] const Entry &entry(CodePlace place) const { return m_entries[static_cast<size_t>(place)]; }
    /// What a call of a method of the library runs for an object of `type`. Null if it is of no such class.
    java::Method *implementationOf(java::Class *type, const QString &libraryClass, const QString &method,
                                   size_t parameters);

    const JobSources &sources;
    java::Program program;
    RecordClass key;
    RecordClass value;
    /// The real code of BigDecimal.toPlainString, if the reduce code names that.
    const java::Function *plainString = nullptr;

private:
    RecordClass recordClass(const Shape &shape, const QString &name, bool storesItself);
    Entry comparatorAt(CodePlace place);
    Entry partitioner();
    void replaceByNative(java::Method *method, java::NativeFunction native);
    Entry taskAt(CodePlace place, const Outlets &outlets);

    std::array<Entry, allPlaces.size()> m_entries = {};
};

} // namespace shufflescope::snippets
