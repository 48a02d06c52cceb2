#pragma once

#include "core/job/choices.h"

namespace shufflescope {

/// Ends the id of a reducer that prints fractions as Java does, where the one without this ending has plain digits.
inline const QString byToString = QStringLiteral(" by toString");

// The choices of each place. Only offeredChoices marks the current one and updates what depends on a choice.

std::vector<OfferedChoice> mapChoices(const Job &job);
std::vector<OfferedChoice> sortChoices(const Job &job);
std::vector<OfferedChoice> groupChoices(const Job &job);
std::vector<OfferedChoice> partitionChoices(const Job &job);
std::vector<OfferedChoice> combineChoices(const Job &job);
std::vector<OfferedChoice> reduceChoices(const Job &job);

} // namespace shufflescope
