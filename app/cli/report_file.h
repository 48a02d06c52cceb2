#pragma once

#include "core/storage/part_folder.h"
#include "core/storage/replacement.h"

namespace shufflescope::cli {

/// The file of --counters or --stages. It is staged before the run, so that a wrong path costs no time.
class ReportFile {
public:
    /// An earlier report is replaced; another file only with `overwrite`, and one of `sources` never. Throws Storage.
    ReportFile(const QString &path, const PartFolder &folder, const QStringList &sources, bool overwrite);

    [[nodiscard]] const OutputPath &place() const { return m_place; }
    /// Requires that the file is written and closed.
    void commit() const;

private:
    /// None for a file in the output folder, which appears with that folder.
    std::optional<Replacement> m_replacement;
    OutputPath m_place;
};

} // namespace shufflescope::cli
