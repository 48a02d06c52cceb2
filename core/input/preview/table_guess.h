#pragma once

#include "core/input/preview/preview.h"
#include "core/input/source.h"

namespace shufflescope {

/// A preview reads no further than this into a file.
constexpr qint64 mostPreviewedRows = 200000;
constexpr qint64 mostPreviewedBytes = 16 << 20;

/// Fills in the columns of the preview's reading from the first source, with the settings under which a job reads them
/// so. Throws BadInput.
void guessTable(TablePreview &preview, const InputSource &source, Guess guess, const Cancellation &cancellation);

} // namespace shufflescope
