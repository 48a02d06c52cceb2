#pragma once

// The files that a project's program wrote, on their way from its private file system to the user's disk.

#include "core/base/cancellation.h"
#include "core/java/files/file_system.h"

namespace shufflescope {

class PartFolder;

/// Whether a file that starts so is text, and not a SequenceFile, a packed file or the like.
bool looksLikeText(std::string_view start);
bool looksLikeText(const java::File &file);

/// Hands over the content piece by piece, so that a file of any size fits in memory.
void forEachBlock(const java::File &file, const Cancellation &cancellation,
                  const std::function<void(std::string_view)> &take);

/// Copies each file to its path within the folder. Throws Storage and Cancelled.
void copyFiles(const std::vector<java::FileSystem::Entry> &files, const PartFolder &folder,
               const Cancellation &cancellation);

} // namespace shufflescope
