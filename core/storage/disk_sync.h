#pragma once

// Waits until what was written is on the disk, and not just in the system's cache. Neither Qt nor the standard library
// has a call for that. Some file systems, those on a network above all, report a full disk only now.

#include "core/storage/output_file.h"

namespace shufflescope {

/// Syncs a file, or a folder with all that is in it. Throws Storage.
void syncContent(const OutputPath &place);

/// Syncs the list of a folder's entries, where the system allows that. Throws Storage.
void syncNames(const OutputPath &folder);

} // namespace shufflescope
