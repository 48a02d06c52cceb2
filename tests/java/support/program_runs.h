#pragma once

#include "core/java/machine.h"

namespace shufflescope::test {

struct ProgramRun {
    QString output;
    QString errorOutput;
    /// A mistake in the source, an exception that ended `main`, or a passed limit.
    std::optional<Error> error;
    int status = 0;
};

/// Checks and runs the sources' one `main`, or of several the one that is named as the first file.
ProgramRun runProgram(std::vector<java::SourceFile> sources, const QStringList &arguments = {},
                      java::MachineOptions options = {}, std::int64_t steps = java::Machine::defaultSteps);

/// It ends the test program if the file cannot be read.
java::SourceFile readSource(const QString &path);

} // namespace shufflescope::test
