#pragma once

#include "core/base/cancellation.h"
#include "core/trace/trace.h"

namespace shufflescope {

/// The bytes that one call wrote or took. What is not known is empty.
struct ByteRun {
    qint64 begin = 0;
    qint64 end = 0;
    /// "writeLong", "Text.readFields", "WritableUtils.writeVInt".
    QString call = {};
    /// The nested Writable that made the call: "Address.write".
    QString within = {};
    /// The user's line. It has a file in a project, and else a place.
    Location source = {};
    /// How many of its first bytes give the length of the rest.
    qint64 lengthBytes = 0;
    /// The same for calls that match: "Long" for writeLong and LongWritable.readFields. Plain bytes have none.
    QString encoding = {};
    /// What was written, or what the call got.
    QString value = {};
    /// The fields from which that came, or in which it ended.
    QStringList fields = {};
    /// The call threw.
    bool fails = false;
};

/// A field that readFields does not leave as it was.
struct ChangedField {
    QString name;
    QString before;
    QString after;
};

/// The first place at which readFields does not do as write did.
struct Parting {
    enum class Kind { OtherType, OtherField, NotKept, LeftOver, PastTheEnd, Fails };

    Kind kind = Kind::OtherType;
    qint64 begin = 0;
    qint64 end = 0;
    /// Indexes of the runs concerned, or -1.
    int written = -1;
    int read = -1;
    Message sentence = {};
};

/// A key or a value on its way through write, and through the readFields of a new object.
struct PartBytes {
    /// Without its package.
    QString className;
    std::string bytes = {};
    std::vector<ByteRun> written = {};
    std::vector<ByteRun> read = {};
    /// How far readFields came.
    qint64 taken = 0;
    /// Why it did not return.
    std::optional<Error> failure = {};
    std::vector<ChangedField> changed = {};
    /// Hadoop reads all records into one object. These differ between a first and a second reading of the bytes.
    std::vector<ChangedField> changedByReuse = {};
    std::optional<Parting> parting = {};
};

struct RecordBytesReport {
    PartBytes key;
    PartBytes value;
};

/// Runs write and readFields for one record of a trace. A project is run again as far as that record, since only its
/// own code can make the objects; `rowLimits` are those with which the trace may have been made, and 0 is none. Throws
/// Error, as when the code does not give the trace's bytes again.
RecordBytesReport bytesOfRecord(const Trace &trace, RecordId record, const Cancellation &cancellation = {},
                                const std::vector<qint64> &rowLimits = {0});

} // namespace shufflescope
