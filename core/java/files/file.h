#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QString>

#include <map>
#include <memory>
#include <span>

namespace shufflescope::java {

class FileStore;

/// A file or a folder of a program's private file system. As on Unix it has no name of its own, so whoever holds it
/// can read it after the program has moved or deleted it, even when the file system is gone.
class File {
public:
    /// Only FileSystem makes them. One that is not bound counts against the limits.
    File(std::shared_ptr<FileStore> store, bool isFolder, bool isBound);
    ~File();
    Q_DISABLE_COPY_MOVE(File)

    [[nodiscard]] bool isFolder() const { return m_isFolder; }
    [[nodiscard]] qint64 size() const { return m_size; }
    /// Whether it is still as the host gave it.
    [[nodiscard]] bool isBound() const { return m_isBound; }
    /// The user's file that it stands for. Empty for bytes in memory, and once the program has changed it.
    [[nodiscard]] QString boundPath() const { return m_isBound ? m_diskPath : QString(); }

    /// Fills `into`, or as much of it as the file has after `offset`, and gives the count. Throws BadInput or Storage.
    qint64 read(qint64 offset, std::span<char> into) const;
    /// For files that are known to be small.
    [[nodiscard]] QByteArray readAll() const;

    /// A gap before `offset` holds zeros. A bound file is copied first. Throws JobFailed at a limit, and Storage.
    void write(qint64 offset, QByteArrayView bytes);
    void append(QByteArrayView bytes) { write(m_size, bytes); }
    void resize(qint64 size);

private:
    friend class FileSystem;

    void unbind(qint64 keptBytes);
    void makeRoom(qint64 size);

    std::shared_ptr<FileStore> m_store;
    bool m_isFolder;
    bool m_isBound;
    bool m_wasMoved = false;
    qint64 m_size = 0;
    /// The content is in this file of the user's or of the scratch folder, or else in m_bytes.
    /// A bound folder has it until its children have been listed.
    QString m_diskPath;
    QByteArray m_bytes;
    /// Or else it is that of this file, of a file system that was copied.
    std::shared_ptr<const File> m_original;
    /// Or it cannot be had, and reading throws this. The file is listed all the same, so that no job silently misses
    /// it.
    std::shared_ptr<const Error> m_refusal;

    std::map<QString, std::shared_ptr<File>> m_children;
    /// The bound folder that links below this one may not lead out of.
    QString m_boundRoot;
    /// No chain of children that the program has made below it is longer.
    qsizetype m_height = 0;
};

} // namespace shufflescope::java
