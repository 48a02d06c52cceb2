#pragma once

// The ready choices, with which a user who writes no Java does a whole job, and edits that keep a job's parts in step.

#include "core/job/job.h"

namespace shufflescope {

/// A ready choice for one place of a job, with the whole job as it would then be.
struct OfferedChoice {
    /// Names the choice in any job and language: "first 3", "sum price".
    QString id;
    Message title;
    Job job;
    /// The job already has this choice. No choice is current if the place holds the user's own Java or rule.
    bool isCurrent = false;
};

/// The choices that suit the job's columns, key and value, the plainest first. The job need not be valid.
std::vector<OfferedChoice> offeredChoices(const Job &job, CodePlace place);

/// The id of the choice that the job has in a place; empty if it has none.
QString currentChoice(const Job &job, CodePlace place);

/// The job with the choice of that id, or unchanged if it is not offered.
Job withChoice(const Job &job, CodePlace place, const QString &id);

/// Set if the combiner and the reducer are both ready choices, and the one would change the answer of the other.
/// It says so, and what to choose instead.
std::optional<Message> findChoiceConflict(const Job &job);

/// The key fields that decide a group; none if Java decides.
QStringList groupingFields(const Job &job);

/// If several reducers then lack a partitioner, they get one that keeps groups whole: the hash of the grouping fields,
/// or ranges of keys if Java does the grouping. Split points that no longer fit become automatic ones.
Job withReducerCount(Job job, int reducers);

/// Rules lose the fields that are gone, and ready choices are kept where they still apply. The user's Java stays.
Job withFields(const Job &job, Shape key, Shape value);

/// `edited`, which has other fields or comparators than `before`, with the code of its ready combiner and reducer
/// written anew for those. The partitioner stays: where records go is a choice of its own.
Job withDependentsUpdated(const Job &before, Job edited);

/// A field of the type that a textbook would give it: a Writable if it stands alone, else a plain type.
Field fieldFor(const Column &column, bool standsAlone);

} // namespace shufflescope
