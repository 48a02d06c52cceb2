#pragma once

#include "core/job/job.h"

class QWidget;

namespace shufflescope {

class Document;

/// `planned`, a job made for other data, with as much of the user's own Java from the document as the user wants in it.
/// If there is such Java it asks, and proposes to keep what still applies. None if the user backs out.
std::optional<Job> withOwnCodeKept(const Job &planned, const Document &document, QWidget *parent);

} // namespace shufflescope
