#pragma once

#include "core/trace/comparison.h"

#include <QTableView>

#include <array>
#include <memory>

namespace shufflescope {

class PairedOutputModel;
class Preferences;

/// The part files of two runs side by side, with each group a band and the lines that differ marked.
class PairedOutput : public QTableView {
public:
    /// The role under which a cell says whether it is marked.
    static constexpr int differsRole = Qt::UserRole;

    explicit PairedOutput(const Preferences &preferences);

    /// `parts` is what pairOutputs gave for the traces. It scrolls to the first line that differs.
    void setRuns(const std::array<std::shared_ptr<const Trace>, 2> &traces,
                 const std::vector<std::vector<LinePair>> &parts);

private:
    PairedOutputModel *m_model;
};

} // namespace shufflescope
