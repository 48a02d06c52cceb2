#pragma once

// A program's files are its own. Hadoop's FileSystem, java.io and java.nio all show this one tree, which holds only
// what the host has bound and what the program has written. A path is just a list of names to look up in the tree:
// it is never handed to the operating system, so no path can reach the user's disk. Bound files are only ever opened
// for reading, and deleting, moving or changing one changes the tree alone.
//
// A machine gets it as a service, of type `FileSystem *`. Java reaches it through shufflescope.files.Disk.

#include "core/java/files/file.h"
#include "core/java/files/zlib_streams.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace shufflescope::java {

/// Why the program looks for a path. Disk.java has the same numbers.
enum class Need {
    Nothing,  ///< The library's own checks, as before it writes. The host is not asked.
    Test,     ///< exists(), isDirectory() and the like, which drivers mostly call on their output path.
    Read,     ///< It opens the file.
    List,     ///< It lists the folder.
    JobInput, ///< It is a job's input path or cache file.
};

struct FileLimits {
    /// Of what the program has written and not deleted.
    qint64 bytes = qint64(4) << 30;
    /// Files and folders that the program has made and not deleted.
    qint64 files = 20'000;
    qint64 openStreams = 100'000;
    /// Written files stay in memory until together they are larger than this.
    qint64 memoryBytes = 32 << 20;
    /// One compressed stream may unpack to this, and to 100 bytes more for each of its own. Beyond that it is a bomb.
    qint64 unpackedBytes = 128 << 20;
};

struct FileSystemOptions {
    /// Gives a private folder for large files, which the host removes after the last File. It is called when one is
    /// first needed. Without it, the program may write only FileLimits::memoryBytes.
    std::function<QString()> scratchFolder = {};
    /// Called with a normal path that is not there, and that the program has not deleted or moved away itself.
    /// It may bind the path, or throw an Error, which ends the program.
    std::function<void(const QString &path, Need need)> missing = {};
    FileLimits limits = {};
};

/// For one thread at a time, and so are its files. Every method takes paths in any form that normalPath() does.
class FileSystem {
public:
    static constexpr QStringView home = u"/user/student";

    struct Entry {
        QString path;
        std::shared_ptr<File> file;
    };

    /// Drops the scheme and the host, reads `\` as `/` and `D:\in` as `/d/in`, puts a relative path under `home`,
    /// and resolves `.` and `..`, which stops at the root. Only the root ends in a slash.
    static QString normalPath(QStringView path);

    explicit FileSystem(FileSystemOptions options = {});

    /// Shows a file or a folder of the user's at `path`. A folder is merged with one that is there. Links in it are
    /// left out, except those to its own files. Throws BadInput if it cannot be read.
    void bind(const QString &path, const QString &diskPath);
    void bindBytes(const QString &path, QByteArray bytes);
    /// Shows all that `original` has now, with its open files. Nothing that is done here changes the original.
    void copyFrom(const FileSystem &original);
    /// From now on `path`, and all below it, means `target`: a cache file's `#name`. An empty target ends that.
    void alias(const QString &path, const QString &target);

    /// Null if there is none.
    std::shared_ptr<File> find(const QString &path, Need need = Need::Nothing);
    /// The names in a folder, sorted.
    QStringList list(const QString &path);
    /// The files at any depth in a folder, by their paths within it. Taken when a job ends, this keeps its output
    /// whatever the driver then moves or deletes.
    std::vector<Entry> filesUnder(const QString &path);
    /// The files that the program has written, changed or moved, by their normal paths.
    std::vector<Entry> filesLeft();
    /// Where a file or a folder is now, unless it has been deleted.
    [[nodiscard]] std::optional<QString> pathOf(const File &file) const;
    /// How the program spelt a normal path, as far as is known: "d:\input" for "/d/input".
    [[nodiscard]] QString spellingOf(const QString &path) const { return m_spellings.value(path, path); }
    void noteSpelling(const QString &path);

    // These fail if a file is where a folder must be, or if a name is too long or holds U+0000.
    // They throw JobFailed at a limit.

    /// The folder at `path`, made with its parents if need be.
    std::shared_ptr<File> makeFolders(const QString &path);
    /// A new empty file, in place of any file at `path`. Its parents are made if need be.
    std::shared_ptr<File> create(const QString &path);
    /// With all that is in it. The root stays.
    bool remove(const QString &path);
    /// Fails too if `to` is there already, or is inside `from`.
    bool move(const QString &from, const QString &to);

    /// Gives the number by which a Java stream holds a file. Throws JobFailed at a limit.
    int open(std::shared_ptr<File> file);
    /// Null if the stream is closed.
    [[nodiscard]] File *opened(int stream) const { return m_streams.value(stream).get(); }
    void close(int stream) { m_streams.remove(stream); }
    [[nodiscard]] ZlibStreams &zlibStreams() { return m_zlibStreams; }

private:
    [[nodiscard]] QStringList namesOf(const QString &path) const;
    [[nodiscard]] std::shared_ptr<File> lookUp(const QStringList &names) const;
    [[nodiscard]] bool wasRemoved(QStringList names) const;
    bool attach(const QStringList &names, const std::shared_ptr<File> &file, bool isBinding);
    void detach(const QStringList &names);
    [[nodiscard]] std::shared_ptr<File> fileOnDisk(const QString &diskPath, const QString &boundRoot) const;
    [[nodiscard]] std::shared_ptr<File> copyOf(const std::shared_ptr<File> &original) const;
    void bindFile(const QStringList &names, const std::shared_ptr<File> &file);
    std::map<QString, std::shared_ptr<File>> &childrenOf(File &folder) const;
    void collect(File &folder, const QString &prefix, std::vector<Entry> &entries) const;
    void collectLeft(File &folder, const QString &prefix, std::vector<Entry> &entries) const;
    static std::optional<QString> pathWithin(const File &folder, const File &file);

    std::function<void(const QString &, Need)> m_missing;
    std::shared_ptr<FileStore> m_store;
    std::shared_ptr<File> m_root;
    std::map<QString, QString> m_aliases;
    QHash<QString, QString> m_spellings;
    QSet<QString> m_removed;
    QHash<int, std::shared_ptr<File>> m_streams;
    int m_lastStream = 0;
    ZlibStreams m_zlibStreams;
};

} // namespace shufflescope::java
