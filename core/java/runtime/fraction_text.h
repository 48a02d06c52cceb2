#pragma once

#include <string>

namespace shufflescope::java {

/// The fewest digits that tell the number from its neighbours, but at least two; plain from 0.001 to below 10 million.
/// Large whole numbers have the further digits that the JDKs under Hadoop give them.
std::string fractionText(float number);
std::string fractionText(double number);

} // namespace shufflescope::java
