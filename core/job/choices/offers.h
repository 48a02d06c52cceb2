#pragma once

#include "core/job/choices.h"

namespace shufflescope {

// The choices of each place. Only offeredChoices marks the current one and updates what depends on a choice.

std::vector<OfferedChoice> mapChoices(const Job &job);
std::vector<OfferedChoice> sortChoices(const Job &job);
std::vector<OfferedChoice> groupChoices(const Job &job);
std::vector<OfferedChoice> partitionChoices(const Job &job);
std::vector<OfferedChoice> combineChoices(const Job &job);
std::vector<OfferedChoice> reduceChoices(const Job &job);

} // namespace shufflescope
