#pragma once

#include <QStringList>

#include <memory>

namespace shufflescope {

class Replacement;
struct Destination;
struct OutputPath;

/// A folder of a job's output. It appears whole, at commit(), or not at all. Everything here throws Storage.
class PartFolder {
public:
    enum class Content {
        /// part-r-NNNNN for each reducer. commit() adds _SUCCESS.
        Parts,
        /// Whatever a project's program wrote. A file that is written again counts as a job's output too, so only
        /// commit() can tell whether the folder holds anything else.
        ProgramFiles,
    };

    /// Refuses at once what commit() would refuse. A folder is replaced only if it holds none of the sources, and
    /// nothing but a job's output and those of `reports`, the paths of the run's other files, that lie in it.
    explicit PartFolder(const Destination &destination, const QStringList &reports = {},
                        Content content = Content::Parts);
    ~PartFolder();
    Q_DISABLE_COPY_MOVE(PartFolder)

    /// The folder to write the part files in.
    [[nodiscard]] OutputPath place() const;
    /// Where to write a new file that a program has named, with `/` between the names. Its folders are made.
    /// It refuses a name that this system would take for another place, or for a file that is there already.
    [[nodiscard]] OutputPath placeOf(const QString &path) const;
    /// Where to write a report before commit(); empty unless it is to lie in this folder.
    [[nodiscard]] QString stagedPath(const QString &report) const;
    /// Refuses what commit() would refuse now. It lets several outputs be checked before any is replaced.
    void requireCommittable() const;
    /// Requires that every file in it is closed.
    void commit() const;

private:
    void requireReplaceable() const;
    void requireOnlyOutput() const;

    std::unique_ptr<Replacement> m_folder;
    Content m_content;
    bool m_overwrite;
    QStringList m_sources;
    QStringList m_reports;
};

/// "part-r-00003"
QString partFileName(int reducer);

} // namespace shufflescope
