#pragma once

#include "core/input/preview/preview.h"

namespace shufflescope {

/// What a column becomes in a new job.
enum class FieldRole { GroupKey, AscendingKey, DescendingKey, Value, Unused };

struct PlannedField {
    Field field;
    FieldRole role = FieldRole::Value;
};

/// Every column, with the one that best looks like a category as the key to group by, and the others as the value.
std::vector<PlannedField> suggestFields(const TablePreview &preview);

/// A job that sorts by the grouping fields and then by the other key fields, each in the plan's order, and writes
/// every record. Data without columns gives a word count.
Job jobForTable(const TablePreview &preview, const std::vector<PlannedField> &plan);

/// The job after an edit of its data or its columns; none if its key or its map code no longer fits those. Fields
/// follow their columns' names and types, and a buffer and splits sized for a few rows give way if there are now many.
std::optional<Job> withEditedTable(const Job &job, const TablePreview &preview);

/// The job on other data, with the columns that it has; none if the data's cells do not fit them.
std::optional<Job> withOtherTable(const Job &job, TablePreview preview);

/// A small job with so many maps and so small a buffer that each phase has something to show.
Job withVisibleSpills(Job job, qint64 rows, qint64 records, qint64 recordBytes);

} // namespace shufflescope
