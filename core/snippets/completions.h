#pragma once

#include "core/job/job.h"

namespace shufflescope::snippets {

struct Completion {
    /// What to insert: "getFirst()", "first", "emit(".
    QString text;
    /// The type or the signature, to show beside it.
    QString detail;
    /// It follows a dot; otherwise it stands alone.
    bool isMember = false;
};

/// The names that the code of a place can use: getters, fields, columns, emit or write, and libraryCompletions().
std::vector<Completion> completions(const Job &job, CodePlace place);

/// The commonest classes of the library, and their public members.
const std::vector<Completion> &libraryCompletions();

} // namespace shufflescope::snippets
