#pragma once

#include "core/base/error.h"
#include "core/java/files/file_system.h"

namespace shufflescope {

/// Turns a place in one of the program's files into one that the user knows. A map task knows only at which byte it
/// started, so the lines before that are counted here, when someone asks.
class InputPlaces {
public:
    explicit InputPlaces(java::FileSystem &files) : m_files(files) {}

    /// The user's file that stands behind a path, or else the normal path.
    QString nameOf(QStringView path);
    /// The `count`th line of those from byte `anchor` on.
    Location placeOf(QStringView path, qint64 anchor, qint64 count);

private:
    void open(QStringView path);

    java::FileSystem &m_files;
    // The file that was asked for last, and how far it has been counted.
    QString m_path;
    QString m_name;
    std::shared_ptr<java::File> m_file;
    qint64 m_offset = 0;
    qint64 m_lines = 0;
};

} // namespace shufflescope
