#pragma once

#include "core/engine/job_outline.h"
#include "core/java/inspection.h"

namespace shufflescope {

/// The few variables of a call that say most, each with a short text. It runs no Java, not even a toString.
std::vector<NamedField> shownVariables(java::Machine &machine, const java::Frame &frame);

} // namespace shufflescope
