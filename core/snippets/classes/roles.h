#pragma once

#include "core/job/job.h"
#include "core/snippets/paste.h"

#include <map>

namespace shufflescope::snippets {

/// A class, and the place in whose Java it stands.
struct PlacedClass {
    CodePlace place = CodePlace::Sort;
    const PastedClass *pasted = nullptr;
};

/// Which of a job's pasted classes is its key, its value, its comparators and its partitioner.
struct Roles {
    /// Throws BadJob if a place lacks the class that it needs or has two, or if a bean is not as the job lists it.
    explicit Roles(const Job &job);
    Q_DISABLE_COPY_MOVE(Roles)

    std::map<CodePlace, Paste> pastes;
    /// The comparators and the partitioner. The sort has none if it is the key's own compareTo.
    std::map<CodePlace, const PastedClass *> classAt;
    std::optional<PlacedClass> key;
    std::optional<PlacedClass> value;
};

/// What the Java of a place has to offer as its comparator or partitioner; more than one is a mistake.
/// `groupingClass` is the name of a comparator that is known to be for grouping, if there is one.
std::vector<const PastedClass *> candidatesFor(const Paste &paste, CodePlace place, const QString &groupingClass = {});

} // namespace shufflescope::snippets
