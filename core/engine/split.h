#pragma once

#include <QString>

namespace shufflescope {

/// The part of the input that one map task reads, as Hadoop's InputSplit. The engine needs only its `bytes`; the rest
/// is for the picture.
struct Split {
    /// Why the split ends where it does.
    enum class End {
        OfFile,
        /// It has reached `limit` bytes.
        AtSize,
        /// It has reached `limit` rows.
        AtRows,
        /// The program's own input format chose, or the split holds several files.
        ByFormat,
    };

    /// Empty for the job's own text.
    QString file;
    qint64 bytes = 0;
    /// Its first byte in the file.
    qint64 start = 0;
    End end = End::OfFile;
    qint64 limit = 0;
    /// The size of the file system's blocks.
    qint64 blockBytes = 128 << 20;
};

} // namespace shufflescope
