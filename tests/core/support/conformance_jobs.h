#pragma once

#include "core/job/job_file.h"
#include "tests/core/support/files.h"

namespace shufflescope::test {

/// The job of a folder of tests/conformance.
inline Job conformanceJob(const QString &name)
{
    return loadJob(sourcePath("tests/conformance/" + name + "/job.toml"));
}

} // namespace shufflescope::test
