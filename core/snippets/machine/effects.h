#pragma once

#include "core/snippets/machine/linked_job.h"

namespace shufflescope::snippets {

/// What the code of a place may do, as far as its bytecode shows. It errs only on the side of "may".
struct Effects {
    /// It prints nothing, and nothing that it does outlasts a call.
    bool isPure = true;
    /// It may leave something behind in an object or a static field.
    bool keeps = false;
    bool readsStatics = false;
    /// It calls Text.getBytes, whose array may be longer than the text, and hold the rest of an earlier one.
    bool readsSpareBytes = false;
    /// Indexes into the fields that the job lists, in their order.
    std::vector<int> keyFieldsRead = {};
    std::vector<int> valueFieldsRead = {};

    /// Unset for all of them. Pure code cannot tell that the fields which it never reads are not filled, but somebody
    /// in the debugger can.
    [[nodiscard]] std::optional<std::vector<int>> keyFieldsToFill() const;
    [[nodiscard]] std::optional<std::vector<int>> valueFieldsToFill() const;
};

/// For each place, by its number.
std::array<Effects, allPlaces.size()> effectsOf(LinkedJob &linked);

/// Whether a method uses a parameter. `this` is number 0.
bool readsParameter(const java::Function &function, int number);

} // namespace shufflescope::snippets
