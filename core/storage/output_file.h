#pragma once

#include "core/base/error.h"

#include <QFile>

namespace shufflescope {

/// Where to write, and the name by which errors call that place, since the user knows nothing of a staged path.
struct OutputPath {
    QString path;
    QString name;
};

/// A new file, at the place of a Replacement or in a scratch folder, whose every failure throws Storage.
class OutputFile {
public:
    explicit OutputFile(const OutputPath &place);

    void write(QByteArrayView bytes);
    /// For a writer that takes a device. Its objectName is the name for errors, and close() reports its failures.
    [[nodiscard]] QIODevice &device() { return m_file; }
    /// Flushes the file. Until this returns, nothing is known to be written.
    void close();

private:
    QFile m_file;
    QString m_name;
};

/// Writes a whole file at once.
void writeOutputFile(const OutputPath &place, QByteArrayView content);

/// Writes all of `bytes`, or throws Storage with the system's reason, naming `shownPath`.
void writeAll(QFile &file, QByteArrayView bytes, const QString &shownPath);

/// The Storage error for a file that cannot be written. `reason` is the system's.
Error cannotWrite(const QString &path, const QString &reason);

} // namespace shufflescope
