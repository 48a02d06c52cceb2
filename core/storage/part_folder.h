#pragma once

#include <QStringList>

#include <memory>

namespace shufflescope {

class Replacement;
struct Destination;
struct OutputPath;

/// Hadoop's output folder: part-r-NNNNN for each reducer, and _SUCCESS. It appears whole, at commit(), or not at all.
/// Everything here throws Storage.
class PartFolder {
public:
    /// Refuses at once what commit() would refuse. A folder is replaced only if it holds none of the sources, and
    /// nothing but a job's output and those of `reports`, the paths of the run's other files, that lie in it.
    explicit PartFolder(const Destination &destination, const QStringList &reports = {});
    ~PartFolder();
    Q_DISABLE_COPY_MOVE(PartFolder)

    /// The folder to write the part files in.
    [[nodiscard]] OutputPath place() const;
    /// Where to write a report before commit(); empty unless it is to lie in this folder.
    [[nodiscard]] QString stagedPath(const QString &report) const;
    /// Requires that every file in it is closed.
    void commit() const;

private:
    void requireReplaceable() const;

    std::unique_ptr<Replacement> m_folder;
    bool m_overwrite;
    QStringList m_sources;
    QStringList m_reports;
};

/// "part-r-00003"
QString partFileName(int reducer);

} // namespace shufflescope
