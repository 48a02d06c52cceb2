#pragma once

// What a sheet tells the student: all that is needed to work it by hand.

#include "app/render/worksheet/paper.h"
#include "core/worksheet/worksheet.h"

namespace shufflescope {

/// The job's settings, Hadoop's rules as far as they matter here, and the code.
void addRules(Paper &paper, const Worksheet &sheet, const std::vector<Listing> &listings);

/// The mapped records with their numbers, hashes and tie numbers, as the rows of mappedRecordsOf().
PaperTable recordTableOf(const Worksheet &sheet);

/// The hash codes that a partitioner's Java may ask for, if it has any.
void addHashLookUp(Paper &paper, const Trace &trace);

/// A key or a value as one cell. A field that is empty, or has a space at an end, is in quotes.
QString fieldsText(const QStringList &fields);

} // namespace shufflescope
