#pragma once

// What a sheet tells the student: all that is needed to work it by hand.

#include "app/render/worksheet/paper.h"
#include "core/worksheet/worksheet.h"

namespace shufflescope {

/// The job's settings, Hadoop's rules as far as they matter here, and the code.
void addRules(Paper &paper, const Worksheet &sheet, const std::vector<Listing> &listings);

/// False if there is only one, or if the partitioner is a class of Hadoop's whose rule the sheet cannot state.
bool canWorkOutPartitions(const Trace &trace);

/// The mapped records with their numbers, hashes and tie numbers, in the order of mappedRecordsOf(). It has their
/// partitions only if there are several, and a student cannot work them out.
PaperTable recordTableOf(const Worksheet &sheet);

/// The hash codes that a partitioner's Java may ask for, if it has any.
void addHashLookUp(Paper &paper, const Trace &trace);

/// A key or a value as one cell. A field that is empty, or has a space at an end, is in quotes.
QString fieldsText(const QStringList &fields);

} // namespace shufflescope
