#pragma once

// The map code alone, over the whole input, for those who need the records but not their order.

#include "core/input/input.h"
#include "core/rules/task_rules.h"

#include <functional>

namespace shufflescope {

/// A record as the map code emits it. It lasts only for the call that gets it.
struct Emission {
    RecordView record;
    /// Left at its default unless the pass has split points to place by.
    Placement placement;
    const Split &split;
    const RowReader &reader;

    /// The file and line of its row. It is as slow as RowReader::lineNumber.
    [[nodiscard]] Location origin() const { return {split.file, reader.lineNumber()}; }
};

struct MapPass {
    /// The rows that were mapped to their end.
    qint64 wholeRows = 0;
    /// The JobFailed or BadInput that ended the pass.
    std::optional<Error> failure;
};

/// Hands `visit` each record in the order of the input, for as long as it returns true.
/// With `splitPoints`, which are empty for a job without ranges, the partitioner places each record first.
MapPass forEachEmission(const CompiledJob &compiled, const Input &input,
                        std::optional<std::span<const std::string>> splitPoints, const Cancellation &cancellation,
                        const std::function<bool(const Emission &)> &visit);

} // namespace shufflescope
