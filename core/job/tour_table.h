#pragma once

// The [tour] table of a job file, with its [[tour.bookmark]] tables.

#include "core/job/comments.h"
#include "core/job/toml_value.h"

namespace shufflescope {

/// Throws BadJob. A bookmark need not match a step of the run, since it must outlive edits of the job.
TourSpec readTour(const TomlValue &root);

/// Files the comments that readComments found by a bookmark's position under what that bookmark marks, so that they
/// stay with it when others come and go.
void attachBookmarkComments(Comments &comments, const TourSpec &tour);

QString tourTables(const TourSpec &tour, CommentWriter &comments);

} // namespace shufflescope
