#pragma once

// The small pieces of text that the close-ups and the narration share.

#include "core/trace/trace.h"

namespace shufflescope {

/// The comparator at work in a phase: the grouping comparator only if the job has one.
const CodePart &comparatorIn(const Trace &trace, Phase phase);
/// The fields of the key that a hash partitioner reads.
std::vector<int> hashedFields(const Trace &trace, const TracedRecord *record);

/// "57 > 56", by the sign of `order`.
QString relation(const QString &a, int order, const QString &b);
/// The same for the field of one rule term, which the comparison must have reached.
QString termRelation(const Trace &trace, const CodePart &comparator, const Comparison &comparison, int term);

/// A line of a part's Java, with the next few if its statement goes on there; empty for line 0.
QString javaLine(const CodePart &part, int line);

/// The line of that part at which the job failed; 0 if it failed elsewhere.
int failedLineOf(const Trace &trace, const CodePart &part);

/// A file of the output, which may have no name.
QString outputName(const QString &file);

/// With a true minus sign, which can be seen from the back row.
QString signedNumber(qint64 number);
/// "320 B", "100 MiB"
QString byteSize(qint64 bytes);
/// Short enough to leave room for the sentence around it.
QString shortened(const QString &text);
/// "MapTask 0", "ReduceTask 2"
Message taskName(bool isMap, int number);
/// "spill 2", "pass 1", "MapTask 0"
Message nameOf(SegmentName name);
/// To a reducer, a segment is that of a map, even if it is the map's one spill.
Message inputName(const Step &step, const TracedSegment &segment);

} // namespace shufflescope
