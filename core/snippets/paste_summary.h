#pragma once

// What an editor needs to know of pasted Java before the job fits it.

#include "core/record/field.h"
#include "core/snippets/paste.h"

namespace shufflescope::snippets {

struct PasteSummary {
    Role role = Role::None;
    /// Empty for loose members.
    QString className = {};
    /// Of its compareTo, compare or getPartition: the line, and the types without packages and type arguments.
    int line = 0;
    QStringList parameterTypes = {};
    /// For a whole key class: its name and its fields, in the order in which its write names them, or else as they are
    /// declared. Unset if one has a type that no job can list.
    std::optional<Shape> keyShape = {};
};

/// Of the class that a place would run, or for the sort, of the key class if there is one. Unset if there is none, or
/// if the code cannot be parsed.
std::optional<PasteSummary> summarisePaste(const QString &java, CodePlace place);

/// The places for which the code has a whole class. A comparator would do for the sort and for the grouping.
std::vector<CodePlace> placesForClasses(const QString &java);

} // namespace shufflescope::snippets
