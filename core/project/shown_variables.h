#pragma once

#include "core/engine/job_outline.h"
#include "core/java/inspection.h"

namespace shufflescope {

/// A short text for one value, found without running Java. Null if it says nothing.
QString shownValue(java::Machine &machine, const java::NamedValue &value);

/// The few variables of a call that say most, each with a short text. It runs no Java, not even a toString.
std::vector<NamedField> shownVariables(java::Machine &machine, const java::Frame &frame);

} // namespace shufflescope
