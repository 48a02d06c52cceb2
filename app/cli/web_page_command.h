#pragma once

#include "app/cli/call.h"
#include "app/render/web/web_page.h"

namespace shufflescope::cli {

/// The rest of `render`, for an output that is a web page. `spec` has what the call's common options say.
void renderWebPage(const Call &call, WebPageSpec spec);

} // namespace shufflescope::cli
