#pragma once

// A job's settings in words, for the slides and the worksheets.

#include "core/trace/trace.h"

namespace shufflescope {

/// What to call a job whose file, or else whose first source, is at `path`. A "job.toml" goes by its folder's name.
QString titleOfJobAt(const QString &path);

struct Setting {
    Message name;
    Message value;
};

/// "IntPair (first, second)"
Message describeKey(const Trace &trace);
Message describeValue(const Trace &trace);
Message describePartitioner(const Trace &trace);
/// For the sort comparator, or a grouping comparator that exists.
Message describeComparator(const Trace &trace, const CodePart &comparator);
Message describeGrouping(const Trace &trace);
/// For a mapper, a combiner that exists, or the reducer.
Message describeCode(const CodePart &part);

/// In the order in which a record meets them.
std::vector<Setting> settingsOf(const Trace &trace);

} // namespace shufflescope
