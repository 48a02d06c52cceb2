#pragma once

// What students hand in, read into memory. Nothing here is unpacked to the disk, and no link in a submission is
// followed.

#include "core/base/cancellation.h"

#include <filesystem>
#include <map>
#include <vector>

namespace shufflescope::marking {

/// One entry of the folder that is marked.
struct Submission {
    /// Unlike that of every other entry.
    QString student;
    /// The entry's own name, which may have been GBK.
    QString entry;
    std::filesystem::path path;
};

/// One for each file and folder, in the order of their names. It leaves out only `others`, and what a system or an
/// editor puts into a folder. Throws BadInput.
std::vector<Submission> listSubmissions(const QString &folder, const QStringList &others = {});

/// A path here starts with the entry's name, and leads through archives as through folders: "li.zip/lab.zip/Sort.java".
struct SubmittedFiles {
    std::map<QString, QByteArray> java;
    std::map<QString, QByteArray> jobFiles;
    /// The paths of all else.
    QStringList others;
    /// What could not be read, or was there twice.
    std::vector<Message> notes;
};

/// Throws BadJob if the entry cannot be read or is too large, and Cancelled.
SubmittedFiles readSubmission(const Submission &submission, const Cancellation &cancellation);

} // namespace shufflescope::marking
