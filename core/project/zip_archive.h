#pragma once

#include <QFile>

#include <memory>
#include <vector>

struct zip;

namespace shufflescope {

/// A .zip file, to read from. Nothing is unpacked to the disk, so an entry's name is only a name.
class ZipArchive {
public:
    struct Entry {
        /// With `/` between its parts.
        QString path;
        quint64 index = 0;
    };

    /// Throws BadJob.
    explicit ZipArchive(const QString &path);
    /// One that is in memory. `name` is for errors. Throws BadJob.
    ZipArchive(const QString &name, QByteArray bytes);

    /// Its files, without its folders.
    [[nodiscard]] std::vector<Entry> entries() const;
    /// Takes the entry's size from `bytesLeft`. It counts what comes out, since an archive may lie about its sizes.
    /// Throws BadJob if that is too much, or if the entry is damaged or needs a password.
    [[nodiscard]] QByteArray read(const Entry &entry, qint64 &bytesLeft) const;

private:
    void open(QByteArrayView bytes);
    [[noreturn]] void fail(const char *reason) const;

    QFile m_file;
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
};

} // namespace shufflescope
