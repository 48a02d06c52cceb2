#pragma once

#include "core/export/export.h"

namespace shufflescope {

/// Why a project's job cannot be exported in this format; empty if it can.
Message whyNotOfProject(ExportFormat format);

/// Runs the program anew, and writes the result of its job of that number, whole or not at all. Throws Error.
std::vector<Message> exportProjectJob(const ProjectSpec &spec, int number, ExportFormat format,
                                      const Destination &destination, const Cancellation &cancellation);

} // namespace shufflescope
