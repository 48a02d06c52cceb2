#include "app/cli/commands.h"

namespace shufflescope::cli {

void renderCommand(Call &call)
{
    call.parse();
    throw UsageError{Message::verbatim(QStringLiteral("This command is not built yet."))};
}

} // namespace shufflescope::cli
