#pragma once

#include "core/input/table_head.h"

namespace shufflescope {

/// The rows of a head that stand above its data.
struct HeaderGuess {
    size_t titles = 0;
    bool hasHeader = false;
    /// The header could be a record. A run would never take it unasked, but here the user sees the choice.
    bool isUnsure = false;

    [[nodiscard]] size_t rows() const { return titles + (hasHeader ? 1 : 0); }
};

/// For a table whose columns are not known yet. It follows the settings that `spec` has.
HeaderGuess guessHeader(const TableHead &head, const InputSpec &spec);

} // namespace shufflescope
