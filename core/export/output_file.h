#pragma once

#include <QFile>

namespace shufflescope {

/// Where to write, and the name by which errors call that place, since the user knows nothing of a staged path.
struct OutputPath {
    QString path;
    QString name;
};

/// A new file whose every failure throws Storage.
class OutputFile {
public:
    explicit OutputFile(const OutputPath &place);

    void write(QByteArrayView bytes);
    /// For a writer that takes a device. close() reports its failures.
    [[nodiscard]] QIODevice &device() { return m_file; }
    void close();

private:
    [[noreturn]] void fail();

    QFile m_file;
    QString m_name;
};

/// Writes a whole file at once.
void writeOutputFile(const OutputPath &place, QByteArrayView content);

} // namespace shufflescope
