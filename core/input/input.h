#pragma once

#include "core/base/cancellation.h"
#include "core/engine/split.h"
#include "core/job/job.h"

#include <memory>
#include <span>

namespace shufflescope {

/// One record of the input. Its views last until the reader moves on.
struct Row {
    /// UTF-8, without the line end and the byte order mark.
    std::string_view line;
    /// One for each of the job's columns, skipped ones too, which are empty; none if the job has no columns.
    std::span<const Scalar> cells;
};

/// Streams the rows of one split. For one thread at a time.
class RowReader {
public:
    virtual ~RowReader() = default;
    /// Null at the end. Throws BadInput with the file, line and cell.
    virtual const Row *next() = 0;
    /// The line of its file, from 1, on which the last row starts. It may be slow in a split far into a large file.
    [[nodiscard]] virtual qint64 lineNumber() const = 0;
    /// The key that TextInputFormat gives that line: the byte of the file at which it starts.
    [[nodiscard]] virtual qint64 offset() const = 0;
    [[nodiscard]] virtual qint64 bytesRead() const = 0;
};

/// A job's input, cut into splits. It holds no file open and may be shared among threads.
class Input {
public:
    virtual ~Input() = default;
    [[nodiscard]] virtual const std::vector<Split> &splits() const = 0;
    /// What was skipped, such as a header or title rows.
    [[nodiscard]] virtual const std::vector<Message> &notes() const = 0;
    /// The input must outlive the reader.
    [[nodiscard]] virtual std::unique_ptr<RowReader> read(int split) const = 0;
};

/// Lists the files, finds each one's separator and header, and cuts the splits. Throws BadInput.
std::unique_ptr<Input> openInput(const InputSpec &spec, const Cancellation &cancellation = {});

} // namespace shufflescope
