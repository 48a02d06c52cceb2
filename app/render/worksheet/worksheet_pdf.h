#pragma once

#include "core/storage/destination.h"
#include "core/worksheet/worksheet.h"

namespace shufflescope {

struct WorksheetFiles {
    Destination sheets;
    Destination key;
};

/// "sheets-key.pdf" for "sheets.pdf".
QString keyPathFor(const QString &sheetsPath);

/// Makes the sheets, and writes them and their answer key as two A4 PDFs, in the language now installed. Neither
/// appears until both are complete. Returns notes for the teacher. Throws as makeWorksheets does, and Storage.
std::vector<Message> exportWorksheets(const Job &job, const QString &title, const WorksheetOptions &options,
                                      WorksheetFiles files);

} // namespace shufflescope
