#pragma once

#include "app/render/render.h"

namespace shufflescope {

/// The number of pages that writeSlides makes.
int slideCountOf(const Trace &trace, const RenderOptions &options);

/// An excerpt gets a numbered slide for each stop. A whole job also gets a title, its settings, the other jobs of
/// `options.chain` and, in the tour, questions. Throws Storage or Cancelled.
void writeSlides(const Trace &trace, const OutputPath &place, const RenderOptions &options);

} // namespace shufflescope
