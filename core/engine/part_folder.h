#pragma once

#include "core/engine/run.h"
#include "core/engine/scratch_folder.h"

namespace shufflescope {

/// What to do with an output folder that is already there.
enum class IfExists { Refuse, ReplaceEarlierOutput };

/// Hadoop's output folder: part-r-NNNNN for each reducer, and _SUCCESS. It appears whole, at commit(), or not at all.
/// Everything here throws Storage.
class PartFolder : public ResultSink {
public:
    /// Refuses at once what commit() would refuse. A folder is replaced only if it holds nothing but a job's output and
    /// none of `input`.
    PartFolder(const QString &path, IfExists ifExists, const InputSpec &input);

    std::unique_ptr<PartWriter> openPart(int reducer) override;
    [[nodiscard]] bool takesPartsConcurrently() const override { return true; }

    /// Where to write `file` before commit(): itself, unless it is to lie in this folder.
    [[nodiscard]] QString stagedPath(const QString &file) const;
    /// Requires that every part is finished.
    void commit();

private:
    QString m_path;
    IfExists m_ifExists;
    QStringList m_inputs;
    std::unique_ptr<ScratchFolder> m_scratch;
    QString m_staged;
};

/// "part-r-00003"
QString partFileName(int reducer);

/// Whether `path` is, or is a folder around, one of `inputs` (files or folders, as in InputSpec). Links are followed.
bool holdsInput(const QString &path, const QStringList &inputs);

/// Whether a job that reads one of these folders would take a new file at `path` for more input.
bool wouldBecomeInput(const QString &path, const QStringList &sources);

} // namespace shufflescope
