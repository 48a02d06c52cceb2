#pragma once

class QAction;

namespace shufflescope {

/// The actions that more than one part of the window uses. Each is set by the part that adds it, while the window is
/// built, and then lives as long as the window.
struct CommonActions {
    QAction *jobPanelShown = nullptr;
    QAction *resultsShown = nullptr;
    QAction *comparatorsShown = nullptr;
    QAction *present = nullptr;
    QAction *save = nullptr;
    QAction *recordBytes = nullptr;
    QAction *compare = nullptr;
    QAction *debug = nullptr;
};

} // namespace shufflescope
