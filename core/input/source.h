#pragma once

#include "core/base/cancellation.h"
#include "core/job/job.h"

#include <filesystem>
#include <memory>

class QIODevice;

namespace shufflescope {

/// One data file, or the job's own text, as bytes in a known encoding.
struct InputSource {
    /// Empty for the job's own text.
    QString file;
    /// The real path of a file whose name is not UTF-8, for which `file` is only a name to show.
    std::filesystem::path misencodedPath;
    QByteArray text;
    /// The encoding in use: that of the byte order mark, else the job's, else UTF-8.
    QByteArray encoding = "UTF-8";
    /// The length of the byte order mark.
    qint64 start = 0;
    qint64 size = 0;

    [[nodiscard]] bool isUtf8() const { return encoding == "UTF-8"; }
    /// Throws BadInput.
    [[nodiscard]] std::unique_ptr<QIODevice> open() const;
    /// A BadInput error at a line of this source, or at none if that is 0.
    [[nodiscard]] Error error(const Message &cause, qint64 line = 0) const;
    /// The file's name without its folder, for notes.
    [[nodiscard]] Message name() const;
};

/// The job's text, or its files with each folder replaced by what it holds. Throws BadInput.
std::vector<InputSource> listSources(const InputSpec &spec, const Cancellation &cancellation = {});

} // namespace shufflescope
